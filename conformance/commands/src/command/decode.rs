//! The text of a case file, from its bytes.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use referee_case::Case;
use referee_case::games::ruling;
use referee_case::input::{Error, Problem, Source};
use schemars::JsonSchema;
use serde::Deserialize;

use super::edit::Text;
use crate::{Command, Context};

/// A request to open a file.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Decode {
    /// Its bytes, in base64.
    pub bytes: String,
    /// Its name, for errors.
    pub name: Option<String>,
}

/// Gives the text of a case file, in any encoding that the command reads.
impl Command for Decode {
    type Answer = Text;

    fn run(&self, _: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let bytes = STANDARD.decode(&self.bytes);
        let bytes = bytes.map_err(|_| Problem::new("this is not base64").under("bytes"))?;
        let source = Source::decode(self.name.as_deref().unwrap_or("source"), &bytes);
        let source = source.map_err(|error| not_a_game().help(error.summary()))?;
        // A parser's own words mean nothing to someone who has picked the wrong file.
        let tree = source.tree().map_err(|error| {
            let line = ruling::json(&error).pointer("/0/line").cloned();
            let from = line.map_or_else(String::new, |line| format!(" from line {line}"));
            not_a_game().help(format!("if it was one, it is damaged or cut short{from}"))
        })?;
        if tree.child("game").is_none() && !tree.entries().is_empty() {
            return Err(not_a_game().into());
        }
        Case::read(&source)?;
        let text = source.text().to_owned();
        Ok(Text { text })
    }
}

fn not_a_game() -> Problem {
    Problem::new("this is not a saved game")
}
