//! The game's own things in words, for the rows that name them.

use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter};

use super::text::{Count, List, Turns, after, either, maybe};
use crate::charts::{self, ChipRow, Demand};
use crate::{
    BanKind, Claim, Class, Clock, ClockKey, LandUnit, Nation, Order, Points, SurrenderKind, Term,
    Territory,
};

impl Display for Clock {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pact { between, until } => {
                write!(
                    f,
                    "{} have a pact to the end of turn {until}",
                    List(between)
                )
            }
            Self::EnforcedPeace { between, until } => write!(
                f,
                "{} must keep the peace to the end of turn {until}; war allowed from {}",
                List(between),
                after(until)
            ),
            Self::AllianceBar { between, until } => write!(
                f,
                "{} may not ally to the end of turn {until}; alliance allowed from {}",
                List(between),
                after(until)
            ),
            Self::Tribute {
                payer,
                payee,
                percent,
                from,
                until,
            } => {
                write!(
                    f,
                    "{percent}% tribute: {payer} pays {payee} in {}",
                    Turns(*from, *until)
                )
            }
            Self::Ban {
                nation,
                on,
                from,
                until,
            } => {
                write!(f, "{nation} may not {on} in {}", Turns(*from, *until))
            }
        }
    }
}

impl Display for ClockKey {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pact(between) => write!(f, "the pact between {}", List(between)),
            Self::EnforcedPeace(between) => {
                write!(f, "the enforced peace between {}", List(between))
            }
            Self::AllianceBar(between) => {
                write!(f, "the bar on an alliance between {}", List(between))
            }
            Self::Tribute(payer, payee) => write!(f, "{payer}'s tribute to {payee}"),
            Self::Ban(nation, BanKind::LandUnits) => {
                write!(f, "the ban on {nation} building land units")
            }
            Self::Ban(nation, BanKind::Ships) => write!(f, "the ban on {nation} building ships"),
            Self::Ban(nation, BanKind::Sailing) => {
                write!(f, "the confinement of {nation}'s fleets")
            }
        }
    }
}

impl Display for Order {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.kind {
            Some(era) => Count(self.count, format_args!("{era} {}", self.item)).fmt(f)?,
            None => Count(self.count, self.item).fmt(f)?,
        }
        self.name.iter().try_for_each(|name| write!(f, " ({name})"))
    }
}

/// What is taken, as a noun phrase.
impl Display for Demand {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Cede { territories: 1 } => f.write_str("1 territory"),
            Self::Cede { territories } => write!(f, "at most {territories} territories"),
            Self::Pay { percent, turns } => {
                write!(f, "{percent}% of income over {}", Count(turns, "turn"))
            }
            Self::HandOver {
                capital: 0,
                support,
            } => Count(support, Class::Support).fmt(f),
            Self::HandOver { capital, support } => {
                write!(
                    f,
                    "either {} or {}",
                    Count(capital, Class::Capital),
                    Count(support, Class::Support)
                )
            }
            Self::Scuttle { capital } => Count(capital, Class::Capital).fmt(f),
            Self::Disband { units } => Count(units, "land unit").fmt(f),
            Self::Forgo { turns, .. } => {
                write!(f, "a ban for {}", Count(turns, "turn"))
            }
        }
    }
}

/// "gains 2 chips", "loses 1 guard".
pub(crate) struct Change<T>(pub i64, pub T);

impl<T: Display> Display for Change<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let verb = if self.0 < 0 { "loses" } else { "gains" };
        let size = u32::try_from(self.0.unsigned_abs()).unwrap_or(u32::MAX);
        write!(f, "{verb} {}", Count(size, &self.1))
    }
}

/// " for declaring war". Under a row that costs nothing, chips can only be coming back.
pub(super) struct Deed(pub Option<ChipRow>);

impl Display for Deed {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(row) if row.chips() == Some(0) => write!(f, " back for {}", row.deed()),
            Some(row) => write!(f, " for {}", row.deed()),
            None => Ok(()),
        }
    }
}

/// "term A (1 territory)", "no term".
pub(super) struct Picked(pub Option<Term>, pub SurrenderKind);

impl Display for Picked {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(term) => write!(f, "{term} ({})", charts::demand(term, self.1)),
            None => f.write_str("no term"),
        }
    }
}

/// "2 behind schedule".
pub(crate) struct Schedule(pub Points);

impl Display for Schedule {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0.hundredths() {
            ..0 => write!(f, "{} behind schedule", -self.0),
            0 => f.write_str("exactly on schedule"),
            _ => write!(f, "{} ahead of schedule", self.0),
        }
    }
}

/// "and the victor is Spain".
pub(super) struct Victors<'a>(pub &'a [Nation]);

impl Display for Victors<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            [] => f.write_str("with no victor"),
            [victor] => write!(f, "and the victor is {victor}"),
            victors => write!(f, "and the victors are {}", List(victors)),
        }
    }
}

/// Capital ships, support ships, and territories or units.
pub(super) struct Named(pub u32, pub u32, pub u32);

impl Display for Named {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self(0, 0, others) => others.fmt(f),
            Self(capital, 0, _) => Count(capital, Class::Capital).fmt(f),
            Self(0, support, _) => Count(support, Class::Support).fmt(f),
            Self(capital, support, _) => List(&[
                Count(capital, Class::Capital),
                Count(support, Class::Support),
            ])
            .fmt(f),
        }
    }
}

/// "France and Spain", "native forces".
pub(super) struct Side<'a>(pub &'a [Nation]);

impl Display for Side<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        either(self.0.is_empty(), "native forces", List(self.0)).fmt(f)
    }
}

/// "Spain's territory, 2 spaces, claimed by France".
pub(super) struct Held(pub Territory);

impl Display for Held {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let land = self.0;
        match land.nation {
            Some(nation) => write!(
                f,
                "{nation}'s {}",
                either(land.colony, "colony", "territory")
            )?,
            None => f.write_str("held by nobody")?,
        }
        let spaces = land.spaces.map(|spaces| Count(spaces, "space"));
        let civilized = land
            .civilized
            .map(|is| either(is, "civilized", "uncivilized"));
        let eligible = land
            .eligible
            .map(|is| either(is, "eligible", "not eligible"));
        write!(
            f,
            "{}{}{}{}{}",
            maybe(", of ", &spaces, ""),
            maybe(", worth ", &land.points, " a turn"),
            maybe(", ", &civilized, ""),
            maybe(", ", &eligible, " to be a colony"),
            maybe(", claimed by ", &land.claimed_by, ""),
        )
    }
}

/// What a loser gives up to meet each of these claims, as advice.
pub(crate) struct Claimed<'a>(pub Nation, pub &'a [Claim]);

impl Display for Claimed<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(loser, claims) = *self;
        for (index, claim) in claims.iter().enumerate() {
            let units = LandUnit::ALL.iter().filter_map(|unit| {
                let count = claim.units.iter().filter(|&each| each == unit).count();
                (count > 0).then(|| Count(count as u32, unit).to_string())
            });
            let names = claim.territories.iter().chain(&claim.ships);
            let named = Vec::from_iter(names.map(ToString::to_string).chain(units));
            let (victor, list) = (claim.victor, List(&named));
            f.write_str(if index == 0 { "have " } else { ", and have " })?;
            match claim.term {
                _ if named.is_empty() => write!(f, "{victor} name nothing, as {loser} has none"),
                Some(Term::D) => write!(f, "{loser} scuttle {list} for {victor}"),
                Some(Term::E) => write!(f, "{loser} disband {list} for {victor}"),
                _ => write!(f, "{victor} take {list}"),
            }?;
        }
        Ok(())
    }
}
