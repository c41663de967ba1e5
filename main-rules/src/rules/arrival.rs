//! Arriving on the Main (5.61).

use alloc::vec::Vec;

use super::findings::Report;
use super::judge::{Judge, OnMain};
use crate::questions;
use crate::{
    Arrival, Basis, Clause, Effect, Fault, Fort, Hostility, Marker, Name, Need, Redo, Ship, Tile,
    TileState, Violation,
};

/// 5.61: Land Ho! turns its tile up.
pub(super) fn land_ho_face_down(j: &mut Judge<'_>, name: &Name, tile: &Tile) {
    if tile.state == TileState::Explored {
        j.illegal_as_read(
            Violation::LandHoFaceUp { tile: name.clone() },
            Basis::LandHoFaceDown,
        );
    }
}

/// 5.61: Landfall is made on a tile that is already explored.
pub(super) fn landfall_face_up(j: &mut Judge<'_>, name: &Name, tile: &Tile) {
    j.forbid(tile.state == TileState::Unexplored, || {
        Violation::LandfallFaceDown { tile: name.clone() }
    });
}

/// 5.61: Land Ho! ends the ship's turn.
pub(super) fn turn_not_over(j: &mut Judge<'_>, marker: Marker, ship: &Ship) {
    j.forbid(
        ship.this_turn.arrived.is_some_and(questions::ends_turn),
        || Violation::TurnOver { ship: marker },
    );
}

/// 5.61: a ship explores nothing in the turn of its Landfall.
pub(super) fn no_exploring_after_landfall(j: &mut Judge<'_>, marker: Marker, ship: &Ship) {
    j.forbid(ship.this_turn.arrived == Some(Arrival::Landfall), || {
        Violation::ExploresAfterLandfall { ship: marker }
    });
}

/// 5.61 does not say whether that binds the player's other ships.
pub(super) fn exploring_after_anothers_landfall(j: &mut Judge<'_>, explorer: &Ship) {
    j.legal_by(|j| {
        let (ship, _) = j.state.ships().find(|(_, other)| {
            other.player == explorer.player && other.this_turn.arrived == Some(Arrival::Landfall)
        })?;
        Some(Basis::LandfallBindsOneShip { ship })
    });
}

/// 5.61 says nothing of a shore party in the turn of Landfall.
pub(super) fn party_at_landfall(j: &mut Judge<'_>, ship: &Ship) {
    j.legal_by(|_| {
        (ship.this_turn.arrived == Some(Arrival::Landfall)).then_some(Basis::PartyAtLandfall)
    });
}

/// 5.61 gives having moved as the reason for that. Whether any move bars exploring is in 5.8.
pub(super) fn exploring_after_a_move(j: &mut Judge<'_>, ship: &Ship) {
    let turn = ship.this_turn;
    j.legal_by(|_| {
        (turn.moved && turn.redo != Some(Redo::Owed)).then_some(Basis::ExploresAfterMoving)
    });
}

/// 5.61: a ship that makes Landfall has just moved.
pub(super) fn no_moving_after_landfall(j: &mut Judge<'_>, marker: Marker, ship: &Ship) {
    if ship.this_turn.arrived == Some(Arrival::Landfall) {
        j.illegal_as_read(
            Violation::MovesAfterLandfall { ship: marker },
            Basis::LandfallIsTheMove,
        );
    }
}

/// 5.61: Land Ho! ends the turn, but still allows the chest. Of Landfall the sheet says nothing.
pub(super) fn chest_on_arrival(j: &mut Judge<'_>, here: OnMain<'_>) {
    let (ship, turn) = (here.marker, here.ship.this_turn);
    j.forbid(
        questions::chest_waits(turn.battle, j.readings.chest_or_battle),
        || Violation::ChestBeforeBattle { ship },
    );
    let Some(by) = turn.arrived else { return };
    j.cite(Clause::Arrival);
    match questions::chest_allowed(by, j.facts.given.chest_at_landfall) {
        Ok(true) => {}
        Ok(false) => j.illegal_as_read(
            Violation::ChestAtLandfall { ship },
            Basis::ChestAtLandHoOnly,
        ),
        Err(_) => j.ask_by(Need::ChestAtLandfall, |_| Some(Basis::ChestAtLandHoOnly)),
    }
}

/// 5.61: a hostile ship or fort on the tile means battle at once.
pub(super) fn meet_enemies(j: &mut Judge<'_>, here: OnMain<'_>) {
    let mut ships = Vec::new();
    for (marker, other) in j.state.ships_on(here.at) {
        j.cite(Clause::ShipLetters);
        ships.extend(is_hostile(j, here, marker, other).then_some(marker));
        j.legal_by(|j| why_friendly(j, here, marker, other));
    }
    j.cite_if(fighting_fort(j, here).is_some(), Clause::FortNumbers);
    let fort = hostile_fort(j, here);
    if fort.is_some() || !ships.is_empty() {
        j.effect(|| Effect::Battle {
            ship: here.marker,
            tile: here.at.clone(),
            ships,
            fort,
        });
    }
}

/// 5.61 speaks of arriving on the Main. It starts no battle for a ship that is already there.
pub(super) fn enemies_at_the_end(j: &mut Judge<'_>, from: OnMain<'_>, path: &[Name]) {
    j.legal_by(|j| {
        let has_enemy = |at: &&Name| {
            j.state.tile(at).is_some_and(|tile| {
                let here = OnMain { at, tile, ..from };
                let mut ships = j.state.ships_on(at);
                hostile_fort(j, here).is_some()
                    || ships.any(|(marker, other)| is_hostile(j, here, marker, other))
            })
        };
        let tile = path.last().filter(has_enemy)?.clone();
        Some(Basis::BattleOnArrivalOnly { tile })
    });
}

/// 5.61: the battle is between the arriving ship and its enemies. Other ships there look on.
pub(super) fn ship_in_battle(j: &mut Judge<'_>, here: OnMain<'_>, marker: Marker, other: &Ship) {
    if here.ship.this_turn.battle && marker != here.marker && !is_hostile(j, here, marker, other) {
        j.invalid_by(Fault::Onlooker { ship: marker }, |j| {
            why_friendly(j, here, marker, other)
        });
    }
}

/// 5.61: so does a fort that is not hostile.
pub(super) fn fort_in_battle(j: &mut Judge<'_>, here: OnMain<'_>, fort: Fort) {
    let looks_on = here.ship.this_turn.battle && hostile_fort(j, here).is_none();
    j.require(!looks_on, || Fault::FortNotInBattle { fort });
}

/// The sheet does not say whose ships are hostile.
fn is_hostile(j: &Judge<'_>, here: OnMain<'_>, marker: Marker, other: &Ship) -> bool {
    other.player != here.ship.player
        && (is_foreign(here, marker, other) || j.facts.given.hostility == Hostility::OtherPlayer)
}

fn why_friendly(j: &Judge<'_>, here: OnMain<'_>, ship: Marker, other: &Ship) -> Option<Basis> {
    if other.player == here.ship.player {
        is_foreign(here, ship, other).then_some(Basis::OwnShipsFriendly { ship })
    } else {
        let assumed = j.facts.given.hostility == Hostility::NotGiven;
        (assumed && !is_foreign(here, ship, other)).then_some(Basis::CompatriotFriendly { ship })
    }
}

fn is_foreign(here: OnMain<'_>, marker: Marker, other: &Ship) -> bool {
    other.nation(marker) != here.ship.nation(here.marker)
}

fn hostile_fort(j: &Judge<'_>, here: OnMain<'_>) -> Option<Fort> {
    fighting_fort(j, here).filter(|_| here.tile.fort_nation() != here.ship.nation(here.marker))
}

fn fighting_fort(j: &Judge<'_>, here: OnMain<'_>) -> Option<Fort> {
    here.tile
        .fort
        .filter(|_| questions::fort_fights(j.readings.fort_battle))
}

/// 5.61: a ship's battle on arrival is fought at once.
pub(super) fn battle_over(j: &mut Judge<'_>, marker: Marker, ship: &Ship) {
    j.forbid(ship.this_turn.battle, || Violation::BattleOpen {
        ship: marker,
    });
}

/// 5.61: no other ship acts meanwhile.
pub(super) fn no_other_battle(j: &mut Judge<'_>, acting: Marker) {
    for (marker, ship) in j.state.ships() {
        if ship.this_turn.battle && marker != acting {
            j.illegal_as_read(
                Violation::BattleOpen { ship: marker },
                Basis::BattleHoldsUpOthers,
            );
        }
    }
}
