//! A file to start from.

use std::fmt::Write;

use referee_case::case::FORMAT;
use referee_case::input::{Error, Source};
use referee_case::record::Document;
use referee_case::{GameId, Ruleset, with_ruleset};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::corpus::Worked;
use crate::{Command, Context, dispute, given};

/// A request for a starting file.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct New {
    /// The game.
    pub game: GameId,
    /// A clause, for its worked dispute.
    pub clause: Option<String>,
    /// A case of the same game, whose `given` facts and readings are carried over.
    pub given: Option<Source>,
    /// The same, but leaving out any facts that would spoil the worked dispute.
    pub kept: Option<Source>,
    /// Give only the disputed step, with the earlier ones that its ruling needs.
    #[serde(default)]
    pub alone: bool,
}

/// A starting file.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Started {
    /// Its text.
    pub text: String,
    /// The clause whose worked dispute it is.
    pub clause: Option<&'static str>,
    /// What the dispute shows, as its scenario's title says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The other parts of that clause.
    pub other_parts: Vec<&'static str>,
}

/// Gives a starting file with every reading pinned, or a clause's worked dispute to edit.
impl Command for New {
    type Answer = Started;

    fn run(&self, context: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let mut started = match &self.clause {
            None => Started {
                text: with_ruleset!(self.game, R => starting_file::<R>()),
                clause: None,
                title: None,
                other_parts: Vec::new(),
            },
            Some(id) => {
                let worked = context.corpus.worked(self.game, id)?;
                Started {
                    text: titled(&worked, self.alone)?,
                    clause: Some(worked.clause),
                    title: worked.case.title,
                    other_parts: worked.other_parts,
                }
            }
        };
        if let Some(given) = &self.given {
            let mut document = Document::parse(&Source::new("source", &started.text))?;
            for (path, value) in given::facts(self.game, given)? {
                document.put(&path, Some(&value))?;
            }
            started.text = document.to_string();
        }
        if let Some(kept) = &self.kept {
            started.text = dispute::with_kept(&started.text, kept)?;
        }
        Ok(started)
    }
}

fn starting_file<R: Ruleset>() -> String {
    let mut text = format!("format = {FORMAT}\ngame = \"{}\"\n\n", R::ID);
    text += "# Pinned, so that a later default cannot change this game. Agree on them before play.\n[readings]\n";
    for switch in &R::ID.catalogue().switches {
        let mut options = switch.options.iter().map(|(option, _)| *option);
        let default = options.next().unwrap_or_default();
        let _ = writeln!(
            text,
            "{} = \"{default}\" # or {}",
            switch.id,
            options.collect::<Vec<_>>().join(", ")
        );
    }
    text + R::STARTER
}

fn titled(worked: &Worked, alone: bool) -> Result<String, Error> {
    let mut document = dispute::editable(&worked.case, worked.steps, alone)?;
    document.set(
        &["title".to_owned()],
        &format!("A dispute under {}", worked.clause).into(),
    )?;
    Ok(document.to_string())
}
