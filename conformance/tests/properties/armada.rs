//! What the Armada errata promise of any play, checked without the rules' own indexes or searches.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use armada_rules::{
    Action, Awaited, Choice, City, Duty, EvenSpread, ForcedDeactivation, Game, Hex, HexColumns,
    Kind, LAST_TURN, Name, Nation, Phase, Refusal, Setup, Side, Site, Unit,
};
use proptest::prelude::*;
use referee_case::games::Armada;

use crate::properties::walk::{runner, walk};

const LAYOUTS: [HexColumns; 2] = [HexColumns::EvenLow, HexColumns::OddLow];

/// The hexes that touch one, read off a printed map: a low column touches the row below.
fn touching(hex: Hex, columns: HexColumns) -> BTreeSet<Hex> {
    let low = hex.column().is_multiple_of(2) == (columns == HexColumns::EvenLow);
    let slant = if low { 1 } else { -1 };
    let steps = [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, slant), (1, slant)];
    let step = |(across, down)| {
        Hex::new(
            hex.column().checked_add_signed(across)?,
            hex.row().checked_add_signed(down)?,
        )
    };
    steps.into_iter().filter_map(step).collect()
}

#[test]
fn range_agrees_with_a_breadth_first_search() {
    for start in ["0000", "0199", "1012", "4951", "9900"].map(|hex| hex.parse::<Hex>().unwrap()) {
        for columns in LAYOUTS {
            let (mut seen, mut queue) = (BTreeSet::from([start]), VecDeque::from([(start, 0)]));
            while let Some((hex, steps)) = queue.pop_front() {
                assert_eq!(start.range(hex, columns), steps, "{start} to {hex}");
                let next = touching(hex, columns);
                assert!(
                    hex.neighbours(columns).eq(next.iter().copied()),
                    "around {hex}"
                );
                queue.extend(
                    next.into_iter()
                        .filter(|&hex| seen.insert(hex))
                        .map(|hex| (hex, steps + 1)),
                );
            }
            assert_eq!(seen.len(), 10_000);
        }
    }
}

#[test]
fn every_unit_is_in_exactly_one_place() {
    walk::<Armada>(300, |step| {
        let (before, after) = (step.before.position(), step.after.position());
        assert!(before.units.keys().eq(after.units.keys()));
        for (name, unit) in &after.units {
            let places = [unit.hex.is_some(), unit.track.is_some(), unit.eliminated];
            assert!(
                places.iter().filter(|&&there| there).count() <= 1,
                "{name} after {:?}",
                step.action
            );
            if let Some(ship) = &unit.aboard {
                assert!(
                    unit.hex.is_some() && after.units[ship].hex == unit.hex,
                    "{name} after {:?}",
                    step.action
                );
            }
        }
        for hex in before
            .units
            .values()
            .chain(after.units.values())
            .filter_map(|unit| unit.hex)
        {
            let there = after.units.iter().filter(|(_, unit)| unit.hex == Some(hex));
            assert!(
                step.after
                    .units_in(hex)
                    .eq(there.map(|(name, _)| name.clone())),
                "{hex} after {:?}",
                step.action
            );
        }
    });
}

/// Spanish ships at sea, and empty Spanish ports.
struct Harbours {
    ships: Vec<u16>,
    values: Vec<u16>,
}

/// For each ship, its port; one past the last port stands for none.
type Plan = Vec<usize>;

impl Harbours {
    fn any() -> impl Strategy<Value = Self> {
        let lists = (
            prop::collection::vec(1..9u16, 1..=5),
            prop::collection::vec(0..13u16, 1..=3),
        );
        lists.prop_map(|(ships, values)| Self { ships, values })
    }

    fn ship(at: usize) -> Name {
        Name::new(&format!("ship-{at}"))
    }

    fn port(at: usize) -> Site {
        Site::new(&format!("port-{at}"))
    }

    fn game(&self, change: impl FnOnce(&mut Setup)) -> Game {
        let mut setup = Setup::default();
        for (at, &value) in self.values.iter().enumerate() {
            let mut city = City::new(Hex::new(1, at as u8).unwrap());
            (city.side, city.port, city.activation_value) =
                (Some(Side::Spanish), true, Some(value));
            setup.given.cities.insert(Self::port(at), city);
        }
        for (at, &strength) in self.ships.iter().enumerate() {
            let ship =
                Unit::new(Nation::Spanish, Kind::DeepDraft, strength).at(Hex::new(9, 9).unwrap());
            setup.position.units.insert(Self::ship(at), ship);
        }
        change(&mut setup);
        Game::new(setup).unwrap()
    }

    fn plans(&self, places: usize) -> Vec<Plan> {
        let ships = self.ships.len() as u32;
        (0..places.pow(ships))
            .map(|code| {
                (0..ships)
                    .map(|at| code / places.pow(at) % places)
                    .collect()
            })
            .collect()
    }

    fn excess(&self, plan: &Plan) -> impl Iterator<Item = u16> {
        let load = move |port| {
            self.ships
                .iter()
                .zip(plan)
                .filter(|&(_, &at)| at == port)
                .map(|(ship, _)| ship)
                .sum::<u16>()
        };
        self.values
            .iter()
            .enumerate()
            .map(move |(port, &value)| load(port).saturating_sub(value))
    }

    fn fits(&self, plan: &Plan) -> bool {
        self.excess(plan).all(|excess| excess == 0)
    }

    fn order(&self, plan: &Plan, forced: bool) -> Action {
        let mut ports = BTreeMap::<_, Vec<_>>::new();
        for (ship, &port) in plan
            .iter()
            .enumerate()
            .filter(|&(_, &port)| port < self.values.len())
        {
            ports
                .entry(Self::port(port))
                .or_default()
                .push(Self::ship(ship));
        }
        Action::Deactivate {
            ports,
            forced,
            side: Some(Side::Spanish),
            best_plan: None,
        }
    }
}

impl std::fmt::Debug for Harbours {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "ships {:?} in ports {:?}", self.ships, self.values)
    }
}

#[test]
fn a_forced_plan_is_legal_just_when_brute_force_finds_none_better() {
    let result = runner(40).run(&Harbours::any(), |case| {
        for aim in [
            ForcedDeactivation::MostShips,
            ForcedDeactivation::MostStrength,
        ] {
            let game = case.game(|setup| setup.readings.forced_deactivation = aim);
            let worth = |plan: &Plan| {
                let saved = case
                    .ships
                    .iter()
                    .zip(plan)
                    .filter(|&(_, &port)| port < case.values.len());
                saved
                    .map(|(&ship, _)| {
                        if aim == ForcedDeactivation::MostShips {
                            1
                        } else {
                            ship
                        }
                    })
                    .sum::<u16>()
            };
            let plans = case.plans(case.values.len() + 1);
            let best = plans
                .iter()
                .filter(|plan| case.fits(plan))
                .map(worth)
                .max()
                .unwrap();
            for plan in &plans {
                let due = case.fits(plan) && worth(plan) == best;
                prop_assert_eq!(
                    game.check(&case.order(plan, true)).is_ok(),
                    due,
                    "{:?}",
                    plan
                );
            }
            prop_assert!(game.forced_deactivation_plan(Side::Spanish).is_some());
        }
        Ok(())
    });
    result.unwrap();
}

#[test]
fn ports_are_overfilled_only_when_brute_force_cannot_fit_the_ships() {
    let result = runner(80).run(&Harbours::any(), |case| {
        let plans = case.plans(case.values.len());
        let suffice = plans.iter().any(|plan| case.fits(plan));
        let unevenness = |plan: &Plan| case.excess(plan).map(|excess| excess * excess).sum::<u16>();
        let least = plans.iter().map(unevenness).min().unwrap();
        for spread in [EvenSpread::Units, EvenSpread::Points] {
            let game = case.game(|setup| setup.readings.even_spread = spread);
            for plan in &plans {
                let legal = game.check(&case.order(plan, false)).is_ok();
                if suffice {
                    prop_assert_eq!(legal, case.fits(plan), "{:?}", plan);
                } else if spread == EvenSpread::Points {
                    prop_assert_eq!(legal, unevenness(plan) == least, "{:?}", plan);
                }
            }
            let ships: Vec<_> = (0..case.ships.len()).map(Harbours::ship).collect();
            prop_assert!(
                game.deactivation_plan(&ships).is_some(),
                "5.54 always leaves a legal plan"
            );
        }
        Ok(())
    });
    result.unwrap();
}

/// Steps of the listed set that are proposed from the position alone, with hexes to spare.
fn candidates(game: &Game, side: Side) -> Vec<Action> {
    let (position, columns) = (game.position(), game.readings().hex_columns);
    let near = |hex: Hex| {
        touching(hex, columns)
            .into_iter()
            .flat_map(move |hex| touching(hex, columns))
            .collect::<BTreeSet<_>>()
    };
    let mut steps = Vec::new();
    for (name, unit) in &position.units {
        let Some(hex) = unit.hex else { continue };
        let mates = |alike: &dyn Fn(Kind) -> bool| -> Vec<Name> {
            let same = |other: &Unit| {
                (other.hex, other.nation.side(), other.relieving)
                    == (unit.hex, unit.nation.side(), unit.relieving)
            };
            let mates = position
                .units
                .iter()
                .filter(|(_, other)| same(other) && other.aboard.is_none() && alike(other.kind));
            mates.map(|(name, _)| name.clone()).collect()
        };
        if unit.nation.side() != side {
            let first = position.units.iter().find(|(_, other)| {
                (other.hex, other.sighting, other.relieving)
                    == (unit.hex, unit.sighting, unit.relieving)
            });
            if first.is_some_and(|(first, _)| first == name) {
                let units = Some(game.interceptors(name));
                steps.extend(near(hex).into_iter().map(|at| Action::Intercept {
                    target: name.clone(),
                    units: units.clone(),
                    at,
                    cut_off: vec![],
                }));
            }
        } else if unit.aboard.is_some() {
            steps.push(Action::Disembark {
                units: vec![name.clone()],
                to: None,
            });
        } else {
            let arm = mates(&|kind| kind.arm() == unit.kind.arm());
            let draft = mates(&|kind| {
                kind.arm() == unit.kind.arm()
                    && (kind == Kind::DeepDraft) == (unit.kind == Kind::DeepDraft)
            });
            for to in near(hex) {
                for units in [vec![name.clone()], arm.clone()] {
                    steps.push(Action::Sail {
                        units: units.clone(),
                        to,
                        wind: None,
                        coastal: false,
                    });
                    steps.push(Action::March { units, to });
                }
                steps.push(Action::Attack {
                    units: draft.clone(),
                    hex: to,
                    target: None,
                    wind_bonus: vec![],
                    split_wind: false,
                });
            }
        }
    }
    for (&hex, _) in position
        .sieges
        .iter()
        .filter(|(_, siege)| siege.besieger == side)
    {
        steps.extend(near(hex).into_iter().map(|to| Action::LiftSiege {
            hex,
            to,
            ships_to: None,
        }));
    }
    if position
        .combat
        .as_ref()
        .is_some_and(|combat| position.units[&combat.units[0]].nation.side() != side)
    {
        steps.push(Action::EnterSiege);
        steps.push(Action::Disengage {
            roll: 6,
            units: None,
            to: None,
        });
    }
    let to_play = |it: &Awaited| matches!(it, Awaited::Play { side: phasing, .. } if *phasing != Some(side.enemy()));
    if game.awaited().iter().any(to_play)
        && (game.phase(), game.phasing()) != (Some(Phase::Maintenance), Some(side))
    {
        steps.push(Action::next_phase(Phase::Maintenance, side));
    }
    steps
}

#[test]
fn whatever_is_accepted_within_the_listed_set_is_listed() {
    let mut accepted = 0;
    walk::<Armada>(40, |step| {
        let game = step.after;
        let never_disengages = [
            game.given().disengage.allies,
            game.given().disengage.spanish_shallow,
        ]
        .contains(&Some(7));
        if game.position().units.len() > 8 || never_disengages {
            return;
        }
        for side in Side::ALL {
            let listed = game
                .actions(side)
                .into_iter()
                .flat_map(|choice| match choice {
                    Choice::Certain(action) => vec![action],
                    Choice::Roll(branches) => {
                        branches.into_iter().map(|branch| branch.action).collect()
                    }
                });
            let listed: Vec<_> = listed.collect();
            for action in candidates(game, side)
                .iter()
                .filter(|action| game.check(action).is_ok())
            {
                accepted += 1;
                assert!(
                    listed.contains(action),
                    "{action:?} is accepted, and not listed"
                );
            }
        }
    });
    assert!(accepted >= 2000, "only {accepted} steps were accepted");
}

/// The first legal candidate of a kind, or else `None` if one is undecided.
fn listed(game: &Game, side: Side, wanted: impl Fn(&Action) -> bool) -> Option<Action> {
    let mut undecided = false;
    for candidate in game.candidates(side) {
        match (candidate.choice, candidate.ruling) {
            (Choice::Certain(action), Ok(_)) if wanted(&action) => return Some(action),
            (Choice::Certain(action), Err(Refusal::Undecided(_))) => undecided |= wanted(&action),
            _ => {}
        }
    }
    assert!(
        undecided,
        "nothing is listed for {:?} in {game:?}",
        game.awaited()
    );
    None
}

/// The step that meets what is awaited, or else one that opens the phase in which a duty falls due.
fn step_on(game: &Game) -> Option<Action> {
    let joint = Some(Phase::JointActivation);
    Some(match game.awaited().remove(0) {
        Awaited::CombatResult { .. } => Action::resolve([""; 0]),
        Awaited::WindResult { units, column, .. } => Action::RollWind {
            units: units.to_vec(),
            column,
            losses: vec![],
            cargo_losses: vec![],
        },
        Awaited::Retreat { side, .. } => {
            listed(game, side, |step| matches!(step, Action::LiftSiege { .. }))?
        }
        Awaited::Attack {
            side,
            units: owing,
            hex: target,
            ..
        } => listed(
            game,
            side,
            |step| matches!(step, Action::Attack { units, hex, .. } if *hex == target && units.iter().all(|ship| owing.contains(ship))),
        )?,
        Awaited::TreasureFleet { .. } if game.phase() != joint => {
            Action::next_phase(Phase::JointActivation, Side::Spanish)
        }
        Awaited::TreasureFleet { unit, .. } => (0..100)
            .map(|row| Action::PlaceTreasureFleet {
                unit: unit.clone(),
                hex: Hex::new(game.given().west_edge.unwrap_or(0), row).unwrap(),
            })
            .find(|step| matches!(game.check(step), Ok(_) | Err(Refusal::Undecided(_))))
            .unwrap(),
        _ => {
            let owing = game.duties().into_iter().find_map(|duty| match duty {
                Duty::Attack { units, .. } => Some(game.position().units[&units[0]].nation.side()),
                _ => None,
            });
            match owing {
                Some(side) => Action::next_phase(Phase::NavalCombat, side.enemy()),
                None if game.phase() != Some(Phase::Maintenance) => {
                    Action::next_phase(Phase::Maintenance, Side::Spanish)
                }
                None => Action::NextPhase {
                    phase: Phase::JointActivation,
                    turn: Some(game.turn() + 1),
                    phasing: None,
                },
            }
        }
    })
}

#[test]
fn following_what_is_awaited_ends_the_turn_or_asks_for_a_fact() {
    let (mut ended, mut held_up) = (0, 0);
    walk::<Armada>(250, |stride| {
        let mut game = stride.after.clone();
        let brimming = Side::ALL
            .iter()
            .any(|&side| game.treasury(side) > Some(u32::MAX / 2));
        if stride.judgement.is_err() || game.turn() == LAST_TURN || brimming {
            return;
        }
        held_up += u32::from(!matches!(game.awaited()[0], Awaited::Play { .. }));
        for _ in 0..40 {
            let Some(step) = step_on(&game) else { return };
            match game.apply(&step) {
                Ok(_) if game.turn() > stride.after.turn() => return ended += 1,
                Ok(_) => {}
                Err(Refusal::Undecided(_)) => return,
                Err(refusal) => panic!("{step:?} is {refusal}, in {game:?}"),
            }
        }
        panic!("the turn does not end from {:?}", stride.after);
    });
    assert!(
        ended >= 2000 && held_up >= 100,
        "{ended} turns ended, and {held_up} were held up"
    );
}

#[test]
fn every_depth_of_judgement_gives_the_same_verdict() {
    let mut refused = 0;
    walk::<Armada>(25, |stride| {
        assert_eq!(
            &stride.before.rule(stride.action).into_result(),
            stride.judgement
        );
        for side in Side::ALL {
            let (legal, others): (Vec<_>, Vec<_>) = stride
                .after
                .candidates(side)
                .partition(|candidate| candidate.ruling.is_ok());
            let legal: Vec<_> = legal
                .into_iter()
                .map(|candidate| candidate.choice)
                .collect();
            assert_eq!(legal, stride.after.actions(side));
            refused += others.len();
        }
    });
    assert!(refused >= 300, "only {refused} candidates were refused");
}

#[test]
fn no_ruling_guesses() {
    super::facts::no_ruling_guesses::<Armada>();
}

#[test]
fn no_step_makes_a_position_impossible() {
    super::impossible::no_step_makes_a_position_impossible::<Armada>();
}
