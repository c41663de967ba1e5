//! The ways in which a step can break a clause.

mod wording;

use serde::Serialize;

use crate::{Clause, Fort, Marker, Name, Nation, TileState};

/// One breach of a clause, with its figures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(
    tag = "violation",
    rename_all = "kebab-case",
    rename_all_fields = "kebab-case"
)]
#[non_exhaustive]
pub enum Violation {
    /// Money is lent.
    #[non_exhaustive]
    Loan {
        /// The lender.
        from: Name,
        /// The borrower.
        to: Name,
        /// The sum.
        silver: u32,
    },
    /// Money is given where the base rules, as given, allow no gifts.
    #[non_exhaustive]
    Gift {
        /// The giver.
        from: Name,
        /// The receiver.
        to: Name,
        /// The sum.
        silver: u32,
    },
    /// A marker is none of the ten.
    #[non_exhaustive]
    NoSuchLetter {
        /// The ship.
        ship: Marker,
    },
    /// A ship does not serve its player's nation.
    #[non_exhaustive]
    WrongNation {
        /// The ship.
        ship: Marker,
        /// The nation that the ship serves.
        nation: Nation,
        /// The player.
        player: Name,
    },
    /// A fort number is none of the nine.
    #[non_exhaustive]
    NoSuchFort {
        /// The fort's number.
        fort: Fort,
    },
    /// One fort stands on two tiles.
    #[non_exhaustive]
    FortTwice {
        /// The fort's number.
        fort: Fort,
        /// The tile.
        tile: Name,
        /// The tile that already has it.
        other: Name,
    },
    /// Land Ho! is made on a tile that is already explored.
    #[non_exhaustive]
    LandHoFaceUp {
        /// The tile.
        tile: Name,
    },
    /// Landfall is made on a tile that is not yet explored.
    #[non_exhaustive]
    LandfallFaceDown {
        /// The tile.
        tile: Name,
    },
    /// A ship acts after Land Ho! ended its turn.
    #[non_exhaustive]
    TurnOver {
        /// The ship.
        ship: Marker,
    },
    /// A ship explores in the turn of its Landfall.
    #[non_exhaustive]
    ExploresAfterLandfall {
        /// The ship.
        ship: Marker,
    },
    /// A ship moves on in the turn of its Landfall.
    #[non_exhaustive]
    MovesAfterLandfall {
        /// The ship.
        ship: Marker,
    },
    /// A chest is loaded at Landfall where the base rules, as given, forbid it.
    #[non_exhaustive]
    ChestAtLandfall {
        /// The ship.
        ship: Marker,
    },
    /// Play goes on before the battle of an arriving ship has a result.
    #[non_exhaustive]
    BattleOpen {
        /// The ship.
        ship: Marker,
    },
    /// A chest is loaded before the battle on its tile.
    #[non_exhaustive]
    ChestBeforeBattle {
        /// The ship.
        ship: Marker,
    },
    /// The action goes on after the challenger declined it.
    #[non_exhaustive]
    FightsOn {
        /// The ship that challenged.
        challenger: Marker,
    },
    /// A challenger that declined is made to strike its colours.
    #[non_exhaustive]
    Strikes {
        /// The ship that challenged.
        challenger: Marker,
    },
    /// A ship enters or crosses a place that is not a legal, explored tile.
    #[non_exhaustive]
    Impassable {
        /// The ship.
        ship: Marker,
        /// The tile.
        tile: Name,
        /// How the tile lies.
        state: TileState,
    },
    /// A position has a ship in a blank space or on an unexplored tile.
    #[non_exhaustive]
    Aground {
        /// The ship.
        ship: Marker,
        /// The tile.
        tile: Name,
        /// How the tile lies.
        state: TileState,
    },
    /// A ship sails from an illegally laid tile.
    #[non_exhaustive]
    StartsOnIllegalTile {
        /// The ship.
        ship: Marker,
        /// The tile.
        tile: Name,
    },
    /// Treasure is collected from, or by way of, an illegally laid tile.
    #[non_exhaustive]
    CollectsByIllegalTile {
        /// The ship.
        ship: Marker,
        /// The tile.
        tile: Name,
    },
    /// A ship sails on, or a tile is put right, while a move or collection that used the tile stands.
    #[non_exhaustive]
    BadMoveStands {
        /// The ship.
        ship: Marker,
        /// The tile.
        tile: Name,
    },
    /// The turn passes while a move is still to be replayed.
    #[non_exhaustive]
    ReplayOwed {
        /// The ship.
        ship: Marker,
    },
    /// A ship moves in the turn whose move it lost.
    #[non_exhaustive]
    MoveForfeit {
        /// The ship.
        ship: Marker,
    },
    /// A ship takes aboard another player's cargo.
    #[non_exhaustive]
    CarriesForAnother {
        /// The ship.
        ship: Marker,
        /// The player.
        player: Name,
        /// Whose the cargo is.
        owner: Name,
        /// Chests.
        treasure: u32,
        /// Cannon.
        cannon: u32,
    },
    /// A shore party sets off for a tile that has not been laid.
    #[non_exhaustive]
    NotLaid {
        /// The ship.
        ship: Marker,
        /// The tile.
        tile: Name,
        /// How the tile lies.
        state: TileState,
    },
    /// A shore party comes back before its full round is up.
    #[non_exhaustive]
    PartyTooSoon {
        /// The ship.
        ship: Marker,
        /// The player.
        player: Name,
        /// The round in which it set off.
        sent: u32,
        /// The first round in which it may return, in its player's turn.
        back: u64,
    },
    /// A ship leaves its party behind where the base rules, as given, forbid it.
    #[non_exhaustive]
    SailsWithoutParty {
        /// The ship.
        ship: Marker,
        /// The tile.
        tile: Name,
    },
    /// A second party seeks a treasure where the base rules, as given, forbid it.
    #[non_exhaustive]
    RivalParty {
        /// The tile.
        tile: Name,
        /// The ship whose party is already there.
        rival: Marker,
    },
    /// A ship arrives or leaves by a tile that is not on the original edge.
    #[non_exhaustive]
    NotOriginalEdge {
        /// The ship.
        ship: Marker,
        /// The tile.
        tile: Name,
    },
    /// A ship leaves in the turn in which it reached the edge.
    #[non_exhaustive]
    JustReachedEdge {
        /// The ship.
        ship: Marker,
        /// The player.
        player: Name,
    },
    /// A ship leaves in another player's turn.
    #[non_exhaustive]
    LeavesOutOfTurn {
        /// The ship.
        ship: Marker,
        /// The player.
        player: Name,
    },
    /// The hand is made up for a ship that cannot leave in this turn.
    #[non_exhaustive]
    RefillWithoutLeaving {
        /// The ship.
        ship: Marker,
    },
    /// The hand is made up after Part One.
    #[non_exhaustive]
    RefillTooLate {
        /// The player.
        player: Name,
    },
    /// The hand is made up twice in a turn.
    #[non_exhaustive]
    RefillTwice {
        /// The player.
        player: Name,
    },
    /// Cards are drawn after the hand is made up.
    #[non_exhaustive]
    DrawsTooMany {
        /// The player.
        player: Name,
        /// Functional Cards held before the draw.
        held: u32,
        /// Cards drawn.
        drawn: u32,
        /// How many of them were due.
        allowed: u32,
    },
    /// The draw stops before the hand is made up.
    #[non_exhaustive]
    DrawsTooFew {
        /// The player.
        player: Name,
        /// Functional Cards held before the draw.
        held: u32,
        /// Cards drawn.
        drawn: u32,
        /// How many more are due, at the least.
        short: u32,
    },
    /// A ship stays although the hand was made up for it to leave.
    #[non_exhaustive]
    MustLeave {
        /// The ship.
        ship: Marker,
    },
    /// The backs of the cards disprove a claim.
    #[non_exhaustive]
    FalseCount {
        /// The player.
        player: Name,
        /// Modifiers claimed.
        claimed: u32,
        /// Modifiers held.
        shown: u32,
    },
    /// A position has a player earn more interest than a turn allows.
    #[non_exhaustive]
    InterestOverCap {
        /// The player.
        player: Name,
        /// The interest stated.
        interest: u32,
    },
}

impl Violation {
    /// The clause that is broken.
    pub fn clause(&self) -> Clause {
        match self {
            Self::Loan { .. } | Self::Gift { .. } => Clause::Loans,
            Self::NoSuchLetter { .. } | Self::WrongNation { .. } => Clause::ShipLetters,
            Self::NoSuchFort { .. } | Self::FortTwice { .. } => Clause::FortNumbers,
            Self::LandHoFaceUp { .. }
            | Self::LandfallFaceDown { .. }
            | Self::TurnOver { .. }
            | Self::ExploresAfterLandfall { .. }
            | Self::MovesAfterLandfall { .. }
            | Self::ChestAtLandfall { .. }
            | Self::BattleOpen { .. }
            | Self::ChestBeforeBattle { .. } => Clause::Arrival,
            Self::FightsOn { .. } | Self::Strikes { .. } => Clause::ShipAhoy,
            Self::Impassable { .. }
            | Self::Aground { .. }
            | Self::StartsOnIllegalTile { .. }
            | Self::CollectsByIllegalTile { .. }
            | Self::BadMoveStands { .. }
            | Self::ReplayOwed { .. }
            | Self::MoveForfeit { .. } => Clause::Tiles,
            Self::CarriesForAnother { .. } => Clause::Carrying,
            Self::NotLaid { .. }
            | Self::PartyTooSoon { .. }
            | Self::SailsWithoutParty { .. }
            | Self::RivalParty { .. } => Clause::ShoreParty,
            Self::NotOriginalEdge { .. }
            | Self::JustReachedEdge { .. }
            | Self::LeavesOutOfTurn { .. } => Clause::Route,
            Self::RefillWithoutLeaving { .. }
            | Self::RefillTooLate { .. }
            | Self::RefillTwice { .. }
            | Self::DrawsTooMany { .. }
            | Self::DrawsTooFew { .. }
            | Self::MustLeave { .. }
            | Self::FalseCount { .. } => Clause::Cards,
            Self::InterestOverCap { .. } => Clause::Interest,
        }
    }
}
