//! What a step must respect to make sense at all: its names, its phase and the lie of the map.

use super::findings::Report;
use super::judge::{Flow, Judge};
use crate::sheet::figures;
use crate::state::{Group, Id, Piece, Stack};
use crate::{
    Arm, Basis, Bond, Clause, Fault, Hex, Name, Omission, Phase, Side, Site, Unfitness, Violation,
};

/// Finding what a step names.
impl<'a> Judge<'a> {
    #[inline(always)]
    pub fn unit(&mut self, name: &Name) -> Flow<&'a Piece> {
        let Some(id) = self.facts.counters.find(name) else {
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
                unit: self.facts.name(piece),
            }),
            None => Some(group),
        }
    }

    /// Requires something of every unit.
    pub fn each(&mut self, group: &[&Piece], fit: impl Fn(&Piece) -> bool, why: Unfitness) -> Flow {
        let mut flow = Some(());
        for piece in group.iter().filter(|piece| !fit(piece)) {
            flow = self.unfit(piece, why);
        }
        flow
    }

    /// What at least one unit, and all of them alike, have for a key.
    pub fn shared<T: PartialEq>(
        &mut self,
        group: &[&Piece],
        bond: Bond,
        key: impl Fn(&Piece) -> T,
    ) -> Flow<T> {
        let Some((first, rest)) = group.split_first() else {
            return self.fail(Fault::Empty {
                missing: Omission::Unit,
            });
        };
        let shared = key(first);
        match rest.iter().find(|piece| key(piece) != shared) {
            Some(other) => self.fail(Fault::Apart {
                unit: self.facts.name(first),
                other: self.facts.name(other),
                bond,
            }),
            None => Some(shared),
        }
    }

    pub fn on_map(&mut self, group: &[&Piece]) -> Flow {
        self.each(group, |piece| piece.hex().is_some(), Unfitness::NotOnMap)
    }

    pub fn of_side(&mut self, group: &[&Piece], side: Side) -> Flow {
        let mut flow = Some(());
        for piece in group.iter().filter(|piece| piece.side() != side) {
            flow = self.fail(Fault::WrongSide {
                unit: self.facts.name(piece),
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
        self.shared(group, Bond::Stack, |piece| (piece.hex(), piece.side()))?;
        let stack = group.first()?.stack()?;
        self.illegal(Violation::ReliefApart { hex: stack.hex });
        Some(stack)
    }

    /// A ship on the map, with its stack.
    pub fn ship(&mut self, name: &Name) -> Flow<(&'a Piece, Stack)> {
        let ship = self.unit(name)?;
        self.each(&[ship], Piece::is_ship, Unfitness::NotAShip)?;
        Some((ship, self.stack_of(&[ship])?))
    }

    pub fn slot(&mut self, track: &Site) -> Flow<Id> {
        let slot = self.facts.slots.find(track.name());
        slot.or_else(|| {
            self.fail(Fault::NoSuchTrack {
                track: track.clone(),
            })
        })
    }

    /// A city's slot and hex.
    pub fn city(&mut self, city: &Site) -> Flow<(Id, Hex)> {
        let slots = &self.facts.slots;
        let found = slots
            .find(city.name())
            .and_then(|id| Some((id, slots.get(id).city?)));
        found.or_else(|| self.fail(Fault::NoSuchCity { city: city.clone() }))
    }
}

/// What we suppose of any step. A clause that it breaks outranks these, but for the die.
impl Judge<'_> {
    #[inline]
    pub fn in_phase(&mut self, needed: Phase) {
        if let (Some(phase), _) = self.given.moment() {
            self.suppose(phase == needed, || Fault::WrongPhase { phase, needed });
        }
    }

    #[inline]
    pub fn is_phasing(&mut self, side: Side) {
        let is_shared = |phase: Phase| !phase.is_one_sided();
        let may_act = self.state.may_act(side)
            || self
                .given
                .phase(Clause::FinancialPhase)
                .is_some_and(is_shared);
        self.suppose(may_act, || Fault::NotPhasing { side });
    }

    pub fn die(&mut self, roll: u8) {
        if !(1..=figures::DIE).contains(&roll) {
            self.invalid(Fault::NoSuchRoll { roll });
        }
    }

    #[inline]
    pub fn adjacent(&mut self, from: Hex, to: Hex) {
        let range = self.range(from, to);
        self.suppose(range == 1, || Fault::NotAdjacent { from, to, range });
    }

    pub fn same_or_adjacent(&mut self, from: Hex, to: Hex) {
        if from != to {
            self.adjacent(from, to);
        }
    }

    #[inline]
    pub fn passable(&mut self, hex: Hex, arm: Arm) {
        if let Some(terrain) = self.given.barrier(hex, arm, Clause::Cities) {
            self.assuming(
                |j| {
                    j.given
                        .has_other_terrain(hex)
                        .then_some(Basis::OtherTerrain { hex, terrain })
                },
                |j| j.suppose(false, || Fault::Impassable { hex, terrain, arm }),
            );
        }
    }

    /// A side does not use the track of a city that the enemy holds.
    pub fn not_the_enemys(&mut self, slot: Id, side: Side) {
        let (facts, side) = (self.facts, side.enemy());
        self.suppose(self.given.holder(slot) != Some(side), || Fault::EnemyCity {
            city: facts.site(slot),
            side,
        });
    }
}
