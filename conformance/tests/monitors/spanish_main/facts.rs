//! What the sheet leaves to the base game is asked for, not assumed.

use main_rules::{Action, Arrival, Decliner, Name};

use super::{History, Monitor, Seen};
use crate::monitors::harness::{holds, verb};

pub const MONITORS: &[Monitor] = &[Monitor::new(
    "no step is legal on a fact that was not given",
    500,
    was_given,
)];

fn was_given(history: &History) -> Seen {
    let step = history.last()?;
    let (before, given) = (step.before, step.before.game.given());
    let edge_known = |tile: &Name| before.position.tiles[tile].original_edge.is_some();
    let may_sail = |ship| before.ship(ship).party.is_none() || given.sail_without_party.is_some();
    let known = match *step.action {
        Action::Give { .. } => given.gifts.is_some(),
        Action::LandHo { reveals, .. } if reveals.blank => given.land_ho_again.is_some(),
        Action::LandHo { ref tile, .. } | Action::Landfall { ref tile, .. } => edge_known(tile),
        Action::LoadTreasure { ship, .. }
            if before.turn_of(ship).arrived == Some(Arrival::Landfall) =>
        {
            given.chest_at_landfall.is_some()
        }
        Action::Move { ship, .. } => may_sail(ship),
        Action::SailHome { ship } => may_sail(ship) && edge_known(before.berth(ship)?),
        Action::SendParty { ref tile, .. } => {
            let mut parties = before.position.ships.values().flat_map(|ship| &ship.party);
            given.rival_parties.is_some() || parties.all(|party| party.tile != *tile)
        }
        Action::ShipAhoy {
            declined_by: Some(Decliner::Challenger),
            damage,
            can_take,
            ..
        } => damage == 0 || can_take.is_some(),
        _ => return None,
    };
    holds(known, &format!("{} assumes one", verb(step.action)))
}
