//! A side's legal steps. Candidates are proposed here, and the rules decide which stand.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec;
use alloc::vec::Vec;

use crate::rules::{disengagement, spotting};
use crate::sheet::figures;
use crate::state::{Group, Piece, Stack};
use crate::{Action, Arm, Branch, Chance, Choice, Game, Hex, Name, Phase, Side, Sighting};

const PHASES: [Phase; 7] = [
    Phase::JointActivation,
    Phase::Acquisition,
    Phase::NavalMovement,
    Phase::NavalCombat,
    Phase::LandMovement,
    Phase::LandCombat,
    Phase::Maintenance,
];

struct Lister<'a> {
    game: &'a Game,
    side: Side,
    choices: Vec<Choice>,
}

pub(crate) fn actions(game: &Game, side: Side) -> Vec<Choice> {
    let mut lister = Lister {
        game,
        side,
        choices: Vec::new(),
    };
    if game.state.fight.is_some() {
        lister.defence();
        return lister.choices;
    }
    let mut stacks = BTreeMap::<Stack, Group>::new();
    for piece in game.state.pieces() {
        piece
            .stack()
            .into_iter()
            .for_each(|stack| stacks.entry(stack).or_default().push(piece));
    }
    for (&stack, units) in &stacks {
        if stack.side == side {
            lister.moves(stack, units);
            lister.attacks(stack, units);
            lister.transport(stack, units);
        } else {
            lister.interceptions(stack, units);
        }
    }
    lister.sieges();
    lister.tracks();
    lister.fleets();
    lister.phases();
    lister.choices
}

impl Lister<'_> {
    fn offer(&mut self, action: Action) {
        if self.game.check(&action).is_ok() {
            self.choices.push(Choice::Certain(action));
        }
    }

    /// Offers a roll that succeeds on `needed` or more.
    fn offer_roll(&mut self, needed: u8, action: impl Fn(u8) -> Action) {
        let outcomes = [(1, needed - 1), (6, 7 - needed)]
            .into_iter()
            .filter(|&(_, faces)| faces > 0);
        let branches: Vec<_> = outcomes
            .map(|(roll, faces)| Branch {
                action: action(roll),
                chance: Chance::new(faces.into(), 6),
            })
            .collect();
        if branches
            .iter()
            .all(|branch| self.game.check(&branch.action).is_ok())
        {
            self.choices.push(Choice::Roll(branches));
        }
    }

    fn names(&self, units: &[&Piece], wanted: impl Fn(&Piece) -> bool) -> Vec<Name> {
        units
            .iter()
            .filter(|unit| wanted(unit))
            .map(|unit| self.game.facts.name(unit))
            .collect()
    }

    fn around(&self, hex: Hex) -> impl Iterator<Item = Hex> + use<> {
        hex.neighbours(self.game.readings().hex_columns)
    }

    fn may_be(&self, phase: Phase) -> bool {
        self.game.phase().is_none_or(|present| present == phase)
    }

    fn moves(&mut self, stack: Stack, units: &[&Piece]) {
        for (arm, phase) in [
            (Arm::Ships, Phase::NavalMovement),
            (Arm::Troops, Phase::LandMovement),
        ] {
            if !self.may_be(phase) {
                continue;
            }
            let whole = self.names(units, |unit| unit.serves_as(arm));
            let singles = whole.iter().map(|name| vec![name.clone()]);
            for units in singles.chain((whole.len() > 1).then(|| whole.clone())) {
                for to in self.around(stack.hex) {
                    let units = units.clone();
                    self.offer(match arm {
                        Arm::Ships => Action::Sail {
                            units,
                            to,
                            wind: None,
                            coastal: false,
                        },
                        Arm::Troops => Action::March { units, to },
                    });
                }
            }
        }
    }

    fn attacks(&mut self, stack: Stack, units: &[&Piece]) {
        let groups: [fn(&Piece) -> bool; 3] = [
            |unit| unit.serves_as(Arm::Troops),
            Piece::is_deep,
            |unit| unit.is_ship() && !unit.is_deep(),
        ];
        for hex in self.around(stack.hex).chain([stack.hex]) {
            if self
                .game
                .state
                .at(hex)
                .any(|unit| unit.side() != stack.side)
            {
                for units in groups.map(|wanted| self.names(units, wanted)) {
                    self.offer(Action::Attack {
                        units,
                        hex,
                        target: None,
                        wind_bonus: Vec::new(),
                        split_wind: false,
                    });
                }
            }
        }
    }

    fn transport(&mut self, stack: Stack, units: &[&Piece]) {
        let (facts, state) = (&self.game.facts, &self.game.state);
        let flagships = [false, true].map(|relief| {
            state
                .stack(Stack { relief, ..stack })
                .find(|unit| unit.is_ship())
        });
        for name in self.names(units, |unit| unit.serves_as(Arm::Troops)) {
            for ship in flagships.into_iter().flatten() {
                self.offer(Action::Embark {
                    units: vec![name.clone()],
                    ship: facts.name(ship),
                });
            }
        }
        for name in self.names(units, Piece::is_cargo) {
            self.offer(Action::Disembark {
                units: vec![name],
                to: None,
            });
        }
    }

    fn interceptions(&mut self, stack: Stack, units: &[&Piece]) {
        if let Some(target) = self.names(units, spotting::is_untried).first() {
            self.offer_roll(figures::TO_SPOT, |roll| Action::Spot {
                target: target.clone(),
                roll,
                by: None,
            });
        }
        if let Some(target) = self
            .names(units, |ship| ship.marks.sighting == Some(Sighting::Spotted))
            .first()
        {
            let units = Some(self.game.interceptors(target));
            for at in self.around(stack.hex) {
                self.offer(Action::Intercept {
                    target: target.clone(),
                    units: units.clone(),
                    at,
                    cut_off: Vec::new(),
                });
            }
        }
    }

    fn defence(&mut self) {
        let state = &self.game.state;
        let Some(fight) = state.fight.filter(|fight| fight.defender.side == self.side) else {
            return;
        };
        let ships: Group = state.defenders(fight).collect();
        if let Some(needed) = disengagement::needed(&mut self.game.judge(), self.side, &ships) {
            self.offer_roll(needed, |roll| Action::Disengage {
                roll,
                units: None,
                to: None,
            });
        }
        self.offer(Action::EnterSiege);
    }

    fn sieges(&mut self) {
        let (state, side) = (&self.game.state, self.side);
        for (&hex, _) in state
            .sieges
            .iter()
            .filter(|(_, siege)| siege.besieger == side)
        {
            let both_arms = state.has(hex, side, Arm::Troops) && state.has(hex, side, Arm::Ships);
            for to in self.around(hex) {
                let others = self.around(hex).filter(|&other| both_arms && other != to);
                for ships_to in [None].into_iter().chain(others.map(Some)) {
                    self.offer(Action::LiftSiege { hex, to, ships_to });
                }
            }
        }
    }

    fn tracks(&mut self) {
        let (game, side) = (self.game, self.side);
        for unit in game.state.pieces().filter(|unit| unit.side() == side) {
            let name = || game.facts.name(unit);
            for &hex in unit
                .slot()
                .and_then(|slot| game.facts.slots.get(slot).hexes.as_ref())
                .into_iter()
                .flatten()
            {
                self.offer(Action::Activate {
                    units: vec![name()],
                    hex: Some(hex),
                    cost: 0,
                });
            }
            if unit.is_ship() && unit.hex().is_some() && self.may_be(Phase::JointActivation) {
                self.choices
                    .extend(game.deactivation_plan(&[name()]).map(Choice::Certain));
            }
        }
    }

    fn fleets(&mut self) {
        let (facts, side) = (&self.game.facts, self.side);
        let ships = self.game.state.pieces().filter(|ship| ship.side() == side);
        let posts: Vec<_> = ships
            .filter_map(|ship| ship.hex().zip(ship.fleet))
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect();
        let mut pairs = BTreeSet::new();
        for fleets in posts.chunk_by(|a, b| a.0 == b.0) {
            pairs.extend(
                fleets
                    .iter()
                    .flat_map(|&(_, a)| fleets.iter().map(move |&(_, b)| (a, b))),
            );
        }
        for (fleet, into) in pairs {
            self.offer(Action::CombineFleets {
                fleet: facts.fleets.name(fleet),
                into: facts.fleets.name(into),
            });
        }
    }

    fn phases(&mut self) {
        for turn in [None]
            .into_iter()
            .chain(self.game.turn().checked_add(1).map(Some))
        {
            for phase in PHASES {
                self.offer(Action::NextPhase {
                    phase,
                    turn,
                    phasing: Some(self.side),
                });
            }
        }
    }
}
