//! The loss of the Netherlands and Lorraine tracks: 9.12.

use alloc::vec::Vec;

use super::findings::Report;
use super::judge::{Flow, Judge};
use super::losses;
use crate::sheet::figures;
use crate::state::{Group, Id, Piece, Slot, State};
use crate::{Basis, Cause, Clause, Fault, Hex, Need, Region, Side, Site, Violation};

/// The hexes that the enemy must hold, in order, if they are known.
fn guards(slot: &Slot) -> Option<&[Hex]> {
    if slot.is_netherlands() {
        slot.hexes.as_deref()
    } else {
        Some(&[figures::LORRAINE])
    }
}

fn is_covered(slot: &Slot) -> bool {
    slot.is_netherlands() || slot.site.as_str() == Site::LORRAINE
}

/// A side's units that 9.12 can destroy on a track: in the Netherlands, only its troops.
fn at_stake<'s>(
    j: &Judge,
    state: &'s State,
    id: Id,
    side: Side,
) -> impl Iterator<Item = &'s Piece> + use<'s> {
    let troops_only = j.facts.slots.get(id).is_netherlands();
    state
        .on_track(id)
        .filter(move |unit| unit.side() == side && !(troops_only && unit.is_ship()))
}

/// Troops must occupy a Netherlands hex. Any unit holds 2918, as printed.
fn holds(state: &State, slot: &Slot, side: Side, hex: Hex) -> bool {
    let alone = || state.at(hex).next().is_some() && state.at(hex).all(|unit| unit.side() == side);
    state.occupies(side, hex) || (!slot.is_netherlands() && alone())
}

/// Whether a side's march could matter to a list that is not given.
#[inline]
pub(crate) fn may_be_listed(j: &Judge, side: Side) -> bool {
    j.facts
        .unlisted
        .iter()
        .any(|&id| at_stake(j, j.state, id, side.enemy()).next().is_some())
}

/// Destroys the units on a track of which the enemy has just taken the last hex.
pub(crate) fn review(j: &mut Judge, now: &State, hexes: &[Hex]) {
    let facts = j.facts;
    for (id, slot) in facts
        .slots
        .iter()
        .filter(|(_, slot)| slot.city.is_none() && is_covered(slot))
    {
        for enemy in Side::ALL {
            let mut taken = hexes
                .iter()
                .filter(|&&hex| holds(now, slot, enemy, hex) && !holds(j.state, slot, enemy, hex));
            let lost = match guards(slot) {
                Some(guards) => {
                    taken.any(|hex| guards.binary_search(hex).is_ok())
                        && guards.iter().all(|&hex| holds(now, slot, enemy, hex))
                }
                None => taken.any(|&hex| {
                    j.given
                        .region(hex, Clause::TracksOverrun)
                        .is_none_or(is_netherlands)
                }),
            };
            let units: Group = if lost {
                at_stake(j, now, id, enemy.enemy()).collect()
            } else {
                Group::new()
            };
            if !units.is_empty() && ask_guards(j, slot).is_some() {
                j.legal_by(|_| {
                    Some(Basis::LostAtOnce {
                        track: slot.site.clone(),
                    })
                });
                losses::eliminate(j, units, Cause::Overrun);
            }
        }
    }
}

fn is_netherlands(region: Region) -> bool {
    matches!(
        region,
        Region::CatholicNetherlands | Region::ProtestantNetherlands
    )
}

fn ask_guards<'s>(j: &mut Judge, slot: &'s Slot) -> Option<&'s [Hex]> {
    let clause = Clause::TracksOverrun;
    j.cite(clause);
    j.known(guards(slot), || Need::AreaHexes {
        area: slot.site.clone(),
        clause,
    })
}

/// 9.12: a track's units are lost only when the enemy holds all its hexes.
pub(crate) fn claim(j: &mut Judge, id: Id) -> Flow {
    let track = &j.facts.site(id);
    let (state, slot) = (j.state, j.facts.slots.get(id));
    if !is_covered(slot) {
        return j.fail(Fault::TrackNotCovered {
            track: track.clone(),
        });
    }
    let mut owners = Side::ALL.to_vec();
    owners.retain(|&side| at_stake(j, state, id, side).next().is_some());
    if owners.is_empty() {
        return j.fail(Fault::TrackEmpty {
            track: track.clone(),
        });
    }
    let guards = ask_guards(j, slot)?;
    let free = |side: Side| {
        guards
            .iter()
            .copied()
            .filter(|&hex| !holds(state, slot, side.enemy(), hex))
            .collect::<Vec<_>>()
    };
    let (owner, free) = owners
        .into_iter()
        .map(|side| (side, free(side)))
        .min_by_key(|(_, free)| free.len())?;
    if !free.is_empty() {
        let breach = Violation::TrackNotOverrun {
            track: track.clone(),
            free: free.iter().copied().collect(),
        };
        j.illegal_by(breach, |_| {
            let has_troops = |&hex: &Hex| {
                state
                    .at(hex)
                    .any(|unit| unit.side() != owner && !unit.is_ship())
            };
            let hex = *free.first()?;
            free.iter()
                .all(has_troops)
                .then_some(Basis::BesiegersDoNotOccupy { hex })
        });
    }
    losses::eliminate(j, at_stake(j, state, id, owner), Cause::Overrun);
    Some(())
}
