//! The charts' answers to plain questions. They need no [`Game`](crate::Game) and no names, and the
//! rules call these same functions. A group's house rules play no part.
//!
//! ```
//! use colony_rules::{BonusTiers, Money, Nation, SurrenderKind, TurnCount, questions};
//!
//! let bonus = questions::bonus(Nation::Spain, 8, BonusTiers::Higher);
//! assert_eq!((bonus.value.money, bonus.value.builds), (Money::whole(50), 2));
//!
//! let peace = questions::war_allowed(SurrenderKind::Conditional, 6, TurnCount::FromNext);
//! assert_eq!(peace.to_string(), "The peace holds to the end of turn 9, and war is allowed from turn 10.");
//! ```

mod answer;
mod bonus;
mod chips;
mod clocks;
mod expenses;
mod figures;
mod fleets;
mod gunnery;
mod land;
mod peace;
pub(crate) mod victory;

pub use answer::{Answer, Lacking};
pub use bonus::{Opening, TerritoryBonus, bonus, opening};
pub use chips::{Earned, SurrenderChips, WarCost, chips_for, surrender_chips, war_cost};
pub(crate) use chips::{loser_pays, pays_to_declare};
pub(crate) use clocks::span;
pub use clocks::{AllianceAllowed, PactEnds, WarAllowed, alliance_allowed, pact_ends, war_allowed};
pub use expenses::{Cost, MayBuild, NewFort, Purchase, cost, may_build, new_fort};
pub(crate) use expenses::{era, first_year_of, room_under, year_taken};
pub(crate) use fleets::classes;
pub use fleets::{FleetSize, Interception, fleet, interception};
pub use gunnery::{Crippled, Odds, crippled, shot};
pub(crate) use gunnery::{column, dating, guns, is_crippled};
pub use land::{LandModifiers, Quality, land_modifiers, quality};
pub(crate) use peace::payments;
pub use peace::{BanRuns, PeaceTerm, Terms, TributeDue, ban, terms, tribute};
pub use victory::{Distance, victory};
