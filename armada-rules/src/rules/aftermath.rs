//! What follows from any step that moves or removes units: lookouts come into range, sieges change,
//! and cities and tracks fall.

use alloc::vec::Vec;

use super::judge::{Judge, Preview};
use super::{capture, overrun, siege_clock, spotting};
use crate::ruling::told::drop_repeats;
use crate::state::{Event, Id, Piece, Place};
use crate::{Hex, Side};

/// Where a step may have consequences. Most steps have none, and need no copy of the state.
#[derive(Default)]
struct Stir {
    hexes: Vec<Hex>,
    lookouts: Vec<(Hex, Side)>,
}

pub(crate) fn follow(j: &mut Judge) {
    let mut stir = Stir::default();
    for event in &j.events {
        if let Some((ids, place)) = event.placement() {
            stir.note(j, ids, place);
        } else if let Event::Siege(hex, _) = *event {
            stir.hexes.push(hex);
        }
    }
    if !stir.lookouts.is_empty() {
        drop_repeats(&mut stir.lookouts);
        spotting::lookouts_arrive(j, &stir.lookouts);
    }
    if !stir.hexes.is_empty() {
        review(j, stir.hexes);
    }
}

fn review(j: &mut Judge, mut hexes: Vec<Hex>) {
    hexes.sort_unstable();
    hexes.dedup();
    let (mut preview, adjusted) = (Preview::new(j), capture::adjusted(j));
    for &hex in &hexes {
        siege_clock::review(j, preview.now(j), hex);
        capture::review(j, preview.now(j), hex, &adjusted);
    }
    siege_clock::forget_ended(j);
    let guards = hexes.iter().any(|&hex| j.facts.ground(hex).guards_track);
    if guards || !j.facts.unlisted.is_empty() {
        overrun::review(j, preview.now(j), &hexes);
    }
}

impl Stir {
    /// Notes where it may matter that these units go to this place.
    fn note(&mut self, j: &Judge, ids: &[Id], place: Place) {
        let state = j.state;
        let units = || ids.iter().map(|&id| state.piece(id));
        if state.has_shared_hex() {
            let mut last = None;
            for left in units().map(Piece::hex) {
                if core::mem::replace(&mut last, left) != left
                    && let Some(hex) = left.filter(|&hex| state.is_shared(hex))
                {
                    self.hexes.push(hex);
                }
            }
        }
        let Place::Map(hex) = place else { return };
        let ground = j.facts.ground(hex);
        let has_troops = || !units().all(Piece::is_ship);
        let takes = |side| {
            let is_anothers = |city| j.given.holder(city) != Some(side);
            ground
                .city
                .is_some_and(|city| has_troops() && is_anothers(city))
                || (!j.facts.unlisted.is_empty() && has_troops() && overrun::may_be_listed(j, side))
        };
        // The units of one placement are of one side.
        let Some(first) = units().next() else { return };
        if ground.guards_track || state.is_shared(hex) || takes(first.side()) {
            self.hexes.push(hex);
        }
        if units().any(Piece::is_ship) && spotting::is_sought(j.given, first.side().enemy()) {
            self.lookouts.push((hex, first.side()));
        }
    }
}
