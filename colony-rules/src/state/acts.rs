//! What has been entered in this turn.

use super::State;
use crate::model::pair;
use crate::{Act, Claim, Exit, Nation, Pair, SurrenderKind};

impl State {
    pub fn declared(&self, by: Nation, on: Nation) -> bool {
        self.acts.contains(&Act::DeclaredWar { by, on })
    }

    pub fn either_declared(&self, [one, other]: Pair) -> bool {
        self.declared(one, other) || self.declared(other, one)
    }

    pub fn made_peace(&self, between: Pair) -> bool {
        self.acts.contains(&Act::MadePeace { between })
    }

    pub fn broke_pact(&self, by: Nation, with: Nation) -> bool {
        self.acts.contains(&Act::BrokePact { by, with })
    }

    /// The length of the pact that two nations have signed in this turn.
    pub fn signed(&self, between: Pair) -> Option<u32> {
        self.acts.iter().find_map(|act| match *act {
            Act::SignedPact { turns, .. } if act.concerns(between) => Some(turns),
            _ => None,
        })
    }

    /// How a nation left this alliance in this turn, if it did.
    pub fn exit(&self, nation: Nation, ally: Nation) -> Option<Exit> {
        self.acts.iter().find_map(|act| match *act {
            Act::LeftAlliance { by, with, how } if [by, with] == [nation, ally] => Some(how),
            _ => None,
        })
    }

    pub fn either_left(&self, [one, other]: Pair) -> bool {
        self.exit(one, other).or(self.exit(other, one)).is_some()
    }

    /// Whether a nation has this alliance still to leave. Orders are simultaneous, so one that the
    /// ally ended earlier in this turn still stood when this nation's order was written.
    pub fn has_ally(&self, nation: Nation, ally: Nation) -> bool {
        self.alliances.has(pair(nation, ally))
            || (self.exit(ally, nation).is_some() && self.exit(nation, ally).is_none())
    }

    /// Whether either of two nations has surrendered to the other in this turn.
    pub fn surrendered(&self, between: Pair) -> bool {
        let mut acts = self.acts.iter();
        acts.any(|act| matches!(act, Act::Surrendered { .. }) && act.concerns(between))
    }

    /// The claims of the victors that a nation has surrendered to in this way in this turn.
    pub fn accepted(&self, loser: Nation, how: SurrenderKind) -> impl Iterator<Item = &Claim> {
        self.acts.iter().filter_map(move |act| match act {
            Act::Surrendered { by, kind, claim } if (*by, *kind) == (loser, how) => Some(claim),
            _ => None,
        })
    }

    /// Whether two nations were at war as the turn began.
    pub fn were_at_war(&self, between: Pair) -> bool {
        // In one turn a war begins at most once, and ends at most once in each way.
        let since = [
            self.wars.has(between),
            self.made_peace(between),
            self.surrendered(between),
        ];
        since.into_iter().filter(|&holds| holds).count()
            > usize::from(self.either_declared(between))
    }
}
