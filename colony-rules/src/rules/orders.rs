//! What makes an order senseless, whatever the position.

use crate::{Fault, Item, Order};

/// What is wrong with an order's count and name.
#[inline]
pub(super) fn fault(order: &Order) -> Option<Fault> {
    let Order { item, count, .. } = *order;
    let takes_name = match item {
        Item::FortCh | Item::PortRepair => true,
        _ => count == 1 && item.makes().or(item.works_on()).is_some(),
    };
    let needs_name = item != Item::Colony && item.works_on().is_some();
    match order.name {
        _ if count == 0 => Some(Fault::Zero { field: "count" }),
        Some(_) if !takes_name => Some(Fault::NotForItem {
            item,
            count,
            field: "name",
        }),
        None if needs_name => Some(Fault::Empty { what: "name" }),
        _ => None,
    }
}
