//! The national limits on troops: 8.14 to 8.19.

use super::findings::Report;
use super::judge::Judge;
use crate::questions;
use crate::state::{Group, Id, Piece};
use crate::{
    Basis, Clause, Effect, Hex, List, Name, Nation, Need, Region, StrandedTroops, Violation,
};

/// Troops that are confined to two regions.
struct Confinement {
    clause: Clause,
    /// One of the nations that it binds.
    nation: Nation,
    breach: fn(List<Name>, Hex) -> Violation,
    breach_by_sea: fn(List<Name>, Hex) -> Violation,
}

const CONFINEMENTS: [Confinement; 2] = [
    Confinement {
        clause: Clause::Dutch,
        nation: Nation::Dutch,
        breach: |units, hex| Violation::DutchAbroad { units, hex },
        breach_by_sea: |units, hex| Violation::DutchShipped { units, hex },
    },
    Confinement {
        clause: Clause::Scots,
        nation: Nation::ScottishCatholic,
        breach: |units, hex| Violation::ScotsAbroad { units, hex },
        breach_by_sea: |units, hex| Violation::ScotsShipped { units, hex },
    },
];

pub(crate) fn attack(j: &mut Judge, troops: &[&Piece], hex: Hex) {
    keep_to_region(j, troops, Reach::Attack, hex);
    permissions(j, troops, hex);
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
    permissions(j, troops, to);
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

fn keep_to_region(j: &mut Judge, troops: &[&Piece], reach: Reach, to: Hex) {
    for rule in &CONFINEMENTS {
        let bound = troops.iter().copied().filter(|unit| rule.binds(unit));
        if bound.clone().next().is_some() {
            rule.hold(j, &bound.collect::<Group>(), reach, to);
        }
    }
}

#[inline]
fn regions(nation: Nation) -> Option<[Region; 2]> {
    questions::where_troops_may_go(nation).value.only
}

impl Confinement {
    #[inline]
    fn binds(&self, unit: &Piece) -> bool {
        regions(unit.nation) == regions(self.nation)
    }

    fn excludes(&self, j: &Judge, hex: Hex) -> bool {
        j.given
            .region(hex, self.clause)
            .is_some_and(|region| !regions(self.nation).is_some_and(|only| only.contains(&region)))
    }

    /// The hex reached is within the limits, and so is any that an attack comes from.
    fn hold(&self, j: &mut Judge, troops: &[&Piece], reach: Reach, to: Hex) {
        let (clause, starts) = (self.clause, || troops.iter().filter_map(|unit| unit.hex()));
        j.cite(clause);
        for hex in [to]
            .into_iter()
            .chain(starts().filter(|_| reach == Reach::Attack))
        {
            j.known(j.given.region(hex, clause), || Need::Region { hex, clause });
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
fn permissions(j: &mut Judge, troops: &[&Piece], to: Hex) {
    j.cite_if(
        troops.iter().any(|unit| unit.marks.landed),
        Clause::AfterLanding,
    );
    let germans = troops
        .iter()
        .copied()
        .filter(|unit| unit.nation == Nation::German);
    let Some(from) = germans.clone().find_map(Piece::hex) else {
        return;
    };
    let Some([open_from, guarded]) = questions::where_troops_may_go(Nation::German)
        .value
        .may_cross
    else {
        return;
    };
    let [from, to] = [from, to].map(|hex| j.given.region(hex, Clause::Germans));
    if from == Some(open_from) {
        j.cite_if(to == Some(guarded), Clause::Germans);
    } else if to.is_none_or(|region| region == guarded) {
        j.legal_by(|j| {
            Some(Basis::GermanRuleUnchecked {
                units: j.facts.names(germans),
            })
        });
    }
}

/// 8.14 and 8.16: the breach by which a unit would have come to where it stands.
pub(crate) fn astray(j: &Judge, unit: &Piece) -> Option<Violation> {
    let rule = CONFINEMENTS.iter().find(|rule| rule.binds(unit))?;
    // The referee may have ruled that ships carry them into a siege.
    let carried = unit.is_cargo() && j.given.stranded_troops() == Some(StrandedTroops::Carried);
    let hex = unit.hex().filter(|_| !unit.is_ship() && !carried)?;
    rule.excludes(j, hex)
        .then(|| (rule.breach)(j.facts.names([unit]), hex))
}
