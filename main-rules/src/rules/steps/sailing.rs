//! `move` and `undo-move`.

use super::freedom;
use crate::rules::findings::Report;
use crate::rules::judge::Judge;
use crate::rules::{arrival, cards, route, shore_party, tiles, undoing};
use crate::{Clause, Effect, Fault, Field, Marker, Name, Redo};

pub(crate) fn sail(j: &mut Judge<'_>, marker: Marker, path: &[Name]) -> Option<()> {
    j.require(!path.is_empty(), || Fault::Empty { field: Field::Path });
    j.cite(Clause::Tiles);
    for name in path {
        if let Some(tile) = j.tile(name) {
            tiles::passable(j, marker, name, tile);
        }
    }
    let here = freedom::on_main(j, marker)?;
    j.along(here.at, path);
    j.in_turn(marker, here.ship);
    if here.ship.this_turn.leaving && !route::all_on_edge(j, path) {
        cards::not_bound_to_leave(j, marker, here.ship);
    }
    arrival::no_moving_after_landfall(j, marker, here.ship);
    freedom::to_sail(j, here);
    shore_party::party_aboard(j, here);
    arrival::enemies_at_the_end(j, here, path);
    j.effect(|| Effect::Moved {
        ship: marker,
        from: here.at.clone(),
        path: path.to_vec(),
    });
    undoing::settle_replay(j, marker, here.ship);
    Some(())
}

pub(crate) fn undo(j: &mut Judge<'_>, marker: Marker, replay: Option<bool>) -> Option<()> {
    let ship = j.ship(marker)?;
    j.cite(Clause::Tiles);
    if ship.this_turn.redo == Some(Redo::Owed) && replay == Some(false) {
        undoing::replay_or_forfeit(j, marker, ship.this_turn.moved, replay);
        return Some(());
    }
    j.found(j.state.bad_tile_used(ship), || Fault::NothingToUndo {
        ship: marker,
    })?;
    match j.state.bad_move(ship) {
        Some(bad) => {
            undoing::start_remains(j, marker, ship, replay);
            undoing::go_back(j, marker, bad);
            undoing::give_back(j, marker, ship, Some(bad));
            undoing::replay_or_forfeit(j, marker, bad.is_of_this_turn(), replay);
        }
        None => undoing::give_back(j, marker, ship, None),
    }
    Some(())
}
