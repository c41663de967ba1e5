//! The position, and the facts of the rulebook that go with it.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::fmt;

use serde::{Deserialize, Serialize};

use super::{Fort, Marker, Nation, Player, Ship, is_default};
use crate::Name;

/// Facts from the rulebook. One that is left out is asked for only when a ruling needs it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Given {
    /// The tiles next to each tile. A step between two tiles is checked if either has a list.
    pub neighbours: BTreeMap<Name, Vec<Name>>,
    /// Whose ships are hostile to an arriving ship.
    #[serde(skip_serializing_if = "is_default")]
    pub hostility: Hostility,
    /// Whether a player may give money to another outright.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gifts: Option<bool>,
    /// Whether a ship may load a chest in the turn of its Landfall.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chest_at_landfall: Option<bool>,
    /// Whether a ship whose Land Ho! tile will not fit may choose another in the same turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub land_ho_again: Option<bool>,
    /// Whether a ship may sail while its shore party is away.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sail_without_party: Option<bool>,
    /// Whether a party may set off for treasure that another party is already fetching.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rival_parties: Option<bool>,
}

/// Whose ships are hostile. A fort is hostile to the other nation in either case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Hostility {
    /// Those of the other nation.
    OtherNation,
    /// Those of every other player, compatriots too.
    OtherPlayer,
    /// Left out. Those of the other nation are hostile, and a ruling that this decides says so.
    #[default]
    #[serde(skip)]
    NotGiven,
}

/// The whole state of a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Position {
    /// The players, in order of play.
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub seats: Vec<Name>,
    /// The round, which goes up when the first seat plays again.
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub round: u32,
    /// Whose turn it is; the first seat if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub to_play: Option<Name>,
    /// What each seated player holds; nothing if left out.
    pub players: BTreeMap<Name, Player>,
    /// The ships in play, by letter.
    pub ships: BTreeMap<Marker, Ship>,
    /// The places of the Main that matter, under names of your choice.
    pub tiles: BTreeMap<Name, Tile>,
}

impl Default for Position {
    fn default() -> Self {
        Self {
            seats: Vec::new(),
            round: 1,
            to_play: None,
            players: BTreeMap::new(),
            ships: BTreeMap::new(),
            tiles: BTreeMap::new(),
        }
    }
}

/// One place on the Main, and the tile in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Tile {
    /// How the tile lies; explored if left out.
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub state: TileState,
    /// Whether this place was on the edge of the Main at setup. Asked for when it matters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub original_edge: Option<bool>,
    /// Whether a treasure chest is here.
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub treasure: bool,
    /// The number of the fort here.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub fort: Option<Fort>,
    /// The nation that holds the fort, if it has changed hands.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub fort_allegiance: Option<Nation>,
}

impl Tile {
    /// A place on the original edge, with no chest or fort.
    pub fn edge(state: TileState) -> Self {
        Self {
            state,
            original_edge: Some(true),
            ..Self::default()
        }
    }

    /// A place inside the original edge, with no chest or fort.
    pub fn inland(state: TileState) -> Self {
        Self {
            state,
            original_edge: Some(false),
            ..Self::default()
        }
    }

    /// The same with a chest.
    #[must_use]
    pub fn with_treasure(self) -> Self {
        Self {
            treasure: true,
            ..self
        }
    }

    /// The same with a fort.
    #[must_use]
    pub fn with_fort(self, fort: Fort) -> Self {
        Self {
            fort: Some(fort),
            ..self
        }
    }

    /// The nation that holds the fort here, if there is one.
    pub fn fort_nation(&self) -> Option<Nation> {
        self.fort_allegiance.or(self.fort?.nation())
    }
}

/// How a tile lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TileState {
    /// Face up and legally laid.
    #[default]
    #[serde(alias = "face-up")]
    Explored,
    /// Face down.
    #[serde(alias = "face-down")]
    Unexplored,
    /// No tile: a blank space, left where one would not fit.
    Blank,
    /// Face up, but laid against rule 1.2.
    Illegal,
}

impl TileState {
    /// Whether a tile lies face up here, legally or not.
    pub(crate) fn is_face_up(self) -> bool {
        matches!(self, Self::Explored | Self::Illegal)
    }
}

impl fmt::Display for TileState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Explored => "explored",
            Self::Unexplored => "unexplored",
            Self::Blank => "a blank space",
            Self::Illegal => "illegally laid",
        })
    }
}
