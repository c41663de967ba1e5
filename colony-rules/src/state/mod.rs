//! The position as the rules read it.

mod account;
mod acts;
mod commit;
mod fact;
mod index;
mod navy;
mod orders;
pub(crate) mod outcome;
mod register;
mod save;
mod tables;
mod worth;

use alloc::vec::Vec;

pub(crate) use account::{Account, Survey, Unsaid};
pub(crate) use fact::Fact;
use navy::Navy;
pub(crate) use navy::{Hull, Tally};
pub(crate) use orders::total;
use register::Register;
use tables::Pairs;
pub(crate) use tables::{ByNation, ByUnit};
pub(crate) use worth::Worth;

use crate::{
    Act, Clock, ClockKey, Fort, Money, Name, Nation, Order, PieceKind, Points, Port, Territory,
    Turn, Year, charts,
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

/// A nation's row of the victory chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Score {
    /// With those of its territories.
    pub points: Points,
    pub victory_level: Points,
    pub ending_level: Points,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Power {
    pub income: Money,
    pub collected: Option<Money>,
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
            accounts: ByNation::from_fn(|_| Account::OPENING),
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

    pub fn owner(&self, kind: PieceKind, name: &Name) -> Option<Nation> {
        match kind {
            PieceKind::Ship => self.navy.hulls().get(name).map(|ship| ship.nation),
            PieceKind::Fort => self.forts.get(name).map(|fort| fort.nation),
            PieceKind::Port => self.ports.get(name).map(|port| port.nation),
            PieceKind::Territory => self.territories.get(name)?.nation,
        }
    }

    /// Whether a piece in play has a name that a new piece of this kind could not share.
    pub fn name_in_play(&self, kind: PieceKind, name: &Name) -> bool {
        kind.namesakes()
            .iter()
            .any(|&kind| self.owner(kind, name).is_some())
    }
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
