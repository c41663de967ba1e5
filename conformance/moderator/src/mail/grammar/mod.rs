//! The grammar of plain orders, as `docs/mail.md` gives it. A sentence fits it whole, or not at all.

mod builds;
mod diplomacy;
mod fleets;
mod frame;
mod surrender;
mod words;
mod works;

use colony_rules::{Action, Claim, Name, Nation};
use winnow::Parser;
use winnow::combinator::{alt, opt, preceded};

pub use builds::{ITEMS, build, moves};
pub use diplomacy::pair;
pub use frame::{Section, Title, heading, is_courtesy, is_farewell, is_name, is_title, turns};
use words::{Input, Read, ensure, input, may, maybe, own, say, skip};
pub use words::{foreigners, look_up};

use super::token::{Token, past};

/// No order is longer, and so no sentence takes long.
const MOST_TOKENS: usize = 120;
/// Words that may stand before a subject or a verb, and add nothing.
const FILLER: &str = "please|pls|also|hereby|this turn ,|this turn";
/// Words that may follow an order, and add nothing.
const CLOSING: &str =
    "please|pls|, please|, thanks|this turn|and save the rest|, and save the rest";

/// The orders of one sentence.
#[derive(Clone, Debug, Default)]
pub struct Orders {
    /// A heading that the sentence starts with.
    pub title: Option<Title>,
    /// What it orders.
    pub actions: Vec<Action>,
    /// Whether a verb buys each thing. A bare list could be of the forces that a nation has.
    pub has_verbs: bool,
}

/// The orders of a sentence that is nothing else.
pub fn orders(tokens: &[Token<'_>], sender: Nation) -> Option<Orders> {
    // "Build -2 regulars" may subtract.
    let is_minus = |two: &[Token<'_>]| matches!(two, [dash, count] if dash.word == "-" && count.is_digits() && count.gap.is_empty());
    if tokens.len() > MOST_TOKENS || tokens.windows(2).any(is_minus) {
        return None;
    }
    let whole = |tokens| {
        let mut i = input(tokens, sender);
        clauses(&mut i)
            .ok()
            .filter(|_| past(i.input, ".|!|;").is_empty())
    };
    let titled = |(at, mark): (usize, &Token<'_>)| {
        let (head, rest) = tokens
            .split_at_checked(at + 1)
            .filter(|_| [":", "-"].contains(&&*mark.word))?;
        Some(Orders {
            title: Some(heading(head, sender)?),
            ..whole(rest)?
        })
    };
    tokens
        .iter()
        .enumerate()
        .take(10)
        .find_map(titled)
        .or_else(|| whole(tokens))
}

fn clauses(i: &mut Input<'_>) -> Read<Orders> {
    let mut orders = Orders {
        has_verbs: true,
        ..Orders::default()
    };
    loop {
        let goes_on = matches!(orders.actions.last(), Some(Action::Build { .. }));
        let actions = maybe(i, clause);
        orders.has_verbs &= actions.is_some() || goes_on;
        orders
            .actions
            .extend(actions.map_or_else(|| builds::purchase(i), Ok)?);
        // A sum beside a treaty may be its price.
        if matches!(orders.actions.last(), Some(Action::Build { .. })) {
            maybe(i, builds::price);
        }
        skip(i, CLOSING);
        if !may(i, ",|and|, and|&|+|plus") {
            return Ok(orders);
        }
    }
}

/// An order with its verb, or a treaty with its party. The only subject is the sender.
fn clause(i: &mut Input<'_>) -> Read<Vec<Action>> {
    skip(i, FILLER);
    if opt(alt((say("i|we"), own))).parse_next(i)?.is_some() {
        may(i, "will|'ll|shall|would like to|'d like to|want to|wish to");
        skip(i, FILLER);
    }
    let bought = preceded(builds::buy, builds::purchase);
    alt((works::order, bought, diplomacy::act, fleets::order)).parse_next(i)
}

/// What a parser reads at the start of some tokens, and how many it takes.
fn at<'a, T>(
    tokens: &'a [Token<'a>],
    sender: Nation,
    mut part: impl Parser<Input<'a>, T, winnow::error::EmptyError>,
) -> Option<(T, usize)> {
    let mut i = input(tokens, sender);
    let read = part.parse_next(&mut i).ok()?;
    Some((read, tokens.len() - i.input.len()))
}

/// A work, a surrender, an internment or an order to a fleet that some tokens start with, and its length.
pub fn fragment(tokens: &[Token<'_>], sender: Nation) -> Option<(Vec<Action>, usize)> {
    at(
        tokens,
        sender,
        alt((
            works::order,
            surrender::accept,
            diplomacy::intern,
            fleets::order,
        )),
    )
}

/// The count that some tokens start with, and its length.
pub fn count_at(tokens: &[Token<'_>]) -> Option<(u32, usize)> {
    at(tokens, Nation::Britain, words::count)
}

/// The name of a place or a piece that they start with.
pub fn place_at(tokens: &[Token<'_>], sender: Nation) -> Option<Name> {
    at(tokens, sender, words::place).map(|(name, _)| name)
}

/// The fleet that they start with.
pub fn fleet_at(tokens: &[Token<'_>], sender: Nation) -> Option<Name> {
    at(tokens, sender, fleets::fleet).map(|(name, _)| name)
}

/// The victor's term that they start with.
pub fn term_at(tokens: &[Token<'_>], sender: Nation) -> Option<Claim> {
    at(tokens, sender, surrender::term).map(|(claim, _)| claim)
}

/// Whether nothing is left but the marks that end a sentence.
fn ends(i: &mut Input<'_>) -> Read<()> {
    ensure(past(i.input, ".|!|;|,|:|-").is_empty())
}
