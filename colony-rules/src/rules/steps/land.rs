//! Land units: their dice and modifiers, and their losses.

use alloc::collections::BTreeMap;

use crate::charts::{self, Engagement};
use crate::rules::findings::Report;
use crate::rules::judge::Judge;
use crate::rules::modifiers;
use crate::state::Fact;
use crate::{Basis, Clause, Effect, Fault, Item, LandUnit, Nation};

type Units = BTreeMap<LandUnit, u32>;

pub(super) fn modifiers(
    j: &mut Judge,
    nation: Nation,
    units: &Units,
    enemy_artillery: Option<u32>,
    casualties: u32,
    natives_only: Option<bool>,
) -> Option<()> {
    j.filled("units", units.values().any(|&count| count > 0))?;
    for (&unit, &count) in units.iter().filter(|(_, count)| **count > 0) {
        modifiers::quality(j, nation, unit, count);
    }
    let present = |unit| units.get(&unit).copied().unwrap_or(0);
    let (artillery, mounted) = (
        present(LandUnit::Artillery),
        present(LandUnit::MountedInfantry),
    );
    let side = Engagement {
        artillery,
        enemy_artillery: j.taken(Fact::of(enemy_artillery), |_, _| {
            (artillery > 0).then_some(Basis::NoEnemyArtillery)
        }),
        mounted,
        casualties,
        natives_only: j.taken(Fact::of(natives_only), |_, _| Some(Basis::NotNativesAlone)),
    };
    modifiers::modifiers(j, nation, side);
    Some(())
}

pub(super) fn lose_units(
    j: &mut Judge,
    nation: Nation,
    units: &Units,
    supply_points: u32,
) -> Option<()> {
    j.filled(
        "units",
        supply_points > 0 || units.values().any(|&count| count > 0),
    )?;
    for (&unit, &count) in units.iter().filter(|(_, count)| **count > 0) {
        j.cite(charts::expense(unit.item()).clause);
        lose(j, nation, unit, count);
    }
    j.cite_if(supply_points > 0, Clause::SupplyPoint);
    spend_supply(j, nation, supply_points);
    Some(())
}

pub(super) fn spend_supply(j: &mut Judge, nation: Nation, count: u32) {
    let held = j.state.powers[nation].supply_points;
    if count > 0
        && let Some(total) = left_after(j, nation, Item::SupplyPoint, held, count)
    {
        let change = -i64::from(count);
        j.effect(Effect::SupplyPoints {
            nation,
            change,
            total,
        });
    }
}

pub(super) fn lose(j: &mut Judge, nation: Nation, unit: LandUnit, count: u32) {
    if count > 0
        && let Some(total) = left_after(
            j,
            nation,
            unit.item(),
            j.state.powers[nation].land[unit],
            count,
        )
    {
        j.effect(Effect::LandUnits {
            nation,
            unit,
            change: -i64::from(count),
            total,
        });
    }
}

fn left_after(j: &mut Judge, nation: Nation, item: Item, held: u32, named: u32) -> Option<u32> {
    j.found(held.checked_sub(named), || Fault::TooFew {
        nation,
        item,
        held,
        named,
    })
}
