//! Colony Quest by mail: reading what players write, holding and running it, battles, and reports.
//!
//! This is a part of the `referee` command, and no interface. A game program links `colony-rules` instead.

pub mod mail;
pub mod office;
pub mod reports;
pub mod turn;

pub use mail::held::Mailbox;
pub use mail::post::Post;
