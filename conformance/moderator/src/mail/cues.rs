//! The words that raise a doubt, and what they suggest of a remark that has them.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;

use colony_rules::{Action, Claim, Item, Nation, ShipType, Term, Turn};

use super::grammar::{self, ITEMS, look_up};
use super::token::{Token, has, opens, past, starts, tails};

pub const CONDITION: &str = "if|unless|provided|providing|assume|depend|dependent|otherwise|\
    as long as|so long as|in case|in the event|subject to|contingent|conditional on|\
    conditional upon|on condition|on the condition|failing|suppose|only when|only once|only after|\
    not until|not before|permitting|allowing|willing|as soon as|the moment|the minute|at the first|\
    in exchange|in return|with luck|worst case|best case|last resort|or else|only then|only while|\
    void should|has to agree|must agree|must first|in that case|in which case";
/// These make a condition only as a sentence's first words.
const OPENS_CONDITION: &str = "should|when|once|until|pending|or|only|else|either|after";
/// Here the condition is on the moderator's answer, and on no order.
pub const POLITE: &str = "know if|tell me if|shout if|sorry if|apologies if|wonder if|ask if|\
    see if|check if|correct me if|say if|forgive me if|let me know|let us know|give me a shout|\
    if you don 't mind|if you please|if you would|if that 's ok|if that is ok|if anyone|\
    if anything is unclear";
pub const UNSURE: &str = "maybe|perhaps|might|possibly|probably|not sure|unsure|undecided|\
    thinking of|thinking about|consider|tempted|toying|option|alternative|alternatively|idea|\
    wish list|wishlist|hopefully|ideally|dream|in theory|on the fence|leaning|contingency|standby|\
    fallback|fall back|backup";
pub const LATER: &str = "next turn|next year|next time|following turn|turn after|later|eventually|\
    future|someday|one day|long term|longer term|plan|planned|planning|looking ahead|after that|\
    upcoming|next round|tomorrow|soon|some day|some point|in due course|down the line|to follow|\
    afterwards|turns from now|turns time|turns ' time|intend|intention|goal|roadmap";
pub const HEARSAY: &str = "rumour|rumor|hear|heard|said|say|wrote|write|told|tell me that|spy|\
    intelligence|example|e . g|sample|template|quote|forwarding|forwarded|fwd|suggest|suggested|\
    advice|advise|asked|his order|her order|their order|predict|prediction|guess|expect|news|\
    headline|gossip|apparently|reportedly|according to|reckon|bet";
pub const PAST: &str = "last turn|last year|last time|previous|previously|earlier|original|\
    originally|was going to|were going to|ordered|built|bought|lost|loss|casualty|already|so far";
pub const STOCK: &str = "have|has|got|current|currently|forces|strength|inventory|existing|stand|\
    army|navy|garrison|own|record|disband|scrap|sell|send|move|attack|invade";
/// What starts with one of these may say when or whether, in words that no list could hold.
pub const PREPOSITION: &str = "at|on|upon|in|by|from|with|without|under|against|for|to|during|\
    within|come|over|barring|absent|except";
/// A heading with one of these is over something other than orders, whatever else it says.
pub const NOT_ORDERS: &str = "would|could|might|may|should|hope|think|thought|wish|threat|threaten|\
    fear|avoid|either|choose|choice|pick|one of|reserve|secret|sealed|conditional|old|cancelled|\
    rejected|refused|withdrawn|void|wrong|was|were|had|did|sent|emergency|rainy|possible|potential|\
    proposed|pending|optional|eventual|fantasy|stretch|daydream|spare|extra|press|gazette|\
    propaganda|test|format|order of battle|on order|question|status|summary|recap|reminder|\
    reference|position|in force|standing|still|due|arriving|delivered|under construction|your|he|\
    his order|she|they|their|enemy|when|once|until|after|before|unless|against";
pub const RETRACTION: &str = "scratch|scrub|belay|make that|make it|make those|make them|instead|\
    correction|kidding|joking|joke|jk|j / k|second thought|changed my mind|change of plan|\
    change of heart|never mind|nevermind|oops|whoops|wait ,|wait -|wait .|wait !|no wait|hang on|\
    hold off|hold on|on hold|take that back|take it back|i mean|meant|should read|should say|\
    not really|not yet|not now|not this turn|typo|on reflection|nah|nope|as if|; )|; - )|😉|😜|\
    after all|thought better|in your dreams|yeah right|you wish|check with me|my go ahead|\
    my say so|i 'll confirm|i will confirm|dead body|my foot|mark my words|forget i";
const PUTS_OFF: &str = "not yet|not now|not this turn|hold off|on hold|to wait|can wait|must wait|\
    meant to build|meant to buy";
/// These take back only what they name or point at, since they have other uses.
pub const UNDOES: &str = "ignore|disregard|scrap|cancel|forget|strike|hold|wait|withdraw|drop|skip|\
    should be|should have|rather|replace|swap|change|amend|mistake|delete|remove|omit|leave out|\
    postpone|delay|defer|void";
const POINTED: &str = "it|that|them|this|these|those|all|both|everything|the above|the last|\
    the first|the second|the order|my order|the lot|one of|number|item|line|until|till";
pub const DENIAL: &str = "not|'t|dont|no|never|cannot|neither|nor";
pub const DRAFT: &str = "draft|provisional|tentative|preliminary|not final|not my final|\
    not my order|not order|not an order|hypothetical|hypothetically|thinking aloud|\
    thinking out loud|do not process|don 't process|do not run|don 't run|do not enter|\
    don 't enter|do not act|don 't act|orders to follow|orders will follow|to be confirmed|tbc|\
    pencil";
pub const OTHER_MAIL: &str = "mail|email|e mail|message|earlier order|previous order|last order|\
    earlier one|previous one|last one|earlier set|previous set|last set|first set|i sent|yesterday|\
    first attempt|earlier version|last lot|previous lot";
pub const POINTS_BACK: &str = "it|that|them|those|these|above|so|instead|otherwise|latter|former|\
    last|all this|this is|this one|this order|of this|do this|this only";
pub const EVERYTHING: &str = "all|everything|above|these|those|both|order|the lot|none of";
pub const POINTS_ON: &str = "following|below|as follows|do this|these|here is|here are|here 's|\
    the rest of this";
pub const ORDERS: &str = "build|buy|raise|recruit|declare|ally|sign|move|attack|invade";
pub const MANOEUVRES: &str = "collect|no|nothing|save|keep|bank|hold|invade|attack|move|send|\
    repair|patrol|blockade|occupy|claim|explore|defend|land|sail|build|buy|declare|ally|sign|\
    upgrade|march|stay|leave|put|garrison|reinforce|take";
/// A broken alliance costs nothing if aid was refused, so any word of that matters.
pub const AID: &str = "aid|refuse|refused|refusal|help|assist|assistance|support|abandoned|free|\
    no cost|no penalty";
pub const PRESENT: &str = "this turn|this year|this time|this round|for now|now|meanwhile|meantime|\
    anyway|regardless|either way|in any case|whatever happens|today";

/// Turns of phrase that hold such a word, and raise no doubt.
const IDIOMS: &str = "you never know|can 't be too careful|can 't wait|cannot wait|\
    if you would be so kind|if you please|no hard feelings|nothing personal|such as they are|\
    the delay|the wait|should have sent|should have told|should be sending|should be confirming|\
    should confirm|should send|should match|should keep|should do|should hold|should help|\
    should be enough|should leave|all for now|it for now|\
    if you are not the intended recipient , please delete it|assuming i 've added|\
    assuming i have added|if i 've added up right|if my sums are right|if my maths is right|\
    if i have counted right|why not|don 't worry|don 't laugh|don 't ask|not much|not a lot|\
    no surprise|no frills|to hold|can hold|look forward|as ever|as was|otherwise nothing|\
    otherwise no|otherwise a quiet|otherwise quiet|unless i 've missed|unless i have missed|\
    the typo|any typo|not joking|not kidding|only £|should come to|you should have|if that 's ok|\
    if that 's okay|if that 's alright|if i may|if you don 't mind|not very exciting|not exciting|\
    either way";
/// An order with one of these stands in place of an earlier one.
pub const REVISES: &str = "instead|actually|change of plan|change of heart|changed my mind|\
    second thought|on reflection|correction";

/// Whether the words speak of something of another person's, as "Pete's orders" does.
pub fn is_anothers(tokens: &[Token<'_>], sender: Nation) -> bool {
    let owns = |tail: &[Token<'_>]| {
        matches!(tail, [owner, mark, ..] if owner.is_capital() && mark.word == "'s")
            && !opens(tail, "here|that|it|what|let|there|turn|year|today|tonight")
            && !opens(tail, grammar::OFFICE)
    };
    tails(tokens).any(owns) && !tails(tokens).any(|tail| grammar::is_sender(tail, sender))
}

/// Some words without their idioms.
pub fn literal<'a>(mut tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut kept = Vec::new();
    while let Some((first, rest)) = past(tokens, IDIOMS).split_first() {
        kept.push(first.clone());
        tokens = rest;
    }
    kept
}

/// Whether the tokens start with words that bear on orders, which no name or greeting holds.
pub fn is_telling(tokens: &[Token<'_>]) -> bool {
    let acts = "war|ally|alliance|pact|nap|peace|surrender|term|build|buy|\
         fleet|attack|invade|move|repair|patrol|blockade|occupy|claim|\
         send|ps|p . s";
    [
        CONDITION, UNSURE, LATER, RETRACTION, UNDOES, DENIAL, DRAFT, acts,
    ]
    .iter()
    .any(|phrases| starts(tokens, phrases).is_some())
}

fn words<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    tokens
        .iter()
        .filter(|token| token.is_word())
        .cloned()
        .collect()
}

fn is_number(token: &Token<'_>) -> bool {
    token.word.parse::<u8>().is_ok()
}

/// Whether a remark is little but a "no" or another number, which can only be about what went before.
fn is_curt(tokens: &[Token<'_>]) -> bool {
    let (words, numbered) = (words(tokens), tokens.iter().any(is_number));
    let second_thought = words.len() <= 3
        || opens(past(&words, "ps|oh|no|wait|sorry|er|um"), "actually|hmm")
        || has(tokens, "haha|ha ha|lol") && has(tokens, DENIAL);
    words.len() <= 1 && (has(tokens, DENIAL) || has(tokens, "sorry") && numbered)
        || words.is_empty() && numbered && !has(tokens, "£")
        || has(
            tokens,
            "'t do that|'t do it|not do that|not do it|'t do this|not do this",
        )
        || opens(tokens, "no ,|no -|sorry , no|no chance|no way|fat chance")
        || tails(tokens).any(|tail| opens(tail, ", not") && tail.get(2).is_some_and(is_number))
        || has(tokens, "actually|ha ha|haha|lol|hmm") && second_thought
}

/// Whether a remark takes back something in this mail, and does not say what.
fn retracts(tokens: &[Token<'_>]) -> bool {
    let words = words(tokens);
    let is_alone =
        words.len() <= 2 && (opens(&words, UNDOES) || opens(&words, "please|ps|no|just"));
    let undoes = |tail: &[Token<'_>]| {
        let object = starts(tail, UNDOES).and_then(|length| tail.get(length..));
        object.is_some_and(|object| {
            is_alone || opens(object, POINTED) || object.first().is_some_and(is_number)
        })
    };
    let names_a_thing =
        has(tokens, "the war") || tails(tokens).any(|tail| look_up(tail, &ITEMS).is_some());
    let puts_it_off = names_a_thing
        && has(tokens, PUTS_OFF)
        && !has(tokens, "instead|actually|scratch|make that|make it");
    let says_what = has(
        tokens,
        "instead of|was going to|were going to|thought about|had planned",
    );
    (has(tokens, RETRACTION) || tails(tokens).any(undoes))
        && !has(tokens, OTHER_MAIL)
        && !puts_it_off
        && !says_what
}

/// What the words of a sentence that is no order suggest.
pub struct Cues<'a> {
    pub tokens: Vec<Token<'a>>,
    sender: Nation,
    pub condition: bool,
    pub retraction: bool,
    pub later: bool,
    /// The other nations that it names.
    pub nations: Vec<Nation>,
    /// Each remark is weighed against every order, so its answers are kept.
    asked: RefCell<HashMap<*const str, bool>>,
    leans_back: OnceCell<bool>,
    items: OnceCell<Vec<Item>>,
}

impl<'a> Cues<'a> {
    pub fn of(all: &[Token<'a>], sender: Nation, turn: Turn) -> Self {
        let kept = literal(all);
        let tokens = kept.as_slice();
        let words = words(tokens);
        Self {
            tokens: kept.clone(),
            sender,
            asked: RefCell::default(),
            leans_back: OnceCell::new(),
            items: OnceCell::new(),
            condition: has(tokens, CONDITION) && !has(tokens, POLITE)
                || starts(&words, OPENS_CONDITION).is_some()
                    && !opens(&words, "after that|after this")
                    && (!has(tokens, "?") || starts(&words, "or").is_some()),
            retraction: is_curt(tokens) || retracts(tokens),
            later: has(tokens, LATER)
                && !has(tokens, "change of plan|as planned|according to plan")
                || grammar::turns(tokens).iter().any(|named| *named > turn),
            nations: grammar::foreigners(tokens, sender),
        }
    }

    pub fn has(&self, phrases: &'static str) -> bool {
        let mut asked = self.asked.borrow_mut();
        *asked
            .entry(phrases)
            .or_insert_with(|| has(&self.tokens, phrases))
    }

    /// Whether it denies or takes back whatever it speaks of. "The guards will hold Tunis" does not.
    pub fn unsays(&self) -> bool {
        let start = past(
            &self.tokens,
            "(|,|-|:|.|ps|p . s|please|and|but|oh|so|sorry|better|edit|i|we|'ll|will|'d|let 's",
        );
        opens(start, UNDOES)
            || self.has(PUTS_OFF)
            || opens(start, "make the|turn the")
            || self.has(
                "ignore|disregard|scrap|cancel|forget|withdraw|skip|drop|\
                 should be a|should have|mistake|delete|remove|omit|leave out|\
                 postpone|defer|void|swap|rather have",
            )
            || !self.has("?")
                && (self.has(DENIAL)
                    && !self.has(
                        "didn 't|did not|wasn 't|no choice|no hard|no terms|no doubt|\
                     not personal|not my fault|no one|no match",
                    )
                    || self.has(UNSURE) && !self.later)
    }

    /// Whether it gives another number or item in place of the last one.
    pub fn corrects(&self) -> bool {
        self.retraction && self.has("make that|make it|i mean|meant|should read|should say")
    }

    /// Whether a condition has a consequence of its own, as in "If Spain attacks, we will fight it out".
    pub fn stands_alone(&self) -> bool {
        let own = ", i|, we|, he|, she|, they|, tell|, please nudge|\
             , please remind|i 'll|i will|we 'll|we will|i shall|we shall|\
             i may|i might|we may|we might|they know|it can|left|leftover|\
             spare";
        let undone = "instead|otherwise|afford|enough|go ahead|do it|do that|do this|\
             do so|order|above|not|'t|never|only";
        opens(&self.tokens, "if|should|when|once|assume|depend")
            && self.has(own)
            && !self.has(undone)
            && !self.has("cancel|scrap|drop|skip|forget|withdraw|wait|hold off")
    }

    /// Whether it has no main clause of its own, or points at what went before.
    pub fn leans_back(&self) -> bool {
        *self.leans_back.get_or_init(|| self.lacks_its_own_clause())
    }

    fn lacks_its_own_clause(&self) -> bool {
        let words = words(&self.tokens);
        let leaning = "if so|if not|but|only|unless|provided|providing|assume|as long|so long|or|that|this|all|both|\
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
        starts(&words, leaning).is_some()
            || !self.stands_alone() && self.has(POINTS_BACK)
            || !own_clause && !self.stands_alone()
    }

    /// Whether it speaks of what an action orders. More of the same item is another order.
    pub fn is_about(&self, action: &Action) -> bool {
        let act = |words, with: &[Nation]| {
            self.has(words)
                && (self.nations.is_empty() || with.iter().any(|each| self.nations.contains(each)))
        };
        match action {
            Action::Build { item, name, .. } => {
                let named = name
                    .as_ref()
                    .is_some_and(|name| has(&self.tokens, &name.as_str().to_lowercase()));
                named || self.names(*item) || self.has("the build|my build|our build|the purchase")
            }
            Action::DeclareWar { on, .. } => act(
                "the war|no war|that war|this war|war on|war with|war against|\
                     to war|want war|want a war|declaration|declare|dow",
                &[*on],
            ),
            Action::FormAlliance { between } => act("alliance|ally", between),
            Action::BreakAlliance { with, .. } => act("alliance|break", &[*with]),
            Action::SignPact { between, .. } | Action::CancelPact { between } => {
                act("pact|nap", between)
            }
            Action::NegotiatePeace { between, .. } => act("peace", between),
            Action::Surrender { by, .. } => {
                self.has("surrender") || *by != self.sender && self.has("term")
            }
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
        let named = tails(&self.tokens)
            .zip(before)
            .filter_map(|(tail, before)| {
                let (named, _) = look_up(tail, &ITEMS)?;
                (self.retraction || !before.is_some_and(is_count)).then_some(named)
            });
        let is_ship = ShipType::ALL.iter().any(|ship| ship.id() == item.id());
        is_ship && self.has("the ship")
            || self.items.get_or_init(|| named.collect()).contains(&item)
    }

    /// Whether it may hold a part of an action that the order's own sentence left out.
    pub fn completes(&self, action: &Action, next: bool) -> bool {
        match action {
            Action::Surrender { by, to, .. } => {
                let open =
                    |claim: &Claim| match claim.term {
                        None => claim.victor == self.sender
                            && self.has(
                                "term|tribute|take|demand|choose|want|pick|cede|scuttle|disband|\
                             income|%|hand over",
                            ),
                        Some(Term::A) => next && claim.territories.is_empty(),
                        Some(Term::C | Term::D) => next && claim.ships.is_empty(),
                        Some(term) => next && term == Term::E && claim.units.is_empty(),
                    };
                to.iter().any(open) && (self.nations.contains(by) || self.nations.is_empty())
            }
            Action::BreakAlliance { refused_aid, .. } => !refused_aid && self.has(AID),
            Action::Build {
                name: None, item, ..
            } => {
                next && (self
                    .has("name it|name her|call it|call her|named|called|christen|her name")
                    || matches!(item, Item::Fort | Item::Port) && self.has("it|at|in"))
            }
            Action::MoveFleet { troops: 0, .. } => {
                next && self.has("carry|aboard|on board|embark|load|transport")
            }
            _ => false,
        }
    }
}

/// Whether a remark beside an order may make it less than certain.
pub fn hedges(remark: &str) -> bool {
    let tokens = super::token::split(remark);
    [CONDITION, UNSURE, LATER, DRAFT, "example|?"]
        .iter()
        .any(|phrases| has(&tokens, phrases))
}
