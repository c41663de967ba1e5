//! Results that the moderator enters.

use crate::charts::{ChipRow, INTERCEPTION_DIE};
use crate::rules::combatant::Combatant;
use crate::rules::findings::Report;
use crate::rules::judge::Judge;
use crate::rules::{expenses, interception, peace, results};
use crate::state::ByNation;
use crate::{Basis, Effect, Fault, Mode, Name, Nation, PieceKind, Sea};

pub(super) fn capture(
    j: &mut Judge,
    by: Nation,
    territory: Option<&Name>,
    civilized: bool,
) -> Option<()> {
    j.filled("territory", territory.is_some() || !civilized)?;
    if let Some(name) = territory {
        let from = j.state.owner(PieceKind::Territory, name);
        if let Some(holder) = from {
            results::attack(j, by, holder, PieceKind::Territory, name)?;
            expenses::upgrade_stays(j, name);
        } else {
            j.room_for(1);
            j.legal_by(|j| {
                peace::is_bound(j, by).then(|| Basis::Unheld {
                    territory: name.clone(),
                })
            });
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
    j.filled("winners", !winners.is_empty())?;
    j.filled("losers", !losers.is_empty())?;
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
        j.require(!seen[nation], || Fault::SameNation { nation })?;
        seen[nation] = true;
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
    results::defend_fort(j, owner);
    Some(())
}

pub(super) fn damage_port(j: &mut Judge, name: &Name, lost: u32) -> Option<()> {
    j.at_least_one("ch", lost)?;
    j.owner(PieceKind::Port, name)?;
    expenses::damage_port(j, name, lost)
}

pub(super) fn intercept(j: &mut Judge, sea: Sea, mut modes: [Mode; 2], roll: u32) -> Option<()> {
    j.die(roll, INTERCEPTION_DIE)?;
    modes.sort();
    interception::interception(j, sea, modes, roll)
}
