//! One judgement in progress: it reads the state, and gathers events or objections.

use alloc::boxed::Box;
use alloc::vec::Vec;

use smallvec::SmallVec;

use crate::sheet::clause::Cites;
use crate::state::{Change, Event, Facts, Piece, State};
use crate::{BySide, Clause, Effect, Fault, Hex, List, Name, Need, Readings, Refusal, Violation};

/// `None` once an objection is recorded past which there is nothing to judge.
pub(crate) type Flow<T = ()> = Option<T>;

pub(crate) struct Judge<'a> {
    pub facts: &'a Facts,
    /// The state before the step.
    pub state: &'a State,
    pub readings: Readings,
    /// The treasuries as the step has left them so far.
    pub treasury: BySide,
    pub events: Vec<Event>,
    cites: Cites,
    /// Most steps have none, and pay nothing for them.
    objections: Option<Box<Objections>>,
}

#[derive(Default)]
struct Objections {
    violations: Vec<Violation>,
    needs: Vec<Need>,
    faults: Vec<Fault>,
}

impl Objections {
    /// Invalid outranks illegal, which outranks undecided.
    #[cold]
    fn refusal(mut self) -> Refusal {
        if !self.faults.is_empty() {
            Refusal::Invalid(self.faults)
        } else if !self.violations.is_empty() {
            self.violations.sort_by_key(Violation::clause);
            Refusal::Illegal(self.violations)
        } else {
            self.needs.sort_by_cached_key(Need::key);
            self.needs.dedup_by_key(|need| need.key());
            self.needs.sort_by_key(Need::clause);
            Refusal::Undecided(self.needs)
        }
    }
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
    pub fn new(facts: &'a Facts, state: &'a State, readings: Readings) -> Self {
        Self {
            facts,
            state,
            readings,
            treasury: state.treasury,
            events: Vec::with_capacity(8),
            cites: Cites::default(),
            objections: None,
        }
    }

    #[inline]
    pub fn verdict(self) -> Result<(Vec<Event>, Cites), Refusal> {
        match self.objections {
            Some(objections) => Err(objections.refusal()),
            None => Ok((self.events, self.cites)),
        }
    }

    /// Whether the step is known to be illegal or invalid.
    pub fn is_refused(&self) -> bool {
        self.objections
            .as_ref()
            .is_some_and(|found| !found.violations.is_empty() || !found.faults.is_empty())
    }

    pub fn cite(&mut self, clause: Clause) {
        self.cites.insert(clause);
    }

    pub fn cite_if(&mut self, condition: bool, clause: Clause) {
        if condition {
            self.cite(clause);
        }
    }

    #[cold]
    pub fn illegal(&mut self, violation: Violation) {
        let violations = &mut self.objections.get_or_insert_default().violations;
        if violations.last() != Some(&violation) {
            violations.push(violation);
        }
    }

    /// Records one breach that lists these units, if there are any.
    pub fn illegal_by<'p>(
        &mut self,
        pieces: impl Iterator<Item = &'p Piece>,
        violation: impl FnOnce(List<Name>) -> Violation,
    ) -> bool {
        let mut pieces = pieces.peekable();
        let any = pieces.peek().is_some();
        if any {
            self.illegal(violation(self.facts.names(pieces)));
        }
        any
    }

    #[cold]
    pub fn ask(&mut self, need: Need) {
        self.objections.get_or_insert_default().needs.push(need);
    }

    /// A fact, which is asked for if it is missing.
    pub fn known<T>(&mut self, fact: Option<T>, need: impl FnOnce() -> Need) -> Option<T> {
        if fact.is_none() {
            self.ask(need());
        }
        fact
    }

    #[cold]
    pub fn invalid(&mut self, fault: Fault) {
        let faults = &mut self.objections.get_or_insert_default().faults;
        if faults.last() != Some(&fault) {
            faults.push(fault);
        }
    }

    pub fn fail<T>(&mut self, fault: Fault) -> Flow<T> {
        self.invalid(fault);
        None
    }

    pub fn unfit<T>(&mut self, piece: &Piece, because: &'static str) -> Flow<T> {
        self.fail(Fault::Unfit {
            unit: self.facts.name(piece),
            because,
        })
    }

    #[inline]
    pub fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    pub fn say(&mut self, effect: Effect) {
        self.emit(Event::Say(Box::new(effect)));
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
