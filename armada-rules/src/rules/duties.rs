//! What is still open in a position.

use alloc::vec::Vec;

use super::judge::Judge;
use super::{owed_attack, siege_clock, wind};
use crate::sheet::figures;
use crate::{Duty, Side, WindColumn};

pub(crate) fn duties(j: &Judge) -> Vec<Duty> {
    let (facts, state) = (j.facts, j.state);
    let mut duties = Vec::new();
    if let Some(fight) = state.fight {
        duties.push(Duty::Resolve {
            units: facts.names(state.attackers(fight)),
            hex: fight.defender.hex,
        });
    }
    for &column in WindColumn::ALL {
        let units = facts.names(wind::owing(state, column));
        duties.extend((!units.is_empty()).then_some(Duty::RollWind { units, column }));
    }
    for (hex, ships) in owed_attack::owed(j, state.pieces()) {
        duties.push(Duty::Attack {
            units: facts.names(ships),
            hex,
        });
    }
    for (&hex, siege) in &state.sieges {
        if siege_clock::is_running(j.given, hex, siege) {
            let (turn, phasing) = (
                siege_clock::fall_turn(j.readings, siege),
                siege_clock::fall_phasing(j.readings, siege),
            );
            duties.push(Duty::PortFalls { hex, turn, phasing });
        }
        duties.extend(state.is_relieved(hex).then_some(Duty::Retreat {
            hex,
            side: siege.besieger,
        }));
    }
    if !state.revenue_paid
        && Side::ALL
            .iter()
            .any(|&side| j.given.treasury(side).is_some())
    {
        duties.push(Duty::Revenue {
            turn: figures::REVENUE_TURN,
        });
    }
    duties
}
