//! Dice can be trusted: the record says where each came from, and none is taken back unseen.

use rstest::rstest;
use serde_json::json;

use crate::cli::desk::{ARMADA, COLONY, Desk};

/// A shot hits on a roll no higher than its NG.
const MISS: &str = "fire by=hoche at=pelayo roll=10";

#[rstest]
#[case("fire by=pelayo at=hoche roll=dice", json!({"rolled": ["roll", "solid-roll"]}))]
#[case("fire by=pelayo at=hoche roll=7 solid-roll=2", json!({"typed": ["roll", "solid-roll"]}))]
#[case("fire by=pelayo at=hoche Roll=7 Solid_Roll=DICE", json!({"rolled": ["solid-roll"], "typed": ["roll"]}))]
#[case(
    "volley shots.1.by=pelayo shots.1.at=hoche shots.1.roll=dice shots.2.by=hoche shots.2.at=pelayo shots.2.roll=10",
    json!({"rolled": ["shots.1.roll", "shots.1.solid-roll"], "typed": ["shots.2.roll"]})
)]
#[case("end-turn", json!(null))]
fn a_step_records_who_rolled(#[case] order: &str, #[case] dice: serde_json::Value) {
    assert_eq!(
        Desk::after(COLONY, order).report()["steps"][0]["dice"],
        dice
    );
}

#[rstest]
#[case("do game.toml fire by=hoche at=pelayo roll=10 dice.rolled=roll")]
#[case("set game.toml step.1.dice.rolled=roll")]
#[case("set game.toml --unset step.1.dice")]
#[case("set game.toml --unset taken-back")]
fn that_record_cannot_be_typed(#[case] command: &str) {
    let desk = Desk::after(COLONY, MISS);
    let before = desk.game();
    desk.run(command).exits(2);
    assert_eq!(desk.game(), before);
}

#[rstest]
fn an_undone_roll_stays_in_every_account(
    #[values(
        "check game.toml",
        "check game.toml --for france",
        "show game.toml --for france",
        "check game.toml --for france --json"
    )]
    command: &str,
) {
    let desk = Desk::after(COLONY, "end-turn\nfire by=pelayo at=hoche roll=dice");
    let saved: toml::Table = desk.game().parse().unwrap();
    let rolled = format!("fire by=pelayo at=hoche roll={} ", saved["step"][1]["roll"]);
    desk.run("undo game.toml")
        .exits(0)
        .says("Its dice stay in the record");
    desk.run(command).says(&rolled);
    desk.run("do game.toml declare-war by=germany on=italy")
        .exits(0);
    desk.run(command).says(&rolled);
    desk.run("test game.toml").exits(0);
}

#[rstest]
#[case("amend game.toml 1 fire by=hoche at=pelayo roll=1 solid-roll=1")]
#[case("set game.toml step.1.roll=1 step.1.solid-roll=1")]
fn the_victim_is_told_of_a_miss_amended_to_a_hit_in_a_later_turn(#[case] command: &str) {
    let desk = Desk::after(
        COLONY,
        &format!("{MISS}\nend-turn\ncollect-income nation=spain"),
    );
    desk.run(command).exits(0);
    desk.run("show game.toml --for spain")
        .says("turn 8, for Spain")
        .says(&format!("Amended after the dice (turn 7): {MISS}"))
        .says("In its place: fire by=hoche at=pelayo roll=1 solid-roll=1");
    desk.run("check game.toml --for spain --html page.html");
    assert!(desk.read("page.html").contains(MISS));
    desk.run("test game.toml").exits(0);
}

#[test]
fn an_amended_die_is_typed_and_a_kept_one_is_still_the_tools() {
    let desk = Desk::after(COLONY, "intercept sea=open modes=patrol,evasive roll=dice");
    desk.run("amend game.toml 1 intercept sea=coastal modes=patrol,evasive")
        .exits(0);
    assert_eq!(
        desk.report()["steps"][0]["dice"],
        json!({"rolled": ["roll"]})
    );
    let other = desk.report()["steps"][0]["effects"][0]["roll"]
        .as_u64()
        .unwrap()
        % 100
        + 1;
    desk.run(&format!(
        "amend game.toml 1 intercept sea=coastal modes=patrol,evasive roll={other}"
    ))
    .exits(0);
    let report = desk.report();
    assert_eq!(report["steps"][0]["dice"], json!({"typed": ["roll"]}));
    assert_eq!(report["taken-back"].as_array().unwrap().len(), 2);
}

#[test]
fn supplying_a_second_die_takes_nothing_back() {
    let desk = Desk::with(COLONY);
    desk.run("do game.toml fire by=pelayo at=hoche roll=5 --record")
        .exits(3);
    desk.run("set game.toml step.1.solid-roll=1").exits(0);
    let report = desk.report();
    assert_eq!(
        report["steps"][0]["dice"],
        json!({"typed": ["roll", "solid-roll"]})
    );
    assert_eq!(report["taken-back"], json!(null));
}

#[test]
fn a_json_game_keeps_the_trace_too() {
    let game: serde_json::Value = toml::from_str(ARMADA).unwrap();
    let desk = Desk::after(&game.to_string(), "sail units=martin to=0312");
    for _ in 0..2 {
        desk.run("do game.toml spot target=martin roll=dice")
            .exits(0);
        desk.run("undo game.toml").exits(0);
    }
    let account = desk.run("check game.toml --for spanish").out;
    assert_eq!(account.matches("Taken back after the dice").count(), 2);
}
