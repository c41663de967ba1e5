//! The grammar of plain orders, as `docs/mail.md` gives it.
//!
//! A sentence is clauses and asides. A clause fits the grammar whole, and `aside` judges the rest.

mod builds;
mod clause;
mod diplomacy;
mod fleets;
mod frame;
mod surrender;
mod words;
mod works;

use colony_rules::{Action, Nation};

pub use builds::ITEMS;
pub use clause::{Clause, Mood, OFFICE};
pub use diplomacy::pair;
pub use frame::{
    Title, heading, is_courtesy, is_farewell, is_office, is_person, is_signature, names_orders,
    turns,
};
pub use words::{foreigners, look_up};

use super::aside;
use super::token::{self, Token, opens, past};

/// No order is longer, and so no sentence takes long.
const MOST_TOKENS: usize = 120;
/// Places in a sentence where a clause is looked for in vain, before the rest is taken for an aside.
const MOST_MISSES: usize = 12;
/// What may stand between two clauses, and adds nothing.
const AND: &str = ",|-|.|!|;|and|&|+|plus|/|as well as|along with|together with|then|but|so|while";
/// A clause may start after one of these.
const JOINT: &str = ",|-|:|.|;|)|&|+|/|and|plus|but|so|therefore|then|while|as well as|along with|\
    together with";

/// The orders of one sentence.
#[derive(Clone, Debug, Default)]
pub struct Orders {
    /// A heading that the sentence starts with.
    pub title: Option<Title>,
    /// What it orders.
    pub actions: Vec<Action>,
    /// How its first clause is put.
    pub mood: Mood,
    /// Its other words, which change no order.
    pub asides: Vec<String>,
}

/// The orders of a sentence, if none of its other words may change them.
pub fn orders(tokens: &[Token<'_>], sender: Nation) -> Option<Orders> {
    // What follows a colon may be the order's condition, or the rest of it.
    if tokens.len() > MOST_TOKENS || tokens.last()?.typed == ":" {
        return None;
    }
    if tokens.windows(3).any(is_minus) {
        return None;
    }
    let under = |at: usize| {
        let (head, rest) = tokens.split_at_checked(at + 1)?;
        let title = heading(head, sender).filter(|_| at > 0);
        Some(Orders {
            title: Some(title?),
            ..clauses(rest, sender)?
        })
    };
    let heading_ends = frame::title_length(tokens, sender);
    let after = |marks: &[&str]| {
        let places = tokens.iter().enumerate().take(heading_ends).rev();
        let places = places.filter(|(_, token)| marks.contains(&&*token.word));
        places.take(2).find_map(|(at, _)| under(at))
    };
    // "My army is 8 regulars" buys nothing.
    let wanted = token::has(tokens, "order|want");
    let bought = |orders: &Orders| {
        orders.mood != Mood::Things || wanted || orders.title.is_some_and(|title| title.buying)
    };
    let plain = clauses(tokens, sender);
    let titled = after(&[":", "-"]).or_else(|| after(&[",", "is", "are"]).filter(bought));
    match (titled, plain) {
        (Some(titled), Some(plain)) if plain.actions.len() > titled.actions.len() => Some(plain),
        (titled, plain) => titled.or(plain),
    }
}

/// "Build -2 regulars" may subtract.
fn is_minus(three: &[Token<'_>]) -> bool {
    let [dash, count, item @ ..] = three else {
        return false;
    };
    let signed = dash.word == "-" && !dash.gap.is_empty() && count.gap.is_empty();
    signed && count.is_digits() && look_up(item, &ITEMS).is_some()
}

/// Finds each clause, and has the words between them judged.
fn clauses(tokens: &[Token<'_>], sender: Nation) -> Option<Orders> {
    let (mut read, mut asides) = (Vec::<Clause>::new(), Vec::new());
    // Whether a clause after the last one ran on into other words, which may then govern both.
    let (mut end, mut at, mut stray, mut tries) = (0, 0, false, 0);
    while let Some((before, rest)) = tokens.split_at_checked(at).filter(|_| at < tokens.len()) {
        let gap = before.get(end..)?;
        at += 1;
        let joined = gap.is_empty()
            || token::ends(gap, JOINT)
            || opens(rest, "i|we")
            || is_sender(rest, sender);
        tries += usize::from(joined);
        let found = (joined && tries <= MOST_MISSES + read.len())
            .then(|| clause::read(rest, parties(before, &read, sender)));
        let Some(mut next) = found.flatten() else {
            continue;
        };
        let bare = past(gap, AND).is_empty();
        let follows = match read.last() {
            // "Take Cuba and 2 battleships" has no verb that buys.
            Some(last) if bare => next.mood != Mood::Things || last.buys() || last.is_treaty(),
            last => bare || aside::leads(gap, last, &next, sender),
        };
        if !follows || !aside::may_start(rest.get(next.length..)?, &next) {
            stray |= bare;
            continue;
        }
        if !bare {
            match read.last_mut() {
                Some(last) => aside::trails(gap, last, stray, sender),
                None => !stray && aside::settle(gap, &mut next, sender),
            }
            .then(|| asides.push(shown(gap)))?;
        }
        end = before.len() + next.length;
        (at, stray) = (end, false);
        read.push(next);
    }
    let gap = tokens.get(end..)?;
    if !past(gap, ".|!|;|,|:").is_empty() {
        aside::trails(gap, read.last_mut()?, stray, sender).then(|| asides.push(shown(gap)))?;
    }
    let mood = read.first()?.mood;
    let actions = read.into_iter().flat_map(|clause| clause.actions).collect();
    Some(Orders {
        title: None,
        actions,
        mood,
        asides,
    })
}

/// Whether some tokens start with the sender's name.
pub fn is_sender(tokens: &[Token<'_>], sender: Nation) -> bool {
    words::own(&mut words::input(tokens, sender)).is_ok()
}

/// "Them" can only be the one other nation that is named, as a subject or in an order.
fn parties(before: &[Token<'_>], read: &[Clause], sender: Nation) -> words::Parties {
    let subject = past(before, "as|since|because|the")
        .get(..1)
        .unwrap_or_default();
    let them = match foreigners(before, sender)[..] {
        [only] if !read.is_empty() || foreigners(subject, sender) == [only] => Some(only),
        _ => None,
    };
    // "Italy refused us aid, so we break the alliance."
    let partner = them.filter(|_| token::has(before, "refused us aid|refused aid|refused to help"));
    words::Parties {
        sender,
        them,
        partner,
    }
}

/// An aside without the marks and words that only join it on.
fn shown(gap: &[Token<'_>]) -> String {
    let mut words = past(gap, ",|-|:|;|.");
    while let Some((last, rest)) = words.split_last()
        && opens(std::slice::from_ref(last), ",|-|:|;|and|so|but")
    {
        words = rest;
    }
    token::typed(words)
}
