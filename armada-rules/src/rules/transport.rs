//! Troops aboard ships: 6.3, 6.33 and 8.19.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::findings::Report;
use super::judge::{Flow, Judge, Preview};
use super::losses;
use crate::questions::transport::excess;
use crate::state::{
    Change, Event, Facts, Group, Id, Lookup, Piece, Stack, State, includes, strength,
};
use crate::{Arm, Basis, Cause, Clause, Effect, Hex, Need, Unfitness, Violation};

/// What some ships carry, and can carry.
#[derive(Default, PartialEq)]
struct Hold {
    /// 6.3: a point for each point of strength.
    load: u32,
    /// The pooled capacity, as far as it is given.
    capacity: u32,
    /// The ships whose capacity is not given.
    unrated: Vec<Id>,
}

impl Hold {
    fn of<'p>(given: &Lookup, pieces: impl Iterator<Item = &'p Piece>) -> Self {
        let mut hold = Self::default();
        pieces.for_each(|piece| hold.add(given, piece));
        hold
    }

    #[inline]
    fn add(&mut self, given: &Lookup, piece: &Piece) {
        if piece.is_cargo() {
            self.load += u32::from(piece.strength);
        } else if piece.is_ship() {
            match given.capacity(piece) {
                Some(capacity) => self.capacity += u32::from(capacity),
                None => self.unrated.push(piece.id),
            }
        }
    }

    fn excess(&self) -> u32 {
        excess(self.load, self.capacity)
    }

    fn ask_capacities(&self, j: &mut Judge) {
        for &ship in &self.unrated {
            j.ask(Need::Capacity {
                ship: j.facts.counters.name(ship),
            });
        }
    }

    /// 6.33: the load fits, apart from an excess that the position came with.
    fn require_fit(&self, j: &mut Judge, hex: Hex, tolerated: u32) {
        j.cite(Clause::TransportCost);
        j.cite(Clause::TransportCapacity);
        if self.excess() > 0 && !self.unrated.is_empty() {
            self.ask_capacities(j);
        } else if self.excess() > tolerated {
            j.illegal(Violation::Overloaded {
                hex,
                load: self.load,
                capacity: self.capacity,
            });
        } else if self.excess() > 0 {
            j.legal_by(|_| Some(Basis::OldExcess { hex }));
        }
    }

    /// The excess that a stack is known to have.
    fn known_excess(&self) -> u32 {
        if self.unrated.is_empty() {
            self.excess()
        } else {
            0
        }
    }

    fn report(&self, j: &mut Judge, hex: Hex) {
        j.say(Effect::Load {
            hex,
            load: self.load,
            capacity: self.capacity,
            at_least: !self.unrated.is_empty(),
        });
    }
}

/// The troops that go with these units of a stack. Under 6.33 no overloaded ships move, and
/// those that stay are left no worse off.
#[inline]
pub(crate) fn take_along<'a>(j: &mut Judge<'a>, stack: Stack, units: &[&'a Piece]) -> Group<'a> {
    let (given, state) = (j.given, j.state);
    let Some(ship) = units.iter().find(|unit| unit.is_ship()) else {
        return Group::new();
    };
    let (mut cargo, mut ships) = (Group::new(), 0);
    for piece in state.stack(stack) {
        ships += usize::from(piece.is_ship());
        if piece.is_cargo() {
            cargo.push(piece);
        }
    }
    if cargo.is_empty() {
        return cargo;
    }
    let follows = |piece: &Piece| piece.carrier.is_some_and(|ship| includes(units, ship));
    let goes = |piece: &&Piece| follows(piece) || includes(units, piece.id);
    if units.iter().filter(|unit| unit.is_ship()).count() < ships {
        cargo.retain(|piece| goes(&&**piece));
        let (mut going, mut staying) = (Hold::default(), Hold::default());
        for piece in state.stack(stack) {
            (if goes(&piece) {
                &mut going
            } else {
                &mut staying
            })
            .add(&given, piece);
        }
        let rated = going.unrated.is_empty() && staying.unrated.is_empty();
        let before = excess(going.load + staying.load, going.capacity + staying.capacity);
        going.require_fit(j, stack.hex, 0);
        staying.require_fit(j, stack.hex, if rated { before } else { 0 });
    } else if let Some(breach) = overload(j, stack) {
        j.illegal(breach);
    }
    let changing = units
        .iter()
        .copied()
        .filter(|unit| unit.is_cargo() && !follows(unit));
    j.change(
        changing,
        Change::Embarked {
            ship: ship.id,
            hex: stack.hex,
            relief: stack.relief,
        },
    );
    cargo
}

/// 6.33: once combat or wind has hit ships, the troops lose steps until they fit, and no more.
pub(crate) fn after_losses(j: &mut Judge, hit: &[&Piece], cargo_losses: &[&Piece]) -> Flow {
    j.each(cargo_losses, Piece::is_cargo, Unfitness::NotAboard)?;
    let state = j.state;
    let laden = laden_stacks(state, hit.iter().chain(cargo_losses).copied());
    if laden.is_empty() {
        return Some(());
    }
    losses::take_steps(j, cargo_losses, Cause::Transport)?;
    let mut preview = Preview::new(j);
    for stack in laden {
        let now = preview.now(j);
        j.cite(Clause::TransportCapacity);
        if !reseat(j, now, stack) {
            continue;
        }
        let (before, after) = (
            Hold::of(&j.given, state.stack(stack)),
            Hold::of(&j.given, now.stack(stack)),
        );
        let cut = after.capacity < before.capacity;
        after.require_fit(j, stack.hex, if cut { 0 } else { before.known_excess() });
        let named = state
            .stack(stack)
            .filter(|unit| includes(cargo_losses, unit.id));
        if let Some(last) = named
            .map(|unit| last_loss(j.facts, unit, now.piece(unit.id)))
            .max()
        {
            if after.load + last <= after.capacity {
                let breach = Violation::NeedlessCargoLoss {
                    hex: stack.hex,
                    load: after.load,
                    capacity: after.capacity,
                };
                j.illegal_by(breach, |_| Some(Basis::LossesStop {}));
            }
            after.ask_capacities(j);
        }
        after.report(j, stack.hex);
    }
    Some(())
}

/// The stacks with troops aboard that these ships, or troops aboard, are in.
fn laden_stacks<'p>(state: &State, units: impl Iterator<Item = &'p Piece>) -> Vec<Stack> {
    let afloat = units.filter(|unit| !unit.serves_as(Arm::Troops));
    let mut stacks: Vec<_> = afloat.filter_map(Piece::stack).collect();
    stacks.sort_unstable();
    stacks.dedup();
    stacks.retain(|&stack| state.stack(stack).any(Piece::is_cargo));
    stacks
}

/// The points that a unit's last loss shed: a step, or the whole unit if it is removed.
fn last_loss(facts: &Facts, before: &Piece, after: &Piece) -> u32 {
    if after.hex().is_none() {
        return before.strength.into();
    }
    let had = facts
        .step(before.id, usize::from(after.lost).saturating_sub(1))
        .unwrap_or_default();
    had.strength.saturating_sub(after.strength).into()
}

/// Troops whose ship is gone change to another of the stack. With none they are lost: `false`.
fn reseat(j: &mut Judge, now: &State, stack: Stack) -> bool {
    let stranded = now.stack(stack).filter(|unit| {
        unit.carrier
            .is_some_and(|ship| now.piece(ship).hex().is_none())
    });
    let ship = now.stack(stack).find(|unit| unit.is_ship());
    let change = match ship {
        Some(ship) => Change::Embarked {
            ship: ship.id,
            hex: stack.hex,
            relief: stack.relief,
        },
        None => Change::Eliminated(Cause::Transport),
    };
    j.change(stranded, change);
    ship.is_some()
}

/// What becomes of troops whose whole stack of ships a step takes away.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stranded {
    Lost,
    Refused,
}

/// 6.33 for a step that takes no losses from the troops: it may leave no stack worse off.
pub(crate) fn keep_afloat(j: &mut Judge, stranded: Stranded) {
    let state = j.state;
    let changed = j
        .events
        .iter()
        .flat_map(Event::units)
        .map(|&id| state.piece(id));
    if laden_stacks(state, changed).is_empty() {
        return;
    }
    let mut preview = Preview::new(j);
    let now = preview.now(j);
    let laden = now.pieces().filter(|unit| unit.is_cargo());
    let stacks: BTreeMap<_, _> = laden
        .filter_map(|unit| Some((unit.stack()?, state.piece(unit.id).stack()?)))
        .collect();
    for (stack, was) in stacks {
        let (before, after) = (
            Hold::of(&j.given, state.stack(was)),
            Hold::of(&j.given, now.stack(stack)),
        );
        let afloat = reseat(j, now, stack);
        j.cite_if(!afloat, Clause::TransportCapacity);
        // A ship whose capacity is not given may have lost some with a step.
        let changed = after != before
            || after
                .unrated
                .iter()
                .any(|&ship| now.piece(ship).lost > state.piece(ship).lost);
        if changed && (afloat || stranded == Stranded::Refused) {
            after.require_fit(j, stack.hex, before.known_excess());
        }
    }
}

/// Takes the steps that a table of the rulebook calls for, then those that 6.33 does.
pub(crate) fn inflict(
    j: &mut Judge,
    losses: &[&Piece],
    cargo_losses: &[&Piece],
    cause: Cause,
) -> Flow {
    if losses.is_empty() && cargo_losses.is_empty() {
        return Some(());
    }
    losses::take_steps(j, losses, cause)?;
    after_losses(j, losses, cargo_losses)
}

/// 6.3 and 6.33: troops go aboard a ship whose stack can carry them.
pub(crate) fn board(j: &mut Judge, stack: Stack, troops: Group, ship: &Piece, ships: Stack) {
    let mut hold = Hold::of(&j.given, j.state.stack(ships));
    let boarding = strength(
        troops
            .iter()
            .copied()
            .filter(|unit| !unit.is_cargo() || stack != ships),
    );
    let tolerated = hold.known_excess();
    hold.load += boarding;
    hold.require_fit(j, ships.hex, tolerated);
    j.legal_by(|j| {
        let aboard = j
            .state
            .stack(ships)
            .filter(|unit| unit.is_cargo() && !includes(&troops, unit.id));
        let full: u32 = aboard
            .chain(troops.iter().copied())
            .map(|unit| u32::from(j.facts.at_full_strength(unit).strength))
            .sum();
        (hold.load..full)
            .contains(&hold.capacity)
            .then_some(Basis::PresentStrengthAboard {})
    });
    j.change(
        troops,
        Change::Embarked {
            ship: ship.id,
            hex: ships.hex,
            relief: ships.relief,
        },
    );
    hold.report(j, ships.hex);
}

/// 6.33: the breach of a stack that is known to carry too much.
pub(crate) fn overload(j: &Judge, stack: Stack) -> Option<Violation> {
    let hold = Hold::of(&j.given, j.state.stack(stack));
    (hold.known_excess() > 0).then_some(Violation::Overloaded {
        hex: stack.hex,
        load: hold.load,
        capacity: hold.capacity,
    })
}
