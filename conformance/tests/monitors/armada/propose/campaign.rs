//! Steps of movement and combat.

use armada_rules::{Action, Arm, Heading, Name, Phase, Side, Sighting, WindRoll};

use super::Player;
use crate::monitors::armada::interception::lookouts;
use crate::monitors::armada::orders;
use crate::monitors::armada::scene::{Piece, Role, names};
use crate::monitors::harness::{any, one_in};

pub const PHASES: [Phase; 7] = [
    Phase::JointActivation,
    Phase::Acquisition,
    Phase::NavalMovement,
    Phase::NavalCombat,
    Phase::LandMovement,
    Phase::LandCombat,
    Phase::Maintenance,
];

/// Mostly the phase that would come next at a table, but sometimes any at all.
pub fn next_phase(player: &mut Player<'_>) -> Option<Action> {
    // Closing phases too readily would leave little time to do anything in them.
    if one_in(player.rng, 3) {
        return None;
    }
    let (table, rng) = (&player.scene.table, &mut *player.rng);
    let now = PHASES.iter().position(|&phase| Some(phase) == table.phase);
    let (phase, turns, side) = match now.filter(|_| !one_in(rng, 3)) {
        Some(5) if rng.bool() => (Phase::NavalMovement, 0, player.side.enemy()),
        Some(6) => (any(&PHASES[..3], rng), 1, any(&Side::ALL, rng)),
        Some(now) => (PHASES[now + 1], 0, player.side),
        None => (
            any(&PHASES, rng),
            any(&[0, 0, 0, 1, 1, 2], rng),
            any(&Side::ALL, rng),
        ),
    };
    Some(Action::NextPhase {
        phase,
        turn: Some(table.turn + turns),
        phasing: (!one_in(rng, 10)).then_some(side),
    })
}

pub fn sail(player: &mut Player<'_>) -> Option<Action> {
    let ship = player.own(Piece::is_afloat)?;
    let with_cargo = one_in(player.rng, 5);
    let party = player.party(ship, |it| it.is_ship() || with_cargo && it.is_cargo());
    let risk = if party.iter().any(|it| it.treasure_fleet) {
        2
    } else {
        6
    };
    let wind = any(&[Heading::With, Heading::Against], player.rng);
    Some(Action::Sail {
        units: names(&party),
        to: player.beside(ship.at?),
        wind: one_in(player.rng, risk).then_some(wind),
        coastal: one_in(player.rng, 8),
    })
}

pub fn march(player: &mut Player<'_>) -> Option<Action> {
    let troops = player.own(Piece::is_ashore)?;
    let party = player.party(troops, Piece::is_ashore);
    Some(orders::go(&party, player.beside(troops.at?)))
}

/// A retreat or an advance, for units that no interception holds.
pub fn displace(player: &mut Player<'_>) -> Option<Action> {
    let unit = player.own(|it| it.at.is_some() && !it.is_cargo() && !it.is_engaged())?;
    let party = player.party(unit, |it| it.serves_as(unit.kind.arm()) && !it.is_engaged());
    Some(Action::displace(names(&party), player.beside(unit.at?)))
}

pub fn embark(player: &mut Player<'_>) -> Option<Action> {
    let (scene, reach) = (player.scene, player.rng.u32(..=1));
    let troops = player.own(|it| !it.is_ship() && it.at.is_some())?;
    let near = |it: &Piece| {
        it.at
            .zip(troops.at)
            .is_some_and(|(a, b)| scene.range(a, b) <= reach)
    };
    let ship = player.own(|it| it.is_ship() && near(it))?.name.clone();
    let units = names(&player.party(troops, |it| {
        !it.is_ship() && it.is_cargo() == troops.is_cargo()
    }));
    Some(Action::Embark { units, ship })
}

pub fn disembark(player: &mut Player<'_>) -> Option<Action> {
    let troops = player.own(Piece::is_cargo)?;
    let units = names(&player.party(troops, Piece::is_cargo));
    let to = Some(player.beside(troops.at?)).filter(|_| player.rng.bool());
    Some(Action::Disembark { units, to })
}

/// Up to `most` steps of these units.
fn losses(player: &mut Player<'_>, pieces: &[&Piece], most: usize) -> Vec<Name> {
    let steps = pieces
        .iter()
        .flat_map(|it| vec![it.name.clone(); it.steps()]);
    let mut steps: Vec<_> = steps.collect();
    player.rng.shuffle(&mut steps);
    steps.truncate(player.rng.usize(..=most));
    steps
}

/// Some steps of the troops aboard the stacks of ships that take losses.
fn cargo_losses(player: &mut Player<'_>, lost: &[Name]) -> Vec<Name> {
    let hurt = player.scene.named(lost);
    let cargo = player
        .scene
        .all(|it| it.is_cargo() && hurt.iter().any(|ship| ship.is_stacked_with(it)));
    losses(player, &cargo, 2)
}

pub fn roll_wind(player: &mut Player<'_>) -> Option<Action> {
    let rolls = player.past.phase.wind.iter();
    let again = one_in(player.rng, 8);
    let rolls: Vec<_> = rolls
        .filter(|(_, roll)| again || **roll == WindRoll::Owed)
        .collect();
    let ((ship, column), _) = player.rng.choice(rolls)?;
    let losses = losses(player, &[player.scene.piece(ship)], 1);
    Some(Action::RollWind {
        units: vec![ship.clone()],
        column: *column,
        cargo_losses: cargo_losses(player, &losses),
        losses,
    })
}

/// A ship of which the enemy knows this much; now and then, any ship that has moved, or any at all.
fn sighted<'a>(player: &mut Player<'a>, wanted: Sighting) -> Option<&'a Piece> {
    let (sightings, luck) = (&player.past.phase.sightings, player.rng.u8(..10));
    player.any(|it| match (luck, sightings.get(&it.name)) {
        (0, _) => it.is_afloat(),
        (1, sighting) => sighting.is_some(),
        (_, sighting) => sighting == Some(&wanted),
    })
}

pub fn spot(player: &mut Player<'_>) -> Option<Action> {
    let target = sighted(player, Sighting::Untried)?;
    let by = player.any(|it| it.is_afloat() && it.side != target.side);
    Some(Action::Spot {
        target: target.name.clone(),
        roll: player.die(),
        by: by
            .filter(|_| one_in(player.rng, 6))
            .map(|it| it.name.clone()),
    })
}

pub fn intercept(player: &mut Player<'_>) -> Option<Action> {
    let target = sighted(player, Sighting::Spotted)?;
    let (mut going, mut staying) = (lookouts(player.scene, target), Vec::new());
    if !going.is_empty() && one_in(player.rng, 4) {
        staying.push(going.swap_remove(player.rng.usize(..going.len())));
    } else if one_in(player.rng, 6) {
        going.extend(player.any(|it| it.is_afloat() && it.side != target.side));
    }
    Some(Action::Intercept {
        target: target.name.clone(),
        units: one_in(player.rng, 3).then(|| names(&going)),
        at: player.beside(target.at?),
        cut_off: if player.rng.bool() {
            names(&staying)
        } else {
            Vec::new()
        },
    })
}

/// The attack that an interception calls for, in whatever phase it is, or else a naval combat phase.
pub fn owed_attack(player: &mut Player<'_>) -> Option<Action> {
    let (scene, debt) = (player.scene, player.rng.choice(&player.past.debts)?);
    if !scene.is_phase(Phase::NavalCombat, debt.mover) && !one_in(player.rng, 4) {
        let side = if one_in(player.rng, 5) {
            debt.mover.enemy()
        } else {
            debt.mover
        };
        return Some(orders::next_phase(
            Phase::NavalCombat,
            scene.table.turn,
            side,
        ));
    }
    let units = match player.rng.u8(..4) {
        0 => names(&[player.any(|it| it.is_ship() && it.at == Some(debt.from))?]),
        _ => debt.ships.clone(),
    };
    let target = player
        .any(|it| it.at == Some(debt.hex))
        .filter(|_| one_in(player.rng, 4));
    Some(orders::attack(units, debt.hex, target.map(|it| &it.name)))
}

fn attack(player: &mut Player<'_>, arm: Arm) -> Option<Action> {
    let scene = player.scene;
    let faces = |ours: &Piece, theirs: &Piece| {
        ours.side != theirs.side
            && ours
                .at
                .zip(theirs.at)
                .is_some_and(|(a, b)| scene.range(a, b) <= 1)
    };
    let leader = player.own(|it| it.serves_as(arm) && scene.any(|enemy| faces(it, enemy)))?;
    let any_arm = one_in(player.rng, 4);
    let target = player.any(|it| faces(leader, it) && (any_arm || it.serves_as(arm)))?;
    let mixed = one_in(player.rng, 5);
    let party = player.party(leader, |it| {
        it.serves_as(arm) && (mixed || it.is_deep() == leader.is_deep())
    });
    let windy = arm == Arm::Ships && one_in(player.rng, 4);
    Some(Action::Attack {
        units: names(&party),
        hex: target.at?,
        target: one_in(player.rng, 3).then(|| target.name.clone()),
        wind_bonus: windy
            .then(|| any(&Side::ALL, player.rng))
            .into_iter()
            .collect(),
        split_wind: arm == Arm::Ships && one_in(player.rng, 8),
    })
}

pub fn naval_attack(player: &mut Player<'_>) -> Option<Action> {
    attack(player, Arm::Ships)
}

pub fn land_attack(player: &mut Player<'_>) -> Option<Action> {
    attack(player, Arm::Troops)
}

pub fn enter_siege(_: &mut Player<'_>) -> Option<Action> {
    Some(Action::EnterSiege)
}

pub fn disengage(player: &mut Player<'_>) -> Option<Action> {
    let fight = player.scene.fight()?;
    Some(Action::Disengage {
        roll: player.die(),
        units: one_in(player.rng, 8).then(|| names(&fight.defenders[..1])),
        to: Some(player.beside(fight.hex)).filter(|_| player.rng.bool()),
    })
}

pub fn resolve(player: &mut Player<'_>) -> Option<Action> {
    let fight = player.scene.fight()?;
    let mut lost = losses(player, &fight.attackers, 1);
    let defenders = match player.rng.u8(..6) {
        0 => player.scene.all(|it| it.at == Some(fight.hex)),
        _ => fight.defenders,
    };
    lost.extend(losses(player, &defenders, 3));
    Some(Action::Resolve {
        cargo_losses: cargo_losses(player, &lost),
        losses: lost,
    })
}

pub fn lift_siege(player: &mut Player<'_>) -> Option<Action> {
    let hex = player.any(|it| it.role == Role::Besieger)?.at?;
    let siege = player.scene.table.sieges[&hex];
    let mut way = |way_in: Option<_>| match player.rng.u8(..4) {
        0 => siege.from,
        1 => way_in.unwrap_or(siege.from),
        _ => player.beside(hex),
    };
    let (to, ships_to) = (way(siege.troops_from), way(siege.ships_from));
    Some(orders::lift_siege(
        hex,
        to,
        any(&[to, ships_to], player.rng),
    ))
}
