//! The plainest form of each step that monitors and walks both propose.

use armada_rules::{Action, Arm, Hex, Name, Phase, Side};

use super::scene::{Piece, names};

pub fn next_phase(phase: Phase, turn: u32, side: Side) -> Action {
    Action::NextPhase {
        phase,
        turn: Some(turn),
        phasing: Some(side),
    }
}

/// `sail` or `march`, whichever these units do.
pub fn go(pieces: &[&Piece], to: Hex) -> Action {
    let units = names(pieces);
    match pieces[0].kind.arm() {
        Arm::Troops => Action::March { units, to },
        Arm::Ships => Action::Sail {
            units,
            to,
            wind: None,
            coastal: false,
        },
    }
}

pub fn attack(units: Vec<Name>, hex: Hex, target: Option<&Name>) -> Action {
    Action::Attack {
        units,
        hex,
        target: target.cloned(),
        wind_bonus: Vec::new(),
        split_wind: false,
    }
}

pub fn intercept(target: &Name, units: Option<Vec<Name>>, at: Hex) -> Action {
    Action::Intercept {
        target: target.clone(),
        units,
        at,
        cut_off: Vec::new(),
    }
}

pub fn lift_siege(hex: Hex, to: Hex, ships_to: Hex) -> Action {
    let ships_to = (ships_to != to).then_some(ships_to);
    Action::LiftSiege { hex, to, ships_to }
}
