//! What a program sees and a case file does not: keys, limits, queries and equality.

use std::collections::{BTreeMap, HashSet};

use main_rules::{
    Action, Choice, Clause, Duty, Fort, Game, Marker, Name, Player, Setup, Ship, Tile, TileChange,
};
use rstest::rstest;

/// Red's ship A lies in the bay, on the edge, beside a hill with a chest.
fn setup() -> Setup {
    let mut setup = Setup::default();
    let (mut bay, mut hill, mut ship) = (Tile::default(), Tile::default(), Ship::new("red".into()));
    (bay.original_edge, hill.treasure, ship.tile) = (Some(true), true, Some("bay".into()));
    setup.position.seats = vec!["red".into(), "blue".into()];
    setup.position.tiles = [("bay".into(), bay), ("hill".into(), hill)].into();
    setup.position.ships = [(Marker::A, ship)].into();
    setup
}

fn add_tile(name: &str) -> Action {
    Action::Adjust {
        reason: "names a tile".into(),
        seats: None,
        round: None,
        to_play: None,
        players: BTreeMap::new(),
        ships: BTreeMap::new(),
        tiles: [(name.into(), TileChange::default())].into(),
    }
}

#[test]
fn loading_reports_every_fault_with_its_key() {
    let mut setup = setup();
    let mut tile = Tile::default();
    tile.fort = Some(Fort(10));
    setup.position.seats.push("red".into());
    setup
        .position
        .ships
        .insert(Marker::new('F').unwrap(), Ship::new("pink".into()));
    setup.position.tiles.insert("Port Royal".into(), tile);
    let error = Game::new(setup).unwrap_err();
    let found: Vec<_> = error
        .faults()
        .iter()
        .map(|fault| (fault.key(), fault.clause()))
        .collect();
    let expected = [
        ("position.seats.3", None),
        ("position.ships.F", Some(Clause::ShipLetters)),
        ("position.ships.F.player", None),
        (
            "position.tiles.\"Port Royal\".fort",
            Some(Clause::FortNumbers),
        ),
    ];
    assert_eq!(
        found,
        expected.map(|(key, clause)| (key.to_owned(), clause))
    );
}

#[test]
fn equal_positions_are_equal_games_however_they_came_about() {
    let games = [["atoll", "reef"], ["reef", "atoll"], ["reef", "cay"]].map(|names| {
        let mut game = Game::new(setup()).unwrap();
        for name in names {
            game.apply(&add_tile(name)).unwrap();
        }
        game
    });
    assert_eq!(games[0], games[1]);
    assert_ne!(games[0], games[2]);
    assert_eq!(HashSet::from(games).len(), 2);
}

#[test]
fn a_clone_plays_on_by_itself() {
    let game = Game::new(setup()).unwrap();
    let mut clone = game.clone();
    clone.apply(&Action::SailHome { ship: Marker::A }).unwrap();
    assert_eq!(game.ship(Marker::A).unwrap().tile, Some("bay".into()));
    assert_eq!(clone.ship(Marker::A).unwrap().tile, None);
}

#[rstest]
#[case(0, 2, 3)]
#[case(1, 1, 2)]
#[case(2, 0, 1)]
fn queries_give_what_is_left(#[case] held: u32, #[case] interest: u32, #[case] cards: u32) {
    let (mut setup, mut player, red) = (setup(), Player::default(), Name::new("red"));
    (
        player.interest,
        player.cards.functional,
        player.cards.modifier,
    ) = (held, held, 2);
    setup.position.players.insert(red.clone(), player);
    let game = Game::new(setup).unwrap();
    assert_eq!(
        (game.interest_left(&red), game.cards_short(&red)),
        (Some(interest), Some(cards))
    );
    assert_eq!(game.interest_left(&"pink".into()), None);
}

#[test]
fn duties_name_the_party_and_the_bad_move() {
    let (mut game, ship) = (Game::new(setup()).unwrap(), Marker::A);
    assert_eq!(game.duties(), []);
    game.apply(&add_tile("strait")).unwrap();
    game.apply(&Action::Move {
        ship,
        path: vec!["strait".into()],
    })
    .unwrap();
    game.apply(&Action::SendParty {
        ship,
        tile: "hill".into(),
    })
    .unwrap();
    game.apply(&Action::MarkIllegal {
        tile: "strait".into(),
    })
    .unwrap();
    let duties = game.duties();
    assert!(
        matches!(&duties[..], [
        Duty::BadMove { ship: Marker::A, tile: used, .. },
        Duty::Party { ship: Marker::A, tile, player, back: 2, .. },
    ] if [used, tile, player].map(Name::as_str) == ["strait", "hill", "red"]),
        "{duties:?}"
    );
    game.apply(&Action::UndoMove {
        ship,
        replay: Some(true),
    })
    .unwrap();
    assert!(matches!(
        game.duties()[..],
        [Duty::Replay {
            ship: Marker::A,
            ..
        }]
    ));
}

#[test]
fn after_the_refill_the_only_choice_is_to_leave() {
    let (mut game, red) = (Game::new(setup()).unwrap(), Name::new("red"));
    let refill = game
        .actions(&red)
        .into_iter()
        .find_map(|choice| match choice {
            Choice::Certain(action @ Action::Refill { .. }) => Some(action),
            _ => None,
        });
    game.apply(&refill.unwrap()).unwrap();
    assert!(matches!(
        game.duties()[..],
        [Duty::Leave {
            ship: Marker::A,
            ..
        }]
    ));
    assert_eq!(
        game.actions(&red),
        [Choice::Certain(Action::SailHome { ship: Marker::A })]
    );
    assert_eq!(game.actions(&"blue".into()), []);
}
