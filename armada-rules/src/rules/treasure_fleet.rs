//! The Spanish Treasure Fleet: 11.11, 11.13 and 11.14.

use core::cmp::Ordering;

use super::findings::Report;
use super::judge::Judge;
use super::money;
use crate::questions::{self, Lacking};
use crate::sheet::figures;
use crate::state::{Event, Lookup, Opening, Piece, Place};
use crate::{Arm, Basis, Cause, Clause, Date, Effect, Hex, Need, Phase, Side, Site, Violation};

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
        .known(j.given.phase(clause), || Need::Phase { clause })
        .filter(|&phase| phase != Phase::JointActivation)
    {
        j.illegal(Violation::TreasureOutOfPhase { phase });
    }
    if let Some(column) = j
        .known(j.given.west_edge(), || Need::WestEdge {})
        .filter(|&column| column != hex.column())
    {
        j.illegal(Violation::NotWestEdge { hex, column });
    }
}

/// 11.14: once, in June, July or August 1587. The rulebook says when in 1588.
pub(crate) fn in_season(j: &mut Judge, fleet: &Piece) {
    let (turn, clause) = (j.state.turn, Clause::TreasureMonths);
    j.cite(clause);
    let date = date_of(j.given, turn);
    if date.year == Some(figures::FIRST_YEAR) && has_entered(j) {
        j.illegal_by(
            Violation::TreasureEntersAgain {
                unit: j.facts.name(fleet),
            },
            |_| Some(Basis::EntersOnce {}),
        );
    }
    let month = j.known(date.month, || Need::Month { turn, clause });
    let months = match j.known(date.year, || Need::Year { turn, clause }) {
        Some(figures::FIRST_YEAR) => Some(figures::TREASURE_MONTHS.as_slice()),
        Some(figures::SECOND_YEAR) => {
            let months = j.given.treasure_months_1588();
            j.legal_by(|_| Some(Basis::SecondSailing {}));
            if months.is_none() {
                j.ask_by(Need::TreasureMonths {}, |_| Some(Basis::SecondSailing {}));
            }
            months
        }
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
pub(crate) fn lost(j: &mut Judge, fleet: &Piece, cause: Cause) {
    j.legal_by(|_| match cause {
        Cause::Wind | Cause::Combat => (fleet.lost > 0).then_some(Basis::LastStepDecides {}),
        Cause::Adjustment => None,
        _ => Some(Basis::DestroyedByEngland {}),
    });
    if !matches!(cause, Cause::Wind | Cause::Combat | Cause::Siege) {
        return;
    }
    let (turn, by_wind) = (j.state.turn, cause == Cause::Wind);
    let year = j
        .given
        .year(turn, Clause::TreasureAward)
        .filter(|_| !by_wind);
    let award = match questions::treasure_award(by_wind, year) {
        Ok(award) => award,
        Err(Lacking { clause, .. }) => return j.ask(Need::Year { turn, clause }),
    };
    award.cites().for_each(|clause| j.cite(clause));
    match award.value.ducats {
        0 => j.say(Effect::NoAward { year }),
        ducats => {
            let treasury = money::receive(j, Side::English, ducats);
            j.say(Effect::Award { ducats, treasury });
        }
    }
}

/// 11.13 is cited when it sails as any ship does. Under 11.14 it does not move before it can enter.
#[inline]
pub(crate) fn moves(j: &mut Judge, ships: &[&Piece], sails: bool) {
    if ships.iter().any(|ship| is_marked(j, ship)) {
        j.cite_if(sails, Clause::TreasurePlacement);
        if let Some(breach) = too_early(j.given.as_stated()) {
            j.illegal(breach);
        }
    }
}

/// 11.14: the breach of its being at sea before its first month.
pub(crate) fn too_early(given: Lookup) -> Option<Violation> {
    let date @ Date { month, year } = date_of(given, given.state.turn);
    (against_season(date) == Some(Ordering::Less))
        .then_some(Violation::TreasureOutOfSeason { month, year })
}

/// The Treasure Fleet, if it has yet to enter and the west edge may have water for it.
fn waiting<'a>(j: &Judge<'a>) -> Option<&'a Piece> {
    let fleet = j.state.pieces().find(|unit| is_marked(j, unit))?;
    let is_open = |hex: Hex| {
        j.given
            .barrier(hex, Arm::Ships, Clause::TreasurePlacement)
            .is_none()
            && !j.state.has(hex, Side::English, Arm::Ships)
    };
    let has_water = |column| {
        (0..=u8::MAX)
            .map_while(|row| Hex::new(column, row))
            .any(is_open)
    };
    (!has_entered(j) && j.given.west_edge().is_none_or(has_water)).then_some(fleet)
}

fn date_of(given: Lookup, turn: u32) -> Date {
    let clause = Clause::TreasureMonths;
    Date {
        month: given.month(turn, clause),
        year: given.year(turn, clause),
    }
}

/// Whether a date is known to be before the Treasure Fleet's months, among them or after them.
fn against_season(Date { month, year }: Date) -> Option<Ordering> {
    let [first, .., last] = figures::TREASURE_MONTHS;
    match year?.cmp(&figures::FIRST_YEAR) {
        Ordering::Equal => month.map(|month| month.cmp(&month.clamp(first, last))),
        other => Some(other),
    }
}

/// 11.14: the Treasure Fleet and its last turn to enter, if opening a turn would pass that without it.
pub(crate) fn withheld<'a>(j: &Judge<'a>, turn: u32) -> Option<(&'a Piece, u32)> {
    let ([.., last_month], present) = (figures::TREASURE_MONTHS, j.state.turn);
    let when = |turn| against_season(date_of(j.given, turn));
    let dated = j
        .given
        .dated(present..turn)
        .rfind(|&turn| when(turn).is_some_and(Ordering::is_le))?;
    let in_season = when(dated) == Some(Ordering::Equal);
    let last = if in_season && date_of(j.given, dated).month == Some(last_month) {
        when(turn).is_none_or(Ordering::is_gt).then_some(dated)?
    } else {
        // The season ends with the undated turns that lie before the first one known to be later.
        let mut later = j.given.dated(dated..turn + 1);
        let last = later.find(|&turn| when(turn) == Some(Ordering::Greater))? - 1;
        (in_season || last > dated).then_some(last)?
    };
    waiting(j).map(|fleet| (fleet, last))
}

/// 11.14: it does enter, so play does not pass its last month without it.
pub(crate) fn close_phase(j: &mut Judge, opening: Opening) {
    if let Some((fleet, turn)) = withheld(j, opening.turn) {
        j.illegal(Violation::TreasureWithheld {
            unit: j.facts.name(fleet),
            turn,
        });
    }
    let (turn, [.., last_month]) = (j.state.turn, figures::TREASURE_MONTHS);
    if opening.turn > turn {
        let Date { month, year } = date_of(j.given, turn);
        j.cite_if(
            year.is_none() && month == Some(last_month) && waiting(j).is_some(),
            Clause::TreasureMonths,
        );
        // Neither half of a date decides while the other is unknown too.
        j.legal_by(|j| {
            (month.is_none() && year.is_none())
                .then(|| waiting(j))?
                .map(|_| Basis::NotTheLastMonth { turn })
        });
    }
}
