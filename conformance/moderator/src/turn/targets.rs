//! Who fires at whom in a round. The charts do not say, so the moderator chooses.

use std::cmp::Reverse;

use colony_rules::Name;
use referee_case::input::Problem;
use referee_case::input::names::Names;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::forces::{Piece, natural};

/// How the shots of a side are shared among the other's pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Targets {
    /// Line against line, strongest first, and round again. Merchants are fired at last
    #[default]
    Spread,
    /// The same, with the merchants in the line
    All,
    /// As many shots as it has CH left at the weakest armed enemy, then at the next
    Focus,
}

/// A ship, fort or nation that is told what to fire at.
#[derive(Debug)]
pub struct Aim {
    by: String,
    at: Name,
}

impl Aim {
    /// Reads `FIRER=TARGET`, of which one is on each side.
    pub fn read(typed: &str, [one, other]: &[Vec<Piece>; 2]) -> Result<Self, Problem> {
        let all = one.iter().chain(other);
        let names = Names::from_iter(
            all.flat_map(|piece| [piece.name.to_string(), piece.nation.id().to_owned()]),
        );
        let (by, at) = typed.split_once('=').unwrap_or((typed, ""));
        let (mut by, mut at) = (by.trim().to_owned(), at.trim().to_owned());
        names.spell(&mut by)?;
        names.spell(&mut at)?;
        let aim = Self { by, at: at.into() };
        let fits = |own: &[Piece], enemy: &[Piece]| {
            own.iter()
                .any(|piece| piece.ng.is_some() && aim.binds(piece))
                && enemy.iter().any(|piece| piece.name == aim.at)
        };
        if fits(one, other) || fits(other, one) {
            return Ok(aim);
        }
        Err(Problem::new(format!("`{typed}` is no shot of this battle"))
            .help("give an armed ship, a fort or a nation of one side, `=`, and a ship or fort of the other"))
    }

    fn binds(&self, piece: &Piece) -> bool {
        piece.name.as_str() == self.by || piece.nation.id() == self.by
    }
}

/// Each armed piece of `own` with its target. An aim holds while its target is afloat.
pub fn pair(own: &[Piece], enemy: &[Piece], targets: Targets, aims: &[Aim]) -> Vec<(Name, Name)> {
    let line = |pieces: &[Piece]| {
        let mut line = pieces.to_vec();
        line.sort_by_cached_key(|piece| (Reverse(piece.ng), natural(&piece.name)));
        line
    };
    let mut exposed = line(enemy);
    if targets != Targets::All && exposed.iter().any(|piece| piece.ng.is_some()) {
        exposed.retain(|piece| piece.ng.is_some());
    }
    if targets == Targets::Focus {
        exposed.sort_by_key(|piece| piece.ch);
    }
    let share = |piece: &Piece| {
        if targets == Targets::Focus {
            piece.ch as usize
        } else {
            1
        }
    };
    let mut next = exposed
        .iter()
        .flat_map(|piece| std::iter::repeat_n(&piece.name, share(piece)))
        .cycle();
    let firers = line(own).into_iter().filter(|piece| piece.ng.is_some());
    let shots = firers.filter_map(|piece| {
        let holds = |aim: &&Aim| aim.binds(&piece) && enemy.iter().any(|each| each.name == aim.at);
        // A ship's own aim outranks its nation's.
        let aim = aims
            .iter()
            .filter(holds)
            .max_by_key(|aim| aim.by == piece.name.as_str());
        let at = aim.map(|aim| &aim.at).or_else(|| next.next())?.clone();
        Some((piece.name, at))
    });
    shots.collect()
}
