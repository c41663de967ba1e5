//! Revenue (4.2), maintenance (11.24), and the third of the troops that 11.3 removes.

use super::losses;
use super::phases::Opening;
use crate::event::Event;
use crate::judge::{Flow, Group, Judge};
use crate::state::Piece;
use crate::{
    Cause, Clause, Effect, Fault, Name, Need, Phase, Purpose, Side, ThirdRounding, Violation,
};

/// 4.2: the turn of the second-year revenue.
pub(crate) const REVENUE_TURN: u32 = 9;

/// Takes ducats from a treasury. 4.2: revenue that is still to come cannot be spent.
pub(crate) fn pay(j: &mut Judge, side: Side, cost: u64, purpose: Purpose) {
    if cost == 0 {
        return;
    }
    let Some(treasury) = j.ask(j.treasury.of(side), || Need::Treasury { side }) else {
        return;
    };
    let ducats = u32::try_from(cost)
        .ok()
        .filter(|&ducats| ducats <= treasury);
    let Some(ducats) = ducats else {
        let counts_on_revenue = purpose != Purpose::Adjustment
            && revenue_would_cover(j, side, cost - u64::from(treasury));
        return match counts_on_revenue {
            true => j.breach(Violation::RevenueNotYet {
                side,
                cost,
                treasury,
            }),
            false => j.fault(Fault::CannotAfford {
                side,
                cost,
                treasury,
            }),
        };
    };
    let treasury = Some(treasury - ducats);
    set_treasury(j, side, treasury);
    j.say(Effect::Paid {
        side,
        ducats,
        purpose,
        treasury,
    });
}

/// Whether this turn's revenue is still to come, and may be enough to make up a shortfall.
fn revenue_would_cover(j: &Judge, side: Side, shortfall: u64) -> bool {
    let revenue = j.world.given.revenue.of(side);
    j.state.turn == REVENUE_TURN
        && !j.state.revenue_paid
        && revenue.is_none_or(|ducats| shortfall <= ducats.into())
}

/// Adds ducats to a treasury, and returns it. One that is unknown stays unknown.
pub(crate) fn receive(j: &mut Judge, side: Side, ducats: u32) -> Option<u32> {
    let treasury = j.treasury.of(side)?.checked_add(ducats);
    let treasury = treasury.or_else(|| {
        j.fail(Fault::TooLarge {
            what: "the treasury",
            most: u32::MAX,
        })
    });
    set_treasury(j, side, treasury);
    treasury
}

fn set_treasury(j: &mut Judge, side: Side, ducats: Option<u32>) {
    j.treasury.set(side, ducats);
    j.emit(Event::Treasury(side, ducats));
}

/// 4.2: the revenue comes as turn 9's Joint Activation Phase ends, or is skipped.
pub(crate) fn close_phase(j: &mut Judge, opening: Opening) {
    let ends = j.state.turn == REVENUE_TURN && j.state.phase == Some(Phase::JointActivation);
    if j.state.revenue_paid || !(ends || opening.is_past(REVENUE_TURN)) {
        return;
    }
    j.cite(Clause::Revenue);
    j.emit(Event::RevenueDue);
    for side in Side::ALL {
        if let Some(ducats) = j.world.given.revenue.of(side) {
            let treasury = receive(j, side, ducats);
            j.say(Effect::Revenue {
                side,
                ducats,
                treasury,
            });
        } else if j.treasury.of(side).is_some() {
            j.need(Need::Revenue { side });
        }
    }
}

fn on_map<'a>(j: &Judge<'a>, side: Side) -> impl Iterator<Item = &'a Piece> + use<'a> {
    j.state
        .pieces()
        .filter(move |unit| unit.side() == side && unit.hex().is_some())
}

/// 11.24: each side pays for its own nationalities, and nobody for allies.
pub(crate) fn maintain(j: &mut Judge, side: Side, names: Option<&[Name]>) -> Flow {
    let units = match names {
        Some([]) => return j.fail(Fault::Empty { what: "unit" }),
        Some(names) => j.units(names)?,
        None => on_map(j, side).collect(),
    };
    j.each(
        &units,
        |unit| unit.hex().is_some() || unit.slot().is_some(),
        "is not in play",
    )?;
    j.cite(Clause::Upkeep);
    let (mut cost, mut free) = (0, Group::new());
    for &unit in &units {
        if unit.nation.maintained_by() != Some(side) {
            free.push(unit);
            continue;
        }
        j.cite_if(unit.nation.is_spanish_subject(), Clause::SpanishForces);
        let rate = j
            .world
            .counters
            .get(unit.id)
            .upkeep
            .or(j.world.given.upkeep.of(unit.kind));
        cost += j
            .ask(rate, || Need::Upkeep { kind: unit.kind })
            .map_or(0, u64::from);
    }
    if names.is_some() {
        for unit in &free {
            j.breach(Violation::NotMaintained {
                unit: j.world.name(unit),
                nation: unit.nation,
                side,
            });
        }
    }
    pay(j, side, cost, Purpose::Maintenance);
    if !free.is_empty() {
        j.say(Effect::NotCharged {
            units: j.world.names(free),
        });
    }
    Some(())
}

/// 11.3: a third of the land units leave the map.
pub(crate) fn remove_third(j: &mut Judge, side: Side, names: &[Name]) -> Flow {
    let units = j.units(names)?;
    j.on_map(&units)?;
    j.of_side(&units, side)?;
    j.each(&units, |unit| !unit.is_ship(), "is not a land unit")?;
    let of = on_map(j, side).filter(|unit| !unit.is_ship()).count() as u32;
    let due = match j.readings.third_rounding {
        ThirdRounding::Up => of.div_ceil(3),
        ThirdRounding::Down => of / 3,
        ThirdRounding::Nearest => (of + 1) / 3,
    };
    let named = units.len() as u32;
    if named != due {
        j.breach(Violation::NotAThird {
            side,
            of,
            due,
            named,
        });
    }
    j.cite(Clause::ThirdRemoved);
    j.say(Effect::Third { side, of, due });
    losses::eliminate(j, units, Cause::Third);
    Some(())
}
