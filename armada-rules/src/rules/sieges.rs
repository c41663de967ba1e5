//! Entering a siege, fighting in one and relieving one: 10.0 to 10.41, and 10.52.

use super::findings::Report;
use super::judge::{Flow, Judge};
use super::{berths, combat};
use crate::state::{Change, Fight, Ground, Piece, Stack, strength};
use crate::{Arm, Basis, Clause, Effect, Fault, Hex, Need, Side, Terrain, Violation};

/// 10.0: ships need a fortress port.
pub(crate) fn ships_may_enter(j: &mut Judge, hex: Hex) {
    j.cite(Clause::Cities);
    let fortress = match j.facts.port(hex) {
        Some((port, city)) => j.known(city.fortress, || Need::Fortress {
            port,
            clause: Clause::EnteringSiege,
        }),
        None => Some(false),
    };
    if fortress == Some(false) {
        j.illegal_by(Violation::ShipsNeedFortress { hex }, |j| {
            match j.facts.ground(hex) {
                Ground {
                    city: Some(slot), ..
                } => berths::no_port_given(j, j.facts.slots.get(slot)),
                Ground { terrain, .. } => {
                    (terrain != Some(Terrain::Sea)).then_some(Basis::NoCityGiven { hex })
                }
            }
        });
    }
}

/// 10.0: troops need a city, unless the caller says otherwise.
pub(crate) fn troops_may_enter(j: &mut Judge, hex: Hex) {
    let given = j
        .facts
        .given
        .hexes
        .get(&hex)
        .and_then(|known| known.allows_siege);
    let allowed = given.or(j.facts.ground(hex).city.map(|_| true));
    let basis = |_: &Judge| Some(Basis::SiegeNeedsAPlace {});
    match allowed {
        Some(true) => {}
        Some(false) => j.illegal_by(Violation::NoSiegeHere { hex }, basis),
        None => j.ask_by(Need::AllowsSiege { hex }, basis),
    }
}

/// 10.14 and 10.15 for ships that come to join a siege.
pub(crate) fn bring_ships(j: &mut Judge, side: Side, hex: Hex) {
    harbour(j, side, hex, None);
}

/// The same for ships that would begin one, which the defender's own ships may thus prevent.
pub(crate) fn begin_with_ships(j: &mut Judge, side: Side, hex: Hex) {
    harbour(j, side, hex, Some(Basis::HeldHarbourBarsSiege {}));
}

/// The same for a hex that may be no besieged port at all.
pub(crate) fn keep_out_of_harbour(j: &mut Judge, side: Side, hex: Hex) {
    if j.state.besieger(hex) == Some(side) && j.facts.port(hex).is_some() {
        bring_ships(j, side, hex);
    }
}

/// 10.14 and 10.15: enemy ships keep besieging ships out, except from a fortress port.
fn harbour(j: &mut Judge, side: Side, hex: Hex, basis: Option<Basis>) {
    let defended = j.state.has(hex, side.enemy(), Arm::Ships);
    let Some((port, city)) = j.facts.port(hex) else {
        if defended {
            j.invalid_by(
                Fault::Occupied {
                    hex,
                    arm: Arm::Ships,
                },
                |_| basis,
            );
        }
        return;
    };
    match city.fortress {
        Some(true) => j.cite(Clause::FortressHarbour),
        _ if !defended => j.cite(Clause::SiegeClock),
        Some(false) => {
            let ships = j.facts.names(j.state.force(hex, side.enemy(), Arm::Ships));
            j.illegal_by(Violation::HarbourHeld { port, ships }, |_| basis);
        }
        None => j.ask_by(
            Need::Fortress {
                port,
                clause: Clause::FortressHarbour,
            },
            |_| basis,
        ),
    }
}

/// 10.41: units of the besieged side that enter the hex are a relief force, unless all of them
/// left it in this turn.
#[inline]
pub(crate) fn arrive<'p>(
    j: &mut Judge,
    side: Side,
    units: impl Iterator<Item = &'p Piece> + Clone,
    hex: Hex,
) {
    if j.state.besieger(hex) != Some(side.enemy()) {
        return;
    }
    j.cite(Clause::Relief);
    if units
        .clone()
        .all(|unit| unit.marks.sallied_from == Some(hex) && !unit.relieving)
    {
        return j.legal_by(|j| {
            Some(Basis::SallyIsNoRelief {
                units: j.facts.names(units),
            })
        });
    }
    j.legal_by(|_| {
        units
            .clone()
            .all(Piece::is_ship)
            .then_some(Basis::ShipsRelieve {})
    });
    j.change(units, Change::Relieving(hex));
}

/// Notes besieged units that move out. No clause of the errata says that they may not.
#[inline]
pub(crate) fn sally<'p>(
    j: &mut Judge,
    stack: Stack,
    units: impl Iterator<Item = &'p Piece> + Clone,
) {
    if j.state.is_garrison(stack) {
        j.legal_by(|j| {
            Some(Basis::BesiegedMayLeave {
                units: j.facts.names(units.clone()),
            })
        });
        j.change(units, Change::Sallied(stack.hex));
    }
}

/// Rules on what a siege adds to an attack. Returns whether it is fought within the siege hex,
/// where either player may attack (10.0).
pub(crate) fn attack(j: &mut Judge, fight: Fight, units: &[&Piece]) -> bool {
    let (state, hex) = (j.state, fight.defender.hex);
    if units.iter().any(|unit| {
        unit.hex() == Some(fight.attacker.hex) && unit.relieving != fight.attacker.relief
    }) {
        j.illegal(Violation::ReliefApart {
            hex: fight.attacker.hex,
        });
    }
    if fight.arm == Arm::Ships {
        plain_strength(j, fight.attacker, units.iter().copied());
    }
    let Some(siege) = state.sieges.get(&hex) else {
        return false;
    };
    if fight.against == Arm::Ships {
        plain_strength(j, fight.defender, combat::targets(state, fight));
    }
    j.cite_if(state.is_garrison(fight.defender), Clause::Assault);
    j.cite_if(state.is_relieved(hex), Clause::Relief);
    let within = state.is_within(fight);
    j.cite_if(within, Clause::EnteringSiege);
    let waits = siege.just_begun && (within || state.is_garrison(fight.defender));
    j.forbid(waits, || Violation::SiegeJustBegun { hex });
    within
}

/// 10.23: besieging ships in a port are neither doubled nor halved.
fn plain_strength<'p>(j: &mut Judge, stack: Stack, ships: impl Iterator<Item = &'p Piece>) {
    if j.state.besieger(stack.hex) == Some(stack.side) && j.facts.port(stack.hex).is_some() {
        j.cite(Clause::BesiegingStrength);
        j.say(Effect::PlainStrength {
            strength: strength(ships),
        });
    }
}

/// 10.52: besieged troops do not embark. 10.41: nor do others board the ships of the besieged.
pub(crate) fn no_boarding(j: &mut Judge, stack: Stack, troops: &[&Piece], ships: Stack) {
    if j.state.is_garrison(stack) {
        let breach = Violation::BesiegedEmbark {
            units: j.facts.names(troops.iter().copied()),
            hex: stack.hex,
        };
        j.illegal_by(breach, |_| {
            (ships.hex == stack.hex).then_some(Basis::NoBoardingAtAll {})
        });
    } else if j.state.is_garrison(ships) {
        j.illegal(Violation::ReliefApart { hex: ships.hex });
    }
}

/// 10.52: nor do those that were aboard when the siege began get away.
pub(crate) fn no_escape_by_sea(j: &mut Judge, stack: Stack, cargo: &[&Piece]) {
    if !cargo.is_empty() && j.state.is_garrison(stack) {
        let breach = Violation::BesiegedSailOut {
            units: j.facts.names(cargo.iter().copied()),
            hex: stack.hex,
        };
        j.illegal_by(breach, |_| Some(Basis::NoSailingOut {}));
    }
}

/// 10.33: the besieged must accept an attack.
pub(crate) fn no_second_siege(j: &mut Judge, fight: Fight) -> Flow {
    let besieged = j.state.is_garrison(fight.defender);
    if besieged {
        j.illegal(Violation::SecondSiege {
            hex: fight.defender.hex,
        });
    }
    (!besieged).then_some(())
}

/// 10.0: the siege holds all of the defender's units in the hex.
pub(crate) fn shut_in(j: &mut Judge, fight: Fight) {
    j.legal_by(|j| {
        let others = j
            .state
            .stack(fight.defender)
            .filter(|unit| !unit.is_cargo() && !unit.serves_as(fight.against));
        Some(Basis::AllAreBesieged {
            units: j.facts.any_names(others)?,
        })
    });
}
