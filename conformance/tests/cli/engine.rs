//! `referee test --engine`.

use conformance::CORPUS;
use rstest::rstest;

use crate::cli::desk::{Desk, REFEREE, Run};

fn test(engine: &[&str], arguments: &str) -> Run {
    let engine = shlex::try_join(engine.iter().copied()).unwrap();
    Desk::new()
        .command(&format!("test {arguments}"))
        .args(["--engine", &engine])
        .output()
        .unwrap()
        .into()
}

fn wrong(fault: &str, arguments: &str) -> Run {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/wrong_engine.py");
    test(
        &["python3", script, REFEREE, fault],
        &format!("--game main {arguments}"),
    )
}

#[test]
fn our_own_server_passes_the_whole_corpus() {
    let run = test(&[REFEREE, "serve"], "--timeout 120")
        .exits(0)
        .says("pass armada 6.53:");
    run.says(&format!("{} passed, 0 failed", CORPUS.scenarios.len()));
}

#[test]
fn an_engine_need_not_name_its_faults_or_say_what_it_rests_on() {
    wrong("nameless", "--timeout 120").exits(0);
}

#[test]
fn one_that_names_its_faults_is_held_to_them() {
    wrong("wrong-fault", "--timeout 120")
        .exits(1)
        .says("got: mutiny");
}

#[rstest]
#[case("allow-loans", "3.3", "expected illegal, and it is legal")]
#[case("wrong-clause", "3.3", "expected it to break exactly: 3.3; got: 5.91")]
#[case("cite-all", "5.62", "cites what has no bearing")]
#[case("one-reading", "5.84/load", "expected it to turn on `full-round`")]
fn a_wrong_engine_fails_by_clause(#[case] fault: &str, #[case] clause: &str, #[case] why: &str) {
    let run = wrong(fault, &format!("--cites {clause} --timeout 120")).exits(1);
    run.says(&format!("FAIL main {clause}:")).says(why);
}

#[test]
fn a_wrong_engine_passes_the_clauses_that_it_has_right() {
    wrong("allow-loans", "--cites 5.62 --timeout 120")
        .exits(0)
        .says("pass main 5.62:");
}

#[rstest]
#[case("hang", 1, "gave no reply within 1s")]
#[case("crash", 120, "out of rum")]
#[case("babble", 120, "not the protocol")]
fn a_broken_engine_fails_clearly(#[case] fault: &str, #[case] timeout: u32, #[case] why: &str) {
    wrong(fault, &format!("--cites 5.91 --timeout {timeout}"))
        .exits(1)
        .says(why)
        .says("without being run")
        .says("0 passed");
}

#[test]
fn a_missing_engine_is_unusable_input() {
    test(&["./no-such-engine"], "")
        .exits(2)
        .complains("cannot start the engine");
}
