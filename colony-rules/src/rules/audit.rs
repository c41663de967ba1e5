//! What the charts could not have brought about. Such a position loads, since a moderator may
//! have a reason for it.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use hashbrown::HashSet;
use rustc_hash::FxBuildHasher;

use super::findings::Report;
use super::judge::Judge;
use super::{bans, house, sailing, years};
use crate::charts::{self, ALLIANCE_BAR_TURNS, EARLIEST_YEAR};
use crate::model::{Product, nations};
use crate::questions::{first_year_of, span};
use crate::state::{State, Tally};
use crate::{
    Basis, Clock, ClockKey, Era, Fault, Given, Item, LandUnit, Name, Nation, Order, Readings,
    SurrenderKind, Violation, Year,
};

/// An adjustment's ruling gives each warning that it brings on.
pub(super) fn overruled(j: &mut Judge, edited: &State) {
    if !j.is_thorough {
        return;
    }
    let [before, after] = [j.state, edited].map(|state| {
        let found = warnings(state, state.year, j.given, j.readings);
        found.into_iter().map(|(_, warning)| warning)
    });
    let known: HashSet<_, FxBuildHasher> = before.collect();
    for warning in after.filter(|warning| !known.contains(warning)) {
        j.legal_by(|_| {
            warning
                .clause()
                .map(|clause| Basis::Overruled { warning, clause })
        });
    }
}

/// `naval/first-year`: a game's first year cannot come before what it already has.
pub(super) fn first_dated(j: &mut Judge, year: Year) {
    for (_, warning) in warnings(j.state, Some(year), j.given, j.readings) {
        if let Fault::BeforeFirstYear {
            item, first_year, ..
        } = warning
        {
            j.illegal(Violation::YearTooEarly {
                item,
                first_year,
                year,
            });
        }
    }
}

/// Each warning that a position has in a year, under its key.
pub(crate) fn warnings(
    state: &State,
    year: Option<Year>,
    given: &Given,
    readings: Readings,
) -> Vec<(String, Fault)> {
    let mut audit = Audit {
        state,
        year,
        given,
        readings,
        found: Vec::new(),
    };
    audit.clocks();
    for nation in nations() {
        audit.caps(nation);
        audit.fleets(nation);
        for (place, order) in (1usize..).zip(state.pending(nation)) {
            let key = || format!("nations.{}.pending.{place}", nation.id());
            let faults = [
                audit.too_early(order),
                audit.banned(nation, order),
                audit.needless(nation, order),
            ];
            faults
                .into_iter()
                .flatten()
                .for_each(|fault| audit.warn(key(), fault));
        }
    }
    audit.pieces();
    audit.found
}

struct Audit<'a> {
    state: &'a State,
    year: Option<Year>,
    given: &'a Given,
    readings: Readings,
    found: Vec<(String, Fault)>,
}

impl Audit<'_> {
    fn warn(&mut self, key: String, fault: Fault) {
        self.found.push((format!("position.{key}"), fault));
    }

    fn clocks(&mut self) {
        let mut last = ("", 0);
        for &clock in &self.state.clocks {
            let list = list(clock);
            last = (list, if last.0 == list { last.1 + 1 } else { 1 });
            let key = || format!("{list}.{}", last.1);
            if let Clock::Tribute {
                payer,
                payee,
                percent,
                ..
            } = clock
            {
                if longest(clock).is_none() {
                    self.warn(
                        key(),
                        Fault::NoSuchShare {
                            payer,
                            payee,
                            percent,
                        },
                    );
                }
                if self.state.wars.has([payer, payee]) {
                    self.warn(key(), Fault::TributeInWar { payer, payee });
                }
            }
            let latest = longest(clock)
                .map(|turns| span(self.readings.turn_count, self.state.turn, turns).1);
            if let Some(latest) = latest.filter(|&latest| clock.until() > latest) {
                self.warn(
                    key(),
                    Fault::ClockTooLong {
                        clock: clock.key(),
                        until: clock.until(),
                        latest,
                    },
                );
            }
        }
    }

    fn caps(&mut self, nation: Nation) {
        for &unit in LandUnit::ALL {
            let item = unit.item();
            let held = self.state.powers[nation].land[unit]
                .saturating_add(self.state.on_order(nation, item));
            let cap = house::cap(self.given, unit).or(charts::expense(item).cap);
            if let Some(cap) = cap.filter(|&cap| held > cap) {
                let key = format!("nations.{}.land.{}", nation.id(), unit.id());
                self.warn(
                    key,
                    Fault::OverCap {
                        nation,
                        item,
                        held,
                        cap,
                    },
                );
            }
        }
    }

    fn fleets(&mut self, nation: Nation) {
        let navy = &self.state.navy;
        for fleet in navy.fleets(nation) {
            let tally = Tally::of(navy.fleet(nation, fleet).map(|(_, hull)| hull));
            for (class, ships, limit) in sailing::classes(tally) {
                if ships > limit {
                    self.warn(
                        "ships".into(),
                        Fault::FleetTooLarge {
                            nation,
                            fleet: fleet.clone(),
                            class,
                            ships,
                            limit,
                        },
                    );
                }
            }
        }
    }

    /// A game opens with the earliest types afloat, whatever its calendar.
    fn pieces(&mut self) {
        let ships = self.state.navy.hulls().iter().filter_map(|(name, hull)| {
            let item = Item::ALL
                .iter()
                .find(|item| item.product() == Product::Ship(hull.kind))?;
            Some(("ships", name, *item, charts::ship(hull.kind).first_year))
        });
        let forts = self.state.forts.iter();
        let forts = forts.map(|(name, fort)| {
            (
                "forts",
                name,
                Item::FortModernize,
                charts::fort(fort.kind).first_year,
            )
        });
        let mut later: Vec<_> = ships
            .chain(forts)
            .filter(|&(.., first)| first > EARLIEST_YEAR)
            .collect();
        later.sort_unstable();
        for (table, name, item, printed) in later {
            let first_year = years::house_year(self.given, item).unwrap_or(printed);
            if let Some(fault) = self.before(first_year, item, Some(name)) {
                self.warn(format!("{table}.{}", name.as_key()), fault);
            }
        }
    }

    fn too_early(&self, order: &Order) -> Option<Fault> {
        let house = years::house_year(self.given, order.item);
        let first_year = match order.kind {
            Some(Era::Modern) => charts::fort(Era::Modern).first_year,
            _ => house.or(first_year_of(order.item))?,
        };
        self.before(first_year, order.item, order.name.as_ref())
    }

    fn before(&self, first_year: Year, item: Item, name: Option<&Name>) -> Option<Fault> {
        let year = self.year.filter(|&year| year < first_year)?;
        Some(Fault::BeforeFirstYear {
            item,
            first_year,
            year,
            name: name.cloned(),
        })
    }

    /// A ban imposed in this very turn may have come after the order.
    fn banned(&self, nation: Nation, order: &Order) -> Option<Fault> {
        let ban = bans::covering(order.item)?;
        let (from, _) = bans::binding(self.state, nation, ban)?;
        let (if_imposed_now, _) = span(self.readings.turn_count, self.state.turn, 1);
        (from < if_imposed_now).then(|| Fault::OrderedUnderBan {
            nation,
            order: order.clone(),
            ban,
        })
    }

    fn needless(&self, nation: Nation, order: &Order) -> Option<Fault> {
        let (state, name) = (self.state, order.name.as_ref()?);
        let to_do = match order.item {
            Item::Colony => (!state.territories.get(name)?.colony).into(),
            Item::FortModernize => (state.forts.get(name)?.kind == Era::Old).into(),
            Item::PortRepair => state.ports.get(name)?.damage,
            _ => return None,
        };
        (state.pending_work(order.item, name) > to_do).then(|| Fault::NeedlessWork {
            nation,
            order: order.clone(),
        })
    }
}

/// The key of the position that lists such a clock.
fn list(clock: Clock) -> &'static str {
    match clock.key() {
        ClockKey::Pact(_) => "pacts",
        ClockKey::EnforcedPeace(_) => "enforced-peace",
        ClockKey::AllianceBar(_) => "alliance-bars",
        ClockKey::Tribute(..) => "tributes",
        ClockKey::Ban(..) => "bans",
    }
}

/// The most turns for which the charts set such a clock, if they print any.
fn longest(clock: Clock) -> Option<u32> {
    let turns = |&kind: &SurrenderKind| match clock {
        Clock::Pact { .. } => None,
        Clock::EnforcedPeace { .. } => Some(charts::enforced_peace(kind)),
        Clock::AllianceBar { .. } => Some(ALLIANCE_BAR_TURNS),
        Clock::Tribute { percent: share, .. } => {
            let (percent, turns) = charts::tribute(kind);
            (percent == share).then_some(turns)
        }
        Clock::Ban { .. } => Some(charts::ban_turns(kind)),
    };
    SurrenderKind::ALL.iter().filter_map(turns).max()
}
