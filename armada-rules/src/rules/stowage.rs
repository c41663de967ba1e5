//! Sharing out the troops of a stack, under 6.33, when some of its ships are made to leave it.

use alloc::vec::Vec;

use super::findings::Report;
use super::judge::Judge;
use crate::packing::{Aim, Budget};
use crate::state::{Change, Group, Id, Piece, Stack, includes, strength};
use crate::{Clause, Need, packing};

/// Where a stack's troops go.
#[derive(Default)]
pub(crate) struct Stowage<'a> {
    pub going: Group<'a>,
    pub staying: Group<'a>,
    /// Those that fit nowhere.
    pub stranded: Group<'a>,
    /// The ships whose capacity is not given, if it might make room for those.
    pub unrated: Group<'a>,
}

impl<'a> Stowage<'a> {
    /// The troops all stay if they can, and otherwise as many points as possible find room.
    pub fn new(
        j: &Judge<'a>,
        stack: Stack,
        leaving: &[&Piece],
        may_go: impl Fn(&Piece) -> bool,
    ) -> Self {
        let ships = || j.state.stack(stack).filter(|unit| unit.is_ship());
        let room = |goes: bool| {
            let part = ships().filter(|ship| includes(leaving, ship.id) == goes);
            part.map(|ship| j.given.capacity(ship).map_or(0, u32::from))
                .reduce(|a, b| a + b)
        };
        let troops = j.state.stack(stack).filter(|unit| unit.is_cargo());
        let (free, held): (Group, Group) = troops.partition(|unit| may_go(unit));
        let mut stowage = Self::default();
        let Some(behind) = room(false) else {
            return Self {
                going: free,
                stranded: held,
                ..stowage
            };
        };
        stowage.pack(j, &held, &[behind]);
        let behind = behind - strength(stowage.staying.iter().copied());
        if strength(free.iter().copied()) <= behind {
            stowage.staying.extend(free);
        } else {
            stowage.pack(j, &free, &[behind, room(true).unwrap_or(0)]);
        }
        if !stowage.stranded.is_empty() {
            stowage
                .unrated
                .extend(ships().filter(|ship| j.given.capacity(ship).is_none()));
        }
        stowage
    }

    /// The first room is with the ships that stay, and any second with those that go.
    fn pack(&mut self, j: &Judge, troops: &[&'a Piece], rooms: &[u32]) {
        let weights: Vec<_> = troops.iter().map(|unit| unit.strength.into()).collect();
        let mut budget = Budget::new(Some(j.given.search_limit()));
        let all = packing::fit_all(&weights, rooms, &mut budget)
            .ok()
            .flatten();
        let plan = all
            .or_else(|| packing::improve(&weights, rooms, Aim::Strength, 0, &mut budget).ok()?)
            .unwrap_or_default();
        for (at, &unit) in troops.iter().enumerate() {
            match plan.get(at).copied().flatten() {
                Some(0) => self.staying.push(unit),
                Some(_) => self.going.push(unit),
                None => self.stranded.push(unit),
            }
        }
    }

    /// Asks for the capacities that might make room. Returns whether any is missing.
    pub fn ask_capacities(&self, j: &mut Judge) -> bool {
        for ship in &self.unrated {
            j.ask(Need::Capacity {
                ship: j.facts.name(ship),
            });
        }
        !self.unrated.is_empty()
    }

    /// Puts each unit that is with the wrong part of the stack on a ship of the other.
    pub fn change_ships(&self, j: &mut Judge, stack: Stack, leaving: &[&Piece]) {
        j.cite(Clause::TransportCost);
        j.cite(Clause::TransportCapacity);
        for (troops, goes) in [(&self.staying, false), (&self.going, true)] {
            let belongs = |ship: Id| includes(leaving, ship) == goes;
            let ship = j
                .state
                .stack(stack)
                .find(|unit| unit.is_ship() && belongs(unit.id));
            let strays = troops
                .iter()
                .copied()
                .filter(|unit| !unit.carrier.is_some_and(belongs));
            if let Some(ship) = ship {
                j.change(
                    strays,
                    Change::Embarked {
                        ship: ship.id,
                        hex: stack.hex,
                        relief: stack.relief,
                    },
                );
            }
        }
    }
}
