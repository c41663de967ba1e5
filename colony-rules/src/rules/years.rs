//! What the year decides.

use super::findings::Report;
use super::judge::Judge;
use crate::charts::{self, EARLIEST_YEAR, MODERN_YEAR};
use crate::model::Product;
use crate::{Basis, Clause, Effect, Era, Given, Item, Nation, Readings, Violation, Year, Year1895};

/// The first year in which an item can be ordered, if the naval chart gives one.
pub(super) fn first_year_of(item: Item) -> Option<Year> {
    match item.product() {
        Product::Ship(kind) => Some(charts::ship(kind).first_year),
        Product::Fort => Some(charts::fort(Era::Old).first_year),
        Product::ModernFort => Some(charts::fort(Era::Modern).first_year),
        _ => None,
    }
}

/// The group's first year for an item.
#[inline]
pub(super) fn house_year(given: &Given, item: Item) -> Option<Year> {
    let year = given.house_rules.first_years.get(&item).copied();
    year.filter(|&year| Some(year) != first_year_of(item))
}

/// `naval/first-year`.
#[inline]
pub(super) fn first_year(j: &mut Judge, nation: Nation, item: Item) -> Option<()> {
    let (printed, house) = (first_year_of(item), house_year(j.given, item));
    let (clause, first_year) = (Clause::FirstYear, house.or(printed)?);
    j.cite(clause);
    // The game opens with ships of the earliest year afloat, so for those it need not ask.
    if house.is_none() && first_year == EARLIEST_YEAR && j.state.year.is_none() {
        j.legal_by(|_| Some(Basis::NotBeforeEarliestYear));
        return None;
    }
    let year = j.year(clause)?;
    if year >= first_year {
        if printed.is_some_and(|printed| year < printed) {
            j.effect(Effect::HouseYear {
                nation,
                item,
                first_year,
            });
        }
        return None;
    }
    j.illegal_by(
        Violation::TooEarly {
            item,
            first_year,
            year,
            house_rule: house.is_some(),
        },
        |_| (year + 1 == first_year).then_some(Basis::YearOfOrder { year, clause }),
    );
    Some(())
}

/// The era that a year is in.
pub(super) fn era(readings: Readings, year: Year) -> Era {
    let modern = match readings.year_1895 {
        Year1895::Modern => year >= MODERN_YEAR,
        Year1895::Old => year > MODERN_YEAR,
    };
    if modern { Era::Modern } else { Era::Old }
}
