//! Guesses what a sentence that does not fit the grammar may order. A guess never runs by itself,
//! and a wrong one costs the moderator a glance, so this is loose: a count beside an item, or a
//! treaty beside a nation.

mod purchases;
mod treaties;

use colony_rules::{Action, Nation, ShipType, Term};

use super::grammar::{self, ITEMS, look_up};
use super::token::{Token, has, opens, past, tails};

/// No more of a sentence is looked at.
const MOST_TOKENS: usize = 200;
const VERBS: [(Mode, &str); 3] = [
    (
        Mode::Buy,
        "build|buy|purchase|raise|recruit|construct|construction|commission|lay|spend|levy|enlist|hire|\
         production|be built|be bought|raised|recruited|laid|purchased|constructed|'ll have|'ll take|\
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
        "bought|built|lost|loss|sunk|had|current|existing|forces :|cancel|scrap|save|saving|afford|think about|thought|wanted",
    ),
];
const DENIAL: &str = "not|'t|dont|cant|no|never|cannot|nor|instead of|rather than|without";
const OTHER_TIME: &str =
    "next turn|next year|next time|last turn|last year|later|eventually|one day";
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
}

/// A sentence, with what governs each of its tokens.
struct Scan<'t, 'a> {
    tokens: &'t [Token<'a>],
    sender: Nation,
    modes: Vec<Mode>,
    /// Whether it is denied, or is of another time.
    unmeant: Vec<bool>,
}

/// The mode of the first verb, if there is one.
pub fn mode(tokens: &[Token<'_>]) -> Option<Mode> {
    tails(tokens).find_map(|tail| Some(look_up(tail, &VERBS)?.0))
}

/// Guesses at a sentence under a heading of this mode. `partner` is the nation that "them" may be.
pub fn guess(
    tokens: &[Token<'_>],
    sender: Nation,
    heading: Mode,
    partner: Option<Nation>,
) -> Guess {
    let tokens = tokens.get(..MOST_TOKENS).unwrap_or(tokens);
    let scan = Scan::new(tokens, sender, heading);
    let mut actions = scan.fragments();
    let has_piece =
        |action: &Action| !matches!(action, Action::Build { .. } | Action::Intern { .. });
    if !actions.iter().any(has_piece) {
        actions.extend(scan.purchases(&actions));
    }
    actions.extend(scan.treaties(partner, &actions));
    actions
        .iter_mut()
        .for_each(|action| finish(action, tokens, sender));
    actions.dedup();
    let asks = tokens.last().is_some_and(|last| last.word == "?")
        && has(tokens, "if|should|could i|can i")
        && !has(tokens, "please");
    actions.retain(|_| !asks);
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
    }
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
        } if ShipType::ALL.iter().any(|kind| kind.id() == item.id()) => {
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
            let term = tails(after("term|option"))
                .take(5)
                .find_map(|tail| Some((letter(tail)?, tail.get(1..)?)));
            if let ([claim], Some((term, rest))) = (&mut to[..], term)
                && (claim.victor, claim.term) == (sender, None)
            {
                claim.term = Some(term);
                claim
                    .territories
                    .extend(name(rest).filter(|_| term == Term::A));
            }
        }
        _ => {}
    }
}

/// Whether forces go to a named place, whatever the verb.
fn goes_somewhere(tokens: &[Token<'_>], sender: Nation) -> bool {
    let is_goal = |tail: &[Token<'_>]| {
        let place = past(tail, "to|into|upon|toward|the");
        opens(tail, "to|into|upon|toward")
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
    fn new(tokens: &'t [Token<'a>], sender: Nation, heading: Mode) -> Self {
        let (mut modes, mut unmeant, mut carried) = (Vec::new(), Vec::new(), None);
        for clause in tokens.split_inclusive(|token| BOUNDS.contains(&&*token.word)) {
            let (mut denied, mut previous) = (has(clause, OTHER_TIME), "");
            for tail in tails(tokens).skip(modes.len()).take(clause.len()) {
                denied |= opens(tail, DENIAL) && !opens(tail, "no change");
                let verb = match look_up(tail, &VERBS).map(|(mode, _)| mode) {
                    // "Build 3 regulars to hold Tunis" moves nothing, and nor does "a land unit".
                    Some(Mode::Map)
                        if carried == Some(Mode::Buy)
                            && ["to", "for", "the", "-"].contains(&previous) =>
                    {
                        None
                    }
                    Some(Mode::Map)
                        if has(tokens.get(..modes.len()).unwrap_or_default(), "if|unless")
                            && has(clause, "if|unless") =>
                    {
                        None
                    }
                    Some(Mode::Map) if opens(tail, "land unit|land battle") => None,
                    Some(Mode::Buy)
                        if opens(tail, "lay claim|lay a claim")
                            || previous == "be" && opens(tail, "lay") =>
                    {
                        None
                    }
                    Some(Mode::Idle) if previous == "be" => None,
                    None if opens(tail, "have|has|'ve got")
                        && !["'ll", "will", "'s", "i", "shall"].contains(&previous)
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
                modes.push(carried);
                unmeant.push(denied);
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
            modes,
            unmeant,
        }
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
