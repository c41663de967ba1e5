//! A constructor gives what a case file means by the same words.

use armada_rules::{Action, City, Hex, Kind, Nation, Phase, Side, Unit};
use rstest::rstest;
use serde_json::{Value, from_value, json};

fn hex() -> Hex {
    "1012".parse().unwrap()
}

#[rstest]
#[case(
    Action::next_phase(Phase::LandCombat, Side::English),
    json!({"next-phase": {"phase": "land-combat", "phasing": "english"}})
)]
#[case(Action::sail(["ark"], hex()), json!({"sail": {"units": ["ark"], "to": "1012"}}))]
#[case(Action::march(["foot"], hex()), json!({"march": {"units": ["foot"], "to": "1012"}}))]
#[case(Action::spot("rata", 3), json!({"spot": {"target": "rata", "roll": 3}}))]
#[case(Action::intercept("rata", hex()), json!({"intercept": {"target": "rata", "at": "1012"}}))]
#[case(Action::attack(["ark"], hex()), json!({"attack": {"units": ["ark"], "hex": "1012"}}))]
#[case(Action::disengage(5), json!({"disengage": {"roll": 5}}))]
#[case(Action::resolve(["ark", "ark"]), json!({"resolve": {"losses": ["ark", "ark"]}}))]
fn of_an_action(#[case] action: Action, #[case] written: Value) {
    assert_eq!(action, from_value(written).unwrap());
}

#[rstest]
#[case(
    Unit::new(Nation::English, Kind::DeepDraft, [6, 3]).at(hex()).in_fleet("howard"),
    json!({"nation": "english", "kind": "deep-draft", "strength": [6, 3], "hex": "1012", "fleet": "howard"})
)]
#[case(
    Unit::new(Nation::English, Kind::Land, [4]).aboard("ark"),
    json!({"nation": "english", "kind": "land", "strength": [4], "aboard": "ark"})
)]
fn of_a_unit(#[case] unit: Unit, #[case] written: Value) {
    assert_eq!(unit, from_value(written).unwrap());
}

#[rstest]
#[case(City::new(hex()), json!({"hex": "1012"}))]
#[case(
    City::port(hex(), Side::English, 8),
    json!({"hex": "1012", "side": "english", "port": true, "fortress": false, "activation-value": 8})
)]
#[case(City::new(hex()).fortified(), json!({"hex": "1012", "fortress": true}))]
fn of_a_city(#[case] city: City, #[case] written: Value) {
    assert_eq!(city, from_value(written).unwrap());
}

#[test]
fn troops_load_only_aboard_a_ship_of_their_own_side() {
    let loads = |nation: &str, kind: &str| {
        let setup = serde_json::json!({"position": {"units": {
            "carrier": {"nation": nation, "kind": kind, "hex": "1014", "strength": 3},
            "troops": {"nation": "spanish", "kind": "land", "aboard": "carrier", "strength": 1},
        }}});
        armada_rules::Game::new(serde_json::from_value(setup).unwrap()).is_ok()
    };
    assert!(loads("spanish", "deep-draft"));
    assert!(!loads("english", "deep-draft"));
    assert!(!loads("spanish", "land"));
}
