//! All that the moderator's desk shows of a game.

use referee_case::input::{Error, Source};
use referee_moderator::Post;
use referee_moderator::mail::tray::{Tray, tray};
use referee_moderator::turn::board::{Board, board};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Command, Context};

/// A request for a game of Colony Quest as it stands, with its mail.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Desk {
    /// The game file.
    pub source: Source,
}

/// The mail of the open turn, and the game.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Spread {
    /// The mail.
    #[serde(flatten)]
    pub tray: Tray,
    /// The game.
    #[serde(flatten)]
    pub board: Board,
}

impl Command for Desk {
    type Answer = Spread;

    fn run(&self, _: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let post = Post::open(&self.source)?;
        Ok(Spread {
            tray: tray(&post),
            board: board(&post)?,
        })
    }
}
