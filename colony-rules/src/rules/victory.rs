//! The victory chart.

use super::findings::Report;
use super::judge::Judge;
use super::standing::{Standing, Table};
use crate::model::nations;
use crate::state::{ByNation, Score};
use crate::{Basis, Clause, Effect, Fault, Figure, Nation, Points, Violation};

/// `victory/game-end`: nothing is played after it.
#[inline]
pub(super) fn game_goes_on(j: &mut Judge) {
    let table = Table::of(j.state, j.readings);
    j.forbid(table.is_over(), || Violation::GameOver {
        by: table.those(Standing::ends_game),
    });
}

/// `victory/schedule`: a nation has a new rate.
pub(super) fn rate(j: &mut Judge, table: Table, nation: Nation, points: Points) -> Option<()> {
    j.require(points >= Points::ZERO, || Fault::Negative {
        field: "points",
    })?;
    j.require(points.in_range(), || Fault::TooLarge {
        figure: Figure::Points,
    })?;
    j.rescored = true;
    j.effect(table.rate(nation, points));
    Some(())
}

/// Reads the chart again, after a step that may have moved a nation on it.
pub(super) fn review(j: &mut Judge) {
    let (scores, accounts) = (scores_after(j), j.accounts);
    let before = Table::of(j.state, j.readings);
    let after = Table {
        scores: &scores,
        accounts: &accounts,
        ..before
    };
    j.cite(Clause::Schedule);
    victory_level(j, before, after);
    game_end(j, before, after);
}

/// `victory/level`: each victor made or unmade.
fn victory_level(j: &mut Judge, before: Table, after: Table) {
    j.cite(Clause::VictoryLevel);
    for nation in nations() {
        let now = after.standing(nation);
        let (points, level) = (now.points, now.victory_level);
        match (before.standing(nation).is_victor(), now.is_victor()) {
            (false, true) => {
                j.effect(Effect::Victor {
                    nation,
                    points,
                    level,
                });
                j.legal_by(|_| {
                    (after.those(Standing::is_victor).len() > 1).then_some(Basis::SeveralVictors)
                });
            }
            (true, false) => {
                j.effect(Effect::NoLongerVictor {
                    nation,
                    points,
                    level,
                });
                j.legal_by(|_| Some(Basis::VictoryLapses { nation }));
            }
            _ => {}
        }
    }
}

/// `victory/game-end`: it comes at once, and only an adjustment undoes it.
fn game_end(j: &mut Judge, before: Table, after: Table) {
    let effect = match (before.is_over(), after.is_over()) {
        (false, true) => Effect::GameEnded {
            by: after.those(Standing::ends_game),
            victors: after.those(Standing::is_victor),
        },
        (true, false) => Effect::GameResumed,
        _ => return,
    };
    j.cite(Clause::GameEnd);
    j.effect(effect);
}

fn scores_after(j: &Judge) -> ByNation<Score> {
    let mut scores = j.state.scores;
    for effect in j.effects() {
        match *effect {
            Effect::Points { nation, points, .. } => scores[nation].points = points,
            Effect::LevelsSet {
                nation,
                victory_level,
                ending_level,
            } => {
                scores[nation] = Score {
                    victory_level,
                    ending_level,
                    ..scores[nation]
                };
            }
            _ => {}
        }
    }
    scores
}
