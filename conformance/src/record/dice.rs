//! Dice that the tool rolls. They are saved as numbers, so that a replay never rolls again.

use serde_json::{Map, Value as Json};

use crate::case::Step;
use crate::input::{Entry, Node, Value, key, order, words};
use crate::ruleset::Ruleset;

/// Replaces each `dice` in a step's die fields with a roll. Where the step amends an `earlier`
/// one of the same verb, a die that is `dice` or left out keeps the number already rolled.
pub fn roll<R: Ruleset>(step: &mut Step, earlier: Option<&Map<String, Json>>) {
    let Value::Table(variant) = &mut step.action.value else {
        return;
    };
    let Some(Entry {
        key: typed,
        node: fields,
        span,
    }) = variant.first_mut()
    else {
        return;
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
    roll_within(fields, None, &earlier, &|field| R::die(verb, field));
}

fn roll_within(
    node: &mut Node,
    faces: Option<u32>,
    earlier: &Json,
    die: &dyn Fn(&str) -> Option<u32>,
) {
    match (&mut node.value, faces) {
        (Value::Table(entries), _) => {
            for entry in entries {
                let faces = if key::index(&entry.key).is_some() {
                    faces
                } else {
                    die(&words::fold(&entry.key))
                };
                let earlier = key::lookup(earlier, std::slice::from_ref(&entry.key));
                roll_within(&mut entry.node, faces, earlier.unwrap_or(&Json::Null), die);
            }
        }
        (Value::Word(text), Some(faces)) => {
            let one = |(index, item): (usize, &str)| match words::fold(item) == "dice" {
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
}
