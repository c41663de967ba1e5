//! `lend`, `give` and `earn-interest`.

use crate::rules::findings::Report;
use crate::rules::judge::Judge;
use crate::rules::money;
use crate::{Effect, Fault, Field, Figure, Name, Player};

pub(crate) fn lend(j: &mut Judge<'_>, from: &Name, to: &Name, silver: u32) -> Option<()> {
    deal(j, from, to, silver)?;
    money::no_loans(j, from, to, silver);
    Some(())
}

pub(crate) fn give(j: &mut Judge<'_>, from: &Name, to: &Name, silver: u32) -> Option<()> {
    let (giver, receiver) = deal(j, from, to, silver)?;
    // Going on would tell a giver who cannot pay how much the receiver holds.
    j.pay(from, giver.silver, silver)?;
    j.add(Figure::Silver, receiver.silver, silver);
    money::gift_allowed(j, from, to, silver);
    j.effect(|| Effect::Gift {
        from: from.clone(),
        to: to.clone(),
        silver,
    });
    Some(())
}

pub(crate) fn earn_interest(j: &mut Judge<'_>, name: &Name, due: u32) -> Option<()> {
    let player = j.player(name)?;
    let paid = money::capped_interest(j, name, player, due);
    let silver = j.add(Figure::Silver, player.silver, paid)?;
    j.effect(|| Effect::Interest {
        player: name.clone(),
        due,
        paid,
        silver,
    });
    Some(())
}

/// A deal is between two players, for some money.
fn deal<'a>(
    j: &mut Judge<'a>,
    from: &Name,
    to: &Name,
    silver: u32,
) -> Option<(&'a Player, &'a Player)> {
    j.require(from != to, || Fault::SamePlayer {
        player: from.clone(),
    });
    j.require(silver > 0, || Fault::Empty {
        field: Field::Silver,
    });
    j.player(from).zip(j.player(to))
}
