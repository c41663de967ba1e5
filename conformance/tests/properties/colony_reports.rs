//! A mailed turn's reports depend neither on the order of the mails nor on another's secrets.

use colony_rules::Nation;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use referee_commands::Command;
use referee_commands::command::{
    r#do::Do, mend::Mend, reports::Reports, run::Run, show::Show, submit::Submit,
};
use serde_json::{Value, json};

const GAME: &str = r#"game = "colony"
[position]
year = 1890
wars = [["britain", "spain"], ["france", "spain"]]
"#;

/// What each nation may order in the open. Some clash, and some are halves of joint acts.
const PUBLIC: [&[&str]; 6] = [
    &[
        "form-alliance between=britain,portugal",
        "surrender by=spain kind=conditional to.1.victor=britain to.1.term=d to.1.ships=spain-battleship-1",
        "declare-war on=portugal",
    ],
    &[
        "surrender by=spain kind=conditional to.1.victor=france to.1.term=d to.1.ships=spain-battleship-1",
        "negotiate-peace between=france,spain",
        "declare-war on=germany",
    ],
    &[
        "declare-war on=france",
        "sign-pact between=germany,italy turns=3",
    ],
    &[
        "surrender kind=conditional to.1.victor=britain to.2.victor=france",
        "negotiate-peace between=france,spain",
    ],
    &[
        "sign-pact between=germany,italy turns=3",
        "declare-war on=germany",
    ],
    &["form-alliance between=britain,portugal"],
];

/// What any nation may order in secret, with names that the others use too.
const SECRET: &[&str] = &[
    "build item=merchant name=Victory",
    "build item=port name=Victory",
    "build item=regular count=3",
    "build item=dreadnaught",
    "join-fleet fleet=home ships=Victory",
    "join-fleet fleet=home ships=\"1 merchant\"",
    "move-fleet fleet=first zones=2",
    "Hold the Nile whatever it costs",
];

type Mails = Vec<Vec<&'static str>>;

fn mails(lists: [&'static [&'static str]; 6]) -> impl Strategy<Value = Mails> {
    Vec::from(lists.map(|list| proptest::sample::subsequence(list, 0..=list.len())))
}

pub(super) fn answer<C: Command>(text: &str, mut fields: Value) -> C::Answer {
    fields["source"] = text.into();
    conformance::run(&serde_json::from_value::<C>(fields).unwrap(), |_| 0).unwrap()
}

/// The game after two turns in which the nations mail in this order: all their orders, and then
/// their secret ones again.
fn play(public: &Mails, secret: &Mails, arrival: &[usize]) -> String {
    let mut text = GAME.to_owned();
    for public in [public, &vec![Vec::new(); 6]] {
        for &at in arrival {
            let mail = [&["build item=colonial"], &public[at][..], &secret[at]]
                .concat()
                .join("\n\n");
            let submit = json!({ "mail": { "text": mail }, "as": Nation::ALL[at] });
            text = answer::<Submit>(&text, submit).text.unwrap();
        }
        text = answer::<Mend>(&text, json!({ "how": "take" }))
            .text
            .unwrap();
        text = answer::<Run>(&text, json!({})).text.unwrap();
        text = answer::<Do>(&text, json!({ "orders": "end-turn" }))
            .text
            .unwrap();
    }
    text
}

/// For the gazette and then each nation, every form of both turns' reports.
fn reports(text: &str) -> Vec<String> {
    let [first, second] =
        [1, 2].map(|turn| answer::<Reports>(text, json!({ "turn": turn, "cases": true })).reports);
    for line in first
        .iter()
        .chain(&second)
        .flat_map(|report| report.text.lines())
    {
        assert!(line.chars().count() <= 72, "{line}");
    }
    first
        .iter()
        .zip(&second)
        .map(|both| json!(both).to_string())
        .collect()
}

fn position(text: &str) -> Option<String> {
    answer::<Show>(text, json!({ "as-case": true })).text
}

const IN_ORDER: [usize; 6] = [0, 1, 2, 3, 4, 5];

proptest! {
    #![proptest_config(ProptestConfig { cases: 2, failure_persistence: None, rng_seed: RngSeed::Fixed(25), max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    fn every_order_of_arrival_gives_the_same_position_and_reports(
        public in mails(PUBLIC),
        secret in mails([SECRET; 6]),
        arrival in Just(IN_ORDER.to_vec()).prop_shuffle(),
    ) {
        let [one, other] = [&IN_ORDER[..], &arrival].map(|arrival| play(&public, &secret, arrival));
        prop_assert_eq!(position(&one), position(&other));
        prop_assert_eq!(reports(&one), reports(&other));
    }

    #[test]
    fn no_report_changes_with_the_others_secrets(
        public in mails(PUBLIC),
        mut others in mails([SECRET; 6]),
        viewer in 0..6_usize,
    ) {
        let all = vec![SECRET.to_vec(); 6];
        others[viewer] = SECRET.to_vec();
        let [one, other] = [&all, &others].map(|secret| reports(&play(&public, secret, &IN_ORDER)));
        for (at, (one, other)) in one.iter().zip(&other).enumerate() {
            if at == 0 || at == viewer + 1 {
                prop_assert_eq!(one, other);
            } else if others[at - 1] != SECRET {
                prop_assert_ne!(one, other);
            }
        }
    }
}
