//! A scenario of the corpus, to edit.

use referee_case::input::{Error, Problem, Source, words};
use schemars::JsonSchema;
use serde::Deserialize;

use super::edit::Text;
use crate::{Command, Context, dispute};

/// A request for a scenario of the corpus.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ScenarioAt {
    /// Its path, as a clause's `cases` give it.
    pub path: String,
    /// Give only this step, with the earlier ones that its ruling needs.
    pub step: Option<usize>,
    /// A case of the same game, whose readings are carried over, and any facts that spoil no ruling.
    pub kept: Option<Source>,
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
        if let Some(step) = self
            .step
            .filter(|step| !(1..=case.steps.len()).contains(step))
        {
            return Err(case.no_such_step(step));
        }
        let last = self.step.unwrap_or(case.steps.len());
        let mut text = dispute::editable(&case, last, self.step.is_some())?.to_string();
        if let Some(kept) = &self.kept {
            text = dispute::with_kept(&text, kept)?;
        }
        Ok(Text { text })
    }
}
