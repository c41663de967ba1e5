//! Gunfire, summed up as what each nation lost.

use std::collections::{BTreeMap, BTreeSet};

use colony_rules::{Effect, Game, Name, Nation, PieceKind};
use schemars::JsonSchema;
use serde::Serialize;

use super::forces::{Piece, natural};

/// A ship or fort, by name and type.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Casualty {
    /// Its name.
    pub name: Name,
    /// Its type, in a word.
    #[serde(rename = "type")]
    pub kind: String,
}

/// One nation's part in some gunfire.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Toll {
    /// The shots that it fired.
    pub shots: usize,
    /// Those that hit.
    pub hits: usize,
    /// Its ships sunk and forts destroyed.
    pub lost: Vec<Casualty>,
    /// Its pieces that were crippled, and not then lost.
    pub crippled: Vec<Casualty>,
    /// The change in its chips.
    pub chips: i64,
}

/// Each nation's part in one or more steps of a battle.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Tolls(pub BTreeMap<Nation, Toll>);

impl Tolls {
    /// Adds the effects of a step that was taken in the position `before`.
    pub fn add(&mut self, before: &Game, effects: &[Effect]) {
        for effect in effects {
            let (name, target) = match effect {
                Effect::Chips { nation, change, .. } => {
                    self.0.entry(*nation).or_default().chips += i64::from(*change);
                    continue;
                }
                Effect::Missed { by, at, .. }
                | Effect::Hit { by, at, .. }
                | Effect::SolidHit { by, at, .. }
                | Effect::FatalHit { by, at, .. } => (by, Some(at)),
                Effect::Crippled { piece, .. }
                | Effect::Sunk { ship: piece, .. }
                | Effect::Destroyed {
                    kind: PieceKind::Fort,
                    piece,
                    ..
                } => (piece, None),
                _ => continue,
            };
            if let Some(target) = target.and_then(|name| Piece::find(before, name)) {
                self.0.entry(target.nation).or_default();
            }
            if let Some(piece) = Piece::find(before, name) {
                self.0.entry(piece.nation).or_default().count(effect, piece);
            }
        }
    }

    /// The nations that took part.
    pub fn nations(&self) -> BTreeSet<Nation> {
        self.0.keys().copied().collect()
    }
}

impl Toll {
    fn count(&mut self, effect: &Effect, Piece { name, kind, .. }: Piece) {
        let list = match effect {
            Effect::Crippled { .. } => &mut self.crippled,
            Effect::Sunk { .. } | Effect::Destroyed { .. } => {
                self.crippled.retain(|each| each.name != name);
                &mut self.lost
            }
            _ => {
                self.shots += 1;
                self.hits += usize::from(!matches!(effect, Effect::Missed { .. }));
                return;
            }
        };
        let key = natural(&name);
        let at = list.partition_point(|each| natural(&each.name) <= key);
        list.insert(at, Casualty { name, kind });
    }
}
