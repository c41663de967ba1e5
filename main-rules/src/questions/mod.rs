//! The sheet's answers to plain questions. They need no [`Game`](crate::Game) and no names, and the
//! rules call these functions or share their helpers.
//!
//! ```
//! use main_rules::{RefillModifiers, questions};
//!
//! // One Functional Card and two Modifiers: three cards, and still two short.
//! let answer = questions::cards_to_draw(1, 2, RefillModifiers::DrawOn);
//! assert_eq!(answer.value.draw, 2);
//! assert_eq!(questions::interest_paid(3, 0).value.paid, 2);
//! ```

mod answer;
mod arrival;
mod cards;
mod money;
mod numbering;
mod ship_ahoy;
mod shore_party;

pub use answer::{Answer, Lacking};
pub use arrival::{ChestOnArrival, Found, OnArrival, on_arrival};
pub(crate) use arrival::{chest_allowed, chest_waits, ends_turn, fort_fights};
pub use cards::{CardsToDraw, cards_to_draw};
pub use money::{InterestPaid, interest_paid};
pub use numbering::{Whose, whose_fort, whose_marker};
pub use ship_ahoy::{ChallengerDamage, challenger_damage};
pub use shore_party::{PartyBack, party_back};
