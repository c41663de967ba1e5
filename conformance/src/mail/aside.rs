//! Judges the words that share a sentence with an order: "Sorry this is late, but…", "…to hold Tunis".
//!
//! English needs one of a few small words to make a condition, a delay or a denial, so an aside with none
//! leaves the order standing. A reason takes the order for granted, and may say more than other asides.

use colony_rules::{Action, Item, Nation, ShipType, Term};

use super::cues::{
    AID, CONDITION, DENIAL, DRAFT, HEARSAY, LATER, MANOEUVRES, NOT_ORDERS, OTHER_MAIL, PAST,
    PREPOSITION, RETRACTION, REVISES, STOCK, UNDOES, UNSURE, is_anothers, literal,
};
use super::grammar::{self, Clause, ITEMS, Mood, foreigners, look_up};
use super::token::{Token, has, opens, past, starts, tails};

const MARKS: &str = ",|-|:|;|.|!|(|)";
/// A reason starts with one of these.
const REASON: &str = "because|since|as|cos|coz|so|so that|now that|given|seeing|in order to|due to|owing to|thanks to|to be stationed|to be based|to be sent|to be used|to be placed|to be deployed|\
    in response|in reply|in answer|in retaliation|in revenge|in view of|in light of|in the light of|in accordance|\
    in honour|in support of|in defence of|on the grounds|on grounds|on account of|per|same as|like last|having|despite|\
    although|much as|by order|by command|by decree|by royal|by imperial|by the grace|on behalf|in the name|\
    after much|after long|after careful|after some|after due|after a lot|after last|after what|following|before|while|whilst";
/// With one of these, words that start with a preposition only set the scene.
const SCENE: &str = "front|side|subject|matter|advice|absence|want of|request|insistence|spirit|interest|keeping|short|brief|face|wake|in the end|at last|\
    recognition|circumstance|balance|land|sea|home|risk|first turn|opening|starter|start|glory|honour|sake|record|\
    thought|think|deliberation|reflection|consideration|debate|dithering|staring|thinking|talk|discussion|consulting|\
    regret|sorrow|pleasure|heart|dignity|apology|thanks|money|cash|income|treasury|bank|left|rest|mind|that|news|diplomacy";
const TIME: &str = "when|whenever|once|until|till|after|pending|should|were|each|every|per turn|a turn|before long|before the end|before the game|as needed|as required|as necessary";
const QUOTING: &str =
    "?|\"|wrote|write|quote|example|e . g|question|imagine|pretend|scenario|bluff";
/// These leave it open whether a thing is done.
const MOOT: &str = "would|'d|could|might|may|or|but|though|however|only|except|yet|ever|too|alas|sadly|afford|whether|either|\
    wish|think|thought|was|had|up to|at most|at least|your call|you decide|still|remain|continue|in force|expire|\
    rejected|declined|off|dead|never|nonsense|silly|stupid|madness|what|done|joke|is that|is it|can i|do i|does that|am i";
const THIRD_PARTY: &str =
    "he|she|they|him|them|his|their|you|someone|somebody|everyone|anyone|enemy";
/// An aside on the money that is left says nothing of the order.
const BALANCE: &str = "save|bank|that 's me|keep the|keep what|carry|leave|which leave|that leave|the rest|rest|the remainder|remainder|\
    the balance|the change|put the rest|hold the rest|total|which bring|bring|which take|taking me|taking us";
/// What starts with one of these reaches only onward.
const ONWARD: &str = "and if|and maybe|and perhaps|and next turn|and later|and as many|and no|and nothing|but no|but nothing|but make no|but build no|but sign no|\
    no diplomacy|no move|no other|no ship|no more|no naval|no fleet|no change|no build|no terms|nothing|no hard feelings";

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

/// Whether the words after a clause can be the start of an aside, or of another clause.
pub fn may_start(rest: &[Token<'_>], clause: &Clause) -> bool {
    let glued = rest
        .get(1)
        .is_some_and(|next| next.gap.is_empty() && next.is_digits())
        && opens(rest, "-|.|,|/");
    rest.first().is_none_or(|next| !next.is_word() && !next.is_digits() && !glued && next.word != "'s")
        || opens(rest, "and|plus|but|then|along with|together with|which|who|build|buy|ally|declare")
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
            "for the|for my|for our|for home|for defence|for defense|for garrison|for colonial|for use|for service|for duty|at home|for good measure"
        }
        Some(Action::DeclareWar { .. } | Action::BreakAlliance { .. }) => "for|over|who",
        Some(Action::MoveFleet { .. }) => "to|toward|into|along|down|up|for",
        Some(Action::Intern { .. }) => {
            "in|at|on our|on my|currently|now|that crossed|that entered|that landed|that have|who|which"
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
                "or|but|though|however|, not|- not|, maybe|, perhaps|he said|she said|they said|option|fallback|backup",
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

/// Whether a number starts here that could be meant in place of the order's. "One for Tunis" only shares them out.
fn is_figure(tail: &[Token<'_>]) -> bool {
    let number = tail.first().is_some_and(Token::is_digits)
        || opens(
            tail,
            "one|two|three|four|five|six|seven|eight|nine|ten|twice|double|half",
        );
    number && !opens(tail.get(1..).unwrap_or_default(), "for|in|to|each")
}

/// Whether words before an order leave it the sender's own, and for now. `last` is the clause before them.
pub fn leads(gap: &[Token<'_>], last: Option<&Clause>, order: &Clause, sender: Nation) -> bool {
    let (all, gap) = (gap, &literal(gap)[..]);
    let ends = |phrases| {
        tails(gap).any(|tail| opens(tail, phrases) && past(past(tail, phrases), MARKS).is_empty())
    };
    let words = past(gap, ",|-|:|;|.|and|but|so|well|ok|okay|right|oh|anyway");
    let foreign = has(words, THIRD_PARTY)
        || is_anothers(words, sender)
        || !foreigners(words, sender).is_empty();
    let put_off = is_later(words)
        && !has(words, "change of plan")
        && !order.present
        && !(has(words, "save") && order.asked);
    let revises = (has(words, RETRACTION) || undoes(words))
        && !has(words, OTHER_MAIL)
        && !has(words, REVISES);
    let scene = (opens(words, PREPOSITION) || opens(words, "after"))
        && has(words, SCENE)
        && !has(
            words,
            "sign|signal|word|receipt|arrival|event|agreement|approval|consent|blessing",
        );
    let reasoned = opens(words, REASON)
        || (scene
            || opens(
                words,
                "to|with the|with my|with our|with £|out of|for the|for my|for our",
            ))
            && (!has(past(words, "after"), TIME) || says_aid_was_refused(words));
    // With no mark or joining word between them, the order could be what someone thinks or hopes.
    let unjoined = gap
        .last()
        .is_some_and(|last| last.is_word() || last.is_digits())
        && !ends("and|plus|but|so|therefore|then|while|as well as|along with|together with");
    if unjoined
        && (!reasoned
            || order.mood != Mood::Stated
            || last.is_some()
            || ends(
                "that|think|thought|hope|know|knows|say|said|doubt|fear|believe|sure|why|how|whether|as|since|because|suspect|claim",
            ))
    {
        return false;
    }
    if has_any(words, &[CONDITION, QUOTING, DRAFT])
        || put_off
        || revises
        || opens(words, TIME) && !reasoned
    {
        return false;
    }
    if let Some(last) = last {
        // The aside is the last clause's, and a list goes on after it.
        let closed = opens(gap, "(") && ends(")|) and|) , and");
        let listed = !foreign
            && !names_an_item(words)
            && !has_any(words, &[DENIAL, "have|has|got|lost|there"]);
        return match order.mood {
            Mood::Stated => true,
            Mood::Things => last.buys() && (closed || listed),
            _ => {
                closed
                    || !has(words, DENIAL)
                        && (!foreign || opens(words, "to|for") || opens(words, MANOEUVRES))
            }
        };
    }
    let is_a_name = gap.len() == 2
        && ends(",|-")
        && gap
            .first()
            .is_some_and(|name| name.is_capital() && !name.word.ends_with("ly"));
    // A subject or a list could be carried over from the aside.
    let own = match order.mood {
        Mood::Stated => true,
        Mood::Command => !foreign || ends("so|therefore") || reasoned || order.asked,
        Mood::Named => !foreign && !has(words, STOCK),
        Mood::Things => {
            // The list may have started in the aside, under a verb that is not understood.
            let last_item = tails(words).any(|tail| {
                look_up(tail, &ITEMS).is_some_and(|(_, length)| {
                    past(tail.get(length..).unwrap_or_default(), ",|and|&|+").is_empty()
                })
            });
            let bought =
                ends("so") || has(all, "build|buy|spend|from me|for me|playing|usual|forgot");
            let dated = (order.present || has(all, "order|this turn")) && !has(words, STOCK);
            !(last_item && ends("and|&|+"))
                && (order.asked || !foreign && !last_item && (bought || dated))
        }
    };
    if !own
        || ends("last turn|last year") && !has(words, "same as|like|since|after")
        || opens(gap, "me ,|us ,")
        || (order.sequel || ends("then")) && !opens(words, "collect")
        || has(words, ":") && (foreign || has(words, HEARSAY))
    {
        return false;
    }
    if past(words, MARKS).is_empty()
        || ends("so|therefore")
        || opens(words, "collect")
        || ends("but") && order.mood == Mood::Stated
        || reasoned && (unjoined || ends(",|-")) && !has(words, HEARSAY)
    {
        return true;
    }
    let open = has(
        words,
        "not|'t|never|cannot|nor|neither|would|'d|could|might|may|will|'ll|to",
    ) && order.mood != Mood::Things
        && !opens(words, "no|not much|not a lot|nothing|sorry|time|thanks")
        && (!opens(words, MANOEUVRES) || has(words, DENIAL));
    if has_any(
        words,
        &[
            HEARSAY,
            UNSURE,
            TIME,
            "tell|claim|think|thought|hope to|want to|was going|were going|, or",
        ],
    ) || opens(words, PREPOSITION)
        || open && order.mood != Mood::Stated && !order.asked
    {
        return false;
    }
    if ends("and|&|+|plus|while") {
        // "Cross the river and we declare war" is a threat.
        let told = opens(words, "i|we|my|our|the|thanks|sorry")
            || has(words, "has|have")
            || grammar::is_sender(words, sender)
            || opens(words, MANOEUVRES) && order.mood != Mood::Stated;
        return told && !has_any(words, &[PAST, "save|wait"]);
    }
    let chat = "is|are|'s|has|have|sorry|apology|thanks|hope|quick|short|simple|easy|quiet|nothing|no|not|time|turn|enough|late|busy|forgot|change of plan|second thought|correction";
    match ends(":") {
        true => {
            grammar::names_orders(words, sender) && !has_any(words, &[NOT_ORDERS, PAST, DENIAL])
                || (has(
                    all,
                    "this turn|nothing|sorry|thing|change of plan|from me|forgot|here",
                ) || order.mood != Mood::Things
                    && has(words, "is|are|has|have")
                    && !has_any(words, &[PAST, DENIAL]))
                    && !has(words, NOT_ORDERS)
        }
        false => {
            ends(",|-|.|;|but")
                && (is_a_name || has(words, chat) || grammar::names_orders(words, sender))
                && (order.mood == Mood::Stated || !has(words, PAST) || has(words, "sorry|thanks"))
        }
    }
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
