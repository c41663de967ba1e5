//! Dice that the tool rolls. They are saved as numbers, so that a replay never rolls again.

use serde_json::{Map, Value as Json};

use crate::case::Step;
use crate::games::ruleset::Ruleset;
use crate::input::{Entry, Node, Value, key, order, words};

/// Replaces each `dice` in a step's die fields with a roll. Where the step amends an `earlier`
/// one of the same verb, a die that is `dice` or left out keeps the number already rolled.
/// Says whether there was any `dice`.
pub fn roll<R: Ruleset>(step: &mut Step, earlier: Option<&Map<String, Json>>) -> bool {
    let Value::Table(variant) = &mut step.action.value else {
        return false;
    };
    let Some(Entry {
        key: typed,
        node: fields,
        span,
    }) = variant.first_mut()
    else {
        return false;
    };
    let verbs = R::ID.catalogue().verbs().iter().map(|verb| &*verb.name);
    let verb = words::find(typed, &verbs.collect::<Vec<_>>()).unwrap_or_default();
    let earlier = earlier.filter(|earlier| earlier.get("do").is_some_and(|was| was == verb));
    let earlier = earlier
        .map(|earlier| Json::Object(earlier.clone()))
        .unwrap_or_default();
    for (field, number) in earlier.as_object().into_iter().flatten() {
        if R::die(verb, field).is_some()
            && fields.child(field).is_none()
            && let Some(number) = order::scalar(number)
        {
            let node = Node {
                value: Value::Word(number),
                span: span.clone(),
            };
            let _ = key::assign(fields, std::slice::from_ref(field), node);
        }
    }
    let terms = R::ID
        .catalogue()
        .verbs()
        .iter()
        .filter(|term| term.name == verb);
    let dice: Vec<_> = terms
        .flat_map(|term| &term.fields)
        .filter_map(|field| field.key.rsplit('.').next())
        .filter_map(|field| Some((field, R::die(verb, field)?)))
        .collect();
    roll_within(fields, None, &earlier, &dice)
}

fn is_dice(word: &str) -> bool {
    words::fold(word) == "dice"
}

/// Where the tool rolls one die of a table, it rolls the others too. Asking for a second die
/// afterwards would roll the first again, and so favour the results that need no second.
fn add_other_dice(entries: &mut Vec<Entry>, dice: &[(&str, u32)]) {
    let names = |entry: &Entry, field: &str| words::find(&entry.key, &[field]).is_some();
    let is_rolled = |entry: &&Entry| {
        dice.iter().any(|(field, _)| names(entry, field)) && entry.node.text().is_some_and(is_dice)
    };
    let Some(rolled) = entries.iter().find(is_rolled).cloned() else {
        return;
    };
    for (field, _) in dice {
        if !entries.iter().any(|entry| names(entry, field)) {
            entries.push(Entry {
                key: (*field).to_owned(),
                ..rolled.clone()
            });
        }
    }
}

fn roll_within(node: &mut Node, faces: Option<u32>, earlier: &Json, dice: &[(&str, u32)]) -> bool {
    let mut rolled = false;
    match (&mut node.value, faces) {
        (Value::Table(entries), _) => {
            add_other_dice(entries, dice);
            for entry in entries {
                let faces = if key::index(&entry.key).is_some() {
                    faces
                } else {
                    let die = dice
                        .iter()
                        .find(|(field, _)| words::find(&entry.key, &[field]).is_some());
                    die.map(|&(_, faces)| faces)
                };
                let earlier = key::lookup(earlier, std::slice::from_ref(&entry.key));
                rolled |= roll_within(&mut entry.node, faces, earlier.unwrap_or(&Json::Null), dice);
            }
        }
        (Value::Word(text), Some(faces)) => {
            rolled = text.split(',').any(is_dice);
            let one = |(index, item): (usize, &str)| match is_dice(item) {
                true => order::scalar(earlier.get(index).unwrap_or(earlier))
                    .unwrap_or_else(|| fastrand::u32(1..=faces).to_string()),
                false => item.to_owned(),
            };
            *text = text
                .split(',')
                .enumerate()
                .map(one)
                .collect::<Vec<_>>()
                .join(",");
        }
        _ => {}
    }
    rolled
}
