//! Loans (3.3) and interest (5.91).

use super::facts::Seated;
use super::findings::Report;
use super::judge::Judge;
use crate::questions::interest_paid;
use crate::{Basis, Clause, Name, Need, Violation};

/// 3.3: no loans.
pub(super) fn no_loans(j: &mut Judge<'_>, from: &Name, to: &Name, silver: u32) {
    j.illegal(Violation::Loan {
        from: from.clone(),
        to: to.clone(),
        silver,
    });
}

/// 3.3: a gift is no loan, so the rulebook decides.
pub(super) fn gift_allowed(j: &mut Judge<'_>, from: &Name, to: &Name, silver: u32) {
    j.cite(Clause::Loans);
    let breach = || Violation::Gift {
        from: from.clone(),
        to: to.clone(),
        silver,
    };
    j.allowed(j.facts.given.gifts, || Need::Gifts, breach);
}

/// 5.91: interest stops at the cap, however the payments of a turn are split. Gives what is paid.
pub(super) fn capped_interest(j: &mut Judge<'_>, player: Seated<'_>, due: u32) -> u32 {
    let paid = interest_paid(due, player.interest()).value.paid;
    j.cite(Clause::Interest);
    j.legal_by(|j| {
        let cut_by_earlier_payments = paid < interest_paid(due, 0).value.paid;
        (cut_by_earlier_payments && j.state.to_play() != Some(player.name))
            .then_some(Basis::InterestUntilNextTurn)
    });
    paid
}
