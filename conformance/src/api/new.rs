//! A file to start from.

use std::fmt::Write;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::case::{EXPECTATION_KEYS, FORMAT};
use crate::corpus::{self, Worked};
use crate::games::ruling;
use crate::input::Error;
use crate::record::Document;
use crate::{GameId, Play, Ruleset, with_ruleset};

/// A request for a starting file.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct New {
    /// The game.
    pub game: GameId,
    /// A clause, for its worked dispute.
    pub clause: Option<String>,
}

/// A starting file.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Started {
    /// Its text.
    pub text: String,
    /// The clause whose worked dispute it is.
    pub clause: Option<&'static str>,
    /// The other parts of that clause.
    pub other_parts: Vec<&'static str>,
}

/// Gives a starting file with every reading pinned, or a clause's worked dispute to edit.
pub fn new(request: &New) -> Result<Started, Error> {
    let Some(id) = &request.clause else {
        let text = with_ruleset!(request.game, R => starting_file::<R>());
        return Ok(Started {
            text,
            clause: None,
            other_parts: Vec::new(),
        });
    };
    let worked = corpus::worked(request.game, id)?;
    Ok(Started {
        text: with_ruleset!(request.game, R => dispute::<R>(&worked))?,
        clause: Some(worked.clause),
        other_parts: worked.other_parts,
    })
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

/// The scenario up to its disputed step, without the expectations that an edit would make untrue.
fn dispute<R: Ruleset>(worked: &Worked) -> Result<String, Error> {
    let case = &worked.case;
    let mut document = Document::parse(&case.source)?;
    (worked.steps..case.steps.len())
        .rev()
        .for_each(|index| document.remove_step(index + 1));
    for number in 1..=worked.steps {
        document.edit_step(number, &EXPECTATION_KEYS, &serde_json::Map::new())?;
    }
    for key in ["worked", "warns"] {
        document.remove(&[key.to_owned()]);
    }
    document.set(
        &["title".to_owned()],
        &format!("A dispute under {}", worked.clause).into(),
    )?;
    document.set(&["format".to_owned()], &FORMAT.into())?;
    for (switch, option) in ruling::object(&Play::<R>::read(case)?.setup.readings) {
        document.set(&["readings".to_owned(), switch], &option)?;
    }
    Ok(document.to_string())
}
