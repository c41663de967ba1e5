//! A bot that plays both sides to the end of a short game, at random.
//!
//! The errata are only part of a game, so this shows how a program puts its base game around them.
//! Everything marked MADE UP stands in for the rulebook, and is no rule of Armada.
//!
//! With `--playouts N`, it plays that many games in silence and reports their rate.

use std::error::Error;
use std::time::Instant;

use armada_rules::{
    Action, Awaited, Choice, City, Date, Game, Heading, Hex, HexFacts, Kind, Month, Name, Nation,
    Phase, Setup, Side, Subject, Terrain, Unit,
};

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

/// MADE UP: the turns of the game.
const MONTHS: [Month; 4] = [Month::June, Month::July, Month::August, Month::September];
/// MADE UP: the order of each side's phases, with the steps that it may take in each.
const PHASES: [(Phase, u32); 4] = [
    (Phase::NavalMovement, 8),
    (Phase::NavalCombat, 2),
    (Phase::LandMovement, 3),
    (Phase::LandCombat, 2),
];

/// MADE UP: a strait with a port on each shore, and the counters.
fn setup() -> Fallible<Setup> {
    let mut setup = Setup::default();
    let Setup {
        given, position, ..
    } = &mut setup;
    given.other_terrain = Some(Terrain::Land);
    for hex in (10..=14).flat_map(|column| (10..=14).filter_map(move |row| Hex::new(column, row))) {
        let mut facts = HexFacts::default();
        facts.terrain = Some(if matches!(hex.row(), 10 | 14) {
            Terrain::Coastal
        } else {
            Terrain::Sea
        });
        given.hexes.insert(hex, facts);
    }
    for (turn, month) in (1..).zip(MONTHS) {
        let mut date = Date::default();
        date.month = Some(month);
        given.calendar.insert(turn, date);
    }
    given.disengage.spanish_shallow = Some(4);
    let (dover, sluys) = ("1210".parse()?, "1214".parse()?);
    given
        .cities
        .insert("dover".into(), City::port(dover, Side::English, 20));
    given.cities.insert(
        "sluys".into(),
        City::port(sluys, Side::Spanish, 20).fortified(),
    );
    let ship = |nation, kind, hex| {
        Unit::new(nation, kind, [6, 3])
            .with_capacity(4)
            .with_stores(3, 2)
            .at(hex)
    };
    let troops = |nation| Unit::new(nation, Kind::Land, 4);
    let units = [
        ("revenge", ship(Nation::English, Kind::DeepDraft, dover)),
        ("ark-royal", ship(Nation::English, Kind::DeepDraft, dover)),
        ("disdain", ship(Nation::English, Kind::ShallowSail, dover)),
        ("militia", troops(Nation::English).at(dover)),
        ("san-martin", ship(Nation::Spanish, Kind::DeepDraft, sluys)),
        ("rata", ship(Nation::Spanish, Kind::DeepDraft, sluys)),
        ("girona", ship(Nation::Italian, Kind::Oared, sluys)),
        ("tercio", troops(Nation::Spanish).aboard("san-martin")),
        ("walloons", troops(Nation::Walloon).at(sluys)),
    ];
    position
        .units
        .extend(units.map(|(name, unit)| (name.into(), unit)));
    Ok(setup)
}

/// A rules crate has no dice, so the program brings its own.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: u32) -> u32 {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (((self.0 >> 32) * u64::from(bound)) >> 32) as u32
    }

    fn roll(&mut self) -> u8 {
        1 + self.below(6) as u8
    }
}

struct Bot {
    game: Game,
    dice: Dice,
    tell: bool,
}

impl Bot {
    fn play(&mut self) -> Fallible {
        for (turn, _) in (1..).zip(MONTHS) {
            for side in [Side::Spanish, Side::English] {
                for (phase, steps) in PHASES {
                    self.take(&Action::NextPhase {
                        phase,
                        turn: Some(turn),
                        phasing: Some(side),
                    })?;
                    self.settle()?;
                    for _ in 0..steps {
                        self.act(side)?;

                        self.settle()?;
                    }
                }
            }
            self.take(&Action::next_phase(Phase::Maintenance, Side::Spanish))?;
            self.settle()?;
        }
        Ok(())
    }

    /// Takes a random legal step, or passes if it draws a change of phase three times.
    fn act(&mut self, side: Side) -> Fallible {
        for _ in 0..3 {
            let mut action = match self.game.sample(side, |bound| self.dice.below(bound)) {
                None | Some(Choice::Certain(Action::NextPhase { .. })) => continue,
                Some(Choice::Certain(action)) => action,
                Some(Choice::Roll(branches)) => {
                    branches
                        .into_iter()
                        .next()
                        .ok_or("a roll has an outcome")?
                        .action
                }
            };
            match &mut action {
                Action::Spot { roll, .. } | Action::Disengage { roll, .. } => {
                    *roll = self.dice.roll()
                }
                Action::Sail {
                    units, to, wind, ..
                } => {
                    // MADE UP: the wind blows from the top of the map.
                    let from = units.first().and_then(|ship| self.game.hex(ship));
                    *wind = from
                        .filter(|from| to.row() < from.row())
                        .map(|_| Heading::Against);
                }
                _ => {}
            }
            return self.take(&action);
        }
        Ok(())
    }

    /// Enters whatever play waits for, until it is open again.
    fn settle(&mut self) -> Fallible {
        loop {
            let action = match self.game.awaited().into_iter().next() {
                Some(Awaited::Play { .. }) => return Ok(()),
                // This bot never passes up the chance.
                Some(Awaited::Spot { side, .. } | Awaited::Intercept { side, .. }) => {
                    self.act(side)?;
                    continue;
                }
                Some(Awaited::CombatResult { defender, .. }) if self.dice.roll() <= 2 => {
                    self.act(defender)?;
                    continue;
                }
                Some(Awaited::CombatResult { units, hex, .. }) => self.combat_result(&units, hex),
                // MADE UP: the wind does no harm.
                Some(Awaited::WindResult { units, column, .. }) => Action::RollWind {
                    units: units.to_vec(),
                    column,
                    losses: vec![],
                    cargo_losses: vec![],
                },
                Some(Awaited::Attack { units, hex, .. }) => {
                    Action::attack(self.first_stack(&units), hex)
                }
                Some(Awaited::Retreat { side, hex, .. }) => self.retreat(side, hex)?,
                other => return Err(format!("this bot cannot meet {other:?}").into()),
            };
            self.take(&action)?;
        }
    }

    /// Those of the ships that lie with the first, since only one hex may attack.
    fn first_stack(&self, ships: &[Name]) -> Vec<Name> {
        let post = ships.first().and_then(|ship| self.game.hex(ship));
        ships
            .iter()
            .filter(|ship| self.game.hex(ship) == post)
            .cloned()
            .collect()
    }

    /// MADE UP: the attacker loses a step on a 1 or 2, and the defender otherwise. A remedy says
    /// which unit must take it instead, and which troops aboard go too.
    fn combat_result(&mut self, attackers: &[Name], hex: Hex) -> Action {
        let losers = match self.dice.roll() {
            1 | 2 => attackers.to_vec(),
            _ => self
                .game
                .units_in(hex)
                .filter(|unit| !attackers.contains(unit))
                .collect(),
        };
        let loser = losers.into_iter().find(|unit| {
            self.game
                .unit(unit)
                .is_some_and(|unit| unit.aboard.is_none())
        });
        let result = Action::resolve(loser);
        match self.game.check(&result) {
            Ok(_) => result,
            Err(_) => self
                .game
                .remedies(&result)
                .into_iter()
                .next()
                .map_or(Action::resolve([""; 0]), |remedy| remedy.action),
        }
    }

    fn retreat(&self, side: Side, hex: Hex) -> Fallible<Action> {
        let siege = Subject::Hex(hex);
        let way = self
            .game
            .candidates_for(side, &siege)
            .find(|way| way.ruling.is_ok());
        match way.map(|way| way.choice) {
            Some(Choice::Certain(action)) => Ok(action),
            _ => Err("the besieger has no retreat".into()),
        }
    }

    fn take(&mut self, action: &Action) -> Fallible {
        let outcome = self.game.apply(action)?;
        if self.tell {
            outcome.effects().for_each(|effect| println!("{effect}"));
        }
        Ok(())
    }

    /// MADE UP: ten points for a city, and one for each point of strength on the map.
    fn score(&self, side: Side) -> usize {
        let position = self.game.position();
        let cities = position.control.values().filter(|&&holder| holder == side);
        let units = position
            .units
            .values()
            .filter(|unit| unit.nation.side() == side && unit.hex.is_some());
        let strengths = units.filter_map(|unit| unit.strength.0.first().copied());
        10 * cities.count() + strengths.map(usize::from).sum::<usize>()
    }
}

fn main() -> Fallible {
    let mut setup = setup()?;
    // MADE UP: the errata leave these to the base game.
    setup.given.trapped_besiegers = Some("eliminated".parse()?);
    setup.given.stranded_troops = Some("eliminated".parse()?);
    let start = Game::new(setup)?;
    let bot = |seed, tell| Bot {
        game: start.clone(),
        dice: Dice(seed),
        tell,
    };
    let mut arguments = std::env::args().skip_while(|argument| argument != "--playouts");
    if let Some(playouts) = arguments.nth(1) {
        let (playouts, began) = (playouts.parse::<u32>()?, Instant::now());
        (0..playouts).try_for_each(|seed| bot(seed.into(), false).play())?;
        let rate = f64::from(playouts) / began.elapsed().as_secs_f64();
        println!("{playouts} playouts, {rate:.0} a second");
    } else {
        let mut bot = bot(1588, true);
        bot.play()?;
        for side in Side::ALL {
            println!("{side} scores {}", bot.score(side));
        }
    }
    Ok(())
}
