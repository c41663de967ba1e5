//! `edit`: changes to a case, given as data.

use conformance::CORPUS;
use referee_case::GameId;
use rstest::rstest;
use serde_json::{Value, json};

use crate::cli::desk::{ARMADA, COLONY, Desk, MAIN, answer, loan, reply, step};

#[track_caller]
fn edit(text: &str, changes: Value) -> String {
    let edited = answer(&json!({ "op": "edit", "source": text, "changes": changes }));
    edited["text"].as_str().unwrap().to_owned()
}

fn draw(text: &str) -> Value {
    answer(&json!({ "op": "draw", "source": text }))
}

fn as_json(text: &str) -> String {
    toml::from_str::<Value>(text).unwrap().to_string()
}

fn interest(silver: u32) -> Value {
    json!({ "do": "earn-interest", "player": "red", "silver": silver })
}

fn fire(roll: Value) -> Value {
    json!({ "do": "fire", "by": "hoche", "at": "pelayo", "roll": roll })
}

#[test]
fn a_piece_is_built_a_value_at_a_time_and_comments_stay() {
    let text = ARMADA.replace("turn = 5", "turn = 5 # June") + "# the end\n";
    let set = |field: &str, value| json!({ "set": ["position", "units", "st. ann", field], "value": value });
    let half = edit(
        &text,
        json!([set("nation", json!("english")), { "set": ["position", "turn"], "value": 6 }]),
    );
    assert_eq!(draw(&half)["faults"][0]["path"][3], "kind");
    let rest = [
        set("kind", json!("deep-draft")),
        set("hex", json!("0101")),
        set("strength", json!([4, 2])),
    ];
    let whole = edit(&half, json!(rest));
    let whole = edit(
        &whole,
        json!([{ "set": ["position", "units", "st. ann", "strength", "1"], "value": 5 }]),
    );
    assert!(whole.contains("turn = 6 # June") && whole.contains("# the end"));
    let position = &Desk::with(&whole).report()["position"];
    assert_eq!(position["units"]["st. ann"]["strength"], json!([5, 2]));
}

#[test]
fn a_table_replaces_what_was_there_and_an_absent_key_is_no_error() {
    let players = json!({ "blue": { "nation": "english" } });
    let changes = json!([{ "set": ["position", "players"], "value": players }, { "unset": ["given", "gifts"] }]);
    let text = edit(MAIN, changes);
    assert_eq!(draw(&text)["stated"]["position"]["players"], players);
    assert!(text.contains("[position.players]") && !text.contains("given"));
}

#[rstest]
fn steps_are_added_replaced_and_removed_anywhere(#[values(false, true)] in_json: bool) {
    let text = MAIN.to_owned() + &loan() + "note = 'why'\n[step.after]\nround = 1\n";
    let text = if in_json { as_json(&text) } else { text };
    let changes = json!([
        { "add": interest(1) }, { "add": interest(2), "at": 1 }, { "add": interest(3), "at": 3 },
        { "replace": 2, "step": interest(4) }, { "remove": 3 },
        { "set": ["step", "3", "silver"], "value": 5 },
    ]);
    let drawn = draw(&edit(&text, changes));
    let steps = drawn["steps"].as_array().unwrap().iter();
    assert_eq!(
        Vec::from_iter(steps.map(|step| step["action"].clone())),
        [2, 4, 5].map(interest)
    );
    assert_eq!(drawn["steps"][1]["note"], "why");
}

#[test]
fn a_rolled_die_is_on_record_and_leaves_a_trace_when_it_is_taken_back() {
    let rolled = edit(COLONY, json!([{ "add": fire("dice".into()) }]));
    let step = &draw(&rolled)["steps"][0];
    assert_eq!(step["action"]["roll"], 10, "{step}");
    assert_eq!(step["dice"], json!({ "rolled": ["roll", "solid-roll"] }));

    let typed = draw(&edit(
        &rolled,
        json!([{ "set": ["step", "1", "roll"], "value": 1 }]),
    ));
    assert_eq!(
        typed["steps"][0]["dice"],
        json!({ "rolled": ["solid-roll"], "typed": ["roll"] })
    );
    assert!(
        typed["taken-back"][0]["heading"]
            .as_str()
            .unwrap()
            .contains("roll=10")
    );

    let removed = edit(&rolled, json!([{ "remove": 1 }]));
    Desk::with(removed)
        .run("check game.toml")
        .says("Taken back after the dice");

    let noted = edit(
        &rolled,
        json!([{ "set": ["step", "1", "note"], "value": "lucky" }]),
    );
    assert_eq!(draw(&noted)["taken-back"], json!([]));
}

#[test]
fn each_shot_of_a_volley_is_rolled_once_the_step_is_whole() {
    let volley = json!({ "do": "volley", "shots": [{ "by": "hoche", "roll": "dice" }] });
    let half = edit(COLONY, json!([{ "add": volley }]));
    let whole = edit(
        &half,
        json!([{ "set": ["step", "1", "shots", "1", "at"], "value": "pelayo" }]),
    );
    assert_eq!(
        draw(&whole)["steps"][0]["action"]["shots"][0]["roll"],
        10,
        "{whole}"
    );
}

#[test]
fn the_die_of_a_worked_example_changes_without_a_trace() {
    let text = COLONY.to_owned() + &step("fire", "by = 'hoche'\nat = 'pelayo'\nroll = 9");
    let drawn = draw(&edit(
        &text,
        json!([{ "replace": 1, "step": fire(8.into()) }]),
    ));
    assert_eq!(drawn["taken-back"], json!([]));
    assert_eq!(drawn["steps"][0]["ruling"]["verdict"], "legal");
}

#[test]
fn a_saved_game_keeps_its_record_true() {
    let game = Desk::after(MAIN, "earn-interest player=red silver=1").game();
    let text = edit(
        &game,
        json!([{ "add": interest(2), "at": 1 }, { "replace": 2, "step": interest(3) }]),
    );
    assert_eq!(text.matches("\nruled = ").count(), 2, "{text}");
    let drawn = draw(&text);
    assert_eq!(drawn["changed"], json!([]));
    assert_eq!(
        drawn["steps"][1]["was"],
        json!(["earn-interest player=red silver=1"])
    );
    Desk::with(text).run("test game.toml").exits(0);

    let changes = json!([{ "add": interest(2), "at": 1 }]);
    let unruled =
        answer(&json!({ "op": "edit", "source": game, "changes": changes, "unruled": true }));
    assert_eq!(
        draw(unruled["text"].as_str().unwrap())["changed"][0]["step"],
        2
    );
}

#[test]
fn a_ruling_that_had_changed_is_not_accepted_by_the_way() {
    let game = Desk::after(MAIN, "earn-interest player=red silver=1").game();
    let stale = game.replace("expect = \"legal\"", "expect = \"illegal\"");
    let text = edit(&stale, json!([{ "set": ["title"], "value": "Ours" }]));
    assert_eq!(draw(&text)["changed"][0]["step"], 1);
}

#[rstest]
#[case(json!({ "remove": 2 }), "no step 2")]
#[case(json!({ "remove": 0 }), "no step 0")]
#[case(json!({ "add": interest(1), "at": 3 }), "no step 3")]
#[case(json!({ "add": { "silver": 1 } }), "no `do`")]
#[case(json!({ "add": { "do": "lend", "expect": "legal" } }), "no ruling")]
#[case(json!({ "set": ["game"], "value": "armada" }), "unknown key")]
#[case(json!({ "set": [], "value": 1 }), "empty")]
#[case(json!({ "set": ["step", "1", "dice"], "value": {} }), "recorded")]
#[case(json!({ "set": ["title"], "value": [] }), "expected text")]
#[case(json!({ "remove": 1, "unset": ["title"] }), "not one change")]
fn a_change_that_cannot_be_made_says_why(#[case] change: Value, #[case] why: &str) {
    let text = MAIN.to_owned() + &loan();
    let reply = reply(&json!({ "op": "edit", "source": text, "changes": [change] }));
    assert!(reply["error"].as_str().unwrap().contains(why), "{reply}");
}

#[rstest]
fn every_worked_dispute_can_be_entered_from_what_is_drawn_of_it(
    #[values(GameId::Armada, GameId::Colony, GameId::Main)] game: GameId,
) {
    for scenario in CORPUS
        .of(game)
        .filter(|scenario| !scenario.worked.is_empty())
    {
        let drawn = draw(scenario.source().unwrap().text());
        let setup = drawn["setup"].as_object().unwrap().iter();
        let setup = setup.map(|(key, value)| json!({ "set": [key], "value": value }));
        let steps = drawn["steps"].as_array().unwrap().iter();
        let changes = setup.chain(steps.map(|step| json!({ "add": step["action"] })));
        let entered = draw(&edit(&format!("game = '{game}'"), changes.collect()));
        assert_eq!(entered["after"], drawn["after"], "{}", scenario.path);
    }
}
