//! How long a siege lasts: 10.13 and 10.14.

use alloc::vec::Vec;

use super::findings::Report;
use super::judge::Judge;
use super::losses;
use crate::questions;
use crate::state::{Event, Lookup, Opening, Piece, Stack, State};
use crate::{
    Arm, Basis, Cause, Clause, Effect, Hex, Need, Phase, Readings, Side, Siege, SiegeClockGap,
    SiegeClockPhase, SiegeClockStart, SiegeEnd,
};

const ARMS: [Arm; 2] = [Arm::Troops, Arm::Ships];

fn garrison(hex: Hex, siege: &Siege) -> Stack {
    Stack {
        hex,
        side: siege.besieger.enemy(),
        relief: false,
    }
}

/// 10.13: the arm that besieges alone, if the other is not there.
fn sole_arm(state: &State, hex: Hex, siege: &Siege) -> Option<Arm> {
    match ARMS.map(|arm| state.has(hex, siege.besieger, arm)) {
        [true, true] => None,
        [true, false] => Some(Arm::Troops),
        [false, _] => Some(Arm::Ships),
    }
}

/// 10.14: whether both arms besiege a port that is not known to be a fortress.
pub(crate) fn is_running(given: Lookup, hex: Hex, siege: &Siege) -> bool {
    let is_open = |port| given.fortress(port, Clause::SiegeClock) != Some(true);
    sole_arm(given.state, hex, siege).is_none() && given.port(hex).is_some_and(is_open)
}

/// 10.14: the turn in which a port besieged by both arms falls, if the ships' entry is known.
pub(crate) fn fall_turn(readings: Readings, siege: &Siege) -> Option<u32> {
    let (ships, troops) = (siege.ships_entered?, siege.troops_entered.unwrap_or(0));
    if let (SiegeClockGap::RunsOn, Some(due)) = (readings.siege_clock_gap, siege.was_due) {
        return Some(due.max(ships).max(troops));
    }
    Some(questions::sieges::fall_turn(
        troops,
        ships,
        readings.siege_clock_start,
    ))
}

/// 10.14: the side at the end of whose Land Combat Phase it falls.
pub(crate) fn fall_phasing(readings: Readings, siege: &Siege) -> Side {
    match readings.siege_clock_phase {
        SiegeClockPhase::Besieged => siege.besieger.enemy(),
        SiegeClockPhase::Besieger => siege.besieger,
    }
}

/// Eliminates the garrisons whose time is up, and returns their hexes in order.
pub(crate) fn close_phase(j: &mut Judge, opening: Opening) -> Vec<Hex> {
    let state = j.state;
    let mut fallen = Vec::new();
    for (&hex, siege) in &state.sieges {
        if falls(j, hex, siege, opening) == Some(true) {
            j.cite(Clause::SiegeClock);
            j.cite_if(state.is_relieved(hex), Clause::Relief);
            losses::eliminate(j, state.stack(garrison(hex, siege)), Cause::Siege);
            fallen.push(hex);
        }
    }
    fallen
}

/// Whether the port falls as this phase closes; `None` if it is no port, or a fact is missing.
fn falls(j: &mut Judge, hex: Hex, siege: &Siege, opening: Opening) -> Option<bool> {
    let (state, clause) = (j.state, Clause::SiegeClock);
    let (given, slot) = (j.given, j.given.port(hex)?);
    let land_combat = given.may_be(Phase::LandCombat, clause);
    let phasing = fall_phasing(j.readings, siege);
    let may_be_the_phase = land_combat && given.phasing(clause) != Some(phasing.enemy());
    if !is_running(given, hex, siege) || !(may_be_the_phase || opening.is_past(state.turn)) {
        return Some(false);
    }
    let siege = &Siege {
        ships_entered: given.ships_entered(hex, siege),
        ..*siege
    };
    let turn = j.known(fall_turn(j.readings, siege), || Need::ShipsEntered { hex })?;
    // 10.42 breaks a relieved siege at the end of this turn, before any later deadline.
    if turn > state.turn && (!opening.is_past(turn) || state.is_relieved(hex)) {
        return Some(false);
    }
    let fortress = j.known(given.fortress(slot, clause), || Need::Fortress {
        port: given.facts.site(slot),
        clause,
    });
    if !opening.is_past(turn) {
        let phase = j.known(given.phase(clause), || Need::Phase { clause });
        j.known(given.phasing(clause), || Need::Phasing { clause })
            .and(phase)?;
    }
    j.legal_by(|_| (turn != state.turn || !may_be_the_phase).then_some(Basis::FallOnSkip { hex }));
    troops_came_first(j, hex, siege);
    fortress.map(|_| true)
}

/// Says how long a port that is still besieged can hold out.
pub(crate) fn report_standing(j: &mut Judge, state: &State, hex: Hex, siege: &Siege) {
    let Some(port) = j.given.port(hex) else {
        return;
    };
    let siege = &Siege {
        ships_entered: j.given.ships_entered(hex, siege),
        ..*siege
    };
    let fortress = j.given.fortress(port, Clause::SiegeClock);
    match (
        sole_arm(state, hex, siege),
        fortress,
        fall_turn(j.readings, siege),
    ) {
        (Some(arm), ..) => {
            j.cite(Clause::EndlessSiege);
            j.legal_by(|_| {
                let laden = state
                    .at(hex)
                    .any(|unit| unit.is_cargo() && unit.side() == siege.besieger);
                (laden && arm == Arm::Ships && fortress != Some(true))
                    .then_some(Basis::OnlyTroopsAshoreBesiege { hex })
            });
            j.say(Effect::PortHolds { hex, arm });
        }
        (None, Some(true), _) => {
            j.cite(Clause::FortressHarbour);
            j.legal_by(|_| Some(Basis::FortressHoldsOut { hex }));
            j.say(Effect::FallUndated { hex });
        }
        (None, Some(false), Some(turn)) => {
            j.cite(Clause::SiegeClock);
            troops_came_first(j, hex, siege);
            j.say(Effect::PortWillFall {
                hex,
                turn,
                phasing: fall_phasing(j.readings, siege),
            });
        }
        _ => {}
    }
}

/// Brings a hex's siege up to date once units have come or gone.
pub(crate) fn review(j: &mut Judge, now: &State, hex: Hex) {
    let Some(siege) = now.sieges.get(&hex) else {
        if now.contested.contains(&hex) && now.opposed(hex).is_none() {
            j.emit(Event::Contested(hex, false));
        }
        return;
    };
    let why = if now.stack(garrison(hex, siege)).next().is_none() {
        SiegeEnd::NoGarrison
    } else if ARMS.iter().all(|&arm| !now.has(hex, siege.besieger, arm)) {
        SiegeEnd::NoBesieger
    } else {
        return review_arms(j, now, hex, *siege);
    };
    j.emit(Event::Siege(hex, None));
    j.say(Effect::SiegeEnded { hex, why });
    if now.opposed(hex).is_some() {
        j.emit(Event::Contested(hex, true));
    }
}

/// Units that sallied from a siege, or that its relief attacked, forget it once it is over.
pub(crate) fn forget_ended(j: &mut Judge) {
    let ended = |event: &Event| match *event {
        Event::Siege(hex, None) => Some(hex),
        _ => None,
    };
    let mut hexes: Vec<_> = j.events.iter().filter_map(ended).collect();
    if !hexes.is_empty() {
        hexes.sort_unstable();
        j.emit(Event::SiegesOver(hexes.into()));
    }
}

/// An arm's time runs from when it came, and is lost when the last of it goes.
fn review_arms(j: &mut Judge, now: &State, hex: Hex, mut siege: Siege) {
    let (before, turn) = (j.state, now.turn);
    let mut changed = false;
    for arm in ARMS {
        let was_there = before.sieges.contains_key(&hex) && before.has(hex, siege.besieger, arm);
        match now.force(hex, siege.besieger, arm).next() {
            Some(_) if !was_there => {
                let newcomers = now
                    .force(hex, siege.besieger, arm)
                    .map(|unit| before.piece(unit.id));
                let ways = newcomers
                    .clone()
                    .filter_map(|unit| way_in(j, unit, hex, &siege));
                let from = ways.min_by_key(|&from| from == hex);
                let turn = match (arm, j.readings.siege_clock_start) {
                    (Arm::Ships, SiegeClockStart::ShipsEntry) => first_entry(j, newcomers, hex),
                    _ => turn,
                };
                siege.set_arm(arm, Some(turn), from);
                j.say(Effect::ArmJoined { hex, arm, turn });
            }
            None if was_there => {
                if is_running(j.given, hex, &siege) && siege.was_due.is_none() {
                    siege.was_due = fall_turn(j.readings, &siege);
                    if j.readings.siege_clock_gap == SiegeClockGap::RunsOn {
                        j.known(siege.was_due, || Need::ShipsEntered { hex });
                        troops_came_first(
                            j,
                            hex,
                            &Siege {
                                was_due: None,
                                ..siege
                            },
                        );
                    }
                }
                siege.set_arm(arm, None, None);
                j.say(Effect::ArmLeft { hex, arm });
            }
            _ => continue,
        }
        changed = true;
    }
    if changed {
        j.emit(Event::Siege(hex, Some(siege.into())));
        report_standing(j, now, hex, &siege);
    }
}

/// The hex by which a unit that now besieges came in: the siege's own, if it came by none.
fn way_in(j: &Judge, unit: &Piece, hex: Hex, siege: &Siege) -> Option<Hex> {
    match unit.hex() {
        Some(from) if from != hex => (j.range(from, hex) == 1).then_some(from),
        Some(_) if unit.is_cargo() && j.state.besieger(hex).is_some() => Some(siege.by_sea()),
        _ => unit.marks.entered_from.or(Some(hex)),
    }
}

/// 10.14: the turn in which the first of these ships entered the hex, which may be before its siege.
fn first_entry<'p>(j: &mut Judge, ships: impl Iterator<Item = &'p Piece>, hex: Hex) -> u32 {
    let mut first = j.state.turn;
    for ship in ships.filter(|ship| ship.hex() == Some(hex)) {
        first = first.min(ship.marks.entered.unwrap_or(first));
        j.legal_by(|j| {
            let matters = ship.marks.entered.is_none() && j.state.turn > 1;
            matters.then(|| Basis::ShipsCameNow {
                ship: j.facts.name(ship),
            })
        });
    }
    first
}

/// A siege with no turn for its troops is dated by its ships.
fn troops_came_first(j: &mut Judge, hex: Hex, siege: &Siege) {
    j.legal_by(|j| {
        let latest = Siege {
            troops_entered: Some(j.state.turn),
            ..*siege
        };
        let matters = siege.troops_entered.is_none()
            && fall_turn(j.readings, &latest) != fall_turn(j.readings, siege);
        matters.then_some(Basis::TroopsCameFirst { hex })
    });
}
