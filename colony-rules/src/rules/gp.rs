//! The four rows that give one nation GP against another.

use super::findings::Report;
use super::judge::Judge;
use super::peace;
use crate::charts::ChipRow;
use crate::model::pair;
use crate::{Basis, Belligerence, Effect, Fault, Figure, Nation, Pair, Violation};

/// `chips/violate-claim`.
pub(super) fn violate_claim(j: &mut Judge, by: Nation, victim: Nation) -> Option<()> {
    grant(j, victim, by, ChipRow::ViolateClaim)
}

/// `chips/defend-against-non-belligerent`.
pub(super) fn defend_against_non_belligerent(
    j: &mut Judge,
    by: Nation,
    victim: Nation,
) -> Option<()> {
    let (between, row) = (pair(by, victim), ChipRow::DefendAgainstNonBelligerent);
    if are_belligerents(j, between) {
        let since_this_turn = !j.state.were_at_war(between);
        j.illegal_by(
            Violation::DefenceInWar {
                between,
                since_this_turn,
            },
            |j| war_of_this_turn(j, between, row),
        );
    }
    grant(j, victim, by, row)
}

/// `chips/host-ally-attack`.
pub(super) fn host_ally_attack(
    j: &mut Judge,
    host: Nation,
    guest: Nation,
    victim: Nation,
) -> Option<()> {
    let (allies, between) = (pair(host, guest), pair(host, victim));
    if !j.state.alliances.has(allies) {
        j.forbid(!j.state.either_left(allies), || Violation::GuestNotAlly {
            host,
            guest,
        });
        j.legal_by(|_| Some(Basis::AllyOfThisTurn { between: allies }));
    }
    let at_war = are_belligerents(j, between);
    let basis = |j: &Judge| {
        (at_war != are_belligerents(j, pair(guest, victim)))
            .then_some(Basis::BelligerentToHost { host })
    };
    if at_war {
        let since_this_turn = !j.state.were_at_war(between);
        j.illegal_by(
            Violation::HostInWar {
                between,
                since_this_turn,
            },
            |j| basis(j).or_else(|| war_of_this_turn(j, between, ChipRow::HostAllyAttack)),
        );
    }
    j.legal_by(basis);
    j.legal_by(|_| Some(Basis::HostAnswers { host }));
    grant(j, victim, host, ChipRow::HostAllyAttack)
}

/// `chips/interned`.
pub(super) fn interned(j: &mut Judge, by: Nation, owner: Nation) -> Option<()> {
    grant(j, by, owner, ChipRow::Interned)
}

fn are_belligerents(j: &Judge, between: Pair) -> bool {
    j.state.were_at_war(between)
        || (j.readings.belligerence == Belligerence::AtOnce && j.state.either_declared(between))
}

/// Belligerents stay so to the end of the turn in which their war ends.
fn war_of_this_turn(j: &Judge, between: Pair, row: ChipRow) -> Option<Basis> {
    (!j.state.wars.has(between)).then_some(Basis::WarOfThisTurn {
        between,
        clause: row.clause(),
    })
}

fn grant(j: &mut Judge, holder: Nation, against: Nation, row: ChipRow) -> Option<()> {
    let (gp, clause) = (row.gp()?, row.clause());
    let sum = j.state.powers[holder].gp[against].checked_add(gp);
    let total = j.found(sum, || Fault::TooLarge { figure: Figure::Gp })?;
    j.cite(clause);
    j.effect(Effect::Gp {
        holder,
        against,
        change: gp.into(),
        total,
        row: Some(row),
    });
    let between = pair(holder, against);
    j.legal_by(|j| {
        peace::forbids_fighting(j, holder, against)
            .then_some(Basis::OnlyFightingIsBarred { between })
    });
    j.legal_by(|j| {
        (j.state.powers[against].gp[holder] > 0).then_some(Basis::GpNotNetted { between, clause })
    });
    Some(())
}
