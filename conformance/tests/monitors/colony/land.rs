//! The quality dice and the combat modifiers.

use colony_rules::{Action, Effect, LandUnit, Nation};

use super::{History, Monitor, Seen};
use crate::monitors::harness::holds;

pub const MONITORS: &[Monitor] = &[Monitor::new(
    "modifiers a side has its printed dice and modifiers",
    30,
    modifies,
)];

fn quality(nation: Nation, unit: LandUnit) -> &'static str {
    let (guard, line) = match nation {
        Nation::Britain | Nation::Germany => ("D12+1", "D10+1"),
        Nation::France => ("D12", "D10"),
        Nation::Spain | Nation::Italy | Nation::Portugal => ("D10", "D8"),
    };
    match unit {
        LandUnit::Colonial => "D6",
        LandUnit::Guard => guard,
        _ => line,
    }
}

fn modifies(history: &History) -> Seen {
    let step = history.last()?;
    let Action::LandModifiers {
        nation,
        ref units,
        enemy_artillery,
        casualties,
        natives_only,
    } = *step.action
    else {
        return None;
    };
    let brigades = |unit| units.get(&unit).copied().unwrap_or(0);
    let artillery = brigades(LandUnit::Artillery);
    let battle = u32::from(artillery > enemy_artillery.unwrap_or(0))
        + u32::from(brigades(LandUnit::MountedInfantry) > 0)
        + casualties / 2
        + 2 * u32::from(natives_only == Some(true));
    let totalled = step.effects.iter().any(|effect| {
        matches!(*effect, Effect::ModifierTotals { combat_round, battle_die, .. }
            if (combat_round, battle_die) == (artillery.min(2), battle))
    });
    let rolls = |own| {
        step.effects.iter().any(|effect| {
            matches!(effect, Effect::Quality { unit, die, .. }
                if *unit == own && die.to_string() == quality(nation, own))
        })
    };
    let dice = units
        .iter()
        .all(|(&unit, &count)| count == 0 || rolls(unit));
    holds(totalled && dice, "a die or a total is wrong")
}
