//! The commands that need no file: `new`, `explain` and `schema`.

use std::path::PathBuf;

use super::files;
use super::output::{Output, complain, remark};
use crate::input::Error;
use crate::protocol::schema::Kind;
use crate::render::{explain, rulings};
use crate::{GameId, api};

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
    pub output: Output,
}

impl New {
    pub fn run(&self) -> Result<u8, Error> {
        let sink = self.output.open(&Vec::from_iter(self.given.as_deref()))?;
        let started = api::new(&api::New {
            game: self.game,
            clause: self.id.clone(),
            given: self.given.as_deref().map(files::read).transpose()?,
        })?;
        if let Some(line) = started
            .clause
            .and_then(|clause| rulings::see_also(clause, &started.other_parts))
        {
            remark(&line);
        }
        sink.give(&started, |_| started.text.clone())?;
        Ok(0)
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
    pub output: Output,
}

impl Explain {
    pub fn run(&self) -> Result<u8, Error> {
        let (sink, query) = (self.output.open(&[])?, self.words.join(" "));
        let found = api::explain(&api::Explain {
            game: self.game,
            query: query.clone(),
        });
        sink.give(&found, |ink| explain::explained(&found, query.trim(), ink))?;
        Ok(if found.problems.is_empty() {
            0
        } else {
            complain(&found.problems)
        })
    }
}

#[derive(Debug, clap::Args)]
pub struct Schema {
    /// `armada`, `colony` or `main`
    game: GameId,
    /// What the schema is of; the others are under its `$defs`
    #[arg(value_enum, default_value_t)]
    kind: Kind,
    #[command(flatten)]
    output: Output,
}

impl Schema {
    pub fn run(&self) -> Result<u8, Error> {
        let schema = api::schema(&api::Schema {
            game: self.game,
            kind: self.kind,
        });
        self.output
            .open(&[])?
            .give(&schema, |_| format!("{schema:#}\n"))?;
        Ok(0)
    }
}
