//! How the units stand to each other: control, sieges, shared hexes and an open combat.

use alloc::collections::BTreeSet;
use alloc::format;

use super::{Faults, units};
use crate::rules::findings::Depth;
use crate::rules::judge::{Flow, Judge};
use crate::rules::spotting;
use crate::state::{Facts, Fight, Slot, Stack, State};
use crate::{
    Arm, Bond, Clause, Combat, Fault, Position, Quantity, Readings, Side, Terrain, Unfitness,
    Violation, rules,
};

pub(super) fn control(faults: &mut Faults, facts: &Facts, state: &mut State, position: &Position) {
    for city in position
        .control
        .keys()
        .filter(|&city| !facts.given.cities.contains_key(city))
    {
        faults.add(
            format!("position.control.{}", city.as_key()),
            Fault::NoSuchCity { city: city.clone() },
        );
    }
    let holder = |slot: &Slot| {
        let city = slot.city.as_ref()?;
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
    state.control = facts.slots.iter().map(|(_, slot)| holder(slot)).collect();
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
            if range != 1 {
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

/// 10.0: no siege stands where neither ships nor troops could have entered one.
pub(super) fn siege_sites(faults: &mut Faults, facts: &Facts, state: &State) {
    for &hex in state.sieges.keys() {
        let for_troops = facts
            .given
            .hexes
            .get(&hex)
            .and_then(|known| known.allows_siege);
        let for_ships = facts
            .port(hex)
            .is_some_and(|(_, city)| city.fortress != Some(false));
        let breach = if facts.ground(hex).terrain == Some(Terrain::Sea) {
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
pub(super) fn sightings(faults: &mut Faults, facts: &Facts, state: &State) {
    for ship in state.pieces() {
        let sought = ship.marks.sighting.is_some() && !ship.marks.is_halted();
        if sought && !spotting::is_sought(state, ship.side()) {
            let unit = facts.name(ship);
            let why = Unfitness::SoughtOutOfPhase;
            faults.cite(
                units::key(&unit, "sighting"),
                Clause::Spotting,
                Fault::Unfit { unit, why },
            );
        }
    }
}

pub(super) fn hexes(faults: &mut Faults, facts: &Facts, state: &State) {
    let mut seen = BTreeSet::new();
    for piece in state.pieces() {
        let Some(hex) = piece.hex().filter(|_| !piece.is_cargo()) else {
            continue;
        };
        let (name, arm) = (facts.name(piece), piece.kind.arm());
        if let Some(terrain) = facts
            .ground(hex)
            .terrain
            .filter(|terrain| !terrain.admits(arm))
        {
            faults.add(
                units::key(&name, "hex"),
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
            faults.add(units::key(&name, "hex"), Fault::Opposed { hex, arm });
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

pub(super) fn combat(
    faults: &mut Faults,
    facts: &Facts,
    state: &mut State,
    readings: Readings,
    position: &Position,
) {
    let Some(combat) = &position.combat else {
        return;
    };
    let mut judge = Judge::new(facts, state, readings, Depth::Reasons);
    fight(&mut judge, combat);
    let Judge {
        findings, events, ..
    } = judge;
    match findings.refusal() {
        None => events.iter().for_each(|event| event.commit(facts, state)),
        Some(refusal) => {
            let key = || "position.combat.units".into();
            for fault in refusal.faults() {
                faults.add(key(), fault.clone());
            }
            for breach in refusal.violations() {
                faults.add(key(), breach.clone());
            }
        }
    }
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
