//! The ways in which a step can break a clause.

use core::fmt;

use serde::Serialize;

use crate::text::{cargo, count};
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
    Loan {
        /// The lender.
        from: Name,
        /// The borrower.
        to: Name,
        /// The sum.
        silver: u32,
    },
    /// Money is given where the base rules, as given, allow no gifts.
    Gift {
        /// The giver.
        from: Name,
        /// The receiver.
        to: Name,
        /// The sum.
        silver: u32,
    },
    /// A marker is none of the ten.
    NoSuchLetter {
        /// The ship.
        ship: Marker,
    },
    /// A ship does not serve its player's nation.
    WrongNation {
        /// The ship.
        ship: Marker,
        /// The nation that the ship serves.
        nation: Nation,
        /// The player.
        player: Name,
    },
    /// A fort number is none of the nine.
    NoSuchFort {
        /// The fort's number.
        fort: Fort,
    },
    /// One fort stands on two tiles.
    FortTwice {
        /// The fort's number.
        fort: Fort,
        /// The tile.
        tile: Name,
        /// The tile that already has it.
        other: Name,
    },
    /// Land Ho! is made on a tile that is already explored.
    LandHoFaceUp {
        /// The tile.
        tile: Name,
    },
    /// Landfall is made on a tile that is not yet explored.
    LandfallFaceDown {
        /// The tile.
        tile: Name,
    },
    /// A ship acts after Land Ho! ended its turn.
    TurnOver {
        /// The ship.
        ship: Marker,
    },
    /// A ship explores in the turn of its Landfall.
    ExploresAfterLandfall {
        /// The ship.
        ship: Marker,
    },
    /// A ship moves on in the turn of its Landfall.
    MovesAfterLandfall {
        /// The ship.
        ship: Marker,
    },
    /// A chest is loaded at Landfall where the base rules, as given, forbid it.
    ChestAtLandfall {
        /// The ship.
        ship: Marker,
    },
    /// Play goes on before the battle of an arriving ship has a result.
    BattleOpen {
        /// The ship.
        ship: Marker,
    },
    /// A chest is loaded before the battle on its tile.
    ChestBeforeBattle {
        /// The ship.
        ship: Marker,
    },
    /// The action goes on after the challenger declined it.
    FightsOn {
        /// The ship that challenged.
        challenger: Marker,
    },
    /// A challenger that declined is made to strike its colours.
    Strikes {
        /// The ship that challenged.
        challenger: Marker,
    },
    /// A ship enters or crosses a place that is not a legal, explored tile.
    Impassable {
        /// The ship.
        ship: Marker,
        /// The tile.
        tile: Name,
        /// How the tile lies.
        state: TileState,
    },
    /// A position has a ship in a blank space or on an unexplored tile.
    Aground {
        /// The ship.
        ship: Marker,
        /// The tile.
        tile: Name,
        /// How the tile lies.
        state: TileState,
    },
    /// A ship sails from an illegally laid tile.
    StartsOnIllegalTile {
        /// The ship.
        ship: Marker,
        /// The tile.
        tile: Name,
    },
    /// Treasure is collected from, or by way of, an illegally laid tile.
    CollectsByIllegalTile {
        /// The ship.
        ship: Marker,
        /// The tile.
        tile: Name,
    },
    /// A ship sails on, or a tile is put right, while a move or collection that used the tile stands.
    BadMoveStands {
        /// The ship.
        ship: Marker,
        /// The tile.
        tile: Name,
    },
    /// The turn passes while a move is still to be replayed.
    ReplayOwed {
        /// The ship.
        ship: Marker,
    },
    /// A ship moves in the turn whose move it lost.
    MoveForfeit {
        /// The ship.
        ship: Marker,
    },
    /// A ship takes aboard another player's cargo.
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
    NotLaid {
        /// The ship.
        ship: Marker,
        /// The tile.
        tile: Name,
        /// How the tile lies.
        state: TileState,
    },
    /// A shore party comes back before its full round is up.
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
    SailsWithoutParty {
        /// The ship.
        ship: Marker,
        /// The tile.
        tile: Name,
    },
    /// A second party seeks a treasure where the base rules, as given, forbid it.
    RivalParty {
        /// The tile.
        tile: Name,
        /// The ship whose party is already there.
        rival: Marker,
    },
    /// A ship arrives or leaves by a tile that is not on the original edge.
    NotOriginalEdge {
        /// The ship.
        ship: Marker,
        /// The tile.
        tile: Name,
    },
    /// A ship leaves in the turn in which it reached the edge.
    JustReachedEdge {
        /// The ship.
        ship: Marker,
        /// The player.
        player: Name,
    },
    /// A ship leaves in another player's turn.
    LeavesOutOfTurn {
        /// The ship.
        ship: Marker,
        /// The player.
        player: Name,
    },
    /// The hand is made up for a ship that cannot leave in this turn.
    RefillWithoutLeaving {
        /// The ship.
        ship: Marker,
    },
    /// The hand is made up after Part One.
    RefillTooLate {
        /// The player.
        player: Name,
        /// The ship.
        ship: Marker,
    },
    /// The hand is made up twice in a turn.
    RefillTwice {
        /// The player.
        player: Name,
    },
    /// Cards are drawn after the hand is made up.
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
    MustLeave {
        /// The ship.
        ship: Marker,
    },
    /// The backs of the cards disprove a claim.
    FalseCount {
        /// The player.
        player: Name,
        /// Modifiers claimed.
        claimed: u32,
        /// Modifiers held.
        shown: u32,
    },
    /// A position has a player earn more interest than a turn allows.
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

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Loan { from, to, silver } => write!(
                f,
                "{from} may not lend {silver} silver to {to}: players make no loans to each other"
            ),
            Self::Gift { from, to, silver } => write!(
                f,
                "{from} may give {silver} silver to {to} neither as a loan nor, by the base rules as given, as a gift"
            ),
            Self::NoSuchLetter { ship } => write!(
                f,
                "no ship is marked {ship}: Spanish ships are lettered A to E and English ships H to L"
            ),
            Self::WrongNation {
                ship,
                nation,
                player,
            } => write!(
                f,
                "ship {ship} is {nation} and {player} is not; a captured ship must state its `allegiance`"
            ),
            Self::NoSuchFort { fort } => write!(
                f,
                "there is no fort {fort}: English forts are numbered 1 to 5 and Spanish forts 6 to 9"
            ),
            Self::FortTwice { fort, tile, other } => write!(
                f,
                "fort {fort} cannot be on {tile}, as it is already on {other}"
            ),
            Self::LandHoFaceUp { tile } => write!(
                f,
                "{tile} is already explored, and Land Ho! as we read it is made on a face-down tile"
            ),
            Self::LandfallFaceDown { tile } => write!(
                f,
                "{tile} is unexplored, and Landfall is made on an explored tile"
            ),
            Self::TurnOver { ship } => write!(
                f,
                "the turn of ship {ship} ended when its Land Ho! tile was turned up"
            ),
            Self::ExploresAfterLandfall { ship } => write!(
                f,
                "ship {ship} made Landfall in this turn, and may explore nothing until its next"
            ),
            Self::MovesAfterLandfall { ship } => write!(
                f,
                "ship {ship} made Landfall in this turn, which as we read it was its whole move"
            ),
            Self::ChestAtLandfall { ship } => write!(
                f,
                "ship {ship} came by Landfall: the sheet grants the chest at Land Ho! only, and the base rules as given do not"
            ),
            Self::BattleOpen { ship } => write!(
                f,
                "the battle that ship {ship} met on arriving is fought at once, and has no result yet"
            ),
            Self::ChestBeforeBattle { ship } => write!(
                f,
                "ship {ship} must, as we read it, fight its battle before it loads the chest"
            ),
            Self::FightsOn { challenger } => write!(
                f,
                "ship {challenger} challenged and then declined, so the action stops at once, damage or no damage"
            ),
            Self::Strikes { challenger } => write!(
                f,
                "ship {challenger} challenged and then declined, so it keeps its colours even if it cannot take the damage"
            ),
            Self::Impassable { ship, tile, state } => write!(
                f,
                "ship {ship} may not enter or cross {tile}, which is {state}"
            ),
            Self::Aground { ship, tile, state } => {
                write!(f, "ship {ship} cannot be on {tile}, which is {state}")
            }
            Self::StartsOnIllegalTile { ship, tile } => write!(
                f,
                "ship {ship} is on {tile}, which is illegally laid and as we read it cannot be the start of a move"
            ),
            Self::CollectsByIllegalTile { ship, tile } => write!(
                f,
                "ship {ship} may not use {tile} to collect treasure, as it is illegally laid"
            ),
            Self::BadMoveStands { ship, tile } => write!(
                f,
                "ship {ship} has used {tile}, which is not a legal tile, and that must first be undone"
            ),
            Self::ReplayOwed { ship } => write!(
                f,
                "the move of ship {ship} must be replayed, or else forfeited, before the turn passes"
            ),
            Self::MoveForfeit { ship } => {
                write!(f, "ship {ship} has forfeited its move for this turn")
            }
            Self::CarriesForAnother {
                ship,
                player,
                owner,
                treasure,
                cannon,
            } => write!(
                f,
                "ship {ship} belongs to {player}, and may not carry {} for {owner}",
                cargo(*treasure, *cannon)
            ),
            Self::NotLaid {
                state: TileState::Blank,
                ship,
                tile,
            } => write!(
                f,
                "the party of ship {ship} may not set off before a tile is laid in {tile}, which is a blank space"
            ),
            Self::NotLaid { ship, tile, .. } => write!(
                f,
                "the party of ship {ship} may not set off before {tile} is laid, which as we read it means face up"
            ),
            Self::PartyTooSoon {
                ship,
                player,
                sent,
                back,
            } => write!(
                f,
                "the party of ship {ship} set off in round {sent} and is away for a full round, which as we read it lasts until {player} plays in round {back}"
            ),
            Self::SailsWithoutParty { ship, tile } => write!(
                f,
                "the party of ship {ship} is away on {tile}, and by the base rules as given the ship must wait for it"
            ),
            Self::RivalParty { tile, rival } => write!(
                f,
                "the party of ship {rival} is already on {tile}, and the base rules as given allow no second one"
            ),
            Self::NotOriginalEdge { ship, tile } => write!(
                f,
                "{tile} is not on the original edge of the Main, so ship {ship} may neither arrive nor leave by it"
            ),
            Self::JustReachedEdge { ship, player } => write!(
                f,
                "ship {ship} reached the edge only in this turn, and may leave when {player} next plays"
            ),
            Self::LeavesOutOfTurn { ship, player } => {
                write!(f, "ship {ship} may leave only when {player} is to play")
            }
            Self::RefillWithoutLeaving { ship } => write!(
                f,
                "the hand is made up only in the turn of leaving, and ship {ship} cannot leave now"
            ),
            Self::RefillTooLate { player, ship } => write!(
                f,
                "{player} has moved ship {ship}, so as we read it Part One and the time to make up the hand are over"
            ),
            Self::RefillTwice { player } => write!(
                f,
                "{player} has made up the hand in this turn, and as we read it does so only once"
            ),
            Self::DrawsTooMany {
                player,
                held,
                drawn,
                allowed,
            } => write!(
                f,
                "{player} held {} and drew {drawn}, but was due {allowed}",
                count(*held, "Functional Card")
            ),
            Self::DrawsTooFew {
                player,
                held,
                drawn,
                short,
            } => write!(
                f,
                "{player} held {} and drew {drawn}, and is still {short} short: Modifiers held do not count towards the 3",
                count(*held, "Functional Card")
            ),
            Self::MustLeave { ship } => write!(
                f,
                "the hand was made up for ship {ship} to leave, which as we read it binds the ship to go in this turn"
            ),
            Self::FalseCount {
                player,
                claimed,
                shown,
            } => write!(
                f,
                "{player} claims {}, but the backs of the cards show {shown}",
                count(*claimed, "Modifier")
            ),
            Self::InterestOverCap { player, interest } => write!(
                f,
                "{player} cannot have earned {interest} silver of interest in one turn, as the most is 2"
            ),
        }
    }
}
