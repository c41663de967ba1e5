//! Resolves all the held orders of a turn together, and saves them as ordinary steps.

use std::collections::BTreeMap;

use colony_rules::{Nation, Turn};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::edit::to_save;
use super::inbox::Understood;
use super::{Edit, Notices};
use crate::Rules;
use crate::case::play::{order_line, step_table};
use crate::games::Colony;
use crate::games::ruling::Ruling;
use crate::input::{Error, Source};
use crate::mail::held;
use crate::mail::post::{self, Post, Senders, Unfinished};
use crate::mail::resolve;
use crate::record::{self, Document};

/// A request to run the held orders.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Run {
    /// The game file.
    pub source: Source,
}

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
pub fn run(request: &Run) -> Result<Edit<Ran>, Error> {
    let mut post = Post::open(&request.source)?;
    let turn = post.game.turn();
    let open = |held: &held::Held| {
        let orders = held.orders.iter().filter(|order| order.is_open());
        (held.nation, orders.map(|held| held.order.clone()).collect())
    };
    let resolved = resolve::resolve(&post.game, &post.held().map(open).collect());

    let (mut document, mut steps) = (Document::parse(&post.case.source)?, Vec::new());
    for (action, count) in resolved.steps.iter().zip(post.play.actions.len()..) {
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
    held::save(&post.case, &post.mail, &mut document)?;
    let changed = !steps.is_empty() || post.mail != post.case.mail;
    Ok(Edit {
        done: Ran {
            turn,
            steps,
            orders,
            questions: resolved.questions,
            senders: post::senders(&post.mail, turn),
            unfinished: post::unfinished(&post.game, &post.mail),
        },
        notices: Notices::of(&post.case, &post.play),
        text: changed
            .then(|| to_save(&post.case.source, &document))
            .transpose()?,
    })
}
