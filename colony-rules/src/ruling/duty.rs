//! What is still open in a game.

use alloc::vec::Vec;
use core::fmt;

use serde::Serialize;

use crate::charts::BUILD_TURNS;
use crate::model::{Subject, pair};
use crate::ruling::text::after;
use crate::state::{State, nations};
use crate::{Clock, Nation, Order, Turn};

/// Something that is still to be done, or a clock that is running.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(
    tag = "duty",
    rename_all = "kebab-case",
    rename_all_fields = "kebab-case"
)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Duty {
    /// A running clock, with the turns that it has left. For a tribute inside an enforced peace,
    /// `peace_until` is the last turn of that peace.
    #[non_exhaustive]
    Clock {
        clock: Clock,
        peace_until: Option<Turn>,
    },
    /// A nation has yet to collect the income of this turn.
    #[non_exhaustive]
    Income { nation: Nation, turn: Turn },
    /// An order arrives as turn `due` begins.
    #[non_exhaustive]
    Delivery {
        nation: Nation,
        order: Order,
        due: Turn,
    },
}

impl Duty {
    /// Whether a nation may be told of this without learning another's treasury or builds.
    pub fn is_known_to(&self, viewer: Nation) -> bool {
        match *self {
            Self::Clock { .. } => true,
            Self::Income { nation, .. } | Self::Delivery { nation, .. } => nation == viewer,
        }
    }
}

impl fmt::Display for Duty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Clock {
                clock,
                peace_until: Some(until),
            } => write!(f, "{clock}; war allowed from {}", after(until)),
            Self::Clock { clock, .. } => clock.fmt(f),
            Self::Income { nation, turn } => {
                write!(f, "{nation} has yet to collect its income for turn {turn}")
            }
            Self::Delivery { nation, order, due } => {
                write!(f, "{nation} receives {order} in turn {due}")
            }
        }
    }
}

pub(crate) fn duties(state: &State) -> Vec<Duty> {
    let turn = state.turn;
    let clocks = state.clocks.iter().map(|&clock| remaining(state, clock));
    let incomes = nations().filter(|&nation| state.powers[nation].collected.is_none());
    let deliveries = state.orders.iter().cloned();
    clocks
        .chain(incomes.map(|nation| Duty::Income { nation, turn }))
        .chain(deliveries.map(|(nation, order)| Duty::Delivery {
            nation,
            order,
            due: turn + BUILD_TURNS,
        }))
        .collect()
}

fn remaining(state: &State, mut clock: Clock) -> Duty {
    if let Clock::Tribute { from, .. } | Clock::Ban { from, .. } = &mut clock {
        *from = state.turn.max(*from);
    }
    let peace = match clock {
        Clock::Tribute { payer, payee, .. } => {
            state.clock(Subject::EnforcedPeace(pair(payer, payee)))
        }
        _ => None,
    };
    Duty::Clock {
        clock,
        peace_until: peace.map(Clock::until),
    }
}
