//! Finds the orders in a pasted mail: which lines are the sender's own, and where each order ends.

use super::quote::is_space;
use super::{Problem, Source, Span};

/// The words of the line that a mail program puts above the mail that it quotes.
const WROTE: [&str; 7] = [
    " wrote",
    " writes",
    " schrieb",
    " a écrit",
    " escribió",
    " ha scritto",
    " escreveu",
];
/// The first header of a mail that is quoted with no `>`.
const FROM: [&str; 5] = ["from", "von", "de", "da", "van"];
const FAREWELLS: [&str; 10] = [
    "regards",
    "best regards",
    "kind regards",
    "best wishes",
    "best",
    "cheers",
    "thanks",
    "sincerely",
    "yours",
    "yours sincerely",
];

/// The orders of a mail.
#[derive(Debug, Default)]
pub struct Mail {
    /// The first line of each order, counted from 1, and its place.
    pub orders: Vec<(usize, Span)>,
    /// Says where quoted text or a signature ended the orders, if something like an order follows.
    pub cut: Option<Problem>,
}

struct Line<'a> {
    number: usize,
    text: &'a str,
    span: Span,
}

/// Reads a mail. Blank lines, comments and lines quoted with `>` are no orders.
pub fn read(source: &Source) -> Mail {
    let mut lines = lines(source.text());
    let (mut mail, mut previous) = (Mail::default(), None::<Line<'_>>);
    // Whether the last line was part of an order, and whether any but a header has been seen.
    let (mut open, mut begun) = (false, false);
    while let Some(line) = lines.next() {
        if line.text.starts_with(['#', '>']) {
            (open, previous) = (false, None);
            continue;
        }
        let attribution = is_attribution(line.text);
        if attribution
            && let Some(first) = previous.take()
            && first.text.starts_with("On ")
            && !first.text.contains('=')
        {
            // It was wrapped over two lines.
            mail.orders.pop_if(|(number, _)| *number == first.number);
        }
        if attribution
            && lines
                .clone()
                .next()
                .is_some_and(|next| next.text.starts_with('>'))
        {
            continue;
        }
        if attribution || ends_the_orders(line.text, begun, open) {
            let unread = lines.any(|line| line.text.contains('=') && !line.text.starts_with('>'));
            mail.cut = unread.then(|| {
                Problem::new("the orders end here, as what follows is quoted or is a signature")
                    .help("move any order that is meant above this line")
                    .at(&line.span)
            });
            break;
        }
        let after_comma = previous
            .as_ref()
            .is_some_and(|last| open && last.text.ends_with(','));
        let continues = previous.is_some() && (after_comma || starts_with_key(line.text));
        match mail.orders.last_mut().filter(|_| continues) {
            Some((_, span)) => span.end = line.span.end,
            None => mail.orders.push((line.number, line.span.clone())),
        }
        open = continues || line.text.contains('=');
        begun |= header(line.text).is_none();
        previous = Some(line);
    }
    mail
}

/// The lines that are not blank, without the space around them.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let ends = text.split_inclusive('\n').scan(0, |end, line| {
        *end += line.len();
        Some((line, *end))
    });
    ends.zip(1..).filter_map(|((line, end), number)| {
        let rest = line.trim_start_matches(|c| is_space(c) || super::names::is_invisible(c));
        let (start, text) = (end - rest.len(), rest.trim_end_matches(is_space));
        let span = start..start + text.len();
        (!text.is_empty()).then_some(Line { number, text, span })
    })
}

fn starts_with_key(line: &str) -> bool {
    let (word, rest) = line.split_once(is_space).unwrap_or((line, ""));
    let keyed = word.contains(['=', '"']) || rest.trim_start_matches(is_space).starts_with('=');
    keyed && line.starts_with(char::is_alphanumeric)
}

fn is_attribution(line: &str) -> bool {
    let spaced = format!(" {line}");
    line.ends_with(':') && !line.contains('=') && WROTE.iter().any(|word| spaced.contains(word))
}

/// The name of a header such as `From:`, in lower case.
fn header(line: &str) -> Option<String> {
    let name = line
        .split_once(':')?
        .0
        .trim_matches(|c| c == '*' || is_space(c));
    name.chars()
        .all(|c| c.is_alphabetic() || c == '-')
        .then(|| name.to_lowercase())
}

fn ends_the_orders(line: &str, begun: bool, after_order: bool) -> bool {
    let lower = line.to_lowercase();
    // "-----Original Message-----", in any language.
    let ruled_off =
        line.starts_with("---") && line.ends_with("---") && line.contains(char::is_alphabetic);
    let underscores = line.len() >= 10 && line.chars().all(|c| c == '_');
    let quoted_header = begun && header(line).is_some_and(|name| FROM.contains(&&*name));
    let farewell = after_order && FAREWELLS.contains(&lower.trim_end_matches([',', '.', '!']));
    let opens = ["begin forwarded message", "sent from ", "get outlook for "];
    matches!(line, "--" | "—")
        || ruled_off
        || underscores
        || quoted_header
        || farewell
        || opens.iter().any(|opening| lower.starts_with(opening))
}
