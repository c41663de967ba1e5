//! The ruling on a legal step.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use crate::sheet::clause::Cites;
use crate::state::{Change, Event, Facts};
use crate::{Clause, Effect, List, Name};

/// What a legal step does, and the clauses that allowed or shaped it.
#[derive(Clone)]
pub struct Outcome {
    pub(crate) facts: Arc<Facts>,
    pub(crate) events: Vec<Event>,
    pub(crate) cites: Cites,
}

impl Outcome {
    /// What happens, in order.
    pub fn effects(&self) -> impl Iterator<Item = Effect> + '_ {
        let alike = |a: &Event, b: &Event| matches!((a, b), (Event::Units(_, a), Event::Units(_, b)) if a == b);
        self.events
            .chunk_by(alike)
            .filter_map(|run| effect(&self.facts, run))
    }

    /// The clauses that the ruling rests on, in the order of the sheet.
    pub fn cites(&self) -> impl Iterator<Item = Clause> + use<> {
        self.cites.iter()
    }

    pub(crate) fn emptied(self) -> Self {
        Self {
            events: Vec::new(),
            cites: Cites::default(),
            ..self
        }
    }
}

impl PartialEq for Outcome {
    fn eq(&self, other: &Self) -> bool {
        self.cites == other.cites && self.effects().eq(other.effects())
    }
}

impl Eq for Outcome {}

impl fmt::Debug for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Outcome")
            .field("effects", &self.effects().collect::<Vec<_>>())
            .field("cites", &self.cites().collect::<Vec<_>>())
            .finish()
    }
}

fn effect(facts: &Facts, run: &[Event]) -> Option<Effect> {
    Some(match *run.first()? {
        Event::Units(_, change) => {
            let ids = run.iter().flat_map(Event::units);
            unit_effect(
                facts,
                ids.map(|&id| facts.counters.name(id)).collect(),
                change,
            )?
        }
        Event::Say(ref effect) => Effect::clone(effect),
        Event::Phase {
            turn,
            phase,
            phasing,
        } => Effect::PhaseOpened {
            turn,
            phase,
            phasing,
        },
        Event::InterceptionsOver(side) => Effect::InterceptionsOver { side },
        Event::RevenueDue => Effect::RevenueDue {},
        Event::Control(slot, side) => Effect::Captured {
            city: facts.site(slot),
            side,
        },
        Event::Contested(hex, true) => Effect::Contested { hex },
        Event::Contested(hex, false) => Effect::Uncontested { hex },
        Event::Stores {
            holder,
            store,
            from,
            to,
            purpose,
        } => Effect::Stores {
            fleet: facts.holder_name(holder),
            store,
            from,
            to,
            purpose,
        },
        Event::CombatEnded(fight) => Effect::CombatEnded {
            hex: fight.defender.hex,
        },
        Event::Fight(_)
        | Event::Siege(..)
        | Event::SiegesOver(_)
        | Event::Treasury(..)
        | Event::Emptied(_)
        | Event::TreasureFleetGone => {
            return None;
        }
    })
}

fn unit_effect(facts: &Facts, units: List<Name>, change: Change) -> Option<Effect> {
    Some(match change {
        Change::Moved { from, to, manner } => Effect::Moved {
            units,
            from,
            to,
            manner,
        },
        Change::Placed(hex) => Effect::Placed { units, hex },
        Change::Activated(hex) => Effect::Activated { units, hex },
        Change::Disembarked(hex) => Effect::Disembarked { units, hex },
        Change::Embarked { ship, .. } => Effect::Embarked {
            units,
            ship: facts.counters.name(ship),
        },
        Change::Relieving(hex) => Effect::Relieving { units, hex },
        Change::Removed => Effect::Removed { units },
        Change::Eliminated(cause) => Effect::Eliminated { units, cause },
        Change::Built { slot, r#box } => Effect::Built {
            units,
            track: facts.site(slot),
            r#box,
        },
        Change::Advanced { slot, r#box } => Effect::Advanced {
            units,
            track: facts.site(slot),
            r#box,
        },
        Change::Deactivated { slot, excess } => Effect::Deactivated {
            units,
            track: facts.site(slot),
            excess,
        },
        Change::Reduced {
            strength,
            left,
            cause,
            ..
        } => Effect::Reduced {
            units,
            strength,
            steps_left: left,
            cause,
        },
        Change::Repaired { strength, .. } => Effect::Repaired { units, strength },
        Change::WindRollOwed(column, season) => Effect::WindRollOwed {
            units,
            column,
            season,
        },
        Change::WindRolled(column, season) => Effect::WindRolled {
            units,
            column,
            season,
        },
        Change::Sought {
            hex,
            roll,
            spotted: true,
        } => Effect::Spotted { units, hex, roll },
        Change::Sought {
            hex,
            roll,
            spotted: false,
        } => Effect::NotSpotted { units, hex, roll },
        Change::Intercepted(hex) => Effect::Intercepted { units, hex },
        Change::Intercepting { hex, attacks: true } => Effect::AttackOwed { units, hex },
        Change::Intercepting {
            hex,
            attacks: false,
        } => Effect::Accompanying { units, hex },
        Change::AttackMade => Effect::AttackMade { units },
        Change::Attacks { hex, strength } => Effect::Attack {
            units,
            hex,
            strength,
        },
        Change::Defends { strength, .. } => Effect::Defence { units, strength },
        Change::Unsighted => Effect::NoRollToSpot { units },
        Change::Screened { .. } => Effect::Screened { units },
        Change::RolledToDisengage { roll, needed } if roll >= needed => Effect::Disengaged {
            units,
            roll,
            needed,
        },
        Change::RolledToDisengage { roll, needed } => Effect::NotDisengaged {
            units,
            roll,
            needed,
        },
        Change::JoinedFleet(fleet) => Effect::JoinedFleet {
            units,
            fleet: facts.fleets.name(fleet),
        },
        Change::LeftFleet(_) => Effect::LeftFleet { units },
        Change::Sighting(_)
        | Change::AttackedFrom(_)
        | Change::Sallied(_)
        | Change::Entered { .. }
        | Change::Reembarked => return None,
    })
}
