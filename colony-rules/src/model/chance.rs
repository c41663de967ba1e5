//! How likely the outcome of a roll is.

use core::fmt;

use serde::Serialize;

/// An exact probability, in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct Chance {
    numerator: u32,
    denominator: u32,
}

impl Chance {
    #[allow(dead_code, reason = "one of the three games has no dice")]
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
