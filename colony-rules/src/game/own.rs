//! A game as one nation can play it, and that nation's own names for its pieces.
//!
//! Pieces share one set of names. A piece whose name another nation already uses is entered as
//! `Victory (Italy)`, and its owner goes on calling it `Victory`.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::vec::Vec;

use super::Game;
use crate::{Action, Fault, Holdings, Money, Name, Nation, PieceKind, Setup};

impl Game {
    /// A game in which a nation can try its orders. It has nothing of the others' secrets: they
    /// have no pieces, and the opening charts' money and armies.
    pub fn setup_for(&self, nation: Nation) -> Setup {
        let mut setup = self.setup();
        setup.given.troop_builds.retain(|&each, _| each == nation);
        let position = &mut setup.position;
        let tributes = position
            .tributes
            .iter()
            .filter(|tribute| tribute.payee == nation);
        let payers = Vec::from_iter(tributes.map(|tribute| tribute.payer));
        for (each, other) in position.nations.iter_mut().filter(|(n, _)| **n != nation) {
            *other = Holdings {
                chips: other.chips,
                below_floor: other.below_floor,
                // A payee knows that its share has come, though not of what sum.
                collected: other
                    .collected
                    .filter(|_| payers.contains(each))
                    .and(Some(Money::ZERO)),
                spaces: Some(self.spaces(*each)),
                points: Some(self.rate(*each)),
                victory_level: other.victory_level,
                ending_level: other.ending_level,
                gp: core::mem::take(&mut other.gp),
                ..Holdings::default()
            };
        }
        let own = position.nations.get_mut(&nation);
        for order in own
            .and_then(|own| own.pending.as_mut())
            .into_iter()
            .flatten()
        {
            if let Some((name, kind)) = order
                .name
                .as_mut()
                .zip(order.item.makes().or(order.item.works_on()))
            {
                *name = self.called(nation, kind, name);
            }
        }
        if let Some(ships) = &mut position.ships {
            self.keep_own(nation, PieceKind::Ship, ships);
        }
        self.keep_own(nation, PieceKind::Fort, &mut position.forts);
        self.keep_own(nation, PieceKind::Port, &mut position.ports);
        self.keep_own(nation, PieceKind::Territory, &mut position.territories);
        setup
    }

    fn keep_own<T>(&self, nation: Nation, kind: PieceKind, pieces: &mut BTreeMap<Name, T>) {
        let all = core::mem::take(pieces).into_iter();
        *pieces = all
            .filter(|(name, _)| self.owner(kind, name) == Some(nation))
            .map(|(name, piece)| (self.called(nation, kind, &name), piece))
            .collect();
    }

    /// What its owner calls a piece.
    fn called(&self, nation: Nation, kind: PieceKind, name: &Name) -> Name {
        let mark = format!(" ({nation})");
        let plain = Name::new(name.as_str().trim_end_matches(&mark));
        if kind == PieceKind::Territory || self.uses(nation, kind, &plain) {
            return name.clone();
        }
        plain
    }

    /// The name in the position of the piece that a nation calls so.
    pub(super) fn entered(&self, nation: Nation, kind: PieceKind, name: &Name) -> Name {
        let mut spellings = spellings(nation, name).take(MARKS);
        spellings
            .find(|name| self.uses(nation, kind, name))
            .unwrap_or_else(|| name.clone())
    }

    /// [`name_ships`](Self::name_ships), and then each piece of a nation's build or fleet order
    /// under its name in the position. So a name that only another nation uses is free.
    ///
    /// # Errors
    /// The nation has too few of the ships that the step counts.
    pub fn name_pieces(&self, step: &Action) -> Result<Action, Fault> {
        let step = self.name_ships(step)?;
        Ok(match step {
            Action::Build { nation, .. }
            | Action::JoinFleet { nation, .. }
            | Action::LeaveFleet { nation, .. }
            | Action::MoveFleet { nation, .. } => self.with_entered_names(nation, step),
            _ => step,
        })
    }

    /// A nation's own order, with each piece under its name in the position.
    pub(super) fn with_entered_names(&self, nation: Nation, mut order: Action) -> Action {
        match &mut order {
            Action::Build {
                item,
                name: Some(name),
                ..
            } => {
                if let Some(kind) = item.makes() {
                    // A name that the nation uses itself stays, and is refused.
                    let free = spellings(nation, name).find(|name| {
                        !self.state.name_taken(kind, name) || self.uses(nation, kind, name)
                    });
                    *name = free.unwrap_or_else(|| name.clone());
                } else if let Some(kind) = item.works_on() {
                    *name = self.entered(nation, kind, name);
                }
            }
            Action::JoinFleet { ships, .. } | Action::LeaveFleet { ships, .. } => {
                for ship in ships {
                    *ship = self.entered(nation, PieceKind::Ship, ship);
                }
            }
            Action::MoveFleet { fleet, .. }
                if self.state.navy.fleet(nation, fleet).next().is_none() =>
            {
                *fleet = self.entered(nation, PieceKind::Ship, fleet);
            }
            _ => {}
        }
        order
    }

    /// Whether a nation has a piece of this name, in play or on order.
    fn uses(&self, nation: Nation, kind: PieceKind, name: &Name) -> bool {
        let kinds = kind.namesakes();
        kinds
            .iter()
            .any(|&kind| self.owner(kind, name) == Some(nation))
            || self.pending(nation).any(|order| {
                order.name.as_ref() == Some(name)
                    && order.item.makes().is_some_and(|made| kinds.contains(&made))
            })
    }
}

/// A name is marked again only if the marked name is taken too, which each other nation can
/// bring about once by capture.
const MARKS: usize = Nation::ALL.len() + 1;

/// `Victory`, `Victory (Italy)`, and so on.
fn spellings(nation: Nation, name: &Name) -> impl Iterator<Item = Name> + use<> {
    core::iter::successors(Some(name.clone()), move |name| {
        Some(format!("{name} ({nation})").into())
    })
}
