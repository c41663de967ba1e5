//! The standing bans on a change of hex. Each is checked here, whichever verb moves the units.

use super::findings::Report;
use super::judge::Judge;
use super::{breaking_off, capture, coasting, land, owed_attack, sieges, spotting, treasure_fleet};
use crate::state::{Piece, Stack};
use crate::{Arm, Fault, Hex, Manner, Side};

/// Why units change hex, which decides the bans that they are excused from.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Way {
    Sail,
    Coast,
    /// Troops march, board or land.
    March,
    Intercept,
    /// All the besiegers give up their siege (10.53).
    BreakOff,
    Disengage,
    /// The rulebook orders it.
    Displace,
    /// The retreat of 10.42.
    Relieved,
    /// The defender's choice moves the attackers in (10.0).
    Besiege,
}

impl Way {
    pub fn manner(self) -> Manner {
        match self {
            Self::Sail => Manner::Sailed,
            Self::Coast => Manner::Coasted,
            Self::March => Manner::Marched,
            Self::Intercept => Manner::Gathered,
            Self::BreakOff | Self::Disengage | Self::Relieved => Manner::Withdrew,
            Self::Displace => Manner::Displaced,
            Self::Besiege => Manner::Besieged,
        }
    }

    /// 6.55 and 6.56 always hold back a move that its player chooses outside combat.
    fn is_chosen(self) -> bool {
        !matches!(
            self,
            Self::Disengage | Self::Displace | Self::Relieved | Self::Besiege
        )
    }

    /// 10.53 excepts the retreat of 10.42, and does not reach a move into another siege.
    fn breaks_off(self) -> bool {
        !matches!(self, Self::Relieved | Self::Besiege)
    }
}

/// The bans on ships, or on troops afoot, that go from a stack to a hex.
#[inline]
pub(crate) fn on_movers(j: &mut Judge, stack: Stack, units: &[&Piece], to: Hex, way: Way) {
    let by_sea = units.iter().any(|unit| unit.is_ship());
    // 10.0 has ruled on the hex, and the attack on the troops' limits.
    if way != Way::Besiege {
        on_entry(
            j,
            stack.side,
            if by_sea { Arm::Ships } else { Arm::Troops },
            to,
        );
        if !by_sea {
            land::walk(j, units, to);
        }
    }
    if !by_sea && to != stack.hex && units.iter().all(|unit| unit.is_cargo()) {
        sieges::no_escape_by_sea(j, stack, units);
    }
    if by_sea {
        treasure_fleet::moves(j, units, way == Way::Sail || way == Way::Coast);
        if way.is_chosen() {
            owed_attack::stay_put(j, units);
        } else if way == Way::Displace {
            owed_attack::displaced(j, units);
            coasting::stay_on_coast(j, units, to);
            spotting::displaced(j, stack.side, to);
        }
    }
    if way.breaks_off() && to != stack.hex {
        breaking_off::leave(j, stack, units, to, way == Way::BreakOff);
    }
}

/// The bans on troops whom ships carry out of their hex.
#[inline]
pub(crate) fn on_cargo(j: &mut Judge, stack: Stack, cargo: &[&Piece], to: Hex, way: Way) {
    if !cargo.is_empty() {
        land::carry(j, cargo, to);
        sieges::no_escape_by_sea(j, stack, cargo);
        if way.breaks_off() {
            breaking_off::leave_by_sea(j, stack, cargo, to);
        }
    }
}

/// The bans on troops who board ships in another hex.
pub(crate) fn on_boarding(j: &mut Judge, stack: Stack, troops: &[&Piece], to: Hex) {
    land::carry(j, troops, to);
    breaking_off::leave(j, stack, troops, to, false);
}

/// Requires a hex that the arm can stand in. 7.51, 10.14 and 10.15 hold however ships come.
#[inline]
pub(crate) fn on_entry(j: &mut Judge, side: Side, arm: Arm, hex: Hex) {
    j.passable(hex, arm);
    if arm == Arm::Ships && j.state.besieger(hex) == Some(side) {
        sieges::bring_ships(j, side, hex);
    } else if arm == Arm::Ships
        && let Some(port) = capture::enemy_port(j, side, hex)
    {
        capture::enter_port(j, side, hex, port);
    } else {
        j.suppose(!j.state.is_blocked(side, arm, hex), || Fault::Occupied {
            hex,
            arm,
        });
    }
}
