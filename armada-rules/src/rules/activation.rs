//! Building, advancing and activating: 5.1, 5.25, 5.29, 5.32 and 10.51.

use super::berths;
use super::findings::Report;
use super::judge::{Flow, Judge};

use crate::state::{Group, Id, Piece, Place, Slot};
use crate::{Basis, Clause, Fault, Hex, Need, Side, Violation};

/// The track of an inland city is no place for ships. That of an area may be.
pub(crate) fn takes_ships(j: &mut Judge, slot: Id) {
    if j.facts.slots.get(slot).city.is_none() {
        j.legal_by(|j| {
            Some(Basis::AreaHasNoValue {
                track: j.facts.site(slot),
            })
        });
    } else if !j.given.is_port(slot) {
        let track = j.facts.site(slot);
        j.suppose(false, || Fault::InlandTrack { track });
    }
}

/// 5.25, whichever verb would bring eliminated allies back. Returns the other units.
pub(crate) fn not_lost_for_good<'a>(j: &mut Judge, mut units: Group<'a>) -> Flow<Group<'a>> {
    let is_lost = |unit: &Piece| unit.place == Place::Eliminated && unit.nation.is_lost_for_good();
    if !units.iter().any(|unit| is_lost(unit)) {
        return Some(units);
    }
    for unit in units.iter().filter(|unit| is_lost(unit)) {
        raise_again(j, unit);
    }
    units.retain(|unit| !is_lost(unit));
    (!units.is_empty()).then_some(units)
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
    j.cite(Clause::Tracks);
    if let Some(breach) = berths::missing_box(j.given, slot, r#box) {
        j.illegal(breach);
    }
}

/// 5.29: a city's units appear in it, and an area's in any hex on its list.
pub(crate) fn activation_hex(
    j: &mut Judge,
    id: Id,
    side: Side,
    chosen: Option<Hex>,
) -> Option<Hex> {
    let (slot, clause) = (j.facts.slots.get(id), Clause::ActivationHexes);
    let area = || slot.site.clone();
    j.cite(clause);
    let hexes = j.known(j.given.activation_hexes(id), || Need::AreaHexes {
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
    }
    j.legal_by(|j| {
        (j.given.holder(id) == Some(side.enemy()))
            .then(|| Basis::ActivatesInLostCity { city: area() })
    });
    Some(hex)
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

/// 10.51 does not say whether units may be started in a besieged city.
pub(crate) fn start_under_siege(j: &mut Judge, side: Side, slot: Id) {
    j.legal_by(|j| {
        let hex = j.facts.slots.get(slot).city?;
        berths::is_shut(j, side, hex).then(|| Basis::StartedUnderSiege {
            track: j.facts.site(slot),
        })
    });
}

/// 10.51: units advance on the track of a besieged city.
pub(crate) fn advance_under_siege(j: &mut Judge, slot: Id) {
    let city = j.facts.slots.get(slot).city;
    j.cite_if(
        city.is_some_and(|hex| j.state.besieger(hex).is_some()),
        Clause::SiegeActivation,
    );
}
