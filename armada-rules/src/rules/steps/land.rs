//! The steps of troops: marching, boarding, landing and taking cities.

use crate::rules::bans::Way;
use crate::rules::findings::Report;
use crate::rules::judge::{Flow, Judge};
use crate::rules::{bans, capture, shift, sieges, transport, wind};
use crate::state::{Change, Piece};
use crate::{Arm, Clause, Hex, Name, Phase, Side, Site, Unfitness};

pub(super) fn march(j: &mut Judge, names: &[Name], to: Hex) -> Flow {
    let troops = j.units(names)?;
    let stack = j.stack_of(&troops)?;
    j.each(
        &troops,
        |unit| unit.serves_as(Arm::Troops),
        Unfitness::NotAshore,
    )?;
    j.in_phase(Phase::LandMovement);
    j.is_phasing(stack.side);
    j.adjacent(stack.hex, to);
    shift::shift(j, stack, &troops, to, Way::March);
    Some(())
}

pub(super) fn embark(j: &mut Judge, names: &[Name], ship: &Name) -> Flow {
    let (troops, ship) = (j.units(names), j.ship(ship));
    let (troops, (ship, ships)) = (troops?, ship?);
    let stack = j.stack_of(&troops)?;
    j.each(&troops, |unit| !unit.is_ship(), Unfitness::ShipEmbarks)?;
    j.each(
        &troops,
        |unit| unit.carrier != Some(ship.id),
        Unfitness::AlreadyAboard,
    )?;
    j.of_side(&[ship], stack.side)?;
    j.is_phasing(stack.side);
    j.same_or_adjacent(stack.hex, ships.hex);
    sieges::no_boarding(j, stack, &troops, ships);
    if stack.hex != ships.hex {
        bans::on_boarding(j, stack, &troops, ships.hex);
        if troops.iter().any(|unit| unit.is_cargo()) {
            wind::troops_get_off(j, stack);
        }
    } else if j.state.besieger(stack.hex) == Some(stack.side) {
        j.change(
            troops.iter().copied().filter(|unit| !unit.is_cargo()),
            Change::Reembarked,
        );
    }

    transport::board(j, stack, troops, ship, ships);
    Some(())
}

pub(super) fn disembark(j: &mut Judge, names: &[Name], to: Option<Hex>) -> Flow {
    let troops = j.units(names)?;
    let stack = j.stack_of(&troops)?;
    j.each(&troops, Piece::is_cargo, Unfitness::NotAboard)?;
    let to = to.unwrap_or(stack.hex);
    j.is_phasing(stack.side);
    j.same_or_adjacent(stack.hex, to);
    bans::on_movers(j, stack, &troops, to, Way::March);
    wind::troops_get_off(j, stack);
    j.cite(Clause::AfterLanding);
    j.change(troops.iter().copied(), Change::Disembarked(to));
    if to != stack.hex || stack.relief {
        sieges::arrive(j, stack.side, troops.iter().copied(), to);
    }
    Some(())
}

pub(super) fn capture(j: &mut Judge, side: Side, name: &Site) -> Flow {
    let (city, hex) = j.city(name)?;
    capture::claim(j, side, city, hex);
    Some(())
}
