//! A game in progress.

mod assumptions;
mod awaiting;
mod listing;
mod proposal;
mod queries;
mod remedies;
pub(crate) mod remedy;
pub(crate) mod ruling;
pub(crate) mod search;

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};

use crate::rules::findings::{Depth, Findings, Report, Verdict};
use crate::rules::judge::Judge;
use crate::rules::{duties, impossible, stores};
use crate::state::{Doubts, Facts, Lookup, Piece, State, Survey, position, unit};
use crate::{
    Action, Awaited, Candidate, Choice, Duty, Fault, Given, Hex, Name, Outcome, Phase, Position,
    Readings, Refusal, Setup, SetupError, SetupFault, Side, Siege, Site, Stores, Subject, Unit,
    load, rules,
};

/// A position, with the facts and readings under which steps are judged.
///
/// It is cheap to clone. Two games are equal when their positions are.
#[derive(Clone)]
pub struct Game {
    pub(crate) facts: Arc<Facts>,
    survey: Arc<Survey>,
    pub(crate) state: State,
    readings: Readings,
}

impl Game {
    /// Loads a setup, or reports every fault in it.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let readings = setup.readings;
        let (facts, survey, state) = load::load(setup)?;
        Ok(Self {
            facts: Arc::new(facts),
            survey: Arc::new(survey),
            state,
            readings,
        })
    }

    /// The same game under other readings. It is much cheaper than starting one from its setup.
    ///
    /// # Errors
    /// Every fault that the position has under them.
    pub fn under(&self, readings: Readings) -> Result<Self, SetupError> {
        // Loading measures ranges, and judges an open combat.
        if readings.hex_columns != self.readings.hex_columns || self.state.fight.is_some() {
            return Self::new(Setup {
                readings,
                ..self.setup()
            });
        }
        Ok(Self {
            readings,
            ..self.clone()
        })
    }

    /// Rules on a step, and changes nothing.
    pub fn check(&self, action: &Action) -> Result<Outcome, Refusal> {
        self.check_under(self.readings, action)
    }

    /// Rules on a step in this same position, under other readings.
    #[inline]
    pub fn check_under(&self, readings: Readings, action: &Action) -> Result<Outcome, Refusal> {
        let (findings, outcome) = self.weigh(Depth::Reasons, readings, action);
        findings.refusal().map_or(Ok(outcome), Err)
    }

    /// Rules on a step, and takes it if it is legal. Whatever the verdict, a search that reaches
    /// its bound is noted in [`Given::searched`].
    pub fn apply(&mut self, action: &Action) -> Result<Outcome, Refusal> {
        let mut judge = Judge::new(self.lookup(), self.readings, Depth::Reasons);
        rules::judge(&mut judge, action);
        let Judge {
            findings,
            events,
            at_bound,
            ..
        } = judge;
        if let Some(search) = at_bound {
            search.remember(&mut Arc::make_mut(&mut self.survey).given);
        }
        let cites = findings.cites();
        if let Some(refusal) = findings.refusal() {
            return Err(refusal);
        }
        for event in &events {
            event.commit(&self.facts, &mut self.state);
        }
        Ok(Outcome {
            facts: Arc::clone(&self.facts),
            events,
            cites,
        })
    }

    /// Changes what a game in progress was given, such as to supply a fact that a ruling asked for.
    /// No clause judges the change.
    ///
    /// # Errors
    /// Every fault of the changed setup. The game is then as it was.
    pub fn amend(&mut self, change: impl FnOnce(&mut Setup)) -> Result<(), SetupError> {
        let mut setup = self.setup();
        change(&mut setup);
        *self = Self::new(setup)?;
        Ok(())
    }

    /// Adds a counter to a game in progress, wherever it says that it is.
    ///
    /// # Errors
    /// As for [`amend`](Self::amend), and if the name is taken.
    pub fn add_unit(&mut self, name: impl Into<Name>, counter: Unit) -> Result<(), SetupError> {
        let name = name.into();
        if self.piece(&name).is_some() {
            let key = alloc::format!("position.units.{}", name.as_key());
            return Err(SetupError(
                [SetupFault::new(key, Fault::NamedTwice { unit: name })].into(),
            ));
        }
        self.amend(|setup| _ = setup.position.units.insert(name, counter))
    }

    /// All that is needed to save the game: it loads as an equal one.
    pub fn setup(&self) -> Setup {
        Setup {
            readings: self.readings,
            given: self.given().clone(),
            position: self.position(),
        }
    }

    /// What no play under the errata could have brought about in this position, though it loads.
    pub fn warnings(&self) -> Vec<SetupFault> {
        impossible::warnings(&self.judge())
    }

    /// The whole state. With the same given facts and readings, it loads as an equal game.
    pub fn position(&self) -> Position {
        position(&self.facts, &self.state)
    }

    /// The readings in force.
    pub fn readings(&self) -> Readings {
        self.readings
    }

    /// The facts that were given.
    pub fn given(&self) -> &Given {
        &self.survey.given
    }

    /// The legal steps of a side: those of its [`candidates`](Self::candidates) that stand.
    pub fn actions(&self, side: Side) -> Vec<Choice> {
        search::actions(self, self.choices(side))
    }

    /// What a side might try, each with its ruling, from this finite set:
    ///
    /// - in its own phase for moving them, `sail` and `march` by one hex, for each unit and for each
    ///   stack's whole arm, with no `wind` and not `coastal`;
    /// - in their Combat Phase, `attack` on each enemy in a neighbouring hex or their own, by each
    ///   stack's troops, its deep-draft ships, its shallow-draft ships, and those that owe the attack;
    /// - `spot` and `disengage`, each with both of its outcomes and their chances;
    /// - `intercept` in each hex, by all who must go;
    /// - `enter-siege`, and `lift-siege` to each hex or pair of hexes;
    /// - unless the phase is the enemy's, `embark` of each unit on the first ship of each stack in its
    ///   hex, and `disembark` there;
    /// - `activate` of each unit in each of its hexes, at no cost;
    /// - in the Joint Activation Phase, `deactivate` of each ship by one plan, and
    ///   `place-treasure-fleet` in each hex of the west edge that is given a terrain of its own;
    /// - `combine-fleets` for each two fleets that share a hex;
    /// - unless the phase is the enemy's, `next-phase` to each other phase of this turn and each of
    ///   the next, for either side where a phase belongs to one.
    ///
    /// Far beyond real play, `activate`, `place-treasure-fleet` and `combine-fleets` are left out once
    /// there are 50,000 candidates. The iterator's upper size hint is then 50,000 or more.
    ///
    /// While an attack awaits its result, only the defender's choices are candidates. Steps that enter
    /// a result or a price of the rulebook never are: [`awaited`](Self::awaited) says when one is due.
    pub fn candidates(&self, side: Side) -> impl Iterator<Item = Candidate> + '_ {
        search::candidates(self, self.choices(side))
    }

    /// The candidates whose step names a piece or a place.
    pub fn candidates_for<'g>(
        &'g self,
        side: Side,
        subject: &'g Subject,
    ) -> impl Iterator<Item = Candidate> + 'g {
        search::candidates(
            self,
            self.choices(side)
                .filter(move |choice| search::concerns(choice, subject)),
        )
    }

    /// One of [`actions`](Self::actions), each as likely, without building the list. `draw` returns a
    /// number below its argument.
    pub fn sample(&self, side: Side, draw: impl FnMut(u32) -> u32) -> Option<Choice> {
        let mut proposals = listing::proposals(self, side);
        search::sample(self, &mut proposals, |proposal| proposal.choice(self), draw)
    }

    fn choices(&self, side: Side) -> impl Iterator<Item = Choice> + '_ {
        listing::proposals(self, side)
            .into_iter()
            .filter_map(|proposal| proposal.choice(self))
    }

    /// Who must act now, and each result or fact of the rulebook that play waits for. It is never
    /// empty, since the errata do not say when a game ends. A chance to spot or intercept comes before
    /// [`Awaited::Play`]: a side that passes it up leaves play to the next entry.
    pub fn awaited(&self) -> Vec<Awaited> {
        awaiting::awaited(self)
    }

    /// What is still open, and the clocks that are running.
    pub fn duties(&self) -> Vec<Duty> {
        duties::duties(&self.judge())
    }

    /// The ships that would have to join an interception of this ship (6.53). Where no hex is open to
    /// them all, those that cannot reach the hex chosen are excused.
    pub fn interceptors(&self, target: &Name) -> Vec<Name> {
        queries::interceptors(&mut self.judge(), target).unwrap_or_default()
    }

    /// The hexes in which they could gather.
    pub fn interception_hexes(&self, target: &Name) -> Vec<Hex> {
        queries::interception_hexes(&mut self.judge(), target).unwrap_or_default()
    }

    /// A legal step that de-activates these ships, overfilling ports only as 5.54 allows. `None` if
    /// there is none, if a fact is missing, or if the search reaches its bound.
    pub fn deactivation_plan(&self, ships: &[Name]) -> Option<Action> {
        queries::deactivation_plan(&mut self.judge(), ships).filter(|plan| self.check(plan).is_ok())
    }

    /// A legal step for the de-activation that 11.3 forces on a side. `None` as for
    /// [`Game::deactivation_plan`].
    pub fn forced_deactivation_plan(&self, side: Side) -> Option<Action> {
        queries::forced_deactivation_plan(&self.judge(), side)
            .filter(|plan| self.check(plan).is_ok())
    }

    /// The side whose step this is. Phases, findings, claims about tracks and the results of the base
    /// game's tables are the referee's, and have none.
    pub fn actor(&self, action: &Action) -> Option<Side> {
        queries::actor(self, action)
    }

    /// The Game-Turn.
    pub fn turn(&self) -> u32 {
        self.state.turn
    }

    /// The present phase, if it is known.
    pub fn phase(&self) -> Option<Phase> {
        self.lookup().moment().0
    }

    /// The phasing side, if it is known.
    pub fn phasing(&self) -> Option<Side> {
        self.lookup().moment().1
    }

    /// A side's ducats, if they are known.
    pub fn treasury(&self, side: Side) -> Option<u32> {
        self.lookup().treasury(side)
    }

    /// The side that holds a city.
    pub fn control(&self, city: &Site) -> Option<Side> {
        self.lookup().holder(self.facts.slots.find(city.name())?)
    }

    /// One counter, as [`position`](Self::position) would give it.
    pub fn unit(&self, name: &Name) -> Option<Unit> {
        self.piece(name).map(|piece| unit(&self.facts, piece))
    }

    /// The siege in a hex.
    pub fn siege(&self, hex: Hex) -> Option<Siege> {
        self.state.sieges.get(&hex).copied()
    }

    /// Every siege, in order of their hexes.
    pub fn sieges(&self) -> impl Iterator<Item = (Hex, Siege)> + '_ {
        self.state.sieges.iter().map(|(&hex, &siege)| (hex, siege))
    }

    /// A unit's hex, if it is on the map.
    pub fn hex(&self, unit: &Name) -> Option<Hex> {
        self.piece(unit)?.hex()
    }

    /// A unit's present Combat Strength.
    pub fn strength(&self, unit: &Name) -> Option<u16> {
        self.piece(unit).map(|piece| piece.strength)
    }

    /// The stores that a ship draws on: its fleet's, or its own.
    pub fn stores(&self, ship: &Name) -> Option<Stores> {
        let holder = self.piece(ship).filter(|piece| piece.is_ship())?.holder();
        Some(stores::levels(self.lookup(), holder))
    }

    /// The units in a hex, in order of their names.
    pub fn units_in(&self, hex: Hex) -> impl Iterator<Item = Name> + '_ {
        self.state.at(hex).map(|piece| self.facts.name(piece))
    }

    fn piece(&self, unit: &Name) -> Option<&Piece> {
        self.facts
            .counters
            .find(unit)
            .map(|id| self.state.piece(id))
    }

    #[inline]
    fn lookup(&self) -> Lookup<'_> {
        Lookup::new(&self.facts, &self.survey, &self.state)
    }

    fn judge(&self) -> Judge<'_> {
        Judge::new(self.lookup(), self.readings, Depth::Verdict)
    }

    #[inline]
    fn weigh(&self, depth: Depth, readings: Readings, action: &Action) -> (Findings, Outcome) {
        let doubts = (depth == Depth::Everything).then(Doubts::noting);
        let given = doubts
            .as_ref()
            .map_or(self.lookup(), |doubts| self.lookup().doubting(doubts));
        let mut judge = Judge::new(given, readings, depth);
        rules::judge(&mut judge, action);
        // An undecided step asks for what it lacks.
        if let Some(doubts) = doubts
            .as_ref()
            .filter(|_| judge.verdict() != Verdict::Undecided)
        {
            for assumption in assumptions::deciding(self, readings, action, doubts.gaps()) {
                judge.decided_by(assumption);
            }
        }
        let Judge {
            findings, events, ..
        } = judge;
        let (facts, cites) = (Arc::clone(&self.facts), findings.cites());
        (
            findings,
            Outcome {
                facts,
                events,
                cites,
            },
        )
    }

    fn allows(&self, action: &Action) -> bool {
        let mut judge = self.judge();
        rules::judge(&mut judge, action);
        judge.findings.is_legal()
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        let same_counters =
            || Arc::ptr_eq(&self.facts, &other.facts) || self.position() == other.position();
        self.state == other.state && same_counters()
    }
}

impl Eq for Game {}

impl Hash for Game {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.state.hash(hasher);
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("readings", &self.readings)
            .field("position", &self.position())
            .finish_non_exhaustive()
    }
}
