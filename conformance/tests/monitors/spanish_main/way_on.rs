//! Play never sticks.

use std::collections::{BTreeSet, HashSet};

use main_rules::{Action, Game, Position, Refusal, TileState};
use serde_json::json;

use super::{History, Monitor, Seen};
use crate::monitors::harness::allowed;

pub const MONITORS: &[Monitor] = &[Monitor::new(
    "every turn can be brought to an end",
    500,
    turn_can_end,
)];

fn turn_can_end(history: &History) -> Seen {
    let game = &history.now().game;
    if game.seats().is_empty() || game.round() == u32::MAX || game.check(&Action::EndTurn).is_ok() {
        return None;
    }
    let mut search = Search::default();
    if search.leads_on(game) {
        return Some(Ok(()));
    }
    allowed(
        history,
        [Action::EndTurn],
        &format!("it sticks at {:?}", search.bars),
    )
}

#[derive(Default)]
struct Search {
    seen: HashSet<Position>,
    /// The kinds of breach met, so that each way of sticking is reported.
    bars: BTreeSet<String>,
}

impl Search {
    /// Whether some steps lead to the end of the turn, or to a question for the referee.
    fn leads_on(&mut self, game: &Game) -> bool {
        self.seen.insert(game.position())
            && ways(game).any(|step| {
                let mut game = game.clone();
                let Err(refusal) = game.apply(&step) else {
                    return step == Action::EndTurn || self.leads_on(&game);
                };
                let kind = |breach| json!(breach)["violation"].as_str().unwrap().to_owned();
                self.bars.extend(refusal.violations().iter().map(kind));
                matches!(refusal, Refusal::Undecided(_))
            })
    }
}

/// The steps that settle something, each of which can be taken only so often.
fn ways(game: &Game) -> impl Iterator<Item = Action> {
    let of_ship = |(ship, _)| {
        [
            Action::BattleResult {
                ship,
                sunk: Vec::new(),
                fort: None,
            },
            Action::UndoMove {
                ship,
                replay: Some(false),
            },
            Action::UndoMove {
                ship,
                replay: Some(true),
            },
        ]
    };
    let leaving = game.ships().filter(|(_, ship)| ship.this_turn.leaving);
    let to_leave = |(ship, _)| {
        [
            Action::SailHome { ship },
            Action::ReturnParty {
                ship,
                empty_handed: true,
            },
        ]
    };
    let illegal = game
        .tiles()
        .filter(|(_, tile)| tile.state == TileState::Illegal);
    let corrections = illegal.map(|(tile, _)| Action::CorrectTile { tile: tile.clone() });
    std::iter::once(Action::EndTurn)
        .chain(game.ships().flat_map(of_ship))
        .chain(leaving.flat_map(to_leave))
        .chain(corrections)
}
