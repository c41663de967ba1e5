//! The naval forces chart.

use colony_rules::{Era, Fort, Ship, ShipType, Year, Year1895};

use super::Moment;

pub const MODERN_YEAR: Year = 1895;

#[derive(Clone, Copy)]
pub struct Row {
    pub ng: u32,
    pub ch: u32,
    /// Before 1895, and after.
    pub sh: [u32; 2],
    pub first_year: Year,
}

const fn row(ng: u32, ch: u32, sh: [u32; 2], first_year: Year) -> Row {
    Row {
        ng,
        ch,
        sh,
        first_year,
    }
}

pub fn ship_row(kind: ShipType) -> Row {
    match kind {
        ShipType::Merchant => row(0, 1, [0, 0], 1880),
        ShipType::Destroyer => row(2, 2, [2, 1], 1890),
        ShipType::Cruiser => row(5, 4, [6, 3], 1895),
        ShipType::Battleship => row(4, 4, [5, 1], 1880),
        ShipType::Battlecruiser => row(8, 6, [8, 4], 1895),
        ShipType::Dreadnaught => row(10, 12, [9, 5], 1895),
    }
}

pub fn fort_row(kind: Era) -> Row {
    match kind {
        Era::Old => row(5, 4, [6, 4], 1880),
        Era::Modern => row(11, 6, [9, 5], 1895),
    }
}

pub fn is_capital(ship: &Ship) -> bool {
    !matches!(ship.kind, ShipType::Merchant | ShipType::Destroyer)
}

pub fn is_crippled(ship: &Ship) -> bool {
    2 * ship.damage >= ship_row(ship.kind).ch
}

/// Its CH when sound.
pub fn size(fort: &Fort) -> u32 {
    fort.ch.unwrap_or(fort_row(fort.kind).ch)
}

impl Moment {
    pub(super) fn is_modern(&self, year: Year) -> bool {
        year > MODERN_YEAR
            || year == MODERN_YEAR && self.game.readings().year_1895 == Year1895::Modern
    }
}
