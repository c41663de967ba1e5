//! `lend`, `give` and `earn-interest`.

use crate::rules::facts::Seated;
use crate::rules::findings::Report;
use crate::rules::judge::Judge;
use crate::rules::money;
use crate::{Clause, Effect, Fault, Field, Figure, Name};

pub(crate) fn lend(j: &mut Judge<'_>, from: &Name, to: &Name, silver: u32) -> Option<()> {
    deal(j, from, to, silver)?;
    money::no_loans(j, from, to, silver);
    Some(())
}

pub(crate) fn give(j: &mut Judge<'_>, from: &Name, to: &Name, silver: u32) -> Option<()> {
    let (giver, receiver) = deal(j, from, to, silver)?;
    money::gift_allowed(j, from, to, silver);
    // Going on would tell a giver who cannot pay how much the receiver holds.
    j.with_silver(giver, Clause::Loans, |j, held| j.pay(from, held, silver))?;
    j.with_silver(receiver, Clause::Loans, |j, held| {
        j.add(Figure::Silver, held, silver)
    });
    j.effect(|| Effect::Gift {
        from: from.clone(),
        to: to.clone(),
        silver,
    });
    Some(())
}

pub(crate) fn earn_interest(j: &mut Judge<'_>, name: &Name, due: u32) -> Option<()> {
    let player = j.player(name)?;
    let paid = money::capped_interest(j, player, due);
    let silver = j.with_silver(player, Clause::Interest, |j, held| {
        j.add(Figure::Silver, held, paid)
    })?;
    j.effect(|| Effect::Interest {
        player: name.clone(),
        due,
        paid,
        silver,
    });
    Some(())
}

/// A deal is between two players, for some money.
fn deal<'a: 'n, 'n>(
    j: &mut Judge<'a>,
    from: &'n Name,
    to: &'n Name,
    silver: u32,
) -> Option<(Seated<'n>, Seated<'n>)> {
    j.require(from != to, || Fault::SamePlayer {
        player: from.clone(),
    });
    j.require(silver > 0, || Fault::Empty {
        field: Field::Silver,
    });
    j.player(from).zip(j.player(to))
}
