//! A player's order pad.

use referee_case::input::{Error, Source};
use referee_moderator::Post;
use referee_moderator::mail::pad::{Pad, pad};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{Command, Context};

/// A request to forecast a player's orders, and write them as a mail.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OrderPad {
    /// The player's own view, as `reports` writes it.
    pub source: Source,
    /// The orders, each as `verb key=value`.
    #[serde(default)]
    pub orders: Vec<String>,
    /// The orders for the map, one a line.
    #[serde(default)]
    pub map: String,
}

impl Command for OrderPad {
    type Answer = Pad;

    fn run(&self, _: &mut Context<'_>) -> Result<Self::Answer, Error> {
        pad(&Post::open(&self.source)?, &self.orders, &self.map)
    }
}
