//! The Spanish Treasure Fleet: 11.11, 11.13 and 11.14.

use super::{money, movement, sieges};
use crate::event::{Change, Event};
use crate::judge::{Flow, Judge};
use crate::state::{Piece, Place};
use crate::{Arm, Cause, Clause, Effect, Hex, Month, Name, Need, Phase, Side, Site, Violation};

/// 11.11: England's award, in ducats.
const AWARD: u32 = 500;

fn is_marked(j: &Judge, unit: &Piece) -> bool {
    j.world.counters.get(unit.id).treasure_fleet
}

pub(crate) fn place(j: &mut Judge, name: &Name, hex: Hex) -> Flow {
    let fleet = j.unit(name)?;
    if !is_marked(j, fleet) {
        return j.unfit(fleet, "is not marked as a treasure-fleet");
    }
    j.each(
        &[fleet],
        |unit| matches!(unit.place, Place::OutOfPlay | Place::Eliminated),
        "is already in play",
    )?;
    movement::open_to(j, Side::Spanish, Arm::Ships, hex);
    on_the_west_edge(j, hex);
    in_season(j, fleet);
    j.change([fleet], Change::Placed(hex));
    sieges::arrive(j, Side::Spanish, [fleet].into_iter(), hex);
    Some(())
}

/// 11.13: the tracks are no way into play for it.
pub(crate) fn never_built(j: &mut Judge, units: &[&Piece], track: &Site) {
    for unit in units {
        if is_marked(j, unit) {
            j.breach(Violation::TreasureBuilt {
                unit: j.world.name(unit),
                track: track.clone(),
            });
        }
    }
}

/// 11.13: on the west edge, in the Joint Activation Inter-Phase.
fn on_the_west_edge(j: &mut Judge, hex: Hex) {
    let clause = Clause::TreasurePlacement;
    j.cite(clause);
    if let Some(phase) = j
        .ask(j.state.phase, || Need::Phase { clause })
        .filter(|&phase| phase != Phase::JointActivation)
    {
        j.breach(Violation::TreasureOutOfPhase { phase });
    }
    if let Some(column) = j
        .ask(j.world.given.west_edge, || Need::WestEdge {})
        .filter(|&column| column != hex.column())
    {
        j.breach(Violation::NotWestEdge { hex, column });
    }
}

/// 11.14: once, in June, July or August 1587. The base game says when in 1588.
fn in_season(j: &mut Judge, fleet: &Piece) {
    let (turn, clause) = (j.state.turn, Clause::TreasureMonths);
    j.cite(clause);
    let date = j.world.date(turn);
    if date.year == Some(1587) && has_entered(j) {
        j.breach(Violation::TreasureEntersAgain {
            unit: j.world.name(fleet),
        });
    }
    let month = j.ask(date.month, || Need::Month { turn, clause });
    let months = match j.ask(date.year, || Need::Year { turn, clause }) {
        Some(1587) => Some([Month::June, Month::July, Month::August].as_slice()),
        Some(1588) => j.ask(j.world.given.treasure_months_1588.as_deref(), || {
            Need::TreasureMonths {}
        }),
        Some(_) => Some([].as_slice()),
        None => None,
    };
    if months
        .is_some_and(|months| month.map_or(months.is_empty(), |month| !months.contains(&month)))
    {
        j.breach(Violation::TreasureOutOfSeason {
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
        match j.ask(j.world.date(turn).year, || Need::Year { turn, clause }) {
            Some(1587 | 1588) => {
                let treasury = money::receive(j, Side::English, AWARD);
                j.say(Effect::Award {
                    ducats: AWARD,
                    treasury,
                });
            }
            year => j.say(Effect::NoAward { year }),
        }
    }
}
