//! A name that is retyped means the one in play.

use rstest::rstest;

use crate::cli::desk::{ARMADA, COLONY, Desk, MAIN, step};

fn navy() -> String {
    COLONY.replace("\"battleship\" }", "\"battleship\", fleet = \"Côte d'Or\" }\nfoch = { nation = \"france\", type = \"cruiser\" }")
        .replace("\"dreadnaught\" }", "\"dreadnaught\", fleet = \"CÔTE D'OR\" }")
}

#[rstest]
fn a_fleet_is_found_among_its_own_nations(
    #[values(
        "côte d'or",
        "Côte d’Or",
        "Côte d'Or\u{200e}",
        "Co\u{302}te  d'Or",
        "CÔTE D'OR"
    )]
    fleet: &str,
) {
    let desk = Desk::after(
        &navy(),
        &format!("join-fleet nation=france fleet=\"{fleet}\" ships=FOCH"),
    );
    assert_eq!(
        desk.report()["position"]["ships"]["foch"]["fleet"],
        "Côte d'Or"
    );
}

#[test]
fn a_territory_earns_one_chip_however_it_is_typed() {
    let desk = Desk::with(COLONY);
    let orders = ["Togoland", "togoland"]
        .map(|name| format!("capture-territory by=germany territory={name} civilized=true\n"));
    desk.pipe("do game.toml --orders - --keep-going", orders.concat());
    let once = Desk::after(COLONY, &orders[0]).report();
    assert_eq!(desk.report()["position"], once["position"]);
}

#[rstest]
#[case(ARMADA, "sail units=Martin to=312", "sail units=martin to=312")]
#[case(
    MAIN,
    "earn-interest player=RED silver=1",
    "earn-interest player=red silver=1"
)]
#[case(
    MAIN,
    "adjust reason=RED tiles.Bay.treasure=yes",
    "adjust reason=RED tiles.bay.treasure=yes"
)]
#[case(
    COLONY,
    "\u{200e}fire by=Hoche\u{200b} at=PELAYO roll=10",
    "fire by=hoche at=pelayo roll=10"
)]
fn every_game_saves_the_name_in_play(#[case] game: &str, #[case] typed: &str, #[case] plain: &str) {
    let saved = Desk::after(game, typed).game();
    assert_eq!(saved, Desk::after(game, plain).game());
    assert_eq!(saved.contains("RED"), plain.contains("RED"));
}

#[test]
fn set_and_amend_find_it_too() {
    let desk = Desk::after(MAIN, "earn-interest player=red silver=1");
    desk.run("amend game.toml 1 earn-interest player=Blue silver=1")
        .exits(0);
    desk.run("set game.toml position.ships.A.player=BLUE")
        .exits(0);
    assert!(!desk.game().contains("Blue") && !desk.game().contains("BLUE"));
}

#[test]
fn a_saved_file_keeps_two_such_names_apart() {
    let game = MAIN.replace("\"blue\"]", "\"Red\"]")
        + &step("earn-interest", r#"player = "Red"; silver = 1"#);
    let desk = Desk::with(game);
    desk.run("do game.toml earn-interest player=RED silver=1")
        .exits(2)
        .complains("could be any of `red` and `Red`");
    desk.run("do game.toml earn-interest player=Red silver=1")
        .exits(0);
    let players = &desk.report()["position"]["players"];
    assert_eq!(
        [&players["red"]["silver"], &players["Red"]["silver"]],
        [10, 2]
    );
}
