//! Terms A to H, carried out.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::fleets::Tally;
use super::{Ruling, income, land};
use crate::charts::{self, Demand};
use crate::model::Subject;
use crate::state::{ByNation, ByUnit};
use crate::{
    BanKind, Claim, Class, Clock, Effect, Fault, LandUnit, Name, Nation, Need, PieceKind,
    SurrenderKind, Term, Violation,
};

/// Objects to a claim that names things which its term does not take.
pub(super) fn names_fit(r: &mut Ruling, claim: &Claim, kind: SurrenderKind) {
    let demand = claim.term.map(|term| charts::demand(term, kind));
    let lists = [
        (
            "territories",
            claim.territories.len(),
            matches!(demand, Some(Demand::Cede { .. })),
        ),
        (
            "ships",
            claim.ships.len(),
            matches!(
                demand,
                Some(Demand::HandOver { .. } | Demand::Scuttle { .. })
            ),
        ),
        (
            "units",
            claim.units.len(),
            matches!(demand, Some(Demand::Disband { .. })),
        ),
    ];
    for (what, named, taken) in lists {
        r.require(named == 0 || taken, || Fault::NotInTerm {
            victor: claim.victor,
            what,
        });
    }
}

/// Carries out every victor's term. Each comes with its place in the step, from 1.
pub(super) fn carry_out(
    r: &mut Ruling,
    loser: Nation,
    kind: SurrenderKind,
    picks: &[(usize, &Claim)],
) {
    let claims = picks.iter().map(|&(_, claim)| claim);
    r.each_once(claims.clone().flat_map(|claim| &claim.ships));
    r.each_once(claims.clone().flat_map(|claim| &claim.territories));
    let territories = claims.clone().flat_map(|claim| &claim.territories);
    r.room_for(
        territories
            .filter(|name| r.state.territories.get(name).is_none())
            .count(),
    );

    let mut disbanded = ByUnit::<u32>::default();
    for &unit in claims.flat_map(|claim| &claim.units) {
        disbanded[unit] = disbanded[unit].saturating_add(1);
    }
    let mut shares = ByNation::default();
    for &(place, claim) in picks {
        let Some(term) = claim.term else { continue };
        r.cite(term.clause());
        let pick = Pick {
            loser,
            kind,
            term,
            place,
            claim,
            all: picks,
        };
        match charts::demand(term, kind) {
            Demand::Cede { territories } => pick.cede(r, territories),
            Demand::Pay { percent, turns } => shares[claim.victor] = pick.pay(r, percent, turns),
            Demand::HandOver { capital, support } => pick.hand_over(r, capital, support),
            Demand::Scuttle { capital } => pick.scuttle(r, capital),
            Demand::Disband { units } => pick.disband(r, units, disbanded),
            Demand::Forgo { ban, turns } => pick.forgo(r, ban, turns),
        }
    }
    for &unit in LandUnit::ALL {
        land::lose(r, loser, unit, disbanded[unit]);
    }
    income::catch_up(r, loser, shares);
}

/// One victor's term.
struct Pick<'a> {
    loser: Nation,
    kind: SurrenderKind,
    term: Term,
    place: usize,
    claim: &'a Claim,
    all: &'a [(usize, &'a Claim)],
}

impl Pick<'_> {
    fn cede(&self, r: &mut Ruling, most: u32) {
        match count(&self.claim.territories) {
            0 => self.ask(r, format!("territory-for-{}", self.claim.victor.id())),
            named if named > most => self.beyond(r, 0, 0, named),
            _ => {}
        }
        for name in &self.claim.territories {
            if r.state.territories.get(name).is_some() {
                r.owns(self.loser, PieceKind::Territory, name);
            }
            r.effect(Effect::TerritoryTaken {
                territory: name.clone(),
                from: Some(self.loser),
                to: self.claim.victor,
            });
        }
    }

    /// Gives the share if it is owed in this very turn.
    fn pay(&self, r: &mut Ruling, percent: u32, turns: u32) -> Option<u32> {
        let (from, until) = r.span(turns);
        let clock = Clock::Tribute {
            payer: self.loser,
            payee: self.claim.victor,
            percent,
            from,
            until,
        };
        r.effect(Effect::ClockSet { clock });
        (from == r.state.turn).then_some(percent)
    }

    fn hand_over(&self, r: &mut Ruling, capital: u32, support: u32) {
        match self.named_ships(r) {
            (0, 0) if self.spare_ships(r, Class::Support).is_empty() => {
                self.fill_ships(r, Class::Capital, 0, capital);
            }
            (0, named) if named <= support => self.fill_ships(r, Class::Support, named, support),
            (named, 0) if named == capital => {}
            (capital, support) => self.beyond(r, capital, support, 0),
        }
        for ship in &self.claim.ships {
            r.effect(Effect::HandedOver {
                ship: ship.clone(),
                from: self.loser,
                to: self.claim.victor,
            });
        }
    }

    fn scuttle(&self, r: &mut Ruling, due: u32) {
        match self.named_ships(r) {
            (named, 0) if named <= due => self.fill_ships(r, Class::Capital, named, due),
            (capital, support) => self.beyond(r, capital, support, 0),
        }
        for ship in &self.claim.ships {
            r.effect(Effect::Scuttled {
                ship: ship.clone(),
                nation: self.loser,
            });
        }
    }

    fn disband(&self, r: &mut Ruling, due: u32, disbanded: ByUnit<u32>) {
        let named = count(&self.claim.units);
        if named > due {
            return self.beyond(r, 0, 0, named);
        }
        let army = r.state.powers[self.loser].land;
        let spare = LandUnit::ALL
            .iter()
            .flat_map(|&unit| (disbanded[unit]..army[unit]).map(move |_| String::from(unit.id())));
        self.fill(r, named, due, spare);
    }

    /// Bans of one kind run together, to whichever end is later.
    fn forgo(&self, r: &mut Ruling, on: BanKind, turns: u32) {
        let (mut from, mut until) = r.span(turns);
        if let Some(Clock::Ban {
            from: start,
            until: end,
            ..
        }) = r.state.clock(Subject::Ban(self.loser, on))
        {
            (from, until) = (from.min(start), until.max(end));
        }
        let effect = Effect::ClockSet {
            clock: Clock::Ban {
                nation: self.loser,
                on,
                from,
                until,
            },
        };
        if !r.effects.contains(&effect) {
            r.effect(effect);
        }
    }

    /// How many capital ships and how many support ships the claim names.
    fn named_ships(&self, r: &mut Ruling) -> (u32, u32) {
        for ship in &self.claim.ships {
            r.owns(self.loser, PieceKind::Ship, ship);
        }
        let hulls = self
            .claim
            .ships
            .iter()
            .filter_map(|ship| r.state.navy.hulls().get(ship));
        let Tally { capital, support } = Tally::of(hulls);
        (capital, support)
    }

    /// The loser's ships of a class that no victor has named.
    fn spare_ships<'s>(&self, r: &Ruling<'s>, class: Class) -> Vec<&'s Name> {
        let mut named: Vec<_> = self
            .all
            .iter()
            .flat_map(|(_, claim)| &claim.ships)
            .collect();
        named.sort_unstable();
        let own = r
            .state
            .navy
            .hulls()
            .iter()
            .filter(|(_, hull)| hull.nation == self.loser && hull.class() == class);
        let mut spare: Vec<_> = own
            .map(|(name, _)| name)
            .filter(|name| named.binary_search(name).is_err())
            .collect();
        spare.sort_unstable();
        spare
    }

    fn fill_ships(&self, r: &mut Ruling, class: Class, named: u32, due: u32) {
        if named != due {
            let spare = self.spare_ships(r, class);
            self.fill(r, named, due, spare.into_iter().map(Name::as_key));
        }
    }

    /// A term takes its full number, or else all that the loser has left.
    fn fill(&self, r: &mut Ruling, named: u32, due: u32, spare: impl Iterator<Item = String>) {
        let more: Vec<_> = spare.take((due - named) as usize).collect();
        if more.is_empty() {
            return;
        }
        match named {
            0 => self.ask(r, more.join(",")),
            _ => r.illegal(Violation::ShortOfTerm {
                victor: self.claim.victor,
                term: self.term,
                kind: self.kind,
                named,
            }),
        }
    }

    fn ask(&self, r: &mut Ruling, sample: String) {
        let Self {
            place: claim,
            term,
            kind,
            ..
        } = *self;
        r.ask(Need::Assets {
            claim,
            victor: self.claim.victor,
            term,
            kind,
            sample,
        });
    }

    fn beyond(&self, r: &mut Ruling, capital: u32, support: u32, others: u32) {
        let Self { term, kind, .. } = *self;
        r.illegal(Violation::BeyondTerm {
            victor: self.claim.victor,
            term,
            kind,
            capital,
            support,
            others,
        });
    }
}

/// Objects to what a ban forbids a nation in this turn.
pub(super) fn obey_ban(r: &mut Ruling, nation: Nation, ban: BanKind) {
    if let Some(Clock::Ban { from, until, .. }) = r.state.clock(Subject::Ban(nation, ban))
        && from <= r.state.turn
    {
        r.illegal(Violation::Banned {
            nation,
            ban,
            from,
            until,
        });
    }
}

fn count<T>(list: &[T]) -> u32 {
    u32::try_from(list.len()).unwrap_or(u32::MAX)
}
