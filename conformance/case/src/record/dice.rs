//! Dice that the tool rolls. They are saved as numbers, so that a replay never rolls again.

use std::collections::{HashMap, HashSet};

use serde_json::{Map, Value as Json};

use crate::Ruleset;
use crate::case::Step;
use crate::case::play::step_table;
use crate::case::saved::Dice;
use crate::input::{Entry, Node, Problem, Value, key, order, words};

/// The source of dice: it gives a number below its argument, each as likely.
pub type Roller<'a> = &'a mut dyn FnMut(u32) -> u32;

/// The key and the number of each die of an action.
pub fn of<R: Ruleset>(action: &R::Action) -> Vec<(String, Json)> {
    fn gather(
        value: &Json,
        path: &mut Vec<String>,
        is_die: &dyn Fn(&str) -> bool,
        dice: &mut Vec<(String, Json)>,
    ) {
        let parts: Vec<_> = match value {
            Json::Object(map) => map
                .iter()
                .map(|(part, inner)| (part.clone(), inner))
                .collect(),
            Json::Array(items) => (1..).map(|n: usize| n.to_string()).zip(items).collect(),
            Json::Number(_) if path.last().is_some_and(|field| is_die(field)) => {
                return dice.push((key::join(path.iter()), value.clone()));
            }
            _ => return,
        };
        for (part, inner) in parts {
            path.push(part);
            gather(inner, path, is_die, dice);
            path.pop();
        }
    }
    let (step, mut dice) = (Json::Object(step_table(action)), Vec::new());
    let verb = step.get("do").and_then(Json::as_str).unwrap_or_default();
    gather(
        &step,
        &mut Vec::new(),
        &|field| R::die(verb, field).is_some(),
        &mut dice,
    );
    dice
}

/// Reads an order, rolling each die that is given as `dice`, and notes in the step where every die
/// came from. Where it amends an `earlier` step of the same verb, a die that is `dice` or left out
/// keeps the number already rolled.
pub fn roll<R: Ruleset>(
    step: &mut Step,
    earlier: Option<(&R::Action, &Dice)>,
    roller: Roller<'_>,
) -> Result<R::Action, Problem> {
    let table = earlier.map(|(action, _)| step_table(action));
    // No die shows 0, so a copy with that for every roll tells which were rolled, however their keys are spelt.
    let mut blank = step.clone();
    fill::<R>(&mut blank, table.as_ref(), &mut |_| 0);
    fill::<R>(step, table.as_ref(), &mut |faces| roller(faces) + 1);
    let action = step.action()?;
    let unrolled: HashMap<_, _> = of::<R>(&blank.action()?).into_iter().collect();
    step.dice = sources::<R>(&action, earlier, |key, number| {
        unrolled.get(key) != Some(number)
    });
    Ok(action)
}

/// Where each die of an action came from. One that an `earlier` step had too keeps its source.
pub fn sources<R: Ruleset>(
    action: &R::Action,
    earlier: Option<(&R::Action, &Dice)>,
    is_fresh: impl Fn(&str, &Json) -> bool,
) -> Dice {
    let verb = |action| step_table(action).remove("do");
    let earlier = earlier.filter(|(earlier, _)| verb(*earlier) == verb(action));
    let kept: HashMap<_, _> = earlier
        .iter()
        .flat_map(|(earlier, _)| of::<R>(earlier))
        .collect();
    let rolled: HashSet<_> = earlier.iter().flat_map(|(_, dice)| &dice.rolled).collect();
    let typed: HashSet<_> = earlier.iter().flat_map(|(_, dice)| &dice.typed).collect();
    let mut dice = Dice::default();
    for (key, number) in of::<R>(action) {
        let is_kept = kept.get(&key) == Some(&number);
        if is_fresh(&key, &number) || is_kept && rolled.contains(&key) {
            dice.rolled.push(key);
        } else if !is_kept || typed.contains(&key) {
            dice.typed.push(key);
        }
    }
    dice
}

/// Replaces each `dice` in a step's die fields with what `face` gives for a die of so many faces.
fn fill<R: Ruleset>(step: &mut Step, earlier: Option<&Map<String, Json>>, face: Roller<'_>) {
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
    fill_within(fields, None, &earlier, &dice, face);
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

fn fill_within(
    node: &mut Node,
    faces: Option<u32>,
    earlier: &Json,
    dice: &[(&str, u32)],
    face: Roller<'_>,
) {
    match (&mut node.value, faces) {
        (Value::Table(entries), _) => {
            add_other_dice(entries, dice);
            // `shots.roll` is a list of one.
            let lone = entries.iter().all(|entry| key::index(&entry.key).is_none());
            let earlier = earlier.get(0).filter(|_| lone).unwrap_or(earlier);
            for entry in entries {
                let die = dice
                    .iter()
                    .find(|(field, _)| words::find(&entry.key, &[field]).is_some());
                let faces = die.map(|&(_, faces)| faces);
                let earlier = key::lookup(earlier, std::slice::from_ref(&entry.key));
                fill_within(
                    &mut entry.node,
                    faces,
                    earlier.unwrap_or(&Json::Null),
                    dice,
                    face,
                );
            }
        }
        (Value::List(items), _) => {
            for (index, item) in items.iter_mut().enumerate() {
                let earlier = earlier.get(index).unwrap_or(&Json::Null);
                fill_within(item, None, earlier, dice, face);
            }
        }
        (Value::Word(text) | Value::Text(text), Some(faces)) if is_dice(text) => {
            let number = order::scalar(earlier).unwrap_or_else(|| face(faces).to_string());
            node.value = Value::Word(number);
        }
        _ => {}
    }
}
