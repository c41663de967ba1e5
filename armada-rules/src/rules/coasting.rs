//! Coastal movement: 6.21.

use super::findings::Report;
use super::judge::Judge;
use crate::state::Piece;
use crate::{Clause, Course, Hex, Need, Terrain, Violation};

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
    j.refuse(strays, |units| Violation::MixedCourse { units, begun });
}

/// 6.21: from a coastal hex to the next coastal hex.
pub(crate) fn follow_coast(j: &mut Judge, from: Hex, to: Hex) {
    let clause = Clause::CoastalMovement;
    j.cite(clause);
    match j.range(from, to) {
        range @ 2.. => j.illegal(Violation::CoastSkipped { from, to, range }),
        _ => j.adjacent(from, to),
    }
    for hex in [from, to] {
        let terrain = j.known(j.facts.ground(hex).terrain, || Need::Terrain {
            hex,
            clause,
        });
        if let Some(terrain) = terrain.filter(|&terrain| terrain != Terrain::Coastal) {
            j.illegal(Violation::NotCoastal {
                hex,
                terrain,
                start: hex == from,
            });
        }
    }
}
