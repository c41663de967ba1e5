//! 4.2, 11.11 to 11.24, 12.12 and 13.2: money and stores.

use armada_rules::{
    Action, Arm, CombinedStores, Effect, Hex, Month, Name, Nation, Phase, Position, Side, Stores,
    Terrain,
};

use super::log::Log;
use super::scene::{Piece, Scene};
use super::step::Step;

/// The ducats that a side gained, if its treasury is known.
fn gain(step: &Step<'_>, side: Side) -> Option<i64> {
    let ducats = |scene: &Scene| scene.game.treasury(side).map(i64::from);
    Some(ducats(step.after)? - ducats(step.before)?)
}

pub fn revenue(step: &Step<'_>, log: &mut Log) {
    let (Action::NextPhase { .. }, Some(gain)) = (step.action, gain(step, Side::Spanish)) else {
        return;
    };
    let (before, after) = (&step.before.table, &step.after.table);
    let due = step.before.game.given().revenue.spanish.map(i64::from);
    let is_on = |table: &Position| table.turn == 9 && table.phase == Some(Phase::JointActivation);
    let closes = is_on(before) && !is_on(after);
    if before.revenue_paid == Some(true) || before.turn > 9 && before.revenue_paid.is_none() {
        log.hold("4.2 the revenue comes once", gain == 0);
    } else if closes || before.turn < 9 && after.turn > 9 {
        log.hold(
            "4.2 the revenue comes as turn 9's activation ends",
            Some(gain) == due,
        );
    } else if after.turn < 9
        || after.turn == 9 && after.phase != Some(Phase::Maintenance) && before.phase.is_some()
    {
        log.hold("4.2 the revenue comes no sooner", gain == 0);
    }
}

pub fn treasure_fleet(step: &Step<'_>, log: &mut Log) {
    let scene = step.before;
    for (was, is) in step.pairs().filter(|(was, _)| was.treasure_fleet) {
        if let (None, None, Some(hex)) = (was.at, &was.track, is.at) {
            let west = scene.game.given().west_edge == Some(hex.column());
            let phase = scene.table.phase == Some(Phase::JointActivation);
            log.hold(
                "11.13 the Treasure Fleet enters in the west, at activation",
                west && phase,
            );
            let summer = matches!(
                scene.month(),
                Some(Month::June | Month::July | Month::August)
            );
            let first = !was.eliminated && !scene.table.treasure_fleet_gone;
            let dated = scene.year() == Some(1588) || scene.year() == Some(1587) && summer && first;
            log.hold("11.14 it enters once in the summer of 1587", dated);
        }
        let Some(gain) = gain(step, Side::English).filter(|_| was.is_afloat() && is.eliminated)
        else {
            continue;
        };
        match step.action {
            Action::RollWind { .. } => log.hold("11.11 the wind earns England nothing", gain == 0),
            Action::Resolve { .. } if matches!(scene.year(), Some(1587 | 1588)) => {
                log.hold(
                    "11.11 sinking the Treasure Fleet earns 500 ducats",
                    gain >= 500,
                );
            }
            _ => {}
        }
    }
}

pub fn maintenance(step: &Step<'_>, log: &mut Log) {
    use Nation::{Burgundian, English, German, Italian, Spanish, Walloon};
    let Action::Maintain { side, units } = step.action else {
        return;
    };
    let own: &[_] = match side {
        Side::English => &[English],
        Side::Spanish => &[Spanish, German, Walloon, Burgundian, Italian],
    };
    let charged = match units {
        Some(units) => step.before.named(units),
        None => step
            .before
            .all(|it| it.at.is_some() && own.contains(&it.nation)),
    };
    let rates = serde_json::to_value(step.before.game.given().upkeep).unwrap();
    let cost = |it: &&Piece| {
        it.upkeep
            .map(i64::from)
            .or(rates[it.kind.to_string()].as_i64())
    };
    let bill: Option<i64> = charged.iter().map(cost).sum();
    let exact = gain(step, *side)
        .zip(bill)
        .is_none_or(|(gain, bill)| gain == -bill);
    log.hold(
        "11.24 a side maintains its own nations alone",
        exact && charged.iter().all(|it| own.contains(&it.nation)),
    );
}

/// The stores of a fleet, or of a ship in none.
fn stores(scene: &Scene, fleet: &Name) -> Stores {
    let own = || scene.game.stores(fleet);
    scene.table.fleets.get(fleet).copied().or_else(own).unwrap()
}

pub fn supplies(step: &Step<'_>, log: &mut Log) {
    let (before, after) = (step.before, step.after);
    match step.action {
        Action::CombineFleets { fleet, into } => {
            let (one, other, both) = (
                stores(before, fleet),
                stores(before, into),
                stores(after, into),
            );
            if before.readings().combined_stores == CombinedStores::PoorerFleet {
                let wealth = |it: Stores| Some((it.victuals? + it.munitions?, it.victuals?));
                let poorer = wealth(one)
                    .zip(wealth(other))
                    .is_none_or(|(a, b)| wealth(both) == Some(a.min(b)));
                return log.hold("12.12 or else those of the poorer fleet", poorer);
            }
            let lesser = |of: fn(Stores) -> Option<u16>| {
                of(one)
                    .zip(of(other))
                    .is_none_or(|(a, b)| of(both) == Some(a.min(b)))
            };
            log.hold(
                "12.12 combined fleets keep the lesser stores",
                lesser(|it| it.victuals) && lesser(|it| it.munitions),
            );
        }
        Action::Victual { fleet, .. } => {
            let at_sea = before.any(|it| {
                let member = it.fleet.as_ref().unwrap_or(&it.name) == fleet;
                member
                    && it.is_deep()
                    && it.at.and_then(|hex| before.terrain(hex)) == Some(Terrain::Sea)
            });
            let (had, has) = (
                stores(before, fleet).victuals,
                stores(after, fleet).victuals,
            );
            if at_sea {
                log.hold(
                    "13.22 deep draft at sea spends one victual",
                    had == has.map(|left| left + 1),
                );
            }
        }
        Action::Purchase {
            victuals,
            munitions_cost,
            ..
        } => {
            let price = before.game.given().victuals.price.unwrap_or(0);
            let due = u32::from(*victuals) * u32::from(price) + munitions_cost;
            let paid = |it: &Effect| {
                if let Effect::Paid { ducats, .. } = it {
                    *ducats
                } else {
                    0
                }
            };
            log.hold(
                "11.6 victuals are priced by the fleet",
                step.effects.iter().map(paid).sum::<u32>() == due,
            );
        }
        _ => {}
    }
    for (_, ship) in step
        .pairs()
        .filter(|(was, is)| was.is_afloat() && is.track.is_some())
    {
        let kept = |points: Option<u16>| points.is_some_and(|points| points > 0);
        log.hold(
            "13.26 de-activation forfeits victuals",
            ship.fleet.is_none() && !kept(ship.victuals),
        );
        log.hold(
            "13.34 de-activation forfeits munitions",
            ship.fleet.is_none() && !kept(ship.munitions),
        );
    }
}

/// Whether a turn is known to come after August 1587.
fn is_too_late(scene: &Scene) -> Option<bool> {
    Some(match scene.year()? {
        1587 => scene.month()? > Month::August,
        year => year > 1587,
    })
}

/// The Treasure Fleet, if it has yet to enter play.
pub fn awaited_treasure(scene: &Scene) -> Option<&Piece> {
    let fleets = scene.all(|it| it.treasure_fleet);
    let waiting = |it: &&Piece| it.at.is_none() && it.track.is_none() && !it.eliminated;
    let awaited = !scene.table.treasure_fleet_gone && fleets.iter().all(waiting);
    fleets.first().copied().filter(|_| awaited)
}

/// Whether the Treasure Fleet may have anywhere to enter.
fn has_open_edge(scene: &Scene) -> bool {
    let open =
        |hex| scene.admits(hex, Arm::Ships) != Some(false) && !scene.is_held_by(Side::English, hex);
    let edge = |column| (1..100).filter_map(|row| Hex::new(column, row)).any(open);
    scene.game.given().west_edge.is_none_or(edge)
}

pub fn treasure_fleet_is_due(step: &Step<'_>, log: &mut Log) {
    if is_too_late(step.before) == Some(false)
        && is_too_late(step.after) == Some(true)
        && step.before.any(|it| it.treasure_fleet)
        && has_open_edge(step.before)
    {
        let entered = awaited_treasure(step.before).is_none();
        log.hold(
            "11.14 the Treasure Fleet is not held back past August",
            entered,
        );
    }
}
