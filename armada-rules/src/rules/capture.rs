//! Entering ports and taking cities: 7.51 and 7.55.

use super::movement;
use crate::event::Event;
use crate::judge::{Flow, Judge};
use crate::state::State;
use crate::table::Id;
use crate::{Arm, Clause, Effect, Hex, Side, Site, Violation};

/// Rules on ships entering a hex. 7.51: an enemy port is open unless enemy ships are in it.
pub(crate) fn sail_into(j: &mut Judge, side: Side, hex: Hex) {
    let city = j.world.ground(hex).city;
    let enemy_port = city
        .filter(|&city| j.state.holder_of(city) == Some(side.enemy()))
        .filter(|_| j.state.besieger(hex) != Some(side))
        .and_then(|_| j.world.port(hex));
    let Some((port, _)) = enemy_port else {
        return movement::open_to(j, side, Arm::Ships, hex);
    };
    j.cite(Clause::EnteringPorts);
    j.cite(Clause::CapturingCities);
    if movement::is_blocked(j, side, Arm::Ships, hex) {
        let ships = j.world.names(j.state.force(hex, side.enemy(), Arm::Ships));
        j.breach(Violation::PortDefended { port, ships });
    }
}

/// Besieged troops hold a city that is theirs, and take none.
fn can_take(state: &State, side: Side, hex: Hex) -> bool {
    state.besieger(hex).is_none() && state.occupies(side, hex)
}

/// 7.55: troops that occupy a city take it.
pub(crate) fn review(j: &mut Judge, now: &State, hex: Hex) {
    let Some(city) = j.world.ground(hex).city else {
        return;
    };
    let taker = Side::ALL
        .into_iter()
        .find(|&side| can_take(now, side, hex) && now.holder_of(city) != Some(side));
    // An adjustment of control stands, whoever is in the city.
    let adjusted = j
        .events
        .iter()
        .any(|event| matches!(*event, Event::Control(slot, _) if slot == city));
    if let Some(side) = taker.filter(|_| !adjusted) {
        cite(j, city);
        j.emit(Event::Control(city, side));
    }
}

fn cite(j: &mut Judge, city: Id) {
    j.cite(Clause::CapturingCities);
    j.cite_if(
        j.world.slots.get(city).port().is_some(),
        Clause::EnteringPorts,
    );
}

pub(crate) fn claim(j: &mut Judge, side: Side, name: &Site) -> Flow {
    let (city, hex) = j.city(name)?;
    cite(j, city);
    if j.state.holder_of(city) == Some(side) {
        j.say(Effect::Held {
            city: name.clone(),
            side,
        });
    } else if can_take(j.state, side, hex) {
        j.emit(Event::Control(city, side));
    } else {
        if j.world.port(hex).is_some() {
            j.breach(Violation::PortNotOccupied {
                port: name.clone(),
                side,
            });
        }
        j.breach(Violation::CityNotOccupied {
            city: name.clone(),
            side,
        });
    }
    Some(())
}
