//! Naval movement, coastal movement (6.21), and what every change of hex involves.

use super::{capture, land, owed_attack, sieges, transport, wind};
use crate::event::Change;
use crate::judge::{Flow, Group, Judge};
use crate::state::{Piece, Stack};
use crate::{
    Arm, Clause, Course, Fault, Heading, Hex, Manner, Name, Need, Phase, Side, Sighting, Terrain,
    Violation,
};

pub(crate) fn sail(
    j: &mut Judge,
    names: &[Name],
    to: Hex,
    heading: Option<Heading>,
    coastal: bool,
) -> Flow {
    let units = j.units(names)?;
    let stack = j.stack_of(&units)?;
    j.each(
        &units,
        |unit| !unit.serves_as(Arm::Troops),
        "is ashore, and cannot sail",
    )?;
    let ships = || units.iter().copied().filter(|unit| unit.is_ship());
    if ships().next().is_none() {
        return j.fail(Fault::Empty { what: "ship" });
    }
    j.in_phase(Phase::NavalMovement);
    j.is_phasing(stack.side);
    owed_attack::stay_put(j, &units);
    let (course, manner) = match coastal {
        true => (Course::Coastal, Manner::Coasted),
        false => (Course::Ordinary, Manner::Sailed),
    };
    keep_course(j, ships(), course);
    if coastal {
        follow_coast(j, stack.hex, to);
    } else {
        j.adjacent(stack.hex, to);
    }
    // 6.21 itself refuses coastal movement inland.
    if !coastal || j.world.ground(to).terrain != Some(Terrain::Land) {
        capture::sail_into(j, stack.side, to);
    }
    sieges::leave(j, stack, &units, to);

    let cargo = shift(j, stack, &units, to, manner);
    sieges::no_escape_by_sea(j, stack, &cargo);
    wind::owe(j, ships(), heading);
    for ship in ships() {
        j.cite_if(
            matches!(ship.marks.sighting, Some(Sighting::Spotted)),
            Clause::SpottingLapses,
        );
        j.cite_if(
            j.world.counters.get(ship.id).treasure_fleet,
            Clause::TreasurePlacement,
        );
    }
    Some(())
}

/// 6.21: a move is coastal throughout, or not at all.
fn keep_course<'p>(j: &mut Judge, ships: impl Iterator<Item = &'p Piece>, course: Course) {
    let begun = if course == Course::Coastal {
        Course::Ordinary
    } else {
        Course::Coastal
    };
    let strays = ships.filter(|ship| ship.marks.course == Some(begun));
    j.breach_by(strays, |units| Violation::MixedCourse { units, begun });
}

/// 6.21: from a coastal hex to the next coastal hex.
fn follow_coast(j: &mut Judge, from: Hex, to: Hex) {
    let clause = Clause::CoastalMovement;
    j.cite(clause);
    match j.range(from, to) {
        range @ 2.. => j.breach(Violation::CoastSkipped { from, to, range }),
        _ => j.adjacent(from, to),
    }
    for hex in [from, to] {
        let terrain = j.ask(j.world.ground(hex).terrain, || Need::Terrain {
            hex,
            clause,
        });
        if let Some(terrain) = terrain.filter(|&terrain| terrain != Terrain::Coastal) {
            j.breach(Violation::NotCoastal {
                hex,
                terrain,
                start: hex == from,
            });
        }
    }
}

/// Whether enemy units of this arm keep a side out of a hex. Sieges let both sides in, and a
/// contested hex admits the arm that contests it.
pub(crate) fn is_blocked(j: &Judge, side: Side, arm: Arm, hex: Hex) -> bool {
    j.state.has(hex, side.enemy(), arm)
        && j.state.besieger(hex).is_none()
        && !j.state.has(hex, side, arm)
}

/// Requires a hex that the arm can stand in. 10.14 holds however besieging ships come.
#[inline]
pub(crate) fn open_to(j: &mut Judge, side: Side, arm: Arm, hex: Hex) {
    j.passable(hex, arm);
    if arm == Arm::Ships && j.state.besieger(hex) == Some(side) {
        sieges::bring_ships(j, side, hex);
    } else if is_blocked(j, side, arm, hex) {
        j.fault(Fault::Occupied { hex, arm });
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
    sieges::arrive(j, stack.side, movers.chain(cargo.iter().copied()), to);
    cargo
}
