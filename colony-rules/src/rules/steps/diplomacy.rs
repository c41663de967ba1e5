//! Declarations, alliances, pacts and negotiated peace.

use crate::rules::findings::Report;
use crate::rules::judge::Judge;
use crate::rules::{peace, treaties};
use crate::{Act, Basis, Clause, ClockKey, Effect, Exit, Fault, Nation, Pair, Term};

pub(super) fn declare_war(j: &mut Judge, by: Nation, on: Nation) -> Option<()> {
    let (state, between) = (j.state, j.two([by, on])?);
    let answers = state.declared(on, by) && !state.declared(by, on);
    j.require(answers || !state.wars.has(between), || Fault::AtWar {
        between,
    })?;
    peace::no_war(j, between);
    j.cite(Clause::DeclareWar);
    // A declaration that belongs to a war begun and ended in this turn does not start another.
    let settled = !state.wars.has(between) && state.made_peace(between);
    if settled && state.declared(by, on) {
        j.legal_by(|_| {
            Some(Basis::EnteredAgain {
                clause: Clause::DeclareWar,
            })
        });
        return repeated(j, between, false);
    }
    j.effect(Effect::WarDeclared { by, on });
    if settled && answers {
        j.cite(Clause::NegotiatedPeace);
        j.effect(Effect::PeaceMade { between });
    } else if settled {
        peace::none_enforced(j);
    }
    treaties::declare_war(j, by, on);
    treaties::break_pact(j, by, on);
    if state.has_ally(by, on) {
        treaties::break_alliance(j, by, on, Exit::War);
    }
    Some(())
}

pub(super) fn form_alliance(j: &mut Judge, allies: Pair) -> Option<()> {
    let (state, between) = (j.state, j.two(allies)?);
    j.cite(Clause::FormAlliance);
    // The bar is the reason to give, even between enemies.
    if treaties::is_barred(j, between) {
        return None;
    }
    if state.acts.contains(&Act::Allied { between }) {
        j.legal_by(|_| {
            Some(Basis::EnteredAgain {
                clause: Clause::FormAlliance,
            })
        });
        return repeated(j, between, state.alliances.has(between));
    }
    treaties::at_peace(j, between, Clause::FormAlliance)?;
    j.require(!state.alliances.has(between), || Fault::Allied { between })?;
    treaties::form_alliance(j, between);
    Some(())
}

pub(super) fn break_alliance(
    j: &mut Judge,
    by: Nation,
    with: Nation,
    refused_aid: bool,
) -> Option<()> {
    let between = j.two([by, with])?;
    let may_leave = j.state.has_ally(by, with) || j.state.exit(by, with) == Some(Exit::War);
    j.require(may_leave, || Fault::NotAllied { between })?;
    if refused_aid {
        treaties::break_over_refused_aid(j, by, with);
    } else {
        treaties::break_alliance(j, by, with, Exit::Choice);
    }
    Some(())
}

pub(super) fn sign_pact(j: &mut Judge, signers: Pair, turns: u32) -> Option<()> {
    let has_length = j.at_least_one("turns", turns).is_some();
    let between = j.two(signers)?;
    j.cite(Clause::SignPact);
    if let Some(signed) = j.state.signed(between).filter(|_| has_length) {
        j.require(signed == turns, || Fault::OtherLength {
            between,
            signed,
            turns,
        })?;
        return repeated(
            j,
            between,
            j.state.clocks.contains(&treaties::pact(j, between, turns)),
        );
    }
    treaties::at_peace(j, between, Clause::SignPact)?;
    treaties::sign_pact(j, between, turns);
    Some(())
}

pub(super) fn cancel_pact(j: &mut Judge, signers: Pair) -> Option<()> {
    let between @ [one, other] = j.two(signers)?;
    j.cite(Clause::SignPact);
    let Some(running) = j.state.clock(ClockKey::Pact(between)) else {
        let broken = j.state.broke_pact(one, other) || j.state.broke_pact(other, one);
        j.require(broken, || Fault::NoPact { between })?;
        return repeated(j, between, false);
    };
    treaties::cancel_pact(j, between, running);
    Some(())
}

pub(super) fn negotiate_peace(j: &mut Judge, enemies: Pair, term: Option<Term>) -> Option<()> {
    let between = j.two(enemies)?;
    peace::mutual_peace(j, term);
    if j.state.made_peace(between) {
        return repeated(j, between, !j.state.wars.has(between));
    }
    j.require(j.state.wars.has(between), || Fault::NotAtWar { between })?;
    j.effect(Effect::PeaceMade { between });
    peace::none_enforced(j);
    Some(())
}

/// An act that changes nothing, as it already stands or another step of the turn undoes it.
fn repeated(j: &mut Judge, between: Pair, stands: bool) -> Option<()> {
    j.effect(if stands {
        Effect::Repeated { between }
    } else {
        Effect::Undone { between }
    });
    Some(())
}
