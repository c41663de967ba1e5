//! Clauses, switches and verbs as text.

use referee_case::games::catalogue::{Catalogue, SwitchInfo};
use referee_case::text::page::Page;
use referee_case::text::shell;
use referee_case::text::{Ink, and_list, capital};

use super::{CaseTitle, ClauseEntry, Explained, Matched};
use crate::command::question::example;
use crate::search::SILENT;

const WIDTH: usize = 100;
const MOST_CASES: usize = 8;

/// What a query found.
pub fn text(found: &Explained, query: &str, ink: Ink) -> String {
    let (catalogue, mut page) = (found.game.catalogue(), Page::new(Some(WIDTH), ink));
    if !found.covered {
        page.heading(SILENT);
    }
    if !found.questions.is_empty() {
        page.heading("To get the figure");
    }
    for question in found
        .questions
        .iter()
        .filter_map(|name| catalogue.question(name).ok())
    {
        page.line(2, question.about);
        page.verbatim(&format!("    {}", example(found.game, question)));
    }
    match found.matched {
        Matched::Name => in_full(&mut page, catalogue, found, query),
        Matched::Words => {
            best_first(&mut page, found);
            switches(&mut page, found);
            if !found.verbs.is_empty() {
                page.heading("Verbs");
            }
            found
                .verbs
                .iter()
                .for_each(|verb| page.line(2, &format!("{}: {}", verb.term.name, verb.term.about)));
        }
        Matched::Everything => {
            page.heading(&format!("{}: {}", catalogue.name, catalogue.sheet));
            by_topic(&mut page, found);
            switches(&mut page, found);
            page.heading("Verbs");
            page.line(
                2,
                &found
                    .verbs
                    .iter()
                    .map(|verb| &*verb.term.name)
                    .collect::<Vec<_>>()
                    .join(", "),
            );
            page.gap();
            page.line(
                0,
                &format!(
                    "For more on any of these: referee explain {} WORD",
                    found.game
                ),
            );
        }
    }
    page.finish()
}

fn best_first(page: &mut Page, found: &Explained) {
    if !found.clauses.is_empty() {
        page.heading(match found.covered {
            true => "Clauses, best first",
            false => "The nearest clauses",
        });
    }
    for ClauseEntry { info, .. } in &found.clauses {
        page.line(2, &format!("{}: {}", info.id, info.summary));
    }
    if let Some(best) = found.clauses.iter().find(|entry| !entry.cases.is_empty()) {
        let (game, id) = (found.game, best.info.id);
        page.line(2, &format!("Try one: referee ask {game} {id}"));
    }
}

fn by_topic(page: &mut Page, found: &Explained) {
    let (clauses, mut shown) = (
        || found.clauses.iter().map(|clause| &clause.info),
        Vec::new(),
    );
    for topic in clauses().map(|clause| clause.topic) {
        if !shown.contains(&topic) {
            shown.push(topic);
            page.heading(&capital(topic));
            for clause in clauses().filter(|clause| clause.topic == topic) {
                page.line(2, &format!("{}: {}", clause.id, clause.summary));
            }
        }
    }
}

fn switches(page: &mut Page, found: &Explained) {
    if !found.switches.is_empty() {
        page.heading("Switches");
    }
    found
        .switches
        .iter()
        .for_each(|switch| page.line(2, &format!("{}: {}", switch.info.id, switch.info.question)));
}

fn in_full(page: &mut Page, catalogue: &Catalogue, found: &Explained, query: &str) {
    let name = catalogue.name;
    for entry in &found.clauses {
        page.heading(&format!(
            "{name} {} ({}; {})",
            entry.info.id, entry.info.kind, entry.info.topic
        ));
        entry
            .moved
            .iter()
            .for_each(|note| page.line(2, &format!("From {query}: {note}")));
        clause(page, entry);
        if !entry.cases.is_empty() {
            cases(page, &entry.cases);
            page.line(
                2,
                &format!("Try one: referee ask {} {}", found.game, entry.info.id),
            );
        }
    }
    for entry in &found.switches {
        page.heading(&format!(
            "{name} switch {}, on {}",
            entry.info.id,
            and_list(&entry.info.clauses)
        ));
        switch(page, &entry.info);
        cases(page, &entry.cases);
    }
    for entry in &found.verbs {
        page.heading(&format!("{name} verb {}", entry.term.name));
        page.line(2, &entry.term.about);
        entry
            .term
            .fields
            .iter()
            .for_each(|field| page.line(4, &field.to_string()));
        if let Some(order) = &entry.example {
            page.verbatim(&format!(
                "  Example: referee do game.toml {}",
                shell::order(order)
            ));
        }
    }
}

fn clause(page: &mut Page, entry: &ClauseEntry) {
    page.line(
        2,
        &format!("The sheet, in our words: {}", entry.info.summary),
    );
    entry
        .info
        .reading
        .iter()
        .for_each(|text| page.line(2, &format!("Our reading, not printed: {text}")));
    entry
        .info
        .given
        .iter()
        .for_each(|text| page.line(2, &format!("You give: {text}")));
    for each in &entry.switches {
        page.line(2, &format!("Disputed, as the switch {}:", each.id));
        switch(page, each);
    }
    entry
        .exempt
        .iter()
        .for_each(|why| page.line(2, &format!("No worked dispute: {why}")));
}

fn switch(page: &mut Page, switch: &SwitchInfo) {
    page.line(4, switch.question);
    for (index, (option, meaning)) in switch.options.iter().enumerate() {
        page.line(
            4,
            &format!(
                "- {option}{}: {meaning}",
                if index == 0 { " (default)" } else { "" }
            ),
        );
    }
}

fn cases(page: &mut Page, cases: &[CaseTitle]) {
    page.line(2, "Worked disputes (model-labelled):");
    for case in cases.iter().take(MOST_CASES) {
        page.line(4, &format!("- {} ({})", case.title, case.path));
    }
    if cases.len() > MOST_CASES {
        page.line(4, &format!("- and {} more", cases.len() - MOST_CASES));
    }
}
