//! What a program can ask of a position.

use alloc::vec::Vec;

use super::Game;
use crate::charts::{Bonus, ShotChances};
use crate::rules::combatant::Combatant;
use crate::rules::standing::Table;
use crate::rules::{duties, gunnery, income};
use crate::{
    Act, Action, Actor, Awaited, Claim, Clock, Duty, Fort, LandUnit, Money, Name, Nation, Order,
    Pair, PieceKind, Points, Readings, Ship, Standing, Territory, Turn, Year,
};

impl Game {
    /// Whose order a step is.
    pub fn actor(&self, action: &Action) -> Actor {
        match action {
            Action::LandModifiers { nation, .. } => Actor::Nation(*nation),
            Action::Fire { by, .. } => {
                let owner = |kind| self.owner(kind, by);
                let owner = owner(PieceKind::Ship).or(owner(PieceKind::Fort));
                owner.map_or(Actor::Moderator, Actor::Nation)
            }
            // A victor has nothing to pick until the loser has given in.
            Action::Surrender { by, to, .. } if !self.has_given_in(*by, to) => {
                let is_losers = action.actor().admits(*by);
                if is_losers {
                    Actor::Nation(*by)
                } else {
                    Actor::Moderator
                }
            }
            _ => action.actor(),
        }
    }

    fn has_given_in(&self, loser: Nation, claims: &[Claim]) -> bool {
        claims.iter().all(|wanted| {
            self.state.acts.iter().any(|act| {
                matches!(act, Act::Surrendered { by, claim, .. } if (*by, claim.victor) == (loser, wanted.victor))
            })
        })
    }

    /// Who is to act, and each result or fact of the rulebook that play waits for. It is empty
    /// only when the game is over.
    pub fn awaited(&self) -> Vec<Awaited> {
        duties::awaited(&self.state, self.readings)
    }

    /// The running clocks, the incomes still to collect, and the orders still to arrive.
    pub fn duties(&self) -> Vec<Duty> {
        duties::duties(&self.state)
    }

    /// The exact chances of a shot as the two pieces stand. `None` if either is unknown, the
    /// firer has no guns, or the reading needs a year that is not given.
    pub fn shot_chances(&self, by: &Name, at: &Name) -> Option<ShotChances> {
        let (firer, target) =
            Combatant::find(&self.state, by).zip(Combatant::find(&self.state, at))?;
        gunnery::chances(&self.state, self.readings, &firer, &target)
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
        self.is_over_under(self.readings)
    }

    /// Whether the game would be over in this position under other readings.
    pub fn is_over_under(&self, readings: Readings) -> bool {
        Table::of(&self.state, readings).is_over()
    }

    /// A nation's row of the victory chart.
    pub fn standing(&self, nation: Nation) -> Standing {
        Table::of(&self.state, self.readings).standing(nation)
    }

    /// A nation's balance of chips.
    pub fn chips(&self, nation: Nation) -> i32 {
        self.state.accounts[nation].chips().shown()
    }

    /// The GP that one nation holds against another.
    pub fn gp(&self, holder: Nation, against: Nation) -> u32 {
        self.state.powers[holder].gp[against]
    }

    /// A nation's money.
    pub fn treasury(&self, nation: Nation) -> Money {
        self.state.accounts[nation].treasury().shown()
    }

    /// All the spaces that a nation holds, those of its territories included.
    pub fn spaces(&self, nation: Nation) -> u32 {
        self.state.accounts[nation].spaces().shown()
    }

    /// All the points that a nation earns in a turn, those of its territories included.
    pub fn rate(&self, nation: Nation) -> Points {
        self.state.scores[nation].points
    }

    /// What a nation's spaces earn it in each turn.
    pub fn bonus(&self, nation: Nation) -> Bonus {
        income::bonus(self.readings, nation, self.spaces(nation))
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

    /// The territory of this name.
    pub fn territory(&self, name: &Name) -> Option<Territory> {
        self.state.territories.get(name)
    }

    /// The nation that has the piece of this kind and name.
    pub fn owner(&self, kind: PieceKind, name: &Name) -> Option<Nation> {
        self.state.owner(kind, name)
    }

    /// Whether the ship or fort of this name is crippled.
    pub fn is_crippled(&self, name: &Name) -> bool {
        Combatant::find(&self.state, name).is_some_and(|piece| piece.is_crippled(self.readings))
    }
}
