//! A bot that plays whole games at random, with a base game of its own around the sheet.
//!
//! With no argument it tells one game. `--playouts N` plays N in silence, and says how fast.

use std::collections::BTreeMap;
use std::error::Error;
use std::time::Instant;

use fastrand::Rng;
use main_rules::{Action, Awaited, Choice, Game, Name, Refusal};

/// MADE UP. None of this is on the sheet, or from the published game: it stands where a program
/// would put the real base rules.
mod made_up {
    use fastrand::Rng;
    use main_rules::{
        Action, CardsChange, Face, Game, Marker, Name, Nation, Player, PlayerChange, Setup, Ship,
        ShipChange, Tile, TileState, Toc,
    };

    /// The game ends after this round, and whoever has banked most silver wins.
    pub const LAST_ROUND: u32 = 20;
    /// A player stops after so many steps, if the sheet lets the turn pass.
    pub const STEPS_A_TURN: u32 = 4;
    const SIDE: i32 = 4;
    const SILVER_A_CHEST: u32 = 5;
    const FLEETS: [(&str, Nation, [Marker; 2]); 2] = [
        ("red", Nation::Spanish, [Marker::A, Marker::B]),
        ("blue", Nation::English, [Marker::H, Marker::I]),
    ];

    /// A square of face-down tiles, and an answer to each question that the sheet leaves open.
    pub fn setup() -> Setup {
        let mut setup = Setup::default();
        let (given, position) = (&mut setup.given, &mut setup.position);
        given.chest_at_landfall = Some(true);
        given.land_ho_again = Some(false);
        given.sail_without_party = Some(false);
        given.rival_parties = Some(false);
        for (player, nation, ships) in FLEETS {
            position.seats.push(player.into());
            position.players.insert(player.into(), Player::new(nation));
            position
                .ships
                .extend(ships.map(|ship| (ship, Ship::new(player.into()))));
        }
        let name = |(x, y)| Name::from(format!("t{x}{y}"));
        let on_map = |&(x, y): &(i32, i32)| (0..SIDE).contains(&x) && (0..SIDE).contains(&y);
        for (x, y) in (0..SIDE * SIDE).map(|n| (n / SIDE, n % SIDE)) {
            let around = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
            let lie = if around.iter().all(on_map) {
                Tile::inland
            } else {
                Tile::edge
            };
            position
                .tiles
                .insert(name((x, y)), lie(TileState::Unexplored));
            given.neighbours.insert(
                name((x, y)),
                around.into_iter().filter(on_map).map(name).collect(),
            );
        }
        setup
    }

    /// As a turn begins, ships off the Main come within sight of it, after selling any treasure.
    pub fn ocean(game: &Game, player: &Name, dice: &mut Rng) -> Vec<Action> {
        let mut steps = Vec::new();
        for (marker, ship) in game
            .ships()
            .filter(|(_, ship)| ship.player == *player && ship.tile.is_none())
        {
            if ship.treasure > 0 {
                let (mut hold, mut purse) = (ShipChange::default(), PlayerChange::default());
                hold.treasure = Some(0);
                purse.receives = ship.treasure * SILVER_A_CHEST;
                purse.cards = spent_hand();
                steps.push(Action::adjust_ship("sells its treasure", marker, hold));
                steps.push(Action::adjust_player(
                    "is paid for it",
                    player.clone(),
                    purse,
                ));
            }
            let toc = if dice.bool() {
                Toc::LandHo
            } else {
                Toc::Landfall
            };
            steps.push(Action::place("crosses the ocean", marker, toc));
        }
        steps
    }

    fn spent_hand() -> CardsChange {
        let mut cards = CardsChange::default();
        cards.functional = Some(0);
        cards
    }

    /// The mix of tiles.
    pub fn face(dice: &mut Rng) -> Face {
        match dice.u32(..8) {
            0 => Face::BLANK,
            1..=4 => Face::TREASURE,
            _ => Face::SEA,
        }
    }

    /// One arriving ship in six is sunk.
    pub fn battle(ship: Marker, dice: &mut Rng) -> Action {
        let sunk = Vec::from_iter((dice.u32(..6) == 0).then_some(ship));
        Action::BattleResult {
            ship,
            sunk,
            fort: None,
        }
    }
}

/// Plays to the end, and shows `tell` each effect.
fn play(
    mut game: Game,
    dice: &mut Rng,
    tell: impl Fn(&dyn std::fmt::Display),
) -> Result<Game, Box<dyn Error>> {
    let take = |game: &mut Game, action: &Action| -> Result<(), Refusal> {
        game.apply(action)?
            .effects()
            .for_each(|effect| tell(&effect));
        Ok(())
    };
    let mut steps = 0;
    while game.round() <= made_up::LAST_ROUND {
        let action = match game.awaited().first() {
            Some(Awaited::Turn { player, .. }) => {
                if steps == 0 {
                    for step in made_up::ocean(&game, player, dice) {
                        take(&mut game, &step)?;
                    }
                }
                steps += 1;
                choose(&game, player, steps > made_up::STEPS_A_TURN, dice)?
            }
            Some(Awaited::BattleResult { ship, .. }) => made_up::battle(*ship, dice),
            other => return Err(format!("this base game has no answer to {other:?}").into()),
        };
        take(&mut game, &action)?;
        if action == Action::EndTurn {
            steps = 0;
        }
    }
    Ok(game)
}

/// Any legal step. A tile is drawn only once it is turned up.
fn choose(
    game: &Game,
    player: &Name,
    tired: bool,
    dice: &mut Rng,
) -> Result<Action, Box<dyn Error>> {
    if tired && game.check(&Action::EndTurn).is_ok() {
        return Ok(Action::EndTurn);
    }
    let Some(Choice::Certain(mut action)) = game.sample(player, |n| dice.u32(..n)) else {
        return Err(format!("{player} has no step").into());
    };
    if let Action::LandHo { reveals, .. } | Action::Explore { reveals, .. } = &mut action {
        *reveals = made_up::face(dice);
    }
    Ok(action)
}

fn silver(game: &Game) -> BTreeMap<&Name, u32> {
    let seats = game.seats().iter();
    seats
        .filter_map(|name| Some((name, game.player(name)?.silver)))
        .collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    let (start, dice) = (Game::new(made_up::setup())?, &mut Rng::with_seed(1984));
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match arguments.as_slice() {
        [] => {
            let end = play(start, dice, |effect| println!("{effect}"))?;
            println!("silver at the end: {:?}", silver(&end));
        }
        [flag, count] if flag == "--playouts" => {
            let (count, clock) = (count.parse::<u32>()?, Instant::now());
            for _ in 0..count {
                play(start.clone(), dice, |_| ())?;
            }
            println!(
                "{:.0} playouts a second",
                f64::from(count) / clock.elapsed().as_secs_f64()
            );
        }
        _ => return Err("the only option is --playouts N".into()),
    }
    Ok(())
}

#[test]
fn every_game_ends_and_most_bring_treasure_home() {
    let start = Game::new(made_up::setup()).unwrap();
    let ends = (0..40).map(|seed| play(start.clone(), &mut Rng::with_seed(seed), |_| ()).unwrap());
    let rich = ends
        .filter(|end| silver(end).values().any(|&silver| silver > 0))
        .count();
    assert!(rich > 20, "only {rich} games saw any silver");
}
