//! The peace terms chart.

use std::collections::BTreeMap;

use colony_rules::{Action, BanKind, Claim, LandUnit, Name, Nation, SurrenderKind, Term};

use super::expenses::{ship_type, troops};
use super::navy::is_capital;
use super::table::{in_rotation, nations};
use super::{History, Moment, Monitor, Seen};
use crate::monitors::harness::{granted, holds};

pub const MONITORS: &[Monitor] = &[
    Monitor::ban(
        "peace/a 1 territory is ceded, or up to 3",
        3,
        |now, step| misclaims(now, step, Term::A),
    ),
    Monitor::ban(
        "peace/c 1 support ship goes, or 2, or 1 capital ship",
        3,
        |now, step| misclaims(now, step, Term::C),
    ),
    Monitor::ban(
        "peace/d 1 capital ship is scuttled, or 2",
        3,
        |now, step| misclaims(now, step, Term::D),
    ),
    Monitor::ban("peace/e 1 land unit is disbanded, or 3", 5, |now, step| {
        misclaims(now, step, Term::E)
    }),
    Monitor::ban("peace/f no land unit is built", 5, builds_troops),
    Monitor::ban("peace/g no ship is built", 3, builds_ships),
    Monitor::ban("peace/h no fleet leaves port", 3, sails),
    Monitor::ban("peace/one-term a victor picks one term", 30, picks_again),
    Monitor::new(
        "peace a term takes what it names, and nothing else",
        100,
        takes,
    ),
    Monitor::new("peace/one-term a victor may pick any term", 300, may_pick),
];

/// The most that a term takes: territories, support ships, capital ships or units.
fn most(term: Term, kind: SurrenderKind) -> usize {
    match (term, kind) {
        (_, SurrenderKind::Conditional) => 1,
        (Term::C | Term::D, _) => 2,
        _ => 3,
    }
}

impl Moment {
    fn ships_of_class(&self, nation: Nation, capital: bool) -> impl Iterator<Item = &Name> {
        let ships = self
            .navy(nation)
            .filter(move |(_, ship)| is_capital(ship) == capital);
        ships.map(|(name, _)| name)
    }

    fn army(&self, nation: Nation) -> impl Iterator<Item = LandUnit> {
        let units = self.of(nation).land.iter();
        units.flat_map(|(&unit, &count)| std::iter::repeat_n(unit, count as usize))
    }

    fn is_banned(&self, nation: Nation, on: BanKind) -> bool {
        let begun = |from: Option<u32>| from.is_none_or(|from| from <= self.position.turn);
        let mut bans = self.position.bans.iter();
        bans.any(|ban| (ban.nation, ban.on) == (nation, on) && begun(ban.from))
    }

    /// A claim that names all that its term takes.
    pub(super) fn full_claim(
        &self,
        loser: Nation,
        kind: SurrenderKind,
        victor: Nation,
        term: Term,
    ) -> Claim {
        let (mut claim, most) = (Claim::new(victor, Some(term)), most(term, kind));
        match term {
            Term::A => {
                let held = self
                    .position
                    .territories
                    .iter()
                    .filter(|(_, held)| held.nation == Some(loser));
                claim.territories = held.map(|(name, _)| name.clone()).take(most).collect();
            }
            Term::C | Term::D => {
                claim.ships = self
                    .ships_of_class(loser, term == Term::D)
                    .take(most)
                    .cloned()
                    .collect();
            }
            Term::E => claim.units = self.army(loser).take(most).collect(),
            _ => {}
        }
        claim
    }
}

/// Whether two claims differ only in the order of what they name.
fn are_alike(one: &Claim, other: &Claim) -> bool {
    let sorted = |claim: &Claim| {
        let mut claim = claim.clone();
        claim.territories.sort();
        claim.ships.sort();
        claim.units.sort();
        claim
    };
    sorted(one) == sorted(other)
}

/// Whether a claim under `term` names too much, or less than it must take.
fn misclaims(now: &Moment, step: &Action, term: Term) -> bool {
    let Action::Surrender { by, kind, ref to } = *step else {
        return false;
    };
    let fresh: Vec<_> = now.notes.fresh_terms(by, to).collect();
    let most = most(term, kind);
    let of_class = |claim: &Claim, capital: bool| {
        let ships = claim.ships.iter().filter_map(|name| now.ships().get(name));
        ships.filter(|ship| is_capital(ship) == capital).count()
    };
    let named = |claim: &Claim| match term {
        Term::A => claim.territories.len(),
        Term::E => claim.units.len(),
        _ => of_class(claim, term == Term::D),
    };
    let too_much = |claim: &Claim| match term {
        Term::C if kind == SurrenderKind::Unconditional && claim.ships.len() == 1 => false,
        _ => named(claim) > most || of_class(claim, term != Term::D) > 0,
    };
    // Naming none leaves the ruling to ask, and all the claims of a step share what there is.
    let too_little = |claim: &Claim| {
        let claimed = fresh.iter().map(|claim| named(claim)).sum();
        let is_left = match term {
            Term::A => false,
            Term::E => now.army(by).nth(claimed).is_some(),
            _ => now
                .ships_of_class(by, term == Term::D)
                .nth(claimed)
                .is_some(),
        };
        (1..most).contains(&named(claim)) && is_left
    };
    let is_met = |claim: &Claim| {
        now.notes
            .claim(by, claim.victor)
            .is_some_and(|first| are_alike(first, claim))
    };
    let mut claims = to
        .iter()
        .filter(|claim| claim.term == Some(term) && !is_met(claim));
    // A second pick is owed nothing, so it cannot fall short.
    claims.any(|claim| too_much(claim) || fresh.contains(&claim) && too_little(claim))
}

fn builds_troops(now: &Moment, step: &Action) -> bool {
    matches!(*step, Action::Build { nation, item, .. }
        if troops(item).is_some() && now.is_banned(nation, BanKind::LandUnits))
}

fn builds_ships(now: &Moment, step: &Action) -> bool {
    matches!(*step, Action::Build { nation, item, .. }
        if ship_type(item).is_some() && now.is_banned(nation, BanKind::Ships))
}

fn sails(now: &Moment, step: &Action) -> bool {
    matches!(*step, Action::MoveFleet { nation, .. } if now.is_banned(nation, BanKind::Sailing))
}

fn picks_again(now: &Moment, step: &Action) -> bool {
    let Action::Surrender { by, ref to, .. } = *step else {
        return false;
    };

    to.iter().enumerate().any(|(index, claim)| {
        let same_step = to[..index]
            .iter()
            .filter(|other| other.victor == claim.victor);
        let mut earlier = same_step.chain(now.notes.claim(by, claim.victor));
        claim.term.is_some()
            && earlier.any(|first| first.term.is_some() && !are_alike(first, claim))
    })
}

fn takes(history: &History) -> Seen {
    let step = history.last()?;
    let Action::Surrender { by, ref to, .. } = *step.action else {
        return None;
    };
    let holders = |moment: &Moment| -> BTreeMap<_, _> {
        let territories = moment.position.territories.iter();
        territories
            .filter_map(|(name, held)| Some((name.clone(), held.nation?)))
            .collect()
    };
    let (mut territories, mut ships) = (holders(step.before), step.before.ships().clone());
    let mut disbanded = Vec::new();
    for claim in step.before.notes.fresh_terms(by, to) {
        for name in &claim.territories {
            if territories
                .insert(name.clone(), claim.victor)
                .is_some_and(|holder| holder != by)
            {
                return holds(false, "it took a territory that was not the loser's");
            }
        }
        for name in &claim.ships {
            let Some(mut ship) = ships.remove(name).filter(|ship| ship.nation == by) else {
                return holds(false, "it took a ship that was not the loser's");
            };
            (ship.nation, ship.fleet) = (claim.victor, None);
            ships.extend((claim.term == Some(Term::C)).then(|| (name.clone(), ship)));
        }
        disbanded.extend_from_slice(&claim.units);
    }
    let armies = nations().all(|nation| {
        LandUnit::ALL.iter().all(|&unit| {
            let lost = disbanded
                .iter()
                .filter(|lost| (by, **lost) == (nation, unit))
                .count();
            step.after.land(nation, unit) + lost as u32 == step.before.land(nation, unit)
        })
    });
    let pieces = territories == holders(step.after) && ships == *step.after.ships();
    holds(armies && pieces, "the wrong things changed hands")
}

fn may_pick(history: &History) -> Seen {
    let (now, loser) = (history.now(), in_rotation(history));
    now.is_far_from_limits().then_some(())?;
    let offered = nations()
        .filter(|&victor| now.at_war(loser, victor))
        .take(1);
    let offered = offered.map(|victor| (loser, SurrenderKind::Unconditional, victor));
    let unpicked = now
        .notes
        .surrenders
        .iter()
        .map(|(by, kind, claim)| (*by, *kind, claim.victor));
    let unpicked =
        unpicked.filter(|&(by, _, victor)| now.notes.claim(by, victor).unwrap().term.is_none());
    let picks = |(by, kind, victor)| {
        let pick = move |&term| Action::Surrender {
            by,
            kind,
            to: vec![now.full_claim(by, kind, victor, term)],
        };
        Term::ALL.iter().map(pick)
    };
    granted(history, offered.chain(unpicked).flat_map(picks))
}
