//! The clauses that bind a ship whatever the verb, so that no verb gets round one.

use crate::rules::judge::{Judge, OnMain};
use crate::rules::{arrival, route, tiles};
use crate::{Marker, Ship};

/// For anything that a ship does.
pub(super) fn to_act(j: &mut Judge<'_>, marker: Marker, ship: &Ship) {
    arrival::turn_not_over(j, marker, ship);
    arrival::battle_over(j, marker, ship);
    arrival::no_other_battle(j, marker);
    tiles::no_bad_move(j, marker, ship);
}

/// For any sailing from a tile, whether across the Main or away from it.
pub(super) fn to_sail(j: &mut Judge<'_>, here: OnMain<'_>) {
    to_act(j, here.marker, here.ship);
    tiles::not_forfeit(j, here.marker, here.ship);
    tiles::sound_start(j, here);
}

/// For leaving the Main in this turn, once any party is aboard.
pub(super) fn to_leave(j: &mut Judge<'_>, here: OnMain<'_>) {
    route::leaves_in_turn(j, here);
    to_sail(j, here);
    route::on_original_edge(j, here.marker, here.at, here.tile);
    route::waits_a_turn(j, here);
}
