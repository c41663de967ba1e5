//! `load-treasure`, `carry`, `send-party` and `return-party`.

use super::freedom;
use crate::rules::findings::Report;
use crate::rules::judge::{Judge, OnMain};
use crate::rules::{arrival, cards, cargo, shore_party, tiles, undoing};
use crate::{Basis, Clause, Effect, Fault, Field, Figure, Marker, Name, Tile, TileState};

pub(crate) fn load(j: &mut Judge<'_>, marker: Marker, owner: Option<&Name>) -> Option<()> {
    let here = j.on_main(marker)?;
    if let Some(owner) = owner {
        j.player(owner);
        cargo::own_cargo(j, marker, here.ship, owner, 1, 0);
    }
    j.in_turn(marker, here.ship);
    has_treasure(j, here.at, here.tile);
    j.cite_if(here.ship.this_turn.arrived.is_none(), Clause::Tiles);
    // 5.61 lets a ship load though its turn is over, and perhaps before its own battle.
    arrival::no_other_battle(j, marker);
    arrival::chest_on_arrival(j, here);
    undoing::no_bad_move(j, marker, here.ship);
    shore_party::chest_sought(j, here.at);
    take_chest(j, here, here.at, here.tile);
    Some(())
}

/// A ship takes aboard cargo that the rulebook provides.
pub(crate) fn carry(
    j: &mut Judge<'_>,
    marker: Marker,
    owner: &Name,
    treasure: u32,
    cannon: u32,
) -> Option<()> {
    j.require((treasure, cannon) != (0, 0), || Fault::Empty {
        field: Field::Cargo,
    });
    let ship = j.ship(marker)?;
    j.player(owner);
    cargo::own_cargo(j, marker, ship, owner, treasure, cannon);
    freedom::to_act(j, marker, ship);
    j.add(Figure::Treasure, ship.treasure, treasure);
    j.add(Figure::Cannon, ship.cannon, cannon);
    j.effect(|| Effect::CargoLoaded {
        ship: marker,
        treasure,
        cannon,
    });
    Some(())
}

pub(crate) fn send_party(j: &mut Judge<'_>, marker: Marker, name: &Name) -> Option<()> {
    let here = freedom::on_main(j, marker);
    let tile = j.tile(name)?;
    shore_party::tile_laid(j, marker, name, tile);
    tiles::collects_by(j, marker, name, tile);
    shore_party::no_rival_party(j, marker, name);
    let here = here?;
    j.suppose(here.ship.party.is_none(), || Fault::PartyAway {
        ship: marker,
    });
    j.next_to(here.at, name);
    j.in_turn(marker, here.ship);
    if tile.state == TileState::Explored {
        has_treasure(j, name, tile);
    }
    freedom::to_act(j, marker, here.ship);
    arrival::party_at_landfall(j, here.ship);
    cards::not_bound_to_leave(j, marker, here.ship);
    tiles::collects_by(j, marker, here.at, here.tile);
    let player = &here.ship.player;
    let party = j.state.party_from(here.ship, name);
    let back = shore_party::round_back(j.state, j.readings, here.ship, &party);
    j.legal_by(|_| party.during.is_some().then_some(Basis::PartyFromRealTurn));
    j.effect(|| Effect::PartySent {
        ship: marker,
        tile: name.clone(),
        player: player.clone(),
        back,
    });
    Some(())
}

pub(crate) fn return_party(j: &mut Judge<'_>, marker: Marker, empty_handed: bool) -> Option<()> {
    let here = freedom::on_main(j, marker)?;
    j.suppose(here.ship.party.is_some(), || Fault::NoParty {
        ship: marker,
    });
    freedom::to_act(j, marker, here.ship);
    let party = here.ship.party.as_ref()?;
    let tile = j.tile(&party.tile)?;
    shore_party::full_round(j, here, party);
    j.in_turn(marker, here.ship);
    if *here.at != party.tile {
        j.next_to(here.at, &party.tile);
    }
    j.effect(|| Effect::PartyReturned {
        ship: marker,
        tile: party.tile.clone(),
    });
    if tile.treasure && !empty_handed {
        take_chest(j, here, &party.tile, tile);
    }
    Some(())
}

fn has_treasure(j: &mut Judge<'_>, name: &Name, tile: &Tile) {
    j.suppose(tile.treasure, || Fault::NoTreasure { tile: name.clone() });
}

fn take_chest(j: &mut Judge<'_>, here: OnMain<'_>, name: &Name, tile: &Tile) {
    tiles::collects_by(j, here.marker, name, tile);
    tiles::collects_by(j, here.marker, here.at, here.tile);
    j.add(Figure::Treasure, here.ship.treasure, 1);
    j.effect(|| Effect::TreasureLoaded {
        ship: here.marker,
        tile: name.clone(),
    });
}
