//! 3.7 and 3.10.

use main_rules::{Action, Fort, Marker, Nation};

use super::{History, Moment, Monitor, Seen};
use crate::monitors::harness::holds;

pub const MONITORS: &[Monitor] = &[
    Monitor::ban(
        "3.10 a new fort has a free number from 1 to 9",
        20,
        misnumbers,
    ),
    Monitor::new(
        "3.7 every ship has a letter of its player's nation",
        3000,
        lettered,
    ),
];

pub fn nation_of_letter(marker: Marker) -> Option<Nation> {
    match marker.letter() {
        'A'..='E' => Some(Nation::Spanish),
        'H'..='L' => Some(Nation::English),
        _ => None,
    }
}

pub fn nation_of_number(fort: Fort) -> Option<Nation> {
    match fort.0 {
        1..=5 => Some(Nation::English),
        6..=9 => Some(Nation::Spanish),
        _ => None,
    }
}

fn misnumbers(now: &Moment, step: &Action) -> bool {
    let (tile, fort) = match step {
        Action::LandHo { tile, reveals, .. } | Action::Explore { tile, reveals, .. } => {
            (tile, reveals.fort)
        }
        Action::FillBlank { tile, fort, .. } => (tile, *fort),
        _ => return false,
    };
    let mut others = now.position.tiles.iter().filter(|(name, _)| *name != tile);
    fort.is_some_and(|fort| {
        nation_of_number(fort).is_none() || others.any(|(_, other)| other.fort == Some(fort))
    })
}

fn lettered(history: &History) -> Seen {
    let position = &history.now().position;
    let kept = position.ships.iter().all(|(&marker, ship)| {
        let stated = position.players[&ship.player].nation;
        nation_of_letter(marker).is_some_and(|lettered| {
            stated.is_none_or(|nation| ship.allegiance.unwrap_or(lettered) == nation)
        })
    });
    holds(kept, "one has not")
}
