//! What every change of hex involves.

use super::findings::Report;
use super::judge::Judge;
use super::stowage::Stowage;
use super::{capture, combat, land, sieges, spotting, transport};
use crate::state::{Change, Piece, Stack};
use crate::{Arm, Fault, Hex, Manner, Side};

/// Requires a hex that the arm can stand in. 10.14 holds however besieging ships come.
#[inline]
pub(crate) fn open_to(j: &mut Judge, side: Side, arm: Arm, hex: Hex) {
    j.passable(hex, arm);
    if arm == Arm::Ships && j.state.besieger(hex) == Some(side) {
        sieges::bring_ships(j, side, hex);
    } else if j.state.is_blocked(side, arm, hex) {
        j.invalid(Fault::Occupied { hex, arm });
    }
}

/// Moves units of one stack to another hex, with the troops aboard them.
pub(crate) fn shift<'a>(
    j: &mut Judge<'a>,
    stack: Stack,
    units: &[&'a Piece],
    to: Hex,
    manner: Manner,
) {
    let cargo = transport::take_along(j, stack, units);
    carry(j, stack, &cargo, to);
    relocate(j, stack, units, &cargo, to, manner);
}

/// The clauses that bind troops who leave their hex by ship.
#[inline]
fn carry(j: &mut Judge, stack: Stack, cargo: &[&Piece], to: Hex) {
    if !cargo.is_empty() {
        land::carry(j, cargo, to);
        sieges::no_escape_by_sea(j, stack, cargo);
    }
}

/// The move itself, and what it means for sightings, attacks and sieges.
#[inline]
pub(crate) fn relocate(
    j: &mut Judge,
    stack: Stack,
    units: &[&Piece],
    cargo: &[&Piece],
    to: Hex,
    manner: Manner,
) {
    let from = stack.hex;
    let movers = units.iter().copied().filter(|unit| !unit.is_cargo());
    j.change(movers.clone(), Change::Moved { from, to, manner });
    if !cargo.is_empty() {
        j.change(
            cargo.iter().copied(),
            Change::Moved {
                from,
                to,
                manner: Manner::Carried,
            },
        );
    }
    spotting::moved(j, movers.clone(), manner);
    combat::join_stack(j, j.state, units, to);
    sieges::sally(j, stack, movers.clone());
    sieges::arrive(j, stack.side, movers.chain(cargo.iter().copied()), to);
}

/// Another stowage for ships that a clause sends to a hex, if their troops cannot go as they lie.
pub(crate) fn restow<'a>(
    j: &Judge<'a>,
    stack: Stack,
    ships: &[&'a Piece],
    to: Hex,
) -> Option<Stowage<'a>> {
    let laden = j.state.stack(stack).any(Piece::is_cargo);
    let stuck = laden && j.would_refuse(|j| shift(j, stack, ships, to, Manner::Gathered));
    stuck.then(|| {
        Stowage::new(j, stack, ships, |unit| {
            !j.would_refuse(|j| carry(j, stack, &[unit], to))
        })
    })
}

/// Moves ships once their troops have been shared out anew.
pub(crate) fn shift_restowed(
    j: &mut Judge,
    stack: Stack,
    ships: &[&Piece],
    stowage: &Stowage,
    to: Hex,
    manner: Manner,
) {
    stowage.change_ships(j, stack, ships);
    carry(j, stack, &stowage.going, to);
    relocate(j, stack, ships, &stowage.going, to, manner);
}

/// Requires a hex that ships can sail into.
#[inline]
pub(crate) fn sail_into(j: &mut Judge, side: Side, hex: Hex) {
    match capture::enemy_port(j, side, hex) {
        Some(port) => capture::enter_port(j, side, hex, port),
        None => open_to(j, side, Arm::Ships, hex),
    }
}
