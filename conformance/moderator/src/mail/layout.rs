//! The shape of a mail: which lines are the sender's own, and which belong together.

use referee_case::input::quoted::{self, Part};

use super::grammar;
use super::token::{self, starts};

/// A line this long may have been wrapped, whatever follows it.
const WRAPPED: usize = 60;
/// A line this long was wrapped if the next starts in lower case.
const NARROWLY_WRAPPED: usize = 36;
/// No sentence ends with one of these.
const LEADS_ON: &str = ",|&|+|(|-|a|an|the|and|or|but|if|unless|to|of|on|with|at|in|for|from|by|\
    not|'t|never|will|would|shall|should|may|might|could|can|that|i|we|they|he|she|my|our|is|are";
/// No order starts with one of these.
const FOLLOWS_ON: &str = "(|&|and|or|but|if|unless|only|provided|providing|assuming|as|so long|\
    when|once|until|after|should|with|on|at|in|for|from|to|of|by|next|instead|otherwise|except";
/// A line that starts with one of these is likely an order of its own.
const COMMANDS: &str = "build|buy|raise|recruit|purchase|declare|ally|sign|accept|break|cancel|\
    upgrade|move|please|also|we";
const SHORT_FORMS: [&str; 13] = [
    "qty", "st", "ft", "mt", "mtd", "inf", "art", "incl", "approx", "vs", "mr", "dr", "cf",
];

/// A line of the sender's own, without its bullet.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// Its number, from 1.
    pub number: usize,
    /// Its words.
    pub text: &'a str,
}

/// Where a passage stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// Its number in the mail.
    pub passage: usize,
    /// The number of its paragraph.
    pub paragraph: usize,
    /// How far it is indented.
    pub indent: usize,
    /// Whether it is an item of a list.
    pub listed: bool,
    /// Whether quoted lines stand between it and the last passage.
    pub answers: bool,
    /// Whether it stands under the mark that starts a signature.
    pub signed: bool,
}

/// A line, with those that may be the rest of it.
#[derive(Clone, Debug)]
pub struct Passage<'a> {
    /// Where it stands.
    pub place: Place,
    /// Its lines.
    pub lines: Vec<Line<'a>>,
}

/// A mail's own text.
#[derive(Debug, Default)]
pub struct Layout<'a> {
    /// Its passages, in order.
    pub passages: Vec<Passage<'a>>,
    /// The line from which all the rest is another mail.
    pub enclosed: Option<Line<'a>>,
}

/// Finds the passages. A line that starts with `>` is quoted, and is in none.
pub fn read(body: &str) -> Layout<'_> {
    let lines: Vec<_> = body.lines().collect();
    let (mut layout, mut place, mut open) = (Layout::default(), Place::default(), false);
    let parts = quoted::parts(&lines);
    for ((whole, part), number) in lines.iter().zip(parts).zip(1..) {
        let text = whole.trim();
        if matches!(part, Part::Enclosed | Part::Suspect) {
            layout.enclosed = Some(Line { number, text });
            break;
        }
        place.signed |= text == "--";
        let is_rule = text.chars().all(|c| "-=_*~+|:─━═ ".contains(c));
        let is_quoted = part == Part::Quoted;
        if is_quoted || is_rule {
            place.paragraph += 1;
            place.answers |= is_quoted;
            open = false;
            continue;
        }
        let item = without_bullet(text);
        let line = Line {
            number,
            text: item.unwrap_or(text),
        };
        let indent = whole.chars().take_while(|c| c.is_whitespace()).count();
        match layout.passages.last_mut() {
            Some(last) if open && item.is_none() && last.goes_on_with(text, indent) => {
                last.lines.push(line);
            }
            _ => {
                (place.passage, place.indent, place.listed) = (number, indent, item.is_some());
                let lines = vec![line];
                layout.passages.push(Passage { place, lines });
            }
        }
        (open, place.answers) = (true, false);
    }
    layout
}

impl Passage<'_> {
    fn goes_on_with(&self, next: &str, indent: usize) -> bool {
        let last = self.lines.last().map_or("", |line| line.text);
        let (before, after) = (token::split(last), token::split(next));
        if next
            .split_whitespace()
            .next()
            .is_some_and(|word| word.contains('='))
            && is_formal(next)
        {
            return true;
        }
        let greets = self.lines.len() == 1 && grammar::is_courtesy(&before);
        if greets || last.ends_with(':') || next.starts_with('#') {
            return false;
        }
        let (width, lower) = (last.chars().count(), next.starts_with(char::is_lowercase));
        let capital = self
            .lines
            .first()
            .is_some_and(|line| line.text.starts_with(char::is_uppercase));
        let ending = before
            .get(before.len().saturating_sub(1)..)
            .unwrap_or_default();
        if starts(ending, LEADS_ON).is_some() {
            return true;
        }
        // A wrapped line has no capital but for a name.
        let shouted = !next.contains(char::is_lowercase);
        let commands = starts(&after, COMMANDS).is_some()
            && (!lower && !shouted || !capital && width < WRAPPED);
        if commands || grammar::is_farewell(&after) {
            return false;
        }
        let own_sentence = next.starts_with(char::is_uppercase) && !shouted && after.len() > 5;
        starts(&after, FOLLOWS_ON).is_some() && !next.ends_with(':') && !own_sentence
            || self.place.listed && indent > self.place.indent
            || !is_formal(next)
                && (width >= WRAPPED || lower && (width >= NARROWLY_WRAPPED || capital))
    }
}

/// Whether text holds a `key=value`.
pub fn is_formal(text: &str) -> bool {
    let keyed = |(key, value): (&str, &str)| {
        let valued = |c: char| !c.is_whitespace() && !"£$=>".contains(c);
        key.ends_with(char::is_alphabetic) && value.starts_with(valued)
    };
    text.split_once('=').is_some_and(keyed)
}

fn without_bullet(text: &str) -> Option<&str> {
    let arrow = ["->", "=>", "→", "[x]", "[X]"]
        .iter()
        .find_map(|mark| text.strip_prefix(mark));
    let marked = text.strip_prefix([
        '-', '•', '–', '—', '·', '◦', '▪', '‣', '●', '■', '►', '➤', '✓', '✔',
    ]);
    let spaced = || {
        text.strip_prefix(['*', '+', 'o'])?
            .strip_prefix(char::is_whitespace)
    };
    let numbered = || {
        let (label, rest) = text.split_once(char::is_whitespace)?;
        let label = label
            .trim_start_matches(['(', '['])
            .strip_suffix(['.', ')', ':', ']', '/'])?
            .trim_end_matches('.');
        let is_letter = label.len() == 1 && label.starts_with(char::is_lowercase)
            || [
                "A", "B", "C", "D", "E", "F", "ii", "iii", "iv", "vi", "I", "II", "III", "IV", "V",
                "VI",
            ]
            .contains(&label);
        (is_letter || label.parse::<u8>().is_ok()).then_some(rest)
    };
    let hashed = || {
        let (label, rest) = text.strip_prefix('#')?.split_once(char::is_whitespace)?;
        label
            .trim_end_matches([':', '.'])
            .parse::<u8>()
            .is_ok()
            .then_some(rest)
    };
    let glued = || {
        let (label, rest) = text.split_once(')')?;
        label.parse::<u8>().is_ok().then_some(rest)
    };
    arrow
        .or(marked)
        .or_else(glued)
        .or_else(hashed)
        .or_else(spaced)
        .or_else(numbered)
        .map(str::trim_start)
}

/// The sentences of lines that run on, each with the line that it starts on.
pub fn sentences(lines: &[Line<'_>]) -> Vec<(usize, String)> {
    let words = lines.iter().flat_map(|line| {
        let words = line.text.split_inclusive(' ');
        words.map(|word| (line.number, word))
    });
    let (mut all, mut open, mut depth) = (Vec::<(usize, String)>::new(), false, 0_usize);
    let mut quoted = false;
    for (number, word) in words {
        match all.last_mut().filter(|_| open) {
            Some((_, text)) if text.ends_with(' ') || is_broken(text) => *text += word,
            Some((_, text)) => *text += &format!(" {word}"),
            None if word.trim().is_empty() => continue,
            None => all.push((number, word.to_owned())),
        }
        depth = (depth + word.matches('(').count()).saturating_sub(word.matches(')').count());
        quoted ^= word.matches(['"', '“', '”']).count() % 2 == 1;
        open = depth > 0 || quoted || !ends_a_sentence(word.trim_end());
    }
    for (_, text) in &mut all {
        text.truncate(text.trim_end().len());
    }
    all
}

/// Whether a line ends in the middle of a word with a hyphen.
fn is_broken(line: &str) -> bool {
    line.strip_suffix('-')
        .is_some_and(|stem| stem.ends_with(char::is_alphabetic))
}

fn ends_a_sentence(word: &str) -> bool {
    let word = word.trim_end_matches(['"', '”', ')', '*']);
    match word.strip_suffix('.') {
        Some(stem) => {
            !stem.contains('.') && !SHORT_FORMS.contains(&&*stem.to_lowercase())
                || stem.ends_with(|c: char| c.is_ascii_digit())
        }
        None => word.ends_with(['!', '?', ';']),
    }
}
