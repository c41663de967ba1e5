//! A player orders only their own steps, and is told only what they may know.

use main_rules::{Action, Effect, Fault, Fort, Game, Name};
use rstest::rstest;
use serde_json::{Value, json};

use crate::case::{game, step};

fn table(hidden: Value, rival: Value) -> Game {
    game(json!({"given": {"gifts": true}, "position": {
        "seats": ["red", "blue"], "players": {"red": {"silver": 5}, "blue": rival},
        "ships": {"A": {"player": "red", "tile": "cape"}, "B": {"player": "red", "toc": "land-ho"}, "H": {"player": "blue"}},
        "tiles": {"cape": {}, "fog": hidden, "mist": {"state": "unexplored"}},
    }}))
}

fn with_secrets() -> Game {
    let fog = json!({"state": "unexplored", "original-edge": true, "treasure": true, "fort": 3});
    table(fog, json!({"silver": u32::MAX}))
}

fn red() -> Name {
    "red".into()
}

fn guess() -> Action {
    step(json!({"explore": {"ship": "A", "tile": "mist", "reveals": {"fort": 3}}}))
}

#[test]
fn secrets_change_no_candidate_and_no_ruling() {
    let (one, other) = (
        with_secrets(),
        table(
            json!({"state": "unexplored", "original-edge": true}),
            json!({}),
        ),
    );
    assert!(one.candidates(&red()).eq(other.candidates(&red())));
    let gift = step(json!({"give": {"from": "red", "to": "blue", "silver": 1}}));
    for action in [
        guess(),
        gift,
        step(json!({"land-ho": {"ship": "B", "tile": "fog"}})),
    ] {
        assert_ne!(one.rule(&action), other.rule(&action));
        assert_eq!(
            one.rule_for(&red(), &action),
            other.rule_for(&red(), &action)
        );
    }
}

#[test]
fn a_step_of_another_or_of_the_referee_is_refused() {
    let mut game = with_secrets();
    for action in [
        json!({"earn-interest": {"player": "blue", "silver": 1}}),
        json!({"mark-illegal": {"tile": "cape"}}),
    ] {
        let refusal = game.apply_for(&red(), &step(action)).unwrap_err();
        assert!(matches!(refusal.faults(), [Fault::NotTheirOrder { .. }]));
    }
    assert_eq!(game, with_secrets());
}

#[test]
fn a_face_is_shown_only_by_really_turning_it_up() {
    let mut game = with_secrets();
    let refusal = game.apply_for(&red(), &guess()).unwrap_err();
    assert!(matches!(refusal.faults(), [Fault::AgainstASecret { .. }]));
    let outcome = game
        .apply_for(
            &red(),
            &step(json!({"explore": {"ship": "A", "tile": "fog"}})),
        )
        .unwrap();
    assert!(matches!(
        outcome.effects().next(),
        Some(Effect::Explored {
            treasure: true,
            fort: Some(Fort(3)),
            ..
        })
    ));
}

#[rstest]
#[case(json!({"give": {"from": "red", "to": "blue", "silver": 1}}), [true, true, false])]
#[case(json!({"earn-interest": {"player": "red", "silver": 1}}), [true, false, false])]
#[case(json!({"mark-illegal": {"tile": "cape"}}), [true; 3])]
fn money_is_known_only_to_those_whose_purse_it_is(#[case] order: Value, #[case] known: [bool; 3]) {
    let (action, viewers) = (step(order), ["red", "blue", "gold"].map(Name::from));
    let outcome = table(json!({}), json!({})).check(&action).unwrap();
    let effect = outcome.effects().next().unwrap();
    assert_eq!(
        viewers.each_ref().map(|viewer| action.is_known_to(viewer)),
        known
    );
    assert_eq!(
        viewers.each_ref().map(|viewer| effect.is_known_to(viewer)),
        known
    );
}

#[rstest]
#[case(json!({"leaving": true}), false)]
#[case(json!({"refilled": true}), false)]
#[case(json!({"moved": true}), true)]
fn that_a_ship_has_been_refilled_for_is_a_secret(#[case] turn: Value, #[case] is_known: bool) {
    let order =
        step(json!({"adjust": {"reason": "A recount", "ships": {"A": {"this-turn": turn}}}}));
    assert_eq!(order.is_known_to(&"blue".into()), is_known);
}

#[rstest]
#[case(json!({"ships": {"A": {"this-turn": {"leaving": true}}}}), [1, 0])]
#[case(json!({"ships": {"A": {"this-turn": {"refilled": true}}}}), [1, 0])]
#[case(json!({"tiles": {"mist": {"treasure": true}}}), [0, 0])]
#[case(json!({"tiles": {"cape": {"treasure": true}}}), [1, 1])]
fn an_adjustment_tells_each_player_only_what_they_can_see(
    #[case] mut change: Value,
    #[case] told: [usize; 2],
) {
    change["reason"] = "A recount".into();
    let outcome = with_secrets()
        .check(&step(json!({"adjust": change})))
        .unwrap();
    let known = |viewer: &str| {
        outcome
            .effects()
            .filter(|it| it.is_known_to(&viewer.into()))
            .count()
    };
    assert_eq!(["red", "blue"].map(known), told);
}
