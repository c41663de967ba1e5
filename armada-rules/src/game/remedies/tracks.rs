//! Remedies on the tracks and in the treasury: 5.1, 5.29, 5.54, 11.13, 11.3 and 13.22.

use alloc::vec::Vec;

use super::{MOST_OF_A_KIND, Proposals, list, pieces};
use crate::game::queries;
use crate::rules::money;
use crate::state::{Group, Piece};
use crate::{Action, Advice, Berth, Game, Hex, Name, Side, Violation};

/// The same ships by a plan of our own. Troops go where they were sent.
pub(super) fn lay_up(game: &Game, action: &Action, out: &mut Proposals) {
    let Action::Deactivate {
        ports: asked,
        forced,
        side,
        ..
    } = action
    else {
        return;
    };
    let is_ship = |name: &Name| game.piece(name).is_some_and(Piece::is_ship);
    let ships: Vec<_> = asked
        .values()
        .flatten()
        .filter(|name| is_ship(name))
        .cloned()
        .collect();
    let plan = match side.or_else(|| Some(game.piece(ships.first()?)?.side())) {
        Some(side) if *forced => queries::forced_deactivation_plan(&game.judge(), side),
        _ => queries::deactivation_plan(&mut game.judge(), &ships),
    };
    let Some(mut action) = plan else { return };
    let Action::Deactivate { ports, .. } = &mut action else {
        return;
    };
    let berths = ports.iter().flat_map(|(port, ships)| {
        ships.iter().map(|ship| Berth {
            ship: ship.clone(),
            port: port.clone(),
        })
    });
    let plan = berths.collect();
    for (track, units) in asked {
        for troops in units.iter().filter(|name| !is_ship(name)) {
            ports.entry(track.clone()).or_default().push(troops.clone());
        }
    }
    out.push((Advice::LayUp { plan }, action));
}

/// As many land units as are due: those that were named, and then the weakest.
pub(super) fn third(
    game: &Game,
    side: Side,
    named: &[Name],
    violations: &[Violation],
    out: &mut Proposals,
) {
    let Some(&Violation::NotAThird { due, .. }) = violations
        .iter()
        .find(|it| matches!(it, Violation::NotAThird { .. }))
    else {
        return;
    };
    let mut named: Vec<_> = pieces(game, named).iter().map(|unit| unit.id).collect();
    named.sort_unstable();
    let mut troops: Group = money::on_map(&game.judge(), side)
        .filter(|unit| !unit.is_ship())
        .collect();
    troops.sort_by_key(|unit| (named.binary_search(&unit.id).is_err(), unit.strength));
    let units = game
        .facts
        .names(troops.into_iter().take(due as usize))
        .to_vec();
    out.push((
        Advice::Remove {
            units: list(&units),
        },
        Action::RemoveThird { side, units },
    ));
}

/// The same step with the hex, the box or the figure that its breach gives.
pub(super) fn figures(action: &Action, violations: &[Violation], out: &mut Proposals) {
    for violation in violations {
        let mut mended = action.clone();
        let advice = match (violation, &mut mended) {
            (Violation::WrongActivationHex { hexes, .. }, Action::Activate { units, cost, .. }) => {
                let enter = |&hex: &Hex| {
                    (
                        Advice::EnterAt { hex },
                        Action::Activate {
                            units: units.clone(),
                            hex: Some(hex),
                            cost: *cost,
                        },
                    )
                };
                return out.extend(hexes.iter().take(MOST_OF_A_KIND).map(enter));
            }
            (&Violation::NotWestEdge { column, .. }, Action::PlaceTreasureFleet { hex, .. }) => {
                *hex = Hex::new(column, hex.row()).unwrap_or(*hex);
                Advice::EnterAt { hex: *hex }
            }
            (
                &Violation::NoSuchBox { boxes, .. },
                Action::Advance { r#box, .. }
                | Action::Build {
                    r#box: Some(r#box), ..
                },
            ) => {
                *r#box = (*r#box).min(boxes).max(1);
                Advice::UseBox { r#box: *r#box }
            }
            (
                &Violation::WrongVictualsAtSea { due, .. }
                | &Violation::WrongVictualsOnCoast { due, .. },
                Action::Victual { points, .. },
            ) => {
                *points = Some(due);
                Advice::Spend { points: due }
            }
            _ => continue,
        };
        return out.push((advice, mended));
    }
}
