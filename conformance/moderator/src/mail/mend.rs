//! The moderator's dealings with held mail: an unread line made an order or waved away, and an order dropped.

use colony_rules::Nation;
use referee_case::case::play;
use referee_case::games::Colony;
use referee_case::input::{Error, Problem, words};
use schemars::JsonSchema;
use serde::Deserialize;

use super::submit::hold;
use crate::mail::envelope::Envelope;
use crate::mail::held::{Dealt, Fate, Held, HeldOrder, Unread};
use crate::mail::post::Post;
use crate::mail::reading::{self, Now, Why};

/// The moderator's answer to a part of the mail.
#[derive(Clone, Copy, Debug)]
pub struct Answer<'a> {
    /// Whose mail; none for everyone's.
    pub nation: Option<&'a str>,
    /// The number of the unread line, or of the order to drop; none for all.
    pub number: Option<usize>,
    /// What to do.
    pub how: Mending,
    /// What the line means, as a player could write it.
    pub order: Option<&'a str>,
}

/// What to do with a part of a mail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Mending {
    /// Turn an unread line into an order.
    Order,
    /// Wave an unread line away.
    Wave,
    /// Make an order an unread line that is waved away.
    Drop,
}

/// Changes held mail.
pub fn mend(post: &mut Post, request: &Answer<'_>) -> Result<(), Error> {
    let nation = request
        .nation
        .map(|typed| play::side::<Colony>(&post.game, typed));
    let nations = match (nation.transpose()?, request.how, request.number) {
        (Some(nation), ..) => vec![nation],
        (None, Mending::Wave, None) => post.held().map(|held| held.nation).collect(),
        (None, ..) => return Err(Problem::new("name the nation whose mail it is").into()),
    };
    if request.order.is_some() && request.how != Mending::Order {
        return Err(Problem::new("an order goes with neither `wave` nor `drop`").into());
    }
    for nation in nations {
        let turn = post.game.turn();
        let none = || Problem::new(format!("{nation} has sent nothing for turn {turn}"));
        let mut held = post.from(nation).cloned().ok_or_else(none)?;
        change(request, post, &mut held)?;
        *post.edit(nation).ok_or_else(none)? = held;
    }
    Ok(())
}

fn change(request: &Answer<'_>, post: &Post, held: &mut Held) -> Result<(), Problem> {
    let (nation, help) = (held.nation, "`referee inbox FILE` lists them by number");
    let missing = |what| match request.number {
        Some(number) => Problem::new(format!("{nation} has no {what} {number}")).help(help),
        None => Problem::new(format!("give the number of the {what}")).help(help),
    };
    let index = request.number.and_then(|number| number.checked_sub(1));
    if request.how == Mending::Drop {
        let at = index
            .filter(|at| *at < held.orders.len())
            .ok_or_else(|| missing("order"))?;
        let HeldOrder {
            line, text, fate, ..
        } = held.orders.remove(at);
        if fate == Some(Fate::Done) {
            return Err(Problem::new("that order is a step of the game")
                .help("`undo` or `amend` changes a step"));
        }
        held.unread.push(Unread {
            line,
            text,
            why: Why::Dropped,
            dealt: Some(Dealt::Waved),
        });
        return Ok(());
    }
    if (request.how, request.number) == (Mending::Wave, None) {
        held.unread
            .iter_mut()
            .for_each(|unread| unread.dealt = unread.dealt.or(Some(Dealt::Waved)));
        return Ok(());
    }
    let unread = index
        .and_then(|at| held.unread.get_mut(at))
        .ok_or_else(|| missing("unread line"))?;
    if unread.dealt == Some(Dealt::Ordered) {
        return Err(
            Problem::new("that line has been made an order").help("`--drop` takes an order out")
        );
    }
    if request.how == Mending::Wave {
        unread.dealt = Some(Dealt::Waved);
        return Ok(());
    }
    let orders = orders(request.order.unwrap_or(&unread.text), unread, nation, post)?;
    unread.dealt = Some(Dealt::Ordered);
    hold(post, held, orders.into_iter())
}

/// The orders that stand for an unread line. They are held to what the player could have sent.
fn orders(
    typed: &str,
    unread: &Unread,
    nation: Nation,
    post: &Post,
) -> Result<Vec<HeldOrder>, Problem> {
    let envelope = Envelope {
        body: typed.to_owned(),
        ..Envelope::default()
    };
    let reading = reading::read(&envelope, nation, Now::of(&post.game))?;
    let left = reading.unread.iter().find(|left| left.why != Why::Aside);
    if reading.orders.is_empty() || left.is_some() {
        let text = words::clip(left.map_or(typed, |left| &left.text));
        return Err(match left.map(|left| left.why) {
            Some(Why::NotYours) => Problem::new(format!("`{text}` is not {nation}'s to give"))
                .help("enter it with `referee do`, and wave the line away"),
            _ => Problem::new(format!("`{text}` is not read as an order"))
                .help("write it plainly, as in `build 2 regulars`, or as `verb key=value`"),
        });
    }
    let order = |found| HeldOrder {
        line: unread.line,
        text: unread.text.clone(),
        ..HeldOrder::from(found)
    };
    Ok(reading.orders.into_iter().map(order).collect())
}
