//! The move or collection that used an illegal tile, and its replay or forfeit (5.81).

use super::findings::Report;
use super::judge::{Judge, OnMain};
use crate::state::State;
use crate::state::usage::BadMove;
use crate::{Basis, Clause, Effect, Marker, Name, Need, Redo, Ship, TileState, Violation};

/// 5.81: a ship sails neither with a bad collection to its name, nor from an illegal tile.
pub(super) fn sound_start(j: &mut Judge<'_>, here: OnMain<'_>) {
    if let Some(used) = j.state.bad_tile_used(here.ship) {
        undone_first(j, here.marker, used);
    } else if here.tile.state == TileState::Illegal {
        let breach = Violation::StartsOnIllegalTile {
            ship: here.marker,
            tile: here.at.clone(),
        };
        j.illegal_as_read(breach, Basis::StartIsUsed);
    }
}

/// 5.81: a ship does nothing where a bad move has put it.
pub(super) fn no_bad_move(j: &mut Judge<'_>, marker: Marker, ship: &Ship) {
    if let Some(bad) = j.state.bad_move(ship) {
        undone_first(j, marker, bad.used);
    }
}

/// 5.81: the turn waits until each use of a bad tile is taken back. The sheet does not say what
/// becomes of a ship that has nowhere to go back to.
pub(super) fn nothing_to_undo(j: &mut Judge<'_>, marker: Marker, ship: &Ship) {
    let Some(used) = j.state.bad_tile_used(ship) else {
        return;
    };
    match lost_start(j.state, ship) {
        Some((start, _)) => j.ask_by(
            Need::WayBack {
                ship: marker,
                tile: start.clone(),
            },
            |_| Some(Basis::UndoneFirst),
        ),
        None => undone_first(j, marker, used),
    }
}

fn undone_first(j: &mut Judge<'_>, ship: Marker, used: &Name) {
    j.illegal_as_read(
        Violation::BadMoveStands {
            ship,
            tile: used.clone(),
        },
        Basis::UndoneFirst,
    );
}

/// 5.81: putting a tile right does not excuse a move that used it while it was wrong.
pub(super) fn unused_while_illegal(j: &mut Judge<'_>, name: &Name) {
    for (marker, ship) in j.state.ships() {
        if ship.tiles_used().any(|used| used == name) {
            let breach = Violation::BadMoveStands {
                ship: marker,
                tile: name.clone(),
            };
            j.illegal_as_read(breach, Basis::CorrectionIsNoExcuse);
        }
    }
}

/// 5.81: a bad move is taken back, to where it began.
pub(super) fn go_back(j: &mut Judge<'_>, marker: Marker, bad: BadMove<'_>) {
    let BadMove { record, used, .. } = bad;
    j.legal_by(|_| (record.from.as_ref() == Some(used)).then_some(Basis::StartIsUsed));
    j.legal_by(|_| {
        record
            .path
            .iter()
            .skip(1)
            .any(|name| name == used)
            .then_some(Basis::WholeMove)
    });
    j.legal_by(|_| {
        (!bad.is_latest()).then_some(Basis::LaterMovesGo {
            round: record.round,
        })
    });
    j.legal_by(|_| {
        bad.and_later()
            .any(|record| record.left_a_mark)
            .then_some(Basis::DeedsStand)
    });
    j.effect(|| Effect::MoveUndone {
        ship: marker,
        used: used.clone(),
        tile: record.from.clone(),
        toc: record.from_toc,
    });
}

/// 5.81: a move is not replayed from where no ship can be. It may still be forfeit, but the sheet
/// does not say where that leaves the ship.
pub(super) fn start_remains(j: &mut Judge<'_>, marker: Marker, ship: &Ship, replay: Option<bool>) {
    let Some((name, state)) = lost_start(j.state, ship) else {
        return;
    };
    let (ship, tile) = (marker, name.clone());
    match replay {
        Some(true) => j.illegal(Violation::Aground { ship, tile, state }),
        _ => j.ask(Need::WayBack { ship, tile }),
    }
}

/// Where a ship's bad move began, if no ship can be there any more.
pub(super) fn lost_start<'a>(state: &State, ship: &'a Ship) -> Option<(&'a Name, TileState)> {
    let name = state.bad_move(ship)?.record.from.as_ref()?;
    Some((name, state.tile(name)?.state)).filter(|(_, state)| !state.is_face_up())
}

/// 5.81: the party and the chests go back that a bad tile had a part in, or that a bad move gained.
pub(super) fn give_back(
    j: &mut Judge<'_>,
    marker: Marker,
    ship: &Ship,
    bad_move: Option<BadMove<'_>>,
) {
    let sent_since = bad_move.is_some_and(|bad| bad.and_later().any(|record| record.party_sent));
    if let Some(party) = &ship.party
        && goes_back(j, party.tiles(), sent_since)
    {
        j.legal_by(|j| {
            (!sent_since && !j.state.is_bad(&party.tile)).then_some(Basis::AnchorageIsUsed)
        });
        j.effect(|| Effect::PartyRecalled { ship: marker });
    }
    for chest in ship.chests.iter().rev() {
        if goes_back(
            j,
            chest.collected_by(),
            bad_move.is_some_and(|bad| bad.gained(chest)),
        ) {
            j.effect(|| Effect::TreasureReturned {
                ship: marker,
                tile: chest.from.clone(),
            });
        }
    }
    j.legal_by(|j| untraced_chests(j.state, marker, ship));
    j.legal_by(|_| bad_move.is_none().then_some(Basis::CollectionVoid));
}

fn untraced_chests(state: &State, marker: Marker, ship: &Ship) -> Option<Basis> {
    let traced = ship.chests.len();
    let tile = state.bad_tile_used(ship)?.clone();
    (ship.treasure as usize > traced).then_some(Basis::UntracedChests {
        ship: marker,
        traced,
        tile,
    })
}

fn goes_back<'a>(
    j: &mut Judge<'_>,
    tiles: impl IntoIterator<Item = &'a Name>,
    gained: bool,
) -> bool {
    let bad = tiles.into_iter().any(|name| j.state.is_bad(name));
    j.legal_by(|_| (gained && !bad).then_some(Basis::GainsGoBack));
    bad || gained
}

/// 5.81: the move is replayed if it can be, and otherwise forfeit.
pub(super) fn replay_or_forfeit(
    j: &mut Judge<'_>,
    marker: Marker,
    of_this_turn: bool,
    replay: Option<bool>,
) {
    match j.known(replay, || Need::Replay { ship: marker }) {
        Some(true) => j.effect(|| Effect::Replay { ship: marker }),
        Some(false) => j.effect(|| Effect::Forfeit { ship: marker }),
        None => {}
    }
    j.legal_by(|_| (!of_this_turn).then_some(Basis::TurnOfTheBadMove));
}

/// 5.81: a replay stands for the turn of the bad move, so it does not use up its player's next.
pub(super) fn settle_replay(j: &mut Judge<'_>, marker: Marker, ship: &Ship) {
    j.legal_by(|_| (ship.this_turn.redo == Some(Redo::Owed)).then_some(Basis::AnyReplay));
    if j.state.is_catching_up(ship) {
        j.cite(Clause::Tiles);
        j.legal_by(|_| Some(Basis::TurnOfTheBadMove));
        j.effect(|| Effect::CaughtUp { ship: marker });
    }
}

/// 5.81: a replay is made before the turn passes.
pub(super) fn no_replay_owed(j: &mut Judge<'_>, marker: Marker, ship: &Ship) {
    j.forbid(ship.this_turn.redo == Some(Redo::Owed), || {
        Violation::ReplayOwed { ship: marker }
    });
}

/// 5.81: a ship whose move is forfeit makes no other in that turn.
pub(super) fn not_forfeit(j: &mut Judge<'_>, marker: Marker, ship: &Ship) {
    j.forbid(ship.this_turn.redo == Some(Redo::Forfeit), || {
        Violation::MoveForfeit { ship: marker }
    });
}
