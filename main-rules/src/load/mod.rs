//! From a position as it is written to the state that the rules read, reporting every fault.

pub(crate) mod setup;

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::rules::position::{
    Flaws, Table, check_player, check_seats, check_ship, check_tile, too_many,
};
use crate::ruling::refusal::Flaw;
use crate::state::State;
use crate::{Fault, Name, Position, SetupError, SetupFault};

pub(crate) fn load(position: Position) -> Result<State, SetupError> {
    let faults = faults(&position);
    if faults.is_empty() {
        Ok(State::from(position))
    } else {
        Err(SetupError(faults))
    }
}

/// Every reason why a position cannot load.
fn faults(position: &Position) -> Vec<SetupFault> {
    let Position {
        seats,
        round,
        to_play,
        players,
        ships,
        tiles,
    } = position;
    let mut faults = Vec::new();
    let mut report =
        |key: String, flaw: Flaw| faults.push(SetupFault::new(format!("position{key}"), flaw));
    if let Some(fault) = too_many(seats.len() + ships.len() + tiles.len()) {
        report(String::new(), fault.into());
        return faults;
    }
    let seated = check_seats(seats, &mut |key, flaw| report(format!(".seats{key}"), flaw));
    let unseated = |name: &Name| {
        (!seated.contains(name)).then(|| Fault::NoSuchPlayer {
            player: name.clone(),
        })
    };
    if let Some(fault) = to_play.as_ref().and_then(unseated) {
        report(".to-play".into(), fault.into());
    }
    for (name, player) in players {
        let report: Flaws<'_> =
            &mut |key, flaw| report(format!(".players.{}{key}", name.as_key()), flaw);
        if let Some(fault) = unseated(name) {
            report("", fault.into());
        }
        check_player(name, player, report);
    }
    let table = Table {
        round: *round,
        to_play: to_play.as_ref().or(seats.first()),
        player: &|name| {
            seated
                .contains(name)
                .then(|| players.get(name).copied().unwrap_or_default())
        },
        tile: &|name| tiles.get(name).copied(),
    };
    for (marker, ship) in ships {
        check_ship(*marker, ship, &table, &mut |key, flaw| {
            report(format!(".ships.{marker}{key}"), flaw)
        });
    }
    let mut forts = BTreeMap::new();
    for (name, tile) in tiles {
        check_tile(name, tile, &mut forts, &mut |key, flaw| {
            report(format!(".tiles.{}{key}", name.as_key()), flaw)
        });
    }
    faults
}
