//! Wars, alliances, pacts and negotiated peace.
//!
//! Orders are simultaneous. A treaty that the other side ended earlier in this turn still stood
//! when this order was written, so leaving it costs the same whichever is entered first.

use super::Ruling;
use super::chips::{award, post};
use crate::charts::{ALLIANCE_BAR_TURNS, ChipRow};
use crate::model::{Subject, pair};
use crate::state::State;
use crate::{
    Act, Clause, Clock, Effect, Exit, Fault, LAST_TURN, Nation, PactBreach, Pair, Term, Violation,
};

pub(super) fn declare_war(r: &mut Ruling, by: Nation, on: Nation) -> Option<()> {
    let between = r.two([by, on])?;
    let answers = declared(r.state, on, by) && !declared(r.state, by, on);
    r.require(answers || !r.state.wars.has(between), || Fault::AtWar {
        between,
    })?;
    r.keep_peace(by, on);
    r.cite(Clause::DeclareWar);
    // A declaration that belongs to a war begun and ended in this turn does not start another.
    let settled = !r.state.wars.has(between) && made_peace(r.state, between);
    if settled && declared(r.state, by, on) {
        return repeated(r, between, false);
    }
    r.effect(Effect::WarDeclared { by, on });
    if settled && answers {
        r.cite(Clause::NegotiatedPeace);
        r.effect(Effect::PeaceMade { between });
    }

    let pact = r.state.clock(Subject::Pact(between));
    let breaks_pact =
        pact.is_some() || (broke_pact(r.state, on, by) && !broke_pact(r.state, by, on));
    if !breaks_pact || r.readings.pact_breach == PactBreach::BothCosts {
        award(r, by, ChipRow::DeclareWar);
    }
    if breaks_pact {
        r.effect(Effect::PactBroken { by, with: on });
        award(r, by, ChipRow::BreakPact);
    }
    r.effects
        .extend(pact.map(|clock| Effect::ClockEnded { clock }));
    if is_ally(r.state, by, on) {
        r.effect(Effect::AllianceBroken {
            by,
            with: on,
            how: Exit::War,
        });
        award(r, by, ChipRow::BreakAlliance);
    }
    Some(())
}

pub(super) fn form_alliance(r: &mut Ruling, allies: Pair) -> Option<()> {
    let between = r.two(allies)?;
    r.cite(Clause::FormAlliance);
    if let Some(bar) = r.state.clock(Subject::AllianceBar(between)) {
        r.illegal(Violation::AllianceBarred {
            between,
            until: bar.until(),
        });
        return None;
    }
    if r.state.acts.contains(&Act::Allied { between }) {
        return repeated(r, between, r.state.alliances.has(between));
    }
    r.require(!r.state.wars.has(between), || Fault::AtWar { between })?;
    r.require(!r.state.alliances.has(between), || Fault::Allied {
        between,
    })?;
    r.effect(Effect::AllianceFormed { between });
    for ally in between {
        award(r, ally, ChipRow::FormAlliance);
    }
    Some(())
}

pub(super) fn break_alliance(
    r: &mut Ruling,
    by: Nation,
    with: Nation,
    refused_aid: bool,
) -> Option<()> {
    let between = r.two([by, with])?;
    let still_allied = is_ally(r.state, by, with);
    let paid_in_declaring = exit(r.state, by, with) == Some(Exit::War);
    r.require(still_allied || paid_in_declaring, || Fault::NotAllied {
        between,
    })?;
    let how = if refused_aid {
        Exit::RefusedAid
    } else {
        Exit::Choice
    };
    r.effect(Effect::AllianceBroken { by, with, how });
    match (refused_aid, still_allied) {
        (false, true) => award(r, by, ChipRow::BreakAlliance),
        (false, false) => r.cite(Clause::BreakAlliance),
        (true, true) => {}
        (true, false) => post(
            r,
            by,
            -ChipRow::BreakAlliance.chips()?,
            Some(ChipRow::BreakAllianceRefusedAid),
        ),
    }
    if refused_aid {
        r.cite(Clause::BreakAllianceRefusedAid);
        let (_, until) = r.span(ALLIANCE_BAR_TURNS);
        r.effect(Effect::ClockSet {
            clock: Clock::AllianceBar { between, until },
        });
    }
    Some(())
}

pub(super) fn sign_pact(r: &mut Ruling, signers: Pair, turns: u32) -> Option<()> {
    let between = r.two(signers)?;
    r.at_least_one("turns", turns)?;
    r.cite(Clause::SignPact);
    let signed = r.state.acts.iter().find_map(|act| match *act {
        Act::SignedPact { turns, .. } if act.concerns(between) => Some(turns),
        _ => None,
    });
    let (first, until) = r.span(turns);
    let clock = Clock::Pact { between, until };
    if let Some(signed) = signed {
        r.require(signed == turns, || Fault::OtherLength {
            between,
            signed,
            turns,
        })?;
        return repeated(r, between, r.state.clocks.contains(&clock));
    }
    r.require(!r.state.wars.has(between), || Fault::AtWar { between })?;
    r.require(until <= LAST_TURN, || Fault::BadTurn {
        turn: u64::from(first - 1) + u64::from(turns),
    })?;
    r.effect(Effect::PactSigned { between, turns });
    r.effect(Effect::ClockSet { clock });
    Some(())
}

/// The pact holds for the rest of the turn, so a declaration sent with this still breaks it.
pub(super) fn cancel_pact(r: &mut Ruling, signers: Pair) -> Option<()> {
    let between = r.two(signers)?;
    r.cite(Clause::SignPact);
    if r.state.clock(Subject::Pact(between)).is_none() {
        let [one, other] = between;
        let broken = broke_pact(r.state, one, other) || broke_pact(r.state, other, one);
        r.require(broken, || Fault::NoPact { between })?;
        return repeated(r, between, false);
    }
    r.effect(Effect::ClockSet {
        clock: Clock::Pact {
            between,
            until: r.state.turn,
        },
    });
    Some(())
}

pub(super) fn negotiate_peace(r: &mut Ruling, enemies: Pair, term: Option<Term>) -> Option<()> {
    let between = r.two(enemies)?;
    r.cite(Clause::NegotiatedPeace);
    r.cite(Clause::MutualPeace);
    if let Some(term) = term {
        r.illegal(Violation::TermWithoutSurrender { term });
    }
    if made_peace(r.state, between) {
        return repeated(r, between, !r.state.wars.has(between));
    }
    r.require(r.state.wars.has(between), || Fault::NotAtWar { between })?;
    r.effect(Effect::PeaceMade { between });
    Some(())
}

/// Whether two nations were at war as the turn began.
pub(super) fn were_at_war(state: &State, between: Pair) -> bool {
    let [one, other] = between;
    // In one turn a war begins at most once, and ends at most once in each way.
    let began = declared(state, one, other) || declared(state, other, one);
    let since = [
        state.wars.has(between),
        made_peace(state, between),
        state.surrendered(between),
    ];
    since.into_iter().filter(|&holds| holds).count() > usize::from(began)
}

/// Whether two nations are allies, or were at some point of this turn.
pub(super) fn were_allies(state: &State, one: Nation, other: Nation) -> bool {
    is_ally(state, one, other) || exit(state, one, other).is_some()
}

/// An act that changes nothing, as it already stands or another step of the turn undoes it.
fn repeated(r: &mut Ruling, between: Pair, stands: bool) -> Option<()> {
    r.effect(if stands {
        Effect::Repeated { between }
    } else {
        Effect::Undone { between }
    });
    Some(())
}

fn made_peace(state: &State, between: Pair) -> bool {
    state.acts.contains(&Act::MadePeace { between })
}

fn declared(state: &State, by: Nation, on: Nation) -> bool {
    state.acts.contains(&Act::DeclaredWar { by, on })
}

fn broke_pact(state: &State, by: Nation, with: Nation) -> bool {
    state.acts.contains(&Act::BrokePact { by, with })
}

/// How a nation left this alliance in this turn, if it did.
fn exit(state: &State, nation: Nation, ally: Nation) -> Option<Exit> {
    state.acts.iter().find_map(|act| match *act {
        Act::LeftAlliance { by, with, how } if [by, with] == [nation, ally] => Some(how),
        _ => None,
    })
}

/// Whether a nation has this alliance still to leave.
fn is_ally(state: &State, nation: Nation, ally: Nation) -> bool {
    state.alliances.has(pair(nation, ally))
        || (exit(state, ally, nation).is_some() && exit(state, nation, ally).is_none())
}
