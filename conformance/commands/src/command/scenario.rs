//! A scenario of the corpus, to edit.

use referee_case::input::{Error, Problem, words};
use schemars::JsonSchema;
use serde::Deserialize;

use super::edit::Text;
use crate::{Command, Context};

/// A request for a scenario of the corpus.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ScenarioAt {
    /// Its path, as a clause's `cases` give it.
    pub path: String,
}

/// Gives a scenario to edit, without the expectations that an edit would make untrue.
impl Command for ScenarioAt {
    type Answer = Text;

    fn run(&self, context: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let path = &self.path;
        let unknown = || Problem::new(format!("there is no scenario `{}`", words::clip(path)));
        let found = context
            .corpus
            .scenarios
            .iter()
            .find(|each| each.path == path);
        let case = found.ok_or_else(unknown)?.case()?;
        let text = super::new::editable(&case, case.steps.len())?.to_string();
        Ok(Text { text })
    }
}
