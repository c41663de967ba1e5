//! Words of a suggested command, written so that cmd, PowerShell and sh all pass them on unchanged.

use crate::input::{Source, key, order};

/// Characters that one of the three acts on even between double quotes.
fn is_live(c: char) -> bool {
    matches!(c, '"' | '$' | '`' | '!' | '“' | '”' | '„')
}

/// One argument. Only double quotes are common to the three; where they will not do, single ones
/// serve PowerShell and sh.
pub fn word(word: &str) -> String {
    // PowerShell makes a list at a comma.
    let plain = |c: char| c.is_ascii_alphanumeric() || "-_./=:+".contains(c);
    if !word.is_empty() && word.chars().all(plain) {
        word.to_owned()
    } else if word.contains(is_live) || word.contains("\\\\") || word.ends_with('\\') {
        format!("'{}'", word.replace('\'', "'\\''"))
    } else {
        format!("\"{word}\"")
    }
}

/// A file's name as an argument.
pub fn file(name: &str) -> String {
    match name.starts_with('-') && name != "-" {
        true => word(&format!("./{name}")),
        false => word(name),
    }
}

/// `KEY=VALUE` as one argument. A part of the key that needs quotes gets single ones, with an escape
/// for whatever a shell would act on.
pub fn assignment(parts: &[String], value: &str) -> String {
    let escaped = |c: char| match is_live(c) || c.is_control() || "\\'%=".contains(c) {
        true => c.escape_unicode().to_string(),
        false => c.to_string(),
    };
    let part = |part: &String| match key::join([part]) == *part {
        true => part.clone(),
        false => format!("'{}'", part.chars().map(escaped).collect::<String>()),
    };
    word(&format!(
        "{}={value}",
        parts.iter().map(part).collect::<Vec<_>>().join(".")
    ))
}

/// Each `key=value` of a text as an argument.
pub fn assignments(text: &Source) -> Vec<String> {
    let all = order::assignments(text, &mut Vec::new()).unwrap_or_default();
    all.iter()
        .map(|each| assignment(&each.key, each.value.text().unwrap_or_default()))
        .collect()
}

/// An order line as arguments.
pub fn order(line: &str) -> String {
    let (verb, fields) = line.split_once(' ').unwrap_or((line, ""));
    [vec![verb.to_owned()], assignments(&Source::new("", fields))]
        .concat()
        .join(" ")
}
