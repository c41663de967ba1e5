//! The wind: 6.11, 6.16 and 7.11.

use core::fmt;

use super::Answer;
use crate::ruling::text::maybe;
use crate::{Basis, Clause, Heading, Kind, Month, Season, WindColumn};

value! {
    /// The rolls on the Wind Effects Table that a move calls for.
    #[derive(Copy)]
    pub struct WindRolls {
        /// Whether it owes one on the With column.
        pub with: bool,
        /// Whether it owes one on the Against column.
        pub against: bool,
        /// The section of the table, if the month is given.
        pub season: Option<Season>,
    }
}

/// 6.11 and 6.16: the rolls owed for a course, which has a heading for each hex or leg in order.
pub fn wind_rolls(course: &[Heading], month: Option<Month>) -> Answer<WindRolls> {
    let mut rolls = WindRolls {
        with: false,
        against: false,
        season: month.map(Month::season),
    };
    for &heading in course {
        match next_roll(heading, rolls.with, rolls.against) {
            Some(WindColumn::With) => rolls.with = true,
            Some(WindColumn::Against) => rolls.against = true,
            None => {}
        }
    }
    let turns = course
        .windows(2)
        .filter(|pair| pair.first() != pair.last())
        .count();
    Answer::new(rolls, Clause::WindRolls)
        .citing_if(month.is_some(), Clause::WindSeasons)
        .resting_if(turns > 1, &Basis::OneRollEachColumn {})
}

/// 6.11: the roll that one more hex adds to those that a ship has. There is one Against roll for
/// any hex against the wind, and one With roll if a hex with it came first.
#[inline]
pub(crate) fn next_roll(heading: Heading, has_with: bool, has_against: bool) -> Option<WindColumn> {
    match heading {
        _ if has_against => None,
        Heading::Against => Some(WindColumn::Against),
        Heading::With => (!has_with).then_some(WindColumn::With),
    }
}

impl Month {
    /// The section of the Wind Effects Table that it uses (6.16).
    pub fn season(self) -> Season {
        match self {
            Self::October | Self::Winter => Season::OctoberAndWinter,
            _ => Season::AprilToSeptember,
        }
    }
}

impl fmt::Display for WindRolls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rolls = match (self.with, self.against) {
            (true, true) => "two rolls, using both the With and the Against column",
            (true, false) => "one roll, on the With column",
            (false, true) => "one roll, on the Against column",
            (false, false) => return f.write_str("The ship owes no roll."),
        };
        write!(
            f,
            "The ship owes {rolls}{}.",
            maybe(", in the section for ", &self.season, "")
        )
    }
}

value! {
    /// Whether a ship can have a Wind Bonus.
    #[derive(Copy)]
    pub struct WindBonus {
        /// If so, the rulebook says when it does.
        pub possible: bool,
    }
}

/// 7.11: oared ships and barges never get a Wind Bonus. Nor do troops, which are no ships.
pub fn wind_bonus(kind: Kind) -> Answer<WindBonus> {
    let possible = matches!(kind, Kind::DeepDraft | Kind::ShallowSail);
    Answer::new(WindBonus { possible }, Clause::WindBonus)
        .citing_if(kind == Kind::Barge, Clause::BargeStripes)
}

impl fmt::Display for WindBonus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.possible {
            true => "It may have a Wind Bonus, when the rulebook gives one.",
            false => "It never has a Wind Bonus.",
        })
    }
}
