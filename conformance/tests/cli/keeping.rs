//! Nothing that a player sent is lost, and no mail runs that needed a look.

use rstest::rstest;
use serde_json::json;

use crate::cli::desk::Desk;
use crate::cli::letters::mails;
use crate::cli::submit::{GAME, eml, held, inbox, send};

#[test]
fn a_mail_waits_until_every_line_is_dealt_with() {
    let desk = Desk::with(GAME);
    let mail = "Build a merchant.\n\nOh, and 3 regs I suppose.\n\nInvade Tunis.\n\nLovely day.";
    let read = send(&desk, "france --json", mail).exits(0).json();
    assert_eq!(read["waits"], true);
    assert_eq!(
        read["unread"][0]["suggested"],
        json!([{"do": "build", "nation": "france", "item": "regular", "count": 3}])
    );
    assert_eq!(
        [&read["unread"][1]["why"], &read["letters"][0]["text"]],
        ["map", mail]
    );
    desk.run("mend game.toml france 1 --take").exits(0);
    desk.run("run game.toml")
        .exits(0)
        .says("A mail of France's was not run");
    assert_eq!(desk.steps(), 6);
    desk.run("mend game.toml --take").exits(0);
    desk.run("run game.toml").exits(0).omits("was not run");
    assert_eq!(held(&desk, "fate"), ["done"; 2]);
    let unread = &inbox(&desk)["mails"][0]["unread"];
    assert_eq!(
        [0, 1, 2].map(|at| &unread[at]["dealt"]),
        ["ordered", "kept", "waved"]
    );
}

#[rstest]
#[case::thanks(eml(
    "paris",
    "11:00 +0000",
    "Re: Orders",
    "Thanks, looks right!\n\n> 1. Build 3 regulars"
))]
#[case::automatic(format!("Auto-Submitted: auto-replied\n{}", eml("paris", "11:00 +0000", "Away", "Build 1 guard.")))]
#[case::again(eml("paris", "10:00 +0000", "Orders", "Build 3 regulars."))]
fn a_mail_with_no_new_order_replaces_nothing(
    #[case] mail: String,
    #[values("", "--add")] flag: &str,
) {
    let desk = Desk::with(GAME);
    send(
        &desk,
        "france",
        &eml("paris", "10:00 +0000", "Orders", "Build 3 regulars."),
    )
    .exits(0);
    send(&desk, &format!("france {flag}"), &mail)
        .exits(0)
        .omits("replaces your earlier");
    desk.run("run game.toml")
        .exits(0)
        .says("item=regular count=3");
    assert_eq!(desk.steps(), 7);
}

#[rstest]
#[case("--replace", &["Build 1 guard"])]
#[case("--add", &["Build 3 regulars", "Build 1 guard"])]
#[case("--discard", &["Build 3 regulars"])]
fn a_later_mail_that_waits_leaves_the_earlier_standing(
    #[case] choice: &str,
    #[case] orders: &[&str],
) {
    let desk = Desk::with(GAME);
    send(&desk, "france", "Build 3 regulars.").exits(0);
    send(&desk, "france", "I forgot.\n\nBuild 1 guard.")
        .exits(0)
        .says("Your earlier mail stands");
    desk.run("mend game.toml --wave").exits(0);
    desk.run("run game.toml")
        .exits(0)
        .says("item=regular")
        .omits("item=guard");
    desk.run(&format!("mend game.toml france {choice}"))
        .exits(0);
    desk.run("run game.toml").exits(0);
    assert_eq!(held(&desk, "words"), orders);
    assert_eq!(desk.steps(), 6 + orders.len());
}

#[test]
fn a_replaced_mail_can_be_restored() {
    let desk = Desk::with(GAME);
    send(&desk, "france", "Build 3 regulars.").exits(0);
    send(&desk, "france", "Build 1 guard.").exits(0);
    desk.run("mend game.toml france --restore")
        .exits(0)
        .says("Mail 2 was replaced");
    assert_eq!(held(&desk, "words"), ["Build 3 regulars"]);
}

#[test]
fn last_turns_mail_is_neither_taken_again_nor_obeyed_where_it_is_quoted() {
    let desk = Desk::with(GAME);
    let orders = "Build 4 colonials.\nBuild 1 guard.";
    let mail = eml("paris", "10:00 +0000", "Orders", orders);
    send(&desk, "france", &mail).exits(0);
    desk.run("run game.toml").exits(0);
    desk.run("do game.toml end-turn").exits(0);
    send(&desk, "france", &mail)
        .exits(2)
        .complains("the mail that was held for turn 3");
    let reply = eml(
        "paris",
        "11:00 +0000",
        "Re: Turn 3 results",
        &format!("Build a merchant.\n\n{orders}"),
    );
    send(&desk, "france", &reply).exits(0);
    assert_eq!(held(&desk, "words"), ["Build 1 merchant"]);
}

#[test]
fn an_mbox_gives_each_mail_to_the_nation_whose_address_it_has() {
    let desk = Desk::with(
        "game = \"colony\"\n[addresses]\nfrance = [\"Ben Lee <Ben@example.org>\"]\ngermany = [\"cy@example.org\"]",
    );
    desk.write(
        "all.mbox",
        std::fs::read(mails().join("clients/two-mails.mbox")).unwrap(),
    );
    desk.run("submit game.toml all.mbox").exits(0);
    assert_eq!(held(&desk, "words"), ["Build 2 regulars", "Build 5 guards"]);
    assert_eq!(
        desk.run("reports game.toml --json").json()["reports"][2]["to"],
        json!(["Ben@example.org"])
    );
}

#[rstest]
#[case::msg(b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0\0".to_vec(), "an Outlook `.msg`")]
#[case::tags_in_all_parts(
    format!("From: a@example.org\nContent-Type: multipart/mixed; boundary=b\n\n{}--b--", format!("--b\nContent-Type: text/html\n\n{}x\n", "<b>".repeat(6_000)).repeat(2)).into_bytes(),
    "limit of 10000 tags"
)]
fn what_cannot_be_read_is_named(#[case] mail: Vec<u8>, #[case] why: &str) {
    Desk::with(GAME)
        .pipe("submit game.toml - --as france", mail)
        .exits(2)
        .complains(why);
}

#[test]
fn a_mail_that_is_held_is_said_to_be_though_its_reply_cannot_be_written() {
    send(
        &Desk::with(GAME),
        "france --out absent/reply.txt",
        "Build 1 guard.",
    )
    .exits(2)
    .complains("Held 1 mail");
}

#[test]
fn a_comment_stays_beside_its_order() {
    let desk = Desk::with(GAME);
    send(&desk, "france", "Build 1 guard.\nBuild 1 regular.").exits(0);
    desk.write(
        "game.toml",
        desk.game().replace("\" },\n", "\" }, # by phone\n"),
    );
    desk.run("run game.toml").exits(0);
    let game = desk.game();
    assert_eq!(
        game.lines()
            .filter(|line| line.contains("\"done\"") && line.ends_with("# by phone"))
            .count(),
        2,
        "{game}"
    );
}

#[test]
fn reports_replace_only_what_they_wrote_and_nobody_has_edited() {
    let desk = Desk::with(GAME);
    desk.write("france.eml", "Build 1 guard.");
    desk.run("run game.toml").exits(0);
    desk.run("reports game.toml --out .")
        .exits(2)
        .complains("france.eml");
    desk.run("inbox game.toml --out france.eml")
        .exits(2)
        .complains("would replace");
    assert_eq!(desk.read("france.eml"), "Build 1 guard.");
    assert!(!desk.path("gazette.txt").exists());

    desk.run("reports game.toml --out out --cases").exits(0);
    desk.run("do game.toml end-turn").exits(0);
    desk.run("reports game.toml --out out --cases").exits(0);
    assert!(desk.read("out/italy.toml").contains("Turn 4"));
    desk.write(
        "out/italy.txt",
        desk.read("out/italy.txt") + "PS: Tripoli has fallen.",
    );
    desk.run("reports game.toml --out out")
        .exits(2)
        .complains("not as `referee` wrote it");
    assert!(desk.read("out/italy.txt").contains("Tripoli"));
}

#[test]
fn a_turn_that_a_release_has_run_keeps_its_steps() {
    let stored = std::fs::read_to_string(mails().join("held.toml")).unwrap();
    let desk = Desk::with(stored.split("[[step]]\ndo = \"end-turn\"").next().unwrap());
    assert_eq!(inbox(&desk)["mails"][0]["waits"], false);
    desk.run("run game.toml")
        .exits(0)
        .says("nothing new to run");
    send(&desk, "germany", "Sign a pact with Italy for 4 turns.").exits(0);
    desk.run("run game.toml")
        .exits(0)
        .says("Step 13: sign-pact")
        .omits("Taken out");
}
