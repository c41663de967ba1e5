//! Surrender: its chips, its enforced peace, and one term for each victor.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::chips::award;
use super::{Ruling, terms};
use crate::charts::{self, ChipRow};
use crate::model::pair;
use crate::state::State;
use crate::{
    Act, Claim, Clause, Clock, Effect, Fault, Nation, SeveralVictors, SurrenderKind, Violation,
};

pub(super) fn surrender(
    r: &mut Ruling,
    loser: Nation,
    kind: SurrenderKind,
    claims: &[Claim],
) -> Option<()> {
    r.filled("to", !claims.is_empty())?;
    let (losing, winning) = match kind {
        SurrenderKind::Conditional => (ChipRow::SurrenderConditional, ChipRow::AcceptConditional),
        SurrenderKind::Unconditional => (
            ChipRow::SurrenderUnconditional,
            ChipRow::AcceptUnconditional,
        ),
    };
    for clause in [
        losing.clause(),
        winning.clause(),
        Clause::OneTerm,
        Clause::EnforcedPeace,
    ] {
        r.cite(clause);
    }
    for claim in claims {
        terms::names_fit(r, claim, kind);
    }
    let mut has_paid = accepted(r.state, loser, kind).next().is_some();
    let mut picks = Vec::new();
    for (place, claim) in each_victor_once(r, claims) {
        let Some(entry) = entry(r, loser, kind, claim) else {
            continue;
        };
        r.effect(Effect::Surrendered {
            by: loser,
            kind,
            claim: Box::new(claim.clone().sorted()),
        });
        picks.push((place, claim));
        if entry == Entry::New {
            if !has_paid || r.readings.several_victors == SeveralVictors::PayEach {
                award(r, loser, losing);
            }
            has_paid = true;
            award(r, claim.victor, winning);
            let (_, until) = r.span(charts::enforced_peace(kind));
            r.effect(Effect::ClockSet {
                clock: Clock::EnforcedPeace {
                    between: pair(loser, claim.victor),
                    until,
                },
            });
        }
    }
    terms::carry_out(r, loser, kind, &picks);
    Some(())
}

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    /// The war ends now.
    New,
    /// The surrender was entered earlier in this turn without a term, which the victor now picks.
    LatePick,
}

/// What a claim adds to this turn's surrenders, if anything.
fn entry(r: &mut Ruling, loser: Nation, kind: SurrenderKind, claim: &Claim) -> Option<Entry> {
    let between = r.two([loser, claim.victor])?;
    let Some(earlier) =
        accepted(r.state, loser, kind).find(|earlier| earlier.victor == claim.victor)
    else {
        r.require(r.state.wars.has(between), || Fault::NotAtWar { between })?;
        return Some(Entry::New);
    };
    if adds_term(r, earlier, claim) {
        return Some(Entry::LatePick);
    }
    r.effect(Effect::Repeated { between });
    None
}

/// Whether a victor's later claim picks the term that its earlier one left open. A second pick is
/// illegal.
fn adds_term(r: &mut Ruling, earlier: &Claim, claim: &Claim) -> bool {
    if let Some((first, second)) = earlier.term.zip(claim.term)
        && earlier.clone().sorted() != claim.clone().sorted()
    {
        r.illegal(Violation::SecondTerm {
            victor: claim.victor,
            first,
            second,
        });
    }
    earlier.term.is_none() && claim.term.is_some()
}

/// One claim for each victor, with its place from 1. Two in one step count as they would in two.
fn each_victor_once<'c>(r: &mut Ruling, claims: &'c [Claim]) -> Vec<(usize, &'c Claim)> {
    let mut kept: Vec<(usize, &Claim)> = Vec::new();
    for (place, claim) in (1..).zip(claims) {
        match kept
            .iter_mut()
            .find(|(_, earlier)| earlier.victor == claim.victor)
        {
            Some(earlier) => {
                if adds_term(r, earlier.1, claim) {
                    *earlier = (place, claim);
                }
            }
            None => kept.push((place, claim)),
        }
    }
    kept
}

/// The claims of the victors that a nation has surrendered to in this way in this turn.
fn accepted(state: &State, loser: Nation, how: SurrenderKind) -> impl Iterator<Item = &Claim> {
    state.acts.iter().filter_map(move |act| match act {
        Act::Surrendered { by, kind, claim } if (*by, *kind) == (loser, how) => Some(claim),
        _ => None,
    })
}
