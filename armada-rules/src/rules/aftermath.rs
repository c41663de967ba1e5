//! What follows from any step that moves or removes units: sieges change, cities and tracks fall.

use alloc::vec::Vec;

use super::judge::{Judge, Preview};
use super::{capture, overrun, siege_clock};
use crate::Hex;
use crate::state::{Event, Id, Piece, Place};

pub(crate) fn follow(j: &mut Judge) {
    let mut hexes = Vec::new();
    for event in &j.events {
        match *event {
            Event::Units(ref ids, change) => {
                if let Some(place) = change.place() {
                    stirred(j, ids, place, &mut hexes);
                }
            }
            Event::Siege(hex, _) => hexes.push(hex),
            _ => {}
        }
    }
    // Most steps end here, without a copy of the state.
    if hexes.is_empty() {
        return;
    }
    hexes.sort_unstable();
    hexes.dedup();
    let mut preview = Preview::new(j);
    for &hex in &hexes {
        siege_clock::review(j, preview.now(j), hex);
        capture::review(j, preview.now(j), hex);
    }
    let guards = hexes.iter().any(|&hex| j.facts.ground(hex).guards_track);
    if guards || !j.facts.unlisted.is_empty() {
        overrun::review(j, preview.now(j), &hexes);
    }
}

fn is_shared(j: &Judge, hex: Hex) -> bool {
    j.state.sieges.contains_key(&hex) || j.state.contested.contains(&hex)
}

/// Adds the hexes where it may matter that these units go to this place.
fn stirred(j: &Judge, ids: &[Id], place: Place, hexes: &mut Vec<Hex>) {
    let state = j.state;
    let pieces = || ids.iter().map(|&id| state.piece(id));

    let mut last = None;
    for left in pieces().map(Piece::hex) {
        if core::mem::replace(&mut last, left) != left
            && let Some(hex) = left.filter(|&hex| is_shared(j, hex))
        {
            hexes.push(hex);
        }
    }
    let Place::Map(hex) = place else { return };
    let ground = j.facts.ground(hex);
    let takes = |troops: &Piece| {
        ground
            .city
            .is_some_and(|city| state.holder_of(city) != Some(troops.side()))
            || overrun::may_be_listed(j, troops.side())
    };
    if ground.guards_track
        || is_shared(j, hex)
        || pieces().any(|piece| !piece.is_ship() && takes(piece))
    {
        hexes.push(hex);
    }
}
