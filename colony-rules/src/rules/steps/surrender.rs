//! Surrender to one victor or several, each with its term.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::land;
use crate::charts::{self, Demand};
use crate::model::pair;
use crate::rules::findings::Report;
use crate::rules::judge::Judge;
use crate::rules::terms::{self, Pick, Placed};
use crate::rules::{bans, peace, tribute};
use crate::state::{ByNation, ByUnit};
use crate::{Basis, Claim, Clause, Effect, Fault, LandUnit, Nation, PieceKind, SurrenderKind};

pub(super) fn surrender(
    j: &mut Judge,
    loser: Nation,
    kind: SurrenderKind,
    claims: &[Claim],
) -> Option<()> {
    j.filled("to", !claims.is_empty())?;
    let (losing, winning) = kind.rows();
    for clause in [
        losing.clause(),
        winning.clause(),
        Clause::OneTerm,
        Clause::EnforcedPeace,
    ] {
        j.cite(clause);
    }
    claims.iter().for_each(|claim| names_fit(j, claim, kind));
    let mut victors = j.state.accepted(loser, kind).count() as u32;
    let mut picks = each_victor_once(j, kind, claims);
    picks.retain(|&(_, claim)| {
        let Some(entry) = entry(j, loser, kind, claim) else {
            return false;
        };
        j.effect_with(|| Effect::Surrendered {
            by: loser,
            kind,
            claim: Box::new(claim.clone().sorted()),
        });
        if entry == Entry::New {
            peace::surrender_chips(j, loser, claim.victor, kind, victors);
            peace::enforce(j, pair(loser, claim.victor), kind);
            victors += 1;
        }
        true
    });
    j.go_on()?;
    carry_out(j, loser, kind, &picks);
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
fn entry(j: &mut Judge, loser: Nation, kind: SurrenderKind, claim: &Claim) -> Option<Entry> {
    let (state, victor) = (j.state, claim.victor);
    let between = j.two([loser, victor])?;
    let Some(earlier) = state
        .accepted(loser, kind)
        .find(|earlier| earlier.victor == victor)
    else {
        j.require(state.wars.has(between), || Fault::NotAtWar { between })?;
        return Some(Entry::New);
    };
    if adds_term(j, kind, earlier, claim) {
        j.legal_by(|_| Some(Basis::LatePick { victor }));
        return Some(Entry::LatePick);
    }
    j.effect(Effect::Repeated { between });
    j.legal_by(|_| Some(Basis::OneSurrender { by: loser, kind }));
    None
}

/// Whether a victor's later claim picks the term that its earlier one left open. A second pick
/// is not carried out, but is still held to its own term.
fn adds_term(j: &mut Judge, kind: SurrenderKind, earlier: &Claim, claim: &Claim) -> bool {
    if peace::is_second_pick(j, earlier, claim)
        && let Some(term) = claim.term
    {
        terms::is_within(j, claim, term, kind);
    }
    earlier.term.is_none() && claim.term.is_some()
}

/// One claim for each victor. Two in one step count as they would in two.
fn each_victor_once<'c>(
    j: &mut Judge,
    kind: SurrenderKind,
    claims: &'c [Claim],
) -> Vec<Placed<'c>> {
    let mut kept: Vec<Placed> = Vec::with_capacity(claims.len());
    for (place, claim) in (1..).zip(claims) {
        match kept
            .iter_mut()
            .find(|(_, earlier)| earlier.victor == claim.victor)
        {
            Some(earlier) => {
                if adds_term(j, kind, earlier.1, claim) {
                    *earlier = (place, claim);
                }
            }
            None => kept.push((place, claim)),
        }
    }
    kept
}

/// Objects to a claim that names things which its term does not take.
fn names_fit(j: &mut Judge, claim: &Claim, kind: SurrenderKind) {
    let lists = [
        ("territories", claim.territories.len()),
        ("ships", claim.ships.len()),
        ("units", claim.units.len()),
    ];
    for (what, named) in lists {
        let is_taken = || {
            claim
                .term
                .is_some_and(|term| charts::demand(term, kind).list() == what)
        };
        j.require(named == 0 || is_taken(), || Fault::NotInTerm {
            victor: claim.victor,
            what,
        });
    }
}

/// Carries out every victor's term.
fn carry_out(j: &mut Judge, loser: Nation, kind: SurrenderKind, all: &[Placed]) {
    let (state, claims) = (j.state, all.iter().map(|&(_, claim)| claim));
    find_assets(j, loser, claims.clone());
    let mut disbanded = ByUnit::<u32>::default();
    for &unit in claims.clone().flat_map(|claim| &claim.units) {
        disbanded[unit] = disbanded[unit].saturating_add(1);
    }
    let mut shares = ByNation::default();
    for &(place, claim) in all {
        let Some(term) = claim.term else { continue };
        j.cite(term.clause());
        peace::shared_pick(j, claim, claims.clone().chain(state.accepted(loser, kind)));
        if !terms::is_within(j, claim, term, kind) {
            continue;
        }
        let pick = Pick {
            loser,
            kind,
            term,
            place,
            claim,
            all,
        };
        match charts::demand(term, kind) {
            Demand::Cede { .. } => pick.cede(j),
            Demand::Pay { percent, turns } => {
                shares[claim.victor] = tribute::impose(j, loser, claim.victor, percent, turns);
            }
            Demand::HandOver { capital, support } => pick.hand_over(j, capital, support),
            Demand::Scuttle { capital } => pick.scuttle(j, capital),
            Demand::Disband { units } => pick.disband(j, units, disbanded),
            Demand::Forgo { ban, turns } => bans::impose(j, loser, ban, turns),
        }
    }
    for &unit in LandUnit::ALL {
        land::lose(j, loser, unit, disbanded[unit]);
    }
    tribute::catch_up(j, loser, shares);
}

/// Each ship and territory is named once, and is the loser's as far as the position tells.
fn find_assets<'c>(j: &mut Judge, loser: Nation, claims: impl Iterator<Item = &'c Claim> + Clone) {
    let ships = claims.clone().flat_map(|claim| &claim.ships);
    let territories = claims.flat_map(|claim| &claim.territories);
    j.each_once(PieceKind::Ship, ships.clone());
    j.each_once(PieceKind::Territory, territories.clone());
    for ship in ships {
        j.owns(loser, PieceKind::Ship, ship);
    }
    let mut unlisted = 0;
    for name in territories {
        match j.state.territories.get(name) {
            Some(_) => _ = j.owns(loser, PieceKind::Territory, name),
            None => unlisted += 1,
        }
    }
    if unlisted > 0 {
        j.room_for(unlisted);
    }
}
