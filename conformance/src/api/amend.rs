//! Corrects an earlier step, puts in a forgotten one, or takes one out.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::edit::{OrderReader, no_such_step, to_save};
use super::{Edit, Notices, Roller};
use crate::case::Step;
use crate::case::play::order_line;
use crate::case::saved::{Changed, TakenBack};
use crate::games::ruling::{Ruling, Verdict};
use crate::input::{Error, Problem, Source, Warnings};
use crate::record::changes::{History, Moved, Shift};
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
    pub order: Option<Source>,
    /// Whether the order replaces that step or is put in before it, or the step is taken out.
    #[serde(default)]
    pub how: Shift,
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
    /// What was done to it.
    pub how: Shift,
    /// Its order; empty if it is taken out.
    pub order: String,
    /// The order that it replaces; empty if it is put in.
    pub was: String,
    /// The ruling on it, which for a step taken out is the one that it had.
    pub ruling: Ruling,
    /// The trace that its dice leave.
    pub taken_back: Option<TakenBack>,
    /// The later steps whose rulings change, by their new numbers.
    pub rulings: Vec<Changed>,
    /// The numbers of those that were legal, and are no longer.
    pub broken: Vec<usize>,
    /// The values of the final position that change.
    pub values: Vec<Moved>,
    /// The same in words.
    pub changes: Vec<String>,
}

/// Changes one step, and replays the game with the same dice.
pub fn amend(request: &Amend, roller: Roller<'_>) -> Result<Edit<Amended>, Error> {
    let case = Case::read(&request.source)?;
    with_ruleset!(case.game, R => amend_in::<R>(request, &case, roller))
}

fn amend_in<R: Ruleset>(
    request: &Amend,
    case: &Case,
    roller: Roller<'_>,
) -> Result<Edit<Amended>, Error> {
    let (before, how, number) = (Play::<R>::read(case)?, request.how, request.step);
    let count = case.steps.len();
    if !(1..=count + usize::from(how == Shift::Insert)).contains(&number) {
        return Err(no_such_step(case, number));
    }
    if request.order.is_some() == (how == Shift::Remove) {
        return Err(Problem::new("give an order, unless the step is to be removed").into());
    }
    let index = number - 1;
    let old = case
        .steps
        .get(index)
        .zip(before.actions.get(index))
        .filter(|_| how != Shift::Insert);
    let game = before.after(before.open(case)?, index);

    let (mut notices, mut new) = (Notices::of(case, &before), None);
    if let Some(line) = &request.order {
        let mut reader = OrderReader {
            source: line,
            roller,
            warnings: Vec::new(),
        };
        let earlier = old.map(|(written, action)| (action, &written.dice));
        let read = reader.read::<R>(&(0..line.text().len()), &game, earlier);
        new = Some(read.map_err(|problem| line.error(problem))?);
        notices.left_out = Warnings::new(line, reader.warnings);
    }
    let (action, original) = (
        new.as_ref().map(|(_, action)| action),
        old.map(|(_, action)| action),
    );
    let judged = action
        .or(original)
        .ok_or_else(|| no_such_step(case, number))?;
    let mut done = Amended {
        step: number,
        how,
        order: action.map(order_line).unwrap_or_default(),
        was: original.map(order_line).unwrap_or_default(),
        ruling: R::rule(&game, before.setup.readings, judged, None).ruling(),
        taken_back: None,
        rulings: Vec::new(),
        broken: Vec::new(),
        values: Vec::new(),
        changes: Vec::new(),
    };
    if action.is_some() && done.ruling.verdict != Verdict::Legal && !request.record {
        return Ok(Edit {
            done,
            notices,
            text: None,
        });
    }

    let mut document = Document::parse(&case.source)?;
    match (&new, old) {
        (Some((step, action)), Some((written, _))) => {
            replace(&mut document, &done, written, step.clone(), action)?
        }
        (Some((step, action)), None) => {
            document.insert_step(
                number,
                count,
                record::saved_step(action, step, &done.ruling),
            )?;
        }
        (None, _) => document.remove_step(number),
    }
    taken_back::renumber(case, number, how, &mut document)?;
    if old.is_some() {
        done.taken_back = taken_back::note(case, &before, index, action, 0, &mut document)?;
    }

    let mut after = before.clone();
    after
        .actions
        .splice(index..index + usize::from(old.is_some()), action.cloned());
    let (old, new) = (History::of(case, &before)?, History::of(case, &after)?);
    done.rulings = new.revise_after(&old, number, how, case, &mut document)?;
    done.broken = new.broken_after(&old, number, how);
    done.values = new.moved_since(&old);
    done.changes = new.told_since(&old);
    Ok(Edit {
        done,
        notices,
        text: Some(to_save(&case.source, &document)?),
    })
}

/// Writes a step over the one that was `written`, and keeps that one's order and note beside it.
fn replace(
    document: &mut Document,
    done: &Amended,
    written: &Step,
    mut step: Step,
    action: &impl Serialize,
) -> Result<(), Problem> {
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
    document.edit_step(
        done.step,
        &stale,
        &record::saved_step(action, &step, &done.ruling),
    )
}
