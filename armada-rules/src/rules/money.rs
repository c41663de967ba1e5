//! Revenue (4.2), maintenance (11.24), and the third of the troops that 11.3 removes.

use super::findings::Report;
use super::judge::Judge;
use crate::questions;
use crate::sheet::figures;
use crate::state::{Change, Event, Group, Opening, Piece};
use crate::{
    Basis, Cause, Clause, Effect, Fault, Need, Phase, Purpose, Quantity, Side, ThirdFate, Violation,
};

/// Takes ducats from a treasury. 4.2: revenue that is still to come cannot be spent.
pub(crate) fn pay(j: &mut Judge, side: Side, cost: u64, purpose: Purpose) {
    if cost == 0 {
        return;
    }
    let Some(treasury) = j.known(treasury(j, side), || Need::Treasury { side }) else {
        return;
    };
    let ducats = u32::try_from(cost)
        .ok()
        .filter(|&ducats| ducats <= treasury);
    let Some(ducats) = ducats else {
        let counts_on_revenue = purpose != Purpose::Adjustment
            && revenue_would_cover(j, side, cost - u64::from(treasury));
        return match counts_on_revenue {
            true => j.illegal(Violation::RevenueNotYet {
                side,
                cost,
                treasury,
            }),
            false => {
                _ = j.suppose(false, || Fault::CannotAfford {
                    side,
                    cost,
                    treasury,
                })
            }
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
    let revenue = j.given.revenue(side);
    j.state.turn == figures::REVENUE_TURN
        && !j.state.revenue_paid
        && revenue.is_none_or(|ducats| shortfall <= ducats.into())
}

/// Adds ducats to a treasury, and returns it. One that is unknown stays unknown.
pub(crate) fn receive(j: &mut Judge, side: Side, ducats: u32) -> Option<u32> {
    let treasury = treasury(j, side)?.checked_add(ducats);
    let treasury = treasury.or_else(|| {
        j.fail(Fault::TooLarge {
            quantity: Quantity::Treasury,
            most: u32::MAX,
        })
    });
    set_treasury(j, side, treasury);
    treasury
}

/// A side's ducats, as the step has left them so far.
fn treasury(j: &Judge, side: Side) -> Option<u32> {
    j.treasury.of(side).or_else(|| j.given.treasury(side))
}

fn set_treasury(j: &mut Judge, side: Side, ducats: Option<u32>) {
    j.treasury.set(side, ducats);
    j.emit(Event::Treasury(side, ducats));
}

/// 4.2: the revenue comes as turn 9's Joint Activation Phase ends, or is skipped.
pub(crate) fn close_phase(j: &mut Judge, opening: Opening) {
    let state = j.state;
    if state.revenue_paid {
        return;
    }
    let phase = j.given.phase(Clause::Revenue);
    let ends = state.turn == figures::REVENUE_TURN
        && phase.is_none_or(|phase| phase == Phase::JointActivation);
    if !opening.is_past(figures::REVENUE_TURN) {
        if !ends {
            return;
        }
        if opening.phase == Phase::JointActivation {
            return j.legal_by(|_| phase.map(|_| Basis::JointPhaseGoesOn {}));
        }
        if phase.is_none() {
            let at_stake = Side::ALL
                .iter()
                .any(|&side| j.given.treasury(side).is_some());
            if at_stake {
                j.ask(Need::Phase {
                    clause: Clause::Revenue,
                });
            }
            return;
        }
    }
    j.legal_by(|_| (!ends).then_some(Basis::RevenueOnSkip {}));
    j.cite(Clause::Revenue);
    j.emit(Event::RevenueDue);
    for side in Side::ALL {
        if let Some(ducats) = j.given.revenue(side) {
            let treasury = receive(j, side, ducats);
            j.say(Effect::Revenue {
                side,
                ducats,
                treasury,
            });
        } else if treasury(j, side).is_some() {
            j.ask(Need::Revenue { side });
        }
    }
}

#[inline]
pub(crate) fn on_map<'a>(
    j: &Judge<'a>,
    side: Side,
) -> impl Iterator<Item = &'a Piece> + Clone + use<'a> {
    j.state
        .pieces()
        .filter(move |unit| unit.side() == side && unit.hex().is_some())
}

/// 11.24: each side pays for its own nationalities, and nobody for allies. Only a unit that is
/// `named` is refused for that.
pub(crate) fn upkeep(j: &mut Judge, side: Side, units: &[&Piece], named: bool) {
    j.cite(Clause::Upkeep);
    let (mut cost, mut free) = (0, Group::new());
    for &unit in units {
        if unit.nation.maintained_by() != Some(side) {
            free.push(unit);
            continue;
        }
        j.cite_if(unit.nation.is_spanish_subject(), Clause::SpanishForces);
        let rate = j
            .facts
            .counters
            .get(unit.id)
            .upkeep
            .or(j.given.upkeep().of(unit.kind));
        cost += j
            .known(rate, || Need::Upkeep { kind: unit.kind })
            .map_or(0, u64::from);
    }
    if named {
        for unit in &free {
            j.illegal(Violation::NotMaintained {
                unit: j.facts.name(unit),
                nation: unit.nation,
                side,
            });
        }
    }
    pay(j, side, cost, Purpose::Maintenance);
    if !free.is_empty() {
        j.say(Effect::NotCharged {
            units: j.facts.names(free),
        });
    }
}

/// 11.3: a third of the land units leave the map.
pub(crate) fn remove_third(j: &mut Judge, side: Side, units: &[&Piece]) {
    let troops = on_map(j, side).filter(|unit| !unit.is_ship());
    let rounding = j.readings.third_rounding;
    let third = |of| questions::third_to_remove(of, rounding).value.units;
    let is_own_ashore = |unit: &Piece| !unit.nation.is_ally() && !unit.is_cargo();
    let (of, named) = (troops.clone().count() as u32, units.len() as u32);
    let (due, own_due) = (
        third(of),
        third(troops.filter(|unit| is_own_ashore(unit)).count() as u32),
    );
    let right_for_own = named == own_due && units.iter().all(|unit| is_own_ashore(unit));
    if named != due {
        j.illegal_by(
            Violation::NotAThird {
                side,
                of,
                due,
                named,
            },
            |_| right_for_own.then_some(Basis::AllTroopsCount {}),
        );
    }
    j.legal_by(|_| (!right_for_own).then_some(Basis::AllTroopsCount {}));
    j.cite(Clause::ThirdRemoved);
    j.say(Effect::Third { side, of, due });
    let change = match j.readings.third_fate {
        ThirdFate::Eliminated => Change::Eliminated(Cause::Third),
        ThirdFate::SetAside => Change::Removed,
    };
    j.change(units.iter().copied(), change);
}
