//! Step losses, and the result of a combat: 7.31 and 7.32.

use super::{combat, transport, treasure_fleet};
use crate::event::{Change, Event};
use crate::judge::{Flow, Group, Judge, includes};
use crate::state::{Fight, Piece};
use crate::world::World;
use crate::{Cause, Clause, Fault, Name, Violation};

pub(crate) fn resolve(j: &mut Judge, losses: &[Name], cargo_losses: &[Name]) -> Flow {
    let (fight, losses, cargo_losses) = (
        combat::open_fight(j),
        j.tally(losses),
        j.tally(cargo_losses),
    );
    let (fight, losses, cargo_losses) = (fight?, losses?, cargo_losses?);
    engaged(j, fight, &losses)?;
    screening(j, fight, &losses);
    inflict(j, &losses, &cargo_losses, Cause::Combat)?;
    j.emit(Event::CombatEnded(fight));
    Some(())
}

/// Each unit of a tally, with the number of times that it is named.
pub(crate) fn counted<'t, 'p>(
    tally: &'t [&'p Piece],
) -> impl Iterator<Item = (&'p Piece, usize)> + 't
where
    'p: 't,
{
    tally
        .chunk_by(|a, b| a.id == b.id)
        .filter_map(|run| Some((*run.first()?, run.len())))
}

fn steps_left(world: &World, unit: &Piece) -> usize {
    world
        .counters
        .get(unit.id)
        .steps
        .len()
        .saturating_sub(unit.lost.into())
}

/// Only the attackers and the stack attacked take losses.
fn engaged(j: &mut Judge, fight: Fight, losses: &[&Piece]) -> Flow {
    let attackers = combat::attackers(j.state, fight);
    let (mut other_draft, mut flow) = (Group::new(), Some(()));
    for (unit, _) in counted(losses) {
        let sides = [(fight.attacker, fight.arm), (fight.defender, fight.against)];
        let beside = sides.into_iter().find(|&(stack, arm)| {
            unit.hex() == Some(stack.hex) && unit.side() == stack.side && unit.serves_as(arm)
        });
        match beside {
            Some((stack, _)) if unit.relieving != stack.relief => {
                j.breach(Violation::ReliefApart { hex: stack.hex })
            }
            Some((stack, _)) if stack == fight.defender || unit.marks.attacking => {}
            Some(_)
                if attackers
                    .clone()
                    .all(|ship| ship.is_deep() != unit.is_deep()) =>
            {
                other_draft.push(unit)
            }
            _ if unit.is_cargo() => {
                flow = j.unfit(unit, "is aboard, and loses steps only as cargo-losses")
            }
            _ => flow = j.unfit(unit, "is not in this combat"),
        }
    }
    j.breach_by(other_draft.into_iter(), |units| {
        Violation::LossOnOtherDraft { units }
    });
    flow
}

/// 7.31: shallow-draft ships lose steps only once the last deep-draft ship is gone.
fn screening(j: &mut Judge, fight: Fight, losses: &[&Piece]) {
    let (world, ships) = (j.world, combat::defenders(j.state, fight));
    let (deep, shallow) = (
        ships.clone().filter(|ship| ship.is_deep()),
        ships.filter(|ship| !ship.is_deep()),
    );
    if deep.clone().next().is_none() || shallow.clone().next().is_none() {
        return;
    }
    j.cite(Clause::Screening);
    let named = |ship: &Piece| {
        losses.partition_point(|unit| unit.id <= ship.id)
            - losses.partition_point(|unit| unit.id < ship.id)
    };
    let mut afloat = deep
        .filter(|ship| named(ship) < steps_left(world, ship))
        .peekable();
    if afloat.peek().is_some() {
        let hit = shallow.filter(|ship| includes(losses, ship.id));
        j.breach_by(hit, |units| Violation::ScreenedLoss {
            units,
            screen: world.names(afloat),
        });
    }
}

/// Takes the steps that a table of the base game calls for, then those that 6.33 does.
pub(crate) fn inflict(
    j: &mut Judge,
    losses: &[&Piece],
    cargo_losses: &[&Piece],
    cause: Cause,
) -> Flow {
    if losses.is_empty() && cargo_losses.is_empty() {
        return Some(());
    }
    take_steps(j, losses, cause)?;
    transport::after_losses(j, losses, cargo_losses)
}

/// Takes one step for each time that a unit is named.
pub(crate) fn take_steps(j: &mut Judge, tally: &[&Piece], cause: Cause) -> Flow {
    let mut flow = Some(());
    for (unit, steps) in counted(tally) {
        let (left, lost) = (steps_left(j.world, unit), usize::from(unit.lost) + steps);
        if steps > left {
            flow = j.fail(Fault::TooManySteps {
                unit: j.world.name(unit),
                steps: left as u32,
            });
        } else if let Some(step) = j.world.step(unit.id, lost) {
            j.change(
                [unit],
                Change::Reduced {
                    lost: lost as u8,
                    strength: step.strength,
                    cause,
                },
            );
        } else {
            eliminate(j, [unit], cause);
        }
    }
    flow
}

pub(crate) fn eliminate<'p>(
    j: &mut Judge,
    units: impl IntoIterator<Item = &'p Piece>,
    cause: Cause,
) {
    for unit in units {
        j.change([unit], Change::Eliminated(cause));
        if j.world.counters.get(unit.id).treasure_fleet {
            treasure_fleet::lost(j, cause);
        }
    }
}
