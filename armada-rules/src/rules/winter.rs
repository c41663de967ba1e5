//! Winter turns: 15.31 and 15.33.

use super::findings::Report;
use super::judge::Judge;
use crate::questions;
use crate::state::Piece;
use crate::{Basis, Clause, Month, Need, Side, Site, Violation};

fn is_winter(j: &Judge) -> bool {
    j.given.month(j.state.turn, Clause::WinterTurns) == Some(Month::Winter)
}

/// Whether it is Winter, for a step that we take Winter to forbid.
fn ask_winter(j: &mut Judge, ban: Basis) -> bool {
    let (turn, clause) = (j.state.turn, ban.clause());
    if j.given.month(turn, clause).is_none() {
        j.ask_by(Need::Month { turn, clause }, |_| Some(ban));
    }
    is_winter(j)
}

/// 15.33 is cited for a step that it allows.
pub(crate) fn allows(j: &mut Judge) {
    j.cite_if(is_winter(j), Clause::WinterTurns);
}

/// 15.31: in Winter, ships are started only by Spain, at its four yards.
pub(crate) fn start_ships(j: &mut Judge, side: Side, track: &Site) {
    if questions::winter(side, track.is_winter_yard())
        .value
        .start_ships
    {
        j.cite(Clause::WinterShipyards);
    } else if ask_winter(j, Basis::WinterBan {}) {
        j.illegal_by(
            Violation::WinterBuilding {
                side,
                track: track.clone(),
            },
            |_| Some(Basis::WinterBan {}),
        );
    }
}

/// 15.33: troops activate in Winter, and ships do not.
pub(crate) fn activate(j: &mut Judge, units: &[&Piece]) {
    allows(j);
    let ships = units.iter().copied().filter(|unit| {
        unit.is_ship() && !questions::winter(unit.side(), false).value.activate_ships
    });
    if ships.clone().next().is_some() && ask_winter(j, Basis::ShipsWaitForSpring {}) {
        j.refuse_by(
            ships,
            |units| Violation::WinterActivation { units },
            |_| Some(Basis::ShipsWaitForSpring {}),
        );
    }
}
