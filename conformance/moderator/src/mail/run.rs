//! Resolves all the held orders of a turn together, and saves them as ordinary steps.

use std::collections::BTreeMap;

use colony_rules::{Nation, Turn};
use referee_case::Rules;
use referee_case::case::play::{order_line, step_table};
use referee_case::games::Colony;
use referee_case::games::ruling::Ruling;
use referee_case::input::Error;
use referee_case::record::{self, Document};
use schemars::JsonSchema;
use serde::Serialize;

use super::tray::Understood;
use crate::mail::held;
use crate::mail::post::{self, Post, Senders, Unfinished};
use crate::mail::resolve;

/// A turn's orders, run. It is for the moderator's eyes.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Ran {
    /// The turn, which stays open.
    pub turn: Turn,
    /// The steps that were added.
    pub steps: Vec<Entered>,
    /// What became of each order that was run.
    pub orders: BTreeMap<Nation, Vec<Understood>>,
    /// What the charts leave to the moderator.
    pub questions: Vec<String>,
    /// Who has sent.
    #[serde(flatten)]
    pub senders: Senders,
    /// What is still undone.
    pub unfinished: Vec<Unfinished>,
}

/// A step that was added.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Entered {
    /// Its number in the game.
    pub number: usize,
    /// The step, as `verb key=value`.
    pub order: String,
    /// The ruling on it in words.
    pub ruled: String,
    /// The ruling.
    pub ruling: Ruling,
}

/// Collects every income that is due, and resolves the orders that are not yet done or refused.
/// Gives the file too, if it changes.
pub fn run(post: &mut Post) -> Result<(Ran, Option<Document>), Error> {
    let turn = post.game.turn();
    let open = |held: &held::Held| {
        let orders = held.orders.iter().filter(|order| order.is_open());
        (held.nation, orders.map(|held| held.order.clone()).collect())
    };
    let resolved = resolve::resolve(&post.game, &post.held().map(open).collect());

    let (mut document, mut steps) = (Document::parse(&post.case.source)?, Vec::new());
    for (action, count) in resolved.steps.iter().zip(post.played.play.actions.len()..) {
        let ruling = Colony::rule(&post.game, post.game.readings(), action, None).ruling();
        let _ = post.game.apply(action);
        let mut saved = step_table(action);
        saved.extend(record::record(&ruling));
        document.push("step", count, saved)?;
        steps.push(Entered {
            number: count + 1,
            order: order_line(action),
            ruled: ruling.paragraph(),
            ruling,
        });
    }
    let mut orders = BTreeMap::<_, Vec<_>>::new();
    for (nation, fates) in resolved.fates {
        let all = post
            .edit(nation)
            .into_iter()
            .flat_map(|held| (1..).zip(&mut held.orders));
        for ((number, order), fated) in all.filter(|(_, order)| order.is_open()).zip(fates) {
            (order.fate, order.ruled) = (Some(fated.fate), Some(fated.ruled));
            order.entered = fated.step.as_ref().map(order_line);
            let told = Understood {
                verdict: fated.verdict,
                ..Understood::new(number, order, nation, None)
            };
            orders.entry(nation).or_default().push(told);
        }
    }
    held::save(&post.saved, &post.mail, &mut document)?;
    let changed = !steps.is_empty() || post.mail != post.saved.mail;
    let ran = Ran {
        turn,
        steps,
        orders,
        questions: resolved.questions,
        senders: post::senders(&post.mail, turn),
        unfinished: post::unfinished(&post.game, &post.mail),
    };
    Ok((ran, changed.then_some(document)))
}
