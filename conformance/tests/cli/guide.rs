//! Runs the commands that the docs show, against the real binary.
//!
//! In a `console` block, a line that starts with `$ ` is a command, and the lines under it are what
//! it prints; `...` stands for any lines. A block marked `text FILE` is saved under that name.
#![cfg(unix)]

use std::path::Path;
use std::process::Command;

use rstest::rstest;

use crate::cli::desk::{Desk, REFEREE};

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match (shown.split_first(), printed.split_first()) {
        (None, next) => next.is_none(),
        (Some((&"...", rest)), _) => {
            (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..]))
        }
        (Some((line, rest)), Some((next, more))) => line == next && matches(rest, more),
        (Some(_), None) => false,
    }
}

#[rstest]
#[case("README.md", 1)]
#[case("docs/referee-guide.md", 15)]
#[case("docs/programmers.md", 2)]
#[case("docs/armada.md", 1)]
#[case("docs/colony-quest.md", 1)]
#[case("docs/spanish-main.md", 1)]
fn the_commands_print_what_the_page_shows(#[case] page: &str, #[case] least: usize) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let desk = Desk::new();
    std::os::unix::fs::symlink(root.join("conformance"), desk.path("conformance")).unwrap();
    let path = format!(
        "{}:{}",
        Path::new(REFEREE).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let (text, mut count) = (std::fs::read_to_string(root.join(page)).unwrap(), 0);
    for (kind, body) in text
        .split("```")
        .skip(1)
        .step_by(2)
        .filter_map(|block| block.split_once('\n'))
    {
        if let Some(name) = kind.strip_prefix("text ") {
            desk.write(name, body);
        }
        for entry in format!("\n{body}")
            .split("\n$ ")
            .skip(1)
            .filter(|_| kind == "console")
        {
            let (command, shown) = entry.split_once('\n').unwrap_or((entry, ""));
            let script = format!("exec 2>&1; {}", command.replace("cargo run --", "referee"));
            let mut shell = Command::new("sh");
            let output = shell
                .args(["-c", &script])
                .env("PATH", &path)
                .env("NO_COLOR", "1")
                .current_dir(desk.path(""))
                .output();
            let printed = String::from_utf8(output.unwrap().stdout).unwrap();
            let [shown_lines, printed_lines] =
                [shown, &printed].map(|text| text.trim_end().lines().collect::<Vec<_>>());
            assert!(
                matches(&shown_lines, &printed_lines),
                "$ {command}\n{printed}"
            );
            count += 1;
        }
    }
    assert!(count >= least, "{page} shows only {count} commands");
}

/// The test above runs these commands.
#[test]
fn the_guides_turn_takes_ten_commands_at_most_and_retypes_no_order() {
    let guide = include_str!("../../../docs/referee-guide.md");
    let mut sections = guide.split("\n## ");
    let turn = sections.find(|text| text.starts_with("A turn of Colony Quest"));
    let commands: Vec<Vec<_>> = (turn.unwrap().lines())
        .filter_map(|line| line.strip_prefix("$ referee "))
        .map(|command| command.split(' ').collect())
        .collect();
    assert!(commands.len() <= 10, "{commands:?}");
    assert_eq!(commands.first().unwrap()[0], "new");
    assert_eq!(commands.last().unwrap()[0], "reports");

    let mails = commands.iter().flatten().filter(|w| w.ends_with(".eml"));
    assert_eq!(mails.count(), 6);
    // Only the end of the turn is typed as a step.
    let entered = commands.iter().filter(|words| words[0] == "do");
    let verbs: Vec<_> = entered.map(|words| words[2]).collect();
    assert_eq!(verbs, ["end-turn"]);
}
