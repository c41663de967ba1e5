//! One voyage, from Land Ho! to Homeward Bound, with the refusals met on the way.

use main_rules::{
    Action, Card, Face, Game, Marker, Name, Setup, SetupError, Ship, Tile, TileState, Toc,
};

fn main() -> Result<(), SetupError> {
    let mut game = Game::new(setup())?;
    let ship = Marker::A;
    let mut chest = Face::default();
    chest.treasure = true;
    let to = |tile: &str| Action::Move {
        ship,
        path: vec![tile.into()],
    };

    let steps = [
        Action::LandHo {
            ship,
            tile: "cape".into(),
            reveals: chest,
        },
        Action::LoadTreasure { ship, owner: None },
        to("lagoon"),
        Action::EndTurn,
        Action::Lend {
            from: "blue".into(),
            to: "red".into(),
            silver: 2,
        },
        Action::EndTurn,
        to("gap"),
        Action::EarnInterest {
            player: "red".into(),
            silver: 3,
        },
        Action::Refill { ship, draws: None },
        Action::Refill {
            ship,
            draws: Some(vec![Card::Functional; 3]),
        },
        Action::SailHome { ship },
    ];
    for action in &steps {
        match game.apply(action) {
            Ok(outcome) => outcome
                .effects()
                .for_each(|effect| println!("legal: {effect}")),
            Err(refusal) => {
                let clauses: Vec<_> = refusal.cites().map(|clause| clause.id()).collect();
                println!("{refusal} [{}]", clauses.join(", "));
            }
        }
    }
    println!("choices left to red: {}", game.actions(&"red".into()).len());
    Ok(())
}

fn setup() -> Setup {
    let mut setup = Setup::default();
    let position = &mut setup.position;
    position.seats = vec!["red".into(), "blue".into()];

    let mut ship = Ship::new("red".into());
    ship.toc = Some(Toc::LandHo);
    position.ships.insert(Marker::A, ship);

    for (name, state, edge) in [
        ("cape", TileState::Unexplored, true),
        ("lagoon", TileState::Explored, false),
        ("gap", TileState::Blank, true),
    ] {
        let mut tile = Tile::default();
        (tile.state, tile.original_edge) = (state, Some(edge));
        position.tiles.insert(Name::new(name), tile);
    }
    setup
}
