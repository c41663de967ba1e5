//! The mail of the open turn, with a forecast for each order.

use colony_rules::{Action, Game, Money, Nation, Turn};
use referee_case::case::play::{order_line, step_table};
use referee_case::games::ruling::Verdict;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value as Json};

use super::submit::Submitted;
use super::{plain_words, reply};
use crate::mail::held::{Addresses, Fate, Held, HeldOrder, Unread};
use crate::mail::post::{self, Post, Senders, Unfinished};
use crate::mail::resolve::{self, Forecast};

/// The mail of the open turn. It is for the moderator's eyes.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Tray {
    /// The turn.
    pub turn: Turn,
    /// Who has sent.
    #[serde(flatten)]
    pub senders: Senders,
    /// Each nation's addresses.
    pub addresses: Addresses,
    /// What each has sent.
    pub mails: Vec<Submitted>,
    /// What `end-turn` would warn of.
    pub unfinished: Vec<Unfinished>,
}

/// What one nation has sent. Nothing in it depends on another nation's mail.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Reply {
    /// The sender.
    pub nation: Nation,
    /// The turn.
    pub turn: Turn,
    /// All that was understood, even if it would be refused.
    pub orders: Vec<Understood>,
    /// What was not.
    pub unread: Vec<NotRead>,
    /// The earlier orders that these were added to.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<Understood>,
    /// How many orders the mail that this one replaced had.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replaced: Option<usize>,
    /// The price of the orders still to run that would be carried out.
    pub cost: Money,
    /// The nation's money after its income and those orders, as things stand.
    pub left: Money,
}

/// An order that is held.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Understood {
    /// Its number among the nation's orders of the turn, from 1.
    pub number: usize,
    /// The line of the mail that it starts on.
    pub line: usize,
    /// The player's own words.
    pub text: String,
    /// The order, as a step.
    pub step: Map<String, Json>,
    /// The same as `verb key=value`.
    pub order: String,
    /// The same in plain words.
    pub words: String,
    /// A forecast, from this nation's orders alone and as if any other party agreed.
    pub verdict: Verdict,
    /// Why it would be refused, or once it is run, what became of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// What it would cost.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<Money>,
    /// The nations that must order the same.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub with: Vec<Nation>,
    /// What became of it, if it has been run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fate: Option<Fate>,
}

/// Words that are no order.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct NotRead {
    /// Their number among the nation's unread lines of the turn, from 1.
    pub number: usize,
    /// The words, and their place.
    #[serde(flatten)]
    pub unread: Unread,
}

/// The other parties to a joint act.
fn parties(action: &Action, sender: Nation) -> Vec<Nation> {
    let mut all = match action {
        Action::FormAlliance { between }
        | Action::SignPact { between, .. }
        | Action::CancelPact { between }
        | Action::NegotiatePeace { between, .. } => between.to_vec(),
        Action::Surrender { by, to, .. } => {
            to.iter().map(|claim| claim.victor).chain([*by]).collect()
        }
        _ => Vec::new(),
    };
    all.retain(|nation| *nation != sender);
    all
}

impl Understood {
    pub(super) fn new(
        number: usize,
        held: &HeldOrder,
        sender: Nation,
        forecast: Option<Forecast>,
    ) -> Self {
        let Forecast {
            verdict,
            message,
            cost,
        } = forecast.unwrap_or(Forecast {
            verdict: match held.fate {
                Some(Fate::Refused) => Verdict::Illegal,
                Some(Fate::Asked | Fate::Unanswered) => Verdict::Undecided,
                Some(Fate::Done) | None => Verdict::Legal,
            },
            message: held.ruled.clone(),
            cost: None,
        });
        Self {
            number,
            line: held.line,
            text: held.text.clone(),
            step: step_table(&held.order),
            order: order_line(&held.order),
            words: plain_words::words(&held.order, sender),
            verdict,
            message,
            cost,
            with: parties(&held.order, sender),
            fate: held.fate,
        }
    }
}

impl Reply {
    /// Of a nation's mail. So many orders, and so many unread lines, are `from` earlier mails.
    pub(super) fn of(game: &Game, held: &Held, from: [usize; 2]) -> Self {
        let to_run = held.orders.iter().filter(|order| order.fate.is_none());
        let (forecasts, left) = resolve::forecast(
            game,
            held.nation,
            to_run.map(|held| held.order.clone()).collect(),
        );
        let costs = forecasts.iter().filter_map(|forecast| forecast.cost);
        let cost = costs.fold(Money::ZERO, |sum, cost| sum + cost);
        let mut forecasts = forecasts.into_iter();
        let mut orders = (1..).zip(&held.orders).map(|(number, order)| {
            let forecast = order.fate.is_none().then(|| forecasts.next()).flatten();
            Understood::new(number, order, held.nation, forecast)
        });
        let unread = (1..).zip(held.unread.iter().cloned()).skip(from[1]);
        Self {
            nation: held.nation,
            turn: held.turn,
            earlier: orders.by_ref().take(from[0]).collect(),
            orders: orders.collect(),
            unread: unread
                .map(|(number, unread)| NotRead { number, unread })
                .collect(),
            replaced: None,
            cost,
            left,
        }
    }
}

/// The mail of the open turn.
pub fn tray(post: &Post) -> Tray {
    let mail = |held| {
        let read = Reply::of(&post.game, held, [0, 0]);
        Submitted {
            reply: reply::reply(&read),
            read,
        }
    };
    Tray {
        turn: post.game.turn(),
        senders: post::senders(&post.mail, post.game.turn()),
        addresses: post.saved.addresses.clone(),
        mails: post.held().map(mail).collect(),
        unfinished: post::unfinished(&post.game, &post.mail),
    }
}
