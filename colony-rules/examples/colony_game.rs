//! A bot that plays Colony Quest to its end, with a base game of its own around the charts.
//!
//! With no argument it tells one game. `cargo run --release --example colony_game -- 1000` plays
//! that many, and reports playouts a second.

use std::error::Error;
use std::time::Instant;

use colony_rules::{Action, Awaited, Choice, Game, Nation, Outcome, Points, Setup};
use fastrand::Rng;

/// MADE UP. The charts do not print the base game, so this stands in for it.
mod base_game {
    use super::{Game, Nation, Points, Rng};

    pub const FIRST_YEAR: u16 = 1880;
    pub const ORDERS_A_TURN: usize = 4;

    /// A turn is a year.
    pub fn next_year(game: &Game) -> Option<u16> {
        game.year().map(|year| year + 1)
    }

    /// A nation's rate grows by up to 1 point a turn, or 2 while it has chips.
    pub fn rate(game: &Game, nation: Nation, rng: &mut Rng) -> Points {
        let most = if game.chips(nation) > 0 { 2 } else { 1 };
        game.standing(nation).points + Points::whole(rng.i32(0..=most))
    }
}

struct Bot<'a> {
    game: Game,
    rng: &'a mut Rng,
    tell: fn(&Outcome),
    steps: u64,
}

impl Bot<'_> {
    fn play(&mut self) -> Result<(), Box<dyn Error>> {
        while !self.game.is_over() {
            // What is awaited comes in the order of a turn.
            for awaited in self.game.awaited() {
                match awaited {
                    Awaited::Income { nation, .. } => {
                        self.apply(&Action::collect_income(nation))?
                    }
                    Awaited::Orders { .. } => self.give_orders()?,
                    Awaited::Rates { .. } => self.score()?,
                    _ => {}
                }
            }
            if !self.game.is_over() {
                self.apply(&Action::EndTurn {
                    year: base_game::next_year(&self.game),
                })?;
            }
        }
        Ok(())
    }

    /// Each nation gives random orders, and passes when it draws the end of the turn.
    fn give_orders(&mut self) -> Result<(), Box<dyn Error>> {
        for &nation in Nation::ALL {
            for _ in 0..base_game::ORDERS_A_TURN {
                let choice = self.game.sample(nation, |below| self.rng.u32(..below));
                match choice.and_then(|choice| roll(choice, self.rng)) {
                    None | Some(Action::EndTurn { .. }) => break,
                    Some(order) => self.apply(&order)?,
                }
            }
        }
        self.fight()
    }

    /// The moderator sees every fleet, and has each nation at war fire one of its first few shots.
    fn fight(&mut self) -> Result<(), Box<dyn Error>> {
        for &nation in Nation::ALL {
            let legal = self.game.shots(nation).filter(|shot| shot.ruling.is_ok());
            let shot = legal.take(self.rng.usize(1..4)).last();
            if let Some(shot) = shot.and_then(|shot| roll(shot.choice, self.rng)) {
                self.apply(&shot)?;
            }
        }
        Ok(())
    }

    fn score(&mut self) -> Result<(), Box<dyn Error>> {
        let rate = |&nation: &Nation| (nation, base_game::rate(&self.game, nation, self.rng));
        let points = Nation::ALL.iter().map(rate).collect();
        self.apply(&Action::Score { points })
    }

    fn apply(&mut self, action: &Action) -> Result<(), Box<dyn Error>> {
        (self.tell)(&self.game.apply(action)?);
        self.steps += 1;
        Ok(())
    }
}

/// The library rolls no dice, so the bot picks a branch by its chance.
fn roll(choice: Choice, rng: &mut Rng) -> Option<Action> {
    match choice {
        Choice::Certain(action) => Some(action),
        Choice::Roll(branches) => {
            // Two dice of ten faces make every chance a whole number in a hundred.
            let (die, mut sum) = (rng.u32(..100), 0);
            let drawn = branches.into_iter().find(|branch| {
                sum += 100 * branch.chance.numerator() / branch.chance.denominator();
                die < sum
            });
            drawn.map(|branch| branch.action)
        }
    }
}

/// Plays this many games, and gives the steps that they took.
fn playouts(games: u64, tell: fn(&Outcome)) -> Result<u64, Box<dyn Error>> {
    let mut setup = Setup::default();
    setup.position.year = Some(base_game::FIRST_YEAR);
    let (opening, rng) = (Game::new(setup)?, &mut Rng::with_seed(1880));
    (0..games).try_fold(0, |steps, _| {
        let mut bot = Bot {
            game: opening.clone(),
            rng,
            tell,
            steps,
        };
        bot.play()?;
        Ok(bot.steps)
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let Some(games) = std::env::args().nth(1) else {
        playouts(1, |outcome| {
            outcome.effects().for_each(|effect| println!("{effect}"))
        })?;
        return Ok(());
    };
    let (games, start) = (games.parse::<u64>()?.max(1), Instant::now());
    let steps = playouts(games, |_| {})?;
    let rate = games as f64 / start.elapsed().as_secs_f64();
    println!(
        "{rate:.0} playouts a second, of {} steps each",
        steps / games
    );
    Ok(())
}

#[test]
fn the_bot_plays_to_an_end() -> Result<(), Box<dyn Error>> {
    let steps = playouts(5, |_| {})?;
    assert!(steps > 5 * 100, "five games took only {steps} steps");
    Ok(())
}
