//! Forming fleets, and moving them.

use crate::rules::bans;
use crate::rules::findings::Report;
use crate::rules::judge::Judge;
use crate::rules::sailing::{self, Sailing};
use crate::state::Tally;
use crate::{Clause, Effect, Fault, Figure, Name, Nation, PieceKind};

pub(super) fn join(j: &mut Judge, nation: Nation, fleet: &Name, ships: &[Name]) -> Option<()> {
    own_ships(j, nation, ships)?;
    let navy = &j.state.navy;
    let newcomers = ships
        .iter()
        .filter(|ship| navy.fleet_of(ship) != Some(fleet));
    let joining = Tally::of(newcomers.filter_map(|ship| navy.hulls().get(ship)));
    let present = Tally::of(navy.fleet(nation, fleet).map(|(_, hull)| hull));
    sailing::fleet_limit(j, fleet, present, joining);
    for ship in ships {
        j.effect(Effect::JoinedFleet {
            nation,
            ship: ship.clone(),
            fleet: fleet.clone(),
        });
    }
    Some(())
}

pub(super) fn leave(j: &mut Judge, nation: Nation, ships: &[Name]) -> Option<()> {
    own_ships(j, nation, ships);
    let state = j.state;
    for ship in ships
        .iter()
        .filter(|ship| state.owner(PieceKind::Ship, ship) == Some(nation))
    {
        if let Some(fleet) = j.found(j.state.navy.fleet_of(ship), || Fault::InNoFleet {
            ship: ship.clone(),
        }) {
            j.effect(Effect::LeftFleet {
                nation,
                ship: ship.clone(),
                fleet: fleet.clone(),
            });
        }
    }
    Some(())
}

pub(super) fn sail(
    j: &mut Judge,
    nation: Nation,
    fleet: &Name,
    zones: u32,
    troops: u32,
) -> Option<()> {
    j.at_least_one("zones", zones);
    let navy = &j.state.navy;
    let alone = navy.alone(nation, fleet).map(|hull| (fleet, hull));
    let ships = Sailing::of(navy.fleet(nation, fleet).chain(alone));
    j.require(ships.ships > 0, || Fault::NoSuchFleet {
        nation,
        fleet: fleet.clone(),
    })?;
    j.require(ships.farthest.saturating_add(zones) < u32::MAX, || {
        Fault::TooLarge {
            figure: Figure::ZonesMoved,
        }
    })?;
    bans::confined(j, nation);
    sailing::overfull_stays(j, fleet, &ships);
    sailing::crippled_pace(j, fleet, &ships, zones);
    sailing::transport(j, fleet, &ships, troops);
    j.effect_with(|| Effect::Moved {
        nation,
        fleet: fleet.clone(),
        zones,
        troops,
    });
    Some(())
}

fn own_ships(j: &mut Judge, nation: Nation, ships: &[Name]) -> Option<()> {
    j.filled("ships", !ships.is_empty())?;
    j.each_once(PieceKind::Ship, ships.iter());
    j.cite(Clause::FleetLimit);
    let strangers = ships
        .iter()
        .filter(|ship| j.owns(nation, PieceKind::Ship, ship).is_none());
    (strangers.count() == 0).then_some(())
}
