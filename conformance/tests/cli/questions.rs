//! `referee ask GAME QUESTION`. The figures are worked from the sheets.

use rstest::rstest;
use serde_json::{Value, json};

use crate::cli::desk::{Desk, answer};

#[rstest]
#[case("armada troops-to-lose capacity=7 troops=4,4,4", "6.33", json!({"points": 5}))]
#[case("armada port-falls fortress=false troops-entered=3 ships-entered=4", "10.14", json!({"turn": 6}))]
#[case("armada disengage side=spanish deep-draft=true", "7.43", json!({"least-roll": 5}))]
#[case("colony bonus nation=france spaces=17", "bonus/funds", json!({"money": 50, "builds": 2}))]
#[case("main Cards_To_Draw functional=1 modifier=2", "5.86/cards", json!({"draw": 2}))]
fn a_question_gives_its_figure(
    #[case] question: &str,
    #[case] clause: &str,
    #[case] figures: Value,
) {
    let answered = Desk::new()
        .run(&format!("ask {question} --json"))
        .exits(0)
        .json();
    for (key, figure) in figures.as_object().unwrap() {
        assert_eq!(&answered["answer"][key], figure, "{answered}");
    }
    assert!(
        answered["cites"]
            .as_array()
            .unwrap()
            .contains(&clause.into())
    );
}

#[test]
fn it_asks_for_every_input_that_it_lacks() {
    let desk = Desk::new();
    let answered = desk.run("ask colony bonus --json").exits(3).json();
    assert_eq!(answered["answer"], Value::Null);
    assert_eq!(
        [&answered["needs"][0]["key"], &answered["needs"][1]["key"]],
        ["nation", "spaces"]
    );
    desk.run("ask colony bonus nation=spain")
        .exits(3)
        .says("As in: referee ask colony bonus");
}

#[test]
fn it_names_its_switch_which_can_be_set() {
    let desk = Desk::with("game = \"main\"\nreadings.full-round = \"whole-round\"");
    let round = |more: &str| {
        let mut answered = desk
            .run(&format!("ask main party-back sent=4 --json {more}"))
            .json();
        assert_eq!(answered["turns-on"][0]["reading"], "full-round");
        answered["answer"]["round"].take()
    };
    assert_eq!(
        [
            round(""),
            round("full-round=whole-round"),
            round("--given game.toml")
        ],
        [5, 6, 6]
    );
}

#[rstest]
#[case("functionl=1", "did you mean `functional`?")]
#[case("functional=many", "a whole number")]
#[case("functional=1 refill-modifiers=never", "draw-on")]
fn a_bad_input_says_why(#[case] values: &str, #[case] cause: &str) {
    Desk::new()
        .run(&format!("ask main cards-to-draw {values}"))
        .exits(2)
        .complains(cause);
}

#[rstest]
fn every_listed_command_answers(#[values("armada", "colony", "main")] game: &str) {
    let desk = Desk::new();
    let list = desk.run(&format!("ask {game}")).exits(0).out;
    let commands = Vec::from_iter(
        list.lines()
            .filter_map(|line| line.trim().strip_prefix("referee ")),
    );
    assert!(commands.len() >= 5);
    commands
        .iter()
        .for_each(|command| drop(desk.run(command).exits(0)));
}

#[rstest]
#[case("armada", "when does a besieged port fall", "port-falls")]
#[case(
    "armada",
    "how many troops drown when the transport sinks",
    "troops-to-lose"
)]
#[case("main", "how long is the shore party away", "party-back")]
fn a_search_finds_the_question(#[case] game: &str, #[case] words: &str, #[case] question: &str) {
    let found = answer(&json!({ "op": "find", "query": words }));
    assert_eq!(found["questions"][0]["name"], question);
    let text = Desk::new().run(&format!("explain {game} {words}")).out;
    assert!(
        text.find(question).unwrap() < text.find("Clauses").unwrap(),
        "{text}"
    );
}

#[test]
fn a_scenario_with_a_wrong_answer_fails() {
    let case = |draw| {
        format!(
            "game = \"main\"\n[[ask]]\nquestion = \"cards-to-draw\"\nfunctional = 1\nanswer.draw = {draw}"
        )
    };
    for engine in [
        "",
        &format!("--engine '{} serve'", crate::cli::desk::REFEREE),
    ] {
        Desk::with(case(2))
            .run(&format!("test game.toml {engine}"))
            .exits(0);
        Desk::with(case(3))
            .run(&format!("test game.toml {engine}"))
            .exits(1)
            .says("question 1: expected `draw` to be 3");
    }
}
