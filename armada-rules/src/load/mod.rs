//! From a setup to a game, reporting every fault.

mod map;

mod situation;
mod units;
mod warnings;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::packing::Budget;
use crate::rules::phase_names;
use crate::ruling::refusal::Flaw;
use crate::sheet::figures;
use crate::state::{Board, Facts, State, Table};
use crate::{
    Clause, Fault, Given, LAST_TURN, MAX_PIECES, Phase, Position, Quantity, Readings, SetupError,
    SetupFault,
};

/// All that a game starts from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    /// The option chosen for each disputed reading.
    pub readings: Readings,
    /// Facts from the base game.
    pub given: Given,
    /// The state before the first step.
    pub position: Position,
}

pub(crate) use warnings::warnings;

#[derive(Default)]
struct Faults(Vec<SetupFault>);

impl Faults {
    fn add(&mut self, key: String, flaw: impl Into<Flaw>) {
        self.0.push(SetupFault::new(key, flaw));
    }

    /// A fault that a clause covers, though no step could commit it.
    fn cite(&mut self, key: String, clause: Clause, fault: Fault) {
        self.0.push(SetupFault {
            clause: Some(clause),
            ..SetupFault::new(key, fault)
        });
    }

    fn bound(&mut self, key: &str, quantity: Quantity, found: Option<u32>, least: u32, most: u32) {
        if let Some(found) = found.filter(|found| !(least..=most).contains(found)) {
            self.add(
                key.into(),
                Fault::OutOfBounds {
                    quantity,
                    found,
                    least,
                    most,
                },
            );
        }
    }

    fn finish(self) -> Result<(), SetupError> {
        if self.0.is_empty() {
            Ok(())
        } else {
            Err(SetupError(self.0))
        }
    }
}

pub(crate) fn load(
    Setup {
        readings,
        given,
        position,
    }: Setup,
) -> Result<(Facts, State), SetupError> {
    sizes(&given, &position)?;
    let mut faults = Faults::default();
    figures(&mut faults, &given, &position);
    let slots = map::slots(&mut faults, &given);
    let facts = Facts {
        ground: map::ground(&mut faults, &given, &slots),
        unlisted: slots
            .iter()
            .filter(|(_, slot)| slot.is_netherlands() && slot.hexes.is_none())
            .map(|(id, _)| id)
            .collect(),
        counters: Table::new(
            position
                .units
                .iter()
                .map(|(name, unit)| (name.clone(), units::counter(&mut faults, name, unit)))
                .collect(),
        ),
        fleets: Table::new(
            position
                .fleets
                .keys()
                .map(|name| (name.clone(), ()))
                .collect(),
        ),
        slots,
        given,
    };
    let past_revenue = position.turn > figures::REVENUE_TURN
        || (position.turn, position.phase) == (figures::REVENUE_TURN, Some(Phase::Maintenance));
    let mut state = State {
        turn: position.turn,
        phase: position.phase.map(phase_names::corrected),
        phasing: position.phasing,
        treasury: position.treasury,
        revenue_paid: position.revenue_paid.unwrap_or(past_revenue),
        treasure_fleet_gone: position.treasure_fleet_gone,
        board: Board::new(
            units::pieces(&mut faults, &facts, &position),
            facts.slots.iter().count(),
        ),
        fleets: position.fleets.values().copied().collect(),
        control: Vec::new(),
        sieges: position.sieges.clone(),
        contested: position.contested.iter().copied().collect(),
        fight: None,
    };
    situation::control(&mut faults, &facts, &mut state, &position);
    situation::sieges(&mut faults, &state, readings);
    situation::siege_sites(&mut faults, &facts, &state);
    situation::sightings(&mut faults, &facts, &state);
    situation::hexes(&mut faults, &facts, &state);
    situation::combat(&mut faults, &facts, &mut state, readings, &position);
    faults.finish().map(|()| (facts, state))
}

fn sizes(given: &Given, position: &Position) -> Result<(), SetupError> {
    let mut faults = Faults::default();
    let tables = [
        ("given", Quantity::Cities, given.cities.len()),
        ("given", Quantity::Areas, given.areas.len()),
        ("position", Quantity::Fleets, position.fleets.len()),
        ("position", Quantity::Units, position.units.len()),
    ];
    for (root, quantity, found) in tables.into_iter().filter(|&(.., found)| found > MAX_PIECES) {
        faults.add(
            format!("{root}.{quantity}"),
            Fault::TooMany {
                quantity,
                found,
                most: MAX_PIECES,
            },
        );
    }
    faults.finish()
}

fn figures(faults: &mut Faults, given: &Given, position: &Position) {
    let (rolls, roll) = (given.disengage, Quantity::DisengageRoll);
    faults.bound(
        "given.disengage.spanish-shallow",
        roll,
        rolls.spanish_shallow.map(u32::from),
        1,
        7,
    );
    faults.bound(
        "given.disengage.allies",
        roll,
        rolls.allies.map(u32::from),
        1,
        7,
    );
    faults.bound(
        "given.west-edge",
        Quantity::Column,
        given.west_edge.map(u32::from),
        0,
        99,
    );
    faults.bound(
        "given.search-limit",
        Quantity::SearchLimit,
        given.search_limit,
        0,
        Budget::MOST,
    );
    faults.bound(
        "position.turn",
        Quantity::TurnNumber,
        Some(position.turn),
        1,
        LAST_TURN,
    );
    if position.revenue_paid == Some(true) && position.turn < figures::REVENUE_TURN {
        faults.cite(
            "position.revenue-paid".into(),
            Clause::Revenue,
            Fault::EarlyRevenue {
                turn: position.turn,
            },
        );
    }
}
