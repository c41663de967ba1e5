//! The room on the ports' tracks (5.32), and which ports a side may use (5.53, 11.3).

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::findings::Report;
use super::judge::Judge;
use crate::packing::Plan;
use crate::questions;
use crate::sheet::figures;
use crate::state::{Group, Id, Lookup, Piece, Place};
use crate::{
    Basis, Berth, Clause, Effect, Hex, Kind, List, Need, Side, SiegeActivation, Site, Violation,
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
    /// Its figures before the step.
    pub fn figures(&self) -> questions::Port {
        let mut port = questions::Port::new(self.value);
        port.load = weight(&self.berthed);
        port.excess_ships = left_over(self.berthed.iter().copied(), self.value.into());
        port
    }

    /// The room before the step.
    pub fn room(&self) -> u32 {
        self.figures().room()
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
        self.figures().excess_ships + self.new_excess()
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
    /// Whether one is left out because 10.51 is read against its printed words.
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
            let Some(hex) = j.given.port_hex(id) else {
                continue;
            };
            let usable = usable(j, side, id);
            let open = usable && !is_shut(j, side, hex);
            harbours.any_shut |= usable && !open;
            let arrivals = plan.get(&id).map(|units| &**units);
            if !open && arrivals.is_none() {
                continue;
            }
            let Some(value) = activation_value(j, id) else {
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

    pub fn figures(&self) -> Vec<questions::Port> {
        self.ports.iter().map(Port::figures).collect()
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
    j.given.port_hex(slot).is_some_and(|hex| {
        j.state.occupies(side, hex)
            || (j.given.holder(slot) == Some(side) && j.given.country(slot) != Some(side.enemy()))
    })
}

/// 11.3: a port of the side's own country that it still holds.
pub(crate) fn is_home_port(j: &Judge, side: Side, slot: Id) -> bool {
    j.given.holder(slot) == Some(side)
        && j.given.country(slot) == Some(side)
        && j.given.is_port(slot)
}

/// For a ruling that another city might overturn: the cities given must be all.
pub(crate) fn no_other_ports(j: &mut Judge, side: Side) {
    match j.given.all_cities() {
        Some(true) => {}
        Some(false) => j.ask(Need::AllCities {}),
        None => j.legal_by(|_| Some(Basis::NoOtherPorts { side })),
    }
}

/// 5.32 for a step that adds so many points to a track, by these units, with no help from 5.54.
pub(crate) fn within_value(j: &mut Judge, id: Id, units: &[&Piece], added: u32) {
    if added == 0 || !j.given.is_port(id) {
        return;
    }
    let port = j.facts.site(id);
    j.cite(Clause::ActivationCap);
    j.cite_if(port.has_corrected_value(), Clause::CorunnaSantander);
    let Some(value) = j.known(activation_value(j, id), || Need::ActivationValue {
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

/// 5.1: the breach of using a box that a slot lacks. A port's has four, and any other one.
pub(crate) fn missing_box(given: Lookup, slot: Id, r#box: u8) -> Option<Violation> {
    let boxes = if given.is_port(slot) {
        figures::PORT_BOXES
    } else {
        figures::OTHER_BOXES
    };
    (!(1..=boxes).contains(&r#box)).then(|| Violation::NoSuchBox {
        track: given.facts.site(slot),
        r#box,
        boxes,
    })
}

/// The errata overrule the map at Corunna and Santander.
pub(crate) fn activation_value(j: &Judge, slot: Id) -> Option<u16> {
    if j.facts.slots.get(slot).site.has_corrected_value() {
        return Some(figures::CORRECTED_VALUE);
    }
    j.given.activation_value(slot)
}

/// 5.32: what a unit counts for on a track.
pub(crate) fn track_weight(unit: &Piece) -> u32 {
    questions::Ship::new(unit.kind, unit.strength).weight()
}

/// Whether 10.51, as it is read, shuts a side's units in this hex off from the tracks.
pub(crate) fn is_shut(j: &Judge, side: Side, hex: Hex) -> bool {
    j.readings.siege_activation == SiegeActivation::Forbidden
        && j.state.besieger(hex) == Some(side.enemy())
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
