//! The Spanish Treasure Fleet: 11.11, 11.13 and 11.14.

use super::findings::Report;
use super::judge::Judge;
use super::money;
use crate::sheet::figures;
use crate::state::{Event, Piece, Place};
use crate::{Cause, Clause, Effect, Hex, Need, Phase, Side, Site, Violation};

pub(crate) fn is_marked(j: &Judge, unit: &Piece) -> bool {
    j.facts.counters.get(unit.id).treasure_fleet
}

/// 11.13: the tracks are no way into play for it.
pub(crate) fn never_built(j: &mut Judge, units: &[&Piece], track: &Site) {
    for unit in units {
        if is_marked(j, unit) {
            j.illegal(Violation::TreasureBuilt {
                unit: j.facts.name(unit),
                track: track.clone(),
            });
        }
    }
}

/// 11.13: on the west edge, in the Joint Activation Inter-Phase.
pub(crate) fn on_the_west_edge(j: &mut Judge, hex: Hex) {
    let clause = Clause::TreasurePlacement;
    j.cite(clause);
    if let Some(phase) = j
        .known(j.state.phase, || Need::Phase { clause })
        .filter(|&phase| phase != Phase::JointActivation)
    {
        j.illegal(Violation::TreasureOutOfPhase { phase });
    }
    if let Some(column) = j
        .known(j.facts.given.west_edge, || Need::WestEdge {})
        .filter(|&column| column != hex.column())
    {
        j.illegal(Violation::NotWestEdge { hex, column });
    }
}

/// 11.14: once, in June, July or August 1587. The base game says when in 1588.
pub(crate) fn in_season(j: &mut Judge, fleet: &Piece) {
    let (turn, clause) = (j.state.turn, Clause::TreasureMonths);
    j.cite(clause);
    let date = j.facts.date(turn);
    if date.year == Some(figures::FIRST_YEAR) && has_entered(j) {
        j.illegal(Violation::TreasureEntersAgain {
            unit: j.facts.name(fleet),
        });
    }
    let month = j.known(date.month, || Need::Month { turn, clause });
    let months = match j.known(date.year, || Need::Year { turn, clause }) {
        Some(figures::FIRST_YEAR) => Some(figures::TREASURE_MONTHS.as_slice()),
        Some(figures::SECOND_YEAR) => j
            .known(j.facts.given.treasure_months_1588.as_deref(), || {
                Need::TreasureMonths {}
            }),
        Some(_) => Some([].as_slice()),
        None => None,
    };
    if months
        .is_some_and(|months| month.map_or(months.is_empty(), |month| !months.contains(&month)))
    {
        j.illegal(Violation::TreasureOutOfSeason {
            month,
            year: date.year,
        });
    }
}

/// Whether it is or has been in play, under any counter.
fn has_entered(j: &Judge) -> bool {
    let entered = |unit: &Piece| is_marked(j, unit) && unit.place != Place::OutOfPlay;
    j.state.treasure_fleet_gone || j.state.pieces().any(entered)
}

/// 11.14: a counter that is out of play would otherwise look as if it had yet to enter.
pub(crate) fn leaves_play(j: &mut Judge, removed: &[&Piece]) {
    if removed.iter().any(|unit| is_marked(j, unit)) {
        j.emit(Event::TreasureFleetGone);
    }
}

/// 11.11: England is paid for destroying it in 1587 or 1588, and not for what the wind does.
pub(crate) fn lost(j: &mut Judge, cause: Cause) {
    if cause == Cause::Wind {
        j.cite(Clause::TreasureLostToWind);
        j.say(Effect::NoAward { year: None });
    } else if matches!(cause, Cause::Combat | Cause::Siege) {
        let (turn, clause) = (j.state.turn, Clause::TreasureAward);
        j.cite(clause);
        match j.known(j.facts.date(turn).year, || Need::Year { turn, clause }) {
            Some(figures::FIRST_YEAR | figures::SECOND_YEAR) => {
                let treasury = money::receive(j, Side::English, figures::AWARD);
                j.say(Effect::Award {
                    ducats: figures::AWARD,
                    treasury,
                });
            }
            year => j.say(Effect::NoAward { year }),
        }
    }
}

/// 11.13 is cited when it moves as any ship does.
pub(crate) fn sails<'p>(j: &mut Judge, mut ships: impl Iterator<Item = &'p Piece>) {
    j.cite_if(
        ships.any(|ship| is_marked(j, ship)),
        Clause::TreasurePlacement,
    );
}
