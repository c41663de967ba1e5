//! Entering a siege, and lifting one.

use alloc::vec;

use crate::rules::bans::Way;
use crate::rules::findings::Report;
use crate::rules::judge::{Flow, Judge};
use crate::rules::{
    breaking_off, coasting, combat, losses, owed_attack, retreat, shift, sieges, spotting,
};
use crate::state::{Change, Event, Group, Piece, Stack};
use crate::{Arm, Basis, Cause, Clause, Effect, Fault, Hex, Need, Siege, Sighting, StrandedTroops};

/// 10.0: the attackers move in, and the combat is over with no losses.
pub(super) fn enter(j: &mut Judge) -> Flow {
    let fight = combat::open_fight(j)?;
    let (hex, from, besieger) = (fight.defender.hex, fight.attacker.hex, fight.attacker.side);
    sieges::no_second_siege(j, fight)?;
    if j.state.besieger(hex).is_some() {
        return j.fail(Fault::AlreadyShared { hex });
    }
    j.cite(Clause::EnteringSiege);
    j.passable(hex, fight.arm);
    match fight.against {
        Arm::Ships => sieges::ships_may_enter(j, hex),
        Arm::Troops => sieges::troops_may_enter(j, hex),
    }
    if (fight.arm, fight.against) == (Arm::Ships, Arm::Troops) {
        sieges::begin_with_ships(j, besieger, hex);
    }
    let attackers: Group = j.state.attackers(fight).collect();
    let within = from == hex;
    let came_by = attackers.iter().find_map(|unit| unit.marks.entered_from);
    let from = came_by.filter(|_| within).unwrap_or(from);
    j.legal_by(|_| within.then_some(Basis::SiegeFromWithin {}));
    j.legal_by(|_| {
        fight
            .disengage_failed
            .then_some(Basis::SiegeAfterTheRoll {})
    });
    owed_attack::discharge(j, fight);
    sieges::shut_in(j, fight);
    breaking_off::drawn_away(j, fight.attacker, hex);
    j.say(Effect::SiegeBegun {
        hex,
        besieger,
        from,
    });
    let siege = Siege {
        just_begun: true,
        ..Siege::new(besieger, from)
    };
    if j.state.contested.contains(&hex) {
        j.emit(Event::Contested(hex, false));
    }
    j.emit(Event::Siege(hex, Some(siege.into())));
    if !within {
        move_in(j, fight.attacker, &attackers, hex);
    }
    j.emit(Event::CombatEnded(fight));
    Some(())
}

/// 10.0: the choice is the defender's, so the troops aboard the attackers do not hold them back.
fn move_in<'a>(j: &mut Judge<'a>, stack: Stack, attackers: &[&'a Piece], to: Hex) {
    let way = Way::Besiege;
    let Some(stowage) = shift::restow(j, stack, attackers, to, way) else {
        return shift::shift(j, stack, attackers, to, way);
    };
    if stowage.ask_capacities(j) {
        return;
    }
    if stowage.stranded.is_empty() {
        j.legal_by(|_| {
            Some(Basis::TroopsChangeShip {
                clause: Clause::EnteringSiege,
            })
        });
        return shift::shift_restowed(j, stack, attackers, &stowage, to, way);
    }
    let (facts, stranded) = (j.facts, stowage.stranded.iter().copied());
    match j.known(j.given.stranded_troops(), || Need::StrandedTroops {
        units: facts.names(stranded.clone()),
    }) {
        Some(StrandedTroops::Eliminated) => {
            losses::eliminate(j, stranded, Cause::Transport);
            shift::shift_restowed(j, stack, attackers, &stowage, to, way);
        }
        Some(StrandedTroops::Carried) => {
            let afloat = j
                .state
                .stack(stack)
                .filter(|unit| !unit.serves_as(Arm::Troops));
            let (cargo, ships): (Group, Group) = afloat.partition(|unit| unit.is_cargo());
            shift::relocate(j, stack, &ships, &cargo, to, way.manner());
        }
        None => {}
    }
}

/// Takes every besieger out: anywhere under 10.42, and otherwise as 10.53 directs.
pub(super) fn lift(j: &mut Judge, hex: Hex, troops_to: Hex, ships_to: Hex) -> Flow {
    let state = j.state;
    let siege = state
        .sieges
        .get(&hex)
        .or_else(|| j.fail(Fault::NoSiege { hex }))?;
    let stack = Stack {
        hex,
        side: siege.besieger,
        relief: false,
    };
    let mut ways = vec![(Arm::Troops, troops_to), (Arm::Ships, ships_to)];
    ways.retain(|&(arm, _)| state.has(hex, stack.side, arm));
    if retreat::must_retreat(j, hex) {
        retreat::make(j, stack, siege, &ways);
        return Some(());
    }
    for (arm, to) in ways {
        let units: Group = state.force(hex, stack.side, arm).collect();
        j.adjacent(hex, to);
        shift::shift(j, stack, &units, to, Way::BreakOff);
        if arm == Arm::Ships && spotting::is_sought(j.given, stack.side) {
            coasting::stay_on_coast(j, &units, to);
            j.change(units, Change::Sighting(Some(Sighting::Untried)));
        }
    }
    Some(())
}
