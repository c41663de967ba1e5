//! Holds back the orders under a line that may make them conditional, or another nation's or another turn's.

use colony_rules::{Nation, Turn};

use super::cues::{
    Cues, DENIAL, HEARSAY, MANOEUVRES, NOT_ORDERS, OTHER_MAIL, PAST, PREPOSITION, PRESENT, STOCK,
    UNSURE, is_anothers,
};
use super::grammar::{self, Mood, Title};
use super::reading::{Now, Why};
use super::sentence::{Meaning, Sentence};
use super::token::{has, opens, split, starts, tails};

/// Words beside things with no verb that show them to be bought.
const BOUGHT: &str = "£|pound|please|pls|just|more|another|new|for me|this turn|this year|\
    this time|be|hereby";
const POINTS_DOWN: &str = "do this|this is|these|following|below|here|what|i have|we have|'ve got|\
    forces|strength";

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
            "sorry|thank|hope|apology|good|happy|well done|vive|viva|\
                 long live|late|busy|quick|phone|train|bus|mate",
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
    let reason = "for|because|as|since|and that|and save|and bank|and keep|leave|\
         which leave|and the rest|rest|the rest|thanks|cheers";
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

/// What the lines above say of a sentence.
#[derive(Default)]
struct Above {
    shadow: Option<Shadow>,
    /// Whether things with no verb may be a list of forces here.
    listing: bool,
    /// Whether a heading has said that they are bought.
    buying: bool,
    /// Whether the heading is an arm's or an unknown one, under which a price shows a purchase.
    armed: bool,
    /// Whether a heading has said that these are orders.
    ordering: bool,
    /// Whether an order has been given.
    begun: bool,
}

/// A line that is not understood, and stands above another.
struct Lead<'t, 'a> {
    line: &'t Sentence<'a>,
    next: &'t Sentence<'a>,
    /// Its number among the sentences.
    at: usize,
    colon: bool,
    /// Whether it ends as a whole sentence does.
    closed: bool,
}

/// What such a line heads.
enum Heads {
    /// The sender's orders, and whether they are purchases.
    Orders { buys: bool },
    /// It gives no sign, so a verb or a price shows an order.
    Anything,
    /// Something that may be no orders, as far as the shadow reaches.
    Doubt(Option<Shadow>),
}

impl<'t, 'a> Lead<'t, 'a> {
    fn of(sentences: &'t [Sentence<'a>], at: usize, cues: &Cues<'_>) -> Option<Self> {
        let [line, next] = sentences.get(at..=at + 1)? else {
            return None;
        };
        let closed = line.text.ends_with(['.', '!', '?', ')']) && !line.text.ends_with("..");
        let colon = line.text.trim_end_matches(['*', '-', ' ']).ends_with(':');
        let introduces = if closed {
            // A whole sentence heads a list only if it points at it, or could go on into it.
            let points = cues.has(POINTS_DOWN) && !cues.has("sorry");
            let unfinished = cues.condition && !opens(&cues.tokens, "after") || cues.later;
            next.place.listed
                && (points || unfinished && next.place.paragraph == line.place.paragraph)
        } else {
            !has(&line.tokens, ": none|: nothing|: nil|- none|- nothing")
                && !opens(&line.tokens, "nope|none|nothing|nil|yes|yep|no")
        };
        // "Dieter wrote:" heads the quoted lines under it, and no more.
        if next.place.answers && cues.has("wrote|write|said|say") && !cues.condition {
            return None;
        }
        let apart = next.place.passage != line.place.passage && !opens(&next.tokens, "ps|p . s");
        (line.is_remark() && apart && (colon || introduces && !line.place.listed)).then_some(Self {
            line,
            next,
            at,
            colon,
            closed,
        })
    }

    fn heads(&self, cues: &Cues<'_>, sender: Nation, turn: Turn) -> Heads {
        let short = cues.tokens.len() <= 6;
        let foreign = !cues.nations.is_empty()
            && (self.colon || short && !cues.has("with|on|to|against"))
            || is_anothers(&cues.tokens, sender) && cues.has("order|build|mail|message|list");
        let hedged = cues.condition
            || cues.later
            || grammar::turns(&cues.tokens)
                .iter()
                .any(|named| *named < turn)
            || [UNSURE, HEARSAY, "?"].iter().any(|words| cues.has(words))
            || cues.has(PAST) && !(self.closed && cues.has("sorry|apology|thank"));
        let denied = cues.has(DENIAL) && !cues.has("so :");
        let clear =
            !foreign && !hedged && !denied && cues.nations.is_empty() && !cues.has(NOT_ORDERS);
        let buys =
            cues.has("build|buy|purchase|spend|raise|recruit|shopping|order|want|like|built");
        let says_so = cues.has("so :")
            || grammar::names_orders(&cues.tokens, sender) && (buys || !cues.has(STOCK));
        let timed = opens(&cues.tokens, PREPOSITION);
        let sourced = opens(
            &cues.tokens,
            "from|by|with|on behalf|in the name|for the|for my|on the|to",
        );
        let replaces = cues.has(OTHER_MAIL)
            && cues.has("replace|supersede|ignore|scrap|forget|disregard|instead|cancel");
        if clear && says_so && (!timed || sourced)
            || replaces && !cues.condition && !cues.later && cues.nations.is_empty()
        {
            return Heads::Orders { buys };
        }
        let label = self.colon || !self.closed && is_label(self.line);
        if clear && label && !timed && !takes_stock(cues) {
            return Heads::Anything;
        }
        Heads::Doubt(if foreign || self.colon && cues.later {
            Some(Shadow::Rest)
        } else if hedged && (self.colon || !self.closed && short) {
            Some(Shadow::Section(self.at))
        } else {
            let paragraph = Shadow::Paragraph(self.next.place.paragraph);
            (hedged || label || denied && self.next.place.listed).then_some(paragraph)
        })
    }
}

impl Above {
    fn take_title(&mut self, title: Title, cues: &Cues<'_>, at: usize, now: Now) {
        let weighty = Title {
            year: None,
            ..title
        } != Title::default();
        // A year at the top dates the mail as its writer counts years. Further down it starts a plan.
        let other_year = |year: u32| now.year.is_none_or(|present| u32::from(present) != year);
        self.shadow = match self.shadow {
            Some(Shadow::Statement) if title.turn != Some(now.turn) => self.shadow,
            _ if self.begun && title.year.is_some_and(other_year) => Some(Shadow::Rest),
            _ if !weighty => self.shadow,
            _ if title.turn.is_some_and(|named| named != now.turn) => Some(Shadow::Rest),
            Some(Shadow::Section(heading)) if heading + 1 == at => Some(Shadow::Rest),
            Some(Shadow::Rest) if !title.own && title.turn.is_none() => self.shadow,
            _ => None,
        };
        self.buying = title.buying || self.buying && (title.arm || !weighty);
        self.listing = !self.buying && (title.arm || title.section || self.listing && !weighty);
        self.armed = title.arm && !title.section;
        self.ordering |= title.own && (!title.arm || cues.has("order"))
            || title.turn.is_some()
            || cues.has("land|sea|naval|military");
    }

    fn take_lead(&mut self, lead: &Lead<'_, '_>, cues: &Cues<'_>, heads: Heads) {
        match heads {
            Heads::Orders { buys } => {
                self.ordering |= buys;
                self.listing &= !buys;
                self.buying = if lead.colon { buys } else { self.buying };
            }
            Heads::Anything => (self.listing, self.buying, self.armed) = (true, false, true),
            Heads::Doubt(shadow) => {
                // A sentence that only stands above a heading does not govern what is under that.
                if self.shadow.is_none()
                    && (lead.colon || !lead.closed || lead.next.title().is_none())
                {
                    self.shadow = shadow;
                }
                self.ordering &= !cues.has("forces|strength|inventory|existing|current");
                self.listing |= (!self.buying || lead.colon)
                    && cues.has(STOCK)
                    && !cues.has("£|to spend|treasury");
            }
        }
    }

    /// Whether a sentence names things that nothing says to buy. `sole` tells that the mail has no verb that
    /// buys, and `stocktaking` that the words just before it may lead to a list of forces.
    fn leaves_unbought(
        &self,
        sentence: &Sentence<'_>,
        cues: &Cues<'_>,
        sole: bool,
        stocktaking: bool,
    ) -> bool {
        let Meaning::Orders(orders) = &sentence.meaning else {
            return false;
        };
        let bought = cues.has(BOUGHT);
        let listed = self.listing && !(self.armed && (bought || sole && self.ordering));
        let loose = !self.ordering && orders.asides.iter().any(|aside| is_loose(aside, sentence));
        let unclear = loose || stocktaking && orders.title.is_none();
        orders.mood == Mood::Things && (listed || unclear && !self.buying && !bought)
    }
}

/// Gives each sentence the reason, if its place gives one, not to take its orders.
pub fn under_headings(
    sentences: &[Sentence<'_>],
    cues: &[Cues<'_>],
    sender: Nation,
    now: Now,
) -> Vec<Option<Why>> {
    let sole = !cues
        .iter()
        .any(|cues| cues.has("build|buy|purchase|raise|recruit"));
    let (mut above, mut doubts) = (Above::default(), Vec::new());
    let mut stock_taken = None;
    for (at, (sentence, cues)) in sentences.iter().zip(cues).enumerate() {
        let place = sentence.place;
        // A statement that is sent back whole has a ledger and a list of forces above its form.
        if sentence.is_remark() && cues.has("'s statement for|'s last statement") {
            above.shadow = Some(Shadow::Statement);
        }
        if let Some(title) = sentence.title() {
            above.take_title(title, cues, at, now);
        }
        above
            .shadow
            .take_if(|shadow| matches!(shadow, Shadow::Paragraph(last) if place.paragraph > *last));
        let unbought =
            above.leaves_unbought(sentence, cues, sole, stock_taken == Some(place.passage));
        doubts.push(
            above
                .shadow
                .map(|_| Why::Heading)
                .or(unbought.then_some(Why::NoVerb)),
        );

        above.begun |= !sentence.actions().is_empty();
        stock_taken = (sentence.is_remark() && takes_stock(cues)).then_some(place.passage);
        if let Some(lead) = Lead::of(sentences, at, cues) {
            let narrowed = own_part(sentence, cues, sender, now.turn);
            let cues = narrowed.as_ref().unwrap_or(cues);
            above.take_lead(&lead, cues, lead.heads(cues, sender, now.turn));
        }
    }
    doubts
}
