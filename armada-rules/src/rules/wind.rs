//! Rolls on the Wind Effects Table (6.11, 6.16), and wind in combat (7.11, 7.12).

use super::combat;
use super::findings::Report;
use super::judge::{Flow, Judge};
use crate::questions;
use crate::state::{Change, Fight, Group, Lookup, Piece, Stack, State};
use crate::{
    Arm, Basis, Clause, Effect, Fault, Heading, Hex, Kind, Month, Name, Need, Side, Violation,
    WindColumn, WindRoll,
};

/// 6.11: notes the roll that one more hex of a move calls for.
pub(crate) fn owe<'p>(
    j: &mut Judge,
    ships: impl Iterator<Item = &'p Piece> + Clone,
    heading: Option<Heading>,
) {
    let Some(heading) = heading else { return };
    let column = match heading {
        Heading::With => WindColumn::With,
        Heading::Against => WindColumn::Against,
    };
    j.cite(Clause::WindRolls);
    j.legal_by(|_| {
        let has_turned =
            |ship: &Piece| ship.marks.with_roll.is_some() && ship.marks.against_roll.is_some();
        (column == WindColumn::With && ships.clone().any(has_turned))
            .then_some(Basis::OneRollEachColumn {})
    });
    let mut owing = ships
        .filter(|ship| {
            let (with, against) = (ship.marks.with_roll, ship.marks.against_roll);
            questions::wind::next_roll(heading, with.is_some(), against.is_some()).is_some()
        })
        .peekable();
    if owing.peek().is_some() {
        let season = j
            .given
            .month(j.state.turn, Clause::WindSeasons)
            .map(Month::season);
        j.cite_if(season.is_some(), Clause::WindSeasons);
        j.change(owing, Change::WindRollOwed(column, season));
    }
}

fn owes(ship: &Piece, column: WindColumn) -> bool {
    ship.marks.roll(column) == Some(WindRoll::Owed)
}

#[inline]
pub(crate) fn owes_any(ship: &Piece) -> bool {
    let rolls = (ship.marks.with_roll, ship.marks.against_roll);
    matches!(rolls, (Some(WindRoll::Owed), _) | (_, Some(WindRoll::Owed)))
}

pub(crate) fn owing(state: &State, column: WindColumn) -> impl Iterator<Item = &Piece> {
    state.pieces().filter(move |ship| owes(ship, column))
}

/// 6.11: refuses a step that would leave these ships' rolls unmade.
pub(crate) fn must_roll_first(j: &mut Judge, ships: &[&Piece]) {
    for &column in WindColumn::ALL {
        let owing = ships.iter().copied().filter(|ship| owes(ship, column));
        j.refuse_by(
            owing,
            |units| Violation::WindRollUnmade { units, column },
            |_| Some(Basis::RollsComeFirst {}),
        );
    }
}

/// 6.11 does not say whether troops may get off before their ships roll.
pub(crate) fn troops_get_off(j: &mut Judge, stack: Stack) {
    j.legal_by(|j| {
        j.state
            .stack(stack)
            .any(owes_any)
            .then_some(Basis::LandsBeforeTheRoll {})
    });
}

/// Rules on the claims about wind that come with an attack.
pub(crate) fn in_combat(
    j: &mut Judge,
    fight: Fight,
    attackers: &[&Piece],
    bonus: &[Side],
    split_wind: bool,
) -> Flow {
    if bonus.is_empty() && !split_wind {
        return Some(());
    }
    if (fight.arm, fight.against) != (Arm::Ships, Arm::Ships) {
        return j.fail(Fault::NotNavalCombat {
            hex: fight.defender.hex,
        });
    }
    if bonus.contains(&fight.attacker.side) {
        wind_bonus(j, attackers);
    }
    if bonus.contains(&fight.defender.side) {
        let targets: Group = combat::targets(j.state, fight).collect();
        wind_bonus(j, &targets);
    }
    if split_wind {
        different_areas(j, fight.attacker.hex, fight.defender.hex);
    }
    Some(())
}

/// 7.11: oared ships and barges never get it.
fn wind_bonus(j: &mut Judge, ships: &[&Piece]) {
    j.cite(Clause::WindBonus);
    j.cite_if(
        ships.iter().any(|ship| ship.kind == Kind::Barge),
        Clause::BargeStripes,
    );
    let (oared, sailing): (Group, Group) = ships
        .iter()
        .copied()
        .partition(|ship| !questions::wind_bonus(ship.kind).value.possible);
    if sailing.is_empty() {
        return j.illegal(Violation::OaredWindBonus {
            units: j.facts.names(oared),
        });
    }
    j.say(Effect::WindBonus {
        units: j.facts.names(sailing),
    });
    if !oared.is_empty() {
        j.legal_by(|_| Some(Basis::SailKeepsItsBonus {}));
        j.say(Effect::NoWindBonus {
            units: j.facts.names(oared),
        });
    }
}

#[derive(PartialEq)]
enum WindArea<'a> {
    Merged,
    Named(&'a Name),
}

/// An area that is given for any hex of the merged sea area is part of it.
fn wind_area<'a>(given: Lookup<'a>, hex: Hex) -> Option<WindArea<'a>> {
    if hex.is_in_merged_sea_area() {
        return Some(WindArea::Merged);
    }
    let name = given.wind_area(hex)?;
    let is_merged = given.merged_wind_areas().any(|merged| merged == name);
    Some(if is_merged {
        WindArea::Merged
    } else {
        WindArea::Named(name)
    })
}

/// 7.12: only between stacks in different wind areas.
fn different_areas(j: &mut Judge, from: Hex, hex: Hex) {
    j.cite(Clause::WindAreas);
    if from == hex {
        return j.illegal(Violation::SameWindArea {
            from,
            hex,
            merged: false,
        });
    }
    let areas = [from, hex].map(|hex| j.known(wind_area(j.given, hex), || Need::WindArea { hex }));
    let [Some(ours), Some(theirs)] = &areas else {
        return;
    };
    let merged = areas.contains(&Some(WindArea::Merged));
    j.cite_if(merged, Clause::SeaAreaMerge);
    if ours == theirs {
        j.illegal_by(Violation::SameWindArea { from, hex, merged }, |j| {
            let named = |hex| j.given.wind_area(hex);
            let unprinted = [from, hex]
                .into_iter()
                .find(|hex| !hex.is_in_merged_sea_area())?;
            (named(from) != named(hex)).then_some(Basis::MergedByName { hex: unprinted })
        });
    }
    for (printed, other) in [(from, theirs), (hex, ours)] {
        j.legal_by(|j| match other {
            WindArea::Named(area) if printed.is_in_merged_sea_area() => {
                // Any printed hex that is put in that area would join the two.
                let near = printed.within_two(j.readings.hex_columns);
                let mut unnamed = [printed]
                    .into_iter()
                    .chain(near)
                    .filter(|hex| hex.is_in_merged_sea_area());
                let hex = unnamed.find(|&hex| j.given.wind_area(hex).is_none())?;
                Some(Basis::AreaNotMerged {
                    hex,
                    area: Name::clone(area),
                })
            }
            _ => None,
        });
    }
    j.say(Effect::SplitWind { from, hex });
}

/// 6.11 and 6.16: ships roll only as they owe, on the section for the month.
pub(crate) fn roll(j: &mut Judge, ships: &[&Piece], column: WindColumn) {
    let not_owing = ships.iter().copied().filter(|ship| !owes(ship, column));
    j.refuse_by(
        not_owing.clone(),
        |units| Violation::WindRollNotOwed { units, column },
        |j| {
            let had_no_heading = |ship: &Piece| {
                ship.marks.course.is_some()
                    && ship.marks.with_roll.or(ship.marks.against_roll).is_none()
            };
            let ship = j.facts.name(not_owing.clone().next()?);
            not_owing
                .clone()
                .all(had_no_heading)
                .then_some(Basis::NoHeadingGiven { ship, column })
        },
    );
    j.cite(Clause::WindRolls);
    j.cite(Clause::WindSeasons);
    let turn = j.state.turn;
    if let Some(month) = j.known(j.given.month(turn, Clause::WindSeasons), || Need::Month {
        turn,
        clause: Clause::WindSeasons,
    }) {
        j.change(
            ships.iter().copied(),
            Change::WindRolled(column, month.season()),
        );
    }
}
