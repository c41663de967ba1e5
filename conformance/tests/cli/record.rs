//! The game file as the record: `new`, `set`, `undo`, `amend`, and writes that lose nothing.

use std::process::Child;

use referee_case::GameId;
use rstest::rstest;

use crate::cli::desk::{COLONY, Desk, MAIN, step};

#[rstest]
fn a_new_game_loads_with_every_reading_pinned(
    #[values(GameId::Armada, GameId::Colony, GameId::Main)] game: GameId,
) {
    let text = Desk::new().run(&format!("new {game}")).exits(0).out;
    let file: toml::Table = text.parse().unwrap();
    for switch in &game.catalogue().switches {
        assert_eq!(
            file["readings"][switch.id].as_str(),
            Some(switch.options[0].0)
        );
    }
    Desk::with(text).run("show game.toml").exits(0);
}

#[rstest]
#[case::a_fact("landfall ship=A tile='st. kitts'")]
#[case::a_field("refill ship=B")]
fn the_printed_command_settles_an_undecided_step(#[case] order: &str) {
    let desk = Desk::with(MAIN);
    let facts =
        r#"'position.tiles."st. kitts".state=explored' position.tiles.bay.original-edge=yes"#;
    desk.run(&format!("set game.toml {facts} position.ships.b.player=red position.ships.b.tile=bay position.players.red.cards.functional=2")).exits(0);
    desk.run(&format!("do game.toml --record {order}")).exits(3);
    let ruling = desk.run("check game.toml").exits(3).out;
    let (_, command) = ruling
        .lines()
        .find_map(|line| line.split_once("referee "))
        .unwrap();
    desk.run(command).exits(0).says("Step 1 changes");
    assert_ne!(desk.run("check game.toml").code, 3);
    desk.run("test game.toml").exits(0);
}

#[rstest]
#[case("position.players.red.silvr=1", "`silver`")]
#[case("position.players.red.silver=lots", "a whole number")]
#[case("position.tiles.bay.fort=10", "3.10")]
#[case("readings.full-round=sometimes", "own-next-turn")]
#[case("positon.round=2", "`position`")]
#[case("step.1.silver=2", "no field of a step")]
#[case("round", "key=value")]
fn a_bad_fact_is_not_saved(#[case] fact: &str, #[case] cause: &str) {
    let desk = Desk::with(MAIN);
    desk.run(&format!("set game.toml position.round=4 {fact}"))
        .exits(2)
        .complains(cause);
    assert_eq!(desk.game(), MAIN);
}

#[test]
fn a_key_can_be_taken_out() {
    let desk = Desk::with(MAIN);
    desk.run("set game.toml --unset position.ships.B")
        .exits(2)
        .complains("no `position.ships.B`");
    desk.run("set game.toml --unset position.ships.a.toc position.ships.a.tile=bay")
        .exits(0);
    assert_eq!(desk.report()["position"]["ships"]["A"]["tile"], "bay");
    desk.run("set game.toml --unset position.tiles.bay")
        .exits(2)
        .complains("does not load");
}

#[test]
fn undo_restores_the_file() {
    let desk = Desk::after(MAIN, "end-turn");
    desk.run("undo game.toml").exits(0).says("step 1: end-turn");
    assert_eq!(desk.game(), MAIN);
    desk.run("undo game.toml").exits(2).complains("no step");
}

#[test]
fn no_edit_loses_a_comment() {
    let steps = "\n# two\n[[step]] # three\n# four\ndo = \"earn-interest\"\nplayer = \"red\"\nsilver = 1 # five\n# six\n";
    let game = MAIN.replace(
        "[\"red\", \"blue\"]",
        "[\n\"red\", # one\n\"blue\",\n] # seven",
    ) + steps;
    let desk = Desk::with(game);
    for command in [
        "do game.toml end-turn",
        "set game.toml position.seats=red,blue,gold",
        "amend game.toml 1 end-turn",
        "undo game.toml",
        "undo game.toml",
    ] {
        desk.run(command).exits(0);
        for word in ["one", "two", "three", "four", "five", "six", "seven"] {
            assert_eq!(
                desk.game().matches(&format!("# {word}")).count(),
                1,
                "{command}: {}",
                desk.game()
            );
        }
    }
}

#[rstest]
#[case::inline_steps(format!("step = [{{ do = \"end-turn\" }}]\n{MAIN}"))]
#[case::capitals(format!("{MAIN}[[Step]]\nDO = \"End Turn\""))]
#[case::steps_first(MAIN.replace("[position]\n", "[[step]]\ndo = \"end-turn\"\n[position]\n"))]
#[case::json(r#"{"game": "main", "title": 3.10, "position": {"seats": ["red", "blue"]}, "step": [{"do": "end-turn"}]}"#.to_owned())]
fn any_layout_can_be_played_on(#[case] game: String) {
    let desk = Desk::after(&game, "earn-interest player=blue silver=1\nend-turn");
    desk.run("set game.toml position.players.blue.silver=5 given.gifts=no")
        .exits(0);
    desk.run("amend game.toml 2 earn-interest player=blue silver=2")
        .exits(0);
    desk.run("amend game.toml 1 end-turn").exits(0);
    desk.run("undo game.toml").exits(0);
    assert_eq!(
        (
            desk.steps(),
            desk.report()["position"]["players"]["blue"]["silver"].as_u64()
        ),
        (2, Some(7))
    );
    assert_eq!(desk.game().contains("3.10"), game.contains("3.10"));
}

#[test]
fn a_file_keeps_its_encoding_and_line_ends() {
    let utf16 = |text: &str| {
        format!("\u{feff}{}", text.replace('\n', "\r\n"))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>()
    };
    let desk = Desk::with(utf16(MAIN));
    desk.run("do game.toml end-turn").exits(0);
    assert_eq!(
        std::fs::read(desk.path("game.toml")).unwrap(),
        utf16(&Desk::after(MAIN, "end-turn").game())
    );
}

#[test]
fn amend_keeps_the_original_and_lists_what_changes() {
    let orders = "surrender by=spain kind=conditional to.1.victor=france to.1.term=b\nend-turn\ncollect-income nation=spain";
    let desk = Desk::after(COLONY, orders);
    let amend =
        "amend game.toml 1 surrender by=spain kind=unconditional to.1.victor=france to.1.term=b";
    let before = desk.game();
    desk.run(&format!("{amend} --dry-run")).exits(0);
    desk.run("amend game.toml 1 build nation=spain item=guard count=99")
        .exits(1);
    desk.run("amend game.toml 4 end-turn")
        .exits(2)
        .complains("no step 4");
    desk.run("amend game.toml 0 end-turn")
        .exits(2)
        .complains("no step 0");
    assert_eq!(desk.game(), before);

    // Spain's income is 150: tribute goes from a quarter to a half.
    let run = desk
        .run(amend)
        .exits(0)
        .says("Step 3 changes: collect-income");
    run.says("Victory chart, France: chips was 7, now 10")
        .says("Spain: treasury was 2334.50, now 2297");
    desk.run("check game.toml")
        .says("Amended; it was: surrender by=spain kind=conditional");
    desk.run("test game.toml").exits(0);
}

#[rstest]
fn an_amended_step_keeps_its_die(#[values("", "roll=dice")] die: &str) {
    let desk = Desk::with(
        COLONY.to_owned()
            + &step(
                "intercept",
                r#"sea = "open"; modes = ["patrol", "evasive"]; roll = 17"#,
            ),
    );
    desk.run(&format!(
        "amend game.toml 1 intercept sea=coastal modes=patrol,evasive {die}"
    ))
    .exits(0);
    assert!(desk.game().contains("roll = 17"));
    assert_eq!(
        desk.report()["steps"][0]["effects"][0]["effect"],
        "intercepted"
    );
}

fn start(desk: &Desk, writer: usize) -> Child {
    desk.command(&format!("do game.toml end-turn note=writer-{writer}."))
        .spawn()
        .unwrap()
}

#[test]
fn commands_at_once_all_land() {
    let desk = Desk::with(MAIN);
    let writers: Vec<_> = (0..16).map(|writer| start(&desk, writer)).collect();
    assert!(
        writers
            .into_iter()
            .all(|mut writer| writer.wait().unwrap().success())
    );
    assert_eq!(desk.steps(), 16);
    desk.run("test game.toml").exits(0);
}

#[test]
fn a_kill_loses_nothing_that_was_reported_saved() {
    let desk = Desk::with(MAIN);
    let mut saved = Vec::new();
    for writer in 0..40 {
        let mut child = start(&desk, writer);
        if writer % 8 != 0 {
            std::thread::sleep(std::time::Duration::from_micros(400) * writer as u32);
            child.kill().unwrap();
        }
        if String::from_utf8_lossy(&child.wait_with_output().unwrap().stdout).contains("Saved") {
            saved.push(writer);
        }
    }
    desk.run("test game.toml").exits(0);
    assert!(
        saved.len() >= 5
            && saved
                .iter()
                .all(|writer| desk.game().contains(&format!("writer-{writer}.")))
    );
}

#[cfg(unix)]
#[test]
fn a_link_and_its_permissions_survive_a_save() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let desk = Desk::with(MAIN);
    std::fs::set_permissions(desk.path("game.toml"), PermissionsExt::from_mode(0o664)).unwrap();
    symlink("game.toml", desk.path("link.toml")).unwrap();
    desk.run("do link.toml end-turn").exits(0);
    assert_eq!(desk.steps(), 1);
    assert_eq!(
        desk.path("game.toml")
            .metadata()
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o664
    );
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 2);
}
