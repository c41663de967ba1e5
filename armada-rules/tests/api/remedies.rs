//! The nearest legal step to an illegal one.

use armada_rules::{Action, Game};
use rstest::rstest;
use serde_json::{Value, from_value, json};

fn unit(nation: &str, kind: &str, hex: &str, strength: Value) -> Value {
    json!({"nation": nation, "kind": kind, "hex": hex, "strength": strength})
}

fn with(mut unit: Value, key: &str, value: impl Into<Value>) -> Value {
    unit[key] = value.into();
    unit
}

fn game(setup: Value) -> Game {
    Game::new(from_value(setup).unwrap()).unwrap()
}

/// The advice for an illegal step. Each remedy is taken, on a copy.
fn advice(game: &Game, step: Value) -> Vec<String> {
    let step: Action = from_value(step).unwrap();
    assert_ne!(game.check(&step).unwrap_err().violations(), []);
    let remedies = game.remedies(&step);
    for remedy in &remedies {
        game.clone().apply(&remedy.action).unwrap();
    }
    remedies.iter().map(ToString::to_string).collect()
}

/// A laden Spanish stack is spotted in 1012, with three English ships near.
fn channel() -> Game {
    let armed = |hex, strength| with(unit("english", "deep-draft", hex, strength), "munitions", 2);
    let aboard = |strength| json!({"nation": "spanish", "kind": "land", "aboard": "urca", "strength": strength});
    let urca = with(
        unit("spanish", "deep-draft", "1012", json!([4, 2])),
        "capacity",
        json!([10, 5]),
    );
    game(json!({"position": {"units": {
        "urca": with(urca, "sighting", "spotted"),
        "galley": with(unit("spanish", "oared", "1012", json!([3, 1])), "capacity", 3),
        "tercio": aboard(json!([9, 5])),
        "gunners": aboard(json!([3, 2])),
        "levy": unit("spanish", "land", "1012", json!(2)),
        "pioneers": unit("spanish", "land", "1012", json!(1)),
        "ark": armed("1011", json!([8, 4])),
        "moon": unit("english", "shallow-sail", "1011", json!(2)),
        "charles": armed("1010", json!(5)),
    }}}))
}

#[rstest]
#[case(json!({"intercept": {"target": "urca", "units": ["ark", "moon"], "at": "1011"}}), "bring charles too")]
#[case(json!({"intercept": {"target": "urca", "at": "1010"}}), "gather ark, charles and moon in 1011")]
#[case(json!({"attack": {"units": ["ark"], "hex": "1012", "target": "galley"}}), "attack the deep-draft urca")]
#[case(json!({"attack": {"units": ["ark", "moon"], "hex": "1012"}}), "attack with ark alone")]
#[case(json!({"sail": {"units": ["urca"], "to": "1013"}}), "bring galley too")]
#[case(json!({"embark": {"units": ["levy", "pioneers"], "ship": "urca"}}), "leave out levy")]
#[case(json!({"remove-third": {"side": "spanish", "units": ["tercio"]}}), "remove tercio and pioneers")]
fn the_nearest_remedy_comes_first(#[case] step: Value, #[case] nearest: &str) {
    assert_eq!(advice(&channel(), step)[0], nearest);
}

/// With urca reduced, 12 points have room for 8. With it sunk, they have room for 3.
#[rstest]
#[case(json!({"losses": ["urca"]}), "take 1 step from urca and 1 step from tercio")]
#[case(json!({"losses": ["galley", "ark"]}), "take 1 step from ark, 1 step from urca and 1 step from tercio")]
#[case(json!({"losses": ["galley", "galley", "urca"]}), "take 1 step from galley, 2 steps from urca and 2 steps from tercio")]
#[case(json!({"losses": ["moon"]}), "take 1 step from ark")]
#[case(json!({"cargo-losses": ["gunners"]}), "take no losses")]
fn losses_fall_anew_and_the_table_takes_as_many(#[case] result: Value, #[case] nearest: &str) {
    let mut game = channel();
    game.apply(&Action::attack(["ark"], "1012".parse().unwrap()))
        .unwrap();
    assert_eq!(advice(&game, json!({"resolve": result})), [nearest]);
}

#[test]
fn no_other_hex_is_offered_if_the_one_chosen_will_do() {
    let step = json!({"intercept": {"target": "urca", "units": ["ark", "moon"], "at": "1011"}});
    assert_eq!(advice(&channel(), step), ["bring charles too"]);
}

#[test]
fn a_remedy_keeps_the_die() {
    let mut game = channel();
    game.apply(&Action::attack(["ark"], "1012".parse().unwrap()))
        .unwrap();
    let part = from_value(json!({"disengage": {"roll": 2, "units": ["urca"]}})).unwrap();
    assert_eq!(game.remedies(&part)[0].action, Action::disengage(2));
}

#[test]
fn a_step_that_is_not_illegal_has_none() {
    let (game, to) = (channel(), "1010".parse().unwrap());
    assert_eq!(game.remedies(&Action::sail(["ark"], to)), []);
    assert_eq!(game.remedies(&Action::sail(["nobody"], to)), []);
}

#[rstest]
#[case(json!({"march": {"units": ["tercio"], "to": "2112"}}), "leave the siege by 2013")]
#[case(json!({"sail": {"units": ["rata"], "to": "2112"}}), "leave the siege by 2011")]
#[case(json!({"lift-siege": {"hex": "2012", "to": "2112"}}), "leave the siege by 2013, and the ships by 2011")]
fn besiegers_are_shown_the_way_back(#[case] step: Value, #[case] nearest: &str) {
    let game = game(json!({
        "given": {
            "cities": {"sluys": {"hex": "2012", "side": "english", "port": true, "fortress": true}},
            "hexes": {"2013": {"terrain": "land"}},
        },
        "position": {
            "sieges": {"2012": {"besieger": "spanish", "from": "2013", "ships-from": "2011"}},
            "units": {
                "tercio": unit("spanish", "land", "2012", json!(9)),
                "rata": unit("spanish", "deep-draft", "2012", json!(6)),
                "garrison": unit("english", "land", "2012", json!(4)),
            },
        },
    }));
    assert_eq!(advice(&game, step), [nearest]);
}

#[rstest]
#[case(json!({"ports": {"cadiz": ["a", "b"]}}), "lay up b at cadiz and a at lisbon")]
#[case(json!({"ports": {"cadiz": ["b"]}, "forced": true}), "lay up b at cadiz and a at lisbon")]
fn ships_are_given_a_plan(#[case] order: Value, #[case] nearest: &str) {
    let port = |hex, value| json!({"hex": hex, "side": "spanish", "port": true, "activation-value": value});
    let ship = |strength: u16| unit("spanish", "deep-draft", "0840", strength.into());
    let game = game(json!({
        "given": {"cities": {"cadiz": port("0840", 6), "lisbon": port("0535", 8)}},
        "position": {"units": {"a": ship(8), "b": ship(6)}},
    }));
    assert_eq!(advice(&game, json!({"deactivate": order})), [nearest]);
}

#[test]
fn a_plan_is_told_port_by_port() {
    let port = |hex, value| json!({"hex": hex, "side": "spanish", "port": true, "activation-value": value});
    let ship = |strength: u16| unit("spanish", "deep-draft", "0840", strength.into());
    let game = game(json!({
        "given": {"cities": {"cadiz": port("0840", 9), "lisbon": port("0535", 8)}},
        "position": {"units": {"a": ship(3), "b": ship(3), "c": ship(3), "d": ship(8)}},
    }));
    let step = json!({"deactivate": {"ports": {"cadiz": ["a", "b", "c", "d"]}}});
    assert_eq!(
        advice(&game, step),
        ["lay up a, b and c at cadiz, and d at lisbon"]
    );
}

#[test]
fn troops_land_before_their_ship_is_laid_up() {
    let ship = with(
        unit("spanish", "deep-draft", "0840", json!(4)),
        "capacity",
        4,
    );
    let aboard = |strength| json!({"nation": "spanish", "kind": "land", "aboard": "rata", "strength": strength});
    let game = game(json!({
        "given": {"cities": {"cadiz": {"hex": "0840", "side": "spanish", "port": true, "activation-value": 9}}},
        "position": {"units": {"rata": ship, "urca": ship, "tercio": aboard(4), "levy": aboard(2)}},
    }));
    let step = json!({"deactivate": {"ports": {"cadiz": ["urca"]}}});
    assert_eq!(advice(&game, step), ["first put levy ashore"]);
}

#[test]
fn the_phase_of_an_owed_attack_is_opened_first() {
    let mut game = game(
        json!({"position": {"phase": "naval-movement", "phasing": "spanish", "units": {
            "urca": with(unit("spanish", "deep-draft", "1012", json!(4)), "sighting", "spotted"),
            "ark": with(unit("english", "deep-draft", "1011", json!(8)), "munitions", 2),
        }}}),
    );
    game.apply(&Action::intercept("urca", "1011".parse().unwrap()))
        .unwrap();
    let step = json!({"next-phase": {"phase": "maintenance"}});
    assert_eq!(
        advice(&game, step),
        ["first open Spain's Naval Combat Phase"]
    );
}
