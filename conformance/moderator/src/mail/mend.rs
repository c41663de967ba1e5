//! The moderator's dealings with the mail: its unread lines, its orders, and which mails count.

use colony_rules::{Action, Name, Nation};
use referee_case::case::play;
use referee_case::games::Colony;
use referee_case::input::names::Names;
use referee_case::input::{Error, Problem, words};
use schemars::JsonSchema;
use serde::Deserialize;

use super::envelope::{Envelope, plain};
use super::held::{Dealt, Fate, HeldOrder, Line, State, Unread};
use super::links::Place;
use super::post::Post;
use super::reading::{self, Context, Why};
use super::resolve::answered;
use super::run::without_term;
use super::suggest::Players;
use crate::turn::chronicle::{Chronicle, Event};

const LISTED: &str = "`referee inbox FILE` lists them by number";

/// The moderator's answer to a part of the mail.
#[derive(Clone, Copy, Debug)]
pub struct Answer<'a> {
    /// Whose mail; none for everyone's.
    pub nation: Option<&'a str>,
    /// The number of the unread line, the order or the mail.
    pub number: Option<usize>,
    /// What to do.
    pub how: Mending,
    /// What the line means, as a player could write it.
    pub order: Option<&'a str>,
}

/// What to do with a part of the mail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Mending {
    /// Turn an unread line into an order.
    Order,
    /// Take the suggestions of an unread line, and keep it if it is for the map.
    Take,
    /// Wave an unread line away.
    Wave,
    /// Make an order an unread line that is waved away.
    Drop,
    /// What an order claims is so.
    Yes,
    /// It is not.
    No,
    /// A later mail takes the place of the others.
    Replace,
    /// A later mail stands beside them.
    Add,
    /// A mail that was replaced or discarded takes the place of the others.
    Restore,
    /// A mail no longer counts.
    Discard,
    /// Keep an unread line for the map, and with `order`, say what became of it.
    Answer,
    /// Answer it with this turn's battle at the place that `order` names.
    Battle,
}

/// Changes the mail of the open turn.
pub fn mend(post: &mut Post, request: &Answer<'_>) -> Result<(), Error> {
    let nation = request
        .nation
        .map(|typed| play::side::<Colony>(&post.game, typed));
    if request.order.is_some()
        && !matches!(
            request.how,
            Mending::Order | Mending::Answer | Mending::Battle
        )
    {
        return Err(Problem::new("an order is given only to make one of an unread line").into());
    }
    match (nation.transpose()?, request.how, request.number) {
        (Some(nation), ..) if post.mails(nation).next().is_none() => Err(Problem::new(format!(
            "{nation} has sent nothing for turn {}",
            post.game.turn()
        ))
        .into()),
        (Some(nation), ..) => Ok(change(post, nation, request)?),
        (None, Mending::Take | Mending::Wave, None) => Ok(Nation::ALL
            .iter()
            .try_for_each(|nation| change(post, *nation, request))?),
        (None, ..) => Err(Problem::new("name the nation whose mail it is").into()),
    }
}

fn change(post: &mut Post, nation: Nation, request: &Answer<'_>) -> Result<(), Problem> {
    let missing = |what: &str| match request.number {
        Some(number) => Problem::new(format!("{nation} has no {what} {number}")).help(LISTED),
        None => Problem::new(format!("give the number of the {what}")).help(LISTED),
    };
    let pick = |places: Vec<Place>, what| {
        request
            .number
            .and_then(|number| places.get(number.checked_sub(1)?).copied())
            .ok_or_else(|| missing(what))
    };
    match request.how {
        Mending::Take | Mending::Wave if request.number.is_none() => {
            for place in post.lines(nation) {
                if line(post, place).is_some_and(|line| line.dealt.is_none()) {
                    deal(post, nation, place, request)?;
                }
            }
        }
        Mending::Order | Mending::Take | Mending::Wave => deal(
            post,
            nation,
            pick(post.lines(nation), "unread line")?,
            request,
        )?,
        Mending::Answer | Mending::Battle => {
            answer(post, pick(post.lines(nation), "unread line")?, request)?
        }
        Mending::Drop | Mending::Yes | Mending::No => {
            rule(post, pick(post.orders(nation), "order")?, request.how)?
        }
        Mending::Replace | Mending::Add | Mending::Restore | Mending::Discard => {
            let is_meant = |state| match request.how {
                Mending::Restore => state == State::Replaced,
                Mending::Discard => matches!(state, State::Stands | State::Later),
                _ => state == State::Later,
            };
            let latest = post
                .mails(nation)
                .filter(|(_, held)| is_meant(held.state))
                .last();
            let at = match (request.number, latest) {
                (None, Some((at, _))) => at,
                _ => pick(post.mails(nation).map(|(at, _)| (at, 0)).collect(), "mail")?.0,
            };
            match request.how {
                Mending::Discard => post.put_aside(at, State::Discarded)?,
                how => post.let_stand(at, how == Mending::Add)?,
            }
        }
    }
    // A later mail that turns out to hold no order replaces nothing, so there is nothing to choose.
    let turn = post.game.turn();
    for held in post
        .mail
        .iter_mut()
        .filter(|held| (held.nation, held.turn, held.state) == (nation, turn, State::Later))
    {
        if held.orders.is_empty() && !held.waits() {
            held.state = State::Stands;
        }
    }
    Ok(())
}

fn line(post: &mut Post, (at, index): Place) -> Option<&mut Unread> {
    post.mail.get_mut(at)?.unread.get_mut(index)
}

/// Deals with an unread line.
fn deal(
    post: &mut Post,
    nation: Nation,
    place: Place,
    request: &Answer<'_>,
) -> Result<(), Problem> {
    let Some(unread) = line(post, place).map(|line| line.clone()) else {
        return Ok(());
    };
    if unread.dealt == Some(Dealt::Ordered) {
        return Err(
            Problem::new("that line has been made an order").help("`--drop` takes an order out")
        );
    }
    let actions = match (request.how, request.order) {
        (Mending::Wave, _) => Vec::new(),
        (Mending::Order, typed) if typed.is_some() || unread.suggested.is_empty() => {
            orders(typed.unwrap_or(&unread.text), nation, post)?
        }
        _ => unread.suggested,
    };
    let dealt = match actions.is_empty() {
        true if request.how == Mending::Take && unread.why == Why::Map => Dealt::Kept,
        true => Dealt::Waved,
        false => Dealt::Ordered,
    };
    line(post, place)
        .into_iter()
        .for_each(|line| line.dealt = Some(dealt));
    let lines = [unread.line, unread.last.unwrap_or(unread.line)];
    post.hold(
        place.0,
        actions
            .into_iter()
            .map(|action| HeldOrder::new(lines, &unread.text, action))
            .collect(),
    )
}

/// Keeps a line for the map, with what became of it.
fn answer(post: &mut Post, place: Place, request: &Answer<'_>) -> Result<(), Problem> {
    let said = plain(request.order.unwrap_or_default())?;
    let said = Vec::from_iter(said.split_whitespace()).join(" ");
    let (answer, battle) = match request.how {
        Mending::Battle => (None, Some(battle_for(post, said)?)),
        _ => (Some(said).filter(|said| !said.is_empty()), None),
    };
    if let Some(line) = line(post, place) {
        line.dealt = line
            .dealt
            .filter(|dealt| *dealt == Dealt::Ordered)
            .or(Some(Dealt::Kept));
        (line.why, line.answer, line.battle) = (Why::Map, answer, battle);
    }
    Ok(())
}

/// The place of that name, if it has had a battle in the open turn.
fn battle_for(post: &Post, mut typed: String) -> Result<Name, Problem> {
    let turn = Chronicle::of(post, Some(post.game.turn()));
    let events = turn.iter().flat_map(|turn| &turn.events);
    let places = Vec::from_iter(
        events
            .filter_map(Event::battlefield)
            .map(ToString::to_string),
    );
    Names::from_iter(places.clone()).spell(&mut typed)?;
    match places.contains(&typed) {
        true => Ok(typed.into()),
        false => Err(Problem::new(format!(
            "this turn has no battle for `{}`",
            words::clip(&typed)
        ))
        .help("enter it first, with `do FILE battle-for`, or `battle --at`")),
    }
}

/// Rules on an order.
fn rule(post: &mut Post, (at, index): Place, how: Mending) -> Result<(), Problem> {
    let Some(held) = post.mail.get_mut(at) else {
        return Ok(());
    };
    let Some(order) = held.orders.get_mut(index) else {
        return Ok(());
    };
    match (how, order.fate, order.entered.is_some()) {
        // The surrender that it accepts is a step, and only its term is open.
        (Mending::Drop | Mending::No, Some(Fate::Asked), true) => {
            order.answer = without_term(order.meant()).map(Line);
            (order.fate, order.ruled) = (Some(Fate::Done), None);
        }
        (Mending::Drop, _, true) => {
            return Err(Problem::new("that order is a step of the game")
                .help("`undo` or `amend` changes a step"));
        }
        (Mending::Drop, ..) => {
            let unread = Unread::new(
                order.lines(),
                &order.text,
                Why::Dropped,
                vec![order.order.clone()],
            );
            held.unread.push(Unread {
                dealt: Some(Dealt::Waved),
                ..unread
            });
            held.orders.remove(index);
        }
        (_, _, is_entered) => match answered(&order.order, how == Mending::Yes) {
            None if is_entered => return rule(post, (at, index), Mending::Drop),
            None => order.set_aside("The moderator found that it could not be done."),
            Some(answer) => {
                (order.answer, order.fate, order.ruled) = (Some(Line(answer)), None, None)
            }
        },
    }
    Ok(())
}

/// The orders that the moderator gives for an unread line. They are held to what the player could have sent.
fn orders(typed: &str, sender: Nation, post: &Post) -> Result<Vec<Action>, Problem> {
    let envelope = Envelope {
        body: plain(typed)?,
        ..Envelope::default()
    };
    let context = Context {
        sender,
        turn: post.game.turn(),
        year: post.game.year(),
        players: &Players::default(),
        form: &[],
        earlier: &[],
        has_sent: false,
    };
    let reading = reading::read(&envelope, &context)?;
    let mut actions = Vec::from_iter(reading.orders.into_iter().map(|held| held.order));
    let not_read = |text| {
        Problem::new(format!("`{}` is not read as an order", words::clip(text)))
            .help("write it plainly, as in `build 2 regulars`, or as `verb key=value`")
    };
    for unread in &reading.unread {
        match unread.why {
            Why::NoVerb => actions.extend_from_slice(&unread.suggested),
            Why::Aside => {}
            Why::NotYours => {
                let message = format!("`{}` is not {sender}'s to give", words::clip(&unread.text));
                return Err(Problem::new(message)
                    .help("enter it with `referee do`, and wave the line away"));
            }
            _ => return Err(not_read(&unread.text)),
        }
    }
    Some(actions)
        .filter(|actions| !actions.is_empty())
        .ok_or_else(|| not_read(typed))
}
