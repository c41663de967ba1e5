//! One judgement in progress: it reads the state, and gathers events or objections.

use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::clause::Cites;
use crate::event::{Change, Event, Ids};
use crate::state::{Piece, Stack, State};
use crate::table::Id;
use crate::world::World;
use crate::{
    Arm, BySide, Clause, Effect, Fault, Hex, List, Name, Need, Phase, Readings, Refusal, Side,
    Site, Violation,
};

/// `None` once an objection is recorded past which there is nothing to judge.
pub(crate) type Flow<T = ()> = Option<T>;

pub(crate) use crate::group::Group;

/// Whether a group that is in order of id, as a step's units are, has this unit.
pub(crate) fn includes(group: &[&Piece], id: Id) -> bool {
    group.binary_search_by_key(&id, |piece| piece.id).is_ok()
}

pub(crate) struct Judge<'a> {
    pub world: &'a World,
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
            event.commit(judge.world, &mut self.state);
        }
        self.seen = judge.events.len();
        &self.state
    }
}

impl<'a> Judge<'a> {
    pub fn new(world: &'a World, state: &'a State, readings: Readings) -> Self {
        Self {
            world,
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
    pub fn breach(&mut self, violation: Violation) {
        let violations = &mut self.objections.get_or_insert_default().violations;
        if violations.last() != Some(&violation) {
            violations.push(violation);
        }
    }

    /// Records one breach that lists these units, if there are any.
    pub fn breach_by<'p>(
        &mut self,
        pieces: impl Iterator<Item = &'p Piece>,
        violation: impl FnOnce(List<Name>) -> Violation,
    ) -> bool {
        let mut pieces = pieces.peekable();
        let any = pieces.peek().is_some();
        if any {
            self.breach(violation(self.world.names(pieces)));
        }
        any
    }

    #[cold]
    pub fn need(&mut self, need: Need) {
        self.objections.get_or_insert_default().needs.push(need);
    }

    /// A fact, which is asked for if it is missing.
    pub fn ask<T>(&mut self, fact: Option<T>, need: impl FnOnce() -> Need) -> Option<T> {
        if fact.is_none() {
            self.need(need());
        }
        fact
    }

    #[cold]
    pub fn fault(&mut self, fault: Fault) {
        let faults = &mut self.objections.get_or_insert_default().faults;
        if faults.last() != Some(&fault) {
            faults.push(fault);
        }
    }

    pub fn fail<T>(&mut self, fault: Fault) -> Flow<T> {
        self.fault(fault);
        None
    }

    pub fn unfit<T>(&mut self, piece: &Piece, because: &'static str) -> Flow<T> {
        self.fail(Fault::Unfit {
            unit: self.world.name(piece),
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

    #[inline(always)]
    pub fn change<'p>(&mut self, pieces: impl IntoIterator<Item = &'p Piece>, change: Change) {
        let mut pieces = pieces.into_iter();
        while let Some(first) = pieces.next() {
            // Filling the event where it lies is markedly quicker than copying it there.
            self.emit(Event::Units(Ids::one(first.id), change));
            let Some(Event::Units(ids, _)) = self.events.last_mut() else {
                return;
            };
            if !ids.fill(pieces.by_ref().map(|piece| piece.id)) {
                return;
            }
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

/// Finding what a step names.
impl<'a> Judge<'a> {
    #[inline(always)]
    pub fn unit(&mut self, name: &Name) -> Flow<&'a Piece> {
        let Some(id) = self.world.counters.find(name) else {
            return self.fail(Fault::NoSuchUnit { unit: name.clone() });
        };
        let piece = self.state.piece(id);
        self.cite_if(piece.nation.is_spanish_subject(), Clause::SpanishForces);
        Some(piece)
    }

    /// The units named, each as often as it is named.
    #[inline(always)]
    pub fn tally<'n>(&mut self, names: impl IntoIterator<Item = &'n Name>) -> Flow<Group<'a>> {
        let mut group = self.look_up(names)?;
        if group.len() > 1 {
            group.sort_unstable_by_key(|piece| piece.id);
        }
        Some(group)
    }

    #[inline(always)]
    fn look_up<'n>(&mut self, names: impl IntoIterator<Item = &'n Name>) -> Flow<Group<'a>> {
        let (mut group, mut all_found) = (Group::new(), true);
        for name in names {
            match self.unit(name) {
                Some(piece) => group.push(piece),
                None => all_found = false,
            }
        }

        all_found.then_some(group)
    }

    /// The units named, none of them twice.
    #[inline(always)]
    pub fn units<'n>(&mut self, names: impl IntoIterator<Item = &'n Name>) -> Flow<Group<'a>> {
        let mut group = self.look_up(names)?;
        if group.is_sorted_by(|a, b| a.id < b.id) {
            return Some(group);
        }
        group.sort_unstable_by_key(|piece| piece.id);
        let twice = group
            .iter()
            .zip(group.iter().skip(1))
            .find(|(a, b)| a.id == b.id);
        match twice {
            Some((piece, _)) => self.fail(Fault::NamedTwice {
                unit: self.world.name(piece),
            }),
            None => Some(group),
        }
    }

    /// Requires something of every unit.
    pub fn each(
        &mut self,
        group: &[&Piece],
        fit: impl Fn(&Piece) -> bool,
        because: &'static str,
    ) -> Flow {
        let mut flow = Some(());
        for piece in group.iter().filter(|piece| !fit(piece)) {
            flow = self.unfit(piece, because);
        }
        flow
    }

    /// What at least one unit, and all of them alike, have for a key.
    pub fn shared<T: PartialEq>(
        &mut self,
        group: &[&Piece],
        what: &'static str,
        key: impl Fn(&Piece) -> T,
    ) -> Flow<T> {
        let Some((first, rest)) = group.split_first() else {
            return self.fail(Fault::Empty { what: "unit" });
        };
        let shared = key(first);
        match rest.iter().find(|piece| key(piece) != shared) {
            Some(other) => self.fail(Fault::Apart {
                unit: self.world.name(first),
                other: self.world.name(other),
                what,
            }),
            None => Some(shared),
        }
    }

    pub fn on_map(&mut self, group: &[&Piece]) -> Flow {
        self.each(group, |piece| piece.hex().is_some(), "is not on the map")
    }

    pub fn of_side(&mut self, group: &[&Piece], side: Side) -> Flow {
        let mut flow = Some(());
        for piece in group.iter().filter(|piece| piece.side() != side) {
            flow = self.fail(Fault::WrongSide {
                unit: self.world.name(piece),
                side,
            });
        }
        flow
    }

    /// The one stack that the units are in.
    #[inline]
    pub fn stack_of(&mut self, group: &[&Piece]) -> Flow<Stack> {
        let stack = group.first().and_then(|piece| piece.stack());
        stack
            .filter(|&stack| group.iter().all(|piece| piece.is_in(stack)))
            .or_else(|| self.scattered(group))
    }

    /// Says why units are not one stack. Where 10.41 alone parts them, judging goes on.
    #[cold]
    fn scattered(&mut self, group: &[&Piece]) -> Flow<Stack> {
        self.on_map(group)?;
        self.shared(group, "stack", |piece| (piece.hex(), piece.side()))?;
        let stack = group.first()?.stack()?;
        self.breach(Violation::ReliefApart { hex: stack.hex });
        Some(stack)
    }

    /// A ship on the map, with its stack.
    pub fn ship(&mut self, name: &Name) -> Flow<(&'a Piece, Stack)> {
        let ship = self.unit(name)?;
        self.each(&[ship], Piece::is_ship, "is not a ship")?;
        Some((ship, self.stack_of(&[ship])?))
    }

    pub fn slot(&mut self, track: &Site) -> Flow<Id> {
        let slot = self.world.slots.find(track.name());
        slot.or_else(|| {
            self.fail(Fault::NoSuchTrack {
                track: track.clone(),
            })
        })
    }

    /// A city's slot and hex.
    pub fn city(&mut self, city: &Site) -> Flow<(Id, Hex)> {
        let slots = &self.world.slots;
        let found = slots
            .find(city.name())
            .and_then(|id| Some((id, slots.get(id).city.as_ref()?.hex)));
        found.or_else(|| self.fail(Fault::NoSuchCity { city: city.clone() }))
    }
}

/// What every step must respect to make sense.
impl Judge<'_> {
    #[inline]
    pub fn in_phase(&mut self, needed: Phase) {
        if let Some(phase) = self.state.phase.filter(|&phase| phase != needed) {
            self.fault(Fault::WrongPhase { phase, needed });
        }
    }

    #[inline]
    pub fn is_phasing(&mut self, side: Side) {
        let one_sided = self.state.phase.is_none_or(Phase::is_one_sided);
        if one_sided && self.state.phasing == Some(side.enemy()) {
            self.fault(Fault::NotPhasing { side });
        }
    }

    pub fn die(&mut self, roll: u8) {
        if !(1..=6).contains(&roll) {
            self.fault(Fault::NoSuchRoll { roll });
        }
    }

    #[inline]
    pub fn adjacent(&mut self, from: Hex, to: Hex) {
        let range = self.range(from, to);
        if range != 1 {
            self.fault(Fault::NotAdjacent { from, to, range });
        }
    }

    pub fn same_or_adjacent(&mut self, from: Hex, to: Hex) {
        if from != to {
            self.adjacent(from, to);
        }
    }

    #[inline]
    pub fn passable(&mut self, hex: Hex, arm: Arm) {
        if let Some(terrain) = self
            .world
            .ground(hex)
            .terrain
            .filter(|terrain| !terrain.admits(arm))
        {
            self.fault(Fault::Impassable { hex, terrain, arm });
        }
    }
}
