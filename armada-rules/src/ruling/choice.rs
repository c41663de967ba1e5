//! What a side may do, for programs that search.

use alloc::vec::Vec;
use core::fmt;

use serde::Serialize;

use crate::Action;

/// One thing that a side may do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "nearly every choice is certain")]
pub enum Choice {
    /// An action that needs no die.
    Certain(Action),
    /// An action that needs a roll: one branch for each distinct outcome. The chances sum to 1.
    Roll(Vec<Branch>),
}

/// One outcome of a roll.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Branch {
    /// The action, with dice that give this outcome.
    pub action: Action,
    /// How likely this outcome is.
    pub chance: Chance,
}

/// An exact probability, in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct Chance {
    numerator: u32,
    denominator: u32,
}

impl Chance {
    pub(crate) fn new(numerator: u32, denominator: u32) -> Self {
        let (mut divisor, mut rest) = (denominator.max(1), numerator);
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Self {
            numerator: numerator / divisor,
            denominator: denominator / divisor,
        }
    }

    /// The favourable cases.
    pub fn numerator(self) -> u32 {
        self.numerator
    }

    /// All the cases.
    pub fn denominator(self) -> u32 {
        self.denominator
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.numerator, self.denominator)
    }
}
