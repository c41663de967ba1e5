//! Cargo and shore parties (both entries numbered 5.84), and the chest found on arrival (5.61).

use super::judge::OnMain;
use super::{Judge, turn};
use crate::{
    Arrival, ChestOrBattle, Clause, Effect, Fault, FullRound, Marker, Name, Need, Party, Readings,
    Ship, Tile, TileState, Violation,
};

/// A ship loads the chest on its own tile.
pub(super) fn load(j: &mut Judge<'_>, marker: Marker, owner: Option<&Name>) -> Option<()> {
    let here = j.on_main(marker)?;
    if let Some(owner) = owner {
        own_cargo(j, marker, here.ship, owner, 1, 0);
    }
    turn::in_turn(j, marker, here.ship);
    has_treasure(j, here.at, here.tile);
    collects_by(j, marker, here.at, here.tile);
    chest_on_arrival(j, here);
    take_chest(j, here, here.at);
    Some(())
}

/// 5.61: Land Ho! ends the turn, but still allows the chest. Of Landfall the sheet says nothing.
fn chest_on_arrival(j: &mut Judge<'_>, here: OnMain<'_>) {
    let ship = here.marker;
    turn::no_battle_open(j, Some(ship));
    if here.ship.this_turn.battle && j.readings.chest_or_battle == ChestOrBattle::BattleFirst {
        j.illegal(Violation::ChestBeforeBattle { ship });
    }
    match here.ship.this_turn.arrived {
        None => j.cite(Clause::Tiles),
        Some(Arrival::LandHo) => j.cite(Clause::Arrival),
        Some(Arrival::Landfall) => {
            j.cite(Clause::Arrival);
            let allowed = j.facts.given.chest_at_landfall;
            j.require(
                allowed,
                || Need::ChestAtLandfall,
                || Violation::ChestAtLandfall { ship },
            );
        }
    }
}

/// A ship takes aboard cargo that the base game provides.
pub(super) fn carry(
    j: &mut Judge<'_>,
    marker: Marker,
    owner: &Name,
    treasure: u32,
    cannon: u32,
) -> Option<()> {
    if (treasure, cannon) == (0, 0) {
        j.invalid(Fault::Empty {
            what: "treasure or cannon",
        });
    }
    let ship = j.ship(marker)?;
    own_cargo(j, marker, ship, owner, treasure, cannon);
    turn::free_to_act(j, marker, ship);
    j.add("treasure", ship.treasure, treasure);
    j.add("number of cannon", ship.cannon, cannon);
    j.effect(Effect::CargoLoaded {
        ship: marker,
        treasure,
        cannon,
    });
    Some(())
}

/// 5.84: no treasure or cannon is carried for another player.
fn own_cargo(
    j: &mut Judge<'_>,
    marker: Marker,
    ship: &Ship,
    owner: &Name,
    treasure: u32,
    cannon: u32,
) {
    j.player(owner);
    j.cite(Clause::Carrying);
    if *owner != ship.player {
        let (player, owner) = (ship.player.clone(), owner.clone());
        j.illegal(Violation::CarriesForAnother {
            ship: marker,
            player,
            owner,
            treasure,
            cannon,
        });
    }
}

/// 5.84: a party sets off only once the tile with the treasure is laid.
pub(super) fn send_party(j: &mut Judge<'_>, marker: Marker, name: &Name) -> Option<()> {
    let (here, tile) = j.on_main(marker).zip(j.tile(name))?;
    if here.ship.party.is_some() {
        j.invalid(Fault::PartyAway { ship: marker });
    }
    j.next_to(here.at, name);
    turn::in_turn(j, marker, here.ship);
    turn::free_to_act(j, marker, here.ship);
    turn::not_bound_to_leave(j, marker, here.ship);
    match tile.state {
        TileState::Explored => has_treasure(j, name, tile),
        TileState::Illegal => collects_by(j, marker, name, tile),
        state => j.illegal(Violation::NotLaid {
            ship: marker,
            tile: name.clone(),
            state,
        }),
    }
    collects_by(j, marker, here.at, here.tile);
    no_rival_party(j, name);
    let player = here.ship.player.clone();
    let back = round_back(j.readings, j.state.latest_round_of(&player)?);
    j.cite(Clause::ShoreParty);
    j.effect(Effect::PartySent {
        ship: marker,
        tile: name.clone(),
        player,
        back,
    });
    Some(())
}

fn no_rival_party(j: &mut Judge<'_>, name: &Name) {
    let there = |ship: &Ship| ship.party.as_ref().is_some_and(|party| party.tile == *name);
    if let Some((rival, _)) = j.state.ships().find(|(_, ship)| there(ship)) {
        j.require(
            j.facts.given.rival_parties,
            || Need::RivalParties { tile: name.clone() },
            || Violation::RivalParty {
                tile: name.clone(),
                rival,
            },
        );
    }
}

/// 5.84: a party comes back only after one full round.
pub(super) fn return_party(j: &mut Judge<'_>, marker: Marker, empty_handed: bool) -> Option<()> {
    let here = j.on_main(marker)?;
    let party = j.found(here.ship.party.as_ref(), || Fault::NoParty { ship: marker })?;
    let tile = j.tile(&party.tile)?;
    if !is_due(j, here.ship, party) {
        let player = here.ship.player.clone();
        j.illegal(Violation::PartyTooSoon {
            ship: marker,
            player,
            sent: party.round,
            back: round_back(j.readings, party.round),
        });
    } else {
        turn::in_turn(j, marker, here.ship);
    }
    turn::free_to_act(j, marker, here.ship);
    if *here.at != party.tile {
        j.next_to(here.at, &party.tile);
    }
    j.cite(Clause::ShoreParty);
    j.effect(Effect::PartyReturned {
        ship: marker,
        tile: party.tile.clone(),
    });
    if tile.treasure && !empty_handed {
        collects_by(j, marker, &party.tile, tile);
        collects_by(j, marker, here.at, here.tile);
        take_chest(j, here, &party.tile);
    }
    Some(())
}

fn is_due(j: &Judge<'_>, ship: &Ship, party: &Party) -> bool {
    let latest = j.state.latest_round_of(&ship.player);
    latest.is_some_and(|round| u64::from(round) >= round_back(j.readings, party.round))
}

/// Whether the ship has a party that could come aboard now.
pub(super) fn party_can_return(j: &Judge<'_>, here: OnMain<'_>) -> bool {
    here.ship.party.as_ref().is_some_and(|party| {
        is_due(j, here.ship, party)
            && (*here.at == party.tile || j.facts.adjacent(here.at, &party.tile))
    })
}

/// The first round in whose turn a party may return.
pub(super) fn round_back(readings: Readings, sent: u32) -> u64 {
    match readings.full_round {
        FullRound::OwnNextTurn => u64::from(sent) + 1,
        FullRound::WholeRound => u64::from(sent) + 2,
    }
}

/// 5.81: an illegally laid tile has no part in collecting treasure.
fn collects_by(j: &mut Judge<'_>, ship: Marker, name: &Name, tile: &Tile) {
    if tile.state == TileState::Illegal {
        j.illegal(Violation::CollectsByIllegalTile {
            ship,
            tile: name.clone(),
        });
    }
}

fn has_treasure(j: &mut Judge<'_>, name: &Name, tile: &Tile) {
    if !tile.treasure {
        j.invalid(Fault::NoTreasure { tile: name.clone() });
    }
}

fn take_chest(j: &mut Judge<'_>, here: OnMain<'_>, from: &Name) {
    j.add("treasure", here.ship.treasure, 1);
    j.effect(Effect::TreasureLoaded {
        ship: here.marker,
        tile: from.clone(),
    });
}
