//! A judgement in the making: its findings, its effects, and the look-ups that every topic shares.

use alloc::vec::Vec;

use super::findings::{Depth, Findings, Report};
use crate::model::pair;
use crate::questions::Answer;
use crate::state::{Account, ByNation, Fact, State};
use crate::{
    Basis, Clause, Effect, Fault, Figure, Given, MAX_PIECES, Money, Name, Nation, Need, Outcome,
    Pair, PieceKind, Readings, Turn, TurnCount, Violation, Year, questions,
};

pub(crate) struct Judge<'a> {
    /// The position before the step.
    pub state: &'a State,
    pub given: &'a Given,
    pub readings: Readings,
    /// The balances as the effects so far leave them.
    pub accounts: ByNation<Account>,
    /// Whether an effect may have moved a nation on the victory chart.
    pub rescored: bool,
    /// Whether a territory has changed hands.
    pub land_passed: bool,
    /// The nations whose chips the ruling has said that it assumes.
    pub chips_noted: ByNation<bool>,
    /// Whether the caller wants what the ruling rests on.
    pub is_thorough: bool,
    effects: Vec<Effect>,
    findings: Findings,
}

impl Report for Judge<'_> {
    #[inline]
    fn findings(&self) -> &Findings {
        &self.findings
    }

    #[inline]
    fn findings_mut(&mut self) -> &mut Findings {
        &mut self.findings
    }
}

impl<'a> Judge<'a> {
    #[inline]
    pub fn new(state: &'a State, given: &'a Given, readings: Readings, depth: Depth) -> Self {
        Self {
            state,
            given,
            readings,
            accounts: state.accounts,
            rescored: false,
            land_passed: false,
            chips_noted: ByNation::default(),
            is_thorough: depth == Depth::Everything,
            effects: if depth == Depth::Verdict {
                Vec::new()
            } else {
                Vec::with_capacity(4)
            },
            findings: Findings::new(depth),
        }
    }

    #[inline]
    pub fn finish(self) -> (Findings, Outcome) {
        let outcome = Outcome {
            effects: self.effects,
            cites: self.findings.cites(),
            unsaid: ByNation::from_fn(|nation| self.accounts[nation].unsaid),
        };
        (self.findings, outcome)
    }

    #[inline]
    pub fn effect(&mut self, effect: Effect) {
        self.effect_with(|| effect);
    }

    /// For an effect that names a piece, which costs something to make.
    #[inline]
    pub fn effect_with(&mut self, effect: impl FnOnce() -> Effect) {
        if self.explains() {
            self.effects.push(effect());
        }
    }

    /// Puts an effect before all the others.
    pub fn head(&mut self, effect: Effect) {
        self.effects.insert(0, effect);
    }

    /// The effects so far. None is kept where only the verdict is wanted.
    pub fn effects(&self) -> &[Effect] {
        &self.effects
    }

    /// Reads a fact that shapes a legal step. If it was left out, `assumption` says so, unless no
    /// other value would have changed the ruling.
    #[inline]
    pub fn taken<T: Copy>(
        &mut self,
        fact: Fact<T>,
        assumption: impl FnOnce(&Self, T) -> Option<Basis>,
    ) -> T {
        if fact.is_assumed() {
            self.legal_by(|j| assumption(j, fact.shown()));
        }
        fact.shown()
    }

    /// Reads a fact that may refuse a step, and gives the breach to report. If the fact was left
    /// out, `assumption` says so, unless no other value would have mended the breach.
    #[inline]
    pub fn breach_on<T: Copy>(
        &mut self,
        fact: Fact<T>,
        breach: impl FnOnce(&Self, T) -> Option<Violation>,
        assumption: impl FnOnce(&Self, T) -> Option<Basis>,
    ) -> Option<Violation> {
        let breach = breach(self, fact.shown())?;
        if fact.is_assumed() && self.is_thorough {
            self.illegal_by(breach.clone(), |j| assumption(j, fact.shown()));
        }
        Some(breach)
    }

    /// Takes an answer's value, and rests a legal step on what the answer does.
    pub fn adopt<T>(&mut self, answer: Answer<T>) -> T {
        for basis in answer.rests_on() {
            self.legal_by(|_| Some(basis.clone()));
        }
        answer.value
    }

    pub fn at_least_one(&mut self, field: &'static str, count: u32) -> Option<()> {
        self.require(count > 0, || Fault::Zero { field })
    }

    /// A field that cannot be empty.
    pub fn filled(&mut self, field: &'static str, filled: bool) -> Option<()> {
        self.require(filled, || Fault::Empty { what: field })
    }

    /// Two different nations, as a pair.
    #[inline]
    pub fn two(&mut self, [one, other]: Pair) -> Option<Pair> {
        self.require(one != other, || Fault::SameNation { nation: one })?;
        Some(pair(one, other))
    }

    #[inline]
    pub fn die(&mut self, roll: u32, sides: u32) -> Option<()> {
        self.require((1..=sides).contains(&roll), || Fault::NoSuchRoll {
            roll,
            sides,
        })
    }

    /// The year, which this clause cannot do without.
    pub fn year(&mut self, clause: Clause) -> Option<Year> {
        self.known(self.state.year, || Need::Year { clause })
    }

    pub fn owner(&mut self, kind: PieceKind, name: &Name) -> Option<Nation> {
        let state = self.state;
        self.found(state.owner(kind, name), || match kind {
            PieceKind::Territory if state.territories.get(name).is_some() => Fault::Unheld {
                territory: name.clone(),
            },
            _ => Fault::NoSuch {
                kind,
                name: name.clone(),
            },
        })
    }

    pub fn owns(&mut self, nation: Nation, kind: PieceKind, name: &Name) -> Option<()> {
        let owner = self.owner(kind, name)?;
        self.require(owner == nation, || Fault::NotOwner {
            name: name.clone(),
            owner,
            nation,
            kind,
        })
    }

    pub fn each_once<'n>(
        &mut self,
        kind: PieceKind,
        names: impl Iterator<Item = &'n Name> + Clone,
    ) {
        if names.clone().nth(1).is_none() {
            return;
        }
        let mut names: Vec<_> = names.collect();
        names.sort_unstable();
        for same in names.chunk_by(|one, other| one == other) {
            if let [name, _, ..] = *same {
                self.invalid(Fault::NamedTwice {
                    name: name.clone(),
                    kind,
                });
            }
        }
    }

    pub fn room_for(&mut self, pieces: usize) {
        let fits = self.state.pieces().saturating_add(pieces) <= MAX_PIECES;
        self.require(fits, || Fault::TooManyPieces);
    }

    /// Adds to a treasury, and gives the new balance.
    #[inline]
    pub fn credit(&mut self, nation: Nation, change: Money) -> Money {
        let treasury = self.accounts[nation].credit(change);
        self.require(treasury.in_range(), || Fault::TooLarge {
            figure: Figure::Treasury,
        });
        treasury
    }

    /// The first and last of this many turns, counted from now.
    pub fn span(&self, turns: u32) -> (Turn, Turn) {
        questions::span(self.readings.turn_count, self.state.turn, turns)
    }

    /// Whether what begins in this turn is counted only from the next.
    pub fn counts_from_next(&self) -> bool {
        self.readings.turn_count == TurnCount::FromNext
    }
}
