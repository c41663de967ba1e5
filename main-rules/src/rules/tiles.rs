//! Blank spaces, unexplored tiles and illegal tiles (5.81).

use super::findings::Report;
use super::judge::Judge;
use crate::{Marker, Name, Tile, TileState, Violation};

/// 5.81: a ship enters or crosses only a legal, explored tile.
pub(super) fn passable(j: &mut Judge<'_>, ship: Marker, name: &Name, tile: &Tile) {
    let state = tile.state;
    j.forbid(state != TileState::Explored, || Violation::Impassable {
        ship,
        tile: name.clone(),
        state,
    });
}

/// 5.81: no ship arrives in a blank space or on an illegal tile. 5.61 speaks of the other two.
pub(super) fn usable(j: &mut Judge<'_>, ship: Marker, name: &Name, tile: &Tile) {
    if matches!(tile.state, TileState::Blank | TileState::Illegal) {
        passable(j, ship, name, tile);
    }
}

/// 5.81: an illegally laid tile has no part in collecting treasure.
pub(super) fn collects_by(j: &mut Judge<'_>, ship: Marker, name: &Name, tile: &Tile) {
    j.forbid(tile.state == TileState::Illegal, || {
        Violation::CollectsByIllegalTile {
            ship,
            tile: name.clone(),
        }
    });
}
