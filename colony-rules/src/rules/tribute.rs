//! Term B.

use alloc::vec::Vec;

use super::findings::Report;
use super::judge::Judge;
use crate::model::nations;
use crate::state::{ByNation, State};
use crate::{
    Basis, Clause, Clock, ClockKey, Effect, Money, Nation, Readings, TributeBase, questions,
};

/// Imposes a share, and gives it if it is owed in this very turn.
pub(super) fn impose(
    j: &mut Judge,
    payer: Nation,
    payee: Nation,
    percent: u32,
    turns: u32,
) -> Option<u32> {
    let (from, until) = j.span(turns);
    j.effect(Effect::ClockSet {
        clock: Clock::Tribute {
            payer,
            payee,
            percent,
            from,
            until,
        },
    });
    j.legal_by(|j| {
        j.state
            .clock(ClockKey::Tribute(payer, payee))
            .map(|_| Basis::TributeReplaced)
    });
    (from == j.state.turn).then_some(percent)
}

/// Pays this turn's shares out of an income as it is collected.
#[inline]
pub(super) fn pay_out_of(j: &mut Judge, payer: Nation, gross: Money) {
    let shares = shares_due(j.state, payer);
    if shares != ByNation::default() {
        pay(j, payer, gross, ByNation::default(), shares);
    }
}

/// Pays shares that bind from this turn out of an income that was collected before they were
/// entered, so that it does not matter which came first.
pub(super) fn catch_up(j: &mut Judge, payer: Nation, new: ByNation<Option<u32>>) {
    if let Some(gross) = j.state.powers[payer].collected
        && new != ByNation::default()
    {
        let old = shares_due(j.state, payer);
        pay(
            j,
            payer,
            gross,
            old,
            ByNation::from_fn(|payee| new[payee].unwrap_or(old[payee])),
        );
        j.legal_by(|_| Some(Basis::PaidFromCollected { payer }));
    }
}

/// As a turn closes, an income that was not collected has paid no share.
pub(super) fn missed(j: &mut Judge, clock: Clock) {
    let turn = j.state.turn;
    if let Clock::Tribute {
        payer, payee, from, ..
    } = clock
        && from <= turn
        && j.state.powers[payer].collected.is_none()
    {
        j.cite(Clause::TermB);
        j.effect(Effect::TributeMissed { payer, payee, turn });
        j.legal_by(|_| Some(Basis::PaidFromCollected { payer }));
    }
}

/// The nations that owe this one a share of an income that they have yet to collect.
pub(super) fn awaited(state: &State, payee: Nation) -> Vec<Nation> {
    let owes = |&payer: &Nation| {
        state.powers[payer].collected.is_none() && shares_due(state, payer)[payee] > 0
    };
    nations().filter(owes).collect()
}

/// Pays the difference between the shares now owed and those already paid.
fn pay(j: &mut Judge, payer: Nation, gross: Money, old: ByNation<u32>, shares: ByNation<u32>) {
    j.cite(Clause::TermB);
    let (paid, owed) = (
        payments(j, payer, gross, old),
        payments(j, payer, gross, shares),
    );
    for payee in nations() {
        let amount = owed[payee] - paid[payee];
        if amount != Money::ZERO {
            j.credit(payer, -amount);
            j.credit(payee, amount);
            j.effect(Effect::Tribute {
                payer,
                payee,
                amount,
            });
        }
    }
    j.legal_by(|_| {
        nations()
            .filter(|&payee| shares[payee] > 0)
            .nth(1)
            .map(|_| Basis::SharesOfOneSum)
    });
    j.legal_by(|j| {
        let receives = nations().any(|other| shares_due(j.state, other)[payer] > 0);
        let of_all = j.readings.tribute_base == TributeBase::WithBonus;
        (receives && of_all).then_some(Basis::TributeIsNotIncome { nation: payer })
    });
}

/// The percentage of this turn's income that a nation owes to each other.
fn shares_due(state: &State, nation: Nation) -> ByNation<u32> {
    let mut shares = ByNation::default();
    for &clock in &state.clocks {
        if let Clock::Tribute {
            payer,
            payee,
            percent,
            from,
            ..
        } = clock
            && payer == nation
            && from <= state.turn
        {
            shares[payee] = percent;
        }
    }
    shares
}

fn payments(j: &Judge, payer: Nation, gross: Money, shares: ByNation<u32>) -> ByNation<Money> {
    let Readings {
        tribute_base,
        tribute_rounding,
        ..
    } = j.readings;
    let national = j.state.powers[payer].income;
    ByNation(questions::payments(
        national,
        gross,
        shares.0,
        tribute_base,
        tribute_rounding,
    ))
}
