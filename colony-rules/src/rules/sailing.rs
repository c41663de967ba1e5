//! Fleets: their limits, their pace and their cargo.

use alloc::vec::Vec;

use super::findings::Report;
use super::judge::Judge;
use crate::charts::{self, CRIPPLED_ZONES};
use crate::state::{Hull, Tally};
use crate::{Basis, Class, Clause, FortsCripple, Name, Violation, questions};

pub(super) fn classes(ships: Tally) -> [(Class, u32, u32); 2] {
    questions::classes(ships.capital, ships.support)
}

/// `naval/fleet-limit`. A class that is over its limit already does not keep the other out.
pub(super) fn fleet_limit(j: &mut Judge, fleet: &Name, present: Tally, joining: Tally) {
    for ((class, present, limit), (_, joining, _)) in
        classes(present).into_iter().zip(classes(joining))
    {
        let ships = present + joining;
        j.forbid(joining > 0 && ships > limit, || Violation::FleetTooLarge {
            fleet: fleet.clone(),
            class,
            ships,
            limit,
        });
    }
}

/// `naval/fleet-limit`: a fleet that is over it stays where it is.
pub(super) fn overfull_stays(j: &mut Judge, fleet: &Name, sailing: &Sailing) {
    for (class, ships, limit) in classes(sailing.tally) {
        if ships > limit {
            let fleet = fleet.clone();
            let breach = Violation::OverfullFleet {
                fleet,
                class,
                ships,
                limit,
            };
            j.illegal_by(breach, |_| Some(Basis::OverfullStays));
        }
    }
}

/// The ships that move together, as the clauses see them.
#[derive(Default)]
pub(super) struct Sailing<'a> {
    pub ships: usize,
    /// The most zones that any has moved in this turn.
    pub farthest: u32,
    tally: Tally,
    capacity: u32,
    /// Each cripple, with the zones that it has moved.
    cripples: Vec<(&'a Name, u32)>,
}

impl<'a> Sailing<'a> {
    pub fn of(ships: impl Iterator<Item = (&'a Name, Hull)>) -> Self {
        let mut all = Self::default();
        ships.for_each(|(name, hull)| {
            let ratings = charts::ship(hull.kind);
            all.ships += 1;
            all.tally.add(ratings.class);
            all.farthest = all.farthest.max(hull.zones_moved);
            all.capacity += ratings.transport.unwrap_or(0);
            if questions::is_crippled(ratings, ratings.ch - hull.damage, FortsCripple::Never) {
                all.cripples.push((name, hull.zones_moved));
            }
        });
        all.cripples.sort_unstable();
        all
    }
}

/// `naval/crippled`: a cripple's pace.
pub(super) fn crippled_pace(j: &mut Judge, fleet: &Name, sailing: &Sailing, zones: u32) {
    for &(name, moved) in &sailing.cripples {
        j.cite(Clause::Crippled);
        if moved.saturating_add(zones) > CRIPPLED_ZONES {
            let ship = name.clone();
            j.illegal_by(Violation::CrippleTooFast { ship, moved, zones }, |_| {
                if zones <= CRIPPLED_ZONES {
                    return Some(Basis::EveryZoneCounts { ship: name.clone() });
                }
                (sailing.ships > sailing.cripples.len()).then(|| Basis::CrippleSetsPace {
                    fleet: fleet.clone(),
                })
            });
        }
    }
}

/// `naval/transport`.
pub(super) fn transport(j: &mut Judge, fleet: &Name, sailing: &Sailing, troops: u32) {
    j.cite(Clause::Transport);
    let capacity = sailing.capacity;
    j.forbid(troops > capacity, || Violation::Overloaded {
        fleet: fleet.clone(),
        capacity,
        troops,
    });
}
