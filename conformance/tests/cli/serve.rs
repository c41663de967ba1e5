//! `referee serve`.

use std::process::Command;

use rstest::rstest;
use serde_json::{Value, json};

use crate::cli::desk::{ARMADA, COLONY, Desk, MAIN, REFEREE, Run};

pub fn open(game: &str) -> String {
    let mut request: Value = toml::from_str(game).unwrap();
    request["op"] = "open".into();
    request.to_string()
}

pub fn converse(lines: &[impl AsRef<[u8]>]) -> Vec<Value> {
    let input = lines
        .iter()
        .map(AsRef::as_ref)
        .collect::<Vec<_>>()
        .join(&b'\n');
    let out = Desk::new().pipe("serve", input).exits(0).out;
    let replies: Vec<Value> = out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(replies.len(), lines.len());
    replies
}

const POSITION: &str = r#"{"op": "position"}"#;

#[test]
fn check_previews_and_apply_commits() {
    let request = |op| {
        json!({"op": op, "id": 7, "step": {"do": "earn-interest", "player": "red", "silver": 3}})
            .to_string()
    };
    let replies = converse(&[
        &*open(MAIN),
        &request("check"),
        POSITION,
        &request("apply"),
        POSITION,
    ]);
    assert_eq!((&replies[1], &replies[1]["id"]), (&replies[3], &json!(7)));
    assert_eq!(replies[2]["position"]["players"]["red"]["silver"], 10);
    assert_eq!(replies[4]["position"]["players"]["red"]["silver"], 12);
}

#[test]
fn a_roll_is_listed_once_with_its_chances() {
    let sail = r#"{"op": "apply", "step": {"do": "sail", "units": ["martin"], "to": "0312"}}"#;
    let replies = converse(&[
        &*open(ARMADA),
        sail,
        r#"{"op": "actions", "side": "english"}"#,
    ]);
    let rolls: Vec<_> = replies[2]["actions"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(|choice| choice["outcomes"].as_array())
        .collect();
    assert_eq!(rolls.len(), 1);
    let mut chances: Vec<_> = rolls[0]
        .iter()
        .map(|outcome| outcome["chance"].to_string())
        .collect();
    chances.sort();
    assert_eq!(chances, ["[1,3]", "[2,3]"]);
}

#[rstest]
#[case(b"ahoy", "not JSON")]
#[case(b"", "not JSON")]
#[case(b"\xff\xfe", "not UTF-8")]
#[case(b"[1]", "a table")]
#[case(br#"{"op": "aply"}"#, "`apply`")]
#[case(br#"{"op": "apply"}"#, "`step` is missing")]
#[case(br#"{"op": "position", "stp": 1}"#, "unknown key")]
#[case(br#"{"op": "apply", "step": {"do": "lend", "silvr": 1}}"#, "`silver`")]
#[case(br#"{"op": "actions", "side": "bleu"}"#, "`blue`")]
#[case(br#"{"op": "open", "game": "main", "format": 2}"#, "format 1")]
#[case(
    br#"{"op": "open", "game": "main", "position": {"tiles": {"bay": {"fort": 10}}}}"#,
    "3.10"
)]
#[case("[".repeat(99) + &"]".repeat(99), "nesting")]
#[case(vec![b' '; 17 << 20], "16 MiB")]
fn a_bad_line_gets_an_error_and_changes_nothing(
    #[case] line: impl AsRef<[u8]>,
    #[case] cause: &str,
) {
    let replies = converse(&[open(MAIN).as_bytes(), line.as_ref(), POSITION.as_bytes()]);
    assert_eq!(replies[1]["ok"], false);
    assert!(
        replies[1]["error"].as_str().unwrap().contains(cause),
        "{}",
        replies[1]
    );
    assert_eq!(replies[2]["position"]["players"]["red"]["silver"], 10);
}

#[test]
fn nothing_is_ruled_before_a_game_is_open() {
    assert!(
        converse(&[POSITION])[0]["error"]
            .as_str()
            .unwrap()
            .contains("no game is open")
    );
}

#[test]
fn the_python_client_plays() {
    let client = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/client.py");
    let output = Command::new("python3")
        .args([client, REFEREE])
        .output()
        .expect("python3 is needed");
    Run::from(output)
        .exits(0)
        .says("illegal under expense/dreadnaught, naval/first-year")
        .says("legal declare-war France has -5 chips");
}

#[rstest]
fn an_id_comes_back_as_it_was_typed(
    #[values(
        "1.50",
        "1e3",
        "-0",
        "123456789012345678901234567890",
        "\"7\"",
        "null",
        "[1.0,{\"a\":2.50}]"
    )]
    id: &str,
) {
    let reply = Desk::new()
        .pipe("serve", format!(r#"{{"op": "position", "id": {id}}}"#))
        .out;
    assert!(
        reply.starts_with(&format!(r#"{{"id":{id},"ok":"#)),
        "{reply}"
    );
}

fn talk(game: &str, requests: &[Value]) -> Vec<Value> {
    let lines: Vec<_> = [open(game)]
        .into_iter()
        .chain(requests.iter().map(Value::to_string))
        .collect();
    converse(&lines).split_off(1)
}

#[test]
fn a_rust_games_log_is_sent_as_it_is() {
    use colony_rules::{Action, Nation};
    let war = Action::DeclareWar {
        by: Nation::Germany,
        on: Nation::Italy,
    };
    let replies = talk(
        COLONY,
        &[
            json!({"op": "apply", "step": war}),
            json!({"op": "position"}),
        ],
    );
    assert_eq!(replies[1]["position"]["nations"]["germany"]["chips"], -5);
    let replies = talk(
        MAIN,
        &[json!({"op": "apply", "step": main_rules::Action::EndTurn})],
    );
    assert_eq!(replies[0]["ruling"]["verdict"], "legal");
}

#[test]
fn undo_takes_back_legal_steps_only() {
    let apply = |step| json!({"op": "apply", "step": step});
    let (undo, position) = (json!({"op": "undo"}), json!({"op": "position"}));
    let loan = json!({"do": "lend", "from": "red", "to": "blue", "silver": 1});
    let replies = talk(
        MAIN,
        &[
            position.clone(),
            apply(json!("end-turn")),
            apply(loan),
            undo.clone(),
            position,
            undo,
        ],
    );
    assert_eq!(replies[3]["undone"], json!({"do": "end-turn"}));
    assert_eq!(replies[4], replies[0]);
    assert_eq!(replies[5]["ok"], false);
}

#[test]
fn an_interface_learns_what_a_piece_may_not_do_and_why() {
    let request = json!({"op": "candidates", "side": "red", "subject": {"ship": "A"}});
    let replies = talk(
        MAIN,
        &[
            request,
            json!({"op": "sample", "side": "red"}),
            json!({"op": "actions", "side": "red"}),
        ],
    );
    let candidates = replies[0]["candidates"].as_array().unwrap();
    assert!(candidates.iter().all(|each| each["step"]["ship"] == "A"));
    let landfall = candidates
        .iter()
        .find(|each| each["step"]["do"] == "landfall")
        .unwrap();
    assert_eq!(landfall["ruling"]["verdict"], "undecided");
    assert!(
        landfall["ruling"]["subjects"]
            .as_array()
            .unwrap()
            .contains(&json!({"tile": "bay"}))
    );
    assert!(
        replies[2]["actions"]
            .as_array()
            .unwrap()
            .contains(&replies[1]["sample"])
    );
}

#[test]
fn one_clause_can_be_asked_alone() {
    // Spain is not short of money for a dreadnaught in 1880, only early.
    let game = COLONY.replace("1896", "1880");
    let step = json!({"do": "build", "nation": "spain", "item": "dreadnaught"});
    let ask = |clause| json!({"op": "check", "step": step, "clause": clause});
    let replies = talk(
        &game,
        &[ask("naval/first-year"), ask("expense/dreadnaught")],
    );
    assert_eq!(
        [0, 1].map(|at| &replies[at]["ruling"]["verdict"]),
        ["illegal", "legal"]
    );
}

#[test]
fn a_player_is_sent_only_what_is_theirs() {
    let view = talk(COLONY, &[json!({"op": "view", "side": "france"})]).remove(0);
    assert_eq!(view["view"]["nations"]["france"]["treasury"], 1111);
    assert_eq!(view["view"]["nations"]["spain"]["treasury"], Value::Null);

    let game = MAIN.replace("\"landfall\"", "\"land-ho\"").replace(
        "\"explored\"",
        "\"unexplored\", original-edge = true, fort = 3",
    );
    let ask = |unseen| json!({"op": "check", "unseen": unseen, "step": {"do": "land-ho", "ship": "A", "tile": "bay"}});
    let replies = talk(&game, &[ask(false), ask(true)]);
    assert!(replies[0].to_string().contains("fort") && !replies[1].to_string().contains("fort"));
    assert_eq!(replies[1]["ruling"]["verdict"], "legal");
}

#[test]
fn a_command_takes_a_file_as_text_and_gives_the_new_text() {
    let done = converse(&[json!({"op": "do", "source": MAIN, "orders": "end-turn"}).to_string()])
        .remove(0);
    assert_eq!(done["answer"]["text"], Desk::after(MAIN, "end-turn").game());
    let undone =
        converse(&[json!({"op": "undo", "source": done["answer"]["text"]}).to_string()]).remove(0);
    assert_eq!(undone["answer"]["text"], MAIN);

    let bad = converse(&[
        json!({"op": "check", "source": MAIN.replace("silver = 10", "silver = -1")}).to_string(),
    ])
    .remove(0);
    assert_eq!(bad["problems"][0]["line"], 7);
    assert_eq!(bad["problems"][0]["key"], "position.players.red.silver");
}
