//! The commands that need no file: `new`, `explain` and `schema`.

use std::path::PathBuf;

use referee_case::GameId;
use referee_case::input::Error;
use referee_commands::command::{ask, explain, new, schema};

use super::output::{Output, complain, remark};
use super::{Arguments, answer, files};

#[derive(Debug, clap::Args)]
pub struct New {
    /// `armada`, `colony` or `main`
    game: GameId,
    /// A clause: print its worked dispute, to edit
    id: Option<String>,
    /// Carry over the map, facts and readings of another case
    #[arg(long, value_name = "FILE")]
    given: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

impl Arguments for New {
    fn run(&self) -> Result<u8, Error> {
        let sink = self.output.open(&Vec::from_iter(self.given.as_deref()))?;
        let started = answer(&new::New {
            game: self.game,
            clause: self.id.clone(),
            given: self.given.as_deref().map(files::read).transpose()?,
            kept: None,
            alone: false,
        })?;
        if let Some(line) = started
            .clause
            .and_then(|clause| ask::see_also(clause, &started.other_parts))
        {
            remark(&line);
        }
        sink.give(&started, |_| started.text.clone())?;
        Ok(0)
    }

    fn fails_in_json(&self) -> bool {
        self.output.json
    }
}

#[derive(Debug, clap::Args)]
pub struct Explain {
    /// `armada`, `colony` or `main`
    game: GameId,
    /// A clause id, a switch, a verb, or a question in your own words; with none, every clause by topic
    #[arg(value_name = "ID or WORDS")]
    words: Vec<String>,
    #[command(flatten)]
    output: Output,
}

impl Arguments for Explain {
    fn run(&self) -> Result<u8, Error> {
        let (sink, query) = (self.output.open(&[])?, self.words.join(" "));
        let found = answer(&explain::Explain {
            game: self.game,
            query: query.clone(),
        })?;
        sink.give(&found, |ink| explain::text(&found, query.trim(), ink))?;
        Ok(if found.problems.is_empty() {
            0
        } else {
            complain(&found.problems)
        })
    }

    fn fails_in_json(&self) -> bool {
        self.output.json
    }
}

#[derive(Debug, clap::Args)]
pub struct Schema {
    /// `armada`, `colony` or `main`
    game: GameId,
    /// What the schema is of; the others are under its `$defs`
    #[arg(default_value = "case", value_parser = schema::kinds())]
    kind: String,
    #[command(flatten)]
    output: Output,
}

impl Arguments for Schema {
    fn run(&self) -> Result<u8, Error> {
        let schema = answer(&schema::Schema {
            game: self.game,
            kind: Some(self.kind.clone()),
        })?;
        let schema = serde_json::Value::from(schema);
        self.output
            .open(&[])?
            .give(&schema, |_| format!("{schema:#}\n"))?;
        Ok(0)
    }
}
