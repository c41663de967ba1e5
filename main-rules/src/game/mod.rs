//! A game in progress.

mod listing;

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use crate::rules;
use crate::state::{Facts, State};
use crate::{
    Action, Choice, Duty, Given, Marker, Name, Outcome, Player, Position, Readings, Refusal, Setup,
    SetupError, Ship, Tile,
};

/// A position, with the readings and facts under which steps are ruled on.
///
/// It is cheap to clone. Two games are equal when their positions are.
#[derive(Clone, Debug)]
pub struct Game {
    readings: Readings,
    facts: Arc<Facts>,
    state: State,
}

impl Game {
    /// Starts from any position.
    ///
    /// # Errors
    /// Every reason why the position is impossible, such as a ship marked F (3.7) or a fort 10 (3.10).
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let Setup {
            readings,
            given,
            position,
        } = setup;
        let faults = rules::faults(&position);
        if !faults.is_empty() {
            return Err(SetupError(faults));
        }
        Ok(Self {
            readings,
            facts: Arc::new(Facts::new(given)),
            state: State::new(position),
        })
    }

    /// Rules on a step without taking it.
    ///
    /// # Errors
    /// The step is illegal, needs a fact, or makes no sense here.
    pub fn check(&self, action: &Action) -> Result<Outcome, Refusal> {
        self.check_under(self.readings, action)
    }

    /// Rules on a step in this same position, under other readings.
    ///
    /// # Errors
    /// As for [`check`](Self::check).
    pub fn check_under(&self, readings: Readings, action: &Action) -> Result<Outcome, Refusal> {
        rules::rule(&self.state, &self.facts, readings, action)
    }

    /// Rules on a step, and takes it if it is legal.
    ///
    /// # Errors
    /// As for [`check`](Self::check). A refused step changes nothing.
    pub fn apply(&mut self, action: &Action) -> Result<Outcome, Refusal> {
        let outcome = self.check(action)?;
        self.state.enact(outcome.effects.iter());
        Ok(outcome)
    }

    /// The whole state. A game started from it rules just as this one does.
    pub fn position(&self) -> Position {
        self.state.position()
    }

    /// The option chosen for each disputed reading.
    pub fn readings(&self) -> Readings {
        self.readings
    }

    /// The facts given from the base game.
    pub fn given(&self) -> &Given {
        &self.facts.given
    }

    /// The legal steps of a player, out of this finite set:
    ///
    /// - for each of their ships: `land-ho`, `landfall`, `explore`, `send-party` and a one-tile
    ///   `move`, for each tile; `load-treasure`, `return-party`, `refill` and `sail-home`;
    /// - `battle-result` with no losses, and `undo-move` to give up a replay that is owed;
    /// - `end-turn`, for the player to play.
    ///
    /// The sheet has no dice, so every choice is [`Choice::Certain`]. It does not give the mix of
    /// tiles or cards either, so stand-ins take their place: a tile turned up fits, and shows only
    /// what the position says of it; a refill draws Functional Cards only. A program that knows
    /// the real tile or cards puts them in the action before applying it.
    pub fn actions(&self, player: &Name) -> Vec<Choice> {
        let candidates = listing::candidates(&self.state, &self.facts, player).into_iter();
        candidates
            .filter(|action| self.check(action).is_ok())
            .map(Choice::Certain)
            .collect()
    }

    /// What must still be done, and the shore parties that are away.
    pub fn duties(&self) -> Vec<Duty> {
        rules::duties(&self.state, self.readings)
    }

    /// The players, in order of play.
    pub fn seats(&self) -> &[Name] {
        self.state.seats.names()
    }

    /// The round being played.
    pub fn round(&self) -> u32 {
        self.state.round
    }

    /// Whose turn it is, unless nobody is seated.
    pub fn to_play(&self) -> Option<&Name> {
        self.state.to_play()
    }

    /// What a player holds.
    pub fn player(&self, name: &Name) -> Option<&Player> {
        self.state.player(name)
    }

    /// The ship with this letter.
    pub fn ship(&self, marker: Marker) -> Option<&Ship> {
        self.state.ship(marker)
    }

    /// The ships in play, in letter order.
    pub fn ships(&self) -> impl Iterator<Item = (Marker, &Ship)> {
        self.state.ships()
    }

    /// The tile with this name.
    pub fn tile(&self, name: &Name) -> Option<&Tile> {
        self.state.tile(name)
    }

    /// The tiles, in name order.
    pub fn tiles(&self) -> impl Iterator<Item = (&Name, &Tile)> {
        self.state.tiles()
    }

    /// 5.91: the silver that a player may still earn as interest before their next turn.
    pub fn interest_left(&self, player: &Name) -> Option<u32> {
        self.player(player).map(rules::interest_left)
    }

    /// 5.86: the Functional Cards that a player lacks of the three due on leaving the Main.
    pub fn cards_short(&self, player: &Name) -> Option<u32> {
        self.player(player)
            .map(|player| rules::cards_short(player.cards))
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
