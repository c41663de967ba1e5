//! Past a limit comes a refusal that names it.

use std::fmt::Write;

use referee_case::input::limits;
use rstest::rstest;
use serde_json::json;

use crate::cli::desk::{ARMADA, COLONY, Desk, MAIN};
use crate::cli::serve::{converse, open};

#[rstest]
#[case::bytes(|| "#".repeat(limits::BYTES + 1), "16 MiB")]
#[case::steps(|| format!("game = 'main'\nstep = [{}]", "{},".repeat(limits::STEPS + 1)), "100000 steps")]
#[case::brackets(|| format!("a = {}", "[".repeat(99_999)), "32 levels")]
#[case::dotted_key(|| "a.".repeat(99_999), "32 levels")]
#[case::both(|| format!("a = {}1{}", "{ b.c.d = ".repeat(20), "}".repeat(20)), "32 levels")]
#[case::json_nesting(|| format!("{}1{}", "{\"a\":".repeat(99_999), "}".repeat(99_999)), "32 levels")]
#[case::tables(|| "a.b.c.d.e.f.g.h.i.j.k=1\n".repeat(limits::TABLES / 10 + 1), "500000 tables")]
#[case::tokens(|| ",".repeat(limits::TOKENS + 1), "6000000 tokens")]
fn a_file_past_a_limit_is_refused(#[case] text: fn() -> String, #[case] limit: &str) {
    Desk::with(text())
        .run("check game.toml")
        .exits(2)
        .complains(limit);
}

#[rstest]
#[case(
    ARMADA,
    r#"{ nation = "spanish", kind = "oared", hex = "2020", strength = 1 }"#,
    2
)]
#[case(COLONY, r#"{ nation = "italy", type = "merchant" }"#, 2)]
#[case(MAIN, "{}", 4)]
fn five_thousand_pieces_load_and_one_more_does_not(
    #[case] game: &str,
    #[case] piece: &str,
    #[case] there: u32,
) {
    let mut text = game.to_owned();
    (there..5000).for_each(|number| writeln!(text, "p{number} = {piece}").unwrap());
    Desk::with(&text).run("check game.toml").exits(0);
    let run = Desk::with(format!("{text}last = {piece}"))
        .run("check game.toml")
        .exits(2);
    assert!(run.err.replace(',', "").contains("5000"), "{}", run.err);
}

#[rstest]
#[case(COLONY, "build nation=france item=supply-point count=4294967295")]
#[case(COLONY, "build nation=france item=merchant count=4294967296")]
#[case(COLONY, "build nation=france item=guard count=-1")]
#[case(COLONY, "sign-pact between=britain,italy turns=4294967295")]
#[case(&COLONY.replace("turn = 7", "turn = 4294967295"), "end-turn")]
#[case(&MAIN.replace("\"red\", \"blue\"]", "\"red\"]\nround = 4294967295"), "end-turn")]
#[case(MAIN, "adjust reason=windfall players.red.receives=4294967295")]
#[case(ARMADA, "sail units=martin to=99999")]
fn an_extreme_number_is_refused(#[case] game: &str, #[case] order: &str) {
    let desk = Desk::with(game);
    assert!(matches!(
        desk.run(&format!("do game.toml {order}")).code,
        1 | 2
    ));
    assert_eq!(desk.game(), game);
}

fn crowd(game: &str, count: usize, piece: impl Fn(usize) -> String) -> String {
    (0..count).fold(game.to_owned(), |text, n| {
        text + &format!("p{n} = {{ {} }}\n", piece(n))
    })
}

fn stack(ships: usize, in_fleets: bool) -> String {
    let fleet = |n| {
        if in_fleets {
            format!(", fleet = 'p{n}'")
        } else {
            String::new()
        }
    };
    let game = crowd(ARMADA, ships, |n| {
        format!(
            "nation = 'spanish', kind = 'oared', hex = '2020', strength = 1{}",
            fleet(n)
        )
    });
    crowd(&(game + "[position.fleets]\n"), ships, |_| String::new())
}

#[rstest]
#[case(
    stack(501, false),
    "spanish",
    "hex 2020 is over the limit of 500 units"
)]
#[case(stack(1_300, true), "spanish", "the limit of 50000")]
fn steps_are_not_listed_past_a_limit(
    #[case] game: String,
    #[case] side: &str,
    #[case] limit: &str,
) {
    let asked = ["actions", "candidates", "sample"].map(|op| json!({"op": op, "side": side}));
    let mut lines = vec![
        open(&game),
        json!({"op": "choices", "source": game}).to_string(),
    ];
    lines.extend(asked.map(|request| request.to_string()));
    let replies = converse(&lines);
    assert_eq!(replies[0]["ok"], true);
    for reply in &replies[1..] {
        assert!(reply["error"].as_str().unwrap().contains(limit), "{reply}");
    }
}

#[test]
fn a_hex_at_the_limit_is_sampled() {
    let sample = json!({"op": "sample", "side": "spanish"}).to_string();
    assert!(converse(&[open(&stack(500, false)), sample])[1]["sample"].is_object());
}

#[test]
fn a_save_past_the_limit_blames_the_output() {
    let text = format!("{MAIN}{}\n", "#".repeat(limits::BYTES - MAIN.len() - 20));
    let desk = Desk::with(&text);
    desk.run("do game.toml end-turn")
        .exits(2)
        .complains("the output is too large")
        .complains("16 MiB");
    assert!(desk.game() == text);
}

#[test]
fn a_search_that_reached_its_bound_is_saved_and_not_made_again() {
    let ships = crowd("", 4, |n| {
        format!(
            "nation = 'spanish', kind = 'oared', hex = '0238', strength = {}",
            if n < 3 { 4 } else { 2 }
        )
    });
    let port = "side = 'spanish', port = true, activation-value = 7";
    let desk = Desk::with(format!(
        "game = 'armada'\n[given]\nsearch-limit = 0\n[given.cities]\n\
         lisbon = {{ hex = '0238', {port} }}\ncadiz = {{ hex = '0544', {port} }}\n[position.units]\n{ships}"
    ));
    let order = "deactivate forced=true ports.lisbon=p0 ports.cadiz=p2,p3 best-plan=true";
    desk.run(&format!("do game.toml {order}"))
        .exits(0)
        .says("stopped at its bound of 0");
    // One search counts ships, and that of the rival reading counts strength.
    let saved: toml::Value = toml::from_str(&desk.game()).unwrap();
    assert_eq!(saved["given"]["searched"].as_table().unwrap().len(), 2);

    // This much work would settle it, so only the record can stop the search.
    let raised = desk.game().replace("limit = 0", "limit = 900000");
    Desk::with(&raised)
        .run("check game.toml")
        .omits("stopped at its bound");
    Desk::with(raised.replace(" = 0\n", " = 900000\n"))
        .run("check game.toml")
        .says("stopped at its bound of 900000");
}
