//! What makes a position possible: checked when one loads, and again after `adjust`.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;

use crate::ruling::refusal::Flaw;
use crate::sheet::figures::INTEREST_CAP;
use crate::{
    Chest, Fault, Fort, LastMove, MAX_PIECES, Marker, Name, Party, Player, Ship, Tile, TileState,
    Violation,
};

/// Takes a flaw, with the rest of the key of the value that has it.
pub(crate) type Flaws<'a> = &'a mut dyn FnMut(&str, Flaw);

/// The rest of the position, as a ship is checked against it.
pub(crate) struct Table<'a> {
    pub round: u32,
    /// Whose turn it is, unless a fresh turn is about to clear what the ships have done.
    pub to_play: Option<&'a Name>,
    pub player: &'a dyn Fn(&Name) -> Option<Player>,
    pub tile: &'a dyn Fn(&Name) -> Option<Tile>,
}

pub(crate) fn too_many(pieces: usize) -> Option<Fault> {
    (pieces > MAX_PIECES).then_some(Fault::TooManyPieces { pieces })
}

/// Gives the players who are seated.
pub(crate) fn check_seats<'a>(seats: &'a [Name], report: Flaws<'_>) -> BTreeSet<&'a Name> {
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
pub(crate) fn check_player(name: &Name, player: &Player, report: Flaws<'_>) {
    if player.interest > INTEREST_CAP {
        let (player, interest) = (name.clone(), player.interest);
        report(
            ".interest",
            Violation::InterestOverCap { player, interest }.into(),
        );
    }
}

/// 3.10: each fort bears one of the nine numbers. `forts` holds those met so far.
pub(crate) fn check_tile<'a>(
    name: &'a Name,
    tile: &Tile,
    forts: &mut BTreeMap<Fort, &'a Name>,
    report: Flaws<'_>,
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

pub(crate) fn check_ship(marker: Marker, ship: &Ship, table: &Table<'_>, report: Flaws<'_>) {
    check_standing(marker, ship, table, report);
    check_records(marker, ship, table, report);
}

/// What a change to the rest of the position can spoil. No tile leaves it, so a ship's records still hold.
pub(crate) fn check_standing(marker: Marker, ship: &Ship, table: &Table<'_>, report: Flaws<'_>) {
    check_letter(marker, ship, table, report);
    check_place(marker, ship, table, report);
    check_departure(marker, ship, table, report);
    check_party(marker, ship, table, report);
}

/// 3.7: a ship bears a letter of its player's nation.
fn check_letter(marker: Marker, ship: &Ship, table: &Table<'_>, report: Flaws<'_>) {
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
fn check_place(marker: Marker, ship: &Ship, table: &Table<'_>, report: Flaws<'_>) {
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

/// 5.86: a ship is bound to leave only from the edge, in its player's turn. Otherwise play could not go on.
fn check_departure(marker: Marker, ship: &Ship, table: &Table<'_>, report: Flaws<'_>) {
    let Some(to_play) = table.to_play.filter(|_| ship.this_turn.leaving) else {
        return;
    };
    let key = ".this-turn.leaving";
    if *to_play != ship.player {
        report(
            key,
            Violation::LeavesOutOfTurn {
                ship: marker,
                player: ship.player.clone(),
            }
            .into(),
        );
    }
    let inland =
        |name: &&Name| (table.tile)(name).is_some_and(|tile| tile.original_edge == Some(false));
    if let Some(name) = ship.tile.as_ref().filter(inland) {
        report(
            key,
            Violation::NotOriginalEdge {
                ship: marker,
                tile: name.clone(),
            }
            .into(),
        );
    }
}

/// 5.84: a party has set off already, and for a tile that is laid.
fn check_party(marker: Marker, ship: &Ship, table: &Table<'_>, report: Flaws<'_>) {
    let Some(Party {
        tile, round, from, ..
    }) = ship.party.clone()
    else {
        return;
    };
    match (table.tile)(&tile).map(|tile| tile.state) {
        None => report(".party.tile", Fault::NoSuchTile { tile }.into()),
        Some(state) if state.is_face_up() => {}
        Some(state) => report(
            ".party.tile",
            Violation::NotLaid {
                ship: marker,
                tile,
                state,
            }
            .into(),
        ),
    }
    if let Some(tile) = from.filter(|from| (table.tile)(from).is_none()) {
        report(".party.from", Fault::NoSuchTile { tile }.into());
    }
    if round > table.round {
        report(
            ".party.round",
            Fault::PartyFromFuture {
                ship: marker,
                round,
            }
            .into(),
        );
    }
}

fn check_records(marker: Marker, ship: &Ship, table: &Table<'_>, report: Flaws<'_>) {
    let mut reached: Option<&LastMove> = None;
    for (number, record) in ship.moves().enumerate() {
        let key = if number < ship.earlier_moves.len() {
            ".earlier-moves"
        } else {
            ".last-move"
        };
        check_named(key, record.route(), table, report);
        if record.from.is_some() == record.from_toc.is_some() {
            report(key, Fault::NoStart { ship: marker }.into());
        }
        if let Some(tile) = missed_by(reached.replace(record), &record.from) {
            report(key, Fault::MovesApart { ship: marker, tile }.into());
        }
    }
    if let Some(tile) = missed_by(reached, &ship.tile) {
        report(
            ".last-move",
            Fault::MoveEndsElsewhere { ship: marker, tile }.into(),
        );
    }
    check_named(
        ".chests",
        ship.chests.iter().flat_map(Chest::collected_by),
        table,
        report,
    );
    if ship.chests.len() > ship.treasure as usize {
        report(".chests", Fault::TooManyChests { ship: marker }.into());
    }
}

fn check_named<'a>(
    key: &str,
    names: impl Iterator<Item = &'a Name>,
    table: &Table<'_>,
    report: Flaws<'_>,
) {
    for name in names.filter(|name| (table.tile)(name).is_none()) {
        report(key, Fault::NoSuchTile { tile: name.clone() }.into());
    }
}

/// The tile, if there is a move and it does not get there.
fn missed_by(record: Option<&LastMove>, tile: &Option<Name>) -> Option<Name> {
    let (record, tile) = record.zip(tile.as_ref())?;
    record
        .route()
        .all(|name| name != tile)
        .then(|| tile.clone())
}
