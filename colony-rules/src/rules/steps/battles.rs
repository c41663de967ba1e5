//! Results that the moderator enters.

use super::land;
use crate::charts::{ChipRow, INTERCEPTION_DIE};
use crate::model::nations;
use crate::rules::combatant::Combatant;
use crate::rules::findings::Report;
use crate::rules::judge::Judge;
use crate::rules::{bans, expenses, interception, peace, results, territories};
use crate::state::ByNation;
use crate::{Basis, Battle, Clause, Effect, Fault, Mode, Name, Nation, PieceKind, Sea, Territory};

const ON_LAND: [ChipRow; 2] = [ChipRow::WinLandBattle, ChipRow::LoseLandBattle];
const AT_SEA: [ChipRow; 2] = [ChipRow::WinNavalBattle, ChipRow::LoseNavalBattle];

pub(super) fn capture(
    j: &mut Judge,
    by: Nation,
    name: &Name,
    civilized: Option<bool>,
) -> Option<()> {
    let listed = j.state.territories.get(name);
    let holder = listed.and_then(|land| land.nation);
    if let Some(holder) = holder {
        results::attack(j, by, holder, PieceKind::Territory, name)?;
    } else if listed.is_none() {
        j.room_for(1);
        peace::enemy_unknown(j, by, || Basis::HolderUnknown {
            nation: by,
            territory: name.clone(),
        });
    }
    territories::pass(j, name, holder, by);
    results::capture_territory(j, by, Some(name), civilized);
    territories::violate_any_claim(j, by, name);
    Some(())
}

/// A capture that earns its chip, and that the position does not remember.
pub(super) fn capture_unnamed(j: &mut Judge, by: Nation, civilized: Option<bool>) -> Option<()> {
    j.filled("territory", civilized != Some(true))?;
    j.legal_by(|j| {
        let others = j
            .state
            .territories
            .iter()
            .filter(|(_, land)| land.nation != Some(by));
        let is_bound = nations().any(|other| peace::forbids_fighting(j, by, other));
        let (sample, clause) = others
            .filter_map(|(name, land)| Some((name, bears_on_capture(j, by, land)?)))
            .min()
            .map(|(name, clause)| (name.clone(), clause))
            .or_else(|| is_bound.then(|| ("togo".into(), Clause::EnforcedPeace)))?;
        Some(Basis::TerritoryUnknown { clause, sample })
    });
    territories::change_hands(&mut j.accounts, Territory::default(), None, Some(by));
    results::capture_territory(j, by, None, civilized);
    Some(())
}

/// A clause that would rule otherwise on a capture, if it were of this territory.
fn bears_on_capture(j: &Judge, by: Nation, land: Territory) -> Option<Clause> {
    let is_at_peace = land
        .nation
        .is_some_and(|holder| peace::forbids_fighting(j, by, holder));
    let clauses = [
        (is_at_peace, Clause::EnforcedPeace),
        (
            land.claimed_by.is_some_and(|claimant| claimant != by),
            Clause::ViolateClaim,
        ),
        (land.spaces.is_some(), Clause::BonusFunds),
        (land.points.is_some(), Clause::VictoryLevel),
    ];
    clauses
        .into_iter()
        .find_map(|(bears, clause)| bears.then_some(clause))
}

pub(super) fn on_land(j: &mut Judge, winners: &[Nation], losers: &[Nation]) -> Option<()> {
    j.filled("winners", !winners.is_empty() || !losers.is_empty())?;
    sides_meet(j, winners, losers)?;
    decide(j, winners, losers, ON_LAND);
    Some(())
}

pub(super) fn battle_for(j: &mut Judge, battle: &Battle) -> Option<()> {
    let Battle {
        territory,
        winners,
        losers,
        drawn,
        ..
    } = battle;
    j.filled("winners", !winners.is_empty() || !losers.is_empty())?;
    let is_in = sides_meet(j, winners, losers)?;
    j.effect_with(|| Effect::BattleFought {
        territory: territory.clone(),
        winners: winners.clone(),
        losers: losers.clone(),
        drawn: *drawn,
    });
    if *drawn {
        ON_LAND.iter().for_each(|row| j.cite(row.clause()));
    } else {
        decide(j, winners, losers, ON_LAND);
    }
    for &nation in battle.depleted() {
        j.require(is_in[nation], || Fault::NotInBattle { nation });
    }
    for (&nation, units) in &battle.losses {
        units
            .iter()
            .for_each(|(&unit, &count)| land::lose(j, nation, unit, count));
    }
    for (&nation, &count) in &battle.supply_points {
        land::spend_supply(j, nation, count);
    }
    j.each_once(PieceKind::Fort, battle.forts_held.iter());
    for fort in &battle.forts_held {
        if let Some(nation) = j.owner(PieceKind::Fort, fort) {
            j.require(is_in[nation], || Fault::NotInBattle { nation });
            results::defend_fort(j, nation);
        }
    }
    let nation = battle.taken_by?;
    j.require(!drawn && winners.contains(&nation), || Fault::NotAWinner {
        nation,
    })?;
    capture(j, nation, territory, battle.civilized)
}

pub(super) fn at_sea(j: &mut Judge, winners: &[Nation], losers: &[Nation]) -> Option<()> {
    j.filled("winners", !winners.is_empty());
    j.filled("losers", !losers.is_empty());
    sides_meet(j, winners, losers)?;
    for &nation in winners.iter().chain(losers) {
        bans::confined_may_fight(j, nation);
    }
    decide(j, winners, losers, AT_SEA);
    Some(())
}

/// Each nation of one side fights each of the other. Tells which nations take part.
fn sides_meet(j: &mut Judge, side: &[Nation], enemies: &[Nation]) -> Option<ByNation<bool>> {
    let mut is_in = ByNation::<bool>::default();
    for &nation in side.iter().chain(enemies) {
        j.require(!is_in[nation], || Fault::SameNation { nation });
        is_in[nation] = true;
    }
    // Sides that repeat a nation can be of any length.
    if side.len() + enemies.len() > Nation::ALL.len() {
        return None;
    }
    for &nation in side {
        enemies
            .iter()
            .for_each(|&enemy| results::fight(j, nation, enemy));
    }
    Some(is_in)
}

fn decide(j: &mut Judge, winners: &[Nation], losers: &[Nation], [won, lost]: [ChipRow; 2]) {
    results::battle(j, winners, losers, won);
    results::battle(j, losers, winners, lost);
}

pub(super) fn sink(j: &mut Judge, by: Nation, ships: &[Name]) -> Option<()> {
    j.filled("ships", !ships.is_empty())?;
    j.each_once(PieceKind::Ship, ships.iter());
    for ship in ships {
        put_down(j, by, PieceKind::Ship, ship);
    }
    Some(())
}

pub(super) fn put_down(j: &mut Judge, by: Nation, kind: PieceKind, name: &Name) -> Option<()> {
    let owner = j.owner(kind, name)?;
    results::attack(j, by, owner, kind, name)?;
    bans::confined_may_fight(j, by);
    results::finish(j, &Combatant::find(j.state, name)?, by);
    Some(())
}

pub(super) fn defend_fort(j: &mut Judge, fort: &Name, by: Option<Nation>) -> Option<()> {
    let owner = attacked(j, PieceKind::Fort, fort, by)?;
    results::defend_fort(j, owner);
    Some(())
}

pub(super) fn damage_port(j: &mut Judge, name: &Name, lost: u32, by: Option<Nation>) -> Option<()> {
    j.at_least_one("ch", lost);
    attacked(j, PieceKind::Port, name, by)?;
    expenses::damage_port(j, name, lost)
}

/// The owner of a fort or port whose attacker the step may leave out.
fn attacked(j: &mut Judge, kind: PieceKind, name: &Name, by: Option<Nation>) -> Option<Nation> {
    let nation = j.owner(kind, name)?;
    match by {
        Some(by) => {
            results::attack(j, by, nation, kind, name)?;
            bans::confined_may_fight(j, by);
        }
        None => peace::enemy_unknown(j, nation, || Basis::EnemyUnknown { nation }),
    }
    Some(nation)
}

pub(super) fn intercept(j: &mut Judge, sea: Sea, mut modes: [Mode; 2], roll: u32) -> Option<()> {
    j.die(roll, INTERCEPTION_DIE)?;
    modes.sort();
    interception::interception(j, sea, modes, roll)
}
