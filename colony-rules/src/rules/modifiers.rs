//! The quality dice and the modifiers of a land battle. Each row's value is in `charts`.

use super::findings::Report;
use super::judge::Judge;
use crate::charts::{Engagement, Modifier};
use crate::{Clause, Effect, LandUnit, Nation, questions};

/// `start/quality`.
pub(super) fn quality(j: &mut Judge, nation: Nation, unit: LandUnit, count: u32) {
    j.cite(Clause::StartQuality);
    j.effect(Effect::Quality {
        nation,
        unit,
        count,
        die: questions::quality(nation, unit).value.die,
    });
}

/// The five `modifiers/…` rows, and their sum in each stage.
pub(super) fn modifiers(j: &mut Judge, nation: Nation, side: Engagement) {
    for &row in Modifier::ALL {
        let value = row.value(side);
        if value > 0 {
            j.cite(row.clause());
            j.effect(Effect::Modifier { row, value });
        }
    }
    let totals = j.adopt(questions::land_modifiers(side));
    j.effect(Effect::ModifierTotals {
        nation,
        combat_round: totals.combat_round,
        battle_die: totals.battle_die,
    });
}
