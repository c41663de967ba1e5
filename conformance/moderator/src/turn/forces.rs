//! The ships and forts that a moderator names for one side of a battle.

use std::collections::{BTreeMap, BTreeSet};

use colony_rules::{Game, Name, Nation, charts};
use referee_case::case::play;
use referee_case::games::Colony;
use referee_case::input::Problem;
use referee_case::input::names::Names;
use referee_case::text::and_list;

/// A ship or fort, as it stands.
#[derive(Clone, Debug)]
pub struct Piece {
    /// Its name.
    pub name: Name,
    /// Its owner.
    pub nation: Nation,
    /// Its type, in a word.
    pub kind: String,
    /// Its printed NG, if it has guns.
    pub ng: Option<u32>,
    /// The CH that it has left.
    pub ch: u32,
}

impl Piece {
    /// The piece of this name, if it is in play.
    pub fn find(game: &Game, name: &Name) -> Option<Self> {
        let ship = game.ship(name).map(|ship| {
            let row = charts::ship(ship.kind);
            (
                ship.nation,
                ship.kind.to_string(),
                row,
                row.ch.saturating_sub(ship.damage),
            )
        });
        let fort = || {
            let fort = game.fort(name)?;
            let left = fort.full_ch().saturating_sub(fort.damage);
            Some((
                fort.nation,
                "fort".to_owned(),
                charts::fort(fort.kind),
                left,
            ))
        };
        let (nation, kind, row, ch) = ship.or_else(fort)?;
        let ng = row.guns.map(|guns| guns.ng);
        Some(Self {
            name: name.clone(),
            nation,
            kind,
            ng,
            ch,
        })
    }
}

/// Orders names so that `ship-2` comes before `ship-10`.
pub fn natural(name: &Name) -> (String, usize, String) {
    let text = name.as_str();
    let stem = text.trim_end_matches(|c: char| c.is_ascii_digit());
    (stem.to_owned(), text.len(), text.to_owned())
}

/// The pieces of a side, typed as `NATION:FLEET` with `+` between several. A ship or fort can stand
/// for the fleet, and a nation with one fleet needs no more than its name.
pub fn side(game: &Game, typed: &str) -> Result<Vec<Piece>, Problem> {
    let (mut names, mut seen) = (Vec::new(), BTreeSet::new());
    for part in typed.split('+') {
        let (nation, force) = part.split_once(':').unwrap_or((part, ""));
        let nation = play::side::<Colony>(game, nation.trim())?;
        names.extend(force_of(game, nation, force.trim())?);
    }
    names.retain(|name| seen.insert(name.clone()));
    Ok(names
        .iter()
        .filter_map(|name| Piece::find(game, name))
        .collect())
}

fn force_of(game: &Game, nation: Nation, typed: &str) -> Result<Vec<Name>, Problem> {
    let (position, mut fleets, mut alone) =
        (game.position(), BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for (name, ship) in position
        .ships
        .iter()
        .flatten()
        .filter(|(_, ship)| ship.nation == nation)
    {
        alone.push(name);
        if let Some(fleet) = &ship.fleet {
            fleets
                .entry(fleet.to_string())
                .or_default()
                .push(name.clone());
        }
    }
    let forts = position
        .forts
        .iter()
        .filter(|(_, fort)| fort.nation == nation);
    alone.extend(forts.map(|(name, _)| name));
    let mut name = match Vec::from_iter(fleets.keys())[..] {
        [only] if typed.is_empty() => only.clone(),
        _ => typed.to_owned(),
    };
    let known = fleets
        .keys()
        .cloned()
        .chain(alone.iter().map(ToString::to_string));
    Names::from_iter(known).spell(&mut name)?;
    let piece = alone.iter().find(|each| each.as_str() == name);
    if let Some(force) = fleets
        .get(&name)
        .cloned()
        .or(piece.map(|&piece| vec![piece.clone()]))
    {
        return Ok(force);
    }
    let problem = Problem::new(match (typed, fleets.len()) {
        ("", 0) => format!("{nation} has no fleet"),
        ("", _) => format!("{nation} has several fleets"),
        _ => format!("{nation} has no fleet, ship or fort named `{typed}`"),
    });
    let choices = Vec::from_iter(
        fleets
            .keys()
            .map(|fleet| format!("`{}:{fleet}`", nation.id())),
    );
    Err(problem.help(match choices.is_empty() {
        true => format!("name a ship or fort, as `{}:NAME`", nation.id()),
        false => format!("it has {}", and_list(&choices)),
    }))
}
