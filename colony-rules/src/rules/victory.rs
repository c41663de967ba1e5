//! The victory chart.

use alloc::collections::BTreeMap;

use super::Ruling;
use crate::state::{ByNation, Score, Table, nations};
use crate::{Clause, Effect, Fault, Nation, Points, Standing, Violation, charts};

pub(super) fn game_goes_on(r: &mut Ruling) {
    let table = Table::of(r.state, r.readings);
    if table.is_over() {
        r.illegal(Violation::GameOver {
            by: table.those(Standing::ends_game),
        });
    }
}

pub(super) fn score(r: &mut Ruling, rates: &BTreeMap<Nation, Points>) -> Option<()> {
    r.filled("points", !rates.is_empty())?;
    r.effects.reserve(rates.len());
    for (&nation, &points) in rates {
        if r.state.scores[nation].points == charts::nation(nation).points {
            r.cite(Clause::StartPoints);
        }
        rate(r, Table::of(r.state, r.readings), nation, points)?;
    }
    Some(())
}

pub(super) fn rate(r: &mut Ruling, table: Table, nation: Nation, points: Points) -> Option<()> {
    r.require(points >= Points::ZERO, || Fault::Negative {
        field: "points",
    })?;
    r.require(points.in_range(), || Fault::TooLarge {
        what: "a rate of points",
    })?;
    r.rescored = true;
    r.effect(table.rate(nation, points));
    Some(())
}

/// Announces each victor made or unmade by the step, and the end of the game.
pub(super) fn review(r: &mut Ruling) {
    if !r.rescored {
        return;
    }
    let (scores, accounts) = (scores_after(r), r.accounts);
    let before = Table::of(r.state, r.readings);
    let after = Table {
        scores: &scores,
        accounts: &accounts,
        ..before
    };
    r.cite(Clause::Schedule);
    r.cite(Clause::VictoryLevel);
    for nation in nations() {
        let Standing {
            points,
            victory_level: level,
            ..
        } = after.standing(nation);
        match (
            before.standing(nation).is_victor(),
            after.standing(nation).is_victor(),
        ) {
            (false, true) => r.effect(Effect::Victor {
                nation,
                points,
                level,
            }),
            (true, false) => r.effect(Effect::NoLongerVictor {
                nation,
                points,
                level,
            }),
            _ => {}
        }
    }
    if before.is_over() != after.is_over() {
        r.cite(Clause::GameEnd);
        r.effect(if after.is_over() {
            Effect::GameEnded {
                by: after.those(Standing::ends_game),
                victors: after.those(Standing::is_victor),
            }
        } else {
            Effect::GameResumed
        });
    }
}

fn scores_after(r: &Ruling) -> ByNation<Score> {
    let mut scores = r.state.scores;
    for effect in &r.effects {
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
