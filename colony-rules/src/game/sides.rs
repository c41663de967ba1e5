//! Rulings for one nation: only on its own orders, and with only what it may know.

use alloc::borrow::Cow;
use alloc::vec;
use alloc::vec::Vec;

use super::Game;
use crate::rules::findings::{Depth, Report};
use crate::rules::judge::Judge;
use crate::{Action, Fault, Nation, Outcome, Refusal, Remedy, Ruling, charts};

impl Game {
    /// Whether a nation may give this order itself.
    pub fn may_order(&self, nation: Nation, action: &Action) -> bool {
        self.actor(action).admits(nation)
    }

    /// [`rule`](Self::rule), for a nation. It is the same whatever the nation's
    /// [`view`](Self::view) hides, so a shot or a claim on a loser's pieces cannot be tried here.
    pub fn rule_for(&self, nation: Nation, action: &Action) -> Ruling {
        match self.known_for(nation, action) {
            Ok(game) => game.rule(action),
            Err(fault) => {
                let mut j = Judge::new(&self.state, &self.given, self.readings, Depth::Everything);
                j.invalid(fault);
                let (findings, outcome) = j.finish();
                Ruling::new(findings.into_record(), outcome)
            }
        }
    }

    /// [`apply`](Self::apply), for a nation, which calls its pieces by its own names.
    ///
    /// # Errors
    /// As [`rule_for`](Self::rule_for) says, but a shot or a claim is taken if it is legal. Where a
    /// secret may stand in the way, the refusal does not say why.
    pub fn apply_for(&mut self, nation: Nation, action: &Action) -> Result<Outcome, Refusal> {
        let foreseen = match self.known_for(nation, action) {
            Ok(game) => Some(game.check(action)?),
            Err(Fault::AgainstASecret) => None,
            Err(fault) => return Err(Refusal::Invalid(vec![fault])),
        };
        let outcome = self.apply(&self.with_entered_names(nation, action.clone()));
        let outcome = outcome.map_err(|_| Refusal::Invalid(vec![Fault::AgainstASecret]))?;
        Ok(foreseen.unwrap_or_else(|| outcome.known_to(nation, action)))
    }

    /// [`remedies`](Self::remedies), for a nation: only for an order of its own, and only from what it knows.
    pub fn remedies_for(&self, nation: Nation, action: &Action) -> Vec<Remedy> {
        let known = self.known_for(nation, action);
        known.map(|game| game.remedies(action)).unwrap_or_default()
    }

    /// The game in which a nation's order can be judged without telling it any secret.
    fn known_for(&self, nation: Nation, action: &Action) -> Result<Cow<'_, Self>, Fault> {
        if !self.may_order(nation, action) {
            return Err(Fault::NotTheirOrder { nation });
        }
        match action {
            Action::Fire { .. } => Err(Fault::AgainstASecret),
            Action::Surrender { kind, to, .. } => {
                let mut terms = to.iter().filter_map(|claim| claim.term);
                let takes_pieces = terms.any(|term| !charts::demand(term, *kind).list().is_empty());
                if takes_pieces || !action.is_refusal_known_to(nation) {
                    Err(Fault::AgainstASecret)
                } else {
                    Ok(Cow::Borrowed(self))
                }
            }
            Action::Build { .. }
            | Action::JoinFleet { .. }
            | Action::LeaveFleet { .. }
            | Action::MoveFleet { .. } => Self::new(self.setup_for(nation))
                .map(Cow::Owned)
                .map_err(|_| Fault::AgainstASecret),
            _ => Ok(Cow::Borrowed(self)),
        }
    }
}
