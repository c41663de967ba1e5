//! Arriving on the Main (5.61).

use core::fmt;

use serde::Serialize;

use super::{Answer, Lacking};
use crate::{Arrival, Basis, ChestOrBattle, Clause, FortBattle};

/// What a ship finds on the tile that it arrives on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Found {
    /// A treasure chest.
    pub chest: bool,
    /// A hostile ship.
    pub hostile_ship: bool,
    /// A hostile fort.
    pub hostile_fort: bool,
}

/// What a ship must and may do in the turn of its arrival.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct OnArrival {
    /// Whether its turn is over, but for a battle and a chest.
    pub turn_over: bool,
    /// Whether it may explore another tile. Neither way of arriving allows it.
    pub may_explore: bool,
    /// Whether it is in battle at once.
    pub battle: bool,
    /// What becomes of the chest, if there is one.
    pub chest: Option<ChestOnArrival>,
}

/// Whether an arriving ship may load the chest that it finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ChestOnArrival {
    /// It may, at once.
    Now,
    /// It may, once its battle is over.
    AfterBattle,
    /// Not in this turn.
    NotThisTurn,
}

/// 5.61: what a ship may do on arriving `by` Land Ho! or Landfall. `chest_at_landfall` is whether
/// the rulebook lets a ship load in the turn of its Landfall.
///
/// # Errors
/// There is a chest at Landfall, and `chest_at_landfall` is not given.
#[inline]
pub fn on_arrival(
    by: Arrival,
    found: Found,
    chest_at_landfall: Option<bool>,
    forts: FortBattle,
    first: ChestOrBattle,
) -> Result<Answer<OnArrival>, Lacking> {
    let battle = found.hostile_ship || (found.hostile_fort && fort_fights(forts));
    let chest = match found.chest {
        false => None,
        true if !chest_allowed(by, chest_at_landfall)? => Some(ChestOnArrival::NotThisTurn),
        true if chest_waits(battle, first) => Some(ChestOnArrival::AfterBattle),
        true => Some(ChestOnArrival::Now),
    };
    let turn_over = ends_turn(by);
    Ok(Answer::new(
        OnArrival {
            turn_over,
            may_explore: false,
            battle,
            chest,
        },
        Clause::Arrival,
    )
    .resting_if(!turn_over, &Basis::LandfallIsTheMove)
    .resting_if(
        chest == Some(ChestOnArrival::NotThisTurn),
        &Basis::ChestAtLandHoOnly,
    ))
}

/// Land Ho! ends the ship's turn. Landfall ends only its moving and exploring.
#[inline]
pub(crate) fn ends_turn(by: Arrival) -> bool {
    by == Arrival::LandHo
}

/// The fort is in starred brackets.
#[inline]
pub(crate) fn fort_fights(reading: FortBattle) -> bool {
    reading == FortBattle::Always
}

/// The chest is granted at Land Ho! Of Landfall the sheet says nothing.
#[inline]
pub(crate) fn chest_allowed(by: Arrival, at_landfall: Option<bool>) -> Result<bool, Lacking> {
    match by {
        Arrival::LandHo => Ok(true),
        Arrival::Landfall => at_landfall.ok_or(Lacking {
            clause: Clause::Arrival,
            key: "chest-at-landfall",
            what: "whether the rulebook lets a ship load a chest in the turn of its Landfall",
        }),
    }
}

/// Only the battle is said to be immediate.
#[inline]
pub(crate) fn chest_waits(battle: bool, reading: ChestOrBattle) -> bool {
    battle && reading == ChestOrBattle::BattleFirst
}

impl fmt::Display for OnArrival {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.turn_over {
            true => "The tile is turned face up, and the ship's turn is over.",
            false => "The ship has made its move, and explores nothing in this turn.",
        })?;
        if self.battle {
            f.write_str(" It is in battle at once, under the rulebook (5.83, 7.21).")?;
        }
        f.write_str(match self.chest {
            None => "",
            Some(ChestOnArrival::Now) if self.battle => " It may load the chest first.",
            Some(ChestOnArrival::Now) => " It may load the chest.",
            Some(ChestOnArrival::AfterBattle) => " It may load the chest after the battle.",
            Some(ChestOnArrival::NotThisTurn) => " It may not load the chest in this turn.",
        })
    }
}
