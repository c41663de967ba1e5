//! National income, and the territory bonus.

use super::findings::Report;
use super::judge::Judge;
use crate::charts::Bonus;
use crate::model::Product;
use crate::state::{State, Survey, total};
use crate::{
    Basis, Clause, Effect, Fault, Item, LandUnit, Money, Nation, Readings, Violation, questions,
};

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

/// A nation is said to hold this many spaces in all, in a position that an adjustment may have edited.
pub(super) fn enter_spaces(j: &mut Judge, state: &State, nation: Nation, spaces: u32) {
    let listed = state.listed()[nation].spaces;
    j.require(spaces >= listed, || Fault::SpacesBelowListed {
        nation,
        spaces,
        listed,
    });
    j.accounts[nation].unsaid.spaces = Survey::Current;
    j.effect(Effect::Spaces { nation, spaces });
}

/// `bonus/funds`, on the spaces that the step gives, or else on the position's.
#[inline]
pub(super) fn bonus_funds(j: &mut Judge, nation: Nation, spaces: Option<u32>) -> Money {
    let clause = Clause::BonusFunds;
    j.cite(clause);
    let spaces = spaces.unwrap_or_else(|| {
        j.taken(j.accounts[nation].spaces(), |j, spaces| {
            let [least, most] = bonus_range(j, nation, spaces);
            (least != most).then(|| spaces_assumed(j, nation, spaces, clause))
        })
    });
    bonus(j.readings, nation, spaces).funds
}

/// `bonus/builds`: an order of troops keeps within the turn's allowance, where one is given.
pub(super) fn bonus_builds(j: &mut Judge, nation: Nation, item: Item, count: u32) {
    let Some(&base) = j.given.troop_builds.get(&nation) else {
        return j.legal_by(|j| {
            let all = ordered(j.state, nation, is_national).saturating_add(count);
            let is_sure = all <= bonus_shown(j, nation).builds;
            (is_national(item) && !is_sure).then_some(Basis::NoAllowance { nation })
        });
    };
    if is_national(item) {
        within_allowance(j, nation, base, count);
    }
    j.legal_by(|j| {
        let all = ordered(j.state, nation, is_troops).saturating_add(count);
        let allowance = base.saturating_add(bonus_shown(j, nation).builds);
        (all > allowance).then_some(Basis::ColonialsNotNational)
    });
}

fn within_allowance(j: &mut Judge, nation: Nation, base: u32, count: u32) {
    let (clause, spaces) = (Clause::BonusBuilds, j.accounts[nation].spaces());
    j.cite(clause);
    let ordered = ordered(j.state, nation, is_national);
    let extra = ordered.saturating_add(count).saturating_sub(base);
    let too_many = |j: &Judge, spaces| {
        let bonus = bonus(j.readings, nation, spaces).builds;
        (extra > bonus).then_some(Violation::OverAllowance {
            nation,
            base,
            bonus,
            ordered,
            count,
        })
    };
    let assumption = |j: &Judge, spaces| {
        let [least, most] = bonus_range(j, nation, spaces);
        (least.builds < extra && extra <= most.builds)
            .then(|| spaces_assumed(j, nation, spaces, clause))
    };
    match j.breach_on(spaces, too_many, assumption) {
        Some(breach) => j.illegal(breach),
        None => _ = j.taken(spaces, assumption),
    }
    j.legal_by(|_| (extra > 0).then_some(Basis::BonusBuildsPaid));
}

/// The least and the most that a nation may be earning, when it is taken to hold this many spaces.
fn bonus_range(j: &Judge, nation: Nation, spaces: u32) -> [Bonus; 2] {
    let survey = j.accounts[nation].unsaid.spaces;
    let (gained, lost) = survey.changes();
    let least = if lost {
        j.state.listed()[nation].spaces
    } else {
        spaces
    };
    let most = if gained || survey == Survey::Never {
        u32::MAX
    } else {
        spaces
    };
    [least, most].map(|spaces| bonus(j.readings, nation, spaces))
}

fn spaces_assumed(j: &Judge, nation: Nation, spaces: u32, clause: Clause) -> Basis {
    match j.accounts[nation].unsaid.spaces {
        Survey::Never => Basis::NoSpaces {
            nation,
            spaces,
            clause,
        },
        _ => Basis::SpacesUnchanged {
            nation,
            spaces,
            clause,
        },
    }
}

/// Whether the bonus builds would cover an order that is `excess` over its cap, if they lifted it.
pub(super) fn would_lift(j: &Judge, nation: Nation, item: Item, excess: u32) -> bool {
    is_national(item) && excess <= bonus_shown(j, nation).builds
}

/// What a nation's spaces earn it as they stand, for telling whether a note is due.
pub(super) fn bonus_shown(j: &Judge, nation: Nation) -> Bonus {
    bonus(j.readings, nation, j.accounts[nation].spaces().shown())
}

/// What this many spaces earn a nation in a turn.
pub(crate) fn bonus(readings: Readings, nation: Nation, spaces: u32) -> Bonus {
    let earned = questions::bonus(nation, spaces, readings.bonus_tiers).value;
    Bonus {
        funds: earned.money,
        builds: earned.builds,
    }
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
