//! The facts that a ruling can lack.

use super::text::count;
use super::told::needs;
use crate::sheet::figures::FULL_HAND;
use crate::{Clause, Marker, Name};

needs! {
    /// A fact that a clause needs and that was not given.
    pub enum Need {
        /// Whether outright gifts of money are allowed.
        Gifts [Clause::Loans] key("given.gifts") example("true")
            => "whether the rulebook lets one player give money to another, as the sheet bans only loans";
        /// Whether a chest may be loaded in the turn of Landfall.
        ChestAtLandfall [Clause::Arrival] key("given.chest-at-landfall") example("true")
            => "whether the rulebook lets a ship load a chest in the turn of its Landfall, as the sheet grants that at Land Ho! only";
        /// Whether a ship whose Land Ho! tile will not fit may choose again.
        LandHoAgain [Clause::Arrival] key("given.land-ho-again") example("true")
            => "whether a ship whose Land Ho! tile will not fit may choose another in the same turn";
        /// Who declined action at Ship Ahoy.
        DeclinedBy [Clause::ShipAhoy] key("step.declined-by") example("challenger")
            => "who declined action: the challenger, the challenged or neither";
        /// How much damage a challenger is able to take.
        CanTake { ship: Marker as Ship } [Clause::ShipAhoy] key("step.can-take") example("1")
            => "how much damage ship {ship} is able to take";
        /// Whether a bad move can be replayed.
        Replay { ship: Marker as Ship } [Clause::Tiles] key("step.replay") example("true")
            => "whether the move of ship {ship} can still be replayed";
        /// Whether a ship may sail while its party is away.
        SailWithoutParty { ship: Marker as Ship } [Clause::ShoreParty] key("given.sail-without-party") example("true")
            => "whether the rulebook lets ship {ship} sail while its party is away";
        /// Whether two parties may seek one treasure.
        RivalParties { tile: Name as Tile } [Clause::ShoreParty] key("given.rival-parties") example("true")
            => "whether the rulebook lets a second party go for the treasure on {tile}";
        /// Whether a tile is on the original edge.
        OriginalEdge { tile: Name as Tile } [Clause::Route] key("position.tiles.{}.original-edge", tile.as_key()) example("true")
            => "whether {tile} is on the original edge of the Main";
        /// The cards drawn in a refill.
        Draws {
            player: Name as Player,
            /// Functional Cards lacking.
            short: u32,
        } [Clause::Cards] key("step.draws") example(functional_cards(*short))
            => "which kinds of card {player} draws, being {} short of {FULL_HAND}", count(*short, "Functional Card");
        /// The referee's way out for a bad move whose start is gone.
        WayBack { ship: Marker as Ship, tile: Name as Tile } [Clause::Tiles]
            key("position.tiles.{}.state", tile.as_key()) example("explored")
            => "where ship {ship} is to go back to, as its move began on {tile} and no tile lies face up there now; in play, `fill-blank` or `adjust` settles it";
        /// The referee's way out for a ship that is bound to leave and cannot.
        StillLeaving { ship: Marker as Ship } [Clause::Cards]
            key("position.ships.{ship}.this-turn.leaving") example("false")
            => "whether ship {ship} is still bound to leave, as the hand was made up for it and it cannot go; in play, `adjust` releases it";
    }
}

fn functional_cards(short: u32) -> &'static str {
    match short {
        1 => "functional",
        2 => "functional,functional",
        _ => "functional,functional,functional",
    }
}
