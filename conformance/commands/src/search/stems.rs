//! The words of a text that carry its meaning, as stems.

use std::collections::BTreeMap;

use rust_stemmers::{Algorithm, Stemmer};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Words that any question has.
const FILLER: &str = "a about actually allowed also am an and any anyone anything are as at be been \
    being but by can cant could did do does doesnt dont exactly for get gets got had happen happens has \
    have he her here him his how i if im in into is isnt it its ive just let may me mine my of ok okay on \
    or our please really rule rules s said says she should so some someone something t than that the \
    their them then there these they this those to us was we were what whats when where which who why \
    will with would you your";

/// A word of a text.
#[derive(Clone, Debug)]
pub struct Word {
    /// As it was typed, in lower case and without accents.
    pub typed: String,
    /// Its stem.
    pub stem: String,
}

/// Reads texts, and remembers each word's stem. A filler's is empty.
#[derive(Debug)]
pub struct Reader(BTreeMap<String, String>);

impl Default for Reader {
    fn default() -> Self {
        let filler = FILLER.split_whitespace();
        Self(filler.map(|word| (word.into(), String::new())).collect())
    }
}

impl Reader {
    /// The words of a text that are no filler.
    pub fn words(&mut self, text: &str) -> Vec<Word> {
        let is_kept = |c: &char| !is_combining_mark(*c) && !matches!(c, '\'' | '’');
        let plain = match text.is_ascii() {
            true => text.replace('\'', ""),
            false => text.nfkd().filter(is_kept).collect(),
        };
        let (plain, mut words) = (plain.to_lowercase(), Vec::new());
        let typed = plain.split(|c: char| !c.is_alphanumeric());
        for typed in typed.filter(|word| !word.is_empty()) {
            // After "term", as in "Term A", even a filler is a name.
            if typed == "a" && words.last().is_some_and(|last: &Word| last.stem == "term") {
                words.push(Word {
                    typed: typed.to_owned(),
                    stem: typed.to_owned(),
                });
            }
            let stem = self.0.entry(typed.to_owned()).or_insert_with(|| {
                let stem = Stemmer::create(Algorithm::English).stem(typed);
                stem.into_owned()
            });
            words.extend((!stem.is_empty()).then(|| Word {
                typed: typed.to_owned(),
                stem: stem.clone(),
            }));
        }
        words
    }

    /// Every word that was read, with its stem.
    pub fn into_spellings(mut self) -> BTreeMap<String, String> {
        self.0.retain(|_, stem| !stem.is_empty());
        self.0
    }
}

/// How many slips of the finger make `word` into `typed`, if few enough for its length.
pub fn slips(typed: &str, word: &str) -> Option<i32> {
    let most = match typed.len() {
        _ if typed.contains(|c: char| c.is_ascii_digit()) => return None,
        ..=3 => return None,
        4..=7 => 1,
        _ => 2,
    };
    // The first letter is seldom the wrong one, and without it short words are too alike.
    let is_near = typed.len().abs_diff(word.len()) <= most
        && (typed.len() > 5 || typed.bytes().next() == word.bytes().next());
    let edits = is_near.then(|| strsim::osa_distance(typed, word))?;
    (edits <= most).then(|| edits.try_into().ok())?
}
