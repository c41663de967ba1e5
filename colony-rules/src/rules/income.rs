//! National income, and the territory bonus.

use super::findings::Report;
use super::judge::Judge;
use crate::charts::{self, BONUS_TIERS, Bonus};
use crate::model::Product;
use crate::state::{State, total};
use crate::{Basis, BonusTiers, Clause, Item, LandUnit, Money, Nation, Readings, Violation};

/// `start/income`: the national income, once in a turn.
#[inline]
pub(super) fn national_income(j: &mut Judge, nation: Nation) -> Money {
    j.cite(Clause::StartIncome);
    let power = &j.state.powers[nation];
    if power.collected.is_some() {
        let breach = Violation::AlreadyCollected {
            nation,
            turn: j.state.turn,
        };
        j.illegal_by(breach, |_| Some(Basis::IncomeOnceATurn));
    }
    power.income
}

/// `bonus/funds`, on the spaces that the step gives, or else on the position's.
#[inline]
pub(super) fn bonus_funds(j: &mut Judge, nation: Nation, spaces: Option<u32>) -> Money {
    j.cite(Clause::BonusFunds);
    let held = j.state.powers[nation].spaces;
    j.legal_by(|j| {
        let has_land = j
            .state
            .territories
            .iter()
            .any(|(_, territory)| territory.nation == nation);
        (spaces.is_none() && held == 0 && has_land).then_some(Basis::NoSpaces { nation })
    });
    bonus(j.readings, nation, spaces.unwrap_or(held)).funds
}

/// `bonus/builds`: an order of troops keeps within the turn's allowance, where one is given.
pub(super) fn bonus_builds(j: &mut Judge, nation: Nation, item: Item, count: u32) {
    let Some(&base) = j.given.troop_builds.get(&nation) else {
        return j.legal_by(|j| {
            // The bonus builds are additional ones, so the base game allows at least one.
            let sure = bonus_held(j, nation).builds + 1;
            let all = ordered(j.state, nation, is_national).saturating_add(count);
            (is_national(item) && all > sure).then_some(Basis::NoAllowance { nation })
        });
    };
    let bonus = bonus_held(j, nation).builds;
    let allowance = base.saturating_add(bonus);
    if is_national(item) {
        j.cite(Clause::BonusBuilds);
        let ordered = ordered(j.state, nation, is_national);
        let all = ordered.saturating_add(count);
        j.forbid(all > allowance, || Violation::OverAllowance {
            nation,
            base,
            bonus,
            ordered,
            count,
        });
        j.legal_by(|_| (all > base).then_some(Basis::BonusBuildsPaid));
    }
    j.legal_by(|j| {
        let all = ordered(j.state, nation, is_troops).saturating_add(count);
        (all > allowance).then_some(Basis::ColonialsNotNational)
    });
}

/// Whether the bonus builds would cover an order that is `excess` over its cap, if they lifted it.
pub(super) fn would_lift(j: &Judge, nation: Nation, item: Item, excess: u32) -> bool {
    is_national(item) && excess <= bonus_held(j, nation).builds
}

/// What a nation's spaces earn it as they stand.
pub(super) fn bonus_held(j: &Judge, nation: Nation) -> Bonus {
    bonus(j.readings, nation, j.state.powers[nation].spaces)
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

fn ordered(state: &State, nation: Nation, counts: impl Fn(Item) -> bool) -> u32 {
    total(
        state
            .pending_troops(nation)
            .filter(|order| counts(order.item)),
    )
}

fn is_troops(item: Item) -> bool {
    matches!(item.product(), Product::Troops(_))
}

fn is_national(item: Item) -> bool {
    is_troops(item) && item != LandUnit::Colonial.item()
}
