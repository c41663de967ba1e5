//! Armada, as `referee` runs it.

use std::collections::{BTreeMap, BTreeSet};

use armada_rules::{
    Action, Awaited, Basis, Game, Hex, HexColumns, Kind, Name, Outcome, Position, Readings, Side,
    Stores, Unit,
};

use super::GameId;
use super::bind::bind;
use crate::case::play::side_word;
use crate::games::rules::{Judgement, Ruled, Setup};
use crate::games::ruleset::Ruleset;
use crate::games::view::{Cell, HexMap, MapHex, MapPiece, Table};
use crate::input::{Problem, limits};

bind! {
    /// Armada.
    Armada, armada_rules, |side: &Side| *side
}

/// How far a map reaches from the hex in dispute: one hex beyond the range of a lookout.
const MAP_RANGE: u32 = 3;

impl Ruleset for Armada {
    type View = Position;

    const ID: GameId = GameId::Armada;
    const NAME: &'static str = "Armada";
    const SHEET: &'static str = "Game Errata (Strategy & Tactics 73)";
    const STARTER: &'static str = r#"
# The map and counters are yours to give, with `referee set`, as in
#   position.units.revenge.nation=english position.units.revenge.kind=deep-draft
#   position.units.revenge.hex=1010 position.units.revenge.strength=6,3
[position]
turn = 1
"#;
    const EXEMPT: &'static [(&'static str, &'static str)] = &[
        ("activation-hex-labels", "It suggests writing on the map."),
        ("track-hex-numbers", "It suggests writing on the tracks."),
        ("terrain-key", "It corrects the map's key, repeating 3.1."),
        ("6.0", "It adds a cross-reference."),
        ("7.3", "It is a heading."),
        (
            "7.33-7.35",
            "It says that three rulebook cases are unchanged.",
        ),
        ("9.0/step-losses", "It adds a cross-reference."),
        ("10.4", "It is a heading."),
        ("10.5", "It is a heading."),
        ("11.0/treasury", "It tells where ducats are recorded."),
        ("11.1", "It deletes a sentence of the rulebook."),
        ("12.0", "It renumbers two cases."),
        ("12.11", "It deletes part of a sentence of the rulebook."),
        (
            "12.22",
            "It deletes one rulebook case and renumbers another.",
        ),
        (
            "13.2",
            "It deletes four rulebook cases and renumbers another.",
        ),
    ];

    fn sides(_: &Game) -> Vec<Side> {
        Side::ALL.into()
    }

    fn turn(game: &Game) -> u32 {
        game.turn()
    }

    fn moment(game: &Game) -> String {
        let phase = game.phase().map(|phase| format!(", {phase}"));
        let phasing = game.phasing().map(|side| format!(", {side} phasing"));
        format!(
            "Turn {}{}{}",
            game.turn(),
            phase.unwrap_or_default(),
            phasing.unwrap_or_default()
        )
    }

    fn may_order(game: &Game, side: &Side, action: &Action) -> bool {
        game.actor(action) == Some(*side)
    }

    fn remedies(game: &Game, _: Option<&Side>, action: &Action) -> Vec<(String, Action)> {
        worded(game.remedies(action))
    }

    fn rule_for(game: &Game, _: &Side, action: &Action, only: Option<&str>) -> Ruled<Self> {
        ruled(game.rule(action), only)
    }

    fn apply_for(game: &mut Game, _: &Side, action: &Action) -> Judgement<Self> {
        game.apply(action)
    }

    fn setup_for(game: &Game, _: &Side) -> Option<Setup<Self>> {
        Some(<Self as crate::Rules>::save(game))
    }

    /// The errata keep nothing secret: even the treasuries are on the map (11.0).
    fn sees_order(_: &Side, _: &Action) -> bool {
        true
    }

    fn sees_basis(_: &Side, _: &Basis, _: bool) -> bool {
        true
    }

    fn outcome_for(_: &Side, _: &Action, outcome: &Outcome) -> Outcome {
        outcome.clone()
    }

    fn view(game: &Game, _: &Side) -> Position {
        game.position()
    }

    fn names(game: &Game, _: Option<&Action>) -> Vec<String> {
        let (position, given) = (game.position(), game.given());
        let fleets = position
            .units
            .values()
            .filter_map(|unit| unit.fleet.as_ref());
        let pieces = position
            .units
            .keys()
            .chain(position.fleets.keys())
            .chain(fleets);
        let sites = given.cities.keys().chain(given.areas.keys());
        pieces
            .map(ToString::to_string)
            .chain(sites.map(ToString::to_string))
            .collect()
    }

    /// A de-activation may search, which is not to be done once more for this.
    fn finds_every_name(action: &Action) -> bool {
        !Self::may_search(action)
    }

    /// A step between hexes that touch under one layout alone shows how the map's columns lie.
    fn rules_out(game: &Game, action: &Action, rival: Readings) -> bool {
        let (ours, theirs) = (game.readings().hex_columns, rival.hex_columns);
        if ours == theirs || matches!(action, Action::Spot { .. }) {
            return false;
        }
        focus(game, action).is_some_and(|(centre, _, named)| {
            let parted = |hex: Hex| hex.range(centre, ours) == 1 && hex.range(centre, theirs) > 1;
            named.into_iter().flatten().any(parted)
        })
    }

    fn may_search(action: &Action) -> bool {
        matches!(action, Action::Deactivate { .. })
    }

    fn crowding(game: &Game) -> Option<Problem> {
        let hexes: BTreeSet<_> = game
            .position()
            .units
            .values()
            .filter_map(|unit| unit.hex)
            .collect();
        let hex = hexes
            .into_iter()
            .find(|&hex| game.units_in(hex).count() > limits::LISTED_IN_HEX)?;
        Some(Problem::new(format!(
            "steps are not listed: hex {hex} is over the limit of {} units",
            limits::LISTED_IN_HEX
        )))
    }

    fn allegiances() -> BTreeMap<String, String> {
        let nations = armada_rules::Nation::ALL.iter();
        nations
            .map(|nation| (side_word(nation), side_word(&nation.side())))
            .collect()
    }

    fn die(_: &str, field: &str) -> Option<u32> {
        (field == "roll").then_some(6)
    }

    fn tables(game: &Game, _: Option<&Side>) -> Vec<Table> {
        let position = game.position();
        vec![
            sides(game, &position),
            units(&position),
            fleets(&position),
            cities(game, &position),
            sieges(&position),
        ]
    }

    fn has_map(game: &Game, action: &Action) -> bool {
        focus(game, action).is_some()
    }

    fn map(game: &Game, action: &Action) -> Option<HexMap> {
        let (centre, what, named) = focus(game, action)?;
        let (position, columns) = (game.position(), game.readings().hex_columns);
        let mut hexes = BTreeSet::from([centre]);
        for _ in 0..MAP_RANGE {
            hexes = hexes
                .iter()
                .flat_map(|hex| hex.neighbours(columns).chain([*hex]))
                .collect();
        }
        let piece = |name: Name| {
            let side = if position.units.get(&name)?.nation.side() == Side::English {
                "english"
            } else {
                "spanish"
            };
            Some(MapPiece {
                name: name.to_string(),
                side,
            })
        };
        let draw = |hex: Hex| MapHex {
            column: hex.column().into(),
            row: hex.row().into(),
            low: hex.column().is_multiple_of(2) == (columns == HexColumns::EvenLow),
            range: hex.range(centre, columns),
            named: hex == centre || named.contains(&Some(hex)),
            city: game
                .given()
                .cities
                .iter()
                .find(|(_, city)| city.hex == hex)
                .map(|(name, _)| name.to_string()),
            pieces: game.units_in(hex).filter_map(piece).collect(),
        };
        Some(HexMap {
            caption: format!("Ranges from {centre}, {what}"),
            hexes: hexes.into_iter().map(draw).collect(),
        })
    }
}

/// The hex that a step turns on, what that hex is, and the other hexes that the step names.
fn focus(game: &Game, action: &Action) -> Option<(Hex, &'static str, Vec<Option<Hex>>)> {
    let combat = || match game.awaited().first()? {
        Awaited::CombatResult { hex, .. } => Some(*hex),
        _ => None,
    };
    Some(match action {
        Action::Sail { units, to, .. }
        | Action::March { units, to }
        | Action::Displace { units, to } => {
            (game.hex(units.first()?)?, "the hex left", vec![Some(*to)])
        }
        Action::Embark { units, ship } => (
            game.hex(units.first()?)?,
            "the troops' hex",
            vec![game.hex(ship)],
        ),
        Action::Disembark { units, to } => (game.hex(units.first()?)?, "the ships' hex", vec![*to]),
        Action::Spot { target, by, .. } => (
            game.hex(target)?,
            "the target's hex",
            vec![by.as_ref().and_then(|by| game.hex(by))],
        ),
        Action::Intercept { target, at, .. } => {
            (game.hex(target)?, "the target's hex", vec![Some(*at)])
        }
        Action::Attack { units, hex, .. } => (
            *hex,
            "the hex attacked",
            units.iter().map(|unit| game.hex(unit)).collect(),
        ),
        Action::Disengage { to, .. } => (combat()?, "the hex attacked", vec![*to]),
        Action::EnterSiege | Action::Resolve { .. } => (combat()?, "the hex attacked", vec![]),
        Action::LiftSiege { hex, to, ships_to } => {
            (*hex, "the hex under siege", vec![Some(*to), *ships_to])
        }
        Action::Activate { hex, .. } => ((*hex)?, "the hex named", vec![]),
        Action::PlaceTreasureFleet { hex, .. } => (*hex, "the hex named", vec![]),
        Action::Capture { city, .. } => {
            (game.given().cities.get(city)?.hex, "the city's hex", vec![])
        }
        _ => return None,
    })
}

fn known(figure: Option<impl std::fmt::Display>) -> Cell {
    figure.map_or_else(|| Cell::text("not given"), Cell::figure)
}

fn strength(unit: &Unit) -> u32 {
    unit.strength.0.first().copied().map_or(0, u32::from)
}

fn sides(game: &Game, position: &Position) -> Table {
    let row = |side: Side| {
        let on_map = position
            .units
            .values()
            .filter(|unit| unit.nation.side() == side && unit.hex.is_some());
        let (troops, ships): (Vec<_>, Vec<_>) = on_map.partition(|unit| unit.kind == Kind::Land);
        let points =
            |units: &[&Unit]| Cell::figure(units.iter().copied().map(strength).sum::<u32>());
        [
            Cell::text(side),
            known(game.treasury(side)),
            Cell::figure(ships.len()),
            points(&ships),
            Cell::figure(troops.len()),
            points(&troops),
            Cell::figure(
                position
                    .control
                    .values()
                    .filter(|&&holder| holder == side)
                    .count(),
            ),
        ]
    };
    let columns = [
        "Side",
        "Ducats",
        "Ships",
        "Naval points",
        "Troops",
        "Land points",
        "Cities",
    ];
    Table::new("Sides", columns, Side::ALL.map(row))
}

fn whereabouts(unit: &Unit) -> String {
    match (unit.hex, &unit.aboard, &unit.track) {
        (_, Some(ship), _) => format!("aboard {ship}"),
        (Some(hex), ..) if unit.relieving => format!("{hex}, relieving"),
        (Some(hex), ..) => hex.to_string(),
        (.., Some(track)) => format!(
            "{track} track{}",
            unit.r#box.map(|at| format!(" {at}")).unwrap_or_default()
        ),
        _ if unit.eliminated => "eliminated".to_owned(),
        _ => "not in play".to_owned(),
    }
}

fn units(position: &Position) -> Table {
    let mut units: Vec<_> = position.units.iter().collect();
    units.sort_by_key(|(_, unit)| (unit.nation.side(), unit.hex.is_none(), unit.hex));
    let rows = units.into_iter().map(|(name, unit)| {
        [
            Cell::text(name),
            Cell::text(unit.nation),
            Cell::text(unit.kind),
            Cell::figure(strength(unit)),
            Cell::text(whereabouts(unit)),
            Cell::maybe(unit.fleet.as_ref()),
        ]
    });
    Table::new(
        "Units",
        ["Unit", "Nation", "Kind", "Strength", "Where", "Fleet"],
        rows,
    )
}

fn fleets(position: &Position) -> Table {
    let ships = position.units.values();
    let sides: BTreeMap<_, _> = ships
        .filter_map(|ship| Some((ship.fleet.as_ref()?, ship.nation.side())))
        .collect();
    let row = |(name, stores): (&Name, &Stores)| {
        [
            Cell::text(name),
            Cell::maybe(sides.get(name)),
            known(stores.victuals),
            known(stores.munitions),
        ]
    };
    Table::new(
        "Fleets",
        ["Fleet", "Side", "Victuals", "Munitions"],
        position.fleets.iter().map(row),
    )
}

fn cities(game: &Game, position: &Position) -> Table {
    let rows = game.given().cities.iter().map(|(name, city)| {
        let kind = match (city.fortress, city.port) {
            (Some(true), true) => "fortress port",
            (Some(true), false) => "fortress",
            (_, true) => "port",
            (_, false) => "city",
        };
        [
            Cell::text(name),
            Cell::text(city.hex),
            Cell::text(kind),
            Cell::maybe(position.control.get(name)),
        ]
    });
    Table::new("Cities", ["City", "Hex", "Kind", "Held by"], rows)
}

fn sieges(position: &Position) -> Table {
    let rows = position.sieges.iter().map(|(hex, siege)| {
        [
            Cell::text(hex),
            Cell::text(siege.besieger),
            Cell::text(siege.from),
            Cell::maybe(siege.troops_entered),
            Cell::maybe(siege.ships_entered),
        ]
    });
    Table::new(
        "Sieges",
        ["Hex", "Besieger", "From", "Troops since", "Ships since"],
        rows,
    )
}
