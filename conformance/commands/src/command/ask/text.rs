//! A worked dispute as text.

use referee_case::games::ruling::Verdict;
use referee_case::text::page::{Hint, Page};
use referee_case::text::{Ink, and_list};

use super::Asked;
use crate::command::question::example;
use crate::search::SILENT;

/// A sentence that names the other parts of a clause, if there are any.
pub fn see_also(clause: &str, other_parts: &[&str]) -> Option<String> {
    (!other_parts.is_empty()).then(|| {
        format!(
            "This is {clause}. The same number also has {}.",
            and_list(other_parts)
        )
    })
}

/// A worked dispute. `command` is what asked it.
pub fn text(asked: &Asked, command: &str, hint: Hint<'_>, ink: Ink) -> String {
    let (catalogue, mut page) = (asked.report.game.catalogue(), Page::new(None, ink));
    let summary = catalogue
        .clause(asked.clause)
        .map_or("", |clause| clause.summary);
    if !asked.covered {
        page.heading(&format!("{SILENT} The nearest clause follows."));
    }
    for question in asked
        .questions
        .iter()
        .filter_map(|name| catalogue.question(name).ok())
    {
        page.heading(question.about);
        page.line(
            2,
            &format!("For the figure: {}", example(catalogue.game, question)),
        );
    }
    page.heading(&format!("{} {}: {summary}", catalogue.name, asked.clause));
    see_also(asked.clause, &asked.other_parts)
        .iter()
        .for_each(|line| page.line(2, line));
    let mut report = asked.report.clone();
    report.steps.truncate(asked.disputed);
    if let Some((disputed, earlier)) = report.steps.split_last() {
        page.step("The disputed step", disputed, Some(hint));
        // A refused attempt has changed nothing.
        for step in earlier
            .iter()
            .filter(|step| step.ruling.verdict == Verdict::Legal)
        {
            page.step(
                &format!("Before it, step {}", step.number),
                step,
                Some(hint),
            );
        }
    }
    page.footnotes(&report);
    page.heading("The facts");
    asked.facts.iter().for_each(|line| page.line(2, line));
    if !asked.runners_up.is_empty() {
        page.heading("If you meant something else");
    }
    for clause in asked
        .runners_up
        .iter()
        .filter_map(|id| catalogue.clause(id))
    {
        page.line(2, &format!("{}: {}", clause.id, clause.summary));
    }
    if let Some(changeable) = &asked.changeable {
        page.heading(&format!("What can be changed, as in: {command} KEY=VALUE"));
        changeable
            .fields
            .iter()
            .for_each(|field| page.line(2, &field.to_string()));
        for switch in &changeable.switches {
            let options: Vec<_> = switch.options.iter().map(|(option, _)| *option).collect();
            page.line(
                2,
                &format!(
                    "{}: {} One of: {}.",
                    switch.id,
                    switch.question,
                    options.join(", ")
                ),
            );
        }
        page.line(
            2,
            &format!(
                "Any fact, by its whole key or its last parts, such as {}",
                changeable.fact
            ),
        );
    }
    page.finish()
}
