//! What is still open in a position.

use alloc::vec::Vec;

use super::standing::Table;
use crate::charts::BUILD_TURNS;
use crate::model::{nations, pair};
use crate::state::State;
use crate::{Act, Awaited, Clock, ClockKey, Duty, LAST_TURN, Nation, Readings};

pub(crate) fn duties(state: &State) -> Vec<Duty> {
    let (turn, due) = (state.turn, state.turn + BUILD_TURNS);
    let clocks = state.clocks.iter().map(|&clock| remaining(state, clock));
    let incomes = uncollected(state).map(|nation| Duty::Income { nation, turn });
    let deliveries = state
        .orders
        .iter()
        .cloned()
        .map(|(nation, order)| Duty::Delivery { nation, order, due });
    clocks.chain(incomes).chain(deliveries).collect()
}

pub(crate) fn awaited(state: &State, readings: Readings) -> Vec<Awaited> {
    if Table::of(state, readings).is_over() {
        return Vec::new();
    }
    let incomes = uncollected(state).map(|nation| Awaited::Income { nation });
    let terms = state.acts.iter().filter_map(|act| match *act {
        Act::Surrendered {
            by: loser,
            kind,
            ref claim,
        } if claim.term.is_none() => Some(Awaited::Term {
            victor: claim.victor,
            loser,
            kind,
        }),
        _ => None,
    });
    let orders = (state.turn < LAST_TURN).then_some(Awaited::Orders { turn: state.turn });
    let year = state.year.is_none().then_some(Awaited::Year);
    incomes
        .chain(terms)
        .chain(orders)
        .chain(year)
        .chain([Awaited::Rates])
        .collect()
}

fn uncollected(state: &State) -> impl Iterator<Item = Nation> {
    nations().filter(|&nation| state.powers[nation].collected.is_none())
}

fn remaining(state: &State, mut clock: Clock) -> Duty {
    if let Clock::Tribute { from, .. } | Clock::Ban { from, .. } = &mut clock {
        *from = state.turn.max(*from);
    }
    let peace = match clock {
        Clock::Tribute { payer, payee, .. } => {
            state.clock(ClockKey::EnforcedPeace(pair(payer, payee)))
        }
        _ => None,
    };
    Duty::Clock {
        clock,
        peace_until: peace.map(Clock::until),
    }
}
