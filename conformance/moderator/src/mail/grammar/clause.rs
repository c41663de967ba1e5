//! One clause: who speaks, an order, and the words of politeness around it.

use colony_rules::Action;
use winnow::Parser;
use winnow::combinator::{alt, opt, peek, preceded};

use super::words::{
    Input, Parties, Read, digits, ensure, may, maybe, money, need, number, other, own, place, say,
    skip,
};
use super::{builds, diplomacy, fleets, frame, works};
use crate::mail::token::{Token, has, opens, past, tails};

/// Words that may stand before a subject or a verb, and add nothing.
const FILLER: &str = ",|-|:|please|pls|plz|kindly|also|and|then|plus|so|ok|okay|right|well|yes ,|\
    yes -|yeah|oh|now|first ,|firstly|second ,|secondly|third ,|thirdly|next ,|finally|lastly|\
    in addition|additionally|meanwhile|anyway|hereby|just|therefore|thus|formally|officially|\
    gladly|happily|regretfully|reluctantly|proudly|simply|definitely|gratefully|graciously|humbly|\
    sadly|unfortunately|naturally|of course|actually|instead|again|once again|still|further|\
    this turn|for this turn|this year|this time|this round|for now|as agreed|as discussed|\
    as promised|as usual|as planned|as ever|with regret|with a heavy heart|with pleasure|ps|\
    p . s .|p . s|pps|nb|btw|in the end|go ahead and|to that end|accordingly|consequently|\
    furthermore|moreover|separately|besides|at once|immediately|effective immediately|\
    in the meantime|in any case|regardless|either way|whatever happens|at last|at long last|\
    for the moment|solemnly|duly|today|on top of that|by mutual agreement|by mutual consent|\
    mutually";
/// Words that say that the rest of the sentence is so.
const ANNOUNCE: &str = "be it known|let it be known|it is with regret|it is with great regret|\
    it is with a heavy heart|it is with pleasure|it is with great pleasure|it is decreed|\
    it is resolved|it is ordered|it is our will|it is my will|it pleases us to announce|note|\
    be advised|announce|confirm|confirm ,|decree|proclaim|order|command|direct|declare|give notice|\
    inform you|resolve";
/// Those who speak for the sender, unless they are said to be another nation's.
pub const OFFICE: &str = "government|crown|navy|army|empire|republic|kingdom|nation|admiralty|\
    treasury|parliament|cabinet|cortes|ministry|minister|prime minister|chancellor|chancellery|\
    president|king|queen|emperor|majesty|majesty 's|war office|foreign office|colonial office|\
    war ministry|general staff|high command|senate|chamber|chamber of deputies|assembly|\
    national assembly|sea lords|lords of the admiralty|shipyard|dockyard|yard";
const MODAL: &str = "will|'ll|shall|am|'m|are|'re|is|be|do|going to|gonna|would like to|'d like to|\
    want to|wish to|is to|are to|have decided to|has decided to|'ve decided to|have chosen to|\
    has chosen to|have resolved to|has resolved to|elect to|choose to|happy to|pleased to|glad to|\
    delighted to|proud to|agree to|regret to|have the honour to|has the honour to|\
    have no choice but to|has no choice but to|forced to|obliged to|compelled to|must|have to|\
    has to|sees fit to|see fit to|have agreed to|has agreed to|have voted to|has voted to|votes to|\
    decide to|resolve to|have opted to|has opted to|opt to|proceed to|beg to|'d better|had better|\
    instructed to|ordered to|directed to|commanded to|authorised to|'d also like to|\
    would also like to|'d just like to|would just like to|only|all";
const WANT: &str = "want|go for|go with|would like|'d like|would also like|'d also like|\
    would just like|'d just like|'ll take|will take|shall take|'ll have|will have|shall have|\
    can i have|could i have|may i have|can i get|could i get|let me have|let 's have|stick to|\
    stick with|settle for|opt for|plump for|make do with|content itself with|content herself with|\
    content myself with|content ourselves with|'ll start with|will start with|'ll begin with|\
    will begin with|open with|kick off with|treat myself to|treat ourselves to|treat itself to|\
    request|require|'ll do|will do";
/// Words that may follow an order, and add nothing.
const CLOSING: &str = "please|pls|plz|thanks|thx|thank you|cheers|ta|too|as well|also|again|\
    instead|this turn|for this turn|this year|this time|this round|now|for now|today|immediately|\
    at once|right away|straight away|asap|forthwith|without delay|effective immediately|\
    effective this turn|effective at once|with immediate effect|as of now|as of this turn|\
    starting this turn|starting now|from this turn|as agreed|as discussed|as promised|as planned|\
    as usual|as before|by mutual agreement|by mutual consent|gladly|with pleasure|with regret|\
    of course|just in case|for me|for us|: )|that 's all|that 's it|thats all|thats it|that is all|\
    nothing else|nothing more|no diplomacy|to the army|to the navy|with the rest|with the change|\
    with the remainder|with what 's left|with what is left|to the colours|from me|from us|\
    either way|regardless|for good|: yes|- yes|altogether|to start with|to begin with|for starters|\
    for a start|will do|will do me|should do it|it is|to our army|to our navy|to my army|\
    to my navy|save the rest|bank the rest|keep the rest";
const BUYS: &str = "build|buy|purchase|raise|recruit|construct|construction|commission|lay down|\
    spend|levy|enlist|hire|produce|muster|train|add|£|more|new|another|extra";
/// A clause that starts with one of these has no verb.
const NOUN: &str = "a|an|the|our|my|alliance|pact|nap|non|nonaggression|peace|negotiated|mutual|\
    white|war|treaty|formal|new|defensive|full|conditional|unconditional";

/// How an order is put. The later the kind, the more easily its words could be something else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mood {
    /// With the sender as its subject: "We build a fort".
    #[default]
    Stated,
    /// With a verb alone: "Build a fort".
    Command,
    /// As the name of an act: "Alliance with Spain", "Building a fort".
    Named,
    /// As things with no verb, which could also be a list of forces: "2 regulars".
    Things,
}

/// A clause that fits the grammar.
#[derive(Clone, Debug)]
pub struct Clause {
    /// What it orders.
    pub actions: Vec<Action>,
    /// How it is put.
    pub mood: Mood,
    /// How many tokens it takes.
    pub length: usize,
    /// Whether it says that it is for this turn.
    pub present: bool,
    /// Whether it has a word, such as "just" or "please", that only an order would have.
    pub asked: bool,
    /// Whether its words can only buy. To "order" or "want" troops somewhere may be to move them.
    pub firm: bool,
    /// Whether it starts with "then", and so may wait for what went before.
    pub sequel: bool,
}

impl Clause {
    /// Whether it ends with a treaty, which takes no list of things.
    pub fn is_treaty(&self) -> bool {
        matches!(
            self.actions.last(),
            Some(Action::FormAlliance { .. } | Action::SignPact { .. })
        )
    }

    /// Whether it ends by buying something, so that a list may go on from it.
    pub fn buys(&self) -> bool {
        matches!(self.actions.last(), Some(Action::Build { .. }))
    }
}

/// The clause that some tokens start with.
pub fn read(tokens: &[Token<'_>], parties: Parties) -> Option<Clause> {
    let mut i = Input {
        input: tokens,
        state: parties,
    };
    let ((actions, mood), words) = clause.with_taken().parse_next(&mut i).ok()?;
    // A request may end as a question does, and only its "please" tells it from one.
    let requested = opens(
        past(words, FILLER),
        "can i|could i|may i|can you|could you|would you",
    );
    if requested && !has(words, "please|pls|kindly|for me|put me down") {
        return None;
    }
    let buys = matches!(actions.last(), Some(Action::Build { item, .. }) if builds::moves(*item));
    let firm = !buys || mood == Mood::Things || has(words, BUYS);
    let sited =
        tails(words).any(|tail| opens(tail, "in|at") && tail.get(1).is_some_and(Token::is_capital));
    if !firm && sited
        || has(
            words,
            "only accept|only agree|only sign|only ally|only make|\
                 only surrender|only declare|allies :",
        )
    {
        return None;
    }
    let length = words.len() + usize::from(requested && opens(i.input, "?"));
    Some(Clause {
        actions,
        mood,
        length,
        present: has(
            words,
            "this turn|this year|this time|this round|now|today|meanwhile|meantime",
        ),
        asked: has(words, "just|only|please|pls|for me|for us")
            || tails(words).any(|tail| {
                opens(tail, "for") && super::is_sender(past(tail, "for"), parties.sender)
            }),
        firm,
        sequel: has(words, "then"),
    })
}

fn clause(i: &mut Input<'_>) -> Read<(Vec<Action>, Mood)> {
    opt((say(frame::HELLO), opt(place), say(",|-|:"))).parse_next(i)?;
    opt((money, alt((say("-|:"), peek(digits).void())))).parse_next(i)?;
    skip(i, FILLER);
    let things = preceded(
        opt(say(
            "let|that|it 's|it 's just|it 's only|it 'll be|it will be",
        )),
        builds::purchase,
    );
    let read = alt((
        diplomacy::joint.map(|actions| (actions, Mood::Stated)),
        spoken,
        fleets::order.map(|actions| (actions, Mood::Command)),
        things.map(|actions| (actions, Mood::Things)),
    ))
    .parse_next(i)?;
    let buys = matches!(read.0.last(), Some(Action::Build { .. }));
    while maybe(i, closing).is_some() || buys && maybe(i, builds::price).is_some() {}
    Ok(read)
}

/// The sender: "we", its name, or one of its offices.
pub fn subject(i: &mut Input<'_>) -> Read<()> {
    if may(i, "i|we|let 's|lets|let us") {
        opt((say(","), office, say(","))).parse_next(i)?;
        return Ok(());
    }
    office(i)
}

fn office(i: &mut Input<'_>) -> Read<()> {
    let mut named = false;
    loop {
        if maybe(i, own).is_some() || may(i, OFFICE) {
            named = true;
            opt((say("'s"), peek(say(OFFICE)))).parse_next(i)?;
            may(i, "of|of war|of marine|of the navy");
            opt((say("("), place, say(")"))).parse_next(i)?;
        } else if !may(
            i,
            "the|our|my|his|her|imperial|royal|glorious|catholic|britannic|most",
        ) {
            return ensure(named);
        }
    }
}

/// An order, with whatever stands before its verb. The only subject is the sender.
fn spoken(i: &mut Input<'_>) -> Read<(Vec<Action>, Mood)> {
    // The number of a line, where no verb could take it for a count.
    opt((opt(say("#|(")), digits, say("-|.|)|:"))).parse_next(i)?;
    opt((
        say("with my|with our|with the"),
        alt((money.void(), say("rest|remainder|income|money"))),
    ))
    .parse_next(i)?;
    skip(i, FILLER);
    may(
        i,
        "could you|can you|would you|time to|the time has come to|\
             it is time to|it 's time to|let me|i need you to|\
             i 'd like you to|i would like you to",
    );
    // Of a purchase, "I think I'll" is only a manner of speaking.
    let musing = opt((
        say("i think|i suppose|i guess|i reckon"),
        peek(say("i 'll|i will|we 'll|we will|i 'd better")),
    ))
    .parse_next(i)?
    .is_some();
    if musing {
        return spoken
            .verify(|(actions, _)| matches!(actions.last(), Some(Action::Build { .. })))
            .parse_next(i);
    }
    let stated = !opens(i.input, "let 's have") && maybe(i, subject).is_some();
    loop {
        skip(i, FILLER);
        if let Some(actions) = opt(preceded(say(WANT), builds::purchase)).parse_next(i)? {
            return Ok((actions, if stated { Mood::Stated } else { Mood::Command }));
        }
        // In "we agree to the alliance", the verb is the order's own.
        if !stated || diplomacy::act.parse_peek(*i).is_ok() || !may(i, MODAL) {
            break;
        }
    }
    may(i, "going to|gonna|happy to|glad to|pleased to|delighted to");
    if opt((say(ANNOUNCE), say("that"))).parse_next(i)?.is_some() {
        return clause(i).map(|(actions, mood)| {
            (
                actions,
                if mood == Mood::Things {
                    Mood::Named
                } else {
                    mood
                },
            )
        });
    }
    let inflected = |verb: &Token<'_>| verb.word.ends_with("ing") || verb.word.ends_with('s');
    let named = opens(i.input, NOUN)
        || i.input.first().is_some_and(inflected)
        || opt(peek(alt((number.void(), other.void()))))
            .parse_next(i)?
            .is_some();
    let mood = match (stated, named) {
        (true, _) => Mood::Stated,
        (_, true) => Mood::Named,
        _ => Mood::Command,
    };
    let bought = preceded(builds::buy, builds::purchase);
    let actions = alt((works::order, bought, diplomacy::act, fleets::order)).parse_next(i)?;
    Ok((actions, mood))
}

/// `(they have confirmed)`.
fn agreed(i: &mut Input<'_>) -> Read<()> {
    opt(alt((say("they|he|she|we|both"), other.void()))).parse_next(i)?;
    skip(i, "have|has|'ve|'s|already|both|as");
    need(i, "confirmed|agreed|accepted")?;
    ensure(i.input.first().is_none_or(|next| !next.is_word()))
}

fn closing(i: &mut Input<'_>) -> Read<()> {
    let joined = may(i, ",|-|and|, and");
    let bracket = may(i, "(");
    let chips = (opt(say("-|+")), digits, say("chip|cp")).void();
    alt((say(CLOSING), agreed, chips, preceded(say("for|from"), own))).parse_next(i)?;
    ensure(!bracket || may(i, ")"))?;
    // After a comma, "please" or "also" may belong to the next clause.
    ensure(
        bracket
            || !joined
            || i.input
                .first()
                .is_none_or(|next| !next.is_word() && !next.is_digits()),
    )
}
