//! What follows from any step that moves or removes units: sieges change, cities and tracks fall.

use alloc::vec::Vec;

use super::{capture, overrun, siege_clock};
use crate::Hex;
use crate::event::Event;
use crate::judge::{Judge, Preview};
use crate::state::{Piece, Place};

pub(crate) fn follow(j: &mut Judge) {
    let mut hexes = Vec::new();
    for event in &j.events {
        let Event::Unit(id, change) = *event else {
            continue;
        };
        let Some(place) = change.place() else {
            continue;
        };
        let piece = j.state.piece(id);
        hexes.extend(piece.hex().filter(|&hex| is_shared(j, hex)));
        if let Place::Map(hex) = place {
            hexes.extend(entry_matters(j, piece, hex).then_some(hex));
        }
    }
    let begun = |event: &Event| {
        if let Event::Siege(hex, _) = event {
            Some(*hex)
        } else {
            None
        }
    };
    hexes.extend(j.events.iter().filter_map(begun));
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
    overrun::review(j, preview.now(j), &hexes);
}

fn is_shared(j: &Judge, hex: Hex) -> bool {
    j.state.sieges.contains_key(&hex) || j.state.contested.contains(&hex)
}

fn entry_matters(j: &Judge, piece: &Piece, hex: Hex) -> bool {
    let ground = j.world.ground(hex);
    let takes_city = || {
        ground
            .city
            .is_some_and(|city| j.state.holder_of(city) != Some(piece.side()))
    };
    ground.guards_track
        || is_shared(j, hex)
        || (!piece.is_ship() && (takes_city() || overrun::may_be_listed(j, piece.side())))
}
