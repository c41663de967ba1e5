//! A ship, and what the rules must remember of it.

use alloc::vec::Vec;
use core::fmt;

use serde::{Deserialize, Serialize};

use super::{Marker, Nation};
use crate::Name;

/// A ship in play. It is on a tile or on the TOC, and on the open ocean if neither is stated.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Ship {
    /// Whose ship it is.
    pub player: Name,
    /// The tile that it is on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tile: Option<Name>,
    /// Where it is on the TOC, the ocean chart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub toc: Option<Toc>,
    /// The nation that it serves, if it has changed hands.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub allegiance: Option<Nation>,
    /// Treasure chests aboard.
    #[serde(default)]
    pub treasure: u32,
    /// Cannon aboard.
    #[serde(default)]
    pub cannon: u32,
    /// Damage taken.
    #[serde(default)]
    pub damage: u32,
    /// Its shore party, while that is away.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub party: Option<Party>,
    /// What it has done in the turn being played.
    #[serde(default)]
    pub this_turn: ThisTurn,
    /// Its latest move, kept so that a bad one can be undone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_move: Option<LastMove>,
    /// Where the chests aboard were collected, as far as that is known.
    #[serde(default)]
    pub chests: Vec<Chest>,
}

impl Ship {
    /// An empty ship on the open ocean.
    pub fn new(player: Name) -> Self {
        Self {
            player,
            tile: None,
            toc: None,
            allegiance: None,
            treasure: 0,
            cannon: 0,
            damage: 0,
            party: None,
            this_turn: ThisTurn::default(),
            last_move: None,
            chests: Vec::new(),
        }
    }

    /// The same ship on a tile.
    #[must_use]
    pub fn on(self, tile: impl Into<Name>) -> Self {
        Self {
            tile: Some(tile.into()),
            toc: None,
            ..self
        }
    }

    /// The same ship at a place on the TOC.
    #[must_use]
    pub fn at(self, toc: Toc) -> Self {
        Self {
            tile: None,
            toc: Some(toc),
            ..self
        }
    }

    /// The nation that it serves under this marker.
    pub fn nation(&self, marker: Marker) -> Option<Nation> {
        self.allegiance.or(marker.nation())
    }
}

/// A place on the TOC. Only the three that the sheet names are told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Toc {
    /// About to arrive on the Main by Land Ho!
    LandHo,
    /// About to arrive on the Main by Landfall.
    Landfall,
    /// Where a ship goes on leaving the Main.
    HomewardBound,
    /// Anywhere else on the chart.
    Ocean,
}

impl fmt::Display for Toc {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::LandHo => "Land Ho!",
            Self::Landfall => "Landfall",
            Self::HomewardBound => "Homeward Bound",
            Self::Ocean => "the ocean",
        })
    }
}

/// A way of arriving on the Main.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Arrival {
    /// On a face-down tile.
    LandHo,
    /// On an explored tile.
    Landfall,
}

impl Arrival {
    /// The place on the TOC that such an arrival starts from.
    pub(crate) fn toc(self) -> Toc {
        match self {
            Self::LandHo => Toc::LandHo,
            Self::Landfall => Toc::Landfall,
        }
    }
}

impl fmt::Display for Arrival {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.toc().fmt(f)
    }
}

/// A shore party that is away.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Party {
    /// The tile that it went to.
    pub tile: Name,
    /// The round in which it set off.
    pub round: u32,
}

impl Party {
    /// A party that set off for this tile in this round.
    pub fn new(tile: Name, round: u32) -> Self {
        Self { tile, round }
    }
}

/// What a ship has done in the turn being played. It is forgotten when the turn passes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct ThisTurn {
    /// How it arrived on the Main.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub arrived: Option<Arrival>,
    /// Whether its latest move was made in this turn. A ship that has `arrived` has moved.
    pub moved: bool,
    /// Whether the battle that it met on arriving still lacks a result.
    pub battle: bool,
    /// Whether its player has made up the hand for it to leave, and it has yet to go.
    pub leaving: bool,
    /// What became of a move of its that was undone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub redo: Option<Redo>,
}

/// What became of a move that was undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Redo {
    /// It must be replayed before the turn passes.
    Owed,
    /// It has been replayed. The ship may act for the rest of this turn, whoever is to play.
    Replayed,
    /// It is lost: the ship moves no more in this turn.
    Forfeit,
}

/// All the movement of a ship in the latest turn in which it moved on the Main.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct LastMove {
    /// The tile that it started from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Name>,
    /// The place on the TOC that it started from, if the move was an arrival.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from_toc: Option<Toc>,
    /// The tiles entered, each once, in the order first entered.
    pub path: Vec<Name>,
    /// Whether the ship has sent a shore party since.
    pub party_sent: bool,
}

impl LastMove {
    /// The tile that it started from, and those entered.
    pub(crate) fn route(&self) -> impl Iterator<Item = &Name> {
        self.from.iter().chain(&self.path)
    }
}

/// A chest aboard, and where it was collected.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Chest {
    /// The tile that it came from.
    pub from: Name,
    /// The tile that the ship lay on, if a shore party brought it from another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub anchorage: Option<Name>,
    /// Whether it was loaded since the ship's latest move began, and so is a gain of that move.
    #[serde(default)]
    pub since_move: bool,
}

impl Chest {
    /// The tiles that had a part in collecting it.
    pub(crate) fn collected_by(&self) -> impl Iterator<Item = &Name> {
        [&self.from].into_iter().chain(&self.anchorage)
    }

    /// A chest just loaded from this tile.
    pub fn new(from: Name) -> Self {
        Self {
            from,
            anchorage: None,
            since_move: true,
        }
    }
}
