//! From a setup to a game, reporting every fault.

mod map;

mod situation;
mod units;

use alloc::format;

use crate::packing::Budget;
use crate::rules::phase_names;
use crate::ruling::faults::Faults;
use crate::sheet::figures;
use crate::state::{Board, Facts, Lookup, State, Survey, Table};
use crate::{
    Clause, Fault, Given, LAST_TURN, MAX_PIECES, Phase, Position, Quantity, Readings, SetupError,
};

/// All that a game starts from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    /// The option chosen for each disputed reading.
    pub readings: Readings,
    /// Facts from the rulebook.
    pub given: Given,
    /// The state before the first step.
    pub position: Position,
}

pub(crate) fn load(
    Setup {
        readings,
        given,
        position,
    }: Setup,
) -> Result<(Facts, Survey, State), SetupError> {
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
    };
    let survey = Survey::new(given, &facts.slots);
    let past_revenue = position.turn > figures::REVENUE_TURN
        || (position.turn, position.phase) == (figures::REVENUE_TURN, Some(Phase::Maintenance));
    let mut state = State::new(
        &position,
        position.phase.map(phase_names::corrected),
        position.revenue_paid.unwrap_or(past_revenue),
        Board::new(
            units::pieces(&mut faults, &facts, &position),
            facts.slots.iter().count(),
        ),
    );
    state.set_control(situation::control(
        &mut faults,
        &facts,
        &survey.given,
        &state,
        &position,
    ));
    let given = Lookup::new(&facts, &survey, &state);
    units::on_tracks(&mut faults, given);
    situation::sieges(&mut faults, &state, readings);
    situation::entries(&mut faults, given, readings);
    situation::siege_sites(&mut faults, given);
    situation::sightings(&mut faults, given);
    situation::hexes(&mut faults, given);
    for event in situation::combat(&mut faults, given, readings, &position) {
        event.commit(&facts, &mut state);
    }
    faults.finish().map(|()| (facts, survey, state))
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
