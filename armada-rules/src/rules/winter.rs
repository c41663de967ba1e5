//! Winter turns, and repairs: 15.31 and 15.33.

use alloc::collections::BTreeMap;

use super::transport::{self, Stranded};
use super::{berths, losses, money};
use crate::event::Change;
use crate::judge::{Flow, Judge};
use crate::state::Piece;
use crate::{Clause, Month, Name, Need, Purpose, Side, Site, Violation};

fn is_winter(j: &Judge) -> bool {
    j.world.date(j.state.turn).month == Some(Month::Winter)
}

/// Whether it is Winter, for a step that Winter would forbid.
fn ask_winter(j: &mut Judge, clause: Clause) -> bool {
    let turn = j.state.turn;
    j.ask(j.world.date(turn).month, || Need::Month { turn, clause }) == Some(Month::Winter)
}

/// 15.33 is cited for a step that it allows.
pub(crate) fn allows(j: &mut Judge) {
    j.cite_if(is_winter(j), Clause::WinterTurns);
}

/// 15.31: in Winter, ships are started only by Spain, at its four yards.
pub(crate) fn start_ships(j: &mut Judge, side: Side, track: &Site) {
    if side == Side::Spanish && Site::WINTER_YARDS.contains(&track.as_str()) {
        j.cite(Clause::WinterShipyards);
    } else if ask_winter(j, Clause::WinterShipyards) {
        j.breach(Violation::WinterBuilding {
            side,
            track: track.clone(),
        });
    }
}

/// 15.33: troops activate in Winter, and ships do not.
pub(crate) fn activate(j: &mut Judge, units: &[&Piece]) {
    allows(j);
    let ships = units.iter().copied().filter(|unit| unit.is_ship());
    if ships.clone().next().is_some() && ask_winter(j, Clause::WinterTurns) {
        j.breach_by(ships, |units| Violation::WinterActivation { units });
    }
}

/// Restores steps. The stronger unit must still fit its track (5.32) or its ships (6.33).
pub(crate) fn repair(j: &mut Judge, names: &[Name], cost: u32) -> Flow {
    let tally = j.tally(names)?;
    let side = j.shared(&tally, "side", Piece::side)?;
    j.each(
        &tally,
        |unit| unit.hex().is_some() || unit.slot().is_some(),
        "is not in play",
    )?;
    allows(j);
    let mut added = BTreeMap::<_, u32>::new();
    for (unit, steps) in losses::counted(&tally) {
        let Some(lost) = u8::try_from(steps)
            .ok()
            .and_then(|steps| unit.lost.checked_sub(steps))
        else {
            return j.unfit(unit, "has not lost that many steps");
        };
        let strength = j
            .world
            .step(unit.id, lost.into())
            .unwrap_or_default()
            .strength;
        j.change([unit], Change::Repaired { lost, strength });
        if let Some(slot) = unit.slot() {
            *added.entry(slot).or_default() += Piece { strength, ..*unit }
                .track_weight()
                .saturating_sub(unit.track_weight());
        }
    }
    for (slot, points) in added {
        berths::within_value(j, slot, &[], points);
    }
    transport::keep_afloat(j, Stranded::Refused);
    money::pay(j, side, cost.into(), Purpose::Repairs);
    Some(())
}
