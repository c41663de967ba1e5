//! The national limits on troops: 8.14 to 8.19.

use super::findings::Report;
use super::judge::Judge;
use crate::state::{Group, Id, Piece};
use crate::{Basis, Clause, Effect, Hex, List, Name, Nation, Need, Region, Terrain, Violation};

/// Troops that are confined to two regions.
struct Confinement {
    clause: Clause,
    nations: &'static [Nation],
    regions: [Region; 2],
    breach: fn(List<Name>, Hex) -> Violation,
    breach_by_sea: fn(List<Name>, Hex) -> Violation,
}

const CONFINEMENTS: [Confinement; 2] = [
    Confinement {
        clause: Clause::Dutch,
        nations: &[Nation::Dutch],
        regions: [Region::ProtestantNetherlands, Region::CatholicNetherlands],
        breach: |units, hex| Violation::DutchAbroad { units, hex },
        breach_by_sea: |units, hex| Violation::DutchShipped { units, hex },
    },
    Confinement {
        clause: Clause::Scots,
        nations: &[Nation::ScottishProtestant, Nation::ScottishCatholic],
        regions: [Region::Scotland, Region::England],
        breach: |units, hex| Violation::ScotsAbroad { units, hex },
        breach_by_sea: |units, hex| Violation::ScotsShipped { units, hex },
    },
];

pub(crate) fn attack(j: &mut Judge, troops: &[&Piece], hex: Hex) {
    keep_to_region(j, troops, Reach::Attack, hex);
    permissions(j, troops, hex);
}

/// A hex's region. The open sea is in no country.
fn region(j: &Judge, hex: Hex) -> Option<Region> {
    let ground = j.facts.ground(hex);
    ground
        .region
        .or((ground.terrain == Some(Terrain::Sea)).then_some(Region::Elsewhere))
}

/// How troops reach a hex.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    Attack,
    Overland,
    BySea,
    FromTrack,
}

/// 8.14 and 8.16 for troops that go to a hex on foot.
pub(crate) fn walk(j: &mut Judge, troops: &[&Piece], to: Hex) {
    keep_to_region(j, troops, Reach::Overland, to);
}

/// 8.14 and 8.16 for troops that go to a hex by ship.
pub(crate) fn carry(j: &mut Judge, troops: &[&Piece], to: Hex) {
    keep_to_region(j, troops, Reach::BySea, to);
}

/// 8.14 and 8.16 for troops that activate. The hexes of a Netherlands track are in the Netherlands.
pub(crate) fn activate(j: &mut Judge, units: &[&Piece], slot: Id, hex: Hex) {
    let at_home =
        |unit: &Piece| unit.nation == Nation::Dutch && j.facts.slots.get(slot).is_netherlands();
    let troops: Group = units
        .iter()
        .copied()
        .filter(|unit| !unit.is_ship() && !at_home(unit))
        .collect();
    keep_to_region(j, &troops, Reach::FromTrack, hex);
}

#[inline(always)]
fn keep_to_region(j: &mut Judge, troops: &[&Piece], reach: Reach, to: Hex) {
    for rule in &CONFINEMENTS {
        let bound = troops
            .iter()
            .copied()
            .filter(|unit| rule.nations.contains(&unit.nation));
        if bound.clone().next().is_some() {
            rule.hold(j, &bound.collect::<Group>(), reach, to);
        }
    }
}

impl Confinement {
    fn excludes(&self, j: &Judge, hex: Hex) -> bool {
        region(j, hex).is_some_and(|region| !self.regions.contains(&region))
    }

    /// The hex reached is within the limits, and so is any that an attack comes from.
    fn hold(&self, j: &mut Judge, troops: &[&Piece], reach: Reach, to: Hex) {
        let (clause, starts) = (self.clause, || troops.iter().filter_map(|unit| unit.hex()));
        j.cite(clause);
        for hex in [to]
            .into_iter()
            .chain(starts().filter(|_| reach == Reach::Attack))
        {
            j.known(region(j, hex), || Need::Region { hex, clause });
        }
        let abroad = starts().find(|&hex| self.excludes(j, hex));
        let units = j.facts.names(troops.iter().copied());
        if self.excludes(j, to) {
            let breach = if reach == Reach::BySea {
                self.breach_by_sea
            } else {
                self.breach
            };
            j.illegal_by(breach(units, to), |_| match reach {
                Reach::BySea => Some(Basis::BoundAtSea { clause }),
                Reach::FromTrack => Some(Basis::BoundOnTracks { clause }),
                // 8.14 bars going out of the Netherlands, and 8.16 any move elsewhere.
                _ => abroad
                    .filter(|_| clause == Clause::Dutch)
                    .map(|_| Basis::BoundAbroad { clause }),
            });
        } else if let Some(hex) = abroad {
            if reach == Reach::Attack {
                j.illegal_by((self.breach)(units, hex), |_| {
                    Some(Basis::BoundAbroad { clause })
                });
            } else {
                j.legal_by(|_| Some(Basis::BoundAbroad { clause }));
                j.say(Effect::AlreadyAbroad { units, hex });
            }
        }
    }
}

/// 8.15 and 8.19 forbid nothing, and are cited where they allow the step.
pub(crate) fn permissions(j: &mut Judge, troops: &[&Piece], to: Hex) {
    for unit in troops {
        let crosses = unit.nation == Nation::German
            && unit.hex().and_then(|from| region(j, from)) == Some(Region::CatholicNetherlands)
            && region(j, to) == Some(Region::ProtestantNetherlands);
        j.cite_if(crosses, Clause::Germans);
        j.cite_if(unit.marks.landed, Clause::AfterLanding);
    }
}

/// 8.14 and 8.16: the breach by which a unit would have come to where it stands.
pub(crate) fn astray(j: &Judge, unit: &Piece) -> Option<Violation> {
    let rule = CONFINEMENTS
        .iter()
        .find(|rule| rule.nations.contains(&unit.nation))?;
    let hex = unit.hex().filter(|_| !unit.is_ship())?;
    rule.excludes(j, hex)
        .then(|| (rule.breach)(j.facts.names([unit]), hex))
}
