//! Interception: 6.53, 6.54 and 6.56 to 6.58.

use super::{movement, spotting, stores};
use crate::event::Change;
use crate::judge::{Flow, Group, Judge, includes};
use crate::state::{Piece, Stack, State};
use crate::{
    Arm, Clause, Hex, InterceptionAttacker, Manner, Name, Sighting, SpentInterceptor, Store,
    Terrain, UnarmedShips, Violation,
};

/// 6.57: a deep-draft ship that is known to have no munitions.
pub(crate) fn is_unarmed(state: &State, ship: &Piece) -> bool {
    ship.is_deep() && state.stores(ship.holder()).munitions == Some(0)
}

/// 6.57 and 6.58: whether a ship attacks in an interception, as far as is known.
pub(crate) fn may_attack(state: &State, ship: &Piece) -> bool {
    ship.is_deep() && !is_unarmed(state, ship)
}

fn is_spent(ship: &Piece) -> bool {
    ship.marks.intercepting.is_some()
}

pub(crate) fn intercept(
    j: &mut Judge,
    name: &Name,
    names: Option<&[Name]>,
    at: Hex,
    cut_off: &[Name],
) -> Flow {
    let (target, named, cut_off) = (
        j.ship(name),
        j.units(names.unwrap_or_default()),
        j.units(cut_off),
    );
    let ((target, stack), named, cut_off) = (target?, named?, cut_off?);
    for group in [&named, &cut_off] {
        j.on_map(group)?;
        j.of_side(group, stack.side.enemy())?;
    }
    let hex = stack.hex;
    match target.marks.sighting {
        Some(Sighting::Spotted) => {}
        Some(Sighting::Slipped) => j.breach(Violation::NoLongerSpotted {
            target: name.clone(),
            hex,
        }),
        Some(Sighting::Intercepted) => return j.unfit(target, "has already been intercepted"),
        _ => j.breach(Violation::NotSpotted {
            target: name.clone(),
            hex,
        }),
    }
    gathering_hex(j, stack, at);
    let bound = summoned(j, stack, &cut_off);
    if names.is_some() {
        roll_call(j, hex, &named, &bound, &cut_off);
    }
    if bound.is_empty() && !j.is_refused() {
        j.breach(Violation::NoInterceptor { hex });
    }
    someone_attacks(j, &bound);
    close_in(j, stack, bound, at);
    Some(())
}

/// 6.53: one hex next to the target.
fn gathering_hex(j: &mut Judge, target: Stack, at: Hex) {
    let range = j.range(at, target.hex);
    if range != 1 {
        j.breach(Violation::NotBeside {
            at,
            hex: target.hex,
            range,
        });
    } else if !can_gather(j, target, at) {
        j.breach(Violation::NoRoomToGather { at });
    }
}

pub(crate) fn can_gather(j: &Judge, target: Stack, at: Hex) -> bool {
    j.world.ground(at).terrain != Some(Terrain::Land) && !j.state.has(at, target.side, Arm::Ships)
}

/// 6.53: all the ships within two hexes of the target that are free to go.
pub(crate) fn summoned<'a>(j: &mut Judge<'a>, target: Stack, cut_off: &[&Piece]) -> Group<'a> {
    let (state, hex) = (j.state, target.hex);
    let near = spotting::ships_near(state, j.readings.hex_columns, hex, target.side.enemy());
    let mut ships: Group = near
        .filter(|ship| !state.is_besieged(ship) && !includes(cut_off, ship.id))
        .collect();
    ships.sort_unstable_by_key(|ship| ship.id);
    if j.readings.spent_interceptor == SpentInterceptor::Blocks {
        let spent = ships.iter().copied().filter(|ship| is_spent(ship));
        j.breach_by(spent, |units| Violation::BlockedBySpent { units, hex });
    }
    ships.retain(|ship| !is_spent(ship));
    if j.readings.unarmed_ships == UnarmedShips::Stay {
        for ship in ships.iter().filter(|ship| ship.is_deep()) {
            let munitions = stores::ask(
                j,
                ship.holder(),
                Store::Munitions,
                Clause::UnarmedInterceptors,
            );
            j.cite_if(munitions == Some(0), Clause::UnarmedInterceptors);
        }
        ships.retain(|ship| !is_unarmed(state, ship));
    }
    ships
}

/// 6.53: the ships named are exactly those that must go.
fn roll_call(j: &mut Judge, hex: Hex, named: &[&Piece], bound: &[&Piece], cut_off: &[&Piece]) {
    let state = j.state;
    let stays = j.readings.unarmed_ships == UnarmedShips::Stay;
    // Where unarmed ships stay, one whose munitions are unknown is not known to be missing.
    let unsure =
        |ship: &Piece| stays && ship.is_deep() && state.stores(ship.holder()).munitions.is_none();
    let missing = bound
        .iter()
        .copied()
        .filter(|ship| !includes(named, ship.id) && !unsure(ship));
    let unarmed = |ship: &&Piece| is_unarmed(state, ship);
    j.breach_by(missing.clone().filter(|ship| !unarmed(ship)), |units| {
        Violation::LeftBehind { units, hex }
    });
    j.breach_by(missing.filter(unarmed), |units| {
        Violation::UnarmedLeftBehind {
            units,
            hex,
            against_print: true,
        }
    });

    let (mut unfree, mut spent, mut dry) = (Group::new(), Group::new(), Group::new());
    for &unit in named
        .iter()
        .filter(|unit| !includes(bound, unit.carrier.unwrap_or(unit.id)))
    {
        let range = unit.hex().map_or(0, |from| j.range(from, hex));
        if range > spotting::RANGE {
            j.breach(Violation::OutOfRange {
                unit: j.world.name(unit),
                hex,
                range,
            });
        } else if !unit.is_ship() || state.is_besieged(unit) || includes(cut_off, unit.id) {
            unfree.push(unit);
        } else if is_spent(unit) {
            spent.push(unit);
        } else {
            dry.push(unit);
        }
    }
    j.breach_by(unfree.into_iter(), |units| Violation::NotFreeToSail {
        units,
    });
    j.breach_by(spent.into_iter(), |units| Violation::SecondInterception {
        units,
    });
    j.breach_by(dry.into_iter(), |units| Violation::UnarmedJoins { units });
}

/// 6.57 and 6.58: ships that cannot attack only go along with ships that can.
fn someone_attacks(j: &mut Judge, ships: &[&Piece]) {
    if j.readings.interception_attacker == InterceptionAttacker::Optional {
        return;
    }
    let state = j.state;
    let attackers = || ships.iter().filter(|ship| may_attack(state, ship));
    if attackers().next().is_none() {
        let (deep, shallow): (Group, Group) = ships.iter().partition(|ship| ship.is_deep());
        j.breach_by(deep.into_iter(), |units| Violation::UnarmedAlone {
            units,
            against_print: true,
        });
        j.breach_by(shallow.into_iter(), |units| Violation::ShallowAlone {
            units,
        });
    } else if attackers().all(|ship| state.stores(ship.holder()).munitions.is_none()) {
        for ship in attackers() {
            stores::ask(
                j,
                ship.holder(),
                Store::Munitions,
                Clause::UnarmedInterceptors,
            );
        }
    }
}

/// The ships gather, the target stops (6.56), and an attack is owed (6.55).
fn close_in<'a>(j: &mut Judge<'a>, target: Stack, mut ships: Group<'a>, at: Hex) {
    let (state, hex) = (j.state, target.hex);
    ships.sort_by_key(|ship| ship.stack());
    for squadron in ships.chunk_by(|a, b| a.stack() == b.stack()) {
        if let Some(stack) = squadron
            .first()
            .and_then(|ship| ship.stack())
            .filter(|stack| stack.hex != at)
        {
            movement::shift(j, stack, squadron, at, Manner::Gathered);
        }
    }
    let spotted = state
        .stack(target)
        .filter(|ship| ship.marks.sighting == Some(Sighting::Spotted));
    j.change(spotted, Change::Intercepted(hex));
    for attacks in [true, false] {
        let group = ships
            .iter()
            .copied()
            .filter(|ship| may_attack(state, ship) == attacks);
        j.change(group, Change::Intercepting { hex, attacks });
    }
    for clause in [
        Clause::Interception,
        Clause::OneInterception,
        Clause::OwedAttack,
        Clause::Halt,
    ] {
        j.cite(clause);
    }
    j.cite_if(
        ships.iter().any(|ship| !ship.is_deep()),
        Clause::ShallowInterceptors,
    );
    if ships.iter().any(|ship| is_unarmed(state, ship)) {
        j.against_print(Clause::UnarmedInterceptors);
    }
}
