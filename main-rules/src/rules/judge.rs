//! Gathers what the rules find about one step, and turns it into a verdict.

use alloc::vec::Vec;

use crate::ruling::fault::Flaw;
use crate::sheet::clause::Cites;
use crate::state::outcome::Effects;
use crate::state::{Facts, State};
use crate::{
    Clause, Effect, Fault, Marker, Name, Need, Outcome, Player, Readings, Refusal, Ship, Tile,
    Violation,
};

/// The findings on one step.
pub(crate) struct Judge<'a> {
    pub state: &'a State,
    pub facts: &'a Facts,
    pub readings: Readings,
    faults: Vec<Fault>,
    violations: Vec<Violation>,
    needs: Vec<Need>,
    effects: Effects,
    cites: Cites,
}

impl<'a> Judge<'a> {
    pub fn new(state: &'a State, facts: &'a Facts, readings: Readings) -> Self {
        Self {
            state,
            facts,
            readings,
            faults: Vec::new(),
            violations: Vec::new(),
            needs: Vec::new(),
            effects: Effects::default(),
            cites: Cites::default(),
        }
    }

    #[cold]
    pub fn invalid(&mut self, fault: Fault) {
        push_new(&mut self.faults, fault);
    }

    #[cold]
    pub fn illegal(&mut self, violation: Violation) {
        push_new(&mut self.violations, violation);
    }

    #[cold]
    pub fn ask(&mut self, need: Need) {
        push_new(&mut self.needs, need);
    }

    pub fn flaw(&mut self, flaw: Flaw) {
        match flaw {
            Flaw::Illegal(violation) => self.illegal(violation),
            Flaw::Invalid(fault) => self.invalid(fault),
        }
    }

    #[inline]
    pub fn effect(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn cite(&mut self, clause: Clause) {
        self.cites.insert(clause);
    }

    /// How many clauses have been found broken so far.
    pub fn breaches(&self) -> usize {
        self.violations.len()
    }

    /// Holds the step to a fact that the caller must give: asks if it is missing, refuses if it is false.
    pub fn require(
        &mut self,
        fact: Option<bool>,
        need: impl FnOnce() -> Need,
        breach: impl FnOnce() -> Violation,
    ) {
        match fact {
            Some(true) => {}
            Some(false) => self.illegal(breach()),
            None => self.ask(need()),
        }
    }

    /// Passes a value on, or records the fault that its absence is.
    pub fn found<T>(&mut self, value: Option<T>, fault: impl FnOnce() -> Fault) -> Option<T> {
        if value.is_none() {
            self.invalid(fault());
        }
        value
    }

    pub fn add(&mut self, what: &'static str, held: u32, more: u32) -> Option<u32> {
        self.found(held.checked_add(more), || Fault::TooLarge { what })
    }

    pub fn player(&mut self, name: &Name) -> Option<&'a Player> {
        self.found(self.state.player(name), || Fault::NoSuchPlayer {
            player: name.clone(),
        })
    }

    pub fn tile(&mut self, name: &Name) -> Option<&'a Tile> {
        self.found(self.state.tile(name), || Fault::NoSuchTile {
            tile: name.clone(),
        })
    }

    pub fn ship(&mut self, ship: Marker) -> Option<&'a Ship> {
        if ship.nation().is_none() {
            self.illegal(Violation::NoSuchLetter { ship });
            return None;
        }
        self.found(self.state.ship(ship), || Fault::NoSuchShip { ship })
    }

    /// A ship that must be on the Main.
    pub fn on_main(&mut self, marker: Marker) -> Option<OnMain<'a>> {
        let ship = self.ship(marker)?;
        let at = self.found(ship.tile.as_ref(), || Fault::NotOnMain { ship: marker })?;
        Some(OnMain {
            marker,
            ship,
            at,
            tile: self.tile(at)?,
        })
    }

    /// Which tiles are neighbours is checked only where it is given.
    pub fn next_to(&mut self, from: &Name, to: &Name) {
        if !self.facts.adjacent(from, to) {
            self.invalid(Fault::NotAdjacent {
                from: from.clone(),
                to: to.clone(),
            });
        }
    }

    #[inline]
    pub fn verdict(mut self) -> Result<Outcome, Refusal> {
        if !self.faults.is_empty() {
            Err(Refusal::Invalid(self.faults))
        } else if !self.violations.is_empty() {
            self.violations.sort_by_key(Violation::clause);
            Err(Refusal::Illegal(self.violations))
        } else if !self.needs.is_empty() {
            self.needs.sort_by_key(Need::clause);
            Err(Refusal::Undecided(self.needs))
        } else {
            Ok(Outcome {
                effects: self.effects,
                cites: self.cites,
            })
        }
    }
}

/// A ship with the tile that it is on.
#[derive(Clone, Copy)]
pub(crate) struct OnMain<'a> {
    pub marker: Marker,
    pub ship: &'a Ship,
    pub at: &'a Name,
    pub tile: &'a Tile,
}

/// Says a thing once. Looking back a little way is enough for a real step, and keeps a huge one linear.
fn push_new<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.iter().rev().take(32).any(|earlier| *earlier == item) {
        list.push(item);
    }
}
