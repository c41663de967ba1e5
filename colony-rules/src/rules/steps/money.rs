//! Collecting income, and spending it.

use crate::model::Product;
use crate::rules::findings::Report;
use crate::rules::judge::Judge;
use crate::rules::{bans, expenses, income, orders, tribute, years};
use crate::{
    Basis, Clause, Effect, Fault, Figure, Item, Money, Name, Nation, Order, PieceKind, Territory,
};

pub(super) fn collect(
    j: &mut Judge,
    nation: Nation,
    spaces: Option<u32>,
    other: Money,
) -> Option<()> {
    j.require(other >= Money::ZERO, || Fault::Negative { field: "other" })?;
    if let Some(spaces) = spaces {
        income::enter_spaces(j, j.state, nation, spaces);
    }
    let national = income::national_income(j, nation);
    let bonus = income::bonus_funds(j, nation, spaces);
    let gross = national + bonus + other;
    j.require(gross.in_range(), || Fault::TooLarge {
        figure: Figure::Income,
    })?;
    let treasury = j.credit(nation, gross);
    j.effect(Effect::Income {
        nation,
        national,
        bonus,
        other,
        treasury,
    });
    tribute::pay_out_of(j, nation, gross);
    Some(())
}

pub(super) fn build(
    j: &mut Judge,
    nation: Nation,
    mut order: Order,
    eligible: Option<bool>,
) -> Option<()> {
    let Order { item, count, .. } = order;
    orders::faults(&order).for_each(|fault| j.invalid(fault));
    j.require(eligible.is_none() || item == Item::Colony, || {
        Fault::NotForItem {
            item,
            count,
            field: "eligible",
        }
    });
    let affordable = expenses::price(j, nation, item, count);
    j.go_on()?;
    if affordable && item.makes().is_some() {
        j.room_for(count as usize);
    }
    if let Some(name) = order
        .name
        .as_ref()
        .filter(|_| orders::takes_name(item, count))
    {
        find_named(j, nation, item, name)?;
    }
    bans::no_production(j, nation, item);
    years::first_year(j, nation, item);
    match (item.product(), &order.name) {
        (Product::Troops(unit), _) => {
            expenses::cap(j, nation, unit, count);
            income::bonus_builds(j, nation, item, count);
        }
        (Product::Fort, _) => order.kind = expenses::fort(j),
        (Product::Colony, name) => expenses::colony(j, name.as_ref(), eligible),
        (Product::ModernFort, Some(name)) => expenses::modernize(j, name),
        (Product::PortRepair, Some(name)) => expenses::repair_port(j, name, count),
        _ => {}
    }
    expenses::place(j, nation, order);
    Some(())
}

/// A new piece takes a free name, and work is for a piece of the nation's own.
fn find_named(j: &mut Judge, nation: Nation, item: Item, name: &Name) -> Option<()> {
    if let Some(kind) = item.makes() {
        return j.require(!j.state.name_taken(kind, name), || Fault::NameTaken {
            name: name.clone(),
            kind,
        });
    }
    let kind = item.works_on()?;
    if kind != PieceKind::Territory || j.state.territories.get(name).is_some() {
        return j.owns(nation, kind, name);
    }
    j.room_for(1);
    j.effect(Effect::TerritorySet {
        name: name.clone(),
        territory: Territory::new(nation),
        from: None,
    });
    j.legal_by(|_| {
        Some(Basis::Held {
            territory: name.clone(),
            nation,
            clause: Clause::Colony,
        })
    });
    Some(())
}
