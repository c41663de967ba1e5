//! Every figure that the errata print. The rules and their wording both take them from here.

use crate::{Hex, Month};

/// The faces of a die.
pub(crate) const DIE: u8 = 6;
/// The Activation Value of Corunna and of Santander.
pub(crate) const CORRECTED_VALUE: u16 = 10;
/// 4.2: the turn of the second-year revenue.
pub(crate) const REVENUE_TURN: u32 = 9;
/// 5.1: the boxes in a port's slot.
pub(crate) const PORT_BOXES: u8 = 4;
/// 5.1: the boxes in any other slot.
pub(crate) const OTHER_BOXES: u8 = 1;
/// 5.32: what a barge counts for on a track.
pub(crate) const BARGE_WEIGHT: u32 = 4;
/// 6.5 and 6.53: how far ships see, and from how far they intercept.
pub(crate) const SIGHT: u32 = 2;
/// 6.5: the least roll that spots.
pub(crate) const TO_SPOT: u8 = 3;
/// 7.43: the least roll that disengages a Spanish stack with a deep-draft ship.
pub(crate) const SPANISH_DISENGAGE: u8 = 5;
/// 7.44: the least roll that disengages an English stack.
pub(crate) const ENGLISH_DISENGAGE: u8 = 4;
/// 9.12: the hex on which the Lorraine track depends.
pub(crate) const LORRAINE: Hex = Hex::printed(29, 18);
/// 10.14: the turns from the ships' entry to the fall of the port.
pub(crate) const SIEGE_TURNS: u32 = 2;
/// 11.11: England's award for the Treasure Fleet, in ducats.
pub(crate) const AWARD: u32 = 500;
/// 11.11 and 11.14: the year in which the Treasure Fleet enters.
pub(crate) const FIRST_YEAR: u16 = 1587;
/// 11.11: the other year in which it earns the award.
pub(crate) const SECOND_YEAR: u16 = 1588;
/// 11.14: the months in which it may enter.
pub(crate) const TREASURE_MONTHS: [Month; 3] = [Month::June, Month::July, Month::August];
/// 11.3: one land unit in so many leaves the map.
pub(crate) const THIRD: u32 = 3;
/// 13.22: the victuals that a fleet spends at sea.
pub(crate) const VICTUALS_AT_SEA: u16 = 1;

impl Hex {
    /// Whether it is one of the 27 hexes that the errata put in one sea area, with a Southerly wind.
    pub fn is_in_merged_sea_area(self) -> bool {
        matches!(
            (self.column(), self.row()),
            (5 | 6, 23..=26) | (7, 16..=24) | (8, 15..=24)
        )
    }
}
