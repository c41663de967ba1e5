//! Entering a siege, fighting in one and relieving one: 10.0 to 10.41, and 10.52.

use smallvec::SmallVec;

use super::combat;
use super::findings::Report;
use super::judge::{Flow, Judge};
use crate::questions::{self, Lacking};
use crate::state::{Change, Fight, Piece, Stack};
use crate::{Arm, Basis, Clause, Effect, Fault, Hex, Need, Side, Terrain, Violation};

/// 10.0: ships need a fortress port.
pub(crate) fn ships_may_enter(j: &mut Judge, hex: Hex) {
    let (facts, clause) = (j.facts, Clause::EnteringSiege);
    j.cite(Clause::Cities);
    let breach = Violation::ShipsNeedFortress { hex };
    if let Some(port) = j.given.port(hex) {
        let need = || Need::Fortress {
            port: facts.site(port),
            clause,
        };
        return j.allowed(j.given.fortress(port, clause), need, || breach);
    }
    let may_hide_a_city =
        facts.ground(hex).city.is_none() && j.given.terrain(hex, clause) != Some(Terrain::Sea);
    match j.given.all_cities() {
        Some(false) if may_hide_a_city => j.ask(Need::AllCities {}),
        None if may_hide_a_city => j.illegal_by(breach, |_| Some(Basis::NoCityGiven { hex })),
        _ => j.illegal(breach),
    }
}

/// 10.0: troops need a city, unless the caller says otherwise.
pub(crate) fn troops_may_enter(j: &mut Judge, hex: Hex) {
    let basis = |_: &Judge| Some(Basis::SiegeNeedsAPlace {});
    match j.given.allows_siege(hex) {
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

/// 10.14 and 10.15: enemy ships keep besieging ships out, except from a fortress port.
fn harbour(j: &mut Judge, side: Side, hex: Hex, basis: Option<Basis>) {
    let defended = j.state.has(hex, side.enemy(), Arm::Ships);
    let Some(slot) = j.given.port(hex) else {
        let fault = || Fault::Occupied {
            hex,
            arm: Arm::Ships,
        };
        j.assuming(
            |_| basis.filter(|_| defended),
            |j| j.suppose(!defended, fault),
        );
        return;
    };
    let port = j.facts.site(slot);
    match questions::harbour(j.given.fortress(slot, Clause::FortressHarbour), defended) {
        Ok(answer) if answer.value.may_enter => answer.cites().for_each(|clause| j.cite(clause)),
        Ok(_) => {
            let ships = j.facts.names(j.state.force(hex, side.enemy(), Arm::Ships));
            j.illegal_by(Violation::HarbourHeld { port, ships }, |_| basis);
        }
        Err(Lacking { clause, .. }) => j.ask_by(Need::Fortress { port, clause }, |_| basis),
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
    match j.state.besieger(hex) {
        None => return note_entry(j, side, units, hex),
        Some(besieger) if besieger == side => return,
        Some(_) => {}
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

/// 10.14 and 10.53 may later ask when and whence units came into a city where the enemy is.
#[inline]
fn note_entry<'p>(
    j: &mut Judge,
    side: Side,
    units: impl Iterator<Item = &'p Piece> + Clone,
    hex: Hex,
) {
    let Some(city) = j.facts.ground(hex).city else {
        return;
    };
    let hostile = match units.clone().any(Piece::is_ship) {
        true => {
            j.given.holder(city) == Some(side.enemy())
                || j.state.has(hex, side.enemy(), Arm::Troops)
        }
        false => j.state.has(hex, side.enemy(), Arm::Ships),
    };
    if hostile {
        let from = units
            .clone()
            .find_map(Piece::hex)
            .filter(|&from| j.range(from, hex) == 1);
        j.change(
            units,
            Change::Entered {
                turn: j.state.turn,
                from,
            },
        );
    }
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
    if j.state.besieger(stack.hex) == Some(stack.side) && j.given.port(stack.hex).is_some() {
        j.cite(Clause::BesiegingStrength);
        let ships: SmallVec<[_; 8]> = ships.map(|ship| ship.strength).collect();
        j.say(Effect::PlainStrength {
            strength: questions::siege_strength(&ships).value.strength,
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
