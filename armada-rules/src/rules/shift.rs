//! What every change of hex involves.

use super::findings::Report;
use super::judge::Judge;
use super::{capture, combat, land, sieges, spotting, transport};
use crate::state::{Change, Group, Piece, Stack};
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

/// Moves units of one stack to another hex. Returns the troops that they carry there.
pub(crate) fn shift<'a>(
    j: &mut Judge<'a>,
    stack: Stack,
    units: &[&'a Piece],
    to: Hex,
    manner: Manner,
) -> Group<'a> {
    let from = stack.hex;
    let movers = units.iter().copied().filter(|unit| !unit.is_cargo());
    let cargo = transport::take_along(j, stack, units);
    if !cargo.is_empty() {
        land::carry(j, &cargo, to);
    }
    j.change(movers.clone(), Change::Moved { from, to, manner });
    j.change(
        cargo.iter().copied(),
        Change::Moved {
            from,
            to,
            manner: Manner::Carried,
        },
    );
    spotting::moved(j, movers.clone(), manner);
    combat::join_stack(j, j.state, units, to);
    sieges::arrive(j, stack.side, movers.chain(cargo.iter().copied()), to);
    cargo
}

/// Requires a hex that ships can sail into.
pub(crate) fn sail_into(j: &mut Judge, side: Side, hex: Hex) {
    match capture::enemy_port(j, side, hex) {
        Some(port) => capture::enter_port(j, side, hex, port),
        None => open_to(j, side, Arm::Ships, hex),
    }
}
