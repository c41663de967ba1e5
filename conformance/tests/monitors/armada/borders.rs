//! 8.14 to 8.19: where troops may go.

use armada_rules::{Arm, Hex, Nation, Phase, Region};

use super::log::Log;
use super::orders;
use super::past::Past;
use super::scene::{Piece, Role, Scene, names};
use super::step::Step;

const NETHERLANDS: [Region; 2] = [Region::ProtestantNetherlands, Region::CatholicNetherlands];
const BRITAIN: [Region; 2] = [Region::England, Region::Scotland];

fn is_dutch(piece: &Piece) -> bool {
    !piece.is_ship() && piece.nation == Nation::Dutch
}

fn is_scot(piece: &Piece) -> bool {
    let nations = [Nation::ScottishCatholic, Nation::ScottishProtestant];
    !piece.is_ship() && nations.contains(&piece.nation)
}

/// Whether 8.14 and 8.16 plainly let a unit move or attack between two hexes.
pub fn is_within_bounds(scene: &Scene, piece: &Piece, hexes: [Hex; 2]) -> bool {
    let within = |regions: [Region; 2]| {
        hexes
            .iter()
            .all(|&hex| scene.region(hex).is_some_and(|it| regions.contains(&it)))
    };
    (!is_dutch(piece) || within(NETHERLANDS)) && (!is_scot(piece) || within(BRITAIN))
}

pub fn bans(step: &Step<'_>, log: &mut Log) {
    let scene = step.before;
    for (was, is) in step.pairs().filter(|_| !step.carries_stranded_troops()) {
        let landed = was.is_cargo() && is.is_ashore();
        let Some(to) = is.at.filter(|_| was.at != is.at || landed) else {
            continue;
        };
        // 5.29 itself says that the hexes of these two tracks lie in the Netherlands.
        let mustered = was
            .track
            .iter()
            .any(|it| it.as_str().ends_with("-netherlands"));
        if is_dutch(is) && mustered {
            continue;
        }
        let monitor = match (
            is_dutch(is),
            is_scot(is),
            was.at
                .is_some_and(|from| is_within_bounds(scene, is, [from; 2])),
        ) {
            (true, _, true) => "8.14 the Dutch do not leave the Netherlands",
            (true, _, false) => "8.14 the Dutch from elsewhere go only to the Netherlands",
            (_, true, true) => "8.16 Scots do not leave Scotland and England",
            (_, true, false) => "8.16 Scots from elsewhere go only to Scotland or England",
            _ => continue,
        };
        log.hold(monitor, is_within_bounds(scene, is, [to; 2]));
    }
    let Some(fight) = step.attack() else { return };
    for piece in &fight.attackers {
        let within = is_within_bounds(scene, piece, [fight.from, fight.hex]);
        if is_dutch(piece) {
            log.hold("8.14 the Dutch attack only within the Netherlands", within);
        } else if is_scot(piece) {
            log.hold("8.16 Scots attack only within Scotland and England", within);
        }
    }
}

/// The right, if any, by which these troops may enter or attack a hex.
fn right(scene: &Scene, past: &Past, piece: &Piece, hexes: [Hex; 2]) -> Option<&'static str> {
    let [from, to] = hexes.map(|hex| scene.region(hex));
    let northward = to == Some(NETHERLANDS[0]) && from == Some(NETHERLANDS[1]);
    if !is_within_bounds(scene, piece, hexes) {
        None
    } else if past.landed.contains(&piece.name) {
        Some("8.19 troops may march and fight in the turn they land")
    } else if is_dutch(piece) {
        Some("8.14 the Dutch have the run of both Netherlands")
    } else if is_scot(piece) {
        Some("8.16 Scots have the run of Scotland and England")
    } else if piece.nation == Nation::German && northward {
        Some("8.15 Germans may enter or attack the Protestant Netherlands")
    } else {
        None
    }
}

pub fn rights(scene: &Scene, past: &Past, log: &mut Log) {
    let Some(side) = scene.table.phasing.filter(|_| scene.is_quiet()) else {
        return;
    };
    let marching = scene.is_phase(Phase::LandMovement, side);
    if !marching && !scene.is_phase(Phase::LandCombat, side) {
        return;
    }
    for piece in scene.all(|it| it.is_ashore() && it.side == side && it.role == Role::Free) {
        let from = piece.at.unwrap();
        for to in scene.around(from) {
            let Some(right) = right(scene, past, piece, [from, to]) else {
                continue;
            };
            let fought_over = scene.is_besieged(to)
                || scene.table.contested.contains(&to)
                || past
                    .phase
                    .attacked
                    .keys()
                    .any(|it| scene.piece(it).at == Some(to));
            if marching {
                let open = scene.admits(to, Arm::Troops) == Some(true);
                if open && !scene.is_held_by(side.enemy(), to) {
                    log.grant(right, scene, [orders::go(&[piece], to)]);
                }
            } else if scene.has(side.enemy(), Arm::Troops, to) && !fought_over {
                log.grant(right, scene, [orders::attack(names(&[piece]), to, None)]);
            }
        }
    }
}
