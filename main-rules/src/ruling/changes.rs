//! Says what an adjustment changed, value by value.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use super::text::list;
use crate::{LastMove, Marker, Name, Player, Redo, Ship, ThisTurn, Tile, Toc};

/// Each value of a piece, with its label.
type Values = Vec<(&'static str, String)>;

pub(super) fn player(before: &Player, now: &Player) -> String {
    differences(player_values(before), player_values(now))
}

pub(super) fn ship(marker: Marker, before: Option<&Ship>, now: &Ship) -> String {
    match before.map(ship_values) {
        Some(before) => format!("ship {marker}: {}", differences(before, ship_values(now))),
        None => format!("new ship {marker}: {}", stated(ship_values(now))),
    }
}

pub(super) fn tile(name: &Name, before: Option<&Tile>, now: &Tile) -> String {
    match before.map(tile_values) {
        Some(before) => format!("{name}: {}", differences(before, tile_values(now))),
        None => format!("new tile {name}: {}", stated(tile_values(now))),
    }
}

pub(super) fn place(tile: Option<&Name>, toc: Option<Toc>) -> String {
    tile.map_or_else(|| toc.unwrap_or(Toc::Ocean).to_string(), Name::to_string)
}

fn differences(before: Values, now: Values) -> String {
    let changed = before
        .into_iter()
        .zip(now)
        .filter(|(before, now)| before != now);
    let parts: Vec<_> = changed
        .map(|((label, before), (_, now))| format!("{label} now {now} (was {before})"))
        .collect();
    if parts.is_empty() {
        "no change".into()
    } else {
        parts.join(", ")
    }
}

fn stated(values: Values) -> String {
    let said = values
        .into_iter()
        .filter(|(_, value)| !["0", "none"].contains(&value.as_str()));
    let parts: Vec<_> = said
        .map(|(label, value)| format!("{label} {value}"))
        .collect();
    parts.join(", ")
}

fn or_none(value: Option<impl Display>) -> String {
    value.map_or_else(|| "none".into(), |value| value.to_string())
}

fn yes_no(value: bool) -> &'static str {
    if value { "yes" } else { "no" }
}

fn player_values(player: &Player) -> Values {
    Vec::from([
        ("nation", or_none(player.nation)),
        ("silver", player.silver.to_string()),
        ("Functional Cards", player.cards.functional.to_string()),
        ("Modifiers", player.cards.modifier.to_string()),
        ("interest this turn", player.interest.to_string()),
        ("refilled", yes_no(player.refilled).into()),
        ("Part One over", yes_no(player.part_one_over).into()),
    ])
}

fn ship_values(ship: &Ship) -> Values {
    let party = ship.party.as_ref();
    let party = party.map(|party| format!("on {} since round {}", party.tile, party.round));
    Vec::from([
        ("player", ship.player.to_string()),
        ("place", place(ship.tile.as_ref(), ship.toc)),
        ("allegiance", or_none(ship.allegiance)),
        ("treasure", ship.treasure.to_string()),
        ("cannon", ship.cannon.to_string()),
        ("damage", ship.damage.to_string()),
        ("party", or_none(party)),
        ("this turn", this_turn(ship.this_turn)),
        ("last move", or_none(ship.last_move.as_ref().map(last_move))),
        ("earlier moves", ship.earlier_moves.len().to_string()),
        ("chests traced", ship.chests.len().to_string()),
    ])
}

fn this_turn(turn: ThisTurn) -> String {
    let redo = turn.redo.map(|redo| match redo {
        Redo::Owed => "replay owed",
        Redo::Replayed => "replayed",
        Redo::Forfeit => "forfeit",
    });
    let flags = [
        (turn.moved, "moved"),
        (turn.battle, "in battle"),
        (turn.leaving, "leaving"),
        (turn.acted, "acted"),
        (turn.declined, "declined"),
        (turn.refilled, "refilled for"),
    ];
    let flags = flags
        .into_iter()
        .filter_map(|(set, word)| set.then_some(word))
        .chain(redo);
    let arrived = turn.arrived.map(|by| by.to_string());
    let words: Vec<_> = arrived.into_iter().chain(flags.map(String::from)).collect();
    or_none((!words.is_empty()).then(|| list(&words)))
}

fn last_move(record: &LastMove) -> String {
    let start = place(record.from.as_ref(), record.from_toc);
    let stops: Vec<_> = [start]
        .into_iter()
        .chain(record.path.iter().map(Name::to_string))
        .collect();
    stops.join(" to ")
}

fn tile_values(tile: &Tile) -> Values {
    Vec::from([
        ("state", tile.state.to_string()),
        ("original edge", or_none(tile.original_edge.map(yes_no))),
        ("treasure", u8::from(tile.treasure).to_string()),
        ("fort", or_none(tile.fort)),
        ("fort allegiance", or_none(tile.fort_allegiance)),
    ])
}
