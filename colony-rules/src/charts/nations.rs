//! The charts that have a row for each nation: bonus, victory and opening forces.

use crate::{LandUnit, Money, Nation, Points};

/// What a number of spaces earns in each turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Bonus {
    /// The money.
    pub funds: Money,
    /// The extra national troop builds.
    pub builds: u32,
}

/// The lower bonus and the higher.
pub const BONUS_TIERS: [Bonus; 2] = [
    Bonus {
        funds: Money::whole(25),
        builds: 1,
    },
    Bonus {
        funds: Money::whole(50),
        builds: 2,
    },
];

/// One nation's rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct NationRow {
    /// The spaces for each of [`BONUS_TIERS`].
    pub bonus_spaces: [u32; 2],
    /// The rate of points at which it is a victor.
    pub victory_level: Points,
    /// The rate of points at which it ends the game.
    pub ending_level: Points,
    /// Its opening rate of points.
    pub points: Points,
    /// Its national income.
    pub income: Money,
    /// Its opening battleships.
    pub battleships: u32,
    /// Its opening merchant ships.
    pub merchants: u32,
    army: [u32; 5],
}

impl NationRow {
    /// Its opening land units of one kind.
    pub const fn land(&self, unit: LandUnit) -> u32 {
        let [mounted, guard, artillery, regular, colonial] = self.army;
        match unit {
            LandUnit::MountedInfantry => mounted,
            LandUnit::Guard => guard,
            LandUnit::Artillery => artillery,
            LandUnit::Regular => regular,
            LandUnit::Colonial => colonial,
        }
    }
}

/// The rows for a nation.
pub const fn nation(nation: Nation) -> NationRow {
    let bonus_spaces = match nation {
        Nation::Britain => [15, 20],
        Nation::France => [12, 17],
        Nation::Germany => [8, 13],
        Nation::Spain | Nation::Portugal => [5, 8],
        Nation::Italy => [4, 7],
    };
    let (victory, ending, hundredths) = match nation {
        Nation::Britain => (45, 60, 1700),
        Nation::France => (32, 47, 1400),
        Nation::Germany => (11, 27, 0),
        Nation::Portugal => (11, 26, 1050),
        Nation::Italy => (8, 23, 0),
        Nation::Spain => (7, 22, 0),
    };
    let (income, army, battleships, merchants) = match nation {
        Nation::Britain => (275, [0, 1, 2, 10, 5], 26, 7),
        Nation::France => (240, [0, 1, 1, 8, 2], 10, 5),
        Nation::Germany => (175, [0, 1, 1, 8, 0], 7, 5),
        Nation::Spain => (150, [0, 1, 0, 8, 0], 6, 4),
        Nation::Italy => (160, [0, 1, 0, 3, 0], 7, 2),
        Nation::Portugal => (175, [0, 1, 0, 3, 2], 6, 4),
    };
    NationRow {
        bonus_spaces,
        victory_level: Points::whole(victory),
        ending_level: Points::whole(ending),
        points: Points::from_hundredths(hundredths),
        income: Money::whole(income),
        battleships,
        merchants,
        army,
    }
}
