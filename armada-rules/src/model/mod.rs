//! Plain data: the words of the game, the facts that the caller gives, and the position.

/// Declares an enum of game words, with the text that rulings print for each.
macro_rules! words {
    ($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $word:ident = $text:literal,)+ }) => {
        words!(@unlisted $(#[$meta])* $name { $($(#[$doc])* $word = $text,)+ });

        impl $name {
            /// Every one.
            pub const ALL: &'static [Self] = &[$(Self::$word),+];
        }
    };
    (@unlisted $(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $word:ident = $text:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
        #[serde(rename_all = "kebab-case")]
        pub enum $name {
            $($(#[$doc])* $word,)+
        }

        impl $name {
            pub(crate) fn text(self) -> &'static str {
                match self { $(Self::$word => $text,)+ }
            }
        }

        impl core::fmt::Display for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.text())
            }
        }

        $crate::model::word::from_word!($name);
    };
}
pub(crate) use words;

/// Declares a table of the case file.
macro_rules! table {
    ($(#[$meta:meta])* pub struct $name:ident { $($fields:tt)* }) => {
        #[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
        #[serde(rename_all = "kebab-case", deny_unknown_fields)]
        $(#[$meta])*
        #[non_exhaustive]
        pub struct $name { $($fields)* }
    };
}

mod action;
mod chance;
mod city;
mod forces;
mod given;
mod hex;
mod name;
mod position;
mod shorthand;
mod site;
mod steps;
mod subject;
mod unit;
mod vocabulary;
pub(crate) mod word;

pub use action::Action;
pub use chance::Chance;
pub use city::City;
pub use forces::{Arm, Kind, Nation, Side};
pub use given::{
    Area, BySide, Date, DisengageRolls, Given, HexFacts, StrandedTroops, TrappedBesiegers,
    UpkeepRates, VictualRates,
};
pub use hex::{Hex, ParseHexError};
pub use name::Name;
pub use position::{Combat, LAST_TURN, Position, Siege, Stores};
pub use site::Site;
pub use steps::Steps;
pub use subject::Subject;
pub use unit::{LostStep, Unit};
pub use vocabulary::{
    Course, Heading, Month, Phase, Region, Season, Sighting, Store, Terrain, WindColumn, WindRoll,
};
pub use word::UnknownWord;
