//! Moving chips.

use super::findings::Report;
use super::judge::Judge;
use crate::charts::ChipRow;
use crate::{Basis, ChipFloor, ChipsAndPoints, Clause, Effect, Fault, Figure, Nation};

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
    let net = i64::from(change) - i64::from(account.below_floor);
    let moved = net.max(-i64::from(account.chips().shown().max(0)));
    if let Some(row) = row.filter(|_| moved != i64::from(change)) {
        go_by(j, nation, row.clause());
    }
    add(j, nation, i32::try_from(moved).unwrap_or(i32::MIN), row);
    let chips = u32::try_from(moved - net).unwrap_or(u32::MAX);
    if chips != account.below_floor {
        j.accounts[nation].below_floor = chips;
        j.effect(Effect::BelowFloor { nation, chips });
    }
}

/// Moves chips whatever the floor.
pub(super) fn add(j: &mut Judge, nation: Nation, change: i32, row: Option<ChipRow>) {
    let added = j.accounts[nation].add_chips(change);
    let figure = Figure::Chips;
    if change != 0 && j.found(added, || Fault::TooLarge { figure }).is_some() {
        j.rescored |= j.readings.chips_and_points == ChipsAndPoints::ChipsCount;
        j.effect(Effect::Chips {
            nation,
            change,
            row,
        });
    }
}

/// A clause goes by a nation's balance, and not only by the change in it. That is said once.
pub(super) fn go_by(j: &mut Judge, nation: Nation, clause: Clause) {
    if !core::mem::replace(&mut j.chips_noted[nation], true) {
        j.taken(j.accounts[nation].chips(), |_, _| {
            Some(Basis::NoOpeningChips { nation, clause })
        });
    }
}
