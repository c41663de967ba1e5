//! `referee ask`, and `referee new GAME ID`.

use referee_case::GameId;
use rstest::rstest;
use serde_json::json;

use crate::cli::desk::{Desk, answer};

#[rstest]
#[case("silver=1", 11)]
#[case("silver=3", 12)]
#[case("Silver=3 red.silver=0", 2)]
#[case("silver=3 interest=1", 11)]
#[case("step.silver=1 position.players.red.silver=5", 6)]
fn values_change_the_worked_dispute(#[case] values: &str, #[case] silver: u32) {
    let values = values.replace("interest", "red.interest");
    let report = Desk::new()
        .run(&format!("ask main 5.91 --json {values}"))
        .exits(0)
        .json();
    assert_eq!(report["position"]["players"]["red"]["silver"], silver);
}

#[test]
fn with_no_values_it_shows_what_can_be_changed() {
    Desk::new()
        .run("ask main 3.3")
        .exits(0)
        .says("Illegal under 3.3")
        .says("What can be changed")
        .says("silver:");
    Desk::new()
        .run("ask main 3.3 silver=9")
        .exits(1)
        .says("9 silver");
}

#[rstest]
#[case("main 5.91 slver=3", "did you mean `silver`?")]
#[case("main 5.91 silver=many", "a whole number")]
#[case("main 5.91 interest=1", "position.players.red.interest")]
#[case("main 5.99", "unknown clause")]
#[case("main 3.9", "no worked dispute")]
fn a_bad_question_says_why(#[case] question: &str, #[case] cause: &str) {
    Desk::new()
        .run(&format!("ask {question}"))
        .exits(2)
        .complains(cause);
}

#[rstest]
fn every_clause_has_a_dispute_to_ask_and_to_edit(
    #[values(GameId::Armada, GameId::Colony, GameId::Main)] game: GameId,
) {
    let catalogue = game.catalogue();
    let ids = catalogue.clauses.iter().map(|clause| clause.id);
    for clause in ids.filter(|id| catalogue.exemption(id).is_none()) {
        let asked =
            answer(&json!({ "op": "ask", "game": game, "clause": clause }))["report"].take();
        let disputed = asked["steps"].as_array().unwrap().last().unwrap();
        assert!(
            disputed["cites"]
                .as_array()
                .unwrap()
                .contains(&clause.into()),
            "{clause}"
        );
        let file = answer(&json!({ "op": "new", "game": game, "clause": clause }))["text"].take();
        assert!(
            !file.as_str().unwrap().contains(
                "
expect ="
            ),
            "{clause}"
        );
        let checked = answer(&json!({ "op": "check", "source": file }));
        for key in ["steps", "position"] {
            assert_eq!(checked[key], asked[key], "{clause}");
        }
    }
}

#[test]
fn a_number_with_several_parts_names_the_others() {
    let desk = Desk::new();
    desk.run("ask main 5.84").says("also has 5.84/load");
    desk.run("new main 5.84").complains("also has 5.84/load");
    desk.run("ask main 5.84/carry").omits("also has");
}
