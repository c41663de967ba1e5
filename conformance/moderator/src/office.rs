//! How a game is run: `[moderator]` in its file.

use std::collections::BTreeMap;

use colony_rules::{Nation, Turn};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use referee_case::input::{Node, Problem};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How a game is run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Office {
    /// The address that orders are sent to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub address: Option<String>,
    /// The nations that have no player, and whose orders are not waited for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unplayed: Vec<Nation>,
    /// When each turn's orders are due, in any words, under a key such as `turn-8`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub deadlines: BTreeMap<String, String>,
    /// In a player's own view of the game, that player's nation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub view_of: Option<Nation>,
}

fn key(turn: Turn) -> String {
    format!("turn-{turn}")
}

impl Office {
    pub(crate) fn read(node: &Node) -> Result<Self, Problem> {
        let office: Self = node.read()?;
        let names_a_turn = |typed: &&String| {
            let turn = typed.trim_start_matches("turn-").parse();
            turn.is_ok_and(|turn| key(turn) == **typed)
        };
        match office.deadlines.keys().find(|typed| !names_a_turn(typed)) {
            Some(typed) => Err(Problem::new(format!("`{typed}` names no turn"))
                .help("a deadline's key is like `turn-8`")
                .at(&node.span)),
            None => Ok(office),
        }
    }

    /// When a turn's orders are due.
    pub fn deadline(&self, turn: Turn) -> Option<&str> {
        self.deadlines.get(&key(turn)).map(String::as_str)
    }

    /// As much of it as a nation's own view of a turn holds.
    pub(crate) fn for_view(&self, nation: Nation, turn: Turn) -> Self {
        let mut view = self.clone();
        view.deadlines.retain(|each, _| *each == key(turn));
        view.view_of = Some(nation);
        view
    }
}

/// A link that starts a mail. Several readers are not shown to each other.
pub(crate) fn mailto(to: &[String], subject: &str, body: Option<&str>) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'@').remove(b'.').remove(b'-');
    let escaped = |text: &str| utf8_percent_encode(text, ESCAPED).to_string();
    let list = Vec::from_iter(to.iter().map(|each| escaped(each))).join(",");
    let start = match to {
        [] | [_] => format!("{list}?"),
        _ => format!("?bcc={list}&"),
    };
    let body = body.map(|body| format!("&body={}", escaped(&body.replace('\n', "\r\n"))));
    format!(
        "mailto:{start}subject={}{}",
        escaped(subject),
        body.unwrap_or_default()
    )
}
