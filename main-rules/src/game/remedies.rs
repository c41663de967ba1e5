//! Proposes the steps that come nearest to an illegal one. The rules alone say which stand.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use super::Game;
use crate::ruling::told::drop_repeats;
use crate::{Action, Advice, Card, Face, Marker, Name, TileState, Violation};

/// A search for a route gives up after so many tiles. The real Main has far fewer.
const MOST_SEARCHED: usize = 250;
/// The most breaches that are looked at, and the most tiles that are proposed for one.
const MOST_TRIED: usize = 12;

type Proposal = (Advice, Action);

/// The step itself, mended, comes before what would have to be done first.
pub(super) fn propose(game: &Game, action: &Action, violations: &[Violation]) -> Vec<Proposal> {
    let breaches = || violations.iter().take(MOST_TRIED);
    let mended = breaches().flat_map(|breach| mend(game, action, breach));
    let first = breaches().flat_map(|breach| do_first(game, action, breach));
    let mut proposals = mended.chain(first).collect();
    drop_repeats(&mut proposals);
    proposals
}

fn mend(game: &Game, action: &Action, breach: &Violation) -> Vec<Proposal> {
    use Violation::{
        CarriesForAnother, DrawsTooFew, DrawsTooMany, FalseCount, FightsOn, Impassable,
        LandHoFaceUp, LandfallFaceDown, Loan, NotOriginalEdge, Strikes,
    };
    match (action, breach) {
        (
            Action::Refill {
                ship,
                draws: Some(draws),
            },
            DrawsTooMany { allowed, .. },
        ) => vec![draw(*ship, draws, *allowed)],
        (
            Action::Refill {
                ship,
                draws: Some(draws),
            },
            DrawsTooFew { drawn, short, .. },
        ) => {
            vec![draw(*ship, draws, drawn.saturating_add(*short))]
        }
        (
            Action::LandHo { .. } | Action::Landfall { .. },
            NotOriginalEdge { tile, .. }
            | Impassable { tile, .. }
            | LandHoFaceUp { tile }
            | LandfallFaceDown { tile },
        ) => other_arrivals(game, action, tile),
        (Action::Move { ship, path }, Impassable { tile, .. }) => {
            other_ways(game, *ship, path, tile)
        }
        (&Action::LoadTreasure { ship, .. }, CarriesForAnother { player, .. }) => {
            vec![(
                Advice::LoadOwn {
                    player: player.clone(),
                },
                Action::LoadTreasure { ship, owner: None },
            )]
        }
        (Action::ShipAhoy { .. }, FightsOn { challenger } | Strikes { challenger }) => {
            let mut ended = action.clone();
            if let Action::ShipAhoy {
                strikes, fights_on, ..
            } = &mut ended
            {
                (*strikes, *fights_on) = (false, false);
            }
            vec![(Advice::BreakOff { ship: *challenger }, ended)]
        }
        (_, Loan { from, to, silver }) => {
            vec![(
                Advice::GiveOutright,
                Action::Give {
                    from: from.clone(),
                    to: to.clone(),
                    silver: *silver,
                },
            )]
        }
        (_, FalseCount { player, .. }) => {
            vec![(
                Advice::ShowOnly,
                Action::ShowBacks {
                    player: player.clone(),
                    modifiers: None,
                },
            )]
        }
        _ => Vec::new(),
    }
}

fn do_first(game: &Game, action: &Action, breach: &Violation) -> Vec<Proposal> {
    let undo = |ship, replay| Action::UndoMove { ship, replay };
    let forfeit = |ship| (Advice::Forfeit { ship }, undo(ship, Some(false)));
    let fetch = |ship| {
        (
            Advice::FetchParty { ship },
            Action::ReturnParty {
                ship,
                empty_handed: false,
            },
        )
    };
    match *breach {
        Violation::NotOriginalEdge { ship, .. }
            if matches!(action, Action::SailHome { .. } | Action::Refill { .. }) =>
        {
            ways_to_the_edge(game, ship)
        }
        Violation::JustReachedEdge { .. }
        | Violation::PartyTooSoon { .. }
        | Violation::TurnOver { .. }
        | Violation::MovesAfterLandfall { .. }
        | Violation::ExploresAfterLandfall { .. }
        | Violation::ChestAtLandfall { .. }
        | Violation::MoveForfeit { .. } => vec![(Advice::Wait, Action::EndTurn)],
        Violation::MustLeave { ship } => vec![
            fetch(ship),
            (Advice::Leave { ship }, Action::SailHome { ship }),
        ],
        Violation::SailsWithoutParty { ship, .. } => vec![fetch(ship)],
        Violation::NotLaid { ship, ref tile, .. }
        | Violation::Impassable { ship, ref tile, .. } => {
            let explore = Action::Explore {
                ship,
                tile: tile.clone(),
                reveals: Face::SEA,
            };
            vec![(Advice::Explore { tile: tile.clone() }, explore)]
        }
        Violation::BadMoveStands { ship, .. } => {
            match game.ship(ship).and_then(|ship| game.state.bad_move(ship)) {
                Some(_) => vec![
                    (Advice::Replay { ship }, undo(ship, Some(true))),
                    forfeit(ship),
                ],
                None => vec![(Advice::GiveBack { ship }, undo(ship, None))],
            }
        }
        Violation::ReplayOwed { ship } => vec![forfeit(ship)],
        _ => Vec::new(),
    }
}

/// The cards that were drawn stay as they fell, up to the number due.
fn draw(ship: Marker, drawn: &[Card], cards: u32) -> Proposal {
    let mut draws = drawn.to_vec();
    draws.resize(cards as usize, Card::Functional);
    (
        Advice::Draw { cards },
        Action::Refill {
            ship,
            draws: Some(draws),
        },
    )
}

/// The same arrival on other tiles of the edge, those beside the one chosen first.
fn other_arrivals(game: &Game, action: &Action, chosen: &Name) -> Vec<Proposal> {
    let arrival = |(name, state): (&Name, TileState)| {
        let tile = name.clone();
        let arrival = match (action, state) {
            (&Action::LandHo { ship, .. }, TileState::Unexplored) => Action::LandHo {
                ship,
                tile,
                reveals: Face::SEA,
            },
            (&Action::Landfall { ship, .. }, TileState::Explored) => {
                Action::Landfall { ship, tile }
            }
            _ => return None,
        };
        Some((Advice::ArriveOn { tile: name.clone() }, arrival))
    };
    let edge = game
        .tiles()
        .filter(|(_, tile)| tile.original_edge == Some(true));
    let mut edge: Vec<_> = edge.map(|(name, tile)| (name, tile.state)).collect();
    edge.sort_by_cached_key(|(name, _)| !game.facts.adjacent(chosen, name));
    edge.into_iter()
        .filter_map(arrival)
        .take(MOST_TRIED)
        .collect()
}

/// The same move round the tile that bars it, or as far as that tile.
fn other_ways(game: &Game, ship: Marker, path: &[Name], barred: &Name) -> Vec<Proposal> {
    // With no map, any tile would seem to be one step away.
    let is_mapped = |route: &Vec<Name>| route.iter().all(|tile| game.facts.around(tile).is_some());
    let round = routes(game, ship)
        .into_iter()
        .find(|route| route.last() == path.last());
    let round = round.filter(|route| route.len() > 1 || is_mapped(route));
    let round = round.map(|path| {
        (
            Advice::GoRound { path: path.clone() },
            Action::Move { ship, path },
        )
    });
    let before = path.split(|tile| tile == barred).next().unwrap_or_default();
    let stop = before.last().map(|tile| {
        (
            Advice::StopAt { tile: tile.clone() },
            Action::sail(ship, before.to_vec()),
        )
    });
    round.into_iter().chain(stop).collect()
}

fn ways_to_the_edge(game: &Game, ship: Marker) -> Vec<Proposal> {
    let to_the_edge = |path: Vec<Name>| {
        let is_edge = |name: &Name| {
            game.tile(name)
                .is_some_and(|tile| tile.original_edge == Some(true))
        };
        let (tile, before) = path.split_last()?;
        let (tile, is_first) = (tile.clone(), is_edge(tile) && !before.iter().any(is_edge));
        is_first.then_some((
            Advice::SailToEdge { ship, tile },
            Action::Move { ship, path },
        ))
    };
    routes(game, ship)
        .into_iter()
        .filter_map(to_the_edge)
        .take(MOST_TRIED)
        .collect()
}

/// A shortest path over legal tiles to each that a ship can reach, nearest first.
fn routes(game: &Game, ship: Marker) -> Vec<Vec<Name>> {
    let Some(start) = game.ship(ship).and_then(|ship| ship.tile.as_ref()) else {
        return Vec::new();
    };
    let (mut routes, mut seen) = (vec![Vec::new()], BTreeSet::from([start]));
    for next in 0..MOST_SEARCHED {
        let Some(route) = routes.get(next).cloned() else {
            break;
        };
        game.each_beside(route.last().unwrap_or(start), |(name, tile)| {
            if tile.state == TileState::Explored && seen.insert(name) {
                routes.push(route.iter().chain([name]).cloned().collect());
            }
        });
    }
    routes.split_off(1)
}
