//! Which steps of a turn its mailed orders made, and what a correction of one means for its order.

use std::any::Any;
use std::collections::BTreeMap;
use std::ops::Range;

use colony_rules::{Action, Claim, Game, Nation, Turn};
use referee_case::case::draft::Draft;
use referee_case::case::play::order_line;
use referee_case::games::Colony;
use referee_case::input::Error;
use referee_case::record::Document;
use referee_case::{Case, Rules};

use super::held::{self, Fate, Held, Line, Mailbox};

/// An order, by its mail's place in the file and its own in that mail.
pub(super) type Place = (usize, usize);

/// The turn of each step.
pub(crate) fn turns(mut game: Game, actions: &[Action]) -> Vec<Turn> {
    let turn_of = |action| {
        let turn = game.turn();
        let _ = game.apply(action);
        turn
    };
    actions.iter().map(turn_of).collect()
}

/// The indices of the steps that are taken in a turn.
pub(super) fn span(turns: &[Turn], turn: Turn) -> Range<usize> {
    let end = turns
        .iter()
        .rposition(|each| *each == turn)
        .map_or(turns.len(), |at| at + 1);
    let before = turns.iter().take(end).rposition(|each| *each != turn);
    before.map_or(0, |at| at + 1)..end
}

pub(super) fn is_income(action: &Action) -> bool {
    matches!(action, Action::CollectIncome { .. })
}

/// The index of the step that each order of a turn made. Of two like steps the earlier is the mail's,
/// unless it was entered before the incomes that `run` starts with.
pub(super) fn links(
    mail: &[Held],
    turn: Turn,
    actions: &[Action],
    span: Range<usize>,
) -> BTreeMap<Place, usize> {
    let mut steps = Vec::from_iter(span.filter_map(|at| Some((at, actions.get(at)?))));
    let incomes = steps.iter().rposition(|(_, action)| is_income(action));
    steps.rotate_left(incomes.map_or(0, |at| at + 1));
    let lines = Vec::from_iter(steps.iter().map(|(_, action)| order_line(action)));
    let mut links = BTreeMap::new();
    for (at, held) in mail
        .iter()
        .enumerate()
        .filter(|(_, held)| held.turn == turn)
    {
        for (index, order) in held.orders.iter().enumerate() {
            let is_free = |(step, action): &(usize, &Action)| {
                parts(action).len() > 1 || links.values().all(|taken| taken != step)
            };
            let mut same = steps
                .iter()
                .zip(&lines)
                .filter(|(step, line)| order.entered.as_ref() == Some(line) && is_free(step));
            let found = same.next().map(|((step, _), _)| ((at, index), *step));
            links.extend(found);
        }
    }
    links
}

/// The orders that would make a step, each with its sender. A step that only the moderator enters has none.
pub(crate) fn parts(step: &Action) -> Vec<(Nation, Action)> {
    if let Action::Surrender { by, kind, to } = step {
        let surrender = |to| Action::Surrender {
            by: *by,
            kind: *kind,
            to,
        };
        let bare = to
            .iter()
            .map(|claim| Claim::new(claim.victor, None))
            .collect();
        let victors = to
            .iter()
            .map(|claim| (claim.victor, surrender(vec![claim.clone()])));
        return victors.chain([(*by, surrender(bare))]).collect();
    }
    let parties = Nation::ALL
        .iter()
        .filter(|nation| !is_income(step) && step.actor().is_for(**nation));
    parties.map(|nation| (*nation, step.clone())).collect()
}

/// What is done at a step. An action of another game than Colony Quest bears on no mail.
#[derive(Clone, Copy, Debug)]
pub enum Correction<'a> {
    /// It is taken back, and its orders are to be run again.
    Undone,
    /// It is taken out, which sets its orders aside.
    Removed,
    /// This action takes its place, and is the answer to its orders.
    Replaced(&'a dyn Any),
    /// This action is put in before it.
    Inserted(&'a dyn Any),
}

/// Brings the mail into line with a correction at the step with this number.
pub fn correct(
    case: &Case,
    number: usize,
    correction: Correction<'_>,
    document: &mut Document,
) -> Result<(), Error> {
    let saved = Mailbox::read(case)?;
    if saved.mail.is_empty() {
        return Ok(());
    }
    let draft = Draft::<Colony>::read(case.clone());
    let Some(start) = draft.setup.ok().and_then(|setup| Colony::open(setup).ok()) else {
        return Ok(());
    };
    let (actions, mut mail) = (&draft.actions, saved.mail.clone());
    let index = draft.numbers.partition_point(|each| *each < number);
    let turns = turns(start, actions);
    let Some(&turn) = turns.get(index) else {
        return Ok(());
    };
    let old = actions
        .get(index)
        .filter(|_| draft.numbers.get(index) == Some(&number));
    let (old, new) = match correction {
        Correction::Undone | Correction::Removed => (old, None),
        Correction::Replaced(new) => (old, new.downcast_ref::<Action>()),
        Correction::Inserted(new) => (None, new.downcast_ref()),
    };
    let span = span(&turns, turn);
    let links = links(&mail, turn, actions, span.clone());
    let mut is_run = old.is_some_and(is_income);
    for ((at, place), _) in links
        .iter()
        .filter(|(_, step)| old.is_some() && old != new && **step == index)
    {
        let Some((nation, order)) = mail
            .get_mut(*at)
            .and_then(|held| Some((held.nation, held.orders.get_mut(*place)?)))
        else {
            continue;
        };
        is_run = true;
        match (
            correction,
            new.filter(|new| parts(new).iter().any(|(party, _)| *party == nation)),
        ) {
            (Correction::Undone, _) => order.settle(None, None, None),
            (_, Some(new)) => {
                (order.answer, order.entered) = (Some(Line(new.clone())), Some(order_line(new)))
            }
            (_, None) => order.set_aside("The moderator changed it or took it out."),
        }
    }
    if is_run && matches!(correction, Correction::Undone) {
        let orders = mail
            .iter_mut()
            .filter(|held| held.turn == turn)
            .flat_map(|held| &mut held.orders);
        let failed = orders.filter(|order| {
            order.entered.is_none() && matches!(order.fate, Some(Fate::Refused | Fate::Unanswered))
        });
        failed.for_each(|order| order.settle(None, None, None));
    }

    // Mail goes with its steps when a turn before them is ended, or no longer is.
    let ends = |action: Option<&Action>| matches!(action, Some(Action::EndTurn { .. }));
    let had_run = actions
        .get(span.start..index)
        .is_some_and(|steps| steps.iter().any(is_income));
    let was_ended = ends(old) && turns.get(index + 1).is_some_and(|next| *next > turn);
    for held in &mut mail {
        match (was_ended, ends(new) && !ends(old)) {
            (true, _) if !ends(new) && held.turn > turn => held.turn -= 1,
            (_, true) if held.turn > turn || held.turn == turn && !had_run => {
                held.turn = held.turn.saturating_add(1)
            }
            _ => {}
        }
    }
    Ok(held::save(&saved, &mail, document)?)
}
