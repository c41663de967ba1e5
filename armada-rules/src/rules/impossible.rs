//! What is impossible in a position, though it loads.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::findings::{Depth, Report};
use super::judge::{Judge, Preview};
use super::{berths, land, siege_clock, spotting, transport, treasure_fleet};
use crate::ruling::faults::{Faults, unit_key};
use crate::sheet::figures;
use crate::state::{Group, Piece, Place};
use crate::{Clause, Effect, Fault, Kind, Name, SetupFault, Side, Unfitness, Violation};

pub(crate) fn warnings(j: &Judge) -> Vec<SetupFault> {
    let mut faults = Faults::default();
    clocks(&mut faults, j);
    tracks(&mut faults, j);
    // An overload is laid at the door of the strongest unit aboard.
    let mut cargo: Group = j.state.pieces().filter(|unit| unit.is_cargo()).collect();
    cargo.sort_by_key(|unit| (unit.strength, Reverse(unit.id)));
    let laden: BTreeMap<_, _> = cargo.iter().map(|unit| (unit.stack(), unit.id)).collect();
    for unit in j.state.pieces() {
        let name = j.facts.name(unit);
        counter(&mut faults, j, unit, &name);
        if treasure_fleet::is_marked(j, unit)
            && unit.hex().is_some()
            && let Some(breach) = treasure_fleet::too_early(j.given)
        {
            faults.add(unit_key(&name, "hex"), breach);
        }
        if let Some(breach) = land::astray(j, unit) {
            faults.add(unit_key(&name, "hex"), breach);
        }
        let stack = unit
            .stack()
            .filter(|&stack| laden.get(&Some(stack)) == Some(&unit.id));
        if let Some(breach) = stack.and_then(|stack| transport::overload(j, stack)) {
            faults.add(unit_key(&name, "aboard"), breach);
        }
    }
    faults.0
}

/// Says what an adjustment makes impossible, or carries further.
pub(crate) fn disclose(j: &mut Judge) {
    if !j.explains()
        || !j.findings.is_legal()
        || j.events.iter().all(|event| event.units().is_empty())
    {
        return;
    }
    let mut preview = Preview::new(j);
    let now = preview.now(j);

    let of = |state| {
        warnings(&Judge::new(
            j.given.in_state(state),
            j.readings,
            Depth::Verdict,
        ))
    };
    let (before, after) = (of(j.state), of(now));
    let before: BTreeSet<_> = before
        .iter()
        .map(|old| (old.key(), old.to_string()))
        .collect();
    let moved = j
        .state
        .pieces()
        .filter(|unit| unit.place != now.piece(unit.id).place);
    let moved: BTreeSet<_> = moved
        .flat_map(|unit| ["hex", "track"].map(|field| unit_key(&j.facts.name(unit), field)))
        .collect();
    for fault in after {
        let (key, warning) = (fault.key(), fault.to_string());
        if moved.contains(&key) || !before.contains(&(key, warning.clone())) {
            j.say(Effect::Impossible {
                clause: fault.clause(),
                warning,
            });
        }
    }
}

fn clocks(faults: &mut Faults, j: &Judge) {
    let state = j.state;
    if !state.revenue_paid && state.turn > figures::REVENUE_TURN {
        faults.cite(
            "position.revenue-paid".into(),
            Clause::Revenue,
            Fault::LateRevenue { turn: state.turn },
        );
    }
    for (&hex, siege) in &state.sieges {
        let unfortified = j
            .given
            .port(hex)
            .is_some_and(|port| j.given.fortress(port, Clause::SiegeClock) == Some(false));
        let running = unfortified && siege_clock::is_running(j.given, hex, siege);
        if let Some(turn) =
            siege_clock::fall_turn(j.readings, siege).filter(|&turn| running && turn < state.turn)
        {
            faults.cite(
                format!("position.sieges.{hex}.ships-entered"),
                Clause::SiegeClock,
                Fault::SiegeOverdue { hex, turn },
            );
        }
    }
    if let Some((fight, phase)) = state.fight.zip(j.given.moment().0)
        && phase != fight.arm.combat_phase()
    {
        faults.add(
            "position.combat".into(),
            Fault::WrongPhase {
                phase,
                needed: fight.arm.combat_phase(),
            },
        );
    }
}

/// 5.32: only ships that are marked as excess take a track over its value.
fn tracks(faults: &mut Faults, j: &Judge) {
    let mut tracks = BTreeMap::<_, Group>::new();
    for ship in j.state.pieces().filter(|unit| unit.is_ship()) {
        if let Place::Track {
            slot,
            excess: false,
            ..
        } = ship.place
        {
            tracks.entry(slot).or_default().push(ship);
        }
    }
    for (slot, ships) in tracks {
        let load = berths::weight(&ships);
        let value = berths::activation_value(j, slot).filter(|&value| load > value.into());
        if let Some((value, last)) = value.zip(ships.last()) {
            let with_barges = ships.iter().any(|ship| ship.kind == Kind::Barge);
            faults.add(
                unit_key(&j.facts.name(last), "track"),
                Violation::OverValue {
                    port: j.facts.site(slot),
                    load,
                    value,
                    with_barges,
                },
            );
        }
    }
}

fn counter(faults: &mut Faults, j: &Judge, unit: &Piece, name: &Name) {
    if !j
        .facts
        .counters
        .get(unit.id)
        .steps
        .is_sorted_by(|a, b| a.strength >= b.strength)
    {
        faults.unfit(name, "strength", Unfitness::StrongerForLoss);
    }
    if unit.kind == Kind::Barge && unit.side() == Side::English {
        faults.unfit(name, "kind", Unfitness::EnglishBarge);
    }
    let marks = [
        ("course", unit.marks.course.is_some()),
        ("with-roll", unit.marks.with_roll.is_some()),
        ("against-roll", unit.marks.against_roll.is_some()),
    ];
    for (field, marked) in marks {
        if marked && !spotting::is_sought(j.given, unit.side()) {
            faults.unfit(name, field, Unfitness::MovingOutOfPhase);
        }
    }
}
