//! One shot, or a volley of them.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::charts::GUNNERY_DIE;
use crate::model::nations;
use crate::rules::combatant::Combatant;
use crate::rules::findings::Report;
use crate::rules::gunnery::{self, Aim};
use crate::rules::judge::Judge;
use crate::rules::{bans, results};
use crate::{Fault, Name, Nation, PieceKind, Shot};

pub(super) fn fire(
    j: &mut Judge,
    by: &Name,
    at: &Name,
    roll: u32,
    solid_roll: Option<u32>,
) -> Option<()> {
    let aim = aim(j, None, by, at, roll, solid_roll)?;
    let lost = shoot(j, &aim)?;
    if gunnery::withstands(j, &aim.target, lost) {
        gunnery::ask_if_solid(j, &aim);
    } else {
        results::finish(j, &aim.target, aim.firer.nation);
    }
    Some(())
}

pub(super) fn volley(j: &mut Judge, shots: &[Shot], credit: &BTreeMap<Name, Nation>) -> Option<()> {
    j.filled("shots", !shots.is_empty())?;
    let mut hits = Vec::with_capacity(shots.len());
    for (place, shot) in (1..).zip(shots) {
        let aim = aim(
            j,
            Some(place),
            &shot.by,
            &shot.at,
            shot.roll,
            shot.solid_roll,
        );
        hits.extend(aim.and_then(|aim| Some((aim, shoot(j, &aim)?))));
    }
    hits.sort_by_key(|(aim, _)| aim.target.name);
    gunnery::all_at_once(j, &hits);
    for hits in hits.chunk_by(|(one, _), (other, _)| one.target.name == other.target.name) {
        let target = &hits.first()?.0.target;
        let lost = hits.iter().fold(0, |sum, (_, ch)| ch.saturating_add(sum));
        if gunnery::withstands(j, target, lost) {
            hits.iter()
                .for_each(|(aim, _)| gunnery::ask_if_solid(j, aim));
            continue;
        }
        let hitters =
            nations().filter(|&nation| hits.iter().any(|(aim, _)| aim.firer.nation == nation));
        if let Some(by) = results::credited(
            j,
            target,
            hitters.collect(),
            credit.get(target.name).copied(),
        ) {
            results::finish(j, target, by);
        }
    }
    for piece in credit.keys() {
        combatant(j, piece);
    }
    Some(())
}

#[inline]
fn aim<'a>(
    j: &mut Judge,
    place: Option<usize>,
    by: &'a Name,
    at: &'a Name,
    roll: u32,
    solid_roll: Option<u32>,
) -> Option<Aim<'a>> {
    j.die(roll, GUNNERY_DIE);
    if let Some(solid_roll) = solid_roll {
        j.die(solid_roll, GUNNERY_DIE);
    }
    let (firer, target) = combatant(j, by).zip(combatant(j, at))?;
    results::attack(j, firer.nation, target.nation, target.kind(), at)?;
    if firer.kind() == PieceKind::Ship {
        bans::confined_may_fight(j, firer.nation);
    }
    Some(Aim {
        place,
        firer,
        target,
        roll,
        solid_roll,
    })
}

/// The CH that a shot is sure to take, if it hits.
#[inline]
fn shoot(j: &mut Judge, aim: &Aim) -> Option<u32> {
    let guns = gunnery::hits(j, aim)?;
    Some(gunnery::solid_hit(j, aim, guns))
}

#[inline]
fn combatant<'a>(j: &mut Judge, name: &'a Name) -> Option<Combatant<'a>> {
    j.found(Combatant::find(j.state, name), || Fault::NoSuchCombatant {
        name: name.clone(),
    })
}
