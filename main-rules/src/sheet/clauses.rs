//! The clauses of the Rule Amendments and Explanations sheet (Hartland Trefoil, 1984).

use crate::sheet::clause::clauses;

clauses! {
    Sea = "3.1", Editorial, "components" {
        summary: "Whatever is white on a tile is sea.",
        reading: "This says nothing of other colours, and a gap between tiles is not sea. We do not know what is drawn on a tile, so you give a route by naming its tiles.",
        decides: false,
    }
    Loans = "3.3", Rule, "money" {
        summary: "No player may lend money to another.",
        reading: "The ban holds even between players of one nation, and even with no interest. Letting a player pay later counts as a loan. The sheet does not say whether an outright gift is allowed.",
        decides: false,
        given: "Whether your rulebook allows an outright gift: `given.gifts`.",
    }
    ShipLetters = "3.7", Data, "components" {
        summary: "On the Main a ship is known by a letter and never a number: A to E for Spain, H to L for England.",
        reading: "The letter I is one of England's five, and F and G are not used. A ship serves the nation of its letter, unless you give it another `allegiance` because it has changed hands.",
        decides: false,
    }
    Tabs = "3.9", Editorial, "components" {
        summary: "A sticky tab that bears both a letter and a number is cut in half before it is used.",
    }
    FortNumbers = "3.10", Data, "components" {
        summary: "England's forts are numbered 1 to 5, and Spain's 6 to 9.",
        reading: "There is no fort 0 or 10, and no two forts share a number. A fort serves the nation of its number, unless you give it another `fort-allegiance` because it has changed hands.",
    }
    Arrival = "5.61", Rule, "arrival" {
        summary: "At Land Ho! the tile chosen is turned face up at once and the ship's turn ends, though it may load a chest found there. Landfall is made on an explored tile, and the ship explores nothing in that turn. Arriving where there is a hostile ship or fort starts a battle at once (5.83, 7.21).",
        reading: "A ship at Land Ho! must pick a face-down tile. Making Landfall uses up the ship's move for the turn, but the ship may still send a shore party, and the player's other ships may explore. A player's own ships are never hostile to each other. While a battle on arrival has no result, no other ship may act. An ordinary move starts no battle here and bars no exploring: both are left to your rulebook. The sheet lets a ship load a chest at Land Ho! and says nothing of Landfall, so there we ask what your rulebook says.",
        given: "What the tile shows, and the result of any battle. Whether players of one nation fight each other: `given.hostility`. If it arises, whether a ship may load a chest at Landfall: `given.chest-at-landfall`. If the tile chosen at Land Ho! will not fit, whether the player may choose again: `given.land-ho-again`.",
    }
    ShipAhoy = "5.62", Rule, "ship ahoy" {
        summary: "When the challenger at Ship Ahoy declines action, the action is over at once even if the other ship damages it. A challenger unable to take all that damage does not strike its colours (5.74).",
        reading: "The challenger takes as much of the damage as it can, and the rest is ignored. Whether it may challenge again in that turn is left to your rulebook. The sheet prints this entry between 5.81 and 5.84, so its number may be a misprint. We cite it as printed.",
        given: "Who declined, the damage dealt, and how much the challenger can take.",
    }
    Tiles = "5.81", Rule, "tiles" {
        summary: "A gap where no tile would fit is out of use until it is filled. Ships neither enter nor cross gaps or unexplored tiles. An illegally laid tile (1.2) cannot be used for moving or for collecting treasure. The player who moves must check every tile that the move uses. A move that used an illegal tile is replayed if it can be, and lost if not.",
        reading: "An illegal tile stays on the table. Until it is corrected, a ship cannot even start a move from it. Once a move is known to have used one, that move must be undone before the ship does anything else or the turn passes. Correcting the tile does not excuse the move. All of a ship's movement in one turn counts as one move, so all of it is undone. The ship's later moves go with it, and so do any chests loaded and any shore party sent since it began. Battles fought and tiles explored stand. The player may replay it with any legal move, which counts as the move of that same turn. Treasure that was collected by way of an illegal tile is given back.",
        given: "Which tiles are laid illegally, and whether a replay is possible. To have routes checked for gaps, which tiles touch which: `given.neighbours`.",
    }
    Carrying = "5.84/carry", Rule, "treasure" {
        summary: "A ship carries no treasure and no cannon for another player.",
        reading: "The sheet has two entries numbered 5.84, and both apply. Cargo is carried for another player if it still belongs to them, or is promised back to them. The ban does not cover cargo that has become the carrier's own.",
        decides: false,
        given: "Who owns the cargo.",
    }
    ShoreParty = "5.84/load", Rule, "treasure" {
        summary: "A shore party sent for treasure on a neighbouring tile waits until that tile is laid, and comes back only after one full round of play.",
        reading: "A tile counts as laid once it is face up. The round is counted from when the party sets off, even in a replay, and not from when the tile was laid. The chest stays on its tile until the party returns, so a ship on that tile may load it first. The sheet does not say whether the ship may sail meanwhile, or whether two parties may go for one treasure.",
        given: "If it arises, whether a ship may sail while its party is away: `given.sail-without-party`. Likewise, whether two parties may go for one treasure: `given.rival-parties`.",
    }
    Route = "5.86/route", Rule, "leaving" {
        summary: "A ship leaves the Main, as it arrives, by a tile of the original edge. A tile that a gap has since laid open does not count as edge. Once on the edge, the ship may go to Homeward Bound on the TOC in its player's next turn.",
        reading: "A ship that began the turn on the edge may move along it and still leave in that turn.",
        given: "Whether each tile by which a ship arrives or leaves is on the `original-edge`. A tile that fills a gap in the original edge is on it too.",
    }
    Cards = "5.86/cards", Rule, "leaving" {
        summary: "In Part One of the turn in which a ship is to leave the Main, its player is entitled to make the hand up to three Functional Cards (5.3), Modifiers not counted. Showing the backs of the cards proves how many are Modifiers.",
        reading: "A player makes up the hand only once in a turn, however many ships leave. Having done so for a ship, the player must take that ship off the Main in that turn. Part One is over once any of that player's ships has moved, and not before.",
        given: "The kind of each card drawn.",
    }
    Interest = "5.91", Rule, "money" {
        summary: "All the interest that a player earns in a turn is capped at two silver pieces.",
        reading: "The count runs from the start of that player's turn to the start of their next. It does not start again in each other player's turn.",
        given: "The interest that the rulebook would pay.",
    }
}

/// The sheet moves and deletes no numbers.
pub(crate) const RENUMBERED: &[(&str, Clause, &str)] = &[];
