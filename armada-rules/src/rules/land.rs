//! Land movement, and the national limits on troops: 8.14 to 8.19.

use super::{movement, sieges};
use crate::judge::{Flow, Judge};
use crate::state::Piece;
use crate::{
    Arm, Clause, Hex, List, Manner, Name, Nation, Need, Phase, Region, Terrain, Violation,
};

/// Troops that are confined to two regions.
struct Confinement {
    clause: Clause,
    nations: &'static [Nation],
    regions: [Region; 2],
    breach: fn(List<Name>, Hex) -> Violation,
}

const CONFINEMENTS: [Confinement; 2] = [
    Confinement {
        clause: Clause::Dutch,
        nations: &[Nation::Dutch],
        regions: [Region::ProtestantNetherlands, Region::CatholicNetherlands],
        breach: |units, hex| Violation::DutchAbroad { units, hex },
    },
    Confinement {
        clause: Clause::Scots,
        nations: &[Nation::ScottishProtestant, Nation::ScottishCatholic],
        regions: [Region::Scotland, Region::England],
        breach: |units, hex| Violation::ScotsAbroad { units, hex },
    },
];

pub(crate) fn march(j: &mut Judge, names: &[Name], to: Hex) -> Flow {
    let troops = j.units(names)?;
    let stack = j.stack_of(&troops)?;
    j.each(
        &troops,
        |unit| unit.serves_as(Arm::Troops),
        "is not a land unit ashore",
    )?;
    j.in_phase(Phase::LandMovement);
    j.is_phasing(stack.side);
    j.adjacent(stack.hex, to);
    movement::open_to(j, stack.side, Arm::Troops, to);
    keep_to_region(j, &troops, None, to);
    permissions(j, &troops, to);
    sieges::leave(j, stack, &troops, to);
    movement::shift(j, stack, &troops, to, Manner::Marched);
    Some(())
}

pub(crate) fn attack(j: &mut Judge, troops: &[&Piece], hex: Hex) {
    keep_to_region(j, troops, troops.first().and_then(|unit| unit.hex()), hex);
    permissions(j, troops, hex);
}

/// A hex's region. The open sea is in no country.
fn region(j: &Judge, hex: Hex) -> Option<Region> {
    let ground = j.world.ground(hex);
    ground
        .region
        .or((ground.terrain == Some(Terrain::Sea)).then_some(Region::Elsewhere))
}

/// 8.14 and 8.16. Troops that stand outside their regions may move back in, but not attack from there.
pub(crate) fn keep_to_region(j: &mut Judge, troops: &[&Piece], attack_from: Option<Hex>, to: Hex) {
    for rule in &CONFINEMENTS {
        let bound = troops
            .iter()
            .copied()
            .filter(|unit| rule.nations.contains(&unit.nation));
        if bound.clone().next().is_none() {
            continue;
        }
        j.cite(rule.clause);
        j.ask(region(j, to), || Need::Region {
            hex: to,
            clause: rule.clause,
        });
        let outside =
            |&hex: &Hex| region(j, hex).is_some_and(|region| !rule.regions.contains(&region));
        if let Some(hex) = [to].into_iter().chain(attack_from).find(outside) {
            j.breach((rule.breach)(j.world.names(bound), hex));
        }
    }
}

/// 8.15 and 8.19 forbid nothing, and are cited where they allow the step.
fn permissions(j: &mut Judge, troops: &[&Piece], to: Hex) {
    for unit in troops {
        let crosses = unit.nation == Nation::German
            && unit.hex().and_then(|from| region(j, from)) == Some(Region::CatholicNetherlands)
            && region(j, to) == Some(Region::ProtestantNetherlands);
        j.cite_if(crosses, Clause::Germans);
        j.cite_if(unit.marks.landed, Clause::AfterLanding);
    }
}
