//! Plain questions about a moment of play.

use std::collections::BTreeMap;

use colony_rules::{
    Holdings, LAST_TURN, LandUnit, Name, Nation, Order, Pair, Position, Ship, Treaty,
};

use super::{History, Moment};

pub fn pair(one: Nation, other: Nation) -> Pair {
    [one.min(other), one.max(other)]
}

pub fn ships(position: &Position) -> &BTreeMap<Name, Ship> {
    position.ships.as_ref().unwrap()
}

pub fn nations() -> impl Iterator<Item = Nation> + Clone {
    Nation::ALL.iter().copied()
}

/// The nation whose rights are tried at this step. Trying all six at every step would be slow.
pub fn in_rotation(history: &History) -> Nation {
    let index = history.last().map_or(0, |step| step.index);
    Nation::ALL[index % Nation::ALL.len()]
}

pub fn binds(treaties: &[Treaty], one: Nation, other: Nation) -> bool {
    let mut pairs = treaties.iter().map(|treaty| treaty.between);
    pairs.any(|[a, b]| pair(a, b) == pair(one, other))
}

impl Moment {
    pub(super) fn of(&self, nation: Nation) -> &Holdings {
        &self.position.nations[&nation]
    }

    /// In pence.
    pub(super) fn treasury(&self, nation: Nation) -> i64 {
        self.of(nation).treasury.unwrap_or_default().hundredths()
    }

    pub(super) fn land(&self, nation: Nation, unit: LandUnit) -> u32 {
        self.of(nation).land.get(&unit).copied().unwrap_or(0)
    }

    pub(super) fn pending(&self, nation: Nation) -> &[Order] {
        self.of(nation).pending.as_deref().unwrap_or_default()
    }

    pub(super) fn ships(&self) -> &BTreeMap<Name, Ship> {
        ships(&self.position)
    }

    pub(super) fn navy(&self, nation: Nation) -> impl Iterator<Item = (&Name, &Ship)> {
        self.ships()
            .iter()
            .filter(move |(_, ship)| ship.nation == nation)
    }

    /// The ships of a fleet, or else the ship of that name.
    pub(super) fn fleet(&self, nation: Nation, fleet: &Name) -> Vec<(&Name, &Ship)> {
        let members = self
            .navy(nation)
            .filter(|(_, ship)| ship.fleet.as_ref() == Some(fleet));
        let mut members: Vec<_> = members.collect();
        if members.is_empty() {
            members.extend(self.navy(nation).find(|(name, _)| *name == fleet));
        }
        members
    }

    /// The owner of a ship or fort.
    pub(super) fn owner(&self, piece: &Name) -> Option<Nation> {
        let ship = self.ships().get(piece).map(|ship| ship.nation);
        ship.or_else(|| Some(self.position.forts.get(piece)?.nation))
    }

    pub(super) fn at_war(&self, one: Nation, other: Nation) -> bool {
        self.position
            .wars
            .iter()
            .any(|&[a, b]| pair(a, b) == pair(one, other))
    }

    pub(super) fn allied(&self, one: Nation, other: Nation) -> bool {
        self.position
            .alliances
            .iter()
            .any(|&[a, b]| pair(a, b) == pair(one, other))
    }

    /// A position holds only so many turns, pounds and chips, and no right reaches past that.
    pub(super) fn is_far_from_limits(&self) -> bool {
        let modest = |nation| {
            self.treasury(nation).abs() < 100_000_000
                && self.of(nation).chips.unwrap_or(0).unsigned_abs() < 1_000_000
        };
        self.position.turn < LAST_TURN - 10 && nations().all(modest)
    }

    /// A declaration starts a war, or answers one of the same turn.
    pub(super) fn declares_anew(&self, by: Nation, on: Nation) -> bool {
        !self.notes.declared.contains(&(by, on))
    }

    /// Orders are simultaneous, so an alliance that the other has just left still has its price.
    pub(super) fn would_leave_alliance(&self, by: Nation, with: Nation) -> bool {
        self.allied(by, with) || self.notes.has_left(with, by) && !self.notes.has_left(by, with)
    }

    pub(super) fn would_break_pact(&self, by: Nation, with: Nation) -> bool {
        let broke = |by, with| self.notes.broke_pact.contains(&(by, with));
        binds(&self.position.pacts, by, with) || broke(with, by) && !broke(by, with)
    }
}
