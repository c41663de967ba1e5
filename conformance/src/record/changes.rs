//! What a correction changes in the rest of a game.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value as Json;

use super::{Document, RECORD_KEYS};
use crate::case::play::order_line;
use crate::case::saved::Changed;
use crate::games::ruling::{self, Ruling};
use crate::input::{Error, key};
use crate::{Case, Play, Ruleset};

/// A value of the final position that a correction changes.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Moved {
    /// Its dotted key.
    pub key: String,
    /// What it was, if anything.
    pub was: Option<Json>,
    /// What it is.
    pub now: Option<Json>,
}

/// The rulings of a game, and where it ends.
#[derive(Debug)]
pub struct History {
    /// One for each step.
    pub rulings: Vec<Ruling>,
    orders: Vec<String>,
    position: Json,
}

impl History {
    /// Plays a game through.
    pub fn of<R: Ruleset>(case: &Case, play: &Play<R>) -> Result<Self, Error> {
        let mut game = play.open(case)?;
        let rulings = play
            .actions
            .iter()
            .map(|action| R::ruling(&R::apply(&mut game, action)))
            .collect();
        let orders = play.actions.iter().map(order_line).collect();
        Ok(Self {
            rulings,
            orders,
            position: ruling::json(&R::position(&game)),
        })
    }

    /// Each step from index `first` whose ruling differs from `old`. Its record in the document is
    /// brought up to date, if `referee` wrote it.
    pub fn revise(
        &self,
        old: &Self,
        first: usize,
        case: &Case,
        document: &mut Document,
    ) -> Result<Vec<Changed>, Error> {
        let mut changes = Vec::new();
        let steps = self
            .rulings
            .iter()
            .zip(&old.rulings)
            .zip(self.orders.iter().zip(&case.steps));
        for (index, ((now, was), (order, step))) in steps.enumerate().skip(first) {
            let changed = Changed {
                step: index + 1,
                order: order.clone(),
                was: was.paragraph(),
                now: now.paragraph(),
            };
            if now.agrees_with(was) && changed.now == changed.was {
                continue;
            }
            if step.is_saved() {
                document.edit_step(changed.step, &RECORD_KEYS, &super::record(now))?;
            }
            changes.push(changed);
        }
        Ok(changes)
    }

    /// Each value of the final position that differs from `old`.
    pub fn moved_since(&self, old: &Self) -> Vec<Moved> {
        let mut values: BTreeMap<_, [Option<_>; 2]> = BTreeMap::new();
        for (parts, value) in key::leaves(&old.position) {
            values.entry(parts).or_default()[0] = Some(value);
        }
        for (parts, value) in key::leaves(&self.position) {
            values.entry(parts).or_default()[1] = Some(value);
        }
        let moved = values.into_iter().filter(|(_, [was, now])| was != now);
        moved
            .map(|(parts, [was, now])| Moved {
                key: key::join(parts),
                was: was.cloned(),
                now: now.cloned(),
            })
            .collect()
    }
}
