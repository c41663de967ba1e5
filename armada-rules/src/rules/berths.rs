//! The room on the ports' tracks (5.32), and which ports a side may use (5.53, 11.3).

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::findings::Report;
use super::judge::Judge;
use crate::packing::Plan;
use crate::sheet::figures;
use crate::state::{Group, Id, Piece, Place, Slot};
use crate::{
    Basis, Berth, Clause, Effect, Hex, Kind, List, Need, Side, SiegeActivation, Site, Terrain,
    Violation,
};

/// A port's track, with the ships that a step sends there.
pub(crate) struct Port<'a> {
    pub slot: Id,
    pub site: Site,
    pub value: u16,
    /// The ships already on the track.
    pub berthed: Group<'a>,
    pub arrivals: Group<'a>,
}

pub(crate) fn weight(ships: &[&Piece]) -> u32 {
    ships.iter().map(|ship| track_weight(ship)).sum()
}

/// How many of the ships are left over when the first ones that fit have taken the room.
pub(crate) fn left_over<'p>(ships: impl Iterator<Item = &'p Piece>, room: u32) -> usize {
    let loads = ships.scan(0, |load, ship| {
        *load += track_weight(ship);
        Some(*load)
    });
    loads.filter(|&load| load > room).count()
}

impl Port<'_> {
    /// The room before the step.
    pub fn room(&self) -> u32 {
        u32::from(self.value).saturating_sub(weight(&self.berthed))
    }

    /// The load after the step.
    pub fn load(&self) -> u32 {
        weight(&self.berthed) + weight(&self.arrivals)
    }

    /// Whether the step takes it over its value, or further over.
    pub fn is_overfilled(&self) -> bool {
        weight(&self.arrivals) > self.room()
    }

    /// How many arrivals are excess: the fewest that can be. They are the last in `arrivals`.
    pub fn new_excess(&self) -> usize {
        left_over(self.arrivals.iter().copied(), self.room())
    }

    /// How many ships are excess after the step, those of earlier steps included.
    pub fn excess(&self) -> usize {
        left_over(self.berthed.iter().copied(), self.value.into()) + self.new_excess()
    }

    pub fn with_barges(&self) -> bool {
        self.berthed
            .iter()
            .chain(&self.arrivals)
            .any(|ship| ship.kind == Kind::Barge)
    }

    pub fn over_value(&self) -> Violation {
        Violation::OverValue {
            port: self.site.clone(),
            load: self.load(),
            value: self.value,
            with_barges: self.with_barges(),
        }
    }

    pub fn report(&self, j: &mut Judge) {
        j.cite(Clause::ActivationCap);
        j.cite_if(self.site.has_corrected_value(), Clause::CorunnaSantander);
        j.legal_by(|j| {
            present_strength(
                j,
                &self.site,
                self.berthed.iter().chain(&self.arrivals).copied(),
                self.load(),
                self.value,
            )
        });
        j.say(Effect::TrackLoad {
            port: self.site.clone(),
            load: self.load(),
            value: self.value,
        });
    }
}

/// The ports that a side may use, as a step would leave them.
pub(crate) struct Harbours<'a> {
    /// Those whose value is known.
    pub ports: Vec<Port<'a>>,
    /// Those whose value is not.
    pub unvalued: Vec<Id>,
    /// Those that the step uses though the side may not.
    pub barred: Vec<Port<'a>>,
    /// Whether one is left out why 10.51 is read against its printed words.
    pub any_shut: bool,
}

impl<'a> Harbours<'a> {
    pub fn new(
        j: &Judge<'a>,
        side: Side,
        usable: fn(&Judge, Side, Id) -> bool,
        plan: &BTreeMap<Id, Group<'a>>,
    ) -> Self {
        let mut harbours = Self {
            ports: Vec::new(),
            unvalued: Vec::new(),
            barred: Vec::new(),
            any_shut: false,
        };
        for (id, slot) in j.facts.slots.iter() {
            let Some(city) = slot.port() else { continue };
            let usable = usable(j, side, id);
            let open = usable && !is_shut(j, side, city.hex);
            harbours.any_shut |= usable && !open;
            let arrivals = plan.get(&id).map(|units| &**units);
            if !open && arrivals.is_none() {
                continue;
            }
            let Some(value) = activation_value(slot) else {
                harbours.unvalued.extend(open.then_some(id));
                continue;
            };
            let mut berthed: Group = j.state.on_track(id).filter(|unit| unit.is_ship()).collect();
            let mut arrivals: Group = arrivals
                .into_iter()
                .flatten()
                .copied()
                .filter(|unit| unit.is_ship())
                .collect();
            berthed.sort_by_key(|ship| {
                (
                    matches!(ship.place, Place::Track { excess: true, .. }),
                    track_weight(ship),
                )
            });
            arrivals.sort_by_key(|ship| track_weight(ship));
            let ports = if open {
                &mut harbours.ports
            } else {
                &mut harbours.barred
            };
            ports.push(Port {
                slot: id,
                site: slot.site.clone(),
                value,
                berthed,
                arrivals,
            });
        }
        harbours
    }

    pub fn rooms(&self) -> Vec<u32> {
        self.ports.iter().map(Port::room).collect()
    }

    /// Asks for the missing values of the ports that matter.
    pub fn ask_values(&self, j: &mut Judge, matters: impl Fn(Id) -> bool) {
        for &slot in self.unvalued.iter().filter(|&&slot| matters(slot)) {
            j.ask(Need::ActivationValue {
                port: j.facts.site(slot),
            });
        }
    }

    /// A plan of the packing search, in the game's names.
    pub fn berths(&self, j: &Judge, ships: &[&Piece], plan: &Plan) -> List<Berth> {
        let berth = |(ship, port): (&&Piece, &Option<usize>)| {
            Some(Berth {
                ship: j.facts.name(ship),
                port: self.ports.get((*port)?)?.site.clone(),
            })
        };
        ships.iter().zip(plan).filter_map(berth).collect()
    }
}

pub(crate) fn weights(ships: &[&Piece]) -> Vec<u32> {
    ships.iter().map(|ship| track_weight(ship)).collect()
}

/// 5.53: a friendly port, or an enemy port that the side's troops occupy now.
pub(crate) fn is_open_port(j: &Judge, side: Side, slot: Id) -> bool {
    j.facts.slots.get(slot).port().is_some_and(|city| {
        let friendly = j.state.holder_of(slot) == Some(side) && city.side != Some(side.enemy());
        friendly || j.state.occupies(side, city.hex)
    })
}

/// 11.3: a port of the side's own country that it still holds.
pub(crate) fn is_home_port(j: &Judge, side: Side, slot: Id) -> bool {
    j.facts
        .slots
        .get(slot)
        .port()
        .is_some_and(|city| city.side == Some(side))
        && j.state.holder_of(slot) == Some(side)
}

/// 5.32 for a step that adds so many points to a track, by these units, with no help from 5.54.
pub(crate) fn within_value(j: &mut Judge, id: Id, units: &[&Piece], added: u32) {
    let slot = j.facts.slots.get(id);
    if slot.port().is_none() || added == 0 {
        return;
    }
    let port = slot.site.clone();
    j.cite(Clause::ActivationCap);
    j.cite_if(port.has_corrected_value(), Clause::CorunnaSantander);
    let Some(value) = j.known(activation_value(slot), || Need::ActivationValue {
        port: port.clone(),
    }) else {
        return;
    };
    let berthed: Group = j.state.on_track(id).collect();
    let load = weight(&berthed) + added;
    if load > value.into() {
        let with_barges = berthed
            .iter()
            .chain(units)
            .any(|ship| ship.kind == Kind::Barge);
        j.illegal(Violation::OverValue {
            port,
            load,
            value,
            with_barges,
        });
    } else {
        j.legal_by(|j| {
            present_strength(j, &port, berthed.iter().chain(units).copied(), load, value)
        });
        j.say(Effect::TrackLoad { port, load, value });
    }
}

/// 5.1: four boxes for a port, and one for any other slot.
pub(crate) fn boxes(slot: &Slot) -> u8 {
    if slot.port().is_some() {
        figures::PORT_BOXES
    } else {
        figures::OTHER_BOXES
    }
}

/// The errata overrule the map at Corunna and Santander.
pub(crate) fn activation_value(slot: &Slot) -> Option<u16> {
    if slot.site.has_corrected_value() {
        return Some(figures::CORRECTED_VALUE);
    }
    slot.city.as_ref()?.activation_value
}

/// 5.32: what a unit counts for on a track. Only naval strength counts, and a barge has its own.
pub(crate) fn track_weight(unit: &Piece) -> u32 {
    match unit.kind {
        Kind::Land => 0,
        Kind::Barge => figures::BARGE_WEIGHT,
        _ => unit.strength.into(),
    }
}

/// Whether 10.51, as it is read, shuts a side's units in this hex off from the tracks.
pub(crate) fn is_shut(j: &Judge, side: Side, hex: Hex) -> bool {
    j.readings.siege_activation == SiegeActivation::Forbidden
        && j.state.besieger(hex) == Some(side.enemy())
}

/// What it rests on that a city is no port, unless it is known to lie inland.
pub(crate) fn no_port_given(j: &Judge, slot: &Slot) -> Option<Basis> {
    let city = slot.city.as_ref().filter(|city| !city.port)?;
    (j.facts.ground(city.hex).terrain != Some(Terrain::Land)).then(|| Basis::NoPortGiven {
        city: slot.site.clone(),
    })
}

/// 5.32: whether a track that is within its value would be over it with these ships repaired.
fn present_strength<'p>(
    j: &Judge,
    port: &Site,
    ships: impl Iterator<Item = &'p Piece>,
    load: u32,
    value: u16,
) -> Option<Basis> {
    let full: u32 = ships
        .map(|ship| track_weight(&j.facts.at_full_strength(ship)))
        .sum();
    (load..full)
        .contains(&value.into())
        .then(|| Basis::PresentStrengthOnTrack { port: port.clone() })
}
