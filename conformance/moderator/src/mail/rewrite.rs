//! Writes a turn's steps anew, and touches only those that change.

use colony_rules::{Action, Game};
use referee_case::case::Step;
use referee_case::case::play::order_line;
use referee_case::case::report::Difference;
use referee_case::case::saved::Changed;
use referee_case::games::Colony;
use referee_case::games::ruling::{Ruling, Verdict};
use referee_case::input::{Error, Node};
use referee_case::record::{self, Document, RECORD_KEYS};
use referee_case::{Case, Rules};
use schemars::JsonSchema;
use serde::Serialize;

use crate::turn::ruled;

/// A step of the turn as it is to be, with its index in the file if it is there already.
pub type Slot<'a> = (&'a Action, Option<usize>);

/// How the steps of a turn have changed.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Rewritten {
    /// The steps that were added.
    pub steps: Vec<Entered>,
    /// Those that were taken out, as `verb key=value`.
    pub removed: Vec<String>,
    /// Those that stay and are ruled otherwise, by their new numbers.
    pub rulings: Vec<Changed>,
    /// The numbers of those that were legal, and are no longer.
    pub broken: Vec<usize>,
}

/// A step that was added.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Entered {
    /// Its number in the game.
    pub number: usize,
    /// The step, as `verb key=value`.
    pub order: String,
    /// The ruling on it in words.
    pub ruled: String,
    /// The ruling.
    pub ruling: Ruling,
    /// Each other option of a switch under which it is ruled otherwise.
    #[schemars(with = "Vec<referee_case::case::report::Otherwise>")]
    pub turns_on: Vec<Difference>,
}

/// Puts `slots` in place of the steps from index `first` on. `game` is the position before those, and becomes the last.
pub fn rewrite(
    case: &Case,
    actions: &[Action],
    first: usize,
    game: &mut Game,
    slots: &[Slot<'_>],
    document: &mut Document,
) -> Result<Rewritten, Error> {
    let mut old = game.clone();
    let were = Vec::from_iter(
        actions
            .iter()
            .skip(first)
            .map(|action| Colony::ruling(&old.apply(action))),
    );
    // A step stays where it is if it comes before the next that does. Any other is moved.
    let mut stays = Vec::new();
    for from in slots.iter().rev().filter_map(|(_, from)| *from) {
        stays.extend(stays.last().is_none_or(|next| from < *next).then_some(from));
    }
    let mut done = Rewritten::default();
    for (at, action) in actions
        .iter()
        .enumerate()
        .skip(first)
        .rev()
        .filter(|(at, _)| !stays.contains(at))
    {
        document.remove_step(at + 1);
        if slots.iter().all(|(_, from)| *from != Some(at)) {
            done.removed.insert(0, order_line(action));
        }
    }
    let (mut count, bare) = (first + stays.len(), Step::bare(Node::empty(0..0)));
    for ((action, from), number) in slots.iter().zip(first + 1..) {
        let written = from.and_then(|from| case.steps.get(from));
        let added = written.is_none().then(|| ruled(game, action, number - 1));
        let now = Colony::ruling(&game.apply(action));
        if from.is_none_or(|from| !stays.contains(&from)) {
            document.insert_step(
                number,
                count,
                record::saved_step(action, written.unwrap_or(&bare), &now),
            )?;
            count += 1;
        }
        done.steps.extend(added.map(|step| Entered {
            number,
            order: order_line(action),
            ruled: now.paragraph(),
            ruling: step.ruling,
            turns_on: step.turns_on,
        }));
        let was = from.and_then(|from| were.get(from - first));
        if let Some(was) =
            was.filter(|was| !was.agrees_with(&now) || was.paragraph() != now.paragraph())
        {
            if written.is_some_and(Step::is_saved) {
                document.edit_step(number, &RECORD_KEYS, &record::record(&now))?;
            }
            done.broken.extend(
                (was.verdict == Verdict::Legal && now.verdict != Verdict::Legal).then_some(number),
            );
            done.rulings.push(Changed {
                step: number,
                order: order_line(action),
                was: was.paragraph(),
                now: now.paragraph(),
            });
        }
    }
    // The trace of dice that were taken back stays before the step that followed it.
    for (entry, place) in case.taken_back.iter().zip(1_usize..) {
        let moved = entry.step.filter(|number| *number > first).map(|number| {
            let follows = slots
                .iter()
                .position(|(_, from)| from.is_some_and(|from| from + 1 >= number));
            first + 1 + follows.unwrap_or(slots.len())
        });
        if moved.is_some() && moved != entry.step && first < actions.len() {
            document.set(
                &["taken-back", &place.to_string(), "step"].map(str::to_owned),
                &moved.into(),
            )?;
        }
    }
    Ok(done)
}
