//! Guesses what a sentence that does not fit the grammar may order. A guess never runs by itself,
//! and a wrong one costs the moderator a glance, so this is loose: a count beside an item, or a
//! treaty beside a nation.

mod corrections;
mod fleets;
mod players;
mod purchases;
mod treaties;

use colony_rules::{Action, Item, Name, Nation, ShipType, Term};

pub use corrections::Correction;
pub use players::Players;

use super::grammar::{self, ITEMS, look_up};
use super::reading::Context;
use super::token::{Token, has, opens, past, tails};

/// No more of a sentence is looked at.
const MOST_TOKENS: usize = 200;
const VERBS: [(Mode, &str); 3] = [
    (
        Mode::Buy,
        "build|buy|purchase|raise|recruit|construct|construction|commission|lay|spend|levy|enlist|hire|\
         production|be built|be bought|laid|'ll have|'ll take|\
         'd like|would like|want",
    ),
    (
        Mode::Map,
        "move|movement|march|attack|invade|patrol|sail|land|embark|claim|occupy|advance|send|defend|hold|\
         garrison|blockade|stay|remain|escort|evade|evasive|push|go to|go from|retreat|withdraw|bombard|\
         explore|carry|transport|cross|assault|intercept|seize|>|→|pt|ev",
    ),
    (
        Mode::Idle,
        "bought|built|lost|loss|sunk|had|current|existing|forces :|cancel|scrap|save|afford|think about|thought",
    ),
];
const DENIAL: &str = "not|'t|dont|cant|no|never|cannot|nor|instead of|rather than|without";
const OTHER_TIME: &str = "next|last turn|last year|later|eventually|one day";
/// What follows one of these in its clause is a wish or a chance.
const UNREAL: &str = "would|i could|hope|might|maybe|probably|wanted|was going|want me to";
const CONDITION: &str = "if|unless|when|in the event";
/// These end a clause, and with it a denial.
const BOUNDS: [&str; 11] = [
    ",", ";", ":", "-", "(", ")", ".", "and", "but", "so", "then",
];

/// What is done with the things that some words name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Nothing says.
    Open,
    Buy,
    /// They go somewhere, or fight.
    Map,
    /// They are only spoken of.
    Idle,
}

/// What a sentence may mean.
#[derive(Debug, Default)]
pub struct Guess {
    pub actions: Vec<Action>,
    pub is_for_map: bool,
    /// What it changes in an earlier sentence.
    pub correction: Option<Correction>,
}

/// What stands around a sentence.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub context: &'a Context<'a>,
    /// What the lines above are about.
    pub heading: Mode,
    /// The nation that "them" may be.
    pub partner: Option<Nation>,
    /// The fort or port that was named last.
    pub site: Option<&'a Name>,
    /// The next sentence, which may accept an offer.
    pub next: &'a str,
}

/// A sentence, with what governs each of its tokens.
struct Scan<'t, 'a> {
    tokens: &'t [Token<'a>],
    sender: Nation,
    last_site: Option<Name>,
    modes: Vec<Mode>,
    /// Whether it is denied, conditional, or of another time.
    unmeant: Vec<bool>,
    /// The other nation whose act it tells of.
    subjects: Vec<Option<Nation>>,
}

/// The mode of the first verb, if there is one.
pub fn mode(tokens: &[Token<'_>]) -> Option<Mode> {
    tails(tokens).find_map(|tail| Some(look_up(tail, &VERBS)?.0))
}

/// Guesses at a sentence.
pub fn guess(tokens: &[Token<'_>], setting: Setting<'_>) -> Guess {
    let tokens = &in_the_present(tokens.get(..MOST_TOKENS).unwrap_or(tokens))[..];
    let sender = setting.context.sender;
    let scan = Scan::new(tokens, setting);
    let correction = tails(tokens)
        .enumerate()
        .filter(|(at, _)| !opens(scan.before(*at, 1), "'t|not|never|dont"))
        .find_map(|(at, tail)| Some((at, Correction::at(tail)?)));
    let (mut actions, correction) = match correction {
        None => (scan.actions(setting), None),
        Some((at, correction)) => {
            let (before, after) = tokens.split_at(at);
            let mut actions = Scan::new(before, setting).actions(setting);
            let is_done = correction.apply(&mut actions);
            // Its verb governs nothing after the thing taken back.
            let after = after
                .get(usize::from(!opens(after, DENIAL))..)
                .unwrap_or_default();
            actions.extend(
                Scan::new(after, setting)
                    .actions(setting)
                    .into_iter()
                    .filter(|action| match (correction, action) {
                        (Correction::Item(taken), Action::Build { item, .. }) => {
                            taken != *item || opens(after, "that|it|be")
                        }
                        _ => true,
                    }),
            );
            (actions, (!is_done).then_some(correction))
        }
    };
    actions
        .iter_mut()
        .for_each(|action| finish(action, tokens, sender));
    actions.dedup();
    // Some mail programs quote with the writer's initials.
    let is_quoted = matches!(tokens, [initials, mark, ..] if initials.word.len() <= 3 && mark.word == ">" && mark.gap.is_empty());
    let asks = tokens.last().is_some_and(|last| last.word == "?")
        && has(tokens, "if|should|could i|can i")
        && !has(tokens, "please");
    // A row may end with whether it is to be done.
    let is_declined = tokens
        .last()
        .is_some_and(|last| ["n", "no"].contains(&&*last.word));
    // A comment, an empty box, or a line that a list of changes takes away.
    let is_left_out = opens(tokens, "#|( )|-");
    actions.retain(|_| !asks && !is_quoted && !is_declined && !is_left_out);
    let is_fleet_order = actions
        .iter()
        .any(|action| matches!(action, Action::JoinFleet { .. } | Action::LeaveFleet { .. }));
    let is_meant = |(mode, unmeant): (&Mode, &bool)| *mode == Mode::Map && !unmeant;
    let is_for_map = scan.modes.iter().zip(&scan.unmeant).any(is_meant)
        && !is_fleet_order
        && !has(tokens, "?")
        && tokens.last().is_some_and(|last| last.word != ":");
    Guess {
        actions,
        is_for_map,
        // "Attack with no artillery" takes back no purchase.
        correction: correction.filter(|_| !is_for_map),
    }
}

/// Whether some words say yes.
pub fn assents(tokens: &[Token<'_>]) -> bool {
    has(tokens, "accept|accepted|agree|agreed|yes") && !has(tokens, DENIAL)
}

/// "Is assigned" and "have allied" give an order as "assigning" does. A simple past is news.
fn in_the_present<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut all = tokens.to_vec();
    for (at, token) in all.iter_mut().enumerate() {
        let before = tokens.get(at.saturating_sub(2)..at).unwrap_or_default();
        if let Some(stem) = token.word.strip_suffix("ed")
            && has(before, "be|been|is|are|'s|'re|'ve|has|have|as")
            && !opens(tokens.get(at..).unwrap_or_default(), "mounted|united")
        {
            token.word = match stem.as_bytes() {
                [.., b'i'] => format!("{}ying", stem.trim_end_matches('i')),
                [_, _, _, _, .., one, two] if one == two && one.is_ascii() => {
                    format!("{}ing", stem.get(..stem.len() - 1).unwrap_or(stem))
                }
                _ => format!("{stem}ing"),
            };
        }
    }
    all
}

fn is_ship(item: Item) -> bool {
    ShipType::ALL.iter().any(|kind| kind.id() == item.id())
}

/// The name that some tokens start with, if a capital or quotes show that it is one.
fn proper_at(tokens: &[Token<'_>], sender: Nation) -> Option<Name> {
    let first = tokens.first()?;
    let is_shouted = !tokens
        .iter()
        .take(2)
        .any(|word| word.typed.contains(char::is_lowercase));
    let is_known = look_up(tokens, &ITEMS).is_some()
        || look_up(tokens, &VERBS).is_some()
        || opens(tokens, "ship|the");
    let is_marked = first.is_capital() && !is_shouted || first.word == "\"";
    grammar::place_at(tokens, sender).filter(|_| is_marked && !is_known)
}

/// Whether a clause names a time that is not this turn.
fn is_another_time(clause: &[Token<'_>], context: &Context<'_>) -> bool {
    let is_later_year = |word: &Token<'_>| {
        let later = context.year.map_or(1881, |year| u32::from(year) + 1)..1920;
        word.word.parse().is_ok_and(|year| later.contains(&year))
    };
    let is_delay =
        |tail: &[Token<'_>]| opens(tail, "in") && opens(tail.get(2..).unwrap_or_default(), "turn");
    has(clause, OTHER_TIME) && !has(clause, "this turn|as last|like last|next ,|next :")
        || grammar::turns(clause)
            .iter()
            .any(|turn| *turn > context.turn)
        || clause.iter().any(is_later_year) && has(clause, "in|when|before|by")
        || tails(clause).any(is_delay)
}

/// Whether each token hangs on what another does, or stands in words that are only quoted.
fn is_hanging(tokens: &[Token<'_>]) -> Vec<bool> {
    let is_condition = |tail: &[Token<'_>]| {
        let rest = past(tail, CONDITION);
        rest.len() < tail.len() && !opens(rest, "i|we|you|it|that 's|there|possible|so")
    };
    let mut all = Vec::new();
    for part in tokens.split_inclusive(|token| [";", ".", "-", "so"].contains(&&*token.word)) {
        // A condition governs its own clause and all after it.
        let inverted = (opens(part, "should") && !opens(part, "should be")).then_some(0);
        let from = inverted.or(tails(part).position(is_condition)).map(|at| {
            let before = part.iter().take(at).rposition(is_bound);
            before
                .map_or(0, |bound| bound + 1)
                .max(at.saturating_sub(10))
        });
        all.extend((0..part.len()).map(|at| from.is_some_and(|from| at >= from)));
    }
    let mut at = 0;
    for (number, part) in tokens
        .split_inclusive(|token| token.word == "\"")
        .enumerate()
    {
        let is_speech = number % 2 == 1 && part.len() > 5 && at > 1;
        all.iter_mut()
            .skip(at)
            .take(part.len())
            .for_each(|hangs| *hangs |= is_speech);
        at += part.len();
    }
    all
}

fn is_bound(token: &Token<'_>) -> bool {
    BOUNDS.contains(&&*token.word) || token.is_ornament()
}

/// The other nation that a clause starts to tell of here: "Spain will", "Italy offers".
fn subject(tail: &[Token<'_>], sender: Nation) -> Option<Nation> {
    let [name, verb, ..] = tail else { return None };
    let is_verb = opens(tail.get(1..)?, "will|has")
        || verb.word.len() > 4 && verb.word.ends_with('s') && !name.word.ends_with(['h', 'n'])
        || verb.word.len() > 4 && verb.word.ends_with("ed");
    grammar::foreigners(tail.get(..1)?, sender)
        .pop()
        .filter(|_| is_verb)
}

/// Gives a ship the name, or a victor the term, that these words may hold for it.
pub fn finish(action: &mut Action, tokens: &[Token<'_>], sender: Nation) {
    let after = |words| {
        tails(tokens)
            .find(|tail| opens(tail, words))
            .and_then(|tail| tail.get(1..))
            .unwrap_or_default()
    };
    let name = |tokens| {
        tails(tokens)
            .take(8)
            .filter(|tail| tail.first().is_some_and(Token::is_capital))
            .find_map(|tail| grammar::place_at(tail, sender))
    };
    match action {
        Action::Build {
            item,
            count: 1,
            name: ship @ None,
            ..
        } if is_ship(*item) => {
            *ship = name(after("name|named|call|called|christen|christened"));
        }
        Action::Surrender { to, .. } => {
            let letter = |tail: &[Token<'_>]| {
                tail.first()
                    .filter(|word| word.typed != "a" && word.word.len() == 1)?
                    .word
                    .parse()
                    .ok()
            };
            let lettered = |tail| Some((letter(tail)?, <[_]>::get(tail, 1..)?));
            // "B, the quarter of her income", or "I'll take a territory".
            let opening = || lettered(tokens).filter(|(_, rest)| opens(rest, ",|.|:|-|("));
            let land = || has(tokens, "territory").then(|| (Term::A, after("territory")));
            let term = tails(after("term|option"))
                .take(5)
                .find_map(lettered)
                .or_else(opening)
                .or_else(land);
            if let ([claim], Some((term, rest))) = (&mut to[..], term)
                && (claim.victor, claim.term) == (sender, None)
            {
                claim.term = Some(term);
                let mut parts = rest.split(|word| word.word == "and");
                let first = parts.by_ref().take(2).find_map(name);
                let others = parts.map_while(|part| proper_at(part, sender));
                let names = first.into_iter().chain(others);
                claim.territories.extend(names.filter(|_| term == Term::A));
            }
        }
        _ => {}
    }
}

/// Whether forces go to a named place, whatever the verb.
fn goes_somewhere(tokens: &[Token<'_>], sender: Nation) -> bool {
    let is_goal = |tail: &[Token<'_>]| {
        let place = past(tail, "to|into|upon|toward|from|the");
        opens(tail, "to|into|upon|toward|from")
            && place.first().is_some_and(Token::is_capital)
            && grammar::place_at(place, sender).is_some()
    };
    let is_force = |tail| {
        opens(tail, "fleet|squadron|army|column|troop|ship")
            || look_up(tail, &ITEMS).is_some_and(|(item, _)| grammar::moves(item))
    };
    tails(tokens).any(is_goal) && tails(tokens).any(is_force)
}

impl<'t, 'a> Scan<'t, 'a> {
    fn new(tokens: &'t [Token<'a>], setting: Setting<'_>) -> Self {
        let (sender, heading) = (setting.context.sender, setting.heading);
        let (mut modes, mut carried, mut subjects) = (Vec::new(), None, Vec::new());
        let (mut unmeant, mut is_dated) = (is_hanging(tokens), false);
        for clause in tokens.split_inclusive(is_bound) {
            // In a clause that runs on, a time governs only the words near it.
            let elsewhen = is_another_time(clause, setting.context).then(|| {
                let is_time = |words| is_another_time(words, setting.context);
                modes.len()
                    + clause
                        .windows(3)
                        .position(is_time)
                        .unwrap_or(0)
                        .saturating_sub(7)
            });
            is_dated &= !has(clause, "now|this turn");
            let (mut unreal, mut refused, mut previous, mut teller) = (is_dated, false, "", None);
            // "Next turn: a fort" dates all that follows.
            let is_bare = carried.is_none()
                && !has(clause, "last")
                && mode(clause).is_none()
                && tails(clause).all(|tail| look_up(tail, &ITEMS).is_none());
            is_dated = (is_dated || elsewhen.is_some() && is_bare)
                && !opens(
                    clause.get(clause.len() - 1..).unwrap_or_default(),
                    "but|so|;|.|-",
                );
            let is_route =
                has(clause, "from") && has(clause, "to") && goes_somewhere(clause, sender);
            for tail in tails(tokens).skip(modes.len()).take(clause.len()) {
                refused |= opens(tail, DENIAL) && !opens(tail, "no change");
                unreal |= elsewhen == Some(modes.len())
                    || opens(tail, UNREAL)
                        && !opens(tail, "would like|would you|would it|might as well");
                let denied = refused || unreal;
                // "Not guards 3 regulars": a denial is spent on the item that it reaches.
                refused &= !look_up(tail, &ITEMS).is_some_and(|(_, length)| {
                    tail.get(length).is_some_and(|next| {
                        next.is_digits() || opens(std::slice::from_ref(next), "make")
                    })
                });
                if opens(tail, "i|we") {
                    teller = None;
                } else if !["with", "on", "to", "of", "at", "in"].contains(&previous) {
                    teller = teller.or(subject(tail, sender));
                }
                let verb = match look_up(tail, &VERBS).map(|(mode, _)| mode) {
                    // "Build 3 regulars to hold Tunis" moves nothing, and nor does "a land unit".
                    Some(Mode::Map)
                        if carried == Some(Mode::Buy)
                            && ["to", "for", "the", "-"].contains(&previous) =>
                    {
                        None
                    }
                    Some(Mode::Map)
                        if opens(tail, "land unit|land battle")
                            || heading == Mode::Buy && opens(tail, "land") =>
                    {
                        None
                    }
                    Some(Mode::Buy)
                        if opens(tail, "lay claim|lay a claim")
                            || previous == "be" && opens(tail, "lay") =>
                    {
                        None
                    }
                    // An attack spends supply that is there already.
                    Some(Mode::Buy) if carried == Some(Mode::Map) && opens(tail, "spend") => None,
                    Some(Mode::Idle) if previous == "be" => None,
                    None if opens(tail, "have|has|'ve got")
                        && !["'ll", "will", "'s", "shall"].contains(&previous)
                        && tail.get(1).is_some_and(Token::is_digits) =>
                    {
                        Some(Mode::Idle)
                    }
                    None if opens(tail, "ship") && previous.is_empty() => Some(Mode::Map),
                    verb => verb,
                };
                carried = verb
                    .map(|verb| if denied { Mode::Idle } else { verb })
                    .or(carried);
                if let Some(unmeant) = unmeant.get_mut(modes.len()) {
                    *unmeant |= denied;
                }
                modes.push(if is_route { Some(Mode::Map) } else { carried });
                subjects.push(teller);
                previous = tail.first().map_or("", |token| &token.word);
            }
            if carried == Some(Mode::Idle) && ["so", "but", ";", "-"].contains(&previous) {
                carried = Some(Mode::Open);
            }
        }
        // Words before any verb go with the first: "Two regiments shall be raised".
        let first = modes
            .iter()
            .flatten()
            .next()
            .filter(|mode| **mode != Mode::Idle && heading != Mode::Buy);
        let goes =
            || (heading == Mode::Open && goes_somewhere(tokens, sender)).then_some(Mode::Map);
        let opening = first.copied().or_else(goes).unwrap_or(heading);
        let modes = modes.iter().map(|mode| mode.unwrap_or(opening)).collect();
        Self {
            tokens,
            sender,
            last_site: setting.site.cloned(),
            modes,
            unmeant,
            subjects,
        }
    }

    fn actions(&self, setting: Setting<'_>) -> Vec<Action> {
        let mut actions = self.fragments();
        if actions.is_empty() && !self.modes.contains(&Mode::Buy) {
            actions.extend(self.transfer());
        }
        let has_piece =
            |action: &Action| !matches!(action, Action::Build { .. } | Action::Intern { .. });
        if !actions.iter().any(has_piece) {
            actions.extend(self.purchases(&actions));
        }
        actions.extend(self.treaties(setting, &actions));
        actions
    }

    /// Each place in the sentence that is meant, with the tokens from there on.
    fn places(&self) -> impl Iterator<Item = (usize, &'t [Token<'a>])> {
        tails(self.tokens)
            .enumerate()
            .filter(|(at, _)| self.unmeant.get(*at) == Some(&false))
    }

    /// The last few tokens before a place.
    fn before(&self, at: usize, most: usize) -> &'t [Token<'a>] {
        self.tokens
            .get(at.saturating_sub(most)..at)
            .unwrap_or_default()
    }

    /// The orders with many parts, which the grammar reads best, wherever one starts.
    fn fragments(&self) -> Vec<Action> {
        let (mut actions, mut end) = (Vec::new(), 0);
        if has(
            self.tokens,
            "fleet|squadron|detach|intern|surrender|fort|port|colony|modernise|modernize",
        ) {
            for (at, tail) in self.places() {
                if let Some((found, length)) = (at >= end)
                    .then(|| grammar::fragment(tail, self.sender))
                    .flatten()
                {
                    actions.extend(found);
                    end = at + length;
                }
            }
        }
        actions
    }
}
