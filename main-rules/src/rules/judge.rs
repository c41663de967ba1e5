//! One judgement in progress: the position, the findings and effects so far, and how a step's pieces are found.

use super::findings::{Depth, Findings, Report};
use crate::ruling::refusal::Flaw;
use crate::state::State;
use crate::state::facts::Facts;
use crate::state::outcome::Effects;
use crate::{
    Basis, Effect, Fault, Figure, Marker, Name, Outcome, Readings, Ship, Tile, TileState, Violation,
};

pub(crate) struct Judge<'a> {
    pub state: &'a State,
    pub facts: &'a Facts,
    pub readings: Readings,
    findings: Findings,
    effects: Effects,
}

/// A ship with the tile that it is on.
#[derive(Clone, Copy)]
pub(crate) struct OnMain<'a> {
    pub marker: Marker,
    pub ship: &'a Ship,
    pub at: &'a Name,
    pub tile: &'a Tile,
}

impl Report for Judge<'_> {
    fn findings(&self) -> &Findings {
        &self.findings
    }

    fn findings_mut(&mut self) -> &mut Findings {
        &mut self.findings
    }
}

impl<'a> Judge<'a> {
    #[inline]
    pub fn new(state: &'a State, facts: &'a Facts, readings: Readings, depth: Depth) -> Self {
        Self {
            state,
            facts,
            readings,
            findings: Findings::new(depth),
            effects: Effects::new(),
        }
    }

    #[inline]
    pub fn finish(self) -> (Findings, Outcome) {
        let outcome = Outcome {
            effects: self.effects,
            cites: self.findings.cites(),
        };
        (self.findings, outcome)
    }

    #[inline]
    pub fn effect(&mut self, effect: impl FnOnce() -> Effect) {
        if self.explains() {
            self.effects.push(effect());
        }
    }

    /// The position that the effects so far would leave.
    pub fn state_after(&self) -> State {
        let mut state = self.state.clone();
        state.commit(&self.effects);
        state
    }

    /// Whether a rule would refuse, tried apart from this step's findings.
    pub fn would_refuse(&self, rule: impl FnOnce(&mut Self)) -> bool {
        let mut apart = Self::new(self.state, self.facts, self.readings, Depth::Verdict);
        rule(&mut apart);
        apart.is_refused()
    }

    /// A breach that is one only on a reading of ours.
    pub fn illegal_as_read(&mut self, violation: Violation, reading: Basis) {
        self.illegal_by(violation, |_| Some(reading));
    }

    /// What is wrong with the position that an adjustment would leave.
    pub fn flaw(&mut self, flaw: Flaw) {
        match flaw {
            Flaw::Illegal(breach @ Violation::FortTwice { .. }) => {
                self.illegal_as_read(breach, Basis::OneFortToANumber)
            }
            Flaw::Illegal(
                breach @ Violation::NotLaid {
                    state: TileState::Unexplored,
                    ..
                },
            ) => self.illegal_as_read(breach, Basis::LaidIsFaceUp),
            Flaw::Illegal(breach) => self.illegal(breach),
            Flaw::Invalid(fault) => self.invalid(fault),
        }
    }
}

/// Finding what a step names.
impl<'a> Judge<'a> {
    pub fn tile(&mut self, name: &Name) -> Option<&'a Tile> {
        self.found(self.state.tile(name), || Fault::NoSuchTile {
            tile: name.clone(),
        })
    }

    /// 3.7: a letter that is neither nation's names no ship.
    pub fn ship(&mut self, ship: Marker) -> Option<&'a Ship> {
        if self.forbid(ship.nation().is_none(), || Violation::NoSuchLetter { ship }) {
            return None;
        }
        self.found(self.state.ship(ship), || Fault::NoSuchShip { ship })
    }

    /// A ship that must be on the Main.
    pub fn on_main(&mut self, marker: Marker) -> Option<OnMain<'a>> {
        let ship = self.ship(marker)?;
        self.suppose(ship.tile.is_some(), || Fault::NotOnMain { ship: marker });
        let at = ship.tile.as_ref()?;
        Some(OnMain {
            marker,
            ship,
            at,
            tile: self.tile(at)?,
        })
    }
}

/// What every step must respect to make sense.
impl Judge<'_> {
    pub fn in_turn(&mut self, marker: Marker, ship: &Ship) {
        self.suppose(self.state.has_turn(ship), || Fault::OutOfTurn {
            ship: marker,
            player: ship.player.clone(),
        });
        self.legal_by(|j| {
            (j.state.to_play() != Some(&ship.player)).then_some(Basis::TurnOfTheBadMove)
        });
    }

    pub fn add(&mut self, figure: Figure, held: u32, more: u32) -> Option<u32> {
        self.found(held.checked_add(more), || Fault::TooLarge { figure })
    }

    /// What is left after a payment that the player must be able to make.
    pub fn pay(&mut self, player: &Name, silver: u32, cost: u32) -> Option<u32> {
        self.suppose(cost <= silver, || Fault::CannotAfford {
            player: player.clone(),
            silver,
            cost,
        });
        silver.checked_sub(cost)
    }
}
