//! What is impossible in a position, though it loads.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::vec::Vec;

use super::{Faults, units};
use crate::rules::judge::Judge;
use crate::rules::{berths, land, siege_clock, spotting, transport, treasure_fleet};
use crate::sheet::figures;
use crate::state::{Group, Piece, Place};
use crate::{Clause, Date, Fault, Kind, Name, SetupFault, Side, Unfitness, Violation};

pub(crate) fn warnings(j: &Judge) -> Vec<SetupFault> {
    let mut faults = Faults::default();
    clocks(&mut faults, j);
    tracks(&mut faults, j);
    let mut laden = BTreeSet::new();
    for unit in j.state.pieces() {
        let name = j.facts.name(unit);
        counter(&mut faults, j, unit, &name);
        treasure(&mut faults, j, unit, &name);
        if let Some(breach) = land::astray(j, unit) {
            faults.add(units::key(&name, "hex"), breach);
        }
        let stack = unit
            .stack()
            .filter(|&stack| unit.is_cargo() && laden.insert(stack));
        if let Some(breach) = stack.and_then(|stack| transport::overload(j, stack)) {
            faults.add(units::key(&name, "aboard"), breach);
        }
    }
    faults.0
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
            .facts
            .port(hex)
            .is_some_and(|(_, city)| city.fortress == Some(false));
        let running = unfortified && siege_clock::is_running(j.facts, state, hex, siege);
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
    if let Some((fight, phase)) = state.fight.zip(state.phase)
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
        let (slot, load) = (j.facts.slots.get(slot), berths::weight(&ships));
        let value = berths::activation_value(slot).filter(|&value| load > value.into());
        if let Some((value, last)) = value.zip(ships.last()) {
            let with_barges = ships.iter().any(|ship| ship.kind == Kind::Barge);
            faults.add(
                units::key(&j.facts.name(last), "track"),
                Violation::OverValue {
                    port: slot.site.clone(),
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
        if marked && !spotting::is_sought(j.state, unit.side()) {
            faults.unfit(name, field, Unfitness::MovingOutOfPhase);
        }
    }
}

/// 11.14: the Treasure Fleet is not at sea before it can have entered.
fn treasure(faults: &mut Faults, j: &Judge, unit: &Piece, name: &Name) {
    let Date { month, year } = j.facts.date(j.state.turn);
    let [first, ..] = figures::TREASURE_MONTHS;
    let early = year.is_some_and(|year| {
        year < figures::FIRST_YEAR
            || (year == figures::FIRST_YEAR && month.is_some_and(|month| month < first))
    });
    if early && treasure_fleet::is_marked(j, unit) && unit.hex().is_some() {
        faults.add(
            units::key(name, "hex"),
            Violation::TreasureOutOfSeason { month, year },
        );
    }
}
