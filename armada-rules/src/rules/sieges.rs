//! Entering, fighting in, relieving and leaving a siege: 10.0 to 10.53. The clock is in `siege_clock`.

use super::findings::Report;
use super::judge::{Flow, Judge};
use super::{combat, siege_clock};
use crate::state::{Change, Fight, Opening, Piece, Stack, State, includes, strength};
use crate::{Arm, Clause, Effect, Fault, Hex, Need, Phase, Side, Siege, Violation};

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
        j.illegal(Violation::ShipsNeedFortress { hex });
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
    if j.known(allowed, || Need::AllowsSiege { hex }) == Some(false) {
        j.illegal(Violation::NoSiegeHere { hex });
    }
}

/// 10.14 and 10.15: enemy ships keep besieging ships out, except from a fortress port.
pub(crate) fn bring_ships(j: &mut Judge, side: Side, hex: Hex) {
    let defended = j.state.has(hex, side.enemy(), Arm::Ships);
    let Some((port, city)) = j.facts.port(hex) else {
        if defended {
            j.invalid(Fault::Occupied {
                hex,
                arm: Arm::Ships,
            });
        }
        return;
    };
    match city.fortress {
        Some(true) => j.cite(Clause::FortressHarbour),
        _ if !defended => j.cite(Clause::SiegeClock),
        Some(false) => {
            let ships = j.facts.names(j.state.force(hex, side.enemy(), Arm::Ships));
            j.illegal(Violation::HarbourHeld { port, ships });
        }
        None => j.ask(Need::Fortress {
            port,
            clause: Clause::FortressHarbour,
        }),
    }
}

/// 10.41: units of the besieged side that enter the hex are a relief force.
pub(crate) fn arrive<'p>(
    j: &mut Judge,
    side: Side,
    units: impl Iterator<Item = &'p Piece>,
    hex: Hex,
) {
    if j.state.besieger(hex) == Some(side.enemy()) {
        j.cite(Clause::Relief);
        j.change(units, Change::Relieving(hex));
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
    if within && siege.just_begun {
        j.illegal(Violation::SiegeJustBegun { hex });
    }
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
        j.illegal(Violation::BesiegedEmbark {
            units: j.facts.names(troops.iter().copied()),
            hex: stack.hex,
        });
    } else if j.state.is_garrison(ships) {
        j.illegal(Violation::ReliefApart { hex: ships.hex });
    }
}

/// 10.52: nor do those that were aboard when the siege began get away.
pub(crate) fn no_escape_by_sea(j: &mut Judge, stack: Stack, cargo: &[&Piece]) {
    if !cargo.is_empty() && j.state.is_garrison(stack) {
        j.illegal(Violation::BesiegedSailOut {
            units: j.facts.names(cargo.iter().copied()),
            hex: stack.hex,
        });
    }
}

/// 10.42: the sieges from which a side must retreat now.
#[inline]
pub(crate) fn retreats_due(state: &State) -> impl Iterator<Item = (Hex, Side)> {
    let sieges = (state.phase == Some(Phase::Maintenance)).then(|| state.sieges.iter());
    let relieved = sieges
        .into_iter()
        .flatten()
        .filter(|&(&hex, _)| state.is_relieved(hex));
    relieved.map(|(&hex, siege)| (hex, siege.besieger))
}

/// 10.42: the retreat is made at once.
#[inline]
pub(crate) fn retreat_comes_first(j: &mut Judge) {
    for (hex, side) in retreats_due(j.state) {
        j.illegal(Violation::RetreatUnmade { hex, side });
    }
}

/// 10.42: the Maintenance Phase calls for the retreat, and cannot be skipped to avoid it.
pub(crate) fn open_phase(j: &mut Judge, opening: Opening, fallen: &[Hex]) {
    let state = j.state;
    if !opening.is_past(state.turn) {
        return;
    }
    for (&hex, siege) in state
        .sieges
        .iter()
        .filter(|(hex, _)| fallen.binary_search(hex).is_err())
    {
        if !state.is_relieved(hex) {
            siege_clock::report_standing(j, state, hex, siege);
        } else if opening.turn == state.turn {
            j.cite(Clause::SiegeRelieved);
            j.say(Effect::RetreatOwed {
                hex,
                side: siege.besieger,
            });
        } else if state.phase != Some(Phase::Maintenance) {
            j.illegal(Violation::RetreatUnmade {
                hex,
                side: siege.besieger,
            });
        }
    }
}

/// 10.53 for units that choose to leave their hex, if they are besiegers.
pub(crate) fn leave(j: &mut Judge, stack: Stack, units: &[&Piece], to: Hex) {
    let state = j.state;
    let Some(siege) = state
        .sieges
        .get(&stack.hex)
        .filter(|siege| siege.besieger == stack.side)
    else {
        return;
    };
    let arm = if units.iter().any(|unit| unit.is_ship()) {
        Arm::Ships
    } else {
        Arm::Troops
    };
    let others_stay = state
        .stack(stack)
        .any(|unit| !unit.is_cargo() && !includes(units, unit.id));
    go_back(j, stack.hex, siege, arm, to, others_stay);
}

/// 10.53: back to the hex from which the siege began. An arm that cannot enter it goes back the way
/// it came. Only the end of a siege is worth asking for that hex's terrain.
/// Returns `false` on a breach.
pub(crate) fn go_back(
    j: &mut Judge,
    hex: Hex,
    siege: &Siege,
    arm: Arm,
    to: Hex,
    partial: bool,
) -> bool {
    let clause = Clause::BreakingOff;
    j.cite(clause);
    let way_in = siege.way_in(arm);
    if to == siege.from {
        return true;
    }
    let open = j
        .facts
        .ground(siege.from)
        .terrain
        .map(|terrain| terrain.admits(arm));
    let way_back = match open {
        Some(false) => way_in.unwrap_or(to),
        None if way_in == Some(to) && partial => to,
        None if way_in == Some(to) => {
            j.ask(Need::Terrain {
                hex: siege.from,
                clause,
            });
            to
        }
        _ => siege.from,
    };
    if to != way_back {
        let way_in = way_in.filter(|&hex| partial && open.is_none() && hex != way_back);
        j.illegal(Violation::WrongWayOut {
            arm,
            hex,
            to,
            way_back,
            way_in,
            partial,
        });
    }
    to == way_back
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

/// 10.42: whether besiegers who leave now are making the retreat that relief forces on them.
pub(crate) fn must_retreat(j: &mut Judge, hex: Hex) -> bool {
    let clause = Clause::SiegeRelieved;
    let forced = j.state.is_relieved(hex)
        && j.known(j.state.phase, || Need::Phase { clause })
            .is_none_or(|phase| phase == Phase::Maintenance);
    j.cite_if(forced, clause);
    forced
}
