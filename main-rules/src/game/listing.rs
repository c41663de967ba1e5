//! The finite set of steps that `Game::actions` chooses from.

use alloc::vec;
use alloc::vec::Vec;

use crate::rules::cards_short;
use crate::state::{Facts, State};
use crate::{Action, Card, Face, Marker, Name, Redo, Ship, TileState, Toc};

/// Steps that a player might take. The rules then pass or refuse each one.
pub(crate) fn candidates(state: &State, facts: &Facts, name: &Name) -> Vec<Action> {
    let Some(player) = state.player(name) else {
        return Vec::new();
    };
    let mut actions = Vec::new();
    for (marker, ship) in state.ships().filter(|(_, ship)| ship.player == *name) {
        match &ship.tile {
            Some(at) => {
                around(state, facts, marker, at, &mut actions);
                let draws = Some(vec![Card::Functional; cards_short(player.cards) as usize]);
                actions.extend([
                    Action::BattleResult {
                        ship: marker,
                        sunk: Vec::new(),
                        fort: None,
                    },
                    Action::LoadTreasure {
                        ship: marker,
                        owner: None,
                    },
                    Action::ReturnParty {
                        ship: marker,
                        empty_handed: false,
                    },
                    Action::Refill {
                        ship: marker,
                        draws,
                    },
                    Action::SailHome { ship: marker },
                ]);
            }
            None => arrivals(state, marker, ship, &mut actions),
        }
        if ship.this_turn.redo == Some(Redo::Owed) {
            actions.push(Action::UndoMove {
                ship: marker,
                replay: Some(false),
            });
        }
    }
    if state.to_play() == Some(name) {
        actions.push(Action::EndTurn);
    }
    actions
}

fn arrivals(state: &State, marker: Marker, ship: &Ship, actions: &mut Vec<Action>) {
    for (name, tile) in state
        .tiles()
        .filter(|(_, tile)| tile.original_edge == Some(true))
    {
        match (ship.toc, tile.state) {
            (Some(Toc::LandHo), TileState::Unexplored) => {
                actions.push(Action::LandHo {
                    ship: marker,
                    tile: name.clone(),
                    reveals: Face::default(),
                });
            }
            (Some(Toc::Landfall), TileState::Explored) => {
                actions.push(Action::Landfall {
                    ship: marker,
                    tile: name.clone(),
                });
            }
            _ => {}
        }
    }
}

fn around(state: &State, facts: &Facts, ship: Marker, at: &Name, actions: &mut Vec<Action>) {
    for (name, tile) in state.tiles().filter(|(name, _)| facts.adjacent(at, name)) {
        match tile.state {
            TileState::Explored => {
                actions.push(Action::Move {
                    ship,
                    path: vec![name.clone()],
                });
                if tile.treasure {
                    actions.push(Action::SendParty {
                        ship,
                        tile: name.clone(),
                    });
                }
            }
            TileState::Unexplored => actions.push(Action::Explore {
                ship,
                tile: name.clone(),
                reveals: Face::default(),
            }),
            TileState::Blank | TileState::Illegal => {}
        }
    }
}
