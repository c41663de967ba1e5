//! Orders written as `verb key=value`, and which of them a player may send.

use colony_rules::{Action, Nation};
use referee_case::case::Step;
use referee_case::input::{Problem, Source, order, words};

use super::grammar::pair;
use super::reading::Why;

/// The key that names the sender, for each verb that has one.
const SENDER_KEYS: [(&str, &str); 9] = [
    ("collect-income", "nation"),
    ("build", "nation"),
    ("join-fleet", "nation"),
    ("leave-fleet", "nation"),
    ("move-fleet", "nation"),
    ("declare-war", "by"),
    ("break-alliance", "by"),
    ("surrender", "by"),
    ("intern", "by"),
];

fn step(text: &str) -> Result<Step, Problem> {
    let source = Source::new("order", text);
    let mut left_out = Vec::new();
    let node = order::parse(&source, 0..source.text().len(), &mut left_out)?;
    left_out.pop().map_or_else(|| Step::read(node), Err)
}

/// An order line of the game file.
pub fn parse(text: &str) -> Result<Action, Problem> {
    step(text)?.action()
}

/// An order line of a mail. The sender's nation may be left out.
pub fn read(text: &str, sender: Nation) -> Result<Action, Why> {
    let text = text.trim_end_matches(['.', ';']);
    let typed = step(text).map_err(|_| Why::NotUnderstood)?;
    let verb = typed
        .action
        .entries()
        .first()
        .map(|verb| words::fold(&verb.key));
    let key = SENDER_KEYS
        .iter()
        .find(|(each, _)| Some(*each) == verb.as_deref());
    let supplied = || parse(&format!("{text}\n{}={}", key?.1, sender.id())).ok();
    let action = typed
        .action()
        .ok()
        .or_else(supplied)
        .ok_or(Why::NotUnderstood)?;
    match typed.is_order() && action.actor().admits(sender) {
        true => Ok(spelt(action)),
        false => Err(Why::NotYours),
    }
}

/// The note or the comment of an order line. It is prose, and can hold a condition.
pub fn note(text: &str) -> Option<String> {
    let comment = text
        .split_once(" #")
        .map(|(_, comment)| comment.trim().to_owned());
    let notes = Vec::from_iter(step(text).ok()?.note.into_iter().chain(comment));
    (!notes.is_empty()).then(|| notes.join(" "))
}

/// The one spelling of a joint act.
fn spelt(mut action: Action) -> Action {
    if let Action::FormAlliance { between }
    | Action::SignPact { between, .. }
    | Action::CancelPact { between }
    | Action::NegotiatePeace { between, .. } = &mut action
    {
        *between = pair(between[0], between[1]);
    }
    action
}
