//! One judgement in progress: it reads the state, and gathers events or objections.

use alloc::boxed::Box;
use alloc::vec::Vec;

use smallvec::SmallVec;

use super::findings::{Depth, Findings, Report, Verdict};
use super::search::Search;
use crate::state::{Change, Event, Facts, Lookup, Piece, State};
use crate::{
    Basis, BySide, Clause, Effect, Fault, Hex, List, Name, Readings, Unfitness, Violation,
};

/// `None` once an objection is recorded past which there is nothing to judge.
pub(crate) type Flow<T = ()> = Option<T>;

/// Gives a reading, if the finding rests on it.
pub(crate) type Grounds<'f, 'a> = &'f dyn Fn(&Judge<'a>) -> Option<Basis>;

pub(crate) struct Judge<'a> {
    pub facts: &'a Facts,
    /// The state before the step.
    pub state: &'a State,
    /// Whatever the caller may have left out.
    pub given: Lookup<'a>,
    pub readings: Readings,
    /// The treasuries that the step has changed so far.
    pub treasury: BySide,
    pub events: Vec<Event>,
    pub findings: Findings,
    /// The search that reached its bound, if one did.
    pub at_bound: Option<Search>,
}

/// A copy of the state, on which a step with several stages sees its own earlier events.
pub(crate) struct Preview {
    state: State,
    seen: usize,
}

impl Preview {
    pub fn new(judge: &Judge) -> Self {
        Self {
            state: judge.state.clone(),
            seen: 0,
        }
    }

    pub fn now(&mut self, judge: &Judge) -> &State {
        for event in judge.events.iter().skip(self.seen) {
            event.commit(judge.facts, &mut self.state);
        }
        self.seen = judge.events.len();
        &self.state
    }
}

impl<'a> Judge<'a> {
    pub fn new(given: Lookup<'a>, readings: Readings, depth: Depth) -> Self {
        Self {
            facts: given.facts,
            state: given.state,
            given,
            readings,
            treasury: BySide::default(),
            events: Vec::with_capacity(8),
            findings: Findings::new(depth),
            at_bound: None,
        }
    }

    /// Records one breach that lists these units, if there are any.
    #[inline]
    pub fn refuse<'p>(
        &mut self,
        pieces: impl IntoIterator<Item = &'p Piece>,
        violation: impl FnOnce(List<Name>) -> Violation,
    ) -> bool {
        let (facts, mut pieces) = (self.facts, pieces.into_iter().peekable());
        self.forbid(pieces.peek().is_some(), || violation(facts.names(pieces)))
    }

    /// The same, for a breach that may rest on a reading.
    pub fn refuse_by<'p>(
        &mut self,
        pieces: impl IntoIterator<Item = &'p Piece>,
        violation: impl FnOnce(List<Name>) -> Violation,
        basis: impl FnOnce(&Self) -> Option<Basis>,
    ) {
        let mut pieces = pieces.into_iter().peekable();
        if pieces.peek().is_some() {
            self.illegal_by(violation(self.facts.names(pieces)), basis);
        }
    }

    /// A breach, with each of the readings that it may rest on.
    pub fn illegal_by_each<const N: usize>(
        &mut self,
        violation: Violation,
        bases: [Grounds<'_, 'a>; N],
    ) {
        // A breach that is found twice is told once.
        for basis in bases {
            self.illegal_by(violation.clone(), basis);
        }
    }

    /// Whether a part of a step is known to be illegal or invalid, judged by itself.
    pub fn would_refuse(&self, part: impl FnOnce(&mut Self)) -> bool {
        let mut trial = Self::new(self.given, self.readings, Depth::Verdict);
        part(&mut trial);
        trial.verdict() > Verdict::Undecided
    }

    pub fn fail<T>(&mut self, fault: Fault) -> Flow<T> {
        self.invalid(fault);
        None
    }

    pub fn unfit<T>(&mut self, piece: &Piece, why: Unfitness) -> Flow<T> {
        self.fail(Fault::Unfit {
            unit: self.facts.name(piece),
            why,
        })
    }

    #[inline]
    pub fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    pub fn say(&mut self, effect: Effect) {
        if self.explains() {
            self.emit(Event::Say(Box::new(effect)));
        }
    }

    #[inline]
    pub fn change<'p>(&mut self, pieces: impl IntoIterator<Item = &'p Piece>, change: Change) {
        let mut ids = SmallVec::new();
        pieces.into_iter().for_each(|piece| ids.push(piece.id));
        if !ids.is_empty() {
            self.emit(Event::Units(ids, change));
        }
    }

    /// Says that a legal ruling rests on reading a clause against its printed words.
    pub fn against_print(&mut self, clause: Clause) {
        self.cite(clause);
        self.say(Effect::AgainstPrint { clause });
    }

    #[inline]
    pub fn range(&self, from: Hex, to: Hex) -> u32 {
        from.range(to, self.readings.hex_columns)
    }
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
