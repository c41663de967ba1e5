//! What every change of hex involves.

use super::bans::Way;
use super::findings::{Report, Verdict};
use super::judge::Judge;
use super::stowage::Stowage;
use super::{bans, combat, sieges, spotting, transport};
use crate::state::{Change, Piece, Stack};
use crate::{Hex, Manner};

/// Moves units of one stack to another hex, with the troops aboard them.
pub(crate) fn shift<'a>(j: &mut Judge<'a>, stack: Stack, units: &[&'a Piece], to: Hex, way: Way) {
    bans::on_movers(j, stack, units, to, way);
    // A trial needs to know whether a step that is undecided so far is refused.
    if j.explains() || j.verdict() <= Verdict::Undecided {
        let cargo = transport::take_along(j, stack, units);
        bans::on_cargo(j, stack, &cargo, to, way);
        relocate(j, stack, units, &cargo, to, way.manner());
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
    way: Way,
) -> Option<Stowage<'a>> {
    let stuck = j.state.stack(stack).any(Piece::is_cargo)
        && transport::overload(j, stack).is_none()
        && j.would_refuse(|j| {
            let cargo = transport::take_along(j, stack, ships);
            bans::on_cargo(j, stack, &cargo, to, way);
        });
    let may_go = |unit: &Piece| !j.would_refuse(|j| bans::on_cargo(j, stack, &[unit], to, way));
    stuck.then(|| Stowage::new(j, stack, ships, may_go))
}

/// Moves ships once their troops have been shared out anew.
pub(crate) fn shift_restowed(
    j: &mut Judge,
    stack: Stack,
    ships: &[&Piece],
    stowage: &Stowage,
    to: Hex,
    way: Way,
) {
    bans::on_movers(j, stack, ships, to, way);
    stowage.change_ships(j, stack, ships);
    bans::on_cargo(j, stack, &stowage.going, to, way);
    relocate(j, stack, ships, &stowage.going, to, way.manner());
}
