//! Plain data: what a case file states and what a position holds.

pub(crate) mod action;
mod adjustment;
pub(crate) mod chance;
pub(crate) mod name;
pub(crate) mod numbering;
mod player;
mod position;
mod ship;
mod subject;
pub(crate) mod word;
mod words;

pub use adjustment::{CardsChange, PlayerChange, ShipChange, ShipRecord, TileChange};
pub use numbering::{Fort, Marker, Nation};
pub(crate) use player::Holding;
pub use player::{Cards, Player};
pub use position::{Given, Hostility, Position, Tile, TileState};
pub use ship::{Arrival, Chest, LastMove, Party, Redo, Ship, ThisTurn, Toc};
pub use subject::Subject;
pub use words::{Card, Decliner, Face, FortFate};

/// The most players, ships and tiles that a position may hold, taken together.
pub const MAX_PIECES: usize = 5_000;

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Gives each closed set of words `ALL` and `FromStr`. What follows a bar is no word.
macro_rules! closed {
    ($($kind:ident: $($word:ident),+ $(| $unspoken:ident)?;)+) => {$(
        impl $kind {
            /// Every one.
            pub const ALL: &'static [Self] = &[$(Self::$word),+];
        }

        // A word that is left out of the list does not compile.
        const _: fn($kind) = |($($kind::$word)|+ $(| $kind::$unspoken)?)| ();

        word::from_word!($kind);
    )+};
}

closed! {
    Arrival: LandHo, Landfall;
    Card: Functional, Modifier;
    Decliner: Challenger, Challenged, Neither;
    FortFate: Destroyed, Captured;
    Hostility: OtherNation, OtherPlayer | NotGiven;
    Nation: Spanish, English;
    Redo: Owed, Replayed, Forfeit;
    ShipRecord: Party, ThisTurn, LastMove, Chests;
    TileState: Explored, Unexplored, Blank, Illegal;
    Toc: LandHo, Landfall, HomewardBound, Ocean;
}
