//! What becomes of each order of a turn, from its opening position, its mails and the moderator's answers.

use std::collections::BTreeMap;

use colony_rules::{Action, Game, Item, Money, Nation};
use referee_case::Rules;
use referee_case::games::Colony;
use referee_case::games::ruling::Verdict;
use referee_case::text::{capital, wording};

use super::held::{Fate, HeldOrder};
use super::links::parts;
use super::plain_words::{plainly, words};
use super::post::respell;
use crate::turn::ruled;

/// What would become of an order.
#[derive(Debug)]
pub struct Forecast {
    pub verdict: Verdict,
    /// Why it would not be carried out.
    pub message: Option<String>,
    /// The price of a build that would be.
    pub cost: Option<Money>,
    /// The readings and switches that its ruling would rest and turn on, as sentences.
    pub notes: Vec<String>,
}

/// What became of an order.
#[derive(Clone, Debug)]
pub struct Fated {
    pub fate: Fate,
    pub verdict: Verdict,
    /// Why it was not carried out, in words that its sender may read.
    pub ruled: Option<String>,
    /// The index of the step that it became.
    pub step: Option<usize>,
}

/// A turn's orders, resolved.
#[derive(Debug)]
pub struct Resolved {
    pub steps: Vec<Action>,
    /// One for each order; none for one that was left out.
    pub fates: Vec<Option<Fated>>,
    pub questions: Vec<String>,
}

impl Fated {
    fn asked(why: &str) -> Self {
        Self {
            fate: Fate::Asked,
            verdict: Verdict::Undecided,
            ruled: Some(why.to_owned()),
            step: None,
        }
    }

    fn of(fate: &colony_rules::Fate) -> Self {
        let told = Self::asked(&capital(&format!("{fate}.")));
        match fate {
            colony_rules::Fate::Done { step, .. } => Self {
                fate: Fate::Done,
                verdict: Verdict::Legal,
                ruled: None,
                step: Some(*step),
            },
            colony_rules::Fate::Refused { refusal, .. } => {
                let ruling = Colony::ruling(&Err(refusal.clone()));
                // The moderator can give the fact that it lacks.
                let fate = if ruling.verdict == Verdict::Undecided {
                    Fate::Asked
                } else {
                    Fate::Refused
                };
                Self {
                    fate,
                    verdict: ruling.verdict,
                    ..Self::asked(&plainly(&ruling))
                }
            }
            colony_rules::Fate::Unanswered { .. } => Self {
                fate: Fate::Unanswered,
                ..told
            },
            _ => told,
        }
    }
}

/// The fact that an order claims, which only the moderator can vouch for.
fn claim(held: &HeldOrder) -> Option<String> {
    match held.order {
        _ if held.answer.is_some() => None,
        Action::BreakAlliance {
            by,
            with,
            refused_aid: true,
            ..
        } => Some(format!("Did {with} refuse {by} aid?")),
        Action::Intern { by, owner, .. } => {
            Some(format!("Has {owner} forces that {by} may intern?"))
        }
        _ => None,
    }
}

/// An order once the moderator has said whether what it claims is so; none if that leaves nothing of it.
pub fn answered(order: &Action, is_so: bool) -> Option<Action> {
    let mut order = order.clone();
    match &mut order {
        Action::Build {
            item: Item::Colony,
            eligible,
            ..
        } => *eligible = Some(is_so),
        Action::BreakAlliance { refused_aid, .. } => *refused_aid = is_so,
        _ if !is_so => return None,
        _ => {}
    }
    Some(order)
}

/// Resolves some of the orders, each as `taken` gives it. An answer speaks for every party to it.
fn resolve_as(
    game: &Game,
    orders: &[(Nation, &HeldOrder)],
    taken: impl Fn(usize, &HeldOrder) -> Option<Action>,
) -> Resolved {
    let (mut lists, mut others) = (BTreeMap::<Nation, Vec<Action>>::new(), Vec::new());
    let mut list = |(nation, mut action)| {
        respell_claims(game, &mut action);
        let list = lists.entry(nation).or_default();
        list.push(action);
        (nation, list.len() - 1)
    };
    let mut places = Vec::new();
    for (at, (nation, held)) in orders.iter().enumerate() {
        let mut action = taken(at, held);
        if let Some(answer) = action.as_ref().filter(|_| held.answer.is_some()) {
            let (own, rest): (Vec<_>, _) = parts(answer)
                .into_iter()
                .partition(|(party, _)| party == nation);
            others.extend(rest);
            action = own.into_iter().next().map(|(_, own)| own).or(action);
        }
        places.push(action.map(|action| list((*nation, action))));
    }
    others.into_iter().for_each(|part| _ = list(part));

    let resolution = game.resolve(&lists);
    let fated = |(nation, at): (Nation, usize)| {
        let fate = resolution.fates.get(&nation)?.get(at)?;
        let mut fated = Fated::of(fate);
        // The surrender stands, though a term is open or another victor is silent.
        if let Action::Surrender { by, .. } = lists.get(&nation)?.get(at)?
            && matches!(fated.fate, Fate::Asked | Fate::Unanswered)
        {
            let is_its = |step: &Action| {
                matches!(step, Action::Surrender { by: loser, .. } if loser == by)
                    && parts(step).iter().any(|(party, _)| *party == nation)
            };
            fated.step = resolution.steps.iter().position(is_its);
        }
        Some(fated)
    };
    Resolved {
        fates: places
            .into_iter()
            .map(|place| place.and_then(fated))
            .collect(),
        questions: resolution
            .questions
            .iter()
            .map(|question| capital(&question.to_string()))
            .collect(),
        steps: resolution.steps,
    }
}

/// A victor names the loser's pieces, which its reply could not look up without telling of them.
fn respell_claims(game: &Game, action: &mut Action) {
    if let Action::Surrender { by, to, .. } = action {
        let names = to
            .iter_mut()
            .flat_map(|claim| claim.territories.iter_mut().chain(&mut claim.ships));
        respell(game, *by, names.collect());
    }
}

impl Resolved {
    /// Each order's fate, with the effects of a step that is no build, whose own tell of the treasury.
    fn outcomes(&self, mut game: Game) -> Vec<Option<(Fate, String)>> {
        let effects = |step: &Action| {
            let ruling = Colony::ruling(&game.apply(step));
            if matches!(step, Action::Build { .. }) {
                String::new()
            } else {
                ruling.paragraph()
            }
        };
        let effects = Vec::from_iter(self.steps.iter().map(effects));
        let outcome = |fated: &Fated| {
            (
                fated.fate,
                fated
                    .step
                    .and_then(|step| effects.get(step))
                    .cloned()
                    .unwrap_or_default(),
            )
        };
        self.fates
            .iter()
            .map(|fated| fated.as_ref().map(outcome))
            .collect()
    }
}

/// Resolves every nation's orders together. An order whose fate turns on an open question is held back.
/// `numbers` are those by which the moderator knows the orders.
pub fn resolve(game: &Game, orders: &[(Nation, &HeldOrder)], numbers: &[usize]) -> Resolved {
    let sure = |held: &HeldOrder| claim(held).is_none().then(|| held.meant().clone());
    let without = resolve_as(game, orders, |_, held| sure(held));
    let question =
        |((_, held), fated): (&(Nation, &HeldOrder), &Option<Fated>)| match (held.meant(), fated) {
            (
                Action::Build {
                    item: Item::Colony,
                    name: Some(name),
                    eligible: None,
                    ..
                },
                Some(Fated {
                    fate: Fate::Asked, ..
                }),
            ) => Some(format!("May {name} become a colony?")),
            _ => claim(held),
        };
    let open = Vec::from_iter(orders.iter().zip(&without.fates).map(question));
    if open.iter().all(Option::is_none) {
        return without;
    }
    let is_open = |at: usize| open.get(at).is_some_and(Option::is_some);
    let with = resolve_as(game, orders, |at, held| {
        if is_open(at) {
            answered(held.meant(), true)
        } else {
            sure(held)
        }
    });
    let [one, other] = [&without, &with].map(|resolved| resolved.outcomes(game.clone()));
    let depends = |at: usize| !is_open(at) && one.get(at) != other.get(at);
    let mut resolved = resolve_as(game, orders, |at, held| sure(held).filter(|_| !depends(at)));
    let all = resolved
        .fates
        .iter_mut()
        .zip(with.fates)
        .zip(open.iter().zip(orders).zip(numbers));
    for ((fated, if_so), ((question, (nation, held)), number)) in all {
        match (question, if_so) {
            // No answer would save it.
            (
                Some(_),
                Some(
                    refused @ Fated {
                        fate: Fate::Refused,
                        ..
                    },
                ),
            ) if fated.is_none() => *fated = Some(refused),
            (Some(question), _) => {
                fated.get_or_insert(Fated::asked("Left to the moderator."));
                let (order, id) = (words(held.meant(), *nation), nation.id());
                resolved.questions.push(format!("{nation} orders \"{order}\". {question} Answer with `referee mend FILE {id} {number} --yes` or `--no`."));
            }
            _ => {
                _ = fated.get_or_insert(Fated::asked(
                    "Held back until the moderator has settled a question that it turns on.",
                ))
            }
        }
    }
    resolved
}

/// Forecasts one nation's orders, and the money that it would have left. No other's orders come into it.
pub fn forecast(game: &Game, nation: Nation, orders: &[&HeldOrder]) -> (Vec<Forecast>, Money) {
    let actions = Vec::from_iter(orders.iter().map(|held| held.meant().clone()));
    let fates = game.forecast(nation, &actions);
    // The nation's treasury is its own to know, and so is any tribute that comes into it.
    let mut paid = game.clone();
    Nation::ALL
        .iter()
        .for_each(|each| _ = paid.apply(&Action::collect_income(*each)));
    let mut own = Game::new(paid.setup_for(nation)).unwrap_or(paid);
    let forecast = |((fate, action), held): ((&colony_rules::Fate, &Action), &&HeldOrder)| {
        let (mut verdict, mut message) = match (fate, Fated::of(fate)) {
            (colony_rules::Fate::Refused { refusal, .. }, fated) => (
                fated.verdict,
                Some(Colony::ruling(&Err(refusal.clone())).paragraph()),
            ),
            (_, fated) => (fated.verdict, fated.ruled),
        };
        let (before, mut notes) = (own.treasury(nation), Vec::new());
        if verdict == Verdict::Legal && own.check(action).is_ok() {
            let step = ruled(&own, action, 0);
            notes.extend(step.ruling.rests_on.iter().flatten().map(wording::basis));
            notes.extend(
                step.turns_on
                    .iter()
                    .map(|other| wording::difference(other, &step.ruling).join(" ")),
            );
            let _ = own.apply(action);
        }
        if let Some(question) = claim(held).filter(|_| verdict == Verdict::Legal) {
            (verdict, message) = (Verdict::Undecided, Some(question));
        }
        let is_paid = verdict == Verdict::Legal && matches!(action, Action::Build { .. });
        Forecast {
            verdict,
            message,
            cost: is_paid.then(|| before - own.treasury(nation)),
            notes,
        }
    };
    let forecasts = fates
        .iter()
        .zip(&actions)
        .zip(orders)
        .map(forecast)
        .collect();
    (forecasts, own.treasury(nation))
}
