//! Small pieces of English, and the escaping that keeps users' text from steering a terminal.

pub mod html;
pub mod page;
pub mod shell;
pub mod table;
pub mod wording;

use std::borrow::Cow;

/// Whether a character could move a terminal's cursor or reorder its text.
pub fn steers(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text with every character that could steer a terminal written as an escape.
pub fn safe(text: &str) -> Cow<'_, str> {
    if !text.contains(steers) {
        return text.into();
    }
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if steers(c) {
            escaped.extend(c.escape_default())
        } else {
            escaped.push(c)
        }
    }
    escaped.into()
}

/// Items as a sentence lists them: "a, b and c".
pub fn and_list(items: &[impl AsRef<str>]) -> String {
    let items: Vec<_> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The same for anything that prints.
pub fn listed(things: impl IntoIterator<Item = impl ToString>) -> String {
    and_list(&Vec::from_iter(
        things.into_iter().map(|thing| thing.to_string()),
    ))
}

/// A count and its noun: "1 step", "2 steps".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Text with its first letter a capital.
pub fn capital(text: &str) -> String {
    let mut chars = text.chars();
    chars
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(chars)
        .collect()
}

/// Any value as JSON on one line, with no raw character that could steer a terminal.
pub fn json(value: &impl serde::Serialize) -> String {
    safe_json(serde_json::to_string(value).unwrap_or_default())
}

/// The same for one line that is JSON already.
pub fn safe_json(text: String) -> String {
    if !text.contains(steers) {
        return text;
    }
    let escaped = |c: char| match steers(c) {
        true => format!("\\u{:04x}", u32::from(c)),
        false => c.to_string(),
    };
    text.chars().map(escaped).collect()
}

/// Whether text is for a terminal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    /// Bare text.
    #[default]
    Plain,
    /// With a terminal's colours and bold type.
    Styled,
}
