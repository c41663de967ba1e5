//! What loads, but could not have come about in play.

use alloc::format;
use alloc::vec::Vec;

use crate::ruling::refusal::Flaw;
use crate::state::State;
use crate::state::facts::Facts;
use crate::{Fault, Marker, SetupFault, Ship, Violation};

pub(crate) fn warnings(state: &State, facts: &Facts) -> Vec<SetupFault> {
    let mut warnings = Vec::new();
    for (marker, ship) in state.ships() {
        let flaws = [
            ("party.round", party_before_turn(state, marker, ship)),
            ("party.tile", rival_party(state, facts, marker, ship)),
            ("this-turn", moved_out_of_turn(state, marker, ship)),
            ("this-turn.battle", second_battle(state, marker, ship)),
            ("this-turn.leaving", leaves_on_arriving(marker, ship)),
            ("last-move", arrived_inland(state, marker, ship)),
        ];
        for (key, flaw) in flaws {
            warnings.extend(
                flaw.map(|flaw| SetupFault::new(format!("position.ships.{marker}.{key}"), flaw)),
            );
        }
    }
    warnings
}

fn party_before_turn(state: &State, marker: Marker, ship: &Ship) -> Option<Flaw> {
    let round = ship
        .party
        .as_ref()
        .filter(|party| party.during.is_none())?
        .round;
    let player = ship.player.clone();
    (round > state.latest_round_of(&player)?).then(|| {
        Fault::PartyBeforeTurn {
            ship: marker,
            player,
            round,
        }
        .into()
    })
}

fn rival_party(state: &State, facts: &Facts, marker: Marker, ship: &Ship) -> Option<Flaw> {
    let tile = ship.party.as_ref()?.tile.clone();
    let rival = state.parties_on(&tile).next()?;
    (rival != marker && facts.given.rival_parties == Some(false))
        .then(|| Violation::RivalParty { tile, rival }.into())
}

fn moved_out_of_turn(state: &State, marker: Marker, ship: &Ship) -> Option<Flaw> {
    let turn = ship.this_turn;
    let (ship, player) = (marker, ship.player.clone());
    let had_no_turn = state.to_play() != Some(&player) && turn.redo.is_none();
    (turn.moved && had_no_turn).then(|| Fault::OutOfTurn { ship, player }.into())
}

fn second_battle(state: &State, marker: Marker, ship: &Ship) -> Option<Flaw> {
    let (first, _) = state.ships().find(|(_, ship)| ship.this_turn.battle)?;
    (ship.this_turn.battle && first != marker).then(|| Violation::BattleOpen { ship: first }.into())
}

fn leaves_on_arriving(marker: Marker, ship: &Ship) -> Option<Flaw> {
    let turn = ship.this_turn;
    let player = ship.player.clone();
    (turn.leaving && turn.arrived.is_some()).then(|| {
        Violation::JustReachedEdge {
            ship: marker,
            player,
        }
        .into()
    })
}

fn arrived_inland(state: &State, marker: Marker, ship: &Ship) -> Option<Flaw> {
    let tile = match ship.moves().next() {
        Some(record) => record.from_toc.and(record.path.first())?,
        None => ship.this_turn.arrived.and(ship.tile.as_ref())?,
    };
    let inland = state.tile(tile)?.original_edge == Some(false);
    inland.then(|| {
        Violation::NotOriginalEdge {
            ship: marker,
            tile: tile.clone(),
        }
        .into()
    })
}
