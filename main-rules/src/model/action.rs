//! The steps that can be ruled on.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::model::is_default;
use crate::{
    Card, Decliner, Face, Fort, FortFate, Marker, Name, PlayerChange, ShipChange, TileChange, Toc,
};

/// One step of a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(
    deny_unknown_fields,
    rename_all = "kebab-case",
    rename_all_fields = "kebab-case"
)]
#[non_exhaustive]
pub enum Action {
    /// A ship at Land Ho! arrives on a face-down tile, which is turned up.
    LandHo {
        /// The arriving ship.
        ship: Marker,
        /// The tile chosen.
        tile: Name,
        /// What the tile shows; plain sea if left out.
        #[serde(default, skip_serializing_if = "is_default")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        reveals: Face,
    },
    /// A ship at Landfall arrives on an explored tile.
    Landfall {
        /// The arriving ship.
        ship: Marker,
        /// The tile chosen.
        tile: Name,
    },
    /// Enters the result of the battle that a ship met on arriving. Damage and booty go in through `adjust`.
    BattleResult {
        /// The ship that arrived.
        ship: Marker,
        /// The ships that were sunk, on either side.
        #[serde(default, skip_serializing_if = "is_default")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        sunk: Vec<Marker>,
        /// What became of the fort, if anything.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        fort: Option<FortFate>,
    },
    /// A ship moves on the Main. How far it may go is for the rulebook.
    Move {
        /// The moving ship.
        ship: Marker,
        /// Every tile that it enters, in order.
        path: Vec<Name>,
    },
    /// A ship on the Main turns a face-down tile up.
    Explore {
        /// The exploring ship.
        ship: Marker,
        /// The tile turned up.
        tile: Name,
        /// What the tile shows; plain sea if left out.
        #[serde(default, skip_serializing_if = "is_default")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        reveals: Face,
    },
    /// A tile is laid, face up and legally, in a blank space.
    FillBlank {
        /// The blank space.
        tile: Name,
        /// Whether the new tile shows a treasure chest.
        #[serde(default, skip_serializing_if = "is_default")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        treasure: bool,
        /// The number of the fort on the new tile.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        fort: Option<Fort>,
    },
    /// An explored tile is found to have been laid against rule 1.2.
    MarkIllegal {
        /// The tile at fault.
        tile: Name,
    },
    /// An illegally laid tile is put right.
    CorrectTile {
        /// The tile put right.
        tile: Name,
    },
    /// Takes back a move or a collection that used a tile since found to be illegal. The ship's later moves go with a move.
    UndoMove {
        /// The ship that used the tile.
        ship: Marker,
        /// Whether the move can be replayed; if not, it is forfeit. `false` also gives up a replay that is owed.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        replay: Option<bool>,
    },
    /// A ship loads the chest on its own tile.
    LoadTreasure {
        /// The loading ship.
        ship: Marker,
        /// Whose the chest is to be; the ship's own player if left out.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        owner: Option<Name>,
    },
    /// A ship takes aboard treasure or cannon that does not come off a tile.
    Carry {
        /// The carrying ship.
        ship: Marker,
        /// Whose the cargo is while it is aboard, or who is to have it back.
        owner: Name,
        /// Treasure chests taken aboard.
        #[serde(default, skip_serializing_if = "is_default")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        treasure: u32,
        /// Cannon taken aboard.
        #[serde(default, skip_serializing_if = "is_default")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        cannon: u32,
    },
    /// A ship sends a shore party for the treasure on a neighbouring tile.
    SendParty {
        /// The ship that sends it.
        ship: Marker,
        /// The tile with the treasure.
        tile: Name,
    },
    /// A shore party comes back, with the chest if that is still there.
    ReturnParty {
        /// The ship that sent it.
        ship: Marker,
        /// It leaves the chest behind.
        #[serde(default, skip_serializing_if = "is_default")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        empty_handed: bool,
    },
    /// In Part One, a player makes up the hand for a ship that is to leave the Main in this turn.
    Refill {
        /// The ship that is to leave.
        ship: Marker,
        /// The kind of each card drawn, in order. Leave it out to be told how many are due.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        draws: Option<Vec<Card>>,
    },
    /// A player shows the backs of their cards, to prove how many are Modifiers.
    ShowBacks {
        /// The player who shows them.
        player: Name,
        /// The number of Modifiers that the player claims to hold.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        modifiers: Option<u32>,
    },
    /// A ship leaves the Main for Homeward Bound.
    SailHome {
        /// The leaving ship.
        ship: Marker,
    },
    /// One ship challenges another.
    ShipAhoy {
        /// The ship that challenges.
        challenger: Marker,
        /// The ship that is challenged.
        challenged: Marker,
        /// Who declined action.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        declined_by: Option<Decliner>,
        /// The damage that the rulebook deals to the challenger.
        #[serde(default, skip_serializing_if = "is_default")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        damage: u32,
        /// How much damage the challenger is able to take.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        can_take: Option<u32>,
        /// The challenger is made to strike its colours.
        #[serde(default, skip_serializing_if = "is_default")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        strikes: bool,
        /// The action is carried on after that damage.
        #[serde(default, skip_serializing_if = "is_default")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        fights_on: bool,
    },
    /// One player lends money to another, or lets them pay later.
    Lend {
        /// The lender.
        from: Name,
        /// The borrower.
        to: Name,
        /// The sum, in silver pieces.
        silver: u32,
    },
    /// One player gives money to another, with nothing to be repaid.
    Give {
        /// The giver.
        from: Name,
        /// The receiver.
        to: Name,
        /// The sum, in silver pieces.
        silver: u32,
    },
    /// A player is paid interest.
    EarnInterest {
        /// The player who earns it.
        player: Name,
        /// What the rulebook would pay, in silver pieces.
        silver: u32,
    },
    /// The turn passes to the next seat.
    EndTurn,
    /// Enters an event of the rulebook, or a referee's override. The position that results must be one that loads.
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    Adjust {
        /// Why, in words that the ruling shows.
        reason: String,
        /// A new order of play. A new name joins the game, and one left out leaves it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seats: Option<Vec<Name>>,
        /// Starts a fresh turn in this round, after the other changes.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        round: Option<u32>,
        /// Starts a fresh turn for this player, after the other changes.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        to_play: Option<Name>,
        /// Changes to players: a purchase, income, cards played or drawn.
        #[serde(default, skip_serializing_if = "is_default")]
        players: BTreeMap<Name, PlayerChange>,
        /// Changes to ships: a new ship, a move on the TOC, damage, cargo.
        #[serde(default, skip_serializing_if = "is_default")]
        ships: BTreeMap<Marker, ShipChange>,
        /// Changes to tiles: a new tile, a fort built.
        #[serde(default, skip_serializing_if = "is_default")]
        tiles: BTreeMap<Name, TileChange>,
    },
}

impl Action {
    /// A `move` through these tiles.
    pub fn sail(ship: Marker, path: impl IntoIterator<Item = impl Into<Name>>) -> Self {
        let path = path.into_iter().map(Into::into).collect();
        Self::Move { ship, path }
    }

    /// An `adjust` that puts a ship at a place on the TOC.
    pub fn place(reason: impl Into<String>, ship: Marker, toc: Toc) -> Self {
        let toc = Some(toc);
        Self::adjust_ship(
            reason,
            ship,
            ShipChange {
                toc,
                ..ShipChange::default()
            },
        )
    }

    /// An `adjust` of one player.
    pub fn adjust_player(
        reason: impl Into<String>,
        player: impl Into<Name>,
        change: PlayerChange,
    ) -> Self {
        Self::adjusting(
            reason.into(),
            [(player.into(), change)].into(),
            [].into(),
            [].into(),
        )
    }

    /// An `adjust` of one ship.
    pub fn adjust_ship(reason: impl Into<String>, ship: Marker, change: ShipChange) -> Self {
        Self::adjusting(reason.into(), [].into(), [(ship, change)].into(), [].into())
    }

    /// An `adjust` of one tile.
    pub fn adjust_tile(
        reason: impl Into<String>,
        tile: impl Into<Name>,
        change: TileChange,
    ) -> Self {
        Self::adjusting(
            reason.into(),
            [].into(),
            [].into(),
            [(tile.into(), change)].into(),
        )
    }

    fn adjusting(
        reason: String,
        players: BTreeMap<Name, PlayerChange>,
        ships: BTreeMap<Marker, ShipChange>,
        tiles: BTreeMap<Name, TileChange>,
    ) -> Self {
        Self::Adjust {
            reason,
            seats: None,
            round: None,
            to_play: None,
            players,
            ships,
            tiles,
        }
    }
}
