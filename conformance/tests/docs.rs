//! The reference tables in `docs/` are made from the code. `UPDATE_DOCS=1` rewrites them.
#![allow(clippy::unwrap_used)]

use std::path::Path;

use conformance::GameId;
use conformance::games::catalogue::Catalogue;
use conformance::text::capital;
use rstest::rstest;

const START: &str = "<!-- generated -->";
const END: &str = "<!-- /generated -->";

fn table<const N: usize>(
    heading: &str,
    columns: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> String {
    let line = |cells: [String; N]| {
        format!(
            "| {} |\n",
            cells.map(|cell| cell.replace('|', "\\|")).join(" | ")
        )
    };
    let head = line(columns.map(str::to_owned)) + &line(columns.map(|_| "---".to_owned()));
    format!(
        "\n{heading}\n\n{head}{}",
        rows.map(line).collect::<String>()
    )
}

fn ticked(words: &[impl AsRef<str>]) -> String {
    words
        .iter()
        .map(|word| format!("`{}`", word.as_ref()))
        .collect::<Vec<_>>()
        .join(", ")
}

fn clauses(catalogue: &Catalogue) -> String {
    let mut text =
        "\n## Clauses\n\nThe summaries and readings are ours, and model-labelled. No reading is printed. (data) marks a fact of the\ncomponents or the numbering, and (editorial) an entry with nothing to rule on.\n"
            .to_owned();
    let mut topics: Vec<_> = Vec::new();
    for clause in &catalogue.clauses {
        if !topics.contains(&clause.topic) {
            topics.push(clause.topic);
        }
    }
    for topic in topics {
        let rows = catalogue
            .clauses
            .iter()
            .filter(|clause| clause.topic == topic)
            .map(|clause| {
                let switches = catalogue
                    .switches
                    .iter()
                    .filter(|switch| switch.clauses.contains(&clause.id));
                let switches = switches.map(|switch| format!("See `{}`.", switch.id));
                let reading: Vec<_> = clause
                    .reading
                    .map(str::to_owned)
                    .into_iter()
                    .chain(switches)
                    .collect();
                let kind = if clause.kind == "rule" {
                    String::new()
                } else {
                    format!(" ({})", clause.kind)
                };
                [
                    format!("`{}`{kind}", clause.id),
                    clause.summary.to_owned(),
                    reading.join(" "),
                    clause.given.unwrap_or_default().to_owned(),
                ]
            });
        text += &table(
            &format!("### {}", capital(topic)),
            [
                "Clause",
                "The sheet, in our words",
                "Our reading",
                "You give",
            ],
            rows,
        );
    }
    text
}

fn reference(catalogue: &Catalogue) -> String {
    let switches = catalogue.switches.iter().map(|switch| {
        let options: Vec<_> = switch
            .options
            .iter()
            .map(|(id, meaning)| format!("`{id}`: {meaning}"))
            .collect();
        [
            ticked(&[switch.id]),
            ticked(&switch.clauses),
            switch.question.to_owned(),
            options.join("<br>"),
        ]
    });
    let verbs = catalogue.verbs().iter().map(|verb| {
        let fields = verb
            .fields
            .iter()
            .filter(|field| !field.key.contains('.'))
            .map(|field| {
                format!(
                    "`{}`{}: {}",
                    field.key,
                    if field.required { "" } else { " (optional)" },
                    field.about
                )
            });
        [
            ticked(&[&verb.name]),
            verb.about.clone(),
            fields.collect::<Vec<_>>().join("<br>"),
        ]
    });
    let effects = catalogue.effects().iter().map(|effect| {
        let fields: Vec<_> = effect.fields.iter().map(|field| &field.key).collect();
        [
            ticked(&[&effect.name]),
            effect.about.clone(),
            ticked(&fields),
        ]
    });
    clauses(catalogue)
        + &table(
            "## Switches",
            [
                "Switch",
                "Clauses",
                "Question",
                "Options, the default first",
            ],
            switches,
        )
        + &table(
            &format!(
                "## Verbs\n\n`referee explain {} VERB` adds nested fields, the words that each field takes, and an example.",
                catalogue.game
            ),
            ["Verb", "Does", "Fields"],
            verbs,
        )
        + &table("## Effects", ["Effect", "Means", "JSON keys"], effects)
}

#[rstest]
#[case::armada(GameId::Armada, "armada.md")]
#[case::colony(GameId::Colony, "colony-quest.md")]
#[case::main(GameId::Main, "spanish-main.md")]
fn the_reference_page_is_current(#[case] game: GameId, #[case] page: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../docs")
        .join(page);
    let text = std::fs::read_to_string(&path)
        .unwrap()
        .replace("\r\n", "\n");
    let (head, rest) = text.split_once(START).unwrap();
    let (_, tail) = rest.split_once(END).unwrap();
    let current = format!(
        "{head}{START}\n{}\n{END}{tail}",
        reference(game.catalogue())
    );
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&path, current).unwrap();
    } else {
        assert!(
            text == current,
            "docs/{page} is out of date: run `UPDATE_DOCS=1 cargo test --test docs`"
        );
    }
}
