//! A ruling in the making, and the checks that every topic shares.

use alloc::vec::Vec;

use crate::model::{Subject, pair};
use crate::sheet::clause::Cites;
use crate::state::{Account, ByNation, State};
use crate::{
    Clause, Effect, Fault, Given, MAX_PIECES, Money, Name, Nation, Need, Outcome, Pair, PieceKind,
    Readings, Refusal, Turn, TurnCount, Violation, Year,
};

pub(super) struct Ruling<'a> {
    /// The position before the step.
    pub state: &'a State,
    pub given: &'a Given,
    pub readings: Readings,
    /// The balances as the effects so far leave them.
    pub accounts: ByNation<Account>,
    /// Whether an effect may have moved a nation on the victory chart.
    pub rescored: bool,
    pub effects: Vec<Effect>,
    cites: Cites,
    faults: Vec<Fault>,
    violations: Vec<Violation>,
    needs: Vec<Need>,
}

impl<'a> Ruling<'a> {
    pub fn new(state: &'a State, given: &'a Given, readings: Readings) -> Self {
        Self {
            state,
            given,
            readings,
            accounts: state.accounts,
            rescored: false,
            effects: Vec::with_capacity(4),
            cites: Cites::default(),
            faults: Vec::new(),
            violations: Vec::new(),
            needs: Vec::new(),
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
            Err(Refusal::Undecided(self.needs))
        } else {
            Ok(Outcome {
                effects: self.effects,
                cites: self.cites,
            })
        }
    }

    #[inline]
    pub fn effect(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn cite(&mut self, clause: Clause) {
        self.cites.insert(clause);
    }

    #[cold]
    pub fn invalid(&mut self, fault: Fault) {
        self.faults.push(fault);
    }

    #[cold]
    pub fn illegal(&mut self, violation: Violation) {
        self.violations.push(violation);
    }

    #[cold]
    pub fn ask(&mut self, need: Need) {
        self.needs.push(need);
    }

    /// Records a fault unless the condition holds.
    #[inline]
    pub fn require(&mut self, holds: bool, fault: impl FnOnce() -> Fault) -> Option<()> {
        self.found(holds.then_some(()), fault)
    }

    /// Records a fault if there is no value.
    #[inline]
    pub fn found<T>(&mut self, value: Option<T>, fault: impl FnOnce() -> Fault) -> Option<T> {
        if value.is_none() {
            self.invalid(fault());
        }
        value
    }

    pub fn at_least_one(&mut self, field: &'static str, count: u32) -> Option<()> {
        self.require(count > 0, || Fault::Zero { field })
    }

    /// A field that cannot be empty.
    pub fn filled(&mut self, field: &'static str, filled: bool) -> Option<()> {
        self.require(filled, || Fault::Empty { what: field })
    }

    /// Two different nations, as a pair.
    pub fn two(&mut self, [one, other]: Pair) -> Option<Pair> {
        self.require(one != other, || Fault::SameNation { nation: one })?;
        Some(pair(one, other))
    }

    pub fn die(&mut self, roll: u32, sides: u32) -> Option<()> {
        self.require((1..=sides).contains(&roll), || Fault::NoSuchRoll {
            roll,
            sides,
        })
    }

    /// The year, which this clause cannot do without.
    pub fn year(&mut self, clause: Clause) -> Option<Year> {
        if self.state.year.is_none() && !self.needs.contains(&Need::Year { clause }) {
            self.ask(Need::Year { clause });
        }
        self.state.year
    }

    pub fn owner(&mut self, kind: PieceKind, name: &Name) -> Option<Nation> {
        self.found(self.state.owner(kind, name), || Fault::NoSuch {
            kind,
            name: name.clone(),
        })
    }

    pub fn owns(&mut self, nation: Nation, kind: PieceKind, name: &Name) -> Option<()> {
        let owner = self.owner(kind, name)?;
        self.require(owner == nation, || Fault::NotOwner {
            name: name.clone(),
            owner,
            nation,
        })
    }

    pub fn each_once<'n>(&mut self, names: impl Iterator<Item = &'n Name> + Clone) {
        if names.clone().nth(1).is_none() {
            return;
        }
        let mut names: Vec<_> = names.collect();
        names.sort_unstable();
        for same in names.chunk_by(|one, other| one == other) {
            if let [name, _, ..] = *same {
                self.invalid(Fault::NamedTwice { name: name.clone() });
            }
        }
    }

    pub fn room_for(&mut self, pieces: usize) {
        let fits = self.state.pieces().saturating_add(pieces) <= MAX_PIECES;
        self.require(fits, || Fault::TooManyPieces);
    }

    /// Adds to a treasury, and gives the new balance.
    pub fn credit(&mut self, nation: Nation, change: Money) -> Money {
        let treasury = self.accounts[nation].treasury + change;
        self.accounts[nation].treasury = treasury;
        self.require(treasury.in_range(), || Fault::TooLarge {
            what: "a treasury",
        });
        treasury
    }

    /// The first and last of this many turns, counted from now.
    pub fn span(&self, turns: u32) -> (Turn, Turn) {
        let first = match self.readings.turn_count {
            TurnCount::FromNext => self.state.turn + 1,
            TurnCount::FromThis => self.state.turn,
        };
        (first, (first - 1).saturating_add(turns))
    }

    /// Objects to fighting under an enforced peace. The turn of the surrender was still one of war.
    pub fn hold_fire(&mut self, one: Nation, other: Nation) {
        let between = pair(one, other);
        if self.state.clock(Subject::EnforcedPeace(between)).is_some()
            && !self.state.surrendered(between)
        {
            self.keep_peace(one, other);
        }
    }

    /// Objects to hostility between two nations under an enforced peace.
    pub fn keep_peace(&mut self, one: Nation, other: Nation) {
        let between = pair(one, other);
        if let Some(peace) = self.state.clock(Subject::EnforcedPeace(between)) {
            let breach = Violation::PeaceEnforced {
                between,
                until: peace.until(),
            };
            if !self.violations.contains(&breach) {
                self.illegal(breach);
            }
        }
    }
}
