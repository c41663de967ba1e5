//! 5.61.

use main_rules::{
    Action, Arrival, ChestOrBattle, Effect, Face, FortBattle, Game, Hostility, Marker, Nation,
    Position, TileState, Toc,
};

use super::components::{nation_of_letter, nation_of_number};
use super::table::{actor, mover};
use super::{History, Moment, Monitor, Seen};
use crate::monitors::harness::{granted, holds};

pub const MONITORS: &[Monitor] = &[
    Monitor::ban(
        "5.61 Land Ho! is on a face-down tile, Landfall on an explored one",
        200,
        wrong_side_up,
    ),
    Monitor::ban("5.61 Land Ho! ends the ship's turn", 50, acts_after_land_ho),
    Monitor::ban(
        "5.61 Landfall is the move, and nothing is explored after it",
        100,
        goes_on_after_landfall,
    ),
    Monitor::ban("5.61 the battle comes at once", 100, puts_off_battle),
    Monitor::new(
        "5.61 an arrival turns its tile up, and fights only an enemy",
        100,
        arrives,
    ),
    Monitor::new(
        "5.61 a battle harms only those who are in it",
        30,
        spares_bystanders,
    ),
    Monitor::new(
        "5.61 a ship may arrive on any tile of the edge",
        500,
        may_arrive,
    ),
    Monitor::new("5.61 a chest found at Land Ho! may be loaded", 50, may_load),
];

/// The nation that a ship serves.
fn flag(position: &Position, marker: Marker) -> Option<Nation> {
    position.ships[&marker]
        .allegiance
        .or(nation_of_letter(marker))
}

/// Whether a hostile ship lies on an arriving ship's tile.
fn is_foe(game: &Game, position: &Position, marker: Marker, other: Marker) -> bool {
    let (own, ship) = (&position.ships[&marker], &position.ships[&other]);
    let hostile = game.given().hostility == Hostility::OtherPlayer
        || flag(position, other) != flag(position, marker);
    ship.tile == own.tile && ship.player != own.player && hostile
}

/// Whether a hostile fort (3.10) stands on an arriving ship's tile, and fights.
fn meets_fort(game: &Game, position: &Position, marker: Marker) -> bool {
    let tile = position.tiles[position.ships[&marker].tile.as_ref().unwrap()];
    let holder = tile
        .fort
        .map(|fort| tile.fort_allegiance.or(nation_of_number(fort)));
    holder.is_some_and(|holder| holder != flag(position, marker))
        && game.readings().fort_battle == FortBattle::Always
}

pub fn meets_enemy(game: &Game, position: &Position, marker: Marker) -> bool {
    let mut others = position.ships.keys();
    others.any(|&other| is_foe(game, position, marker, other)) || meets_fort(game, position, marker)
}

fn wrong_side_up(now: &Moment, step: &Action) -> bool {
    match step {
        Action::LandHo { tile, .. } => now.is(tile, TileState::Explored),
        Action::Landfall { tile, .. } => now.is(tile, TileState::Unexplored),
        _ => false,
    }
}

fn acts_after_land_ho(now: &Moment, step: &Action) -> bool {
    let over = |ship| now.turn_of(ship).arrived == Some(Arrival::LandHo);
    actor(step).is_some_and(over) && !matches!(step, Action::LoadTreasure { .. })
}

fn goes_on_after_landfall(now: &Moment, step: &Action) -> bool {
    let landed = |ship| now.turn_of(ship).arrived == Some(Arrival::Landfall);
    actor(step).is_some_and(landed)
        && match step {
            Action::Explore { .. } | Action::Move { .. } => true,
            Action::LoadTreasure { .. } => now.game.given().chest_at_landfall == Some(false),
            _ => false,
        }
}

fn puts_off_battle(now: &Moment, step: &Action) -> bool {
    let load_first = now.game.readings().chest_or_battle == ChestOrBattle::LoadFirst;
    let waits_for = |fighter| match step {
        Action::LoadTreasure { ship, .. } => !(load_first && *ship == fighter),
        Action::EndTurn | Action::Refill { .. } | Action::Carry { .. } => true,
        _ => actor(step).is_some(),
    };
    now.markers()
        .any(|ship| now.turn_of(ship).battle && waits_for(ship))
}

fn arrives(history: &History) -> Seen {
    let step = history.last()?;
    let tile = match step.action {
        Action::LandHo { tile, reveals, .. } if !reveals.blank => tile,
        Action::Landfall { tile, .. } => tile,
        _ => return None,
    };
    let (ship, after) = (mover(step.action)?, step.after);
    let fights = step
        .effects
        .iter()
        .any(|effect| matches!(effect, Effect::Battle { .. }));
    let there = after.berth(ship) == Some(tile) && after.is(tile, TileState::Explored);
    holds(
        there && fights == after.turn_of(ship).battle,
        "the wrong tile, or the wrong battle",
    )
}

fn spares_bystanders(history: &History) -> Seen {
    let step = history.last()?;
    let Action::BattleResult {
        ship,
        ref sunk,
        fort,
    } = *step.action
    else {
        return None;
    };
    let Moment { game, position, .. } = step.before;
    if !step.before.turn_of(ship).battle {
        return holds(false, "there was no battle");
    }
    if fort.is_some() && !meets_fort(game, position, ship) {
        return holds(false, "a fort that did not fight is lost");
    }
    let fought = |&other: &Marker| other == ship || is_foe(game, position, ship, other);
    holds(sunk.iter().all(fought), "a ship that did not fight is sunk")
}

fn may_arrive(history: &History) -> Seen {
    let now = history.now();
    let arrivals = |ship| {
        let toc = now.ship(ship).toc;
        now.position
            .tiles
            .iter()
            .filter_map(move |(name, tile)| match (toc?, tile.state) {
                (Toc::LandHo, TileState::Unexplored) => Some(Action::LandHo {
                    ship,
                    tile: name.clone(),
                    reveals: Face::default(),
                }),
                (Toc::Landfall, TileState::Explored) => Some(Action::Landfall {
                    ship,
                    tile: name.clone(),
                }),
                _ => None,
            })
    };
    granted(history, now.free_ships().flat_map(arrivals))
}

fn may_load(history: &History) -> Seen {
    let now = history.now();
    let lucky = now.markers().filter(|&ship| {
        now.turn_of(ship).arrived == Some(Arrival::LandHo)
            && now.berth(ship).is_some_and(|tile| now.has_chest(tile))
    });
    granted(
        history,
        lucky.map(|ship| Action::LoadTreasure { ship, owner: None }),
    )
}
