//! Closing one phase and opening the next.

use crate::rules::findings::Report;
use crate::rules::judge::{Flow, Judge};
use crate::rules::{
    aftermath, money, owed_attack, phase_names, retreat, siege_clock, treasure_fleet, wind,
};
use crate::state::{Event, Group, Opening, Piece};
use crate::{Basis, Clause, Course, Fault, LAST_TURN, Phase, Quantity, Side};

pub(super) fn next_phase(
    j: &mut Judge,
    phase: Phase,
    turn: Option<u32>,
    phasing: Option<Side>,
) -> Flow {
    let present = j.state.turn;
    let turn = turn.unwrap_or(present);
    if turn < present {
        return j.fail(Fault::EarlierTurn { turn, present });
    }
    if turn > LAST_TURN {
        return j.fail(Fault::TooLarge {
            quantity: Quantity::Turn,
            most: LAST_TURN,
        });
    }
    j.cite_if(phase == Phase::Financial, Clause::FinancialPhase);
    let opening = Opening {
        turn,
        phase: phase_names::corrected(phase),
        phasing: phasing.or(j.given.moment().1),
    };

    j.legal_by(|j| begins_anew(j, opening));

    let mut busy = Group::new();
    for ship in j.state.pieces() {
        if wind::owes_any(ship) || owed_attack::is_involved(ship) {
            busy.push(ship);
        }
    }
    wind::must_roll_first(j, &busy);
    j.go_on()?;
    owed_attack::close_phase(j, opening, &busy);

    treasure_fleet::close_phase(j, opening);
    j.go_on()?;
    let fallen = siege_clock::close_phase(j, opening);
    aftermath::follow(j);
    money::close_phase(j, opening);
    j.emit(Event::Phase {
        turn,
        phase: opening.phase,
        phasing: opening.phasing,
    });
    retreat::open_phase(j, opening, &fallen);
    Some(())
}

/// The sheet does not say whether a side's phase can follow itself, which would lift its limits.
fn begins_anew(j: &Judge, opening: Opening) -> Option<Basis> {
    let state = j.state;
    if (state.turn, j.given.moment()) != (opening.turn, (Some(opening.phase), opening.phasing)) {
        return None;
    }
    let attacked = state
        .pieces()
        .find(|unit| unit.marks.attacked_from.is_some());
    let coasted = |unit: &Piece| unit.marks.course == Some(Course::Coastal);
    let clause = match attacked {
        _ if state.sieges.values().any(|siege| siege.just_begun) => Clause::EnteringSiege,
        Some(unit) if unit.is_ship() => Clause::OneNavalHex,
        Some(_) => Clause::OneLandHex,
        None if state.pieces().any(coasted) => Clause::CoastalMovement,
        None => return None,
    };
    Some(Basis::PhaseBeginsAnew { clause })
}
