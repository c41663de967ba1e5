//! The words, numbers and marks of a sentence.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A word, a run of digits, or one mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    /// In lower case, with no accents, and with one spelling for each mark.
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
                && (ends(Some(word), &["s", "es", "ing"])
                    || ends(word.strip_suffix('e'), &["ing"])
                    || ends(word.strip_suffix('y'), &["ies"]))
    }

    /// Whether it is a word, and no number or mark.
    pub fn is_word(&self) -> bool {
        self.word.starts_with(char::is_alphabetic)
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
    let initial = tokens.first()?.word.as_bytes().first();
    let likely = phrases
        .split('|')
        .filter(|phrase| phrase.as_bytes().first() == initial);
    likely.filter_map(length).max()
}

/// Every tail of some tokens, longest first.
pub fn tails<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    (0..tokens.len()).filter_map(|at| tokens.get(at..))
}

/// Whether any of the phrases is anywhere in the tokens.
pub fn has(tokens: &[Token<'_>], phrases: &str) -> bool {
    tails(tokens).any(|tail| starts(tail, phrases).is_some())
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
            _ if first.is_ascii_digit() => run(|c| c.is_ascii_digit()),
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

fn fold(typed: &str) -> String {
    let plain = |c| match c {
        '’' | '‘' => '\'',
        '“' | '”' => '"',
        '–' | '—' => '-',
        '×' => 'x',
        '[' => '(',
        ']' => ')',
        '|' => ':',
        _ => c,
    };
    let bare = typed.nfd().filter(|c| !is_combining_mark(*c));
    bare.map(plain).flat_map(char::to_lowercase).collect()
}

/// The text that some tokens were made from, with plain spaces.
pub fn typed(tokens: &[Token<'_>]) -> String {
    let parts = tokens.iter().flat_map(|token| {
        let spaced = token.gap.contains(char::is_whitespace);
        [if spaced { " " } else { token.gap }, token.typed]
    });
    parts.skip(1).collect()
}
