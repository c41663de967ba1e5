//! Rulings as sentences that a referee can read aloud.

use super::page::{MAIL_WIDTH, Page};
use super::{and_list, capital, counted, shell_word};
use crate::case::report::{Difference, Report, Rival};
use crate::games::ruling::{Need, Ruling, Verdict};

/// More effects than this are a list, not a sentence.
const MOST_IN_A_SENTENCE: usize = 3;
pub(super) const BULLET: &str = "- ";

/// How the reader can supply a missing fact.
#[derive(Clone, Copy, Debug)]
pub enum Supply<'a> {
    /// With `referee set` on this file, which holds the step.
    File(&'a str),
    /// With `referee set` on this file, which does not hold the step.
    Unsaved(&'a str),
    /// By adding to this `referee ask` command.
    Ask(&'a str),
}

impl Supply<'_> {
    /// The sentence that says how to supply a need of a step.
    pub fn hint(self, need: &Need, step: usize) -> String {
        let set = |key: &str| shell_word(&format!("{key}={}", need.example));
        let command = match (self, need.key.strip_prefix("step.")) {
            (Self::Unsaved(_), Some(field)) => {
                return format!("Add it to the order, as in: {}", set(field));
            }
            (Self::Ask(command), Some(field)) => {
                format!("{command} {}", set(&format!("step.{step}.{field}")))
            }
            (Self::Ask(command), None) => format!("{command} {}", set(&need.key)),
            (Self::File(file), Some(field)) => format!(
                "referee set {} {}",
                shell_word(file),
                set(&format!("step.{step}.{field}"))
            ),
            (Self::File(file) | Self::Unsaved(file), None) => {
                format!("referee set {} {}", shell_word(file), set(&need.key))
            }
        };
        // `set` changes the position that the game starts from, not the one that has been reached.
        let value = match need.key.starts_with("position.") && step > 1 {
            true => "its true value before step 1",
            false => "the true value",
        };
        format!("Supply it, with {value}, as in: {command}")
    }
}

/// A ruling as sentences, the first of which starts with the verdict in lower case.
fn clauses(ruling: &Ruling) -> Vec<String> {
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

/// A ruling as sentences: the verdict, the clauses and the figures.
pub fn sentences(ruling: &Ruling) -> Vec<String> {
    let mut sentences = clauses(ruling);
    if let Some(first) = sentences.first_mut() {
        *first = capital(first);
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

/// What a rival reading would give, as sentences.
pub fn difference(other: &Difference, ours: &Ruling) -> Vec<String> {
    let Rival {
        reading,
        chosen,
        option,
    } = other.rival;
    let opening = format!("This turns on the reading {reading}, taken as {chosen}. With {option}");
    let theirs = &other.ruling;
    if theirs.verdict != Verdict::Legal || ours.verdict != Verdict::Legal {
        let mut sentences = clauses(theirs);
        if let Some(first) = sentences.first_mut() {
            *first = format!("{opening} it would be {first}");
        }
        return sentences;
    }
    let only = |these: &Ruling, those: &Ruling| {
        let mut shared: Vec<_> = those.effects.iter().collect();
        let mut texts = Vec::new();
        for effect in &these.effects {
            match shared.iter().position(|each| *each == effect) {
                Some(at) => drop(shared.remove(at)),
                None => texts.push(&*effect.text),
            }
        }
        texts.join("; ")
    };
    let (gained, lost) = (only(theirs, ours), only(ours, theirs));
    vec![match (gained.is_empty(), lost.is_empty()) {
        (false, true) => format!("{opening} it is still legal, and also: {gained}."),
        (false, false) => format!("{opening} it is still legal, but instead: {gained}."),
        (true, false) => format!("{opening} it is still legal, but without this: {lost}."),
        (true, true) => {
            format!("{opening} it is still legal, with the same effects in another order.")
        }
    }]
}

/// What belongs to the whole case: one line for each rival whose later steps are folded, and one
/// for each under which the position does not load.
pub fn footnotes(report: &Report) -> Vec<String> {
    const MOST_NAMED: usize = 8;
    let mut folded: Vec<(Rival, Vec<usize>)> = Vec::new();
    for step in &report.steps {
        for other in step.turns_on.iter().filter(|other| other.follows) {
            match folded.iter_mut().find(|(rival, _)| *rival == other.rival) {
                Some((_, numbers)) => numbers.push(step.number),
                None => folded.push((other.rival, vec![step.number])),
            }
        }
    }
    let follows = folded.iter().map(
        |(
            Rival {
                reading, option, ..
            },
            numbers,
        )| {
            let mut named: Vec<_> = numbers
                .iter()
                .take(MOST_NAMED)
                .map(ToString::to_string)
                .collect();
            named.extend(
                (numbers.len() > MOST_NAMED)
                    .then(|| format!("{} more", numbers.len() - MOST_NAMED)),
            );
            let steps = if numbers.len() == 1 { "step" } else { "steps" };
            format!(
                "With {reading} as {option}, {steps} {} would then differ too.",
                and_list(&named)
            )
        },
    );
    let unloadable = report.unloadable.iter().map(
        |(
            Rival {
                reading, option, ..
            },
            faults,
        )| {
            let why: Vec<_> = faults.iter().map(ToString::to_string).collect();
            format!(
                "With {reading} as {option}, the position would not load: {}.",
                why.join("; ")
            )
        },
    );
    follows.chain(unloadable).collect()
}

/// The count of each verdict: "3 steps: 2 legal, 1 illegal."
pub fn tally(report: &Report) -> String {
    let count = |verdict| {
        let count = report
            .steps
            .iter()
            .filter(|step| step.ruling.verdict == verdict)
            .count();
        (count > 0).then(|| format!("{count} {verdict}"))
    };
    let verdicts = [
        Verdict::Legal,
        Verdict::Illegal,
        Verdict::Undecided,
        Verdict::Invalid,
    ];
    let counts: Vec<_> = verdicts.into_iter().filter_map(count).collect();
    match report.steps.len() {
        0 => "The position loads, and there is no step to rule on.".to_owned(),
        steps => format!("{}: {}.", counted(steps, "step"), counts.join(", ")),
    }
}

/// The heading of a report.
pub fn heading(report: &Report) -> String {
    let viewer = report
        .viewer
        .as_ref()
        .map(|viewer| format!(", for {viewer}"));
    let title = report.title.as_ref().map(|title| format!(": {title}"));
    format!(
        "{}{}{}",
        report.game.catalogue().name,
        viewer.unwrap_or_default(),
        title.unwrap_or_default()
    )
}

/// A whole report, with terminal styles. A player's account is wrapped for mail.
pub fn report(report: &Report, supply: Supply<'_>) -> String {
    let mut page = Page::new(report.viewer.as_ref().map(|_| MAIL_WIDTH));
    page.heading(&heading(report));
    page.steps(report, supply);
    page.gap();
    page.line(0, &tally(report));
    page.finish()
}
