//! Resolves the open turn afresh, and saves its orders as ordinary steps.
//!
//! The steps that the mails made stand together. Each run works them out again from the position
//! before them, and keeps whatever the moderator has entered since.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use colony_rules::{Action, Claim, Nation, Turn};
use referee_case::case::play::order_line;
use referee_case::input::Error;
use referee_case::record::Document;
use schemars::JsonSchema;
use serde::Serialize;

use super::held::{self, Fate, Held, HeldOrder, Line};
use super::links::{self, Place, is_income, links, parts};
use super::post::{self, Post, Senders, Unfinished};
use super::resolve::resolve;
pub use super::rewrite::{Entered, Rewritten};
use super::rewrite::{Slot, rewrite};
use super::tray::Understood;

/// A turn's orders, run. It is for the moderator's eyes.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Ran {
    /// The turn, which stays open.
    pub turn: Turn,
    /// How its steps have changed.
    #[serde(flatten)]
    pub changes: Rewritten,
    /// What became of each order that was run.
    pub orders: BTreeMap<Nation, Vec<Understood>>,
    /// What the charts leave to the moderator.
    pub questions: Vec<String>,
    /// The nations with a mail that was not run, since it waits for the moderator.
    pub waiting: BTreeSet<Nation>,
    /// Who has sent.
    #[serde(flatten)]
    pub senders: Senders,
    /// What is still undone.
    pub unfinished: Vec<Unfinished>,
}

/// Collects every income that is due, and resolves the orders of every mail that does not wait.
/// Gives the file too, if it changes.
pub fn run(post: &mut Post) -> Result<(Ran, Option<Document>), Error> {
    let (turn, actions) = (post.game.turn(), &post.played.play.actions);
    let span = links::span(&links::turns(post.played.start.clone(), actions), turn);
    take_answers(&mut post.mail, turn, actions, span.clone());

    let linked = links(&post.mail, turn, actions, span.clone());
    let is_ours = |(place, step): &(&Place, &usize)| {
        order(&post.mail, **place).is_some_and(|held| !held.keeps_its_step())
            && !actions.get(**step).is_some_and(is_income)
    };
    let (ours, kept): (Vec<_>, Vec<_>) = linked.iter().partition(is_ours);
    let mut mailed = BTreeSet::from_iter(ours.iter().map(|(_, step)| **step));
    let after_kept = kept.iter().map(|(_, step)| **step + 1).max();
    let first = mailed
        .first()
        .copied()
        .unwrap_or_else(|| place_for_orders(actions, span, after_kept));

    // Money and facts that were put in among the mailed steps are there for all of them.
    let by_hand = actions
        .iter()
        .enumerate()
        .skip(first)
        .filter(|(at, _)| !mailed.contains(at));
    let (ahead, behind): (Vec<Slot<'_>>, Vec<_>) = by_hand
        .map(|(at, action)| (action, Some(at)))
        .partition(|(action, at)| {
            is_income(action) || is_bookkeeping(action) && at.as_ref() < mailed.last()
        });
    let mut game = post.played.after(first);
    let mut opening = game.clone();
    ahead
        .iter()
        .for_each(|(action, _)| _ = opening.apply(action));

    let due = Vec::from_iter(Nation::ALL.iter().flat_map(|nation| due(post, *nation)));
    let orders = Vec::from_iter(
        due.iter()
            .filter_map(|(nation, _, place)| Some((*nation, order(&post.mail, *place)?))),
    );
    let resolved = resolve(
        &opening,
        &orders,
        &Vec::from_iter(due.iter().map(|(_, number, _)| *number)),
    );
    let steps = resolved.steps.iter().map(|step| {
        let same = mailed
            .iter()
            .copied()
            .find(|at| actions.get(*at) == Some(step));
        (step, same.and_then(|at| mailed.take(&at)))
    });
    let slots = Vec::from_iter(ahead.into_iter().chain(steps).chain(behind));
    let mut document = Document::parse(&post.case.source)?;
    let changes = rewrite(&post.case, actions, first, &mut game, &slots, &mut document)?;

    for held in post
        .mail
        .iter_mut()
        .filter(|held| held.turn == turn && !held.runs())
    {
        let stale = held
            .orders
            .iter_mut()
            .filter(|order| order.fate != Some(Fate::SetAside) && !order.keeps_its_step());
        stale.for_each(|order| order.settle(None, None, None));
    }
    let mut orders = BTreeMap::<_, Vec<_>>::new();
    for ((nation, number, (at, index)), fated) in due.into_iter().zip(resolved.fates) {
        let order = post
            .mail
            .get_mut(at)
            .and_then(|held| held.orders.get_mut(index));
        let Some((order, fated)) = order.zip(fated) else {
            continue;
        };
        let step = fated.step.and_then(|step| resolved.steps.get(step));
        match is_income(order.meant()) {
            // Every income is collected, whoever asks.
            true => order.settle(Some(Fate::Done), None, Some(order_line(order.meant()))),
            false => order.settle(Some(fated.fate), fated.ruled, step.map(order_line)),
        }
        let mut told = Understood::new(
            number,
            post::number_of(&post.saved.mail, at),
            order,
            nation,
            None,
        );
        if told.fate != Some(Fate::Done) {
            told.verdict = fated.verdict;
        }
        orders.entry(nation).or_default().push(told);
    }
    held::save(&post.saved, &post.mail, &mut document)?;
    let is_changed = !changes.steps.is_empty()
        || !changes.removed.is_empty()
        || !changes.rulings.is_empty()
        || post.mail != post.saved.mail;
    post.game = game;
    let waiting = post
        .mail
        .iter()
        .filter(|held| held.turn == turn && held.is_live() && !held.runs());
    let ran = Ran {
        turn,
        changes,
        orders,
        questions: resolved.questions,
        waiting: waiting.map(|held| held.nation).collect(),
        senders: post::senders(&post.mail, &post.saved.office, turn),
        unfinished: post::unfinished(&post.game, &post.mail),
    };
    Ok((ran, is_changed.then_some(document)))
}

fn order(mail: &[Held], (at, index): Place) -> Option<&HeldOrder> {
    mail.get(at)?.orders.get(index)
}

/// A nation's orders that are to be resolved, each with its number and its place.
fn due(post: &Post, nation: Nation) -> Vec<(Nation, usize, Place)> {
    let is_due = |(_, place): &(usize, Place)| {
        post.mail
            .get(place.0)
            .zip(order(&post.mail, *place))
            .is_some_and(|(held, order)| {
                // What an earlier release refused may have been made good by hand since.
                let is_final = held.text.is_none() && order.fate == Some(Fate::Refused);
                held.runs()
                    && order.fate != Some(Fate::SetAside)
                    && !order.keeps_its_step()
                    && !is_final
            })
    };
    let numbered = (1..).zip(post.orders(nation)).filter(is_due);
    numbered
        .map(|(number, place)| (nation, number, place))
        .collect()
}

fn is_bookkeeping(action: &Action) -> bool {
    is_income(action) || matches!(action, Action::Adjust { .. } | Action::Score { .. })
}

/// Where the first mailed step of a turn goes: at its end, or before its battles if it has been run already.
fn place_for_orders(actions: &[Action], span: Range<usize>, after_kept: Option<usize>) -> usize {
    let incomes = Vec::from_iter(
        span.clone()
            .filter(|at| actions.get(*at).is_some_and(is_income)),
    );
    let last = incomes
        .last()
        .filter(|_| incomes.len() >= Nation::ALL.len() && after_kept.is_none());
    let is_later = |at: &usize| !actions.get(*at).is_some_and(is_bookkeeping);
    last.and_then(|last| (*last..span.end).find(is_later))
        .unwrap_or(actions.len())
}

/// Takes each step that the moderator has entered for an order that was not carried out as the answer to it.
fn take_answers(mail: &mut [Held], turn: Turn, actions: &[Action], span: Range<usize>) {
    let linked = BTreeSet::from_iter(links(mail, turn, actions, span.clone()).into_values());
    for step in span
        .filter(|at| !linked.contains(at))
        .filter_map(|at| actions.get(at))
    {
        let mut answered = BTreeSet::new();
        for held in mail
            .iter_mut()
            .filter(|held| held.turn == turn && held.runs())
        {
            let is_party = parts(step).iter().any(|(party, _)| *party == held.nation);
            for order in &mut held.orders {
                match (order.fate, order.entered.is_some()) {
                    // The surrender is a step already, and this one gives a term.
                    (Some(Fate::Asked), true)
                        if is_party && is_same_act(order.meant(), step)
                            || takes_the_same(order.meant(), step) =>
                    {
                        order.answer = without_term(order.meant()).map(Line);
                    }
                    (Some(Fate::Asked), false)
                        if is_party
                            && is_same_act(order.meant(), step)
                            && (parts(step).len() > 1 || answered.insert(held.nation)) =>
                    {
                        order.answer = Some(Line(step.clone()));
                        order.settle(Some(Fate::Done), None, Some(order_line(step)));
                    }
                    (Some(Fate::Refused | Fate::Unanswered), false)
                        if order.meant() == step && answered.insert(held.nation) =>
                    {
                        order.settle(
                            Some(Fate::Done),
                            Some("The moderator entered it.".to_owned()),
                            Some(order_line(step)),
                        );
                    }
                    _ => {}
                }
            }
        }
    }
}

/// Whether a step does what an order asks, though perhaps on other facts or terms.
fn is_same_act(order: &Action, step: &Action) -> bool {
    match (order, step) {
        (
            Action::Build { item, name, .. },
            Action::Build {
                item: built,
                name: named,
                ..
            },
        ) => {
            let fold = |name: &Option<colony_rules::Name>| {
                name.as_ref().map(|name| name.as_str().to_lowercase())
            };
            item == built && fold(name) == fold(named)
        }
        (Action::BreakAlliance { with, .. }, Action::BreakAlliance { with: ally, .. }) => {
            with == ally
        }
        (
            Action::SignPact { between, .. },
            Action::SignPact {
                between: signers, ..
            },
        ) => between.iter().all(|nation| signers.contains(nation)),
        (Action::Surrender { by, .. }, Action::Surrender { by: loser, .. }) => by == loser,
        _ => order == step,
    }
}

/// Whether a step gives another victor what an order claims too.
fn takes_the_same(order: &Action, step: &Action) -> bool {
    let (
        Action::Surrender { by, to, .. },
        Action::Surrender {
            by: loser,
            to: given,
            ..
        },
    ) = (order, step)
    else {
        return false;
    };
    let clash = |one: &Claim, other: &Claim| {
        one.term == other.term && !one.ships.is_empty()
            || one
                .territories
                .iter()
                .any(|name| other.territories.contains(name))
    };
    by == loser
        && to
            .iter()
            .any(|one| given.iter().any(|other| clash(one, other)))
}

/// A victor's order to accept a surrender, and no more.
pub(super) fn without_term(order: &Action) -> Option<Action> {
    let is_surrender = matches!(order, Action::Surrender { .. });
    parts(order)
        .pop()
        .filter(|_| is_surrender)
        .map(|(_, bare)| bare)
}
