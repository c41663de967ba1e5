//! What the year decides.

use super::findings::Report;
use super::judge::Judge;
use crate::questions::{first_year_of, year_taken};
use crate::{Basis, Clause, Effect, Given, Item, Nation, Violation, Year};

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
    let taken = printed
        .filter(|_| house.is_none())
        .and_then(|printed| year_taken(j.state.year, printed));
    let year = taken.or_else(|| j.year(clause))?;
    j.legal_by(|j| {
        j.state
            .year
            .is_none()
            .then_some(Basis::NotBeforeEarliestYear)
    });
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
