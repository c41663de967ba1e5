//! `end-turn`.

use super::leaving;
use crate::rules::findings::Report;
use crate::rules::judge::Judge;
use crate::rules::{arrival, cards, undoing};
use crate::{Effect, Fault, Figure};

/// The turn passes once no battle, undoing, replay or departure is owed.
pub(crate) fn end(j: &mut Judge<'_>) -> Option<()> {
    let state = j.state;
    for (marker, ship) in state.ships() {
        arrival::battle_over(j, marker, ship);
        undoing::no_replay_owed(j, marker, ship);
        undoing::nothing_to_undo(j, marker, ship);
    }
    departures(j);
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

fn departures(j: &mut Judge<'_>) {
    for (marker, ship) in j.state.ships().filter(|(_, ship)| ship.this_turn.leaving) {
        let cannot_go = j.would_refuse(|j| {
            _ = j
                .on_main(marker)
                .map(|here| leaving::leaves_this_turn(j, here))
        });
        // Whatever else holds up the turn may be what keeps the ship, so that comes first.
        cards::has_left(j, marker, ship, cannot_go && !j.is_refused());
    }
}
