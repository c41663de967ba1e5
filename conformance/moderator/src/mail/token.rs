//! The words, numbers and marks of a sentence.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// "News", "notes" and "thing" are no forms of these.
const UNINFLECTED: [&str; 6] = ["new", "not", "the", "will", "even", "her"];
/// One slip in one of these leaves no other word that a player could mean.
const RESPELT: [&str; 19] = [
    "regular",
    "artillery",
    "infantry",
    "colonial",
    "battleship",
    "battlecruiser",
    "dreadnought",
    "dreadnaught",
    "destroyer",
    "cruiser",
    "merchant",
    "alliance",
    "aggression",
    "surrender",
    "purchase",
    "recruit",
    "britain",
    "germany",
    "portugal",
];

/// A word, a run of digits, or one mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    /// In lower case, with no accents, a slip of the finger mended, and one spelling for each mark.
    pub word: String,
    /// As it was typed.
    pub typed: &'a str,
    /// What stands between it and the last token.
    pub gap: &'a str,
}

impl Token<'_> {
    /// Whether it is this word, its plural, or a present form of it. A past tense is news, and no order.
    fn is(&self, word: &str) -> bool {
        let ends = |stem: Option<&str>, endings: &[&str]| {
            let ending = stem.and_then(|stem| self.word.strip_prefix(stem));
            ending.is_some_and(|ending| endings.contains(&ending))
        };
        self.word == word
            || word.len() > 2
                && !UNINFLECTED.contains(&word)
                && (ends(Some(word), &["s", "es", "ing"])
                    || ends(word.strip_suffix('e'), &["ing"])
                    || ends(word.strip_suffix('y'), &["ies"]))
    }

    /// Whether it is a word, and no number or mark.
    pub fn is_word(&self) -> bool {
        self.word.starts_with(char::is_alphabetic)
    }

    /// Whether it is a run of digits.
    pub fn is_digits(&self) -> bool {
        self.word.starts_with(|c: char| c.is_ascii_digit())
    }

    /// Whether it is a picture or an ornament, which parts words as a full stop does.
    pub fn is_ornament(&self) -> bool {
        !self.word.is_ascii() && !self.is_word() && !"£€→".contains(&self.word)
    }

    /// Whether it was typed with a capital first.
    pub fn is_capital(&self) -> bool {
        self.typed.starts_with(char::is_uppercase)
    }
}

/// How many tokens the longest of some phrases takes from the start. `|` parts the phrases.
pub fn starts(tokens: &[Token<'_>], phrases: &str) -> Option<usize> {
    let length = |phrase: &str| {
        let mut rest = tokens.iter();
        let mut words = phrase.split_whitespace();
        let found = words.all(|word| rest.next().is_some_and(|token| token.is(word)));
        found.then(|| tokens.len() - rest.len())
    };
    // This is the reader's inner loop, so only the phrases with the right initial are cut out.
    let initial = *tokens.first()?.word.as_bytes().first()?;
    let (mut rest, mut longest, mut fresh) = (phrases.as_bytes(), None, true);
    while let [byte, after @ ..] = rest {
        if fresh && *byte == initial {
            let phrase = phrases
                .get(phrases.len() - rest.len()..)?
                .split('|')
                .next()?;
            longest = longest.max(length(phrase));
        }
        (fresh, rest) = (*byte == b'|', after);
    }
    longest
}

/// Every tail of some tokens, longest first.
pub fn tails<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    (0..tokens.len()).filter_map(|at| tokens.get(at..))
}

/// Whether any of the phrases is anywhere in the tokens.
pub fn has(tokens: &[Token<'_>], phrases: &str) -> bool {
    tails(tokens).any(|tail| starts(tail, phrases).is_some())
}

/// Whether the tokens start with one of the phrases.
pub fn opens(tokens: &[Token<'_>], phrases: &str) -> bool {
    starts(tokens, phrases).is_some()
}

/// What is left after any number of the phrases.
pub fn past<'t, 'a>(mut tokens: &'t [Token<'a>], phrases: &str) -> &'t [Token<'a>] {
    while let Some(rest) = starts(tokens, phrases).and_then(|length| tokens.get(length..)) {
        tokens = rest;
    }
    tokens
}

/// Splits text. Marks of emphasis are dropped, and so is a hyphen inside a word.
pub fn split(text: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut rest, mut gap) = (Vec::<Token<'_>>::new(), text, text);
    while let Some(first) = rest.chars().next() {
        let after = rest.get(first.len_utf8()..).unwrap_or_default();
        let glued = gap.len() == rest.len() && !tokens.is_empty();
        let inside = glued && after.starts_with(char::is_alphanumeric);
        let run = |like: fn(char) -> bool| {
            first.len_utf8() + after.find(|c| !like(c)).unwrap_or(after.len())
        };
        let length = match first {
            _ if first.is_whitespace() || "*_`".contains(first) || first == '-' && inside => {
                rest = after;
                continue;
            }
            '\'' | '’' if inside => run(char::is_alphabetic),
            _ if first.is_alphabetic() => run(char::is_alphabetic),
            _ if first.is_ascii_digit() => figure(rest),
            '０'..='９' => run(char::is_numeric),
            _ => first.len_utf8(),
        };
        let (typed, next) = rest.split_at_checked(length).unwrap_or((rest, ""));
        tokens.push(Token {
            word: fold(typed),
            typed,
            gap: gap.get(..gap.len() - rest.len()).unwrap_or_default(),
        });
        (rest, gap) = (next, next);
    }
    tokens
}

/// The length of a number. It takes in its fraction, so that "1.5" holds no five.
fn figure(text: &str) -> usize {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let whole = digits(text);
    match text
        .get(whole..)
        .and_then(|rest| rest.strip_prefix('.'))
        .map(digits)
    {
        None | Some(0) => whole,
        Some(fraction) => whole + 1 + fraction,
    }
}

fn fold(typed: &str) -> String {
    let plain = |c| match c {
        '’' | '‘' => '\'',
        '“' | '”' => '"',
        '–' | '—' => '-',
        '×' => 'x',
        '…' => '.',
        '[' => '(',
        ']' => ')',
        '|' => ':',
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0).unwrap_or(c),
        _ => c,
    };
    let bare = typed.nfd().filter(|c| !is_combining_mark(*c));
    respelt(bare.map(plain).flat_map(char::to_lowercase).collect())
}

fn respelt(word: String) -> String {
    let stem = word.strip_suffix('s').unwrap_or(&word);
    let is_near = |known: &&&str| {
        known.get(..1) == stem.get(..1)
            && known.len().abs_diff(stem.len()) <= 1
            && strsim::osa_distance(known, stem) <= 1
    };
    let is_a_word = word.ends_with("ed") || ["german", "cruise", "destroy"].contains(&stem);
    match (stem, RESPELT.iter().find(is_near)) {
        ("biuld" | "buidl" | "bulid", _) => "build".to_owned(),
        ("gaurd", _) => word.replace(stem, "guard"),
        (_, Some(known)) if !is_a_word => word.replace(stem, known),
        _ => word,
    }
}

/// The text that some tokens were made from, with plain spaces.
pub fn typed(tokens: &[Token<'_>]) -> String {
    let parts = tokens.iter().flat_map(|token| {
        let spaced = token.gap.contains(char::is_whitespace);
        [if spaced { " " } else { token.gap }, token.typed]
    });
    parts.skip(1).collect()
}
