//! Holds back the orders under a line that may make them conditional, or another nation's or another turn's.

use colony_rules::{Nation, Turn};

use super::cues::{
    Cues, DENIAL, HEARSAY, MANOEUVRES, NOT_ORDERS, OTHER_MAIL, PAST, PREPOSITION, PRESENT, STOCK,
    UNSURE, is_anothers,
};
use super::grammar::{self, Mood, Title};
use super::reading::{Meaning, Now, Sentence, Why};
use super::token::{has, opens, split, starts, tails};

/// Words beside things with no verb that show them to be bought.
const BOUGHT: &str =
    "£|pound|please|pls|just|more|another|new|for me|this turn|this year|this time|be|hereby";

/// How far a heading that is not understood holds back the orders under it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shadow {
    /// To the end of this paragraph.
    Paragraph(usize),
    /// To the next heading that is understood, after this sentence.
    Section(usize),
    /// To a heading that says the orders are the sender's own.
    Rest,
    /// To a heading that names this turn.
    Statement,
}

/// Whether a line that is not understood looks like a heading, and not like chat or an order.
fn is_label(line: &Sentence<'_>) -> bool {
    line.tokens.len() <= 6
        && line
            .tokens
            .iter()
            .all(|token| token.is_word() || token.word.starts_with('\''))
        && starts(&line.tokens, MANOEUVRES).is_none()
        && !has(
            &line.tokens,
            "sorry|thank|hope|apology|good|happy|well done|vive|viva|long live|late|busy|quick|phone|train|bus|mate",
        )
}

/// Whether a list that follows these words could be of forces, and no order.
fn takes_stock(cues: &Cues<'_>) -> bool {
    !cues.nations.is_empty()
        || [
            STOCK,
            PAST,
            HEARSAY,
            "?|he|she|they|his|their|battle|sunk|fleet",
        ]
        .iter()
        .any(|words| cues.has(words))
}

/// Whether an aside after things with no verb may be what is to be done with them: "2 regulars - to Tunis".
fn is_loose(aside: &str, sentence: &Sentence<'_>) -> bool {
    let reason = "for|because|as|since|and that|and save|and bank|and keep|leave|which leave|and the rest|rest|the rest|thanks|cheers";
    !sentence.text.starts_with(aside) && !opens(&split(aside), reason)
}

/// The end of a line such as "Spain is arming, so here are my orders:", since its start heads nothing.
pub fn own_part<'a>(
    line: &'a Sentence<'a>,
    cues: &Cues<'_>,
    sender: Nation,
    turn: Turn,
) -> Option<Cues<'a>> {
    let turns_to = if cues.has(HEARSAY) || cues.has(UNSURE) {
        "so|but|anyway"
    } else {
        "so|but|anyway|,|-"
    };
    let part = tails(&line.tokens)
        .skip(1)
        .filter(|tail| opens(tail, turns_to))
        .last()?;
    let stands = opens(part, "so|anyway") || has(part, "order|here|these are|this turn|build|buy");
    (line.text.ends_with(':') && stands && !cues.condition && (!cues.later || has(part, PRESENT)))
        .then(|| Cues::of(part, sender, turn))
}

/// Gives each sentence the reason, if its place gives one, not to take its orders.
pub fn under_headings(
    sentences: &[Sentence<'_>],
    cues: &[Cues<'_>],
    sender: Nation,
    now: Now,
) -> Vec<Option<Why>> {
    let turn = now.turn;
    // Whether things named with no verb would be bought here, and whether a heading has said so.
    let (mut shadow, mut shopping, mut buying) = (None, true, false);
    // Under the name of an arm, a price shows that a thing is bought.
    let mut armed = false;
    // So does a heading of orders above it, in a mail with no other list of builds.
    let mut ordering = false;
    let buys_elsewhere = cues
        .iter()
        .any(|cues| cues.has("build|buy|purchase|raise|recruit"));
    let (all, mut doubts) = (cues, Vec::new());
    for (at, (sentence, cues)) in sentences.iter().zip(cues).enumerate() {
        let (place, next) = (sentence.place, sentences.get(at + 1));
        // A statement that is sent back whole has a ledger and a list of forces above its form.
        if sentence.is_remark() && cues.has("'s statement for|'s last statement") {
            shadow = Some(Shadow::Statement);
        }
        if let Some(title) = sentence.title() {
            // A year at the top dates the mail as its writer counts years. Further down it starts a plan.
            let begun = sentences
                .iter()
                .take(at)
                .any(|above| !above.actions().is_empty());
            let dated = |year: u32| now.year.is_none_or(|present| u32::from(present) != year);
            let is_weighty = Title {
                year: None,
                ..title
            } != Title::default();
            shadow = match shadow {
                Some(Shadow::Statement) if title.turn != Some(turn) => shadow,
                _ if begun && title.year.is_some_and(dated) => Some(Shadow::Rest),
                _ if !is_weighty => shadow,
                _ if title.turn.is_some_and(|named| named != turn) => Some(Shadow::Rest),
                Some(Shadow::Section(heading)) if heading + 1 == at => Some(Shadow::Rest),
                Some(Shadow::Rest) if !title.own && title.turn.is_none() => shadow,
                _ => None,
            };
            buying = title.buying || buying && (title.arm || !is_weighty);
            shopping = buying || !title.arm && !title.section && (shopping || is_weighty);
            armed = title.arm && !title.section;
            ordering |= title.own && (!title.arm || cues.has("order"))
                || title.turn.is_some()
                || cues.has("land|sea|naval|military");
        }
        shadow = shadow
            .filter(|shadow| !matches!(shadow, Shadow::Paragraph(last) if place.paragraph > *last));
        let after_remark = at
            .checked_sub(1)
            .and_then(|at| sentences.get(at).zip(all.get(at)))
            .is_some_and(|(last, cues)| {
                last.is_remark() && last.place.passage == place.passage && takes_stock(cues)
            });
        let unbought = match &sentence.meaning {
            Meaning::Orders(orders) if orders.mood == Mood::Things => {
                let bought = cues.has(BOUGHT);
                !(shopping || armed && (bought || !buys_elsewhere && ordering))
                    || !buying
                        && !bought
                        && (!ordering
                            && orders.asides.iter().any(|aside| is_loose(aside, sentence))
                            || after_remark && orders.title.is_none())
            }
            _ => false,
        };
        doubts.push(
            shadow
                .map(|_| Why::Heading)
                .or(unbought.then_some(Why::NoVerb)),
        );

        let Some(next) = next.filter(|next| {
            sentence.is_remark()
                && next.place.passage != place.passage
                && !opens(&next.tokens, "ps|p . s")
        }) else {
            continue;
        };
        let closed =
            sentence.text.ends_with(['.', '!', '?', ')']) && !sentence.text.ends_with("..");
        let colon = sentence
            .text
            .trim_end_matches(['*', '-', ' '])
            .ends_with(':');
        // A whole sentence heads a list only if it points at it, or could go on into it.
        let points = cues.has("do this|this is|these|following|below|here|what|i have|we have|'ve got|forces|strength") && !cues.has("sorry")
            || (cues.condition && !opens(&cues.tokens, "after") || cues.later) && next.place.paragraph == place.paragraph;
        let answered = has(&sentence.tokens, ": none|: nothing|: nil|- none|- nothing")
            || opens(&sentence.tokens, "nope|none|nothing|nil|yes|yep|no");
        let introduces = !place.listed
            && if closed {
                next.place.listed && points
            } else {
                !answered
            };
        if !colon && !introduces {
            continue;
        }
        let narrowed = own_part(sentence, cues, sender, turn);
        let cues = narrowed.as_ref().unwrap_or(cues);
        let only_a_nation = !cues.nations.is_empty()
            && (colon || cues.tokens.len() <= 6 && !cues.has("with|on|to|against"))
            || is_anothers(&cues.tokens, sender) && cues.has("order|build|mail|message|list");
        let earlier = grammar::turns(&cues.tokens)
            .iter()
            .any(|named| *named < turn);
        let hedged = cues.condition
            || cues.later
            || earlier
            || [UNSURE, HEARSAY, "?"].iter().any(|words| cues.has(words))
            || cues.has(PAST) && !(closed && cues.has("sorry|apology|thank"));
        let denied = cues.has(DENIAL) && !cues.has("so :");
        let buys =
            cues.has("build|buy|purchase|spend|raise|recruit|shopping|order|want|like|built");
        let says_so = cues.has("so :")
            || grammar::names_orders(&cues.tokens, sender) && (buys || !cues.has(STOCK));
        let says_so = says_so
            && (!opens(&cues.tokens, PREPOSITION)
                || opens(
                    &cues.tokens,
                    "from|by|with|on behalf|in the name|for the|for my|on the|to",
                ));
        let replaces = cues.has(OTHER_MAIL)
            && cues.has("replace|supersede|ignore|scrap|forget|disregard|instead|cancel");
        let says_so = says_so && !only_a_nation;
        if replaces && !cues.condition && !cues.later && cues.nations.is_empty()
            || says_so && !hedged && !denied && cues.nations.is_empty() && !cues.has(NOT_ORDERS)
        {
            (ordering, buying, shopping) = (
                ordering || buys,
                buying && !colon || buys && colon,
                shopping || buys,
            );
            continue;
        }
        // Under a line that suggests nothing else, a verb or a price shows an order.
        let plain = !only_a_nation
            && !hedged
            && !denied
            && !takes_stock(cues)
            && !cues.has(NOT_ORDERS)
            && !opens(&cues.tokens, PREPOSITION);
        if plain && (colon || !closed && is_label(sentence)) {
            (shopping, buying, armed) = (false, false, true);
            continue;
        }
        let found = match (colon, hedged) {
            _ if only_a_nation || colon && cues.later => Some(Shadow::Rest),
            (true, true) => Some(Shadow::Section(at)),
            (false, true) if !closed && cues.tokens.len() <= 6 => Some(Shadow::Section(at)),
            (true, false) | (false, true) => Some(Shadow::Paragraph(next.place.paragraph)),
            (false, false) if denied && next.place.listed => {
                Some(Shadow::Paragraph(next.place.paragraph))
            }
            (false, false) if !closed && is_label(sentence) => {
                Some(Shadow::Paragraph(next.place.paragraph))
            }
            (false, false) => None,
        };
        // A sentence that only stands above a heading does not govern what is under that.
        if shadow.is_none() && (colon || !closed || next.title().is_none()) {
            shadow = found;
        }
        ordering &= !cues.has("forces|strength|inventory|existing|current");
        shopping &= buying && !colon || !cues.has(STOCK) || cues.has("£|to spend|treasury");
    }
    doubts
}
