//! The words after an order.

use colony_rules::{Action, Nation};

use super::{
    MARKS, QUOTING, REASON, TIME, has_any, is_later, names_an_item, says_aid_was_refused, settle,
    undoes,
};
use crate::mail::cues::{
    CONDITION, DENIAL, DRAFT, HEARSAY, MANOEUVRES, PAST, PREPOSITION, RETRACTION, UNSURE, literal,
};
use crate::mail::grammar::{Clause, ITEMS, Mood, foreigners, look_up};
use crate::mail::token::{Token, has, opens, past, starts, tails};

/// These leave it open whether a thing is done.
const MOOT: &str = "would|'d|could|might|may|or|but|though|however|only|except|yet|ever|too|alas|\
    sadly|afford|whether|either|wish|think|thought|was|had|up to|at most|at least|your call|\
    you decide|still|remain|continue|in force|expire|rejected|declined|off|dead|never|nonsense|\
    silly|stupid|madness|what|done|joke|is that|is it|can i|do i|does that|am i";
/// An aside on the money that is left says nothing of the order.
const BALANCE: &str = "save|bank|that 's me|keep the|keep what|carry|leave|which leave|that leave|\
    the rest|rest|the remainder|remainder|the balance|the change|put the rest|hold the rest|total|\
    which bring|bring|which take|taking me|taking us";
/// What starts with one of these reaches only onward.
const ONWARD: &str = "and if|and maybe|and perhaps|and next turn|and later|and as many|and no|\
    and nothing|but no|but nothing|but make no|but build no|but sign no|no diplomacy|no move|\
    no other|no ship|no more|no naval|no fleet|no change|no build|no terms|nothing|\
    no hard feelings";

/// Whether the words after a clause can be the start of an aside, or of another clause.
pub fn may_start(rest: &[Token<'_>], clause: &Clause) -> bool {
    let glued = rest
        .get(1)
        .is_some_and(|next| next.gap.is_empty() && next.is_digits())
        && opens(rest, "-|.|,|/");
    rest.first().is_none_or(|next| !next.is_word() && !next.is_digits() && !glued && next.word != "'s")
        || opens(rest, "and|plus|but|then|along with|together with|which|who|build|buy|\
             ally|declare")
        || is_reason(rest, clause)
        // "2 guards 3 regulars".
        || clause.buys() && is_figure(rest) && look_up(rest.get(1..).unwrap_or_default(), &ITEMS).is_some()
}

/// Whether words after an order say why, or what for.
fn is_reason(words: &[Token<'_>], order: &Clause) -> bool {
    let second = words.get(1..).unwrap_or_default();
    let purpose = opens(words, "to")
        && (order.firm
            || opens(
                second,
                "replace|make up|bring|carry|keep|go with|round|top up|be going",
            ))
        && second.first().is_some_and(Token::is_word)
        && !opens(second, "the|a|an|my|our|his|her|their|its|be|each|every")
        && (!second.first().is_some_and(Token::is_capital) || opens(second, MANOEUVRES));
    let own = match order.actions.last() {
        Some(Action::Build { .. }) => {
            "for the|for my|for our|for home|for defence|for defense|\
                 for garrison|for colonial|for use|for service|for duty|at home|\
                 for good measure"
        }
        Some(Action::DeclareWar { .. } | Action::BreakAlliance { .. }) => "for|over|who",
        Some(Action::MoveFleet { .. }) => "to|toward|into|along|down|up|for",
        Some(Action::Intern { .. }) => {
            "in|at|on our|on my|currently|now|that crossed|that entered|\
                 that landed|that have|who|which"
        }
        _ => "who|against",
    };
    purpose || opens(words, REASON) || opens(words, own)
}

/// Whether words after an order leave it standing. `stray` tells that they run on from another clause.
pub fn trails(gap: &[Token<'_>], order: &mut Clause, stray: bool, sender: Nation) -> bool {
    may_trail(&literal(gap), order, stray, sender) && settle(gap, order, sender)
}

fn may_trail(gap: &[Token<'_>], order: &Clause, stray: bool, sender: Nation) -> bool {
    let words = past(gap, MARKS);
    let bare = past(words, "and|&|+|plus|then|i|we|'ll|will|'m|am|are|'re");
    if has_any(
        gap,
        &[QUOTING, DRAFT, RETRACTION, "otherwise|or else|failing"],
    ) || undoes(words)
    {
        return false;
    }
    // A sum beside a treaty may be its price, and one word after a colon its answer.
    if order.is_treaty() && has(words, "£|price|pay") || opens(gap, ":") && words.len() < 3 {
        return false;
    }
    if opens(words, ONWARD) && !has(words, "that|so|not")
        || order.present
            && opens(words, "and|but|then")
            && is_later(words)
            && !has(words, CONDITION)
    {
        return true;
    }
    let balance = opens(bare, BALANCE)
        || has(words, "come to £|altogether|in total")
        || opens(
            words,
            "that 's £|that is £|that makes £|that comes to|that leave|£",
        );
    let is_break = matches!(order.actions.last(), Some(Action::BreakAlliance { .. }));
    if is_break && !stray && says_aid_was_refused(words) && !is_later(words) {
        return true;
    }
    if stray || has(words, CONDITION) || has(words, TIME) || is_later(words) && !balance {
        return false;
    }
    if balance || is_reason(words, order) {
        // "Building a fort, as Spain did, is madness" is no order.
        let resumes = order.mood >= Mood::Named
            && has(words, ", is|, are|, was|, were|, would|) is|) are|) would");
        return !resumes
            && !has(
                words,
                "or|but|though|however|, not|- not|, maybe|, perhaps|he said|\
                     she said|they said|option|fallback|backup",
            );
    }
    let contrast = starts(words, "not|but not|and not").and_then(|at| words.get(at..));
    if let Some(other) = contrast {
        return other.len() <= 4 && (names_an_item(other) || !foreigners(other, sender).is_empty());
    }
    let manoeuvre = opens(words, "and|then") && opens(bare, MANOEUVRES);
    let corrects = tails(words)
        .any(|tail| is_figure(tail) && !has(words, "£|chip|pound|cap|limit"))
        || names_an_item(words)
        || has(words, "sorry") && !foreigners(words, sender).is_empty();
    let is_fragment = words.first().is_some_and(Token::is_digits) && !has(words, "chip")
        || opens(words, PREPOSITION)
            && !opens(
                words,
                "with thanks|with regret|with love|with apologies|with our|with my|at last|for now",
            );
    !has_any(words, &[MOOT, DENIAL, UNSURE, HEARSAY, PAST])
        && !is_fragment
        && (manoeuvre || !corrects)
}

/// Whether a number starts here that could be meant in place of the order's. "One for Tunis" only shares them out.
fn is_figure(tail: &[Token<'_>]) -> bool {
    let number = tail.first().is_some_and(Token::is_digits)
        || opens(
            tail,
            "one|two|three|four|five|six|seven|eight|nine|ten|twice|double|half",
        );
    number && !opens(tail.get(1..).unwrap_or_default(), "for|in|to|each")
}
