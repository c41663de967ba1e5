//! The one way to read each fact that has a meaning when it is left out. It records the assumption.

use core::slice;

use super::findings::Report;
use super::judge::Judge;
use crate::model::Holding;
use crate::{Basis, Clause, Fault, Name, Player};

/// A player, whose silver and cards can be read only through a judgement.
#[derive(Clone, Copy)]
pub(super) struct Seated<'a> {
    pub name: &'a Name,
    player: &'a Player,
}

impl<'a> Seated<'a> {
    pub fn new(name: &'a Name, player: &'a Player) -> Self {
        Self { name, player }
    }

    pub fn interest(self) -> u32 {
        self.player.interest
    }

    pub fn refilled(self) -> bool {
        self.player.refilled
    }

    pub fn part_one_over(self) -> bool {
        self.player.part_one_over
    }
}

impl<'a> Judge<'a> {
    pub(super) fn player<'n>(&mut self, name: &'n Name) -> Option<Seated<'n>>
    where
        'a: 'n,
    {
        let player = self.found(self.state.player(name), || Fault::NoSuchPlayer {
            player: name.clone(),
        })?;
        Some(Seated::new(name, player))
    }

    /// Runs a rule on a player's silver, for a clause.
    pub(super) fn with_silver<T>(
        &mut self,
        of: Seated<'_>,
        under: Clause,
        rule: impl FnOnce(&mut Self, u32) -> T,
    ) -> T {
        let silver = of.player.stated(Holding::Silver);
        let assumed = || Basis::NoSilver {
            player: of.name.clone(),
            under,
        };
        self.assuming(
            |_| silver.is_none().then(assumed),
            |j| rule(j, silver.unwrap_or(0)),
        )
    }

    /// Runs a rule on a player's Functional Cards.
    pub(super) fn with_functional<T>(
        &mut self,
        of: Seated<'_>,
        rule: impl FnOnce(&mut Self, u32) -> T,
    ) -> T {
        let held = of.player.stated(Holding::Functional);
        let assumed = || Basis::NoFunctionalCards {
            player: of.name.clone(),
        };
        self.assuming(
            |_| held.is_none().then(assumed),
            |j| rule(j, held.unwrap_or(0)),
        )
    }

    /// Runs a rule on a player's Modifiers, if it `turns_on` how many they are.
    pub(super) fn with_modifiers<T>(
        &mut self,
        of: Seated<'_>,
        turns_on: bool,
        rule: impl FnOnce(&mut Self, u32) -> T,
    ) -> T {
        let held = of.player.stated(Holding::Modifiers);
        let assumed = || Basis::NoModifiers {
            player: of.name.clone(),
        };
        self.assuming(
            |_| (turns_on && held.is_none()).then(assumed),
            |j| rule(j, held.unwrap_or(0)),
        )
    }

    /// Runs a rule on whether two tiles are neighbours.
    pub(super) fn with_touching<T>(
        &mut self,
        from: &Name,
        to: &Name,
        rule: impl FnOnce(&mut Self, bool) -> T,
    ) -> T {
        let touching = self.facts.adjacent(from, to);
        self.assuming(|j| j.unmapped(from, to), |j| rule(j, touching))
    }

    /// A ship moves, explores and sends its party only from each tile to the next. That the map is
    /// lacking is said once, at the first tile.
    pub(super) fn along(&mut self, start: &Name, path: &[Name]) {
        let legs = || [start].into_iter().chain(path).zip(path);
        self.legal_by(|j| legs().find_map(|(from, to)| j.unmapped(from, to)));
        for (from, to) in legs() {
            if !self.facts.adjacent(from, to) {
                let apart = || Fault::NotAdjacent {
                    from: from.clone(),
                    to: to.clone(),
                };
                self.assuming(|j| j.unmapped(from, to), |j| j.suppose(false, apart));
            }
        }
    }

    pub(super) fn next_to(&mut self, from: &Name, to: &Name) {
        self.along(from, slice::from_ref(to));
    }

    /// What is assumed of two tiles, if a list of neighbours that would settle it is left out.
    fn unmapped(&self, from: &Name, to: &Name) -> Option<Basis> {
        let listed = |tile| self.facts.around(tile).is_some();
        let (tile, other) = if listed(from) { (to, from) } else { (from, to) };
        let (tile, other) = (tile.clone(), other.clone());
        match (listed(from), listed(to)) {
            _ if from == to => None,
            (true, true) => None,
            (false, false) => Some(Basis::Touching { tile, other }),
            _ => (!self.facts.adjacent(from, to)).then_some(Basis::Apart { tile, other }),
        }
    }
}
