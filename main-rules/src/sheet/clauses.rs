//! The clauses of the Rule Amendments and Explanations sheet (Hartland Trefoil, 1984).

use crate::sheet::clause::clauses;

clauses! {
    Sea = "3.1", Editorial, "components" {
        summary: "Whatever is white on a tile is sea.",
        reading: "This says nothing of other colours, and a gap between tiles is not sea. Tile art is not modelled: the caller names a route by its tiles.",
        decides: false,
    }
    Loans = "3.3", Rule, "money" {
        summary: "No player may lend money to another.",
        reading: "The ban holds between compatriots and without interest, and a payment put off until later is a loan. The sheet does not say whether an outright gift is allowed.",
        decides: false,
        given: "`given.gifts`, for an outright gift.",
    }
    ShipLetters = "3.7", Data, "components" {
        summary: "On the Main a ship is known by a letter and never a number: A to E for Spain, H to L for England.",
        reading: "I is one of the five English letters; F and G are unused. A ship serves the nation of its letter unless its `allegiance` says that it has changed hands.",
        decides: false,
    }
    Tabs = "3.9", Editorial, "components" {
        summary: "A sticky tab that bears both a letter and a number is cut in half before it is used.",
    }
    FortNumbers = "3.10", Data, "components" {
        summary: "England's forts are numbered 1 to 5, and Spain's 6 to 9.",
        reading: "There is no fort 0 or 10, and each number stands for one fort. A fort serves the nation of its number unless `fort-allegiance` says that it has changed hands.",
    }
    Arrival = "5.61", Rule, "arrival" {
        summary: "At Land Ho! the tile chosen is turned face up at once and the ship's turn ends, though it may load a chest found there. Landfall is made on an explored tile, and the ship explores nothing in that turn. Arriving where there is a hostile ship or fort starts a battle at once (5.83, 7.21).",
        reading: "Land Ho! needs a face-down tile. Landfall is the ship's move for the turn. A player's own ships are never hostile to each other. No other ship acts until the battle has a result. The chest is granted at Land Ho! alone, so at Landfall the base rule is asked for.",
        given: "What the tile shows, and the battle's result. `given.hostility`, where compatriots fight each other. `given.chest-at-landfall` and `given.land-ho-again`, when those cases arise.",
    }
    ShipAhoy = "5.62", Rule, "ship ahoy" {
        summary: "When the challenger at Ship Ahoy declines action, the action is over at once even if the other ship damages it. A challenger unable to take all that damage does not strike its colours (5.74).",
        reading: "The challenger takes what damage it can and the rest lapses. The entry is printed between 5.81 and 5.84, so its number may be a slip; we cite it as printed.",
        given: "Who declined, the damage dealt, and how much the challenger can take.",
    }
    Tiles = "5.81", Rule, "tiles" {
        summary: "A gap where no tile would fit is out of use until it is filled. Ships neither enter nor cross gaps or unexplored tiles. An illegally laid tile (1.2) serves for neither moving nor collecting treasure. The mover answers for every tile used: a move that overlooked this is replayed if it can be, and lost if not.",
        reading: "An illegal tile stays on the table, and cannot be the start of a move either, until it is corrected. Once a move is known to be bad, the ship does nothing and the turn does not pass until it is undone, even if the tile is to be corrected. All of a ship's movement in one turn is one move. Undoing it takes back the chests loaded and the party sent since. Any legal move may replace it, and stands for the turn of the bad one. A collection that used an illegal tile is void.",
        given: "Which tiles are laid illegally, and whether a replay is possible. `given.neighbours`, if routes are to be checked for gaps.",
    }
    Carrying = "5.84/carry", Rule, "treasure" {
        summary: "A ship carries no treasure and no cannon for another player.",
        reading: "The sheet has two entries numbered 5.84, and both apply. Cargo is carried for another if it stays theirs or is promised back; cargo that has become the carrier's own is outside the ban.",
        decides: false,
        given: "Whose the cargo is.",
    }
    ShoreParty = "5.84/load", Rule, "treasure" {
        summary: "A shore party sent for treasure on a neighbouring tile waits until that tile is laid, and comes back only after one full round of play.",
        reading: "Laid means face up. The round is counted from the party's setting off, not from the laying of the tile. The sheet does not say whether the ship may sail meanwhile, or whether two parties may seek one treasure.",
        given: "`given.sail-without-party` and `given.rival-parties`, when those cases arise.",
    }
    Route = "5.86/route", Rule, "leaving" {
        summary: "A ship leaves the Main, as it arrives, by a tile of the original edge and not one that a gap has since laid open. Once there, it may go to Homeward Bound on the TOC in its player's next turn.",
        reading: "A ship that began the turn on the edge may move along it and still leave in that turn.",
        given: "`original-edge`, for each tile by which a ship arrives or leaves. It belongs to the place, so a tile that fills a gap in the edge keeps it.",
    }
    Cards = "5.86/cards", Rule, "leaving" {
        summary: "In Part One of the turn in which a ship is to leave the Main, its player is entitled to make the hand up to three Functional Cards (5.3), Modifiers not counted. Showing the backs of the cards proves how many are Modifiers.",
        reading: "The refill is made once in a turn however many ships leave, and it binds the ship to leave in that turn. Part One is over once a ship of that player has moved.",
        given: "The kind of each card drawn.",
    }
    Interest = "5.91", Rule, "money" {
        summary: "All the interest that a player earns in a turn is capped at two silver pieces.",
        reading: "The turn runs from the start of that player's to the start of their next.",
        given: "The interest that the base rules would pay.",
    }
}

/// The sheet moves and deletes no numbers.
pub(crate) const RENUMBERED: &[(&str, Clause, &str)] = &[];
