//! Income, the territory bonus, and the tribute of term B.

use alloc::vec::Vec;

use super::Ruling;
use crate::charts::{self, BONUS_TIERS, Bonus};
use crate::state::{ByNation, State, nations};
use crate::{
    BonusTiers, Clause, Clock, Effect, Fault, Money, Nation, Readings, TributeBase,
    TributeRounding, Violation,
};

pub(super) fn collect(
    r: &mut Ruling,
    nation: Nation,
    spaces: Option<u32>,
    other: Money,
) -> Option<()> {
    r.require(other >= Money::ZERO, || Fault::Negative { field: "other" })?;
    let power = &r.state.powers[nation];
    if power.collected.is_some() {
        r.illegal(Violation::AlreadyCollected {
            nation,
            turn: r.state.turn,
        });
    }
    r.cite(Clause::StartIncome);
    r.cite(Clause::BonusFunds);
    if let Some(spaces) = spaces {
        r.effect(Effect::Spaces { nation, spaces });
    }
    let national = power.income;
    let bonus = bonus(r.readings, nation, spaces.unwrap_or(power.spaces)).funds;
    let gross = national + bonus + other;
    r.require(gross.in_range(), || Fault::TooLarge { what: "an income" })?;
    let treasury = r.credit(nation, gross);
    r.effect(Effect::Income {
        nation,
        national,
        bonus,
        other,
        treasury,
    });

    let shares = shares_due(r.state, nation);
    if shares != ByNation::default() {
        pay(
            r,
            nation,
            ByNation::default(),
            payments(r, nation, gross, shares),
        );
    }
    Some(())
}

/// What this many spaces earn a nation in a turn.
pub(crate) fn bonus(readings: Readings, nation: Nation, spaces: u32) -> Bonus {
    let tiers = charts::nation(nation)
        .bonus_spaces
        .into_iter()
        .zip(BONUS_TIERS);
    let reached = tiers.filter(|&(needed, _)| spaces >= needed);
    reached.fold(Bonus::default(), |lower, (_, tier)| {
        match readings.bonus_tiers {
            BonusTiers::Higher => tier,
            BonusTiers::Both => Bonus {
                funds: lower.funds + tier.funds,
                builds: lower.builds + tier.builds,
            },
        }
    })
}

/// Pays shares that bind from this turn out of an income that was collected before they were
/// entered, so that it does not matter which came first.
pub(super) fn catch_up(r: &mut Ruling, payer: Nation, new: ByNation<Option<u32>>) {
    if let Some(gross) = r.state.powers[payer].collected
        && new != ByNation::default()
    {
        let old = shares_due(r.state, payer);
        let all = ByNation::from_fn(|payee| new[payee].unwrap_or(old[payee]));
        pay(
            r,
            payer,
            payments(r, payer, gross, old),
            payments(r, payer, gross, all),
        );
    }
}

/// The nations that owe this one a share of an income that they have yet to collect.
pub(super) fn awaited(state: &State, payee: Nation) -> Vec<Nation> {
    let owes = |&payer: &Nation| {
        state.powers[payer].collected.is_none() && shares_due(state, payer)[payee] > 0
    };
    nations().filter(owes).collect()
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

/// Every share comes from the same sum, and they are scaled down together past 100%.
fn payments(r: &Ruling, payer: Nation, gross: Money, shares: ByNation<u32>) -> ByNation<Money> {
    let base = match r.readings.tribute_base {
        TributeBase::WithBonus => gross,
        TributeBase::National => r.state.powers[payer].income,
    };
    let whole = i64::from(nations().map(|payee| shares[payee]).sum::<u32>().max(100));
    let pound = whole * 100;
    let rounded = |rounding| {
        ByNation::from_fn(|payee| {
            let owed = base.hundredths() * i64::from(shares[payee]);
            Money::from_hundredths(match rounding {
                TributeRounding::Exact => owed / whole,
                TributeRounding::Down => owed / pound * 100,
                TributeRounding::Up => (owed + pound - 1) / pound * 100,
            })
        })
    };
    let payments = rounded(r.readings.tribute_rounding);
    // Rounding up never takes more than the whole income.
    if nations().fold(Money::ZERO, |sum, payee| sum + payments[payee]) > base {
        return rounded(TributeRounding::Exact);
    }
    payments
}

fn pay(r: &mut Ruling, payer: Nation, paid: ByNation<Money>, owed: ByNation<Money>) {
    r.cite(Clause::TermB);
    for payee in nations() {
        let amount = owed[payee] - paid[payee];
        if amount != Money::ZERO {
            r.credit(payer, -amount);
            r.credit(payee, amount);
            r.effect(Effect::Tribute {
                payer,
                payee,
                amount,
            });
        }
    }
}
