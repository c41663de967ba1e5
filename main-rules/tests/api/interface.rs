//! What a bot or a user interface asks of a game.

use std::collections::HashMap;

use main_rules::{
    Action, Awaited, Basis, BasisKind, Card, Cards, Choice, Clause, Face, Fault, Field, Fort,
    FullRound, Game, Marker, Name, Nation, Player, Refusal, Setup, Ship, Subject, Switch, Tile,
    TileState, Toc, Violation,
};
use rstest::rstest;
use serde_json::{Value, json};

/// Red's A lies on the cape, and B is at Land Ho! The reef hides fort 3 and a chest.
fn setup() -> Setup {
    let mut setup = Setup::default();
    let position = &mut setup.position;
    position.seats = vec![red(), "blue".into()];
    let mut player = Player::new(Nation::Spanish);
    (player.silver, player.cards) = (7, Cards::new(1, 2));
    position.players.insert(red(), player);
    position
        .ships
        .insert(Marker::A, Ship::new(red()).on("cape"));
    position
        .ships
        .insert(Marker::B, Ship::new(red()).at(Toc::LandHo));
    let mut fog = Tile::default();
    fog.state = TileState::Unexplored;
    let tiles = [
        ("cape", Tile::edge(TileState::Explored)),
        ("fog", fog),
        ("gap", Tile::inland(TileState::Blank)),
        ("hill", Tile::inland(TileState::Explored).with_treasure()),
        (
            "reef",
            Tile::edge(TileState::Unexplored)
                .with_treasure()
                .with_fort(Fort(3)),
        ),
    ];
    position.tiles = tiles.map(|(name, tile)| (name.into(), tile)).into();
    setup
}

fn red() -> Name {
    "red".into()
}

#[allow(clippy::unwrap_used, reason = "a fixture")]
fn game() -> Game {
    Game::new(setup()).unwrap()
}

fn explore(tile: &str, reveals: Face) -> Action {
    Action::Explore {
        ship: Marker::A,
        tile: tile.into(),
        reveals,
    }
}

fn tile(name: &str) -> Subject {
    Subject::Tile(name.into())
}

#[allow(clippy::unwrap_used, reason = "a fixture")]
fn to_json(value: impl serde::Serialize) -> Value {
    serde_json::to_value(value).unwrap()
}

#[test]
fn a_greyed_out_button_has_its_reason_and_its_pieces() {
    let game = game();
    let [candidate] = &game
        .candidates_for(&red(), &tile("gap"))
        .collect::<Vec<_>>()[..]
    else {
        panic!("one step leads to the gap");
    };
    assert_eq!(
        candidate.choice,
        Choice::Certain(Action::sail(Marker::A, ["gap"]))
    );
    let [breach] = candidate.ruling.as_ref().unwrap_err().violations() else {
        panic!("it breaks one clause");
    };
    assert_eq!(breach.clause(), Clause::Tiles);
    assert_eq!(breach.subjects(), [Subject::Ship(Marker::A), tile("gap")]);
}

#[test]
fn an_undecided_step_is_a_candidate_and_no_action() {
    let game = game();
    let ship_b = game.candidates_for(&red(), &Subject::Ship(Marker::B));
    let keys: Vec<Vec<_>> = ship_b
        .map(|candidate| {
            candidate
                .ruling
                .err()
                .iter()
                .flat_map(Refusal::needs)
                .map(|need| need.key())
                .collect()
        })
        .collect();
    assert_eq!(keys, [vec!["position.tiles.fog.original-edge"], vec![]]);
    let arrivals = game.actions(&red()).into_iter();
    assert_eq!(
        arrivals
            .filter(|choice| matches!(choice, Choice::Certain(Action::LandHo { .. })))
            .count(),
        1
    );
}

/// Follows every sequence of draws, so the chances are exact.
#[test]
fn sampling_gives_each_action_the_same_chance() {
    let game = game();
    let (mut chances, mut open) = (
        HashMap::<Choice, f64>::new(),
        vec![(Vec::<u32>::new(), 1.0)],
    );
    while let Some((draws, chance)) = open.pop() {
        let (mut given, mut wanted) = (draws.iter().copied(), None);
        let choice = game.sample(&red(), |n| {
            given.next().unwrap_or_else(|| *wanted.get_or_insert(n) - 1)
        });
        match wanted {
            Some(n) => open
                .extend((0..n).map(|draw| ([&draws[..], &[draw]].concat(), chance / f64::from(n)))),
            None => *chances.entry(choice.unwrap()).or_default() += chance,
        }
    }
    let actions = game.actions(&red());
    assert!(actions.len() > 5 && actions.len() < game.candidates(&red()).count());
    assert_eq!(chances.len(), actions.len());
    for action in &actions {
        assert!(
            (chances[action] * actions.len() as f64 - 1.0).abs() < 1e-9,
            "{action:?}"
        );
    }
}

#[test]
fn sampling_survives_a_bad_draw_and_an_empty_list() {
    let game = game();
    assert!(
        game.actions(&red())
            .contains(&game.sample(&red(), |_| u32::MAX).unwrap())
    );
    assert_eq!(game.sample(&"blue".into(), |_| 0), None);
}

#[test]
fn one_clause_can_be_asked_alone() {
    // The fog is face down, and nobody has said whether it is on the edge.
    let mut setup = setup();
    setup
        .position
        .ships
        .insert(Marker::B, Ship::new(red()).at(Toc::Landfall));
    let game = Game::new(setup).unwrap();
    let ruling = game.rule(&Action::Landfall {
        ship: Marker::B,
        tile: "fog".into(),
    });
    assert!(matches!(
        ruling.result().unwrap_err().violations(),
        [Violation::LandfallFaceDown { .. }]
    ));
    assert_eq!(ruling.on(Clause::Arrival).result(), ruling.result());
    let route = ruling.on(Clause::Route).into_result().unwrap_err();
    assert_eq!(route.needs()[0].key(), "position.tiles.fog.original-edge");
    assert_eq!(
        ruling.on(Clause::Loans).result().unwrap().effects().count(),
        0
    );

    let senseless = game
        .rule(&Action::sail(Marker::A, [""; 0]))
        .on(Clause::Loans);
    assert!(matches!(
        senseless.result().unwrap_err().faults(),
        [Fault::Empty {
            field: Field::Path,
            ..
        }]
    ));
}

#[test]
fn a_basis_stays_with_its_clause() {
    let ruling = game().rule(&Action::LandHo {
        ship: Marker::B,
        tile: "hill".into(),
        reveals: Face::SEA,
    });
    let [basis @ Basis::LandHoFaceDown { .. }] = ruling.rests_on() else {
        panic!("{ruling:?}");
    };
    assert_eq!(
        (basis.clause(), basis.kind()),
        (Clause::Arrival, BasisKind::Reading)
    );
    assert_eq!(ruling.on(Clause::Arrival).rests_on(), ruling.rests_on());
    assert_eq!(ruling.on(Clause::Route).rests_on(), []);
}

#[test]
fn play_waits_for_the_battle_then_the_undoing_then_the_replay() {
    let (mut game, ship) = (game(), Marker::B);
    let mut after = |action| {
        game.apply(&action).unwrap();
        let awaited = game.awaited().into_iter();
        awaited
            .map(|awaited| to_json(awaited)["awaited"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        after(Action::LandHo {
            ship,
            tile: "reef".into(),
            reveals: Face::SEA
        }),
        ["battle-result"]
    );
    assert_eq!(
        after(Action::BattleResult {
            ship,
            sunk: vec![],
            fort: None
        }),
        ["turn"]
    );
    assert_eq!(
        after(Action::MarkIllegal {
            tile: "reef".into()
        }),
        ["undo"]
    );
    assert_eq!(
        after(Action::UndoMove {
            ship,
            replay: Some(true)
        }),
        ["replay"]
    );
    assert_eq!(
        after(Action::UndoMove {
            ship,
            replay: Some(false)
        }),
        ["turn"]
    );
}

#[test]
fn an_empty_table_waits_for_players() {
    let awaited = Game::new(Setup::default()).unwrap().awaited();
    assert!(matches!(
        awaited[..],
        [Awaited::Adjustment {
            fault: Fault::NoSeats { .. },
            ..
        }]
    ));
}

#[test]
fn a_view_has_its_own_secrets_and_no_others() {
    let mut game = game();
    game.apply(&Action::Refill {
        ship: Marker::A,
        draws: Some(vec![Card::Functional; 2]),
    })
    .unwrap();
    let (own, rival) = (game.view(&red()), game.view(&"blue".into()));
    assert_eq!(
        (own.players[&red()].silver, own.players[&red()].cards),
        (Some(7), Some(Cards::new(3, 2)))
    );
    assert_eq!(
        (rival.players[&red()].silver, rival.players[&red()].cards),
        (None, None)
    );
    assert_eq!(
        (
            own.ships[&Marker::A].leaving,
            rival.ships[&Marker::A].leaving
        ),
        (Some(true), None)
    );
    assert_eq!(
        (
            own.tiles[&"hill".into()].face,
            own.tiles[&"reef".into()].face
        ),
        (Some(Face::TREASURE), None)
    );
}

#[test]
fn asking_unseen_does_not_give_a_hidden_fort_away() {
    let game = game();
    for guess in [
        explore("reef", Face::SEA.with_fort(Fort(4))),
        explore("fog", Face::SEA.with_fort(Fort(3))),
    ] {
        assert!(game.check(&guess).is_err());
        assert_eq!(game.check_unseen(&guess), Ok(()));
    }
    assert!(game.check_unseen(&explore("hill", Face::SEA)).is_err());
}

#[test]
fn rulings_serialize_with_their_figures() {
    let game = game();
    let breach = json!({"violation": "impassable", "ship": "A", "tile": "gap", "state": "blank"});
    assert_eq!(
        to_json(game.rule(&Action::sail(Marker::A, ["gap"]))),
        json!({"verdict": "illegal", "violations": [breach], "rests-on": []})
    );
    assert_eq!(
        to_json(game.check(&Action::sail(Marker::A, [""; 0])).unwrap_err()),
        json!({"verdict": "invalid", "faults": [{"fault": "empty", "field": "path"}]})
    );
    let effect = json!({"effect": "turn-began", "player": "blue", "round": 1});
    assert_eq!(
        to_json(game.candidates(&red()).last()),
        json!({"choice": {"certain": "end-turn"}, "ruling": {"verdict": "legal", "effects": [effect], "cites": []}})
    );
    assert_eq!(to_json(tile("gap")), json!({"tile": "gap"}));
}

#[test]
fn a_saved_game_loads_as_it_was() {
    let mut setup = setup();
    (setup.readings.full_round, setup.given.gifts) = (FullRound::WholeRound, Some(true));
    let mut game = Game::new(setup).unwrap();
    game.apply(&Action::EndTurn).unwrap();
    let again = Game::new(serde_json::from_value(to_json(game.setup())).unwrap()).unwrap();
    assert_eq!(
        (&again, again.readings(), again.given()),
        (&game, game.readings(), game.given())
    );
}

#[test]
fn words_parse_as_a_case_file_writes_them() {
    assert_eq!("3.10".parse(), Ok(Clause::FortNumbers));
    assert_eq!("full-round".parse(), Ok(Switch::FullRound));
    assert_eq!("whole-round".parse(), Ok(FullRound::WholeRound));
    assert_eq!("face-down".parse(), Ok(TileState::Unexplored));
    assert_eq!("h".parse(), Ok(Marker::H));
    assert_eq!(
        "dutch".parse::<Nation>().unwrap_err().to_string(),
        "`dutch` names no Nation"
    );
    assert!("5.84".parse::<Clause>().is_err());
    assert_eq!(
        Fort::ALL.to_vec(),
        Vec::from_iter((0..20).map(Fort).filter(|fort| fort.nation().is_some()))
    );
}

#[test]
fn a_game_gives_back_its_readings() {
    let mut setup = setup();
    setup.readings = serde_json::from_value(json!({"fort-battle": "never"})).unwrap();
    let game = Game::new(setup.clone()).unwrap();
    assert_eq!(game.readings(), setup.readings);
}

#[test]
fn a_clause_says_what_must_be_given_if_anything_must() {
    assert!(Clause::Loans.given().unwrap().contains("`given.gifts`"));
    assert_eq!(Clause::ShipLetters.given(), None);
}

#[test]
fn a_name_is_debugged_as_its_text() {
    assert_eq!(format!("{:?}", red()), "\"red\"");
}

#[rstest]
#[case(json!({"players": {"red": {"silver": 1}}, "tiles": {"fog": {"state": "explored"}}}), true)]
#[case(json!({"players": {"blue": {"silver": 1}}}), false)]
#[case(json!({"tiles": {"fog": {"treasure": true}}}), false)]
#[case(json!({"tiles": {"fog": {"state": "unexplored"}}}), false)]
#[case(json!({"ships": {"A": {"this-turn": {"leaving": true}}}}), false)]
fn an_adjustment_is_known_only_if_no_part_of_it_is_secret(
    #[case] mut fields: Value,
    #[case] is_known: bool,
) {
    fields["reason"] = "A recount".into();
    let adjustment: Action = serde_json::from_value(json!({"adjust": fields})).unwrap();
    assert_eq!(adjustment.is_known_to(&red()), is_known);
}

#[test]
fn sailing_home_ends_part_one_of_the_turn() {
    let mut game = game();
    assert!(!game.player(&red()).unwrap().part_one_over);
    game.apply(&Action::SailHome { ship: Marker::A }).unwrap();
    assert!(game.player(&red()).unwrap().part_one_over);
}
