//! Moving chips.

use super::findings::Report;
use super::judge::Judge;
use crate::charts::ChipRow;
use crate::{ChipFloor, ChipsAndPoints, Effect, Fault, Figure, Nation};

/// Applies a row of the chip chart to a nation.
pub(super) fn award(j: &mut Judge, nation: Nation, row: ChipRow) {
    j.cite(row.clause());
    post(j, nation, row.chips().unwrap_or(0), Some(row));
}

/// Moves chips within the floor. Losses that the floor holds back are set against the same turn's
/// gains, or the balance would depend on which was entered first.
pub(super) fn post(j: &mut Judge, nation: Nation, change: i32, row: Option<ChipRow>) {
    if j.readings.chip_floor == ChipFloor::None {
        return add(j, nation, change, row);
    }
    let account = j.accounts[nation];
    let room = i64::from(account.chips.max(0));
    let net = i64::from(change) - i64::from(account.below_floor);
    let moved = net.max(-room);
    add(j, nation, i32::try_from(moved).unwrap_or(i32::MIN), row);
    let chips = u32::try_from(moved - net).unwrap_or(u32::MAX);
    if chips != account.below_floor {
        j.accounts[nation].below_floor = chips;
        j.effect(Effect::BelowFloor { nation, chips });
    }
}

/// Moves chips whatever the floor.
pub(super) fn add(j: &mut Judge, nation: Nation, change: i32, row: Option<ChipRow>) {
    let sum = j.accounts[nation].chips.checked_add(change);
    if change != 0
        && let Some(chips) = j.found(sum, || Fault::TooLarge {
            figure: Figure::Chips,
        })
    {
        j.accounts[nation].chips = chips;
        j.rescored |= j.readings.chips_and_points == ChipsAndPoints::ChipsCount;
        j.effect(Effect::Chips {
            nation,
            change,
            row,
        });
    }
}
