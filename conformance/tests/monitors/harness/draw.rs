//! Random choices for the walkers.

use fastrand::Rng;

pub fn one_in(rng: &mut Rng, chances: u8) -> bool {
    rng.u8(..chances) == 0
}

pub fn any<T: Copy>(all: &[T], rng: &mut Rng) -> T {
    all[rng.usize(..all.len())]
}

pub fn pick<T>(among: impl Iterator<Item = T>, rng: &mut Rng) -> Option<T> {
    rng.choice(among.collect::<Vec<_>>())
}
