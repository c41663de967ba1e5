//! What makes a position possible: checked when one loads, and again after `adjust`.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::money::INTEREST_CAP;
use crate::fault::Flaw;
use crate::{
    Fault, Fort, MAX_PIECES, Marker, Name, Player, Position, SetupFault, Ship, Tile, TileState,
    Violation,
};

/// Takes a flaw, with the rest of the key of the value that has it.
pub(super) type Report<'a> = &'a mut dyn FnMut(&str, Flaw);

/// The rest of the position, as a ship is checked against it.
pub(super) struct Table<'a> {
    pub round: u32,
    pub player: &'a dyn Fn(&Name) -> Option<Player>,
    pub tile: &'a dyn Fn(&Name) -> Option<Tile>,
}

/// Every reason why a position cannot load.
pub(crate) fn faults(position: &Position) -> Vec<SetupFault> {
    let Position {
        seats,
        round,
        to_play,
        players,
        ships,
        tiles,
    } = position;
    let mut faults = Vec::new();
    let mut report = |key: String, flaw: Flaw| {
        faults.push(SetupFault {
            key: format!("position{key}"),
            flaw,
        })
    };
    if let Some(fault) = too_many(seats.len() + ships.len() + tiles.len()) {
        report(String::new(), fault.into());
        return faults;
    }
    let seated = check_seats(seats, &mut |key, flaw| report(format!(".seats{key}"), flaw));
    let unseated = |name: &Name| {
        (!seated.contains(name)).then(|| Fault::NoSuchPlayer {
            player: name.clone(),
        })
    };
    if let Some(fault) = to_play.as_ref().and_then(unseated) {
        report(".to-play".into(), fault.into());
    }
    for (name, player) in players {
        let report: Report<'_> =
            &mut |key, flaw| report(format!(".players.{}{key}", name.as_key()), flaw);
        if let Some(fault) = unseated(name) {
            report("", fault.into());
        }
        check_player(name, player, report);
    }
    let table = Table {
        round: *round,
        player: &|name| {
            seated
                .contains(name)
                .then(|| players.get(name).copied().unwrap_or_default())
        },
        tile: &|name| tiles.get(name).copied(),
    };
    for (marker, ship) in ships {
        check_ship(*marker, ship, &table, &mut |key, flaw| {
            report(format!(".ships.{marker}{key}"), flaw)
        });
    }
    let mut forts = BTreeMap::new();
    for (name, tile) in tiles {
        check_tile(name, tile, &mut forts, &mut |key, flaw| {
            report(format!(".tiles.{}{key}", name.as_key()), flaw)
        });
    }
    faults
}

pub(super) fn too_many(pieces: usize) -> Option<Fault> {
    (pieces > MAX_PIECES).then_some(Fault::TooManyPieces { pieces })
}

/// Gives the players who are seated.
pub(super) fn check_seats<'a>(seats: &'a [Name], report: Report<'_>) -> BTreeSet<&'a Name> {
    let mut seated = BTreeSet::new();
    for (number, name) in (1_usize..).zip(seats) {
        if !seated.insert(name) {
            report(
                &format!(".{number}"),
                Fault::SeatedTwice {
                    player: name.clone(),
                }
                .into(),
            );
        }
    }
    seated
}

/// 5.91: nobody has earned more than the cap.
pub(super) fn check_player(name: &Name, player: &Player, report: Report<'_>) {
    if player.interest > INTEREST_CAP {
        report(
            ".interest",
            Violation::InterestOverCap {
                player: name.clone(),
                interest: player.interest,
            }
            .into(),
        );
    }
}

/// 3.10: each fort bears one of the nine numbers. `forts` holds those met so far.
pub(super) fn check_tile<'a>(
    name: &'a Name,
    tile: &Tile,
    forts: &mut BTreeMap<Fort, &'a Name>,
    report: Report<'_>,
) {
    if tile.state == TileState::Blank && (tile.treasure || tile.fort.is_some()) {
        report(".state", Fault::NotEmpty { tile: name.clone() }.into());
    }
    let Some(fort) = tile.fort else {
        if tile.fort_allegiance.is_some() {
            report(
                ".fort-allegiance",
                Fault::NoFort { tile: name.clone() }.into(),
            );
        }
        return;
    };
    if fort.nation().is_none() {
        report(".fort", Violation::NoSuchFort { fort }.into());
    } else if let Some(other) = forts.insert(fort, name) {
        report(
            ".fort",
            Violation::FortTwice {
                fort,
                tile: name.clone(),
                other: other.clone(),
            }
            .into(),
        );
    }
}

pub(super) fn check_ship(marker: Marker, ship: &Ship, table: &Table<'_>, report: Report<'_>) {
    check_letter(marker, ship, table, report);
    check_place(marker, ship, table, report);
    check_records(marker, ship, table, report);
}

/// 3.7: a ship bears a letter of its player's nation.
fn check_letter(marker: Marker, ship: &Ship, table: &Table<'_>, report: Report<'_>) {
    if marker.nation().is_none() {
        report("", Violation::NoSuchLetter { ship: marker }.into());
    }
    let Some(player) = (table.player)(&ship.player) else {
        return report(
            ".player",
            Fault::NoSuchPlayer {
                player: ship.player.clone(),
            }
            .into(),
        );
    };
    if let Some((nation, _)) = ship
        .nation(marker)
        .zip(player.nation)
        .filter(|(ship, player)| ship != player)
    {
        report(
            ".player",
            Violation::WrongNation {
                ship: marker,
                nation,
                player: ship.player.clone(),
            }
            .into(),
        );
    }
}

/// 5.81: no ship is in a blank space or on a face-down tile.
fn check_place(marker: Marker, ship: &Ship, table: &Table<'_>, report: Report<'_>) {
    let Some(name) = &ship.tile else {
        if ship.this_turn.battle || ship.this_turn.leaving {
            report(".this-turn", Fault::NotOnMain { ship: marker }.into());
        }
        return;
    };
    if ship.toc.is_some() {
        report(".toc", Fault::TwoPlaces { ship: marker }.into());
    }
    match (table.tile)(name).map(|tile| tile.state) {
        None => report(".tile", Fault::NoSuchTile { tile: name.clone() }.into()),
        Some(state) if state.is_face_up() => {}
        Some(state) => report(
            ".tile",
            Violation::Aground {
                ship: marker,
                tile: name.clone(),
                state,
            }
            .into(),
        ),
    }
}

fn check_records(marker: Marker, ship: &Ship, table: &Table<'_>, report: Report<'_>) {
    let party = ship.party.iter().map(|party| (".party.tile", &party.tile));
    let route = ship
        .last_move
        .iter()
        .flat_map(|record| record.from.iter().chain(&record.path));
    let chests = ship.chests.iter().map(|chest| (".chests", &chest.from));
    for (key, name) in party
        .chain(route.map(|name| (".last-move", name)))
        .chain(chests)
    {
        if (table.tile)(name).is_none() {
            report(key, Fault::NoSuchTile { tile: name.clone() }.into());
        }
    }
    if let Some(party) = ship
        .party
        .as_ref()
        .filter(|party| party.round > table.round)
    {
        report(
            ".party.round",
            Fault::PartyFromFuture {
                ship: marker,
                round: party.round,
            }
            .into(),
        );
    }
    if ship
        .last_move
        .as_ref()
        .is_some_and(|record| record.from.is_some() == record.from_toc.is_some())
    {
        report(".last-move", Fault::NoStart { ship: marker }.into());
    }
    if ship.chests.len() > ship.treasure as usize {
        report(".chests", Fault::TooManyChests { ship: marker }.into());
    }
}
