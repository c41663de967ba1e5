//! A saved game whose rulings are no longer the ones that it records.

use rstest::rstest;

use crate::cli::desk::{COLONY, Desk, MAIN};

const BETRAYAL: &str = "sign-pact between=germany,italy turns=3\ndeclare-war by=germany on=italy";

/// The war cost 5 chips and the broken pact 4. The reading is then changed behind the record's back.
fn drifted(rewrite: impl Fn(String) -> String) -> Desk {
    let saved = Desk::after(
        &format!("{COLONY}\n[readings]\npact-breach = \"both-costs\"\n"),
        BETRAYAL,
    );
    let desk = Desk::with(rewrite(saved.game()));
    desk.run("test game.toml").exits(0);
    desk.write(
        "game.toml",
        desk.game().replace("both-costs", "breach-only"),
    );
    desk
}

/// A game as it was saved before steps had `figures`.
fn without_figures(game: String) -> String {
    assert!(game.contains("\nfigures = "));
    game.lines()
        .filter(|line| !line.starts_with("figures = "))
        .map(|line| format!("{line}\n"))
        .collect()
}

#[rstest]
fn every_command_that_opens_it_says_so(
    #[values(std::convert::identity, without_figures)] rewrite: fn(String) -> String,
    #[values(
        "check game.toml",
        "check game.toml --json",
        "show game.toml --csv",
        "show game.toml --for italy",
        "inbox game.toml",
        "do game.toml end-turn",
        "amend game.toml 1 end-turn --dry-run",
        "set game.toml title=War",
        "undo game.toml"
    )]
    command: &str,
) {
    drifted(rewrite)
        .run(command)
        .exits(0)
        .complains("saved step 2 has changed: declare-war by=germany on=italy")
        .complains("Was: Legal")
        .complains("loses 5 chips")
        .complains("Now: Legal");
}

#[rstest]
fn test_fails_until_the_new_ruling_is_accepted(
    #[values(std::convert::identity, without_figures)] rewrite: fn(String) -> String,
) {
    let desk = drifted(rewrite);
    desk.run("test game.toml")
        .exits(1)
        .says("step 2: the ruling has changed");
    assert_eq!(desk.report()["changed"][0]["step"], 2);
    desk.run("check game.toml --html page.html");
    assert!(desk.read("page.html").contains("saved step 2 has changed"));

    desk.run("accept game.toml").exits(0).says("Step 2 changes");
    desk.run("test game.toml").exits(0);
    assert_eq!(desk.run("check game.toml").err, "");
    let saved: toml::Table = desk.game().parse().unwrap();
    assert!(
        saved["step"][1]["was-ruled"][0]
            .as_str()
            .unwrap()
            .contains("loses 5 chips")
    );
    desk.run("accept game.toml")
        .says("Every saved ruling still stands");
}

#[rstest]
#[case::a_figure("silver = 10", "silver = 11", 1)]
#[case::a_verdict("\"red\", \"blue\"]", "\"red\"]", 1)]
#[case::the_wording("earns", "is paid", 0)]
#[case::a_key_added_since("due = 1, ", "", 0)]
fn only_what_was_ruled_is_compared(#[case] from: &str, #[case] to: &str, #[case] code: i32) {
    let saved = Desk::after(
        MAIN,
        "earn-interest player=red silver=1\nearn-interest player=blue silver=2",
    )
    .game();
    assert!(saved.contains(from));
    Desk::with(saved.replace(from, to))
        .run("test game.toml")
        .exits(code);
}

#[test]
fn another_reading_for_one_run_is_no_change() {
    let run =
        Desk::after(COLONY, BETRAYAL).run("check game.toml --reading pact-breach=breach-only");
    assert_eq!(run.err, "");
}

#[test]
fn a_count_that_was_never_stated_may_be_recorded_as_nought() {
    let saved = Desk::after(MAIN, "adjust reason=gift players.red.silver=5").game();
    let with_cards = |count| {
        let cards = format!("before = {{ cards = {{ functional = {count}, modifier = 0 }},");
        Desk::with(saved.replace("before = {", &cards)).run("test game.toml")
    };
    with_cards(0).exits(0);
    with_cards(1).exits(1);
}
