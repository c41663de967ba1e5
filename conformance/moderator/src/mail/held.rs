//! What a game file keeps of the mails: `[addresses]`, `[[mail]]` and `[moderator]`.

use std::collections::BTreeMap;

use colony_rules::{Action, Name, Nation, Turn};
use referee_case::Case;
use referee_case::case::play::order_line;
use referee_case::games::ruling;
use referee_case::input::{Error, Node, Problem};
use referee_case::record::Document;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::formal;
use super::reading::Why;
use crate::office::Office;

/// The addresses that each nation writes from. The first is the one to write to.
pub type Addresses = BTreeMap<Nation, Vec<String>>;

/// The moderator's part of a game file. It is empty for any other game.
#[derive(Clone, Debug, Default)]
pub struct Mailbox {
    /// The addresses that each nation writes from.
    pub addresses: Addresses,
    /// Every mail, in the order of its arrival.
    pub mail: Vec<Held>,
    /// How the game is run.
    pub office: Office,
}

impl Mailbox {
    /// Reads it from a case.
    pub fn read(case: &Case) -> Result<Self, Error> {
        let under = |key| move |problem: Problem| case.source.error(problem.under(key));
        let addresses = case.addresses.as_ref().map(Node::read).transpose();
        let mail = case.mail.as_ref().map(Held::read_all).transpose();
        let office = case.moderator.as_ref().map(Office::read).transpose();
        Ok(Self {
            office: office.map_err(under("moderator"))?.unwrap_or_default(),
            addresses: addresses.map_err(under("addresses"))?.unwrap_or_default(),
            mail: mail.map_err(under("mail"))?.unwrap_or_default(),
        })
    }

    /// Whether the game is played by mail.
    pub fn is_used(&self) -> bool {
        !self.mail.is_empty() || !self.addresses.is_empty()
    }

    /// Its keys for a new file that starts from the present position, with the mail of the turn that is `open`.
    pub fn cut_out(&self, open: Option<Turn>) -> Vec<(String, Json)> {
        let mut mail = self.mail.clone();
        mail.retain(|held| Some(held.turn) == open);
        // What these orders did is in the position, and no run may do it again.
        let orders = mail.iter_mut().flat_map(|held| &mut held.orders);
        for order in orders.filter(|order| order.entered.is_some()) {
            (order.fate, order.ruled) = (Some(Fate::Done), Some(DONE_BEFORE.to_owned()));
        }
        let keys = [
            (!self.addresses.is_empty()).then(|| ("addresses", ruling::json(&self.addresses))),
            (!is_default(&self.office)).then(|| ("moderator", ruling::json(&self.office))),
            (!mail.is_empty()).then(|| ("mail", ruling::json(&mail))),
        ];
        keys.into_iter()
            .flatten()
            .map(|(key, value)| (key.to_owned(), value))
            .collect()
    }
}

/// What is said of an order whose step is in an earlier file.
pub(crate) const DONE_BEFORE: &str = "Carried out before this file starts.";

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// One mail.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Held {
    /// The sender.
    pub nation: Nation,
    /// The turn.
    pub turn: Turn,
    /// When it was sent, in UTC.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    /// Its subject.
    #[serde(default, skip_serializing_if = "is_default")]
    pub subject: String,
    /// Its text. A mail that was stored with none counts as looked at.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// Whether it counts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub state: State,
    /// Its orders, as they were written.
    #[serde(default)]
    pub orders: Vec<HeldOrder>,
    /// What was not read as an order.
    #[serde(default)]
    pub unread: Vec<Unread>,
}

/// Whether a mail counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "MailState")]
pub enum State {
    /// It does.
    #[default]
    Stands,
    /// The moderator has yet to choose whether it replaces the earlier ones, or adds to them.
    Later,
    /// A later one took its place.
    Replaced,
    /// The moderator put it aside.
    Discarded,
    /// A program sent it by itself.
    Automatic,
}

/// An order, and what became of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HeldOrder {
    /// The line of the mail that it starts on.
    pub line: usize,
    /// The line that it ends on, if that is another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last: Option<usize>,
    /// The player's own words.
    pub text: String,
    /// The order, as `verb key=value`.
    #[serde(with = "line")]
    #[schemars(with = "String")]
    pub order: Action,
    /// What the moderator has ruled that it is to be.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<String>")]
    pub answer: Option<Line>,
    /// What became of it; nothing until it is run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fate: Option<Fate>,
    /// The same in words that its sender may read. An order that is done has them only if its step is not `run`'s to change.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ruled: Option<String>,
    /// The step that it became, as `verb key=value`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entered: Option<String>,
}

/// What becomes of an order that is run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "OrderFate")]
pub enum Fate {
    /// It is a step of the game.
    Done,
    /// The rules refuse it.
    Refused,
    /// It is half of a joint act, and the other half did not come.
    Unanswered,
    /// It waits for the moderator's decision.
    Asked,
    /// The moderator took its step out, or denied what it claims.
    SetAside,
}

/// Words of a mail that are no order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Unread {
    /// The line of the mail that they start on. The subject is line 0.
    pub line: usize,
    /// The line that they end on, if that is another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last: Option<usize>,
    /// The words.
    pub text: String,
    /// Why they are no order.
    #[serde(default)]
    pub why: Why,
    /// The orders that they may mean, as `verb key=value`.
    #[serde(default, skip_serializing_if = "Vec::is_empty", with = "lines")]
    #[schemars(with = "Vec<String>")]
    pub suggested: Vec<Action>,
    /// What the moderator did with them, if anything yet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dealt: Option<Dealt>,
    /// For an order for the map, what became of it, in the moderator's words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    /// Or the territory whose battle answers it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub battle: Option<Name>,
}

/// What the moderator does with unread words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Dealt {
    /// Turned them into an order.
    Ordered,
    /// Waved them away.
    Waved,
    /// Kept them among the orders for the map.
    Kept,
}

/// An action that the file holds as `verb key=value`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line(#[serde(with = "line")] pub Action);

mod line {
    use colony_rules::Action;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(action: &Action, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&super::order_line(action))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Action, D::Error> {
        super::formal::parse(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

mod lines {
    use colony_rules::Action;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(actions: &[Action], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(actions.iter().map(super::order_line))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Vec<Action>, D::Error> {
        let lines = Vec::<super::Line>::deserialize(deserializer)?;
        Ok(lines.into_iter().map(|line| line.0).collect())
    }
}

impl HeldOrder {
    pub(super) fn new([line, last]: [usize; 2], text: &str, order: Action) -> Self {
        Self {
            line,
            last: (last != line).then_some(last),
            text: text.to_owned(),
            order,
            answer: None,
            fate: None,
            ruled: None,
            entered: None,
        }
    }

    pub(super) fn lines(&self) -> [usize; 2] {
        [self.line, self.last.unwrap_or(self.line)]
    }

    /// The order as it is to be run.
    pub fn meant(&self) -> &Action {
        self.answer.as_ref().map_or(&self.order, |answer| &answer.0)
    }

    /// Whether its step was entered by hand, or by a release that did not resolve a turn afresh.
    pub(super) fn keeps_its_step(&self) -> bool {
        self.fate == Some(Fate::Done) && self.ruled.is_some()
    }

    pub(super) fn settle(
        &mut self,
        fate: Option<Fate>,
        ruled: Option<String>,
        entered: Option<String>,
    ) {
        (self.fate, self.ruled, self.entered) = (fate, ruled, entered);
    }

    pub(super) fn set_aside(&mut self, why: &str) {
        self.settle(Some(Fate::SetAside), Some(why.to_owned()), None);
    }
}

impl Unread {
    pub(super) fn new(
        [line, last]: [usize; 2],
        text: &str,
        why: Why,
        suggested: Vec<Action>,
    ) -> Self {
        Self {
            line,
            last: (last != line).then_some(last),
            text: text.to_owned(),
            why,
            suggested,
            dealt: None,
            answer: None,
            battle: None,
        }
    }

    /// Whether it is in the list of orders for the map.
    pub fn is_kept_for_map(&self) -> bool {
        self.why == Why::Map && matches!(self.dealt, Some(Dealt::Kept | Dealt::Ordered))
    }
}

impl Held {
    /// Reads the list under `mail`, which holds no order of another nation's.
    fn read_all(node: &Node) -> Result<Vec<Self>, Problem> {
        let all: Vec<Self> = node.read()?;
        for (mail, number) in all.iter().zip(1_usize..) {
            let suggested = mail.unread.iter().flat_map(|unread| &unread.suggested);
            let mut orders = mail.orders.iter().map(|held| &held.order).chain(suggested);
            if let Some(order) = orders.find(|order| !order.actor().admits(mail.nation)) {
                let message = format!("`{}` is not {}'s to give", order_line(order), mail.nation);
                return Err(Problem::new(message).at(&node.locate(&[number.to_string()])));
            }
        }
        Ok(all)
    }

    /// Whether it stands, or may yet.
    pub fn is_live(&self) -> bool {
        matches!(self.state, State::Stands | State::Later)
    }

    /// How many unread lines the moderator has yet to deal with.
    pub fn undealt(&self) -> usize {
        self.unread
            .iter()
            .filter(|unread| unread.dealt.is_none())
            .count()
    }

    /// Whether the moderator has yet to look at it.
    pub fn waits(&self) -> bool {
        self.is_live() && self.text.is_some() && self.undealt() > 0
    }

    /// Whether `run` takes its orders.
    pub fn runs(&self) -> bool {
        self.state == State::Stands && !self.waits()
    }

    /// Whether it has an order, or a line that may yet become one.
    pub(super) fn may_order(&self) -> bool {
        !self.orders.is_empty()
            || self
                .unread
                .iter()
                .any(|line| line.dealt.is_none() && !line.suggested.is_empty())
    }
}

/// Writes whatever is new in `mail` or has changed since the file was read, and no more, so that comments stay.
pub fn save(saved: &Mailbox, mail: &[Held], document: &mut Document) -> Result<(), Problem> {
    for (at, held) in mail
        .iter()
        .enumerate()
        .filter(|(at, held)| saved.mail.get(*at) != Some(held))
    {
        let key = ["mail".to_owned(), (at + 1).to_string()];
        match saved.mail.get(at) {
            Some(old) => rewrite(document, &key, &ruling::json(old), &ruling::json(held))?,
            None => document.push("mail", at, ruling::object(held))?,
        }
        document.spread(&key);
    }
    Ok(())
}

fn rewrite(document: &mut Document, key: &[String], old: &Json, new: &Json) -> Result<(), Problem> {
    let under = |part: String| [key, &[part]].concat();
    match (old, new) {
        _ if old == new => Ok(()),
        (Json::Object(old), Json::Object(new)) if key.len() == 2 => {
            let gone = old.keys().filter(|field| !new.contains_key(*field));
            gone.for_each(|field| document.remove(&under(field.clone())));
            new.iter().try_for_each(|(field, value)| {
                rewrite(
                    document,
                    &under(field.clone()),
                    old.get(field).unwrap_or(&Json::Null),
                    value,
                )
            })
        }
        (Json::Array(old), Json::Array(items)) if !old.is_empty() && old.len() <= items.len() => {
            let mut each = items.iter().enumerate();
            let done = each.try_for_each(|(at, item)| {
                rewrite(
                    document,
                    &under((at + 1).to_string()),
                    old.get(at).unwrap_or(&Json::Null),
                    item,
                )
            });
            // A list that is written as `[[mail.orders]]` can only be set whole.
            done.or_else(|_| document.set(key, new))
        }
        _ => document.set(key, new),
    }
}
