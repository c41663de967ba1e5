//! What a correction changes in the rest of a game.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::{Document, RECORD_KEYS, differences};
use crate::case::play::order_line;
use crate::case::saved::Changed;
use crate::games::ruling::{self, Ruling, Verdict};
use crate::games::view::Table;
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

/// What a correction does at a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Shift {
    /// Another order takes its place.
    #[default]
    Replace,
    /// An order is put in, and takes its number.
    Insert,
    /// It is taken out.
    Remove,
}

impl Shift {
    /// The new number of the step that had `number`, once this is done at step `at`.
    pub fn moved(self, at: usize, number: usize) -> usize {
        match self {
            Self::Insert if number >= at => number.saturating_add(1),
            Self::Remove if number > at => number - 1,
            _ => number,
        }
    }
}

/// The rulings of a game, and where it ends.
#[derive(Debug)]
pub struct History<R: Ruleset> {
    /// One for each step.
    pub rulings: Vec<Ruling>,
    actions: Vec<R::Action>,
    position: Json,
    tables: Vec<Table>,
    duties: Vec<String>,
}

impl<R: Ruleset> History<R> {
    /// Plays a game through.
    pub fn of(case: &Case, play: &Play<R>) -> Result<Self, Error> {
        let mut game = play.open(case)?;
        let rulings = play
            .actions
            .iter()
            .map(|action| R::ruling(&R::apply(&mut game, action)))
            .collect();
        Ok(Self {
            rulings,
            actions: play.actions.clone(),
            tables: R::tables(&game, None),
            duties: [vec![R::moment(&game)], R::duties_in_words(&game, None)].concat(),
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
        self.revise_after(old, first, Shift::Replace, case, document)
    }

    /// The steps after a correction at step `at`: the old index of each, its new one, and both rulings.
    fn later<'a>(
        &'a self,
        old: &'a Self,
        at: usize,
        how: Shift,
    ) -> impl Iterator<Item = ([usize; 2], [&'a Ruling; 2])> {
        let steps = old
            .rulings
            .iter()
            .enumerate()
            .skip(at - usize::from(how == Shift::Insert));
        steps.filter_map(move |(earlier, was)| {
            let index = how.moved(at, earlier + 1) - 1;
            Some(([earlier, index], [was, self.rulings.get(index)?]))
        })
    }

    /// The numbers of the steps that a correction at step `at` leaves no longer legal.
    pub fn broken_after(&self, old: &Self, at: usize, how: Shift) -> Vec<usize> {
        let later = self.later(old, at, how);
        let broken = later.filter(|(_, [was, now])| {
            was.verdict == Verdict::Legal && now.verdict != Verdict::Legal
        });
        broken.map(|([_, index], _)| index + 1).collect()
    }

    /// As [`revise`](Self::revise), for the steps after a correction at step `at` of `case`.
    pub fn revise_after(
        &self,
        old: &Self,
        at: usize,
        how: Shift,
        case: &Case,
        document: &mut Document,
    ) -> Result<Vec<Changed>, Error> {
        let mut changes = Vec::new();
        for ([earlier, index], [was, now]) in self.later(old, at, how) {
            let Some((action, step)) = self.actions.get(index).zip(case.steps.get(earlier)) else {
                continue;
            };
            let (told, tells) = (was.paragraph(), now.paragraph());
            if now.agrees_with(was) && told == tells {
                continue;
            }
            let changed = Changed {
                step: index + 1,
                order: order_line(action),
                was: told,
                now: tells,
            };
            if step.is_saved() {
                document.edit_step(changed.step, &RECORD_KEYS, &super::record(now))?;
            }
            changes.push(changed);
        }
        Ok(changes)
    }

    /// How the final position differs from `old`, in words.
    pub fn told_since(&self, old: &Self) -> Vec<String> {
        differences::between((&old.tables, &old.duties), (&self.tables, &self.duties))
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
