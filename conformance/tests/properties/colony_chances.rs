//! Colony Quest's exact chances agree with counting the dice one by one.

use colony_rules::{Action, Chance, Game, Mode, Name, Nation, Sea, Setup, Ship, ShipType, charts};
use referee_case::games::ruling::json;

/// How many of these steps are legal and have an effect of this name.
fn count(game: &Game, steps: impl Iterator<Item = Action>, effect: &str) -> u32 {
    let outcomes = steps.filter_map(|step| game.check(&step).ok());
    outcomes
        .map(|outcome| {
            u32::from(
                outcome
                    .effects()
                    .any(|each| json(&each)["effect"] == effect),
            )
        })
        .sum()
}

fn in_a_hundred(chance: Chance) -> u32 {
    assert_eq!(100 % chance.denominator(), 0);
    chance.numerator() * (100 / chance.denominator())
}

#[test]
fn a_shots_chances_are_those_of_its_hundred_rolls() {
    let (by, at) = (Name::new("firer"), Name::new("target"));
    for &firer in ShipType::ALL
        .iter()
        .filter(|kind| **kind != ShipType::Merchant)
    {
        for target in [ShipType::Battleship, ShipType::Dreadnaught] {
            let mut setup = Setup::default();
            setup.position.wars = vec![[Nation::France, Nation::Spain]];
            let ships = [
                (by.clone(), Ship::new(Nation::France, firer)),
                (at.clone(), Ship::new(Nation::Spain, target)),
            ];
            setup.position.ships = Some(ships.into());
            let game = Game::new(setup).unwrap();
            let shot = |dice: u32| Action::Fire {
                by: by.clone(),
                at: at.clone(),
                roll: dice / 10 + 1,
                solid_roll: Some(dice % 10 + 1),
            };
            let counted = ["missed", "hit", "solid-hit"]
                .map(|effect| count(&game, (0..100).map(shot), effect));
            let chances = game.shot_chances(&by, &at).unwrap();
            assert_eq!(
                [chances.miss, chances.hit, chances.solid_hit].map(in_a_hundred),
                counted,
                "{firer} at {target}"
            );
        }
    }
}

#[test]
fn an_interceptions_chance_is_that_of_its_hundred_rolls() {
    let game = Game::new(Setup::default()).unwrap();
    for &sea in Sea::ALL {
        for modes in Mode::ALL
            .iter()
            .flat_map(|&one| Mode::ALL.iter().map(move |&other| [one, other]))
        {
            let roll = |roll| Action::Intercept { sea, modes, roll };
            let counted = game
                .check(&roll(1))
                .ok()
                .map(|_| count(&game, (1..=100).map(roll), "intercepted"));
            assert_eq!(
                charts::interception(sea, modes).chance().map(in_a_hundred),
                counted,
                "{sea:?} {modes:?}"
            );
        }
    }
}
