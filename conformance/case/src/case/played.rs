//! A game that has been opened, and played to its last step.

use super::saved::{self, Changed};
use crate::games::ruling::Ruling;
use crate::input::Error;
use crate::{Case, Play, Ruleset};

/// What every command on a whole game starts from.
#[derive(Debug)]
pub struct Played<R: Ruleset> {
    /// The setup and the steps.
    pub play: Play<R>,
    /// The position before the first step.
    pub start: R::Game,
    /// The position after the last.
    pub end: R::Game,
    /// Each saved step whose ruling today differs from the one that it records, with today's.
    pub changed: Vec<(Changed, Ruling)>,
}

impl<R: Ruleset> Played<R> {
    /// Reads a case as this game's, and plays it.
    pub fn open(case: &Case) -> Result<Self, Error> {
        Self::of(case, Play::read(case)?)
    }

    /// Plays a case that has been read.
    pub fn of(case: &Case, play: Play<R>) -> Result<Self, Error> {
        let start = play.open(case)?;
        Ok(Self::starting(case, play, start))
    }

    /// Plays a case whose position has been loaded.
    pub fn starting(case: &Case, play: Play<R>, start: R::Game) -> Self {
        let (mut end, mut changed) = (start.clone(), Vec::new());
        for ((step, action), number) in case.steps.iter().zip(&play.actions).zip(1..) {
            let judgement = R::apply(&mut end, action);
            if step.is_saved() {
                changed.extend(saved::change(step, number, action, R::ruling(&judgement)));
            }
        }
        Self {
            play,
            start,
            end,
            changed,
        }
    }

    /// The position after the first `steps` steps.
    pub fn after(&self, steps: usize) -> R::Game {
        match steps < self.play.actions.len() {
            true => self.play.after(self.start.clone(), steps),
            false => self.end.clone(),
        }
    }

    /// The saved steps whose rulings have changed.
    pub fn changes(&self) -> Vec<Changed> {
        Vec::from_iter(self.changed.iter().map(|(changed, _)| changed.clone()))
    }
}
