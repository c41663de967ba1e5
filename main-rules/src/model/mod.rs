//! Plain data: what a case file states and what a position holds.

pub(crate) mod action;
mod adjustment;
pub(crate) mod name;
mod numbering;
mod position;
mod ship;
mod words;

pub use adjustment::{CardsChange, PlayerChange, ShipChange, ShipRecord, TileChange};
pub use numbering::{Fort, Marker, Nation};
pub use position::{Cards, Given, Hostility, Player, Position, Setup, Tile, TileState};
pub use ship::{Arrival, Chest, LastMove, Party, Redo, Ship, ThisTurn, Toc};
pub use words::{Card, Decliner, Face, FortFate};

/// The most players, ships and tiles that a position may hold, taken together.
pub const MAX_PIECES: usize = 5_000;

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
