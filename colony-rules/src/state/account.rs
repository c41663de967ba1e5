//! A nation's balances, which the charts give no opening figure for.

use super::fact::Fact;
use crate::Money;

/// One step can change these several times. A rule gets each as a [`Fact`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Account {
    pub(super) chips: i32,
    pub(super) treasury: Money,
    /// With those of its territories.
    pub(super) spaces: u32,
    pub below_floor: u32,
    pub unsaid: Unsaid,
}

/// What nobody has stated of a nation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Unsaid {
    pub chips: bool,
    pub treasury: bool,
    /// Its rate is the opening chart's, and none of its territories lists points.
    pub points: bool,
    pub spaces: Survey,
}

/// How far a nation's count of spaces can be trusted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Survey {
    /// None were ever entered, so it may hold more.
    Never,
    /// They were entered, and then land of unknown size was gained, lost or both.
    Stale { gained: bool, lost: bool },
    #[default]
    Current,
}

impl Survey {
    /// Whether land of unknown size has been gained since it was made, and whether any was lost.
    pub fn changes(self) -> (bool, bool) {
        match self {
            Self::Stale { gained, lost } => (gained, lost),
            Self::Never | Self::Current => (false, false),
        }
    }

    /// Takes note of land of unknown size that is gained, or else lost.
    pub fn outdate(&mut self, is_gain: bool) {
        if *self != Self::Never {
            let (gained, lost) = self.changes();
            *self = Self::Stale {
                gained: gained || is_gain,
                lost: lost || !is_gain,
            };
        }
    }
}

impl Account {
    pub const OPENING: Self = Self {
        chips: 0,
        treasury: Money::ZERO,
        spaces: 0,
        below_floor: 0,
        unsaid: Unsaid {
            chips: true,
            treasury: true,
            points: true,
            spaces: Survey::Never,
        },
    };

    pub fn chips(&self) -> Fact<i32> {
        Fact::new(self.chips, self.unsaid.chips)
    }

    pub fn treasury(&self) -> Fact<Money> {
        Fact::new(self.treasury, self.unsaid.treasury)
    }

    pub fn spaces(&self) -> Fact<u32> {
        Fact::new(self.spaces, self.unsaid.spaces != Survey::Current)
    }

    /// Adds chips, unless the balance cannot hold them.
    pub fn add_chips(&mut self, change: i32) -> Option<()> {
        self.chips = self.chips.checked_add(change)?;
        Some(())
    }

    /// Adds money, and gives the new balance.
    pub fn credit(&mut self, change: Money) -> Money {
        self.treasury = self.treasury + change;
        self.treasury
    }
}
