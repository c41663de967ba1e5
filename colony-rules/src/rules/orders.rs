//! What makes an order senseless, whatever the position.

use crate::{Fault, Item, Order};

/// What is wrong with an order's count and name.
#[inline]
pub(super) fn faults(order: &Order) -> impl Iterator<Item = Fault> + use<> {
    let Order { item, count, .. } = *order;
    let zero = (count == 0).then_some(Fault::Zero { field: "count" });
    let needs_name = item != Item::Colony && item.works_on().is_some();
    let name = match order.name {
        Some(_) if !takes_name(item, count) => Some(Fault::NotForItem {
            item,
            count,
            field: "name",
        }),
        None if needs_name => Some(Fault::Empty { what: "name" }),
        _ => None,
    };
    zero.into_iter().chain(name)
}

/// Only work by the CH can be ordered several times over for one name.
#[inline]
pub(super) fn takes_name(item: Item, count: u32) -> bool {
    matches!(item, Item::FortCh | Item::PortRepair)
        || (count <= 1 && item.makes().or(item.works_on()).is_some())
}
