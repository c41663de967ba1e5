//! Ships named by count and type.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::Game;
use crate::model::Product;
use crate::{Action, Fault, Item, Name, Nation, PieceKind, ShipType};

/// "2 battleships", or "2 battleships from first".
struct Counted {
    count: u32,
    item: Item,
    kind: ShipType,
    fleet: Option<Name>,
}

impl Counted {
    fn read(text: &str) -> Option<Self> {
        let (what, fleet) = match text.split_once(" from ") {
            Some((what, fleet)) => (what, Some(Name::new(fleet.trim()))),
            None => (text, None),
        };
        let (count, word) = what.split_at(what.find(|c: char| !c.is_ascii_digit())?);
        let word = word
            .trim_matches([' ', '-'])
            .to_lowercase()
            .replace(' ', "-");
        let word = word.replace("nought", "naught").replace("-ship", "");
        let item: Item = word.trim_end_matches('s').parse().ok()?;
        let Product::Ship(kind) = item.product() else {
            return None;
        };
        let count = count.parse().ok().filter(|&count| count > 0)?;
        Some(Self {
            count,
            item,
            kind,
            fleet,
        })
    }
}

/// A ship that an order may pick.
struct Spare<'a> {
    name: &'a Name,
    kind: ShipType,
    fleet: Option<&'a Name>,
}

/// Which ships an order can use.
#[derive(Clone, Copy)]
pub(super) enum Wanted<'a> {
    ToJoin(&'a Name),
    ToLeave,
    Any,
}

impl Game {
    /// The same step with ships' names in place of each entry such as `2 battleships` or
    /// `1 merchant from first`, in `join-fleet`, `leave-fleet` and a victor's claim.
    ///
    /// The least damaged are taken, and then the first by name. A fleet is joined by ships in no
    /// fleet before any others.
    ///
    /// # Errors
    /// The nation has too few such ships.
    pub fn name_ships(&self, step: &Action) -> Result<Action, Fault> {
        let mut step = step.clone();
        match &mut step {
            Action::JoinFleet {
                nation,
                fleet,
                ships,
            } => {
                *ships = self.pick(*nation, ships, Wanted::ToJoin(fleet), &[])?;
            }
            Action::LeaveFleet { nation, ships } => {
                *ships = self.pick(*nation, ships, Wanted::ToLeave, &[])?;
            }
            Action::Surrender { by, to, .. } => {
                let mut taken: Vec<_> = to.iter().flat_map(|claim| claim.ships.clone()).collect();
                for claim in to {
                    claim.ships = self.pick(*by, &claim.ships, Wanted::Any, &taken)?;
                    taken.extend(claim.ships.iter().cloned());
                }
            }
            _ => {}
        }
        Ok(step)
    }

    /// Whether an entry in a list of a nation's ships is a count and a type.
    pub(super) fn is_counted(&self, nation: Nation, entry: &Name) -> bool {
        self.counted(nation, entry).is_some()
    }

    fn counted(&self, nation: Nation, entry: &Name) -> Option<Counted> {
        Counted::read(entry.as_str()).filter(|_| self.owner(PieceKind::Ship, entry) != Some(nation))
    }

    pub(super) fn pick(
        &self,
        nation: Nation,
        entries: &[Name],
        wanted: Wanted,
        taken: &[Name],
    ) -> Result<Vec<Name>, Fault> {
        let mut picked = Vec::new();
        let mut spare = None;
        for entry in entries {
            let Some(Counted {
                count,
                item,
                kind,
                fleet,
            }) = self.counted(nation, entry)
            else {
                picked.push(entry.clone());
                continue;
            };
            let spare = spare.get_or_insert_with(|| {
                self.spare(nation, wanted, &entries.iter().chain(taken).collect())
            });
            let suits = |ship: &Spare| {
                ship.kind == kind && fleet.as_ref().is_none_or(|fleet| ship.fleet == Some(fleet))
            };
            let before = picked.len();
            let ships = spare
                .extract_if(.., |ship| suits(ship))
                .take(count as usize);
            picked.extend(ships.map(|ship| ship.name.clone()));
            let held = (picked.len() - before) as u32;
            if held < count {
                return Err(Fault::TooFewShips {
                    nation,
                    item,
                    held,
                    named: count,
                });
            }
        }
        Ok(picked)
    }

    /// A nation's ships that an order can use and does not name, in the order in which they are taken.
    fn spare(&self, nation: Nation, wanted: Wanted, named: &BTreeSet<&Name>) -> Vec<Spare<'_>> {
        let (navy, mut spare) = (&self.state.navy, Vec::new());
        for (name, hull) in navy.hulls().iter() {
            let fleet = navy.fleet_of(name);
            let (fits, later) = match wanted {
                Wanted::ToJoin(joined) => (fleet != Some(joined), fleet.is_some()),
                Wanted::ToLeave => (fleet.is_some(), false),
                Wanted::Any => (true, false),
            };
            if hull.nation == nation && fits && !named.contains(name) {
                // By length first, so that 2 comes before 10.
                let rank = (later, hull.damage, name.as_str().len(), name);
                spare.push((
                    rank,
                    Spare {
                        name,
                        kind: hull.kind,
                        fleet,
                    },
                ));
            }
        }
        spare.sort_unstable_by_key(|&(rank, _)| rank);
        spare.into_iter().map(|(_, ship)| ship).collect()
    }
}
