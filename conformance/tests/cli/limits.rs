//! Past a limit comes a refusal that names it.

use std::fmt::Write;

use conformance::input::limits;
use rstest::rstest;

use crate::desk::{ARMADA, COLONY, Desk, MAIN};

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
