//! `referee serve`.

use std::process::Command;

use rstest::rstest;
use serde_json::{Value, json};

use crate::desk::{ARMADA, Desk, MAIN, REFEREE, Run};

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
