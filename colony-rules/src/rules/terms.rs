//! Terms A, C, D and E, which take things that the victor names.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::findings::Report;
use super::judge::Judge;
use super::territories;
use crate::charts::{self, Demand};
use crate::state::{ByUnit, Tally};
use crate::{
    Basis, Claim, Class, Clause, Effect, LandUnit, Name, Nation, Need, SurrenderKind, Term,
    Violation,
};

/// A claim, with its place in the step from 1.
pub(super) type Placed<'a> = (usize, &'a Claim);

/// One victor's term.
#[derive(Clone, Copy)]
pub(super) struct Pick<'a> {
    pub loser: Nation,
    pub kind: SurrenderKind,
    pub term: Term,
    pub place: usize,
    pub claim: &'a Claim,
    /// The claims of all the step's victors.
    pub all: &'a [Placed<'a>],
}

/// `peace/a`, `peace/c`, `peace/d` and `peace/e`: whether a claim names no more than its term takes.
pub(super) fn is_within(j: &mut Judge, claim: &Claim, term: Term, kind: SurrenderKind) -> bool {
    let Tally { capital, support } = named_ships(j, claim);
    let others = count(&claim.territories).max(count(&claim.units));
    let within = match charts::demand(term, kind) {
        Demand::Cede { territories: most } | Demand::Disband { units: most } => others <= most,
        Demand::HandOver {
            capital: either,
            support: or,
        } => (capital <= either && support == 0) || (capital == 0 && support <= or),
        Demand::Scuttle { capital: most } => capital <= most && support == 0,
        Demand::Pay { .. } | Demand::Forgo { .. } => true,
    };
    let victor = claim.victor;
    !j.forbid(!within, || Violation::BeyondTerm {
        victor,
        term,
        kind,
        capital,
        support,
        others,
    })
}

impl Pick<'_> {
    /// `peace/a`.
    pub fn cede(self, j: &mut Judge) {
        let (loser, victor) = (self.loser, self.claim.victor);
        if self.claim.territories.is_empty() {
            self.ask(j, format!("territory-for-{}", victor.id()));
        }
        for name in &self.claim.territories {
            if j.state.territories.get(name).is_none() {
                j.legal_by(|_| {
                    Some(Basis::Held {
                        territory: name.clone(),
                        nation: loser,
                        clause: Clause::TermA,
                    })
                });
            }
            territories::pass(j, name, Some(loser), victor);
        }
    }

    /// `peace/c`: this many capital ships, or else this many support ships.
    pub fn hand_over(self, j: &mut Judge, capital: u32, support: u32) {
        let named = named_ships(j, self.claim);
        let takes_capital = named.capital > 0
            || (named.support == 0
                && capital > 0
                && self.spare_ships(j, Class::Support).is_empty());
        if takes_capital {
            self.fill_ships(j, Class::Capital, named.capital, capital);
        } else {
            self.fill_ships(j, Class::Support, named.support, support);
        }
        for ship in &self.claim.ships {
            j.effect(Effect::HandedOver {
                ship: ship.clone(),
                from: self.loser,
                to: self.claim.victor,
            });
            j.legal_by(|j| {
                (j.state.navy.hulls().get(ship)?.damage > 0)
                    .then(|| Basis::KeepsDamage { ship: ship.clone() })
            });
        }
    }

    /// `peace/d`.
    pub fn scuttle(self, j: &mut Judge, due: u32) {
        self.fill_ships(j, Class::Capital, named_ships(j, self.claim).capital, due);
        for ship in &self.claim.ships {
            j.effect(Effect::Scuttled {
                ship: ship.clone(),
                nation: self.loser,
            });
        }
    }

    /// `peace/e`. All the victors together name `disbanded`, which go at once.
    pub fn disband(self, j: &mut Judge, due: u32, disbanded: ByUnit<u32>) {
        let army = j.state.powers[self.loser].land;
        let spare = LandUnit::ALL
            .iter()
            .flat_map(|&unit| (disbanded[unit]..army[unit]).map(move |_| String::from(unit.id())));
        self.fill(j, count(&self.claim.units), due, spare);
    }

    /// The loser's ships of a class that no victor has named.
    fn spare_ships<'s>(self, j: &Judge<'s>, class: Class) -> Vec<&'s Name> {
        let mut named: Vec<_> = self
            .all
            .iter()
            .flat_map(|(_, claim)| &claim.ships)
            .collect();
        named.sort_unstable();
        let hulls = j.state.navy.hulls().iter();
        let own = hulls.filter(|(_, hull)| hull.nation == self.loser && hull.class() == class);
        let mut spare: Vec<_> = own
            .map(|(name, _)| name)
            .filter(|name| named.binary_search(name).is_err())
            .collect();
        spare.sort_unstable();
        spare
    }

    fn fill_ships(self, j: &mut Judge, class: Class, named: u32, due: u32) {
        if named < due {
            let spare = self.spare_ships(j, class);
            self.fill(j, named, due, spare.into_iter().map(Name::as_key));
        }
    }

    /// A term takes its full number, or else all that the loser has left.
    fn fill(self, j: &mut Judge, named: u32, due: u32, spare: impl Iterator<Item = String>) {
        let Self { term, kind, .. } = self;
        let more: Vec<_> = spare.take(due.saturating_sub(named) as usize).collect();
        if more.is_empty() {
            j.legal_by(|_| (named < due).then_some(Basis::AllThatThereIs { term }));
        } else if named == 0 {
            self.ask(j, more.join(","));
        } else {
            let breach = Violation::ShortOfTerm {
                victor: self.claim.victor,
                term,
                kind,
                named,
            };
            j.illegal_by(breach, |_| Some(Basis::FullNumber { term }));
        }
    }

    fn ask(self, j: &mut Judge, sample: String) {
        let Self { term, kind, .. } = self;
        let need = Need::Assets {
            claim: self.place,
            victor: self.claim.victor,
            term,
            kind,
            sample,
        };
        j.ask_by(need, |_| Some(Basis::VictorNames { term }));
    }
}

fn named_ships(j: &Judge, claim: &Claim) -> Tally {
    Tally::of(
        claim
            .ships
            .iter()
            .filter_map(|ship| j.state.navy.hulls().get(ship)),
    )
}

fn count<T>(list: &[T]) -> u32 {
    u32::try_from(list.len()).unwrap_or(u32::MAX)
}
