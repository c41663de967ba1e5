//! Who attacks whom, and who takes the losses: 7.0, 7.31, 7.32 and 9.0.

use alloc::collections::{BTreeMap, BTreeSet};
use core::cell::LazyCell;

use super::findings::Report;
use super::judge::{Flow, Judge};
use super::losses;
use crate::questions;
use crate::state::{Change, Event, Fight, Group, Origin, Piece, State, includes, strength};
use crate::{Arm, Basis, Clause, Effect, Fault, Hex, Kind, Unfitness, Violation};

/// 7.31: the deep-draft ships alone, while there are any.
pub(crate) fn targets(state: &State, fight: Fight) -> impl Iterator<Item = &Piece> + Clone {
    let screened = state.defenders(fight).any(Piece::is_deep);
    state
        .defenders(fight)
        .filter(move |unit| unit.is_deep() == screened)
}

/// The attack that awaits its result.
pub(crate) fn open_fight(j: &mut Judge) -> Flow<Fight> {
    j.state.fight.or_else(|| j.fail(Fault::NoCombat {}))
}

/// Reports each side's strength, and marks the defenders as attacked from that hex.
pub(crate) fn declare(j: &mut Judge, fight: Fight, units: &[&Piece], defenders: &[&Piece]) {
    let hex = fight.defender.hex;
    let from = Some(Origin::from(fight.attacker)).filter(|from| from.hex != hex);
    let (attackers, defenders) = (units.iter().copied(), defenders.iter().copied());
    let screened = defenders.clone().any(Piece::is_deep);
    let targets = defenders.clone().filter(|unit| unit.is_deep() == screened);
    let behind = defenders.clone().filter(|unit| unit.is_deep() != screened);
    let (attack, defence) = (strength(attackers.clone()), strength(targets.clone()));
    j.cite_if(behind.clone().next().is_some(), Clause::Screening);
    j.cite_if(
        fight.arm == Arm::Ships || fight.against == Arm::Ships,
        Clause::Stripes,
    );
    let barges = attackers
        .clone()
        .chain(defenders)
        .any(|unit| unit.kind == Kind::Barge);
    j.cite_if(barges, Clause::BargeStripes);
    j.legal_by(|_| (strength(behind.clone()) > 0).then_some(Basis::ScreenedAddNothing {}));
    j.emit(Event::Fight(fight));
    j.change(
        attackers,
        Change::Attacks {
            hex,
            strength: attack,
        },
    );
    j.change(
        targets,
        Change::Defends {
            from,
            strength: defence,
        },
    );
    j.change(behind, Change::Screened { from });
}

fn one_hex_clause(arm: Arm) -> Clause {
    match arm {
        Arm::Ships => Clause::OneNavalHex,
        Arm::Troops => Clause::OneLandHex,
    }
}

/// 7.0 and 9.0: in a phase, a stack is attacked by one adjacent stack only.
pub(crate) fn one_hex(j: &mut Judge, fight: Fight, units: &[&Piece], defenders: &[&Piece]) {
    let (hex, from, clause) = (
        fight.defender.hex,
        fight.attacker.hex,
        one_hex_clause(fight.arm),
    );
    let earlier = defenders
        .iter()
        .filter_map(|unit| unit.marks.attacked_from)
        .filter(|_| from != hex);
    let present = units.iter().filter_map(|unit| unit.hex());
    let hexes = present
        .clone()
        .chain(earlier.clone().map(|origin| origin.hex));
    let lasts = |_: &Judge| {
        present
            .clone()
            .all(|other| other == from)
            .then_some(Basis::LimitLastsThePhase { clause })
    };
    j.cite_if(from != hex, clause);
    if hexes.clone().any(|other| other != from) {
        let from = hexes.collect::<BTreeSet<_>>().into_iter().collect();
        j.illegal_by(
            match fight.arm {
                Arm::Ships => Violation::SeveralNavalHexes { hex, from },
                Arm::Troops => Violation::SeveralLandHexes { hex, from },
            },
            lasts,
        );
    } else if earlier
        .clone()
        .any(|origin| origin != fight.attacker.into())
    {
        j.illegal_by(
            match fight.arm {
                Arm::Ships => Violation::SeveralNavalStacks { hex, from },
                Arm::Troops => Violation::SeveralLandStacks { hex, from },
            },
            lasts,
        );
    }
    j.legal_by(|_| {
        earlier
            .clone()
            .next()
            .map(|_| Basis::SameHexAgain { clause })
    });
    j.legal_by(|j| {
        let mut origins = j
            .state
            .stack(fight.defender)
            .filter_map(|unit| unit.marks.attacked_from);
        (from != hex && origins.any(|origin| origin.hex != from))
            .then_some(Basis::ArmsDefendApart { clause })
    });
    j.legal_by(|_| {
        let from_elsewhere = |unit: &&Piece| match from == hex {
            true => unit.marks.attacked_from.is_some(),
            false => unit.marks.assaulted,
        };
        defenders
            .iter()
            .any(from_elsewhere)
            .then_some(Basis::AssaultIsApart { clause })
    });
}

/// 7.32: the two drafts of one hex attack separately, except within a siege.
pub(crate) fn separate_drafts(j: &mut Judge, fight: Fight, ships: &[&Piece], within_siege: bool) {
    let deep = ships.iter().any(|ship| ship.is_deep());
    let mut stack = j.state.stack(fight.attacker).filter(|ship| ship.is_ship());
    j.cite_if(
        stack.any(|ship| ship.is_deep() != deep),
        Clause::SeparateDrafts,
    );
    if ships.iter().all(|ship| ship.is_deep() == deep) {
        return;
    }
    let mut ships = Group::from_slice(ships);
    ships.sort_by_key(|ship| ship.hex());
    for together in ships.chunk_by(|a, b| a.hex() == b.hex()) {
        let (deep, shallow): (Group, Group) =
            together.iter().copied().partition(|ship| ship.is_deep());
        if deep.is_empty() || shallow.is_empty() {
            continue;
        } else if within_siege {
            j.legal_by(|_| Some(Basis::DraftsCombineInSiege {}));
            j.say(Effect::DraftsCombined {
                hex: fight.defender.hex,
            });
        } else {
            j.illegal(Violation::MixedDrafts {
                deep: j.facts.names(deep),
                shallow: j.facts.names(shallow),
            });
        }
    }
}

/// 7.0 and 9.0: a unit that has been attacked takes on the record of any stack that it joins.
#[inline]
pub(crate) fn join_stack(j: &mut Judge, state: &State, units: &[&Piece], hex: Hex) {
    let attacked = units
        .iter()
        .filter(|unit| unit.marks.attacked_from.is_some());
    if attacked.clone().next().is_none() {
        return;
    }
    let mut hosts = BTreeMap::new();
    for &unit in attacked {
        let (side, arm) = (unit.side(), unit.kind.arm());
        let find = || {
            state
                .force(hex, side, arm)
                .find(|host| !includes(units, host.id))
        };
        if let Some(host) = *hosts.entry((side, arm)).or_insert_with(find) {
            let (from, clause) = (host.marks.attacked_from, one_hex_clause(arm));
            j.legal_by(|_| {
                (from != unit.marks.attacked_from).then_some(Basis::JoinsTheStack { clause })
            });
            j.change([unit], Change::AttackedFrom(from));
        }
    }
}

/// 7.31: a shallow-draft ship is no target while it is stacked with a deep-draft one.
pub(crate) fn unscreened(j: &mut Judge, target: &Piece, defenders: &[&Piece]) {
    if target.is_ship() && !target.is_deep() {
        let (target, screen) = (
            j.facts.name(target),
            defenders.iter().copied().filter(|ship| ship.is_deep()),
        );
        j.refuse(screen, |screen| Violation::ScreenedTarget {
            target,
            screen,
        });
    }
}

/// Only the attackers and the stack attacked take losses.
pub(crate) fn engaged(j: &mut Judge, fight: Fight, losses: &[&Piece]) -> Flow {
    let state = j.state;
    let [deep_attack, shallow_attack] = [true, false].map(|deep| {
        LazyCell::new(move || state.attackers(fight).any(|ship| ship.is_deep() == deep))
    });
    let draft_attacks = |unit: &Piece| {
        if unit.is_deep() {
            *deep_attack
        } else {
            *shallow_attack
        }
    };
    let (mut other_draft, mut flow) = (Group::new(), Some(()));
    for (unit, _) in losses::counted(losses) {
        let sides = [(fight.attacker, fight.arm), (fight.defender, fight.against)];
        let beside = sides.into_iter().find(|&(stack, arm)| {
            unit.hex() == Some(stack.hex) && unit.side() == stack.side && unit.serves_as(arm)
        });
        match beside {
            Some((stack, _)) if unit.relieving != stack.relief => {
                j.illegal(Violation::ReliefApart { hex: stack.hex })
            }
            Some((stack, _)) if stack == fight.defender || unit.marks.attacking => {}
            Some(_) if !draft_attacks(unit) => other_draft.push(unit),
            _ if unit.is_cargo() => flow = j.unfit(unit, Unfitness::CargoInCombat),
            _ => flow = j.unfit(unit, Unfitness::NotInCombat),
        }
    }
    j.refuse_by(
        other_draft,
        |units| Violation::LossOnOtherDraft { units },
        |_| Some(Basis::LossesFallOnAttackers {}),
    );
    flow
}

/// 7.31: shallow-draft ships lose steps only once the last deep-draft ship is gone.
pub(crate) fn screening(j: &mut Judge, fight: Fight, losses: &[&Piece]) {
    let (facts, ships) = (j.facts, j.state.defenders(fight));
    let (deep, shallow) = (
        ships.clone().filter(|ship| ship.is_deep()),
        ships.filter(|ship| !ship.is_deep()),
    );
    if deep.clone().next().is_none() || shallow.clone().next().is_none() {
        return;
    }
    j.cite(Clause::Screening);
    let named = |ship: &Piece| {
        losses.partition_point(|unit| unit.id <= ship.id)
            - losses.partition_point(|unit| unit.id < ship.id)
    };
    let steps = |ship| losses::steps_left(facts, ship) as u32;
    let [on_deep, on_shallow] = [
        deep.clone().map(named).sum::<usize>(),
        shallow.clone().map(named).sum(),
    ];
    let due = questions::ship_losses(
        (on_deep + on_shallow) as u32,
        deep.clone().map(steps).sum(),
        shallow.clone().map(steps).sum(),
    );
    if on_deep < due.value.deep_draft as usize {
        let afloat = deep.filter(|ship| named(ship) < losses::steps_left(facts, ship));
        let hit = shallow.filter(|ship| includes(losses, ship.id));
        j.refuse(hit, |units| Violation::ScreenedLoss {
            units,
            screen: facts.names(afloat),
        });
    }
}
