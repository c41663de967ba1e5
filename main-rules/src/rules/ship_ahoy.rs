//! The challenger who declines action (5.62).

use super::{Judge, turn};
use crate::{Clause, Decliner, Effect, Fault, Marker, Need, Violation};

/// The fields of a `ship-ahoy` step.
#[derive(Clone, Copy)]
pub(super) struct Challenge {
    pub challenger: Marker,
    pub challenged: Marker,
    pub declined_by: Option<Decliner>,
    pub damage: u32,
    pub can_take: Option<u32>,
    pub strikes: bool,
    pub fights_on: bool,
}

/// The base rules run the challenge. The sheet speaks only of a challenger that declines.
pub(super) fn settle(j: &mut Judge<'_>, challenge: Challenge) -> Option<()> {
    let Challenge {
        challenger,
        challenged,
        damage,
        can_take,
        ..
    } = challenge;
    if challenger == challenged {
        j.invalid(Fault::SameShip { ship: challenger });
    }
    let (ship, _) = j.ship(challenger).zip(j.ship(challenged))?;
    turn::free_to_act(j, challenger, ship);
    let may_have_declined = challenge
        .declined_by
        .is_none_or(|by| by == Decliner::Challenger);
    if may_have_declined && damage > 0 && can_take.is_none() {
        j.ask(Need::CanTake { ship: challenger });
    }
    let taken = damage.min(can_take.unwrap_or(damage));
    if taken > 0 {
        j.add("damage", ship.damage, taken);
        j.effect(Effect::Damaged {
            ship: challenger,
            damage: taken,
        });
    }
    j.cite(Clause::ShipAhoy);
    match challenge.declined_by {
        Some(Decliner::Challenger) => declines(j, challenge, damage - taken),
        Some(_) => j.effect(Effect::LeftToBaseRules {
            challenger,
            challenged,
        }),
        None => j.ask(Need::DeclinedBy),
    }
    Some(())
}

/// 5.62: the action stops at once, and damage that cannot be taken strikes no colours.
fn declines(j: &mut Judge<'_>, challenge: Challenge, lapsed: u32) {
    let Challenge {
        challenger,
        challenged,
        ..
    } = challenge;
    if challenge.fights_on {
        j.illegal(Violation::FightsOn { challenger });
    }
    if challenge.strikes {
        j.illegal(Violation::Strikes { challenger });
    }
    j.effect(Effect::ActionCeases {
        challenger,
        challenged,
    });
    if lapsed > 0 {
        j.effect(Effect::ColoursKept {
            ship: challenger,
            lapsed,
        });
    }
}
