//! `sail-home`, `refill` and `show-backs`.

use super::freedom;
use crate::rules::findings::Report;
use crate::rules::judge::{Judge, OnMain};
use crate::rules::{cards, shore_party, tiles};
use crate::{Card, Effect, Marker, Name, Need};

pub(crate) fn sail_home(j: &mut Judge<'_>, marker: Marker) -> Option<()> {
    let here = j.on_main(marker)?;
    freedom::to_leave(j, here);
    shore_party::party_aboard(j, here);

    j.effect(|| Effect::SailedHome {
        ship: marker,
        tile: here.at.clone(),
    });
    tiles::settle_replay(j, marker, here.ship);
    Some(())
}

pub(crate) fn refill(j: &mut Judge<'_>, marker: Marker, draws: Option<&[Card]>) -> Option<()> {
    let here = j.on_main(marker)?;
    let name = &here.ship.player;
    let player = j.player(name)?;
    leaves_this_turn(j, here);
    let can_leave = !j.is_refused();
    cards::turn_of_leaving(j, marker, can_leave);
    if can_leave {
        cards::in_part_one(j, name, player);
    }
    cards::once_a_turn(j, name, player);
    let short = cards::cards_short(player.cards);
    let draws = draws.or((short == 0).then_some(&[]));
    let draws = j.known(draws, || Need::Draws {
        player: name.clone(),
        short,
    })?;
    let (drawn, cards) = cards::draw(j, name, player.cards, draws)?;
    j.effect(|| Effect::Refilled {
        player: name.clone(),
        ship: marker,
        drawn,
        cards,
    });
    Some(())
}

/// What it takes to leave before the turn is out. A party that is due can first come aboard.
pub(super) fn leaves_this_turn(j: &mut Judge<'_>, here: OnMain<'_>) {
    freedom::to_leave(j, here);
    if !shore_party::can_return(j, here) {
        shore_party::party_aboard(j, here);
    }
}

pub(crate) fn show_backs(j: &mut Judge<'_>, name: &Name, claimed: Option<u32>) -> Option<()> {
    let modifiers = j.player(name)?.cards.modifier;
    cards::backs_prove(j, name, modifiers, claimed);
    j.effect(|| Effect::BacksShown {
        player: name.clone(),
        modifiers,
    });
    Some(())
}
