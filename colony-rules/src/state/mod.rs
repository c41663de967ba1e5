//! The position as the rules read it.

mod acts;
mod commit;
mod index;
mod navy;
pub(crate) mod outcome;
mod register;
mod save;
mod tables;

use alloc::vec::Vec;

use navy::Navy;
pub(crate) use navy::{Hull, Tally};
use register::Register;
use tables::Pairs;
pub(crate) use tables::{ByNation, ByUnit};

use crate::{
    Act, Clock, ClockKey, Fort, Item, Money, Name, Nation, Order, PieceKind, Points, Port,
    Territory, Turn, Year, charts,
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub turn: Turn,
    pub year: Option<Year>,
    pub accounts: ByNation<Account>,
    pub scores: ByNation<Score>,
    pub powers: ByNation<Power>,
    pub wars: Pairs,
    pub alliances: Pairs,
    /// Sorted, one to a subject, and none that has run out.
    pub clocks: Vec<Clock>,
    /// Sorted, so that the order of entry leaves no trace.
    pub acts: Vec<Act>,
    /// Sorted, with orders for the same thing merged.
    pub orders: Vec<(Nation, Order)>,
    pub navy: Navy,
    pub forts: Register<Fort>,
    pub ports: Register<Port>,
    pub territories: Register<Territory>,
}

/// The balances, which one step can change several times.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Account {
    pub chips: i32,
    pub below_floor: u32,
    pub treasury: Money,
}

/// A nation's row of the victory chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Score {
    pub points: Points,
    pub victory_level: Points,
    pub ending_level: Points,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Power {
    pub income: Money,
    pub collected: Option<Money>,
    pub spaces: u32,
    pub supply_points: u32,
    pub land: ByUnit<u32>,
    pub gp: ByNation<u32>,
}

impl State {
    /// The opening charts, without the navies.
    pub fn opening() -> Self {
        Self {
            turn: 1,
            year: None,
            accounts: ByNation::default(),
            scores: ByNation::from_fn(|nation| {
                let charts::NationRow {
                    points,
                    victory_level,
                    ending_level,
                    ..
                } = charts::nation(nation);
                Score {
                    points,
                    victory_level,
                    ending_level,
                }
            }),
            powers: ByNation::from_fn(|nation| Power {
                income: charts::nation(nation).income,
                collected: None,
                spaces: 0,
                supply_points: 0,
                land: Self::opening_army(nation),
                gp: ByNation::default(),
            }),
            wars: Pairs::default(),
            alliances: Pairs::default(),
            clocks: Vec::new(),
            acts: Vec::new(),
            orders: Vec::new(),
            navy: Navy::default(),
            forts: Register::default(),
            ports: Register::default(),
            territories: Register::default(),
        }
    }

    pub fn opening_army(nation: Nation) -> ByUnit<u32> {
        let row = charts::nation(nation);
        ByUnit::from_fn(|unit| row.land(unit))
    }

    pub fn clock(&self, key: ClockKey) -> Option<Clock> {
        self.clocks.iter().copied().find(|clock| clock.key() == key)
    }

    pub fn pending(&self, nation: Nation) -> impl Iterator<Item = &Order> {
        let first = self.orders.partition_point(|(owner, _)| *owner < nation);
        let own = self
            .orders
            .iter()
            .skip(first)
            .take_while(move |(owner, _)| *owner == nation);
        own.map(|(_, order)| order)
    }

    /// How many of an item a nation has on order.
    pub fn on_order(&self, nation: Nation, item: Item) -> u32 {
        total(self.pending(nation).filter(|order| order.item == item))
    }

    /// How much of this work is on order for a piece, whoever ordered it.
    pub fn pending_work(&self, item: Item, name: &Name) -> u32 {
        let all = self.orders.iter().map(|(_, order)| order);
        total(all.filter(|order| order.item == item && order.name.as_ref() == Some(name)))
    }

    pub fn owner(&self, kind: PieceKind, name: &Name) -> Option<Nation> {
        match kind {
            PieceKind::Ship => self.navy.hulls().get(name).map(|ship| ship.nation),
            PieceKind::Fort => self.forts.get(name).map(|fort| fort.nation),
            PieceKind::Port => self.ports.get(name).map(|port| port.nation),
            PieceKind::Territory => self.territories.get(name).map(|territory| territory.nation),
        }
    }

    /// Whether a piece in play has a name that a new piece of this kind could not share.
    pub fn name_in_play(&self, kind: PieceKind, name: &Name) -> bool {
        kind.namesakes()
            .iter()
            .any(|&kind| self.owner(kind, name).is_some())
    }

    /// Whether a piece in play or on order has a name that a new one of this kind could not share.
    pub fn name_taken(&self, kind: PieceKind, name: &Name) -> bool {
        let is_namesake = |made| kind.namesakes().contains(&made);
        let mut named = self
            .orders
            .iter()
            .filter(|(_, order)| order.name.as_ref() == Some(name));
        named.any(|(_, order)| order.item.makes().is_some_and(is_namesake))
            || self.name_in_play(kind, name)
    }

    /// The pieces in play, and those that the orders will add.
    pub fn pieces(&self) -> usize {
        let in_play =
            self.navy.hulls().len() + self.forts.len() + self.ports.len() + self.territories.len();
        let coming = self
            .orders
            .iter()
            .map(|(_, order)| order)
            .filter(|order| order.item.makes().is_some() || self.lists_on_arrival(order));
        in_play.saturating_add(total(coming) as usize)
    }

    /// Whether this is the upgrade of a territory that the position does not list.
    fn lists_on_arrival(&self, order: &Order) -> bool {
        let unlisted = |name| self.territories.get(name).is_none();
        order.item == Item::Colony && order.name.as_ref().is_some_and(unlisted)
    }
}

/// The count of all these orders.
pub(crate) fn total<'a>(orders: impl Iterator<Item = &'a Order>) -> u32 {
    orders.fold(0, |sum, order| sum.saturating_add(order.count))
}

impl PieceKind {
    /// The kinds that share one set of names: a shot names a ship or a fort alike.
    pub(crate) fn namesakes(self) -> &'static [Self] {
        match self {
            Self::Ship | Self::Fort => &[Self::Ship, Self::Fort],
            Self::Port => &[Self::Port],
            Self::Territory => &[Self::Territory],
        }
    }
}
