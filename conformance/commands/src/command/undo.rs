//! Takes back the last step.

use referee_case::case::play::step_table;
use referee_case::case::saved::TakenBack;
use referee_case::input::{Error, Problem, Source, order};
use referee_case::record::{Document, taken_back};
use referee_case::text::page::Page;
use referee_case::text::wording::TRACED;
use referee_case::{Case, Played, Ruleset, with_ruleset};
use referee_moderator::mail::links::{self, Correction};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Command, Context, Edited};

/// A request to take back the last step of a game file.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Undo {
    /// The game file.
    pub source: Source,
}

/// A step that was taken back.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Undone {
    /// Its number.
    pub step: usize,
    /// Its order.
    pub order: String,
    /// The trace that its dice leave.
    pub taken_back: Option<TakenBack>,
}

/// Takes back the last step, even one that cannot be read.
impl Command for Undo {
    type Answer = Edited<Undone>;

    fn run(&self, _: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let case = Case::read(&self.source)?;
        with_ruleset!(case.game, R => undo_in::<R>(case))
    }
}

fn undo_in<R: Ruleset>(mut case: Case) -> Result<Edited<Undone>, Error> {
    let none = || {
        case.source
            .error(Problem::new("there is no step to take back"))
    };
    let last = case.steps.last().ok_or_else(none)?;
    let mut done = Undone {
        step: case.steps.len(),
        order: order::write(&step_table(&last.action.to_json())),
        taken_back: None,
    };
    let mut document = Document::parse(&case.source)?;
    links::correct(&case, done.step, Correction::Undone, &mut document)?;
    if last.action::<R::Action>().is_err() {
        case.steps.pop();
    }
    let played = Played::<R>::open(&case)?;
    document.remove_step(done.step);
    done.taken_back = taken_back::note(&case, &played.play, done.step - 1, None, 0, &mut document)?;
    Edited::new(&case, &played, done, Some(document))
}

/// A step that was taken back.
pub fn text(page: &mut Page, undone: &Undone) {
    page.line(
        0,
        &format!("Took back step {}: {}", undone.step, undone.order),
    );
    undone.taken_back.iter().for_each(|_| page.line(0, TRACED));
}
