//! However a mailed turn is come by, it ends as one run of its final mails and answers would.

use colony_rules::Nation;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use referee_commands::Command;
use referee_commands::command::{amend::Amend, mend::Mend, run::Run, submit::Submit, undo::Undo};
use serde_json::{Value, json};

const GAME: &str = r#"game = "colony"
[position]
year = 1890
wars = [["france", "spain"]]
nations.france.treasury = 200
territories.chad.nation = "france"
ships.a = { nation = "france", type = "merchant" }
ships.b = { nation = "spain", type = "merchant" }
"#;

/// Orders that depend on each other, or on an answer. OTHER is the other of the two nations.
const LINES: &[&str] = &[
    "Make peace with OTHER.",
    "Ally with OTHER.",
    "Sign a pact with OTHER for 3 turns.",
    "Upgrade Chad to a colony.",
    "Build a battleship.",
    "build item=regular count=9",
    "build item=regular count=9",
    "Oh, and 4 guards I suppose.",
    "Transfer 1 merchant to the Levant fleet.",
    "Intern the Italian forces.",
];

#[derive(Clone, Debug)]
enum Deed {
    Submit(bool, Vec<&'static str>, bool),
    Mend(bool, &'static str, Option<usize>),
    Run,
    Undo,
    /// The step so far from the end is taken out, or if it is a build, made one of a guard.
    Amend(usize, bool),
}

fn deed() -> impl Strategy<Value = Deed> {
    let lines = proptest::sample::subsequence(LINES, 2..8);
    let how = proptest::sample::select(
        &[
            "take", "wave", "yes", "no", "drop", "replace", "add", "restore", "discard",
        ][..],
    );
    prop_oneof![
        3 => (any::<bool>(), lines, any::<bool>()).prop_map(|(spain, lines, add)| Deed::Submit(spain, lines, add)),
        2 => any::<bool>().prop_map(|spain| Deed::Mend(spain, "take", None)),
        3 => (any::<bool>(), how, 1..4_usize).prop_map(|(spain, how, number)| Deed::Mend(spain, how, Some(number))),
        4 => Just(Deed::Run),
        1 => Just(Deed::Undo),
        2 => (0..3_usize, any::<bool>()).prop_map(|(back, remove)| Deed::Amend(back, remove)),
    ]
}

/// The game after a command, which changes nothing if it is refused.
fn after<C: Command>(text: &str, mut fields: Value) -> String {
    fields["source"] = text.into();
    let answer = conformance::run(&serde_json::from_value::<C>(fields).unwrap(), |_| 0).ok();
    json!(answer)["text"].as_str().unwrap_or(text).to_owned()
}

fn file(text: &str) -> Value {
    toml::from_str(text).unwrap()
}

fn play(text: &str, deed: &Deed) -> String {
    let nation = |spain| if spain { Nation::Spain } else { Nation::France };
    match deed {
        Deed::Submit(spain, lines, add) => {
            let mail = lines
                .join("\n\n")
                .replace("OTHER", &nation(!spain).to_string());
            after::<Submit>(
                text,
                json!({ "mail": { "text": mail }, "as": nation(*spain), "add": add, "force": true }),
            )
        }
        Deed::Mend(spain, how, number) => after::<Mend>(
            text,
            json!({ "nation": nation(*spain), "how": how, "number": number }),
        ),
        Deed::Run => after::<Run>(text, json!({})),
        Deed::Undo => after::<Undo>(text, json!({})),
        Deed::Amend(back, remove) => {
            let steps = file(text)["step"].as_array().cloned().unwrap_or_default();
            let Some((at, step)) = steps.iter().enumerate().skip(6).nth_back(*back) else {
                return text.to_owned();
            };
            let order = (!remove && step["do"] == "build")
                .then(|| format!("build nation={} item=guard", step["nation"]));
            after::<Amend>(
                text,
                json!({ "step": at + 1, "how": if order.is_some() { "replace" } else { "remove" }, "order": order }),
            )
        }
    }
}

/// The mails and the answers alone, with no trace of any run.
fn unrun(text: &str) -> String {
    let mut game = file(text);
    game.as_object_mut().unwrap().remove("step");
    let mails = game
        .get_mut("mail")
        .into_iter()
        .flat_map(|mail| mail.as_array_mut().unwrap());
    for order in mails
        .flat_map(|mail| mail["orders"].as_array_mut().unwrap())
        .filter(|order| order["fate"] != "set-aside")
    {
        order
            .as_object_mut()
            .unwrap()
            .retain(|key, _| !["fate", "ruled", "entered"].contains(&&**key));
    }
    toml::to_string(&game).unwrap()
}

/// Each step with its ruling, and each mail with its fates.
fn outcome(text: &str) -> [Value; 2] {
    let mut game = file(text);
    for step in game["step"].as_array_mut().unwrap() {
        step.as_object_mut().unwrap().remove("was");
    }
    [game["step"].take(), game["mail"].take()]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, failure_persistence: None, rng_seed: RngSeed::Fixed(23), max_shrink_iters: 200, ..ProptestConfig::default() })]

    #[test]
    fn any_course_ends_as_one_run_of_the_final_mails_and_answers(deeds in proptest::collection::vec(deed(), 6..18)) {
        let text = deeds.iter().fold(GAME.to_owned(), |text, deed| play(&text, deed));
        let [ran, once] = [&text, &unrun(&text)].map(|text| play(text, &Deed::Run));
        prop_assert_eq!(outcome(&ran), outcome(&once));
        prop_assert_eq!(play(&ran, &Deed::Run), ran);
    }
}
