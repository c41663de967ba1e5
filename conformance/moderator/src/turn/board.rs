//! All that the moderator's desk shows of a game but its mail.

use std::collections::{BTreeMap, BTreeSet};

use colony_rules::charts::{self, Demand};
use colony_rules::{Game, LandUnit, Money, Name, Nation, Points, SurrenderKind, Term, Territory};
use referee_case::input::Error;
use schemars::JsonSchema;
use serde::Serialize;

use super::battle::{SeaBattle, sea_battles};
use super::chronicle::{Chronicle, Event};
use super::forces::natural;
use crate::Post;
use crate::office::Office;
use crate::reports::{demanded, relations};

/// A game as it stands. It is for the moderator's eyes.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Board {
    /// Whether the game has ended.
    pub over: bool,
    /// The year, if it is given.
    pub year: Option<i64>,
    /// How the game is run.
    pub moderator: Office,
    /// Each nation.
    pub powers: Vec<Power>,
    /// The wars, alliances, clocks and GP, as sentences.
    pub relations: Vec<String>,
    /// The territories that are listed.
    pub territories: BTreeMap<Name, Territory>,
    /// What a victor may ask, for each kind of surrender.
    pub terms: Vec<TermOnOffer>,
    /// The open turn's battles at sea.
    pub battles: Vec<SeaBattle>,
    /// The places of its battles, by land and sea.
    pub battlefields: BTreeSet<Name>,
}

/// A nation as it stands.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Power {
    /// The nation.
    pub nation: Nation,
    /// Its money.
    pub treasury: Money,
    /// Its chips.
    pub chips: i32,
    /// Its points for each turn.
    pub points: Points,
    /// Its spaces.
    pub spaces: u32,
    /// The nations that it is at war with.
    pub enemies: Vec<Nation>,
    /// For each other nation, those that may fight beside this one against it.
    pub joiners: BTreeMap<Nation, Vec<Nation>>,
    /// Its land units.
    pub army: BTreeMap<LandUnit, u32>,
    /// Its fleets, then each ship in no fleet, then each fort.
    pub forces: Vec<Force>,
    /// The CH lost by each of its ships that is damaged.
    pub damaged: BTreeMap<Name, u32>,
}

/// What can be named for a side of a battle at sea.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Force {
    /// Its name.
    pub name: Name,
    /// `fleet`, `ship` or `fort`.
    pub kind: &'static str,
    /// Its ships, or itself.
    pub pieces: Vec<Name>,
}

/// A term of peace.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct TermOnOffer {
    /// The kind of surrender.
    pub kind: SurrenderKind,
    /// The term.
    pub term: Term,
    /// What the loser must do.
    pub words: String,
    /// The key under which the victor names what it takes: `territories`, `ships` or `units`.
    pub takes: Option<&'static str>,
}

/// Every term, for each kind of surrender.
pub(crate) fn terms() -> Vec<TermOnOffer> {
    let offer = |kind, term| TermOnOffer {
        kind,
        term,
        words: demanded(charts::demand(term, kind)),
        takes: match charts::demand(term, kind) {
            Demand::Cede { .. } => Some("territories"),
            Demand::HandOver { .. } | Demand::Scuttle { .. } => Some("ships"),
            Demand::Disband { .. } => Some("units"),
            Demand::Pay { .. } | Demand::Forgo { .. } => None,
        },
    };
    let kinds = SurrenderKind::ALL.iter();
    kinds
        .flat_map(|&kind| Term::ALL.iter().map(move |&term| offer(kind, term)))
        .collect()
}

pub(crate) fn forces(game: &Game, nation: Nation) -> Vec<Force> {
    let position = game.position();
    let ships = position.ships.iter().flatten();
    let mut ships = Vec::from_iter(ships.filter(|(_, ship)| ship.nation == nation));
    ships.sort_by_cached_key(|(name, _)| natural(name));
    let alone = |kind, name: &Name| Force {
        name: name.clone(),
        kind,
        pieces: vec![name.clone()],
    };
    let (mut fleets, mut rest) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for (name, ship) in ships {
        match &ship.fleet {
            Some(fleet) => fleets.entry(fleet.clone()).or_default().push(name.clone()),
            None => rest.push(alone("ship", name)),
        }
    }
    let forts = position
        .forts
        .iter()
        .filter(|(_, fort)| fort.nation == nation);
    rest.extend(forts.map(|(name, _)| alone("fort", name)));
    let fleets = fleets.into_iter().map(|(name, pieces)| Force {
        name,
        kind: "fleet",
        pieces,
    });
    fleets.chain(rest).collect()
}

fn power(game: &Game, nation: Nation) -> Power {
    let others = || {
        Nation::ALL
            .iter()
            .copied()
            .filter(move |&other| other != nation)
    };
    let joiners = |enemy: Nation| {
        let joins = |&other: &Nation| {
            let fights = game.at_war([other, enemy]) || game.allied([other, nation]);
            other != enemy && fights && !game.at_war([other, nation])
        };
        (enemy, others().filter(joins).collect())
    };
    let army = LandUnit::ALL
        .iter()
        .map(|&unit| (unit, game.land(nation, unit)));
    let forces = forces(game, nation);
    let pieces = forces.iter().flat_map(|force| &force.pieces);
    let damage =
        |name: &Name| Some((name.clone(), game.ship(name)?.damage)).filter(|(_, lost)| *lost > 0);
    Power {
        nation,
        treasury: game.treasury(nation),
        chips: game.chips(nation),
        points: game.rate(nation),
        spaces: game.spaces(nation),
        enemies: others()
            .filter(|&other| game.at_war([nation, other]))
            .collect(),
        joiners: others().map(joiners).collect(),
        army: army.filter(|(_, count)| *count > 0).collect(),
        damaged: pieces.filter_map(damage).collect(),
        forces,
    }
}

/// The game at its last step.
pub fn board(post: &Post) -> Result<Board, Error> {
    let (game, turn) = (&post.game, Chronicle::of(post, Some(post.game.turn()))?);
    Ok(Board {
        over: game.is_over(),
        year: game.year().map(i64::from),
        moderator: post.saved.office.clone(),
        powers: Nation::ALL
            .iter()
            .map(|&nation| power(game, nation))
            .collect(),
        relations: relations(game, None),
        territories: game.position().territories,
        terms: terms(),
        battles: sea_battles(&turn),
        battlefields: turn
            .events
            .iter()
            .filter_map(Event::battlefield)
            .cloned()
            .collect(),
    })
}
