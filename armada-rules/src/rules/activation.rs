//! Building, advancing and activating: 5.1, 5.25, 5.29, 5.32 and 10.51.

use super::berths;
use super::findings::Report;
use super::judge::Judge;
use crate::sheet::figures;
use crate::state::{Id, Piece, Slot};
use crate::{Basis, Clause, Fault, Hex, Nation, Need, Side, Violation};

/// The track of an inland city is no place for ships.
pub(crate) fn takes_ships(j: &mut Judge, slot: Id) {
    let slot = j.facts.slots.get(slot);
    if slot.city.is_some() && slot.port().is_none() {
        j.invalid_by(
            Fault::InlandTrack {
                track: slot.site.clone(),
            },
            |j| berths::no_port_given(j, slot),
        );
    }
}

/// 5.25: Spain's own units come back, and its allies do not.
pub(crate) fn raise_again(j: &mut Judge, unit: &Piece) {
    j.cite_if(unit.side() == Side::Spanish, Clause::Reactivation);
    j.legal_by(|j| {
        (unit.nation.is_ally() && unit.side() == Side::English).then(|| {
            Basis::EnglandRaisesAllies {
                unit: j.facts.name(unit),
            }
        })
    });
    if unit.nation.is_lost_for_good() {
        j.illegal(Violation::AllyRaisedAgain {
            unit: j.facts.name(unit),
            nation: unit.nation,
        });
    }
}

/// 5.1: a port's slot has four boxes, and any other has one.
pub(crate) fn has_box(j: &mut Judge, slot: Id, r#box: u8) {
    let slot = j.facts.slots.get(slot);
    j.cite(Clause::Tracks);
    if !(1..=berths::boxes(slot)).contains(&r#box) {
        let breach = Violation::NoSuchBox {
            track: slot.site.clone(),
            r#box,
            boxes: berths::boxes(slot),
        };
        j.illegal_by(breach, |j| {
            berths::no_port_given(j, slot).filter(|_| (1..=figures::PORT_BOXES).contains(&r#box))
        });
    }
}

/// 5.29: a city's units appear in it, and an area's in any hex on its list. Returns the hex,
/// and whether it is not known to be wrong.
pub(crate) fn activation_hex(j: &mut Judge, slot: Id, chosen: Option<Hex>) -> Option<(Hex, bool)> {
    let (slot, clause) = (j.facts.slots.get(slot), Clause::ActivationHexes);
    let area = || slot.site.clone();
    j.cite(clause);
    let hexes = j.known(slot.hexes.as_deref(), || Need::AreaHexes {
        area: area(),
        clause,
    });
    let only = hexes
        .filter(|hexes| hexes.len() == 1)
        .and_then(|hexes| hexes.first().copied());
    let hex = j.known(chosen.or(only), || Need::ActivationHex { area: area() })?;
    if let Some(hexes) = hexes.filter(|hexes| !hexes.contains(&hex)) {
        let breach = Violation::WrongActivationHex {
            track: area(),
            hex,
            hexes: hexes.iter().copied().collect(),
        };
        j.illegal_by(breach, |j| {
            let lists = |other: &Slot| {
                other.city.is_none() && other.hexes.iter().flatten().any(|&listed| listed == hex)
            };
            (slot.city.is_none() && j.facts.slots.iter().any(|(_, other)| lists(other)))
                .then(|| Basis::OwnList { track: area() })
        });
        return Some((hex, false));
    }
    Some((hex, true))
}

/// 10.51 for units that activate or de-activate in this hex.
pub(crate) fn under_siege(j: &mut Judge, side: Side, hex: Hex) {
    j.cite_if(
        j.state.besieger(hex) == Some(side.enemy()),
        Clause::SiegeActivation,
    );
    if berths::is_shut(j, side, hex) {
        j.illegal(Violation::ActivationUnderSiege {
            hex,
            against_print: true,
        });
    }
}

impl Nation {
    /// Whether 5.25 forbids raising it again once it is eliminated.
    pub fn is_lost_for_good(self) -> bool {
        self.is_ally() && self.side() == Side::Spanish
    }
}

/// 10.51: units advance on the track of a besieged city.
pub(crate) fn advance_under_siege(j: &mut Judge, slot: Id) {
    let city = j.facts.slots.get(slot).city.as_ref();
    j.cite_if(
        city.is_some_and(|city| j.state.besieger(city.hex).is_some()),
        Clause::SiegeActivation,
    );
}
