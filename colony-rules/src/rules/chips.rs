//! Moving chips.

use super::Ruling;
use crate::charts::ChipRow;
use crate::{ChipFloor, ChipsAndPoints, Effect, Fault, Nation};

/// Applies a row of the chip chart to a nation.
pub(super) fn award(r: &mut Ruling, nation: Nation, row: ChipRow) {
    r.cite(row.clause());
    post(r, nation, row.chips().unwrap_or(0), Some(row));
}

/// Moves chips within the floor. Losses that the floor holds back are set against the same turn's
/// gains, or the balance would depend on which was entered first.
pub(super) fn post(r: &mut Ruling, nation: Nation, change: i32, row: Option<ChipRow>) {
    if r.readings.chip_floor == ChipFloor::None {
        return add(r, nation, change, row);
    }
    let account = r.accounts[nation];
    let room = i64::from(account.chips.max(0));
    let net = i64::from(change) - i64::from(account.below_floor);
    let moved = net.max(-room);
    add(r, nation, i32::try_from(moved).unwrap_or(i32::MIN), row);
    let chips = u32::try_from(moved - net).unwrap_or(u32::MAX);
    if chips != account.below_floor {
        r.accounts[nation].below_floor = chips;
        r.effect(Effect::BelowFloor { nation, chips });
    }
}

/// Moves chips whatever the floor.
pub(super) fn add(r: &mut Ruling, nation: Nation, change: i32, row: Option<ChipRow>) {
    let sum = r.accounts[nation].chips.checked_add(change);
    if change != 0
        && let Some(chips) = r.found(sum, || Fault::TooLarge {
            what: "a balance of chips",
        })
    {
        r.accounts[nation].chips = chips;
        r.rescored |= r.readings.chips_and_points == ChipsAndPoints::ChipsCount;
        r.effect(Effect::Chips {
            nation,
            change,
            row,
        });
    }
}
