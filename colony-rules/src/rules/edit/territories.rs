//! Setting and removing territories. Their holders' spaces and points follow.

use alloc::collections::BTreeMap;

use super::editor::Editor;
use crate::model::nations;
use crate::rules::standing::Table;
use crate::rules::territories::{change_hands, totals};
use crate::state::{ByNation, Worth};
use crate::{Effect, Fault, Figure, Name, PieceKind, Points, Removals, Territory, TerritoryChange};

impl Editor {
    pub(super) fn set_territories(&mut self, changes: &BTreeMap<Name, TerritoryChange>) {
        let mut before = self.state.listed();
        for (name, &change) in changes {
            let Some(land) = self.changed(name, change) else {
                continue;
            };
            // The opening rate is that of a nation's territories, so points given to them replace it.
            if let Some(nation) = land.nation.filter(|_| change.points.is_some())
                && core::mem::take(&mut self.state.accounts[nation].unsaid.points)
            {
                before[nation].points = self.state.scores[nation].points;
            }
            self.put(name, land);
        }
        self.recount(before);
    }

    pub(super) fn remove_territories(&mut self, removals: &Removals) {
        let before = self.state.listed();
        for name in &removals.claims {
            let Some(land) = self.listed(name) else {
                continue;
            };
            if land.claimed_by.is_none() {
                self.fault(
                    "territories",
                    Fault::Unclaimed {
                        territory: name.clone(),
                    },
                );
            }
            self.put(
                name,
                Territory {
                    claimed_by: None,
                    ..land
                },
            );
        }
        for name in &removals.holders {
            let Some(land) = self.listed(name) else {
                continue;
            };
            if land.nation.is_none() {
                self.fault(
                    "territories",
                    Fault::Unheld {
                        territory: name.clone(),
                    },
                );
            }
            self.put(
                name,
                Territory {
                    nation: None,
                    colony: false,
                    ..land
                },
            );
        }
        for name in &removals.territories {
            let Some(land) = self.listed(name) else {
                continue;
            };
            change_hands(&mut self.state.accounts, land, land.nation, None);
            match land.nation {
                Some(_) => self.remove_piece(PieceKind::Territory, name),
                None => self.emit(Effect::TerritoryRemoved {
                    territory: name.clone(),
                }),
            }
        }
        self.recount(before);
    }

    fn listed(&mut self, name: &Name) -> Option<Territory> {
        self.found(PieceKind::Territory, name, self.state.territories.get(name))
    }

    /// A territory as a change leaves it, if it can be so.
    fn changed(&mut self, name: &Name, change: TerritoryChange) -> Option<Territory> {
        let old = self.state.territories.get(name).unwrap_or_default();
        let land = Territory {
            nation: change.nation.or(old.nation),
            colony: change.colony.unwrap_or(old.colony),
            spaces: change.spaces.or(old.spaces),
            points: change.points.or(old.points),
            civilized: change.civilized.or(old.civilized),
            eligible: change.eligible.or(old.eligible),
            claimed_by: change.claimed_by.or(old.claimed_by),
        };
        let too_large = Fault::TooLarge {
            figure: Figure::Amount,
        };
        let (field, fault) = if land.colony && land.nation.is_none() {
            (
                "colony",
                Fault::Unheld {
                    territory: name.clone(),
                },
            )
        } else if land.spaces > Some(Worth::MOST.spaces) {
            ("spaces", too_large)
        } else if land.points > Some(Worth::MOST.points) {
            ("points", too_large)
        } else if land.points.is_some_and(|points| points < Points::ZERO) {
            ("points", Fault::Negative { field: "points" })
        } else {
            return Some(land);
        };
        self.fault(format_args!("territories.{}.{field}", name.as_key()), fault);
        None
    }

    fn put(&mut self, name: &Name, territory: Territory) {
        let old = self.state.territories.get(name);
        let passed = old.filter(|old| old.nation != territory.nation);
        let from = passed.and_then(|old| old.nation);
        if passed.is_some() {
            change_hands(&mut self.state.accounts, territory, from, territory.nation);
        }
        let name = name.clone();
        self.emit(Effect::TerritorySet {
            name,
            territory,
            from,
        });
    }

    fn recount(&mut self, before: ByNation<Worth>) {
        let after = self.state.listed();
        for nation in nations() {
            let table = Table::of(&self.state, self.readings);
            totals(table, nation, before[nation], after[nation])
                .for_each(|effect| self.emit(effect));
        }
    }
}
