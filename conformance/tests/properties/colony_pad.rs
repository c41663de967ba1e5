//! Every mail that the order pad writes is read as the orders that were picked.

use colony_rules::Nation;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use referee_commands::command::{pad::OrderPad, reports::Reports, submit::Submit};
use serde_json::json;

use super::colony_reports::answer;

const GAME: &str = r#"game = "colony"
[position]
year = 1890
wars = [["britain", "spain"], ["france", "spain"]]
alliances = [["britain", "france"]]
forts."St. John's" = { nation = "britain", type = "modern" }
territories."Río de Oro" = { nation = "spain", eligible = true }
"#;

const NAMES: &[&str] = &[
    "Dakar",
    "Port Said",
    "St. John's",
    "If Not",
    "Turn 9",
    "São Tomé",
];
const FOR_THE_MAP: &[&str] = &[
    "Invade Tripoli with 2 regulars, unless Spain does",
    "Build 9 guards",
    "> From: Tunis",
    "--",
    "",
    "On 4 Jan 2027 at 09:10, gil@example.org wrote:",
    "Orders for turn 5?",
    "Hold <b>Cuba</b>",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, failure_persistence: None, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn what_the_pad_writes_is_read_rightly(
        player in 0..6_usize,
        picks in prop::collection::vec((any::<Index>(), prop::sample::select(NAMES), 1..5_u32), 0..14),
        map in prop::sample::subsequence(FOR_THE_MAP, 0..5),
    ) {
        let reports = answer::<Reports>(GAME, json!({ "cases": true })).reports;
        let view = reports[player + 1].case.as_deref().unwrap();
        let offers = answer::<OrderPad>(view, json!({})).offers;
        let lines = Vec::from_iter(picks.iter().map(|(index, name, number)| {
            let offer = index.get(&offers);
            match offer.asks.as_deref() {
                None => offer.order.clone(),
                Some(key @ ("turns" | "zones")) => format!("{} {key}={number}", offer.order),
                Some(key @ "to.1.units") => format!("{} {key}=regular,guard", offer.order),
                Some(key) => format!("{} {key}={name:?}", offer.order),
            }
        }));
        let pad = answer::<OrderPad>(view, json!({ "orders": lines, "map": map.join("\n") }));
        let mail = json!({ "mail": { "text": pad.mail }, "as": Nation::ALL[player] });
        let read = answer::<Submit>(GAME, mail).done.read;

        prop_assert!(!read.waits, "{}", pad.mail);
        prop_assert_eq!(pad.orders.is_empty(), picks.is_empty());
        prop_assert_eq!(
            Vec::from_iter(read.orders.iter().map(|order| (&order.order, order.verdict, order.cost))),
            Vec::from_iter(pad.orders.iter().map(|order| (&order.read.order, order.read.verdict, order.read.cost)))
        );
        prop_assert_eq!(
            Vec::from_iter(read.unread.iter().map(|line| (line.text.as_str(), line.map))),
            Vec::from_iter(map.iter().filter(|line| !line.is_empty()).map(|line| (*line, true)))
        );
    }
}
