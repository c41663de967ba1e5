//! What the year decides.

use super::findings::Report;
use super::judge::Judge;
use crate::charts::{self, EARLIEST_YEAR, MODERN_YEAR};
use crate::model::Product;
use crate::{Basis, Clause, Era, Item, Readings, Violation, Year, Year1895};

/// The first year in which an item can be ordered, if the naval chart gives one.
pub(crate) fn first_year_of(item: Item) -> Option<Year> {
    match item.product() {
        Product::Ship(kind) => Some(charts::ship(kind).first_year),
        Product::Fort => Some(charts::fort(Era::Old).first_year),
        Product::ModernFort => Some(charts::fort(Era::Modern).first_year),
        _ => None,
    }
}

/// `naval/first-year`.
#[inline]
pub(super) fn first_year(j: &mut Judge, item: Item) -> Option<()> {
    let (clause, first_year) = (Clause::FirstYear, first_year_of(item)?);
    j.cite(clause);
    // The game opens with ships of the earliest year afloat, so for those it need not ask.
    if first_year == EARLIEST_YEAR && j.state.year.is_none() {
        j.legal_by(|_| Some(Basis::NotBeforeEarliestYear));
        return None;
    }
    let year = j.year(clause).filter(|&year| year < first_year)?;
    j.illegal_by(
        Violation::TooEarly {
            item,
            first_year,
            year,
        },
        |_| (year + 1 == first_year).then_some(Basis::YearOfOrder { year, clause }),
    );
    Some(())
}

/// The era that a year is in.
pub(crate) fn era(readings: Readings, year: Year) -> Era {
    let modern = match readings.year_1895 {
        Year1895::Modern => year >= MODERN_YEAR,
        Year1895::Old => year > MODERN_YEAR,
    };
    if modern { Era::Modern } else { Era::Old }
}
