//! The rows of the chip chart for fighting.

use alloc::vec::Vec;

use super::chips::award;
use super::combatant::Combatant;
use super::findings::Report;
use super::judge::Judge;
use super::{peace, treaties};
use crate::charts::ChipRow;
use crate::model::pair;
use crate::state::Fact;
use crate::{Basis, Class, Clause, Effect, Fault, Name, Nation, Need, PieceKind};

/// What any fight between two nations must meet. No chart asks for a war first, as some rows are
/// about fighting without one.
#[inline]
pub(super) fn fight(j: &mut Judge, one: Nation, other: Nation) {
    let between = pair(one, other);
    peace::no_fighting(j, between, None);
    treaties::survive_fighting(j, between);
}

/// A fight with the owner of a piece.
#[inline]
pub(super) fn attack(
    j: &mut Judge,
    by: Nation,
    owner: Nation,
    kind: PieceKind,
    target: &Name,
) -> Option<()> {
    j.require(by != owner, || Fault::OwnPiece {
        name: target.clone(),
        nation: by,
        kind,
    })?;
    fight(j, by, owner);
    Some(())
}

/// `chips/capture-territory`.
pub(super) fn capture_territory(
    j: &mut Judge,
    by: Nation,
    territory: Option<&Name>,
    civilized: Option<bool>,
) {
    j.cite(Clause::CaptureTerritory);
    let listed = || j.state.territories.get(territory?)?.civilized;
    let is_civilized = j.taken(Fact::of(civilized.or_else(listed)), |_, _| {
        let territory = territory.cloned();
        Some(Basis::Uncivilized { territory })
    });
    if !is_civilized {
        award(j, by, ChipRow::CaptureTerritory);
    }
}

/// The four rows for a battle won or lost. A side with no `enemies` fought natives alone.
pub(super) fn battle(j: &mut Judge, side: &[Nation], enemies: &[Nation], row: ChipRow) {
    let clause = row.clause();
    side.iter().for_each(|&nation| award(j, nation, row));
    j.legal_by(|_| (side.len() > 1).then_some(Basis::WholeSide { clause }));
    j.legal_by(|_| enemies.is_empty().then_some(Basis::NativesCount { clause }));
}

/// `chips/sink-capital-ship`, `chips/lose-capital-ship` and `chips/destroy-fort`.
pub(super) fn finish(j: &mut Judge, target: &Combatant, by: Nation) {
    let (piece, nation) = (target.name.clone(), target.nation);
    j.cite(Clause::CriticalHits);
    j.effect(match target.kind() {
        PieceKind::Ship => Effect::Sunk {
            ship: piece,
            nation,
        },
        kind => Effect::Destroyed {
            kind,
            piece,
            nation,
        },
    });
    if let Some(row) = prize(target) {
        award(j, by, row);
    }
    if target.ratings.class == Class::Capital {
        award(j, nation, ChipRow::LoseCapitalShip);
    }
}

/// Which of the nations `between`, that hit a target in one volley, finished it. The shots are
/// simultaneous, so none of them was the last.
pub(super) fn credited(
    j: &mut Judge,
    target: &Combatant,
    between: Vec<Nation>,
    named: Option<Nation>,
) -> Option<Nation> {
    let piece = || target.name.clone();
    if let Some(nation) = named {
        j.require(between.contains(&nation), || Fault::NoCredit {
            piece: piece(),
            nation,
        })?;
    }
    let Some(clause) = prize(target)
        .filter(|_| between.len() > 1)
        .map(ChipRow::clause)
    else {
        return between.first().copied();
    };
    let basis = |_: &Judge| {
        Some(Basis::OneNationCredited {
            piece: piece(),
            clause,
        })
    };
    match named {
        Some(_) => j.legal_by(basis),
        None => j.ask_by(
            Need::Credit {
                piece: piece(),
                between,
                clause,
            },
            basis,
        ),
    }
    named
}

fn prize(target: &Combatant) -> Option<ChipRow> {
    match target.ratings.class {
        Class::Capital => Some(ChipRow::SinkCapitalShip),
        Class::Fort => Some(ChipRow::DestroyFort),
        Class::Support => None,
    }
}

/// `chips/defend-fort`.
pub(super) fn defend_fort(j: &mut Judge, owner: Nation) {
    award(j, owner, ChipRow::DefendFort);
}
