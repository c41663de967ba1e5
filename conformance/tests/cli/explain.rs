//! `referee explain`.

use referee_case::GameId;
use rstest::rstest;

use crate::cli::desk::Desk;

#[rstest]
#[case::parts("main 5.84", &["5.84/carry", "5.84/load", "full-round", "Worked disputes"])]
#[case::text_not_number("main 3.10", &["Spanish Main 3.10"])]
#[case::switch("colony 'Pact Breach'", &["both-costs (default)", "breach-only"])]
#[case::verb("colony surrender", &["to.N.victor", "Example: referee do game.toml surrender"])]
#[case::word("armada siege", &["10.14", "10.42", "enter-siege"])]
#[case::section("armada 6", &["6.11", "6.58"])]
#[case::moved("armada 12.14", &["Armada 12.12", "From 12.14"])]
#[case::used_again("armada 13.22", &["Armada 13.2 ", "Armada 13.22"])]
fn it_finds(#[case] query: &str, #[case] texts: &[&str]) {
    texts.iter().fold(
        Desk::new().run(&format!("explain {query}")).exits(0),
        |run, text| run.says(text),
    );
}

#[test]
fn it_suggests_the_nearest_word() {
    Desk::new()
        .run("explain main refil-modifiers")
        .exits(2)
        .complains("`refill-modifiers`");
    Desk::new().run("explain mian").exits(2).complains("`main`");
}

#[rstest]
fn it_lists_every_clause_and_has_an_example_of_every_verb(
    #[values(GameId::Armada, GameId::Colony, GameId::Main)] game: GameId,
) {
    let overview = Desk::new().run(&format!("explain {game}")).exits(0);
    game.catalogue()
        .clauses
        .iter()
        .fold(overview, |run, clause| {
            run.says(&format!(" {}: ", clause.id))
        });
    let cases = conformance::CORPUS.cases(game).unwrap();
    for verb in game.catalogue().verbs() {
        assert!(
            cases
                .iter()
                .flat_map(|case| &case.steps)
                .any(|step| step.action.child(&verb.name).is_some()),
            "{}",
            verb.name
        );
        assert!(
            !verb.about.is_empty() && verb.fields.iter().all(|field| !field.about.is_empty()),
            "{}",
            verb.name
        );
    }
}

#[test]
fn a_short_word_is_matched_whole() {
    Desk::new()
        .run("explain colony CH")
        .says("naval/crippled")
        .omits("chips/declare-war");
}

#[test]
fn a_clause_that_a_number_reaches_twice_is_told_once() {
    let run = Desk::new()
        .run("explain armada 12.22")
        .says("old 12.22 is deleted")
        .says("new 12.22 is old 12.23");
    assert_eq!(run.out.matches("The sheet, in our words").count(), 1);
}
