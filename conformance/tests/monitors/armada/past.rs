//! What the monitors remember of a history.
//!
//! A position keeps its own record of the turn in progress, but that record is the rules' work. It
//! is trusted only where a history starts, and after `adjust`.

use std::collections::{BTreeMap, BTreeSet};

use armada_rules::{
    Action, Arm, Course, Effect, Heading, Hex, Name, Phase, Side, Siege, SiegeClockStart, Sighting,
    WindColumn, WindRoll,
};

use super::scene::{ARMS, Piece, Role, Scene, names};
use super::siege_end;
use super::step::Step;

/// The attack that one interception calls for (6.55).
#[derive(Clone)]
pub struct Debt {
    pub mover: Side,
    /// The interceptors known to be able to attack, and their hex.
    pub ships: Vec<Name>,
    pub from: Hex,
    /// The ships halted, and their hex.
    pub targets: Vec<Name>,
    pub hex: Hex,
}

/// An attack that a unit has met from a neighbouring hex.
#[derive(Clone, Copy)]
pub struct Onset {
    pub hex: Hex,
    pub from: Hex,
    /// The attackers' part in a siege of their own hex, unless the attack came before the history.
    pub role: Option<Role>,
}

/// What is forgotten when a phase closes.
#[derive(Clone, Default)]
pub struct ThisPhase {
    pub sightings: BTreeMap<Name, Sighting>,
    pub have_intercepted: BTreeSet<Name>,
    pub attacked: BTreeMap<Name, Onset>,
    pub wind: BTreeMap<(Name, WindColumn), WindRoll>,
    pub courses: BTreeMap<Name, Course>,
}

#[derive(Clone, Default)]
pub struct Past {
    pub phase: ThisPhase,
    /// The hex that each interceptor was sent against, until the mover's combat is over.
    pub interceptors: BTreeMap<Name, Hex>,
    pub debts: Vec<Debt>,
    pub sieges: BTreeMap<Hex, Siege>,
    pub rolled_to_disengage: bool,
    pub landed: BTreeSet<Name>,
    /// The siege that each besieged unit has left in this turn.
    pub sallied: BTreeMap<Name, Hex>,
}

impl Past {
    /// As much as a position states.
    pub fn stated(scene: &Scene) -> Self {
        let mut past = Self {
            sieges: scene.table.sieges.clone(),
            rolled_to_disengage: scene.table.combat.iter().any(|it| it.disengage_failed),
            ..Self::default()
        };
        for piece in &scene.pieces {
            let (name, now) = (|| piece.name.clone(), &mut past.phase);
            now.sightings.extend(piece.sighting.map(|it| (name(), it)));
            now.courses.extend(piece.course.map(|it| (name(), it)));
            let attacked = piece.at.zip(piece.attacked_from).map(|(hex, from)| Onset {
                hex,
                from,
                role: None,
            });
            now.attacked.extend(attacked.map(|it| (name(), it)));
            for (column, roll) in [
                (WindColumn::With, piece.with_roll),
                (WindColumn::Against, piece.against_roll),
            ] {
                now.wind.extend(roll.map(|it| ((name(), column), it)));
            }
            past.landed.extend(piece.landed.then(name));
            past.sallied
                .extend(piece.sallied_from.map(|hex| (name(), hex)));
            if let Some(hex) = piece.intercepting {
                now.have_intercepted.insert(name());
                past.interceptors.insert(name(), hex);
                if !piece.attack_made {
                    let halted = scene
                        .all(|it| it.at == Some(hex) && it.sighting == Some(Sighting::Intercepted));
                    past.owe(scene, &piece.name, names(&halted), hex);
                }
            }
        }
        past
    }

    pub fn after(step: &Step<'_>) -> Self {
        let mut past = step.past.clone();
        past.note_moves(step);
        past.note_sightings(step);
        past.note_combat(step);
        past.note_sieges(step);
        past.note_phase(step);
        past
    }

    pub fn is_halted(&self, ship: &Name) -> bool {
        self.phase.sightings.get(ship) == Some(&Sighting::Intercepted)
    }

    pub fn is_spotted(&self, ship: &Name) -> bool {
        self.phase.sightings.get(ship) == Some(&Sighting::Spotted)
    }

    fn owe(&mut self, scene: &Scene, ship: &Name, targets: Vec<Name>, hex: Hex) {
        let piece = scene.piece(ship);
        let armed = piece.is_deep() && scene.munitions(piece).is_some_and(|points| points > 0);
        let beside = piece.at.filter(|&from| scene.range(from, hex) == 1);
        let (Some(from), true, false) = (beside, armed, targets.is_empty()) else {
            return;
        };
        let same = |debt: &&mut Debt| (debt.from, debt.hex) == (from, hex);
        match self.debts.iter_mut().find(same) {
            Some(debt) => debt.ships.push(ship.clone()),
            None => self.debts.push(Debt {
                mover: piece.side.enemy(),
                ships: vec![ship.clone()],
                from,
                targets,
                hex,
            }),
        }
    }

    fn note_moves(&mut self, step: &Step<'_>) {
        let now = &mut self.phase;
        for (was, is) in step.pairs().filter(|(was, is)| was.at != is.at) {
            now.sightings.remove(&was.name);
            if was.role == Role::Besieged {
                self.sallied.insert(was.name.clone(), was.at.unwrap());
            }
            if is.at.is_none() {
                now.wind.retain(|(ship, _), _| *ship != was.name);
                now.courses.remove(&was.name);
                now.have_intercepted.remove(&was.name);
                now.attacked.remove(&was.name);
                self.interceptors.remove(&was.name);
            }
        }
        match step.action {
            Action::Sail { wind, coastal, .. } => {
                let course = [Course::Ordinary, Course::Coastal][usize::from(*coastal)];
                for ship in step.moves().map(|it| it.was).filter(|it| it.is_ship()) {
                    let name = || ship.name.clone();
                    now.sightings.insert(name(), Sighting::Untried);
                    now.courses.insert(name(), course);
                    let turned = now.wind.contains_key(&(name(), WindColumn::Against));
                    let column = match wind {
                        Some(Heading::Against) => WindColumn::Against,
                        Some(Heading::With) if !turned => WindColumn::With,
                        _ => continue,
                    };
                    now.wind.entry((name(), column)).or_insert(WindRoll::Owed);
                }
            }
            Action::LiftSiege { .. } => {
                let sails = |it: &&Piece| {
                    it.is_ship() && step.before.may_be_phase(Phase::NavalMovement, it.side)
                };
                let ships = step.moves().map(|it| it.was).filter(sails);
                now.sightings
                    .extend(ships.map(|it| (it.name.clone(), Sighting::Untried)));
            }
            Action::RollWind { units, column, .. } => {
                for ship in step.after.named(units).iter().filter(|it| it.is_afloat()) {
                    now.wind
                        .insert((ship.name.clone(), *column), WindRoll::Made);
                }
            }
            Action::Disembark { units, .. } => self.landed.extend(units.iter().cloned()),
            _ => {}
        }
    }

    fn note_sightings(&mut self, step: &Step<'_>) {
        for effect in step.effects {
            let (units, sighting) = match effect {
                Effect::Spotted { units, .. } => (units, Sighting::Spotted),
                Effect::NotSpotted { units, .. } => (units, Sighting::Missed),
                _ => continue,
            };
            let seen = units.iter().map(|ship| (ship.clone(), sighting));
            self.phase.sightings.extend(seen);
        }
        let Action::Intercept { target, .. } = step.action else {
            return;
        };
        let hex = step.before.piece(target).at.unwrap();
        let caught = |it: &_| step.past.is_spotted(it) || it == target;
        let halted = names(&step.before.all(|it| it.at == Some(hex) && caught(&it.name)));
        for ship in step.interceptors() {
            self.phase.have_intercepted.insert(ship.clone());
            self.interceptors.insert(ship.clone(), hex);
            self.owe(step.after, &ship, halted.clone(), hex);
        }
        let halted = halted.into_iter().map(|ship| (ship, Sighting::Intercepted));
        self.phase.sightings.extend(halted);
    }

    fn note_combat(&mut self, step: &Step<'_>) {
        let after = step.after;
        self.rolled_to_disengage |= matches!(step.action, Action::Disengage { .. });
        self.rolled_to_disengage &= after.table.combat.is_some();
        if let Some(fight) = step.attack() {
            for piece in fight.defenders.iter().filter(|_| fight.from != fight.hex) {
                let onset = Onset {
                    hex: fight.hex,
                    from: fight.from,
                    role: Some(fight.attackers[0].role),
                };
                self.phase.attacked.insert(piece.name.clone(), onset);
            }
            let attackers = names(&fight.attackers);
            let on_target = |debt: &&mut Debt| {
                fight
                    .defenders
                    .iter()
                    .any(|it| debt.targets.contains(&it.name))
            };
            for debt in self.debts.iter_mut().filter(on_target) {
                // Once one stack has attacked the target, 7.0 bars any other.
                let barred = |ship| {
                    fight.from != fight.hex
                        && !after.piece(ship).is_stacked_with(fight.attackers[0])
                };
                let owing = debt
                    .ships
                    .iter()
                    .filter(|it| !barred(it) && !attackers.contains(it));
                debt.ships = owing.cloned().collect();
            }
        }
        let escaped = |effect: &Effect| matches!(effect, Effect::Disengaged { .. });
        if matches!(step.action, Action::EnterSiege) || step.effects.iter().any(escaped) {
            let hex = step.before.table.combat.as_ref().map(|combat| combat.hex);
            self.debts.retain(|debt| Some(debt.hex) != hex);
        }
        self.debts.retain_mut(|debt| {
            let (from, hex) = (Some(debt.from), Some(debt.hex));
            debt.ships.retain(|ship| after.piece(ship).at == from);
            debt.targets.retain(|ship| after.piece(ship).at == hex);
            !debt.ships.is_empty() && !debt.targets.is_empty()
        });
    }

    fn note_sieges(&mut self, step: &Step<'_>) {
        let (before, after) = (step.before, step.after);
        self.sieges.retain(|&hex, _| after.is_besieged(hex));
        for (&hex, stated) in &after.table.sieges {
            let (side, fresh) = (stated.besieger, !before.is_besieged(hex));
            let siege = self.sieges.entry(hex).or_insert_with(|| {
                let from = before
                    .fight()
                    .map(|fight| fight.from)
                    .filter(|&from| from != hex);
                let mut siege = Siege::new(side, from.unwrap_or(stated.from));
                siege.just_begun = true;
                siege
            });
            let both_arms = |scene: &Scene| ARMS.iter().all(|&arm| scene.has(side, arm, hex));
            if !fresh && both_arms(before) && !both_arms(after) {
                siege.was_due = siege_end::last_turn(before, siege);
            }
            for arm in ARMS {
                let mut entrants = step.moves().filter(|it| it.to == hex && it.is.side == side);
                let way_in = entrants.find(|it| it.is.serves_as(arm)).map(|it| it.from);
                // Troops that land have come by their ships' way.
                let here =
                    before.all(|it| it.at == Some(hex) && it.side == side && it.kind.arm() == arm);
                let landed = arm == Arm::Troops && !fresh && !here.is_empty();
                let way_in = way_in.or(siege.ships_from.filter(|_| landed));
                // Units that were there already, or were raised there, may have come by no hex.
                let here: Vec<_> = here.into_iter().filter(|it| it.serves_as(arm)).collect();
                let way_in = way_in
                    .or(here.iter().find_map(|it| it.entered_from))
                    .or(Some(hex));
                let from_entry = arm == Arm::Ships
                    && before.readings().siege_clock_start == SiegeClockStart::ShipsEntry;
                let since = here
                    .iter()
                    .filter_map(|it| it.entered.filter(|_| from_entry))
                    .min();
                let record = match (before.has(side, arm, hex), after.has(side, arm, hex)) {
                    (_, false) => (None, None),
                    (true, true) if !fresh => continue,
                    _ => (since.or(Some(after.table.turn)), way_in),
                };
                match arm {
                    Arm::Ships => (siege.ships_entered, siege.ships_from) = record,
                    Arm::Troops => (siege.troops_entered, siege.troops_from) = record,
                }
            }
        }
    }

    fn note_phase(&mut self, step: &Step<'_>) {
        if !matches!(step.action, Action::NextPhase { .. }) {
            return;
        }
        let (before, after) = (&step.before.table, &step.after.table);
        self.phase = ThisPhase::default();
        for siege in self.sieges.values_mut() {
            siege.just_begun = false;
        }
        let to_combat = after.phase == Some(Phase::NavalCombat) && before.phase != after.phase;
        if self.debts.is_empty() && !to_combat || before.turn != after.turn {
            self.interceptors.clear();
        }
        if before.turn != after.turn {
            self.landed.clear();
            self.sallied.clear();
        }
    }
}
