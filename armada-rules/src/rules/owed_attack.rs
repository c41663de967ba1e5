//! From an interception to its attack: 6.55 to 6.58.

use alloc::collections::BTreeMap;
use core::cell::{LazyCell, RefCell};

use super::findings::Report;
use super::judge::Judge;
use super::stores;
use crate::questions::Interceptor;
use crate::state::{Change, Event, Fight, Group, Lookup, Opening, Piece, Stack, State, includes};
use crate::{Arm, Basis, Clause, Hex, Phase, Side, Store, Violation};

/// 6.55: tells the hex that a ship must still attack. The duty lapses with the target, once the
/// ship is no longer beside it, or once it may not be attacked from there.
pub(crate) fn debts<'a>(j: &Judge<'a>) -> impl Fn(&Piece) -> Option<Hex> + use<'a> {
    let (state, given, columns) = (j.state, j.given, j.readings.hex_columns);
    // The ships of a stack share an answer, which takes a look at every target.
    let answers = RefCell::new(BTreeMap::new());
    move |ship| {
        let hex = ship
            .marks
            .intercepting
            .filter(|_| !ship.marks.attack_made && may_attack(given, ship))?;
        let post = ship
            .stack()
            .filter(|post| post.hex.range(hex, columns) <= 1)?;
        let mut answers = answers.borrow_mut();
        answers
            .entry((post, hex))
            .or_insert_with(|| has_target(state, post, hex))
            .then_some(hex)
    }
}

/// 7.0 and 10.0: whether a hex has ships that may be attacked from this stack.
fn has_target(state: &State, post: Stack, hex: Hex) -> bool {
    let side = post.side.enemy();
    let mut targets = [false, true]
        .map(|relief| Stack { hex, side, relief })
        .into_iter()
        .filter(|&stack| is_quarry(state, stack) && !state.has_just_taken_siege(stack))
        .flat_map(|stack| state.stack(stack))
        .filter(|target| target.is_ship())
        .peekable();
    targets.peek().is_some()
        && targets.all(|target| {
            target
                .marks
                .attacked_from
                .is_none_or(|from| from == post.into())
        })
}

/// 10.41: a siege hex may hold two stacks of one side, and the attack is owed to the one that was halted.
fn is_quarry(state: &State, stack: Stack) -> bool {
    let other = Stack {
        relief: !stack.relief,
        ..stack
    };
    let is_halted = |stack| state.stack(stack).any(|ship| ship.marks.is_halted());
    !is_halted(other) || is_halted(stack)
}

/// Tells whether this is the attack that a ship's interception calls for.
fn on_target(state: &State, fight: Fight) -> impl Fn(&Piece) -> bool {
    let at_quarry =
        LazyCell::new(move || fight.against == Arm::Ships && is_quarry(state, fight.defender));
    move |ship| ship.marks.intercepting == Some(fight.defender.hex) && *at_quarry
}

/// 6.55: interceptors that attack their target in the enemy's phase owe no more.
pub(crate) fn note_made(j: &mut Judge, fight: Fight, attackers: &[&Piece]) {
    let state = j.state;
    if j.given.phasing(Clause::OwedAttack) != Some(fight.attacker.side) {
        let on_target = on_target(state, fight);
        let made = attackers.iter().copied().filter(|ship| on_target(ship));
        j.change(made, Change::AttackMade);
    }
}

/// The attacks that these ships owe, by the hex to be attacked.
pub(crate) fn owed<'p>(
    j: &Judge,
    ships: impl Iterator<Item = &'p Piece>,
) -> BTreeMap<Hex, Group<'p>> {
    let (owed_by, mut owed) = (debts(j), BTreeMap::<_, Group>::new());
    for (hex, ship) in ships.filter_map(|ship| Some((owed_by(ship)?, ship))) {
        owed.entry(hex).or_default().push(ship);
    }
    owed
}

/// 6.55: refuses a step that would leave these ships' attack unmade.
fn refuse_unmade<'p>(j: &mut Judge, ships: impl Iterator<Item = &'p Piece>, basis: Option<&Basis>) {
    for (hex, mut ships) in owed(j, ships) {
        ships.retain(|ship| {
            stores::known(
                j,
                ship.holder(),
                Store::Munitions,
                Clause::UnarmedInterceptors,
            )
            .is_some()
        });
        j.refuse_by(
            ships,
            |units| Violation::AttackUnmade { units, hex },
            |_| basis.cloned(),
        );
    }
}

/// 6.55: ships that owe an attack do nothing else first.
pub(crate) fn must_attack_first<'p>(j: &mut Judge, ships: impl Iterator<Item = &'p Piece>) {
    refuse_unmade(j, ships, Some(&Basis::OwedAttackComesFirst {}));
}

/// 6.55: the sheet does not say that the attack owed is the first of its phase.
pub(crate) fn struck_first(j: &mut Judge, defenders: &[&Piece]) {
    j.legal_by(|j| {
        let owed_by = debts(j);
        let owing = defenders
            .iter()
            .copied()
            .filter(|ship| owed_by(ship).is_some());
        Some(Basis::MoverMayStrikeFirst {
            units: j.facts.any_names(owing)?,
        })
    });
}

/// Whether a ship is on either side of an interception.
#[inline]
pub(crate) fn is_involved(ship: &Piece) -> bool {
    ship.marks.is_halted() || ship.marks.intercepting.is_some()
}

/// 6.55 and 6.56: neither the intercepted nor the interceptors leave before the attack.
#[inline]
pub(crate) fn stay_put(j: &mut Judge, units: &[&Piece]) {
    if !units.iter().any(|unit| is_involved(unit)) {
        return;
    }
    let halted: Group = units
        .iter()
        .copied()
        .filter(|unit| unit.marks.is_halted())
        .collect();
    for group in halted.chunk_by(|a, b| a.hex() == b.hex()) {
        if let Some(hex) = group.first().and_then(|ship| ship.hex()) {
            j.refuse_by(
                group.iter().copied(),
                |units| Violation::Halted { units, hex },
                |j| {
                    let stack = j.state.stack(group.first()?.stack()?);
                    let units = j.facts.names(stack.filter(|ship| ship.marks.is_halted()));
                    (units.len() > 1).then_some(Basis::HaltedTogether { units })
                },
            );
        }
    }
    must_attack_first(j, units.iter().copied());
}

/// 6.55 and 6.56 give way to a move that the rulebook orders only in a Combat Phase.
pub(crate) fn displaced(j: &mut Judge, ships: &[&Piece]) {
    let owed_by = debts(j);
    let is_held = |ship: &&Piece| ship.marks.is_halted() || owed_by(ship).is_some();
    let held: Group = ships.iter().copied().filter(is_held).collect();
    let clause = match held.first() {
        None => return,
        Some(ship) if ship.marks.is_halted() => Clause::Halt,
        Some(_) => Clause::OwedAttack,
    };
    let basis = |j: &Judge| Basis::MovedOnlyInCombat {
        units: j.facts.names(held.iter().copied()),
        clause,
    };
    if let None | Some(Phase::NavalCombat | Phase::LandCombat) = j.given.phase(clause) {
        j.legal_by(|j| Some(basis(j)));
    } else {
        stay_put(j, ships);
        // The refusal of an interceptor has a reading that says as much.
        if clause == Clause::Halt {
            j.decided_by(basis(j));
        }
    }
}

/// Rules on the interceptors among some attackers. Returns whether all of them are interceptors,
/// who attack in the enemy's phase.
pub(crate) fn attack(j: &mut Judge, fight: Fight, attackers: &[&Piece]) -> bool {
    let (state, given) = (j.state, j.given);
    let interceptors = attackers
        .iter()
        .copied()
        .filter(|ship| ship.marks.intercepting.is_some());
    if interceptors.clone().next().is_none() {
        return false;
    }
    // Neither a side's own phase nor a combat within a siege is part of the interception.
    let (on_target, owed_by) = (on_target(state, fight), debts(j));
    if j.given.phasing(Clause::OwedAttack) == Some(fight.attacker.side)
        || (state.is_within(fight) && !interceptors.clone().any(&on_target))
    {
        must_attack_first(j, interceptors);
        return false;
    }
    j.cite(Clause::OwedAttack);
    j.refuse(
        interceptors.clone().filter(|ship| is_unarmed(given, ship)),
        |units| Violation::UnarmedAttack { units },
    );
    j.refuse(
        interceptors.clone().filter(|ship| !ship.is_deep()),
        |units| Violation::ShallowAttack { units },
    );
    for ship in interceptors.clone().filter(|ship| ship.is_deep()) {
        stores::known(
            j,
            ship.holder(),
            Store::Munitions,
            Clause::UnarmedInterceptors,
        );
    }
    must_attack_first(j, interceptors.filter(|ship| !on_target(ship)));
    note_made(j, fight, attackers);
    j.legal_by(|j| {
        let owes = |ship: &&Piece| {
            owed_by(ship) == Some(fight.defender.hex) && !includes(attackers, ship.id)
        };
        Some(Basis::AttackInParts {
            units: j
                .facts
                .any_names(state.stack(fight.attacker).filter(owes))?,
        })
    });
    // 7.31: once the screen is sunk, the ships behind it may be attacked.
    let unscreened = state.defenders(fight).all(|ship| ship.marks.screened);
    let goes_on = |ship: &Piece| ship.marks.attack_made && on_target(ship) && unscreened;
    j.legal_by(|_| {
        attackers
            .iter()
            .any(|ship| goes_on(ship))
            .then_some(Basis::ScreenIsGone {})
    });
    attackers.iter().all(|ship| {
        let has_duty = !ship.marks.attack_made && (on_target(ship) || owed_by(ship).is_some());
        ship.marks.intercepting.is_some() && (has_duty || goes_on(ship) || !may_attack(given, ship))
    })
}

/// 6.55: a target that disengages or enters siege has had its attack.
pub(crate) fn discharge(j: &mut Judge, fight: Fight) {
    let state = j.state;
    if !is_quarry(state, fight.defender) {
        return;
    }
    j.legal_by(|j| {
        let intercepted = state.attackers(fight).any(on_target(state, fight));
        (intercepted && j.given.phasing(Clause::OwedAttack) != Some(fight.attacker.side))
            .then_some(Basis::TargetKeepsItsChoices {})
    });
    let owed_by = debts(j);
    let owing: Group = state
        .stack(fight.attacker)
        .filter(|ship| owed_by(ship) == Some(fight.defender.hex))
        .collect();
    j.change(owing, Change::AttackMade);
}

/// 6.55: the mover's Combat Phase does not end, and is neither skipped nor put after the
/// interceptor's own, while an attack is owed.
/// 6.54: a new Movement Phase frees the ships that owe none.
pub(crate) fn close_phase(j: &mut Judge, opening: Opening, involved: &[&Piece]) {
    let (state, given) = (j.state, j.given);

    for side in Side::ALL {
        let interceptors = || {
            involved
                .iter()
                .copied()
                .filter(|ship| ship.side() == side && ship.marks.intercepting.is_some())
        };
        let any_halted = involved
            .iter()
            .any(|ship| ship.side() != side && ship.marks.is_halted());
        if interceptors().next().is_none() && !any_halted {
            continue;
        }
        let owed_by = debts(j);
        let movers_combat = j.given.phase(Clause::OwedAttack) == Some(Phase::NavalCombat)
            && j.given.phasing(Clause::OwedAttack) != Some(side);
        if movers_combat || opening.is_past(state.turn) {
            refuse_unmade(j, interceptors(), None);
            j.legal_by(|j| {
                let excused = interceptors()
                    .filter(|ship| may_attack(given, ship) && !ship.marks.attack_made);
                Some(Basis::DutyLapsed {
                    units: j.facts.any_names(excused)?,
                })
            });
        } else if (opening.phase, opening.phasing) == (Phase::NavalCombat, Some(side))
// If both sides owe an attack, one of their phases has to come first.
&& !involved.iter().any(|ship| ship.side() != side && owed_by(ship).is_some())
        {
            refuse_unmade(j, interceptors(), Some(&Basis::MoversCombatComesFirst {}));
            continue;
        } else if opening.phase != Phase::NavalMovement
            || interceptors().any(|ship| owed_by(ship).is_some())
        {
            continue;
        }
        j.emit(Event::InterceptionsOver(side));
    }
}

pub(crate) fn munitions(given: Lookup, ship: &Piece) -> Option<u16> {
    given.stores(ship.holder(), Store::Munitions, Clause::UnarmedInterceptors)
}

/// A ship that is in range, as 6.54, 6.57 and 6.58 see it.
pub(crate) fn interceptor(given: Lookup, ship: &Piece) -> Interceptor {
    let munitions = ship.is_deep().then(|| munitions(given, ship)).flatten();
    let fresh = Interceptor::new(0, ship.is_deep(), munitions.map(|points| points > 0));
    if ship.marks.intercepting.is_some() {
        fresh.spent()
    } else {
        fresh
    }
}

/// 6.57: a deep-draft ship that is known to have no munitions.
pub(crate) fn is_unarmed(given: Lookup, ship: &Piece) -> bool {
    interceptor(given, ship).is_unarmed()
}

/// 6.57 and 6.58: whether a ship attacks in an interception, as far as is known.
pub(crate) fn may_attack(given: Lookup, ship: &Piece) -> bool {
    interceptor(given, ship).may_attack()
}

/// 6.55: whether it may be the mover's Combat Phase, in which this side's interceptors attack.
pub(crate) fn is_due(given: Lookup, side: Side) -> bool {
    given.may_be(Phase::NavalCombat, Clause::OwedAttack)
        && given.phasing(Clause::OwedAttack) != Some(side)
}
