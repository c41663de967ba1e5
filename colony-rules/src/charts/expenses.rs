//! The expense chart.

use super::navy::fort;
use crate::{Clause, Era, Fort, Item, LandUnit, Money};

/// How many turns every item takes.
pub const BUILD_TURNS: u32 = 1;

/// A row of the expense chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Expense {
    /// The price of one.
    pub cost: Money,
    /// The most that a nation may have at once, where the chart sets a limit.
    pub cap: Option<u32>,
    /// The clause that a ruling cites for it.
    pub clause: Clause,
}

/// The row for an item.
pub const fn expense(item: Item) -> Expense {
    let (pounds, cap, clause) = match item {
        Item::Guard => (15, Some(8), Clause::Guard),
        Item::Regular => (10, Some(25), Clause::Regular),
        Item::Artillery => (20, Some(6), Clause::Artillery),
        Item::MountedInfantry => (25, Some(4), Clause::MountedInfantry),
        Item::Colonial => (5, Some(30), Clause::Colonial),
        Item::SupplyPoint => (15, None, Clause::SupplyPoint),
        Item::Colony => (400, None, Clause::Colony),
        Item::Dreadnaught => (330, None, Clause::Dreadnaught),
        Item::Battlecruiser => (270, None, Clause::Battlecruiser),
        Item::Battleship => (240, None, Clause::Battleship),
        Item::Cruiser => (220, None, Clause::Cruiser),
        Item::Destroyer => (125, None, Clause::Destroyer),
        Item::Merchant => (100, None, Clause::Merchant),
        Item::Fort => (175, None, Clause::Fort),
        Item::FortCh => (10, None, Clause::FortCh),
        Item::FortModernize => (30, None, Clause::FortModernize),
        Item::Port => (65, None, Clause::Port),
        Item::PortRepair => (5, None, Clause::PortRepair),
    };
    Expense {
        cost: Money::whole(pounds),
        cap,
        clause,
    }
}

impl LandUnit {
    /// Its row of the expense chart.
    pub const fn item(self) -> Item {
        match self {
            Self::Guard => Item::Guard,
            Self::Regular => Item::Regular,
            Self::Artillery => Item::Artillery,
            Self::MountedInfantry => Item::MountedInfantry,
            Self::Colonial => Item::Colonial,
        }
    }
}

impl Fort {
    /// The fort once CH bought for it arrive: they repair it, and any left over enlarge it.
    pub(crate) fn with_more_ch(self, count: u32) -> Self {
        let repaired = count.min(self.damage);
        Self {
            damage: self.damage - repaired,
            ch: Some(self.full_ch().saturating_add(count - repaired)),
            ..self
        }
    }

    /// The fort once modernised: it gains what the modern row has over its own.
    pub(crate) fn modernised(self) -> Self {
        let gain = fort(Era::Modern).ch - fort(self.kind).ch;
        Self {
            kind: Era::Modern,
            ch: Some(self.full_ch().saturating_add(gain)),
            ..self
        }
    }
}
