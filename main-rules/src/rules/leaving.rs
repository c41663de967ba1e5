//! Returning from the Main (5.86).

use super::judge::OnMain;
use super::{Judge, movement, treasure, turn};
use crate::{
    Card, Cards, Clause, Effect, Marker, Name, Need, Redo, RefillModifiers, Ship, Tile, Violation,
};

/// 5.86: the Functional Cards that a leaving player is entitled to.
const FULL_HAND: u32 = 3;

/// 5.86: from the original edge a ship goes to Homeward Bound, in its player's next turn.
pub(super) fn sail_home(j: &mut Judge<'_>, marker: Marker) -> Option<()> {
    let here = j.on_main(marker)?;
    may_leave(j, here);
    movement::party_aboard(j, here);
    j.effect(Effect::SailedHome {
        ship: marker,
        tile: here.at.clone(),
    });
    movement::settle_replay(j, marker, here.ship);
    Some(())
}

fn may_leave(j: &mut Judge<'_>, here: OnMain<'_>) {
    if !turn::has_turn(j.state, here.ship) {
        j.illegal(Violation::LeavesOutOfTurn {
            ship: here.marker,
            player: here.ship.player.clone(),
        });
    }
    movement::free_to_sail(j, here);
    on_original_edge(j, here.marker, here.at, here.tile);
    if here.tile.original_edge != Some(false) {
        kept_to_edge(j, here);
    }
}

/// 5.86: ships come and go by the original edge, not by a tile that a blank space has exposed.
pub(super) fn on_original_edge(j: &mut Judge<'_>, ship: Marker, name: &Name, tile: &Tile) {
    j.cite(Clause::Route);
    j.require(
        tile.original_edge,
        || Need::OriginalEdge { tile: name.clone() },
        || Violation::NotOriginalEdge {
            ship,
            tile: name.clone(),
        },
    );
}

/// 5.86: a ship that has had to come to the edge in this turn waits for the next.
fn kept_to_edge(j: &mut Judge<'_>, here: OnMain<'_>) {
    let OnMain { marker, ship, .. } = here;
    let turn = ship.this_turn;
    if !turn.moved || matches!(turn.redo, Some(Redo::Owed | Redo::Forfeit)) {
        return;
    }
    let too_soon = || Violation::JustReachedEdge {
        ship: marker,
        player: ship.player.clone(),
    };
    match ship
        .last_move
        .as_ref()
        .filter(|record| record.from.is_some())
    {
        Some(record) => all_on_edge(j, movement::route(record), too_soon),
        None => j.illegal(too_soon()),
    }
}

/// Requires every one of these tiles to be on the original edge.
pub(super) fn all_on_edge<'a>(
    j: &mut Judge<'_>,
    tiles: impl Iterator<Item = &'a Name>,
    breach: impl Fn() -> Violation,
) {
    for name in tiles {
        let on_edge = j.state.tile(name).and_then(|tile| tile.original_edge);
        j.require(
            on_edge,
            || Need::OriginalEdge { tile: name.clone() },
            &breach,
        );
    }
}

/// 5.86: in Part One of the turn of leaving, the hand is made up to three Functional Cards.
pub(super) fn refill(j: &mut Judge<'_>, marker: Marker, draws: Option<&[Card]>) -> Option<()> {
    let here = j.on_main(marker)?;
    let name = &here.ship.player;
    let player = j.player(name)?;
    may_leave(j, here);
    if !treasure::party_can_return(j, here) {
        movement::party_aboard(j, here);
    }
    let has_moved = |ship: &Ship| ship.player == *name && ship.this_turn.moved;
    if j.breaches() > 0 {
        j.illegal(Violation::RefillWithoutLeaving { ship: marker });
    } else if player.part_one_over
        || j.state.to_play() != Some(name)
        || j.state.ships().any(|(_, ship)| has_moved(ship))
    {
        j.illegal(Violation::RefillTooLate {
            player: name.clone(),
        });
    }
    if player.refilled {
        j.illegal(Violation::RefillTwice {
            player: name.clone(),
        });
    }
    let short = cards_short(player.cards);
    if draws.is_none() && short > 0 {
        j.ask(Need::Draws {
            player: name.clone(),
            short,
        });
        return None;
    }
    let (drawn, cards) = draw(j, name, player.cards, draws.unwrap_or_default())?;
    j.cite(Clause::Cards);
    j.effect(Effect::Refilled {
        player: name.clone(),
        ship: marker,
        drawn,
        cards,
    });
    Some(())
}

/// Checks that the draw stops just where the hand is made up. Gives its size and the new hand.
fn draw(j: &mut Judge<'_>, player: &Name, before: Cards, draws: &[Card]) -> Option<(u32, Cards)> {
    let (mut cards, mut short, mut allowed) = (before, cards_short(before), 0_u32);
    for card in draws {
        if short == 0 {
            break;
        }
        match card {
            Card::Functional => cards.functional += 1,
            Card::Modifier => cards.modifier = j.add("number of Modifiers", cards.modifier, 1)?,
        }
        if *card == Card::Functional || j.readings.refill_modifiers == RefillModifiers::DrawOnce {
            short -= 1;
        }
        allowed = allowed.saturating_add(1);
    }
    let (held, drawn) = (
        before.functional,
        u32::try_from(draws.len()).unwrap_or(u32::MAX),
    );
    if drawn > allowed {
        j.illegal(Violation::DrawsTooMany {
            player: player.clone(),
            held,
            drawn,
            allowed,
        });
    }
    if short > 0 {
        j.illegal(Violation::DrawsTooFew {
            player: player.clone(),
            held,
            drawn,
            short,
        });
    }
    Some((drawn, cards))
}

/// 5.86: Modifiers do not count towards the three.
pub(crate) fn cards_short(cards: Cards) -> u32 {
    FULL_HAND.saturating_sub(cards.functional)
}

/// 5.86: the backs of the cards prove how many are Modifiers.
pub(super) fn show_backs(j: &mut Judge<'_>, name: &Name, claimed: Option<u32>) -> Option<()> {
    let shown = j.player(name)?.cards.modifier;
    if let Some(claimed) = claimed.filter(|&claimed| claimed != shown) {
        j.illegal(Violation::FalseCount {
            player: name.clone(),
            claimed,
            shown,
        });
    }
    j.cite(Clause::Cards);
    j.effect(Effect::BacksShown {
        player: name.clone(),
        modifiers: shown,
    });
    Some(())
}
