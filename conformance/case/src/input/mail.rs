//! Finds the orders in a pasted mail: which lines are the sender's own, and where each order ends.

use super::quote::is_space;
use super::quoted::{self, Part};
use super::{Problem, Source, Span};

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
    let parts = quoted::parts(&Vec::from_iter(source.text().lines()));
    let mut lines = lines(source.text());
    let (mut mail, mut previous) = (Mail::default(), None::<Line<'_>>);
    // Whether the last line was part of an order.
    let mut open = false;
    while let Some(line) = lines.next() {
        let part = parts.get(line.number - 1);
        if line.text.starts_with('#') || matches!(part, Some(Part::Quoted | Part::Lead)) {
            (open, previous) = (false, None);
            continue;
        }
        if part != Some(&Part::Own) || signs_off(line.text, open) {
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
        previous = Some(line);
    }
    mail
}

/// The lines that are not blank, without the space around them.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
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

fn signs_off(line: &str, after_order: bool) -> bool {
    let lower = line.to_lowercase();
    let farewell = after_order && FAREWELLS.contains(&lower.trim_end_matches([',', '.', '!']));
    let opens = ["sent from ", "get outlook for "];
    matches!(line, "--" | "—") || farewell || opens.iter().any(|opening| lower.starts_with(opening))
}
