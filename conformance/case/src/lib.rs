//! A case file of Armada, Colony Quest or Spanish Main: read it, play it, compare it and edit it.
//!
//! This is a part of the `referee` command, and no interface. A game program links `armada-rules`,
//! `colony-rules` or `main-rules` instead.

pub mod case;
pub mod games;
pub mod input;
pub mod record;
pub mod text;

pub use case::Case;
pub use case::play::Play;
pub use case::played::Played;
pub use games::GameId;
pub use games::rules::Rules;
pub use games::ruleset::Ruleset;
