//! `ship-ahoy`.

use super::freedom;
use crate::questions::challenger_damage;
use crate::rules::findings::Report;
use crate::rules::judge::Judge;
use crate::rules::ship_ahoy;
use crate::{Basis, Clause, Decliner, Effect, Fault, Figure, Marker, Need};

/// The fields of the step.
#[derive(Clone, Copy)]
pub(crate) struct Challenge {
    pub challenger: Marker,
    pub challenged: Marker,
    pub declined_by: Option<Decliner>,
    pub damage: u32,
    pub can_take: Option<u32>,
    pub strikes: bool,
    pub fights_on: bool,
}

/// The rulebook runs the challenge. The sheet speaks only of a challenger that declines.
pub(crate) fn settle(j: &mut Judge<'_>, step: Challenge) -> Option<()> {
    let Challenge {
        challenger,
        challenged,
        ..
    } = step;
    j.require(challenger != challenged, || Fault::SameShip {
        ship: challenger,
    });
    let ship = j.ship(challenger);
    j.ship(challenged);
    if let Some(ship) = ship {
        freedom::to_act(j, challenger, ship);
        j.legal_by(|_| {
            ship.this_turn
                .declined
                .then_some(Basis::ChallengesAgain { ship: challenger })
        });
    }
    j.cite(Clause::ShipAhoy);
    let taken = damage_taken(j, step);
    if let Some(ship) = ship.filter(|_| taken > 0) {
        j.add(Figure::Damage, ship.damage, taken);
        j.effect(|| Effect::Damaged {
            ship: challenger,
            damage: taken,
        });
    }
    if j.known(step.declined_by, || Need::DeclinedBy)? == Decliner::Challenger {
        ship_ahoy::action_ceases(j, challenger, challenged, step.fights_on);
        ship_ahoy::keeps_colours(j, challenger, step.strikes, step.damage - taken);
    } else {
        j.effect(|| Effect::LeftToBaseRules {
            challenger,
            challenged,
        });
    }
    Some(())
}

/// How much a challenger can take is asked only where 5.62 may turn on it.
fn damage_taken(j: &mut Judge<'_>, step: Challenge) -> u32 {
    let ship = step.challenger;
    if step.damage > 0 && step.can_take.is_none() {
        match step.declined_by {
            None | Some(Decliner::Challenger) => j.ask(Need::CanTake { ship }),
            Some(_) => j.legal_by(|_| Some(Basis::TakesAllDamage { ship })),
        }
    }
    challenger_damage(step.damage, step.can_take.unwrap_or(step.damage))
        .value
        .taken
}
