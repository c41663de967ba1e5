//! What a legal step does. The position changes only by committing these.

use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::changes::{self, place};
use super::text::{cargo, count, list};
use super::told::told;
use crate::sheet::figures::INTEREST_CAP;
use crate::{Arrival, Cards, Fort, Marker, Name, Nation, Player, Ship, Tile, Toc};

told! {
    /// One consequence of a legal step.
    pub enum Effect: "effect" {
        /// A player is paid interest.
        Interest {
            player: Name as Player,
            /// What the rulebook would pay.
            due: u32,
            /// What the cap lets through.
            paid: u32,
            /// What the player now holds.
            silver: u32,
        } => "{player} earns {paid} silver of interest{} and now has {silver}", capped(*due, *paid);
        /// Money changes hands for good.
        Gift {
            /// The giver.
            from: Name as Player,
            /// The receiver.
            to: Name as Player,
            /// The sum.
            silver: u32,
        } => "{from} gives {silver} silver to {to}, which is no loan and which the rulebook as given allows";
        /// A tile is turned face up.
        Explored {
            tile: Name as Tile,
            /// Whether it shows a chest.
            treasure: bool,
            /// The fort on it.
            #[serde(skip_serializing_if = "Option::is_none")]
            fort: Option<Fort> as Fort,
            /// The ship that explored it from a neighbouring tile.
            #[serde(skip_serializing_if = "Option::is_none")]
            ship: Option<Marker>,
        } => "{tile} is turned face up{}", showing(*treasure, *fort);
        /// A tile will not fit, and leaves a blank space.
        Blank {
            tile: Name as Tile,
            /// The ship that explored it from a neighbouring tile.
            #[serde(skip_serializing_if = "Option::is_none")]
            ship: Option<Marker>,
        } => "the tile at {tile} will not fit, and leaves a blank space";
        /// A tile is laid in a blank space.
        BlankFilled {
            tile: Name as Tile,
            /// Whether it shows a chest.
            treasure: bool,
            /// The fort on it.
            #[serde(skip_serializing_if = "Option::is_none")]
            fort: Option<Fort> as Fort,
        } => "a tile is laid in the blank space at {tile}{}", showing(*treasure, *fort);
        /// A tile is found to be illegally laid.
        TileIllegal { tile: Name as Tile }
            => "{tile} is illegally laid, and of no use for moving or collecting treasure";
        /// An illegally laid tile is put right.
        TileCorrected { tile: Name as Tile } => "{tile} is now legally laid, and may be used";
        /// A ship comes on to the Main.
        Arrived {
            ship: Marker as Ship,
            tile: Name as Tile,
            /// How it came.
            by: Arrival,
        } => "ship {ship} {}", arrives(*by, tile);
        /// Land Ho! ends a ship's turn.
        TurnOver { ship: Marker as Ship } => "the turn of ship {ship} is over";
        /// An arriving ship must fight at once.
        Battle {
            ship: Marker as Ship,
            tile: Name as Tile,
            /// The hostile ships there.
            ships: Vec<Marker> as Ship,
            /// The hostile fort there.
            #[serde(skip_serializing_if = "Option::is_none")]
            fort: Option<Fort> as Fort,
        }
            => "ship {ship} is at once in battle on {tile} with {}, under the rulebook (5.83, 7.21)", enemies(ships, *fort);
        /// The battle of an arriving ship has its result.
        BattleOver { ship: Marker as Ship } => "the battle of ship {ship} is over";
        /// A ship is sunk, and leaves play with all aboard.
        Sunk { ship: Marker as Ship } => "ship {ship} is sunk";
        /// A fort is destroyed.
        FortDestroyed { fort: Fort as Fort, tile: Name as Tile } => "fort {fort} on {tile} is destroyed";
        /// A fort changes hands.
        FortCaptured {
            fort: Fort as Fort,
            tile: Name as Tile,
            /// The nation that now holds it.
            nation: Nation,
        } => "fort {fort} on {tile} is now {nation}";
        /// A ship moves on the Main.
        Moved {
            ship: Marker as Ship,
            /// The tile that it left.
            from: Name as Tile,
            /// The tiles that it entered, in order.
            path: Vec<Name> as Tile,
        } => "ship {ship} moves from {from}{}", onward(path);
        /// A ship goes back to where a bad move began.
        MoveUndone {
            ship: Marker as Ship,
            /// The first tile of the move that was not legal.
            used: Name as Tile,
            /// The tile that it goes back to.
            #[serde(skip_serializing_if = "Option::is_none")]
            tile: Option<Name> as Tile,
            /// The place on the TOC that it goes back to.
            #[serde(skip_serializing_if = "Option::is_none")]
            toc: Option<Toc>,
        }
            => "the move of ship {ship} used {used}, which is not a legal tile, so the ship goes back to {}", place(tile.as_ref(), *toc);
        /// A chest goes back to its tile.
        TreasureReturned { ship: Marker as Ship, tile: Name as Tile }
            => "ship {ship} gives up the chest from {tile}";
        /// The sending of a shore party is taken back.
        PartyRecalled { ship: Marker as Ship } => "the party of ship {ship} is back aboard, with nothing";
        /// A move is to be replayed.
        Replay { ship: Marker as Ship } => "ship {ship} must replay its move";
        /// The step replays the move of an earlier turn, and the ship still has this turn to play.
        CaughtUp { ship: Marker as Ship }
            => "that replays an earlier turn, so as we read it ship {ship} still has this one to play";
        /// A move is lost.
        Forfeit { ship: Marker as Ship } => "ship {ship} forfeits the move";
        /// A chest goes from a tile into a ship.
        TreasureLoaded { ship: Marker as Ship, tile: Name as Tile } => "ship {ship} loads the chest from {tile}";
        /// A ship takes aboard its own player's cargo.
        CargoLoaded {
            ship: Marker as Ship,
            /// Chests.
            treasure: u32,
            /// Cannon.
            cannon: u32,
        } => "ship {ship} takes aboard {} for its own player", cargo(*treasure, *cannon);
        /// A shore party sets off.
        PartySent {
            ship: Marker as Ship,
            tile: Name as Tile,
            player: Name as Player,
            /// The first round in which it may return, in its player's turn.
            back: u64,
        } => "the party of ship {ship} sets off for {tile}, and may return when {player} plays in round {back}";
        /// A shore party comes back.
        PartyReturned { ship: Marker as Ship, tile: Name as Tile }
            => "the party of ship {ship} returns from {tile}";
        /// A hand is made up for leaving.
        Refilled {
            player: Name as Player,
            ship: Marker as Ship,
            /// Cards drawn.
            drawn: u32,
            /// The hand afterwards.
            cards: Cards,
        } => "{player} draws {} and holds {cards}, for ship {ship} to leave in this turn", count(*drawn, "card");
        /// The backs of a hand are shown.
        BacksShown {
            player: Name as Player,
            /// How many are Modifiers.
            modifiers: u32,
        } => "the backs of the cards show that {player} holds {}", count(*modifiers, "Modifier");
        /// A ship leaves the Main.
        SailedHome { ship: Marker as Ship, tile: Name as Tile }
            => "ship {ship} leaves the Main from {tile} for Homeward Bound";
        /// A challenger takes damage.
        Damaged {
            ship: Marker as Ship,
            /// The damage taken.
            damage: u32,
        } => "ship {ship} takes {damage} damage";
        /// A challenger declines, and the action is over.
        ActionCeases {
            /// The ship that challenged.
            challenger: Marker as Ship,
            /// The ship that was challenged.
            challenged: Marker as Ship,
        } => "ship {challenger} declines, and its action with ship {challenged} is over at once";
        /// A challenger that declined does not strike for the damage that it cannot take.
        ColoursKept {
            ship: Marker as Ship,
            /// The damage not taken.
            lapsed: u32,
        } => "ship {ship} keeps its colours, and as we read it the other {lapsed} damage lapses";
        /// The challenger did not decline, so the sheet does not settle the action.
        LeftToBaseRules {
            /// The ship that challenged.
            challenger: Marker as Ship,
            /// The ship that was challenged.
            challenged: Marker as Ship,
        }
            => "ship {challenger} did not decline, so the rulebook settles its action with ship {challenged} and any striking of colours (5.74)";
        /// A turn begins. Every ship forgets the last one, and the player may earn interest and refill afresh.
        TurnBegan { player: Name as Player, round: u32 } => "{player} is to play, in round {round}";
        /// An event of the rulebook, or an override, is entered.
        Adjusted {
            /// Why.
            reason: String,
        } => "entered by the referee: {}", one_line(reason);
        /// The order of play is set.
        Seated {
            /// The players, in order.
            seats: Vec<Name> as Player,
        } => "the order of play is {}", list(seats);
        /// A player's values are set.
        PlayerSet {
            player: Name as Player,
            /// The values before.
            before: Player,
            /// The values afterwards.
            now: Player,
        } => "{player}: {}", changes::player(before, now);
        /// A ship's values are set, or it comes into play.
        ShipSet {
            ship: Marker as Ship,
            /// The values before, unless it is new.
            #[serde(skip_serializing_if = "Option::is_none")]
            before: Option<Arc<Ship>>,
            /// The values afterwards.
            now: Arc<Ship>,
        } => "{}", changes::ship(*ship, before.as_deref(), now);
        /// A ship is taken out of play.
        Removed { ship: Marker as Ship } => "ship {ship} leaves play";
        /// A tile's values are set, or it comes into play.
        TileSet {
            tile: Name as Tile,
            /// The values before, unless it is new.
            #[serde(skip_serializing_if = "Option::is_none")]
            before: Option<Tile>,
            /// The values afterwards.
            now: Tile,
        } => "{}", changes::tile(tile, before.as_ref(), now);
    }
}

fn capped(due: u32, paid: u32) -> String {
    if paid < due {
        format!(", not {due}, as {INTEREST_CAP} is the most in one turn,")
    } else {
        String::new()
    }
}

fn arrives(by: Arrival, tile: &Name) -> String {
    match by {
        Arrival::LandHo => format!("arrives by Land Ho! on {tile}"),
        Arrival::Landfall => {
            format!("makes Landfall on {tile}, and may explore nothing in this turn")
        }
    }
}

fn onward(path: &[Name]) -> String {
    match path {
        [] => String::new(),
        [to] => format!(" to {to}"),
        [through @ .., to] => format!(" through {} to {to}", list(through)),
    }
}

fn showing(treasure: bool, fort: Option<Fort>) -> String {
    match (treasure, fort) {
        (false, None) => String::new(),
        (true, None) => ", showing a chest".into(),
        (false, Some(fort)) => format!(", showing fort {fort}"),
        (true, Some(fort)) => format!(", showing a chest and fort {fort}"),
    }
}

fn enemies(ships: &[Marker], fort: Option<Fort>) -> String {
    let ships = ships.iter().map(|ship| format!("ship {ship}"));
    let all: Vec<_> = ships
        .chain(fort.map(|fort| format!("fort {fort}")))
        .collect();
    format!("{}", list(&all))
}

fn one_line(text: &str) -> String {
    let words: Vec<_> = text
        .trim_end()
        .trim_end_matches('.')
        .split_whitespace()
        .collect();
    words.join(" ")
}
