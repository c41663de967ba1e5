//! A game in progress.

mod listing;

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use crate::charts::{Bonus, ShotChances};
use crate::rules::{self, Combatant};
use crate::state::{State, Table};
use crate::{
    Action, Choice, Clock, Duty, Fort, Given, Item, LandUnit, Money, Name, Nation, Order, Outcome,
    Pair, PieceKind, Position, Readings, Refusal, Setup, SetupError, Ship, Standing, Turn, Year,
};
use crate::{load, ruling::duty};

/// A valid position, with the readings and the given facts that it is judged under.
///
/// Two games are equal, and hash alike, when their positions are.
#[derive(Clone, Debug)]
pub struct Game {
    readings: Readings,
    given: Arc<Given>,
    state: State,
}

impl Game {
    /// Starts a game.
    ///
    /// # Errors
    /// Every fault of a position that cannot be.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let Setup {
            readings,
            given,
            position,
        } = setup;
        let state = load::load(readings, &given, position)?;
        Ok(Self {
            readings,
            given: Arc::new(given),
            state,
        })
    }

    /// Rules on a step, and changes nothing.
    ///
    /// # Errors
    /// Why the step is invalid, illegal or undecided.
    pub fn check(&self, action: &Action) -> Result<Outcome, Refusal> {
        self.check_under(self.readings, action)
    }

    /// Rules on a step in this position under other readings.
    ///
    /// # Errors
    /// Why the step would be invalid, illegal or undecided.
    pub fn check_under(&self, readings: Readings, action: &Action) -> Result<Outcome, Refusal> {
        rules::judge(&self.state, &self.given, readings, action)
    }

    /// Rules on a step, and takes it if it is legal.
    ///
    /// # Errors
    /// Why the step is invalid, illegal or undecided. The game is then unchanged.
    pub fn apply(&mut self, action: &Action) -> Result<Outcome, Refusal> {
        let outcome = self.check(action)?;
        outcome
            .effects
            .iter()
            .for_each(|effect| self.state.commit(effect));
        Ok(outcome)
    }

    /// The whole state, with every value filled in. It always loads again.
    pub fn position(&self) -> Position {
        self.state.position()
    }

    /// The readings in force.
    pub fn readings(&self) -> Readings {
        self.readings
    }

    /// The facts given from the base game.
    pub fn given(&self) -> &Given {
        &self.given
    }

    /// Whichever of these a nation may do now:
    ///
    /// - collect its income, with nothing added;
    /// - with each other nation: declare war, ally, break an alliance either way, sign a pact of
    ///   one turn, cancel a pact, negotiate peace, or surrender either way with no term or with
    ///   term B, F, G or H;
    /// - order one of an item with no name, or one piece of work on a fort or port;
    /// - move a fleet one zone with no troops;
    /// - end the turn, in the same year;
    /// - fire a ship or fort at one of a nation that it is at war with.
    pub fn actions(&self, nation: Nation) -> Vec<Choice> {
        listing::actions(self, nation)
    }

    /// The running clocks, the incomes still to collect, and the orders still to arrive.
    pub fn duties(&self) -> Vec<Duty> {
        duty::duties(&self.state)
    }

    /// Each item that a nation could order now with no name given, and the most of it.
    pub fn affordable(&self, nation: Nation) -> Vec<(Item, u32)> {
        let most = Item::ALL
            .iter()
            .map(|&item| (item, listing::most(self, nation, item)));
        most.filter(|&(_, count)| count > 0).collect()
    }

    /// The exact chances of a shot as the two pieces stand. `None` if either is unknown, the
    /// firer has no guns, or the reading needs a year that is not given.
    pub fn shot_chances(&self, by: &Name, at: &Name) -> Option<ShotChances> {
        let (firer, target) =
            Combatant::find(&self.state, by).zip(Combatant::find(&self.state, at))?;
        firer.chances(&self.state, &self.given, self.readings, target)
    }

    /// The present turn.
    pub fn turn(&self) -> Turn {
        self.state.turn
    }

    /// The present year, if it has been given.
    pub fn year(&self) -> Option<Year> {
        self.state.year
    }

    /// Whether a nation has reached its ending level.
    pub fn is_over(&self) -> bool {
        Table::of(&self.state, self.readings).is_over()
    }

    /// A nation's row of the victory chart.
    pub fn standing(&self, nation: Nation) -> Standing {
        Table::of(&self.state, self.readings).standing(nation)
    }

    /// A nation's balance of chips.
    pub fn chips(&self, nation: Nation) -> i32 {
        self.state.accounts[nation].chips
    }

    /// The GP that one nation holds against another.
    pub fn gp(&self, holder: Nation, against: Nation) -> u32 {
        self.state.powers[holder].gp[against]
    }

    /// A nation's money.
    pub fn treasury(&self, nation: Nation) -> Money {
        self.state.accounts[nation].treasury
    }

    /// What a nation's spaces earn it in each turn.
    pub fn bonus(&self, nation: Nation) -> Bonus {
        rules::bonus(self.readings, nation, self.state.powers[nation].spaces)
    }

    /// A nation's land units of one kind, not counting those on order.
    pub fn land(&self, nation: Nation, unit: LandUnit) -> u32 {
        self.state.powers[nation].land[unit]
    }

    /// What a nation has on order.
    pub fn pending(&self, nation: Nation) -> impl Iterator<Item = &Order> {
        self.state.pending(nation)
    }

    /// Whether two nations are at war.
    pub fn at_war(&self, between: Pair) -> bool {
        self.state.wars.has(between)
    }

    /// Whether two nations are allies.
    pub fn allied(&self, between: Pair) -> bool {
        self.state.alliances.has(between)
    }

    /// Every running clock.
    pub fn clocks(&self) -> &[Clock] {
        &self.state.clocks
    }

    /// The ship of this name.
    pub fn ship(&self, name: &Name) -> Option<Ship> {
        self.state.navy.ship(name)
    }

    /// The fort of this name.
    pub fn fort(&self, name: &Name) -> Option<Fort> {
        self.state.forts.get(name)
    }

    /// The nation that has the piece of this kind and name.
    pub fn owner(&self, kind: PieceKind, name: &Name) -> Option<Nation> {
        self.state.owner(kind, name)
    }

    /// Whether the ship or fort of this name is crippled.
    pub fn is_crippled(&self, name: &Name) -> bool {
        Combatant::find(&self.state, name).is_some_and(|piece| piece.is_crippled(self.readings))
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
    }
}

impl Eq for Game {}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.state.hash(state);
    }
}
