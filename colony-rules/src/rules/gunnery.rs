//! Gunnery, solid hits, crippling and sinking.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::Ruling;
use super::battles::attack;
use super::builds::era;
use super::chips::award;
use crate::charts::{self, ChipRow, GUNNERY_DIE, Guns, Ratings};
use crate::state::{Hull, State, nations};
use crate::{
    Class, Clause, Effect, Era, Fault, FortsCripple, HalvedGunnery, Name, Nation, Need, PieceKind,
    Readings, Shot, SolidHitColumn, Violation,
};

/// A ship or a fort, as gunnery sees it.
#[derive(Clone, Copy)]
pub(crate) struct Combatant<'a> {
    name: &'a Name,
    nation: Nation,
    ratings: Ratings,
    ch: u32,
    damage: u32,
}

impl<'a> Combatant<'a> {
    pub(crate) fn find(state: &State, name: &'a Name) -> Option<Self> {
        if let Some(hull) = state.navy.hulls().get(name) {
            return Some(Self::ship(name, hull));
        }
        let fort = state.forts.get(name)?;
        Some(Self {
            name,
            nation: fort.nation,
            ratings: charts::fort(fort.kind),
            ch: fort.full_ch(),
            damage: fort.damage,
        })
    }

    fn ship(name: &'a Name, hull: Hull) -> Self {
        let ratings = charts::ship(hull.kind);
        Self {
            name,
            nation: hull.nation,
            ratings,
            ch: ratings.ch,
            damage: hull.damage,
        }
    }

    pub(crate) fn is_crippled(self, readings: Readings) -> bool {
        let can_be =
            self.ratings.class != Class::Fort || readings.forts_cripple == FortsCripple::AtHalf;
        can_be && self.ratings.cripples(self.ch - self.damage)
    }

    /// Its guns as they now stand.
    fn guns(self, readings: Readings) -> Option<Guns> {
        let guns = self.ratings.guns?;
        let ng = match readings.halved_gunnery {
            _ if !self.is_crippled(readings) => guns.ng,
            HalvedGunnery::Down => guns.ng / 2,
            HalvedGunnery::Up => guns.ng.div_ceil(2),
        };
        Some(Guns { ng, ..guns })
    }

    /// The exact chances of its shot at a target, if it can fire and nothing is missing.
    pub(crate) fn chances(
        self,
        state: &State,
        given: &crate::Given,
        readings: Readings,
        target: Self,
    ) -> Option<charts::ShotChances> {
        let column = column(&mut Ruling::new(state, given, readings), self, target)?;
        Some(self.guns(readings)?.chances(column))
    }
}

/// A shot that hit.
#[derive(Clone, Copy)]
struct Blow<'a> {
    by: Nation,
    target: Combatant<'a>,
    /// The CH that it is sure to take.
    ch: u32,
    open: Option<Open<'a>>,
}

/// A hit that lacks its second roll, or the year that picks its SH column.
#[derive(Clone, Copy)]
struct Open<'a> {
    shot: Option<usize>,
    firer: &'a Name,
    rolled: bool,
}

pub(super) fn fire(
    r: &mut Ruling,
    by: &Name,
    at: &Name,
    roll: u32,
    solid_roll: Option<u32>,
) -> Option<()> {
    let blow = shoot(r, None, by, at, roll, solid_roll)?;
    if withstands(r, blow.target, blow.ch) {
        ask_if_solid(r, &blow);
    } else {
        finish(r, blow.target, blow.by);
    }
    Some(())
}

pub(super) fn volley(
    r: &mut Ruling,
    shots: &[Shot],
    credit: &BTreeMap<Name, Nation>,
) -> Option<()> {
    r.filled("shots", !shots.is_empty())?;
    let mut blows = Vec::with_capacity(shots.len());
    for (place, shot) in (1..).zip(shots) {
        blows.extend(shoot(
            r,
            Some(place),
            &shot.by,
            &shot.at,
            shot.roll,
            shot.solid_roll,
        ));
    }
    blows.sort_by_key(|blow| blow.target.name);
    for blows in blows.chunk_by(|one, other| one.target.name == other.target.name) {
        let target = blows.first()?.target;
        let lost = blows.iter().fold(0, |ch, blow| blow.ch.saturating_add(ch));
        if withstands(r, target, lost) {
            blows.iter().for_each(|blow| ask_if_solid(r, blow));
        } else if let Some(by) = credited(r, target, blows, credit) {
            finish(r, target, by);
        }
    }
    for piece in credit.keys() {
        combatant(r, piece);
    }
    Some(())
}

/// Rolls one shot, and gives the blow if it hits.
fn shoot<'a>(
    r: &mut Ruling,
    shot: Option<usize>,
    by: &'a Name,
    at: &'a Name,
    roll: u32,
    solid_roll: Option<u32>,
) -> Option<Blow<'a>> {
    r.die(roll, GUNNERY_DIE);
    if let Some(solid_roll) = solid_roll {
        r.die(solid_roll, GUNNERY_DIE);
    }
    let (firer, target) = combatant(r, by).zip(combatant(r, at))?;
    attack(r, firer.nation, target.nation, at)?;
    let Some(guns) = firer.guns(r.readings) else {
        r.illegal(Violation::Unarmed { ship: by.clone() });
        return None;
    };
    r.cite(Clause::Gunnery);
    if firer.is_crippled(r.readings) {
        r.cite(Clause::Crippled);
    }
    let (by, at, ng) = (by.clone(), at.clone(), guns.ng);
    if roll > ng {
        r.effect(Effect::Missed { by, at, roll, ng });
        return None;
    }
    let mut blow = Blow {
        by: firer.nation,
        target,
        ch: 1,
        open: None,
    };
    let (Some(solid_roll), false) = (solid_roll, lacks_year(r)) else {
        // The step is legal only if the target is lost anyway.
        r.effect(Effect::FatalHit { by, at, roll, ng });
        blow.open = Some(Open {
            shot,
            firer: firer.name,
            rolled: solid_roll.is_some(),
        });
        return Some(blow);
    };
    r.cite(Clause::SolidHit);
    let (ch, effect) = match guns.sh(column(r, firer, target)?) {
        sh if solid_roll <= sh => (
            2,
            Effect::SolidHit {
                by,
                at,
                roll,
                ng,
                solid_roll,
                sh,
            },
        ),
        sh => (
            1,
            Effect::Hit {
                by,
                at,
                roll,
                ng,
                solid_roll,
                sh,
            },
        ),
    };
    r.effect(effect);
    Some(Blow { ch, ..blow })
}

fn lacks_year(r: &Ruling) -> bool {
    r.readings.solid_hit_column == SolidHitColumn::Year && r.state.year.is_none()
}

/// Asks for whatever a hit lacks to tell whether it is solid.
fn ask_if_solid(r: &mut Ruling, blow: &Blow) {
    let Some(Open {
        shot,
        firer,
        rolled,
    }) = blow.open
    else {
        return;
    };
    if lacks_year(r) {
        r.year(Clause::SolidHit);
    }
    if !rolled {
        r.ask(Need::SolidRoll {
            shot,
            by: firer.clone(),
            at: blow.target.name.clone(),
        });
    }
}

fn combatant<'a>(r: &mut Ruling, name: &'a Name) -> Option<Combatant<'a>> {
    r.found(Combatant::find(r.state, name), || Fault::NoSuchCombatant {
        name: name.clone(),
    })
}

fn column(r: &mut Ruling, firer: Combatant, target: Combatant) -> Option<Era> {
    match r.readings.solid_hit_column {
        SolidHitColumn::Target => Some(target.ratings.era()),
        SolidHitColumn::Year => era(r, Clause::SolidHit),
        SolidHitColumn::Firer => Some(firer.ratings.era()),
    }
}

/// Takes CH from a target, unless that is all it has.
fn withstands(r: &mut Ruling, target: Combatant, lost: u32) -> bool {
    r.cite(Clause::CriticalHits);
    let hurt = Combatant {
        damage: target.damage.saturating_add(lost),
        ..target
    };
    if hurt.damage >= hurt.ch {
        return false;
    }
    let kind = if hurt.ratings.class == Class::Fort {
        PieceKind::Fort
    } else {
        PieceKind::Ship
    };
    r.effect(Effect::Damaged {
        kind,
        piece: hurt.name.clone(),
        damage: hurt.damage,
        ch: hurt.ch,
    });
    if hurt.is_crippled(r.readings) && !target.is_crippled(r.readings) {
        r.cite(Clause::Crippled);
        r.effect(Effect::Crippled {
            piece: hurt.name.clone(),
            ng: hurt.guns(r.readings).map_or(0, |guns| guns.ng),
        });
    }
    true
}

/// The nation that finished a target. The shots are simultaneous, so none of them was the last.
fn credited(
    r: &mut Ruling,
    target: Combatant,
    blows: &[Blow],
    credit: &BTreeMap<Name, Nation>,
) -> Option<Nation> {
    let between: Vec<_> = nations()
        .filter(|&nation| blows.iter().any(|blow| blow.by == nation))
        .collect();
    let piece = target.name.clone();
    if let Some(&nation) = credit.get(&piece) {
        r.require(between.contains(&nation), || Fault::NoCredit {
            piece,
            nation,
        })?;
        return Some(nation);
    }
    let clause = match (target.ratings.class, between.as_slice()) {
        (_, [only]) | (Class::Support, [only, ..]) => return Some(*only),
        (Class::Fort, _) => Clause::DestroyFort,
        _ => Clause::SinkCapitalShip,
    };
    r.ask(Need::Credit {
        piece,
        between,
        clause,
    });
    None
}

/// Sinks a ship or destroys a fort, with its chips.
pub(super) fn finish(r: &mut Ruling, target: Combatant, by: Nation) {
    let (piece, nation) = (target.name.clone(), target.nation);
    r.cite(Clause::CriticalHits);
    if target.ratings.class == Class::Fort {
        r.effect(Effect::Destroyed {
            kind: PieceKind::Fort,
            piece,
            nation,
        });
        return award(r, by, ChipRow::DestroyFort);
    }
    r.effect(Effect::Sunk {
        ship: piece,
        nation,
    });
    if target.ratings.class == Class::Capital {
        award(r, by, ChipRow::SinkCapitalShip);
        award(r, nation, ChipRow::LoseCapitalShip);
    }
}
