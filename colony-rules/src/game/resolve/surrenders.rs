//! A surrender and its victors' terms, which arrive apart and make one step.
//!
//! A term that cannot be taken does not keep the war going: the surrender is entered without it,
//! and the victor may still pick later in the turn.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::{Desk, Phase, Sent};
use crate::charts::{self, Demand};
use crate::game::counted::Wanted;
use crate::model::{nations, pair};
use crate::{Action, Claim, Fate, Name, Nation, Need, PieceKind, Question, Refusal, SurrenderKind};

/// A loser, how it surrenders, and one victor.
type Key = (Nation, SurrenderKind, Nation);

/// What the two parties to one surrender have ordered.
#[derive(Default)]
struct Deal {
    offers: Vec<Claim>,
    acceptances: Vec<Claim>,
}

/// A victor that has accepted, with what it takes so far as that can be taken.
struct Taker {
    key: Key,
    claims: Vec<Claim>,
    /// The question that its term waits on.
    open: Option<usize>,
}

impl Taker {
    fn named(&self) -> impl Iterator<Item = &Name> {
        self.claims
            .iter()
            .flat_map(|claim| claim.ships.iter().chain(&claim.territories))
    }

    fn leave_open(&mut self, question: usize) {
        self.claims = vec![Claim::new(self.key.2, None)];
        self.open = Some(question);
    }
}

impl Desk<'_> {
    pub(super) fn surrenders(&mut self) {
        let orders = self.of(Phase::Surrenders);
        let mut deals = BTreeMap::<Key, Deal>::new();
        for sent in &orders {
            for (key, claim) in parts(sent) {
                let deal = deals.entry(key).or_default();
                let side = if sent.nation == key.0 {
                    &mut deal.offers
                } else {
                    &mut deal.acceptances
                };
                side.push(claim.clone().sorted());
            }
        }
        let (mut fates, mut takers) = (BTreeMap::new(), Vec::new());
        for (&key, deal) in &deals {
            match self.obstacle(key, deal, &deals) {
                Some(fate) => _ = fates.insert(key, fate),
                None => takers.push(self.taker(key, deal)),
            }
        }
        if !self.is_forecast {
            self.share_out(&mut takers);
        }
        for group in
            takers.chunk_by_mut(|one, other| (one.key.0, one.key.1) == (other.key.0, other.key.1))
        {
            let Some((loser, kind, _)) = group.first().map(|taker| taker.key) else {
                continue;
            };
            let fate = self.enter(loser, kind, group);
            fates.extend(group.iter().map(|taker| (taker.key, fate.clone())));
        }
        for sent in &orders {
            let each = parts(sent).filter_map(|(key, claim)| {
                let fate = fates.get(&key)?.clone();
                let open = takers
                    .iter()
                    .find(|taker| taker.key == key)
                    .and_then(|taker| taker.open);
                let accepts = sent.nation != key.0 && matches!(fate, Fate::Done { .. });
                Some((
                    key.2,
                    match open {
                        Some(question) if accepts => Fate::Asked {
                            question,
                            term_only: true,
                        },
                        _ if accepts && self.is_forecast => unnamed(key.1, claim).unwrap_or(fate),
                        _ => fate,
                    },
                ))
            });
            if let Some(fate) = overall(&each.collect::<Vec<_>>()) {
                self.settle(sent, fate);
            }
        }
    }

    /// Why this surrender is not entered, if it is not.
    fn obstacle(&mut self, key: Key, deal: &Deal, deals: &BTreeMap<Key, Deal>) -> Option<Fate> {
        let (loser, kind, victor) = key;
        if let Err(refusal) = self
            .game
            .check(&Action::surrender(loser, kind, victor, None))
        {
            return Some(Fate::Refused { refusal });
        }
        let stands = self
            .game
            .state
            .accepted(loser, kind)
            .any(|claim| claim.victor == victor);
        if stands || self.is_forecast {
            return None;
        }
        let between = pair(loser, victor);
        let mut others = deals
            .iter()
            .filter(|(other, _)| **other != key && pair(other.0, other.2) == between);
        let is_agreed = |deal: &Deal| !deal.offers.is_empty() && !deal.acceptances.is_empty();
        let differ = if is_agreed(deal) {
            let is_other_term = |offer: &Claim| {
                offer.term.is_some()
                    && deal
                        .acceptances
                        .iter()
                        .all(|claim| claim.term != offer.term)
            };
            deal.offers.iter().any(is_other_term) || others.any(|(_, other)| is_agreed(other))
        } else {
            // The other party has written of a surrender too, but not of this one.
            others.any(|(other, theirs)| {
                let is_from_loser = theirs.offers.is_empty() != (other.0 == loser);
                !is_agreed(theirs) && is_from_loser == deal.offers.is_empty()
            })
        };
        if differ {
            return Some(self.ask(Question::WhichSurrender { between }));
        }
        (!is_agreed(deal)).then(|| Fate::Unanswered {
            by: vec![if deal.offers.is_empty() {
                loser
            } else {
                victor
            }],
            stands_with: Vec::new(),
        })
    }

    fn taker(&self, key: Key, deal: &Deal) -> Taker {
        let (loser, _, victor) = key;
        let bare = Claim::new(victor, None);
        let is_tried =
            |claim: &&Claim| **claim != bare && !(self.is_forecast && takes_pieces(key.1, claim));
        let mut claims: Vec<_> = deal.acceptances.iter().filter(is_tried).cloned().collect();
        claims.sort();
        claims.dedup();
        for ship in claims.iter_mut().flat_map(|claim| &mut claim.ships) {
            *ship = self.game.entered(loser, PieceKind::Ship, ship);
        }
        if claims.is_empty() {
            claims.push(bare);
        }
        Taker {
            key,
            claims,
            open: None,
        }
    }

    /// Leaves open the terms that name the same piece, and picks the ships that are only counted.
    fn share_out(&mut self, takers: &mut [Taker]) {
        let mut named = BTreeSet::new();
        for taker in &*takers {
            let names = taker
                .named()
                .filter(|name| !self.game.is_counted(taker.key.0, name));
            named.extend(names.map(|name| (name.clone(), taker.key.2)));
        }
        let mut taken: Vec<_> = named.iter().map(|(name, _)| name.clone()).collect();
        // What each would have if it were the only victor.
        let alone = |taker: &Taker| {
            let picks = taker
                .claims
                .iter()
                .map(|claim| self.game.pick(taker.key.0, &claim.ships, Wanted::Any, &[]));
            (taker.key.2, Vec::from_iter(picks.flatten().flatten()))
        };
        let (alone, mut short) = (Vec::from_iter(takers.iter().map(alone)), Vec::new());
        for (taker, (_, own)) in takers.iter_mut().zip(&alone) {
            let (loser, _, victor) = taker.key;
            let wants = |nation, name: &Name| named.contains(&(name.clone(), nation));
            let is_contested =
                |name: &&Name| nations().any(|other| other != victor && wants(other, name));
            let names: Vec<_> = taker.named().filter(is_contested).cloned().collect();
            if !names.is_empty() {
                let nations = nations()
                    .filter(|&each| names.iter().any(|name| wants(each, name)))
                    .collect();
                taker.leave_open(self.put(Question::Contested { nations, names }));
            }
            let picked = taker.claims.iter_mut().try_for_each(|claim| {
                claim.ships = self.game.pick(loser, &claim.ships, Wanted::Any, &taken)?;
                taken.extend(claim.ships.iter().cloned());
                Ok(())
            });
            if picked.is_err() && !own.is_empty() {
                short.push(own);
            } else if let Err(fault) = picked {
                let refusal = Refusal::Invalid(vec![fault]);
                taker.leave_open(self.put(Question::Term {
                    victor,
                    loser,
                    refusal,
                }));
            }
        }
        // There are too few for all, and neither a name nor the order of the charts comes first.
        for wanted in short {
            let is_rival = |own: &[Name]| own.iter().any(|ship| wanted.contains(ship));
            let nations = alone
                .iter()
                .filter(|(_, own)| is_rival(own))
                .map(|(victor, _)| *victor)
                .collect();
            let question = self.put(Question::Contested {
                nations,
                names: Vec::new(),
            });
            for (taker, _) in takers
                .iter_mut()
                .zip(&alone)
                .filter(|(_, (_, own))| is_rival(own))
            {
                taker.leave_open(question);
            }
        }
    }

    /// Enters one loser's surrender of one kind, with every term that can be taken.
    fn enter(&mut self, by: Nation, kind: SurrenderKind, group: &mut [Taker]) -> Fate {
        let step = |takers: &[Taker]| Action::Surrender {
            by,
            kind,
            to: takers
                .iter()
                .flat_map(|taker| taker.claims.clone())
                .collect(),
        };
        if self.game.check(&step(group)).is_err() {
            for taker in &mut *group {
                if let Err(refusal) = self.game.check(&step(core::slice::from_ref(taker))) {
                    let victor = taker.key.2;
                    taker.leave_open(self.put(Question::Term {
                        victor,
                        loser: by,
                        refusal,
                    }));
                }
            }
        }
        if self.game.check(&step(group)).is_err() {
            let is_rival =
                |taker: &Taker| taker.claims.iter().any(|claim| takes_pieces(kind, claim));
            let nations = group
                .iter()
                .filter(|taker| is_rival(taker))
                .map(|taker| taker.key.2)
                .collect();
            let question = Question::Contested {
                nations,
                names: Vec::new(),
            };
            for taker in group.iter_mut().filter(|taker| is_rival(taker)) {
                taker.leave_open(self.put(question.clone()));
            }
        }
        self.take(step(group))
    }
}

/// Each victor's part of an order to surrender, or to accept.
fn parts<'a>(sent: &Sent<'a>) -> impl Iterator<Item = (Key, &'a Claim)> + use<'a> {
    let surrender = match sent.order {
        Action::Surrender { by, kind, to } => Some((*by, *kind, to)),
        _ => None,
    };
    let each = |(by, kind, to): (_, _, &'a Vec<Claim>)| {
        to.iter()
            .map(move |claim| ((by, kind, claim.victor), claim))
    };
    surrender.into_iter().flat_map(each)
}

/// Whether a claim is on the loser's territories, ships or units, which are its secret.
fn takes_pieces(kind: SurrenderKind, claim: &Claim) -> bool {
    let demand = claim.term.map(|term| charts::demand(term, kind));
    !matches!(
        demand,
        None | Some(Demand::Pay { .. } | Demand::Forgo { .. })
    )
}

/// The forecast for a term that takes pieces and names none.
fn unnamed(kind: SurrenderKind, claim: &Claim) -> Option<Fate> {
    let term = claim.term?;
    (takes_pieces(kind, claim) && *claim == Claim::new(claim.victor, claim.term)).then(|| {
        let need = Need::Assets {
            claim: 1,
            victor: claim.victor,
            term,
            kind,
            sample: String::new(),
        };
        Fate::Refused {
            refusal: Refusal::Undecided(vec![need]),
        }
    })
}

/// The fate of an order, from that of its part with each victor.
fn overall(parts: &[(Nation, Fate)]) -> Option<Fate> {
    let fates = || parts.iter().map(|(_, fate)| fate);
    let is_done = |fate: &Fate| matches!(fate, Fate::Done { .. });
    if let Some(asked) = fates().find(|fate| matches!(fate, Fate::Asked { .. })) {
        return Some(asked.clone());
    }
    let silent = fates().filter_map(|fate| match fate {
        Fate::Unanswered { by, .. } => Some(by.iter().copied()),
        _ => None,
    });
    let by: Vec<_> = silent.flatten().collect();
    if by.is_empty() {
        return fates()
            .find(|fate| is_done(fate))
            .or(fates().next())
            .cloned();
    }
    let done = parts.iter().filter(|(_, fate)| is_done(fate));
    Some(Fate::Unanswered {
        by,
        stands_with: done.map(|(victor, _)| *victor).collect(),
    })
}
