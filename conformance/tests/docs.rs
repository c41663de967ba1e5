//! The games' pages are made from the code, and `UPDATE_DOCS=1` rewrites them. Every link leads somewhere.

use referee_case::input::Node;
use referee_commands::command::question;
mod enforcers;

use std::path::{Path, PathBuf};

use conformance::CORPUS;
use referee_case::GameId;
use referee_case::games::catalogue::{Catalogue, ClauseInfo, SwitchInfo};
use referee_case::games::vocabulary::Term;
use referee_case::text::{and_list, capital};
use referee_commands::command::ask::Ask;
use referee_commands::corpus::Scenario;
use rstest::rstest;

use enforcers::{Functions, enforcers};

const WIDTH: usize = 120;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn is_updating() -> bool {
    std::env::var_os("UPDATE_DOCS").is_some()
}

fn read(path: &Path) -> String {
    std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

fn wrapped(first: &str, rest: &str, text: &str) -> String {
    let options = textwrap::Options::new(WIDTH)
        .initial_indent(first)
        .subsequent_indent(rest)
        .break_words(false)
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .wrap_algorithm(textwrap::WrapAlgorithm::FirstFit);
    textwrap::fill(text, options) + "\n"
}

fn paragraph(text: &str) -> String {
    format!("\n{}", wrapped("", "", text))
}

fn item(text: &str) -> String {
    wrapped("- ", "  ", text)
}

/// The anchor that GitHub gives a heading.
fn anchor(heading: &str) -> String {
    let is_kept = |c: &char| c.is_alphanumeric() || " -_".contains(*c);
    let kept: String = heading.chars().filter(is_kept).collect();
    kept.trim().to_lowercase().replace(' ', "-")
}

fn link(heading: &str) -> String {
    format!("[{heading}](#{})", anchor(heading))
}

/// A clause's worked dispute: the step that `referee ask` leads with, after any that the clause rules otherwise.
fn dispute(game: GameId, clause: &str) -> Option<String> {
    let citing = CORPUS.citing(game, clause);
    let scenario = CORPUS.of(game).find(|scenario| citing(scenario.worked))?;
    let request = Ask {
        game,
        clause: clause.to_owned(),
        given: None,
        values: Vec::new(),
        folded: true,
    };
    let asked = conformance::run(&request, |_| 0).unwrap();
    let steps = asked.report.steps.get(..asked.disputed).unwrap();
    let (disputed, earlier) = steps.split_last().unwrap();
    let contrast = earlier.iter().rfind(|step| {
        step.ruling.verdict != disputed.ruling.verdict
            && step.ruling.cites.iter().any(|id| id == clause)
    });
    let Scenario { title, path, .. } = scenario;
    let mut text = item(&format!(
        "**Worked dispute:** {title} ([file](../conformance/scenarios/{path}))."
    ));
    for step in contrast.into_iter().chain([disputed]) {
        let (order, ruling) = (step.order.as_ref().unwrap(), step.ruling.paragraph());
        let line = format!("Step {}: `{order}`. {ruling}", step.number);
        text += &wrapped("  - ", "    ", &line);
    }
    Some(text)
}

fn source(game: GameId) -> String {
    format!("{game}-rules/src")
}

fn code(game: GameId, functions: &Functions) -> String {
    let files = functions.iter().map(|(file, names)| {
        let names: Vec<_> = names.iter().map(|name| format!("`{name}`")).collect();
        format!(
            "{} in [{file}](../{}/{file})",
            names.join(", "),
            source(game)
        )
    });
    item(&format!(
        "**Code:** {}.",
        files.collect::<Vec<_>>().join("; ")
    ))
}

fn clause(catalogue: &Catalogue, clause: &ClauseInfo, functions: Option<&Functions>) -> String {
    assert!(
        functions.is_some() || clause.kind != "rule",
        "no function cites {} {}, or raises anything under it",
        catalogue.game,
        clause.id
    );
    let question = |switch: &SwitchInfo| format!("[{}](#{})", switch.question, switch.id);
    let questions: Vec<_> = catalogue.switches_on(clause.id).map(question).collect();
    let questions = (!questions.is_empty()).then(|| questions.join(" "));
    let parts = [
        ("The sheet", Some(clause.summary)),
        ("Our reading", clause.reading),
        ("You can switch", questions.as_deref()),
        ("You give", clause.given),
    ];
    let mut text = format!("\n#### {}\n\n", clause.id);
    for (label, part) in parts {
        text.extend(part.map(|part| item(&format!("**{label}:** {part}"))));
    }
    text += &dispute(catalogue.game, clause.id)
        .unwrap_or_else(|| item("There is nothing here to rule on."));
    text.extend(functions.map(|functions| code(catalogue.game, functions)));
    text
}

fn switch(switch: &SwitchInfo) -> String {
    let clauses: Vec<_> = switch.clauses.iter().map(|id| link(id)).collect();
    let about = format!("{} This bears on {}.", switch.question, and_list(&clauses));
    let mut text = format!("\n### `{}`\n{}\n", switch.id, paragraph(&about));
    for (index, (option, meaning)) in switch.options.iter().enumerate() {
        let default = if index == 0 { " (the default)" } else { "" };
        text += &item(&format!("`{option}`{default}: {meaning}"));
    }
    text
}

fn questions(catalogue: &Catalogue) -> String {
    let mut text = "\n## Questions\n".to_owned()
        + &paragraph(
            "Each needs only a few figures, and no position. On the page, each is a card.",
        );
    for question in &catalogue.questions {
        let values = question.example_values().unwrap();
        let answered = question.answer(&values, &Node::empty(0..0)).unwrap();
        assert!(
            answered.needs.is_empty(),
            "the example of {} is not whole",
            question.name
        );
        text += &format!("\n### {}\n\n", question.about);
        text += &format!("`{}`\n", question::example(catalogue.game, question));
        text += &format!(
            "\n{}\n",
            wrapped("> ", "> ", &answered.sentences().join(" "))
        );
        text.extend(question.inputs().iter().map(|input| {
            item(&format!(
                "`{}",
                input
                    .to_string()
                    .replacen(&input.key, &format!("{}`", input.key), 1)
            ))
        }));
    }
    text
}

fn sheet(catalogue: &Catalogue) -> String {
    let enforcers = enforcers(&root().join(source(catalogue.game)));
    let mut topics = Vec::new();
    for clause in &catalogue.clauses {
        if !topics.contains(&clause.topic) {
            topics.push(clause.topic);
        }
    }
    let links: Vec<_> = topics.iter().map(|topic| link(&capital(topic))).collect();
    let mut text = questions(catalogue)
        + "\n## Clauses\n"
        + &paragraph(
            "Each clause starts with what the sheet says, in our own words. Our reading settles what the sheet \
             leaves open: it is [model-labelled](../README.md#limits), and is not printed anywhere. A worked \
             dispute shows only the steps that matter most. Its file has the position and the other steps. Last \
             come the functions that cite the clause, or find a fault, ask for a fact or take a reading under it.",
        )
        + &paragraph(&format!("Topics: {}.", links.join(", ")));
    for topic in topics {
        text += &format!("\n### {}\n", capital(topic));
        let clauses = catalogue.clauses.iter().filter(|each| each.topic == topic);
        text.extend(clauses.map(|each| clause(catalogue, each, enforcers.get(each.id))));
    }
    text += "\n## Switches\n";
    text += &paragraph(
        "Players would split on these questions, so you choose. On the page, pick an answer under the ruling. For a \
         file, use `referee set FILE readings.SWITCH=OPTION`.",
    );
    text.extend(catalogue.switches.iter().map(switch));
    text
}

fn verb(verb: &Term) -> String {
    let mut fields = String::new();
    for field in verb.fields.iter().filter(|field| !field.key.contains('.')) {
        let optional = if field.required { "" } else { " (optional)" };
        fields += &item(&format!("`{}`{optional}: {}", field.key, field.about));
    }
    let gap = if fields.is_empty() { "" } else { "\n" };
    let about = paragraph(&verb.about);
    format!("\n### `{}`\n{about}{gap}{fields}", verb.name)
}

fn effect(effect: &Term) -> String {
    let keys = effect.fields.iter().map(|field| format!("`{}`", field.key));
    let keys = keys.collect::<Vec<_>>().join(", ");
    format!("| `{}` | {} | {keys} |\n", effect.name, effect.about)
}

fn vocabulary(catalogue: &Catalogue) -> String {
    let mut text = "\n## Verbs\n".to_owned()
        + &paragraph(&format!(
            "`referee explain {} VERB` adds nested fields, the words that each field takes, and an example.",
            catalogue.game
        ));
    text.extend(catalogue.verbs().iter().map(verb));
    text += "\n## Effects\n\n| Effect | Means | JSON keys |\n| --- | --- | --- |\n";
    text.extend(catalogue.effects().iter().map(effect));
    text
}

/// The page with new text between the markers of this name.
fn regenerated(page: &str, name: &str, text: &str) -> String {
    let (start, end) = (format!("<!-- generated: {name} -->"), "<!-- /generated -->");
    let (head, rest) = page.split_once(&start).unwrap();
    let (_, tail) = rest.split_once(end).unwrap();
    format!("{head}{start}\n{text}\n{end}{tail}")
}

#[rstest]
#[case::armada(GameId::Armada, "armada.md")]
#[case::colony(GameId::Colony, "colony-quest.md")]
#[case::main(GameId::Main, "spanish-main.md")]
fn the_reference_page_is_current(#[case] game: GameId, #[case] page: &str) {
    let (path, catalogue) = (root().join("docs").join(page), game.catalogue());
    let text = read(&path);
    let current = regenerated(&text, "sheet", &sheet(catalogue));
    let current = regenerated(&current, "vocabulary", &vocabulary(catalogue));
    if is_updating() {
        std::fs::write(&path, current).unwrap();
    } else {
        assert!(
            text == current,
            "docs/{page} is out of date: run this test with `UPDATE_DOCS=1`"
        );
    }
}

fn pages() -> Vec<PathBuf> {
    let files = std::fs::read_dir(root().join("docs")).unwrap();
    let paths = files.map(|file| file.unwrap().path());
    let is_page = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "md");
    paths.filter(is_page).collect()
}

/// A page without its blocks of code.
fn prose(path: &Path) -> String {
    read(path).split("```").step_by(2).collect()
}

fn anchors(path: &Path) -> Vec<String> {
    let text = prose(path);
    let headings = text.lines().filter(|line| line.starts_with('#'));
    headings.map(anchor).collect()
}

#[test]
fn every_link_leads_to_a_file_or_heading() {
    // The pages are being rewritten beside this test.
    if is_updating() {
        return;
    }
    let mut broken = Vec::new();
    for page in pages().into_iter().chain([root().join("README.md")]) {
        let (text, own) = (prose(&page), anchors(&page));
        let links = text.split("](").skip(1);
        let targets = links.map(|link| link.split_once(')').unwrap().0);
        for target in targets.filter(|target| !target.contains("://")) {
            let path = |file| page.with_file_name(file);
            let has = |anchors: &[String], name| anchors.iter().any(|each| each == name);
            let leads = match target.split_once('#') {
                None => path(target).exists(),
                Some(("", name)) => has(&own, name),
                Some((file, name)) => path(file).exists() && has(&anchors(&path(file)), name),
            };
            if !leads {
                broken.push(format!("{}: {target}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_readme_lists_every_page() {
    let readme = read(&root().join("README.md"));
    let (_, table) = readme.split_once("\n## Docs\n").unwrap();
    for page in pages() {
        let name = page.file_name().unwrap().display();
        assert!(table.contains(&format!("(docs/{name})")), "{name}");
    }
}
