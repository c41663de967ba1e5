//! Corrects an earlier step, puts in a forgotten one, or takes one out.

use referee_case::case::Step;
use referee_case::case::play::{order_line, remedied};
use referee_case::case::saved::{Changed, TakenBack};
use referee_case::games::ruling::{Ruling, Verdict};
use referee_case::input::{Error, Problem, Source, Warnings};
use referee_case::record::changes::{History, Moved, Shift};
use referee_case::record::dice::Roller;
use referee_case::record::orders::OrderReader;
use referee_case::record::saving::to_save;
use referee_case::record::{self, Document, taken_back};
use referee_case::text::page::Page;
use referee_case::text::wording::TRACED;
use referee_case::{Case, Played, Ruleset, with_ruleset};
use referee_moderator::mail::links::{self, Correction};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Command, Context, Edited, Notices};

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
impl Command for Amend {
    type Answer = Edited<Amended>;

    fn run(&self, context: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let case = Case::read(&self.source)?;
        with_ruleset!(case.game, R => amend_in::<R>(self, &case, context.roller))
    }
}

fn amend_in<R: Ruleset>(
    request: &Amend,
    case: &Case,
    roller: Roller<'_>,
) -> Result<Edited<Amended>, Error> {
    let played = Played::<R>::open(case)?;
    let (before, how, number) = (&played.play, request.how, request.step);
    let count = case.steps.len();
    if !(1..=count + usize::from(how == Shift::Insert)).contains(&number) {
        return Err(case.no_such_step(number));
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
    let game = played.after(index);

    let (mut notices, mut new) = (Notices::of(&played), None);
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
        .ok_or_else(|| case.no_such_step(number))?;
    let mut done = Amended {
        step: number,
        how,
        order: action.map(order_line).unwrap_or_default(),
        was: original.map(order_line).unwrap_or_default(),
        ruling: remedied::<R>(
            R::rule(&game, before.setup.readings, judged, None).ruling(),
            &game,
            None,
            judged,
        ),
        taken_back: None,
        rulings: Vec::new(),
        broken: Vec::new(),
        values: Vec::new(),
        changes: Vec::new(),
    };
    if action.is_some() && done.ruling.verdict != Verdict::Legal && !request.record {
        return Ok(Edited {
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
    let correction = match (action, old) {
        (Some(action), Some(_)) => Correction::Replaced(action),
        (Some(action), None) => Correction::Inserted(action),
        (None, _) => Correction::Removed,
    };
    links::correct(case, number, correction, &mut document)?;
    taken_back::renumber(case, number, how, &mut document)?;
    if old.is_some() {
        done.taken_back = taken_back::note(case, before, index, action, 0, &mut document)?;
    }

    let mut after = before.clone();
    after
        .actions
        .splice(index..index + usize::from(old.is_some()), action.cloned());
    let (old, new) = (History::of(case, before)?, History::of(case, &after)?);
    done.rulings = new.revise_after(&old, number, how, case, &mut document)?;
    done.broken = new.broken_after(&old, number, how);
    done.values = new.moved_since(&old);
    done.changes = new.told_since(&old);
    Ok(Edited {
        done,
        notices,
        text: Some(to_save(&case.source, document)?),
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
        .chain(referee_case::case::own_keys())
        .collect();
    document.edit_step(
        done.step,
        &stale,
        &record::saved_step(action, &step, &done.ruling),
    )
}

/// A corrected step. What follows from it is listed only if it is `kept`.
pub fn text(page: &mut Page, amended: &Amended, kept: bool) {
    let Amended {
        step, order, was, ..
    } = amended;
    match amended.how {
        Shift::Replace => {
            page.heading(&format!("Step {step}: {order}"));
            page.line(2, &format!("Amended; it was: {was}"));
            page.ruling(&amended.ruling);
        }
        Shift::Insert => {
            page.heading(&format!("New step {step}: {order}"));
            page.ruling(&amended.ruling);
        }
        Shift::Remove => page.heading(&format!("Taken out, from step {step}: {was}")),
    }
    amended.taken_back.iter().for_each(|_| page.line(2, TRACED));
    if !kept {
        return;
    }
    let (broken, others): (Vec<_>, Vec<_>) = amended
        .rulings
        .iter()
        .cloned()
        .partition(|changed| amended.broken.contains(&changed.step));
    page.changes(&others);
    page.heading(match amended.values.is_empty() {
        true => "The final position is unchanged.",
        false => "The final position changes",
    });
    amended
        .changes
        .iter()
        .for_each(|change| page.line(2, change));
    // The tables leave out a few values, such as what has been done in this turn.
    for moved in amended.values.iter().filter(|_| amended.changes.is_empty()) {
        let [was, now] = [&moved.was, &moved.now].map(|value| {
            value
                .as_ref()
                .map_or_else(|| "nothing".to_owned(), ToString::to_string)
        });
        page.line(2, &format!("{}: was {was}, now {now}", moved.key));
    }
    for changed in &broken {
        let Changed {
            step, order, now, ..
        } = changed;
        page.heading(&format!(
            "WARNING: step {step} is no longer legal, and now does nothing: {order}"
        ));
        page.line(2, now);
    }
}
