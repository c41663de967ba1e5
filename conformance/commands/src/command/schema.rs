//! The JSON Schema of a case file, of the protocol, or of a command's answer.

use referee_case::input::{Error, words};
use referee_case::{GameId, with_ruleset};
use schemars::{JsonSchema, SchemaGenerator, json_schema};
use serde::Deserialize;
use serde_json::{Map, Value as Json};

use super::COMMANDS;
use crate::protocol::schemas;
use crate::{Command, Context};

/// A request for a JSON Schema.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Schema {
    /// The game.
    pub game: GameId,
    /// What it is to describe; by default a case file.
    #[serde(default)]
    #[schemars(with = "Kind")]
    pub kind: Option<String>,
}

/// What a schema can describe: the parts of the protocol, and then each command's answer.
pub fn kinds() -> Vec<&'static str> {
    let parts = ["case", "request", "reply", "report", "error"];
    parts
        .into_iter()
        .chain(COMMANDS.iter().map(|row| row.name))
        .collect()
}

enum Kind {}

impl JsonSchema for Kind {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Kind".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> schemars::Schema {
        let about = "What a schema describes. The other kinds are under its `$defs`.";
        json_schema!({ "description": about, "type": "string", "enum": kinds() })
    }
}

impl Command for Schema {
    type Answer = Map<String, Json>;

    fn run(&self, _: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let kind = words::choose("kind", self.kind.as_deref().unwrap_or("case"), &kinds())?;
        Ok(with_ruleset!(self.game, R => schemas::of::<R>(kind)))
    }
}
