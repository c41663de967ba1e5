//! What the three games' monitors share: histories, tallies and reports.

mod api;
mod draw;
mod history;
mod monitor;
mod watch;

pub(crate) use api::api;
pub use api::{Api, rulesets};
pub use draw::{any, one_in, pick};
pub use history::{History, Moment, Notes, Step};
pub use monitor::{Breach, Monitor, Seen, allowed, granted, holds, only_bans_object};
pub use watch::{Watched, watch};

pub use crate::walker::verb;
