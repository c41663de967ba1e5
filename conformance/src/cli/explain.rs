//! `referee explain`.

use super::print;
use crate::case::expect;
use crate::case::play::order_line;
use crate::games::catalogue::{Catalogue, ClauseInfo, SwitchInfo};
use crate::games::ruling::Verdict;
use crate::games::vocabulary::Term;
use crate::input::{Error, Problem, words};
use crate::render::page::Page;
use crate::render::{and_list, capital};
use crate::{Case, GameId, corpus, with_ruleset};

const WIDTH: usize = 100;
const MOST_CASES: usize = 8;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// `armada`, `colony` or `main`
    game: GameId,
    /// A clause id, a switch, a verb or any word; with none, every clause by topic
    #[arg(value_name = "ID or WORD")]
    words: Vec<String>,
}

pub fn run(args: &Args) -> Result<u8, Error> {
    let catalogue = args.game.catalogue();
    let mut page = Page::new(Some(WIDTH));
    match args.words.join(" ").trim() {
        "" => overview(&mut page, catalogue),
        query => look_up(&mut page, catalogue, query)?,
    }
    print(&page.finish())?;
    Ok(0)
}

fn overview(page: &mut Page, catalogue: &Catalogue) {
    page.heading(&format!("{}: {}", catalogue.name, catalogue.sheet));
    by_topic(page, &catalogue.clauses.iter().collect::<Vec<_>>());
    page.heading("Switches");
    for switch in &catalogue.switches {
        page.line(2, &format!("{}: {}", switch.id, switch.question));
    }
    page.heading("Verbs");
    page.line(
        2,
        &catalogue
            .verbs()
            .iter()
            .map(|verb| &*verb.name)
            .collect::<Vec<_>>()
            .join(", "),
    );
    page.gap();
    page.line(
        0,
        &format!(
            "For more on any of these: referee explain {} WORD",
            catalogue.game
        ),
    );
}

fn by_topic(page: &mut Page, clauses: &[&ClauseInfo]) {
    let mut shown = Vec::new();
    for topic in clauses.iter().map(|clause| clause.topic) {
        if !shown.contains(&topic) {
            shown.push(topic);
            page.heading(&capital(topic));
            for clause in clauses.iter().filter(|clause| clause.topic == topic) {
                page.line(2, &format!("{}: {}", clause.id, clause.summary));
            }
        }
    }
}

fn look_up(page: &mut Page, catalogue: &Catalogue, query: &str) -> Result<(), Error> {
    let resolved = catalogue.resolve(query);
    let switch = catalogue.switch(query).ok();
    let verb = catalogue
        .verbs()
        .iter()
        .find(|verb| words::find(query, &[&verb.name]).is_some());
    if resolved.is_empty() && switch.is_none() && verb.is_none() {
        return search(page, catalogue, query);
    }
    let cases = corpus::cases(catalogue.game)?;
    for ways in resolved.chunk_by(|(one, _), (next, _)| one == next) {
        let Some(info) = ways.first().and_then(|(id, _)| catalogue.clause(id)) else {
            continue;
        };
        page.heading(&format!(
            "{} {} ({}; {})",
            catalogue.name, info.id, info.kind, info.topic
        ));
        ways.iter()
            .filter_map(|(_, note)| *note)
            .for_each(|note| page.line(2, &format!("From {query}: {note}")));
        explain_clause(page, catalogue, info, &cases);
    }
    if let Some(switch) = switch {
        page.heading(&format!(
            "{} switch {}, on {}",
            catalogue.name,
            switch.id,
            and_list(&switch.clauses)
        ));
        explain_switch(page, switch);
        let turns_on = |case: &&Case| {
            case.steps
                .iter()
                .flat_map(|step| &step.expected.turns_on)
                .any(|word| word.text == switch.id)
        };
        list_cases(page, cases.iter().filter(turns_on).collect());
    }
    if let Some(verb) = verb {
        explain_verb(page, catalogue, verb, &cases);
    }
    Ok(())
}

fn explain_clause(page: &mut Page, catalogue: &Catalogue, clause: &ClauseInfo, cases: &[Case]) {
    page.line(2, &format!("The sheet, in our words: {}", clause.summary));
    clause
        .reading
        .iter()
        .for_each(|text| page.line(2, &format!("Our reading, not printed: {text}")));
    clause
        .given
        .iter()
        .for_each(|text| page.line(2, &format!("You give: {text}")));
    for switch in catalogue
        .switches
        .iter()
        .filter(|switch| switch.clauses.contains(&clause.id))
    {
        page.line(2, &format!("Disputed, as the switch {}:", switch.id));
        explain_switch(page, switch);
    }
    catalogue
        .exemption(clause.id)
        .iter()
        .for_each(|why| page.line(2, &format!("No worked case: {why}")));
    let citing: Vec<_> = cases
        .iter()
        .filter(|case| expect::cited(case).contains(clause.id))
        .collect();
    if !citing.is_empty() {
        list_cases(page, citing);
        page.line(
            2,
            &format!("Try one: referee ask {} {}", catalogue.game, clause.id),
        );
    }
}

fn explain_switch(page: &mut Page, switch: &SwitchInfo) {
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

fn list_cases(page: &mut Page, mut cases: Vec<&Case>) {
    cases.sort_by_key(|case| case.steps.len());
    page.line(2, "Worked cases (model-labelled):");
    for case in cases.iter().take(MOST_CASES) {
        page.line(
            4,
            &format!(
                "- {} ({})",
                case.title.as_deref().unwrap_or_default(),
                case.source.name()
            ),
        );
    }
    if cases.len() > MOST_CASES {
        page.line(4, &format!("- and {} more", cases.len() - MOST_CASES));
    }
}

fn explain_verb(page: &mut Page, catalogue: &Catalogue, verb: &Term, cases: &[Case]) {
    page.heading(&format!("{} verb {}", catalogue.name, verb.name));
    page.line(2, &verb.about);
    verb.fields
        .iter()
        .for_each(|field| page.line(4, &field.to_string()));
    if let Some(order) = example(catalogue.game, &verb.name, cases) {
        page.verbatim(&format!("  Example: referee do game.toml {order}"));
    }
}

/// An order with this verb from the corpus: a legal one, unless the verb is always refused.
fn example(game: GameId, verb: &str, cases: &[Case]) -> Option<String> {
    let steps = cases
        .iter()
        .flat_map(|case| &case.steps)
        .filter(|step| step.action.child(verb).is_some());
    let step = steps.min_by_key(|step| step.expected.verdict.unwrap_or(Verdict::Legal))?;
    with_ruleset!(game, R => step.action::<<R as crate::Rules>::Action>().ok().map(|action| order_line(&action)))
}

fn search(page: &mut Page, catalogue: &Catalogue, query: &str) -> Result<(), Error> {
    let folded = words::fold(query);
    let stem = folded
        .strip_suffix('s')
        .filter(|stem| stem.len() > 2)
        .unwrap_or(&folded);
    let is_id = folded.starts_with(|c: char| c.is_ascii_digit());
    // A short word, such as CH, is inside too many others.
    let holds = |text: &&str| match stem.len() {
        ..=2 => text
            .split(|c: char| !c.is_alphanumeric())
            .any(|word| words::fold(word) == stem),
        _ => words::fold(text).contains(stem),
    };
    let has = |texts: &[&str]| !is_id && texts.iter().any(holds);
    let in_section = |id: &str| {
        id.strip_prefix(&folded)
            .is_some_and(|rest| rest.starts_with('.'))
    };
    let clauses = catalogue
        .clauses
        .iter()
        .filter(|c| in_section(c.id) || has(&[c.id, c.topic, c.summary]));
    let clauses: Vec<_> = clauses.collect();
    let switches: Vec<_> = catalogue
        .switches
        .iter()
        .filter(|s| has(&[s.id, s.question]))
        .collect();
    let verbs: Vec<_> = catalogue
        .verbs()
        .iter()
        .filter(|verb| has(&[&verb.name, &verb.about]))
        .collect();
    if clauses.is_empty() && switches.is_empty() && verbs.is_empty() {
        return Err(nothing_found(catalogue, query).into());
    }
    by_topic(page, &clauses);
    if !switches.is_empty() {
        page.heading("Switches");
        switches
            .iter()
            .for_each(|switch| page.line(2, &format!("{}: {}", switch.id, switch.question)));
    }
    if !verbs.is_empty() {
        page.heading("Verbs");
        verbs
            .iter()
            .for_each(|verb| page.line(2, &format!("{}: {}", verb.name, verb.about)));
    }
    Ok(())
}

fn nothing_found(catalogue: &Catalogue, query: &str) -> Problem {
    let mut known: Vec<_> = catalogue
        .clauses
        .iter()
        .flat_map(|clause| [clause.id, clause.topic])
        .collect();
    known.extend(catalogue.switches.iter().map(|switch| switch.id));
    known.extend(catalogue.verbs().iter().map(|verb| &*verb.name));
    let near = words::nearest(query, &known).map(|word| format!("did you mean `{word}`? "));
    Problem::new(format!(
        "nothing in {} matches `{}`",
        catalogue.name,
        words::clip(query)
    ))
    .help(format!(
        "{}`referee explain {}` lists everything",
        near.unwrap_or_default(),
        catalogue.game
    ))
}
