//! Judges the words that share a sentence with an order: "Sorry this is late, but…", "…to hold Tunis".
//!
//! English needs one of a few small words to make a condition, a delay or a denial, so an aside with none
//! leaves the order standing. A reason takes the order for granted, and may say more than other asides.

mod after;
mod before;

use colony_rules::{Action, Item, Nation, ShipType, Term};

pub use after::{may_start, trails};
pub use before::leads;

use super::cues::{AID, CONDITION, LATER, UNDOES, UNSURE};
use super::grammar::{self, Clause, ITEMS, foreigners, look_up};
use super::token::{Token, has, opens, past, starts, tails};

const MARKS: &str = ",|-|:|;|.|!|(|)";
/// A reason starts with one of these.
const REASON: &str = "because|since|as|cos|coz|so|so that|now that|given|seeing|in order to|due to|\
    owing to|thanks to|to be stationed|to be based|to be sent|to be used|to be placed|\
    to be deployed|in response|in reply|in answer|in retaliation|in revenge|in view of|in light of|\
    in the light of|in accordance|in honour|in support of|in defence of|on the grounds|on grounds|\
    on account of|per|same as|like last|having|despite|although|much as|by order|by command|\
    by decree|by royal|by imperial|by the grace|on behalf|in the name|after much|after long|\
    after careful|after some|after due|after a lot|after last|after what|following|before|while|\
    whilst";
const TIME: &str = "when|whenever|once|until|till|after|pending|should|were|each|every|per turn|\
    a turn|before long|before the end|before the game|as needed|as required|as necessary";
const QUOTING: &str = "?|\"|wrote|write|quote|example|e . g|question|imagine|pretend|scenario|\
    bluff";

fn has_any(words: &[Token<'_>], lists: &[&str]) -> bool {
    lists.iter().any(|list| has(words, list))
}

fn names_an_item(words: &[Token<'_>]) -> bool {
    tails(words).any(|tail| look_up(tail, &ITEMS).is_some())
}

fn is_later(words: &[Token<'_>]) -> bool {
    let is_year = |word: &Token<'_>| {
        word.word
            .parse()
            .is_ok_and(|year: u32| (1800..2000).contains(&year))
    };
    has(words, LATER)
        || !grammar::turns(words).is_empty()
        || words.iter().any(is_year)
        || has(words, "spring|summer|autumn|winter|turns")
}

/// Whether the words take something back, as "scrap that" does and "hold Tunis" does not.
fn undoes(words: &[Token<'_>]) -> bool {
    let verb = |tail: &[Token<'_>]| {
        let object = starts(tail, UNDOES).and_then(|length| tail.get(length..));
        object.is_some_and(|object| {
            !object.first().is_some_and(Token::is_word)
                || opens(object, "it|that|this|for|until|above|my order|the order")
        })
    };
    tails(words).any(verb) && !has(words, "the change")
}

/// Marks a broken alliance as one for refused aid, if some words plainly say so.
pub fn note_refused_aid(words: &[Token<'_>], actions: &mut [Action], sender: Nation) {
    let says_so = says_aid_was_refused(words);
    let own = words
        .split(|word| ["against", "when"].contains(&&*word.word))
        .next()
        .unwrap_or_default();
    let named = foreigners(own, sender);
    for action in actions {
        if let Action::BreakAlliance {
            with, refused_aid, ..
        } = action
            && says_so
            && named.iter().all(|named| named == with)
        {
            *refused_aid = true;
        }
    }
}

fn says_aid_was_refused(words: &[Token<'_>]) -> bool {
    let denied = "not|'t|never|no refusal|no refused|nothing to do|nobody|no one|we refused|i refused|we have refused|\
        i have refused|our refusal|my refusal|?";
    has(words, "refused|refusal|refusing")
        && has(words, "aid|help|assist|assistance")
        && !has_any(words, &[denied, CONDITION, UNSURE])
}

/// Takes from an aside what it adds to the orders, and tells whether it leaves none of them incomplete.
pub fn settle(words: &[Token<'_>], order: &mut Clause, sender: Nation) -> bool {
    let actions = &mut order.actions;
    note_refused_aid(words, actions, sender);
    let named = || {
        let first = past(words, ",|-|:|(|the").first();
        has(words, "name|named|call|called|christen|christened|hms|sms")
            || first.is_some_and(|word| {
                word.is_capital()
                    && !opens(std::slice::from_ref(word), "i|we")
                    && foreigners(std::slice::from_ref(word), sender).is_empty()
            }) && opens(words, ",|-|:|(")
    };
    actions.iter().all(|action| match action {
        Action::Build {
            item: Item::Fort | Item::Port,
            name,
            ..
        } => {
            name.is_some()
                && !has(
                    words,
                    "repair|ch|modernise|modernize|upgrade|damage|damaged|strengthen|point",
                )
        }
        Action::Build {
            item, name: None, ..
        } => {
            !(ShipType::ALL.iter().any(|ship| ship.id() == item.id())
                && (named() || has(words, "repair")))
        }
        Action::BreakAlliance { refused_aid, .. } => *refused_aid || !has(words, AID),
        Action::MoveFleet { .. } => {
            !names_an_item(words) && !has(words, "troop|army|unit|carry|aboard|zone")
        }
        Action::LeaveFleet { .. } => !has(words, "fleet|squadron"),
        Action::Surrender { by, to, .. } if *by != sender => {
            to.iter().all(|claim| match claim.term {
                None => !has(
                    words,
                    "term|tribute|take|demand|choose|want|pick|cede|scuttle|disband|income|%|and",
                ),
                Some(Term::A) => !claim.territories.is_empty() && !opens(words, "and|, and"),
                Some(Term::C | Term::D) => !claim.ships.is_empty() && !opens(words, "and|, and"),
                Some(Term::E) => !claim.units.is_empty() && !opens(words, "and|, and"),
                Some(_) => !has(words, "term"),
            })
        }
        _ => true,
    })
}
