//! Takes back the last step.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::edit::to_save;
use super::{Edit, Notices};
use crate::case::play::step_table;
use crate::case::saved::TakenBack;
use crate::input::{Error, Problem, Source, order};
use crate::mail::{held, post};
use crate::record::{Document, taken_back};
use crate::{Case, Play, Ruleset, with_ruleset};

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
pub fn undo(request: &Undo) -> Result<Edit<Undone>, Error> {
    let case = Case::read(&request.source)?;
    with_ruleset!(case.game, R => undo_in::<R>(case))
}

fn undo_in<R: Ruleset>(mut case: Case) -> Result<Edit<Undone>, Error> {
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
    let mail = post::after_undo(&case);
    if last.action::<R::Action>().is_err() {
        case.steps.pop();
    }
    let play = Play::<R>::read(&case)?;
    let mut document = Document::parse(&case.source)?;
    document.remove_step(done.step);
    done.taken_back = taken_back::note(&case, &play, done.step - 1, None, 0, &mut document)?;
    held::save(&case, &mail.unwrap_or_default(), &mut document)?;
    Ok(Edit {
        done,
        notices: Notices::of(&case, &play),
        text: Some(to_save(&case.source, &document)?),
    })
}
