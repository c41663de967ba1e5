//! Words of the game, read whatever their letter case, spaces or underscores.

use super::Problem;
use super::names::is_invisible;

/// Spellings that mean the same word. The sheets print `Dreadnaught` and `Cartegena`.
const RESPELLINGS: [(&str, &str); 2] = [("dreadnought", "dreadnaught"), ("cartegena", "cartagena")];

/// The word in lower kebab case.
pub fn fold(word: &str) -> String {
    let is_plain = word.bytes().all(|byte| byte.is_ascii_lowercase());
    let folded = if is_plain {
        word.to_owned()
    } else {
        kebab(word)
    };
    match RESPELLINGS.iter().find(|(other, _)| *other == folded) {
        Some((_, word)) => (*word).to_owned(),
        None => folded,
    }
}

fn kebab(word: &str) -> String {
    let gap = |c: char| c.is_whitespace() || matches!(c, '_' | '-' | '\u{2010}'..='\u{2014}');
    let mut folded = String::with_capacity(word.len());
    for part in word.split(gap).filter(|part| !part.is_empty()) {
        if !folded.is_empty() {
            folded.push('-');
        }
        folded.extend(
            part.chars()
                .filter(|c| !is_invisible(*c))
                .map(narrow)
                .flat_map(char::to_lowercase),
        );
    }
    folded
}

/// The ASCII character that a full-width one stands for.
fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0).unwrap_or(c),
        _ => c,
    }
}

/// The known word that `typed` spells.
pub fn find<'a>(typed: &str, known: &[&'a str]) -> Option<&'a str> {
    if let Some(exact) = known.iter().find(|word| **word == typed) {
        return Some(exact);
    }
    let joined = |word: &str| fold(word).replace('-', "");
    let typed = joined(typed);
    known.iter().copied().find(|word| joined(word) == typed)
}

/// The known word nearest to `typed`, if any is near.
pub fn nearest<'a>(typed: &str, known: &[&'a str]) -> Option<&'a str> {
    let typed: String = fold(typed).chars().take(64).collect();
    let score = |word: &str| {
        let word = fold(word);
        let edits = strsim::normalized_damerau_levenshtein(&typed, &word);
        let within = typed.len() >= 3 && (word.contains(&typed) || typed.contains(&word));
        if within { edits.max(0.5) } else { edits }
    };
    let scored = known.iter().rev().map(|word| (score(word), *word));
    let (score, word) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (score >= 0.5).then_some(word)
}

/// The error for a word that is none of the known ones.
pub fn unknown(what: &str, typed: &str, known: &[&str]) -> Problem {
    let help = match nearest(typed, known) {
        Some(word) => format!("did you mean `{word}`?"),
        None if known.is_empty() => format!("no {what} belongs here"),
        None => format!("expected one of: {}", known.join(", ")),
    };
    Problem::new(format!("unknown {what} `{}`", clip(typed))).help(help)
}

/// The known word that `typed` spells, or the error for it.
pub fn choose<'a>(what: &str, typed: &str, known: &[&'a str]) -> Result<&'a str, Problem> {
    find(typed, known).ok_or_else(|| unknown(what, typed, known))
}

/// A user's text, cut to a length that a message can hold.
pub fn clip(text: &str) -> String {
    let mut chars = text.chars();
    let mut short: String = chars.by_ref().take(60).collect();
    if chars.next().is_some() {
        short.push('…');
    }
    short
}

/// Whether two scalars say the same: as figures (`£37.50` and `37.5`), or else as words.
pub fn same_value(a: &str, b: &str) -> bool {
    let figure = |text: &str| {
        super::forgive::figure(text)
            .parse::<f64>()
            .ok()
            .filter(|n| n.is_finite())
    };
    match (figure(a), figure(b)) {
        (Some(a), Some(b)) => a == b,
        _ => fold(a) == fold(b),
    }
}
