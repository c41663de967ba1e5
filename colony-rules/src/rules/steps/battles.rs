//! Results that the moderator enters.

use crate::charts::{ChipRow, INTERCEPTION_DIE};
use crate::rules::combatant::Combatant;
use crate::rules::findings::Report;
use crate::rules::judge::Judge;
use crate::rules::{expenses, interception, peace, results};
use crate::state::ByNation;
use crate::{Effect, Fault, Mode, Name, Nation, PieceKind, Sea};

pub(super) fn capture(
    j: &mut Judge,
    by: Nation,
    territory: Option<&Name>,
    civilized: bool,
) -> Option<()> {
    j.filled("territory", territory.is_some() || !civilized)?;
    let from = territory.and_then(|name| j.state.owner(PieceKind::Territory, name));
    match territory.zip(from) {
        Some((name, holder)) => {
            results::attack(j, by, holder, PieceKind::Territory, name)?;
            expenses::upgrade_stays(j, name);
        }
        None => peace::enemy_unknown(j, by),
    }
    if let Some(name) = territory {
        if from.is_none() {
            j.room_for(1);
        }
        j.effect(Effect::TerritoryTaken {
            territory: name.clone(),
            from,
            to: by,
        });
    }
    results::capture_territory(j, by, territory, civilized);
    Some(())
}

pub(super) fn on_land(j: &mut Judge, winners: &[Nation], losers: &[Nation]) -> Option<()> {
    j.filled("winners", !winners.is_empty() || !losers.is_empty())?;
    battle(
        j,
        winners,
        losers,
        [ChipRow::WinLandBattle, ChipRow::LoseLandBattle],
    )
}

pub(super) fn at_sea(j: &mut Judge, winners: &[Nation], losers: &[Nation]) -> Option<()> {
    j.filled("winners", !winners.is_empty());
    j.filled("losers", !losers.is_empty());
    battle(
        j,
        winners,
        losers,
        [ChipRow::WinNavalBattle, ChipRow::LoseNavalBattle],
    )
}

fn battle(
    j: &mut Judge,
    winners: &[Nation],
    losers: &[Nation],
    [won, lost]: [ChipRow; 2],
) -> Option<()> {
    let mut seen = ByNation::<bool>::default();
    for &nation in winners.iter().chain(losers) {
        j.require(!seen[nation], || Fault::SameNation { nation });
        seen[nation] = true;
    }
    // Sides that repeat a nation can be of any length.
    if winners.len() + losers.len() > Nation::ALL.len() {
        return None;
    }
    results::battle(j, winners, losers, won);
    results::battle(j, losers, winners, lost);
    for &winner in winners {
        losers
            .iter()
            .for_each(|&loser| results::fight(j, winner, loser));
    }
    Some(())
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
    results::finish(j, &Combatant::find(j.state, name)?, by);
    Some(())
}

pub(super) fn defend_fort(j: &mut Judge, fort: &Name) -> Option<()> {
    let owner = j.owner(PieceKind::Fort, fort)?;
    peace::enemy_unknown(j, owner);
    results::defend_fort(j, owner);
    Some(())
}

pub(super) fn damage_port(j: &mut Judge, name: &Name, lost: u32) -> Option<()> {
    j.at_least_one("ch", lost);
    let owner = j.owner(PieceKind::Port, name)?;
    peace::enemy_unknown(j, owner);
    expenses::damage_port(j, name, lost)
}

pub(super) fn intercept(j: &mut Judge, sea: Sea, mut modes: [Mode; 2], roll: u32) -> Option<()> {
    j.die(roll, INTERCEPTION_DIE)?;
    modes.sort();
    interception::interception(j, sea, modes, roll)
}
