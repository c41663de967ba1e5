//! `submit`, `inbox`, `mend` and `run`: a turn from the players' mails.

use referee_case::GameId;
use rstest::rstest;
use serde_json::{Value, json};

use crate::cli::desk::{ARMADA, Desk, Run};
use crate::cli::letters::mails;
use crate::cli::schema::{admits, validator};

pub const GAME: &str = r#"game = "colony" # Ours.

[addresses]
france = ["paris@example.org"]
spain = ["Madrid@example.org"]

[position]
turn = 3
year = 1882
"#;

pub fn eml(from: &str, hour: &str, subject: &str, body: &str) -> String {
    format!(
        "From: A Player <{from}@example.org>\nSubject: {subject}\nDate: Thu, 8 Jan 2026 {hour}\n\n{body}\n"
    )
}

pub fn send(desk: &Desk, nation: &str, mail: &str) -> Run {
    desk.pipe(&format!("submit game.toml - --as {nation}"), mail)
}

pub fn inbox(desk: &Desk) -> Value {
    desk.run("inbox game.toml --json").exits(0).json()
}

/// One field of each order that is held.
pub fn held(desk: &Desk, field: &str) -> Vec<Value> {
    let inbox = inbox(desk);
    let orders = inbox["mails"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|mail| mail["orders"].as_array().unwrap());
    orders.map(|order| order[field].clone()).collect()
}

#[test]
fn a_reply_says_what_was_understood_what_it_costs_and_what_was_not() {
    let desk = Desk::with(GAME);
    let before = desk.report()["position"].clone();
    let reply = send(
        &desk,
        "france",
        "Build 3 regulars and a cruiser.\nAlly with Italy.\nInvade Tunis with 2 guards",
    )
    .exits(0)
    .says("Build 3 regulars: £30")
    .says("Build 1 cruiser This would be refused. Illegal under")
    .says("This needs Italy to order it too")
    .says("That costs £30, and leaves £210")
    .says("Line 3: Invade Tunis with 2 guards");
    assert!(reply.out.lines().all(|line| line.chars().count() <= 72));
    assert_eq!(desk.report()["position"], before);
    assert!(desk.game().contains("# Ours."));
    desk.run("show game.toml")
        .says("Yet to send: Britain, Germany, Spain, Italy and Portugal.");
}

#[test]
fn json_is_a_line_for_each_mail_and_a_bad_one_stops_no_other() {
    let desk = Desk::with(GAME);
    desk.write(
        "a.eml",
        eml("stranger", "09:00 +0000", "Orders", "Build 2 guards"),
    );
    desk.write(
        "b.eml",
        eml(
            "MADRID",
            "09:00 +0000",
            "Orders",
            "Hello,\n\nBuild 4 regulars\nTake Fez.",
        ),
    );
    let run = desk
        .run("submit game.toml a.eml absent.eml b.eml --json")
        .exits(2)
        .complains("no nation has the address");
    let lines: Vec<Value> = run
        .out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(
        [
            &lines[0]["problems"][0]["file"],
            &lines[2]["nation"],
            &lines[2]["turn"]
        ],
        [&json!("a.eml"), &json!("spain"), &json!(3)]
    );
    let order = &lines[2]["orders"][0];
    assert_eq!(
        order["step"],
        json!({"do": "build", "nation": "spain", "item": "regular", "count": 4})
    );
    assert_eq!(
        [
            &order["line"],
            &order["verdict"],
            &lines[2]["unread"][0]["text"]
        ],
        [&json!(3), &json!("legal"), &json!("Take Fez.")]
    );
    assert_eq!(inbox(&desk)["sent"], json!(["spain"]));
}

#[test]
fn a_later_mail_replaces_an_earlier_unless_it_is_added() {
    let desk = Desk::with(GAME);
    send(&desk, "france", "Build 2 guards. Take Fez.")
        .exits(0)
        .omits("replaces your earlier");
    send(&desk, "france", "Build 3 regulars.")
        .exits(0)
        .says("This mail replaces your earlier one, which had 1 order");
    assert_eq!(held(&desk, "words"), ["Build 3 regulars"]);
    assert_eq!(inbox(&desk)["mails"][0]["unread"], json!([]));
    send(&desk, "france --add", "Build 1 guard.")
        .exits(0)
        .says("Still held from your earlier mail: 1. Build 3 regulars")
        .says("costs £45");
    assert_eq!(held(&desk, "words"), ["Build 3 regulars", "Build 1 guard"]);
}

#[rstest]
#[case::older(
    eml("paris", "11:30 +0200", "Orders", "Build 1 guard"),
    "older than the mail held"
)]
#[case::subject(
    eml("paris", "12:00 +0000", "Re: turn 2", "Build 1 guard"),
    "it is for turn 2, and this is turn 3"
)]
#[case::heading(
    eml("paris", "12:00 +0000", "Turn 3", "Orders for turn 4:\nBuild 1 guard"),
    "it is for turn 4"
)]
fn an_older_mail_or_one_for_another_turn_is_taken_only_by_force(
    #[case] mail: String,
    #[case] why: &str,
) {
    let desk = Desk::with(GAME);
    desk.pipe(
        "submit game.toml -",
        eml(
            "paris",
            "10:00 +0000",
            "Re: turn 2 results",
            "Turn 3\n\nBuild 2 regulars",
        ),
    )
    .exits(0);
    let before = desk.game();
    desk.pipe("submit game.toml -", &mail)
        .exits(2)
        .complains(why);
    desk.pipe("submit game.toml - --force --dry-run", &mail)
        .exits(0);
    assert_eq!(desk.game(), before);
    desk.pipe("submit game.toml - --force", &mail).exits(0);
    assert_eq!(held(&desk, "words"), ["Build 1 guard"]);
}

#[rstest]
#[case::another_address(
    eml("paris", "10:00 +0000", "Orders", "Build 1 guard"),
    "not Spain's address"
)]
#[case::empty(" \n".to_owned(), "it has no text")]
#[case::bytes("x".repeat(5 << 20), "over the limit of 4096 KiB")]
#[case::text("word ".repeat(60_000), "over the limit of 256 KiB")]
#[case::own("word ".repeat(7_000), "over the limit of 32 KiB")]
#[case::tags("<div>".repeat(10_001), "over the limit of 10000 tags")]
#[case::sentences("Well. ".repeat(501), "over the limit of 500 sentences")]
#[case::orders("build item=guard\n".repeat(201), "over the limit of 200 orders")]
#[case::nesting(format!("{}</div>", "<blockquote>".repeat(3_000)), "it has no text|HTML cannot be read")]
fn a_mail_that_cannot_be_held_changes_nothing(#[case] mail: String, #[case] why: &str) {
    let desk = Desk::with(GAME);
    let run = send(&desk, "spain", &mail).exits(2);
    assert!(
        why.split('|').any(|why| run.err.contains(why)),
        "{}",
        run.err
    );
    assert_eq!(desk.game(), GAME);
}

#[test]
fn only_colony_quest_has_mail_and_none_holds_anothers_order() {
    send(&Desk::with(ARMADA), "spanish", "Build 1 guard")
        .exits(2)
        .complains("only Colony Quest");
    let forged = "\n[[mail]]\nnation = \"spain\"\nturn = 3\norders = [{ line = 1, text = \"\", order = \"end-turn\" }]\n";
    Desk::with(format!("{GAME}{forged}"))
        .run("run game.toml")
        .exits(2)
        .complains("is not Spain's to give");
}

#[test]
fn no_reply_or_account_differs_with_another_nations_mail() {
    let seen = |spains: Option<&str>| {
        let desk = Desk::with(GAME);
        spains
            .into_iter()
            .for_each(|mail| drop(send(&desk, "spain", mail).exits(0)));
        let mail = "Ally with Spain. Build a battleship named Gloire.";
        let runs = [
            send(&desk, "france --dry-run --json", mail),
            send(&desk, "france", mail),
        ];
        let shown = [
            "show game.toml --for france",
            "show game.toml --for france --json",
            "check game.toml --for france",
        ];
        Vec::from_iter(
            runs.into_iter()
                .chain(shown.map(|each| desk.run(each)))
                .map(|run| run.exits(0).out),
        )
    };
    let alone = seen(None);
    assert_eq!(alone, seen(Some("Ally with France.")));
    assert_eq!(
        alone,
        seen(Some(
            "Declare war on France. Build a merchant named Gloire. Take Nice."
        ))
    );
}

#[test]
fn an_unread_line_is_made_an_order_or_waved_away() {
    let desk = Desk::with(GAME);
    send(&desk, "france", "Build a merchant.\n\nSome cavalry, say two.\n\nIf it rains:\n- build 2 guards\n\nTake Fez.").exits(0);
    desk.run("mend game.toml france 1")
        .exits(2)
        .complains("is not read as an order");
    desk.run("mend game.toml france 1 adjust nation=france money=9 reason=x")
        .exits(2)
        .complains("not France's to give");
    desk.run("mend game.toml france 9 --wave")
        .exits(2)
        .complains("has no unread line 9");
    desk.run("mend game.toml spain 1 --wave")
        .exits(2)
        .complains("Spain has sent nothing");
    desk.run("mend game.toml france 1 build 2 mounted infantry")
        .exits(0);
    desk.run("mend game.toml france 1 build 2 mounted infantry")
        .exits(2)
        .complains("has been made an order");
    desk.run("mend game.toml france 3").exits(0);
    desk.run("mend game.toml france 1 --drop").exits(0);
    assert_eq!(
        held(&desk, "words"),
        ["Build 2 mounted infantry brigades", "Build 2 guards"]
    );
    assert_eq!(held(&desk, "text")[0], "Some cavalry, say two.");

    desk.run("do game.toml end-turn --dry-run")
        .exits(0)
        .complains("income is not collected for Britain, France")
        .complains("France has 2 orders not run")
        .complains("France has 2 unread lines not dealt with");
    desk.run("mend game.toml --wave").exits(0);
    desk.run("run game.toml").exits(0);
    assert_eq!(desk.run("do game.toml end-turn").exits(0).err, "");
    assert!(desk.game().contains("Take Fez."));
    assert_eq!(inbox(&desk)["sent"], json!([]));
}

const TURN: [(&str, &str); 4] = [
    (
        "britain",
        "Ally with Portugal. Sign a 2 turn pact with France.",
    ),
    (
        "france",
        "Declare war on Spain. Build 2 battleships and 3 regulars.",
    ),
    ("portugal", "Build a port at Luanda. Ally with Britain."),
    ("spain", "We surrender conditionally to Italy."),
];

#[test]
fn a_run_keeps_every_fate_whatever_order_the_mails_came_in() {
    let play = |order: [usize; 4]| {
        let desk = Desk::with(GAME);
        order
            .iter()
            .for_each(|at| drop(send(&desk, TURN[*at].0, TURN[*at].1).exits(0)));
        let before = desk.game();
        let preview = desk.run("run game.toml --dry-run --json").exits(0).out;
        assert_eq!(desk.game(), before);
        assert_eq!(desk.run("run game.toml --json").exits(0).out, preview);
        (preview, desk)
    };
    let (ran, desk) = play([0, 1, 2, 3]);
    assert_eq!(ran, play([3, 2, 0, 1]).0);
    assert_eq!(
        held(&desk, "fate")[..5],
        ["done", "unanswered", "done", "refused", "done"]
    );
    let position = &desk.report()["position"];
    assert_eq!(position["alliances"], json!([["britain", "portugal"]]));
    assert_eq!(
        [
            &position["nations"]["france"]["treasury"],
            &position["nations"]["germany"]["treasury"]
        ],
        [210, 175]
    );
    desk.run("test game.toml").exits(0);
    let after = desk.game();
    desk.run("run game.toml")
        .exits(0)
        .says("nothing new to run");
    assert_eq!(desk.game(), after);
}

#[test]
fn a_late_mail_is_run_with_the_half_that_waited_for_it() {
    let desk = Desk::with(GAME);
    send(&desk, "france", "Ally with Spain. Build 1 guard.").exits(0);
    desk.run("run game.toml")
        .exits(0)
        .says("Spain sent no matching order");
    send(&desk, "france", "Build 5 guards.")
        .exits(2)
        .complains("have been run");
    desk.run("mend game.toml france 2 --drop")
        .exits(2)
        .complains("is a step of the game");
    send(&desk, "spain", "Ally with France.").exits(0);
    desk.run("run game.toml").exits(0);
    assert_eq!(held(&desk, "fate"), ["done"; 3]);
    assert_eq!(desk.steps(), 6 + 2);
}

#[test]
fn an_order_that_is_undone_is_run_again_once() {
    let desk = Desk::with(GAME);
    send(&desk, "france", "build item=guard\nbuild item=guard").exits(0);
    desk.run("run game.toml").exits(0);
    desk.run("undo game.toml").exits(0);
    assert_eq!(held(&desk, "fate"), [json!("done"), Value::Null]);
    desk.run("run game.toml").exits(0);
    assert_eq!(
        desk.report()["position"]["nations"]["france"]["treasury"],
        210
    );
}

#[test]
fn a_json_game_and_serve_hold_mail_too() {
    let ask =
        |request: Value| Desk::new().pipe("serve", format!("{request}\n")).json()["answer"].clone();
    let mail = json!({"bytes": "QnVpbGQgMiBndWFyZHM="});
    let held = ask(
        json!({"op": "submit", "source": r#"{"game": "colony"}"#, "mail": mail, "as": "italy"}),
    );
    let held = ask(
        json!({"op": "submit", "source": held["text"], "mail": {"text": "Take Fez"}, "as": "spain"}),
    );
    let waved = ask(json!({"op": "mend", "source": held["text"], "how": "wave"}));
    let ran = ask(json!({"op": "run", "source": waved["text"]}));
    assert_eq!(
        ran["steps"][6]["order"],
        "build nation=italy item=guard count=2"
    );
    assert_eq!(
        ask(json!({"op": "inbox", "source": ran["text"]}))["unfinished"],
        json!([])
    );
}

#[test]
fn every_answer_and_the_file_fit_their_schemas() {
    let desk = Desk::with(GAME);
    let fits = |kind: &str, value: Value| admits(&validator(GameId::Colony, kind), &value, kind);
    fits(
        "submit",
        send(
            &desk,
            "france --json",
            "Ally with Spain. Build 9 cruisers and 1 guard. Take Fez.",
        )
        .json(),
    );
    fits("inbox", inbox(&desk));
    fits("mend", desk.run("mend game.toml --wave --json").json());
    fits("run", desk.run("run game.toml --json").json());
    fits("case", toml::from_str(&desk.game()).unwrap());
}

#[test]
fn a_fleet_is_found_with_or_without_that_word_in_its_name() {
    let desk = Desk::with("game = \"colony\"");
    desk.run(
        "do game.toml join-fleet nation=britain \"fleet=Channel Fleet\" ships=britain-battleship-1",
    )
    .exits(0);
    let read = desk
        .pipe(
            "submit game.toml - --as britain --json",
            "Move the Channel Fleet 1 zone.",
        )
        .json();
    assert_eq!(read["orders"][0]["step"]["fleet"], "Channel Fleet");
}

/// Never edit `held.toml`: a later release must still open it, and run its orders.
#[test]
fn a_saved_game_with_held_orders_still_opens() {
    let desk = Desk::with(std::fs::read(mails().join("held.toml")).unwrap());
    desk.run("test game.toml").exits(0);
    assert_eq!(inbox(&desk)["sent"], json!(["france", "spain"]));
    desk.run("run game.toml").exits(0);
    assert_eq!(held(&desk, "fate"), ["done"; 3]);
    let position = &desk.report()["position"];
    assert_eq!(position["tributes"][0]["percent"], 25);
    assert_eq!(
        position["nations"]["spain"]["pending"],
        json!([{"item": "regular", "count": 5}])
    );
}
