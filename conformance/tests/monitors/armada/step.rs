//! One legal step, as the monitors see it.

use armada_rules::{Action, Effect, Hex, Name, StrandedTroops};

use super::past::Past;
use super::scene::{Fight, Piece, Scene};

pub struct Step<'a> {
    pub past: &'a Past,
    pub before: &'a Scene,
    pub action: &'a Action,
    pub effects: &'a [Effect],
    pub after: &'a Scene,
}

/// A unit's change of hex.
#[derive(Clone, Copy)]
pub struct Move<'a> {
    pub was: &'a Piece,
    pub is: &'a Piece,
    pub from: Hex,
    pub to: Hex,
}

impl<'a> Step<'a> {
    /// Each counter, before and after.
    pub fn pairs(&self) -> impl Iterator<Item = (&'a Piece, &'a Piece)> + use<'a> {
        self.before.pieces.iter().zip(&self.after.pieces)
    }

    /// Who changed hex. It compares the positions, so that no verb can slip past a ban.
    pub fn moves(&self) -> impl Iterator<Item = Move<'a>> + use<'a> {
        self.pairs().filter_map(|(was, is)| {
            let (from, to) = (was.at?, is.at?);
            (from != to).then_some(Move { was, is, from, to })
        })
    }

    /// The attack that this step declares.
    pub fn attack(&self) -> Option<Fight<'a>> {
        let declared = matches!(self.action, Action::Attack { .. });
        declared.then(|| self.after.fight()).flatten()
    }

    /// The ships that this step sends to intercept, those already in place included.
    pub fn interceptors(&self) -> Vec<Name> {
        let sent = |effect: &Effect| match effect {
            Effect::AttackOwed { units, .. } | Effect::Accompanying { units, .. } => units.to_vec(),
            _ => Vec::new(),
        };
        self.effects.iter().flat_map(sent).collect()
    }

    /// Whether the referee has ruled that troops go into this siege, whatever forbids it.
    pub fn carries_stranded_troops(&self) -> bool {
        matches!(self.action, Action::EnterSiege)
            && self.before.game.given().stranded_troops == Some(StrandedTroops::Carried)
    }

    /// Whether it is one of the three steps that answer an attack.
    pub fn answers_attack(&self) -> bool {
        matches!(
            self.action,
            Action::Disengage { .. } | Action::EnterSiege | Action::Resolve { .. }
        )
    }
}
