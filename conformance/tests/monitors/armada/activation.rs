//! What players may do in the Joint Activation Phase: 5.25 to 5.54, 10.51, 11.3, 11.13, 12.12, 15.3.

use std::collections::BTreeMap;

use armada_rules::{Action, Hex, Month, Phase, Side, Site, Violation};

use super::borders;
use super::log::Log;
use super::past::Past;
use super::scene::{Piece, Role, Scene, WINTER_YARDS, names};
use super::tracks::{berths, city_hex, is_port, third};
use super::treasury::awaited_treasure;

pub fn rights(scene: &Scene, past: &Past, log: &mut Log) {
    let settled = scene.is_quiet() && past.debts.is_empty() && !scene.any(Piece::is_engaged);
    if scene.table.phase != Some(Phase::JointActivation) || !settled {
        return;
    }
    for piece in scene.all(|it| !it.treasure_fleet) {
        match (&piece.track, piece.at) {
            (Some(track), _) => {
                advancing(scene, piece, track, log);
                activating(scene, piece, track, log);
            }
            (None, Some(_)) => refitting(scene, piece, log),
            (None, None) => building(scene, piece, log),
        }
    }
    for side in Side::ALL {
        disbanding(scene, side, log);
    }
    treasure_fleet(scene, log);
}

fn is_winter(scene: &Scene) -> bool {
    scene.month() == Some(Month::Winter)
}

fn building(scene: &Scene, piece: &Piece, log: &mut Log) {
    if piece.nation.maintained_by() != Some(Side::Spanish) || !piece.lost.is_empty() {
        return;
    }
    for track in berths(scene, piece) {
        let build = Action::Build {
            units: names(&[piece]),
            track: track.clone(),
            r#box: None,
            cost: 0,
        };
        if piece.is_ship() && is_winter(scene) {
            if WINTER_YARDS.contains(&track.as_str()) {
                log.grant(
                    "15.31 Spain may build at its four yards in Winter",
                    scene,
                    [build],
                );
            }
        } else if piece.eliminated {
            log.grant("5.25 Spain may raise its own units again", scene, [build]);
        }
    }
}

fn advancing(scene: &Scene, piece: &Piece, track: &Site, log: &mut Log) {
    let next = piece.r#box.unwrap_or(1) + 1;
    if next > 4 || !is_port(scene, track) {
        return;
    }
    let advance = Action::Advance {
        units: names(&[piece]),
        r#box: next,
        cost: 0,
    };
    if city_hex(scene, track).is_some_and(|hex| scene.is_besieged(hex)) {
        log.grant("10.51 units advance on a besieged track", scene, [advance]);
    } else if is_winter(scene) {
        log.grant("15.33 units advance in Winter", scene, [advance]);
    }
}

fn activating(scene: &Scene, piece: &Piece, track: &Site, log: &mut Log) {
    let area = scene
        .game
        .given()
        .areas
        .get(track)
        .filter(|_| !piece.is_ship());
    for &hex in area.iter().flat_map(|area| area.hexes.iter().flatten()) {
        let free = !scene.is_held_by(piece.side.enemy(), hex)
            && scene.admits(hex, piece.kind.arm()) == Some(true);
        if free && borders::is_within_bounds(scene, piece, [hex; 2]) {
            let activate = Action::Activate {
                units: names(&[piece]),
                hex: Some(hex),
                cost: 0,
            };
            log.grant(
                "5.29 troops may appear in any hex of their area, in any month",
                scene,
                [activate],
            );
        }
    }
}

fn refitting(scene: &Scene, ship: &Piece, log: &mut Log) {
    if !ship.is_ship() || ship.role != Role::Free {
        return;
    }
    let laden = scene.any(|it| it.is_cargo() && it.is_stacked_with(ship));
    let overfilled = scene.any(|it| it.just_deactivated && it.excess);
    if let Some(port) = berths(scene, ship).next().filter(|_| !laden && !overfilled) {
        let deactivate = Action::Deactivate {
            ports: [(port.clone(), names(&[ship]))].into(),
            forced: false,
            side: None,
            best_plan: None,
        };
        log.grant(
            "5.53 a ship may de-activate in a friendly port with room",
            scene,
            [deactivate],
        );
    }
    if is_winter(scene) && !ship.lost.is_empty() {
        let repair = Action::Repair {
            units: names(&[ship]),
            cost: 0,
        };
        log.grant("15.33 ships may be repaired in Winter", scene, [repair]);
    }
    let consorts =
        scene.all(|it| it.is_stacked_with(ship) && it.fleet.is_some() && it.fleet > ship.fleet);
    if let (Some(fleet), Some(into)) = (
        &ship.fleet,
        consorts.first().and_then(|it| it.fleet.as_ref()),
    ) {
        let members =
            scene.all(|it| it.fleet.as_ref() == Some(fleet) || it.fleet.as_ref() == Some(into));
        if members.iter().all(|it| it.is_stacked_with(ship)) {
            let combine = Action::CombineFleets {
                fleet: fleet.clone(),
                into: into.clone(),
            };
            log.grant(
                "12.12 fleets may combine, whatever their stores",
                scene,
                [combine],
            );
        }
    }
}

/// 11.3 is a penalty, so there must always be a way to suffer it.
fn disbanding(scene: &Scene, side: Side, log: &mut Log) {
    let mut troops = scene.all(|it| it.side == side && !it.is_ship() && it.at.is_some());
    troops.truncate(third(scene, troops.len()));
    let units = names(&troops);
    log.grant(
        "11.3 any third of the land units may be removed",
        scene,
        [Action::RemoveThird { side, units }],
    );

    // A search that is cut short may offer one poor plan after another.
    if scene.game.given().search_limit.is_none()
        && scene.any(|it| it.side == side && it.is_afloat())
    {
        let plan = scene
            .game
            .forced_deactivation_plan(side)
            .unwrap_or_else(|| offered_plan(scene, side));
        log.grant(
            "11.3 a forced de-activation can be carried out",
            scene,
            [plan],
        );
    }
}

/// The plan that a ruling holds up against saving no ship at all. It may still need a fact.
fn offered_plan(scene: &Scene, side: Side) -> Action {
    let step = |ports| Action::Deactivate {
        ports,
        forced: true,
        side: Some(side),
        best_plan: None,
    };
    let refusal = scene.game.check(&step(BTreeMap::new())).err();
    let mut ports = BTreeMap::<_, Vec<_>>::new();
    for violation in refusal.iter().flat_map(|it| it.violations()) {
        if let Violation::TooFewSaved { plan, .. } | Violation::TooLittleSaved { plan, .. } =
            violation
        {
            for berth in plan.iter() {
                ports
                    .entry(berth.port.clone())
                    .or_default()
                    .push(berth.ship.clone());
            }
        }
    }
    step(ports)
}

fn treasure_fleet(scene: &Scene, log: &mut Log) {
    let summer = matches!(
        scene.month(),
        Some(Month::June | Month::July | Month::August)
    );
    let (Some(fleet), true) = (
        awaited_treasure(scene),
        summer && scene.year() == Some(1587),
    ) else {
        return;
    };
    let given = scene.game.given();
    let open = |hex: &&Hex| {
        Some(hex.column()) == given.west_edge
            && scene.admits(**hex, fleet.kind.arm()) == Some(true)
            && !scene.is_held_by(Side::English, **hex)
    };
    for &hex in given.hexes.keys().filter(open) {
        let place = Action::PlaceTreasureFleet {
            unit: fleet.name.clone(),
            hex,
        };
        log.grant(
            "11.13 the Treasure Fleet may enter anywhere on the west edge",
            scene,
            [place],
        );
    }
}
