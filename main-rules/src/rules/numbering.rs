//! Fort numbers (3.10).

use super::findings::Report;
use super::judge::Judge;
use crate::{Basis, Clause, Fort, Name, Violation};

/// 3.10: a fort that comes into play bears one of the nine numbers, and one that is free.
pub(super) fn new_fort(j: &mut Judge<'_>, name: &Name, fort: Option<Fort>) {
    let Some(fort) = fort else { return };
    j.cite(Clause::FortNumbers);
    j.forbid(fort.nation().is_none(), || Violation::NoSuchFort { fort });
    let mut tiles = j.state.tiles();
    if let Some((other, _)) = tiles.find(|(other, tile)| tile.fort == Some(fort) && *other != name)
    {
        let (tile, other) = (name.clone(), other.clone());
        j.illegal_as_read(
            Violation::FortTwice { fort, tile, other },
            Basis::OneFortToANumber,
        );
    }
}
