//! Turning tiles up, filling blank spaces, and tiles laid illegally (5.81).

use super::{Judge, turn};
use crate::{Arrival, Clause, Effect, Face, Fault, Fort, Marker, Name, Tile, TileState, Violation};

/// Exploring is a base rule (5.8). 5.61 bars it in the turn of arrival.
pub(super) fn explore(j: &mut Judge<'_>, marker: Marker, name: &Name, reveals: Face) -> Option<()> {
    let (here, tile) = j
        .on_main(marker)
        .zip(lying(j, name, TileState::Unexplored))?;
    turn::in_turn(j, marker, here.ship);
    turn::free_to_act(j, marker, here.ship);
    if here.ship.this_turn.arrived == Some(Arrival::Landfall) {
        j.illegal(Violation::ExploresAfterLandfall { ship: marker });
    }
    j.next_to(here.at, name);
    j.cite(Clause::Tiles);
    turn_up(j, name, tile, reveals);
    Some(())
}

/// Turns a tile up. Gives it with any fort that it shows, or `None` if it will not fit and leaves a blank space.
pub(super) fn turn_up(j: &mut Judge<'_>, name: &Name, tile: &Tile, reveals: Face) -> Option<Tile> {
    if reveals.blank {
        if reveals.treasure || reveals.fort.is_some() {
            j.invalid(Fault::NotEmpty { tile: name.clone() });
        }
        j.cite(Clause::Tiles);
        j.effect(Effect::Blank { tile: name.clone() });
        return None;
    }
    if let Some((fort, _)) = tile
        .fort
        .zip(reveals.fort)
        .filter(|(held, shown)| held != shown)
    {
        j.invalid(Fault::OtherFort {
            tile: name.clone(),
            fort,
        });
    }
    new_fort(j, name, reveals.fort);
    let (treasure, fort) = (
        reveals.treasure || tile.treasure,
        reveals.fort.or(tile.fort),
    );
    j.effect(Effect::Explored {
        tile: name.clone(),
        treasure,
        fort,
    });
    Some(Tile { fort, ..*tile })
}

/// 5.81: a blank space comes into use once a tile is laid in it.
pub(super) fn fill_blank(
    j: &mut Judge<'_>,
    name: &Name,
    treasure: bool,
    fort: Option<Fort>,
) -> Option<()> {
    lying(j, name, TileState::Blank)?;
    new_fort(j, name, fort);
    j.cite(Clause::Tiles);
    j.effect(Effect::BlankFilled {
        tile: name.clone(),
        treasure,
        fort,
    });
    Some(())
}

/// Whether a tile is laid legally is a base rule (1.2), so the caller says.
pub(super) fn mark_illegal(j: &mut Judge<'_>, name: &Name) -> Option<()> {
    lying(j, name, TileState::Explored)?;
    j.cite(Clause::Tiles);
    j.effect(Effect::TileIllegal { tile: name.clone() });
    Some(())
}

/// 5.81: putting a tile right does not excuse a move that used it while it was wrong.
pub(super) fn correct(j: &mut Judge<'_>, name: &Name) -> Option<()> {
    lying(j, name, TileState::Illegal)?;
    for (marker, ship) in j.state.ships() {
        if super::movement::tiles_used(ship).any(|used| used == name) {
            j.illegal(Violation::BadMoveStands {
                ship: marker,
                tile: name.clone(),
            });
        }
    }
    j.cite(Clause::Tiles);
    j.effect(Effect::TileCorrected { tile: name.clone() });
    Some(())
}

/// A tile that must lie in a certain way for the step to make sense.
fn lying<'a>(j: &mut Judge<'a>, name: &Name, wanted: TileState) -> Option<&'a Tile> {
    let tile = j.tile(name)?;
    if tile.state != wanted {
        j.invalid(Fault::WrongState {
            tile: name.clone(),
            state: tile.state,
            wanted,
        });
    }
    Some(tile)
}

/// 3.10: a fort that comes into play bears one of the nine numbers, and one that is free.
fn new_fort(j: &mut Judge<'_>, name: &Name, fort: Option<Fort>) {
    let Some(fort) = fort else { return };
    j.cite(Clause::FortNumbers);
    if fort.nation().is_none() {
        j.illegal(Violation::NoSuchFort { fort });
    }
    let taken = j
        .state
        .tiles()
        .find(|(other, tile)| tile.fort == Some(fort) && *other != name);
    if let Some((other, _)) = taken {
        j.illegal(Violation::FortTwice {
            fort,
            tile: name.clone(),
            other: other.clone(),
        });
    }
}
