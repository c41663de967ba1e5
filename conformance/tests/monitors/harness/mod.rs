//! What the three games' monitors share: histories, walks, tallies and reports.

mod api;
mod cases;
mod draw;
mod history;
mod monitor;
mod report;
mod walk;

pub(crate) use api::api;
pub use api::{Api, Verdict, verb};
pub use draw::{any, one_in, pick};
pub use history::{History, Moment, Notes, Step};
pub use monitor::{Breach, Monitor, Seen, allowed, granted, holds, only_bans_object};
pub use walk::{Watched, watch};
