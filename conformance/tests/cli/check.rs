//! `referee check`.

use rstest::rstest;
use serde_json::json;

use crate::cli::desk::{COLONY, Desk, MAIN, Run, loan, step};

fn landfall() -> String {
    step("landfall", r#"ship = "A"; tile = "bay""#)
}

fn nonsense() -> String {
    step("sail-home", r#"ship = "B""#)
}

#[rstest]
#[case::no_step(vec![], 0)]
#[case::legal(vec![step("end-turn", "")], 0)]
#[case::undecided(vec![landfall()], 3)]
#[case::illegal_outranks_undecided(vec![landfall(), loan()], 1)]
#[case::invalid_outranks_illegal(vec![nonsense(), loan()], 2)]
#[case::expectations_are_ignored(vec![step("end-turn", r#"expect = "illegal""#)], 0)]
fn the_worst_verdict_is_the_exit_code(#[case] steps: Vec<String>, #[case] code: i32) {
    Desk::new()
        .pipe("check -", MAIN.to_owned() + &steps.concat())
        .exits(code);
}

#[test]
fn an_unreadable_file_does_not_stop_the_others() {
    let desk = Desk::with(MAIN.to_owned() + &loan());
    let run = desk
        .run("check --json game.toml lost.toml game.toml")
        .exits(2)
        .complains("lost.toml");
    assert_eq!(run.out.lines().count(), 2);
}

#[test]
fn every_step_has_the_same_keys() {
    let report = Desk::with(
        [
            MAIN,
            &loan(),
            &landfall(),
            &nonsense(),
            &step("end-turn", ""),
        ]
        .concat(),
    )
    .report();
    for step in report["steps"].as_array().unwrap() {
        let keys: Vec<_> = step.as_object().unwrap().keys().collect();
        assert_eq!(
            keys,
            [
                "verdict", "cites", "reasons", "effects", "needs", "rests-on", "remedies",
                "turns-on"
            ]
        );
    }
    assert_eq!(report["steps"][0]["reasons"][0]["clause"], "3.3");
    assert_eq!(report["steps"][0]["reasons"][0]["silver"], 3);
    assert_eq!(
        report["steps"][1]["needs"][0]["key"],
        "position.tiles.bay.original-edge"
    );
    assert_eq!(report["steps"][2]["reasons"][0]["clause"], json!(null));
    assert_eq!(report["steps"][2]["reasons"][0]["fault"], "no-such-ship");
    assert_eq!(report["steps"][2]["reasons"][0]["ship"], "B");
}

pub fn betrayal() -> String {
    let pact = step("sign-pact", r#"between = ["germany", "italy"]; turns = 3"#);
    [
        COLONY,
        &pact,
        &step("declare-war", r#"by = "germany"; on = "italy""#),
    ]
    .concat()
}

#[test]
fn a_ruling_tells_what_the_other_option_gives() {
    let desk = Desk::with(betrayal());
    desk.run("check game.toml")
        .says("turns on the switch pact-breach, taken as both-costs. With breach-only");
    let report = desk.report();
    assert_eq!(report["position"]["nations"]["germany"]["chips"], -9);
    let rivals = report["steps"][1]["turns-on"].as_array().unwrap();
    let rival = rivals
        .iter()
        .find(|rival| rival["reading"] == "pact-breach")
        .unwrap();
    assert!(
        rival["effects"]
            .as_array()
            .unwrap()
            .contains(&json!({"effect": "chips", "nation": "germany", "change": -4}))
    );
}

#[test]
fn a_reading_can_be_chosen_for_one_run() {
    let desk = Desk::with(betrayal());
    let report = desk
        .run("check --json --reading 'Pact Breach=BREACH_ONLY' game.toml")
        .json();
    assert_eq!(report["position"]["nations"]["germany"]["chips"], -4);
    desk.run("check --reading pact-brech=breach-only game.toml")
        .exits(2)
        .complains("`pact-breach`");
    desk.run("check --reading pact-breach=breach game.toml")
        .exits(2)
        .complains("`breach-only`");
}

#[test]
fn differences_that_only_follow_are_folded_in_text_and_whole_in_json() {
    let income = step("collect-income", r#"nation = "france"; spaces = 17"#);
    let build = |item| step("build", &format!("nation = 'france'; item = '{item}'"));
    let dear = build("dreadnaught").replace("item", "count = 4\nitem");
    // France has 1111 + 240 + 50, or 25 more with both tiers; all these builds cost 1410.
    let desk = Desk::with(
        [
            COLONY,
            &income,
            &build("guard").repeat(2),
            &build("artillery").repeat(3),
            &dear,
        ]
        .concat(),
    );
    let text = desk
        .run("check game.toml")
        .says("With both it would be legal");
    let text = text.says("With bonus-tiers as both, steps 2, 3, 4, 5 and 6 would then differ too.");
    assert_eq!(
        text.out
            .matches("This turns on the switch bonus-tiers")
            .count(),
        2
    );
    assert_ne!(
        desk.report()["steps"][2]["turns-on"][0]["effects"],
        json!([])
    );
}

#[test]
fn the_final_position_starts_another_case() {
    let report = Desk::with(betrayal()).report();
    let next = json!({ "game": "colony", "position": report["position"] });
    assert_eq!(
        Desk::new()
            .pipe("check --json -", next.to_string())
            .exits(0)
            .json()["position"],
        report["position"]
    );
}

#[test]
fn users_text_cannot_steer_a_terminal() {
    let game = MAIN.replace("blue", r"\u001b[2J\u009b1m\u202e\nLegal")
        + &step("end-turn", r#"note = "\u001b]0;x\u0007""#);
    let desk = Desk::with(&game);
    desk.write("bad.toml", game + "\"\\u001b[31m\" = 1 # \u{9b}\n");
    for arguments in [
        "check game.toml",
        "check --json game.toml",
        "show game.toml",
        "show --csv game.toml",
        "show --toml game.toml",
        "check bad.toml",
    ] {
        // Forced colour stops the stream from stripping escapes, so this sees our own escaping.
        let run = Run::from(
            desk.command(arguments)
                .env("CLICOLOR_FORCE", "1")
                .env_remove("NO_COLOR")
                .output()
                .unwrap(),
        );
        let shown = run.out + &run.err;
        for raw in [
            "\u{1b}[2J",
            "\u{1b}]",
            "\u{9b}",
            "\u{202e}",
            "\nLegal",
            "`\u{1b}[31m",
        ] {
            assert!(!shown.contains(raw), "{arguments}: {shown:?}");
        }
    }
}

#[test]
fn colour_needs_a_terminal_and_yields_to_no_color() {
    let desk = Desk::with(MAIN.to_owned() + &loan());
    let coloured = |variables: &[(&str, &str)]| {
        let output = desk
            .command("check game.toml")
            .env_remove("NO_COLOR")
            .envs(variables.iter().copied())
            .output();
        output.unwrap().stdout.contains(&0x1b)
    };
    assert!(!coloured(&[]));
    assert!(coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn a_closed_pipe_keeps_the_exit_code() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let desk = Desk::with(MAIN.to_owned() + &loan());
    let run = Run::from(
        desk.command("check game.toml")
            .stdout(writer)
            .output()
            .unwrap(),
    )
    .exits(1);
    assert_eq!(run.err, "");
}

#[test]
fn a_ruling_says_what_it_rests_on_in_every_form() {
    // 5.61 bars only exploring after Landfall. That the ship may not move either is our reading.
    let game = MAIN.replace(
        "bay = { state = \"explored\" }",
        "bay = { original-edge = true }\ncove = {}",
    );
    let desk = Desk::with(game + &landfall() + &step("move", r#"ship = "A"; path = ["cove"]"#));
    let said = "This rests on our reading of 5.61, which is not printed";
    desk.run("check game.toml --html page.html").says(said);
    assert!(desk.read("page.html").contains(said));
    let report = desk.report();
    assert_eq!(report["steps"][0]["rests-on"], json!([]));
    let basis = &report["steps"][1]["rests-on"][0];
    assert_eq!([&basis["clause"], &basis["kind"]], ["5.61", "reading"]);
}

#[test]
fn an_impossible_position_loads_with_a_warning() {
    let game = COLONY
        .replace("1896", "1880")
        .replace("1111", "1111, pending = [{ item = \"dreadnaught\" }]");
    let desk = Desk::with(game);
    for command in ["check", "show"] {
        desk.run(&format!("{command} game.toml"))
            .exits(0)
            .complains("the position loads, but is impossible");
    }
    let warnings = &desk.report()["warnings"];
    assert!(
        warnings[0]["key"]
            .as_str()
            .unwrap()
            .starts_with("position.nations.france.pending")
    );
    desk.run("check game.toml --json --for spain")
        .omits("dreadnaught");
}
