//! What `referee` keeps in a game file beside the orders, and how today's rulings compare with it.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::play::order_line;
use super::{Step, Word};
use crate::games::ruling::{self, Ruling, Verdict};
use crate::input::{Node, Value, order, words};

/// Where a step's dice came from. A die in neither list was saved before this was recorded.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Dice {
    /// The keys of the dice that `referee` rolled.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rolled: Vec<String>,
    /// The keys of the dice whose numbers were typed in.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub typed: Vec<String>,
}

impl Dice {
    /// Whether nothing is recorded.
    pub fn is_empty(&self) -> bool {
        self.rolled.is_empty() && self.typed.is_empty()
    }
}

/// A step with dice that was undone or amended.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct TakenBack {
    /// The number that it would now have. A player's account leaves this out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub step: Option<usize>,
    /// The turn of the step, and the turn in which it was taken back.
    pub turns: [u32; 2],
    /// The order, with its dice.
    pub order: String,
    /// Where the dice came from.
    #[serde(default, skip_serializing_if = "Dice::is_empty")]
    pub dice: Dice,
    /// Its ruling, as far as everyone in `known-to` may know it.
    pub ruled: String,
    /// What took its place and the ruling on that, likewise. A step that was undone has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub instead: Option<String>,
    /// The players whose accounts tell of it.
    pub known_to: Vec<String>,
}

impl TakenBack {
    /// Whether the account of this turn tells of it. Earlier accounts may have been mailed already,
    /// so every turn up to the correction does.
    pub fn bears_on(&self, turn: u32) -> bool {
        let [first, last] = self.turns;
        (first..=last).contains(&turn)
    }
}

/// A step whose ruling is no longer what it was.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Changed {
    /// Its number, from 1.
    pub step: usize,
    /// Its order.
    pub order: String,
    /// The earlier ruling, in words.
    pub was: String,
    /// The present one.
    pub now: String,
}

/// How today's ruling on a saved step differs from the one that it records, if it does.
pub(super) fn change(
    step: &Step,
    number: usize,
    action: &impl Serialize,
    ruling: Ruling,
) -> Option<(Changed, Ruling)> {
    if stands(step, &ruling) {
        return None;
    }
    let changed = Changed {
        step: number,
        order: order_line(action),
        was: step
            .ruled
            .clone()
            .unwrap_or_else(|| "other figures".to_owned()),
        now: ruling.paragraph(),
    };
    Some((changed, ruling))
}

/// Whether a ruling has all that the step records. Its wording may have changed, and its keys grown.
fn stands(step: &Step, ruling: &Ruling) -> bool {
    let recorded = &step.expected;
    let same = |words: &Option<Vec<Word>>, now: Vec<&str>| {
        let now: BTreeSet<_> = now.into_iter().collect();
        words
            .as_ref()
            .is_none_or(|words| now == words.iter().map(|word| &*word.text).collect())
    };
    let figures = match (&step.figures, &step.ruled) {
        (Some(figures), _) => holds(figures, &ruling::json(&ruling.effects)),
        (None, Some(ruled)) if ruling.verdict == Verdict::Legal => tells_the_same(ruled, ruling),
        _ => true,
    };
    figures
        && recorded
            .verdict
            .is_none_or(|verdict| verdict == ruling.verdict)
        && same(&recorded.breaks, ruling.breaks())
        && same(&recorded.needs, ruling.keys())
        && same(&recorded.faults, ruling.faults())
        && same(&recorded.effects, ruling.effect_names())
}

fn holds(recorded: &Node, now: &Json) -> bool {
    match (&recorded.value, now) {
        (Value::Table(entries), Json::Object(map)) => entries.iter().all(|entry| {
            map.get(&entry.key)
                .map_or_else(|| is_nought(&entry.node), |now| holds(&entry.node, now))
        }),
        (Value::List(items), Json::Array(values)) => {
            // TOML has no null.
            let items: Vec<_> = items
                .iter()
                .filter(|item| !matches!(item.value, Value::Null))
                .collect();
            let values: Vec<_> = values.iter().filter(|value| !value.is_null()).collect();
            items.len() == values.len()
                && items.iter().zip(values).all(|(item, now)| holds(item, now))
        }
        (Value::Null, now) => now.is_null(),
        (Value::Number(figure), Json::Number(now)) => words::same_value(figure, &now.to_string()),
        _ => recorded
            .text()
            .is_some_and(|text| order::scalar(now).is_some_and(|now| now == text)),
    }
}

/// Some files record a count that was never stated as 0, where a ruling now leaves it out.
fn is_nought(recorded: &Node) -> bool {
    match &recorded.value {
        Value::Table(entries) => entries.iter().all(|entry| is_nought(&entry.node)),
        value => matches!(value, Value::Number(figure) if figure == "0"),
    }
}

/// A step saved with no `figures` has them only in its words. Each must still be told, in order.
fn tells_the_same(ruled: &str, ruling: &Ruling) -> bool {
    fn figures(text: &str) -> impl Iterator<Item = &str> {
        text.split(|c: char| !c.is_ascii_digit())
            .filter(|digits| !digits.is_empty())
    }
    // The clauses stand before the colon.
    let effects = ruled.split_once(": ").map_or("", |(_, effects)| effects);
    let mut now = ruling
        .effects
        .iter()
        .flat_map(|effect| figures(&effect.text));
    figures(effects).all(|figure| now.any(|told| told == figure))
}
