//! Carrying for another player (the first entry numbered 5.84).

use super::findings::Report;
use super::judge::Judge;
use crate::{Clause, Marker, Name, Ship, Violation};

/// 5.84: no treasure or cannon is carried for another player.
pub(super) fn own_cargo(
    j: &mut Judge<'_>,
    marker: Marker,
    ship: &Ship,
    owner: &Name,
    treasure: u32,
    cannon: u32,
) {
    j.cite(Clause::Carrying);
    j.forbid(*owner != ship.player, || Violation::CarriesForAnother {
        ship: marker,
        player: ship.player.clone(),
        owner: owner.clone(),
        treasure,
        cannon,
    });
}
