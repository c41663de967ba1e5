//! Positions far larger than real play, where the shortcuts for long lists come in.

use main_rules::{
    Action, Chest, Fault, Game, MAX_PIECES, Marker, Name, Setup, Ship, Tile, TileChange,
};

const SHIP: Marker = Marker::A;

fn tiles() -> Vec<Name> {
    (10..50).map(|n| format!("t{n}").into()).collect()
}

fn setup(ship: Ship) -> Setup {
    let mut setup = Setup::default();
    setup.position.seats.push("red".into());
    setup.position.ships.insert(SHIP, ship.on("home"));
    let places = tiles().into_iter().chain(["home".into(), "far".into()]);
    setup
        .position
        .tiles
        .extend(places.map(|name| (name, Tile::default())));
    setup.given.neighbours.insert("home".into(), tiles());
    setup
}

#[test]
fn a_long_path_is_checked_and_has_each_tile_recorded_once() {
    let mut game = Game::new(setup(Ship::new("red".into()))).unwrap();
    assert!(game.check(&Action::sail(SHIP, ["far"])).is_err());
    game.apply(&Action::sail(SHIP, ["t10"])).unwrap();
    let path = tiles().into_iter().flat_map(|tile| ["home".into(), tile]);
    game.apply(&Action::sail(SHIP, path)).unwrap();
    let mut entered = tiles();
    entered.insert(1, "home".into());
    assert_eq!(
        game.ship(SHIP).unwrap().last_move.as_ref().unwrap().path,
        entered
    );
}

#[test]
fn only_the_chests_of_a_bad_tile_go_back() {
    let chests = |tiles: &[&str]| Vec::from_iter(tiles.iter().map(|&tile| Chest::new(tile.into())));
    let mut ship = Ship::new("red".into());
    (ship.treasure, ship.chests) = (5, chests(&["t11", "t10", "t12", "t10", "t13"]));
    let mut game = Game::new(setup(ship)).unwrap();
    game.apply(&Action::MarkIllegal { tile: "t10".into() })
        .unwrap();
    game.apply(&Action::UndoMove {
        ship: SHIP,
        replay: None,
    })
    .unwrap();
    assert_eq!(
        game.ship(SHIP).unwrap().chests,
        chests(&["t11", "t12", "t13"])
    );
}

#[test]
fn the_order_in_which_tiles_were_added_leaves_no_trace() {
    let mut game = Game::new(setup(Ship::new("red".into()))).unwrap();
    let start = game.clone();
    game.apply(&Action::adjust_tile("laid", "bay", TileChange::default()))
        .unwrap();
    assert!(game.tiles().map(|(name, _)| name).is_sorted());
    assert_eq!(game, Game::new(game.setup()).unwrap());
    assert_ne!(game, start);
}

#[test]
fn tiles_can_be_laid_up_to_the_limit_and_no_further() {
    let mut setup = setup(Ship::new("red".into()));
    // The player and the ship count too, and one place is left.
    let more = setup.position.tiles.len() + 3..MAX_PIECES;
    let more = more.map(|n| (format!("more{n}").into(), Tile::default()));
    setup.position.tiles.extend(more);
    let mut game = Game::new(setup).unwrap();
    let lay = |tile| Action::adjust_tile("laid", tile, TileChange::default());
    game.apply(&lay("bay")).unwrap();
    let refusal = game.check(&lay("cove")).unwrap_err();
    assert!(matches!(
        refusal.faults(),
        [Fault::TooManyPieces { pieces: 5_001, .. }]
    ));
}
