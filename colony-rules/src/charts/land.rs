//! The quality dice and the combat modifiers.

use core::fmt;

use serde::Serialize;

use crate::{Clause, LandUnit, Nation, Stage};

/// The most that artillery adds in the combat round.
pub(crate) const ARTILLERY_CEILING: u32 = 2;

/// A quality die, such as D10+1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Die {
    /// Its faces.
    pub sides: u32,
    /// What is added to the roll.
    pub plus: u32,
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.plus {
            0 => write!(f, "D{}", self.sides),
            plus => write!(f, "D{}+{plus}", self.sides),
        }
    }
}

/// The die of one nation's units of one kind.
pub const fn quality(nation: Nation, unit: LandUnit) -> Die {
    let (line, guard, plus) = match nation {
        Nation::Britain | Nation::Germany => (10, 12, 1),
        Nation::France => (10, 12, 0),
        Nation::Spain | Nation::Italy | Nation::Portugal => (8, 10, 0),
    };
    match unit {
        LandUnit::Colonial => Die { sides: 6, plus: 0 },
        LandUnit::Guard => Die { sides: guard, plus },
        _ => Die { sides: line, plus },
    }
}

/// What the modifiers ask about one side of a land battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Engagement {
    /// Its artillery brigades.
    pub artillery: u32,
    /// The other side's artillery brigades.
    pub enemy_artillery: u32,
    /// Its mounted infantry brigades.
    pub mounted: u32,
    /// The casualties that it has inflicted.
    pub casualties: u32,
    /// Whether it faces natives alone.
    pub natives_only: bool,
}

/// A row of the combat modifiers chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Modifier {
    /// Artillery is present.
    ArtilleryPresent,
    /// The side has more artillery than its enemy.
    ArtilleryMajority,
    /// Mounted infantry is present.
    Mounted,
    /// The side has inflicted casualties.
    Casualties,
    /// The side faces natives alone.
    Natives,
}

impl Modifier {
    /// Every row, in the chart's order.
    pub const ALL: &'static [Self] = &[
        Self::ArtilleryPresent,
        Self::ArtilleryMajority,
        Self::Mounted,
        Self::Casualties,
        Self::Natives,
    ];

    /// What this row adds for a side.
    pub fn value(self, side: Engagement) -> u32 {
        match self {
            Self::ArtilleryPresent => side.artillery.min(ARTILLERY_CEILING),
            Self::ArtilleryMajority => (side.artillery > side.enemy_artillery).into(),
            Self::Mounted => side.mounted.min(1),
            Self::Casualties => side.casualties / 2,
            Self::Natives => 2 * u32::from(side.natives_only),
        }
    }

    /// The part of the battle that it applies to.
    pub const fn stage(self) -> Stage {
        match self {
            Self::ArtilleryPresent => Stage::CombatRound,
            _ => Stage::BattleDie,
        }
    }

    /// The clause that a ruling cites for it.
    pub const fn clause(self) -> Clause {
        match self {
            Self::ArtilleryPresent => Clause::ArtilleryPresent,
            Self::ArtilleryMajority => Clause::ArtilleryMajority,
            Self::Mounted => Clause::Mounted,
            Self::Casualties => Clause::Casualties,
            Self::Natives => Clause::Natives,
        }
    }
}

impl fmt::Display for Modifier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::ArtilleryPresent => "artillery present",
            Self::ArtilleryMajority => "having more artillery",
            Self::Mounted => "mounted infantry",
            Self::Casualties => "casualties inflicted",
            Self::Natives => "facing natives alone",
        })
    }
}
