//! The expense chart, with the bonus builds and the first years of the naval chart.

use colony_rules::{Action, Era, Item, LandUnit, Name, Nation, Order, ShipType, Year};

use super::income::POUND;
use super::navy::{fort_row, ship_row, size};
use super::table::{in_rotation, nations};
use super::{History, Moment, Monitor, Seen, Step};
use crate::monitors::harness::{granted, holds};

pub const MONITORS: &[Monitor] = &[
    Monitor::ban(
        "expense nothing is bought without the money",
        50,
        overspends,
    ),
    Monitor::ban("expense no cap on troops is passed", 20, passes_a_cap),
    Monitor::ban(
        "expense an upgrade or repair has something to do",
        30,
        works_in_vain,
    ),
    Monitor::ban(
        "bonus/builds national troops keep to the allowance",
        5,
        passes_the_allowance,
    ),
    Monitor::ban(
        "naval/first-year nothing is built before its year",
        50,
        builds_too_early,
    ),
    Monitor::ban(
        "naval/first-year no calendar begins before what is afloat",
        5,
        begins_too_early,
    ),
    Monitor::new("expense an order costs its printed price", 200, pays),
    Monitor::new(
        "expense/delivery orders arrive with the next turn",
        100,
        delivers,
    ),
    Monitor::new(
        "expense/delivery nothing arrives sooner",
        200,
        nothing_arrives,
    ),
    Monitor::new(
        "expense a nation may buy what it can afford",
        1000,
        may_build,
    ),
];

fn price(item: Item) -> i64 {
    let pounds = match item {
        Item::Colonial | Item::PortRepair => 5,
        Item::Regular | Item::FortCh => 10,
        Item::Guard | Item::SupplyPoint => 15,
        Item::Artillery => 20,
        Item::MountedInfantry => 25,
        Item::FortModernize => 30,
        Item::Port => 65,
        Item::Merchant => 100,
        Item::Destroyer => 125,
        Item::Fort => 175,
        Item::Cruiser => 220,
        Item::Battleship => 240,
        Item::Battlecruiser => 270,
        Item::Dreadnaught => 330,
        Item::Colony => 400,
    };
    pounds * POUND
}

/// The unit that an item is, and the most that a nation may have.
pub fn troops(item: Item) -> Option<(LandUnit, u64)> {
    Some(match item {
        Item::Guard => (LandUnit::Guard, 8),
        Item::Regular => (LandUnit::Regular, 25),
        Item::Artillery => (LandUnit::Artillery, 6),
        Item::MountedInfantry => (LandUnit::MountedInfantry, 4),
        Item::Colonial => (LandUnit::Colonial, 30),
        _ => return None,
    })
}

pub fn ship_type(item: Item) -> Option<ShipType> {
    ShipType::ALL
        .iter()
        .copied()
        .find(|kind| kind.id() == item.id())
}

impl Moment {
    fn on_order(&self, nation: Nation, which: impl Fn(&Order) -> bool) -> u64 {
        let orders = self.pending(nation).iter().filter(|order| which(order));
        orders.map(|order| u64::from(order.count)).sum()
    }

    /// The work of one kind that anyone has ordered for a place.
    fn work_on(&self, place: &Name, item: Item) -> u64 {
        let which = |order: &Order| order.item == item && order.name.as_ref() == Some(place);
        nations().map(|nation| self.on_order(nation, which)).sum()
    }

    /// How many a nation has of an item that is counted.
    fn stock(&self, nation: Nation, item: Item) -> u64 {
        let position = &self.position;
        let pieces = match (item, troops(item), ship_type(item)) {
            (_, Some((unit, _)), _) => return self.land(nation, unit).into(),
            (Item::SupplyPoint, ..) => return self.of(nation).supply_points.unwrap_or(0).into(),
            (.., Some(kind)) => self
                .navy(nation)
                .filter(|(_, ship)| ship.kind == kind)
                .count(),
            (Item::Fort, ..) => position
                .forts
                .values()
                .filter(|fort| fort.nation == nation)
                .count(),
            (Item::Port, ..) => position
                .ports
                .values()
                .filter(|port| port.nation == nation)
                .count(),
            _ => 0,
        };
        pieces as u64
    }
}

fn is_work(item: Item) -> bool {
    matches!(
        item,
        Item::Colony | Item::FortCh | Item::FortModernize | Item::PortRepair
    )
}

fn overspends(now: &Moment, step: &Action) -> bool {
    matches!(*step, Action::Build { nation, item, count, .. }
        if price(item) * i64::from(count) > now.treasury(nation))
}

fn passes_a_cap(now: &Moment, step: &Action) -> bool {
    let Action::Build {
        nation,
        item,
        count,
        ..
    } = *step
    else {
        return false;
    };
    let ordered = now.on_order(nation, |order| order.item == item) + u64::from(count);
    troops(item).is_some_and(|(_, cap)| now.stock(nation, item) + ordered > cap)
}

fn works_in_vain(now: &Moment, step: &Action) -> bool {
    let Action::Build {
        item,
        count,
        ref name,
        eligible,
        ..
    } = *step
    else {
        return false;
    };
    let position = &now.position;
    let done = name.as_ref().is_some_and(|name| {
        let ordered = now.work_on(name, item);
        match item {
            Item::Colony => {
                ordered > 0
                    || position
                        .territories
                        .get(name)
                        .is_some_and(|held| held.colony)
            }
            Item::FortModernize => {
                ordered > 0
                    || position
                        .forts
                        .get(name)
                        .is_some_and(|fort| fort.kind == Era::Modern)
            }
            Item::PortRepair => position
                .ports
                .get(name)
                .is_some_and(|port| ordered + u64::from(count) > port.damage.into()),
            _ => false,
        }
    });
    done || item == Item::Colony && eligible == Some(false)
}

fn passes_the_allowance(now: &Moment, step: &Action) -> bool {
    let Action::Build {
        nation,
        item,
        count,
        ..
    } = *step
    else {
        return false;
    };
    let national = |item| troops(item).is_some() && item != Item::Colonial;
    let ordered = now.on_order(nation, |order| national(order.item)) + u64::from(count);
    let base = now.game.given().troop_builds.get(&nation);
    national(item)
        && base.is_some_and(|&base| ordered > u64::from(base) + u64::from(now.bonus_steps(nation)))
}

fn first_year(item: Item) -> Option<Year> {
    let fort = match item {
        Item::Fort => Some(fort_row(Era::Old)),
        Item::FortModernize => Some(fort_row(Era::Modern)),
        _ => None,
    };
    Some(ship_type(item).map(ship_row).or(fort)?.first_year)
}

fn builds_too_early(now: &Moment, step: &Action) -> bool {
    matches!(*step, Action::Build { item, .. }
        if now.position.year.zip(first_year(item)).is_some_and(|(year, first)| year < first))
}

fn begins_too_early(now: &Moment, step: &Action) -> bool {
    let (None, &Action::EndTurn { year: Some(year) }) = (now.position.year, step) else {
        return false;
    };
    let ships = now.ships().values().map(|ship| ship_row(ship.kind));
    let forts = now.position.forts.values().map(|fort| fort_row(fort.kind));
    // The game opens with the earliest types afloat.
    let later = ships
        .chain(forts)
        .map(|row| row.first_year)
        .filter(|&first| first > 1880);
    let orders = now
        .position
        .nations
        .values()
        .flat_map(|has| has.pending.iter().flatten());
    let ordered = orders.filter_map(|order| {
        order
            .kind
            .map(|era| fort_row(era).first_year)
            .or(first_year(order.item))
    });
    later.chain(ordered).any(|first| year < first)
}

fn pays(history: &History) -> Seen {
    let Step {
        before,
        action,
        after,
        ..
    } = history.last()?;
    let Action::Build {
        nation,
        item,
        count,
        ..
    } = *action
    else {
        return None;
    };
    let year = before.position.year;
    let needs_year = first_year(item) > Some(1880) || item == Item::Fort;
    if year.is_none() && needs_year {
        return holds(false, "the year was assumed");
    }
    let modern = item == Item::Fort && year.is_some_and(|year| before.is_modern(year));
    let alike = |order: &Order| order.item == item && (order.kind == Some(Era::Modern)) == modern;
    let ordered =
        after.on_order(nation, alike) == before.on_order(nation, alike) + u64::from(count);
    let cost = |payer| {
        if payer == nation {
            price(item) * i64::from(count)
        } else {
            0
        }
    };
    let paid = nations().all(|payer| after.treasury(payer) == before.treasury(payer) - cost(payer));
    holds(ordered && paid, "the price or the order is wrong")
}

fn delivers(history: &History) -> Seen {
    let Step {
        before,
        action,
        after,
        ..
    } = history.last()?;
    let ordered = nations().any(|nation| !before.pending(nation).is_empty());
    (matches!(action, Action::EndTurn { .. }) && ordered).then_some(())?;
    let counted = nations().all(|nation| {
        let due = |&item: &Item| {
            let ordered = before.on_order(nation, |order| order.item == item);
            is_work(item) || after.stock(nation, item) == before.stock(nation, item) + ordered
        };
        after.pending(nation).is_empty() && Item::ALL.iter().all(due)
    });
    let forts = after.position.forts.iter().all(|(name, is)| {
        let Some(was) = before.position.forts.get(name) else {
            return size(is) == fort_row(is.kind).ch && is.damage == 0;
        };
        let (points, modernised) = (
            before.work_on(name, Item::FortCh),
            u64::from(was.kind == Era::Old && before.work_on(name, Item::FortModernize) > 0),
        );
        let repaired = points.min(was.damage.into());
        u64::from(is.damage) == u64::from(was.damage) - repaired
            && u64::from(size(is)) == u64::from(size(was)) + points - repaired + 2 * modernised
            && (is.kind == Era::Modern) == (was.kind == Era::Modern || modernised > 0)
    });
    let ports = before.position.ports.iter().all(|(name, was)| {
        let left = u64::from(was.damage).saturating_sub(before.work_on(name, Item::PortRepair));
        u64::from(after.position.ports[name].damage) == left
    });
    let colonies = before.position.territories.iter().all(|(name, was)| {
        after.position.territories[name].colony
            == (was.colony || before.work_on(name, Item::Colony) > 0)
    });
    holds(
        counted && forts && ports && colonies,
        "the wrong things arrived",
    )
}

fn nothing_arrives(history: &History) -> Seen {
    let Step {
        before,
        action,
        after,
        ..
    } = history.last()?;
    let Action::Build { nation, item, .. } = *action else {
        return None;
    };
    let (was, is) = (&before.position, &after.position);
    let unworked = was.forts == is.forts && was.ports == is.ports;
    holds(
        unworked && after.stock(nation, item) == before.stock(nation, item),
        "it came at once",
    )
}

fn may_build(history: &History) -> Seen {
    let nation = in_rotation(history);
    let items = Item::ALL.iter().copied().filter(|item| !is_work(*item));
    let affordable = items.filter(|item| price(*item) <= history.now().treasury(nation));
    let some = affordable.skip(history.steps().len() % 5).step_by(5);
    granted(
        history,
        some.map(|item| Action::Build {
            nation,
            item,
            count: 1,
            name: None,
            eligible: None,
        }),
    )
}
