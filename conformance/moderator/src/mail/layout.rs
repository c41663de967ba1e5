//! Cuts a mail's own lines into sentences and rows.

use colony_rules::{Nation, Turn};

use super::grammar;
use super::table::{self, Columns};
use super::token::{self, Token, has, starts};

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

/// A sentence, or a row of a table.
#[derive(Clone, Debug, Default)]
pub struct Sentence {
    /// Its first line and its last, counted from 1.
    pub lines: [usize; 2],
    /// Its words, without a bullet and with wrapped lines joined.
    pub text: String,
    /// The number of its paragraph.
    pub paragraph: usize,
    /// Whether it stands under the mark that starts a signature.
    pub is_signed: bool,
    /// A row in words.
    row: Option<String>,
    /// What the first row of its table says.
    pub columns: Option<Columns>,
    /// Whether it is that row.
    pub is_header: bool,
}

impl Sentence {
    /// What is to be read.
    pub fn words(&self) -> &str {
        self.row.as_ref().unwrap_or(&self.text)
    }
}

/// A line, without its bullet.
#[derive(Clone, Copy, Debug)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

/// A line, with those that may be the rest of it.
struct Passage<'a> {
    lines: Vec<Line<'a>>,
    indent: usize,
    is_listed: bool,
    /// What all its sentences have in common.
    shape: Sentence,
}

/// The sentences of a mail.
pub fn sentences(lines: &[&str], sender: Nation, turn: Turn) -> Vec<Sentence> {
    let mut all = Vec::<Sentence>::new();
    for sentence in passages(lines, sender, turn)
        .iter()
        .flat_map(|passage| passage.sentences(sender))
    {
        // "We take term B." finishes the order before it.
        if let Some(last) = all
            .last_mut()
            .filter(|last| last.paragraph == sentence.paragraph)
            && has(&token::split(&sentence.text), "term|name|call")
            && let both = format!("{} {}", last.text, sentence.text)
            && grammar::orders(&token::split(&both), sender).is_some()
            && grammar::orders(&token::split(&sentence.text), sender).is_none()
        {
            (last.text, last.lines[1], last.row) = (both, sentence.lines[1], None);
        } else {
            all.push(sentence);
        }
    }
    all
}

fn passages<'a>(lines: &[&'a str], sender: Nation, turn: Turn) -> Vec<Passage<'a>> {
    let (mut all, mut shape, mut open) = (Vec::<Passage<'a>>::new(), Sentence::default(), false);
    // Where some lines are marked with a plus, a minus may take a line away, and is no bullet.
    let has_plus = lines.iter().any(|line| line.trim_start().starts_with("+ "));
    // One line that starts with "1.5" may have a fraction. Several are an outline.
    let is_outline = lines
        .iter()
        .filter_map(|line| outlined(line.trim()))
        .count()
        > 2;
    for (whole, number) in lines.iter().zip(1..) {
        let text = whole.trim();
        shape.is_signed |= text == "--";
        if text.chars().all(|c| "-=_*~+|:,─━═ ".contains(c)) {
            if text.is_empty() {
                (shape.paragraph, shape.columns, shape.row) = (shape.paragraph + 1, None, None);
            }
            open = false;
            continue;
        }
        let item = match has_plus && text.starts_with('-') {
            true => Some(text),
            false => without_bullet(text).or(outlined(text).filter(|_| is_outline)),
        };
        let cells = table::cells(item.unwrap_or(whole), shape.row.is_some());
        let header = cells.as_deref().and_then(|cells| Columns::of(cells, turn));
        (shape.is_header, shape.columns) = (header.is_some(), header.or(shape.columns));
        shape.row = cells.map(|cells| shape.columns.unwrap_or_default().sentence(&cells));
        let line = Line {
            number,
            text: item.unwrap_or(text),
        };
        let indent = whole.chars().take_while(|c| c.is_whitespace()).count();
        match all
            .last_mut()
            .filter(|_| open && item.is_none() && shape.row.is_none())
        {
            Some(last) if last.goes_on_with(text, indent, sender) => last.lines.push(line),
            _ => {
                let columns = shape.columns.filter(|_| shape.row.is_some());
                let shape = Sentence {
                    columns,
                    ..shape.clone()
                };
                all.push(Passage {
                    lines: vec![line],
                    indent,
                    is_listed: item.is_some(),
                    shape,
                });
            }
        }
        open = shape.row.is_none();
    }
    all
}

impl Passage<'_> {
    /// Line by line if every line stands alone, and otherwise run together.
    fn sentences(&self, sender: Nation) -> Vec<Sentence> {
        let of = |lines: &[Line<'_>]| match (lines.first(), lines.last()) {
            (Some(first), Some(last)) if is_formal(first.text) || self.shape.row.is_some() => {
                vec![(
                    [first.number, last.number],
                    Vec::from_iter(lines.iter().map(|line| line.text)).join(" "),
                )]
            }
            _ => cut(lines),
        };
        let stands = |(_, text): &([usize; 2], String)| {
            let tokens = token::split(text);
            // "Germany" or "1895" on a line of its own may be the end of the line above.
            grammar::orders(&tokens, sender).is_some()
                || grammar::is_courtesy(&tokens, sender)
                || text.ends_with(':') && grammar::heading(&tokens, sender).is_some()
        };
        let apart = Vec::from_iter(self.lines.chunks(1).flat_map(of));
        let texts = if self.lines.len() == 1 || apart.iter().all(stands) {
            apart
        } else {
            of(&self.lines)
        };
        texts
            .into_iter()
            .map(|(lines, text)| Sentence {
                lines,
                text,
                ..self.shape.clone()
            })
            .collect()
    }

    fn goes_on_with(&self, next: &str, indent: usize, sender: Nation) -> bool {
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
        let greets = self.lines.len() == 1
            && (grammar::is_courtesy(&before, sender)
                || grammar::heading(&before, sender).is_some());
        let is_marked = next.starts_with('#') || after.first().is_some_and(Token::is_ornament);
        if greets || last.ends_with(':') || is_marked {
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
        if commands || grammar::is_farewell(&after, sender) {
            return false;
        }
        let own_sentence = next.starts_with(char::is_uppercase) && !shouted && after.len() > 5;
        starts(&after, FOLLOWS_ON).is_some() && !next.ends_with(':') && !own_sentence
            || self.is_listed && indent > self.indent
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

/// What follows a number such as `2.1`.
fn outlined(text: &str) -> Option<&str> {
    let (label, rest) = text.split_once(char::is_whitespace)?;
    let (part, item) = label.split_once('.')?;
    (part.parse::<u8>().is_ok() && item.parse::<u8>().is_ok()).then(|| rest.trim_start())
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

/// The sentences of lines that run on, each with its first line and its last.
fn cut(lines: &[Line<'_>]) -> Vec<([usize; 2], String)> {
    let words = lines.iter().flat_map(|line| {
        let words = line.text.split_inclusive(' ');
        words.map(|word| (line.number, word))
    });
    let (mut all, mut open, mut depth) = (Vec::<([usize; 2], String)>::new(), false, 0_usize);
    let mut quoted = false;
    for (number, word) in words {
        match all.last_mut().filter(|_| open) {
            Some(([_, last], text)) => {
                let gap = if text.ends_with(' ') || is_broken(text) {
                    ""
                } else {
                    " "
                };
                *last = number;
                *text += &format!("{gap}{word}");
            }
            None if word.trim().is_empty() => continue,
            None => all.push(([number; 2], word.to_owned())),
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
            !stem.contains('.') && stem != "n" && !SHORT_FORMS.contains(&&*stem.to_lowercase())
                || stem.ends_with(|c: char| c.is_ascii_digit())
        }
        None => word.ends_with(['!', '?', ';']),
    }
}
