//! The common actions, without their optional fields.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec;

use crate::{Action, Claim, Item, Money, Name, Nation, Overrides, SurrenderKind, Term};

impl Action {
    /// Collect a nation's income as the position has it.
    pub fn collect_income(nation: Nation) -> Self {
        Self::CollectIncome {
            nation,
            spaces: None,
            other: Money::ZERO,
        }
    }

    /// Order something that takes no name, or whose name is left to the game.
    pub fn build(nation: Nation, item: Item, count: u32) -> Self {
        Self::Build {
            nation,
            item,
            count,
            name: None,
            eligible: None,
        }
    }

    /// Order one new piece of this name, or one piece of work on the fort or port of this name.
    pub fn build_named(nation: Nation, item: Item, name: impl Into<Name>) -> Self {
        Self::Build {
            nation,
            item,
            count: 1,
            name: Some(name.into()),
            eligible: None,
        }
    }

    /// Surrender to one victor, whose term names nothing.
    pub fn surrender(by: Nation, kind: SurrenderKind, victor: Nation, term: Option<Term>) -> Self {
        Self::Surrender {
            by,
            kind,
            to: vec![Claim::new(victor, term)],
        }
    }

    /// Move a fleet with no troops.
    pub fn move_fleet(nation: Nation, fleet: impl Into<Name>, zones: u32) -> Self {
        Self::MoveFleet {
            nation,
            fleet: fleet.into(),
            zones,
            troops: 0,
        }
    }

    /// Fire one shot.
    pub fn fire(
        by: impl Into<Name>,
        at: impl Into<Name>,
        roll: u32,
        solid_roll: Option<u32>,
    ) -> Self {
        Self::Fire {
            by: by.into(),
            at: at.into(),
            roll,
            solid_roll,
        }
    }

    /// Add the rulebook's money to a treasury, or if negative take it.
    pub fn adjust_money(reason: impl Into<String>, nation: Nation, money: Money) -> Self {
        Self::adjustment(reason.into(), Some(nation), money, None)
    }

    /// Put values in the position.
    pub fn adjust(reason: impl Into<String>, values: Overrides) -> Self {
        Self::adjustment(reason.into(), None, Money::ZERO, Some(Box::new(values)))
    }

    fn adjustment(
        reason: String,
        nation: Option<Nation>,
        money: Money,
        set: Option<Box<Overrides>>,
    ) -> Self {
        Self::Adjust {
            reason,
            nation,
            money,
            chips: 0,
            points: None,
            spaces: None,
            remove: None,
            set,
        }
    }
}
