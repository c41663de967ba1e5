//! All the orders of a turn, resolved together in one fixed sequence.

mod joint;
mod private;
mod surrenders;

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use serde::Serialize;

use super::Game;
use crate::model::nations;
use crate::{Action, Fate, Nation, Question, Refusal};

/// A turn's orders as ordinary steps, and what became of each order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Resolution {
    /// The steps to apply. Each is legal after those before it.
    pub steps: Vec<Action>,
    /// For each nation, the fate of each of its orders, in the order given.
    pub fates: BTreeMap<Nation, Vec<Fate>>,
    /// What the moderator must settle.
    pub questions: Vec<Question>,
}

/// The sequence of play, which is our reading: the charts print none.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Income,
    Breaks,
    Cancellations,
    Declarations,
    Surrenders,
    Peaces,
    Alliances,
    Pacts,
    Builds,
    Fleets,
    Moves,
    Internments,
}

impl Phase {
    /// When an order is carried out, if it is this nation's to give.
    fn of(order: &Action, sender: Nation) -> Option<Self> {
        let phase = match order {
            Action::CollectIncome { .. } => Self::Income,
            Action::BreakAlliance { .. } => Self::Breaks,
            Action::CancelPact { .. } => Self::Cancellations,
            Action::DeclareWar { .. } => Self::Declarations,
            Action::Surrender { to, .. } if !to.is_empty() => Self::Surrenders,
            Action::NegotiatePeace { .. } => Self::Peaces,
            Action::FormAlliance { .. } => Self::Alliances,
            Action::SignPact { .. } => Self::Pacts,
            Action::Build { .. } => Self::Builds,
            Action::JoinFleet { .. } | Action::LeaveFleet { .. } => Self::Fleets,
            Action::MoveFleet { .. } => Self::Moves,
            Action::Intern { .. } => Self::Internments,
            _ => return None,
        };
        // A loser who names a term still gives in, though the pick is the victor's.
        let gives_in = matches!(order, Action::Surrender { by, .. } if *by == sender);
        (gives_in || order.actor().is_for(sender)).then_some(phase)
    }
}

/// One order, with its sender and its place among that nation's orders.
#[derive(Clone, Copy)]
struct Sent<'a> {
    nation: Nation,
    index: usize,
    order: &'a Action,
}

/// A turn that is being resolved.
struct Desk<'a> {
    game: Game,
    sent: Vec<Sent<'a>>,
    /// Whether one nation's orders are tried alone, as if each other party agreed.
    is_forecast: bool,
    steps: Vec<Action>,
    fates: BTreeMap<(Nation, usize), Fate>,
    questions: Vec<Question>,
}

impl Game {
    /// Resolves a turn's orders together, and changes nothing.
    ///
    /// Every income still to collect comes first. Then come broken alliances, cancelled pacts,
    /// declarations, surrenders, negotiated peaces, alliances, pacts, builds, changes of fleet,
    /// moves and internments. A nation's orders of one kind are taken as it lists them. A joint
    /// act needs the order of each party; a victor's is a surrender that holds its own claim alone.
    ///
    /// A fact in an order, such as `refused_aid`, is the caller's word. Check a player's claim first.
    ///
    /// ```
    /// use colony_rules::{Action, Game, Nation::*, Setup};
    ///
    /// let game = Game::new(Setup::default())?;
    /// let offer = Action::FormAlliance { between: [Britain, Portugal] };
    /// let turn = game.resolve(&[(Britain, vec![offer])].into());
    /// assert_eq!(turn.steps.len(), 6); // The incomes.
    /// assert_eq!(turn.fates[&Britain][0].to_string(), "Portugal sent no matching order");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resolve(&self, orders: &BTreeMap<Nation, Vec<Action>>) -> Resolution {
        let lists = orders.iter().map(|(&nation, list)| (nation, &list[..]));
        let mut resolution = Desk::new(self, lists, false).run();
        for &nation in orders.keys() {
            resolution.fates.entry(nation).or_default();
        }
        resolution
    }

    /// What would become of one nation's orders if each other party agreed. It does not depend on
    /// another's forces, so a claim on them is taken on trust.
    pub fn forecast(&self, nation: Nation, orders: &[Action]) -> Vec<Fate> {
        let mut resolution = Desk::new(self, [(nation, orders)].into_iter(), true).run();
        resolution.fates.remove(&nation).unwrap_or_default()
    }
}

impl<'a> Desk<'a> {
    fn new(
        game: &Game,
        lists: impl Iterator<Item = (Nation, &'a [Action])>,
        is_forecast: bool,
    ) -> Self {
        let sent = lists.flat_map(|(nation, list)| {
            let orders = list.iter().enumerate();
            orders.map(move |(index, order)| Sent {
                nation,
                index,
                order,
            })
        });
        Self {
            game: game.clone(),
            sent: sent.collect(),
            is_forecast,
            steps: Vec::new(),
            fates: BTreeMap::new(),
            questions: Vec::new(),
        }
    }

    fn run(mut self) -> Resolution {
        self.incomes();
        self.each_alone(Phase::Breaks);
        self.joint(Phase::Cancellations);
        self.each_alone(Phase::Declarations);
        self.surrenders();
        self.joint(Phase::Peaces);
        self.joint(Phase::Alliances);
        self.joint(Phase::Pacts);
        self.private();
        self.each_alone(Phase::Internments);
        let mut fates = BTreeMap::<_, Vec<_>>::new();
        for Sent { nation, index, .. } in core::mem::take(&mut self.sent) {
            let fate = self.fates.remove(&(nation, index));
            let order = index + 1;
            let fate = fate.unwrap_or_else(|| self.ask(Question::NotItsOrder { nation, order }));
            fates.entry(nation).or_default().push(fate);
        }
        Resolution {
            steps: self.steps,
            fates,
            questions: self.questions,
        }
    }

    fn incomes(&mut self) {
        let ordered = self.of(Phase::Income);
        for nation in nations() {
            let fate = self.take(Action::collect_income(nation));
            for sent in ordered.iter().filter(|sent| sent.nation == nation) {
                self.settle(sent, fate.clone());
            }
        }
    }

    fn each_alone(&mut self, phase: Phase) {
        for sent in self.of(phase) {
            let fate = self.take(sent.order.clone());
            self.settle(&sent, fate);
        }
    }

    fn of(&self, phase: Phase) -> Vec<Sent<'a>> {
        let is_due = |sent: &Sent| Phase::of(sent.order, sent.nation) == Some(phase);
        self.sent.iter().copied().filter(is_due).collect()
    }

    fn apply(&mut self, step: Action) -> Result<usize, Refusal> {
        self.game.apply(&step)?;
        self.steps.push(step);
        Ok(self.steps.len() - 1)
    }

    /// Takes a step whose refusal tells no secret.
    fn take(&mut self, step: Action) -> Fate {
        match self.apply(step) {
            Ok(step) => Fate::Done { step },
            Err(refusal) => Fate::Refused { refusal },
        }
    }

    fn settle(&mut self, sent: &Sent, fate: Fate) {
        self.fates.insert((sent.nation, sent.index), fate);
    }

    fn ask(&mut self, question: Question) -> Fate {
        Fate::Asked {
            question: self.put(question),
            term_only: false,
        }
    }

    /// The index of a question, which is put once.
    fn put(&mut self, question: Question) -> usize {
        let known = self.questions.iter().position(|each| *each == question);
        known.unwrap_or_else(|| {
            self.questions.push(question);
            self.questions.len() - 1
        })
    }
}
