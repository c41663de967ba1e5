//! Spares an edit the parsing of the steps and mails that it does not touch.
//!
//! Such a table is *folded*: it has no keys, and its text is the suffix of its `[[header]]`, which
//! `toml_edit` writes out as it is.

use std::ops::Range;

use toml_edit::{DocumentMut, Item, RawString, Table, TomlError};
use toml_parser::lexer::TokenKind;

/// Parses a valid document, with the tables of its top-level lists folded.
pub(super) fn parse(text: &str) -> Result<DocumentMut, TomlError> {
    let bodies = bodies(text);
    let (mut rest, mut from) = (String::new(), 0);
    for body in &bodies {
        rest.extend(text.get(from..body.start));
        from = body.end;
    }
    rest.extend(text.get(from..));

    let mut document: DocumentMut = rest.parse()?;
    let lists = document
        .iter_mut()
        .filter_map(|(_, item)| item.as_array_of_tables_mut());
    let mut tables = Vec::from_iter(lists.flat_map(|list| list.iter_mut()));
    tables.sort_by_key(|table| table.position());
    for (table, body) in tables.into_iter().rev().zip(bodies.into_iter().rev()) {
        table
            .decor_mut()
            .set_suffix(text.get(body).unwrap_or_default());
    }
    Ok(document)
}

/// Gives a folded table its keys.
pub(super) fn unfold(table: &mut Table) -> Option<()> {
    let suffix = table.decor().suffix().and_then(RawString::as_str);
    let Some(body) = suffix.filter(|suffix| suffix.contains('\n')) else {
        return Some(());
    };
    let mut parsed: DocumentMut = format!("[body]{body}\n").parse().ok()?;
    let mut whole = parsed.remove("body").map(Item::into_table)?.ok()?;
    whole.set_position(table.position());
    whole
        .decor_mut()
        .set_prefix(table.decor().prefix().cloned().unwrap_or_default());
    *table = whole;
    Some(())
}

/// The text from each `[[header]]` to the end of its last value's line. A comment below that
/// belongs to what follows. A dotted header may add to any table above it, so those are left out.
fn bodies(text: &str) -> Vec<Range<usize>> {
    let mut bodies: Vec<Range<usize>> = Vec::new();
    let (mut depth, mut opening, mut in_list) = (0_usize, None, false);
    for token in toml_parser::Source::new(text).lex() {
        let (kind, span) = (token.kind(), token.span());
        if matches!(kind, TokenKind::Whitespace | TokenKind::Comment) {
            continue;
        }
        let is_header = *opening.get_or_insert(kind) == TokenKind::LeftSquareBracket;
        match kind {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => {
                depth += 1;
                in_list = if is_header { depth == 2 } else { in_list };
            }
            TokenKind::Dot if is_header => (bodies, in_list) = (Vec::new(), false),
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                depth = depth.saturating_sub(1);
                if is_header && in_list && depth == 0 {
                    bodies.push(span.end()..span.end());
                }
            }
            TokenKind::Newline | TokenKind::Eof if depth == 0 => {
                let is_blank = opening.take() == Some(kind);
                if let Some(body) = bodies.last_mut().filter(|_| in_list && !is_blank) {
                    body.end = span.start();
                }
            }
            _ => {}
        }
    }
    bodies
}
