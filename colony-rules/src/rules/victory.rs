//! The victory chart.

use super::chips;
use super::findings::Report;
use super::judge::Judge;
use super::standing::Table;
use crate::model::nations;
use crate::state::{ByNation, Score, State};
use crate::{
    Basis, ChipsAndPoints, Clause, Effect, Fault, Figure, Nation, Points, Standing, Violation,
};

/// `victory/game-end`: nothing is played after it.
#[inline]
pub(super) fn game_goes_on(j: &mut Judge) {
    let table = Table::of(j.state, j.readings);
    if !table.is_over() {
        return;
    }
    let by = table.those(Standing::ends_game);
    let breach = Violation::GameOver { by: by.clone() };
    if j.readings.chips_and_points == ChipsAndPoints::ChipsCount {
        let clause = Clause::GameEnd;
        for nation in by {
            let assumption = |_: &Judge, _| Some(Basis::NoOpeningChips { nation, clause });
            j.breach_on(
                j.accounts[nation].chips(),
                |_, _| Some(breach.clone()),
                assumption,
            );
        }
    }
    j.illegal(breach);
}

/// `victory/schedule`: a nation has a new rate in all, in a position that an adjustment may have edited.
pub(super) fn rate(j: &mut Judge, state: &State, nation: Nation, points: Points) -> Option<()> {
    j.require(points >= Points::ZERO, || Fault::Negative {
        field: "points",
    })?;
    j.require(points.in_range(), || Fault::TooLarge {
        figure: Figure::Points,
    })?;
    let listed = state.listed()[nation].points;
    j.require(points >= listed, || Fault::PointsBelowListed {
        nation,
        points,
        listed,
    })?;
    j.rescored = true;
    j.accounts[nation].unsaid.points = false;
    let table = Table {
        accounts: &j.accounts,
        ..Table::of(state, j.readings)
    };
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
        if j.readings.chips_and_points == ChipsAndPoints::ChipsCount
            && now != before.standing(nation)
        {
            chips::go_by(j, nation, Clause::VictoryLevel);
        }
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
