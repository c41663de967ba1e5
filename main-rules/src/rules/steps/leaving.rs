//! `sail-home`, `refill` and `show-backs`.

use super::freedom;
use crate::rules::findings::Report;
use crate::rules::judge::{Judge, OnMain};
use crate::rules::{cards, shore_party, undoing};
use crate::{Card, Cards, Effect, Marker, Name};

pub(crate) fn sail_home(j: &mut Judge<'_>, marker: Marker) -> Option<()> {
    let here = freedom::on_main(j, marker)?;
    freedom::to_leave(j, here);
    shore_party::party_aboard(j, here);

    j.effect(|| Effect::SailedHome {
        ship: marker,
        tile: here.at.clone(),
    });
    undoing::settle_replay(j, marker, here.ship);
    Some(())
}

pub(crate) fn refill(j: &mut Judge<'_>, marker: Marker, draws: Option<&[Card]>) -> Option<()> {
    let ship = j.ship(marker)?;
    let player = j.player(&ship.player)?;
    let here = j.on_main(marker);
    if let Some(here) = here {
        leaves_this_turn(j, here);
    }
    let can_leave = here.is_some() && !j.is_refused();
    cards::turn_of_leaving(j, marker, can_leave);
    if can_leave {
        cards::in_part_one(j, player);
    }
    cards::once_a_turn(j, player);
    let adds_modifier = draws.is_some_and(|draws| draws.contains(&Card::Modifier));
    let (drawn, cards) = j.with_functional(player, |j, functional| {
        let modifiers = j.with_modifiers(player, adds_modifier, |_, held| held);
        cards::draw(j, player.name, Cards::new(functional, modifiers), draws)
    })?;
    j.effect(|| Effect::Refilled {
        player: player.name.clone(),
        ship: marker,
        drawn,
        cards,
    });
    Some(())
}

/// What it takes to leave before the turn is out.
pub(super) fn leaves_this_turn(j: &mut Judge<'_>, here: OnMain<'_>) {
    freedom::to_leave(j, here);
    shore_party::party_aboard_in_time(j, here);
}

pub(crate) fn show_backs(j: &mut Judge<'_>, name: &Name, claimed: Option<u32>) -> Option<()> {
    let player = j.player(name)?;
    let modifiers = j.with_modifiers(player, true, |j, modifiers| {
        cards::backs_prove(j, name, modifiers, claimed);
        modifiers
    });
    j.effect(|| Effect::BacksShown {
        player: name.clone(),
        modifiers,
    });
    Some(())
}
