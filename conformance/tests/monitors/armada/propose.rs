//! The steps that a walk tries.
//!
//! They fit the moment often enough to be legal, but take no notice of any ban: that is for the
//! rules to enforce, and for the monitors to check.

mod campaign;
mod upkeep;

use armada_rules::{Action, Hex, Phase, Side, Sighting, WindRoll};
use fastrand::Rng;

use super::past::Past;
use super::scene::{Piece, Scene};
use crate::monitors::harness::{any, one_in};

type Verb = fn(&mut Player<'_>) -> Option<Action>;

/// Picks the parts of a step at random.
struct Player<'a> {
    scene: &'a Scene,
    past: &'a Past,
    side: Side,
    rng: &'a mut Rng,
}

pub fn step(scene: &Scene, past: &Past, rng: &mut Rng) -> Option<Action> {
    let phasing = scene.table.phasing.filter(|_| !one_in(rng, 8));
    let side = phasing.unwrap_or(any(&Side::ALL, rng));
    let mut player = Player {
        scene,
        past,
        side,
        rng,
    };
    (0..2).find_map(|_| player.verb()(&mut player))
}

fn verbs_of(phase: Phase) -> &'static [Verb] {
    use campaign::*;
    use upkeep::*;
    match phase {
        Phase::NavalMovement => &[
            sail, sail, sail, sail, sail, embark, disembark, lift_siege, next_phase,
        ],
        Phase::LandMovement => &[
            march, march, march, embark, disembark, lift_siege, next_phase,
        ],
        Phase::NavalCombat => &[naval_attack, naval_attack, naval_attack, next_phase],
        Phase::LandCombat => &[land_attack, land_attack, land_attack, displace, next_phase],
        Phase::Maintenance => &[
            maintain,
            victual,
            repair,
            remove_third,
            next_phase,
            next_phase,
        ],
        Phase::Acquisition => &[
            build,
            purchase,
            repair,
            combine_fleets,
            next_phase,
            next_phase,
        ],
        _ => &[
            activate,
            advance,
            build,
            deactivate,
            place_treasure_fleet,
            next_phase,
        ],
    }
}

impl<'a> Player<'a> {
    fn verb(&mut self) -> Verb {
        use campaign::*;
        use upkeep::*;
        let (scene, past) = (self.scene, self.past);
        let sighted = |sighting| past.phase.sightings.values().any(|&it| it == sighting);
        let rare: [Verb; 8] = [
            adjust,
            capture,
            overrun,
            combine_fleets,
            spot,
            intercept,
            roll_wind,
            lift_siege,
        ];
        if one_in(self.rng, 12) {
            any(&rare, self.rng)
        } else if one_in(self.rng, 8) {
            let phase = any(&PHASES, self.rng);
            any(verbs_of(phase), self.rng)
        } else if scene.table.combat.is_some() {
            any::<Verb>(
                &[enter_siege, enter_siege, disengage, resolve, resolve],
                self.rng,
            )
        } else if !scene.is_quiet() {
            lift_siege
        } else if sighted(Sighting::Spotted) && !one_in(self.rng, 4) {
            intercept
        } else if sighted(Sighting::Untried) && self.rng.bool() {
            spot
        } else if past.phase.wind.values().any(|&it| it == WindRoll::Owed) && self.rng.bool() {
            roll_wind
        } else if !past.debts.is_empty() && one_in(self.rng, 3) {
            owed_attack
        } else {
            let phase = scene.table.phase.unwrap_or(any(&PHASES, self.rng));
            any(verbs_of(phase), self.rng)
        }
    }

    fn any(&mut self, test: impl Fn(&Piece) -> bool) -> Option<&'a Piece> {
        self.rng.choice(self.scene.all(test))
    }

    /// One of the player's own units.
    fn own(&mut self, test: impl Fn(&Piece) -> bool) -> Option<&'a Piece> {
        let side = self.side;
        self.any(|it| it.side == side && test(it))
    }

    /// A unit, and some or all of those like it in its stack. Now and then it is its whole hex.
    fn party(&mut self, leader: &'a Piece, like: impl Fn(&Piece) -> bool) -> Vec<&'a Piece> {
        let (whole, loosely) = (self.rng.bool(), one_in(self.rng, 10));
        let beside = |it: &Piece| {
            it.is_stacked_with(leader) || loosely && (it.at, it.side) == (leader.at, leader.side)
        };
        let mut party = self.scene.all(|it| beside(it) && like(it));
        party.retain(|it| whole || it.name == leader.name || one_in(self.rng, 3));
        party
    }

    /// A hex next to this one; by choice one with a city or a siege, or at least one on the map.
    fn beside(&mut self, hex: Hex) -> Hex {
        let scene = self.scene;
        let mut around = scene.around(hex);
        self.rng.shuffle(&mut around);
        let wanted = |&hex: &Hex, luck| match luck {
            0 => scene.is_besieged(hex),
            1 => scene.city(hex).is_some(),
            2 => true,
            _ => scene.game.given().hexes.contains_key(&hex),
        };
        let luck = self.rng.u8(..6);
        let mapped = around.iter().find(|hex| wanted(hex, 3));
        *around
            .iter()
            .find(|hex| wanted(hex, luck))
            .or(mapped)
            .unwrap_or(&around[0])
    }

    fn die(&mut self) -> u8 {
        self.rng.u8(1..=6)
    }
}
