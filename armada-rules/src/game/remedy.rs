//! The nearest legal steps to an illegal one.

use alloc::vec::Vec;
use core::fmt;

use super::{Game, remedies};
use crate::{Action, Advice, Refusal};

/// More would be a menu, and no longer advice.
const MOST_REMEDIES: usize = 3;

/// A legal step to take in place of an illegal one. It prints as its advice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remedy {
    /// What to do differently.
    pub advice: Advice,
    /// The step, which is legal in the same position.
    pub action: Action,
}

impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.advice.fmt(f)
    }
}

impl Game {
    /// At most three legal steps that come near an illegal one, nearest first. A step that is not
    /// illegal has none, and so has one with no plain way out.
    pub fn remedies(&self, action: &Action) -> Vec<Remedy> {
        let Err(Refusal::Illegal(violations)) = self.check(action) else {
            return Vec::new();
        };
        let mut found = Vec::<Remedy>::new();
        for (advice, action) in remedies::propose(self, action, &violations) {
            if found.iter().all(|each| each.action != action) && self.check(&action).is_ok() {
                found.push(Remedy { advice, action });
            }
            if found.len() == MOST_REMEDIES {
                break;
            }
        }
        found
    }
}
