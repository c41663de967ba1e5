//! A group's own prices, caps and first years. One that repeats the charts is no house rule.

use crate::{Given, Item, LandUnit, Money, charts};

/// The group's price for an item.
#[inline]
pub(super) fn price(given: &Given, item: Item) -> Option<Money> {
    let price = given.house_rules.prices.get(&item).copied();
    price.filter(|&price| price != charts::expense(item).cost)
}

/// The group's cap on a kind of troops.
#[inline]
pub(super) fn cap(given: &Given, unit: LandUnit) -> Option<u32> {
    let cap = given.house_rules.caps.get(&unit).copied();
    cap.filter(|&cap| Some(cap) != charts::expense(unit.item()).cap)
}
