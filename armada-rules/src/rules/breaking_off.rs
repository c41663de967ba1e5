//! How besiegers leave of their own will: 10.53.

use super::findings::Report;
use super::judge::Judge;
use crate::state::{Piece, Stack, includes};
use crate::{Arm, Basis, Clause, Hex, Need, Siege, Violation};

/// 10.53 for units that choose to leave their hex, if they are besiegers.
#[inline]
pub(crate) fn leave(j: &mut Judge, stack: Stack, units: &[&Piece], to: Hex, all_go: bool) {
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
    let others_stay = !all_go
        && state
            .stack(stack)
            .any(|unit| !unit.is_cargo() && !includes(units, unit.id));
    let by_sea = by_sea(j, stack.hex, siege, to);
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

/// Troops aboard have the way of their ships, if they cannot go where the siege began.
fn by_sea(j: &Judge, hex: Hex, siege: &Siege, to: Hex) -> Siege {
    let ships_from = j.given.way_in(hex, siege, Arm::Ships, to);
    Siege {
        troops_from: ships_from.or(Some(siege.from)),
        ..*siege
    }
}

/// 10.53 for troops who besieged ashore, and would get round it by sailing.
pub(crate) fn leave_by_sea(j: &mut Judge, stack: Stack, cargo: &[&Piece], to: Hex) {
    let siege = j.state.sieges.get(&stack.hex);
    if let Some(siege) = siege.filter(|siege| siege.besieger == stack.side)
        && cargo.iter().any(|unit| unit.marks.reembarked)
    {
        go_back(
            j,
            stack.hex,
            &by_sea(j, stack.hex, siege, to),
            Arm::Troops,
            to,
            false,
        );
    }
}

/// 10.53: back to the hex from which the siege began. An arm that cannot enter it goes back the way
/// it came. Only the end of a siege is worth asking for that hex's terrain.
fn go_back(j: &mut Judge, hex: Hex, siege: &Siege, arm: Arm, to: Hex, partial: bool) {
    let (clause, first) = (Clause::BreakingOff, siege.from);
    j.cite(clause);
    if first == hex {
        return j.legal_by(|_| Some(Basis::NoWayBack { arm }));
    } else if to == first {
        return;
    }
    let way_in = j.given.way_in(hex, siege, arm, to);
    let own_way = way_in.is_some_and(|way_in| way_in == to || way_in == hex);
    let terrain = match own_way && partial {
        true => j
            .given
            .terrain_or(first, || Basis::FirstHexClosed { hex: first, arm }),
        false => j.given.terrain(first, clause),
    };
    let open = terrain.map(|terrain| terrain.admits(arm));
    let turned_back = |_: &Judge| match way_in == Some(hex) {
        true => Some(Basis::NoWayBack { arm }),
        false => Some(Basis::BackTheWayItCame {}),
    };
    let way_back = match (open, way_in) {
        (Some(false), _) if own_way => return j.legal_by(turned_back),
        (None, _) if own_way && partial => return,
        (None, _) if own_way => return j.ask_by(Need::Terrain { hex: first, clause }, turned_back),
        (Some(false), None) => return j.ask_by(Need::WayIn { hex, arm }, turned_back),
        (Some(false), Some(way_in)) => way_in,
        _ => first,
    };
    let way_in = way_in.filter(|&hex| partial && open.is_none() && hex != way_back);
    j.illegal_by_each(
        Violation::WrongWayOut {
            arm,
            hex,
            to,
            way_back,
            way_in,
            partial,
        },
        [
            &|j| match partial {
                true => Some(Basis::EachDepartureIsBound {}),
                false => turned_back(j).filter(|_| way_back != first),
            },
            &|j| {
                j.state
                    .is_blocked(siege.besieger, arm, way_back)
                    .then_some(Basis::WayBackIsCut { hex: way_back })
            },
        ],
    );
}

/// 10.53: the last besiegers do not leave by way of the tracks.
pub(crate) fn not_by_track(j: &mut Judge, units: &[&Piece]) {
    let state = j.state;
    for (&hex, siege) in &state.sieges {
        let mut besiegers = state
            .at(hex)
            .filter(|unit| unit.side() == siege.besieger && !unit.is_cargo());
        if siege.from != hex && besiegers.all(|unit| includes(units, unit.id)) {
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
