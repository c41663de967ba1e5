//! How the units stand to each other: control, sieges, shared hexes and an open combat.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::vec::Vec;

use crate::rules::findings::Depth;
use crate::rules::judge::{Flow, Judge};
use crate::rules::spotting;
use crate::ruling::faults::{Faults, unit_key};
use crate::state::{Event, Facts, Fight, Lookup, Slot, Stack, State};
use crate::{
    Arm, Bond, Clause, Combat, Fault, Given, Position, Quantity, Readings, Side, Terrain,
    Unfitness, Violation, rules,
};

pub(super) fn control(
    faults: &mut Faults,
    facts: &Facts,
    given: &Given,
    state: &State,
    position: &Position,
) -> Vec<Option<Side>> {
    for city in position
        .control
        .keys()
        .filter(|&city| !given.cities.contains_key(city))
    {
        faults.add(
            format!("position.control.{}", city.as_key()),
            Fault::NoSuchCity { city: city.clone() },
        );
    }
    let holder = |slot: &Slot| {
        let city = given.cities.get(&slot.site)?;
        let occupier = || {
            Side::ALL
                .into_iter()
                .find(|&side| state.occupies(side, city.hex))
        };
        position
            .control
            .get(&slot.site)
            .copied()
            .or_else(occupier)
            .or(city.side)
    };
    facts.slots.iter().map(|(_, slot)| holder(slot)).collect()
}

pub(super) fn sieges(faults: &mut Faults, state: &State, readings: Readings) {
    for (&hex, siege) in &state.sieges {
        let key = |field: &str| format!("position.sieges.{hex}.{field}");
        let stack = |side| {
            state
                .stack(Stack {
                    hex,
                    side,
                    relief: false,
                })
                .next()
        };
        if stack(siege.besieger).is_none() || stack(siege.besieger.enemy()).is_none() {
            faults.add(key("besieger"), Fault::OneSidedSiege { hex });
        }
        let ways = [
            ("from", Some(siege.from)),
            ("ships-from", siege.ships_from),
            ("troops-from", siege.troops_from),
        ];
        for (field, to) in ways
            .into_iter()
            .filter_map(|(field, way)| Some((field, way?)))
        {
            let range = hex.range(to, readings.hex_columns);
            if range > 1 {
                faults.add(
                    key(field),
                    Fault::NotAdjacent {
                        from: hex,
                        to,
                        range,
                    },
                );
            }
        }
        for (arm, entered) in [
            (Arm::Ships, siege.ships_entered),
            (Arm::Troops, siege.troops_entered),
        ] {
            let entered_key = key(&format!("{arm}-entered"));
            faults.bound(&entered_key, Quantity::TurnOfEntry, entered, 1, state.turn);
            if !state.has(hex, siege.besieger, arm)
                && (entered.is_some() || siege.way_in(arm).is_some())
            {
                let key = if entered.is_some() {
                    entered_key
                } else {
                    key(&format!("{arm}-from"))
                };
                faults.add(key, Fault::ArmAbsent { hex, arm });
            }
        }
    }
}

/// A unit entered its hex from the next, and not in a turn to come.
pub(super) fn entries(faults: &mut Faults, given: Lookup, readings: Readings) {
    for unit in given
        .state
        .pieces()
        .filter(|unit| unit.marks.entered.is_some() || unit.marks.entered_from.is_some())
    {
        let key = |field| unit_key(&given.facts.name(unit), field);
        faults.bound(
            &key("entered"),
            Quantity::TurnOfEntry,
            unit.marks.entered,
            1,
            given.state.turn,
        );
        if let Some((from, to)) = unit.marks.entered_from.zip(unit.hex())
            && let range @ 2.. = from.range(to, readings.hex_columns)
        {
            faults.add(key("entered-from"), Fault::NotAdjacent { from, to, range });
        }
    }
}

/// 10.0: no siege stands where neither ships nor troops could have entered one.
pub(super) fn siege_sites(faults: &mut Faults, given: Lookup) {
    let clause = Clause::EnteringSiege;
    for &hex in given.state.sieges.keys() {
        let for_troops = given.allows_siege(hex);
        let for_ships = given
            .port(hex)
            .is_some_and(|port| given.fortress(port, clause) != Some(false));
        let breach = if given.terrain(hex, clause) == Some(Terrain::Sea) {
            Violation::ShipsNeedFortress { hex }
        } else if for_troops == Some(false) && !for_ships {
            Violation::NoSiegeHere { hex }
        } else {
            continue;
        };
        faults.add(format!("position.sieges.{hex}"), breach);
    }
}

/// 6.5: ships are sought only in their own Naval Movement Phase. A halt alone outlasts it.
pub(super) fn sightings(faults: &mut Faults, given: Lookup) {
    for ship in given.state.pieces() {
        if ship.is_sought() && !spotting::is_sought(given, ship.side()) {
            let unit = given.facts.name(ship);
            let why = Unfitness::SoughtOutOfPhase;
            faults.cite(
                unit_key(&unit, "sighting"),
                Clause::Spotting,
                Fault::Unfit { unit, why },
            );
        }
    }
}

pub(super) fn hexes(faults: &mut Faults, given: Lookup) {
    let (facts, state) = (given.facts, given.state);
    let mut seen = BTreeSet::new();
    for piece in state.pieces() {
        let Some(hex) = piece.hex().filter(|_| !piece.is_cargo()) else {
            continue;
        };
        let (name, arm) = (facts.name(piece), piece.kind.arm());
        if let Some(terrain) = given.barrier(hex, arm, Clause::Cities) {
            faults.add(
                unit_key(&name, "hex"),
                Fault::Impassable { hex, terrain, arm },
            );
        }
        if piece.relieving && state.besieger(hex) != Some(piece.side().enemy()) {
            faults.unfit(&name, "relieving", Unfitness::NotInSiege);
        }
        let shared = state.is_shared(hex);
        if seen.insert(hex)
            && !shared
            && let Some(arm) = state.opposed(hex)
        {
            faults.add(unit_key(&name, "hex"), Fault::Opposed { hex, arm });
        }
    }
    for &hex in state
        .contested
        .iter()
        .filter(|&&hex| state.opposed(hex).is_none() || state.besieger(hex).is_some())
    {
        let flaw = Fault::NotContested { hex };
        faults.add("position.contested".into(), flaw);
    }
}

/// The events that mark an open combat.
pub(super) fn combat(
    faults: &mut Faults,
    given: Lookup,
    readings: Readings,
    position: &Position,
) -> Vec<Event> {
    let mut judge = Judge::new(given, readings, Depth::Reasons);
    if let Some(combat) = &position.combat {
        fight(&mut judge, combat);
    }
    let Some(refusal) = judge.findings.refusal() else {
        return judge.events;
    };
    let key = || "position.combat.units".into();
    for fault in refusal.faults() {
        faults.add(key(), fault.clone());
    }
    for breach in refusal.violations() {
        faults.add(key(), breach.clone());
    }
    Vec::new()
}

fn fight(j: &mut Judge, combat: &Combat) -> Flow {
    let (state, hex) = (j.state, combat.hex);
    let units = j.units(&combat.units)?;
    let attacker = j.stack_of(&units)?;
    j.each(&units, |unit| !unit.is_cargo(), Unfitness::CargoAttacks)?;
    let arm = j.shared(&units, Bond::Arm, |unit| unit.kind.arm())?;
    j.same_or_adjacent(attacker.hex, hex);
    let defender = Stack {
        hex,
        side: attacker.side.enemy(),
        relief: combat.against_relief,
    };
    let arms = state
        .stack(defender)
        .filter(|unit| !unit.is_cargo())
        .map(|unit| unit.kind.arm());
    let against = arms
        .filter(|&there| combat.against.is_none_or(|named| named == there))
        .min_by_key(|&there| there != arm);
    let against = against.or_else(|| j.fail(Fault::NoEnemy { hex }))?;
    let fight = Fight {
        attacker,
        arm,
        defender,
        against,
        disengage_failed: combat.disengage_failed,
    };
    rules::reopen(j, fight, &units);
    Some(())
}
