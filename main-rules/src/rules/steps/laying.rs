//! `explore`, `fill-blank`, `mark-illegal` and `correct-tile`.

use super::freedom;
use crate::rules::findings::Report;
use crate::rules::judge::Judge;
use crate::rules::{arrival, numbering, undoing};
use crate::{Clause, Effect, Face, Fault, Fort, Marker, Name, Tile, TileState};

/// Exploring is for the rulebook (5.8).
pub(crate) fn explore(j: &mut Judge<'_>, marker: Marker, name: &Name, reveals: Face) -> Option<()> {
    let here = freedom::on_main(j, marker);
    let tile = lying(j, name, TileState::Unexplored)?;
    turn_up(j, Some(marker), name, tile, reveals);
    let here = here?;
    j.in_turn(marker, here.ship);
    j.next_to(here.at, name);
    freedom::to_act(j, marker, here.ship);
    arrival::no_exploring_after_landfall(j, marker, here.ship);
    arrival::exploring_after_anothers_landfall(j, here.ship);
    arrival::exploring_after_a_move(j, here.ship);
    Some(())
}

/// Turns a tile up. Gives it with any fort that it shows, or `None` if it will not fit and leaves a blank space.
pub(super) fn turn_up(
    j: &mut Judge<'_>,
    ship: Option<Marker>,
    name: &Name,
    tile: &Tile,
    reveals: Face,
) -> Option<Tile> {
    if reveals.blank {
        j.require(!reveals.treasure && reveals.fort.is_none(), || {
            Fault::NotEmpty { tile: name.clone() }
        });
        j.cite(Clause::Tiles);
        j.effect(|| Effect::Blank {
            tile: name.clone(),
            ship,
        });
        return None;
    }
    if let Some((fort, shown)) = tile.fort.zip(reveals.fort) {
        j.require(fort == shown, || Fault::OtherFort {
            tile: name.clone(),
            fort,
        });
    }
    numbering::new_fort(j, name, reveals.fort);
    let treasure = reveals.treasure || tile.treasure;
    let fort = reveals.fort.or(tile.fort);
    j.effect(|| Effect::Explored {
        tile: name.clone(),
        treasure,
        fort,
        ship,
    });
    Some(Tile { fort, ..*tile })
}

/// A blank space comes into use once a tile is laid in it.
pub(crate) fn fill_blank(
    j: &mut Judge<'_>,
    name: &Name,
    treasure: bool,
    fort: Option<Fort>,
) -> Option<()> {
    lying(j, name, TileState::Blank)?;
    numbering::new_fort(j, name, fort);
    j.effect(|| Effect::BlankFilled {
        tile: name.clone(),
        treasure,
        fort,
    });
    Some(())
}

/// Whether a tile is laid legally is for the rulebook (1.2), so the caller says.
pub(crate) fn mark_illegal(j: &mut Judge<'_>, name: &Name) -> Option<()> {
    lying(j, name, TileState::Explored)?;
    j.effect(|| Effect::TileIllegal { tile: name.clone() });
    Some(())
}

pub(crate) fn correct(j: &mut Judge<'_>, name: &Name) -> Option<()> {
    if lying(j, name, TileState::Illegal)?.state == TileState::Illegal {
        undoing::unused_while_illegal(j, name);
    }
    j.effect(|| Effect::TileCorrected { tile: name.clone() });
    Some(())
}

/// A tile that must lie in a certain way for the step to make sense. 5.81 names those ways.
fn lying<'a>(j: &mut Judge<'a>, name: &Name, wanted: TileState) -> Option<&'a Tile> {
    let tile = j.tile(name)?;
    j.cite(Clause::Tiles);
    let state = tile.state;
    j.suppose(state == wanted, || Fault::WrongState {
        tile: name.clone(),
        state,
        wanted,
    });
    Some(tile)
}
