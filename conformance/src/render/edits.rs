//! Changes to a game file as text. Each leaves it to the caller to say whether they were saved.

use super::page::{Hint, Page};
use crate::api::{Accepted, Amended, Done, Settled, Undone};
use crate::case::saved::Changed;
use crate::record::changes::Shift;

const TRACED: &str = "Its dice stay in the record, and the players who saw them will be told.";

fn rulings(page: &mut Page, changes: &[Changed]) {
    for changed in changes {
        page.change(&format!("Step {} changes", changed.step), changed);
    }
}

/// The rulings on orders. `saved` tells whether the kept ones are in the file, and each of `hints`
/// is for a step that is not and for one that is.
pub fn done(page: &mut Page, done: &Done, by_line: bool, saved: bool, hints: [Hint<'_>; 2]) {
    let [unkept, kept] = hints;
    for (step, order) in done.report.steps.iter().zip(&done.orders) {
        let number = order.step.filter(|_| saved);
        let label = match (by_line, number) {
            (true, Some(number)) => format!("Line {}, step {number}", order.line),
            (true, None) => format!("Line {}", order.line),
            (false, Some(number)) => format!("Step {number}"),
            (false, None) => "Order".to_owned(),
        };
        page.step(&label, step, Some(number.map_or(unkept, |_| kept)));
    }
    page.footnotes(&done.report);
}

/// A corrected step. What follows from it is listed only if it is `kept`.
pub fn amended(page: &mut Page, amended: &Amended, kept: bool) {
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
    rulings(page, &others);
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

/// Values that were set.
pub fn settled(page: &mut Page, settled: &Settled) {
    settled
        .unset
        .iter()
        .for_each(|key| page.line(0, &format!("{key} is taken out")));
    settled
        .values
        .iter()
        .for_each(|fact| page.line(0, &format!("{} = {}", fact.key, fact.value)));
    for number in settled.taken_back.iter().filter_map(|entry| entry.step) {
        page.line(0, &format!("This amends step {number}. {TRACED}"));
    }
    rulings(page, &settled.rulings);
}

/// A step that was taken back.
pub fn undone(page: &mut Page, undone: &Undone) {
    page.line(
        0,
        &format!("Took back step {}: {}", undone.step, undone.order),
    );
    undone.taken_back.iter().for_each(|_| page.line(0, TRACED));
}

/// Rulings that were accepted.
pub fn accepted(page: &mut Page, accepted: &Accepted) {
    rulings(page, &accepted.rulings);
}
