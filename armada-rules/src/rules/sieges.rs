//! Entering, fighting in, relieving and leaving a siege: 10.0 to 10.53. The clock is in `siege_clock`.

use super::phases::Opening;
use super::{capture, combat, land, movement, owed_attack, siege_clock, spotting, transport};
use crate::event::{Change, Event};
use crate::judge::{Flow, Group, Judge, includes};
use crate::state::{Fight, Piece, Stack, State, strength};
use crate::{Arm, Clause, Effect, Fault, Hex, Manner, Need, Phase, Side, Siege, Violation};

/// 10.0: the attackers move in, and the combat is over with no losses.
pub(crate) fn enter(j: &mut Judge) -> Flow {
    let fight = combat::open_fight(j)?;
    let (hex, from, besieger) = (fight.defender.hex, fight.attacker.hex, fight.attacker.side);
    if j.state.is_garrison(fight.defender) {
        j.breach(Violation::SecondSiege { hex });
        return None;
    }
    if from == hex || j.state.besieger(hex).is_some() || j.state.contested.contains(&hex) {
        return j.fail(Fault::AlreadyShared { hex });
    }
    j.cite(Clause::EnteringSiege);
    j.passable(hex, fight.arm);
    match fight.against {
        Arm::Ships => ships_may_enter(j, hex),
        Arm::Troops => troops_may_enter(j, hex),
    }
    if (fight.arm, fight.against) == (Arm::Ships, Arm::Troops) {
        bring_ships(j, besieger, hex);
    }
    let attackers: Group = combat::attackers(j.state, fight).collect();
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
        let cargo = movement::shift(j, stack, attackers, to, manner);
        no_escape_by_sea(j, stack, &cargo);
    };
    let mut trial = Judge::new(j.world, j.state, j.readings);
    with_cargo(&mut trial);
    if trial.is_refused() && transport::leave_behind(j, stack, attackers).is_some() {
        j.change(
            attackers.iter().copied(),
            Change::Moved { from, to, manner },
        );
    } else {
        with_cargo(j);
    }
}

/// 10.0: ships need a fortress port.
fn ships_may_enter(j: &mut Judge, hex: Hex) {
    j.cite(Clause::Cities);
    let fortress = match j.world.port(hex) {
        Some((port, city)) => j.ask(city.fortress, || Need::Fortress {
            port,
            clause: Clause::EnteringSiege,
        }),
        None => Some(false),
    };
    if fortress == Some(false) {
        j.breach(Violation::ShipsNeedFortress { hex });
    }
}

/// 10.0: troops need a city, unless the caller says otherwise.
fn troops_may_enter(j: &mut Judge, hex: Hex) {
    let given = j
        .world
        .given
        .hexes
        .get(&hex)
        .and_then(|facts| facts.allows_siege);
    let allowed = given.or(j.world.ground(hex).city.map(|_| true));
    if j.ask(allowed, || Need::AllowsSiege { hex }) == Some(false) {
        j.breach(Violation::NoSiegeHere { hex });
    }
}

/// 10.14 and 10.15: enemy ships keep besieging ships out, except from a fortress port.
pub(crate) fn bring_ships(j: &mut Judge, side: Side, hex: Hex) {
    let defended = j.state.has(hex, side.enemy(), Arm::Ships);
    let Some((port, city)) = j.world.port(hex) else {
        if defended {
            j.fault(Fault::Occupied {
                hex,
                arm: Arm::Ships,
            });
        }
        return;
    };
    match city.fortress {
        Some(true) => j.cite(Clause::FortressHarbour),
        _ if !defended => j.cite(Clause::SiegeClock),
        Some(false) => {
            let ships = j.world.names(j.state.force(hex, side.enemy(), Arm::Ships));
            j.breach(Violation::HarbourHeld { port, ships });
        }
        None => j.need(Need::Fortress {
            port,
            clause: Clause::FortressHarbour,
        }),
    }
}

/// 10.41: units of the besieged side that enter the hex are a relief force.
pub(crate) fn arrive<'p>(
    j: &mut Judge,
    side: Side,
    units: impl Iterator<Item = &'p Piece>,
    hex: Hex,
) {
    if j.state.besieger(hex) == Some(side.enemy()) {
        j.cite(Clause::Relief);
        j.change(units, Change::Relieving(hex));
    }
}

/// Rules on what a siege adds to an attack. Returns whether it is fought within the siege hex,
/// where either player may attack (10.0).
pub(crate) fn attack(j: &mut Judge, fight: Fight, units: &[&Piece]) -> bool {
    let (state, hex) = (j.state, fight.defender.hex);
    if units.iter().any(|unit| {
        unit.hex() == Some(fight.attacker.hex) && unit.relieving != fight.attacker.relief
    }) {
        j.breach(Violation::ReliefApart {
            hex: fight.attacker.hex,
        });
    }
    if fight.arm == Arm::Ships {
        plain_strength(j, fight.attacker, units.iter().copied());
    }
    let Some(siege) = state.sieges.get(&hex) else {
        return false;
    };
    if fight.against == Arm::Ships {
        plain_strength(j, fight.defender, combat::targets(state, fight));
    }
    j.cite_if(state.is_garrison(fight.defender), Clause::Assault);
    j.cite_if(is_relieved(state, hex), Clause::Relief);
    let within = is_within(state, fight);
    j.cite_if(within, Clause::EnteringSiege);
    if within && siege.just_begun {
        j.breach(Violation::SiegeJustBegun { hex });
    }
    within
}

/// Whether both sides of a combat are in one siege hex.
pub(crate) fn is_within(state: &State, fight: Fight) -> bool {
    fight.attacker.hex == fight.defender.hex && state.besieger(fight.defender.hex).is_some()
}

/// 10.23: besieging ships in a port are neither doubled nor halved.
fn plain_strength<'p>(j: &mut Judge, stack: Stack, ships: impl Iterator<Item = &'p Piece>) {
    if j.state.besieger(stack.hex) == Some(stack.side) && j.world.port(stack.hex).is_some() {
        j.cite(Clause::BesiegingStrength);
        j.say(Effect::PlainStrength {
            strength: strength(ships),
        });
    }
}

/// 10.52: besieged troops do not embark. 10.41: nor do others board the ships of the besieged.
pub(crate) fn no_boarding(j: &mut Judge, stack: Stack, troops: &[&Piece], ships: Stack) {
    if j.state.is_garrison(stack) {
        j.breach(Violation::BesiegedEmbark {
            units: j.world.names(troops.iter().copied()),
            hex: stack.hex,
        });
    } else if j.state.is_garrison(ships) {
        j.breach(Violation::ReliefApart { hex: ships.hex });
    }
}

/// 10.52: nor do those that were aboard when the siege began get away.
pub(crate) fn no_escape_by_sea(j: &mut Judge, stack: Stack, cargo: &[&Piece]) {
    if !cargo.is_empty() && j.state.is_garrison(stack) {
        j.breach(Violation::BesiegedSailOut {
            units: j.world.names(cargo.iter().copied()),
            hex: stack.hex,
        });
    }
}

pub(crate) fn is_relieved(state: &State, hex: Hex) -> bool {
    state.at(hex).any(|unit| unit.relieving)
}

/// 10.42: the retreat is made at once.
#[inline]
pub(crate) fn retreat_comes_first(j: &mut Judge) {
    let state = j.state;
    if state.phase == Some(Phase::Maintenance) {
        for (&hex, siege) in state
            .sieges
            .iter()
            .filter(|&(&hex, _)| is_relieved(state, hex))
        {
            j.breach(Violation::RetreatUnmade {
                hex,
                side: siege.besieger,
            });
        }
    }
}

/// 10.42: the Maintenance Phase calls for the retreat, and cannot be skipped to avoid it.
pub(crate) fn open_phase(j: &mut Judge, opening: Opening, fallen: &[Hex]) {
    let state = j.state;
    if !opening.is_past(state.turn) {
        return;
    }
    for (&hex, siege) in state
        .sieges
        .iter()
        .filter(|(hex, _)| fallen.binary_search(hex).is_err())
    {
        if !is_relieved(state, hex) {
            siege_clock::report_standing(j, state, hex, siege);
        } else if opening.turn == state.turn {
            j.cite(Clause::SiegeRelieved);
            j.say(Effect::RetreatOwed {
                hex,
                side: siege.besieger,
            });
        } else if state.phase != Some(Phase::Maintenance) {
            j.breach(Violation::RetreatUnmade {
                hex,
                side: siege.besieger,
            });
        }
    }
}

/// Takes every besieger out: anywhere under 10.42, and otherwise as 10.53 directs.
pub(crate) fn lift(j: &mut Judge, hex: Hex, troops_to: Hex, ships_to: Hex) -> Flow {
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
    let clause = Clause::SiegeRelieved;
    let forced = is_relieved(state, hex)
        && j.ask(state.phase, || Need::Phase { clause })
            .is_none_or(|phase| phase == Phase::Maintenance);
    j.cite_if(forced, clause);
    for (arm, to) in [(Arm::Troops, troops_to), (Arm::Ships, ships_to)] {
        let units: Group = state.force(hex, stack.side, arm).collect();
        if units.is_empty() {
            continue;
        }
        if forced || go_back(j, hex, siege, arm, to, false) {
            j.adjacent(hex, to);
        }
        match arm {
            Arm::Troops => {
                movement::open_to(j, stack.side, arm, to);
                land::walk(j, &units, to);
            }
            Arm::Ships => capture::sail_into(j, stack.side, to),
        }
        if !forced {
            owed_attack::stay_put(j, &units);
        }
        movement::shift(j, stack, &units, to, Manner::Withdrew);
        if arm == Arm::Ships && !forced && spotting::is_sought(state, stack.side) {
            units
                .iter()
                .for_each(|ship| j.emit(Event::Underway(ship.id)));
        }
    }
    Some(())
}

/// 10.53 for units that choose to leave their hex, if they are besiegers.
pub(crate) fn leave(j: &mut Judge, stack: Stack, units: &[&Piece], to: Hex) {
    let state = j.state;
    let Some(siege) = state
        .sieges
        .get(&stack.hex)
        .filter(|siege| siege.besieger == stack.side)
    else {
        return;
    };
    let arm = if units.iter().any(|unit| unit.is_ship()) {
        Arm::Ships
    } else {
        Arm::Troops
    };
    let others_stay = state
        .stack(stack)
        .any(|unit| !unit.is_cargo() && !includes(units, unit.id));
    go_back(j, stack.hex, siege, arm, to, others_stay);
}

/// 10.53: back to the hex from which the siege began. An arm that cannot enter it goes back the way
/// it came. Only the end of a siege is worth asking for that hex's terrain.
/// Returns `false` on a breach.
fn go_back(j: &mut Judge, hex: Hex, siege: &Siege, arm: Arm, to: Hex, partial: bool) -> bool {
    let clause = Clause::BreakingOff;
    j.cite(clause);
    let way_in = siege.way_in(arm);
    if to == siege.from {
        return true;
    }
    let open = j
        .world
        .ground(siege.from)
        .terrain
        .map(|terrain| terrain.admits(arm));
    let way_back = match open {
        Some(false) => way_in.unwrap_or(to),
        None if way_in == Some(to) && partial => to,
        None if way_in == Some(to) => {
            j.need(Need::Terrain {
                hex: siege.from,
                clause,
            });
            to
        }
        _ => siege.from,
    };
    if to != way_back {
        let way_in = way_in.filter(|&hex| partial && open.is_none() && hex != way_back);
        j.breach(Violation::WrongWayOut {
            arm,
            hex,
            to,
            way_back,
            way_in,
            partial,
        });
    }
    to == way_back
}
