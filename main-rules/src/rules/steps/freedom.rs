//! The clauses that bind a ship whatever the verb, so that no verb gets round one.

use crate::rules::judge::{Judge, OnMain};
use crate::rules::{arrival, route, undoing};
use crate::{Marker, Ship};

/// Finds a ship on the Main. One that is not there is still held to what binds any ship.
pub(super) fn on_main<'a>(j: &mut Judge<'a>, marker: Marker) -> Option<OnMain<'a>> {
    let here = j.on_main(marker);
    if let Some(ship) = j.state.ship(marker).filter(|_| here.is_none()) {
        to_act(j, marker, ship);
    }
    here
}

/// For anything that a ship does.
pub(super) fn to_act(j: &mut Judge<'_>, marker: Marker, ship: &Ship) {
    arrival::turn_not_over(j, marker, ship);
    arrival::battle_over(j, marker, ship);
    arrival::no_other_battle(j, marker);
    undoing::no_bad_move(j, marker, ship);
}

/// For any sailing from a tile, whether across the Main or away from it.
pub(super) fn to_sail(j: &mut Judge<'_>, here: OnMain<'_>) {
    to_act(j, here.marker, here.ship);
    undoing::not_forfeit(j, here.marker, here.ship);
    undoing::sound_start(j, here);
}

/// For leaving the Main in this turn, once any party is aboard.
pub(super) fn to_leave(j: &mut Judge<'_>, here: OnMain<'_>) {
    route::leaves_in_turn(j, here);
    to_sail(j, here);
    route::on_original_edge(j, here.marker, here.at, here.tile);
    route::waits_a_turn(j, here);
}
