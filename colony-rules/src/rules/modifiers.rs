//! The quality dice and the modifiers of a land battle. Each row's value is in `charts`.

use super::findings::Report;
use super::judge::Judge;
use crate::charts::{self, ARTILLERY_CEILING, Engagement, Modifier};
use crate::{Basis, Clause, Effect, LandUnit, Nation, Stage};

/// `start/quality`.
pub(super) fn quality(j: &mut Judge, nation: Nation, unit: LandUnit, count: u32) {
    j.cite(Clause::StartQuality);
    j.effect(Effect::Quality {
        nation,
        unit,
        count,
        die: charts::quality(nation, unit),
    });
}

/// The five `modifiers/…` rows, and their sum in each stage.
pub(super) fn modifiers(j: &mut Judge, nation: Nation, side: Engagement) {
    let (mut combat_round, mut battle_die) = (0, 0);
    for &row in Modifier::ALL {
        let value = row.value(side);
        if value > 0 {
            j.cite(row.clause());
            j.effect(Effect::Modifier { row, value });
        }
        match row.stage() {
            Stage::CombatRound => combat_round += value,
            Stage::BattleDie => battle_die += value,
        }
    }
    j.effect(Effect::ModifierTotals {
        nation,
        combat_round,
        battle_die,
    });
    j.legal_by(|_| (side.artillery > 1).then_some(Basis::EachBrigadeAdds));
    j.legal_by(|_| (battle_die > ARTILLERY_CEILING).then_some(Basis::CeilingIsArtillerys));
    j.legal_by(|_| (side.mounted > 1).then_some(Basis::MountedAddsOnce));
}
