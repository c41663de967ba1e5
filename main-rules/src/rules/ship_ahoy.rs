//! The challenger who declines action (5.62).

use super::findings::Report;
use super::judge::Judge;
use crate::{Basis, Effect, Marker, Violation};

/// 5.62: the action stops at once, even if the challenger is damaged.
pub(super) fn action_ceases(
    j: &mut Judge<'_>,
    challenger: Marker,
    challenged: Marker,
    fights_on: bool,
) {
    j.forbid(fights_on, || Violation::FightsOn { challenger });
    j.effect(|| Effect::ActionCeases {
        challenger,
        challenged,
    });
}

/// 5.62: damage that the challenger cannot take strikes no colours.
pub(super) fn keeps_colours(j: &mut Judge<'_>, challenger: Marker, strikes: bool, lapsed: u32) {
    j.forbid(strikes, || Violation::Strikes { challenger });
    if lapsed > 0 {
        j.legal_by(|_| Some(Basis::DamageLapses));
        j.effect(|| Effect::ColoursKept {
            ship: challenger,
            lapsed,
        });
    }
}
