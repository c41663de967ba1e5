//! The smallest parts of the grammar: phrases, numbers, nations and names.

use colony_rules::{Name, Nation};
use winnow::Parser;
use winnow::combinator::{alt, delimited, opt, repeat};
use winnow::error::EmptyError;
use winnow::stream::{Stateful, Stream};
use winnow::token::{any, take_while};

use crate::mail::token::{self, Token, starts};

/// The tokens still to be read, and the nation that sent them.
pub type Input<'a> = Stateful<&'a [Token<'a>], Nation>;
/// What was read. A sentence that does not parse goes to the moderator, so no reason is kept.
pub type Read<T> = Result<T, EmptyError>;

pub const NATIONS: [(Nation, &str); 6] = [
    (
        Nation::Britain,
        "britain|great britain|british|british empire|england|english|uk|united kingdom|gb|brit|britannia",
    ),
    (
        Nation::France,
        "france|french|french republic|la france|republic of france|third republic",
    ),
    (
        Nation::Germany,
        "germany|german|german empire|kaiser|reich|deutschland|german reich|imperial germany",
    ),
    (
        Nation::Spain,
        "spain|spanish|spaniard|kingdom of spain|espana",
    ),
    (Nation::Italy, "italy|italian|kingdom of italy|italia"),
    (Nation::Portugal, "portugal|portuguese|kingdom of portugal"),
];

const NUMBERS: [&str; 20] = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
];

/// Words that end a name, or that no name holds.
const NOT_NAMES: &str = "i|we|a|an|the|my|our|your|his|her|their|its|it|this|that|them|there|and|or|\
    but|if|unless|when|once|only|not|no|never|maybe|perhaps|possibly|probably|later|soon|sometime|\
    eventually|tomorrow|next|last|turn|year|please|pls|thanks|too|also|now|instead|then|at|in|on|\
    for|to|with|by|from|as|so|of|into|is|are|will|each|both|all|some|any|case|time|future|due|\
    build|buy|declare|ally|sign|move|fleet|fort|colony|ch|tbd|tba|tbc|x|gbp|join|leave|sail|pound|cost|plus|\
    naval|coastal|modern|spring|summer|autumn|fall|winter|reserve|advance|\
    january|february|march|april|may|june|july|august|september|october|november|december|\
    whichever|wherever|somewhere|either|hopefully|ideally|provided|assuming|yet|again|was|were|has|have|had";

/// The longest of some phrases.
pub fn say<'a>(phrases: &'static str) -> impl Parser<Input<'a>, (), EmptyError> + Copy {
    move |i: &mut Input<'a>| {
        let length = starts(i.input, phrases).ok_or(EmptyError)?;
        i.next_slice(length);
        Ok(())
    }
}

/// Reads one of some phrases, which must be there.
pub fn need(i: &mut Input<'_>, phrases: &'static str) -> Read<()> {
    say(phrases).parse_next(i)
}

/// Reads one of some phrases, and tells whether it was there.
pub fn may(i: &mut Input<'_>, phrases: &'static str) -> bool {
    need(i, phrases).is_ok()
}

/// Reads any number of some phrases.
pub fn skip(i: &mut Input<'_>, phrases: &'static str) {
    while may(i, phrases) {}
}

/// Reads a part that may be left out.
pub fn maybe<'a, T>(i: &mut Input<'a>, part: fn(&mut Input<'a>) -> Read<T>) -> Option<T> {
    opt(part).parse_next(i).ok().flatten()
}

/// Fails unless something holds.
pub fn ensure(holds: bool) -> Read<()> {
    holds.then_some(()).ok_or(EmptyError)
}

/// The row of a table that has the longest phrase at the start of some tokens, and that length.
pub fn look_up<T: Copy>(tokens: &[Token<'_>], table: &[(T, &str)]) -> Option<(T, usize)> {
    let rows = table.iter();
    rows.filter_map(|(value, phrases)| Some((*value, starts(tokens, phrases)?)))
        .max_by_key(|(_, length)| *length)
}

/// Reads a phrase of a table.
pub fn one_of<T: Copy>(i: &mut Input<'_>, table: &[(T, &str)]) -> Read<T> {
    let (value, length) = look_up(i.input, table).ok_or(EmptyError)?;
    i.next_slice(length);
    Ok(value)
}

pub fn digits(i: &mut Input<'_>) -> Read<u32> {
    any.verify_map(|token: Token<'_>| token.word.parse().ok())
        .parse_next(i)
}

fn number_word(i: &mut Input<'_>) -> Read<u32> {
    let value = |token: Token<'_>| {
        NUMBERS
            .iter()
            .zip(1..)
            .find(|(word, _)| **word == token.word)
    };
    any.verify_map(value).map(|(_, value)| value).parse_next(i)
}

pub fn number(i: &mut Input<'_>) -> Read<u32> {
    let twenties = (say("twenty"), number_word.verify(|units| *units < 10));
    let value = alt((
        digits,
        twenties.map(|((), units)| 20 + units),
        number_word,
        say("thirty").value(30),
    ))
    .parse_next(i)?;
    opt((say("("), digits.verify(|again| *again == value), say(")"))).parse_next(i)?;
    Ok(value)
}

/// `£30`, `30 pounds` or `GBP 30`, in whole pounds.
pub fn money(i: &mut Input<'_>) -> Read<u32> {
    let signed = may(i, "£|$|gbp|l");
    let pounds = number(i)?;
    opt((say("."), digits)).parse_next(i)?;
    ensure(may(i, "£|pound|quid|gbp") || signed)?;
    Ok(pounds)
}

pub fn nation(i: &mut Input<'_>) -> Read<Nation> {
    may(i, "the");
    one_of(i, &NATIONS)
}

/// The sender, by name.
pub fn own(i: &mut Input<'_>) -> Read<()> {
    ensure(nation(i)? == i.state)
}

/// A nation that is not the sender.
pub fn other(i: &mut Input<'_>) -> Read<Nation> {
    if may(i, "our|my|those") {
        skip(
            i,
            "good|old|oldest|dear|new|friend|neighbour|neighbor|ally|in|,",
        );
    }
    let nation = nation(i)?;
    ensure(nation != i.state).map(|()| nation)
}

/// The name of a place or a piece: anything in quotes, or a few words that mean nothing else.
pub fn name<'a>(i: &mut Input<'a>) -> Read<Name> {
    let inside = take_while(1..=8, |token: Token<'_>| {
        !["\"", "'"].contains(&&*token.word)
    });
    let quoted = delimited(say("\"|'"), inside, say("\"|'"));
    let words = alt((quoted, bare_name.take())).parse_next(i)?;
    Ok(token::typed(words).into())
}

/// A name in lower case has one word, since nothing shows where a longer one ends.
fn bare_name(i: &mut Input<'_>) -> Read<()> {
    let capital = name_word(i)?;
    let further = |i: &mut Input<'_>| {
        if i.input
            .first()
            .is_some_and(|next| next.gap == "-" || next.word == "'s")
        {
            return any.void().parse_next(i);
        }
        may(i, ".|de|da|del|es|el|la|of|of the");
        ensure(name_word(i)? && capital)
    };
    repeat(0..=4, further).parse_next(i)
}

/// Tells whether the word has a capital.
fn name_word(i: &mut Input<'_>) -> Read<bool> {
    ensure(starts(i.input, NOT_NAMES).is_none())?;
    any.verify(Token::is_word)
        .map(|token: Token<'_>| token.is_capital())
        .parse_next(i)
}

/// A name that stands before its noun, where only a capital tells it from an adjective.
pub fn proper(i: &mut Input<'_>) -> Read<Name> {
    ensure(
        i.input
            .first()
            .is_some_and(|first| first.is_capital() || !first.is_word()),
    )?;
    place(i)
}

/// A name that is no nation's.
pub fn place(i: &mut Input<'_>) -> Read<Name> {
    may(i, "the");
    let (nation, before) = (look_up(i.input, &NATIONS), i.input.len());
    let name = name(i)?;
    ensure(nation.is_none_or(|(_, length)| length < before - i.input.len())).map(|()| name)
}
