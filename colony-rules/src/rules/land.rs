//! Land units: their dice, their modifiers and their losses.

use alloc::collections::BTreeMap;

use super::Ruling;
use crate::charts::{self, Engagement, Modifier};
use crate::{Clause, Effect, Fault, Item, LandUnit, Nation, Stage};

type Units = BTreeMap<LandUnit, u32>;

pub(super) fn modifiers(
    r: &mut Ruling,
    nation: Nation,
    units: &Units,
    enemy_artillery: u32,
    casualties: u32,
    natives_only: bool,
) -> Option<()> {
    r.filled("units", units.values().any(|&count| count > 0))?;
    r.cite(Clause::StartQuality);
    for (&unit, &count) in units.iter().filter(|(_, count)| **count > 0) {
        r.effect(Effect::Quality {
            nation,
            unit,
            count,
            die: charts::quality(nation, unit),
        });
    }
    let present = |unit| units.get(&unit).copied().unwrap_or(0);
    let (artillery, mounted) = (
        present(LandUnit::Artillery),
        present(LandUnit::MountedInfantry),
    );
    let side = Engagement {
        artillery,
        enemy_artillery,
        mounted,
        casualties,
        natives_only,
    };
    let (mut combat_round, mut battle_die) = (0, 0);
    for &row in Modifier::ALL {
        let value = row.value(side);
        if value > 0 {
            r.cite(row.clause());
            r.effect(Effect::Modifier { row, value });
        }
        match row.stage() {
            Stage::CombatRound => combat_round += value,
            Stage::BattleDie => battle_die += value,
        }
    }
    r.effect(Effect::ModifierTotals {
        nation,
        combat_round,
        battle_die,
    });
    Some(())
}

pub(super) fn lose_units(
    r: &mut Ruling,
    nation: Nation,
    units: &Units,
    supply_points: u32,
) -> Option<()> {
    r.filled(
        "units",
        supply_points > 0 || units.values().any(|&count| count > 0),
    )?;
    for (&unit, &count) in units.iter().filter(|(_, count)| **count > 0) {
        r.cite(charts::expense(unit.item()).clause);
        lose(r, nation, unit, count);
    }
    if supply_points > 0 {
        let total = left_after(
            r,
            nation,
            Item::SupplyPoint,
            r.state.powers[nation].supply_points,
            supply_points,
        )?;
        r.cite(Clause::SupplyPoint);
        r.effect(Effect::SupplyPoints {
            nation,
            change: -i64::from(supply_points),
            total,
        });
    }
    Some(())
}

pub(super) fn lose(r: &mut Ruling, nation: Nation, unit: LandUnit, count: u32) {
    if count > 0
        && let Some(total) = left_after(
            r,
            nation,
            unit.item(),
            r.state.powers[nation].land[unit],
            count,
        )
    {
        r.effect(Effect::LandUnits {
            nation,
            unit,
            change: -i64::from(count),
            total,
        });
    }
}

fn left_after(r: &mut Ruling, nation: Nation, item: Item, held: u32, named: u32) -> Option<u32> {
    r.found(held.checked_sub(named), || Fault::TooFew {
        nation,
        item,
        held,
        named,
    })
}
