//! The steps that a side might try. They are only proposed here: the rules decide which stand.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::proposal::{Band, Proposal};
use crate::rules::judge::Judge;
use crate::rules::{disengagement, spotting, treasure_fleet};
use crate::state::{Fight, Group, Id, Piece, Stack};
use crate::{Arm, Game, Hex, Kind, Phase, Side, Sighting};

/// Fleets pair off, and units have many hexes to activate in, so a list could outgrow the machine.
const MOST_PROPOSALS: usize = 50_000;

struct Lister<'a> {
    j: Judge<'a>,
    side: Side,
    proposals: Vec<Proposal>,
}

pub(super) fn proposals(game: &Game, side: Side) -> Vec<Proposal> {
    let mut lister = Lister {
        j: game.judge(),
        side,
        proposals: Vec::with_capacity(64),
    };
    if let Some(fight) = game.state.fight {
        lister.defence(fight);
        return lister.proposals;
    }
    for unit in game.state.pieces() {
        match unit.stack() {
            Some(stack) if stack.side == side => lister.on_map(unit, stack),
            Some(stack) => lister.interceptions(unit, stack),
            None if unit.side() == side => lister.off_map(unit),
            None => {}
        }
    }
    lister.sieges();
    lister.fleets();
    lister.phases();
    lister.proposals
}

impl Lister<'_> {
    fn around(&self, hex: Hex) -> impl Iterator<Item = Hex> + use<> {
        hex.neighbours(self.j.readings.hex_columns)
    }

    /// Adds as many of a long run of proposals as there is room for.
    fn offer(&mut self, proposals: impl Iterator<Item = Proposal>) {
        let room = MOST_PROPOSALS.saturating_sub(self.proposals.len());
        self.proposals.extend(proposals.take(room));
    }

    /// Whether a unit is the first of its stack to be like this, and so speaks for them all.
    fn leads(&self, unit: &Piece, stack: Stack, alike: impl Fn(&Piece) -> bool) -> bool {
        alike(unit)
            && self
                .j
                .state
                .stack(stack)
                .find(|other| alike(other))
                .is_some_and(|first| first.id == unit.id)
    }

    fn on_map(&mut self, unit: &Piece, stack: Stack) {
        let (state, arm) = (self.j.state, unit.kind.arm());
        if state.may_act(self.side) {
            if unit.is_cargo() {
                self.proposals.push(Proposal::Disembark { unit: unit.id });
            } else if state.may_be(arm.movement_phase()) {
                self.moves(unit, stack);
            }
            if unit.serves_as(Arm::Troops) {
                self.boardings(unit, stack);
            }
        }
        if !unit.is_cargo() && state.may_be(arm.combat_phase()) {
            self.attacks(unit, stack);
        }
        if unit.is_ship() && state.may_be(Phase::JointActivation) {
            self.proposals.push(Proposal::Deactivate { ship: unit.id });
        }
    }

    fn moves(&mut self, unit: &Piece, stack: Stack) {
        let (arm, around) = (unit.kind.arm(), self.around(stack.hex));
        self.proposals
            .extend(around.map(|to| Proposal::MoveUnit { unit: unit.id, to }));
        // The second of an arm proposes the whole of it, so that a lone unit is not listed twice.
        let second = self
            .j
            .state
            .stack(stack)
            .filter(|other| other.serves_as(arm))
            .nth(1);
        if second.is_some_and(|second| second.id == unit.id) {
            let around = self.around(stack.hex);
            self.proposals
                .extend(around.map(|to| Proposal::MoveArm { stack, arm, to }));
        }
    }

    fn boardings(&mut self, unit: &Piece, stack: Stack) {
        for relief in [false, true] {
            let flagship = self
                .j
                .state
                .stack(Stack { relief, ..stack })
                .find(|ship| ship.is_ship());
            self.proposals.extend(flagship.map(|ship| Proposal::Embark {
                unit: unit.id,
                ship: ship.id,
            }));
        }
    }

    fn attacks(&mut self, unit: &Piece, stack: Stack) {
        let (j, state) = (&self.j, self.j.state);
        let band = match unit.kind {
            Kind::Land => Band::Troops,
            Kind::DeepDraft => Band::Deep,
            _ => Band::Shallow,
        };
        if band
            .of(j, stack, stack.hex)
            .next()
            .is_none_or(|first| first.id != unit.id)
        {
            return;
        }
        for hex in self.around(stack.hex).chain([stack.hex]) {
            if state.at(hex).all(|other| other.side() == stack.side) {
                continue;
            }
            self.proposals.push(Proposal::Attack { stack, band, hex });
            let count = |band: Band| band.of(j, stack, hex).count();
            if band == Band::Deep && (1..count(Band::Deep)).contains(&count(Band::Owing)) {
                self.proposals.push(Proposal::Attack {
                    stack,
                    band: Band::Owing,
                    hex,
                });
            }
        }
    }

    fn interceptions(&mut self, ship: &Piece, stack: Stack) {
        let target = ship.id;
        if self.leads(ship, stack, spotting::is_untried) {
            self.proposals.push(Proposal::Spot { target });
        } else if self.leads(ship, stack, |ship| {
            ship.marks.sighting == Some(Sighting::Spotted)
        }) {
            let around = self.around(stack.hex);
            self.proposals
                .extend(around.map(|at| Proposal::Intercept { target, at }));
        }
    }

    fn defence(&mut self, fight: Fight) {
        if fight.defender.side != self.side {
            return;
        }
        if fight.against == Arm::Ships {
            let ships: Group = self.j.state.defenders(fight).collect();
            // Where the roll needed is not given, one branch is enough to ask for it.
            let needed = disengagement::needed(&mut self.j, self.side, &ships).unwrap_or(1);
            self.proposals.push(Proposal::Disengage { needed });
        }
        self.proposals.push(Proposal::EnterSiege);
    }

    fn off_map(&mut self, unit: &Piece) {
        let given = self.j.given;
        if let Some(slot) = unit.slot() {
            let hexes = given.activation_hexes(slot).into_iter().flatten();
            self.offer(hexes.map(|&hex| Proposal::Activate { unit: unit.id, hex }));
        } else if treasure_fleet::is_marked(&self.j, unit)
            && self.j.state.may_be(Phase::JointActivation)
        {
            let edge = given.charted_west_edge();
            self.offer(edge.map(|hex| Proposal::PlaceTreasureFleet { unit: unit.id, hex }));
        }
    }

    fn sieges(&mut self) {
        let (state, side) = (self.j.state, self.side);
        for (&hex, _) in state
            .sieges
            .iter()
            .filter(|(_, siege)| siege.besieger == side)
        {
            let both_arms = Arm::ALL.iter().all(|&arm| state.has(hex, side, arm));
            for to in self.around(hex) {
                let others = self.around(hex).filter(|&other| both_arms && other != to);
                let ways = [None].into_iter().chain(others.map(Some));
                self.proposals
                    .extend(ways.map(|ships_to| Proposal::LiftSiege { hex, to, ships_to }));
            }
        }
    }

    fn fleets(&mut self) {
        let (state, side) = (self.j.state, self.side);
        let ships = state.pieces().filter(|ship| ship.side() == side);
        let mut posts: Vec<_> = ships
            .filter_map(|ship| ship.fleet.zip(ship.hex()))
            .collect();
        posts.sort_unstable();
        posts.dedup();
        let mates = |posts: &[(Id, Hex)]| -> BTreeSet<_> {
            let ships = posts
                .iter()
                .flat_map(|&(_, hex)| state.force(hex, side, Arm::Ships));
            let pairs = ships.filter_map(|mate| Some((posts.first()?.0, mate.fleet?)));
            pairs.filter(|(fleet, into)| fleet != into).collect()
        };
        let pairs = posts.chunk_by(|a, b| a.0 == b.0).flat_map(mates);
        self.offer(pairs.map(|(fleet, into)| Proposal::CombineFleets { fleet, into }));
    }

    /// A phase is ended by the side that it belongs to, which may hand play to the other.
    fn phases(&mut self) {
        if !self.j.state.may_act(self.side) {
            return;
        }
        let present = self.j.given.moment();
        for turn in [None, Some(self.j.state.turn + 1)] {
            for &phase in Phase::ALL
                .iter()
                .filter(|&&phase| phase != Phase::Financial)
            {
                let sides = [
                    Some(self.side),
                    phase.is_one_sided().then(|| self.side.enemy()),
                ];
                let sides = sides
                    .into_iter()
                    .flatten()
                    .filter(|&side| turn.is_some() || (Some(phase), Some(side)) != present);
                self.proposals
                    .extend(sides.map(|side| Proposal::NextPhase { phase, turn, side }));
            }
        }
    }
}
