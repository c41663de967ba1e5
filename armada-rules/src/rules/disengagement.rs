//! Disengaging: 7.0, 7.4, 7.43 and 7.44.

use super::{capture, combat, movement, owed_attack, sieges};
use crate::event::{Change, Event};
use crate::judge::{Flow, Group, Judge, includes};
use crate::state::{Fight, Piece};
use crate::{Arm, Clause, Fault, Hex, Kind, Manner, Name, Need, Side, Violation};

pub(crate) fn disengage(j: &mut Judge, roll: u8, names: Option<&[Name]>, to: Option<Hex>) -> Flow {
    j.die(roll);
    let fight = combat::open_fight(j)?;
    let stack = fight.defender;
    if fight.against != Arm::Ships {
        return j.fail(Fault::NotNavalCombat { hex: stack.hex });
    }
    let ships: Group = combat::defenders(j.state, fight).collect();
    if let Some(names) = names {
        whole_stack(j, fight, &ships, names)?;
    }
    if fight.disengage_failed {
        j.breach(Violation::SecondDisengageRoll { hex: stack.hex });
    }
    if let Some(to) = to {
        j.adjacent(stack.hex, to);
    }
    j.cite(Clause::DisengageRoll);
    j.cite(Clause::DisengageTogether);
    let needed = needed(j, stack.side, &ships)?;
    j.change(
        ships.iter().copied(),
        Change::RolledToDisengage { roll, needed },
    );
    if roll < needed {
        j.emit(Event::Fight(Fight {
            disengage_failed: true,
            ..fight
        }));
        return Some(());
    }
    owed_attack::discharge(j, fight);
    j.emit(Event::CombatEnded(fight));
    if let Some(to) = to {
        capture::sail_into(j, stack.side, to);
        sieges::leave(j, stack, &ships, to);
        let cargo = movement::shift(j, stack, &ships, to, Manner::Withdrew);
        sieges::no_escape_by_sea(j, stack, &cargo);
    }
    Some(())
}

/// 7.4: the stack disengages as one.
fn whole_stack(j: &mut Judge, fight: Fight, ships: &[&Piece], names: &[Name]) -> Flow {
    let named = j.units(names)?;
    j.each(
        &named,
        |unit| unit.stack() == Some(fight.defender),
        "is not in the stack under attack",
    )?;
    let left = ships
        .iter()
        .copied()
        .filter(|ship| !includes(&named, ship.id));
    j.breach_by(left, |left| Violation::PartDisengages { left });
    Some(())
}

/// The least roll on which these ships disengage.
pub(crate) fn needed(j: &mut Judge, side: Side, ships: &[&Piece]) -> Option<u8> {
    let clause = if side == Side::Spanish {
        Clause::SpanishDisengage
    } else {
        Clause::EnglishDisengage
    };
    let given = j.world.given.disengage;
    j.cite(clause);
    j.cite_if(
        ships.iter().any(|ship| ship.nation.is_spanish_subject()),
        Clause::SpanishForces,
    );
    j.cite_if(
        ships.iter().any(|ship| ship.kind == Kind::Barge),
        Clause::BargeStripes,
    );
    if ships.iter().all(|ship| ship.nation.is_ally()) {
        j.ask(given.allies, || Need::AlliedDisengage { clause })
    } else if side == Side::English {
        Some(4)
    } else if ships.iter().any(|ship| ship.is_deep()) {
        Some(5)
    } else {
        j.ask(given.spanish_shallow, || Need::ShallowDisengage {})
    }
}
