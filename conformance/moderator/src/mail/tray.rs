//! The mail of the open turn, with a forecast for each order.

use colony_rules::{Action, Game, Money, Name, Nation, Turn};
use referee_case::case::play::{order_line, step_table};
use referee_case::games::ruling::Verdict;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value as Json};

use super::held::{Addresses, Dealt, Fate, Held, HeldOrder, State};
use super::links::{self, Place, parts};
use super::plain_words::words;
use super::post::{self, Post, Senders, Unfinished, number_of};
use super::reading::Why;
use super::resolve::{self, Forecast};
use super::submit::Submitted;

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
    /// Whether the moderator has a line yet to deal with. No order of that mail runs until then.
    pub waits: bool,
    /// The mails themselves.
    pub letters: Vec<Letter>,
    /// The orders of a later mail, which the moderator has yet to let replace these or add to them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub later: Vec<Understood>,
    /// Whether this same mail was held already, so that nothing has changed.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schemars(default)]
    pub again: bool,
    /// The earlier orders that stand beside these.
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

/// A mail as it was sent.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Letter {
    /// Its number among the nation's mails of the turn, from 1.
    pub number: usize,
    /// Whether it counts.
    pub state: State,
    /// Whether it has a line that the moderator has yet to deal with.
    pub waits: bool,
    /// When it was sent, in UTC.
    pub date: Option<String>,
    /// Its subject.
    pub subject: String,
    /// Its text, whose lines `line` and `last` count. A mail of an earlier release has none.
    pub text: Option<String>,
}

/// An order that is held.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Understood {
    /// Its number among the nation's orders of the turn, from 1.
    pub number: usize,
    /// The number of its mail.
    pub letter: usize,
    /// The line of that mail that it starts on.
    pub line: usize,
    /// The line that it ends on.
    pub last: usize,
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
    /// The readings and switches that the forecast rests and turns on, as sentences.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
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
    /// The number of their mail.
    pub letter: usize,
    /// The line of that mail that they start on. The subject is line 0.
    pub line: usize,
    /// The line that they end on.
    pub last: usize,
    /// The words.
    pub text: String,
    /// Why they are no order.
    pub why: Why,
    /// The steps that they may mean. None runs unless the moderator takes them.
    pub suggested: Vec<Map<String, Json>>,
    /// The same in plain words.
    pub meanings: Vec<String>,
    /// What the moderator did with them, if anything yet.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dealt: Option<Dealt>,
    /// Whether they are in the list of orders for the map.
    pub map: bool,
    /// What became of such an order, in the moderator's words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    /// Or the territory whose battle answers it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub battle: Option<Name>,
}

impl Understood {
    pub(super) fn new(
        number: usize,
        letter: usize,
        held: &HeldOrder,
        sender: Nation,
        forecast: Option<Forecast>,
    ) -> Self {
        let Forecast {
            verdict,
            message,
            cost,
            notes,
        } = forecast.unwrap_or(Forecast {
            verdict: match held.fate {
                Some(Fate::Refused) => Verdict::Illegal,
                Some(Fate::Asked | Fate::Unanswered | Fate::SetAside) => Verdict::Undecided,
                Some(Fate::Done) | None => Verdict::Legal,
            },
            message: held
                .fate
                .map(|_| held.ruled.as_deref().unwrap_or("Carried out.").to_owned()),
            cost: None,
            notes: Vec::new(),
        });
        let ([line, last], order) = (held.lines(), held.meant());
        let parties = parts(order).into_iter().map(|(party, _)| party);
        Self {
            number,
            letter,
            line,
            last,
            text: held.text.clone(),
            step: step_table(order),
            order: order_line(order),
            words: words(order, sender),
            verdict,
            message,
            notes,
            cost,
            with: parties.filter(|party| *party != sender).collect(),
            fate: held.fate,
        }
    }
}

/// The game without the steps that the next run takes out, if a nation's mails in this state are to stand.
fn refunded(post: &Post, nation: Nation, state: State) -> Game {
    let (turn, actions) = (post.game.turn(), &post.played.play.actions);
    let is_stale = |held: &Held| held.nation == nation && held.state != state;
    let has_run = |held: &Held| held.orders.iter().any(|order| order.entered.is_some());
    if !post
        .mails(nation)
        .any(|(_, held)| is_stale(held) && has_run(held))
    {
        return post.game.clone();
    }
    let span = links::span(&links::turns(post.played.start.clone(), actions), turn);
    let mut stale = links::links(&post.mail, turn, actions, span.clone());
    stale.retain(|(at, _), _| post.mail.get(*at).is_some_and(is_stale));
    let mut game = post.played.after(span.start);
    for (at, action) in actions.iter().enumerate().skip(span.start) {
        if links::is_income(action) || !stale.values().any(|step| *step == at) {
            let _ = game.apply(action);
        }
    }
    game
}

/// The orders of a nation's mails in one state, and the money that they would leave it.
fn understood(post: &Post, nation: Nation, state: State) -> (Vec<(usize, Understood)>, Money) {
    let order = |(number, (at, index)): (usize, Place)| {
        let held = post.mail.get(at).filter(|held| held.state == state)?;
        Some((number, at, held.orders.get(index)?))
    };
    let orders = Vec::from_iter((1..).zip(post.orders(nation)).filter_map(order));
    if orders.is_empty() && state != State::Stands {
        return (Vec::new(), Money::ZERO);
    }
    let to_run = Vec::from_iter(
        orders
            .iter()
            .map(|(.., order)| *order)
            .filter(|order| order.fate.is_none()),
    );
    let (forecasts, left) = resolve::forecast(&refunded(post, nation, state), nation, &to_run);
    let mut forecasts = forecasts.into_iter();
    let told = |(number, at, order): (usize, usize, &HeldOrder)| {
        let forecast = order.fate.is_none().then(|| forecasts.next()).flatten();
        (
            at,
            Understood::new(number, number_of(&post.mail, at), order, nation, forecast),
        )
    };
    (orders.into_iter().map(told).collect(), left)
}

impl Reply {
    /// Of all a nation's mail for the open turn, or `only` of the mail at one place in the file.
    pub(super) fn of(post: &Post, nation: Nation, only: Option<usize>) -> Self {
        let is_told = |at: usize| only.is_none_or(|only| only == at);
        let [(standing, mut left), (later, left_later)] =
            [State::Stands, State::Later].map(|state| understood(post, nation, state));
        let list = |orders: &[(usize, Understood)], told| {
            Vec::from_iter(
                orders
                    .iter()
                    .filter(|(at, _)| is_told(*at) == told)
                    .map(|(_, order)| order.clone()),
            )
        };
        let cost = |orders: &[(usize, Understood)]| {
            orders
                .iter()
                .filter_map(|(_, order)| order.cost)
                .fold(Money::ZERO, |sum, cost| sum + cost)
        };
        let (mut orders, mut later_orders, mut costs) =
            (list(&standing, true), list(&later, true), cost(&standing));
        if only.is_some() && !later_orders.is_empty() {
            (orders, left, costs) = (std::mem::take(&mut later_orders), left_later, cost(&later));
        }
        let not_read = |(number, (at, index)): (usize, Place)| {
            let line = post
                .mail
                .get(at)
                .filter(|_| is_told(at))?
                .unread
                .get(index)?;
            Some(NotRead {
                number,
                letter: number_of(&post.mail, at),
                line: line.line,
                last: line.last.unwrap_or(line.line),
                text: line.text.clone(),
                why: line.why,
                suggested: line.suggested.iter().map(step_table).collect(),
                meanings: line
                    .suggested
                    .iter()
                    .map(|action: &Action| words(action, nation))
                    .collect(),
                dealt: line.dealt,
                map: line.is_kept_for_map(),
                answer: line.answer.clone(),
                battle: line.battle.clone(),
            })
        };
        let letter = |(number, (at, held)): (usize, (usize, &Held))| {
            is_told(at).then(|| Letter {
                number,
                state: held.state,
                waits: held.waits(),
                date: held.date.clone(),
                subject: held.subject.clone(),
                text: held.text.clone(),
            })
        };
        let letters = Vec::from_iter((1..).zip(post.mails(nation)).filter_map(letter));
        Self {
            nation,
            turn: post.game.turn(),
            orders,
            unread: (1..).zip(post.lines(nation)).filter_map(not_read).collect(),
            waits: letters.iter().any(|letter| letter.waits),
            letters,
            later: later_orders,
            again: false,
            earlier: list(&standing, false),
            replaced: None,
            cost: costs,
            left,
        }
    }
}

/// The mail of the open turn.
pub fn tray(post: &Post) -> Tray {
    let senders = Nation::ALL
        .iter()
        .filter(|nation| post.mails(**nation).next().is_some());
    Tray {
        turn: post.game.turn(),
        senders: post::senders(&post.mail, &post.saved.office, post.game.turn()),
        addresses: post.saved.addresses.clone(),
        mails: senders
            .map(|nation| Reply::of(post, *nation, None).into())
            .collect(),
        unfinished: post::unfinished(&post.game, &post.mail),
    }
}
