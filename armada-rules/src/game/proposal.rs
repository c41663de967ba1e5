//! A step that listing proposes, in a form that costs no allocation until it is wanted.

use alloc::vec;
use alloc::vec::Vec;

use super::queries;
use crate::rules::judge::Judge;
use crate::rules::owed_attack;
use crate::sheet::figures;
use crate::state::{Id, Piece, Stack};
use crate::{Action, Arm, Branch, Chance, Choice, Game, Hex, Phase, Side};

#[derive(Clone, Copy)]
pub(super) enum Proposal {
    MoveUnit {
        unit: Id,
        to: Hex,
    },
    MoveArm {
        stack: Stack,
        arm: Arm,
        to: Hex,
    },
    Attack {
        stack: Stack,
        band: Band,
        hex: Hex,
    },
    Embark {
        unit: Id,
        ship: Id,
    },
    Disembark {
        unit: Id,
    },
    Spot {
        target: Id,
    },
    Intercept {
        target: Id,
        at: Hex,
    },
    Disengage {
        needed: u8,
    },
    EnterSiege,
    LiftSiege {
        hex: Hex,
        to: Hex,
        ships_to: Option<Hex>,
    },
    Activate {
        unit: Id,
        hex: Hex,
    },
    Deactivate {
        ship: Id,
    },
    PlaceTreasureFleet {
        unit: Id,
        hex: Hex,
    },
    CombineFleets {
        fleet: Id,
        into: Id,
    },
    NextPhase {
        phase: Phase,
        turn: Option<u32>,
        side: Side,
    },
}

/// The units of a stack that attack together.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Band {
    Troops,
    Deep,
    Shallow,
    /// The interceptors that owe the attack.
    Owing,
}

impl Band {
    /// The units of a stack that are of this band, in an attack on this hex.
    pub fn of<'a>(
        self,
        j: &Judge<'a>,
        stack: Stack,
        hex: Hex,
    ) -> impl Iterator<Item = &'a Piece> + use<'a> {
        let owed_by = owed_attack::debts(j);
        j.state.stack(stack).filter(move |unit| match self {
            Self::Troops => unit.serves_as(Arm::Troops),
            Self::Deep => unit.is_deep(),
            Self::Shallow => unit.is_ship() && !unit.is_deep(),
            Self::Owing => owed_by(unit) == Some(hex),
        })
    }
}

impl Proposal {
    #[inline]
    pub fn choice(self, game: &Game) -> Option<Choice> {
        let (facts, state) = (&*game.facts, &game.state);
        let name = |id| facts.counters.name(id);
        let movement = |arm, units, to| match arm {
            Arm::Ships => Action::Sail {
                units,
                to,
                wind: None,
                coastal: false,
            },
            Arm::Troops => Action::March { units, to },
        };
        Some(Choice::Certain(match self {
            Self::MoveUnit { unit, to } => {
                movement(state.piece(unit).kind.arm(), vec![name(unit)], to)
            }
            Self::MoveArm { stack, arm, to } => {
                let units = state.stack(stack).filter(|unit| unit.serves_as(arm));
                movement(arm, units.map(|unit| name(unit.id)).collect(), to)
            }
            Self::Attack { stack, band, hex } => {
                let units = band.of(&game.judge(), stack, hex);
                Action::attack(units.map(|unit| name(unit.id)), hex)
            }
            Self::Embark { unit, ship } => Action::Embark {
                units: vec![name(unit)],
                ship: name(ship),
            },
            Self::Disembark { unit } => Action::Disembark {
                units: vec![name(unit)],
                to: None,
            },
            Self::Spot { target } => {
                return Some(roll(figures::TO_SPOT, |roll| {
                    Action::spot(name(target), roll)
                }));
            }
            Self::Intercept { target, at } => Action::Intercept {
                units: Some(
                    queries::interceptors_at(&mut game.judge(), state.piece(target).stack()?, at)
                        .iter()
                        .map(|ship| name(ship.id))
                        .collect(),
                ),
                target: name(target),
                at,
                cut_off: Vec::new(),
            },
            Self::Disengage { needed } => return Some(roll(needed, Action::disengage)),
            Self::EnterSiege => Action::EnterSiege,
            Self::LiftSiege { hex, to, ships_to } => Action::LiftSiege { hex, to, ships_to },
            Self::Activate { unit, hex } => Action::Activate {
                units: vec![name(unit)],
                hex: Some(hex),
                cost: 0,
            },
            Self::Deactivate { ship } => {
                queries::deactivation_plan(&mut game.judge(), &[name(ship)])?
            }
            Self::PlaceTreasureFleet { unit, hex } => Action::PlaceTreasureFleet {
                unit: name(unit),
                hex,
            },
            Self::CombineFleets { fleet, into } => Action::CombineFleets {
                fleet: facts.fleets.name(fleet),
                into: facts.fleets.name(into),
            },
            Self::NextPhase { phase, turn, side } => Action::NextPhase {
                phase,
                turn,
                phasing: Some(side),
            },
        }))
    }
}

/// A roll that succeeds on `needed` or more.
fn roll(needed: u8, action: impl Fn(u8) -> Action) -> Choice {
    let failures = needed - 1;
    let outcomes = [(1, failures), (figures::DIE, figures::DIE - failures)];
    let branch = |(roll, faces): (u8, u8)| Branch {
        action: action(roll),
        chance: Chance::new(faces.into(), figures::DIE.into()),
    };
    Choice::Roll(
        outcomes
            .into_iter()
            .filter(|&(_, faces)| faces > 0)
            .map(branch)
            .collect(),
    )
}
