//! `amend` puts in and takes out a past step.

use serde_json::Value;

use crate::cli::desk::{COLONY, Desk};

const ORDERS: &str = "declare-war by=germany on=italy
intercept sea=open modes=patrol,evasive roll=97
negotiate-peace between=germany,italy
end-turn";

fn verbs(desk: &Desk) -> Vec<String> {
    let saved: Value = toml::from_str(&desk.game()).unwrap();
    let steps = saved["step"].as_array().unwrap().iter();
    steps
        .map(|step| step["do"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn a_removal_says_loudly_what_is_no_longer_legal() {
    let desk = Desk::after(COLONY, ORDERS);
    let dry = desk
        .run("amend game.toml 1 --remove --dry-run --json")
        .exits(0)
        .json();
    assert_eq!(dry["broken"], serde_json::json!([2]));
    desk.run("amend game.toml 1 --remove")
        .exits(0)
        .says("WARNING: step 2 is no longer legal, and now does nothing: negotiate-peace")
        .says("Germany: chips was -5, now 0")
        .says("1 later step is no longer legal");
    assert_eq!(verbs(&desk), ["intercept", "negotiate-peace", "end-turn"]);
    desk.run("test game.toml").exits(0);

    desk.run("amend game.toml 1 --insert declare-war by=italy on=germany")
        .exits(0)
        .says("Step 3 changes: negotiate-peace")
        .omits("WARNING");
    desk.run("check game.toml").exits(0);
    desk.run("test game.toml").exits(0);
}

#[test]
fn removed_dice_leave_a_trace_that_keeps_its_place() {
    let desk = Desk::after(COLONY, ORDERS);
    let place = || toml::from_str::<Value>(&desk.game()).unwrap()["taken-back"][0]["step"].clone();
    desk.run("amend game.toml 2 --remove")
        .exits(0)
        .says("Its dice stay in the record");
    desk.run("show game.toml --for spain")
        .says("Taken back after the dice");
    assert_eq!(place(), 2);
    desk.run("amend game.toml 1 --insert collect-income nation=spain")
        .exits(0);
    assert_eq!(place(), 3);
    desk.run("amend game.toml 5 --insert collect-income nation=spain")
        .exits(0);
    assert_eq!(place(), 3);
    desk.run("amend game.toml 1 --remove").exits(0);
    assert_eq!(place(), 2);
}

#[test]
fn what_cannot_be_inserted_or_removed_changes_nothing() {
    let desk = Desk::after(COLONY, ORDERS);
    let before = desk.game();
    desk.run("amend game.toml 2 --insert build nation=spain item=guard count=99")
        .exits(1);
    for wrong in [
        "6 --insert end-turn",
        "0 --insert end-turn",
        "5 --remove",
        "1 --remove end-turn",
        "1 --insert",
        "1",
    ] {
        desk.run(&format!("amend game.toml {wrong}")).exits(2);
    }
    assert_eq!(desk.game(), before);
}
