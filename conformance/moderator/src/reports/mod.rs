//! What players read of a turn of Colony Quest: one gazette, and a statement each.

mod dispatch;
mod gazette;
mod orders;
mod paper;
mod statement;

pub use dispatch::{Dispatch, covers, dispatches};
use gazette::gazette;
pub(crate) use gazette::{demanded, relations};
pub(crate) use orders::form;
use orders::template;
use paper::Paper;
use referee_case::case::saved::TakenBack;
use referee_case::text::capital;
use statement::statement;

use crate::turn::chronicle::Chronicle;

/// How the gazette's title starts, by which it is known in a mail.
pub(crate) const GAZETTE: &str = "The Colony Quest Gazette";
/// What follows the nation in a statement's title, likewise.
pub(crate) const STATEMENT: &str = "'s statement for";

/// A phrase of the rules as a sentence.
fn sentence(phrase: impl ToString) -> String {
    capital(&phrase.to_string()) + "."
}

/// "turn 7 (1886)".
fn dated(turn: &Chronicle) -> String {
    let year = turn.opening.year().map(|year| format!(" ({year})"));
    format!("turn {}{}", turn.turn, year.unwrap_or_default())
}

/// When and where the next orders are due.
fn due(turn: &Chronicle) -> Option<String> {
    let next = turn.next_turn();
    let when = turn
        .office
        .deadline(next)
        .filter(|_| !turn.closing.is_over())?;
    let to = turn
        .office
        .address
        .as_ref()
        .map(|to| format!(" Send them to {to}."));
    Some(format!(
        "Orders for turn {next} are due: {}.{}",
        when.trim_end_matches('.'),
        to.unwrap_or_default()
    ))
}

/// Dice that were rolled and did not stand. A volley's are too many to print.
fn taken_back(entry: &TakenBack) -> String {
    let (verb, _) = entry.order.split_once(' ').unwrap_or_default();
    let how = if entry.instead.is_some() {
        "changed"
    } else {
        "took back"
    };
    let (what, was) = match verb {
        "volley" => (
            "a round of fire",
            "The game file keeps its dice.".to_owned(),
        ),
        "intercept" => (
            "an interception",
            format!("It had been ruled: {}", entry.ruled),
        ),
        _ => ("a shot", format!("It had been ruled: {}", entry.ruled)),
    };
    format!(
        "The moderator {how} {what} of turn {} after the dice were rolled. {was}",
        entry.turns[0]
    )
}
