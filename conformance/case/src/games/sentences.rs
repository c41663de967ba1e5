//! A ruling as sentences that a referee can read aloud.

use super::ruling::{Ruling, Verdict};
use crate::text::{and_list, capital};

/// More effects than this are a list, not a sentence.
const MOST_IN_A_SENTENCE: usize = 3;
/// What starts each effect of such a list.
pub const BULLET: &str = "- ";

impl Ruling {
    /// The verdict, the clauses and the figures.
    pub fn sentences(&self) -> Vec<String> {
        let mut sentences = clauses(self);
        if let Some(first) = sentences.first_mut() {
            *first = capital(first);
        }
        sentences
    }

    /// The same as one paragraph.
    pub fn paragraph(&self) -> String {
        paragraph(&self.sentences())
    }
}

/// A ruling as sentences, the first of which starts with the verdict in lower case.
pub fn clauses(ruling: &Ruling) -> Vec<String> {
    let verdict = ruling.verdict;
    if verdict == Verdict::Legal {
        let under = match ruling.cites.is_empty() {
            true => "legal".to_owned(),
            false => format!("legal under {}", and_list(&ruling.cites)),
        };
        let effects: Vec<_> = ruling.effects.iter().map(|effect| &*effect.text).collect();
        return match effects.len() {
            0 => vec![format!("{under}, and nothing changes.")],
            1..=MOST_IN_A_SENTENCE => vec![format!("{under}: {}.", effects.join("; "))],
            _ => std::iter::once(format!("{under}:"))
                .chain(effects.iter().map(|effect| format!("{BULLET}{effect}")))
                .collect(),
        };
    }
    let reasons = ruling
        .reasons
        .iter()
        .map(|reason| (reason.clause.as_deref(), &reason.message));
    let needs = ruling
        .needs
        .iter()
        .map(|need| (Some(&*need.clause), &need.message));
    let sentence = |(index, (clause, message)): (usize, (Option<&str>, &String))| {
        let opening = if index == 0 { verdict.word() } else { "Also" };
        let under = clause
            .map(|clause| format!(" under {clause}"))
            .unwrap_or_default();
        let wanting = if verdict == Verdict::Undecided {
            ", for want of a fact"
        } else {
            ""
        };
        let stop = if message.ends_with('?') { "" } else { "." };
        format!("{opening}{under}{wanting}: {message}{stop}")
    };
    let mut sentences: Vec<_> = reasons.chain(needs).enumerate().map(sentence).collect();
    if sentences.is_empty() {
        sentences.push(format!("{verdict}."));
    }
    sentences
}

/// Sentences as one paragraph, with a list of effects run on between semicolons.
pub fn paragraph(sentences: &[String]) -> String {
    let (items, prose): (Vec<&str>, Vec<_>) = sentences
        .iter()
        .map(String::as_str)
        .partition(|line| line.starts_with(BULLET));
    let items: Vec<_> = items
        .iter()
        .filter_map(|item| item.strip_prefix(BULLET))
        .collect();
    if items.is_empty() {
        prose.join(" ")
    } else {
        format!("{} {}.", prose.join(" "), items.join("; "))
    }
}
