//! 5.81: which tiles may be used.

use main_rules::{Action, Name, TileState};

use super::{History, Moment, Monitor, Seen};
use crate::monitors::harness::{granted, holds};

pub const MONITORS: &[Monitor] = &[
    Monitor::ban(
        "5.81 no ship enters or crosses a gap or a face-down tile",
        30,
        runs_aground,
    ),
    Monitor::ban(
        "5.81 an illegal tile serves for no move",
        200,
        moves_by_illegal_tile,
    ),
    Monitor::ban(
        "5.81 an illegal tile serves for no treasure",
        50,
        collects_by_illegal_tile,
    ),
    Monitor::new(
        "5.81 every ship and party is on a tile that is face up",
        3000,
        all_on_tiles,
    ),
    Monitor::new(
        "5.81 a ship may move to a legal tile beside it",
        1000,
        may_move,
    ),
];

fn runs_aground(now: &Moment, step: &Action) -> bool {
    let blank = |tile| now.is(tile, TileState::Blank);
    match step {
        Action::Move { path, .. } => path
            .iter()
            .any(|tile| blank(tile) || now.is(tile, TileState::Unexplored)),
        Action::LandHo { tile, .. } | Action::Landfall { tile, .. } => blank(tile),
        _ => false,
    }
}

fn moves_by_illegal_tile(now: &Moment, step: &Action) -> bool {
    let illegal = |tile| now.is(tile, TileState::Illegal);
    match step {
        Action::Move { ship, path } => now.berth(*ship).into_iter().chain(path).any(illegal),
        Action::SailHome { ship } => now.berth(*ship).is_some_and(illegal),
        Action::LandHo { tile, .. } | Action::Landfall { tile, .. } => illegal(tile),
        _ => false,
    }
}

fn collects_by_illegal_tile(now: &Moment, step: &Action) -> bool {
    let illegal = |tile| now.is(tile, TileState::Illegal);
    let lies_badly = |ship| now.berth(ship).is_some_and(illegal);
    match step {
        Action::LoadTreasure { ship, .. } => lies_badly(*ship),
        Action::SendParty { ship, tile } => lies_badly(*ship) || illegal(tile),
        Action::ReturnParty {
            ship,
            empty_handed: false,
        } => now
            .chest_ashore(*ship)
            .is_some_and(|tile| lies_badly(*ship) || illegal(tile)),
        _ => false,
    }
}

fn all_on_tiles(history: &History) -> Seen {
    let now = history.now();
    let face_up =
        |tile: &Name| now.is(tile, TileState::Explored) || now.is(tile, TileState::Illegal);
    let placed = now.position.ships.values().all(|ship| {
        let party = ship.party.iter().map(|party| &party.tile);
        ship.tile.iter().chain(party).all(face_up)
    });
    holds(placed, "one is in a gap or on a face-down tile")
}

fn may_move(history: &History) -> Seen {
    let now = history.now();
    let moves = |ship| {
        let tiles = now.beside(ship, TileState::Explored).take(2);
        tiles.map(move |tile| Action::Move {
            ship,
            path: vec![tile.clone()],
        })
    };
    granted(history, now.free_ships().flat_map(moves))
}
