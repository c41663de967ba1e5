//! Declaring an attack, and ending it by a roll to disengage or by its result.

use crate::rules::bans::Way;
use crate::rules::judge::{Flow, Judge};
use crate::rules::{combat, disengagement, land, owed_attack, shift, sieges, transport, wind};
use crate::state::{Change, Event, Fight, Group, Piece};
use crate::{Arm, Bond, Cause, Fault, Hex, Name, Side, Unfitness};

pub(super) fn attack(
    j: &mut Judge,
    names: &[Name],
    hex: Hex,
    target: Option<&Name>,
    wind_bonus: &[Side],
    split_wind: bool,
) -> Flow {
    let units = j.units(names)?;
    j.on_map(&units)?;
    j.each(&units, |unit| !unit.is_cargo(), Unfitness::CargoAttacks)?;
    j.shared(&units, Bond::Side, Piece::side)?;
    let arm = j.shared(&units, Bond::Arm, |unit| unit.kind.arm())?;
    let attacker = units.first()?.stack()?;
    j.in_phase(arm.combat_phase());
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

    let defenders: Group = j.state.defenders(fight).collect();
    combat::declare(j, fight, &units, &defenders);
    let intercepting = owed_attack::attack(j, fight, &units);
    owed_attack::struck_first(j, &defenders);
    let within_siege = sieges::attack(j, fight, &units);
    if !intercepting && !within_siege {
        j.is_phasing(attacker.side);
    }
    combat::one_hex(j, fight, &units, &defenders);
    if arm == Arm::Ships {
        combat::separate_drafts(j, fight, &units, within_siege);
    } else {
        land::attack(j, &units, hex);
    }
    if target.is_some() {
        combat::unscreened(j, aimed_at, &defenders);
    }
    wind::in_combat(j, fight, &units, wind_bonus, split_wind)
}

/// Marks and limits an attack that a position holds open, as if it had just been declared.
pub(crate) fn reopen(j: &mut Judge, fight: Fight, units: &[&Piece]) {
    let defenders: Group = j.state.defenders(fight).collect();
    combat::declare(j, fight, units, &defenders);
    owed_attack::note_made(j, fight, units);
    combat::one_hex(j, fight, units, &defenders);
    combat::separate_drafts(j, fight, units, j.state.is_within(fight));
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
            .each(&[unit], is_enemy, Unfitness::NotATarget)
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

pub(super) fn disengage(j: &mut Judge, roll: u8, names: Option<&[Name]>, to: Option<Hex>) -> Flow {
    j.die(roll);
    let fight = combat::open_fight(j)?;
    let stack = fight.defender;
    if fight.against != Arm::Ships {
        return j.fail(Fault::NotNavalCombat { hex: stack.hex });
    }
    let ships: Group = j.state.defenders(fight).collect();
    if let Some(names) = names {
        disengagement::whole_stack(j, fight, &ships, names)?;
    }
    disengagement::one_roll(j, fight);
    if let Some(to) = to {
        j.adjacent(stack.hex, to);
    }

    let needed = disengagement::needed(j, stack.side, &ships)?;
    j.change(
        ships.iter().copied(),
        Change::RolledToDisengage { roll, needed },
    );
    if roll < needed {
        j.emit(Event::Fight(Fight {
            disengage_failed: true,
            ..fight
        }));
        return Some(());
    }
    owed_attack::discharge(j, fight);
    j.emit(Event::CombatEnded(fight));
    if let Some(to) = to {
        shift::shift(j, stack, &ships, to, Way::Disengage);
    }
    Some(())
}

pub(super) fn resolve(j: &mut Judge, losses: &[Name], cargo_losses: &[Name]) -> Flow {
    let (fight, losses, cargo_losses) = (
        combat::open_fight(j),
        j.tally(losses),
        j.tally(cargo_losses),
    );
    let (fight, losses, cargo_losses) = (fight?, losses?, cargo_losses?);
    combat::engaged(j, fight, &losses)?;
    combat::screening(j, fight, &losses);
    transport::inflict(j, &losses, &cargo_losses, Cause::Combat)?;
    j.emit(Event::CombatEnded(fight));
    Some(())
}

/// A retreat or an advance that the rulebook orders.
pub(super) fn displace(j: &mut Judge, names: &[Name], to: Hex) -> Flow {
    let units = j.units(names)?;
    let stack = j.stack_of(&units)?;
    j.each(&units, |unit| !unit.is_cargo(), Unfitness::NotAshore)?;
    j.shared(&units, Bond::Arm, |unit| unit.kind.arm())?;
    j.adjacent(stack.hex, to);
    shift::shift(j, stack, &units, to, Way::Displace);
    Some(())
}
