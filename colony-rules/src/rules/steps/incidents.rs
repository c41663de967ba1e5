//! The incidents that earn GP.

use crate::rules::judge::Judge;
use crate::rules::{gp, peace, results, treaties};
use crate::{Basis, Nation};

pub(super) fn violate_claim(j: &mut Judge, by: Nation, victim: Nation) -> Option<()> {
    j.two([by, victim])?;
    gp::violate_claim(j, by, victim)
}

pub(super) fn defend(j: &mut Judge, by: Nation, victim: Nation) -> Option<()> {
    let between = j.two([by, victim])?;
    peace::no_fighting(j, between, Some(Basis::IncidentIsFighting));
    treaties::survive_fighting(j, between);
    gp::defend_against_non_belligerent(j, by, victim)
}

pub(super) fn host(j: &mut Judge, host: Nation, guest: Nation, victim: Nation) -> Option<()> {
    j.two([host, victim])?;
    j.two([host, guest])?;
    j.two([guest, victim])?;
    results::fight(j, guest, victim);
    gp::host_ally_attack(j, host, guest, victim)
}

pub(super) fn intern(j: &mut Judge, by: Nation, owner: Nation) -> Option<()> {
    j.two([by, owner])?;
    gp::interned(j, by, owner)
}
