//! `land-ho`, `landfall` and `battle-result`.

use alloc::vec::Vec;

use super::{freedom, laying};
use crate::rules::findings::Report;
use crate::rules::judge::{Judge, OnMain};
use crate::rules::{arrival, route, tiles, undoing};
use crate::{Arrival, Clause, Effect, Face, Fault, FortFate, Marker, Name, Need, Ship, Tile};

pub(crate) fn land_ho(j: &mut Judge<'_>, marker: Marker, at: &Name, reveals: Face) -> Option<()> {
    let (ship, tile) = approach(j, marker, at, Arrival::LandHo)?;
    arrival::land_ho_face_down(j, at, tile);
    let turned_up = laying::turn_up(j, None, at, tile, reveals);
    let ship = ship?;
    match &turned_up {
        Some(tile) => arrive(
            j,
            OnMain {
                marker,
                ship,
                at,
                tile,
            },
            Arrival::LandHo,
        ),
        // 5.81 keeps the ship out of the blank space, and the sheet says no more.
        None if j.known(j.facts.given.land_ho_again, || Need::LandHoAgain)? => return Some(()),
        None => {}
    }
    j.effect(|| Effect::TurnOver { ship: marker });
    undoing::settle_replay(j, marker, ship);
    Some(())
}

pub(crate) fn landfall(j: &mut Judge<'_>, marker: Marker, at: &Name) -> Option<()> {
    let (ship, tile) = approach(j, marker, at, Arrival::Landfall)?;
    arrival::landfall_face_up(j, at, tile);
    let ship = ship?;
    arrive(
        j,
        OnMain {
            marker,
            ship,
            at,
            tile,
        },
        Arrival::Landfall,
    );
    undoing::settle_replay(j, marker, ship);
    Some(())
}

/// Either arrival starts from its place on the TOC, and ends on the original edge. The tile is
/// judged even if there is no such ship.
fn approach<'a>(
    j: &mut Judge<'a>,
    marker: Marker,
    name: &Name,
    by: Arrival,
) -> Option<(Option<&'a Ship>, &'a Tile)> {
    let ship = j.ship(marker);
    let tile = j.tile(name)?;
    j.cite(Clause::Arrival);
    if let Some(ship) = ship {
        j.suppose(ship.toc == Some(by.toc()), || Fault::NotArriving {
            ship: marker,
            by,
        });
        j.in_turn(marker, ship);
        freedom::to_act(j, marker, ship);
        undoing::not_forfeit(j, marker, ship);
    }
    tiles::usable(j, marker, name, tile);
    route::on_original_edge(j, marker, name, tile);
    Some((ship, tile))
}

fn arrive(j: &mut Judge<'_>, here: OnMain<'_>, by: Arrival) {
    j.effect(|| Effect::Arrived {
        ship: here.marker,
        tile: here.at.clone(),
        by,
    });
    arrival::meet_enemies(j, here);
}

/// The rulebook fights the battle (5.83, 7.21). This records how it ended.
pub(crate) fn battle_result(
    j: &mut Judge<'_>,
    marker: Marker,
    sunk: &[Marker],
    fate: Option<FortFate>,
) -> Option<()> {
    let here = j.on_main(marker)?;
    j.require(here.ship.this_turn.battle, || Fault::NoBattle {
        ship: marker,
    });
    j.cite(Clause::Arrival);
    // Undoing a bad arrival calls its battle off. Where that cannot be done, the battle must still end.
    if undoing::lost_start(j.state, here.ship).is_none() {
        undoing::no_bad_move(j, marker, here.ship);
    }
    j.effect(|| Effect::BattleOver { ship: marker });
    let mut gone = Vec::new();
    for &loser in sunk {
        let Some(ship) = j.ship(loser) else { continue };
        if ship.tile.as_ref() != Some(here.at) || gone.contains(&loser) {
            j.invalid(Fault::NotInBattle { ship: loser });
        } else {
            arrival::ship_in_battle(j, here, loser, ship);
            gone.push(loser);
            j.effect(|| Effect::Sunk { ship: loser });
        }
    }
    fate.map_or(Some(()), |fate| fort_falls(j, here, fate))
}

fn fort_falls(j: &mut Judge<'_>, here: OnMain<'_>, fate: FortFate) -> Option<()> {
    let tile = here.at.clone();
    let fort = j.found(here.tile.fort, || Fault::NoFort { tile: tile.clone() })?;
    arrival::fort_in_battle(j, here, fort);
    let nation = here.ship.nation(here.marker)?;
    j.effect(|| match fate {
        FortFate::Destroyed => Effect::FortDestroyed { fort, tile },
        FortFate::Captured => Effect::FortCaptured { fort, tile, nation },
    });
    Some(())
}
