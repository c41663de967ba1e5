//! What a game program sees: queries, duties, listed steps, equality and limits.

use std::hash::{BuildHasher, RandomState};

use armada_rules::{
    Action, Awaited, BasisKind, Choice, City, Clause, Fault, Game, Hex, Kind, Name, Nation, Phase,
    Setup, Side, Siege, Sighting, Stores, Subject, Unfitness, Unit, WindRoll,
};
use serde_json::{from_value, json};

fn hex(text: &str) -> Hex {
    text.parse().unwrap()
}

fn unit(nation: Nation, kind: Kind, at: &str) -> Unit {
    Unit::new(nation, kind, [6, 3]).at(hex(at))
}

/// A Spanish galleon in 1012, with an armed English one two hexes off and a pinnace at three.
fn encounter(sighting: Sighting) -> Setup {
    let mut setup = Setup::default();
    (setup.position.phase, setup.position.phasing) =
        (Some(Phase::NavalMovement), Some(Side::Spanish));
    let (mut rata, mut ark) = (
        unit(Nation::Spanish, Kind::DeepDraft, "1012"),
        unit(Nation::English, Kind::DeepDraft, "1010"),
    );
    (rata.sighting, ark.munitions) = (Some(sighting), Some(2));
    let moon = unit(Nation::English, Kind::ShallowSail, "1009");
    setup.position.units.extend([
        ("rata".into(), rata),
        ("ark".into(), ark),
        ("moon".into(), moon),
    ]);
    setup
}

fn rolls(game: &Game, side: Side) -> Vec<String> {
    let branches = game
        .actions(side)
        .into_iter()
        .filter_map(|choice| match choice {
            Choice::Roll(branches) => Some(branches),
            Choice::Certain(_) => None,
        });
    let told = |branch: armada_rules::Branch| {
        format!(
            "{}: {}",
            branch.chance,
            game.check(&branch.action)
                .unwrap()
                .effects()
                .next()
                .unwrap()
        )
    };
    branches.flatten().map(told).collect()
}

fn duties(game: &Game) -> Vec<String> {
    game.duties().iter().map(ToString::to_string).collect()
}

#[test]
fn a_roll_to_spot_is_listed_once_with_its_chances() {
    let game = Game::new(encounter(Sighting::Untried)).unwrap();
    let due = [
        "1/3: a roll of 1 fails to spot rata in 1012 (3 or more needed)",
        "2/3: a roll of 6 spots rata in 1012 (3 or more needed)",
    ];
    assert_eq!(rolls(&game, Side::English), due);
    assert!(rolls(&game, Side::Spanish).is_empty());
}

#[test]
fn an_interception_is_queried_and_its_duties_follow() {
    let mut setup = encounter(Sighting::Spotted);
    setup
        .position
        .units
        .insert("hope".into(), unit(Nation::Spanish, Kind::Oared, "1013"));
    let (mut game, target) = (Game::new(setup).unwrap(), Name::new("rata"));
    assert_eq!(game.interceptors(&target), [Name::new("ark")]);
    assert_eq!(
        game.interception_hexes(&target),
        ["0912", "0913", "1011", "1112", "1113"].map(hex)
    );
    game.apply(&Action::Intercept {
        target,
        units: None,
        at: hex("1011"),
        cut_off: vec![],
    })
    .unwrap();
    assert_eq!(game.hex(&"ark".into()), Some(hex("1011")));
    assert_eq!(
        duties(&game),
        ["ark must attack the ships intercepted in 1012"]
    );

    game.apply(&Action::NextPhase {
        phase: Phase::NavalCombat,
        turn: None,
        phasing: None,
    })
    .unwrap();
    let units = vec!["ark".into()];
    game.apply(&Action::Attack {
        units,
        hex: hex("1012"),
        target: None,
        wind_bonus: vec![],
        split_wind: false,
    })
    .unwrap();
    assert_eq!(
        duties(&game),
        ["the attack on 1012 by ark awaits its result"]
    );
    let due = [
        "2/3: a roll of 1 fails to disengage rata (5 or more needed)",
        "1/3: a roll of 6 disengages rata (5 or more needed)",
    ];
    assert_eq!(rolls(&game, Side::Spanish), due);
    assert!(game.actions(Side::English).is_empty());
}

#[test]
fn running_clocks_are_duties() {
    let mut setup = Setup::default();
    let mut sluys = City::new(hex("2012"));
    (sluys.side, sluys.port) = (Some(Side::English), true);
    setup.given.cities.insert("sluys".into(), sluys);
    let mut siege = Siege::new(Side::Spanish, hex("2011"));
    siege.ships_entered = Some(4);
    let (mut rata, mut norris) = (
        unit(Nation::Spanish, Kind::DeepDraft, "2012"),
        unit(Nation::English, Kind::Land, "2012"),
    );
    (rata.with_roll, norris.relieving) = (Some(WindRoll::Owed), true);
    let position = &mut setup.position;
    (position.turn, position.treasury.spanish) = (5, Some(10));
    position.sieges.insert(hex("2012"), siege);
    position.units.extend([
        ("rata".into(), rata),
        ("norris".into(), norris),
        ("tercio".into(), unit(Nation::Spanish, Kind::Land, "2012")),
        ("garrison".into(), unit(Nation::English, Kind::Land, "2012")),
    ]);
    let game = Game::new(setup).unwrap();
    let due = [
        "rata must roll on the With column",
        "2012, unless a fortress, falls as England's Land Combat Phase ends in turn 6",
        "Spain must retreat from 2012 in the Maintenance Phase, if the relief is still there",
        "the second-year revenue arrives as the Joint Activation Phase of turn 9 ends",
    ];
    assert_eq!(duties(&game), due);
    assert_eq!(
        (
            game.turn(),
            game.treasury(Side::Spanish),
            game.treasury(Side::English)
        ),
        (5, Some(10), None)
    );
    assert_eq!(game.control(&"sluys".into()), Some(Side::English));
    assert_eq!(
        (game.strength(&"rata".into()), game.stores(&"rata".into())),
        (Some(6), Some(Stores::default()))
    );
    assert_eq!(game.stores(&"tercio".into()), None);
}

#[test]
fn one_position_by_two_roads_is_one_game() {
    let start = Game::new(encounter(Sighting::Untried)).unwrap();
    let by = |route: [&str; 2]| {
        let mut game = start.clone();
        for to in route {
            game.apply(&Action::Sail {
                units: vec!["rata".into()],
                to: hex(to),
                wind: None,
                coastal: false,
            })
            .unwrap();
        }
        game
    };
    let (west, east) = (by(["0913", "1013"]), by(["1113", "1013"]));
    let loaded = Game::new(Setup {
        position: west.position(),
        ..Setup::default()
    })
    .unwrap();
    let hasher = RandomState::new();
    assert!(west == east && west == loaded && west != start);
    assert_eq!(hasher.hash_one(&west), hasher.hash_one(&loaded));
    assert_ne!(hasher.hash_one(&west), hasher.hash_one(&start));
}

#[test]
fn five_thousand_units_play_and_one_more_is_refused() {
    let mut setup = Setup::default();
    let names: Vec<_> = (0..5_000)
        .map(|number| Name::new(&format!("ship-{number}")))
        .collect();
    setup.position.units.extend(
        names
            .iter()
            .map(|name| (name.clone(), unit(Nation::Spanish, Kind::Oared, "1010"))),
    );
    let mut game = Game::new(setup.clone()).unwrap();
    game.apply(&Action::Sail {
        units: names,
        to: hex("1011"),
        wind: None,
        coastal: false,
    })
    .unwrap();
    assert_eq!(game.units_in(hex("1011")).count(), 5_000);

    setup.position.units.insert(
        "one-more".into(),
        unit(Nation::Spanish, Kind::Oared, "1010"),
    );
    let error = Game::new(setup).unwrap_err();
    assert_eq!(
        error.to_string(),
        "there are 5001 units, and at most 5000 can be held"
    );
    assert_eq!(error.faults()[0].key(), "position.units");
}

#[test]
fn a_game_can_be_shared_between_threads() {
    let game = Game::new(encounter(Sighting::Untried)).unwrap();
    let listed =
        std::thread::scope(|scope| scope.spawn(|| game.actions(Side::Spanish)).join().unwrap());
    assert_eq!(listed, game.actions(Side::Spanish));
}

#[test]
fn besiegers_gather_only_where_they_may_break_off() {
    let mut setup = encounter(Sighting::Spotted);
    let garrison = unit(Nation::Spanish, Kind::Land, "1010");
    setup.position.units.insert("garrison".into(), garrison);
    let siege = Siege::new(Side::English, hex("1011"));
    setup.position.sieges.insert(hex("1010"), siege);
    let game = Game::new(setup).unwrap();
    assert_eq!(game.interception_hexes(&Name::new("rata")), [hex("1011")]);
}

fn awaited(game: &Game) -> Vec<String> {
    game.awaited().iter().map(ToString::to_string).collect()
}

#[test]
fn an_owed_attack_is_listed_though_an_unarmed_ship_shares_the_stack() {
    let mut setup = encounter(Sighting::Spotted);
    let dry = unit(Nation::English, Kind::DeepDraft, "1010").with_stores(1, 0);
    setup.position.units.insert("dry".into(), dry);
    let mut game = Game::new(setup).unwrap();
    game.apply(&Action::intercept("rata", hex("1011"))).unwrap();
    assert_eq!(
        awaited(&game),
        ["Spain may act, or end the Naval Movement Phase"]
    );

    game.apply(&Action::next_phase(Phase::NavalCombat, Side::Spanish))
        .unwrap();
    let attack = Action::attack(["ark"], hex("1012"));
    assert_eq!(
        game.actions(Side::English),
        [Choice::Certain(attack.clone())]
    );
    assert_eq!(awaited(&game)[0], "England must attack 1012 with ark");
    game.apply(&attack).unwrap();
    assert_eq!(awaited(&game), ["the result of the attack on 1012 by ark"]);
}

#[test]
fn a_missing_revenue_is_awaited_and_its_steps_stay_candidates() {
    let mut setup = Setup::default();
    let position = &mut setup.position;
    (position.turn, position.phase, position.treasury.spanish) =
        (9, Some(Phase::JointActivation), Some(5));
    let game = Game::new(setup).unwrap();
    assert!(
        matches!(&game.awaited()[..], [Awaited::Play { side: None, .. }, Awaited::Fact { key, .. }] if key == "given.revenue.spanish")
    );
    let step = Choice::Certain(Action::next_phase(Phase::NavalMovement, Side::Spanish));
    let candidate = game
        .candidates(Side::Spanish)
        .find(|candidate| candidate.choice == step)
        .unwrap();
    assert_eq!(
        candidate.ruling.unwrap_err().needs()[0].key(),
        "given.revenue.spanish"
    );
}

#[test]
fn a_ships_candidates_carry_their_refusals_and_what_those_concern() {
    let game = Game::new(encounter(Sighting::Intercepted)).unwrap();
    let rata = Subject::Unit("rata".into());
    let candidates: Vec<_> = game.candidates_for(Side::Spanish, &rata).collect();
    assert_eq!(candidates.len(), 6);
    for candidate in candidates {
        let refusal = candidate.ruling.unwrap_err();
        let [halted] = refusal.violations() else {
            panic!("{refusal}")
        };
        assert_eq!(halted.clause(), Clause::Halt);
        assert_eq!(halted.subjects(), [rata.clone(), Subject::Hex(hex("1012"))]);
    }
}

#[test]
fn sampling_is_uniform_over_the_legal_steps() {
    let mut setup = encounter(Sighting::Untried);
    // Enemy ships close two of the six hexes, so some proposals fall.
    for (name, at) in [("hope", "1011"), ("swan", "1013")] {
        setup
            .position
            .units
            .insert(name.into(), unit(Nation::English, Kind::Oared, at));
    }
    let game = Game::new(setup).unwrap();
    let actions = game.actions(Side::Spanish);
    assert_eq!(
        (actions.len(), game.candidates(Side::Spanish).count()),
        (25, 27)
    );

    let (mut counts, mut seed) = ([0.0; 25], 1588_u64);
    let mut draw = |bound| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (((seed >> 32) * u64::from(bound)) >> 32) as u32
    };
    for _ in 0..25 * 400 {
        let drawn = game.sample(Side::Spanish, &mut draw).unwrap();
        counts[actions.iter().position(|action| *action == drawn).unwrap()] += 1.0;
    }
    let chi_squared: f64 = counts
        .iter()
        .map(|count| (count - 400.0) * (count - 400.0) / 400.0)
        .sum();
    // With 24 degrees of freedom, a fair draw passes 51.2 once in a thousand times.
    assert!(chi_squared < 51.2, "{counts:?}");
}

#[test]
fn the_answer_on_one_clause_does_not_wait_for_munitions() {
    let mut setup = encounter(Sighting::Spotted);
    setup.position.units.extend([
        ("ark".into(), unit(Nation::English, Kind::DeepDraft, "1010")),
        ("militia".into(), unit(Nation::English, Kind::Land, "1010")),
    ]);
    let ruling = Game::new(setup)
        .unwrap()
        .rule(&Action::intercept("rata", hex("1011")));
    assert_eq!(
        ruling.result().unwrap_err().needs()[0].clause(),
        Clause::UnarmedInterceptors
    );
    let summons = ruling.on(Clause::Interception);
    assert!(summons.result().is_ok());
    let [basis] = summons.rests_on() else {
        panic!("{summons:?}")
    };
    assert_eq!(
        (basis.kind(), basis.subjects()),
        (BasisKind::Reading, vec![Subject::Unit("militia".into())])
    );
}

#[test]
fn adjustments_have_constructors_and_faults_have_types() {
    let mut setup = encounter(Sighting::Untried);
    setup.position.treasury.english = Some(10);
    let mut game = Game::new(setup).unwrap();
    game.apply(&Action::place("a gale", ["moon"], hex("2020")))
        .unwrap();
    game.apply(&Action::ducats("a fine", Side::English, -4))
        .unwrap();
    game.apply(&Action::eliminate("a reef", ["rata"])).unwrap();
    assert_eq!(
        (game.hex(&"moon".into()), game.treasury(Side::English)),
        (Some(hex("2020")), Some(6))
    );
    assert!(Game::new(game.setup()).unwrap() == game);

    let refusal = game
        .check(&Action::sail(["rata"], hex("1013")))
        .unwrap_err();
    assert!(matches!(
        refusal.faults(),
        [Fault::Unfit {
            why: Unfitness::NotOnMap,
            ..
        }]
    ));
}

#[test]
fn the_corners_of_the_map_keep_their_own_terrain() {
    for (from, to) in [
        ("0000", "0001"),
        ("0098", "0099"),
        ("9901", "9900"),
        ("9998", "9999"),
    ] {
        let setup = json!({
            "given": {"other-terrain": "sea", "hexes": {to: {"terrain": "land"}}},
            "position": {"units": {"galley": unit(Nation::Spanish, Kind::Oared, from)}},
        });
        let game = Game::new(from_value(setup).unwrap()).unwrap();
        let ashore = game.check(&Action::sail(["galley"], hex(to))).unwrap_err();
        assert!(ashore.to_string().contains("land"), "{ashore}");
    }
}

#[test]
fn a_lost_step_has_the_present_capacity_unless_it_gives_its_own() {
    let urca = json!({
        "nation": "spanish", "kind": "deep-draft", "hex": "1012", "strength": 2, "capacity": 4,
        "lost": [{"strength": 6, "capacity": 9}, {"strength": 4}],
    });
    let game =
        Game::new(from_value(json!({"position": {"units": {"urca": urca}}})).unwrap()).unwrap();
    let urca = &game.position().units[&Name::from("urca")];
    let capacities: Vec<_> = urca.lost.iter().map(|step| step.capacity).collect();
    assert_eq!(capacities, [Some(9), Some(4)]);
}
