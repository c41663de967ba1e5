//! Corrects an earlier step.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::edit::{OrderReader, no_such_step, to_save};
use super::{Edit, Notices, Roller};
use crate::case::play::order_line;
use crate::case::saved::{Changed, TakenBack};
use crate::games::ruling::{Ruling, Verdict};
use crate::input::{Error, Source, Warnings};
use crate::record::changes::{History, Moved};
use crate::record::{self, Document, taken_back};
use crate::{Case, Play, Ruleset, with_ruleset};

/// A request to correct a step.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Amend {
    /// The game file.
    pub source: Source,
    /// The number of the step, from 1.
    pub step: usize,
    /// The order as it should have been. A die left out, or given as `dice`, stays as it was rolled.
    pub order: Source,
    /// Keep the correction even if it is refused.
    #[serde(default)]
    pub record: bool,
}

/// A corrected step, and what follows from it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Amended {
    /// Its number.
    pub step: usize,
    /// Its order.
    pub order: String,
    /// The order that it replaces.
    pub was: String,
    /// The ruling on it.
    pub ruling: Ruling,
    /// The trace that its dice leave.
    pub taken_back: Option<TakenBack>,
    /// The later steps whose rulings change.
    pub rulings: Vec<Changed>,
    /// The values of the final position that change.
    pub values: Vec<Moved>,
}

/// Replaces a step, and replays the game with the same dice.
pub fn amend(request: &Amend, roller: Roller<'_>) -> Result<Edit<Amended>, Error> {
    let case = Case::read(&request.source)?;
    with_ruleset!(case.game, R => amend_in::<R>(request, &case, roller))
}

fn amend_in<R: Ruleset>(
    request: &Amend,
    case: &Case,
    roller: Roller<'_>,
) -> Result<Edit<Amended>, Error> {
    let before = Play::<R>::read(case)?;
    let missing = || no_such_step(case, request.step);
    let index = request.step.checked_sub(1).ok_or_else(missing)?;
    let (written, original) = case
        .steps
        .get(index)
        .zip(before.actions.get(index))
        .ok_or_else(missing)?;
    let game = before.after(before.open(case)?, index);

    let line = &request.order;
    let mut reader = OrderReader {
        source: line,
        roller,
        warnings: Vec::new(),
    };
    let read = reader.read::<R>(
        &(0..line.text().len()),
        &game,
        Some((original, &written.dice)),
    );
    let (mut step, action) = read.map_err(|problem| line.error(problem))?;
    let notices = Notices {
        left_out: Warnings::new(line, reader.warnings),
        ..Notices::of(case, &before)
    };
    let mut done = Amended {
        step: request.step,
        order: order_line(&action),
        was: order_line(original),
        ruling: R::rule(&game, before.setup.readings, &action, None).ruling(),
        taken_back: None,
        rulings: Vec::new(),
        values: Vec::new(),
    };
    if done.ruling.verdict != Verdict::Legal && !request.record {
        return Ok(Edit {
            done,
            notices,
            text: None,
        });
    }

    step.was = [&written.was[..], std::slice::from_ref(&done.was)].concat();
    step.was_ruled.clone_from(&written.was_ruled);
    step.note = step.note.or_else(|| written.note.clone());
    let fields = written
        .action
        .entries()
        .iter()
        .flat_map(|verb| verb.node.entries());
    let stale: Vec<_> = fields
        .map(|field| &*field.key)
        .chain(crate::case::own_keys())
        .collect();
    let mut document = Document::parse(&case.source)?;
    document.edit_step(
        request.step,
        &stale,
        &record::saved_step(&action, &step, &done.ruling),
    )?;
    done.taken_back = taken_back::note(case, &before, index, Some(&action), 0, &mut document)?;

    let mut after = before.clone();
    after.actions.splice(index..=index, [action]);
    let (old, new) = (History::of(case, &before)?, History::of(case, &after)?);
    done.rulings = new.revise(&old, request.step, case, &mut document)?;
    done.values = new.moved_since(&old);
    Ok(Edit {
        done,
        notices,
        text: Some(to_save(&case.source, &document)?),
    })
}
