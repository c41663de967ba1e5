//! Sieges: 10.13 to 10.15, and 10.23.

use core::fmt;

use super::{Answer, Lacking};
use crate::sheet::figures;
use crate::{Arm, Clause, SiegeClockPhase, SiegeClockStart};

value! {
    /// When a besieged port falls.
    #[derive(Copy)]
    pub struct PortFalls {
        /// The turn. There is none for a fortress, or against one arm alone.
        pub turn: Option<u32>,
        /// Whose Land Combat Phase of that turn it falls at the end of.
        pub phase: Option<SiegeClockPhase>,
        /// The arm that besieges alone, against which it holds out for ever.
        pub holds_against: Option<Arm>,
    }
}

/// 10.13 and 10.14: when a besieged port falls, from the turns in which the besieger's troops and
/// ships came. `alone` is the one arm that he has there, if he lacks the other.
///
/// # Errors
/// If both arms besiege it, and something that dates its fall is not known.
#[inline]
pub fn port_falls(
    fortress: Option<bool>,
    troops_entered: Option<u32>,
    ships_entered: Option<u32>,
    alone: Option<Arm>,
    start: SiegeClockStart,
    phase: SiegeClockPhase,
) -> Result<Answer<PortFalls>, Lacking> {
    let clause = Clause::SiegeClock;
    let answer = |turn: Option<u32>, clause| {
        Answer::new(
            PortFalls {
                turn,
                phase: turn.map(|_| phase),
                holds_against: alone,
            },
            clause,
        )
    };
    let lacking = |key, what| Lacking { clause, key, what };
    if alone.is_some() {
        return Ok(answer(None, Clause::EndlessSiege));
    }
    if fortress.ok_or(lacking("fortress", "whether the port is a fortress"))? {
        return Ok(answer(None, clause).citing_if(true, Clause::FortressHarbour));
    }
    let ships = ships_entered.ok_or(lacking(
        "ships-entered",
        "the turn in which the besieging ships entered",
    ))?;
    let troops = troops_entered.ok_or(lacking(
        "troops-entered",
        "the turn in which the besieging troops came",
    ))?;
    Ok(answer(Some(fall_turn(troops, ships, start)), clause))
}

/// 10.14: the turn in which an unfortified port falls to both arms.
#[inline]
pub(crate) fn fall_turn(troops: u32, ships: u32, start: SiegeClockStart) -> u32 {
    match start {
        SiegeClockStart::BothArms => ships.max(troops).saturating_add(figures::SIEGE_TURNS),
        SiegeClockStart::ShipsEntry => ships.saturating_add(figures::SIEGE_TURNS).max(troops),
    }
}

impl fmt::Display for PortFalls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = match self.phase {
            Some(SiegeClockPhase::Besieger) => "besieger",
            _ => "defender",
        };
        match (self.turn, self.holds_against) {
            (Some(turn), _) => write!(
                f,
                "The port falls as the {side}'s Land Combat Phase of turn {turn} ends."
            ),
            (None, Some(arm)) => write!(f, "The port holds out for ever against {arm} alone."),
            (None, None) => f.write_str(
                "The errata set no date for the fall of a fortress port, so the rulebook stands.",
            ),
        }
    }
}

value! {
    /// Whether a besieger's ships may come into the port.
    #[derive(Copy)]
    pub struct Harbour {
        /// Whether they may.
        pub may_enter: bool,
    }
}

/// 10.14 and 10.15: active enemy ships keep a besieger's ships out of a port, unless it is a fortress.
///
/// # Errors
/// If enemy ships are there, and it is not known whether it is one.
pub fn harbour(fortress: Option<bool>, enemy_ships: bool) -> Result<Answer<Harbour>, Lacking> {
    let clause = Clause::FortressHarbour;
    match (fortress, enemy_ships) {
        (Some(true), _) => Ok(Answer::new(Harbour { may_enter: true }, clause)),
        (None, true) => Err(Lacking {
            clause,
            key: "fortress",
            what: "whether the port is a fortress",
        }),
        _ => Ok(Answer::new(
            Harbour {
                may_enter: !enemy_ships,
            },
            Clause::SiegeClock,
        )),
    }
}

impl fmt::Display for Harbour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.may_enter {
            true => "The besieger's ships may enter the port.",
            false => "The besieger's ships may not enter while active enemy ships are in the port.",
        })
    }
}

value! {
    /// What besieging ships count for in combat.
    #[derive(Copy)]
    pub struct SiegeStrength {
        /// Their Combat Strength.
        pub strength: u32,
    }
}

/// 10.23: the strength of besieging ships in a port, fortified or not. 7.52 does not change it.
pub fn siege_strength(ships: &[u16]) -> Answer<SiegeStrength> {
    let strength = ships
        .iter()
        .fold(0, |sum: u32, &ship| sum.saturating_add(ship.into()));
    Answer::new(SiegeStrength { strength }, Clause::BesiegingStrength)
}

impl fmt::Display for SiegeStrength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "The besieging ships count {}: neither doubled in a fortress port nor halved in any other.",
            self.strength
        )
    }
}
