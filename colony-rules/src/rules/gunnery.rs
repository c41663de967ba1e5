//! Hits, solid hits, and what they do to a target.

use alloc::collections::BTreeMap;

use super::combatant::Combatant;
use super::findings::Report;
use super::judge::Judge;
use crate::charts::{Guns, HIT_CH, SOLID_HIT_CH, ShotChances};
use crate::questions::{self, dating};
use crate::state::State;
use crate::{Basis, Clause, Effect, Era, Name, Need, PieceKind, Readings, Violation};

/// One shot, with its pieces found.
#[derive(Clone, Copy)]
pub(super) struct Aim<'a> {
    /// Its place in a volley, from 1.
    pub place: Option<usize>,
    pub firer: Combatant<'a>,
    pub target: Combatant<'a>,
    pub roll: u32,
    pub solid_roll: Option<u32>,
}

/// `naval/gunnery`: the guns that hit, if they do.
#[inline]
pub(super) fn hits(
    j: &mut Judge,
    &Aim {
        ref firer,
        ref target,
        roll,
        ..
    }: &Aim,
) -> Option<Guns> {
    let guns = firer.guns(j.readings);
    j.forbid(guns.is_none(), || Violation::Unarmed {
        ship: firer.name.clone(),
    });
    let guns = guns?;
    j.cite(Clause::Gunnery);
    j.cite_if(firer.is_crippled(j.readings), Clause::Crippled);
    if roll > guns.ng {
        j.effect_with(|| Effect::Missed {
            by: firer.name.clone(),
            at: target.name.clone(),
            roll,
            ng: guns.ng,
        });
        return None;
    }
    Some(guns)
}

/// `naval/gunnery`: the hits of a volley, each with its CH, are scored before any lands.
pub(super) fn all_at_once(j: &mut Judge, hits: &[(Aim, u32)]) {
    j.legal_by(|j| {
        let mut lost = BTreeMap::<&Name, u32>::new();
        for (aim, ch) in hits {
            let sum = lost.entry(aim.target.name).or_default();
            *sum = sum.saturating_add(*ch);
        }
        let would_not_hit = |aim: &&Aim| {
            let hurt = aim
                .firer
                .hurt(lost.get(aim.firer.name).copied().unwrap_or(0));
            hurt.and_then(|firer| firer.guns(j.readings))
                .is_none_or(|guns| aim.roll > guns.ng)
        };
        let aim = hits.iter().map(|(aim, _)| aim).find(would_not_hit)?;
        Some(Basis::ShotsAtOnce {
            piece: aim.firer.name.clone(),
        })
    });
}

/// `naval/solid-hit`: the CH that a hit is sure to take.
#[inline]
pub(super) fn solid_hit(j: &mut Judge, aim: &Aim, guns: Guns) -> u32 {
    let Aim {
        firer,
        target,
        roll,
        ..
    } = aim;
    let (roll, ng) = (*roll, guns.ng);
    let names = || (firer.name.clone(), target.name.clone());
    let Some((solid_roll, column)) = aim
        .solid_roll
        .zip(column(j.state, j.readings, firer, target))
    else {
        // The step is legal only if the target is lost anyway.
        j.legal_by(|_| aim.solid_roll.map(|_| Basis::SolidRollUnused));
        j.effect_with(|| {
            let (by, at) = names();
            Effect::FatalHit { by, at, roll, ng }
        });
        return HIT_CH;
    };
    j.cite(Clause::SolidHit);
    let sh = guns.sh(column);
    let is_solid = solid_roll <= sh;
    j.effect_with(|| match (names(), is_solid) {
        ((by, at), true) => Effect::SolidHit {
            by,
            at,
            roll,
            ng,
            solid_roll,
            sh,
        },
        ((by, at), false) => Effect::Hit {
            by,
            at,
            roll,
            ng,
            solid_roll,
            sh,
        },
    });
    j.legal_by(|j| {
        let piece = dating(firer, target, j.readings.solid_hit_column)?;
        let may_be_late = j
            .state
            .year
            .is_none_or(|year| questions::era(year, j.readings.year_1895) == Era::Modern);
        let differs = is_solid != (solid_roll <= guns.sh(Era::Modern));
        (piece.kind() == PieceKind::Ship && may_be_late && differs).then(|| Basis::EraByType {
            ship: piece.name.clone(),
        })
    });
    if is_solid { SOLID_HIT_CH } else { HIT_CH }
}

/// `naval/solid-hit`: asks for whatever a hit lacks to tell whether it is solid.
#[inline]
pub(super) fn ask_if_solid(j: &mut Judge, aim: &Aim) {
    if dating(&aim.firer, &aim.target, j.readings.solid_hit_column).is_none() {
        j.year(Clause::SolidHit);
    }
    j.known(aim.solid_roll, || Need::SolidRoll {
        shot: aim.place,
        by: aim.firer.name.clone(),
        at: aim.target.name.clone(),
    });
}

/// The SH column, unless that takes a year which is not given.
#[inline]
fn column(state: &State, readings: Readings, firer: &Combatant, target: &Combatant) -> Option<Era> {
    let Readings {
        solid_hit_column,
        year_1895,
        ..
    } = readings;
    questions::column(
        firer.ratings,
        target.ratings,
        state.year,
        solid_hit_column,
        year_1895,
    )
}

/// `naval/critical-hits`: takes CH from a target, and tells whether it has any left.
#[inline]
pub(super) fn withstands(j: &mut Judge, target: &Combatant, lost: u32) -> bool {
    j.cite(Clause::CriticalHits);
    let piece = || target.name.clone();
    let Some(hurt) = target.hurt(lost) else {
        j.legal_by(|_| {
            (lost == target.ch - target.damage).then(|| Basis::LastChSinks { piece: piece() })
        });
        return false;
    };
    j.effect_with(|| Effect::Damaged {
        kind: hurt.kind(),
        piece: piece(),
        damage: hurt.damage,
        ch: hurt.ch,
    });
    if j.explains() && hurt.is_crippled(j.readings) && !target.is_crippled(j.readings) {
        j.cite(Clause::Crippled);
        j.effect(Effect::Crippled {
            piece: piece(),
            ng: hurt.guns(j.readings).map_or(0, |guns| guns.ng),
        });
    }
    true
}

/// The exact chances of a shot, if the firer has guns and nothing is missing.
pub(crate) fn chances(
    state: &State,
    readings: Readings,
    firer: &Combatant,
    target: &Combatant,
) -> Option<ShotChances> {
    Some(
        firer
            .guns(readings)?
            .chances(column(state, readings, firer, target)?),
    )
}
