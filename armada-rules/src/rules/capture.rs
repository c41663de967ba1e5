//! Entering ports and taking cities: 7.51 and 7.55.

use alloc::collections::BTreeSet;

use super::findings::Report;
use super::judge::Judge;
use crate::state::{Event, Id, State};
use crate::{Arm, Basis, Clause, Effect, Hex, Side, Site, Violation};

/// Besieged troops hold a city that is theirs, and take none.
fn can_take(state: &State, side: Side, hex: Hex) -> bool {
    state.besieger(hex).is_none() && state.occupies(side, hex)
}

/// The cities whose control the step has set so far.
pub(crate) fn adjusted(j: &Judge) -> BTreeSet<Id> {
    let city = |event: &Event| match *event {
        Event::Control(city, _) => Some(city),
        _ => None,
    };
    j.events.iter().filter_map(city).collect()
}

/// 7.55: troops that occupy a city take it.
pub(crate) fn review(j: &mut Judge, now: &State, hex: Hex, adjusted: &BTreeSet<Id>) {
    let Some(city) = j.facts.ground(hex).city else {
        return;
    };
    let taker = Side::ALL
        .into_iter()
        .find(|&side| can_take(now, side, hex) && j.given.in_state(now).holder(city) != Some(side));
    // An adjustment of control stands, whoever is in the city.
    if let Some(side) = taker.filter(|_| !adjusted.contains(&city)) {
        cite(j, city);
        j.emit(Event::Control(city, side));
    }
    j.legal_by(|j| {
        let only_ships_remain = |state: &State| {
            let besieger = state.besieger(hex);
            besieger.is_some_and(|side| {
                state.has(hex, side, Arm::Troops) && !state.has(hex, side.enemy(), Arm::Troops)
            })
        };
        let at_stake = j.given.in_state(now).holder(city) != now.besieger(hex);
        (only_ships_remain(now) && !only_ships_remain(j.state) && at_stake)
            .then_some(Basis::AshoreAndUnopposed {})
    });
}

fn cite(j: &mut Judge, city: Id) {
    j.cite(Clause::CapturingCities);
    j.cite_if(j.given.is_port(city), Clause::EnteringPorts);
}

/// 7.51: the enemy port in a hex.
#[inline]
pub(crate) fn enemy_port(j: &Judge, side: Side, hex: Hex) -> Option<Site> {
    let port = j.given.port(hex)?;
    (j.given.holder(port) == Some(side.enemy())).then(|| j.facts.site(port))
}

/// 7.51: ships may enter an enemy port unless enemy ships are in it, and take nothing (7.55).
pub(crate) fn enter_port(j: &mut Judge, side: Side, hex: Hex, port: Site) {
    j.cite(Clause::EnteringPorts);
    j.cite(Clause::CapturingCities);
    j.legal_by(|j| {
        let mut track = j.state.on_track(j.facts.ground(hex).city?);
        let laid_up = track.any(|ship| ship.is_ship() && ship.side() != side);
        laid_up.then(|| Basis::TrackDoesNotDefend { port: port.clone() })
    });
    if j.state.has(hex, side.enemy(), Arm::Ships) && j.state.besieger(hex).is_none() {
        let ships = j.facts.names(j.state.force(hex, side.enemy(), Arm::Ships));
        j.illegal(Violation::PortDefended { port, ships });
    }
}

/// 7.51 and 7.55: a city is taken by troops that occupy it, and no other way.
pub(crate) fn claim(j: &mut Judge, side: Side, city: Id, hex: Hex) {
    let name = j.facts.site(city);
    cite(j, city);
    if j.given.holder(city) == Some(side) {
        j.say(Effect::Held {
            city: name.clone(),
            side,
        });
    } else if can_take(j.state, side, hex) {
        j.emit(Event::Control(city, side));
    } else {
        if j.given.is_port(city) {
            j.illegal(Violation::PortNotOccupied {
                port: name.clone(),
                side,
            });
        }
        j.illegal_by(Violation::CityNotOccupied { city: name, side }, |j| {
            j.state
                .at(hex)
                .any(|unit| unit.side() == side && !unit.is_ship())
                .then_some(Basis::AshoreAndUnopposed {})
        });
    }
}
