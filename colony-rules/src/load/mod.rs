//! From a `Setup` to a state: the opening charts, with the position's values written over them.

mod setup;

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::vec::Vec;

pub use setup::Setup;

use crate::charts::{self, FLEET_CAPITAL_SHIPS};
use crate::model::nations;
use crate::rules::edit::Editor;
use crate::state::State;
use crate::{
    Fault, Figure, FortChange, Given, Money, Name, Overrides, PortChange, Position, Readings, Sea,
    SetupError, SetupFault, Ship, ShipChange, ShipType, TerritoryChange,
};

pub(crate) fn load(
    readings: Readings,
    given: &Given,
    position: Position,
) -> Result<State, SetupError> {
    let Position {
        turn,
        year,
        wars,
        alliances,
        pacts,
        enforced_peace,
        alliance_bars,
        tributes,
        bans,
        this_turn,
        nations,
        ships,
        forts,
        ports,
        territories,
    } = position;
    let mut editor = Editor::new(State::opening(), given, readings);
    editor.set(&Overrides {
        turn: Some(turn),
        year,
        wars,
        alliances,
        pacts,
        enforced_peace,
        alliance_bars,
        tributes,
        bans,
        nations,
        ships: in_full(ships.unwrap_or_else(opening_navies), |ship| ShipChange {
            nation: Some(ship.nation),
            kind: Some(ship.kind),
            damage: Some(ship.damage),
            fleet: ship.fleet,
            zones_moved: Some(ship.zones_moved),
        }),
        forts: in_full(forts, |fort| FortChange {
            nation: Some(fort.nation),
            kind: Some(fort.kind),
            ch: fort.ch,
            damage: Some(fort.damage),
        }),
        ports: in_full(ports, |port| PortChange {
            nation: Some(port.nation),
            damage: Some(port.damage),
        }),
        territories: in_full(territories, |territory| TerritoryChange {
            nation: territory.nation,
            colony: Some(territory.colony),
            spaces: territory.spaces,
            points: territory.points,
            civilized: territory.civilized,
            eligible: territory.eligible,
            claimed_by: territory.claimed_by,
        }),
    });
    editor.set_acts(&this_turn);
    let faults = editor.faults.into_iter().map(|(key, fault)| fault.at(key));
    let faults: Vec<_> = faults.chain(faults_in(given)).collect();
    if faults.is_empty() {
        Ok(editor.state)
    } else {
        Err(SetupError(faults))
    }
}

fn faults_in(given: &Given) -> impl Iterator<Item = SetupFault> {
    let port =
        (given.port_ch == Some(0)).then(|| Fault::Zero { field: "port-ch" }.at("given.port-ch"));
    let chances = given.two_blockades.iter().filter_map(|(&sea, &percent)| {
        let fault = match (sea, percent) {
            (Sea::Port, ..=100) => return None,
            (Sea::Port, _) => Fault::BadPercent { percent, least: 0 },
            _ => Fault::NoBlockade { sea },
        };
        let key = format!("given.two-blockades.{}", sea.id());
        Some(fault.at(key))
    });
    let prices = given
        .house_rules
        .prices
        .iter()
        .filter_map(|(item, &price)| {
            let fault = match price {
                _ if price < Money::ZERO => Fault::Negative { field: "prices" },
                _ if !price.in_range() => Fault::TooLarge {
                    figure: Figure::Amount,
                },
                _ => return None,
            };
            Some(fault.at(format!("given.house-rules.prices.{}", item.id())))
        });
    port.into_iter().chain(chances).chain(prices)
}

/// Pieces as the changes that would make them.
fn in_full<T, Change>(
    pieces: BTreeMap<Name, T>,
    change: fn(T) -> Change,
) -> BTreeMap<Name, Change> {
    pieces
        .into_iter()
        .map(|(name, piece)| (name, change(piece)))
        .collect()
}

/// Battleships fill the fleets in turn, and the merchants sail with the first.
fn opening_navies() -> BTreeMap<Name, Ship> {
    let fleets = ["first", "second", "third"].map(Name::new);
    let mut ships = BTreeMap::new();
    for nation in nations() {
        let row = charts::nation(nation);
        for (kind, count) in [
            (ShipType::Battleship, row.battleships),
            (ShipType::Merchant, row.merchants),
        ] {
            for index in 0..count {
                let name = Name::new(&format!("{}-{}-{}", nation.id(), kind.id(), index + 1));
                let fleet = fleets.get((index / FLEET_CAPITAL_SHIPS) as usize).cloned();
                ships.insert(
                    name,
                    Ship {
                        fleet,
                        ..Ship::new(nation, kind)
                    },
                );
            }
        }
    }
    ships
}
