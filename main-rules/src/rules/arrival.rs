//! Arriving on the Main (5.61).

use alloc::vec::Vec;

use super::{Judge, leaving, movement, tiles, turn};
use crate::{
    Arrival, Clause, Effect, Face, Fault, FortBattle, FortFate, Hostility, Marker, Name, Need,
    Ship, Tile, TileState, Violation,
};

/// 5.61: at Land Ho! the tile is turned up at once, and the ship's turn ends.
pub(super) fn land_ho(j: &mut Judge<'_>, marker: Marker, name: &Name, reveals: Face) -> Option<()> {
    let (ship, tile) = approach(j, marker, name, Arrival::LandHo)?;
    match tile.state {
        TileState::Unexplored => {}
        TileState::Explored => j.illegal(Violation::LandHoFaceUp { tile: name.clone() }),
        state => j.illegal(Violation::Impassable {
            ship: marker,
            tile: name.clone(),
            state,
        }),
    }
    match tiles::turn_up(j, name, tile, reveals) {
        Some(tile) => {
            j.effect(Effect::Arrived {
                ship: marker,
                tile: name.clone(),
                by: Arrival::LandHo,
            });
            meet_enemies(j, marker, ship, name, &tile);
            end_turn(j, marker, ship);
        }
        // 5.81 keeps the ship out of the blank space, and the sheet says no more.
        None => match j.facts.given.land_ho_again {
            Some(true) => {}
            Some(false) => end_turn(j, marker, ship),
            None => j.ask(Need::LandHoAgain),
        },
    }
    Some(())
}

fn end_turn(j: &mut Judge<'_>, marker: Marker, ship: &Ship) {
    j.effect(Effect::TurnOver { ship: marker });
    movement::settle_replay(j, marker, ship);
}

/// 5.61: Landfall is made on a tile that is already explored.
pub(super) fn landfall(j: &mut Judge<'_>, marker: Marker, name: &Name) -> Option<()> {
    let (ship, tile) = approach(j, marker, name, Arrival::Landfall)?;
    match tile.state {
        TileState::Explored => {}
        TileState::Unexplored => j.illegal(Violation::LandfallFaceDown { tile: name.clone() }),
        state => j.illegal(Violation::Impassable {
            ship: marker,
            tile: name.clone(),
            state,
        }),
    }
    j.effect(Effect::Arrived {
        ship: marker,
        tile: name.clone(),
        by: Arrival::Landfall,
    });
    meet_enemies(j, marker, ship, name, tile);
    movement::settle_replay(j, marker, ship);
    Some(())
}

/// Either arrival starts from its place on the TOC, and ends on the original edge (5.86).
fn approach<'a>(
    j: &mut Judge<'a>,
    marker: Marker,
    name: &Name,
    by: Arrival,
) -> Option<(&'a Ship, &'a Tile)> {
    let (ship, tile) = j.ship(marker).zip(j.tile(name))?;
    if ship.toc != Some(by.toc()) {
        j.invalid(Fault::NotArriving { ship: marker, by });
    }
    turn::in_turn(j, marker, ship);
    turn::free_to_act(j, marker, ship);
    movement::not_forfeit(j, marker, ship);
    leaving::on_original_edge(j, marker, name, tile);
    j.cite(Clause::Arrival);
    Some((ship, tile))
}

/// 5.61: a hostile ship or fort on the tile means battle at once.
fn meet_enemies(j: &mut Judge<'_>, marker: Marker, ship: &Ship, name: &Name, tile: &Tile) {
    let nation = ship.nation(marker);
    let mut ships = Vec::new();
    for (other_marker, other) in j
        .state
        .ships()
        .filter(|(_, other)| other.tile.as_ref() == Some(name))
    {
        j.cite(Clause::ShipLetters);
        let hostile = other.player != ship.player
            && (j.facts.given.hostility == Hostility::OtherPlayer
                || other.nation(other_marker) != nation);
        ships.extend(hostile.then_some(other_marker));
    }
    let fort = tile
        .fort
        .filter(|_| j.readings.fort_battle == FortBattle::Always);
    if fort.is_some() {
        j.cite(Clause::FortNumbers);
    }
    let fort = fort.filter(|_| tile.fort_nation() != nation);
    if fort.is_some() || !ships.is_empty() {
        j.effect(Effect::Battle {
            ship: marker,
            tile: name.clone(),
            ships,
            fort,
        });
    }
}

/// The base rules fight the battle (5.83, 7.21). This records how it ended.
pub(super) fn battle_result(
    j: &mut Judge<'_>,
    marker: Marker,
    sunk: &[Marker],
    fate: Option<FortFate>,
) -> Option<()> {
    let here = j.on_main(marker)?;
    if !here.ship.this_turn.battle {
        j.invalid(Fault::NoBattle { ship: marker });
    }
    j.cite(Clause::Arrival);
    j.effect(Effect::BattleOver { ship: marker });
    let mut gone = Vec::new();
    for &loser in sunk {
        let Some(ship) = j.ship(loser) else { continue };
        if ship.tile.as_ref() != Some(here.at) || gone.contains(&loser) {
            j.invalid(Fault::NotInBattle { ship: loser });
        } else {
            gone.push(loser);
            j.effect(Effect::Sunk { ship: loser });
        }
    }
    if let Some(fate) = fate {
        let tile = here.at.clone();
        let fort = j.found(here.tile.fort, || Fault::NoFort { tile: tile.clone() })?;
        j.effect(match fate {
            FortFate::Destroyed => Effect::FortDestroyed { fort, tile },
            FortFate::Captured => Effect::FortCaptured {
                fort,
                tile,
                nation: here.ship.nation(marker)?,
            },
        });
    }
    Some(())
}
