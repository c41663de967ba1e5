//! Reads a player's mail, and holds its orders in the game file.

use colony_rules::Nation;
use referee_case::case::play;
use referee_case::games::Colony;
use referee_case::input::{Error, Problem, Source, words};
use schemars::JsonSchema;
use serde::Serialize;

use super::tray::Reply;
use crate::mail::envelope::Envelope;
use crate::mail::held::{Fate, Held, HeldOrder, Unread};
use crate::mail::post::Post;
use crate::mail::reading::{self, Now, Reading};

/// Orders that one nation may have held in a turn.
const MOST_ORDERS: usize = 200;

/// A mail, and what the moderator says of it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Delivery<'a> {
    /// The mail, whole.
    pub bytes: &'a [u8],
    /// What to call it in an error.
    pub name: Option<&'a str>,
    /// The nation that sent it. Left out, the game's `addresses` say.
    pub sender: Option<&'a str>,
    /// Add to that nation's earlier orders, and do not replace them.
    pub add: bool,
    /// Take it even if it names another turn, or is older than the one held.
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

/// Holds a mail's orders in place of that nation's earlier ones. The position does not change.
pub fn submit(post: &mut Post, request: &Delivery<'_>) -> Result<Submitted, Error> {
    let name = request.name.unwrap_or("the mail");
    let refuse = |problem| Source::new(name, "").error(problem);
    let envelope = Envelope::open(name, request.bytes)?;
    let nation = sender(request, post, &envelope).map_err(refuse)?;
    let reading = read(request, post, nation, &envelope).map_err(refuse)?;
    let earlier = post.from(nation).cloned();
    may_follow(request, earlier.as_ref(), &envelope).map_err(refuse)?;

    let kept = earlier.clone().filter(|_| request.add);
    let mut held = kept.unwrap_or(Held {
        nation,
        turn: post.game.turn(),
        date: None,
        orders: Vec::new(),
        unread: Vec::new(),
    });
    let from = [held.orders.len(), held.unread.len()];
    held.date = envelope
        .date
        .max(earlier.as_ref().and_then(|earlier| earlier.date.clone()));
    held.unread
        .extend(reading.unread.into_iter().map(Unread::from));
    hold(
        post,
        &mut held,
        reading.orders.into_iter().map(HeldOrder::from),
    )
    .map_err(refuse)?;

    let read = Reply {
        replaced: earlier
            .filter(|_| !request.add)
            .map(|earlier| earlier.orders.len()),
        ..Reply::of(&post.game, &held, from)
    };
    match post.edit(nation) {
        Some(old) => *old = held,
        None => post.mail.push(held),
    }
    let reply = super::reply::reply(&read);
    Ok(Submitted { read, reply })
}

/// Adds orders to a nation's mail, with their names spelt as the position has them.
pub(super) fn hold(
    post: &Post,
    held: &mut Held,
    orders: impl ExactSizeIterator<Item = HeldOrder>,
) -> Result<(), Problem> {
    if held.orders.len() + orders.len() > MOST_ORDERS {
        return Err(Problem::new(format!(
            "{} would be over the limit of {MOST_ORDERS} orders in a turn",
            held.nation
        )));
    }
    for mut order in orders {
        post.respell(&mut order.order);
        held.orders.push(order);
    }
    Ok(())
}

/// Nothing in the text says who sent it, since anyone can sign anything.
fn sender(request: &Delivery<'_>, post: &Post, envelope: &Envelope) -> Result<Nation, Problem> {
    let from = envelope.from.as_deref();
    let is_from = |address: &String| Some(&*address.trim().to_lowercase()) == from;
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
            format!("no nation has the address {from}"),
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
    nation: Nation,
    envelope: &Envelope,
) -> Result<Reading, Problem> {
    if envelope.body.trim().is_empty() && envelope.attachments.is_empty() {
        return Err(Problem::new("it has no text"));
    }
    let (now, turn) = (Now::of(&post.game), post.game.turn());
    let reading = reading::read(envelope, nation, now)?;
    match reading.other_turn {
        None => Ok(reading),
        Some(named) if request.force => reading::read(envelope, nation, Now { turn: named, ..now }),
        Some(named) => {
            let message =
                format!("it was not taken: it is for turn {named}, and this is turn {turn}");
            Err(Problem::new(message).help("`--force` takes it for this turn"))
        }
    }
}

fn may_follow(
    request: &Delivery<'_>,
    earlier: Option<&Held>,
    envelope: &Envelope,
) -> Result<(), Problem> {
    let Some(held) = earlier.filter(|_| !request.add) else {
        return Ok(());
    };
    let nation = held.nation;
    if held
        .orders
        .iter()
        .any(|order| order.fate == Some(Fate::Done))
    {
        let message = format!(
            "it was not taken: {nation}'s orders for turn {} have been run",
            held.turn
        );
        return Err(Problem::new(message)
            .help("`--add` adds to them; if it is for the next turn, end this one first"));
    }
    match envelope.date.as_ref().zip(held.date.as_ref()) {
        Some((sent, last)) if sent < last && !request.force => {
            let message = format!(
                "it was not taken: it was sent at {sent}, and is older than the mail held for {nation}, of {last}"
            );
            Err(Problem::new(message)
                .help("`--force` takes it in place of that, and `--add` as well as that"))
        }
        _ => Ok(()),
    }
}
