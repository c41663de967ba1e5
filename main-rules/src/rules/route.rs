//! The way on to the Main and off it (5.86, its first part).

use super::findings::Report;
use super::judge::{Judge, OnMain};
use crate::{Basis, Clause, Marker, Name, Need, Redo, Tile, Violation};

/// 5.86: ships come and go by the original edge, not by a tile that a blank space has exposed.
pub(super) fn on_original_edge(j: &mut Judge<'_>, ship: Marker, name: &Name, tile: &Tile) {
    j.cite(Clause::Route);
    j.allowed(
        tile.original_edge,
        || Need::OriginalEdge { tile: name.clone() },
        || Violation::NotOriginalEdge {
            ship,
            tile: name.clone(),
        },
    );
}

/// 5.86: a ship leaves in its player's turn.
pub(super) fn leaves_in_turn(j: &mut Judge<'_>, here: OnMain<'_>) {
    j.forbid(!j.state.has_turn(here.ship), || {
        Violation::LeavesOutOfTurn {
            ship: here.marker,
            player: here.ship.player.clone(),
        }
    });
    j.legal_by(|j| {
        (j.state.to_play() != Some(&here.ship.player)).then_some(Basis::TurnOfTheBadMove)
    });
}

/// 5.86: a ship that has had to come to the edge in this turn waits for the next.
pub(super) fn waits_a_turn(j: &mut Judge<'_>, here: OnMain<'_>) {
    let OnMain { marker, ship, .. } = here;
    let turn = ship.this_turn;
    let move_stands = turn.moved && !matches!(turn.redo, Some(Redo::Owed | Redo::Forfeit));
    if !move_stands || here.tile.original_edge == Some(false) {
        return;
    }
    let too_soon = || Violation::JustReachedEdge {
        ship: marker,
        player: ship.player.clone(),
    };
    match &ship.last_move {
        Some(record) if record.from.is_some() => {
            let kept_to_edge = all_on_edge(j, record.route());
            j.forbid(!kept_to_edge, too_soon);
            j.legal_by(|_| Some(Basis::KeptToEdge));
        }
        None if turn.arrived.is_none() => j.illegal_by(too_soon(), |_| {
            Some(Basis::CameFromInland {
                ship: marker,
                tile: here.at.clone(),
            })
        }),
        _ => j.illegal(too_soon()),
    }
}

/// Whether none of these tiles is known to be inland. Asks of each for which that is not given.
pub(super) fn all_on_edge<'a>(
    j: &mut Judge<'_>,
    tiles: impl IntoIterator<Item = &'a Name>,
) -> bool {
    let mut all = true;
    for name in tiles {
        let on_edge = j.state.tile(name).and_then(|tile| tile.original_edge);
        all &= j.known(on_edge, || Need::OriginalEdge { tile: name.clone() }) != Some(false);
    }
    all
}
