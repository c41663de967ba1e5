//! Victuals and munitions: 12.12, 13.21 and 13.22.

use core::fmt;

use super::{Answer, Lacking};
use crate::ruling::text::count;
use crate::sheet::figures;
use crate::{Basis, Clause, CombinedStores, Store, Stores};

value! {
    /// The stores of a combined fleet.
    #[derive(Copy)]
    pub struct Combined {
        /// Its Victual Points.
        pub victuals: u16,
        /// Its Munition Points.
        pub munitions: u16,
    }
}

/// 12.12: the stores that two fleets have once they combine.
///
/// # Errors
/// If the answer hangs on a figure that is unknown.
pub fn combined_stores(
    first: Stores,
    second: Stores,
    reading: CombinedStores,
) -> Result<Answer<Combined>, Lacking> {
    let clause = Clause::CombiningFleets;
    let level = |store| combined_level(store, [first, second], reading);
    if let (Some(victuals), Some(munitions)) = (level(Store::Victuals), level(Store::Munitions)) {
        return Ok(Answer::new(
            Combined {
                victuals,
                munitions,
            },
            clause,
        ));
    }
    let wanted = |known: Option<u16>, store| known.is_none() && level(store).is_none();
    let (key, what) = if wanted(first.victuals, Store::Victuals) {
        ("victuals", "the victuals of the first fleet")
    } else if wanted(second.victuals, Store::Victuals) {
        ("other-victuals", "the victuals of the other fleet")
    } else if first.munitions.is_none() {
        ("munitions", "the munitions of the first fleet")
    } else {
        ("other-munitions", "the munitions of the other fleet")
    };
    Err(Lacking { clause, key, what })
}

/// 12.12: one store of the combined fleet, if it can be known.
pub(crate) fn combined_level(
    store: Store,
    [first, second]: [Stores; 2],
    reading: CombinedStores,
) -> Option<u16> {
    match reading {
        CombinedStores::LesserOfEach => match (first.of(store), second.of(store)) {
            // Nothing is less than none, whatever the other fleet holds.
            (Some(0), _) | (_, Some(0)) => Some(0),
            (ours, theirs) => Some(ours?.min(theirs?)),
        },
        CombinedStores::PoorerFleet => {
            let wealth = |fleet: Stores| {
                Some((
                    u32::from(fleet.victuals?) + u32::from(fleet.munitions?),
                    fleet.victuals?,
                ))
            };
            if wealth(first)? <= wealth(second)? {
                first
            } else {
                second
            }
            .of(store)
        }
    }
}

impl fmt::Display for Combined {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "The combined fleet has {} and {}.",
            count(&self.victuals, "Victual Point"),
            count(&self.munitions, "Munition Point")
        )
    }
}

value! {
    /// What a fleet spends when it must be victualled.
    #[derive(Copy)]
    pub struct Victuals {
        /// The Victual Points, for the whole fleet.
        pub points: u16,
    }
}

/// 13.22: the victuals that a fleet spends. `deep_draft` says whether it has such a ship, and
/// `at_sea` whether one is in an all-sea hex. For any other fleet the figure is the rulebook's.
///
/// # Errors
/// If the answer hangs on one of the two that may be unknown.
pub fn victuals_due(
    deep_draft: bool,
    at_sea: Option<bool>,
    rulebook_points: Option<u16>,
) -> Result<Answer<Victuals>, Lacking> {
    let lacking = |clause, key, what| Lacking { clause, key, what };
    let (clause, points, what) = match (deep_draft, at_sea) {
        (true, Some(true)) => (Clause::VictualsAtSea, Some(figures::VICTUALS_AT_SEA), ""),
        (true, Some(false)) => (
            Clause::VictualsOnCoast,
            rulebook_points,
            "what the rulebook has a fleet spend in a coastal hex",
        ),
        (true, None) => {
            return Err(lacking(
                Clause::VictualsAtSea,
                "at-sea",
                "whether a deep-draft ship of the fleet is in an all-sea hex",
            ));
        }
        (false, _) => (
            Clause::VictualsAtSea,
            rulebook_points,
            "what the rulebook has a fleet with no deep-draft ship spend",
        ),
    };
    let points = points.ok_or(lacking(clause, "rulebook-points", what))?;
    let own_rate = clause == Clause::VictualsOnCoast && points != figures::VICTUALS_AT_SEA;
    Ok(
        Answer::new(Victuals { points }, clause)
            .resting_if(own_rate, &Basis::CoastHasItsOwnRate {}),
    )
}

impl fmt::Display for Victuals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "The whole fleet spends {}.",
            count(&self.points, "Victual Point")
        )
    }
}
