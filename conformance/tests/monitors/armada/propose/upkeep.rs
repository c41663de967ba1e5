//! Steps of activation, money and stores, claims, and events of the base game.

use armada_rules::{Action, Hex, Name, Site};
use serde_json::json;

use super::Player;
use crate::monitors::armada::scene::{Piece, Role, names};
use crate::monitors::harness::{any, one_in};

fn city(player: &mut Player<'_>) -> Option<Site> {
    player
        .rng
        .choice(player.scene.game.given().cities.keys())
        .cloned()
}

fn area(player: &mut Player<'_>) -> Site {
    any(
        &["catholic-netherlands", "protestant-netherlands", "lorraine"],
        player.rng,
    )
    .into()
}

fn track(player: &mut Player<'_>) -> Option<Site> {
    if one_in(player.rng, 4) {
        Some(area(player))
    } else {
        city(player)
    }
}

fn hex(player: &mut Player<'_>) -> Option<Hex> {
    player
        .rng
        .choice(player.scene.game.given().hexes.keys())
        .copied()
}

/// A fleet, or a ship in none.
fn fleet(player: &mut Player<'_>) -> Option<Name> {
    let ship = player.own(Piece::is_afloat)?;
    Some(ship.fleet.as_ref().unwrap_or(&ship.name).clone())
}

pub fn build(player: &mut Player<'_>) -> Option<Action> {
    let unit = player.any(|it| it.at.is_none() && it.track.is_none())?;
    Some(Action::Build {
        units: names(&[unit]),
        track: track(player)?,
        r#box: any(&[None, Some(1), Some(2)], player.rng),
        cost: player.rng.u32(..3),
    })
}

pub fn advance(player: &mut Player<'_>) -> Option<Action> {
    Some(Action::Advance {
        units: names(&[player.any(|it| it.track.is_some())?]),
        r#box: player.rng.u8(1..=5),
        cost: 0,
    })
}

pub fn activate(player: &mut Player<'_>) -> Option<Action> {
    let unit = player.any(|it| it.track.is_some())?;
    let area = player.scene.game.given().areas.get(unit.track.as_ref()?);
    let listed = area.and_then(|area| player.rng.choice(area.hexes.as_ref()?).copied());
    let hex = if one_in(player.rng, 5) {
        hex(player)
    } else {
        listed
    };
    let units = names(&[unit]);
    Some(Action::Activate {
        units,
        hex,
        cost: 0,
    })
}

pub fn deactivate(player: &mut Player<'_>) -> Option<Action> {
    let (game, luck) = (&player.scene.game, player.rng.u8(..12));
    let leader = player.own(|it| it.at.is_some() && (luck < 9 || it.role == Role::Besieger))?;
    let units = names(&player.party(leader, |it| luck == 1 || it.is_ship() == leader.is_ship()));
    match luck {
        0 => game.forced_deactivation_plan(player.side),
        2..=4 => game.deactivation_plan(&units),
        _ => Some(Action::Deactivate {
            ports: [(track(player)?, units)].into(),
            forced: luck == 5,
            side: None,
            best_plan: None,
        }),
    }
}

pub fn remove_third(player: &mut Player<'_>) -> Option<Action> {
    let side = player.side;
    let mut troops = player
        .scene
        .all(|it| it.side == side && !it.is_ship() && it.at.is_some());
    player.rng.shuffle(&mut troops);
    troops.truncate(troops.len() / 3 + player.rng.usize(..=1));
    let units = names(&troops);
    Some(Action::RemoveThird { side, units })
}

pub fn maintain(player: &mut Player<'_>) -> Option<Action> {
    let unit = player.any(|it| it.at.is_some())?;
    let (side, units) = (player.side, player.rng.bool().then(|| names(&[unit])));
    Some(Action::Maintain { side, units })
}

pub fn place_treasure_fleet(player: &mut Player<'_>) -> Option<Action> {
    let unit = player
        .any(|it| it.treasure_fleet && it.at.is_none())?
        .name
        .clone();
    let (anywhere, west) = (hex(player)?, player.scene.game.given().west_edge);
    let column = west
        .filter(|_| !one_in(player.rng, 4))
        .unwrap_or(anywhere.column());
    let hex = Hex::new(column, anywhere.row())?;
    Some(Action::PlaceTreasureFleet { unit, hex })
}

pub fn combine_fleets(player: &mut Player<'_>) -> Option<Action> {
    player.side = any(&[player.side, player.side.enemy()], player.rng);
    let (fleet, into) = (fleet(player)?, fleet(player)?);
    (fleet != into).then_some(Action::CombineFleets { fleet, into })
}

pub fn victual(player: &mut Player<'_>) -> Option<Action> {
    let points = any(&[None, None, Some(0), Some(1), Some(2)], player.rng);
    Some(Action::Victual {
        fleet: fleet(player)?,
        points,
    })
}

pub fn purchase(player: &mut Player<'_>) -> Option<Action> {
    let munitions = player.rng.u16(..3);
    Some(Action::Purchase {
        fleet: fleet(player)?,
        victuals: player.rng.u16(..3),
        munitions,
        munitions_cost: munitions.into(),
    })
}

pub fn repair(player: &mut Player<'_>) -> Option<Action> {
    let units = names(&[player.any(|it| !it.lost.is_empty())?]);
    Some(Action::Repair { units, cost: 1 })
}

pub fn capture(player: &mut Player<'_>) -> Option<Action> {
    let (side, city) = (player.side, city(player)?);
    Some(Action::Capture { side, city })
}

pub fn overrun(player: &mut Player<'_>) -> Option<Action> {
    Some(Action::Overrun {
        track: area(player),
    })
}

pub fn adjust(player: &mut Player<'_>) -> Option<Action> {
    let unit = player.any(|it| it.at.is_some())?;
    let name = unit.name.as_str();
    let mut event = match player.rng.u8(..5) {
        0 => json!({ "place": { name: player.beside(unit.at?) } }),
        1 => json!({ "track": { name: track(player)? } }),
        2 => json!({ "eliminate": [name] }),
        3 => json!({ "stores": { fleet(player)?.as_str(): { "munitions": player.rng.u8(..2) } } }),
        _ => json!({ "damage": [name] }),
    };
    event["reason"] = "an event of the base game".into();
    Some(serde_json::from_value(json!({ "adjust": event })).unwrap())
}
