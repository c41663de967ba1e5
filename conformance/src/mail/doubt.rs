//! Takes back an order that parsed, where the words around it may make it conditional, withdraw it,
//! or give it to another nation or another turn. Nothing here ever makes an order.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;

use colony_rules::{Action, Claim, Item, Nation, ShipType, Term, Turn};

use super::grammar::{self, ITEMS, NATIONS, Title, look_up};
use super::reading::{Meaning, Sentence, Why};
use super::token::{Token, has, starts, tails};

const CONDITION: &str = "if|unless|provided|providing|assume|depend|dependent|otherwise|as long as|\
    so long as|in case|in the event|subject to|contingent|conditional on|conditional upon|\
    on condition|on the condition|failing|suppose|only when|only once|only after|not until|not before|\
    permitting|or else|only then|only while|void should|has to agree|must agree|must first|in that case|in which case";
/// These make a condition only as a sentence's first words.
const OPENS_CONDITION: &str = "should|when|once|until|pending|or|only|else|either|after";
/// Here the condition is on the moderator's answer, and on no order.
const POLITE: &str = "know if|tell me if|shout if|sorry if|apologies if|wonder if|ask if|see if|check if|\
    correct me if|say if|forgive me if";
const UNSURE: &str = "maybe|perhaps|might|possibly|probably|not sure|unsure|undecided|thinking of|\
    thinking about|consider|tempted|toying|option|alternative|alternatively|idea|wish list|wishlist|\
    contingency|fallback|fall back|backup";
const LATER: &str = "next turn|next year|next time|following turn|turn after|later|eventually|future|\
    someday|one day|long term|longer term|plan|planned|planning|looking ahead|after that|upcoming";
const HEARSAY: &str = "rumour|rumor|hear|heard|said|say|wrote|write|told|tell me that|spy|intelligence|\
    example|e . g|sample|template|quote|forward|forwarded|fwd|suggest|suggested|advice|advise|asked|\
    his order|her order|their order|predict|guess|expect";
const PAST: &str = "last turn|last year|last time|previous|previously|earlier|original|originally|\
    was going to|were going to|ordered|built|bought|lost|loss|casualty|already|so far";
const STOCK: &str = "have|has|got|current|currently|forces|strength|inventory|existing|stand|army|navy|\
    garrison|own|record|disband|scrap|sell|send|move|attack|invade";
const RETRACTION: &str = "scratch|scrub|ignore|disregard|belay|make that|make it|make those|make them|\
    instead|actually|correction|kidding|joking|joke|jk|j / k|second thought|changed my mind|\
    change of plan|change of heart|never mind|nevermind|oops|whoops|wait ,|wait -|wait .|wait !|no wait|\
    hang on|hold off|hold on|on hold|take that back|take it back|i mean|meant|should read|should say|\
    not really|not yet|not now|not this turn|typo|on reflection|nah|nope|as if|ha ha|haha|lol";
/// These take back only what they name or point at, since they have other uses.
const UNDOES: &str = "scrap|cancel|forget|strike|hold|wait|withdraw|drop|skip|should be|should have|\
    rather|replace|swap|change|amend|mistake|delete|remove|omit|leave out|postpone|delay|defer|void";
const DENIAL: &str = "not|'t|dont|no|never|cannot|neither|nor";
const DRAFT: &str = "draft|provisional|tentative|preliminary|not final|not my final|not my order|not order|\
    not an order|hypothetical|hypothetically|thinking aloud|thinking out loud|do not process|don 't process|\
    do not run|don 't run|do not enter|don 't enter|do not act|don 't act|real order";
const OTHER_MAIL: &str = "mail|email|e mail|message|earlier order|previous order|last order|\
    earlier one|previous one|last one|earlier set|previous set|last set|first set|i sent|yesterday";
const POINTS_BACK: &str = "it|that|them|those|these|above|so|instead|otherwise|latter|former|last|all this|this is|this one|this order|of this|do this|this only";
const EVERYTHING: &str = "all|everything|above|these|those|both|order|the lot|none of";
const POINTS_ON: &str =
    "following|below|as follows|these|here is|here are|here 's|the rest of this";
const ORDERS: &str = "build|buy|raise|recruit|declare|ally|sign|move|attack|invade";
const SUMS_UP: &str = "thats all|thats it|'s all|is all|'s it|is it|'s everything|is everything|'s the lot|'s me|leave|left|\
    come to|total|£|cost|spend|should do|will do|'ll do|should be enough|should keep|should teach|will teach|\
    'll teach|this turn|this year|this game|replace|supersede|conclude|use up|fun|interesting|clear";
const MANOEUVRES: &str = "no|nothing|save|keep|bank|hold|invade|attack|move|send|repair|patrol|blockade|\
    occupy|claim|explore|defend|land|sail|build|buy|declare|ally|sign|upgrade";
const PRESENT: &str = "this turn|this year|this time|for now|now|meanwhile|anyway";

/// Whether the tokens start with words that bear on orders, which no name or greeting holds.
pub fn is_telling(tokens: &[Token<'_>]) -> bool {
    let acts = "war|ally|alliance|pact|nap|peace|surrender|term|build|buy|fleet|attack|invade|move|repair|patrol|blockade|occupy|claim|send|ps|p . s";
    [
        CONDITION, UNSURE, LATER, RETRACTION, UNDOES, DENIAL, DRAFT, acts,
    ]
    .iter()
    .any(|phrases| starts(tokens, phrases).is_some())
}

/// What the words of a sentence that is no order suggest.
struct Cues<'a> {
    tokens: &'a [Token<'a>],
    condition: bool,
    retraction: bool,
    later: bool,
    /// The other nations that it names.
    nations: Vec<Nation>,
    /// Each remark is weighed against every order, so its answers are kept.
    asked: RefCell<HashMap<*const str, bool>>,
    leans_back: OnceCell<bool>,
    items: OnceCell<Vec<Item>>,
}

impl<'a> Cues<'a> {
    fn of(sentence: &'a Sentence<'a>, sender: Nation, turn: Turn) -> Self {
        let tokens = sentence.tokens.as_slice();
        let nations = tails(tokens).filter_map(|tail| look_up(tail, &NATIONS));
        let words = Vec::from_iter(tokens.iter().filter(|token| token.is_word()).cloned());
        let is_number = |token: &Token<'_>| token.word.parse::<u8>().is_ok();
        let curt = words.len() <= 1
            && (has(tokens, DENIAL) || has(tokens, "sorry") && tokens.iter().any(is_number))
            || has(
                tokens,
                "'t do that|'t do it|not do that|not do it|'t do this|not do this",
            )
            || starts(tokens, "no ,|no -|sorry , no").is_some();
        let undoes = |tail: &[Token<'_>]| {
            let object = starts(tail, UNDOES).and_then(|length| tail.get(length..));
            object.is_some_and(|object| {
                let pointed = "it|that|them|this|these|those|all|both|everything|the above|the last|the first|\
                    the second|the order|my order|the lot|one of|number|item|line|until|till";
                words.len() <= 2 || starts(object, pointed).is_some() || object.first().is_some_and(is_number)
            })
        };
        Self {
            tokens,
            asked: RefCell::default(),
            leans_back: OnceCell::new(),
            items: OnceCell::new(),
            condition: has(tokens, CONDITION) && !has(tokens, POLITE)
                || starts(&words, OPENS_CONDITION).is_some()
                    && (!has(tokens, "?") || starts(&words, "or").is_some()),
            retraction: curt
                || (has(tokens, RETRACTION) || tails(tokens).any(undoes))
                    && !has(tokens, OTHER_MAIL),
            later: has(tokens, LATER) || grammar::turns(tokens).iter().any(|named| *named > turn),
            nations: nations
                .map(|(nation, _)| nation)
                .filter(|nation| *nation != sender)
                .collect(),
        }
    }

    fn has(&self, phrases: &'static str) -> bool {
        let mut asked = self.asked.borrow_mut();
        *asked
            .entry(phrases)
            .or_insert_with(|| has(self.tokens, phrases))
    }

    /// Whether it has no main clause of its own, or points at what went before.
    fn leans_back(&self) -> bool {
        *self.leans_back.get_or_init(|| self.lacks_its_own_clause())
    }

    fn lacks_its_own_clause(&self) -> bool {
        let words = Vec::from_iter(self.tokens.iter().filter(|token| token.is_word()).cloned());
        let opens = "if so|if not|but|only|unless|provided|providing|assume|as long|so long|or|that|this|all|both|\
            subject|depend|on condition|not|failing|else|obviously|of course";
        let subject = starts(
            &words,
            "i|we|i will|we will|i 'll|we 'll|i might|we might|i may|we may",
        );
        let rest = words.get(subject.unwrap_or(0)..).unwrap_or_default();
        let verb = starts(rest, ORDERS).and_then(|length| rest.get(length..));
        if verb.is_some_and(|object| starts(object, "it|them|that|those|only|if").is_none()) {
            return self.has("instead|otherwise");
        }
        let own_clause = self.has(",|then|will|'ll|build|buy|declare") || subject.is_some();
        starts(&words, opens).is_some() || self.has(POINTS_BACK) || !own_clause
    }

    /// Whether it speaks of what an action orders. More of the same item is another order.
    fn is_about(&self, action: &Action) -> bool {
        let act = |words, with: &[Nation]| {
            self.has(words)
                && (self.nations.is_empty() || with.iter().any(|each| self.nations.contains(each)))
        };
        match action {
            Action::Build { item, name, .. } => {
                let named = name
                    .as_ref()
                    .is_some_and(|name| has(self.tokens, &name.as_str().to_lowercase()));
                named || self.names(*item) || self.has("the build|my build|our build|the purchase")
            }
            Action::DeclareWar { on, .. } => act("war|declaration|declare|dow", &[*on]),
            Action::FormAlliance { between } => act("alliance|ally", between),
            Action::BreakAlliance { with, .. } => act("alliance|break", &[*with]),
            Action::SignPact { between, .. } | Action::CancelPact { between } => {
                act("pact|nap", between)
            }
            Action::NegotiatePeace { between, .. } => act("peace", between),
            Action::Surrender { .. } => self.has("surrender|term"),
            _ => self.has("the move|sail"),
        }
    }

    fn names(&self, item: Item) -> bool {
        let is_count = |token: &Token<'_>| {
            token.word.parse::<u32>().is_ok()
                || starts(
                    std::slice::from_ref(token),
                    "a|an|more|another|extra|some|second|two|three|four|five|six",
                )
                .is_some()
        };
        let before = std::iter::once(None).chain(self.tokens.iter().map(Some));
        let named = tails(self.tokens).zip(before).filter_map(|(tail, before)| {
            let (named, _) = look_up(tail, &ITEMS)?;
            (self.retraction || !before.is_some_and(is_count)).then_some(named)
        });
        let is_ship = ShipType::ALL.iter().any(|ship| ship.id() == item.id());
        is_ship && self.has("the ship")
            || self.items.get_or_init(|| named.collect()).contains(&item)
    }

    /// Whether it may hold a part of an action that the order's own sentence left out.
    fn completes(&self, action: &Action, next: bool) -> bool {
        match action {
            Action::Surrender { by, to, .. } => {
                let open = |claim: &Claim| match claim.term {
                    None => {
                        self.has("term|tribute|take|demand|choose")
                            && !self.has("their term|his term|her term|whatever|whichever")
                    }
                    Some(Term::A) => next && claim.territories.is_empty(),
                    Some(Term::C | Term::D) => next && claim.ships.is_empty(),
                    Some(term) => next && term == Term::E && claim.units.is_empty(),
                };
                to.iter().any(open) && (self.nations.contains(by) || self.nations.is_empty())
            }
            Action::BreakAlliance { refused_aid, .. } => {
                !refused_aid && self.has("aid|refused|refusal")
            }
            Action::Build {
                name: None, item, ..
            } => {
                next && (self.has("name it|name her|call it|call her|named|called|christen")
                    || matches!(item, Item::Fort | Item::Port) && self.has("it|at|in"))
            }
            _ => false,
        }
    }
}

/// How far a heading that is not understood holds back the orders under it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shadow {
    /// To the end of this paragraph.
    Paragraph(usize),
    /// To the next heading that is understood, after this sentence.
    Section(usize),
    /// To a heading that says the orders are the sender's own.
    Rest,
}

/// Gives each sentence the reason, if there is one, not to take its orders.
pub(super) fn weigh(sentences: &[Sentence<'_>], sender: Nation, turn: Turn) -> Vec<Option<Why>> {
    let cues: Vec<_> = sentences
        .iter()
        .map(|sentence| Cues::of(sentence, sender, turn))
        .collect();
    let mut doubts = under_headings(sentences, &cues, turn);
    let remarks = sentences.iter().zip(&cues).enumerate();
    for (at, (remark, cues)) in remarks.filter(|(_, (sentence, _))| sentence.is_remark()) {
        let last = sentences
            .iter()
            .take(at)
            .rposition(|sentence| !sentence.actions().is_empty());
        let none_yet = last.is_none();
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
                    false => reaches_on(remark, cues, order, none_yet),
                };
            if reaches {
                doubt.get_or_insert(Why::Qualified);
            }
        }
    }
    doubts
}

fn contradicts(cues: &Cues<'_>, order: &Sentence<'_>) -> bool {
    let question = cues.has("?");
    let hedged = cues.condition
        || cues.retraction
        || cues.has(UNDOES)
        || !question && (cues.has(DENIAL) || cues.has(UNSURE) && !cues.later);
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
                && starts(cues.tokens, "the").is_some()
                && order.actions().iter().any(|action| cues.is_about(action));
    };
    let put_off =
        cues.later && starts(cues.tokens, "that|this is|those|these|all|but|for|(").is_some();
    // Whatever is said of an order may change it, unless it is known to be harmless.
    let points = starts(
        cues.tokens,
        "that|this|these|those|which|^|( that|( this|or so|so say",
    )
    .is_some()
        && next
        || cues.has("above|this one|that one|about that|about this");
    let disowned = points && (!cues.has(SUMS_UP) || cues.has(HEARSAY) || cues.has(UNSURE));
    let qualifies = cues.retraction || put_off || disowned || cues.condition && cues.leans_back();
    let beside = remark.place.passage == last.place.passage;
    let near = match beside || remark.place.listed {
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
    let under = remark.place.listed
        && order.place.paragraph == remark.place.paragraph
        && order.place.indent > remark.place.indent;
    contradicts(cues, order) && !cues.retraction && !cues.has(UNDOES)
        || under
        || !cues.nations.is_empty() && starts(cues.tokens, "from :").is_some()
        || (cues.condition || cues.later) && starts(&order.tokens, "then").is_some()
        || first && cues.condition && cues.leans_back() && cues.tokens.len() <= 8
        || elsewhere
            && (beside && !has(&order.tokens, PRESENT) || cues.has(POINTS_ON) && !cues.has(POLITE))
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
            "sorry|thank|hope|apology|good|happy|well done|vive|viva|long live",
        )
}

fn under_headings(sentences: &[Sentence<'_>], cues: &[Cues<'_>], turn: Turn) -> Vec<Option<Why>> {
    // Whether things named with no verb would be bought here, and whether a heading has said so.
    let (mut shadow, mut shopping, mut buying) = (None, true, false);
    // Under the name of an arm, a price shows that a thing is bought.
    let mut armed = false;
    let mut doubts = Vec::new();
    for (at, (sentence, cues)) in sentences.iter().zip(cues).enumerate() {
        let (place, next) = (sentence.place, sentences.get(at + 1));
        if let Some(title) = sentence.title() {
            let is_weighty = title != Title::default();
            shadow = match shadow {
                _ if !is_weighty => shadow,
                _ if title.turn.is_some_and(|named| named != turn) => Some(Shadow::Rest),
                Some(Shadow::Section(heading)) if heading + 1 == at => Some(Shadow::Rest),
                Some(Shadow::Rest) if !title.own && title.turn.is_none() => shadow,
                _ => None,
            };
            buying = title.buying || buying && (title.arm || !is_weighty);
            shopping = buying || !title.arm && !title.section && (shopping || is_weighty);
            armed = title.arm && !title.section;
        }
        shadow = shadow
            .filter(|shadow| !matches!(shadow, Shadow::Paragraph(last) if place.paragraph > *last));
        let after_remark = at
            .checked_sub(1)
            .and_then(|at| sentences.get(at))
            .is_some_and(|last| last.is_remark() && last.place.passage == place.passage);
        let unbought = matches!(&sentence.meaning, Meaning::Orders(orders) if orders.bare && (!(shopping || armed && cues.has("£|pound")) || after_remark && orders.title.is_none() && !cues.has(PRESENT)));
        doubts.push(
            shadow
                .map(|_| Why::Heading)
                .or(unbought.then_some(Why::NoVerb)),
        );

        let Some(next) =
            next.filter(|next| sentence.is_remark() && next.place.passage != place.passage)
        else {
            continue;
        };
        let closed =
            sentence.text.ends_with(['.', '!', '?', ')']) && !sentence.text.ends_with("..");
        let colon = sentence
            .text
            .trim_end_matches(['*', '-', ' '])
            .ends_with(':');
        let introduces = !place.listed && (next.place.listed || !closed);
        if !colon && !introduces {
            continue;
        }
        let only_a_nation = !cues.nations.is_empty()
            && (colon || cues.tokens.len() <= 6 && !cues.has("with|on|to|against"));
        let earlier = grammar::turns(cues.tokens)
            .iter()
            .any(|named| *named < turn);
        let hedged = cues.condition
            || cues.later
            || earlier
            || [UNSURE, HEARSAY, "?"].iter().any(|words| cues.has(words))
            || cues.has(PAST) && !(closed && cues.has("sorry|apology|thank"));
        let says_so = cues.has("my order|our order|following order|my build|our build|, so :");
        let denied = cues.has(DENIAL) && !cues.has(", so :");
        if says_so && !hedged && !denied && cues.nations.is_empty() {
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
        shopping &= buying && !colon || !cues.has(STOCK) || cues.has("£|to spend|treasury");
    }
    doubts
}

/// Whether a remark beside an order may make it less than certain.
pub fn hedges(remark: &str) -> bool {
    let tokens = super::token::split(remark);
    [CONDITION, UNSURE, LATER, DRAFT, "example|?"]
        .iter()
        .any(|phrases| has(&tokens, phrases))
}
