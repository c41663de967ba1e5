//! The odds of a shot, and what damage does to a ship or a fort.

use super::expenses::era;
use super::figures::figures;
use super::{Answer, Lacking};
use crate::charts::{CRIPPLED_ZONES, GUNNERY_DIE, Guns, HIT_CH, Ratings, SOLID_HIT_CH};
use crate::ruling::text::{either, maybe, when};
use crate::{
    Basis, Class, Clause, Era, FortsCripple, HalvedGunnery, NavalUnit, SolidHitColumn, Year,
    Year1895,
};

figures! {
    /// The odds of one shot. The three percentages are exact, and sum to 100.
    pub struct Odds {
        /// The highest roll that hits, unless the firer has no guns.
        ng: Option<u32>,
        /// The highest second roll that makes a hit solid, likewise.
        sh: Option<u32>,
        /// The chance in 100 that it takes no CH.
        miss: u32,
        /// The chance in 100 that it takes 1 CH.
        hit: u32,
        /// The chance in 100 that it takes 2 CH.
        solid_hit: u32,
    } => "{}", either(
            ng.is_some(),
            format_args!(
                "It hits on {} or less, and solidly on a second roll of {} or less: {miss}% to miss, {hit}% for {HIT_CH} CH and {solid_hit}% for {SOLID_HIT_CH} CH.",
                ng.unwrap_or(0), sh.unwrap_or(0),
            ),
            "A merchant ship has no guns, and cannot fire.",
        );

    /// How a ship or a fort of the chart's size stands after some damage.
    pub struct Crippled {
        /// Its CH when sound.
        ch: u32,
        /// The CH that it has left. With none it is lost.
        left: u32,
        /// Whether it is afloat and crippled.
        crippled: bool,
        /// The most CH left with which it is crippled, if it can be.
        crippled_at: Option<u32>,
        /// The sea zones that it may move in a turn, if it is a crippled ship.
        zones: Option<u32>,
    } => "It has {left} of its {ch} CH left, {}{}{}.",
        either(*left == 0, "and is lost", either(*crippled, "and is crippled: its NG is halved", "and is not crippled")),
        maybe(", and it moves ", zones, " sea zone a turn"),
        when(*left > 0 && !crippled, maybe(" until it is down to ", crippled_at, ""));
}

/// `naval/gunnery` and `naval/solid-hit`: the odds of a shot, by a firer that may be `crippled`.
///
/// # Errors
/// The `year` is needed where the reading picks the SH column by it.
pub fn shot(
    firer: NavalUnit,
    crippled: bool,
    target: NavalUnit,
    year: Option<Year>,
    by: SolidHitColumn,
    year_1895: Year1895,
    halved: HalvedGunnery,
) -> Result<Answer<Odds>, Lacking> {
    let firer = firer.ratings();
    let Some(guns) = guns(firer, crippled, halved) else {
        let none = Odds {
            ng: None,
            sh: None,
            miss: 100,
            hit: 0,
            solid_hit: 0,
        };
        return Ok(Answer::new(none, Clause::Gunnery));
    };
    let column = column(firer, target.ratings(), year, by, year_1895).ok_or(Lacking {
        clause: Clause::SolidHit,
        key: "year",
        what: "the year, which picks the SH column under this reading",
    })?;
    let [miss, hit, solid_hit] = guns.percentages(column);
    let is_ship = |piece: Ratings| piece.class != Class::Fort;
    let by_type = dating(firer, target.ratings(), by).is_some_and(is_ship)
        && year.is_none_or(|year| era(year, year_1895) == Era::Modern)
        && guns.sh(column) != guns.sh(Era::Modern);
    let odds = Odds {
        ng: Some(guns.ng.min(GUNNERY_DIE)),
        sh: Some(guns.sh(column)),
        miss,
        hit,
        solid_hit,
    };
    Ok(Answer::new(odds, Clause::Gunnery)
        .citing_if(true, Clause::SolidHit)
        .citing_if(crippled, Clause::Crippled)
        .resting_if(by_type, &Basis::TypeIsOld))
}

/// `naval/critical-hits` and `naval/crippled`: how a ship or fort stands once it has lost this many CH.
pub fn crippled(unit: NavalUnit, damage: u32, forts: FortsCripple) -> Answer<Crippled> {
    let ratings = unit.ratings();
    let left = ratings.ch.saturating_sub(damage);
    let crippled = left > 0 && is_crippled(ratings, left, forts);
    let state = Crippled {
        ch: ratings.ch,
        left,
        crippled,
        crippled_at: crippled_at(ratings, forts).filter(|&left| left > 0),
        zones: (crippled && ratings.class != Class::Fort).then_some(CRIPPLED_ZONES),
    };
    Answer::new(state, Clause::CriticalHits).citing_if(true, Clause::Crippled)
}

/// `naval/crippled`: whether this many CH left is half the normal CH, or less.
#[inline]
pub(crate) fn is_crippled(ratings: Ratings, left: u32, forts: FortsCripple) -> bool {
    crippled_at(ratings, forts).is_some_and(|most| left <= most)
}

#[inline]
fn crippled_at(ratings: Ratings, forts: FortsCripple) -> Option<u32> {
    (ratings.class != Class::Fort || forts == FortsCripple::AtHalf).then_some(ratings.ch / 2)
}

/// `naval/crippled`: the guns as they stand, if there are any.
#[inline]
pub(crate) fn guns(ratings: Ratings, crippled: bool, halved: HalvedGunnery) -> Option<Guns> {
    let guns = ratings.guns?;
    let ng = match halved {
        _ if !crippled => guns.ng,
        HalvedGunnery::Down => guns.ng / 2,
        HalvedGunnery::Up => guns.ng.div_ceil(2),
    };
    Some(Guns { ng, ..guns })
}

/// `naval/solid-hit`: the SH column, unless that takes a year which is not given.
#[inline]
pub(crate) fn column(
    firer: Ratings,
    target: Ratings,
    year: Option<Year>,
    by: SolidHitColumn,
    year_1895: Year1895,
) -> Option<Era> {
    match dating(firer, target, by) {
        Some(piece) => Some(piece.era()),
        None => Some(era(year?, year_1895)),
    }
}

/// The piece whose era picks the SH column. With none, the year does.
#[inline]
pub(crate) fn dating<T>(firer: T, target: T, by: SolidHitColumn) -> Option<T> {
    match by {
        SolidHitColumn::Target => Some(target),
        SolidHitColumn::Firer => Some(firer),
        SolidHitColumn::Year => None,
    }
}
