//! Terms F, G and H.

use super::findings::Report;
use super::judge::Judge;
use crate::model::Product;
use crate::state::State;
use crate::{BanKind, Basis, Clock, ClockKey, Effect, Item, Nation, Turn, Violation};

/// Imposes a ban. Those of one kind run together, to whichever end is later.
pub(super) fn impose(j: &mut Judge, nation: Nation, on: BanKind, turns: u32) {
    let (first, last) = j.span(turns);
    let running = turns_of(j.state, nation, on);
    let (from, until) = running.map_or((first, last), |(start, end)| {
        (first.min(start), last.max(end))
    });
    let effect = Effect::ClockSet {
        clock: Clock::Ban {
            nation,
            on,
            from,
            until,
        },
    };
    let again = j.effects().contains(&effect);
    if !again {
        j.effect(effect);
    }
    let overlaps = again || running.is_some_and(|(_, end)| end >= first);
    j.legal_by(|_| overlaps.then_some(Basis::BansRunTogether { ban: on }));
}

/// `peace/f` and `peace/g`: the ban that covers an item.
pub(super) fn covering(item: Item) -> Option<BanKind> {
    match item.product() {
        Product::Troops(_) => Some(BanKind::LandUnits),
        Product::Ship(_) => Some(BanKind::Ships),
        _ => None,
    }
}

/// `peace/f` and `peace/g`: no such order is taken.
pub(super) fn no_production(j: &mut Judge, nation: Nation, item: Item) {
    let Some(ban) = covering(item) else {
        return j.legal_by(|j| {
            // The expense chart heads these with the troops, and the rest with the ships.
            let on_land = matches!(item, Item::SupplyPoint | Item::Colony);
            let ban = if on_land {
                BanKind::LandUnits
            } else {
                BanKind::Ships
            };
            binding(j.state, nation, ban).map(|_| Basis::OutsideBan { item, ban })
        });
    };
    if let Some((from, until)) = binding(j.state, nation, ban) {
        j.illegal(Violation::Banned {
            nation,
            ban,
            from,
            until,
        });
    }
}

/// `peace/f` and `peace/g`: what is paid for arrives, even as a turn of the ban begins.
pub(super) fn paid_for_arrives(j: &mut Judge, nation: Nation, item: Item) {
    j.legal_by(|j| {
        let ban = covering(item)?;
        let (from, _) = turns_of(j.state, nation, ban)?;
        (from <= j.state.turn + 1).then_some(Basis::PaidForArrives { nation, ban })
    });
}

/// `peace/h`: no fleet moves.
pub(super) fn confined(j: &mut Judge, nation: Nation) {
    let ban = BanKind::Sailing;
    if let Some((from, until)) = binding(j.state, nation, ban) {
        j.illegal_by(
            Violation::Banned {
                nation,
                ban,
                from,
                until,
            },
            |_| Some(Basis::AlreadyInPort),
        );
    }
}

/// `peace/h`: a nation's ships fight, which the term does not forbid.
#[inline]
pub(super) fn confined_may_fight(j: &mut Judge, nation: Nation) {
    j.legal_by(|j| {
        binding(j.state, nation, BanKind::Sailing).map(|_| Basis::ConfinedMayFight { nation })
    });
}

/// The first and last turn of a ban that binds in this one.
pub(super) fn binding(state: &State, nation: Nation, ban: BanKind) -> Option<(Turn, Turn)> {
    turns_of(state, nation, ban).filter(|&(from, _)| from <= state.turn)
}

fn turns_of(state: &State, nation: Nation, ban: BanKind) -> Option<(Turn, Turn)> {
    match state.clock(ClockKey::Ban(nation, ban))? {
        Clock::Ban { from, until, .. } => Some((from, until)),
        _ => None,
    }
}
