//! The territory bonus, and what a nation opens with.

use super::Answer;
use super::figures::figures;
use crate::charts::{self, BONUS_TIERS};
use crate::ruling::text::{Count, either, maybe};
use crate::{BonusTiers, Clause, LandUnit, Money, Nation, Points};

figures! {
    /// What a nation's spaces earn it in each turn.
    pub struct TerritoryBonus {
        /// The money.
        money: Money,
        /// The extra national troop builds.
        builds: u32,
        /// The spaces at which it would earn more, if any would.
        more_at: Option<u32>,
    } => "{}{}", either(
            *builds == 0,
            "There is no bonus.",
            format_args!("The bonus is {money} and {} in each turn.", Count(*builds, "more national troop build")),
        ),
        maybe(" The next comes at ", more_at, " spaces.");

    /// What a nation has as the game opens.
    pub struct Opening {
        /// Its national income.
        income: Money,
        /// Its points for each turn.
        points: Points,
        /// Its guard units.
        guards: u32,
        /// Its regular units.
        regulars: u32,
        /// Its artillery brigades.
        artillery: u32,
        /// Its colonial units.
        colonials: u32,
        /// Its battleships.
        battleships: u32,
        /// Its merchant ships.
        merchants: u32,
    } => "It opens with an income of {income} and {points} points a turn; {}, {}, {} and {}; and {} and {}.",
        Count(*guards, LandUnit::Guard), Count(*regulars, LandUnit::Regular),
        Count(*artillery, LandUnit::Artillery), Count(*colonials, LandUnit::Colonial),
        Count(*battleships, "battleship"), Count(*merchants, "merchant ship");
}

/// `bonus/funds` and `bonus/builds`: what this many spaces earn a nation.
#[inline]
pub fn bonus(nation: Nation, spaces: u32, tiers: BonusTiers) -> Answer<TerritoryBonus> {
    let [lower_at, higher_at] = charts::nation(nation).bonus_spaces;
    let [lower, higher] = BONUS_TIERS;
    let (money, builds, more_at) = match tiers {
        _ if spaces < lower_at => (Money::ZERO, 0, Some(lower_at)),
        _ if spaces < higher_at => (lower.funds, lower.builds, Some(higher_at)),
        BonusTiers::Higher => (higher.funds, higher.builds, None),
        BonusTiers::Both => (
            lower.funds + higher.funds,
            lower.builds + higher.builds,
            None,
        ),
    };
    Answer::new(
        TerritoryBonus {
            money,
            builds,
            more_at,
        },
        Clause::BonusFunds,
    )
    .citing_if(true, Clause::BonusBuilds)
}

/// `start/income`, `start/points` and `start/forces`. No nation opens with mounted infantry.
pub fn opening(nation: Nation) -> Answer<Opening> {
    let row = charts::nation(nation);
    let opening = Opening {
        income: row.income,
        points: row.points,
        guards: row.land(LandUnit::Guard),
        regulars: row.land(LandUnit::Regular),
        artillery: row.land(LandUnit::Artillery),
        colonials: row.land(LandUnit::Colonial),
        battleships: row.battleships,
        merchants: row.merchants,
    };
    Answer::new(opening, Clause::StartIncome)
        .citing_if(true, Clause::StartPoints)
        .citing_if(true, Clause::StartForces)
}
