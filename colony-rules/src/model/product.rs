//! What each item of the expense chart turns into.

use crate::{Item, LandUnit, PieceKind, ShipType};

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
