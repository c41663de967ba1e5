//! The finite set of steps that a game lists. This file proposes them, and the rules judge each.

use alloc::vec::Vec;
use core::cell::OnceCell;

use super::{Game, search};
use crate::charts::GUNNERY_DIE;
use crate::model::{nations, pair};
use crate::state::State;
use crate::{
    Action, Branch, Candidate, Choice, ClockKey, Effect, Item, Name, Nation, PieceKind, Subject,
    SurrenderKind, Term,
};

impl Game {
    /// Each of these with its ruling, which is made only when the iterator reaches it:
    ///
    /// - collect the nation's income, with nothing added;
    /// - with each other nation: declare war, ally, break an alliance either way, sign a pact of
    ///   one turn, cancel a pact, negotiate peace, or surrender either way with no term;
    /// - with an enemy, or one whose war a surrender ended in this turn: surrender either way with
    ///   term B, F, G or H;
    /// - order one of an item with no name, or one piece of work on a fort or port of its own;
    /// - move a fleet one zone with no troops;
    /// - end the turn, in the same year.
    ///
    /// A step that is legal and would change nothing, such as an alliance already entered in this
    /// turn, is left out. None names or tells anything that the nation's [`view`](Self::view) hides,
    /// so its [`shots`](Self::shots) are listed apart.
    pub fn candidates(&self, nation: Nation) -> impl Iterator<Item = Candidate> {
        self.ruled_for(nation, Listing::new(self, nation).choices())
    }

    /// Those of the [`candidates`](Self::candidates) that name a nation, a piece or a place.
    pub fn candidates_for(
        &self,
        nation: Nation,
        subject: &Subject,
    ) -> impl Iterator<Item = Candidate> {
        let choices = Listing::new(self, nation).choices();
        self.ruled_for(
            nation,
            choices.filter(move |choice| search::concerns(choice, subject)),
        )
    }

    /// The end of a turn delivers every nation's builds.
    fn ruled_for(
        &self,
        nation: Nation,
        choices: impl Iterator<Item = Choice>,
    ) -> impl Iterator<Item = Candidate> {
        search::candidates(self, choices).map(move |mut candidate| {
            if let Choice::Certain(step @ Action::EndTurn { .. }) = &candidate.choice {
                candidate.ruling = candidate
                    .ruling
                    .map(|outcome| outcome.known_to(nation, step));
            }
            candidate
        })
    }

    /// Each shot of a nation's ships and forts at those of its enemies, with its exact chances and
    /// its ruling. It names the enemies' pieces, so it is for the moderator and not for the player.
    pub fn shots(&self, nation: Nation) -> impl Iterator<Item = Candidate> {
        let firers = sorted(combatants(&self.state), |owner| owner == nation);
        let targets = sorted(combatants(&self.state), |owner| {
            self.at_war([nation, owner])
        });
        let pairs = firers
            .into_iter()
            .flat_map(move |by| targets.clone().into_iter().map(move |at| (by, at)));
        search::candidates(self, pairs.map(|(by, at)| self.shot(by, at)))
    }

    /// A shot with no chances, for want of guns or of the year, is proposed with its best dice.
    fn shot(&self, by: &Name, at: &Name) -> Choice {
        let fire = |roll, solid_roll| Action::fire(by.clone(), at.clone(), roll, solid_roll);
        let Some(chances) = self.shot_chances(by, at) else {
            return Choice::Certain(fire(1, Some(1)));
        };
        let dice = [
            (chances.miss, GUNNERY_DIE, None),
            (chances.hit, 1, Some(GUNNERY_DIE)),
            (chances.solid_hit, 1, Some(1)),
        ];
        let mut branches = Vec::with_capacity(dice.len());
        for (chance, roll, solid_roll) in dice {
            if chance.numerator() > 0 {
                branches.push(Branch {
                    action: fire(roll, solid_roll),
                    chance,
                });
            }
        }
        Choice::Roll(branches)
    }

    /// The legal ones among the [`candidates`](Self::candidates).
    pub fn actions(&self, nation: Nation) -> Vec<Choice> {
        search::actions(self, Listing::new(self, nation).choices())
    }

    /// One of the [`actions`](Self::actions), each as likely, without judging them all. `draw`
    /// gives a random number below its argument.
    pub fn sample(&self, nation: Nation, draw: impl FnMut(u32) -> u32) -> Option<Choice> {
        let listing = Listing::new(self, nation);
        search::sample(
            self,
            &mut listing.proposals(),
            |&proposal| listing.choice(proposal),
            draw,
        )
    }

    /// Each item that a nation could order now with no name given, and the most of it.
    pub fn affordable(&self, nation: Nation) -> Vec<(Item, u32)> {
        let most = |&item| {
            Some((
                item,
                self.most(u32::MAX, |count| Action::build(nation, item, count))?,
            ))
        };
        Item::ALL.iter().filter_map(most).collect()
    }

    /// The largest count up to `limit` for which an order is legal, if there is one.
    pub(super) fn most(&self, limit: u32, order: impl Fn(u32) -> Action) -> Option<u32> {
        let (mut allowed, mut refused) = (0, limit.saturating_add(1));
        while refused - allowed > 1 {
            // Doubling from below is quick for the small answers that real games have.
            let count = allowed
                .midpoint(refused)
                .min(allowed.saturating_mul(2).saturating_add(1));
            if self.allows(&order(count)) {
                allowed = count;
            } else {
                refused = count;
            }
        }
        (allowed > 0).then_some(allowed)
    }
}

/// A step in a few bytes. A piece stands as its rank by name among those of its kind.
#[derive(Clone, Copy)]
enum Proposal {
    Collect,
    With(Nation, Overture),
    Build(Item),
    Work(Item, Rank),
    Move(Rank),
    EndTurn,
}

type Rank = u16;

const _: () = assert!(crate::MAX_PIECES <= Rank::MAX as usize);

#[derive(Clone, Copy)]
enum Overture {
    War,
    Ally,
    Break { refused_aid: bool },
    Pact,
    Cancel,
    Peace,
    Surrender(SurrenderKind, Option<Term>),
}

const TREATIES: [Overture; 7] = [
    Overture::War,
    Overture::Ally,
    Overture::Break { refused_aid: false },
    Overture::Break { refused_aid: true },
    Overture::Pact,
    Overture::Cancel,
    Overture::Peace,
];

/// The terms that name nothing.
const TERMS: [Term; 4] = [Term::B, Term::F, Term::G, Term::H];

/// One nation's proposals.
struct Listing<'a> {
    game: &'a Game,
    nation: Nation,
    forts: Vec<&'a Name>,
    ports: Vec<&'a Name>,
    fleets: OnceCell<Vec<&'a Name>>,
}

impl<'a> Listing<'a> {
    fn new(game: &'a Game, nation: Nation) -> Self {
        let forts = game
            .state
            .forts
            .iter()
            .map(|(name, fort)| (name, fort.nation));
        let ports = game
            .state
            .ports
            .iter()
            .map(|(name, port)| (name, port.nation));
        Self {
            game,
            nation,
            forts: sorted(forts, |owner| owner == nation),
            ports: sorted(ports, |owner| owner == nation),
            fleets: OnceCell::new(),
        }
    }

    fn choices(self) -> impl Iterator<Item = Choice> {
        self.proposals()
            .into_iter()
            .filter_map(move |proposal| self.choice(proposal))
    }

    fn proposals(&self) -> Vec<Proposal> {
        let (state, nation) = (&self.game.state, self.nation);
        let mut all = Vec::with_capacity(128);
        all.push(Proposal::Collect);
        for other in nations().filter(|&other| other != nation) {
            all.extend(TREATIES.map(|overture| Proposal::With(other, overture)));
            let has_terms =
                state.wars.has([nation, other]) || state.surrendered(pair(nation, other));
            for &kind in SurrenderKind::ALL {
                let surrender = |term| Proposal::With(other, Overture::Surrender(kind, term));
                all.push(surrender(None));
                if has_terms {
                    all.extend(TERMS.map(Some).map(surrender));
                }
            }
        }
        for &item in Item::ALL {
            match self.worked_on(item) {
                Some(names) => {
                    all.extend(ranks(names.len()).map(|rank| Proposal::Work(item, rank)))
                }
                None => all.push(Proposal::Build(item)),
            }
        }
        all.extend(ranks(state.navy.fleets(nation).len()).map(Proposal::Move));
        all.push(Proposal::EndTurn);
        all
    }

    fn choice(&self, proposal: Proposal) -> Option<Choice> {
        let (state, nation) = (&self.game.state, self.nation);
        let name = |names: &[&'a Name], rank| names.get(usize::from(rank)).copied();
        Some(Choice::Certain(match proposal {
            Proposal::Collect => Action::collect_income(nation),
            Proposal::With(other, overture) => self.overture(other, overture)?,
            Proposal::Build(item) => Action::build(nation, item, 1),
            Proposal::Work(item, rank) => {
                Action::build_named(nation, item, name(self.worked_on(item)?, rank)?.clone())
            }
            Proposal::Move(rank) => Action::move_fleet(
                nation,
                name(
                    self.fleets
                        .get_or_init(|| state.navy.fleets(nation).collect()),
                    rank,
                )?
                .clone(),
                1,
            ),
            Proposal::EndTurn => Action::EndTurn { year: None },
        }))
    }

    /// The step, unless it is legal and changes nothing.
    fn overture(&self, other: Nation, overture: Overture) -> Option<Action> {
        let (state, by) = (&self.game.state, self.nation);
        let between = [by, other];
        let action = match overture {
            Overture::War => Action::DeclareWar { by, on: other },
            Overture::Ally => Action::FormAlliance { between },
            Overture::Break { refused_aid } => Action::BreakAlliance {
                by,
                with: other,
                refused_aid,
            },
            Overture::Pact => Action::SignPact { between, turns: 1 },
            Overture::Cancel => Action::CancelPact { between },
            Overture::Peace => Action::NegotiatePeace {
                between,
                term: None,
            },
            Overture::Surrender(kind, term) => Action::surrender(by, kind, other, term),
        };
        // Only what has been entered already can be entered again, so most steps need no trial.
        let between = pair(by, other);
        let may_repeat = state.acts.iter().any(|act| act.concerns(between))
            || (matches!(overture, Overture::Cancel)
                && state.clock(ClockKey::Pact(between)).is_some());
        (!may_repeat || !self.is_idle(&action)).then_some(action)
    }

    fn is_idle(&self, action: &Action) -> bool {
        let is_idle = |effect: &Effect| match effect {
            Effect::Repeated { .. } | Effect::Undone { .. } => true,
            Effect::ClockSet { clock } => self.game.state.clocks.contains(clock),
            _ => false,
        };
        self.game.allows(action)
            && self
                .game
                .check(action)
                .is_ok_and(|outcome| outcome.effects.iter().all(is_idle))
    }

    /// The nation's pieces that an item is work on, if it must name one.
    fn worked_on(&self, item: Item) -> Option<&[&'a Name]> {
        match item.works_on()? {
            PieceKind::Fort => Some(&self.forts),
            PieceKind::Port => Some(&self.ports),
            PieceKind::Ship | PieceKind::Territory => None,
        }
    }
}

fn ranks(count: usize) -> core::ops::Range<Rank> {
    0..Rank::try_from(count).unwrap_or(Rank::MAX)
}

fn combatants(state: &State) -> impl Iterator<Item = (&Name, Nation)> {
    let ships = state
        .navy
        .hulls()
        .iter()
        .map(|(name, ship)| (name, ship.nation));
    ships.chain(state.forts.iter().map(|(name, fort)| (name, fort.nation)))
}

/// By name, as the order of a register changes when a position is loaded again.
fn sorted<'a>(
    pieces: impl Iterator<Item = (&'a Name, Nation)>,
    wanted: impl Fn(Nation) -> bool,
) -> Vec<&'a Name> {
    let mut names: Vec<_> = pieces
        .filter(|&(_, owner)| wanted(owner))
        .map(|(name, _)| name)
        .collect();
    names.sort_unstable();
    names
}
