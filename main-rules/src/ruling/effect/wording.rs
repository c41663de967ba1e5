//! Effects as a referee would read them out.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::changes::{self, place};
use crate::ruling::text::{cargo, count, list};
use crate::{Arrival, Effect, Fort, Marker, Name};

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Interest {
                player,
                due,
                paid,
                silver,
            } => {
                write!(f, "{player} earns {paid} silver of interest")?;
                if paid < due {
                    write!(f, ", not {due}, as 2 is the most in one turn,")?;
                }
                write!(f, " and now has {silver}")
            }
            Self::Gift { from, to, silver } => write!(
                f,
                "{from} gives {silver} silver to {to}, which is no loan and which the base rules as given allow"
            ),
            Self::Explored {
                tile,
                treasure,
                fort,
            } => write!(f, "{tile} is turned face up{}", showing(*treasure, *fort)),
            Self::Blank { tile } => write!(
                f,
                "the tile at {tile} will not fit, and leaves a blank space"
            ),
            Self::BlankFilled {
                tile,
                treasure,
                fort,
            } => write!(
                f,
                "a tile is laid in the blank space at {tile}{}",
                showing(*treasure, *fort)
            ),
            Self::TileIllegal { tile } => write!(
                f,
                "{tile} is illegally laid, and of no use for moving or collecting treasure"
            ),
            Self::TileCorrected { tile } => {
                write!(f, "{tile} is now legally laid, and may be used")
            }
            Self::Arrived {
                by: Arrival::LandHo,
                ship,
                tile,
            } => write!(f, "ship {ship} arrives by Land Ho! on {tile}"),
            Self::Arrived {
                by: Arrival::Landfall,
                ship,
                tile,
            } => write!(
                f,
                "ship {ship} makes Landfall on {tile}, and may explore nothing in this turn"
            ),
            Self::TurnOver { ship } => write!(f, "the turn of ship {ship} is over"),
            Self::Battle {
                ship,
                tile,
                ships,
                fort,
            } => write!(
                f,
                "ship {ship} is at once in battle on {tile} with {}, under the base rules (5.83, 7.21)",
                enemies(ships, *fort)
            ),
            Self::BattleOver { ship } => write!(f, "the battle of ship {ship} is over"),
            Self::Sunk { ship } => write!(f, "ship {ship} is sunk"),
            Self::FortDestroyed { fort, tile } => write!(f, "fort {fort} on {tile} is destroyed"),
            Self::FortCaptured { fort, tile, nation } => {
                write!(f, "fort {fort} on {tile} is now {nation}")
            }
            Self::Moved { ship, from, path } => moved(f, *ship, from, path),
            Self::MoveUndone {
                ship,
                used,
                tile,
                toc,
            } => write!(
                f,
                "the move of ship {ship} used {used}, which is not a legal tile, so the ship goes back to {}",
                place(tile.as_ref(), *toc)
            ),
            Self::TreasureReturned { ship, tile } => {
                write!(f, "ship {ship} gives up the chest from {tile}")
            }
            Self::PartyRecalled { ship } => {
                write!(f, "the party of ship {ship} is back aboard, with nothing")
            }
            Self::Replay { ship } => write!(f, "ship {ship} must replay its move"),
            Self::CaughtUp { ship } => write!(
                f,
                "that replays an earlier turn, so as we read it ship {ship} still has this one to play"
            ),
            Self::Forfeit { ship } => write!(f, "ship {ship} forfeits the move"),
            Self::TreasureLoaded { ship, tile } => {
                write!(f, "ship {ship} loads the chest from {tile}")
            }
            Self::CargoLoaded {
                ship,
                treasure,
                cannon,
            } => write!(
                f,
                "ship {ship} takes aboard {} for its own player",
                cargo(*treasure, *cannon)
            ),
            Self::PartySent {
                ship,
                tile,
                player,
                back,
            } => write!(
                f,
                "the party of ship {ship} sets off for {tile}, and may return when {player} plays in round {back}"
            ),
            Self::PartyReturned { ship, tile } => {
                write!(f, "the party of ship {ship} returns from {tile}")
            }
            Self::Refilled {
                player,
                ship,
                drawn,
                cards,
            } => write!(
                f,
                "{player} draws {} and holds {cards}, for ship {ship} to leave in this turn",
                count(*drawn, "card")
            ),
            Self::BacksShown { player, modifiers } => write!(
                f,
                "the backs of the cards show that {player} holds {}",
                count(*modifiers, "Modifier")
            ),
            Self::SailedHome { ship, tile } => write!(
                f,
                "ship {ship} leaves the Main from {tile} for Homeward Bound"
            ),
            Self::Damaged { ship, damage } => write!(f, "ship {ship} takes {damage} damage"),
            Self::ActionCeases {
                challenger,
                challenged,
            } => write!(
                f,
                "ship {challenger} declines, and its action with ship {challenged} is over at once"
            ),
            Self::ColoursKept { ship, lapsed } => write!(
                f,
                "ship {ship} keeps its colours, and as we read it the other {lapsed} damage lapses"
            ),
            Self::LeftToBaseRules {
                challenger,
                challenged,
            } => write!(
                f,
                "ship {challenger} did not decline, so the base rules settle its action with ship {challenged} and any striking of colours (5.74)"
            ),
            Self::TurnBegan { player, round } => {
                write!(f, "{player} is to play, in round {round}")
            }
            Self::Adjusted { reason } => write!(f, "entered by the referee: {}", one_line(reason)),
            Self::Seated { seats } => write!(f, "the order of play is {}", list(seats)),
            Self::PlayerSet {
                player,
                before,
                now,
            } => write!(f, "{player}: {}", changes::player(before, now)),
            Self::ShipSet {
                before: Some(before),
                ship,
                now,
            } => write!(f, "ship {ship}: {}", changes::ship(before, now)),
            Self::ShipSet {
                before: None,
                ship,
                now,
            } => write!(f, "new ship {ship}: {}", changes::new_ship(now)),
            Self::Removed { ship } => write!(f, "ship {ship} leaves play"),
            Self::TileSet {
                before: Some(before),
                tile,
                now,
            } => write!(f, "{tile}: {}", changes::tile(before, now)),
            Self::TileSet {
                before: None,
                tile,
                now,
            } => write!(f, "new tile {tile}: {}", changes::new_tile(now)),
        }
    }
}

fn moved(f: &mut fmt::Formatter<'_>, ship: Marker, from: &Name, path: &[Name]) -> fmt::Result {
    write!(f, "ship {ship} moves from {from}")?;
    match path {
        [] => Ok(()),
        [to] => write!(f, " to {to}"),
        [through @ .., to] => write!(f, " through {} to {to}", list(through)),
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
