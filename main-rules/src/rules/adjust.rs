//! Events of the rulebook and a referee's overrides. They need only leave a possible position.

use alloc::collections::BTreeMap;
use alloc::string::ToString;
use alloc::vec::Vec;

use super::facts::Seated;
use super::findings::Report;
use super::judge::Judge;
use super::position::{self, Table};
use super::warnings::warnings;
use crate::model::Holding;
use crate::ruling::refusal::Flaw;
use crate::state::{State, placed};
use crate::{
    Basis, Clause, Effect, Fault, Field, Figure, Marker, Name, Player, PlayerChange, Ship,
    ShipChange, ShipRecord, ThisTurn, Tile, TileChange,
};

/// The fields of an `adjust` step.
pub(super) struct Changes<'a> {
    pub seats: Option<&'a [Name]>,
    pub round: Option<u32>,
    pub to_play: Option<&'a Name>,
    pub players: &'a BTreeMap<Name, PlayerChange>,
    pub ships: &'a BTreeMap<Marker, ShipChange>,
    pub tiles: &'a BTreeMap<Name, TileChange>,
}

impl<'a> Changes<'a> {
    fn starts_turn(&self) -> bool {
        self.round.is_some() || self.to_play.is_some()
    }

    /// No ship has used a new tile, so laying one can bring no warning.
    fn only_lays_tiles(&self, state: &State) -> bool {
        let is_new = |name| state.tile(name).is_none();
        self.ships.is_empty()
            && self.seats.is_none()
            && !self.starts_turn()
            && self.tiles.keys().all(is_new)
    }

    fn to_play_after(&self, state: &'a State) -> Option<&'a Name> {
        self.to_play
            .or(state.to_play())
            .or_else(|| self.seats?.first())
    }
}

pub(super) fn adjust(j: &mut Judge<'_>, reason: &str, changes: &Changes<'_>) -> Option<()> {
    let state = j.state;
    if reason.trim().is_empty() {
        j.invalid(Fault::Empty {
            field: Field::Reason,
        });
    }
    j.effect(|| Effect::Adjusted {
        reason: reason.into(),
    });
    within_limit(j, changes)?;
    let seated = changes.seats.map(|seats| {
        j.effect(|| Effect::Seated {
            seats: seats.to_vec(),
        });
        position::check_seats(seats, &mut |_, flaw| j.flaw(flaw))
    });
    // A player as newly seated, before any other change.
    let seated = |name: &Name| match &seated {
        Some(seated) => seated
            .contains(name)
            .then(|| state.player(name).copied().unwrap_or_else(Player::unknown)),
        None => state.player(name).copied(),
    };
    for (name, change) in changes.players {
        set_player(j, name, seated(name), change);
    }
    set_tiles(j, changes.tiles);
    let table = Table {
        round: changes.round.unwrap_or(state.round),
        to_play: changes
            .to_play_after(state)
            .filter(|_| !changes.starts_turn()),
        player: &|name| {
            let mut player = seated(name)?;
            let nation = changes.players.get(name).and_then(|change| change.nation);
            player.nation = nation.or(player.nation);
            Some(player)
        },
        tile: &|name| tile_after(state, name, changes.tiles.get(name)),
    };
    for (marker, change) in changes.ships {
        set_ship(j, *marker, change, &table);
    }
    check_other_ships(j, changes, &table);
    set_turn(j, changes, &table)?;
    j.legal_by(|j| (!changes.only_lays_tiles(state)).then(|| new_warning(j))?);
    Some(())
}

/// An adjustment may leave what no play could, and then its ruling says so.
fn new_warning(j: &Judge<'_>) -> Option<Basis> {
    let after = j.findings().is_legal().then(|| j.state_after())?;
    let (old, mut new) = (warnings(j.state, j.facts), warnings(&after, j.facts));
    new.retain(|warning| !old.contains(warning));
    let first = new.first()?;
    let of_a_party = matches!(first.flaw, Flaw::Invalid(Fault::PartyBeforeTurn { .. }));
    let under = first.clause().unwrap_or(if of_a_party {
        Clause::ShoreParty
    } else {
        Clause::Tiles
    });
    let said: Vec<_> = new.iter().map(ToString::to_string).collect();
    Some(Basis::NoPlayLeadsHere {
        under,
        warning: said.join("; "),
    })
}

fn within_limit(j: &mut Judge<'_>, changes: &Changes<'_>) -> Option<()> {
    let state = j.state;
    let seats = changes.seats.unwrap_or(state.seats.names()).len();
    let kept = state
        .ships()
        .filter(|(marker, _)| !changes.ships.contains_key(marker))
        .count();
    let ships = kept
        + changes
            .ships
            .values()
            .filter(|change| !change.remove)
            .count();
    let tiles = state.tile_count()
        + changes
            .tiles
            .keys()
            .filter(|name| state.tile(name).is_none())
            .count();
    let Some(fault) = position::too_many(seats + ships + tiles) else {
        return Some(());
    };
    j.invalid(fault);
    None
}

fn set_player(
    j: &mut Judge<'_>,
    name: &Name,
    before: Option<Player>,
    change: &PlayerChange,
) -> Option<()> {
    let before = j.found(before, || Fault::NoSuchPlayer {
        player: name.clone(),
    })?;
    let mut now = before;
    let counts = [
        (Holding::Silver, change.silver),
        (Holding::Functional, change.cards.functional),
        (Holding::Modifiers, change.cards.modifier),
    ];
    for (holding, count) in counts {
        if let Some(count) = count {
            now.set(holding, count);
        }
    }
    if (change.receives, change.pays) != (0, 0) {
        let silver = j.with_silver(Seated::new(name, &now), Clause::Loans, |j, held| {
            let held = j.add(Figure::Silver, held, change.receives)?;
            j.pay(name, held, change.pays)
        })?;
        now.set(Holding::Silver, silver);
    }
    now.nation = change.nation.or(now.nation);
    now.interest = change.interest.unwrap_or(now.interest);
    now.refilled = change.refilled.unwrap_or(now.refilled);
    now.part_one_over = change.part_one_over.unwrap_or(now.part_one_over);
    position::check_player(name, &now, &mut |_, flaw| j.flaw(flaw));
    j.effect(|| Effect::PlayerSet {
        player: name.clone(),
        before,
        now,
    });
    Some(())
}

fn set_tiles(j: &mut Judge<'_>, changes: &BTreeMap<Name, TileChange>) {
    let state = j.state;
    let mut forts = BTreeMap::new();
    if changes.values().any(|change| change.fort.is_some()) {
        let standing = state
            .tiles()
            .filter_map(|(name, tile)| Some((tile.fort?, name)));
        forts.extend(standing.filter(|(_, name)| !changes.contains_key(name)));
    }
    for (name, change) in changes {
        let now = tile_after(state, name, Some(change)).unwrap_or_default();
        position::check_tile(name, &now, &mut forts, &mut |_, flaw| j.flaw(flaw));
        j.effect(|| Effect::TileSet {
            tile: name.clone(),
            before: state.tile(name).copied(),
            now,
        });
    }
}

fn tile_after(state: &State, name: &Name, change: Option<&TileChange>) -> Option<Tile> {
    let before = state.tile(name).copied();
    let Some(change) = change else { return before };
    let mut tile = before.unwrap_or_default();
    if change.remove_fort {
        (tile.fort, tile.fort_allegiance) = (None, None);
    }
    Some(Tile {
        state: change.state.unwrap_or(tile.state),
        original_edge: change.original_edge.or(tile.original_edge),
        treasure: change.treasure.unwrap_or(tile.treasure),
        fort: change.fort.or(tile.fort),
        fort_allegiance: change.fort_allegiance.or(tile.fort_allegiance),
    })
}

fn set_ship(
    j: &mut Judge<'_>,
    marker: Marker,
    change: &ShipChange,
    table: &Table<'_>,
) -> Option<()> {
    if change.remove {
        j.ship(marker)?;
        j.effect(|| Effect::Removed { ship: marker });
        return Some(());
    }
    let before = j.state.shared_ship(marker);
    let ship = before
        .map(|ship| Ship::clone(ship))
        .or_else(|| change.player.clone().map(Ship::new));
    let mut now = j.found(ship, || Fault::NoPlayer { ship: marker })?;
    change_ship(&mut now, change);
    position::check_ship(marker, &now, table, &mut |_, flaw| j.flaw(flaw));
    j.legal_by(|j| assumed_nation(j.state, marker, &now, table));
    j.effect(|| Effect::ShipSet {
        ship: marker,
        before: before.cloned(),
        now: placed(now),
    });
    Some(())
}

/// 3.7 is checked only against a stated nation. The player's other ships may already show it.
fn assumed_nation(state: &State, marker: Marker, ship: &Ship, table: &Table<'_>) -> Option<Basis> {
    let (player, nation) = (ship.player.clone(), ship.nation(marker)?);
    let shown = state
        .ships()
        .any(|(marker, other)| other.player == player && other.nation(marker) == Some(nation));
    let stated = (table.player)(&player)?.nation.is_some();
    (!stated && !shown).then_some(Basis::OfThatNation { player, nation })
}

fn change_ship(ship: &mut Ship, change: &ShipChange) {
    for record in &change.clear {
        match record {
            ShipRecord::Party => ship.party = None,
            ShipRecord::ThisTurn => ship.this_turn = ThisTurn::default(),
            ShipRecord::LastMove => ship.keep_moves(0),
            ShipRecord::Chests => ship.chests.clear(),
        }
    }
    if change.tile.is_some() || change.toc.is_some() {
        (ship.tile, ship.toc) = (change.tile.clone(), change.toc);
        ship.keep_moves(0);
        let turn = &mut ship.this_turn;
        (turn.battle, turn.leaving, turn.refilled) = (false, false, false);
    }
    if change.last_move.is_some() {
        ship.keep_moves(0);
        ship.last_move = change.last_move.clone();
    }
    if let Some(player) = &change.player {
        ship.player = player.clone();
    }
    ship.allegiance = change.allegiance.or(ship.allegiance);
    ship.treasure = change.treasure.unwrap_or(ship.treasure);
    ship.cannon = change.cannon.unwrap_or(ship.cannon);
    ship.damage = change.damage.unwrap_or(ship.damage);
    ship.party = change.party.clone().or(ship.party.take());
    ship.this_turn = change.this_turn.unwrap_or(ship.this_turn);
    // Chests that leave the ship are taken to be the oldest.
    ship.chests
        .drain(..ship.chests.len().saturating_sub(ship.treasure as usize));
}

/// A ship that the step does not name must still fit the seats, nations, tiles and round.
fn check_other_ships(j: &mut Judge<'_>, changes: &Changes<'_>, table: &Table<'_>) {
    let nations = changes
        .players
        .values()
        .any(|change| change.nation.is_some());
    if nations || !changes.tiles.is_empty() || changes.seats.is_some() || changes.round.is_some() {
        for (marker, ship) in j
            .state
            .ships()
            .filter(|(marker, _)| !changes.ships.contains_key(marker))
        {
            position::check_standing(marker, ship, table, &mut |_, flaw| j.flaw(flaw));
        }
    }
}

fn set_turn(j: &mut Judge<'_>, changes: &Changes<'_>, table: &Table<'_>) -> Option<()> {
    let player = changes.to_play_after(j.state);
    if let Some(player) = player.filter(|player| (table.player)(player).is_none()) {
        j.invalid(Fault::NoSuchPlayer {
            player: player.clone(),
        });
    }
    if changes.starts_turn() {
        let player = j.found(player, || Fault::NoSeats)?.clone();
        j.effect(|| Effect::TurnBegan {
            player,
            round: table.round,
        });
    }
    Some(())
}
