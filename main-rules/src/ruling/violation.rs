//! The ways in which a step can break a clause.

use alloc::format;
use alloc::string::String;

use super::text::{cargo, count, span};
use super::told::violations;
use crate::model::numbering::{ENGLISH_FORTS, ENGLISH_SHIPS, SPANISH_FORTS, SPANISH_SHIPS};
use crate::sheet::figures::{FULL_HAND, INTEREST_CAP};
use crate::{Clause, Fort, Marker, Name, Nation, TileState};

violations! {
    /// One breach of a clause, with its figures.
    pub enum Violation {
        /// Money is lent.
        Loan {
            /// The lender.
            from: Name as Player,
            /// The borrower.
            to: Name as Player,
            /// The sum.
            silver: u32,
        } [Clause::Loans] => "{from} may not lend {silver} silver to {to}: players make no loans to each other";
        /// Money is given where the rulebook, as given, allows no gifts.
        Gift {
            /// The giver.
            from: Name as Player,
            /// The receiver.
            to: Name as Player,
            /// The sum.
            silver: u32,
        } [Clause::Loans]
            => "{from} may give {silver} silver to {to} neither as a loan nor, by the rulebook as given, as a gift";
        /// A marker is none of the ten.
        NoSuchLetter { ship: Marker as Ship } [Clause::ShipLetters]
            => "no ship is marked {ship}: Spanish ships are lettered {} and English ships {}", span(SPANISH_SHIPS), span(ENGLISH_SHIPS);
        /// A ship does not serve its player's nation.
        WrongNation {
            ship: Marker as Ship,
            /// The nation that the ship serves.
            nation: Nation,
            player: Name as Player,
        } [Clause::ShipLetters]
            => "ship {ship} is {nation} and {player} is not; a captured ship must state its `allegiance`";
        /// A fort number is none of the nine.
        NoSuchFort { fort: Fort as Fort } [Clause::FortNumbers]
            => "there is no fort {fort}: English forts are numbered {} and Spanish forts {}", span(ENGLISH_FORTS), span(SPANISH_FORTS);
        /// One fort stands on two tiles.
        FortTwice {
            fort: Fort as Fort,
            tile: Name as Tile,
            /// The tile that already has it.
            other: Name as Tile,
        } [Clause::FortNumbers]
            => "fort {fort} cannot be on {tile}, as it is already on {other}, and as we read it each number is one fort";
        /// Land Ho! is made on a tile that is already explored.
        LandHoFaceUp { tile: Name as Tile } [Clause::Arrival]
            => "{tile} is already explored, and Land Ho! as we read it is made on a face-down tile";
        /// Landfall is made on a tile that is not yet explored.
        LandfallFaceDown { tile: Name as Tile } [Clause::Arrival]
            => "{tile} is unexplored, and Landfall is made on an explored tile";
        /// A ship acts after Land Ho! ended its turn.
        TurnOver { ship: Marker as Ship } [Clause::Arrival]
            => "the turn of ship {ship} ended when its Land Ho! tile was turned up";
        /// A ship explores in the turn of its Landfall.
        ExploresAfterLandfall { ship: Marker as Ship } [Clause::Arrival]
            => "ship {ship} made Landfall in this turn, and may explore nothing until its next";
        /// A ship moves on in the turn of its Landfall.
        MovesAfterLandfall { ship: Marker as Ship } [Clause::Arrival]
            => "ship {ship} made Landfall in this turn, which as we read it was its whole move";
        /// A chest is loaded at Landfall where the rulebook, as given, forbids it.
        ChestAtLandfall { ship: Marker as Ship } [Clause::Arrival]
            => "ship {ship} came by Landfall: the sheet grants the chest at Land Ho! only, and the rulebook as given does not";
        /// Play goes on before the battle of an arriving ship has a result.
        BattleOpen { ship: Marker as Ship } [Clause::Arrival]
            => "the battle that ship {ship} met on arriving is fought at once, and has no result yet";
        /// A chest is loaded before the battle on its tile.
        ChestBeforeBattle { ship: Marker as Ship } [Clause::Arrival]
            => "ship {ship} must, as we read it, fight its battle before it loads the chest";
        /// The action goes on after the challenger declined it.
        FightsOn {
            /// The ship that challenged.
            challenger: Marker as Ship,
        } [Clause::ShipAhoy]
            => "ship {challenger} challenged and then declined, so the action stops at once, damage or no damage";
        /// A challenger that declined is made to strike its colours.
        Strikes {
            /// The ship that challenged.
            challenger: Marker as Ship,
        } [Clause::ShipAhoy]
            => "ship {challenger} challenged and then declined, so it keeps its colours even if it cannot take the damage";
        /// A ship enters or crosses a place that is not a legal, explored tile.
        Impassable {
            ship: Marker as Ship,
            tile: Name as Tile,
            /// How the tile lies.
            state: TileState,
        } [Clause::Tiles] => "ship {ship} may not enter or cross {tile}, which is {state}";
        /// A position has a ship in a blank space or on an unexplored tile.
        Aground {
            ship: Marker as Ship,
            tile: Name as Tile,
            /// How the tile lies.
            state: TileState,
        } [Clause::Tiles] => "ship {ship} cannot be on {tile}, which is {state}";
        /// A ship sails from an illegally laid tile.
        StartsOnIllegalTile { ship: Marker as Ship, tile: Name as Tile } [Clause::Tiles]
            => "ship {ship} is on {tile}, which is illegally laid and as we read it cannot be the start of a move";
        /// Treasure is collected from, or by way of, an illegally laid tile.
        CollectsByIllegalTile { ship: Marker as Ship, tile: Name as Tile } [Clause::Tiles]
            => "ship {ship} may not use {tile} to collect treasure, as it is illegally laid";
        /// A ship sails on, or a tile is put right, while a move or collection that used the tile stands.
        BadMoveStands { ship: Marker as Ship, tile: Name as Tile } [Clause::Tiles]
            => "ship {ship} has used {tile}, which is not a legal tile, and that must first be undone";
        /// The turn passes while a move is still to be replayed.
        ReplayOwed { ship: Marker as Ship } [Clause::Tiles]
            => "the move of ship {ship} must be replayed, or else forfeited, before the turn passes";
        /// A ship moves in the turn whose move it lost.
        MoveForfeit { ship: Marker as Ship } [Clause::Tiles] => "ship {ship} has forfeited its move for this turn";
        /// A ship takes aboard another player's cargo.
        CarriesForAnother {
            ship: Marker as Ship,
            player: Name as Player,
            /// Whose the cargo is.
            owner: Name as Player,
            /// Chests.
            treasure: u32,
            /// Cannon.
            cannon: u32,
        } [Clause::Carrying]
            => "ship {ship} belongs to {player}, and may not carry {} for {owner}", cargo(*treasure, *cannon);
        /// A shore party sets off for a tile that has not been laid.
        NotLaid {
            ship: Marker as Ship,
            tile: Name as Tile,
            /// How the tile lies.
            state: TileState,
        } [Clause::ShoreParty] => "the party of ship {ship} may not set off before {}", laid(tile, *state);
        /// A shore party comes back before its full round is up.
        PartyTooSoon {
            ship: Marker as Ship,
            player: Name as Player,
            /// The round in which it set off.
            sent: u32,
            /// The first round in which it may return, in its player's turn.
            back: u64,
        } [Clause::ShoreParty]
            => "the party of ship {ship} set off in round {sent} and is away for a full round, which as we read it lasts until {player} plays in round {back}";
        /// A ship leaves its party behind where the rulebook, as given, forbids it.
        SailsWithoutParty { ship: Marker as Ship, tile: Name as Tile } [Clause::ShoreParty]
            => "the party of ship {ship} is away on {tile}, and by the rulebook as given the ship must wait for it";
        /// A second party seeks a treasure where the rulebook, as given, forbids it.
        RivalParty {
            tile: Name as Tile,
            /// The ship whose party is already there.
            rival: Marker as Ship,
        } [Clause::ShoreParty]
            => "the party of ship {rival} is already on {tile}, and the rulebook as given allows no second one";
        /// A ship arrives or leaves by a tile that is not on the original edge.
        NotOriginalEdge { ship: Marker as Ship, tile: Name as Tile } [Clause::Route]
            => "{tile} is not on the original edge of the Main, so ship {ship} may neither arrive nor leave by it";
        /// A ship leaves in the turn in which it reached the edge.
        JustReachedEdge { ship: Marker as Ship, player: Name as Player } [Clause::Route]
            => "ship {ship} reached the edge only in this turn, and may leave when {player} next plays";
        /// A ship leaves in another player's turn.
        LeavesOutOfTurn { ship: Marker as Ship, player: Name as Player } [Clause::Route]
            => "ship {ship} may leave only when {player} is to play";
        /// The hand is made up for a ship that cannot leave in this turn.
        RefillWithoutLeaving { ship: Marker as Ship } [Clause::Cards]
            => "the hand is made up only in the turn of leaving, and ship {ship} cannot leave now";
        /// The hand is made up after Part One.
        RefillTooLate { player: Name as Player } [Clause::Cards]
            => "a ship of {player} has moved, so as we read it Part One and the time to make up the hand are over";
        /// The hand is made up twice in a turn.
        RefillTwice { player: Name as Player } [Clause::Cards]
            => "{player} has made up the hand in this turn, and as we read it does so only once";
        /// Cards are drawn after the hand is made up.
        DrawsTooMany {
            player: Name as Player,
            /// Functional Cards held before the draw.
            held: u32,
            /// Cards drawn.
            drawn: u32,
            /// How many of them were due.
            allowed: u32,
        } [Clause::Cards]
            => "{player} held {} and drew {drawn}, but was due {allowed}", count(*held, "Functional Card");
        /// The draw stops before the hand is made up.
        DrawsTooFew {
            player: Name as Player,
            /// Functional Cards held before the draw.
            held: u32,
            /// Cards drawn.
            drawn: u32,
            /// How many more are due, at the least.
            short: u32,
        } [Clause::Cards]
            => "{player} held {} and drew {drawn}, and is still {short} short of the {FULL_HAND}, which Modifiers do not count towards", count(*held, "Functional Card");
        /// A ship stays although the hand was made up for it to leave.
        MustLeave { ship: Marker as Ship } [Clause::Cards]
            => "the hand was made up for ship {ship} to leave, which as we read it binds the ship to go in this turn";
        /// The backs of the cards disprove a claim.
        FalseCount {
            player: Name as Player,
            /// Modifiers claimed.
            claimed: u32,
            /// Modifiers held.
            shown: u32,
        } [Clause::Cards]
            => "{player} claims {}, but the backs of the cards show {shown}", count(*claimed, "Modifier");
        /// A position has a player earn more interest than a turn allows.
        InterestOverCap {
            player: Name as Player,
            /// The interest stated.
            interest: u32,
        } [Clause::Interest]
            => "{player} cannot have earned {interest} silver of interest in one turn, as the most is {INTEREST_CAP}";
    }
}

fn laid(tile: &Name, state: TileState) -> String {
    match state {
        TileState::Blank => format!("a tile is laid in {tile}, which is a blank space"),
        _ => format!("{tile} is laid, which as we read it means face up"),
    }
}
