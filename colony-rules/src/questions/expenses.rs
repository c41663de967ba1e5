//! What builds cost, and what a cap or the year forbids.

use serde::{Deserialize, Serialize};

use super::figures::figures;
use super::{Answer, Lacking};
use crate::charts::{self, EARLIEST_YEAR, MODERN_YEAR};
use crate::model::{Product, one};
use crate::ruling::text::{either, maybe, when};
use crate::{Basis, Clause, Era, Item, Money, Year, Year1895};

/// So many of one item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Purchase {
    /// What is bought.
    pub item: Item,
    /// How many; 1 if left out.
    #[serde(default = "one")]
    pub count: u32,
}

figures! {
    /// The price of some builds.
    pub struct Cost {
        /// All of them together.
        money: Money,
    } => "That costs {money}, and arrives as the next turn begins.";

    /// Whether the charts allow an order, if there is money for it.
    pub struct MayBuild {
        /// Whether they do.
        allowed: bool,
        /// Its price.
        money: Money,
        /// For troops, the most of the kind that a nation may have at once.
        cap: Option<u32>,
        /// For troops, how many more the cap leaves room for, if it is known how many are held.
        room: Option<u32>,
        /// For a ship or a fort, the first year in which it can be ordered.
        first_year: Option<Year>,
        /// Whether it is allowed only for an eligible protectorate, which the rulebook decides.
        if_eligible: bool,
    } => "{}{}{}{}", either(*allowed, format_args!("That may be ordered, for {money}."), "That may not be ordered."),
        when(cap.is_some(), format_args!(
            " A nation may have {} at once{}.", cap.unwrap_or(0), maybe(", which leaves room for ", room, " more"),
        )),
        maybe(" The first year for it is ", first_year, "."),
        when(*if_eligible, " The territory must be an eligible protectorate.");

    /// The fort that an order builds.
    pub struct NewFort {
        /// Its row of the naval chart.
        era: Era,
        /// The CH that it starts with.
        ch: u32,
        /// The first year in which a fort can be ordered, if this order comes before it.
        not_before: Option<Year>,
    } => "{} built as the {era} fort, and starts with {ch} CH.", either(
            not_before.is_some(),
            maybe("No fort can be ordered before ", not_before, ". One ordered then is"),
            "It is",
        );
}

/// The `expense/…` rows: what a list of builds costs.
pub fn cost(builds: &[Purchase]) -> Answer<Cost> {
    let nothing = Answer::new(Cost { money: Money::ZERO }, Clause::Delivery);
    builds.iter().fold(nothing, |mut answer, build| {
        let row = charts::expense(build.item);
        answer.value.money = answer.value.money + row.cost.times(build.count);
        answer.citing_if(true, row.clause)
    })
}

/// An item's `expense/…` row and `naval/first-year`: whether a cap or the year forbids an order.
/// `held` counts the nation's units of that kind, with any on order.
///
/// # Errors
/// Troops need `held`, unless the order alone passes the cap, and a type that is later than 1880 needs the `year`.
pub fn may_build(
    item: Item,
    count: u32,
    held: Option<u32>,
    year: Option<Year>,
) -> Result<Answer<MayBuild>, Lacking> {
    let (row, first_year) = (charts::expense(item), first_year_of(item));
    let no_army = Lacking {
        clause: row.clause,
        key: "held",
        what: "how many of that kind the nation has, with any on order",
    };
    let no_year = Lacking {
        clause: Clause::FirstYear,
        key: "year",
        what: "the year of the order",
    };
    let room = row.cap.zip(held).map(|(cap, held)| room_under(cap, held));
    let has_room = match row.cap {
        Some(cap) => count <= cap && count <= room.ok_or(no_army)?,
        None => true,
    };
    let is_in_time = match first_year {
        Some(first) => year_taken(year, first).ok_or(no_year)? >= first,
        None => true,
    };
    let answer = MayBuild {
        allowed: is_in_time && has_room,
        money: row.cost.times(count),
        cap: row.cap,
        room,
        first_year,
        if_eligible: item == Item::Colony,
    };
    Ok(Answer::new(answer, row.clause)
        .citing_if(first_year.is_some(), Clause::FirstYear)
        .resting_if(
            first_year.is_some() && year.is_none(),
            &Basis::NotBeforeEarliestYear,
        ))
}

/// How many more units a cap allows.
pub(crate) fn room_under(cap: u32, held: u32) -> u32 {
    cap.saturating_sub(held)
}

/// The first year in which an item can be ordered, if the naval chart gives one.
pub(crate) fn first_year_of(item: Item) -> Option<Year> {
    match item.product() {
        Product::Ship(kind) => Some(charts::ship(kind).first_year),
        Product::Fort => Some(charts::fort(Era::Old).first_year),
        Product::ModernFort => Some(charts::fort(Era::Modern).first_year),
        _ => None,
    }
}

/// The year to hold against a printed first year. The game opens with ships of the earliest year
/// afloat, so for those none need be given.
pub(crate) fn year_taken(year: Option<Year>, first_year: Year) -> Option<Year> {
    year.or((first_year == EARLIEST_YEAR).then_some(EARLIEST_YEAR))
}

/// `expense/fort`: which of the two forts is built by an order of this year.
pub fn new_fort(year: Year, year_1895: Year1895) -> Answer<NewFort> {
    let era = era(year, year_1895);
    let ch = charts::fort(era).ch;
    let not_before = first_year_of(Item::Fort).filter(|&first| year < first);
    Answer::new(
        NewFort {
            era,
            ch,
            not_before,
        },
        Clause::Fort,
    )
    .citing_if(not_before.is_some(), Clause::FirstYear)
    .resting_if(era == Era::Modern, &Basis::NewFortIsModern)
}

/// The era that a year is in.
pub(crate) fn era(year: Year, year_1895: Year1895) -> Era {
    let modern = match year_1895 {
        Year1895::Modern => year >= MODERN_YEAR,
        Year1895::Old => year > MODERN_YEAR,
    };
    if modern { Era::Modern } else { Era::Old }
}
