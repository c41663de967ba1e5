//! What stands around the orders: greetings, headings and farewells.

use colony_rules::{Nation, Turn};
use winnow::Parser;
use winnow::combinator::{alt, preceded};

use super::words::{Input, Read, digits, ensure, input, may, maybe, money, number, own, say};
use super::{ends, foreigners};
use crate::mail::token::{Token, opens, past, starts, tails};

const HELLO: &str = "hi|hello|hey|dear|greetings|good morning|good afternoon|good evening|morning|evening|\
    bonjour|ciao|hola|hallo|moderator|sir";
const FAREWELL: &str = "regards|best regards|kind regards|best wishes|best|all the best|cheers|thanks|\
    thank you|many thanks|sincerely|yours|yours sincerely|yours faithfully";
const DEVICE: &str = "sent from my|sent from a|get outlook for";
/// These only hold a heading together.
const PLAIN: &str = "here|are|is|'s|the|my|our|for|of|as follows|and|&|/|,|-|:|.|(|)|#|=|cq|colony quest|\
    subject|final|revised";

/// The part of a turn that a heading is over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Section {
    Builds,
    Map,
    #[default]
    Other,
}

const SECTIONS: [(Section, &str); 3] = [
    (
        Section::Builds,
        "build|buy|purchase|production|construction|recruitment|spending",
    ),
    (Section::Map, "move|movement|attack|patrol|claim"),
    (Section::Other, "order|this turn|diplomacy|diplo|dip"),
];

/// What a heading says of the lines under it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Title {
    pub turn: Option<Turn>,
    pub year: Option<u32>,
    pub section: Section,
}

/// `turn 3`, `turn #3` or `T3`.
fn turn(i: &mut Input<'_>) -> Read<Turn> {
    alt((
        preceded(say("turn|turn #|turn :|turn no ."), number),
        preceded(say("t"), digits),
    ))
    .parse_next(i)
}

/// Every turn that some tokens name.
pub fn turns(tokens: &[Token<'_>]) -> Vec<Turn> {
    let at = |tail| turn(&mut input(tail, Nation::Britain)).ok();
    tails(tokens).filter_map(at).collect()
}

fn year(i: &mut Input<'_>) -> Read<u32> {
    digits
        .verify(|year| (1800..2000).contains(year))
        .parse_next(i)
}

/// A sentence that is all heading.
pub fn heading(tokens: &[Token<'_>], sender: Nation) -> Option<Title> {
    let (i, mut title, mut says) = (&mut input(tokens, sender), Title::default(), false);
    while ends(i).is_err() {
        if let Some(turn) = maybe(i, turn) {
            ensure(
                title
                    .turn
                    .replace(turn)
                    .is_none_or(|earlier| earlier == turn),
            )
            .ok()?;
        } else if let Some(year) = maybe(i, year) {
            title.year = Some(year);
        } else if let Ok(section) = super::words::one_of(i, &SECTIONS) {
            // Under "Builds and moves", a bare line could be either.
            title.section = match (title.section, section) {
                (known, Section::Other) | (Section::Other, known) => known,
                (one, other) => Some(one).filter(|_| one == other)?,
            };
        } else if maybe(i, own).is_none() {
            ensure(may(i, PLAIN) || maybe(i, money).is_some()).ok()?;
            continue;
        }
        says = true;
    }
    says.then_some(title)
}

/// Whether tokens can be a person's name and nothing more. Another nation's is worth the moderator's look.
pub fn is_name(tokens: &[Token<'_>], sender: Nation) -> bool {
    let words = || tokens.iter().filter(|token| token.is_word());
    let is_proper = |word: &Token<'_>| {
        word.is_capital() && (word.typed.len() <= 2 || word.typed.contains(char::is_lowercase))
    };
    words().count() <= 2
        && words().all(|word| is_proper(word) || opens(std::slice::from_ref(word), "all|moderator"))
        && tokens
            .iter()
            .all(|token| token.is_word() || ",.!-:".contains(&token.word))
        && foreigners(tokens, sender).is_empty()
}

/// Whether it can be a line of a signature, in which every long word has a capital.
pub fn is_title(tokens: &[Token<'_>]) -> bool {
    let long = || {
        tokens
            .iter()
            .filter(|token| token.is_word() && token.word.len() > 4)
    };
    !opens(tokens, "ps|p . s")
        && long().count() > 0
        && long().all(|word| word.is_capital() && word.typed.contains(char::is_lowercase))
}

fn is_followed_by_a_name(tokens: &[Token<'_>], phrases: &str, sender: Nation) -> bool {
    let rest = starts(tokens, phrases).and_then(|length| tokens.get(length..));
    rest.is_some_and(|rest| is_name(rest, sender))
}

/// Whether a sentence is a farewell, and nothing more.
pub fn is_farewell(tokens: &[Token<'_>], sender: Nation) -> bool {
    is_followed_by_a_name(tokens, FAREWELL, sender)
}

/// Whether it is a greeting, a farewell, what a telephone adds, or a total.
pub fn is_courtesy(tokens: &[Token<'_>], sender: Nation) -> bool {
    let is_total = opens(tokens, "total") && !past(tokens, "total|cost").iter().any(Token::is_word);
    let is_device = starts(tokens, DEVICE)
        .is_some_and(|length| past(tokens.get(length + 1..).unwrap_or_default(), ".").is_empty());
    is_total
        || is_device
        || is_followed_by_a_name(tokens, HELLO, sender)
        || is_farewell(tokens, sender)
}
