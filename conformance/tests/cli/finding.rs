//! Finding a clause in players' words. The questions and their answers are model-labelled.

use referee_case::GameId;
use rstest::rstest;
use serde_json::{Value, json};

use crate::cli::desk::{Desk, answer};

fn ids(list: &Value, key: &str) -> Vec<String> {
    let ids = list.as_array().unwrap().iter();
    ids.map(|each| each[key].as_str().unwrap().to_owned())
        .collect()
}

fn in_one_game(game: &str, question: &str) -> Vec<String> {
    let found = answer(&json!({ "op": "explain", "game": game, "query": question }));
    ids(&found["clauses"], "id")
}

fn in_all_games(game: &str, question: &str) -> Vec<String> {
    let found = answer(&json!({ "op": "find", "query": question }));
    let clauses = ids(&found["found"], "clause").into_iter();
    let of_the_game = |(clause, its): (String, String)| if its == game { clause } else { its };
    clauses
        .zip(ids(&found["found"], "game"))
        .map(of_the_game)
        .collect()
}

/// `unseen.tsv` measures the search, so nothing in it may be put into a glossary.
#[rstest]
#[case::samples(include_str!("../questions/samples.tsv"), 100)]
#[case::practice(include_str!("../questions/practice.tsv"), 85)]
#[case::unseen(include_str!("../questions/unseen.tsv"), 85)]
fn the_right_clause_is_among_the_first_three(
    #[case] questions: &str,
    #[case] percent: usize,
    #[values(in_one_game, in_all_games)] search: fn(&str, &str) -> Vec<String>,
) {
    let is_missed = |line: &&str| {
        let [game, question, right] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        let first = search(game, question).into_iter().take(3);
        !first
            .into_iter()
            .any(|id| right.split(' ').any(|each| each == id))
    };
    let asked = questions
        .lines()
        .skip(1)
        .filter(|line| !line.ends_with("\t-"));
    let missed: Vec<_> = asked.clone().filter(is_missed).collect();
    let count = asked.count();
    println!("{} of {count}", count - missed.len());
    assert!(
        count > 0 && (count - missed.len()) * 100 >= count * percent,
        "{missed:#?}"
    );
}

/// A question whose clauses are `-` has no answer in the sheet.
#[rstest]
#[case::samples(include_str!("../questions/samples.tsv"), 100, 0)]
#[case::unseen(include_str!("../questions/unseen.tsv"), 75, 5)]
fn it_says_when_the_sheet_is_silent(
    #[case] questions: &str,
    #[case] least_said: usize,
    #[case] most_turned_away: usize,
) {
    // For those with an answer and those without: how many there are, and how many are called silent.
    let mut counts = [[0; 2]; 2];
    for line in questions.lines().skip(1) {
        let [game, question, right] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        let found = answer(&json!({ "op": "explain", "game": game, "query": question }));
        let [asked, silent] = &mut counts[usize::from(right == "-")];
        *asked += 1;
        *silent += usize::from(found["covered"] == false);
    }
    let [[answered, turned_away], [unanswered, said]] = counts;
    println!(
        "silent for {said} of {unanswered} with no answer, and {turned_away} of {answered} with one"
    );
    assert!(unanswered > 0 && said * 100 >= unanswered * least_said);
    assert!(turned_away * 100 <= answered * most_turned_away);
}

#[test]
fn one_sheets_silence_does_not_hide_anothers_answer() {
    let found = answer(&json!({ "op": "find", "query": "can I borrow money" }));
    assert_eq!(found["covered"], true);
}

#[rstest]
fn silence_is_said_first(#[values("explain", "ask")] command: &str) {
    let run = Desk::new().run(&format!(
        "{command} armada how many movement points does a galleon have"
    ));
    assert!(
        run.out.starts_with("The sheet seems to be silent"),
        "{}",
        run.out
    );
}

#[rstest]
#[case(GameId::Armada, include_str!("../../commands/glossary/armada.toml"))]
#[case(GameId::Colony, include_str!("../../commands/glossary/colony.toml"))]
#[case(GameId::Main, include_str!("../../commands/glossary/main.toml"))]
fn a_glossary_has_every_clause_and_no_other(#[case] game: GameId, #[case] text: &str) {
    let glossary: Value = toml::from_str(text).unwrap();
    let listed = glossary["clauses"].as_object().unwrap();
    let clauses = game.catalogue().clauses.iter().map(|clause| clause.id);
    assert_eq!(Vec::from_iter(listed.keys()), Vec::from_iter(clauses));
    let mut texts = listed.values().chain(glossary["alike"].as_array().unwrap());
    assert!(texts.all(Value::is_string));
}

#[rstest]
#[case::slip("colony", "reperations", "peace/b")]
#[case::swapped("armada", "evacuate the garrsion", "10.52")]
#[case::begun("colony", "repara", "peace/b")]
#[case::accent("armada", "La Coruña", "corunna-santander")]
#[case::letter("colony", "term A", "peace/a")]
#[case::number("armada", "what does 6.58 say about wind?", "6.58")]
#[case::game_named("main", "Spanish Main forts", "3.10")]
fn it_comes_first(#[case] game: &str, #[case] question: &str, #[case] clause: &str) {
    assert_eq!(in_all_games(game, question)[0], clause);
}

#[rstest]
fn nothing_found_is_an_empty_list(#[values("xyzzy", "what is the", "99.9")] question: &str) {
    let run = Desk::new().run(&format!("explain armada --json {question}"));
    assert_eq!(run.exits(2).json()["clauses"], json!([]));
    assert!(in_all_games("armada", question).is_empty());
}

#[test]
fn a_word_is_not_found_inside_another() {
    Desk::new()
        .run("explain armada flee")
        .says("7.43")
        .omits("11.14");
}

#[test]
fn ask_takes_a_question_and_then_values() {
    let desk = Desk::new();
    desk.run("ask colony how many guards can I have count=3")
        .exits(1)
        .says("Illegal under expense/guard");
    desk.run("ask main 'may I borrow?'")
        .exits(0)
        .says("Spanish Main 3.3");
    desk.run("ask main xyzzy")
        .exits(2)
        .complains("nothing in Spanish Main");
}

#[test]
fn ask_leads_with_the_step_that_the_values_overturn_and_stops_there() {
    let run = Desk::new()
        .run("ask armada 6.58 revenge.kind=shallow-sail")
        .exits(1)
        .omits("Invalid")
        .omits("next-phase");
    let mut lines = run.out.lines().skip(2);
    assert!(
        lines
            .next()
            .unwrap()
            .starts_with("The disputed step: intercept")
    );
    assert!(lines.next().unwrap().contains("Illegal under 6.58"));
}
