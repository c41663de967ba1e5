//! `referee test` and `referee coverage`. Every kind of expectation is seen to fail.

use rstest::rstest;

use crate::cli::desk::{Desk, MAIN, loan, step};

fn interest(expectation: &str) -> String {
    MAIN.to_owned()
        + &step(
            "earn-interest",
            &format!("player = \"red\"; silver = 3; {expectation}"),
        )
}

#[rstest]
#[case(r#"expect = "legal""#, r#"expect = "illegal""#)]
#[case(r#"cites = ["5.91"]"#, r#"cites = ["3.3"]"#)]
#[case("breaks = []", r#"breaks = ["5.91"]"#)]
#[case("needs = []", r#"needs = ["given.gifts"]"#)]
#[case(r#"effects = ["interest"]"#, r#"effects = ["battle"]"#)]
#[case(r#"not-effects = ["battle"]"#, r#"not-effects = ["interest"]"#)]
#[case(r#"expect = "legal"; turns-on = []"#, r#"turns-on = ["full-round"]"#)]
#[case(
    "after = { players.red.silver = 12 }",
    "after = { players.red.silver = 13 }"
)]
#[case(
    "after = { ships.a.toc = \"Landfall\" }",
    "after = { ships.B.toc = \"landfall\" }"
)]
#[case(
    r#"after = { seats = ["red", "blue"] }"#,
    r#"after = { seats = ["red"] }"#
)]
#[case("rests-on = []", r#"rests-on = ["5.91"]"#)]
#[case("faults = []", r#"faults = ["no-such-player"]"#)]
#[case(r#"absent = ["ships.B"]"#, r#"absent = ["ships.A"]"#)]
#[case(r#"absent = ["ships.B"]"#, r#"absent = ["shops.B"]"#)]
#[case(r#"expect = "legal""#, r#"note = "no expectation""#)]
fn an_expectation_holds_or_fails(#[case] right: &str, #[case] wrong: &str) {
    Desk::new()
        .pipe("test -", interest(right))
        .exits(0)
        .says("1 passed, 0 failed");
    Desk::new()
        .pipe("test -", interest(wrong))
        .exits(1)
        .says("0 passed, 1 failed");
}

#[rstest]
#[case(r#"breaks = ["3.3"]"#, 0)]
#[case("breaks = []", 1)]
#[case(r#"breaks = ["3.3", "5.91"]"#, 1)]
fn breaks_is_exact(#[case] expectation: &str, #[case] code: i32) {
    Desk::new()
        .pipe("test -", [MAIN, &loan(), expectation].concat())
        .exits(code);
}

#[rstest]
#[case(r#"cites = ["5.92"]"#, "unknown clause `5.92`")]
#[case(r#"not-effects = ["batle"]"#, "did you mean `battle`?")]
#[case(r#"turns-on = ["ful-round"]"#, "did you mean `full-round`?")]
#[case(r#"expects = "legal""#, "did you mean `expect`?")]
fn an_unknown_word_cannot_pass(#[case] expectation: &str, #[case] cause: &str) {
    Desk::new()
        .pipe("test -", interest(expectation))
        .exits(2)
        .complains(cause);
}

#[rstest]
#[case("F", "expect = \"illegal\"\ncites = [\"3.7\"]\n", 0)]
#[case("F", "expect = \"invalid\"\n", 0)]
#[case("F", "cites = [\"3.10\"]\n", 1)]
#[case("F", "expect = \"legal\"\n", 1)]
#[case("A", "expect = \"invalid\"\n", 1)]
fn a_position_can_be_expected_not_to_load(
    #[case] marker: &str,
    #[case] expectation: &str,
    #[case] code: i32,
) {
    Desk::new()
        .pipe(
            "test -",
            expectation.to_owned() + &MAIN.replace("A = {", &format!("{marker} = {{")),
        )
        .exits(code);
}

#[test]
fn folders_are_searched_and_filters_must_match() {
    let desk = Desk::with(interest(r#"cites = ["5.91"]"#));
    std::fs::create_dir(desk.path("more")).unwrap();
    desk.write(
        "more/loan.toml",
        [MAIN, &loan(), "breaks = [\"3.3\"]"].concat(),
    );
    desk.write("notes.txt", "not a case");
    desk.run("test .").exits(0).says("2 passed");
    desk.run("test . --cites 3.3").exits(0).says("1 passed");
    desk.run("test . --game colony")
        .exits(2)
        .complains("no scenario matches");
    desk.run("test --cites 99.9")
        .exits(2)
        .complains("unknown clause");
}

#[test]
fn coverage_counts_what_the_built_in_corpus_exercises() {
    let desk = Desk::new();
    let rows = desk.run("coverage --json --game main").exits(0).json();
    let row = |id: &str| {
        rows.as_array()
            .unwrap()
            .iter()
            .find(|row| row["clause"] == id)
            .unwrap()
            .clone()
    };
    assert!(row("3.9")["exempt"].is_string() && row("3.3")["exempt"].is_null());
    desk.run("test --game main --cites 3.3")
        .exits(0)
        .says(&format!("{} passed", row("3.3")["scenarios"]));
}

#[rstest]
#[case("A", "not-on-main", 0)]
#[case::a_misspelt_ship("B", "not-on-main", 1)]
#[case("B", "no-such-ship", 0)]
fn an_invalid_step_is_held_to_its_fault(
    #[case] ship: &str,
    #[case] fault: &str,
    #[case] code: i32,
) {
    let fields = format!(r#"ship = "{ship}"; expect = "invalid"; faults = ["{fault}"]"#);
    Desk::new()
        .pipe("test -", MAIN.to_owned() + &step("sail-home", &fields))
        .exits(code);
}

#[rstest]
#[case("warns = []\n", 0)]
#[case("warns = [\"no-such-ship\"]\n", 1)]
fn warns_is_exact(#[case] expectation: &str, #[case] code: i32) {
    Desk::new()
        .pipe("test -", expectation.to_owned() + MAIN)
        .exits(code);
}
