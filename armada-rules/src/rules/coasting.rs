//! Coastal movement: 6.21.

use super::findings::Report;
use super::judge::Judge;
use crate::state::Piece;
use crate::{Basis, Clause, Course, Hex, Need, Terrain, Violation};

/// 6.21: a move is coastal throughout, or not at all.
pub(crate) fn keep_course<'p>(
    j: &mut Judge,
    ships: impl Iterator<Item = &'p Piece>,
    course: Course,
) {
    let begun = if course == Course::Coastal {
        Course::Ordinary
    } else {
        Course::Coastal
    };
    let strays = ships.filter(|ship| ship.marks.course == Some(begun));
    j.refuse_by(
        strays,
        |units| Violation::MixedCourse { units, begun },
        |_| Some(Basis::OneCourse {}),
    );
}

/// 6.21: from a coastal hex to the next coastal hex.
pub(crate) fn follow_coast(j: &mut Judge, from: Hex, to: Hex) {
    j.cite(Clause::CoastalMovement);
    match j.range(from, to) {
        range @ 2.. => j.illegal(Violation::CoastSkipped { from, to, range }),
        _ => j.adjacent(from, to),
    }
    is_coastal(j, from, true);
    is_coastal(j, to, false);
}

/// 6.21: ships that began a coastal move do not leave the coast by breaking off a siege, or
/// by being displaced.
pub(crate) fn stay_on_coast(j: &mut Judge, ships: &[&Piece], to: Hex) {
    if ships
        .iter()
        .any(|ship| ship.marks.course == Some(Course::Coastal))
    {
        is_coastal(j, to, false);
    }
}

fn is_coastal(j: &mut Judge, hex: Hex, start: bool) {
    let clause = Clause::CoastalMovement;
    let terrain = j.known(j.given.terrain(hex, clause), || Need::Terrain {
        hex,
        clause,
    });
    if let Some(terrain) = terrain.filter(|&terrain| terrain != Terrain::Coastal) {
        j.illegal_by(
            Violation::NotCoastal {
                hex,
                terrain,
                start,
            },
            |_| start.then_some(Basis::StartsOnCoast {}),
        );
    }
}
