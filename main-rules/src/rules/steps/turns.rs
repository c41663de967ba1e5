//! `end-turn`.

use crate::rules::findings::Report;
use crate::rules::judge::Judge;
use crate::rules::{arrival, cards, tiles};
use crate::{Effect, Fault, Figure};

/// The turn passes once no battle, replay or departure is owed.
pub(crate) fn end(j: &mut Judge<'_>) -> Option<()> {
    let state = j.state;
    for (marker, ship) in state.ships() {
        arrival::battle_over(j, marker, ship);
        tiles::no_replay_owed(j, marker, ship);
        cards::not_bound_to_leave(j, marker, ship);
    }
    let seats = state.seats.names();
    let (player, round) = match seats.get(state.turn + 1) {
        Some(next) => (next, state.round),
        None => (
            j.found(seats.first(), || Fault::NoSeats)?,
            j.add(Figure::Round, state.round, 1)?,
        ),
    };
    j.effect(|| Effect::TurnBegan {
        player: player.clone(),
        round,
    });
    Some(())
}
