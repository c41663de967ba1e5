//! What is on order. The orders are sorted by nation, item and name, so none is found by a scan.

use core::iter::from_fn;

use super::State;
use crate::model::Product;
use crate::{Item, Name, Nation, Order, PieceKind};

/// One nation's orders for one item. Those with no name come first.
#[derive(Clone, Copy)]
struct Run<'a> {
    item: Item,
    orders: &'a [(Nation, Order)],
}

impl<'a> Run<'a> {
    fn all(self) -> impl Iterator<Item = &'a Order> {
        self.orders.iter().map(|(_, order)| order)
    }

    fn named(self, name: Option<&'a Name>) -> impl Iterator<Item = &'a Order> {
        let first = self
            .orders
            .partition_point(|(_, order)| order.name.as_ref() < name);
        let later = self.orders.iter().skip(first).map(|(_, order)| order);
        later.take_while(move |order| order.name.as_ref() == name)
    }

    /// The new pieces ordered. An order with a name is for one.
    fn pieces(self) -> usize {
        let named = self.orders.len() - self.named(None).count();
        named.saturating_add(total(self.named(None)) as usize)
    }
}

impl State {
    pub fn pending(&self, nation: Nation) -> impl Iterator<Item = &Order> {
        let first = self.orders.partition_point(|(owner, _)| *owner < nation);
        let own = self
            .orders
            .iter()
            .skip(first)
            .take_while(move |(owner, _)| *owner == nation);
        own.map(|(_, order)| order)
    }

    /// A nation's orders of land units, which come before its others.
    pub fn pending_troops(&self, nation: Nation) -> impl Iterator<Item = &Order> {
        self.pending(nation)
            .take_while(|order| matches!(order.item.product(), Product::Troops(_)))
    }

    /// How many land units of a kind a nation has on order.
    pub fn on_order(&self, nation: Nation, item: Item) -> u32 {
        total(
            self.pending_troops(nation)
                .filter(|order| order.item == item),
        )
    }

    /// How much of this work is on order for a piece, whoever ordered it.
    pub fn pending_work(&self, item: Item, name: &Name) -> u32 {
        let runs = self.runs().filter(|run| run.item == item);
        total(runs.flat_map(|run| run.named(Some(name))))
    }

    /// Whether a piece in play or on order has a name that a new one of this kind could not share.
    pub fn name_taken(&self, kind: PieceKind, name: &Name) -> bool {
        let is_namesake = |made| kind.namesakes().contains(&made);
        let mut runs = self
            .runs()
            .filter(|run| run.item.makes().is_some_and(is_namesake));
        runs.any(|run| run.named(Some(name)).next().is_some()) || self.name_in_play(kind, name)
    }

    /// The pieces in play, and those that the orders will add.
    pub fn pieces(&self) -> usize {
        let in_play =
            self.navy.hulls().len() + self.forts.len() + self.ports.len() + self.territories.len();
        let coming = self.runs().map(|run| match run.item {
            Item::Colony => total(run.all().filter(|order| self.is_unlisted(order))) as usize,
            item => item.makes().map_or(0, |_| run.pieces()),
        });
        coming.fold(in_play, usize::saturating_add)
    }

    /// Whether an upgrade is of a territory that the position does not list.
    fn is_unlisted(&self, order: &Order) -> bool {
        let unlisted = |name| self.territories.get(name).is_none();
        order.name.as_ref().is_some_and(unlisted)
    }

    fn runs(&self) -> impl Iterator<Item = Run<'_>> {
        let mut rest = &self.orders[..];
        from_fn(move || {
            let &(nation, Order { item, .. }) = rest.first()?;
            let len = rest.partition_point(|(owner, order)| (*owner, order.item) == (nation, item));
            let orders = rest.split_off(..len)?;
            Some(Run { item, orders })
        })
    }
}

/// The count of all these orders.
pub(crate) fn total<'a>(orders: impl Iterator<Item = &'a Order>) -> u32 {
    orders.fold(0, |sum, order| sum.saturating_add(order.count))
}
