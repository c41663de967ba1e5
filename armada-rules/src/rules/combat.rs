//! Declaring an attack: 7.0, 7.31, 7.32 and 9.0.

use alloc::collections::BTreeSet;

use super::{land, owed_attack, sieges};
use crate::event::{Change, Event};
use crate::judge::{Flow, Group, Judge};
use crate::state::{Fight, Piece, State, strength};
use crate::{Arm, Clause, Effect, Fault, Hex, Kind, Name, Phase, Violation};

/// Everything of the arm attacked in the defending stack.
pub(crate) fn defenders(state: &State, fight: Fight) -> impl Iterator<Item = &Piece> + Clone {
    state
        .stack(fight.defender)
        .filter(move |unit| unit.serves_as(fight.against))
}

/// 7.31: the deep-draft ships alone, while there are any.
pub(crate) fn targets(state: &State, fight: Fight) -> impl Iterator<Item = &Piece> + Clone {
    let screened = defenders(state, fight).any(Piece::is_deep);
    defenders(state, fight).filter(move |unit| unit.is_deep() == screened)
}

pub(crate) fn attackers(state: &State, fight: Fight) -> impl Iterator<Item = &Piece> + Clone {
    state
        .stack(fight.attacker)
        .filter(|unit| unit.marks.attacking)
}

/// The attack that awaits its result.
pub(crate) fn open_fight(j: &mut Judge) -> Flow<Fight> {
    j.state.fight.or_else(|| j.fail(Fault::NoCombat {}))
}

pub(crate) fn attack<'a>(
    j: &mut Judge<'a>,
    names: &[Name],
    hex: Hex,
    target: Option<&Name>,
) -> Flow<(Fight, Group<'a>)> {
    let units = j.units(names)?;
    j.on_map(&units)?;
    j.each(
        &units,
        |unit| !unit.is_cargo(),
        "is aboard a ship, and cannot attack",
    )?;
    j.shared(&units, "side", Piece::side)?;
    let arm = j.shared(&units, "arm", |unit| unit.kind.arm())?;
    let attacker = units.first()?.stack()?;
    j.in_phase(if arm == Arm::Ships {
        Phase::NavalCombat
    } else {
        Phase::LandCombat
    });
    if let Some(from) = units
        .iter()
        .filter_map(|unit| unit.hex())
        .find(|&from| j.range(from, hex) > 1)
    {
        j.adjacent(from, hex);
    }
    let aimed_at = aim(j, units.first()?, hex, target)?;
    let fight = Fight {
        attacker,
        arm,
        defender: aimed_at.stack()?,
        against: aimed_at.kind.arm(),
        disengage_failed: false,
    };

    let defenders: Group = defenders(j.state, fight).collect();
    declare(j, fight, &units, &defenders);
    let intercepting = owed_attack::attack(j, fight, &units);
    let within_siege = sieges::attack(j, fight, &units);
    if !intercepting && !within_siege {
        j.is_phasing(attacker.side);
    }
    one_hex(j, fight, &units, &defenders);
    if arm == Arm::Ships {
        separate_drafts(j, fight, &units, within_siege);
    } else {
        land::attack(j, &units, hex);
    }
    if let Some(target) = target.filter(|_| aimed_at.is_ship() && !aimed_at.is_deep()) {
        let screen = defenders.iter().copied().filter(|ship| ship.is_deep());
        j.breach_by(screen, |screen| Violation::ScreenedTarget {
            target: target.clone(),
            screen,
        });
    }
    Some((fight, units))
}

/// Marks and limits an attack that a position holds open, as if it had just been declared.
pub(crate) fn reopen(j: &mut Judge, fight: Fight, units: &[&Piece]) {
    let defenders: Group = defenders(j.state, fight).collect();
    declare(j, fight, units, &defenders);
    owed_attack::note_made(j, fight, units);
    one_hex(j, fight, units, &defenders);
    separate_drafts(j, fight, units, sieges::is_within(j.state, fight));
}

/// A unit of the stack attacked: the one named, else the attackers' own arm. An interceptor takes
/// the ships that it halted, and others the besieged before their relief.
fn aim<'a>(
    j: &mut Judge<'a>,
    attacker: &Piece,
    hex: Hex,
    target: Option<&Name>,
) -> Flow<&'a Piece> {
    let is_enemy = |unit: &Piece| {
        unit.hex() == Some(hex) && unit.side() != attacker.side() && !unit.is_cargo()
    };
    if let Some(name) = target {
        let unit = j.unit(name)?;
        return j
            .each(
                &[unit],
                is_enemy,
                "is not an enemy that can be attacked in that hex",
            )
            .map(|()| unit);
    }
    let enemies = j.state.at(hex).filter(|unit| is_enemy(unit));
    let is_quarry = |unit: &Piece| attacker.marks.intercepting.is_some() && unit.marks.is_halted();
    enemies
        .min_by_key(|unit| {
            (
                unit.kind.arm() != attacker.kind.arm(),
                !is_quarry(unit),
                unit.relieving,
            )
        })
        .or_else(|| j.fail(Fault::NoEnemy { hex }))
}

/// Reports each side's strength, and marks the defenders as attacked from that hex.
fn declare(j: &mut Judge, fight: Fight, units: &[&Piece], defenders: &[&Piece]) {
    let hex = fight.defender.hex;
    let from = Some(fight.attacker.hex).filter(|&from| from != hex);
    let (attackers, defenders) = (units.iter().copied(), defenders.iter().copied());
    let screened = defenders.clone().any(Piece::is_deep);
    let targets = defenders.clone().filter(|unit| unit.is_deep() == screened);
    let behind = defenders.clone().filter(|unit| unit.is_deep() != screened);
    let (attack, defence) = (strength(attackers.clone()), strength(targets.clone()));
    j.cite_if(behind.clone().next().is_some(), Clause::Screening);
    j.cite_if(
        fight.arm == Arm::Ships || fight.against == Arm::Ships,
        Clause::Stripes,
    );
    let barges = attackers
        .clone()
        .chain(defenders)
        .any(|unit| unit.kind == Kind::Barge);
    j.cite_if(barges, Clause::BargeStripes);
    j.emit(Event::Fight(fight));
    j.change(
        attackers,
        Change::Attacks {
            hex,
            strength: attack,
        },
    );
    j.change(
        targets,
        Change::Defends {
            from,
            strength: defence,
        },
    );
    j.change(behind, Change::Screened { from });
}

/// 7.0 and 9.0: in a phase, a stack is attacked from one adjacent hex only.
fn one_hex(j: &mut Judge, fight: Fight, units: &[&Piece], defenders: &[&Piece]) {
    let (hex, from) = (fight.defender.hex, fight.attacker.hex);
    let earlier = defenders
        .iter()
        .filter_map(|unit| unit.marks.attacked_from)
        .filter(|_| from != hex);
    let hexes = units.iter().filter_map(|unit| unit.hex()).chain(earlier);
    j.cite_if(
        from != hex,
        if fight.arm == Arm::Ships {
            Clause::OneNavalHex
        } else {
            Clause::OneLandHex
        },
    );
    if hexes.clone().any(|other| other != from) {
        let from = hexes.collect::<BTreeSet<_>>().into_iter().collect();
        j.breach(match fight.arm {
            Arm::Ships => Violation::SeveralNavalHexes { hex, from },
            Arm::Troops => Violation::SeveralLandHexes { hex, from },
        });
    }
}

/// 7.32: the two drafts attack separately, except within a siege.
fn separate_drafts(j: &mut Judge, fight: Fight, ships: &[&Piece], within_siege: bool) {
    let of_draft = |deep: bool| {
        ships
            .iter()
            .copied()
            .filter(move |ship| ship.is_deep() == deep)
    };
    let deep = of_draft(true).next().is_some();
    let mixed = deep && of_draft(false).next().is_some();
    let mut stack = j.state.stack(fight.attacker).filter(|ship| ship.is_ship());
    j.cite_if(
        stack.any(|ship| ship.is_deep() != deep),
        Clause::SeparateDrafts,
    );
    if mixed && within_siege {
        j.say(Effect::DraftsCombined {
            hex: fight.defender.hex,
        });
    } else if mixed {
        j.breach(Violation::MixedDrafts {
            deep: j.world.names(of_draft(true)),
            shallow: j.world.names(of_draft(false)),
        });
    }
}
