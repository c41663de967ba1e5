//! The bytes that one more position costs a search. It needs an allocator that counts, so it is a program apart.
#![allow(
    missing_docs,
    clippy::indexing_slicing,
    clippy::panic,
    clippy::unwrap_used
)]

mod games;

use games::Recorded;
use referee_case::Ruleset;
use referee_case::games::{Armada, Colony, SpanishMain};

/// The mean size of a position that a search keeps: a clone, and then one step.
fn bytes<R: Ruleset>(recorded: &Recorded<R>) -> usize {
    let mut kept = Vec::with_capacity(recorded.actions.len());
    let positions = recorded.positions();
    let heap = allocation_counter::measure(|| {
        for (game, action) in positions.iter().zip(&recorded.actions) {
            let mut next = game.clone();
            R::apply(&mut next, action).unwrap();
            kept.push(next);
        }
    });
    size_of::<R::Game>() + usize::try_from(heap.bytes_current).unwrap() / kept.len()
}

fn report<R: Ruleset>() {
    let recorded = Recorded::<R>::load();
    println!(
        "{}: {} bytes a position, {} at ten times the pieces",
        R::ID,
        bytes(&recorded),
        bytes(&recorded.tenfold())
    );
}

fn main() {
    report::<Armada>();
    report::<Colony>();
    report::<SpanishMain>();
}
