//! A ship, and what the rules must remember of it.

use alloc::vec::Vec;
use core::fmt;
use core::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

use super::{Marker, Nation, is_default};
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
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub tile: Option<Name>,
    /// Where it is on the TOC, the ocean chart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub toc: Option<Toc>,
    /// The nation that it serves, if it has changed hands.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub allegiance: Option<Nation>,
    /// Treasure chests aboard.
    #[serde(default)]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub treasure: u32,
    /// Cannon aboard.
    #[serde(default)]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub cannon: u32,
    /// Damage taken.
    #[serde(default)]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub damage: u32,
    /// Its shore party, while that is away.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub party: Option<Party>,
    /// What it has done in the turn being played.
    #[serde(default)]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub this_turn: ThisTurn,
    /// Its latest move, kept so that a bad one can be undone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub last_move: Option<LastMove>,
    /// The moves that it made before that one, oldest first.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub earlier_moves: Vec<LastMove>,
    /// Where the chests aboard were collected, as far as that is known.
    #[serde(default)]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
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
            earlier_moves: Vec::new(),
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

    /// Every move that is remembered, oldest first.
    pub fn moves(&self) -> impl Iterator<Item = &LastMove> {
        self.earlier_moves.iter().chain(&self.last_move)
    }

    /// The tiles of its moves, of its party, and of the collecting of its chests.
    pub(crate) fn tiles_used(&self) -> impl Iterator<Item = &Name> {
        let sailed = self.moves().flat_map(LastMove::route);
        let sought = self.party.iter().flat_map(Party::tiles);
        sailed
            .chain(sought)
            .chain(self.chests.iter().flat_map(Chest::collected_by))
    }

    /// Starts a new move from where the ship lies, and keeps the one before.
    pub(crate) fn begin_move(&mut self, round: u32) {
        let next = LastMove {
            from: self.tile.clone(),
            from_toc: self.toc,
            round: Some(round),
            ..LastMove::default()
        };
        self.earlier_moves.extend(self.last_move.replace(next));
        let number = NonZeroUsize::new(self.earlier_moves.len());
        for chest in self.chests.iter_mut().filter(|chest| chest.since_move) {
            (chest.since_move, chest.after_move) = (false, number);
        }
    }

    /// Keeps only so many of the oldest moves.
    pub(crate) fn keep_moves(&mut self, kept: usize) {
        self.earlier_moves.extend(self.last_move.take());
        self.earlier_moves.truncate(kept);
        self.last_move = self.earlier_moves.pop();
        for chest in &mut self.chests {
            let number = chest.after_move.take_if(|number| number.get() >= kept);
            chest.since_move |= number.is_some_and(|number| number.get() == kept);
        }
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
    /// The tile that its ship lay on then.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<Name>,
    /// Whose turn it was, if the party set off in a replay and not in its own player's turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub during: Option<Name>,
}

impl Party {
    /// A party that set off for this tile in this round.
    pub fn new(tile: Name, round: u32) -> Self {
        Self {
            tile,
            round,
            from: None,
            during: None,
        }
    }

    /// The tiles that it uses.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = &Name> {
        [&self.tile].into_iter().chain(&self.from)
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
    /// Whether it has explored, loaded, challenged, or sent or fetched a party.
    #[serde(skip_serializing_if = "is_default")]
    pub acted: bool,
    /// Whether it has challenged at Ship Ahoy, and then declined action.
    #[serde(skip_serializing_if = "is_default")]
    pub declined: bool,
    /// Whether the hand was made up for it, though it has since gone or been put back inland.
    #[serde(skip_serializing_if = "is_default")]
    pub refilled: bool,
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

/// All the movement of a ship on the Main in one turn.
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
    /// Whether the ship sent a shore party between this move and its next.
    pub party_sent: bool,
    /// The round in which it was made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<u32>,
    /// Whether the ship then did what undoing leaves standing: fought, explored or took on cargo.
    #[serde(skip_serializing_if = "is_default")]
    pub left_a_mark: bool,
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
    /// Otherwise, which of the `earlier-moves` it is a gain of, counting from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after_move: Option<NonZeroUsize>,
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
            after_move: None,
        }
    }
}
