//! Every ship afloat, and the fleets that they are in.

use alloc::collections::BTreeMap;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use super::register::{Id, Register};
use super::tables::ByNation;
use crate::{Class, Name, Nation, Ship, ShipType, charts};

/// A ship without its fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Hull {
    pub nation: Nation,
    pub kind: ShipType,
    pub damage: u32,
    pub zones_moved: u32,
}

impl Hull {
    pub fn class(self) -> Class {
        charts::ship(self.kind).class
    }
}

/// Ships counted by class.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub capital: u32,
    pub support: u32,
}

impl Tally {
    pub fn of(hulls: impl Iterator<Item = Hull>) -> Self {
        let mut tally = Self::default();
        hulls.for_each(|hull| tally.add(hull.class()));
        tally
    }

    pub fn add(&mut self, class: Class) {
        match class {
            Class::Capital => self.capital += 1,
            _ => self.support += 1,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Navy {
    hulls: Register<Hull>,
    fleets: Arc<Fleets>,
}

/// Who is in which fleet, both ways round. No fleet is empty, and each is in order of id.
#[derive(Clone, Debug, Default)]
struct Fleets {
    members: ByNation<BTreeMap<Name, Vec<Id>>>,
    of_ship: BTreeMap<Id, (Nation, Name)>,
}

impl Navy {
    pub fn hulls(&self) -> &Register<Hull> {
        &self.hulls
    }

    pub fn ship(&self, name: &Name) -> Option<Ship> {
        let Hull {
            nation,
            kind,
            damage,
            zones_moved,
        } = self.hulls.get(name)?;
        Some(Ship {
            nation,
            kind,
            damage,
            fleet: self.fleet_of(name).cloned(),
            zones_moved,
        })
    }

    pub fn fleet_of(&self, ship: &Name) -> Option<&Name> {
        self.fleets
            .of_ship
            .get(&self.hulls.id(ship)?)
            .map(|(_, fleet)| fleet)
    }

    pub fn fleets(&self, nation: Nation) -> impl ExactSizeIterator<Item = &Name> {
        self.fleets.members[nation].keys()
    }

    pub fn fleet(
        &self,
        nation: Nation,
        fleet: &Name,
    ) -> impl Iterator<Item = (&Name, Hull)> + use<'_> {
        let ids = self.fleets.members[nation]
            .get(fleet)
            .map_or(&[][..], Vec::as_slice);
        ids.iter()
            .filter_map(|&id| self.hulls.name(id).zip(self.hulls.at(id)))
    }

    /// A nation's ship in no fleet, which sails under its own name unless a fleet has that name.
    pub fn alone(&self, nation: Nation, name: &Name) -> Option<Hull> {
        self.hulls.get(name).filter(|hull| {
            hull.nation == nation
                && self.fleet_of(name).is_none()
                && !self.fleets.members[nation].contains_key(name)
        })
    }

    pub fn place(&mut self, name: &Name, ship: &Ship) {
        let Ship {
            nation,
            kind,
            damage,
            zones_moved,
            ..
        } = *ship;
        let id = self.hulls.insert(
            name,
            Hull {
                nation,
                kind,
                damage,
                zones_moved,
            },
        );
        let fleet = ship.fleet.as_ref().map(|fleet| (nation, fleet));
        // Asked first, so that the fleets stay shared between clones wherever they can.
        if self
            .fleets
            .of_ship
            .get(&id)
            .map(|(nation, fleet)| (*nation, fleet))
            != fleet
        {
            self.detach(id);
            fleet
                .into_iter()
                .for_each(|(nation, fleet)| self.attach(id, nation, fleet));
        }
    }

    pub fn remove(&mut self, name: &Name) {
        if let Some(id) = self.hulls.remove(name) {
            self.detach(id);
        }
    }

    /// Gives a ship to a nation, in this fleet or in none.
    pub fn assign(&mut self, name: &Name, nation: Nation, fleet: Option<&Name>) {
        if let Some(Hull {
            kind,
            damage,
            zones_moved,
            ..
        }) = self.hulls.get(name)
        {
            self.place(
                name,
                &Ship {
                    nation,
                    kind,
                    damage,
                    fleet: fleet.cloned(),
                    zones_moved,
                },
            );
        }
    }

    pub fn set_damage(&mut self, name: &Name, damage: u32) {
        self.hulls.update(name, |hull| hull.damage = damage);
    }

    pub fn sail(&mut self, nation: Nation, fleet: &Name, zones: u32) {
        let advance = |hull: &mut Hull| hull.zones_moved = hull.zones_moved.saturating_add(zones);
        let Some(members) = self.fleets.members[nation].get(fleet) else {
            return self.hulls.update(fleet, advance);
        };
        for &id in members {
            if let Some(hull) = self.hulls.at_mut(id) {
                advance(hull);
            }
        }
    }

    pub fn begin_turn(&mut self) {
        self.hulls
            .values_mut()
            .for_each(|hull| hull.zones_moved = 0);
    }

    fn attach(&mut self, id: Id, nation: Nation, fleet: &Name) {
        let fleets = Arc::make_mut(&mut self.fleets);
        let members = fleets.members[nation].entry(fleet.clone()).or_default();
        members.insert(members.partition_point(|&member| member < id), id);
        fleets.of_ship.insert(id, (nation, fleet.clone()));
    }

    fn detach(&mut self, id: Id) {
        let fleets = Arc::make_mut(&mut self.fleets);
        if let Some((nation, fleet)) = fleets.of_ship.remove(&id)
            && let Some(members) = fleets.members[nation].get_mut(&fleet)
            && let Ok(at) = members.binary_search(&id)
        {
            members.remove(at);
            if members.is_empty() {
                fleets.members[nation].remove(&fleet);
            }
        }
    }
}

impl PartialEq for Navy {
    fn eq(&self, other: &Self) -> bool {
        let same_fleet = |(name, _)| self.fleet_of(name) == other.fleet_of(name);
        self.hulls == other.hulls && self.hulls.iter().all(same_fleet)
    }
}

impl Eq for Navy {}

impl Hash for Navy {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.hulls.hash(state);
    }
}
