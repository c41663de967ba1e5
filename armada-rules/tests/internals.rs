//! The private modules that have tests of their own. They import nothing of the game, so this
//! builds them alone, and spares a second build of the whole crate.

extern crate alloc;

#[allow(dead_code)]
#[path = "../src/packing/mod.rs"]
mod packing;
#[path = "../src/state/scatter.rs"]
mod scatter;

/// Chains that crowd change no ruling, and only slow every step.
#[test]
fn the_hexes_of_a_front_are_spread_over_the_chains() {
    let front = (10..20).flat_map(|column| (10..20).map(move |row| (column << 8) | row));
    let chains =
        alloc::collections::BTreeSet::from_iter(front.map(|code| scatter::chain_of(code, 256)));
    assert!(chains.len() > 66, "100 hexes share {} chains", chains.len());
}
