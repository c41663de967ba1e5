//! The words before an order.

use colony_rules::Nation;

use super::{
    MARKS, QUOTING, REASON, TIME, has_any, is_later, names_an_item, says_aid_was_refused, undoes,
};
use crate::mail::cues::{
    CONDITION, DENIAL, DRAFT, HEARSAY, MANOEUVRES, NOT_ORDERS, OTHER_MAIL, PAST, PREPOSITION,
    RETRACTION, REVISES, STOCK, UNSURE, is_anothers, literal,
};
use crate::mail::grammar::{self, Clause, ITEMS, Mood, foreigners, look_up};
use crate::mail::token::{Token, has, opens, past, tails};

/// With one of these, words that start with a preposition only set the scene.
const SCENE: &str = "front|side|subject|matter|advice|absence|want of|request|insistence|spirit|\
    interest|keeping|short|brief|face|wake|in the end|at last|recognition|circumstance|balance|\
    land|sea|home|risk|first turn|opening|starter|start|glory|honour|sake|record|thought|think|\
    deliberation|reflection|consideration|debate|dithering|staring|thinking|talk|discussion|\
    consulting|regret|sorrow|pleasure|heart|dignity|apology|thanks|money|cash|income|treasury|bank|\
    left|rest|mind|that|news|diplomacy";
const THIRD_PARTY: &str = "he|she|they|him|them|his|their|you|someone|somebody|everyone|anyone|\
    enemy";
/// With one of these, they wait for something.
const AWAITED: &str = "sign|signal|word|receipt|arrival|event|agreement|approval|consent|blessing";
const MEANS: &str = "to|with the|with my|with our|with £|out of|for the|for my|for our";
const JOINS: &str = "and|plus|but|so|therefore|then|while|as well as|along with|together with";
/// What follows one of these is what someone thinks or hopes.
const EMBEDS: &str = "that|think|thought|hope|know|say|said|doubt|fear|believe|sure|why|how|\
    whether|as|since|because|suspect|claim";
/// A verb after one of these may be the end of the aside's own clause.
const AUXILIARY: &str = "not|'t|never|cannot|nor|neither|would|'d|could|might|may|will|'ll|to";
const MUSING: &str = "tell|claim|think|thought|hope to|want to|was going|were going|, or";
/// Words with one of these are talk, and no label such as "Worst case".
const CHAT: &str = "is|are|'s|has|have|sorry|apology|thanks|hope|quick|short|simple|easy|quiet|\
    nothing|no|not|time|turn|enough|late|busy|forgot|change of plan|second thought|correction";

/// An aside, and the clause after it.
struct Lead<'t, 'a> {
    /// As it was written.
    all: &'t [Token<'a>],
    /// Without its idioms.
    gap: &'t [Token<'a>],
    /// Without what joins it on, too.
    words: &'t [Token<'a>],
    order: &'t Clause,
    sender: Nation,
}

/// Whether words before an order leave it the sender's own, and for now. `last` is the clause before them.
pub fn leads(all: &[Token<'_>], last: Option<&Clause>, order: &Clause, sender: Nation) -> bool {
    let gap = &literal(all)[..];
    let words = past(gap, ",|-|:|;|.|and|but|so|well|ok|okay|right|oh|anyway");
    let lead = Lead {
        all,
        gap,
        words,
        order,
        sender,
    };
    !lead.governs()
        && match last {
            Some(last) => lead.is_joined() && lead.lets_the_list_go_on(last),
            None => lead.lends_nothing() && lead.is_complete(),
        }
}

impl Lead<'_, '_> {
    fn has(&self, phrases: &str) -> bool {
        has(self.words, phrases)
    }

    fn opens(&self, phrases: &str) -> bool {
        opens(self.words, phrases)
    }

    fn ends(&self, phrases: &str) -> bool {
        tails(self.gap)
            .any(|tail| opens(tail, phrases) && past(past(tail, phrases), MARKS).is_empty())
    }

    fn is_joined(&self) -> bool {
        !self
            .gap
            .last()
            .is_some_and(|last| last.is_word() || last.is_digits())
            || self.ends(JOINS)
    }

    fn is_foreign(&self) -> bool {
        self.has(THIRD_PARTY)
            || is_anothers(self.words, self.sender)
            || !foreigners(self.words, self.sender).is_empty()
    }

    fn is_reason(&self) -> bool {
        let scene = (self.opens(PREPOSITION) || self.opens("after"))
            && self.has(SCENE)
            && !self.has(AWAITED);
        let timed = has(past(self.words, "after"), TIME) && !says_aid_was_refused(self.words);
        self.opens(REASON) || (scene || self.opens(MEANS)) && !timed
    }

    /// Whether it makes the order conditional, puts it off, quotes it or takes it back.
    fn governs(&self) -> bool {
        let (words, order) = (self.words, self.order);
        let saving = self.has("save") && order.asked;
        has_any(words, &[CONDITION, QUOTING, DRAFT])
            || is_later(words) && !self.has("change of plan") && !order.present && !saving
            || (self.has(RETRACTION) || undoes(words)) && !has_any(words, &[OTHER_MAIL, REVISES])
            || self.opens(TIME) && !self.is_reason()
    }

    /// Whether the aside is the last clause's alone.
    fn lets_the_list_go_on(&self, last: &Clause) -> bool {
        let closed = opens(self.gap, "(") && self.ends(")|) and|) , and");
        let denied = self.has(DENIAL);
        match self.order.mood {
            Mood::Stated => true,
            Mood::Things => {
                let counts = self.is_foreign()
                    || names_an_item(self.words)
                    || self.has("have|has|got|lost|there");
                last.buys() && (closed || !denied && !counts)
            }
            _ => {
                closed
                    || !denied
                        && (!self.is_foreign() || self.opens("to|for") || self.opens(MANOEUVRES))
            }
        }
    }

    /// Whether the order can take no subject, verb or time from the aside.
    fn lends_nothing(&self) -> bool {
        let (order, foreign) = (self.order, self.is_foreign());
        let own = match order.mood {
            Mood::Stated => true,
            Mood::Command => {
                !foreign || self.ends("so|therefore") || self.is_reason() || order.asked
            }
            Mood::Named => !foreign && !self.has(STOCK),
            Mood::Things => self.leads_to_purchases(),
        };
        let dated = self.ends("last turn|last year") && !self.has("same as|like|since|after");
        let awaits = (order.sequel || self.ends("then")) && !self.opens("collect");
        let quoted = self.has(":") && (foreign || self.has(HEARSAY));
        own && !dated && !awaits && !quoted && !opens(self.gap, "me ,|us ,")
    }

    fn leads_to_purchases(&self) -> bool {
        // The list may have started in the aside, under a verb that is not understood.
        let begun = tails(self.words).any(|tail| {
            let rest = look_up(tail, &ITEMS).and_then(|(_, length)| tail.get(length..));
            rest.is_some_and(|rest| past(rest, ",|and|&|+").is_empty())
        });
        let bought = self.ends("so")
            || has(
                self.all,
                "build|buy|spend|from me|for me|playing|usual|forgot",
            );
        let present = (self.order.present || has(self.all, "order|this turn")) && !self.has(STOCK);
        match self.order.asked {
            true => !(begun && self.ends("and|&|+")),
            false => !begun && !self.is_foreign() && (bought || present),
        }
    }

    /// Whether it is a reason, a whole clause, or a word to the moderator.
    fn is_complete(&self) -> bool {
        let (words, stated) = (self.words, self.order.mood == Mood::Stated);
        if !self.is_joined() {
            return stated && self.is_reason() && !self.ends(EMBEDS) && !self.has(HEARSAY);
        }
        if past(words, MARKS).is_empty()
            || self.ends("so|therefore")
            || self.opens("collect")
            || self.ends("but") && stated
            || self.is_reason() && self.ends(",|-") && !self.has(HEARSAY)
        {
            return true;
        }
        let interrupted = matches!(self.order.mood, Mood::Command | Mood::Named)
            && !self.order.asked
            && self.has(AUXILIARY)
            && !self.opens("no|not much|not a lot|nothing|sorry|time|thanks")
            && (!self.opens(MANOEUVRES) || self.has(DENIAL));
        if interrupted
            || self.opens(PREPOSITION)
            || has_any(words, &[HEARSAY, UNSURE, TIME, MUSING])
        {
            false
        } else if self.ends("and|&|+|plus|while") {
            // "Cross the river and we declare war" is a threat.
            let told = self.opens("i|we|my|our|the|thanks|sorry")
                || self.has("has|have")
                || grammar::is_sender(words, self.sender)
                || self.opens(MANOEUVRES) && !stated;
            told && !has_any(words, &[PAST, "save|wait"])
        } else if self.ends(":") {
            self.is_a_heading()
        } else {
            let is_a_name = matches!(self.gap, [name, _] if name.is_capital() && !name.word.ends_with("ly"))
                && self.ends(",|-");
            self.ends(",|-|.|;|but")
                && (is_a_name || self.has(CHAT) || grammar::names_orders(words, self.sender))
                && (stated || !self.has(PAST) || self.has("sorry|thanks"))
        }
    }

    fn is_a_heading(&self) -> bool {
        let clause = self.order.mood != Mood::Things && self.has("is|are|has|have");
        let told = (clause || grammar::names_orders(self.words, self.sender))
            && !has_any(self.words, &[PAST, DENIAL]);
        (told
            || has(
                self.all,
                "this turn|nothing|sorry|thing|change of plan|from me|forgot|here",
            ))
            && !self.has(NOT_ORDERS)
    }
}
