//! Keeping the acts of the turn true to the wars and alliances that stand.

use super::editor::Editor;
use crate::model::pair;
use crate::state::State;
use crate::{Act, Effect, Fault};

impl Editor {
    /// Loads the acts, and refuses any that the rest of the position belies.
    pub fn set_acts(&mut self, acts: &[Act]) {
        for (place, act) in (1usize..).zip(acts) {
            if self
                .two(format_args!("this-turn.{place}"), act.nations())
                .is_some()
            {
                self.state.remember(act.clone().sorted());
            }
        }
        for (place, act) in (1usize..).zip(acts) {
            let between @ [one, other] = act.nations();
            if one != other && is_belied(&self.state, act) {
                self.fault(
                    format_args!("this-turn.{place}"),
                    Fault::ActBelied { between },
                );
            }
        }
    }

    /// Forgets the acts of every pair that has a stale one.
    pub(super) fn forget(&mut self, is_stale: fn(&State, &Act) -> bool) {
        while let Some(act) = self
            .state
            .acts
            .iter()
            .find(|act| is_stale(&self.state, act))
        {
            let [one, other] = act.nations();
            self.emit(Effect::ActsForgotten {
                between: pair(one, other),
            });
        }
    }
}

/// Whether what an act did does not stand, and no other act of the turn can have undone it.
pub(super) fn is_belied(state: &State, act: &Act) -> bool {
    let [one, other] = act.nations();
    let between = pair(one, other);
    let none = |kind: fn(&Act) -> bool| {
        !state
            .acts
            .iter()
            .any(|act| act.concerns(between) && kind(act))
    };
    let (at_war, allied) = (state.wars.has(between), state.alliances.has(between));
    match *act {
        Act::DeclaredWar { .. } => {
            !at_war && none(|act| matches!(act, Act::MadePeace { .. } | Act::Surrendered { .. }))
        }
        Act::MadePeace { .. } | Act::Surrendered { .. } => {
            at_war && none(|act| matches!(act, Act::DeclaredWar { .. }))
        }
        Act::Allied { .. } => !allied && none(|act| matches!(act, Act::LeftAlliance { .. })),
        Act::LeftAlliance { .. } => allied,
        Act::BrokePact { by, with } => !state.acts.contains(&Act::DeclaredWar { by, on: with }),
        Act::SignedPact { .. } => false,
    }
}
