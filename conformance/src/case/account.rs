//! What one player may be told of a step. Each crate decides what is secret.

use crate::Ruleset;
use crate::games::rules::{Judgement, Ruled};
use crate::games::ruling::Ruling;

/// A step as one player looks at it.
pub struct Onlooker<'a, R: Ruleset> {
    side: &'a R::Side,
    action: &'a R::Action,
    own: bool,
}

impl<'a, R: Ruleset> Onlooker<'a, R> {
    /// `game` is the position before the step.
    pub fn new(game: &R::Game, side: &'a R::Side, action: &'a R::Action) -> Self {
        let own = R::actors(game, action).contains(side);
        Self { side, action, own }
    }

    /// Whether the player may read the order itself. Nobody else learns of a refused one.
    pub fn sees_order(&self, judgement: &Judgement<R>) -> bool {
        self.own || judgement.is_ok() && R::sees_order(self.side, self.action)
    }

    /// Whether the step is in the player's account at all.
    pub fn sees_step(&self, judgement: &Judgement<R>) -> bool {
        self.sees_order(judgement) || !self.judgement(judgement).effects.is_empty()
    }

    /// The ruling, with nothing that is another's secret.
    pub fn ruling(&self, ruled: &Ruled<R>) -> Ruling {
        let mut ruling = self.judgement(&ruled.judgement);
        let explained = self.sees_order(&ruled.judgement)
            && (ruled.judgement.is_ok() || R::sees_refusal(self.side, self.action));
        let told = ruled
            .rests_on
            .iter()
            .filter(|basis| explained && R::sees_basis(self.side, basis, self.own));
        ruling.rests_on = Some(told.map(R::basis).collect());
        ruling
    }

    /// The same, without what it rests on.
    pub fn judgement(&self, judgement: &Judgement<R>) -> Ruling {
        match judgement {
            Ok(outcome) => R::ruling(&Ok(R::outcome_for(self.side, self.action, outcome))),
            Err(_) if self.own && R::sees_refusal(self.side, self.action) => R::ruling(judgement),
            Err(_) => Ruling::bare(R::verdict(judgement)),
        }
    }
}
