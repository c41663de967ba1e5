//! Rulings for one player, who orders only their own steps and is told only what they may know.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;

use super::Game;
use crate::rules::findings::{Depth, Report};
use crate::rules::judge::Judge;
use crate::state::State;
use crate::{Action, Fault, Name, Outcome, Refusal, Remedy, Ruling};

impl Game {
    /// Whether a player may give this order: they are its [`actor`](Self::actor), or it takes back
    /// a move of their own ship.
    pub fn may_order(&self, player: &Name, action: &Action) -> bool {
        match action {
            Action::UndoMove { ship, .. } => {
                self.ship(*ship).is_some_and(|ship| ship.player == *player)
            }
            _ => self.actor(action) == Some(player),
        }
    }

    /// [`rule`](Self::rule), for a player's eyes. A step that is not theirs to order is invalid, and
    /// a tile that it would turn up shows only what the step says of it.
    pub fn rule_for(&self, player: &Name, action: &Action) -> Ruling {
        if self.may_order(player, action) {
            return self.as_known_to(player).rule(action);
        }
        let mut judge = Judge::new(&self.state, &self.facts, self.readings, Depth::Everything);
        judge.invalid(Fault::NotTheirOrder {
            player: player.clone(),
        });
        let (findings, outcome) = judge.finish();
        Ruling::new(findings.into_record(), outcome)
    }

    /// [`apply`](Self::apply), for a player. A tile that is turned up shows its real face.
    ///
    /// # Errors
    /// As [`rule_for`](Self::rule_for) says. If only a secret stands in the way, the refusal does not say which.
    pub fn apply_for(&mut self, player: &Name, action: &Action) -> Result<Outcome, Refusal> {
        self.rule_for(player, action).into_result()?;
        self.apply(action)
            .map_err(|_| Refusal::Invalid(vec![Fault::AgainstASecret]))
    }

    /// [`remedies`](Self::remedies), for a player: only for a step of theirs, and only steps that they may order.
    pub fn remedies_for(&self, player: &Name, action: &Action) -> Vec<Remedy> {
        let theirs = self
            .may_order(player, action)
            .then(|| self.as_known_to(player).remedies(action));
        let mut remedies = theirs.unwrap_or_default();
        remedies.retain(|remedy| self.may_order(player, &remedy.action));
        remedies
    }

    /// Whether a step is legal, as far as anyone can tell without the faces of face-down tiles.
    ///
    /// The outcome of [`check`](Self::check) shows the face of a tile explored, and its refusal can
    /// tell where a fort is hidden. This answer is the same whatever lies face down.
    ///
    /// # Errors
    /// As for [`check`](Self::check).
    pub fn check_unseen(&self, action: &Action) -> Result<(), Refusal> {
        self.with_state(self.state.without_faces())
            .check(action)
            .map(drop)
    }

    /// A game that agrees with a player's view, and is the same whatever is hidden from it.
    pub(super) fn as_known_to(&self, player: &Name) -> Self {
        self.with_state(self.state.as_known_to(player))
    }

    fn with_state(&self, state: State) -> Self {
        Self {
            readings: self.readings,
            facts: Arc::clone(&self.facts),
            state,
        }
    }
}
