//! The changes that `adjust` can make. They have the shape of the position, with every value optional.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Fort, LastMove, Nation, Party, ThisTurn, TileState, Toc, is_default};
use crate::Name;

/// New values for a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct PlayerChange {
    /// The player's nation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nation: Option<Nation>,
    /// The silver held, before `receives` and `pays`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub silver: Option<u32>,
    /// Silver gained, other than interest.
    #[serde(skip_serializing_if = "is_default")]
    pub receives: u32,
    /// Silver spent.
    #[serde(skip_serializing_if = "is_default")]
    pub pays: u32,
    /// The cards now in hand.
    #[serde(skip_serializing_if = "is_default")]
    pub cards: CardsChange,
    /// Interest earned in this turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub interest: Option<u32>,
    /// Whether the hand has been made up in this turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refilled: Option<bool>,
    /// Whether Part One of this turn is over, whatever the ships in play have done.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub part_one_over: Option<bool>,
}

/// The counts of a hand, either of which may be left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct CardsChange {
    /// Functional Cards.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub functional: Option<u32>,
    /// Modifiers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub modifier: Option<u32>,
}

/// New values for a ship. A letter not yet in play is a new ship, and needs `player`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct ShipChange {
    /// Takes the ship out of play.
    #[serde(skip_serializing_if = "is_default")]
    pub remove: bool,
    /// Whose ship it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<Name>,
    /// Puts it on this tile, and forgets its moves and any open battle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile: Option<Name>,
    /// Puts it here on the TOC, and forgets its moves and any open battle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub toc: Option<Toc>,
    /// The nation that it serves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub allegiance: Option<Nation>,
    /// Treasure chests aboard.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub treasure: Option<u32>,
    /// Cannon aboard.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cannon: Option<u32>,
    /// Damage taken.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damage: Option<u32>,
    /// Its shore party.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub party: Option<Party>,
    /// All that it has done in this turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub this_turn: Option<ThisTurn>,
    /// Its latest move, in place of all that are remembered.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_move: Option<LastMove>,
    /// Records to wipe, before the values above are set.
    #[serde(skip_serializing_if = "is_default")]
    pub clear: Vec<ShipRecord>,
}

/// Something remembered of a ship that `adjust` can wipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ShipRecord {
    /// Its shore party.
    Party,
    /// What it has done in this turn.
    ThisTurn,
    /// Its latest move, and those before it.
    LastMove,
    /// Where its chests were collected.
    Chests,
}

/// New values for a tile. A name not yet in play is a new tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct TileChange {
    /// How the tile lies.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<TileState>,
    /// Whether this place was on the edge of the Main at setup.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub original_edge: Option<bool>,
    /// Whether a treasure chest is here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub treasure: Option<bool>,
    /// Takes away the fort that was here.
    #[serde(skip_serializing_if = "is_default")]
    pub remove_fort: bool,
    /// The number of the fort now here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fort: Option<Fort>,
    /// The nation that holds the fort.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fort_allegiance: Option<Nation>,
}
