//! What an onlooker would write down of the present turn, from the steps alone.

use std::collections::BTreeMap;

use colony_rules::{Act, Action, Claim, Exit, Name, Nation, Pair, Position, SurrenderKind};

use super::table::{pair, ships};
use super::{Colony, Moment};
use crate::monitors::harness::Notes;

/// Each pair is in the order of the nations.
#[derive(Clone, Default)]
pub struct Minutes {
    pub wars_at_dawn: Vec<Pair>,
    pub alliances_formed: Vec<Pair>,
    pub pacts_signed: Vec<Pair>,
    pub peaces_made: Vec<Pair>,
    /// Who did it, and to whom.
    pub declared: Vec<(Nation, Nation)>,
    pub left_alliance: Vec<(Nation, Nation, Exit)>,
    pub broke_pact: Vec<(Nation, Nation)>,
    pub surrenders: Vec<(Nation, SurrenderKind, Claim)>,
    pub collected: Vec<Nation>,
    pub zones: BTreeMap<Name, u32>,
}

impl Minutes {
    pub fn has_left(&self, by: Nation, with: Nation) -> bool {
        self.left_alliance
            .iter()
            .any(|left| (left.0, left.1) == (by, with))
    }

    /// Whether a declaration took a nation out of its alliance, and it has not said why.
    pub fn left_by_war(&self, by: Nation, with: Nation) -> bool {
        self.left_alliance.contains(&(by, with, Exit::War))
    }

    /// What a victor has claimed of a loser in this turn, if there was a surrender.
    pub fn claim(&self, loser: Nation, victor: Nation) -> Option<&Claim> {
        let surrenders = self.surrenders.iter();
        let claims = surrenders.filter(|(by, _, claim)| (*by, claim.victor) == (loser, victor));
        claims
            .map(|(_, _, claim)| claim)
            .max_by_key(|claim| claim.term.is_some())
    }

    /// The claims of a surrender whose terms take effect with it.
    pub fn fresh_terms<'a>(
        &self,
        loser: Nation,
        to: &'a [Claim],
    ) -> impl Iterator<Item = &'a Claim> {
        to.iter().filter(move |claim| {
            let earlier = self.claim(loser, claim.victor);
            claim.term.is_some() && earlier.is_none_or(|earlier| earlier.term.is_none())
        })
    }
}

impl Notes<Colony> for Minutes {
    fn open(position: &Position) -> Self {
        let mut minutes = Self::default();
        let mut wars: Vec<_> = position.wars.iter().map(|&[a, b]| pair(a, b)).collect();
        // Going back through the acts leads to the wars as they stood before the first.
        for act in position.this_turn.iter().rev() {
            match *act {
                Act::DeclaredWar { by, on } => {
                    minutes.declared.push((by, on));
                    wars.retain(|war| *war != pair(by, on));
                }
                Act::Allied { between: [a, b] } => minutes.alliances_formed.push(pair(a, b)),
                Act::SignedPact {
                    between: [a, b], ..
                } => minutes.pacts_signed.push(pair(a, b)),
                Act::LeftAlliance { by, with, how } => minutes.left_alliance.push((by, with, how)),
                Act::BrokePact { by, with } => minutes.broke_pact.push((by, with)),
                Act::MadePeace { between: [a, b] } => {
                    minutes.peaces_made.push(pair(a, b));
                    wars.push(pair(a, b));
                }
                Act::Surrendered {
                    by,
                    kind,
                    ref claim,
                } => {
                    minutes.surrenders.push((by, kind, claim.clone()));
                    wars.push(pair(by, claim.victor));
                }
                _ => {}
            }
        }
        minutes.wars_at_dawn = wars;
        let collected = position
            .nations
            .iter()
            .filter(|(_, has)| has.collected.is_some());
        minutes.collected = collected.map(|(nation, _)| *nation).collect();
        let moved = ships(position)
            .iter()
            .filter(|(_, ship)| ship.zones_moved > 0);
        minutes.zones = moved
            .map(|(name, ship)| (name.clone(), ship.zones_moved))
            .collect();
        minutes
    }

    fn next(before: &Moment, action: &Action, after: &Position) -> Self {
        let mut minutes = before.notes.clone();
        match *action {
            Action::Adjust {
                set: None,
                remove: None,
                ..
            } => {}
            Action::Adjust { .. } => return Self::open(after),
            Action::EndTurn { .. } => {
                let wars_at_dawn = before
                    .position
                    .wars
                    .iter()
                    .map(|&[a, b]| pair(a, b))
                    .collect();
                return Self {
                    wars_at_dawn,
                    ..Self::default()
                };
            }
            Action::DeclareWar { by, on } if before.declares_anew(by, on) => {
                minutes.declared.push((by, on));
                if before.would_leave_alliance(by, on) {
                    minutes.left_alliance.push((by, on, Exit::War));
                }
                if before.would_break_pact(by, on) {
                    minutes.broke_pact.push((by, on));
                }
            }
            Action::FormAlliance { between: [a, b] }
                if !minutes.alliances_formed.contains(&pair(a, b)) =>
            {
                minutes.alliances_formed.push(pair(a, b));
                // Nobody has left the new alliance yet.
                minutes
                    .left_alliance
                    .retain(|left| pair(left.0, left.1) != pair(a, b));
            }
            Action::NegotiatePeace {
                between: [a, b], ..
            } => minutes.peaces_made.push(pair(a, b)),
            Action::SignPact {
                between: [a, b], ..
            } => minutes.pacts_signed.push(pair(a, b)),
            Action::BreakAlliance {
                by,
                with,
                refused_aid,
            } if before.would_leave_alliance(by, with) || minutes.left_by_war(by, with) => {
                minutes
                    .left_alliance
                    .retain(|left| *left != (by, with, Exit::War));
                let how = if refused_aid {
                    Exit::RefusedAid
                } else {
                    Exit::Choice
                };
                minutes.left_alliance.push((by, with, how));
            }
            Action::Surrender { by, kind, ref to } => {
                minutes
                    .surrenders
                    .extend(to.iter().map(|claim| (by, kind, claim.clone())));
            }
            Action::CollectIncome { nation, .. } => minutes.collected.push(nation),
            Action::MoveFleet {
                nation,
                ref fleet,
                zones,
                ..
            } => {
                for (name, _) in before.fleet(nation, fleet) {
                    let moved = minutes.zones.entry(name.clone()).or_default();
                    *moved = moved.saturating_add(zones);
                }
            }
            _ => {}
        }
        minutes
    }
}
