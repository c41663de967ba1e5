//! The counters, and the one place where each stands.

use alloc::collections::BTreeMap;

use alloc::vec::Vec;

use crate::rules::{berths, counters};
use crate::ruling::faults::{Faults, unit_key};
use crate::state::{Counter, Facts, Id, Lookup, Marks, NO_ID, Origin, Piece, Place};
use crate::{
    Bond, Clause, Fault, Hex, Kind, LostStep, Name, Position, Quantity, Side, Stores, Unfitness,
    Unit,
};

/// The most steps that a counter has.
const MOST_STEPS: usize = 100;

pub(super) fn counter(faults: &mut Faults, name: &Name, unit: &Unit) -> Counter {
    let (strengths, capacities) = (
        &unit.strength.0,
        unit.capacity.as_ref().map(|steps| &steps.0),
    );
    let found = unit.lost.len() + strengths.len();
    if strengths.is_empty() {
        faults.unfit(name, "strength", Unfitness::NoStepLeft);
    } else if found > MOST_STEPS {
        faults.add(
            unit_key(name, "strength"),
            Fault::TooMany {
                quantity: Quantity::Steps,
                found,
                most: MOST_STEPS,
            },
        );
    }
    if capacities
        .is_some_and(|capacities| capacities.len() != 1 && capacities.len() != strengths.len())
    {
        faults.unfit(name, "capacity", Unfitness::UnevenCapacity);
    }
    if let Some(stripes) = unit
        .stripes
        .filter(|&stripes| !counters::shows(unit.kind, stripes))
    {
        let clause = if unit.kind == Kind::Barge {
            Clause::BargeStripes
        } else {
            Clause::Stripes
        };
        faults.cite(
            unit_key(name, "stripes"),
            clause,
            Fault::WrongStripes {
                unit: name.clone(),
                kind: unit.kind,
                stripes,
            },
        );
    }
    if unit.treasure_fleet && (unit.kind == Kind::Land || unit.nation.side() != Side::Spanish) {
        faults.unfit(name, "treasure-fleet", Unfitness::NotASpanishShip);
    }
    let capacity = |at: usize| {
        capacities
            .and_then(|figures| figures.get(at).or(figures.first()))
            .copied()
    };
    let lost = unit.lost.iter().map(|step| LostStep {
        capacity: capacity(0).map(|now| step.capacity.unwrap_or(now)),
        ..*step
    });
    let left = strengths
        .iter()
        .enumerate()
        .map(|(at, &strength)| LostStep {
            strength,
            capacity: capacity(at),
        });
    Counter {
        steps: lost.chain(left).collect(),
        stripes: unit.stripes,
        upkeep: unit.upkeep,
        treasure_fleet: unit.treasure_fleet,
    }
}

pub(super) fn pieces(faults: &mut Faults, facts: &Facts, position: &Position) -> Vec<Piece> {
    let mut flagships = BTreeMap::new();
    let mut pieces = Vec::new();
    for (id, (name, unit)) in (0..NO_ID).zip(&position.units) {
        let carrier = carrier(faults, facts, position, name, unit);
        let place = place(faults, facts, name, unit, carrier.map(|(_, hex, _)| hex));
        misplaced_fields(faults, name, unit);
        let fleet = unit.fleet.as_ref().and_then(|fleet| {
            let (flagship, side) = *flagships.entry(fleet).or_insert((name, unit.nation.side()));
            if side != unit.nation.side() {
                faults.add(
                    unit_key(name, "fleet"),
                    Fault::Apart {
                        unit: flagship.clone(),
                        other: name.clone(),
                        bond: Bond::Side,
                    },
                );
            }
            facts.fleets.find(fleet).or_else(|| {
                faults.add(
                    unit_key(name, "fleet"),
                    Fault::NoSuchFleet {
                        fleet: fleet.clone(),
                    },
                );
                None
            })
        });
        let lost = if unit.eliminated { 0 } else { unit.lost.len() };
        pieces.push(Piece {
            id,
            nation: unit.nation,
            kind: unit.kind,
            place,
            lost: lost as u8,
            strength: facts.step(id, lost).unwrap_or_default().strength,
            carrier: carrier.map(|(ship, ..)| ship),
            fleet,
            stores: Stores {
                victuals: unit.victuals,
                munitions: unit.munitions,
            },
            relieving: carrier.map_or(unit.relieving, |(.., relieving)| relieving),
            marks: marks(unit),
            previous: NO_ID,
            next: NO_ID,
        });
    }
    pieces
}

fn marks(unit: &Unit) -> Marks {
    Marks {
        landed: unit.landed,
        just_deactivated: unit.just_deactivated,
        course: unit.course,
        with_roll: unit.with_roll,
        against_roll: unit.against_roll,
        sighting: unit.sighting,
        intercepting: unit.intercepting,
        attack_made: unit.attack_made,
        attacked_from: unit.attacked_from.map(|hex| Origin {
            hex,
            relief: unit.attacked_by_relief,
        }),
        sallied_from: unit.sallied_from,
        entered: unit.entered,
        entered_from: unit.entered_from,
        reembarked: unit.reembarked,
        assaulted: unit.assaulted,
        screened: unit.screened,
        was_spotted: unit.was_spotted,
        attacking: false,
    }
}

/// The ship that troops are aboard, with its hex and whether it is relieving.
fn carrier(
    faults: &mut Faults,
    facts: &Facts,
    position: &Position,
    name: &Name,
    unit: &Unit,
) -> Option<(Id, Hex, bool)> {
    let ship_name = unit.aboard.as_ref()?;
    let Some((id, ship)) = facts
        .counters
        .find(ship_name)
        .zip(position.units.get(ship_name))
    else {
        faults.add(
            unit_key(name, "aboard"),
            Fault::NoSuchUnit {
                unit: ship_name.clone(),
            },
        );
        return None;
    };
    let friendly = ship.kind != Kind::Land && ship.nation.side() == unit.nation.side();
    let Some(hex) = ship.hex.filter(|_| friendly) else {
        faults.unfit(name, "aboard", Unfitness::NoCarrier);
        return None;
    };
    if unit.hex.is_some_and(|own| own != hex) || (unit.relieving && !ship.relieving) {
        faults.unfit(name, "aboard", Unfitness::ApartFromCarrier);
    }
    Some((id, hex, ship.relieving))
}

fn place(
    faults: &mut Faults,
    facts: &Facts,
    name: &Name,
    unit: &Unit,
    aboard: Option<Hex>,
) -> Place {
    let hex = aboard.or(unit.hex);
    if [hex.is_some(), unit.track.is_some(), unit.eliminated]
        .iter()
        .filter(|&&given| given)
        .count()
        > 1
    {
        faults.unfit(
            name,
            if unit.eliminated {
                "eliminated"
            } else {
                "track"
            },
            Unfitness::InTwoPlaces,
        );
    }
    if let Some(hex) = hex {
        return Place::Map(hex);
    }
    let Some(track) = &unit.track else {
        return if unit.eliminated {
            Place::Eliminated
        } else {
            Place::OutOfPlay
        };
    };
    let Some(id) = facts.slots.find(track.name()) else {
        faults.add(
            unit_key(name, "track"),
            Fault::NoSuchTrack {
                track: track.clone(),
            },
        );
        return Place::OutOfPlay;
    };

    Place::Track {
        slot: id,
        r#box: unit.r#box,
        excess: unit.excess,
    }
}

/// Ships are on no inland city's track, and no unit is in a box that its slot lacks.
pub(super) fn on_tracks(faults: &mut Faults, given: Lookup) {
    for unit in given.state.pieces() {
        let Place::Track { slot, r#box, .. } = unit.place else {
            continue;
        };
        let name = &given.facts.name(unit);
        if unit.is_ship() && given.facts.slots.get(slot).city.is_some() && !given.is_port(slot) {
            faults.add(
                unit_key(name, "track"),
                Fault::InlandTrack {
                    track: given.facts.site(slot),
                },
            );
        }
        if let Some(breach) = r#box.and_then(|r#box| berths::missing_box(given, slot, r#box)) {
            faults.add(unit_key(name, "box"), breach);
        }
    }
}

/// Fields that mean nothing for this kind of unit, or where it is.
fn misplaced_fields(faults: &mut Faults, name: &Name, unit: &Unit) {
    let (ship, on_map, on_track) = (
        unit.kind != Kind::Land,
        unit.hex.is_some() || unit.aboard.is_some(),
        unit.track.is_some(),
    );
    let mut only = |fits: bool, why: Unfitness, fields: &[(&str, bool)]| {
        for (field, _) in fields.iter().filter(|&&(_, given)| given && !fits) {
            faults.unfit(name, field, why);
        }
    };
    only(
        ship,
        Unfitness::CapacityOnLand,
        &[("capacity", unit.capacity.is_some())],
    );
    only(
        !ship,
        Unfitness::ShipCarried,
        &[("aboard", unit.aboard.is_some()), ("landed", unit.landed)],
    );
    only(
        on_track,
        Unfitness::NotOnTrack,
        &[("box", unit.r#box.is_some())],
    );
    only(
        ship && on_track,
        Unfitness::NotAShipOnTrack,
        &[
            ("excess", unit.excess),
            ("just-deactivated", unit.just_deactivated),
        ],
    );
    only(
        on_map,
        Unfitness::NotOnMap,
        &[
            ("relieving", unit.relieving),
            ("landed", unit.landed),
            ("attacked-from", unit.attacked_from.is_some()),
            ("sallied-from", unit.sallied_from.is_some()),
            ("entered", unit.entered.is_some()),
            ("entered-from", unit.entered_from.is_some()),
            ("reembarked", unit.reembarked),
            ("assaulted", unit.assaulted),
        ],
    );
    let stores = [
        ("victuals", unit.victuals.is_some()),
        ("munitions", unit.munitions.is_some()),
    ];
    only(
        ship && unit.fleet.is_none(),
        Unfitness::NoOwnStores,
        &stores,
    );
    only(
        unit.intercepting.is_some(),
        Unfitness::NotIntercepting,
        &[("attack-made", unit.attack_made)],
    );
    only(
        unit.attacked_from.is_some(),
        Unfitness::NotAttacked,
        &[("attacked-by-relief", unit.attacked_by_relief)],
    );
    let afloat = [
        ("fleet", unit.fleet.is_some()),
        ("course", unit.course.is_some()),
        ("with-roll", unit.with_roll.is_some()),
        ("against-roll", unit.against_roll.is_some()),
        ("sighting", unit.sighting.is_some()),
        ("intercepting", unit.intercepting.is_some()),
        ("screened", unit.screened),
        ("was-spotted", unit.was_spotted),
    ];
    only(ship && on_map, Unfitness::NotAShipOnMap, &afloat);
}
