//! Rulings and positions as text.

use super::page::{Hint, MAIL_WIDTH, Page};
use super::{table, wording};
use crate::api::{Asked, Notices, Shown};
use crate::case::report::Report;
use crate::text::{Ink, and_list};

/// A whole report. A player's account is wrapped for mail.
pub fn report(report: &Report, hint: Hint<'_>, ink: Ink) -> String {
    let mut page = Page::new(report.viewer.as_ref().map(|_| MAIL_WIDTH), ink);
    page.heading(&wording::heading(report));
    // A player cannot set the referee's file.
    page.steps(report, report.viewer.is_none().then_some(hint));
    page.gap();
    page.line(0, &wording::tally(report));
    page.finish()
}

/// What the referee should know of a game; empty if there is nothing.
pub fn notices(notices: &Notices, ink: Ink) -> String {
    let mut page = Page::new(None, ink);
    for changed in &notices.changed {
        page.change(
            &format!(
                "Warning: the ruling on saved step {} has changed",
                changed.step
            ),
            changed,
        );
    }
    if !notices.changed.is_empty() {
        page.line(
            0,
            "The position follows the present rulings. `referee accept FILE` records them.",
        );
    }
    notices
        .warnings
        .iter()
        .for_each(|fault| page.line(0, &wording::warning(fault)));
    for each in &notices.unfinished {
        page.line(
            0,
            &format!(
                "Warning: as the turn ends, {}.",
                super::mail::unfinished(each)
            ),
        );
    }
    let left_out = (!notices.left_out.is_empty()).then(|| notices.left_out.render(ink) + "\n");
    page.finish() + &left_out.unwrap_or_default()
}

/// A position, after the account of a turn if it is for a player.
pub fn shown(shown: &Shown, ink: Ink) -> String {
    let name = shown.game.catalogue().name;
    let mut page = Page::new(shown.account.as_ref().map(|_| MAIL_WIDTH), ink);
    match shown.turn.zip(shown.account.as_ref()) {
        None => page.heading(&format!("{name}: {}", shown.moment)),
        Some((turn, account)) => {
            page.heading(&format!(
                "{name}: turn {turn}, for {}",
                account.viewer.as_deref().unwrap_or_default()
            ));
            page.steps(account, None);
            page.heading(&format!("The position: {}", shown.moment));
        }
    }
    if let Some(senders) = &shown.mail {
        page.line(0, &super::mail::senders(senders));
    }
    let filled = shown.tables.iter().filter(|table| !table.rows.is_empty());
    filled.for_each(|each| table::write(&mut page, each));
    if !shown.duties.is_empty() {
        page.heading("Open duties and running clocks");
    }
    shown
        .duties
        .iter()
        .for_each(|duty| page.line(2, &format!("- {duty}")));
    page.finish()
}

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
pub fn asked(asked: &Asked, command: &str, hint: Hint<'_>, ink: Ink) -> String {
    let (catalogue, mut page) = (asked.report.game.catalogue(), Page::new(None, ink));
    let summary = catalogue
        .clause(asked.clause)
        .map_or("", |clause| clause.summary);
    page.heading(&format!("{} {}: {summary}", catalogue.name, asked.clause));
    see_also(asked.clause, &asked.other_parts)
        .iter()
        .for_each(|line| page.line(2, line));
    let mut report = asked.report.clone();
    report.steps.truncate(asked.disputed);
    if let Some((disputed, earlier)) = report.steps.split_last() {
        page.step("The disputed step", disputed, Some(hint));
        for step in earlier {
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
