//! The rows of the chip chart for war, alliances and pacts.
//!
//! Orders are simultaneous. A treaty that the other side ended earlier in this turn still stood
//! when this order was written, so leaving it costs the same whichever is entered first.

use super::chips::{award, post};
use super::findings::Report;
use super::judge::Judge;
use crate::charts::ChipRow;
use crate::model::{nations, pair};
use crate::{
    Basis, Clause, Clock, ClockKey, Effect, Exit, Fault, LAST_TURN, Nation, Pair, PlainBreak,
    Violation, questions,
};

/// `chips/declare-war`.
pub(super) fn declare_war(j: &mut Judge, by: Nation, on: Nation) {
    if questions::pays_to_declare(breaks_pact(j, by, on), j.readings.pact_breach) {
        award(j, by, ChipRow::DeclareWar);
        j.legal_by(|j| {
            let has_declared = nations().any(|other| j.state.declared(by, other));
            has_declared.then_some(Basis::EachDeclarationPaid { by })
        });
    }
    let between = pair(by, on);
    j.legal_by(|j| {
        j.state
            .declared(on, by)
            .then_some(Basis::BothDeclarersPay { between })
    });
}

/// `chips/break-pact`: a declaration breaks any pact between the two.
pub(super) fn break_pact(j: &mut Judge, by: Nation, with: Nation) {
    if !breaks_pact(j, by, with) {
        return;
    }
    let between = pair(by, with);
    j.effect(Effect::PactBroken { by, with });
    award(j, by, ChipRow::BreakPact);
    j.legal_by(|j| {
        let is_new = j.state.signed(between).is_some() && j.counts_from_next();
        is_new.then_some(Basis::PactBindsAtOnce)
    });
    if let Some(clock) = j.state.clock(ClockKey::Pact(between)) {
        j.effect(Effect::ClockEnded { clock });
    }
}

fn breaks_pact(j: &Judge, by: Nation, with: Nation) -> bool {
    j.state.clock(ClockKey::Pact(pair(by, with))).is_some()
        || (j.state.broke_pact(with, by) && !j.state.broke_pact(by, with))
}

/// `chips/break-alliance` and `chips/break-pact`: fighting breaks neither.
#[inline]
pub(super) fn survive_fighting(j: &mut Judge, between: Pair) {
    j.legal_by(|j| {
        j.state
            .alliances
            .has(between)
            .then_some(Basis::AlliesMayFight { between })
    });
    j.legal_by(|j| {
        j.state
            .clock(ClockKey::Pact(between))
            .map(|_| Basis::OnlyWarBreaksPact { between })
    });
}

/// No chart says that enemies cannot ally or sign a pact, so the refusal says that we suppose it.
pub(super) fn at_peace(j: &mut Judge, between: Pair, clause: Clause) -> Option<()> {
    if j.state.wars.has(between) {
        j.invalid_by(Fault::AtWar { between }, |_| {
            Some(Basis::PeaceComesFirst { clause })
        });
        return None;
    }
    Some(())
}

/// `chips/form-alliance`.
pub(super) fn form_alliance(j: &mut Judge, between: Pair) {
    j.effect(Effect::AllianceFormed { between });
    for ally in between {
        award(j, ally, ChipRow::FormAlliance);
    }
    j.legal_by(|_| Some(Basis::BothAlliesEarn));
}

/// `chips/break-alliance`.
pub(super) fn break_alliance(j: &mut Judge, by: Nation, with: Nation, how: Exit) {
    j.effect(Effect::AllianceBroken { by, with, how });
    j.cite(Clause::BreakAlliance);
    // A nation that has already left by declaring war has paid.
    if !j.state.has_ally(by, with) {
        return;
    }
    award(j, by, ChipRow::BreakAlliance);
    if j.readings.plain_break == PlainBreak::Bars {
        bar_alliance(j, pair(by, with));
    }
    j.legal_by(|_| (how == Exit::War).then_some(Basis::WarBreaksAlliance));
    j.legal_by(|j| {
        j.state
            .exit(with, by)
            .map(|_| Basis::BothLeaversPay { by, with })
    });
}

/// `chips/break-alliance-refused-aid`: the exit is free, and bars a new alliance.
pub(super) fn break_over_refused_aid(j: &mut Judge, by: Nation, with: Nation) {
    let (row, how) = (ChipRow::BreakAllianceRefusedAid, Exit::RefusedAid);
    j.effect(Effect::AllianceBroken { by, with, how });
    if !j.state.has_ally(by, with) {
        post(
            j,
            by,
            -ChipRow::BreakAlliance.chips().unwrap_or(0),
            Some(row),
        );
        j.legal_by(|_| Some(Basis::AidPleadedLate { by }));
    }
    bar_alliance(j, pair(by, with));
}

fn bar_alliance(j: &mut Judge, between: Pair) {
    j.cite(Clause::BreakAllianceRefusedAid);
    let until = questions::alliance_allowed(j.state.turn, j.readings.turn_count)
        .value
        .until;
    j.effect(Effect::ClockSet {
        clock: Clock::AllianceBar { between, until },
    });
}

/// `chips/break-alliance-refused-aid`: whether the bar forbids this alliance.
pub(super) fn is_barred(j: &mut Judge, between: Pair) -> bool {
    let Some(bar) = j.state.clock(ClockKey::AllianceBar(between)) else {
        for nation in between {
            j.legal_by(|j| {
                let barred = |other| {
                    j.state
                        .clock(ClockKey::AllianceBar(pair(nation, other)))
                        .is_some()
                };
                nations()
                    .any(barred)
                    .then_some(Basis::BarBindsPairAlone { nation })
            });
        }
        return false;
    };
    j.illegal_by(
        Violation::AllianceBarred {
            between,
            until: bar.until(),
        },
        |j| (j.state.either_left(between) && j.counts_from_next()).then_some(Basis::BarBindsAtOnce),
    );
    true
}

/// `chips/sign-pact`: the clock of a pact of this length.
pub(super) fn pact(j: &Judge, between: Pair, turns: u32) -> Clock {
    Clock::Pact {
        between,
        until: questions::pact_ends(j.state.turn, turns, j.readings.turn_count)
            .value
            .until,
    }
}

/// `chips/sign-pact`.
pub(super) fn sign_pact(j: &mut Judge, between: Pair, turns: u32) {
    let (first, until) = j.span(turns);
    j.require(until <= LAST_TURN, || Fault::BadTurn {
        turn: u64::from(first - 1) + u64::from(turns),
    });
    j.effect(Effect::PactSigned { between, turns });
    j.effect(Effect::ClockSet {
        clock: pact(j, between, turns),
    });
    j.legal_by(|j| {
        let running = j.state.clock(ClockKey::Pact(between))?;
        (running.until() >= first).then_some(Basis::PactReplaced)
    });
}

/// `chips/sign-pact`. The pact holds for the rest of the turn, so a declaration sent with its
/// cancellation still breaks it.
pub(super) fn cancel_pact(j: &mut Judge, between: Pair, running: Clock) {
    let until = j.state.turn;
    j.effect(Effect::ClockSet {
        clock: Clock::Pact { between, until },
    });
    j.legal_by(|_| (running.until() > until).then_some(Basis::PactCancelled));
}
