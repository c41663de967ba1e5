//! Second thoughts, which change what was guessed before them.

use colony_rules::Action;

use crate::mail::grammar::{self, ITEMS, look_up};
use crate::mail::token::{Token, opens, past, starts, tails};

const RECOUNTS: &str = "make that|make it|should be";
const RETRACTS: &str = "scratch|scrap|forget|cancel|never mind";

/// What some words do to earlier orders.
#[derive(Clone, Copy, Debug)]
pub enum Correction {
    /// "Make that two".
    Count(u32),
    /// "Scratch that".
    Last,
    /// "Forget the guard", "no guard", or "make it two guards", which is an order of its own.
    Item(colony_rules::Item),
}

impl Correction {
    /// The one that some tokens start with.
    pub(super) fn at(tokens: &[Token<'_>]) -> Option<Self> {
        let item = |rest| tails(rest).take(3).find_map(|tail| look_up(tail, &ITEMS));
        if let Some(length) = starts(tokens, RECOUNTS) {
            let rest = tokens.get(length..)?;
            let (count, length) = grammar::count_at(rest)?;
            let is_bare = !rest.get(length).is_some_and(Token::is_word);
            return match item(rest) {
                Some((item, _)) => Some(Self::Item(item)),
                None => is_bare.then_some(Self::Count(count)),
            };
        }
        if opens(tokens, "no|not") {
            return look_up(tokens.get(1..)?, &ITEMS).map(|(item, _)| Self::Item(item));
        }
        let rest = past(tokens.get(starts(tokens, RETRACTS)?..)?, "about");
        match item(rest) {
            Some((item, _)) if !opens(rest, "that ,|that .") => Some(Self::Item(item)),
            _ => opens(rest, "that|those|it").then_some(Self::Last),
        }
    }

    /// Changes the last order that it can be about, and tells whether there was one.
    pub fn apply(self, actions: &mut Vec<Action>) -> bool {
        let is_meant = |action: &Action| match (self, action) {
            (Self::Item(meant), Action::Build { item, .. }) => meant == *item,
            (Self::Count(_), Action::Build { .. }) | (Self::Last, _) => true,
            _ => false,
        };
        let Some(at) = actions.iter().rposition(is_meant) else {
            return false;
        };
        match (self, actions.get_mut(at)) {
            (Self::Count(new), Some(Action::Build { count, .. })) => *count = new,
            _ => _ = actions.remove(at),
        }
        true
    }
}
