//! The printed charts as typed constants, for programs that want the figures without a game.
//!
//! ```
//! use colony_rules::charts::{self, Cell};
//! use colony_rules::{Era, Item, Mode, Money, Sea, ShipType};
//!
//! assert_eq!(charts::expense(Item::Cruiser).cost, Money::whole(220));
//! assert_eq!(charts::interception(Sea::Coastal, [Mode::Patrol, Mode::Evasive]), Cell::Percent(25));
//!
//! let guns = charts::ship(ShipType::Battleship).guns.unwrap();
//! assert_eq!(guns.chances(Era::Old).solid_hit.to_string(), "1/5");
//! ```

mod chips;
mod expenses;
mod land;
mod nations;
mod navy;
mod peace;

pub use chips::{ALLIANCE_BAR_TURNS, ChipRow};
pub use expenses::{BUILD_TURNS, Expense, expense};
pub(crate) use land::ARTILLERY_CEILING;
pub use land::{Die, Engagement, Modifier, quality};
pub use nations::{BONUS_TIERS, Bonus, NationRow, nation};
pub use navy::{
    CRIPPLED_ZONES, Cell, FLEET_CAPITAL_SHIPS, FLEET_SUPPORT_SHIPS, Guns, MODERN_YEAR, Ratings,
    ShotChances, fort, interception, ship,
};
pub(crate) use navy::{EARLIEST_YEAR, GUNNERY_DIE, HIT_CH, INTERCEPTION_DIE, SOLID_HIT_CH};
pub use peace::{Demand, demand, enforced_peace};
pub(crate) use peace::{ban_turns, tribute};
