//! How a war ends: the chips of a surrender, one term for each victor, and the peace that follows.

use super::chips::award;
use super::findings::Report;
use super::judge::Judge;
use crate::model::{nations, pair};
use crate::{
    Basis, Claim, Clause, Clock, ClockKey, Effect, Nation, Pair, SurrenderKind, Term, Violation,
    questions,
};

/// `peace/mutual` and `chips/negotiated-peace`: nothing is taken.
pub(super) fn mutual_peace(j: &mut Judge, term: Option<Term>) {
    j.cite(Clause::NegotiatedPeace);
    j.cite(Clause::MutualPeace);
    if let Some(term) = term {
        j.illegal(Violation::TermWithoutSurrender { term });
    }
}

/// `peace/mutual`: no peace is enforced.
pub(super) fn none_enforced(j: &mut Judge) {
    j.legal_by(|_| Some(Basis::NoPeaceEnforced));
}

/// `chips/surrender-…` and `chips/accept-…`, for a victor that has `earlier` before it in this turn.
pub(super) fn surrender_chips(
    j: &mut Judge,
    loser: Nation,
    victor: Nation,
    kind: SurrenderKind,
    earlier: u32,
) {
    let (losing, winning) = kind.rows();
    let pays = |victors| questions::loser_pays(victors, j.readings.several_victors);
    if pays(earlier + 1) > pays(earlier) {
        award(j, loser, losing);
    } else {
        j.legal_by(|j| {
            j.state
                .accepted(loser, kind)
                .next()
                .map(|_| Basis::OneSurrender { by: loser, kind })
        });
    }
    award(j, victor, winning);
    j.legal_by(|_| (earlier > 0).then_some(Basis::EachVictorEarns { kind }));
}

/// `peace/one-term`: whether a victor's later claim is a second pick, which is illegal.
pub(super) fn is_second_pick(j: &mut Judge, earlier: &Claim, claim: &Claim) -> bool {
    let Some((first, second)) = earlier.term.zip(claim.term) else {
        return false;
    };
    let differs = earlier.clone().sorted() != claim.clone().sorted();
    j.forbid(differs, || Violation::SecondTerm {
        victor: claim.victor,
        first,
        second,
    })
}

/// `peace/one-term`: a victor may pick what one of the `others` has picked.
pub(super) fn shared_pick<'c>(
    j: &mut Judge,
    claim: &Claim,
    mut others: impl Iterator<Item = &'c Claim>,
) {
    j.legal_by(|_| {
        let term = claim.term?;
        let same = |other: &Claim| other.victor != claim.victor && other.term == claim.term;
        others.any(same).then_some(Basis::SameTerm { term })
    });
}

/// `peace/enforced`: it starts.
pub(super) fn enforce(j: &mut Judge, between: Pair, kind: SurrenderKind) {
    let until = questions::war_allowed(kind, j.state.turn, j.readings.turn_count)
        .value
        .until;
    j.effect(Effect::ClockSet {
        clock: Clock::EnforcedPeace { between, until },
    });
}

/// `peace/enforced`: it forbids a declaration.
pub(super) fn no_war(j: &mut Judge, between: Pair) {
    if let Some(peace) = j.state.clock(ClockKey::EnforcedPeace(between)) {
        j.illegal_by(
            Violation::PeaceEnforced {
                between,
                until: peace.until(),
            },
            |j| {
                (j.state.surrendered(between) && j.counts_from_next())
                    .then_some(Basis::PeaceBindsAtOnce)
            },
        );
    } else {
        no_war_across_tribute(j, between);
    }
    for nation in between {
        j.legal_by(|j| is_bound(j, nation).then_some(Basis::OthersAreFree { nation }));
    }
}

fn no_war_across_tribute(j: &mut Judge, [one, other]: Pair) {
    for (payer, payee) in [(one, other), (other, one)] {
        if let Some(tribute) = j.state.clock(ClockKey::Tribute(payer, payee)) {
            let until = tribute.until();
            j.illegal_by(
                Violation::TributeRuns {
                    payer,
                    payee,
                    until,
                },
                |_| Some(Basis::TributeImpliesPeace),
            );
        }
    }
}

/// `peace/enforced`: it forbids fighting. The turn of the surrender was still one of war.
/// `basis` is the reading, if it takes one, by which the step is a fight.
#[inline]
pub(super) fn no_fighting(j: &mut Judge, between: Pair, basis: Option<Basis>) {
    let Some(peace) = j.state.clock(ClockKey::EnforcedPeace(between)) else {
        return;
    };
    if j.state.surrendered(between) {
        j.legal_by(|_| Some(Basis::LastBattles { between }));
    } else {
        j.illegal_by(
            Violation::PeaceEnforced {
                between,
                until: peace.until(),
            },
            |_| basis,
        );
    }
}

/// `peace/enforced`: whether it would forbid a nation to fight another in this turn.
pub(super) fn forbids_fighting(j: &Judge, nation: Nation, other: Nation) -> bool {
    let between = pair(nation, other);
    j.state.clock(ClockKey::EnforcedPeace(between)).is_some() && !j.state.surrendered(between)
}

/// `peace/enforced`: a fight that names only this side cannot be held to it.
pub(super) fn enemy_unknown(j: &mut Judge, nation: Nation, assumption: impl FnOnce() -> Basis) {
    j.legal_by(|j| {
        nations()
            .any(|other| forbids_fighting(j, nation, other))
            .then(assumption)
    });
}

/// Whether a nation must keep the peace with any other.
fn is_bound(j: &Judge, nation: Nation) -> bool {
    nations().any(|other| {
        j.state
            .clock(ClockKey::EnforcedPeace(pair(nation, other)))
            .is_some()
    })
}
