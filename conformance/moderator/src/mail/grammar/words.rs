//! The smallest parts of the grammar: phrases, numbers, nations and names.

use colony_rules::{Name, Nation};
use winnow::Parser;
use winnow::combinator::{alt, delimited, opt, peek, preceded, repeat};
use winnow::error::EmptyError;
use winnow::stream::{Stateful, Stream};
use winnow::token::{any, take_while};

use crate::mail::token::{self, Token, starts};

/// The tokens still to be read, and their sender.
pub type Input<'a> = Stateful<&'a [Token<'a>], Nation>;
/// What was read. A sentence that does not parse goes to the moderator, so no reason is kept.
pub type Read<T> = Result<T, EmptyError>;

pub fn input<'a>(tokens: &'a [Token<'a>], sender: Nation) -> Input<'a> {
    Input {
        input: tokens,
        state: sender,
    }
}

const NATIONS: [(Nation, &str); 6] = [
    (
        Nation::Britain,
        "britain|great britain|british|british empire|england|english|\
             uk|united kingdom|gb|brit|britannia|albion|anglo",
    ),
    (
        Nation::France,
        "france|french|french republic|la france|republic of france|third republic|franco",
    ),
    (
        Nation::Germany,
        "germany|german|german empire|kaiser|reich|deutschland|german reich|imperial germany",
    ),
    (
        Nation::Spain,
        "spain|spanish|spaniard|kingdom of spain|espana|hispano",
    ),
    (Nation::Italy, "italy|italian|kingdom of italy|italia|italo"),
    (
        Nation::Portugal,
        "portugal|portuguese|portugese|kingdom of portugal|luso",
    ),
];

/// These stand for a nation as a party, and are places elsewhere.
const SEATS: [(Nation, &str); 6] = [
    (
        Nation::Britain,
        "london|whitehall|westminster|downing street|queen victoria|gbr|eng",
    ),
    (Nation::France, "paris|quai d 'orsay|fra"),
    (Nation::Germany, "berlin|reichstag|fatherland|ger"),
    (Nation::Spain, "madrid|spa|esp"),
    (Nation::Italy, "rome|ita"),
    (Nation::Portugal, "lisbon|por"),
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
const NOT_NAMES: &str = "i|we|a|an|the|my|our|your|his|her|their|its|it|this|that|them|there|and|\
    or|but|if|unless|when|once|only|not|no|never|maybe|perhaps|possibly|probably|later|soon|\
    sometime|eventually|tomorrow|next|last|turn|year|please|pls|thanks|too|also|now|instead|then|\
    at|in|on|for|to|with|by|from|as|so|of|into|is|are|will|each|both|all|some|any|case|time|future|\
    due|build|buy|declare|ally|sign|move|fleet|fort|colony|ch|tbd|tba|tbc|x|gbp|join|leave|sail|\
    pound|cost|plus|naval|coastal|modern|spring|summer|autumn|fall|winter|reserve|advance|january|\
    february|march|april|may|june|july|august|september|october|november|december|asap|squadron|\
    port|harbour|harbor|because|since|which|while|until|after|before|should|repair|upgrade|\
    modernise|modernize|protectorate|becomes|shall|total|whichever|wherever|somewhere|either|\
    hopefully|ideally|provided|assuming|yet|again|was|were|has|have|had";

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

/// `3`, `a`, `another two` or `half a dozen`.
pub fn count(i: &mut Input<'_>) -> Read<u32> {
    skip(i, "just|only|exactly|a further|a total of|+|x");
    alt((
        say("a pair of|a brace of|a couple of|a couple").value(2),
        say("a trio of").value(3),
        say("half a dozen|a half dozen").value(6),
        say("a dozen|one dozen").value(12),
        preceded(opt(say("another|an additional|an extra")), number),
        say("a single|the one|a|an|another").value(1),
    ))
    .parse_next(i)
}

/// `£30`, `30 pounds` or `GBP 30`, in whole pounds.
pub fn money(i: &mut Input<'_>) -> Read<u32> {
    let signed = may(i, "£|$|gbp|l");
    let whole = |token: Token<'_>| token.word.strip_suffix(".00")?.parse().ok();
    let pounds = alt((number, any.verify_map(whole))).parse_next(i)?;
    ensure(may(i, "£|pound|quid|gbp") || signed)?;
    Ok(pounds)
}

pub fn nation(i: &mut Input<'_>) -> Read<Nation> {
    may(i, "the");
    one_of(i, &NATIONS).or_else(|_| one_of(i, &SEATS))
}

/// The nations but the sender that some tokens name, each once.
pub fn foreigners(tokens: &[Token<'_>], sender: Nation) -> Vec<Nation> {
    let at = |tail| look_up(tail, &NATIONS).or_else(|| look_up(tail, &SEATS));
    let named = Vec::from_iter(
        token::tails(tokens)
            .filter_map(at)
            .map(|(nation, _)| nation),
    );
    let foreign = |nation: &Nation| *nation != sender && named.contains(nation);
    Nation::ALL.iter().copied().filter(foreign).collect()
}

/// The sender, by name.
pub fn own(i: &mut Input<'_>) -> Read<()> {
    ensure(nation(i)? == i.state)
}

/// A nation that is not the sender.
pub fn other(i: &mut Input<'_>) -> Read<Nation> {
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

/// Nothing shows where a name in lower case ends, so it has one word after any usual first one.
fn bare_name(i: &mut Input<'_>) -> Read<()> {
    let first = "port|fort|cape|san|sao|st|st .|santa|new|hong|las|la|el|dar es|\
         gold|ivory|sierra|east|west|north|south";
    opt((say(first), peek(name_word))).parse_next(i)?;
    let capital = name_word(i)?;
    let further = |i: &mut Input<'_>| {
        // "Cape Colony" is a name, and "a Colony" none.
        let goes_on = |next: &Token<'_>| {
            let is_glued = next.gap.is_empty() && (next.word.len() > 2 || next.is_digits());
            next.gap == "-" || is_glued || next.typed == "Colony"
        };
        if i.input.first().is_some_and(goes_on) {
            return take_while(1.., |next| goes_on(&next)).void().parse_next(i);
        }
        // "Jeanne d'Arc".
        if let [_, next, ..] = i.input
            && next.word.starts_with('\'')
            && next.typed.contains(char::is_uppercase)
            && next.word.len() > 2
        {
            return (any, any).void().parse_next(i);
        }
        may(i, "'s|de|da|do|del|di|es|el|la|of|of the");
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
    may(i, "the");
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
