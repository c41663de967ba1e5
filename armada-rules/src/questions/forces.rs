//! Each nation's troops and money: 2.1, 5.25, 8.14 to 8.16, 11.11, 11.24 and 11.3.

use core::fmt;

use super::{Answer, Lacking};
use crate::ruling::text::count;
use crate::sheet::figures;
use crate::{Clause, Nation, Region, Side, ThirdRounding};

value! {
    /// Where a nation's troops may move and attack.
    #[derive(Copy)]
    pub struct Bounds {
        /// The two regions that they keep to. With none, the errata set them no limit.
        pub only: Option<[Region; 2]>,
        /// A border that the errata open to them, whatever the rulebook says: from, and to.
        pub may_cross: Option<[Region; 2]>,
    }
}

/// 8.14 to 8.16: where the errata let a nation's land units move and attack.
#[inline]
pub fn where_troops_may_go(nation: Nation) -> Answer<Bounds> {
    let netherlands = [Region::CatholicNetherlands, Region::ProtestantNetherlands];
    let answer = |only, may_cross, clause| Answer::new(Bounds { only, may_cross }, clause);
    match nation {
        Nation::Dutch => answer(Some(netherlands), None, Clause::Dutch),
        Nation::German => answer(None, Some(netherlands), Clause::Germans),
        Nation::ScottishCatholic | Nation::ScottishProtestant => answer(
            Some([Region::Scotland, Region::England]),
            None,
            Clause::Scots,
        ),
        _ => answer(None, None, Clause::Dutch)
            .citing_if(true, Clause::Germans)
            .citing_if(true, Clause::Scots),
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.only, self.may_cross) {
            (Some([one, other]), _) => write!(
                f,
                "These troops may move and attack only in {one} and {other}."
            ),
            (None, Some([from, to])) => write!(
                f,
                "These troops may enter or attack {to} from {from}. The rulebook governs their other moves."
            ),
            (None, None) => {
                f.write_str("The errata set no limit on these troops, so the rulebook stands.")
            }
        }
    }
}

value! {
    /// Whose a nation's units are.
    #[derive(Copy)]
    pub struct Owner {
        /// The side that plays them.
        pub played_by: Side,
        /// The side that pays their maintenance, if either does.
        pub paid_by: Option<Side>,
        /// Whether 5.25 forbids raising them again once they are eliminated.
        pub lost_for_good: bool,
    }
}

/// 2.1, 5.25 and 11.24: who plays a nation's units, who pays for them, and whether they come back.
pub fn who_pays(nation: Nation) -> Answer<Owner> {
    let owner = Owner {
        played_by: nation.side(),
        paid_by: nation.maintained_by(),
        lost_for_good: nation.is_lost_for_good(),
    };
    Answer::new(owner, Clause::Upkeep)
        .citing_if(nation.is_spanish_subject(), Clause::SpanishForces)
        .citing_if(owner.lost_for_good, Clause::Reactivation)
}

impl Nation {
    /// The side that pays its maintenance (11.24). Nobody pays for an ally.
    pub fn maintained_by(self) -> Option<Side> {
        (!self.is_ally()).then(|| self.side())
    }

    /// Whether 5.25 forbids raising it again once it is eliminated.
    pub fn is_lost_for_good(self) -> bool {
        self.is_ally() && self.side() == Side::Spanish
    }
}

impl fmt::Display for Owner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.paid_by {
            Some(side) => write!(f, "{side} pays maintenance for these units.")?,
            None => write!(
                f,
                "Neither side pays maintenance for these allies of {}.",
                self.played_by
            )?,
        }
        f.write_str(if self.lost_for_good {
            " Once eliminated, they may not be raised again."
        } else {
            ""
        })
    }
}

value! {
    /// The land units that 11.3 takes from the map.
    #[derive(Copy)]
    pub struct Third {
        /// How many.
        pub units: u32,
    }
}

/// 11.3: how many of a player's land units leave the map, out of so many counters.
#[inline]
pub fn third_to_remove(land_units: u32, rounding: ThirdRounding) -> Answer<Third> {
    let (whole, over) = (land_units / figures::THIRD, land_units % figures::THIRD);
    let rounds_up = match rounding {
        ThirdRounding::Up => over > 0,
        ThirdRounding::Down => false,
        ThirdRounding::Nearest => over > 1,
    };
    Answer::new(
        Third {
            units: whole + u32::from(rounds_up),
        },
        Clause::ThirdRemoved,
    )
}

impl fmt::Display for Third {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "The player removes {} from the map.",
            count(&self.units, "land unit")
        )
    }
}

value! {
    /// What England gets for the Treasure Fleet.
    #[derive(Copy)]
    pub struct Award {
        /// The ducats.
        pub ducats: u32,
    }
}

/// 11.11: England's award when the Treasure Fleet is lost, to the wind or else to England.
///
/// # Errors
/// If England destroyed it, and the year is not known.
pub fn treasure_award(by_wind: bool, year: Option<u16>) -> Result<Answer<Award>, Lacking> {
    let clause = Clause::TreasureAward;
    Ok(match year {
        _ if by_wind => Answer::new(Award { ducats: 0 }, Clause::TreasureLostToWind),
        Some(figures::FIRST_YEAR | figures::SECOND_YEAR) => Answer::new(
            Award {
                ducats: figures::AWARD,
            },
            clause,
        ),
        Some(_) => Answer::new(Award { ducats: 0 }, clause),
        None => {
            return Err(Lacking {
                clause,
                key: "year",
                what: "the year in which it was destroyed",
            });
        }
    })
}

impl fmt::Display for Award {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.ducats {
            0 => f.write_str("England receives nothing."),
            ducats => write!(f, "England receives {ducats} ducats."),
        }
    }
}
