//! The nearest legal steps to an illegal one.

use main_rules::Game;
use rstest::rstest;
use serde_json::{Value, json};

use crate::case::{game, step};

/// Ship A is inland, B is on the edge, and C is about to make Landfall.
///
/// ```text
/// fog - bay - gap - cape - point
///         \- sound -/
/// ```
fn table() -> Game {
    game(json!({
        "given": {"gifts": true, "sail-without-party": false, "neighbours": {
            "bay": ["fog", "gap", "sound"], "cape": ["gap", "sound", "point"],
            "sound": [], "gap": [], "fog": [], "point": [],
        }},
        "position": {
            "seats": ["red", "blue"], "players": {"red": {"silver": 5, "cards": {"functional": 1, "modifier": 2}}},
            "ships": {
                "A": {"player": "red", "tile": "bay"}, "B": {"player": "red", "tile": "cape"},
                "C": {"player": "red", "toc": "landfall"}, "H": {"player": "blue"},
            },
            "tiles": {
                "bay": {"original-edge": false, "treasure": true}, "sound": {"original-edge": false},
                "cape": {"original-edge": true}, "point": {"original-edge": true, "treasure": true},
                "gap": {"state": "blank"}, "fog": {"state": "unexplored", "treasure": true},
            },
        },
    }))
}

#[rstest]
#[case::too_many(json!([{"refill": {"ship": "B", "draws": ["functional", "functional", "functional"]}}]), &["draw 2 cards"])]
#[case::too_few(json!([{"refill": {"ship": "B", "draws": ["modifier", "functional"]}}]), &["draw 3 cards"])]
#[case::inland(json!([{"sail-home": {"ship": "A"}}]), &[
    "sail ship A to cape on the original edge, and leave from there in the next turn",
])]
#[case::just_there(json!([{"move": {"ship": "A", "path": ["sound", "cape"]}}, {"sail-home": {"ship": "A"}}]), &["end the turn, and do it in a later one"])]
#[case::bound(json!([{"refill": {"ship": "B", "draws": ["functional", "functional"]}}, "end-turn"]), &["sail ship B home now"])]
#[case::arrives_inland(json!([{"landfall": {"ship": "C", "tile": "sound"}}]), &["arrive on cape", "arrive on point"])]
#[case::gap(json!([{"move": {"ship": "A", "path": ["gap", "cape"]}}]), &["go by sound and cape"])]
#[case::ends_in_a_gap(json!([{"move": {"ship": "A", "path": ["sound", "cape", "gap"]}}]), &["stop at cape"])]
#[case::not_laid(json!([{"send-party": {"ship": "A", "tile": "fog"}}]), &["explore fog first"])]
#[case::bad_move(json!([{"move": {"ship": "A", "path": ["sound"]}}, {"mark-illegal": {"tile": "sound"}}, "end-turn"]), &[
    "take back the move of ship A, and replay it", "forfeit the move of ship A, if it cannot be replayed",
])]
#[case::bad_chest(json!([{"load-treasure": {"ship": "A"}}, {"mark-illegal": {"tile": "bay"}}, "end-turn"]), &["give back what ship A collected by way of the illegal tile"])]
#[case::party_away(json!([{"send-party": {"ship": "B", "tile": "point"}}, "end-turn", "end-turn", {"sail-home": {"ship": "B"}}]), &["bring back the party of ship B first"])]
#[case::anothers_chest(json!([{"load-treasure": {"ship": "A", "owner": "blue"}}]), &["load the chest for red"])]
#[case::strikes(json!([{"ship-ahoy": {"challenger": "A", "challenged": "H", "declined-by": "challenger", "strikes": true, "fights-on": true}}]), &["end the action, with the colours of ship A still flying"])]
#[case::loan(json!([{"lend": {"from": "red", "to": "blue", "silver": 5}}]), &["give the silver outright, with nothing to be repaid"])]
#[case::loan_beyond_the_purse(json!([{"lend": {"from": "red", "to": "blue", "silver": 6}}]), &[])]
#[case::false_count(json!([{"show-backs": {"player": "red", "modifiers": 1}}]), &["show the backs, and claim no number"])]
fn the_last_step_has_these_remedies(#[case] steps: Value, #[case] advice: &[&str]) {
    let mut steps: Vec<_> = steps
        .as_array()
        .unwrap()
        .iter()
        .cloned()
        .map(step)
        .collect();
    let (last, mut game) = (steps.pop().unwrap(), table());
    for step in &steps {
        game.apply(step).unwrap();
    }
    assert_ne!(game.check(&last).unwrap_err().violations(), []);
    let remedies = game.remedies(&last);
    assert_eq!(
        Vec::from_iter(remedies.iter().map(ToString::to_string)),
        advice
    );
    assert_eq!(game.remedies_for(&"red".into(), &last), remedies);
    assert_eq!(game.remedies_for(&"blue".into(), &last), []);
}
