//! Breaches as a referee would read them out.

use core::fmt;

use crate::ruling::text::{cargo, count};
use crate::{TileState, Violation};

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
                "fort {fort} cannot be on {tile}, as it is already on {other}, and as we read it each number is one fort"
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
            Self::RefillTooLate { player } => write!(
                f,
                "a ship of {player} has moved, so as we read it Part One and the time to make up the hand are over"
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
                "{player} held {} and drew {drawn}, and is still {short} short of the 3, which Modifiers do not count towards",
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
