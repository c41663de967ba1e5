//! The expense chart: prices, caps, first years, and work on forts, ports and territories.

use super::terms::obey_ban;
use super::{Ruling, bonus, income};
use crate::charts::{self, BUILD_TURNS, EARLIEST_YEAR, MODERN_YEAR, Product};
use crate::state::{State, total};
use crate::{
    BanKind, Clause, Effect, Era, Fault, Item, LandUnit, Name, Nation, Need, Order, PieceKind,
    Territory, Violation, Year, Year1895,
};

#[derive(Clone, Copy)]
pub(super) struct Purchase<'a> {
    pub nation: Nation,
    pub item: Item,
    pub count: u32,
    pub name: Option<&'a Name>,
    pub eligible: Option<bool>,
}

pub(super) fn build(r: &mut Ruling, purchase: Purchase) -> Option<()> {
    let Purchase {
        nation,
        item,
        count,
        name,
        eligible,
    } = purchase;
    let mut order = Order {
        name: name.cloned(),
        ..Order::new(item, count)
    };
    if let Some(fault) = order.fault() {
        r.invalid(fault);
        return None;
    }
    r.require(eligible.is_none() || item == Item::Colony, || {
        Fault::NotForItem {
            item,
            count,
            field: "eligible",
        }
    })?;
    let affordable = pay(r, purchase);
    if affordable && item.makes().is_some() {
        r.room_for(count as usize);
    }
    if let Some((kind, name)) = item.makes().zip(name) {
        r.require(!name_taken(r.state, kind, name), || Fault::NameTaken {
            name: name.clone(),
        });
    }
    match item.product() {
        Product::Troops(unit) => troops(r, purchase, unit),
        Product::Ship(kind) => {
            obey_ban(r, nation, BanKind::Ships);
            first_year(r, item, charts::ship(kind).first_year);
        }
        Product::Fort => {
            first_year(r, item, charts::fort(Era::Old).first_year);
            order.kind = era(r, Clause::Fort);
        }
        Product::Colony => colony(r, purchase),
        Product::FortCh => r.owns(nation, PieceKind::Fort, name?)?,
        Product::ModernFort => modernize(r, nation, name?)?,
        Product::PortRepair => repair_port(r, nation, name?, count)?,
        Product::Supply | Product::Port => {}
    }
    r.cite(Clause::Delivery);
    r.effect(Effect::Ordered {
        nation,
        order,
        due: r.state.turn + BUILD_TURNS,
    });
    Some(())
}

/// Takes the price, and tells whether the treasury held it.
fn pay(
    r: &mut Ruling,
    Purchase {
        nation,
        item,
        count,
        ..
    }: Purchase,
) -> bool {
    let row = charts::expense(item);
    let (cost, treasury) = (row.cost.times(count), r.accounts[nation].treasury);
    r.cite(row.clause);
    if cost > treasury {
        r.illegal(Violation::CannotAfford {
            nation,
            item,
            count,
            cost,
            treasury,
            awaiting: income::awaited(r.state, nation),
        });
        return false;
    }
    r.effect(Effect::Treasury {
        nation,
        change: -cost,
        treasury: treasury - cost,
    });
    true
}

fn troops(
    r: &mut Ruling,
    Purchase {
        nation,
        item,
        count,
        ..
    }: Purchase,
    unit: LandUnit,
) {
    obey_ban(r, nation, BanKind::LandUnits);
    let army = r.state.powers[nation].land;
    if army == State::opening_army(nation) {
        r.cite(Clause::StartForces);
    }
    let (held, pending) = (
        army[unit],
        total(r.state.pending(nation).filter(|order| order.item == item)),
    );
    if let Some(cap) = charts::expense(item).cap
        && held.saturating_add(pending).saturating_add(count) > cap
    {
        r.illegal(Violation::OverCap {
            nation,
            item,
            held,
            pending,
            count,
            cap,
        });
    }
    if is_national(item) {
        allowance(r, nation, count);
    }
}

fn is_national(item: Item) -> bool {
    matches!(item.product(), Product::Troops(unit) if unit != LandUnit::Colonial)
}

fn allowance(r: &mut Ruling, nation: Nation, count: u32) {
    let Some(&base) = r.given.troop_builds.get(&nation) else {
        return;
    };
    r.cite(Clause::BonusBuilds);
    let bonus = bonus(r.readings, nation, r.state.powers[nation].spaces).builds;
    let ordered = total(
        r.state
            .pending(nation)
            .filter(|order| is_national(order.item)),
    );
    if ordered.saturating_add(count) > base.saturating_add(bonus) {
        r.illegal(Violation::OverAllowance {
            nation,
            base,
            bonus,
            ordered,
            count,
        });
    }
}

/// The game opens with ships of the earliest year afloat, so for those it need not ask the year.
fn first_year(r: &mut Ruling, item: Item, first_year: Year) {
    r.cite(Clause::FirstYear);
    let year = if first_year == EARLIEST_YEAR {
        r.state.year
    } else {
        r.year(Clause::FirstYear)
    };
    if let Some(year) = year.filter(|&year| year < first_year) {
        r.illegal(Violation::TooEarly {
            item,
            first_year,
            year,
        });
    }
}

/// The era of the present year, which this clause needs.
pub(super) fn era(r: &mut Ruling, clause: Clause) -> Option<Era> {
    let modern = match r.readings.year_1895 {
        Year1895::Modern => r.year(clause)? >= MODERN_YEAR,
        Year1895::Old => r.year(clause)? > MODERN_YEAR,
    };
    Some(if modern { Era::Modern } else { Era::Old })
}

fn colony(
    r: &mut Ruling,
    Purchase {
        nation,
        name,
        eligible,
        ..
    }: Purchase,
) {
    match eligible {
        None => r.ask(Need::Eligibility),
        Some(false) => r.illegal(Violation::NotEligible),
        Some(true) => {}
    }
    let Some(name) = name else { return };
    let listed = r.state.territories.get(name);
    if listed.is_some() {
        r.owns(nation, PieceKind::Territory, name);
    } else {
        r.room_for(1);
        r.effect(Effect::TerritorySet {
            name: name.clone(),
            territory: Territory::new(nation),
            from: None,
        });
    }
    if listed.is_some_and(|territory| territory.colony)
        || r.state.pending_work(Item::Colony, name) > 0
    {
        r.illegal(Violation::AlreadyColony {
            territory: name.clone(),
        });
    }
}

fn modernize(r: &mut Ruling, nation: Nation, name: &Name) -> Option<()> {
    r.owns(nation, PieceKind::Fort, name)?;
    first_year(r, Item::FortModernize, charts::fort(Era::Modern).first_year);
    if r.state.forts.get(name)?.kind == Era::Modern
        || r.state.pending_work(Item::FortModernize, name) > 0
    {
        r.illegal(Violation::AlreadyModern { fort: name.clone() });
    }
    Some(())
}

fn repair_port(r: &mut Ruling, nation: Nation, name: &Name, count: u32) -> Option<()> {
    r.owns(nation, PieceKind::Port, name)?;
    let damage = r
        .state
        .ports
        .get(name)?
        .damage
        .saturating_sub(r.state.pending_work(Item::PortRepair, name));
    if count > damage {
        r.illegal(Violation::NothingToRepair {
            port: name.clone(),
            damage,
            count,
        });
    }
    Some(())
}

/// Whether a piece in play or on order has a name that a new one of this kind could not share.
fn name_taken(state: &State, kind: PieceKind, name: &Name) -> bool {
    let on_order = state.orders.iter().any(|(_, order)| {
        order.name.as_ref() == Some(name)
            && order
                .item
                .makes()
                .is_some_and(|made| kind.namesakes().contains(&made))
    });
    on_order || state.name_in_play(kind, name)
}
