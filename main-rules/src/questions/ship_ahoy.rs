//! The challenger who declines action (5.62).

use core::fmt;

use serde::Serialize;

use super::Answer;
use crate::{Basis, Clause};

/// What becomes of the damage dealt to a challenger that declines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct ChallengerDamage {
    /// The damage that it takes.
    pub taken: u32,
    /// The damage that it cannot take, and does not strike its colours for.
    pub lapsed: u32,
}

/// 5.62: what a challenger that declines suffers of the `damage` dealt, if it `can_take` so much.
#[inline]
pub fn challenger_damage(damage: u32, can_take: u32) -> Answer<ChallengerDamage> {
    let taken = damage.min(can_take);
    let lapsed = damage - taken;
    Answer::new(ChallengerDamage { taken, lapsed }, Clause::ShipAhoy)
        .resting_if(lapsed > 0, &Basis::DamageLapses)
}

impl fmt::Display for ChallengerDamage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "The challenger takes {} damage, and the action is over.",
            self.taken
        )?;
        if self.lapsed > 0 {
            write!(
                f,
                " It keeps its colours, and the other {} damage lapses.",
                self.lapsed
            )?;
        }
        Ok(())
    }
}
