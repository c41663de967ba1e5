//! What a game file keeps of the mails: `[addresses]` and `[[mail]]`.

use std::collections::BTreeMap;

use colony_rules::{Action, Nation, Turn};
use referee_case::Case;
use referee_case::case::play::order_line;
use referee_case::games::ruling;
use referee_case::input::{Error, Node, Problem};
use referee_case::record::Document;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::formal;
use super::reading::{Found, Left, Why};

/// The addresses that each nation writes from. The first is the one to write to.
pub type Addresses = BTreeMap<Nation, Vec<String>>;

/// The moderator's part of a game file. It is empty for any other game.
#[derive(Clone, Debug, Default)]
pub struct Mailbox {
    /// The addresses that each nation writes from.
    pub addresses: Addresses,
    /// What each nation has sent for each turn.
    pub mail: Vec<Held>,
}

impl Mailbox {
    /// Reads it from a case.
    pub fn read(case: &Case) -> Result<Self, Error> {
        let under = |key| move |problem: Problem| case.source.error(problem.under(key));
        let addresses = case.addresses.as_ref().map(Node::read).transpose();
        let mail = case.mail.as_ref().map(Held::read_all).transpose();
        Ok(Self {
            addresses: addresses.map_err(under("addresses"))?.unwrap_or_default(),
            mail: mail.map_err(under("mail"))?.unwrap_or_default(),
        })
    }

    /// Whether the game is played by mail.
    pub fn is_used(&self) -> bool {
        !self.mail.is_empty() || !self.addresses.is_empty()
    }
}

/// All that one nation has sent for one turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Held {
    /// The sender.
    pub nation: Nation,
    /// The turn.
    pub turn: Turn,
    /// When its latest dated mail was sent, in UTC.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    /// Its orders, as they were written.
    #[serde(default)]
    pub orders: Vec<HeldOrder>,
    /// What was not read as an order.
    #[serde(default)]
    pub unread: Vec<Unread>,
}

/// An order, and what became of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HeldOrder {
    /// The line of the mail that it starts on.
    pub line: usize,
    /// The player's own words.
    pub text: String,
    /// The order, as `verb key=value`.
    #[serde(with = "line")]
    #[schemars(with = "String")]
    pub order: Action,
    /// What became of it; nothing until it is run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fate: Option<Fate>,
    /// The same in words that its sender may read.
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
}

/// Words of a mail that are no order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Unread {
    /// The line of the mail that they start on.
    pub line: usize,
    /// The words.
    pub text: String,
    /// Why they are no order.
    #[serde(default)]
    pub why: Why,
    /// What the moderator did with them, if anything yet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dealt: Option<Dealt>,
}

/// What the moderator does with unread words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Dealt {
    /// Turned them into an order.
    Ordered,
    /// Waved them away.
    Waved,
}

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

impl From<Found> for HeldOrder {
    fn from(Found { line, text, action }: Found) -> Self {
        Self {
            line,
            text,
            order: action,
            fate: None,
            ruled: None,
            entered: None,
        }
    }
}

impl From<Left> for Unread {
    fn from(Left { line, text, why }: Left) -> Self {
        Self {
            line,
            text,
            why,
            dealt: None,
        }
    }
}

impl HeldOrder {
    /// Whether `run` takes it. A joint act's other half may yet come, and a question be settled.
    pub fn is_open(&self) -> bool {
        !matches!(self.fate, Some(Fate::Done | Fate::Refused))
    }

    fn reopen(&mut self) {
        (self.fate, self.ruled, self.entered) = (None, None, None);
    }
}

impl Held {
    /// Reads the list under `mail`. It has one entry for each nation and turn, with no order of another's.
    fn read_all(node: &Node) -> Result<Vec<Self>, Problem> {
        let all: Vec<Self> = node.read()?;
        let mut seen = std::collections::BTreeSet::new();
        for (
            Self {
                nation,
                turn,
                orders,
                ..
            },
            number,
        ) in all.iter().zip(1_usize..)
        {
            let foreign = orders
                .iter()
                .find(|held| !held.order.actor().admits(*nation));
            let message = match foreign {
                Some(held) => format!("`{}` is not {nation}'s to give", order_line(&held.order)),
                None if !seen.insert((*nation, *turn)) => {
                    format!("{nation} has two mails for turn {turn}")
                }
                None => continue,
            };
            return Err(Problem::new(message).at(&node.locate(&[number.to_string()])));
        }
        Ok(all)
    }

    /// The unread lines that the moderator has yet to deal with, each with its number from 1.
    pub fn waiting(&self) -> impl Iterator<Item = (usize, &Unread)> {
        (1..)
            .zip(&self.unread)
            .filter(|(_, unread)| unread.dealt.is_none())
    }
}

/// Writes every entry of `mail` that is new or has changed since the file was read.
pub fn save(saved: &Mailbox, mail: &[Held], document: &mut Document) -> Result<(), Problem> {
    let changed = mail
        .iter()
        .enumerate()
        .filter(|(at, held)| saved.mail.get(*at) != Some(held));
    for (at, held) in changed {
        let (fields, key) = (
            ruling::object(held),
            ["mail".to_owned(), (at + 1).to_string()],
        );
        if at < saved.mail.len() {
            for (field, value) in fields {
                document.set(&[&key[..], &[field]].concat(), &value)?;
            }
        } else {
            document.push("mail", at, fields)?;
        }
        document.spread(&key);
    }
    Ok(())
}

/// The mail once the step `undone` is taken back. The orders that made it are to be run again, and
/// so are those that failed beside them.
pub fn without_step(mail: &[Held], undone: &Action, turn: Turn) -> Vec<Held> {
    let (mut mail, line) = (mail.to_vec(), Some(order_line(undone)));
    let mut was_run = matches!(undone, Action::CollectIncome { .. });
    for held in mail.iter_mut().filter(|held| held.turn == turn) {
        if let Some(order) = held.orders.iter_mut().rfind(|order| order.entered == line) {
            order.reopen();
            was_run = true;
        }
    }
    let orders = mail
        .iter_mut()
        .filter(|held| was_run && held.turn == turn)
        .flat_map(|held| &mut held.orders);
    orders
        .filter(|order| order.fate != Some(Fate::Done))
        .for_each(HeldOrder::reopen);
    mail
}
