//! Which game is meant, and the one place that chooses among them.

use std::fmt;
use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::catalogue::Catalogue;
use crate::input::{Problem, words};

/// A game.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum GameId {
    /// Armada.
    Armada,
    /// Colony Quest.
    #[serde(alias = "colony-quest")]
    Colony,
    /// Spanish Main.
    #[serde(alias = "spanish-main")]
    Main,
}

/// Evaluates `$body` with `$R` as the [`Ruleset`](crate::Ruleset) of a [`GameId`].
#[doc(hidden)]
#[macro_export]
macro_rules! with_ruleset {
    ($game:expr, $R:ident => $body:expr) => {
        match $game {
            $crate::GameId::Armada => {
                type $R = $crate::games::Armada;
                $body
            }
            $crate::GameId::Colony => {
                type $R = $crate::games::Colony;
                $body
            }
            $crate::GameId::Main => {
                type $R = $crate::games::SpanishMain;
                $body
            }
        }
    };
}

impl GameId {
    /// Every game.
    pub const ALL: [Self; 3] = [Self::Armada, Self::Colony, Self::Main];

    /// The word for it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Armada => "armada",
            Self::Colony => "colony",
            Self::Main => "main",
        }
    }

    /// Its clauses, switches and vocabulary.
    pub fn catalogue(self) -> &'static Catalogue {
        with_ruleset!(self, R => {
            static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::of::<R>);
            &CATALOGUE
        })
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

impl std::str::FromStr for GameId {
    type Err = Problem;

    fn from_str(typed: &str) -> Result<Self, Problem> {
        let known = ["armada", "colony", "main", "colony-quest", "spanish-main"];
        Ok(match words::choose("game", typed, &known)? {
            "armada" => Self::Armada,
            "colony" | "colony-quest" => Self::Colony,
            _ => Self::Main,
        })
    }
}
