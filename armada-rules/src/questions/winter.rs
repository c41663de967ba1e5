//! Winter turns: 15.31 and 15.33.

use core::fmt;

use super::Answer;
use crate::{Basis, Clause, Side, Site};

value! {
    /// What a side may do with its ships in a Winter turn. It may always repair units, activate
    /// troops, advance on the tracks, and buy stores.
    #[derive(Copy)]
    pub struct Winter {
        /// Whether it may start building one in that port.
        pub start_ships: bool,
        /// Whether it may activate one.
        pub activate_ships: bool,
    }
}

/// 15.31 and 15.33: what a side may do in Winter. `at_yard` says whether the port is Malaga,
/// Cartagena, Valencia or Barcelona.
pub fn winter(side: Side, at_yard: bool) -> Answer<Winter> {
    let start_ships = side == Side::Spanish && at_yard;
    Answer::new(
        Winter {
            start_ships,
            activate_ships: false,
        },
        Clause::WinterTurns,
    )
    .citing_if(true, Clause::WinterShipyards)
    .resting_if(!start_ships, &Basis::WinterBan {})
    .resting_if(true, &Basis::ShipsWaitForSpring {})
}

impl Site {
    /// Whether it is one of the four ports of 15.31.
    pub(crate) fn is_winter_yard(&self) -> bool {
        Self::WINTER_YARDS.contains(&self.as_str())
    }
}

impl fmt::Display for Winter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = if self.start_ships {
            "may start ships in this port, but"
        } else {
            "may not start ships in this port, and"
        };
        write!(
            f,
            "The player may repair units, activate troops, advance units on the tracks and buy stores. He {start} may not activate ships."
        )
    }
}
