//! Entering a siege, and lifting one.

use crate::rules::findings::Report;
use crate::rules::judge::{Flow, Judge};
use crate::rules::{combat, land, owed_attack, shift, sieges, spotting, transport};
use crate::state::{Change, Event, Group, Piece, Stack};
use crate::{Arm, Clause, Effect, Fault, Hex, Manner, Siege, Sighting};

/// 10.0: the attackers move in, and the combat is over with no losses.
pub(super) fn enter(j: &mut Judge) -> Flow {
    let fight = combat::open_fight(j)?;
    let (hex, from, besieger) = (fight.defender.hex, fight.attacker.hex, fight.attacker.side);
    sieges::no_second_siege(j, fight)?;
    if from == hex || j.state.besieger(hex).is_some() || j.state.contested.contains(&hex) {
        return j.fail(Fault::AlreadyShared { hex });
    }
    j.cite(Clause::EnteringSiege);
    j.passable(hex, fight.arm);
    match fight.against {
        Arm::Ships => sieges::ships_may_enter(j, hex),
        Arm::Troops => sieges::troops_may_enter(j, hex),
    }
    if (fight.arm, fight.against) == (Arm::Ships, Arm::Troops) {
        sieges::bring_ships(j, besieger, hex);
    }
    let attackers: Group = j.state.attackers(fight).collect();
    owed_attack::discharge(j, fight);
    j.say(Effect::SiegeBegun {
        hex,
        besieger,
        from,
    });
    let siege = Siege {
        just_begun: true,
        ..Siege::new(besieger, from)
    };
    j.emit(Event::Siege(hex, Some(siege.into())));
    move_in(j, fight.attacker, &attackers, hex);
    j.emit(Event::CombatEnded(fight));
    Some(())
}

/// 10.0: the choice is the defender's, so 10.53 does not hold the attackers back, and nor do troops
/// aboard who can stay with other ships.
fn move_in<'a>(j: &mut Judge<'a>, stack: Stack, attackers: &[&'a Piece], to: Hex) {
    let (from, manner) = (stack.hex, Manner::Besieged);
    let with_cargo = |j: &mut Judge<'a>| {
        let cargo = shift::shift(j, stack, attackers, to, manner);
        sieges::no_escape_by_sea(j, stack, &cargo);
    };
    let mut trial = j.trial();
    with_cargo(&mut trial);
    if trial.is_refused() && transport::leave_behind(j, stack, attackers).is_some() {
        j.change(
            attackers.iter().copied(),
            Change::Moved { from, to, manner },
        );
        spotting::moved(j, attackers.iter().copied(), manner);
        combat::join_stack(j, j.state, attackers, to);
    } else {
        with_cargo(j);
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
    let forced = sieges::must_retreat(j, hex);
    for (arm, to) in [(Arm::Troops, troops_to), (Arm::Ships, ships_to)] {
        let units: Group = state.force(hex, stack.side, arm).collect();
        if units.is_empty() {
            continue;
        }
        if forced || sieges::go_back(j, hex, siege, arm, to, false) {
            j.adjacent(hex, to);
        }
        match arm {
            Arm::Troops => {
                shift::open_to(j, stack.side, arm, to);
                land::walk(j, &units, to);
            }
            Arm::Ships => shift::sail_into(j, stack.side, to),
        }
        if !forced {
            owed_attack::stay_put(j, &units);
        }
        shift::shift(j, stack, &units, to, Manner::Withdrew);
        if arm == Arm::Ships && !forced && spotting::is_sought(state, stack.side) {
            j.change(units, Change::Sighting(Some(Sighting::Untried)));
        }
    }
    Some(())
}
