//! The four rows that give one nation GP against another.

use super::Ruling;
use super::diplomacy::{were_allies, were_at_war};
use crate::charts::ChipRow;
use crate::{Effect, Fault, Nation, Violation};

pub(super) fn violate_claim(r: &mut Ruling, by: Nation, victim: Nation) -> Option<()> {
    r.two([by, victim])?;
    grant(r, victim, by, ChipRow::ViolateClaim)
}

pub(super) fn defend(r: &mut Ruling, by: Nation, victim: Nation) -> Option<()> {
    let between = r.two([by, victim])?;
    if were_at_war(r.state, between) {
        r.illegal(Violation::DefenceInWar { between });
    }
    grant(r, victim, by, ChipRow::DefendAgainstNonBelligerent)
}

pub(super) fn host(r: &mut Ruling, host: Nation, guest: Nation, victim: Nation) -> Option<()> {
    let between = r.two([host, victim])?;
    r.two([host, guest])?;
    r.two([guest, victim])?;
    if !were_allies(r.state, host, guest) {
        r.illegal(Violation::GuestNotAlly { host, guest });
    }
    if were_at_war(r.state, between) {
        r.illegal(Violation::HostInWar { between });
    }
    grant(r, victim, host, ChipRow::HostAllyAttack)
}

pub(super) fn intern(r: &mut Ruling, by: Nation, owner: Nation) -> Option<()> {
    r.two([by, owner])?;
    grant(r, by, owner, ChipRow::Interned)
}

fn grant(r: &mut Ruling, holder: Nation, against: Nation, row: ChipRow) -> Option<()> {
    let gp = row.gp()?;
    let sum = r.state.powers[holder].gp[against].checked_add(gp);
    let total = r.found(sum, || Fault::TooLarge {
        what: "a tally of GP",
    })?;
    r.cite(row.clause());
    r.effect(Effect::Gp {
        holder,
        against,
        change: gp.into(),
        total,
        row: Some(row),
    });
    Some(())
}
