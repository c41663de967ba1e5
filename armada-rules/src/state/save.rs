//! Writing the whole state out as a position.

use alloc::vec::Vec;

use crate::state::{Facts, Piece, Place, State};
use crate::{Combat, Position, Steps, Unit};

pub(crate) fn position(facts: &Facts, state: &State) -> Position {
    Position {
        turn: state.turn,
        phase: state.phase,
        phasing: state.phasing,
        treasury: state.treasury,
        revenue_paid: Some(state.revenue_paid),
        treasure_fleet_gone: state.treasure_fleet_gone,
        control: facts
            .slots
            .iter()
            .filter_map(|(id, slot)| Some((slot.site.clone(), state.holder_of(id)?)))
            .collect(),
        fleets: facts
            .fleets
            .iter()
            .map(|(id, ())| facts.fleets.name(id))
            .zip(state.fleets.iter().copied())
            .collect(),
        units: state
            .pieces()
            .map(|piece| (facts.name(piece), unit(facts, piece)))
            .collect(),
        sieges: state.sieges.clone(),
        contested: state.contested.iter().copied().collect(),
        combat: state.fight.map(|fight| Combat {
            units: facts.names(state.attackers(fight)).to_vec(),
            hex: fight.defender.hex,
            against: Some(fight.against),
            against_relief: fight.defender.relief,
            disengage_failed: fight.disengage_failed,
        }),
    }
}

pub(crate) fn unit(facts: &Facts, piece: &Piece) -> Unit {
    let (counter, marks) = (facts.counters.get(piece.id), piece.marks);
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
        aboard: piece.carrier.map(|ship| facts.counters.name(ship)),
        track: piece.slot().map(|slot| facts.site(slot)),
        r#box,
        excess,
        eliminated: piece.place == Place::Eliminated,
        fleet: piece.fleet.map(|fleet| facts.fleets.name(fleet)),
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
        attacked_from: marks.attacked_from.map(|from| from.hex),
        attacked_by_relief: marks.attacked_from.is_some_and(|from| from.relief),
        sallied_from: marks.sallied_from,
        entered: marks.entered,
        entered_from: marks.entered_from,
        reembarked: marks.reembarked,
        assaulted: marks.assaulted,
        screened: marks.screened,
        was_spotted: marks.was_spotted,
    }
}
