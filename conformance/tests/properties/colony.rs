//! What holds in every game of Colony Quest.

use colony_rules::{
    Action, Belligerence, Claim, Game, Item, LAST_TURN, LandUnit, Money, Name, Nation, Points,
    Readings, Setup, SurrenderKind, Switch, Term, charts,
};
use fastrand::Rng;
use proptest::prelude::*;
use referee_case::Rules;
use referee_case::games::Colony;
use referee_case::games::ruling::json;
use rstest::rstest;

use crate::properties::walk::{Stride, runner, walk};

fn nations() -> impl Iterator<Item = Nation> + Clone {
    Nation::ALL.iter().copied()
}

fn is_adjustment(stride: &Stride<'_, Colony>) -> bool {
    matches!(stride.action, Action::Adjust { .. })
}

#[test]
fn no_legal_step_passes_a_cap_or_overdraws_a_treasury() {
    let committed = |game: &Game, nation, unit: LandUnit| {
        let pending = game
            .pending(nation)
            .filter(|order| order.item == unit.item());
        pending.fold(game.land(nation, unit), |sum, order| {
            sum.saturating_add(order.count)
        })
    };
    let mut builds = 0;
    walk::<Colony>(200, |stride| {
        for nation in nations().filter(|_| !is_adjustment(stride)) {
            for &unit in LandUnit::ALL {
                let by_the_house = stride.before.given().house_rules.caps.get(&unit).copied();
                let cap = by_the_house.or(charts::expense(unit.item()).cap).unwrap();
                let most = cap.max(committed(stride.before, nation, unit));
                assert!(
                    committed(stride.after, nation, unit) <= most,
                    "{:?}",
                    stride.action
                );
            }
        }
        if let (Action::Build { nation, .. }, Ok(_)) = (stride.action, stride.judgement) {
            builds += 1;
            assert!(stride.after.treasury(*nation) >= Money::ZERO);
        }
    });
    assert!(builds >= 100, "only {builds} builds were legal");
}

#[test]
fn every_clock_ends_in_the_turn_that_it_names() {
    let mut ended = 0;
    walk::<Colony>(60, |stride| {
        let mut game = stride.after.clone();
        let clocks = game.clocks().to_vec();
        let last = clocks.iter().map(|clock| clock.until()).max().unwrap_or(0);
        while game.turn() <= last.min(stride.after.turn() + 12).min(LAST_TURN - 1)
            && !game.is_over()
        {
            game.apply(&Action::EndTurn { year: None }).unwrap();
            let running: Vec<_> = clocks
                .iter()
                .copied()
                .filter(|clock| clock.until() >= game.turn())
                .collect();
            assert_eq!(game.clocks(), running);
            ended += clocks.len() - running.len();
        }
    });
    assert!(ended >= 100, "only {ended} clocks ended");
}

fn any_readings(rng: &mut Rng) -> Readings {
    Switch::ALL
        .iter()
        .fold(Readings::default(), |readings, &switch| {
            readings
                .with(switch, rng.choice(switch.options()).unwrap().id)
                .unwrap()
        })
}

/// Orders that the nations could each have written at the start of this turn, a few of them twice.
fn simultaneous_orders(game: &Game, rng: &mut Rng) -> Vec<Action> {
    let mut orders = Vec::new();
    for by in nations() {
        orders.push(Action::CollectIncome {
            nation: by,
            spaces: Some(rng.u32(..20)),
            other: Money::ZERO,
        });
        for other in nations().filter(|&other| other > by) {
            let between = [by, other];
            let term = rng.choice([Term::B, Term::B, Term::F, Term::G, Term::H]);
            let kind = *rng.choice(SurrenderKind::ALL).unwrap();
            let joint = match rng.u8(..6) {
                0 => Action::FormAlliance { between },
                1 => Action::SignPact { between, turns: 2 },
                2 => Action::NegotiatePeace {
                    between,
                    term: None,
                },
                3 | 4 if game.at_war(between) => {
                    orders.push(Action::Surrender {
                        by,
                        kind,
                        to: vec![Claim::new(other, None)],
                    });
                    Action::Surrender {
                        by,
                        kind,
                        to: vec![Claim::new(other, term)],
                    }
                }
                _ => {
                    for [by, with] in [[by, other], [other, by]] {
                        let acts = [
                            Action::DeclareWar { by, on: with },
                            Action::BreakAlliance {
                                by,
                                with,
                                refused_aid: rng.bool(),
                            },
                            Action::DefendAgainstNonBelligerent { by, against: with },
                        ];
                        orders.extend(acts.into_iter().filter(|_| rng.u8(..3) == 0));
                    }
                    continue;
                }
            };
            orders.extend([joint.clone(), joint]);
        }
    }
    orders.retain(|order| game.check(order).is_ok());
    orders
}

#[test]
fn the_order_of_entry_does_not_decide_a_turn() {
    let result = runner(100).run(&any::<u64>(), |seed| {
        let rng = &mut Rng::with_seed(seed);
        let mut setup = Setup {
            readings: any_readings(rng),
            ..Setup::default()
        };
        // The game ends at once, so its end would cut a turn short.
        for nation in nations() {
            setup
                .position
                .nations
                .entry(nation)
                .or_default()
                .ending_level = Some(Points::whole(9999));
        }
        let mut game = Game::new(setup).unwrap();
        for _ in 0..6 {
            let mut orders = simultaneous_orders(&game, rng);
            // Under this option a defence is meant to depend on whether the declaration came first.
            if game.readings().belligerence == Belligerence::AtOnce {
                orders.retain(|order| !matches!(order, Action::DefendAgainstNonBelligerent { .. }));
            }
            let [one, other] = [(); 2].map(|()| {
                let mut game = game.clone();
                rng.shuffle(&mut orders);
                for order in orders.iter().chain([&Action::EndTurn { year: None }]) {
                    game.apply(order)
                        .unwrap_or_else(|refusal| panic!("{order:?}: {refusal}"));
                }
                game
            });
            prop_assert_eq!(one.position(), other.position());
            game = one;
        }
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
}

/// The set that `Game::actions` documents, written out afresh.
fn documented_set(game: &Game, nation: Nation) -> Vec<Action> {
    let position = game.position();
    let ships = position.ships.unwrap();
    let mut set = vec![
        Action::CollectIncome {
            nation,
            spaces: None,
            other: Money::ZERO,
        },
        Action::EndTurn { year: None },
    ];
    for other in nations() {
        let (by, between) = (nation, [nation, other]);
        set.extend([
            Action::DeclareWar { by, on: other },
            Action::FormAlliance { between },
            Action::SignPact { between, turns: 1 },
            Action::CancelPact { between },
            Action::NegotiatePeace {
                between,
                term: None,
            },
        ]);
        set.extend([false, true].map(|refused_aid| Action::BreakAlliance {
            by,
            with: other,
            refused_aid,
        }));
        for &kind in SurrenderKind::ALL {
            let terms = [
                None,
                Some(Term::B),
                Some(Term::F),
                Some(Term::G),
                Some(Term::H),
            ];
            set.extend(terms.map(|term| Action::Surrender {
                by,
                kind,
                to: vec![Claim::new(other, term)],
            }));
        }
    }
    let build = |item, name: Option<&Name>| Action::Build {
        nation,
        item,
        count: 1,
        name: name.cloned(),
        eligible: None,
    };
    set.extend(Item::ALL.iter().map(|&item| build(item, None)));
    for name in position.forts.keys().chain(position.ports.keys()) {
        set.extend(
            [Item::FortCh, Item::FortModernize, Item::PortRepair]
                .map(|item| build(item, Some(name))),
        );
    }
    let fleets = ships.values().filter_map(|ship| ship.fleet.clone());
    set.extend(fleets.map(|fleet| Action::MoveFleet {
        nation,
        fleet,
        zones: 1,
        troops: 0,
    }));
    set
}

/// Whether a step is accepted, and does anything.
fn changes(game: &Game, action: &Action) -> bool {
    let mut next = game.clone();
    next.apply(action).is_ok() && next != *game
}

#[test]
fn on_small_positions_whatever_is_accepted_is_listed() {
    let mut accepted = 0;
    walk::<Colony>(30, |stride| {
        let game = stride.after;
        if game.position().ships.unwrap().len() > 12 {
            return;
        }
        for nation in nations() {
            let listed: Vec<_> = Colony::actions(game, &nation)
                .into_iter()
                .flat_map(|choice| choice.into_actions())
                .collect();
            for action in documented_set(game, nation)
                .iter()
                .filter(|action| changes(game, action))
            {
                accepted += 1;
                assert!(
                    listed.contains(action),
                    "{action:?} is accepted, and not listed"
                );
            }
        }
    });
    assert!(accepted >= 1000, "only {accepted} actions were tried");
}

#[test]
fn a_chips_effect_is_three_keys() {
    let game = Game::new(Setup::default()).unwrap();
    let outcome = game
        .check(&Action::DeclareWar {
            by: Nation::France,
            on: Nation::Spain,
        })
        .unwrap();
    let last = serde_json::to_string(&outcome.effects().last()).unwrap();
    assert_eq!(last, r#"{"effect":"chips","nation":"france","change":-5}"#);
}

#[rstest]
#[case("220", Some("220"))]
#[case("220.0", Some("220"))]
#[case("-0.07", Some("-0.07"))]
#[case("\"37.50\"", Some("37.5"))]
#[case("999999999.99", Some("999999999.99"))]
#[case("1000000000.01", None)]
#[case("18446744073709551615", None)]
#[case("0.125", None)]
#[case("\"0.1000000000000000001\"", None)]
#[case("\"NaN\"", None)]
fn money_is_read_exactly_or_refused(#[case] text: &str, #[case] written: Option<&str>) {
    let money = serde_json::from_str::<Money>(text).ok();
    assert_eq!(
        money.map(|money| json(&money).to_string()).as_deref(),
        written
    );
}

#[test]
fn no_ruling_guesses() {
    super::facts::no_ruling_guesses::<Colony>();
}

#[test]
fn no_step_makes_a_position_impossible() {
    super::impossible::no_step_makes_a_position_impossible::<Colony>();
}
