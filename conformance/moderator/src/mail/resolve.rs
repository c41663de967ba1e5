//! The rules crate's resolution of a turn, in the form that the game file and the replies keep.

use std::collections::BTreeMap;

use colony_rules::{Action, Game, Money, Nation};
use referee_case::Rules;
use referee_case::games::Colony;
use referee_case::games::ruling::Verdict;
use referee_case::text::capital;

use super::held::Fate;

/// What would become of an order.
#[derive(Debug)]
pub struct Forecast {
    pub verdict: Verdict,
    /// Why it would not be carried out.
    pub message: Option<String>,
    /// The price of a build that would be.
    pub cost: Option<Money>,
}

/// What became of an order.
#[derive(Debug)]
pub struct Fated {
    pub fate: Fate,
    pub verdict: Verdict,
    /// In words that its sender may read.
    pub ruled: String,
    /// The step that it became.
    pub step: Option<Action>,
}

/// A turn's orders, resolved.
#[derive(Debug)]
pub struct Resolved {
    pub steps: Vec<Action>,
    /// For each nation, in the order of its orders.
    pub fates: BTreeMap<Nation, Vec<Fated>>,
    pub questions: Vec<String>,
}

fn fated(fate: &colony_rules::Fate, steps: &[Action]) -> Fated {
    let told = |kind, verdict| Fated {
        fate: kind,
        verdict,
        ruled: capital(&format!("{fate}.")),
        step: None,
    };
    match fate {
        colony_rules::Fate::Done { step, .. } => Fated {
            step: steps.get(*step).cloned(),
            ..told(Fate::Done, Verdict::Legal)
        },
        colony_rules::Fate::Refused { refusal, .. } => {
            let ruling = Colony::ruling(&Err(refusal.clone()));
            // The moderator can give the fact that it lacks, and run it again.
            let kind = if ruling.verdict == Verdict::Undecided {
                Fate::Asked
            } else {
                Fate::Refused
            };
            Fated {
                ruled: super::plain_words::plainly(&ruling),
                ..told(kind, ruling.verdict)
            }
        }
        colony_rules::Fate::Unanswered { .. } => told(Fate::Unanswered, Verdict::Undecided),
        _ => told(Fate::Asked, Verdict::Undecided),
    }
}

/// Resolves every nation's orders together.
pub fn resolve(game: &Game, orders: &BTreeMap<Nation, Vec<Action>>) -> Resolved {
    let resolution = game.resolve(orders);
    let all = |fates: &[_]| Vec::from_iter(fates.iter().map(|fate| fated(fate, &resolution.steps)));
    Resolved {
        fates: resolution
            .fates
            .iter()
            .map(|(nation, fates)| (*nation, all(fates)))
            .collect(),
        questions: resolution
            .questions
            .iter()
            .map(|question| capital(&question.to_string()))
            .collect(),
        steps: resolution.steps,
    }
}

/// Forecasts one nation's orders, and the money that it would have left. No other's orders come into it.
pub fn forecast(game: &Game, nation: Nation, orders: Vec<Action>) -> (Vec<Forecast>, Money) {
    let (mut forecasts, mut game) = (Vec::new(), game.clone());
    let fates = game.forecast(nation, &orders);
    // The nation's treasury is its own to know, and so is any tribute that comes into it.
    spend(&mut game, nation, Vec::new());
    for (fate, order) in fates.iter().zip(orders) {
        let Fated { verdict, ruled, .. } = fated(fate, &[]);
        let (before, legal) = (game.treasury(nation), verdict == Verdict::Legal);
        let cost = (legal && matches!(order, Action::Build { .. })).then(|| {
            spend(&mut game, nation, vec![order]);
            before - game.treasury(nation)
        });
        forecasts.push(Forecast {
            verdict,
            message: (!legal).then_some(ruled),
            cost,
        });
    }
    (forecasts, game.treasury(nation))
}

fn spend(game: &mut Game, nation: Nation, orders: Vec<Action>) {
    for step in game.resolve(&[(nation, orders)].into()).steps {
        let _ = game.apply(&step);
    }
}
