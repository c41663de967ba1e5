//! The steps of the Naval Movement Phase.

use crate::rules::bans::Way;
use crate::rules::findings::Report;
use crate::rules::judge::{Flow, Judge};
use crate::rules::{coasting, gathering, interception, shift, spotting, transport, wind};
use crate::state::{Piece, includes};
use crate::{
    Arm, Bond, Cause, Course, Fault, Heading, Hex, Name, Omission, Phase, Unfitness, WindColumn,
};

pub(super) fn sail(
    j: &mut Judge,
    names: &[Name],
    to: Hex,
    heading: Option<Heading>,
    coastal: bool,
) -> Flow {
    let units = j.units(names)?;
    let stack = j.stack_of(&units)?;
    j.each(
        &units,
        |unit| !unit.serves_as(Arm::Troops),
        Unfitness::Ashore,
    )?;
    let ships = || units.iter().copied().filter(|unit| unit.is_ship());
    if ships().next().is_none() {
        return j.fail(Fault::Empty {
            missing: Omission::Ship,
        });
    }
    j.in_phase(Phase::NavalMovement);
    j.is_phasing(stack.side);

    let (course, way) = match coastal {
        true => (Course::Coastal, Way::Coast),
        false => (Course::Ordinary, Way::Sail),
    };
    coasting::keep_course(j, ships(), course);
    if coastal {
        coasting::follow_coast(j, stack.hex, to);
    } else {
        j.adjacent(stack.hex, to);
    }
    shift::shift(j, stack, &units, to, way);
    wind::owe(j, ships(), heading);

    Some(())
}

pub(super) fn roll_wind(
    j: &mut Judge,
    names: &[Name],
    column: WindColumn,
    losses: &[Name],
    cargo_losses: &[Name],
) -> Flow {
    let (ships, losses, cargo_losses) = (j.units(names), j.tally(losses), j.tally(cargo_losses));
    let (ships, losses, cargo_losses) = (ships?, losses?, cargo_losses?);
    j.on_map(&ships)?;
    j.each(&ships, Piece::is_ship, Unfitness::NotAShip)?;
    j.shared(&ships, Bond::Side, Piece::side)?;
    j.each(
        &losses,
        |unit| includes(&ships, unit.id),
        Unfitness::NotRolling,
    )?;

    wind::roll(j, &ships, column);
    transport::inflict(j, &losses, &cargo_losses, Cause::Wind)
}

pub(super) fn spot(j: &mut Judge, name: &Name, roll: u8, by: Option<&Name>) -> Flow {
    j.die(roll);
    let (target, stack) = j.ship(name)?;
    spotting::within_sight(j, name, stack, by)?;
    spotting::one_attempt(j, target, stack.hex);
    spotting::roll(j, stack, roll);
    Some(())
}

pub(super) fn intercept(
    j: &mut Judge,
    name: &Name,
    names: Option<&[Name]>,
    at: Hex,
    cut_off: &[Name],
) -> Flow {
    let (target, named, cut_off) = (
        j.ship(name),
        j.units(names.unwrap_or_default()),
        j.units(cut_off),
    );
    let ((target, stack), named, cut_off) = (target?, named?, cut_off?);
    for group in [&named, &cut_off] {
        j.on_map(group)?;
        j.of_side(group, stack.side.enemy())?;
    }
    j.each(&cut_off, Piece::is_ship, Unfitness::NotAShip)?;
    let hex = stack.hex;
    interception::is_spotted(j, target, hex);
    gathering::beside_target(j, stack, at);
    let summoned = interception::summoned(j, stack, &cut_off);
    let bound = gathering::muster(j, stack, summoned, &named, at);
    if names.is_some() {
        interception::roll_call(j, hex, &named, &bound, &cut_off);
    }
    interception::excuse(j, hex, &cut_off, &bound, at);
    if bound.is_empty() && (names.is_none() || !j.is_refused()) {
        interception::nobody_goes(j, stack);
    }
    interception::someone_attacks(j, &bound);
    interception::close_in(j, stack, bound, at);
    Some(())
}
