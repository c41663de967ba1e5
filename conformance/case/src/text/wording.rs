//! The sentences that stand around a ruling, in text and on the page alike.

use crate::input::order;
use std::collections::HashMap;

use crate::case::report::{Difference, Report, Rival, Unloadable};
use crate::case::saved::{Dice, TakenBack};
use crate::games::ruling::{Basis, BasisKind, LoadFault, Remedy, Ruling, Verdict};
use crate::games::sentences::clauses;
use crate::text::{and_list, counted};

/// What becomes of the dice of a step that is undone or amended.
pub const TRACED: &str = "Its dice stay in the record, and the players who saw them will be told.";

/// What a ruling rests on, as a sentence.
pub fn basis(basis: &Basis) -> String {
    let Basis {
        clause, message, ..
    } = basis;
    match basis.kind {
        BasisKind::Reading => {
            format!("This rests on our reading of {clause}, which is not printed: {message}.")
        }
        BasisKind::Assumption => format!("This rests on an assumption under {clause}: {message}."),
    }
}

/// What a ruling rests on, with assumptions of one fact about several pieces told once: each basis that
/// is to be told, and the keys of the others like it.
pub fn folded(ruling: &Ruling) -> Vec<(&Basis, Vec<&str>)> {
    fn fact(basis: &Basis) -> Option<(&str, &str)> {
        Some((&basis.clause, basis.key.as_ref()?.rsplit('.').next()?))
    }
    let (mut told, mut places) = (Vec::<(&Basis, Vec<&str>)>::new(), HashMap::new());
    for basis in ruling.rests_on.iter().flatten() {
        let at = fact(basis).map_or(told.len(), |fact| *places.entry(fact).or_insert(told.len()));
        match told.get_mut(at) {
            Some((_, others)) => others.extend(basis.key.as_deref()),
            None => told.push((basis, Vec::new())),
        }
    }
    told
}

/// A remedy, as a sentence that ends with its order.
pub fn remedy(remedy: &Remedy) -> String {
    format!(
        "To be legal, {}: {}",
        remedy.message,
        order::write(&remedy.step)
    )
}

/// What is impossible in a position that loads.
pub fn warning(fault: &LoadFault) -> String {
    format!(
        "Warning: the position loads, but is impossible at {}: {fault}.",
        fault.key
    )
}

/// Where a step's dice came from, if that is recorded.
pub fn dice(dice: &Dice) -> Option<String> {
    Some(match (dice.rolled.is_empty(), dice.typed.is_empty()) {
        (true, true) => return None,
        (false, true) => "Dice: rolled by the tool.".to_owned(),
        (true, false) => "Dice: typed in.".to_owned(),
        (false, false) => format!(
            "Dice: {} typed in; the tool rolled the rest.",
            and_list(&dice.typed)
        ),
    })
}

/// A heading for dice that were taken back, and the lines under it.
pub fn taken_back(entry: &TakenBack) -> (String, Vec<String>) {
    let ([turn, _], how) = (
        entry.turns,
        if entry.instead.is_some() {
            "Amended"
        } else {
            "Taken back"
        },
    );
    let step = entry
        .step
        .map(|step| format!(", step {step}"))
        .unwrap_or_default();
    let mut lines = Vec::from_iter(dice(&entry.dice));
    lines.push(format!("It had been ruled: {}", entry.ruled));
    lines.extend(
        entry
            .instead
            .iter()
            .map(|instead| format!("In its place: {instead}")),
    );
    (
        format!("{how} after the dice (turn {turn}{step}): {}", entry.order),
        lines,
    )
}

/// What a rival reading would give, as sentences.
pub fn difference(other: &Difference, ours: &Ruling) -> Vec<String> {
    let Rival {
        reading,
        chosen,
        option,
    } = other.rival;
    let opening =
        format!("This turns on the switch {reading}, taken as {chosen}. With {option} it");
    otherwise(&opening, &other.ruling, ours)
}

/// How another ruling differs from ours, as sentences. `opening` ends with their subject, "it".
pub fn otherwise(opening: &str, theirs: &Ruling, ours: &Ruling) -> Vec<String> {
    if theirs.verdict != Verdict::Legal || ours.verdict != Verdict::Legal {
        let mut sentences = clauses(theirs);
        if let Some(first) = sentences.first_mut() {
            *first = format!("{opening} would be {first}");
        }
        return sentences;
    }
    let only = |these: &Ruling, those: &Ruling| {
        let mut shared = HashMap::<_, usize>::new();
        for effect in &those.effects {
            *shared.entry(effect).or_default() += 1;
        }
        let mut texts = Vec::new();
        for effect in &these.effects {
            match shared.get_mut(effect) {
                Some(left @ 1..) => *left -= 1,
                _ => texts.push(&*effect.text),
            }
        }
        texts.join("; ")
    };
    let (gained, lost) = (only(theirs, ours), only(ours, theirs));
    vec![match (gained.is_empty(), lost.is_empty()) {
        (false, true) => format!("{opening} is still legal, and also: {gained}."),
        (false, false) => format!("{opening} is still legal, but instead: {gained}."),
        (true, false) => format!("{opening} is still legal, but without this: {lost}."),
        (true, true) => {
            format!("{opening} is still legal, with the same effects in another order.")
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
    let unloadable = report
        .unloadable
        .iter()
        .map(|Unloadable { rival, faults }| {
            let why: Vec<_> = faults.iter().map(ToString::to_string).collect();
            format!(
                "With {} as {}, the position would not load: {}.",
                rival.reading,
                rival.option,
                why.join("; ")
            )
        });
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
        0 if !report.answers.is_empty() => {
            format!("{}.", counted(report.answers.len(), "question"))
        }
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
