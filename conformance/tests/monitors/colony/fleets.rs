//! The notes to the naval chart, and the interception chart.

use colony_rules::{Action, Effect, Mode, Sea, ShipType};

use super::navy::{is_capital, is_crippled};
use super::table::in_rotation;
use super::{History, Moment, Monitor, Seen};
use crate::monitors::harness::{granted, holds};

pub const MONITORS: &[Monitor] = &[
    Monitor::ban(
        "naval/fleet-limit a fleet has 10 capital and 20 support ships at most",
        3,
        overfills,
    ),
    Monitor::ban(
        "naval/fleet-limit a fleet that has more does not move",
        1,
        sails_overfull,
    ),
    Monitor::ban(
        "naval/crippled a cripple moves one zone a turn",
        30,
        hurries_a_cripple,
    ),
    Monitor::ban(
        "naval/transport only a merchant carries a unit, and only one",
        50,
        overloads,
    ),
    Monitor::ban("interception a dash gives no roll", 30, blockades_at_sea),
    Monitor::new(
        "interception fleets meet at or under the printed chance",
        50,
        intercepts,
    ),
    Monitor::new("naval a fleet may move", 1000, may_move),
];

fn overfills(now: &Moment, step: &Action) -> bool {
    let Action::JoinFleet {
        nation,
        fleet,
        ships,
    } = step
    else {
        return false;
    };
    [(true, 10), (false, 20)]
        .into_iter()
        .any(|(capital, limit)| {
            let of_class = now
                .navy(*nation)
                .filter(|(_, ship)| is_capital(ship) == capital);
            let (members, others): (Vec<_>, Vec<_>) =
                of_class.partition(|(_, ship)| ship.fleet.as_ref() == Some(fleet));
            let joining = others
                .iter()
                .filter(|(name, _)| ships.contains(name))
                .count();
            joining > 0 && members.len() + joining > limit
        })
}

fn sails_overfull(now: &Moment, step: &Action) -> bool {
    let Action::MoveFleet { nation, fleet, .. } = step else {
        return false;
    };
    let ships = now.fleet(*nation, fleet);
    let capital = ships.iter().filter(|(_, ship)| is_capital(ship)).count();
    capital > 10 || ships.len() - capital > 20
}

fn hurries_a_cripple(now: &Moment, step: &Action) -> bool {
    let Action::MoveFleet {
        nation,
        ref fleet,
        zones,
        ..
    } = *step
    else {
        return false;
    };
    now.fleet(nation, fleet).into_iter().any(|(name, ship)| {
        let moved = now.notes.zones.get(name).copied().unwrap_or(0);
        is_crippled(ship) && moved.saturating_add(zones) > 1
    })
}

fn overloads(now: &Moment, step: &Action) -> bool {
    let Action::MoveFleet {
        nation,
        ref fleet,
        troops,
        ..
    } = *step
    else {
        return false;
    };
    let ships = now.fleet(nation, fleet).into_iter();
    troops as usize
        > ships
            .filter(|(_, ship)| ship.kind == ShipType::Merchant)
            .count()
}

fn blockades_at_sea(_: &Moment, step: &Action) -> bool {
    matches!(step, Action::Intercept { sea, modes, .. } if *sea != Sea::Port && modes.contains(&Mode::Blockade))
}

fn intercepts(history: &History) -> Seen {
    let step = history.last()?;
    let Action::Intercept { sea, modes, roll } = *step.action else {
        return None;
    };
    let by_sea = |[open, coastal, port]: [u32; 3]| match sea {
        Sea::Open => open,
        Sea::Coastal => coastal,
        Sea::Port => port,
    };
    let given = step.before.game.given().two_blockades.get(&sea);
    let chance = match modes {
        [Mode::Patrol, Mode::Patrol] => Some(by_sea([80, 100, 100])),
        [Mode::Evasive, Mode::Evasive] => Some(0),
        [Mode::Blockade, Mode::Blockade] => given.copied(),
        _ if !modes.contains(&Mode::Blockade) => Some(by_sea([10, 25, 50])),
        _ if modes.contains(&Mode::Patrol) => Some(100),
        _ => Some(80),
    };
    let met = step
        .effects
        .iter()
        .any(|effect| matches!(effect, Effect::Intercepted { .. }));
    holds(
        chance.is_some_and(|chance| met == (roll <= chance)),
        "the result is wrong",
    )
}

fn may_move(history: &History) -> Seen {
    let nation = in_rotation(history);
    let (name, ship) = history
        .now()
        .navy(nation)
        .find(|(_, ship)| ship.zones_moved < 1000)?;
    let fleet = ship.fleet.as_ref().unwrap_or(name).clone();
    granted(
        history,
        [Action::MoveFleet {
            nation,
            fleet,
            zones: 1,
            troops: 0,
        }],
    )
}
