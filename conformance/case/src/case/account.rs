//! What one player may be told of a step. Each crate decides what is secret.

use std::collections::HashSet;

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
        let own = R::is_own(game, side, action);
        Self { side, action, own }
    }

    /// Whether the player may read the order itself. Nobody else learns of a refused one.
    pub fn sees_order(&self, judgement: &Judgement<R>) -> bool {
        self.own || judgement.is_ok() && R::sees_order(self.side, self.action)
    }

    /// Whether the player may be told what the ruling rests and turns on.
    pub fn sees_why(&self, judgement: &Judgement<R>) -> bool {
        self.sees_order(judgement) && (judgement.is_ok() || R::sees_refusal(self.side, self.action))
    }

    /// Whether the step is in the player's account at all.
    pub fn sees_step(&self, judgement: &Judgement<R>) -> bool {
        self.sees_order(judgement) || !self.judgement(judgement).effects.is_empty()
    }

    /// The ruling, with nothing that is another's secret.
    pub fn ruling(&self, ruled: &Ruled<R>) -> Ruling {
        let mut ruling = self.judgement(&ruled.judgement);
        let explained = self.sees_why(&ruled.judgement);
        let told = ruled
            .rests_on
            .iter()
            .filter(|basis| explained && R::sees_basis(self.side, basis, self.own));
        ruling.rests_on = Some(told.map(R::basis).collect());
        ruling
    }

    /// What another option would give, if the player can tell it from `ours`. A tribute that was never
    /// paid would still tell its payee of the payer's income, so what only some would know is left out.
    pub fn rival(&self, game: &R::Game, judgement: &Judgement<R>, ours: &Ruling) -> Option<Ruling> {
        let mut theirs =
            Some(self.judgement(judgement)).filter(|theirs| !theirs.agrees_with(ours))?;
        let mut others = R::sides(game);
        others.retain(|other| other != self.side);
        if let Ok(outcome) = judgement
            && others.iter().all(|other| R::sees_order(other, self.action))
        {
            let known = |other| R::ruling(&Ok(R::outcome_for(other, self.action, outcome))).effects;
            let known: Vec<_> = others
                .iter()
                .map(known)
                .map(HashSet::<_>::from_iter)
                .collect();
            let told: HashSet<_> = ours.effects.iter().collect();
            theirs.effects.retain(|effect| {
                let knowers = known
                    .iter()
                    .filter(|effects| effects.contains(effect))
                    .count();
                knowers == 0 || knowers == known.len() || told.contains(effect)
            });
        }
        (!theirs.agrees_with(ours)).then_some(theirs)
    }

    fn judgement(&self, judgement: &Judgement<R>) -> Ruling {
        let ruling = match judgement {
            Ok(outcome) => R::ruling(&Ok(R::outcome_for(self.side, self.action, outcome))),
            Err(_) if self.own && R::sees_refusal(self.side, self.action) => R::ruling(judgement),
            Err(_) => Ruling::bare(R::verdict(judgement)),
        };
        ruling.retold(R::for_player)
    }
}
