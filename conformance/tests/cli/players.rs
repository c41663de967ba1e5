//! `referee serve`, for a host whose players ask, and for a search.

use rstest::rstest;
use serde_json::{Value, json};

use crate::cli::desk::{ARMADA, COLONY, MAIN};
use crate::cli::serve::{converse, open};

fn talk(game: &str, requests: &[Value]) -> Vec<Value> {
    let requests = requests.iter().map(ToString::to_string);
    let mut replies = converse(&Vec::from_iter([open(game)].into_iter().chain(requests)));
    assert_eq!(replies.remove(0)["ok"], true);
    replies
}

const SECRET_TILE: &str = r#"game = "main"
position.seats = ["red", "blue"]
position.players = { red = { nation = "spanish", silver = 10 }, blue = { nation = "english", silver = 7777 } }
position.ships.A = { player = "red", toc = "land-ho" }
position.tiles.bay = { state = "unexplored", original-edge = true, treasure = true, fort = 9 }
given.gifts = true
"#;

#[rstest]
#[case(COLONY, "france", &["2222", "3333", "pelayo"], json!({"do": "collect-income", "nation": "france"}))]
#[case(SECRET_TILE, "red", &["777", "\"fort\":9"], json!({"do": "give", "from": "red", "to": "blue", "silver": 1}))]
fn no_operation_tells_a_player_a_secret(
    #[case] game: &str,
    #[case] player: &str,
    #[case] secrets: &[&str],
    #[case] step: Value,
) {
    let ops = [
        "actions",
        "candidates",
        "sample",
        "view",
        "duties",
        "awaited",
        "warnings",
        "position",
        "setup",
    ];
    let mut requests = ops.map(|op| json!({ "op": op, "as": player })).to_vec();
    requests.extend(["check", "apply"].map(|op| json!({ "op": op, "as": player, "step": step })));
    let replies = talk(game, &requests);
    assert_eq!(replies.last().unwrap()["ruling"]["verdict"], "legal");
    let whole = talk(game, &[json!({ "op": "position" })])[0].to_string();
    for secret in secrets {
        assert!(whole.contains(secret));
        replies
            .iter()
            .for_each(|reply| assert!(!reply.to_string().contains(secret), "{reply}"));
    }
}

#[rstest]
#[case(json!({"op": "apply", "step": {"do": "declare-war", "by": "italy", "on": "spain"}}))]
#[case(json!({"op": "apply", "step": {"do": "end-turn"}}))]
#[case(json!({"op": "view", "side": "spain"}))]
#[case(json!({"op": "actions", "side": "spain"}))]
#[case(json!({"op": "shots"}))]
#[case(json!({"op": "copy"}))]
#[case(json!({"op": "undo"}))]
#[case(json!({"op": "resolve", "orders": {"spain": []}}))]
fn a_player_is_refused_what_is_not_theirs(#[case] request: Value) {
    let mut asked = request.clone();
    asked["as"] = "france".into();
    let income = json!({"op": "apply", "step": {"do": "collect-income", "nation": "france"}});
    let mut request = request;
    if request["op"] == "shots" {
        request["side"] = "france".into();
    }
    let replies = talk(COLONY, &[income, asked, request]);
    assert_eq!(
        [&replies[1]["ok"], &replies[2]["ok"]],
        [false, true],
        "{replies:?}"
    );
}

#[test]
fn a_copy_is_played_on_and_the_game_stays() {
    let interest = json!({"do": "earn-interest", "player": "red", "silver": 2});
    let replies = talk(
        MAIN,
        &[
            json!({"op": "copy"}),
            json!({"op": "apply", "on": 1, "step": interest}),
            json!({"op": "position", "on": 1}),
            json!({"op": "position"}),
            json!({"op": "close", "on": 1}),
            json!({"op": "position", "on": 1}),
            json!({"op": "close"}),
        ],
    );
    let silver = |at: usize| &replies[at]["position"]["players"]["red"]["silver"];
    assert_eq!([&replies[0]["copy"], silver(2), silver(3)], [1, 12, 10]);
    assert_eq!(replies[5]["error"], "there is no copy 1");
    assert_eq!(replies[6]["ok"], false);
}

#[test]
fn a_seed_draws_the_same_step() {
    let draws =
        Vec::from_iter((0..16).map(|at| json!({"op": "sample", "side": "italy", "seed": at % 8})));
    let replies = talk(COLONY, &draws);
    assert_eq!(replies[..8], replies[8..]);
    assert!(replies.iter().any(|reply| *reply != replies[0]));
}

#[test]
fn a_joint_act_is_resolved_only_with_both_halves() {
    let ally = |with| json!([{"do": "form-alliance", "between": ["britain", with]}]);
    let orders =
        json!({"britain": ally("portugal"), "portugal": ally("portugal"), "italy": ally("italy")});
    let turn = &talk(COLONY, &[json!({"op": "resolve", "orders": orders})])[0]["resolution"];
    let fate = |nation: &str| &turn["fates"][nation][0]["fate"];
    assert_eq!(
        [fate("britain"), fate("portugal"), fate("italy")],
        ["done", "done", "unanswered"]
    );
    assert_eq!(
        turn["steps"].as_array().unwrap().last().unwrap()["do"],
        "form-alliance"
    );
}

#[test]
fn the_interceptors_are_the_ships_within_two_hexes() {
    let far = r#"far = { nation = "english", kind = "deep-draft", hex = "0305", strength = 6 }"#;
    let game = ARMADA.replace("0313", "0312") + far;
    let ask = |target| json!({"op": "interceptors", "target": target});
    let replies = talk(&game, &[ask("martin"), ask("nobody")]);
    assert_eq!(replies[0]["interceptors"]["ships"], json!(["revenge"]));
    assert_eq!(replies[1]["ok"], false);
}

#[test]
fn an_illegal_step_comes_with_its_remedy() {
    let guards = json!({"do": "build", "nation": "spain", "item": "guard", "count": 9});
    let ruling = &talk(COLONY, &[json!({"op": "check", "step": guards})])[0]["ruling"];
    // Spain starts with one of its eight.
    assert_eq!(ruling["remedies"][0]["step"]["count"], 7);
}

/// Two navies of 224 have 50,176 shots a side.
#[test]
fn too_many_shots_are_refused() {
    let ship = |n: usize| {
        let nation = ["france", "spain"][n % 2];
        format!("ships.s{n} = {{ nation = '{nation}', type = 'battleship' }}\n")
    };
    let ships = String::from_iter((0..448).map(ship));
    let game = format!("game = 'colony'\n[position]\nwars = [['france', 'spain']]\n{ships}");
    let replies = talk(&game, &[json!({"op": "shots", "side": "france"})]);
    assert!(replies[0].to_string().contains("reach the limit of 50000"));
}
