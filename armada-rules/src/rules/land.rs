//! The national limits on troops: 8.14 to 8.19.

use super::findings::Report;
use super::judge::Judge;
use crate::state::Piece;
use crate::{Clause, Effect, Hex, List, Name, Nation, Need, Region, Terrain, Violation};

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
}

/// 8.14 and 8.16 for troops that go to a hex on foot.
pub(crate) fn walk(j: &mut Judge, troops: &[&Piece], to: Hex) {
    keep_to_region(j, troops, Reach::Overland, to);
}

/// 8.14 and 8.16 for troops that go to a hex by ship.
pub(crate) fn carry(j: &mut Judge, troops: &[&Piece], to: Hex) {
    keep_to_region(j, troops, Reach::BySea, to);
}

/// Troops that already stand outside their regions may move, but not attack from there.
fn keep_to_region(j: &mut Judge, troops: &[&Piece], reach: Reach, to: Hex) {
    for rule in &CONFINEMENTS {
        let bound = troops
            .iter()
            .copied()
            .filter(|unit| rule.nations.contains(&unit.nation));
        let Some(from) = bound.clone().find_map(Piece::hex) else {
            continue;
        };
        j.cite(rule.clause);
        let outside = [to, from].map(|hex| {
            region(j, hex)
                .filter(|region| !rule.regions.contains(region))
                .map(|_| hex)
        });
        if let ([_, Some(hex)], Reach::Overland | Reach::BySea) = (outside, reach) {
            j.say(Effect::AlreadyAbroad {
                units: j.facts.names(bound),
                hex,
            });
            continue;
        }
        j.known(region(j, to), || Need::Region {
            hex: to,
            clause: rule.clause,
        });
        if let Some(hex) = outside.into_iter().flatten().next() {
            let breach = if reach == Reach::BySea {
                rule.breach_by_sea
            } else {
                rule.breach
            };
            j.illegal(breach(j.facts.names(bound), hex));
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
    (!rule.regions.contains(&region(j, hex)?)).then(|| (rule.breach)(j.facts.names([unit]), hex))
}
