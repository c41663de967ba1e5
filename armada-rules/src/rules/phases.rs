//! Closing one phase and opening the next.

use super::{aftermath, money, owed_attack, siege_clock, sieges, wind};
use crate::event::Event;
use crate::judge::{Flow, Group, Judge};
use crate::{Clause, Fault, LAST_TURN, Phase, Side};

/// The phase that a step opens.
#[derive(Clone, Copy)]
pub(crate) struct Opening {
    pub turn: u32,
    pub phase: Phase,
}

impl Opening {
    /// Whether every moment of this turn before its maintenance is now past, played or skipped.
    pub fn is_past(self, turn: u32) -> bool {
        self.turn > turn || (self.turn == turn && self.phase == Phase::Maintenance)
    }
}

pub(crate) fn next_phase(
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
            what: "the turn",
            most: LAST_TURN,
        });
    }
    j.cite_if(phase == Phase::Financial, Clause::FinancialPhase);
    let opening = Opening {
        turn,
        phase: phase.corrected(),
    };

    let busy: Group = j
        .state
        .pieces()
        .filter(|ship| wind::owes_any(ship) || owed_attack::is_involved(ship))
        .collect();
    wind::must_roll_first(j, &busy);
    owed_attack::close_phase(j, opening, &busy);
    let fallen = siege_clock::close_phase(j, opening);
    aftermath::follow(j);
    money::close_phase(j, opening);
    j.emit(Event::Phase {
        turn,
        phase: opening.phase,
        phasing: phasing.or(j.state.phasing),
    });
    sieges::open_phase(j, opening, &fallen);
    Some(())
}
