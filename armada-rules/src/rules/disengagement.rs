//! Disengaging: 7.0, 7.4, 7.43 and 7.44.

use super::findings::Report;
use super::judge::{Flow, Judge};
use crate::questions::{self, Lacking};
use crate::state::{Fight, Piece, includes};
use crate::{Basis, Clause, Kind, Name, Need, Side, Unfitness, Violation};

/// 7.4: the stack disengages as one.
pub(crate) fn whole_stack(j: &mut Judge, fight: Fight, ships: &[&Piece], names: &[Name]) -> Flow {
    let named = j.units(names)?;
    j.each(
        &named,
        |unit| unit.stack() == Some(fight.defender),
        Unfitness::NotUnderAttack,
    )?;
    let left = ships
        .iter()
        .copied()
        .filter(|ship| !includes(&named, ship.id));
    j.refuse(left, |left| Violation::PartDisengages { left });
    Some(())
}

/// The least roll on which these ships disengage.
pub(crate) fn needed(j: &mut Judge, side: Side, ships: &[&Piece]) -> Option<u8> {
    j.cite_if(
        ships.iter().any(|ship| ship.nation.is_spanish_subject()),
        Clause::SpanishForces,
    );
    j.cite_if(
        ships.iter().any(|ship| ship.kind == Kind::Barge),
        Clause::BargeStripes,
    );
    let only_allies = ships.iter().all(|ship| ship.nation.is_ally());
    let deep_draft = ships.iter().any(|ship| ship.is_deep());
    let rolls = j.given.disengage();
    let rulebook_roll = if only_allies {
        rolls.allies
    } else {
        rolls.spanish_shallow
    };
    match questions::disengage(side, Some(deep_draft), only_allies, rulebook_roll) {
        Ok(roll) => {
            roll.cites().for_each(|clause| j.cite(clause));
            Some(roll.value.least_roll)
        }
        Err(Lacking { clause, .. }) if only_allies => {
            j.known(None, || Need::AlliedDisengage { clause })
        }
        Err(_) => j.known(None, || Need::ShallowDisengage {}),
    }
}

/// 7.0 and 7.4: the stack has one roll for each attack.
pub(crate) fn one_roll(j: &mut Judge, fight: Fight) {
    j.cite(Clause::DisengageRoll);
    j.cite(Clause::DisengageTogether);
    if fight.disengage_failed {
        j.illegal_by(
            Violation::SecondDisengageRoll {
                hex: fight.defender.hex,
            },
            |_| Some(Basis::OneRollEachAttack {}),
        );
    }
}
