//! Takes back an order that parsed, where another sentence may make it conditional or withdraw it.
//! Nothing here ever makes an order.

use colony_rules::{Action, Nation};

use super::cues::{
    Cues, DRAFT, EVERYTHING, HEARSAY, ORDERS, PAST, POINTS_BACK, POINTS_ON, POLITE, PRESENT,
    UNDOES, UNSURE,
};
use super::headings::{own_part, under_headings};
use super::reading::{Now, Why};
use super::sentence::Sentence;
use super::token::{has, opens, starts};

/// Gives each sentence the reason, if there is one, not to take its orders.
pub(super) fn weigh(sentences: &[Sentence<'_>], sender: Nation, now: Now) -> Vec<Option<Why>> {
    let turn = now.turn;
    let cues: Vec<_> = sentences
        .iter()
        .map(|sentence| Cues::of(&sentence.tokens, sender, turn))
        .collect();
    let mut doubts = under_headings(sentences, &cues, sender, now);
    // Where one line ends in a bare price, a round number at the end of another may be a price too.
    let ends = Vec::from_iter(sentences.iter().map(last_number));
    if ends.iter().flatten().any(|(number, count)| number != count) {
        for (end, doubt) in ends.iter().zip(&mut doubts) {
            if end.is_some_and(|(number, count)| number == count && count % 5 == 0) {
                doubt.get_or_insert(Why::Qualified);
            }
        }
    }
    let remarks = sentences.iter().zip(&cues).enumerate();
    for (at, (remark, cues)) in remarks.filter(|(_, (sentence, _))| sentence.is_remark()) {
        let last = sentences
            .iter()
            .take(at)
            .rposition(|sentence| !sentence.actions().is_empty());
        let none_yet = last.is_none();
        let onward = own_part(remark, cues, sender, turn);
        // A condition that heads the lines under it is theirs.
        let heads = sentences.get(at + 1).is_some_and(|next| {
            let open = remark.text.ends_with(':')
                || !remark.text.ends_with(['.', '!', '?', ')'])
                    && next.place.paragraph == remark.place.paragraph;
            open && !next.actions().is_empty()
                && starts(
                    &remark.tokens,
                    "if|in the event|in case|should|suppose|when|once",
                )
                .is_some()
        });
        let last = last.filter(|_| !heads || cues.retraction || cues.has("if not|afford"));
        // A remark that says which order it means leaves the others alone.
        let aimed = sentences
            .iter()
            .take(at)
            .flat_map(Sentence::actions)
            .any(|action| cues.is_about(action));
        let last = last.filter(|_| {
            !aimed || cues.has(EVERYTHING) || cues.has(POINTS_BACK) && !cues.retraction
        });
        for ((index, order), doubt) in sentences.iter().enumerate().zip(&mut doubts) {
            let reaches = !order.actions().is_empty()
                && match index < at {
                    true => reaches_back(
                        remark,
                        cues,
                        order,
                        last.and_then(|last| sentences.get(last)),
                        index + 1 == at,
                    ),
                    false => reaches_on(remark, onward.as_ref().unwrap_or(cues), order, none_yet),
                };
            if reaches {
                doubt.get_or_insert(Why::Qualified);
            }
        }
    }
    doubts
}

/// The number after the colon that a purchase ends with, and the count that was read.
fn last_number(sentence: &Sentence<'_>) -> Option<(u32, u32)> {
    match (&sentence.tokens[..], sentence.actions()) {
        ([.., colon, number], [.., Action::Build { count, .. }]) if colon.typed == ":" => {
            Some((number.word.parse().ok()?, *count))
        }
        _ => None,
    }
}

fn contradicts(cues: &Cues<'_>, order: &Sentence<'_>) -> bool {
    let hedged = cues.condition && !cues.stands_alone() || cues.retraction || cues.unsays();
    cues.has(DRAFT) || hedged && order.actions().iter().any(|action| cues.is_about(action))
}

/// Whether a remark bears on an earlier order. `last` is the latest that it may mean unnamed, and `next` tells whether
/// the remark follows this one at once.
fn reaches_back(
    remark: &Sentence<'_>,
    cues: &Cues<'_>,
    order: &Sentence<'_>,
    last: Option<&Sentence<'_>>,
    next: bool,
) -> bool {
    let direct = contradicts(cues, order)
        || order
            .actions()
            .iter()
            .any(|action| cues.completes(action, next));
    let Some(last) = last else {
        return direct
            || cues.later
                && starts(&cues.tokens, "the").is_some()
                && order.actions().iter().any(|action| cues.is_about(action));
    };
    let put_off = cues.later
        && starts(&cues.tokens, "that|this is|those|these|all|but|for|(").is_some()
        && !cues.has("save|leave|left|rest|more|ready|useful|handy|need");
    let points = starts(
        &cues.tokens,
        "that|this|these|those|which|^|( that|( this|or so|so say",
    )
    .is_some()
        && next
        || cues.has("above|this one|that one|about that|about this");
    let disowned = points
        && (cues.condition
            || [
                HEARSAY,
                UNSURE,
                "?|what|would|was the plan|was my|was going|was just|were my|\
                 only|wrong|joke|bluff|lie|old|not my|not an|not for|'t an|\
                 't my|'t for",
            ]
            .iter()
            .any(|words| cues.has(words))
            || cues.has(PAST) && !cues.has("replace|supersede|make up|lost|loss|already"));
    let qualifies = cues.retraction || put_off || disowned || cues.condition && cues.leans_back();
    let beside = remark.place.passage == last.place.passage;
    let near = match beside || remark.place.listed {
        _ if cues.corrects() && !cues.has(EVERYTHING) => std::ptr::eq(order, last),
        true => order.place.passage == last.place.passage,
        false => order.place.paragraph == last.place.paragraph,
    };
    direct || qualifies && (cues.has(EVERYTHING) || near)
}

/// Whether a remark bears on a later order. `first` tells whether it comes before every order.
fn reaches_on(remark: &Sentence<'_>, cues: &Cues<'_>, order: &Sentence<'_>, first: bool) -> bool {
    let foreign =
        !cues.nations.is_empty() && cues.has("here is|here are|here 's|the following|as follows");
    let elsewhere =
        cues.condition || cues.later || foreign || cues.has(UNSURE) || cues.has(HEARSAY);
    let beside = remark.place.passage == order.place.passage;
    // News or a doubt that is complete in itself leaves the next sentence alone.
    let (future, complete) = (
        has(&order.tokens, "will|'ll|shall|going to")
            || opens(&order.tokens, "and|plus|first|second|third"),
        cues.has(ORDERS),
    );
    let sets_the_scene = cues.condition
        && (future
            || complete && opens(&order.tokens, ORDERS) && !cues.has("i|we")
            || !cues.has("i|we|,|'ll|will"))
        || cues.later
            && !cues.has("save|saved")
            && (future || !complete)
            && !opens(&order.tokens, "so|please")
        || cues.has("suppose|imagine|picture|scenario|example")
        || (cues.has(HEARSAY) || cues.has(UNSURE))
            && cues.has("me this|us this|this :|wrote|word|read|like this|option|idea");
    let under = remark.place.listed
        && order.place.paragraph == remark.place.paragraph
        && order.place.indent > remark.place.indent;
    contradicts(cues, order) && !cues.retraction && !cues.has(UNDOES)
        || under
        || !cues.nations.is_empty() && starts(&cues.tokens, "from :").is_some()
        || (cues.condition || cues.later) && starts(&order.tokens, "then").is_some()
        || first && cues.condition && cues.leans_back() && cues.tokens.len() <= 8
        || beside && sets_the_scene && !has(&order.tokens, PRESENT)
        || elsewhere && cues.has(POINTS_ON) && !cues.has(POLITE)
        || order.actions().iter().any(|action| {
            matches!(action, Action::BreakAlliance { .. }) && cues.completes(action, false)
        })
}
