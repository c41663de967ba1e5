//! How besiegers leave of their own will: 10.53.

use super::findings::Report;
use super::judge::Judge;
use crate::state::{Piece, Stack, includes};
use crate::{Arm, Basis, Clause, Hex, Need, Siege, Violation};

/// 10.53 for units that choose to leave their hex, if they are besiegers.
#[inline]
pub(crate) fn leave(j: &mut Judge, stack: Stack, units: &[&Piece], to: Hex) {
    let state = j.state;
    let Some(siege) = state
        .sieges
        .get(&stack.hex)
        .filter(|siege| siege.besieger == stack.side)
    else {
        return;
    };
    let arm = if units.iter().any(|unit| unit.is_ship()) {
        Arm::Ships
    } else {
        Arm::Troops
    };
    let others_stay = state
        .stack(stack)
        .any(|unit| !unit.is_cargo() && !includes(units, unit.id));
    // Troops that are still aboard came the way of their ships.
    let by_sea = Siege {
        troops_from: Some(siege.by_sea()),
        ..*siege
    };
    let aboard = units.iter().all(|unit| unit.is_cargo());
    go_back(
        j,
        stack.hex,
        if aboard { &by_sea } else { siege },
        arm,
        to,
        others_stay,
    );
}

/// 10.53: back to the hex from which the siege began. An arm that cannot enter it goes back the way
/// it came. Only the end of a siege is worth asking for that hex's terrain.
/// Returns `false` on a breach.
pub(crate) fn go_back(
    j: &mut Judge,
    hex: Hex,
    siege: &Siege,
    arm: Arm,
    to: Hex,
    partial: bool,
) -> bool {
    let (clause, way_in) = (Clause::BreakingOff, siege.way_in(arm));
    j.cite(clause);
    if to == siege.from {
        return true;
    }
    let open = j
        .facts
        .ground(siege.from)
        .terrain
        .map(|terrain| terrain.admits(arm));
    let way_back = match (open, way_in) {
        (Some(false), Some(way_in)) => {
            j.legal_by(|_| Some(Basis::BackTheWayItCame {}));
            way_in
        }
        (Some(false), None) => {
            j.ask_by(Need::WayIn { hex, arm }, |_| {
                Some(Basis::BackTheWayItCame {})
            });
            to
        }
        (None, Some(way_in)) if way_in == to && partial => {
            j.legal_by(|_| {
                Some(Basis::FirstHexClosed {
                    hex: siege.from,
                    arm,
                })
            });
            to
        }
        (None, Some(way_in)) if way_in == to => {
            j.ask_by(
                Need::Terrain {
                    hex: siege.from,
                    clause,
                },
                |_| Some(Basis::BackTheWayItCame {}),
            );
            to
        }
        _ => siege.from,
    };
    if to != way_back {
        let way_in = way_in.filter(|&hex| partial && open.is_none() && hex != way_back);
        j.illegal_by(
            Violation::WrongWayOut {
                arm,
                hex,
                to,
                way_back,
                way_in,
                partial,
            },
            |_| {
                let turned_back = (way_back != siege.from).then_some(Basis::BackTheWayItCame {});
                partial
                    .then_some(Basis::EachDepartureIsBound {})
                    .or(turned_back)
            },
        );
    }
    to == way_back
}

/// 10.53: the last besiegers do not leave by way of the tracks.
pub(crate) fn not_by_track(j: &mut Judge, units: &[&Piece]) {
    let state = j.state;
    for (&hex, siege) in &state.sieges {
        let mut besiegers = state
            .at(hex)
            .filter(|unit| unit.side() == siege.besieger && !unit.is_cargo());
        if besiegers.all(|unit| includes(units, unit.id)) {
            j.illegal_by(
                Violation::BesiegersDeactivate {
                    hex,
                    way_back: siege.from,
                },
                |_| Some(Basis::NoBreakingOffByTrack {}),
            );
        }
    }
}

/// 10.53 does not hold back besiegers whom the defender's choice moves into another siege.
pub(crate) fn drawn_away(j: &mut Judge, stack: Stack, to: Hex) {
    j.legal_by(|j| {
        let siege = j.state.sieges.get(&stack.hex)?;
        (siege.besieger == stack.side && siege.from != to)
            .then_some(Basis::DrawnIntoAnotherSiege {})
    });
}
