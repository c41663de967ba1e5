//! Fleets: their limits, their pace and their cargo.

use alloc::vec::Vec;

use super::Ruling;
use super::terms::obey_ban;
use crate::charts::{self, CRIPPLED_ZONES, FLEET_CAPITAL_SHIPS, FLEET_SUPPORT_SHIPS};
use crate::state::Hull;
use crate::{BanKind, Class, Clause, Effect, Fault, Name, Nation, PieceKind, Violation};

pub(super) fn join(r: &mut Ruling, nation: Nation, fleet: &Name, ships: &[Name]) -> Option<()> {
    own_ships(r, nation, ships)?;
    let navy = &r.state.navy;
    let newcomers = ships
        .iter()
        .filter(|ship| navy.fleet_of(ship) != Some(fleet));
    let joining = Tally::of(newcomers.filter_map(|ship| navy.hulls().get(ship)));
    let present = Tally::of(navy.fleet(nation, fleet).map(|(_, hull)| hull));
    let classes = [
        (
            Class::Capital,
            present.capital,
            joining.capital,
            FLEET_CAPITAL_SHIPS,
        ),
        (
            Class::Support,
            present.support,
            joining.support,
            FLEET_SUPPORT_SHIPS,
        ),
    ];
    for (class, present, joining, limit) in classes {
        let ships = present + joining;
        if joining > 0 && ships > limit {
            r.illegal(Violation::FleetTooLarge {
                fleet: fleet.clone(),
                class,
                ships,
                limit,
            });
        }
    }
    r.effects
        .extend(ships.iter().map(|ship| Effect::JoinedFleet {
            nation,
            ship: ship.clone(),
            fleet: fleet.clone(),
        }));
    Some(())
}

pub(super) fn leave(r: &mut Ruling, nation: Nation, ships: &[Name]) -> Option<()> {
    own_ships(r, nation, ships)?;
    for ship in ships {
        if let Some(fleet) = r.found(r.state.navy.fleet_of(ship), || Fault::InNoFleet {
            ship: ship.clone(),
        }) {
            r.effect(Effect::LeftFleet {
                nation,
                ship: ship.clone(),
                fleet: fleet.clone(),
            });
        }
    }
    Some(())
}

pub(super) fn sail(
    r: &mut Ruling,
    nation: Nation,
    fleet: &Name,
    zones: u32,
    troops: u32,
) -> Option<()> {
    r.at_least_one("zones", zones)?;
    let (mut capacity, mut farthest, mut too_fast) = (0, None, Vec::new());
    let navy = &r.state.navy;
    let alone = navy.alone(nation, fleet).map(|hull| (fleet, hull));
    for (name, hull) in navy.fleet(nation, fleet).chain(alone) {
        capacity += charts::ship(hull.kind).transport.unwrap_or(0);
        farthest = farthest.max(Some(hull.zones_moved));
        if hull.is_crippled() {
            r.cite(Clause::Crippled);
            if hull.zones_moved.saturating_add(zones) > CRIPPLED_ZONES {
                too_fast.push((name, hull.zones_moved));
            }
        }
    }
    let farthest = r.found(farthest, || Fault::NoSuchFleet {
        nation,
        fleet: fleet.clone(),
    })?;
    r.require(farthest.saturating_add(zones) < u32::MAX, || {
        Fault::TooLarge {
            what: "the sea zones moved",
        }
    })?;
    obey_ban(r, nation, BanKind::Sailing);
    too_fast.sort_unstable();
    for (ship, moved) in too_fast {
        r.illegal(Violation::CrippleTooFast {
            ship: ship.clone(),
            moved,
            zones,
        });
    }
    r.cite(Clause::Transport);
    if troops > capacity {
        r.illegal(Violation::Overloaded {
            fleet: fleet.clone(),
            capacity,
            troops,
        });
    }
    r.effect(Effect::Moved {
        nation,
        fleet: fleet.clone(),
        zones,
        troops,
    });
    Some(())
}

fn own_ships(r: &mut Ruling, nation: Nation, ships: &[Name]) -> Option<()> {
    r.filled("ships", !ships.is_empty())?;
    r.each_once(ships.iter());
    r.cite(Clause::FleetLimit);
    let strangers = ships
        .iter()
        .filter(|ship| r.owns(nation, PieceKind::Ship, ship).is_none());
    (strangers.count() == 0).then_some(())
}

/// Ships counted by class.
#[derive(Default)]
pub(super) struct Tally {
    pub capital: u32,
    pub support: u32,
}

impl Tally {
    pub fn of(hulls: impl Iterator<Item = Hull>) -> Self {
        let mut tally = Self::default();
        for hull in hulls {
            match hull.class() {
                Class::Capital => tally.capital += 1,
                _ => tally.support += 1,
            }
        }
        tally
    }
}
