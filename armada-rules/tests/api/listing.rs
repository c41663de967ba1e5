//! Which steps are proposed, and whose they are.

use armada_rules::{Action, Awaited, Choice, Game, Side};
use rstest::rstest;
use serde_json::{Value, from_value, json};

fn unit(nation: &str, kind: &str, hex: &str) -> Value {
    json!({"nation": nation, "kind": kind, "hex": hex, "strength": [4, 2]})
}

/// Spanish troops besiege a port, in which an English ship has come to the garrison's relief.
fn siege(more: &[(&str, Value)]) -> Game {
    let mut setup = json!({
        "given": {"cities": {"sluys": {"hex": "2012", "side": "english", "port": true, "fortress": true}}},
        "position": {
            "sieges": {"2012": {"besieger": "spanish", "from": "2011"}},
            "fleets": {"howard": {}},
            "units": {
                "tercio": unit("spanish", "land", "2012"),
                "garrison": unit("english", "land", "2012"),
                "ark": unit("english", "deep-draft", "2012"),
            },
        },
    });
    let units = &mut setup["position"]["units"];
    (units["ark"]["relieving"], units["ark"]["fleet"]) = (true.into(), "howard".into());
    for (name, unit) in more {
        units[name] = unit.clone();
    }
    Game::new(from_value(setup).unwrap()).unwrap()
}

fn proposed(game: &Game, side: Side, verb: &str) -> Vec<Value> {
    let steps = game.candidates(side).filter_map(|each| match each.choice {
        Choice::Certain(action) => json!(action).get(verb).cloned(),
        Choice::Roll(_) => None,
    });
    steps.collect()
}

#[test]
fn troops_are_offered_the_ships_of_a_relief_force() {
    assert_eq!(
        proposed(&siege(&[]), Side::English, "embark"),
        [json!({"units": ["garrison"], "ship": "ark"})]
    );
}

/// Each of six hexes for the troops, and with ships, that hex or any of the other five for them.
#[rstest]
#[case(&[], 6)]
#[case(&[("rata", unit("spanish", "deep-draft", "2012"))], 36)]
fn each_way_of_lifting_a_siege_is_proposed_once(
    #[case] more: &[(&str, Value)],
    #[case] ways: usize,
) {
    assert_eq!(
        proposed(&siege(more), Side::Spanish, "lift-siege").len(),
        ways
    );
}

#[rstest]
#[case(json!({"march": {"units": ["tercio"], "to": "2011"}}), Some(Side::Spanish))]
#[case(json!({"spot": {"target": "ark", "roll": 3}}), Some(Side::Spanish))]
#[case(json!({"intercept": {"target": "ark", "at": "2011"}}), Some(Side::Spanish))]
#[case(json!({"intercept": {"target": "ark", "at": "2011", "cut-off": ["rata"]}}), None)]
#[case(json!({"lift-siege": {"hex": "2012", "to": "2011"}}), Some(Side::Spanish))]
#[case(json!({"deactivate": {"ports": {"sluys": ["ark"]}}}), Some(Side::English))]
#[case(json!({"deactivate": {"ports": {"sluys": ["ark"]}, "best-plan": true}}), None)]
#[case(json!({"maintain": {"side": "english"}}), Some(Side::English))]
#[case(json!({"place-treasure-fleet": {"unit": "flota", "hex": "0101"}}), Some(Side::Spanish))]
#[case(json!({"victual": {"fleet": "howard"}}), Some(Side::English))]
#[case(json!({"next-phase": {"phase": "maintenance"}}), None)]
fn a_step_is_a_sides_or_the_referees(#[case] step: Value, #[case] side: Option<Side>) {
    assert_eq!(siege(&[]).actor(&from_value(step).unwrap()), side);
}

#[test]
fn the_answer_to_an_attack_is_the_defenders() {
    let mut game = siege(&[]);
    let attack = Action::attack(["tercio"], "2012".parse().unwrap());
    game.apply(&attack).unwrap();
    assert_eq!(game.actor(&Action::EnterSiege), Some(Side::English));
}

#[test]
fn a_side_is_offered_only_its_own_units_to_activate() {
    let on_track =
        |nation, track| json!({"nation": nation, "kind": "land", "strength": 4, "track": track});
    let setup = json!({
        "given": {"cities": {
            "london": {"hex": "1208", "side": "english"},
            "corunna": {"hex": "1016", "side": "spanish"},
        }},
        "position": {"units": {"bands": on_track("english", "london"), "tercio": on_track("spanish", "corunna")}},
    });
    let game = Game::new(from_value(setup).unwrap()).unwrap();
    for (side, own) in [(Side::English, "bands"), (Side::Spanish, "tercio")] {
        let offered = proposed(&game, side, "activate");
        let units: Vec<_> = offered.iter().map(|step| &step["units"]).collect();
        assert_eq!(units, [&json!([own])]);
    }
}

#[test]
fn troops_deep_ships_and_shallow_ships_are_each_offered_an_attack_of_their_own() {
    let game = siege(&[
        ("rata", unit("spanish", "deep-draft", "2011")),
        ("pikes", unit("spanish", "land", "2011")),
        ("zabra", unit("spanish", "shallow-sail", "2011")),
        ("galley", unit("spanish", "oared", "2011")),
    ]);
    let offered = proposed(&game, Side::Spanish, "attack");
    let bands: Vec<_> = offered.iter().map(|step| &step["units"]).collect();
    assert_eq!(
        json!(bands),
        json!([["galley", "zabra"], ["pikes"], ["rata"], ["tercio"]])
    );
}

#[test]
fn the_treasure_fleet_is_awaited_in_august_and_offered_the_charted_west_edge() {
    let mut flota = json!({"nation": "spanish", "kind": "deep-draft", "strength": 4});
    flota["treasure-fleet"] = true.into();
    let setup = json!({
        "given": {
            "west-edge": 1,
            "hexes": {"0135": {"terrain": "sea"}, "0235": {"terrain": "sea"}},
            "calendar": {"7": {"month": "august", "year": 1587}},
        },
        "position": {"turn": 7, "phase": "joint-activation", "units": {"flota": flota}},
    });
    let game = Game::new(from_value(setup).unwrap()).unwrap();
    assert!(matches!(game.awaited()[0], Awaited::TreasureFleet { .. }));
    assert_eq!(
        proposed(&game, Side::Spanish, "place-treasure-fleet"),
        [json!({"unit": "flota", "hex": "0135"})]
    );
}
