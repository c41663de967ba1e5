//! What the errata say, from plain figures. A question needs no [`Game`](crate::Game) and no names.
//!
//! ```
//! use armada_rules::{Clause, questions};
//!
//! // The wind has cut a stack's capacity to 8, with troops of 9 and 4 aboard.
//! let answer = questions::troops_to_lose(8, &[9, 4]);
//! assert_eq!(answer.value.points, 5);
//! assert!(answer.cites().any(|clause| clause == Clause::TransportCapacity));
//! ```
//!
//! The rules that judge a step take their figures from this module, so the two cannot disagree. A
//! question takes only the [readings](crate::Readings) that it turns on. An argument that is an
//! `Option` may be left unknown, and is asked for with [`Lacking`] only if the answer hangs on it.
//! A list is answered by the places of its items, from 0; the sentences count from 1.

/// Declares what a question answers with.
macro_rules! value {
    ($(#[$meta:meta])* pub struct $name:ident { $($fields:tt)* }) => {
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
        #[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
        #[serde(rename_all = "kebab-case")]
        $(#[$meta])*
        #[non_exhaustive]
        pub struct $name { $($fields)* }
    };
}

mod answer;
pub(crate) mod combat;
pub(crate) mod forces;
pub(crate) mod interception;
pub(crate) mod ports;
pub(crate) mod sieges;
pub(crate) mod stores;
pub(crate) mod transport;
pub(crate) mod wind;
pub(crate) mod winter;

pub use answer::{Answer, Lacking};
pub use combat::{Disengage, ShipLosses, disengage, ship_losses};
pub use forces::{
    Award, Bounds, Owner, Third, third_to_remove, treasure_award, where_troops_may_go, who_pays,
};
pub use interception::{Interception, Interceptor, Spotting, spotting, who_intercepts};
pub use ports::{LayUp, Port, Ship, ShipsSaved, lay_up, ships_saved};
pub use sieges::{Harbour, PortFalls, SiegeStrength, harbour, port_falls, siege_strength};
pub use stores::{Combined, Victuals, combined_stores, victuals_due};
pub use transport::{LeastLosses, TroopsToLose, least_losses, troops_to_lose};
pub use wind::{WindBonus, WindRolls, wind_bonus, wind_rolls};
pub use winter::{Winter, winter};
