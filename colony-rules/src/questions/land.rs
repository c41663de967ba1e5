//! The dice and modifiers of a land battle. Each row's value is in `charts`.

use super::Answer;
use super::figures::figures;
use crate::charts::{self, ARTILLERY_CEILING, Die, Engagement, Modifier};
use crate::{Basis, Clause, LandUnit, Nation, Stage};

figures! {
    /// The sum of one side's modifiers in each part of a battle.
    pub struct LandModifiers {
        /// What it adds in the combat round.
        combat_round: u32,
        /// What it adds in the battle die round.
        battle_die: u32,
    } => "The side adds {combat_round} in the combat round, and {battle_die} in the battle die round.";

    /// The quality of a kind of troops.
    pub struct Quality {
        /// The die that each unit rolls.
        die: Die,
    } => "Each such unit rolls {die}.";
}

/// The five `modifiers/…` rows: what one side adds. If it adds nothing, all five are cited.
pub fn land_modifiers(side: Engagement) -> Answer<LandModifiers> {
    let sum = |stage| {
        let rows = Modifier::ALL.iter().filter(|row| row.stage() == stage);
        rows.map(|row| row.value(side)).sum()
    };
    let totals = LandModifiers {
        combat_round: sum(Stage::CombatRound),
        battle_die: sum(Stage::BattleDie),
    };
    let adds_nothing = totals.combat_round + totals.battle_die == 0;
    let is_cited = |row: &&Modifier| adds_nothing || row.value(side) > 0;
    let mut cited = Modifier::ALL
        .iter()
        .filter(is_cited)
        .map(|row| row.clause());
    let answer = Answer::new(totals, cited.next().unwrap_or(Clause::ArtilleryPresent));
    cited
        .fold(answer, |answer, clause| answer.citing_if(true, clause))
        .resting_if(side.artillery > 1, &Basis::EachBrigadeAdds)
        .resting_if(
            totals.battle_die > ARTILLERY_CEILING,
            &Basis::CeilingIsArtillerys,
        )
        .resting_if(side.mounted > 1, &Basis::MountedAddsOnce)
}

/// `start/quality`: the die of a nation's units of one kind.
pub fn quality(nation: Nation, unit: LandUnit) -> Answer<Quality> {
    let die = charts::quality(nation, unit);
    Answer::new(Quality { die }, Clause::StartQuality)
}
