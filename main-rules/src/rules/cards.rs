//! Making up the hand on leaving the Main (5.86, its second part).

use super::facts::Seated;
use super::findings::Report;
use super::judge::Judge;
use crate::questions;
use crate::{Basis, Card, Cards, Clause, Figure, Marker, Name, Need, Ship, Violation};

/// 5.86: the hand is made up in the turn in which a ship is to leave.
pub(super) fn turn_of_leaving(j: &mut Judge<'_>, ship: Marker, can_leave: bool) {
    j.forbid(!can_leave, || Violation::RefillWithoutLeaving { ship });
}

/// 5.86: it is made up in Part One of the player's turn.
pub(super) fn in_part_one(j: &mut Judge<'_>, player: Seated<'_>) {
    let name = player.name;
    let has_moved = |(_, ship): (_, &Ship)| ship.this_turn.moved && ship.player == *name;
    let to_play = j.state.to_play() == Some(name);
    if !to_play || player.part_one_over() || j.state.ships().any(has_moved) {
        let breach = Violation::RefillTooLate {
            player: name.clone(),
        };
        j.illegal_by(breach, |_| to_play.then_some(Basis::MovingEndsPartOne));
    }
    j.legal_by(|j| {
        let (ship, _) = j
            .state
            .ships()
            .find(|(_, ship)| ship.this_turn.acted && ship.player == *name)?;
        Some(Basis::OnlyMovingEndsPartOne { ship })
    });
}

/// 5.86: it is made up once.
pub(super) fn once_a_turn(j: &mut Judge<'_>, player: Seated<'_>) {
    if player.refilled() {
        j.illegal_as_read(
            Violation::RefillTwice {
                player: player.name.clone(),
            },
            Basis::OneRefill,
        );
    }
}

/// 5.86: the draw stops just where the hand is made up. Gives its size and the new hand.
pub(super) fn draw(
    j: &mut Judge<'_>,
    player: &Name,
    before: Cards,
    draws: Option<&[Card]>,
) -> Option<(u32, Cards)> {
    j.cite(Clause::Cards);
    let due = questions::cards_to_draw(
        before.functional,
        before.modifier,
        j.readings.refill_modifiers,
    )
    .value;
    let short = due.draw;
    let draws = draws.or((short == 0).then_some(&[]));
    let draws = j.known(draws, || Need::Draws {
        player: player.clone(),
        short,
    })?;
    let (mut cards, mut short, mut allowed) = (before, short, 0_u32);
    for card in draws {
        if short == 0 {
            break;
        }
        match card {
            Card::Functional => cards.functional += 1,
            Card::Modifier => cards.modifier = j.add(Figure::Modifiers, cards.modifier, 1)?,
        }
        if *card == Card::Functional || !due.draws_on {
            short -= 1;
        }
        allowed = allowed.saturating_add(1);
    }
    let held = before.functional;
    let drawn = u32::try_from(draws.len()).unwrap_or(u32::MAX);
    j.forbid(drawn > allowed, || Violation::DrawsTooMany {
        player: player.clone(),
        held,
        drawn,
        allowed,
    });
    j.forbid(short > 0, || Violation::DrawsTooFew {
        player: player.clone(),
        held,
        drawn,
        short,
    });
    Some((drawn, cards))
}

/// 5.86: a ship for which the hand was made up must go. This is a step that would keep it.
pub(super) fn not_bound_to_leave(j: &mut Judge<'_>, marker: Marker, ship: &Ship) {
    if ship.this_turn.leaving {
        j.illegal_as_read(Violation::MustLeave { ship: marker }, Basis::RefillBinds);
    }
}

/// 5.86: it goes before the turn passes. The sheet does not say what follows if it cannot.
pub(super) fn has_left(j: &mut Judge<'_>, marker: Marker, ship: &Ship, cannot_go: bool) {
    if cannot_go {
        j.ask_by(Need::StillLeaving { ship: marker }, |_| {
            Some(Basis::RefillBinds)
        });
    } else {
        not_bound_to_leave(j, marker, ship);
    }
}

/// 5.86: the backs of the cards prove how many are Modifiers.
pub(super) fn backs_prove(j: &mut Judge<'_>, name: &Name, shown: u32, claimed: Option<u32>) {
    j.cite(Clause::Cards);
    if let Some(claimed) = claimed.filter(|&claimed| claimed != shown) {
        j.illegal(Violation::FalseCount {
            player: name.clone(),
            claimed,
            shown,
        });
    }
}
