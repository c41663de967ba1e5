//! 5.86.

use main_rules::{Action, Card, Marker, Redo, RefillModifiers, TileState, Toc};

use super::{History, Moment, Monitor, Seen};
use crate::monitors::harness::{granted, holds};

const FUNCTIONAL_CARDS: u32 = 3;

pub const MONITORS: &[Monitor] = &[
    Monitor::ban(
        "5.86/route ships come and go by the original edge",
        300,
        uses_a_false_edge,
    ),
    Monitor::ban(
        "5.86/route a ship leaves in the turn after it reaches the edge",
        50,
        leaves_too_soon,
    ),
    Monitor::ban(
        "5.86/cards the hand is made up once, in Part One of leaving",
        200,
        refills_out_of_time,
    ),
    Monitor::ban(
        "5.86/cards the hand is made up to three Functional Cards",
        100,
        draws_wrongly,
    ),
    Monitor::ban("5.86/cards a ship that was refilled for leaves", 30, stays),
    Monitor::ban("5.86/cards the backs do not lie", 20, claims_falsely),
    Monitor::new(
        "5.86/route a ship that leaves is Homeward Bound",
        50,
        goes_home,
    ),
    Monitor::new(
        "5.86/cards the cards drawn join the hand",
        20,
        keeps_the_draws,
    ),
    Monitor::new("5.86/route a ship on the edge may leave", 1000, may_leave),
    Monitor::new(
        "5.86/cards a player whose ship may leave may refill",
        500,
        may_refill,
    ),
];

impl Moment {
    /// The Functional Cards that the ship's player lacks.
    pub(super) fn cards_short(&self, ship: Marker) -> usize {
        let held = self
            .owner(ship)
            .map_or(0, |player| self.position.players[player].cards.functional);
        FUNCTIONAL_CARDS.saturating_sub(held) as usize
    }
}

fn uses_a_false_edge(now: &Moment, step: &Action) -> bool {
    match step {
        Action::LandHo { tile, .. } | Action::Landfall { tile, .. } => now.is_inland(tile),
        Action::SailHome { ship } => now.berth(*ship).is_some_and(|tile| now.is_inland(tile)),
        _ => false,
    }
}

fn leaves_too_soon(now: &Moment, step: &Action) -> bool {
    let &Action::SailHome { ship } = step else {
        return false;
    };
    let Some(log) = now.log(ship) else {
        return false;
    };
    // A move that was undone never happened.
    let stands = !matches!(log.turn.redo, Some(Redo::Owed | Redo::Forfeit));
    let from_inland = match log.voyages.last() {
        Some(latest) => latest.from_toc.is_some() || latest.tiles().any(|tile| now.is_inland(tile)),
        None => true,
    };
    !now.may_act(ship) || log.turn.moved && stands && from_inland
}

fn refills_out_of_time(now: &Moment, step: &Action) -> bool {
    let &Action::Refill { ship, .. } = step else {
        return false;
    };
    let Some(player) = now.owner(ship) else {
        return false;
    };
    let log = now.notes.players[player];
    let inland = now.berth(ship).is_some_and(|tile| now.is_inland(tile));
    !now.is_to_play(ship) || log.refilled || log.part_one_over || inland
}

fn draws_wrongly(now: &Moment, step: &Action) -> bool {
    let Action::Refill {
        ship,
        draws: Some(draws),
    } = step
    else {
        return false;
    };
    let short = now.cards_short(*ship);
    if now.game.readings().refill_modifiers == RefillModifiers::DrawOnce {
        return draws.len() != short;
    }
    let functional = draws.iter().filter(|card| **card == Card::Functional);
    functional.count() != short || draws.last() == Some(&Card::Modifier)
}

fn stays(now: &Moment, step: &Action) -> bool {
    let bound = |ship| now.turn_of(ship).leaving;
    // The referee is asked about a ship that cannot go.
    let able = |ship| {
        !leaves_too_soon(now, &Action::SailHome { ship })
            && !now.has_anything_to_undo(ship)
            && now.ship(ship).party.is_none()
            && now
                .berth(ship)
                .is_some_and(|tile| now.is(tile, TileState::Explored))
            && now.turn_of(ship).redo != Some(Redo::Forfeit)
    };
    match step {
        Action::EndTurn => now.markers().any(|ship| bound(ship) && able(ship)),
        Action::Move { ship, path } => bound(*ship) && path.iter().any(|tile| now.is_inland(tile)),
        _ => false,
    }
}

fn claims_falsely(now: &Moment, step: &Action) -> bool {
    let Action::ShowBacks {
        player,
        modifiers: Some(claimed),
    } = step
    else {
        return false;
    };
    let player = now.position.players.get(player);
    player.is_some_and(|player| player.cards.modifier != *claimed)
}

fn goes_home(history: &History) -> Seen {
    let step = history.last()?;
    let &Action::SailHome { ship } = step.action else {
        return None;
    };
    let (was, is) = (step.before.ship(ship), step.after.ship(ship));
    let home = is.tile.is_none() && is.toc == Some(Toc::HomewardBound);
    holds(
        home && is.treasure == was.treasure,
        "it is elsewhere, or its cargo changed",
    )
}

fn keeps_the_draws(history: &History) -> Seen {
    let step = history.last()?;
    let Action::Refill { ship, draws } = step.action else {
        return None;
    };
    let player = step.before.owner(*ship)?;
    let mut hand = step.before.position.players[player].cards;
    for card in draws.iter().flatten() {
        match card {
            Card::Functional => hand.functional += 1,
            _ => hand.modifier += 1,
        }
    }
    let named = draws.is_some() || step.before.cards_short(*ship) == 0;
    holds(
        named && step.after.position.players[player].cards == hand,
        "the hand is wrong",
    )
}

fn may_leave(history: &History) -> Seen {
    let now = history.now();
    let on_the_main = now.free_ships().filter(|&ship| now.berth(ship).is_some());
    granted(history, on_the_main.map(|ship| Action::SailHome { ship }))
}

fn may_refill(history: &History) -> Seen {
    let now = history.now();
    let leaves = |&ship: &Marker| now.game.check(&Action::SailHome { ship }).is_ok();
    // A replay has no Part One of its own.
    let fresh = |&ship: &Marker| now.turn_of(ship).redo.is_none();
    let refill = |ship| Action::Refill {
        ship,
        draws: Some(vec![Card::Functional; now.cards_short(ship)]),
    };
    granted(
        history,
        now.free_ships().filter(fresh).filter(leaves).map(refill),
    )
}
