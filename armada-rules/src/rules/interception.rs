//! Interception: 6.53, 6.54 and 6.56 to 6.58.

use alloc::collections::BTreeSet;

use super::findings::Report;
use super::judge::Judge;
use super::{gathering, owed_attack, spotting, stores};
use crate::questions::interception::is_in_range;
use crate::state::{Change, Group, Piece, Stack, includes};
use crate::{
    Basis, Clause, Effect, Hex, InterceptionAttacker, Sighting, SpentInterceptor, Store,
    UnarmedShips, Violation,
};

fn is_spent(ship: &Piece) -> bool {
    ship.marks.intercepting.is_some()
}

/// 6.53: ships in range stay for want of a sea route, unless they plainly have one.
pub(crate) fn excuse(j: &mut Judge, hex: Hex, cut_off: &[&Piece], bound: &[&Piece], at: Hex) {
    if cut_off.is_empty() {
        return;
    }
    let sailing: BTreeSet<_> = bound.iter().map(|ship| ship.stack()).collect();
    let in_range = |ship: &&Piece| {
        ship.hex()
            .is_some_and(|from| is_in_range(j.range(from, hex)))
    };
    let (routed, excused): (Group, Group) = cut_off
        .iter()
        .copied()
        .filter(in_range)
        .partition(|ship| ship.hex() == Some(at) || sailing.contains(&ship.stack()));
    j.refuse(routed, |units| Violation::NotCutOff { units, at });
    if !excused.is_empty() {
        j.say(Effect::CutOff {
            units: j.facts.names(excused),
        });
    }
}

/// Says why no ship goes: 6.54 if any in range is spent, and 6.56 if any is halted.
pub(crate) fn nobody_goes(j: &mut Judge, target: Stack) {
    let hex = target.hex;
    let near = spotting::ships_near(j.state, j.readings.hex_columns, hex, target.side.enemy());
    let near: Group = near.collect();
    let halted: Group = near
        .iter()
        .copied()
        .filter(|ship| ship.marks.is_halted())
        .collect();
    owed_attack::stay_put(j, &halted);
    let spent = near.iter().copied().filter(|ship| is_spent(ship));
    once_only(j, &spent.collect::<Group>());
    if !j.is_refused() {
        j.illegal_by(Violation::NoInterceptor { hex }, |j| {
            let unfree = near
                .iter()
                .copied()
                .filter(|ship| j.state.is_besieged(ship));
            Some(Basis::OnlyFreeShips {
                units: j.facts.any_names(unfree)?,
            })
        });
    }
}

/// 6.53: all the ships within two hexes of the target that are free to go.
pub(crate) fn summoned<'a>(j: &mut Judge<'a>, target: Stack, cut_off: &[&Piece]) -> Group<'a> {
    let (state, given, hex) = (j.state, j.given, target.hex);
    let near = spotting::ships_near(state, j.readings.hex_columns, hex, target.side.enemy());
    let mut ships: Group = near
        .filter(|ship| {
            !state.is_besieged(ship) && !ship.marks.is_halted() && !includes(cut_off, ship.id)
        })
        .collect();
    ships.sort_unstable_by_key(|ship| ship.id);
    j.legal_by(|j| {
        let in_range = hex
            .within_two(j.readings.hex_columns)
            .flat_map(|near| state.at(near));
        let unfree = in_range.filter(|unit| {
            unit.side() != target.side && !unit.is_cargo() && !includes(&ships, unit.id)
        });
        Some(Basis::OnlyFreeShips {
            units: j.facts.any_names(unfree)?,
        })
    });
    if j.readings.spent_interceptor == SpentInterceptor::Blocks {
        let spent = ships.iter().copied().filter(|ship| is_spent(ship));
        j.refuse(spent, |units| Violation::BlockedBySpent { units, hex });
    }

    if j.readings.unarmed_ships == UnarmedShips::Stay {
        for ship in ships
            .iter()
            .filter(|ship| ship.is_deep() && !is_spent(ship))
        {
            let munitions = stores::known(
                j,
                ship.holder(),
                Store::Munitions,
                Clause::UnarmedInterceptors,
            );
            j.cite_if(munitions == Some(0), Clause::UnarmedInterceptors);
        }
    }
    ships.retain(|ship| owed_attack::interceptor(given, ship).must_go(j.readings.unarmed_ships));
    ships
}

/// 6.53: the ships named are exactly those that must go.
pub(crate) fn roll_call(
    j: &mut Judge,
    hex: Hex,
    named: &[&Piece],
    bound: &[&Piece],
    cut_off: &[&Piece],
) {
    let (state, given) = (j.state, j.given);
    let stays = j.readings.unarmed_ships == UnarmedShips::Stay;
    // Where unarmed ships stay, one whose munitions are unknown is not known to be missing.
    let unsure =
        |ship: &Piece| stays && ship.is_deep() && owed_attack::munitions(given, ship).is_none();
    let missing = bound
        .iter()
        .copied()
        .filter(|ship| !includes(named, ship.id) && !unsure(ship));
    let unarmed = |ship: &&Piece| owed_attack::is_unarmed(given, ship);
    j.refuse(missing.clone().filter(|ship| !unarmed(ship)), |units| {
        Violation::LeftBehind { units, hex }
    });
    j.refuse(missing.filter(unarmed), |units| {
        Violation::UnarmedLeftBehind {
            units,
            hex,
            against_print: true,
        }
    });

    let [mut unfree, mut halted, mut spent, mut dry] = [(); 4].map(|()| Group::new());
    for &unit in named
        .iter()
        .filter(|unit| !includes(bound, unit.carrier.unwrap_or(unit.id)))
    {
        let range = unit.hex().map_or(0, |from| j.range(from, hex));
        if !is_in_range(range) {
            j.illegal(Violation::OutOfRange {
                unit: j.facts.name(unit),
                hex,
                range,
            });
        } else if !unit.is_ship() || state.is_besieged(unit) || includes(cut_off, unit.id) {
            unfree.push(unit);
        } else if unit.marks.is_halted() {
            halted.push(unit);
        } else if is_spent(unit) {
            spent.push(unit);
        } else {
            dry.push(unit);
        }
    }
    j.refuse_by(
        unfree.iter().copied(),
        |units| Violation::NotFreeToSail { units },
        |j| {
            Some(Basis::OnlyFreeShips {
                units: j.facts.any_names(unfree.iter().copied())?,
            })
        },
    );
    owed_attack::stay_put(j, &halted);
    once_only(j, &spent);
    j.refuse(dry, |units| Violation::UnarmedJoins { units });
}

/// 6.57 and 6.58: ships that cannot attack only go along with ships that can.
pub(crate) fn someone_attacks(j: &mut Judge, ships: &[&Piece]) {
    if j.readings.interception_attacker == InterceptionAttacker::Optional {
        return;
    }
    let given = j.given;
    let attackers = || {
        ships
            .iter()
            .filter(|ship| owed_attack::may_attack(given, ship))
    };
    if attackers().next().is_none() {
        let (deep, shallow): (Group, Group) =
            ships.iter().copied().partition(|ship| ship.is_deep());
        j.refuse(deep, |units| Violation::UnarmedAlone {
            units,
            against_print: true,
        });
        j.refuse(shallow, |units| Violation::ShallowAlone { units });
    } else if attackers().all(|ship| owed_attack::munitions(given, ship).is_none()) {
        for ship in attackers() {
            stores::known(
                j,
                ship.holder(),
                Store::Munitions,
                Clause::UnarmedInterceptors,
            );
        }
    }
}

/// The ships gather, the target stops (6.56), and an attack is owed (6.55).
pub(crate) fn close_in<'a>(j: &mut Judge<'a>, target: Stack, mut ships: Group<'a>, at: Hex) {
    let (state, given, hex) = (j.state, j.given, target.hex);
    gathering::gather(j, &mut ships, at);

    let spotted = state
        .stack(target)
        .filter(|ship| ship.marks.sighting == Some(Sighting::Spotted));
    j.legal_by(|j| {
        spotted.clone().nth(1).map(|_| Basis::HaltedTogether {
            units: j.facts.names(spotted.clone()),
        })
    });
    j.change(spotted, Change::Intercepted(hex));
    // The last Combat Phase is over, even where no phase is stated, so 7.0 excuses no attack.
    let attacked = state
        .stack(target)
        .filter(|unit| unit.marks.attacked_from.is_some());
    j.change(attacked, Change::AttackedFrom(None));
    for attacks in [true, false] {
        let group = ships
            .iter()
            .copied()
            .filter(|ship| owed_attack::may_attack(given, ship) == attacks);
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
    if ships
        .iter()
        .any(|ship| owed_attack::is_unarmed(given, ship))
    {
        j.against_print(Clause::UnarmedInterceptors);
    }
}

/// 6.52 and 6.53: the target is spotted where it lies.
pub(crate) fn is_spotted(j: &mut Judge, ship: &Piece, hex: Hex) {
    let target = j.facts.name(ship);
    match ship.marks.sighting {
        Some(Sighting::Spotted) => {}
        Some(Sighting::Slipped) => j.illegal(Violation::NoLongerSpotted { target, hex }),
        Some(Sighting::Intercepted) => j.illegal(Violation::AlreadyIntercepted { target, hex }),
        _ => j.illegal_by(Violation::NotSpotted { target, hex }, |j| {
            let units = j.facts.names([ship]);
            ship.marks
                .was_spotted
                .then_some(Basis::SpottingEndsWithPhase { units })
        }),
    }
}

/// 6.54: ships that have intercepted do not do so again in the phase.
fn once_only(j: &mut Judge, spent: &[&Piece]) {
    j.refuse_by(
        spent.iter().copied(),
        |units| Violation::SecondInterception { units },
        |j| {
            spent
                .iter()
                .all(|ship| !owed_attack::may_attack(j.given, ship))
                .then_some(Basis::PassengersAreSpent {})
        },
    );
}
