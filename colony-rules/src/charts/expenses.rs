//! The expense chart.

use crate::{Clause, Item, LandUnit, Money, PieceKind, ShipType};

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

/// What an item turns into when it arrives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Product {
    Troops(LandUnit),
    Supply,
    Colony,
    Ship(ShipType),
    Fort,
    FortCh,
    ModernFort,
    Port,
    PortRepair,
}

impl Item {
    pub(crate) const fn product(self) -> Product {
        match self {
            Self::Guard => Product::Troops(LandUnit::Guard),
            Self::Regular => Product::Troops(LandUnit::Regular),
            Self::Artillery => Product::Troops(LandUnit::Artillery),
            Self::MountedInfantry => Product::Troops(LandUnit::MountedInfantry),
            Self::Colonial => Product::Troops(LandUnit::Colonial),
            Self::SupplyPoint => Product::Supply,
            Self::Colony => Product::Colony,
            Self::Dreadnaught => Product::Ship(ShipType::Dreadnaught),
            Self::Battlecruiser => Product::Ship(ShipType::Battlecruiser),
            Self::Battleship => Product::Ship(ShipType::Battleship),
            Self::Cruiser => Product::Ship(ShipType::Cruiser),
            Self::Destroyer => Product::Ship(ShipType::Destroyer),
            Self::Merchant => Product::Ship(ShipType::Merchant),
            Self::Fort => Product::Fort,
            Self::FortCh => Product::FortCh,
            Self::FortModernize => Product::ModernFort,
            Self::Port => Product::Port,
            Self::PortRepair => Product::PortRepair,
        }
    }

    /// The kind of new piece that it makes, if it makes one.
    pub(crate) const fn makes(self) -> Option<PieceKind> {
        match self.product() {
            Product::Ship(_) => Some(PieceKind::Ship),
            Product::Fort => Some(PieceKind::Fort),
            Product::Port => Some(PieceKind::Port),
            _ => None,
        }
    }

    /// The kind of piece that it is work on, if it is work on one.
    pub(crate) const fn works_on(self) -> Option<PieceKind> {
        match self {
            Self::Colony => Some(PieceKind::Territory),
            Self::FortCh | Self::FortModernize => Some(PieceKind::Fort),
            Self::PortRepair => Some(PieceKind::Port),
            _ => None,
        }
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
