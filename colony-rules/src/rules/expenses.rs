//! The expense chart: prices, caps, delivery, and work on forts, ports and territories.

use super::findings::Report;
use super::judge::Judge;
use super::{house, income, tribute};
use crate::charts::{self, BUILD_TURNS};
use crate::state::State;
use crate::{
    Basis, Clause, Effect, Era, Item, LandUnit, Money, Name, Nation, Need, Order, PieceKind,
    Violation, questions,
};

/// An item's own row: takes the price, and tells whether the treasury held it.
#[inline]
pub(super) fn price(j: &mut Judge, nation: Nation, item: Item, count: u32) -> bool {
    let row = charts::expense(item);
    let house_price = house::price(j.given, item);
    let cost = house_price.unwrap_or(row.cost).times(count);
    j.cite(row.clause);
    let treasury = j.accounts[nation].treasury();
    let too_dear = |j: &Judge, treasury| {
        (cost > treasury).then(|| Violation::CannotAfford {
            nation,
            item,
            count,
            cost,
            treasury,
            awaiting: if j.explains() {
                tribute::awaited(j.state, nation)
            } else {
                [].into()
            },
            house_rule: house_price.is_some(),
        })
    };
    let assumption = |_: &Judge, _| Some(Basis::NoOpeningMoney { nation, item });
    if let Some(breach) = j.breach_on(treasury, too_dear, assumption) {
        j.illegal_by(breach, |j| {
            let is_owed = !tribute::awaited(j.state, nation).is_empty();
            (is_owed || cost <= treasury.shown() + uncollected(j, nation))
                .then_some(Basis::MoneyInHand { nation })
        });
        return false;
    }
    if let Some(price) = house_price {
        j.effect(Effect::HousePrice {
            nation,
            item,
            price,
        });
    }
    j.effect(Effect::Treasury {
        nation,
        change: -cost,
        treasury: treasury.shown() - cost,
    });
    true
}

fn uncollected(j: &Judge, nation: Nation) -> Money {
    let power = &j.state.powers[nation];
    match power.collected {
        None => power.income + income::bonus_shown(j, nation).funds,
        Some(_) => Money::ZERO,
    }
}

/// The row of a kind of troops: its cap.
pub(super) fn cap(j: &mut Judge, nation: Nation, unit: LandUnit, count: u32) {
    let (item, army) = (unit.item(), j.state.powers[nation].land);
    j.cite_if(
        j.explains() && army == State::opening_army(nation),
        Clause::StartForces,
    );
    let (held, pending) = (army[unit], j.state.on_order(nation, item));
    let all = held.saturating_add(pending).saturating_add(count);
    let (printed, house_cap) = (charts::expense(item).cap, house::cap(j.given, unit));
    if let Some(cap) = house_cap.filter(|_| printed.is_some_and(|printed| all > printed)) {
        j.effect(Effect::HouseCap { nation, item, cap });
    }
    if let Some(cap) = house_cap
        .or(printed)
        .filter(|&cap| count > questions::room_under(cap, held.saturating_add(pending)))
    {
        j.illegal_by(
            Violation::OverCap {
                nation,
                item,
                held,
                pending,
                count,
                cap,
                house_rule: house_cap.is_some(),
            },
            |j| {
                if held.saturating_add(count) <= cap {
                    return Some(Basis::OrdersCount { item });
                }
                income::would_lift(j, nation, item, all - cap).then_some(Basis::BonusLiftsNoCap)
            },
        );
    }
}

/// `expense/colony`.
pub(super) fn colony(j: &mut Judge, territory: Option<&Name>, eligible: Option<bool>) {
    let listed = || j.state.territories.get(territory?)?.eligible;
    j.allowed(
        eligible.or_else(listed),
        || Need::Eligibility,
        || Violation::NotEligible,
    );
    if let Some(name) = territory {
        j.forbid(has_upgrade(j.state, name), || Violation::AlreadyColony {
            territory: name.clone(),
        });
    }
}

/// `expense/colony`: the upgrade stays with a territory that changes hands.
pub(super) fn upgrade_stays(j: &mut Judge, name: &Name) {
    j.legal_by(|j| {
        has_upgrade(j.state, name).then(|| Basis::UpgradeStays {
            territory: name.clone(),
        })
    });
}

fn has_upgrade(state: &State, name: &Name) -> bool {
    state
        .territories
        .get(name)
        .is_some_and(|territory| territory.colony)
        || state.pending_work(Item::Colony, name) > 0
}

/// `expense/fort`: which of the two forts is built.
pub(super) fn fort(j: &mut Judge) -> Option<Era> {
    let clause = Clause::Fort;
    let year = j.year(clause)?;
    let built = |year| questions::new_fort(year, j.readings.year_1895);
    let (fort, next_year) = (built(year), built(year.saturating_add(1)));
    j.legal_by(|_| {
        (fort.value.era != next_year.value.era).then_some(Basis::YearOfOrder { year, clause })
    });
    Some(j.adopt(fort).era)
}

/// `expense/fort-modernize`.
pub(super) fn modernize(j: &mut Judge, name: &Name) {
    let is_modern = j
        .state
        .forts
        .get(name)
        .is_some_and(|fort| fort.kind == Era::Modern);
    let on_order = j.state.pending_work(Item::FortModernize, name) > 0;
    j.forbid(is_modern || on_order, || Violation::AlreadyModern {
        fort: name.clone(),
    });
}

/// `expense/port-repair`: no more is bought than is lost.
pub(super) fn repair_port(j: &mut Judge, name: &Name, count: u32) {
    let lost = j.state.ports.get(name).map_or(0, |port| port.damage);
    let damage = lost.saturating_sub(j.state.pending_work(Item::PortRepair, name));
    if count > damage {
        let breach = Violation::NothingToRepair {
            port: name.clone(),
            damage,
            count,
        };
        j.illegal_by(breach, |_| Some(Basis::PortNotEnlarged));
    }
}

/// `expense/port-repair`: a port stands while it has CH left.
pub(super) fn damage_port(j: &mut Judge, name: &Name, lost: u32) -> Option<()> {
    let ch = j.known(j.given.port_ch, || Need::PortCh)?;
    j.cite(Clause::PortRepair);
    let port = j.state.ports.get(name)?;
    let (kind, piece, damage) = (
        PieceKind::Port,
        name.clone(),
        port.damage.saturating_add(lost),
    );
    if damage < ch {
        j.effect(Effect::Damaged {
            kind,
            piece,
            damage,
            ch,
        });
    } else {
        j.effect(Effect::Destroyed {
            kind,
            piece,
            nation: port.nation,
        });
        j.legal_by(|_| Some(Basis::PortDestroyed));
    }
    Some(())
}

/// `expense/delivery`: an order is placed.
#[inline]
pub(super) fn place(j: &mut Judge, nation: Nation, order: Order) {
    j.cite(Clause::Delivery);
    j.effect(Effect::Ordered {
        nation,
        order,
        due: j.state.turn + BUILD_TURNS,
    });
}

/// `expense/delivery`: work arrives for whoever now holds its piece, or is lost with it.
pub(super) fn deliver_work(
    j: &mut Judge,
    buyer: Nation,
    order: &Order,
    kind: PieceKind,
    name: &Name,
) {
    let is_unlisted = kind == PieceKind::Territory && j.state.territories.get(name).is_none();
    let Some(nation) = j.state.owner(kind, name).or(is_unlisted.then_some(buyer)) else {
        j.effect(Effect::OrderLost {
            nation: buyer,
            order: order.clone(),
        });
        return j.legal_by(|_| Some(Basis::WorkLost { nation: buyer }));
    };
    j.effect(Effect::Delivered {
        nation,
        order: order.clone(),
    });
    j.legal_by(|j| {
        let fort = name.clone();
        match order.item {
            Item::FortCh => {
                (j.state.forts.get(name)?.damage > 0).then_some(Basis::RepairFirst { nation, fort })
            }
            Item::FortModernize => (j.state.forts.get(name)?.kind == Era::Old)
                .then_some(Basis::Modernised { nation, fort }),
            _ => None,
        }
    });
}
