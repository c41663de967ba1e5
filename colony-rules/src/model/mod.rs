//! Plain data: the words of the game, its amounts, and the position.

pub(crate) mod action;
pub(crate) mod actor;
mod amount;
mod battle;
pub(crate) mod chance;
mod clock;
mod constructors;
pub(crate) mod name;
mod orders;
mod overrides;
mod pieces;
mod position;
mod product;
mod subject;
pub(crate) mod word;
mod words;

pub use amount::{Money, Points};
pub use battle::Battle;
pub use clock::{Ban, Clock, ClockKey, Treaty, Tribute};
pub use orders::{Act, Claim, Order, Shot};
pub use overrides::{FortChange, Overrides, PortChange, Removals, ShipChange, TerritoryChange};
pub use pieces::{Fort, Port, Ship, Territory};
pub use position::{Given, Holdings, HouseRules, Position, Unstated};
pub(crate) use product::Product;
pub use subject::Subject;
pub(crate) use words::nations;
pub use words::{
    BanKind, Class, Era, Exit, Figure, Item, LandUnit, Mode, Nation, NavalUnit, PieceKind, Sea,
    ShipType, Stage, SurrenderKind, Term, Tie,
};

/// The number of a turn. The first is 1.
pub type Turn = u32;

/// A year of the game's calendar.
pub type Year = u16;

/// Two nations, in either order.
pub type Pair = [Nation; 2];

/// The last turn that a game can reach.
pub const LAST_TURN: Turn = 1_000_000;

/// The most ships, forts, ports and territories in one game, those on order included.
pub const MAX_PIECES: usize = 5_000;

/// The one spelling of a pair.
pub(crate) fn pair(one: Nation, other: Nation) -> Pair {
    [one.min(other), one.max(other)]
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub(crate) fn one() -> u32 {
    1
}

pub(crate) fn is_one(count: &u32) -> bool {
    *count == 1
}
