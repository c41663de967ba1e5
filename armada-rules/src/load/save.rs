//! Writing the whole state out as a position.

use alloc::vec::Vec;

use crate::rules::combat;
use crate::state::{Piece, Place, State};
use crate::world::World;
use crate::{Combat, Position, Steps, Unit};

pub(crate) fn position(world: &World, state: &State) -> Position {
    Position {
        turn: state.turn,
        phase: state.phase,
        phasing: state.phasing,
        treasury: state.treasury,
        revenue_paid: Some(state.revenue_paid),
        treasure_fleet_gone: state.treasure_fleet_gone,
        control: world
            .slots
            .iter()
            .filter_map(|(id, slot)| Some((slot.site.clone(), state.holder_of(id)?)))
            .collect(),
        fleets: world
            .fleets
            .iter()
            .map(|(id, ())| world.fleets.name(id))
            .zip(state.fleets.iter().copied())
            .collect(),
        units: state
            .pieces()
            .map(|piece| (world.name(piece), unit(world, piece)))
            .collect(),
        sieges: (*state.sieges).clone(),
        contested: state.contested.iter().copied().collect(),
        combat: state.fight.map(|fight| Combat {
            units: world.names(combat::attackers(state, fight)).to_vec(),
            hex: fight.defender.hex,
            against: Some(fight.against),
            against_relief: fight.defender.relief,
            disengage_failed: fight.disengage_failed,
        }),
    }
}

fn unit(world: &World, piece: &Piece) -> Unit {
    let (counter, marks) = (world.counters.get(piece.id), piece.marks);
    let (lost, left) = counter
        .steps
        .split_at_checked(piece.lost.into())
        .unwrap_or_default();
    let (r#box, excess) = match piece.place {
        Place::Track { r#box, excess, .. } => (r#box, excess),
        _ => (None, false),
    };
    Unit {
        nation: piece.nation,
        kind: piece.kind,
        stripes: counter.stripes,
        strength: Steps(left.iter().map(|step| step.strength).collect()),
        capacity: left
            .iter()
            .map(|step| step.capacity)
            .collect::<Option<Vec<_>>>()
            .map(Steps),
        lost: lost.to_vec(),
        upkeep: counter.upkeep,
        treasure_fleet: counter.treasure_fleet,
        hex: piece.hex(),
        aboard: piece.carrier.map(|ship| world.counters.name(ship)),
        track: piece.slot().map(|slot| world.site(slot)),
        r#box,
        excess,
        eliminated: piece.place == Place::Eliminated,
        fleet: piece.fleet.map(|fleet| world.fleets.name(fleet)),
        victuals: piece.stores.victuals,
        munitions: piece.stores.munitions,
        relieving: piece.relieving,
        landed: marks.landed,
        just_deactivated: marks.just_deactivated,
        course: marks.course,
        with_roll: marks.with_roll,
        against_roll: marks.against_roll,
        sighting: marks.sighting,
        intercepting: marks.intercepting,
        attack_made: marks.attack_made,
        attacked_from: marks.attacked_from,
    }
}
