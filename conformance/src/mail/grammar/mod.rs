//! The grammar of plain orders, as `docs/mail.md` gives it. A sentence parses whole or not at all.

mod builds;
mod diplomacy;
mod fleets;
mod frame;
mod words;

use colony_rules::{Action, Claim, Nation};
use winnow::Parser;
use winnow::combinator::{alt, eof, opt, preceded, terminated};

pub use builds::ITEMS;
pub use diplomacy::pair;
pub use frame::{Title, heading, is_courtesy, is_farewell, is_office, is_signature, turns};
pub use words::{NATIONS, look_up};

use super::token::Token;
use words::{
    Input, Read, digits, ensure, may, maybe, money, need, other, own, place, proper, say, skip,
};

/// No order is longer, and so no sentence takes long.
const MOST_TOKENS: usize = 200;

const FILLER: &str = ",|-|:|please|pls|plz|kindly|also|and|then|plus|so|ok|okay|right|well|yes|oh|now|\
    first|firstly|second ,|secondly|third ,|thirdly|be it known that|let it be known that|\
    it is with regret that|finally|lastly|in addition|additionally|meanwhile|anyway|hereby|just|\
    therefore|formally|officially|gladly|happily|regretfully|reluctantly|proudly|simply|definitely|\
    this turn|for this turn|this year|this time|for now|as agreed|as discussed|as promised|as usual|\
    with regret|with a heavy heart|ps|p . s .|p . s|pps|nb|go ahead and|to that end|\
    accordingly|consequently|furthermore|moreover|separately|besides|at once|\
    immediately|in the meantime|in any case|regardless|either way|whatever happens|at last|next ,|\
    for the moment|as planned|as ever|after much thought|solemnly|duly|today|on top of that";
const MODAL: &str = "will|'ll|shall|am|'m|are|'re|is|would like to|'d like to|want to|wish to|\
    am going to|'m going to|are going to|'re going to|is going to|will be|'ll be|have decided to|\
    has decided to|is to|are to|'ve decided to|have chosen to|has chosen to|have resolved to|has resolved to|\
    elect to|choose to|am happy to|are happy to|is happy to|is pleased to|are pleased to|agree to";
const WANT: &str =
    "want|'ll go for|will go for|would like|'d like|'ll take|will take|'ll have|will have";
const CLOSING: &str = "please|pls|plz|thanks|thx|thank you|cheers|too|as well|also|this turn|this year|\
    this time|now|for now|immediately|at once|forthwith|effective immediately|with immediate effect|\
    as agreed|as discussed|as promised|as planned|as usual|by mutual agreement|by mutual consent|\
    to the army|to the navy|to our army|to our navy|to replace losses|to replace our losses|to replace my losses|to carry troops|\
    to carry the troops|is formed|is agreed|is accepted|is signed|is hereby formed|is hereby signed|is concluded|accepted|\
    will be built|will be raised|are ordered|is ordered|are to be raised|are to be built|is to be built|to be built|for me|for us|only|that 's all from me|: )|that 's all|that 's it|thats all|that is all|nothing else|nothing more|no diplomacy";
const AND: &str = ",|and|, and|&|+|plus|/|as well as|along with|, then|and then";

/// The orders of one sentence.
#[derive(Clone, Debug, Default)]
pub struct Orders {
    /// A heading that the sentence starts with.
    pub title: Option<Title>,
    /// What it orders.
    pub actions: Vec<Action>,
    /// Whether it starts by naming things with no verb, which could also be a list of forces.
    pub bare: bool,
}

fn whole<'a, T>(
    tokens: &'a [Token<'a>],
    sender: Nation,
    parser: fn(&mut Input<'a>) -> Read<T>,
) -> Option<T> {
    let mut input = Input {
        input: tokens,
        state: sender,
    };
    let end = (|i: &mut Input<'a>| Ok(skip(i, ".|!|;|,|:")), eof);
    (tokens.len() <= MOST_TOKENS).then(|| terminated(parser, end).parse_next(&mut input).ok())?
}

/// The orders of a sentence, if all of it is understood.
pub fn orders(tokens: &[Token<'_>], sender: Nation) -> Option<Orders> {
    let under = |at: usize| {
        let (head, rest) = tokens.split_at_checked(at + 1)?;
        // "Is France building…" asks, and "Build -2" may subtract.
        let is_minus = head.last()?.word == "-"
            && rest
                .first()
                .is_some_and(|next| next.gap.is_empty() && !next.is_word());
        let title = heading(head, sender).filter(|_| at > 0 && !is_minus)?;
        Some(Orders {
            title: Some(title),
            ..whole(rest, sender, clauses)?
        })
    };
    let after = |marks: &[&str]| {
        let places = tokens.iter().enumerate().take(MOST_TOKENS);
        places
            .filter(|(_, token)| marks.contains(&&*token.word))
            .find_map(|(at, _)| under(at))
    };
    let found = after(&[":", "-"])
        .or_else(|| whole(tokens, sender, clauses))
        .or_else(|| {
            after(&[",", "is", "are"])
                .filter(|orders| !orders.bare || orders.title.is_some_and(|title| title.buying))
        });
    // What follows a colon may be the order's condition, or the rest of it.
    found.filter(|_| tokens.last().is_some_and(|last| last.typed != ":"))
}

/// A sentence that only picks a term, for a surrender that the last one accepted.
pub fn term(tokens: &[Token<'_>], sender: Nation) -> Option<Claim> {
    whole(tokens, sender, |i| {
        terminated(diplomacy::term, opt(say("please|, please"))).parse_next(i)
    })
}

/// Whatever may stand before a verb. The only subject is the sender.
fn lead(i: &mut Input<'_>) -> Read<()> {
    skip(i, FILLER);
    opt((
        say("with my|with our|with the"),
        alt((money.void(), say("rest|remainder|income|money"))),
    ))
    .parse_next(i)?;
    skip(i, FILLER);
    may(i, "could you|can you|would you");
    let named = (own, opt(say("government|crown|navy|army|empire|republic")));
    let office = "i|we|let 's|let us|her majesty 's government|his majesty 's government|the admiralty|\
        the government|the crown|the republic|the empire|the kingdom|our government|my government";
    let subject = opt(alt((named.void(), say(office)))).parse_next(i)?;
    skip(i, FILLER);
    if subject.is_some()
        && opt(preceded(
            say(WANT),
            winnow::combinator::peek(builds::purchase),
        ))
        .parse_peek(*i)?
        .1
        .is_none()
    {
        may(i, MODAL);
    }
    skip(i, FILLER);
    Ok(())
}

/// `(they have confirmed)`.
fn agreed(i: &mut Input<'_>) -> Read<()> {
    opt(alt((say("they|he|she|we|both"), other.void()))).parse_next(i)?;
    skip(i, "have|has|'ve|'s|already|both|as|is|are|will|'ll|should");
    need(
        i,
        "confirmed|agreed|accepted|confirm|agree|send the same|be sending the same",
    )?;
    skip(i, "this|it|too|already|by mail|by email");
    opt((say("with|by"), alt((other.void(), say("them|him|her")))))
        .void()
        .parse_next(i)
}

/// `save the rest` or `leaving £15 in the bank`.
fn balance(i: &mut Input<'_>) -> Read<()> {
    let sum = || alt((money.void(), digits.void()));
    let rest = alt((
        say("rest|remainder|change|balance|rest of the money|rest of my money|rest of our money"),
        preceded(opt(say("remaining|other|last")), sum()),
    ));
    let kept = (
        say("save|bank|keep|leave|which leave|that leave"),
        opt(say("the|me|us")),
        rest,
    );
    alt((
        kept.void(),
        (sum(), say("left|left over|saved|remaining|banked")).void(),
    ))
    .parse_next(i)?;
    may(
        i,
        "in the bank|in the treasury|in reserve|in hand|over|left",
    );
    Ok(())
}

/// `to defend Algeria`, `for the garrison at Dakar`.
fn purpose(i: &mut Input<'_>) -> Read<()> {
    need(
        i,
        "to defend|to garrison|to guard|to protect|to reinforce|to hold|for the defence of|for the defense of|for the garrison at|for the garrison in|for",
    )?;
    alt((say("home defence|home defense|the army|the navy|the fleet|the colony|the homeland|the empire|the coast|the border"),         own,
        proper.void())).parse_next(i)
}

fn chips(i: &mut Input<'_>) -> Read<()> {
    (opt(say("-|+")), digits, say("chip|cp"))
        .void()
        .parse_next(i)
}

/// A remark that changes nothing in the order before it.
fn aside(i: &mut Input<'_>) -> Read<()> {
    skip(i, ",|-|and");
    let bracket = may(i, "(");
    alt((say(CLOSING), agreed, balance, purpose, chips)).parse_next(i)?;
    ensure(!bracket || may(i, ")"))
}

/// A clause, and whether it names things with no verb.
fn clause(i: &mut Input<'_>) -> Read<(Vec<Action>, bool)> {
    let said = |actions| (actions, false);
    let bought = preceded(alt((builds::buy, say(WANT))), builds::purchase);
    let verbal = alt((builds::work, bought, diplomacy::act, fleets::order));
    let listed = preceded(|i: &mut Input<'_>| Ok(skip(i, FILLER)), builds::purchase);
    let read = alt((
        alt((diplomacy::joint, preceded(lead, verbal), fleets::order)).map(said),
        listed.map(|actions| (actions, true)),
    ))
    .parse_next(i)?;
    while maybe(i, aside).is_some() || maybe(i, builds::price).is_some() {}
    Ok(read)
}

fn clauses(i: &mut Input<'_>) -> Read<Orders> {
    may(i, ":");
    opt((money, say("-|:"))).parse_next(i)?;
    opt((say(frame::HELLO), opt(place), say(",|-|:"))).parse_next(i)?;
    let (mut actions, bare) = clause(i)?;
    while let Some((more, listed)) = opt(preceded(say(AND), clause)).parse_next(i)? {
        // "War on Spain and 2 battleships" has no verb that buys.
        ensure(
            !listed
                || bare
                || actions
                    .iter()
                    .any(|action| matches!(action, Action::Build { .. })),
        )?;
        actions.extend(more);
    }
    Ok(Orders {
        title: None,
        actions,
        bare,
    })
}
