//! The recorded games that the benchmarks play.

use referee_case::games::rules::Setup;
use referee_case::games::ruling::json;
use referee_case::input::Source;
use referee_case::{Case, GameId, Play, Ruleset};
use serde_json::Value;

/// A recorded game, every step of which is legal.
pub struct Recorded<R: Ruleset> {
    pub start: R::Game,
    pub actions: Vec<R::Action>,
}

impl<R: Ruleset> Recorded<R> {
    pub fn load() -> Self {
        let text = match R::ID {
            GameId::Armada => include_str!("armada.toml"),
            GameId::Colony => include_str!("colony.toml"),
            GameId::Main => include_str!("main.toml"),
        };
        let play = Play::<R>::read(&Case::read(&Source::new("recorded", text)).unwrap()).unwrap();
        Self::checked(play.setup, play.actions)
    }

    /// Timing refusals as if they were steps would flatter us.
    fn checked(setup: Setup<R>, actions: Vec<R::Action>) -> Self {
        let start = R::open(setup).unwrap_or_else(|faults| panic!("{}", faults[0]));
        let mut game = start.clone();
        for action in &actions {
            R::apply(&mut game, action).unwrap_or_else(|refusal| panic!("{action:?}: {refusal:?}"));
        }
        Self { start, actions }
    }

    /// The position before each step.
    pub fn positions(&self) -> Vec<R::Game> {
        let mut game = self.start.clone();
        let before = |action| {
            let before = game.clone();
            R::apply(&mut game, action).unwrap();
            before
        };
        self.actions.iter().map(before).collect()
    }

    /// The same game with nine idle copies of every piece, out of the way of play.
    pub fn tenfold(&self) -> Self {
        let mut setup = json(&R::save(&self.start));
        let kind = match R::ID {
            GameId::Armada => "units",
            GameId::Colony => "ships",
            GameId::Main => "tiles",
        };
        let pieces = setup["position"][kind].as_object_mut().unwrap();
        for (index, (name, piece)) in pieces.clone().iter().enumerate() {
            for copy in 1..10 {
                pieces.insert(
                    format!("{name}-copy-{copy}"),
                    idle(R::ID, piece.clone(), index, copy),
                );
            }
        }
        Self::checked(serde_json::from_value(setup).unwrap(), self.actions.clone())
    }
}

fn idle(game: GameId, mut piece: Value, index: usize, copy: usize) -> Value {
    let fields = piece.as_object_mut().unwrap();
    match game {
        GameId::Armada => {
            // All beyond the recorded map is sea, and an ally costs no maintenance.
            fields.retain(|key, _| key == "strength");
            fields.insert("nation".to_owned(), "dutch".into());
            fields.insert("kind".to_owned(), "shallow-sail".into());
            let hex = format!("{:02}{:02}", 60 + copy * 4 + index / 90, 1 + index % 90);
            fields.insert("hex".to_owned(), hex.into());
        }
        GameId::Colony => drop(fields.remove("fleet")),
        GameId::Main => drop(fields.remove("fort")),
    }
    piece
}
