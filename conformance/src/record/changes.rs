//! What a correction changes in the rest of a game.

use std::collections::BTreeMap;

use super::{Document, RECORD_KEYS};
use crate::case::play::order_line;
use crate::games::ruling::{self, Ruling};
use crate::input::{Error, key};
use crate::render::page::Page;
use crate::render::text;
use crate::{Case, Play, Ruleset};

/// The rulings of a game, and where it ends.
#[derive(Debug)]
pub struct History {
    /// One for each step.
    pub rulings: Vec<Ruling>,
    orders: Vec<String>,
    position: serde_json::Value,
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

    /// Lists each step from index `first` whose ruling differs from `old`, and brings its record in
    /// the document up to date if `referee` wrote it. Gives the count.
    pub fn revise(
        &self,
        old: &Self,
        first: usize,
        case: &Case,
        document: &mut Document,
        page: &mut Page,
    ) -> Result<usize, Error> {
        let mut count = 0;
        let steps = self
            .rulings
            .iter()
            .zip(&old.rulings)
            .zip(self.orders.iter().zip(&case.steps));
        for (index, ((now, was), (order, step))) in steps.enumerate().skip(first) {
            let (now_text, was_text) = (text::sentences(now), text::sentences(was));
            if now.agrees_with(was) && now_text == was_text {
                continue;
            }
            count += 1;
            page.heading(&format!("Step {} changes: {order}", index + 1));
            page.line(2, &format!("Was: {}", text::paragraph(&was_text)));
            page.line(2, &format!("Now: {}", text::paragraph(&now_text)));
            if step.ruled.is_some() {
                document.edit_step(index + 1, &RECORD_KEYS, &super::record(now))?;
            }
        }
        Ok(count)
    }

    /// Lists each value of the final position that differs from `old`.
    pub fn compare_positions(&self, old: &Self, page: &mut Page) {
        let mut values: BTreeMap<_, [Option<_>; 2]> = BTreeMap::new();
        for (parts, value) in key::leaves(&old.position) {
            values.entry(parts).or_default()[0] = Some(value);
        }
        for (parts, value) in key::leaves(&self.position) {
            values.entry(parts).or_default()[1] = Some(value);
        }
        values.retain(|_, [was, now]| was != now);
        page.heading(if values.is_empty() {
            "The final position is unchanged."
        } else {
            "The final position changes"
        });
        for (parts, values) in values {
            let [was, now] =
                values.map(|value| value.map_or_else(|| "nothing".to_owned(), ToString::to_string));
            page.line(2, &format!("{}: was {was}, now {now}", key::join(parts)));
        }
    }
}
