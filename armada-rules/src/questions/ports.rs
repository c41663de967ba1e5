//! Laying ships up: 5.32, 5.54 and 11.3.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::{Answer, Lacking};
use crate::packing::{self, Aim, Budget, Plan};
use crate::ruling::text::numbered;
use crate::sheet::figures;
use crate::{Basis, Clause, EvenSpread, ForcedDeactivation, Kind};

/// The most ships, or ports, that one question takes.
const MOST: usize = 5_000;

/// A ship that is to de-activate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ship {
    kind: Kind,
    strength: u16,
}

impl Ship {
    /// A ship of this kind, at its present Combat Strength.
    pub fn new(kind: Kind, strength: u16) -> Self {
        Self { kind, strength }
    }

    /// 5.32: what it counts for on a track. Only naval strength counts, and a barge has its own.
    pub(crate) fn weight(self) -> u32 {
        match self.kind {
            Kind::Land => 0,
            Kind::Barge => figures::BARGE_WEIGHT,
            _ => self.strength.into(),
        }
    }
}

/// A port that the player may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Port {
    /// Its Activation Value.
    pub value: u16,
    /// The naval points that are on its track already.
    pub load: u32,
    /// How many of the ships there are excess.
    pub excess_ships: usize,
}

impl Port {
    /// A port whose track has no ship on it.
    pub fn new(value: u16) -> Self {
        Self {
            value,
            load: 0,
            excess_ships: 0,
        }
    }

    pub(crate) fn room(self) -> u32 {
        u32::from(self.value).saturating_sub(self.load)
    }

    /// Its value less its load, which is negative where it is overfilled already.
    pub(crate) fn margin(self) -> i64 {
        i64::from(self.value) - i64::from(self.load)
    }
}

value! {
    /// A legal way to lay ships up. There may be others.
    pub struct LayUp {
        /// For each ship, its port.
        pub ports: Vec<usize>,
        /// The ports that it takes over their values, as they are too few.
        pub overfilled: Vec<usize>,
    }
}

/// 5.32 and 5.54: a way to de-activate all these ships in these ports.
///
/// # Errors
/// If there is no port, or if the lists are too long for the search.
pub fn lay_up(
    ships: &[Ship],
    ports: &[Port],
    spread: EvenSpread,
) -> Result<Answer<LayUp>, Lacking> {
    let (weights, mut budget) = (weigh(ships, ports)?, Budget::new(None));
    if ports.is_empty() && !ships.is_empty() {
        return Err(Lacking {
            clause: Clause::DeactivationPorts,
            key: "ports",
            what: "a port that the player may use",
        });
    }
    let plan = spread_out(&weights, ports, spread, &mut budget)
        .filter(|_| budget.left() > 0)
        .ok_or(TOO_MANY)?;
    let mut loads = vec![0; ports.len()];
    for (weight, &port) in weights.iter().zip(&plan) {
        if let Some(load) = loads.get_mut(port) {
            *load += weight;
        }
    }
    let over = ports
        .iter()
        .zip(loads)
        .enumerate()
        .filter(|(_, (port, load))| *load > port.room());
    let overfilled: Vec<_> = over.map(|(at, _)| at).collect();
    let too_few = !overfilled.is_empty();
    let room: u32 = ports.iter().map(|port| port.room()).sum();
    Ok(Answer::new(
        LayUp {
            ports: plan,
            overfilled,
        },
        Clause::ActivationCap,
    )
    .citing_if(too_few, Clause::TooFewPorts)
    .resting_if(
        too_few && weights.iter().sum::<u32>() <= room,
        &Basis::NoArrangementFits {},
    )
    .resting_if(
        too_few && spread == EvenSpread::Points,
        &Basis::LeastSquares {},
    ))
}

/// 5.54: as many ships as fit take the room, and each of the rest goes where the excess is least.
pub(crate) fn spread_out(
    weights: &[u32],
    ports: &[Port],
    spread: EvenSpread,
    budget: &mut Budget,
) -> Option<Vec<usize>> {
    let packed = most_saved(weights, ports, ForcedDeactivation::MostShips, budget)?;
    let mut excess: Vec<_> = ports.iter().map(|port| port.excess_ships).collect();
    let mut least_excess = || {
        let (port, count) = excess
            .iter_mut()
            .enumerate()
            .min_by_key(|(_, count)| **count)?;
        *count = count.saturating_add(1);
        Some(port)
    };
    let mut plan: Vec<_> = packed
        .into_iter()
        .map(|port| port.or_else(&mut least_excess))
        .collect::<Option<_>>()?;
    if spread == EvenSpread::Points {
        let margins: Vec<_> = ports.iter().map(|port| port.margin()).collect();
        while let Some(evener) = packing::evener(weights, &margins, &plan, budget).ok()? {
            plan = evener;
        }
    }
    Some(plan)
}

impl fmt::Display for LayUp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.ports.is_empty() {
            return f.write_str("There is no ship to lay up.");
        }
        write_berths(f, self.ports.iter().copied().map(Some))?;
        match self.overfilled.as_slice() {
            [] => f.write_str("No port goes over its value."),
            ports => write!(
                f,
                "The ports are too few, so this may overfill {}.",
                numbered("port", ports.iter().copied())
            ),
        }
    }
}

value! {
    /// What a forced de-activation saves. Other plans may save as much.
    pub struct ShipsSaved {
        /// For each ship, its port, or none if it is eliminated.
        pub ports: Vec<Option<usize>>,
        /// How many are eliminated.
        pub lost: usize,
    }
}

/// 11.3: the ships that a player who is forced to de-activate saves in his home ports.
///
/// # Errors
/// If the lists are too long for the search.
pub fn ships_saved(
    ships: &[Ship],
    home_ports: &[Port],
    reading: ForcedDeactivation,
) -> Result<Answer<ShipsSaved>, Lacking> {
    let (weights, mut budget) = (weigh(ships, home_ports)?, Budget::new(None));
    let ports = most_saved(&weights, home_ports, reading, &mut budget)
        .filter(|_| budget.left() > 0)
        .ok_or(TOO_MANY)?;
    let lost = ports.iter().filter(|port| port.is_none()).count();
    Ok(
        Answer::new(ShipsSaved { ports, lost }, Clause::ForcedDeactivation)
            .citing_if(true, Clause::ActivationCap)
            .resting_if(lost > 0, &Basis::NoExcessWhenForced {}),
    )
}

pub(crate) fn aim(reading: ForcedDeactivation) -> Aim {
    match reading {
        ForcedDeactivation::MostShips => Aim::Ships,
        ForcedDeactivation::MostStrength => Aim::Strength,
    }
}

/// 11.3: a plan that overfills no port, and saves the most.
pub(crate) fn most_saved(
    weights: &[u32],
    ports: &[Port],
    reading: ForcedDeactivation,
    budget: &mut Budget,
) -> Option<Plan> {
    let rooms: Vec<_> = ports.iter().map(|port| port.room()).collect();
    let plan = packing::improve(weights, &rooms, aim(reading), 0, budget).ok()?;
    Some(plan.unwrap_or_else(|| vec![None; weights.len()]))
}

impl fmt::Display for ShipsSaved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_berths(f, self.ports.iter().copied())?;
        let lost = self
            .ports
            .iter()
            .enumerate()
            .filter(|(_, port)| port.is_none());
        write!(
            f,
            "The player loses {}.",
            numbered("ship", lost.map(|(at, _)| at))
        )
    }
}

const TOO_MANY: Lacking = Lacking {
    clause: Clause::ActivationCap,
    key: "ships",
    what: "a shorter list of ships and ports, as the search cannot settle this one",
};

fn weigh(ships: &[Ship], ports: &[Port]) -> Result<Vec<u32>, Lacking> {
    let overloaded = |port: &Port| port.load > MOST as u32 * u32::from(u16::MAX);
    if ships.len() > MOST || ports.len() > MOST || ports.iter().any(overloaded) {
        return Err(TOO_MANY);
    }
    Ok(ships.iter().map(|ship| ship.weight()).collect())
}

/// One sentence for each port that takes a ship.
fn write_berths(
    f: &mut fmt::Formatter<'_>,
    ports: impl Iterator<Item = Option<usize>>,
) -> fmt::Result {
    let mut berths: Vec<_> = ports
        .enumerate()
        .filter_map(|(ship, port)| Some((port?, ship)))
        .collect();
    berths.sort_unstable();
    for together in berths.chunk_by(|a, b| a.0 == b.0) {
        if let Some((port, _)) = together.first() {
            write!(
                f,
                "Port {} takes {}. ",
                port.saturating_add(1),
                numbered("ship", together.iter().map(|&(_, ship)| ship))
            )?;
        }
    }
    Ok(())
}
