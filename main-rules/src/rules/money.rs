//! Loans (3.3) and interest (5.91).

use super::Judge;
use crate::{Clause, Effect, Fault, Name, Need, Player, Violation};

/// 5.91: the most silver that a player earns as interest in a turn.
pub(super) const INTEREST_CAP: u32 = 2;

/// 3.3: no loans.
pub(super) fn lend(j: &mut Judge<'_>, from: &Name, to: &Name, silver: u32) -> Option<()> {
    deal(j, from, to, silver)?;
    j.illegal(Violation::Loan {
        from: from.clone(),
        to: to.clone(),
        silver,
    });
    Some(())
}

/// A gift is no loan, so the base rules decide.
pub(super) fn give(j: &mut Judge<'_>, from: &Name, to: &Name, silver: u32) -> Option<()> {
    let (giver, receiver) = deal(j, from, to, silver)?;
    // Going on would tell a giver who cannot pay how much the receiver holds.
    pay(j, from, giver.silver, silver)?;
    j.add("silver", receiver.silver, silver);
    let breach = || Violation::Gift {
        from: from.clone(),
        to: to.clone(),
        silver,
    };
    j.require(j.facts.given.gifts, || Need::Gifts, breach);
    j.cite(Clause::Loans);
    j.effect(Effect::Gift {
        from: from.clone(),
        to: to.clone(),
        silver,
    });
    Some(())
}

/// 5.91: interest stops at the cap, however the payments of a turn are split.
pub(super) fn earn_interest(j: &mut Judge<'_>, name: &Name, due: u32) -> Option<()> {
    let player = j.player(name)?;
    let paid = due.min(interest_left(player));
    let silver = j.add("silver", player.silver, paid)?;
    j.cite(Clause::Interest);
    j.effect(Effect::Interest {
        player: name.clone(),
        due,
        paid,
        silver,
    });
    Some(())
}

pub(crate) fn interest_left(player: &Player) -> u32 {
    INTEREST_CAP.saturating_sub(player.interest)
}

/// What is left after a payment that the player must be able to make.
pub(super) fn pay(j: &mut Judge<'_>, player: &Name, silver: u32, cost: u32) -> Option<u32> {
    j.found(silver.checked_sub(cost), || Fault::CannotAfford {
        player: player.clone(),
        silver,
        cost,
    })
}

/// A deal is between two players, for some money.
fn deal<'a>(
    j: &mut Judge<'a>,
    from: &Name,
    to: &Name,
    silver: u32,
) -> Option<(&'a Player, &'a Player)> {
    if from == to {
        j.invalid(Fault::SamePlayer {
            player: from.clone(),
        });
    }
    if silver == 0 {
        j.invalid(Fault::Empty { what: "silver" });
    }
    j.player(from).zip(j.player(to))
}
