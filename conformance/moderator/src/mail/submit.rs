//! Reads a player's mail, and keeps it in the game file.

use colony_rules::Nation;
use referee_case::case::play;
use referee_case::games::Colony;
use referee_case::input::{Error, Problem, Source, words};
use schemars::JsonSchema;
use serde::Serialize;

use super::envelope::{self, Envelope, address};
use super::held::{Held, State};
use super::post::Post;
use super::reading::{self, Context, Reading};
use super::suggest::Players;
use super::tray::Reply;
use crate::reports::form;

/// So many of a nation's latest mails are looked for in a new one.
const REMEMBERED: usize = 8;

/// A mail, and what the moderator says of it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Delivery<'a> {
    /// The mail, whole, or an mbox of several.
    pub bytes: &'a [u8],
    /// What to call it in an error.
    pub name: Option<&'a str>,
    /// The nation that sent it. Left out, the game's `addresses` say.
    pub sender: Option<&'a str>,
    /// Add to that nation's earlier orders, and do not replace them.
    pub add: bool,
    /// Take it even if it is for another turn, is old, or replaces orders that have been run.
    pub force: bool,
}

/// A mail that is now held.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Submitted {
    /// What was read in it.
    #[serde(flatten)]
    pub read: Reply,
    /// The same as text to send back.
    pub reply: String,
}

impl From<Reply> for Submitted {
    fn from(read: Reply) -> Self {
        Self {
            reply: super::reply::reply(&read),
            read,
        }
    }
}

/// Keeps each mail of a delivery, the oldest first. The position does not change.
pub fn submit(post: &mut Post, request: &Delivery<'_>) -> Vec<Result<Submitted, Error>> {
    let name = request.name.unwrap_or("the mail");
    let mut mails = Vec::from_iter(
        envelope::each(request.bytes)
            .iter()
            .map(|bytes| Envelope::open(name, bytes)),
    );
    mails.sort_by_key(|mail| mail.as_ref().ok().and_then(|mail| mail.date.clone()));
    let mut keep = |mail: Envelope| {
        let count = post.mail.len();
        keep(post, request, mail).map_err(|problem| {
            post.mail.truncate(count);
            Source::new(name, "").error(problem)
        })
    };
    mails.into_iter().map(|mail| keep(mail?)).collect()
}

fn keep(post: &mut Post, request: &Delivery<'_>, mail: Envelope) -> Result<Submitted, Problem> {
    let (nation, turn) = (sender(request, post, &mail)?, post.game.turn());
    let Reading {
        text,
        orders,
        unread,
        ..
    } = read(request, post, nation, &mail)?;
    let state = if mail.is_automatic {
        State::Automatic
    } else {
        State::Later
    };
    let new = Held {
        nation,
        turn,
        date: mail.date,
        subject: mail.subject,
        text: Some(text),
        state,
        orders: Vec::new(),
        unread,
    };
    if let Some(at) = (!request.force)
        .then(|| twin(post, &new))
        .transpose()?
        .flatten()
    {
        return Ok(Reply {
            again: true,
            ..Reply::of(post, nation, Some(at))
        }
        .into());
    }
    let at = post.mail.len();
    post.mail.push(new);
    post.hold(at, orders)?;
    let replaced = place(post, request, nation, at)?;
    Ok(Reply {
        replaced,
        ..Reply::of(post, nation, Some(at))
    }
    .into())
}

/// Settles how a new mail stands with the nation's others. Gives the number of orders that it replaces.
fn place(
    post: &mut Post,
    request: &Delivery<'_>,
    nation: Nation,
    at: usize,
) -> Result<Option<usize>, Problem> {
    let Some(new) = post.mail.get(at).filter(|new| new.is_live()) else {
        return Ok(None);
    };
    let earlier = Vec::from_iter(
        post.mails(nation)
            .filter(|(each, held)| *each != at && held.is_live())
            .map(|(_, held)| held),
    );
    if request.add
        || !new.may_order()
        || earlier.is_empty()
        || new.waits() && !earlier.iter().any(|held| held.may_order())
    {
        return post.let_stand(at, true).map(|()| None);
    }
    let latest = earlier
        .iter()
        .filter(|held| held.may_order())
        .filter_map(|held| held.date.as_ref())
        .max();
    if let Some((sent, last)) = new
        .date
        .as_ref()
        .zip(latest)
        .filter(|(sent, last)| sent < last && !request.force)
    {
        let message = format!(
            "it was not taken: it was sent at {sent}, and is older than the mail held for {nation}, of {last}"
        );
        return Err(Problem::new(message)
            .help("`--force` takes it in place of that, and `--add` as well as that"));
    }
    if new.waits() {
        return Ok(None);
    }
    let orders = || earlier.iter().flat_map(|held| &held.orders);
    if orders().any(|order| order.entered.is_some()) && !request.force {
        let message = format!(
            "it was not taken: {nation}'s orders for turn {} have been run",
            new.turn
        );
        let help = "`--add` adds to them, and `--force` replaces them; if it is for the next turn, end this one first";
        return Err(Problem::new(message).help(help));
    }
    let count = orders().count();
    post.let_stand(at, false).map(|()| Some(count))
}

/// The place of this same mail, if it is held for this turn. One that was sent for an earlier turn is refused.
fn twin(post: &Post, new: &Held) -> Result<Option<usize>, Problem> {
    let is_same = |held: &Held| match new.date {
        _ if (held.nation, &held.date) != (new.nation, &new.date) => false,
        Some(_) => held.text.is_none() || held.text == new.text,
        // With no date, only the latest is surely no new mail with the same words.
        None => {
            held.text == new.text
                && held.turn == new.turn
                && held.is_live()
                && post
                    .mails(new.nation)
                    .last()
                    .is_some_and(|(_, last)| std::ptr::eq(last, held))
        }
    };
    match post
        .mail
        .iter()
        .enumerate()
        .rfind(|(_, held)| is_same(held))
    {
        Some((_, held)) if held.turn != new.turn => {
            let message = format!(
                "it was not taken: it is the mail that was held for turn {}",
                held.turn
            );
            Err(Problem::new(message).help("`--force` takes it for this turn too"))
        }
        found => Ok(found.map(|(at, _)| at)),
    }
}

/// Nothing in the text says who sent it, since anyone can sign anything.
fn sender(request: &Delivery<'_>, post: &Post, envelope: &Envelope) -> Result<Nation, Problem> {
    let from = envelope.from.as_deref();
    let is_from = |typed: &String| Some(&*address(typed).to_lowercase()) == from;
    let owners = post
        .saved
        .addresses
        .iter()
        .filter(|(_, all)| all.iter().any(is_from));
    let owners = Vec::from_iter(owners.map(|(nation, _)| *nation));
    let named = request
        .sender
        .map(|typed| play::side::<Colony>(&post.game, typed));
    let from = words::clip(from.unwrap_or_default());
    let is_in_a_name = |c: char| c.is_alphabetic() || " -'".contains(c);
    let (message, help) = match (named.transpose()?, &owners[..]) {
        (Some(nation), _) if owners.is_empty() || owners.contains(&nation) => return Ok(nation),
        (None, [nation]) => return Ok(*nation),
        (Some(nation), _) => (
            format!("it is from {from}, which is not {nation}'s address but another nation's"),
            "check who sent it, or paste its text alone",
        ),
        (None, []) if from.is_empty() => (
            "it has no sender's address".to_owned(),
            "name the nation with `--as`",
        ),
        (None, []) => (
            match envelope
                .name
                .as_deref()
                .filter(|name| name.chars().all(is_in_a_name))
            {
                Some(name) => format!("no nation has the address {} <{from}>", words::clip(name)),
                None => format!("no nation has the address {from}"),
            },
            "name the nation with `--as`, or keep the address with `referee set FILE addresses.NATION=ADDRESS`",
        ),
        (None, _) => (
            format!("several nations have the address {from}"),
            "name the nation with `--as`",
        ),
    };
    Err(Problem::new(message).help(help))
}

fn read(
    request: &Delivery<'_>,
    post: &Post,
    sender: Nation,
    mail: &Envelope,
) -> Result<Reading, Problem> {
    if mail.body.trim().is_empty() && mail.attachments.is_empty() {
        return Err(Problem::new("it has no text"));
    }
    let turn = post.game.turn();
    let sent = post.mail.iter().rev().filter(|held| held.nation == sender);
    let context = Context {
        sender,
        turn,
        year: post.game.year(),
        players: &Players::of(&post.saved.addresses),
        form: &form(&post.game, sender, turn),
        earlier: &Vec::from_iter(
            sent.filter_map(|held| held.text.as_deref())
                .take(REMEMBERED),
        ),
        has_sent: post.mails(sender).any(|(_, held)| !held.orders.is_empty()),
    };
    let mut reading = reading::read(mail, &context)?;
    if context.has_sent && !request.add {
        reading.doubt_an_addition(&mail.subject);
    }
    match reading.other_turn.filter(|_| !mail.is_automatic) {
        None => Ok(reading),
        Some(turn) if request.force => reading::read(mail, &Context { turn, ..context }),
        Some(named) => {
            let message =
                format!("it was not taken: it is for turn {named}, and this is turn {turn}");
            Err(Problem::new(message).help("`--force` takes it for this turn"))
        }
    }
}
