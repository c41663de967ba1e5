//! Moving on the Main, and taking back a move that used a bad tile (5.81).

use super::judge::OnMain;
use super::{Judge, leaving, turn};
use crate::state::State;
use crate::{
    Arrival, Chest, Clause, Effect, Fault, LastMove, Marker, Name, Need, Redo, Ship, TileState,
    Violation,
};

/// 5.81: every place that a ship enters or crosses is a legal, explored tile.
pub(super) fn sail(j: &mut Judge<'_>, marker: Marker, path: &[Name]) -> Option<()> {
    if path.is_empty() {
        j.invalid(Fault::Empty { what: "path" });
    }
    for name in path {
        match j.tile(name).map(|tile| tile.state) {
            Some(TileState::Explored) | None => {}
            Some(state) => j.illegal(Violation::Impassable {
                ship: marker,
                tile: name.clone(),
                state,
            }),
        }
    }
    let here = j.on_main(marker)?;
    for (from, to) in [here.at].into_iter().chain(path).zip(path) {
        j.next_to(from, to);
    }
    turn::in_turn(j, marker, here.ship);
    if here.ship.this_turn.leaving {
        leaving::all_on_edge(j, path.iter(), || Violation::MustLeave { ship: marker });
    }
    if here.ship.this_turn.arrived == Some(Arrival::Landfall) {
        j.illegal(Violation::MovesAfterLandfall { ship: marker });
    }
    free_to_sail(j, here);
    party_aboard(j, here);
    j.cite(Clause::Tiles);
    j.effect(Effect::Moved {
        ship: marker,
        from: here.at.clone(),
        path: path.to_vec(),
    });
    settle_replay(j, marker, here.ship);
    Some(())
}

/// What any sailing from a tile requires, whether across the Main or away from it.
pub(super) fn free_to_sail(j: &mut Judge<'_>, here: OnMain<'_>) {
    let OnMain {
        marker,
        ship,
        at,
        tile,
    } = here;
    turn::free_to_act(j, marker, ship);
    not_forfeit(j, marker, ship);
    if let Some(used) = bad_tile_used(j.state, ship) {
        j.illegal(Violation::BadMoveStands {
            ship: marker,
            tile: used.clone(),
        });
    } else if tile.state == TileState::Illegal {
        j.illegal(Violation::StartsOnIllegalTile {
            ship: marker,
            tile: at.clone(),
        });
    }
}

/// 5.84 does not say whether a ship may sail while its party is away.
pub(super) fn party_aboard(j: &mut Judge<'_>, here: OnMain<'_>) {
    let OnMain { marker, ship, .. } = here;
    if let Some(party) = &ship.party {
        j.cite(Clause::ShoreParty);
        j.require(
            j.facts.given.sail_without_party,
            || Need::SailWithoutParty { ship: marker },
            || Violation::SailsWithoutParty {
                ship: marker,
                tile: party.tile.clone(),
            },
        );
    }
}

/// 5.81: a replay stands for the turn of the bad move, so it does not use up its player's next.
pub(super) fn settle_replay(j: &mut Judge<'_>, marker: Marker, ship: &Ship) {
    if j.state.is_catching_up(ship) {
        j.cite(Clause::Tiles);
        j.effect(Effect::CaughtUp { ship: marker });
    }
}

pub(super) fn not_forfeit(j: &mut Judge<'_>, marker: Marker, ship: &Ship) {
    if ship.this_turn.redo == Some(Redo::Forfeit) {
        j.illegal(Violation::MoveForfeit { ship: marker });
    }
}

/// 5.81: a move that overlooked a bad tile is replayed if possible, and otherwise forfeit.
pub(super) fn undo(j: &mut Judge<'_>, marker: Marker, replay: Option<bool>) -> Option<()> {
    let (state, ship) = (j.state, j.ship(marker)?);
    j.cite(Clause::Tiles);
    if ship.this_turn.redo == Some(Redo::Owed) && replay == Some(false) {
        j.effect(Effect::Forfeit { ship: marker });
        return Some(());
    }
    j.found(bad_tile_used(state, ship), || Fault::NothingToUndo {
        ship: marker,
    })?;
    let record = ship.last_move.as_ref();
    let bad_move =
        record.and_then(|record| Some((record, route(record).find(|name| is_bad(state, name))?)));
    if let Some((record, used)) = bad_move {
        go_back(j, marker, record, used);
    }
    let sent_since = bad_move.is_some_and(|(record, _)| record.party_sent);
    if ship
        .party
        .as_ref()
        .is_some_and(|party| sent_since || is_bad(state, &party.tile))
    {
        j.effect(Effect::PartyRecalled { ship: marker });
    }
    for chest in ship.chests.iter().rev() {
        if collected_by(chest).any(|name| is_bad(state, name))
            || (bad_move.is_some() && chest.since_move)
        {
            j.effect(Effect::TreasureReturned {
                ship: marker,
                tile: chest.from.clone(),
            });
        }
    }
    // A collection alone is simply void: there is no move to replay.
    if bad_move.is_some() {
        match replay {
            Some(true) => j.effect(Effect::Replay { ship: marker }),
            Some(false) => j.effect(Effect::Forfeit { ship: marker }),
            None => j.ask(Need::Replay { ship: marker }),
        }
    }
    Some(())
}

fn go_back(j: &mut Judge<'_>, marker: Marker, record: &LastMove, used: &Name) {
    let start = record
        .from
        .as_ref()
        .and_then(|name| Some((name, j.state.tile(name)?.state)));
    if let Some((name, state)) = start.filter(|(_, state)| !state.is_face_up()) {
        j.illegal(Violation::Aground {
            ship: marker,
            tile: name.clone(),
            state,
        });
    }
    j.effect(Effect::MoveUndone {
        ship: marker,
        used: used.clone(),
        tile: record.from.clone(),
        toc: record.from_toc,
    });
}

/// The first tile that is not legal among those that a ship is known to have used.
pub(super) fn bad_tile_used<'a>(state: &State, ship: &'a Ship) -> Option<&'a Name> {
    tiles_used(ship).find(|name| is_bad(state, name))
}

/// The tiles of a ship's latest move, of its party, and of the collecting of its chests.
pub(super) fn tiles_used(ship: &Ship) -> impl Iterator<Item = &Name> {
    ship.last_move
        .iter()
        .flat_map(route)
        .chain(ship.party.iter().map(|party| &party.tile))
        .chain(ship.chests.iter().flat_map(collected_by))
}

pub(super) fn collected_by(chest: &Chest) -> impl Iterator<Item = &Name> {
    [&chest.from].into_iter().chain(&chest.anchorage)
}

pub(super) fn route(record: &LastMove) -> impl Iterator<Item = &Name> {
    record.from.iter().chain(&record.path)
}

fn is_bad(state: &State, name: &Name) -> bool {
    state
        .tile(name)
        .is_some_and(|tile| tile.state != TileState::Explored)
}
