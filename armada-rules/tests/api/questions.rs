//! Each question against the full ruling on a position with the same figures.

use armada_rules::questions::{self, Interceptor, Port, Ship};
use armada_rules::{
    Action, Duty, Effect, EvenSpread, ForcedDeactivation, Game, Heading, Kind, Nation, Refusal,
    Region, SiegeClockPhase, SiegeClockStart, Stores, WindColumn,
};
use serde_json::{Map, Value, from_value, json};

fn game(setup: Value) -> Game {
    Game::new(from_value(setup).unwrap()).unwrap()
}

fn step(step: Value) -> Action {
    from_value(step).unwrap()
}

fn unit(
    nation: impl serde::Serialize,
    kind: impl serde::Serialize,
    hex: &str,
    more: Value,
) -> Value {
    let mut unit = json!({"nation": nation, "kind": kind, "hex": hex, "strength": [4, 2]});
    unit.as_object_mut()
        .unwrap()
        .extend(more.as_object().cloned().unwrap_or_default());
    unit
}

/// Every list of so many items.
fn lists<T: Clone>(items: &[T], length: u32) -> Vec<Vec<T>> {
    let list = |code: usize| {
        (0..length)
            .map(|at| items[code / items.len().pow(at) % items.len()].clone())
            .collect()
    };
    (0..items.len().pow(length)).map(list).collect()
}

/// An English ship has attacked these Spanish units in 1012, or the other way about.
fn attacked(mut units: Value, attacker: Nation) -> Game {
    units["attacker"] = unit(attacker, "deep-draft", "1011", Value::Null);
    let mut game = game(json!({"position": {"units": units}}));
    game.apply(&Action::attack(["attacker"], "1012".parse().unwrap()))
        .unwrap();
    game
}

#[test]
fn wind_rolls_are_those_owed() {
    for course in (0..5).flat_map(|length| lists(Heading::ALL, length)) {
        let mut game = game(
            json!({"position": {"units": {"s": unit("spanish", "oared", "1010", Value::Null)}}}),
        );
        for (row, wind) in (11..).zip(&course) {
            game.apply(&step(
                json!({"sail": {"units": ["s"], "to": format!("10{row}"), "wind": wind}}),
            ))
            .unwrap();
        }
        let owes = |wanted| {
            game.duties()
                .iter()
                .any(|duty| matches!(duty, Duty::RollWind { column, .. } if *column == wanted))
        };
        let rolls = questions::wind_rolls(&course, None).value;
        assert_eq!(
            (rolls.with, rolls.against),
            (owes(WindColumn::With), owes(WindColumn::Against)),
            "{course:?}"
        );
    }
}

#[test]
fn the_least_losses_are_legal_and_no_others_cost_less() {
    let counters: [&[u16]; 4] = [&[5, 2], &[4], &[3, 3, 1], &[2, 1]];
    for (troops, capacity) in lists(&counters, 2)
        .iter()
        .flat_map(|troops| (0..10).map(move |room| (troops, room)))
    {
        let aboard = |at: usize| {
            unit(
                "spanish",
                "land",
                "1012",
                json!({"aboard": "s", "strength": troops[at]}),
            )
        };
        let ship = unit(
            "spanish",
            "deep-draft",
            "1012",
            json!({"capacity": [20, capacity]}),
        );
        let game = attacked(
            json!({"s": ship, "a": aboard(0), "b": aboard(1)}),
            Nation::English,
        );
        let is_legal = |steps: &[usize]| {
            let cargo = [vec!["a"; steps[0]], vec!["b"; steps[1]]].concat();
            game.check(&step(
                json!({"resolve": {"losses": ["s"], "cargo-losses": cargo}}),
            ))
            .is_ok()
        };
        let cost = |steps: Vec<usize>| -> u32 {
            let shed = |(unit, steps): (&&[u16], usize)| {
                u32::from(unit[0] - unit.get(steps).unwrap_or(&0))
            };
            troops.iter().zip(steps).map(shed).sum()
        };
        let least = questions::least_losses(capacity, troops).value;
        let legal = lists(&[0, 1, 2, 3], 2)
            .into_iter()
            .filter(|steps| is_legal(steps));
        assert!(is_legal(&least.steps), "{troops:?} in {capacity}");
        assert_eq!(
            legal.map(cost).min(),
            Some(least.points),
            "{troops:?} in {capacity}"
        );
        let due = questions::troops_to_lose(capacity, &[troops[0][0], troops[1][0]])
            .value
            .points;
        assert_eq!(due == 0, is_legal(&[0, 0]));
    }
}

#[test]
fn a_huge_army_is_given_losses_that_fit() {
    let troops: Vec<_> = (1..3000).map(|at| [u16::MAX - at, at]).collect();
    let losses = questions::least_losses(1000, &troops).value;
    let left = troops
        .iter()
        .zip(&losses.steps)
        .map(|(unit, &steps)| unit.get(steps).map_or(0, |&it| u32::from(it)));
    assert!(!losses.least && left.sum::<u32>() <= 1000);
}

#[test]
fn the_interceptors_are_those_that_go_and_attack() {
    let kinds = [
        (2, true, true, false),
        (3, true, true, false),
        (2, true, false, false),
        (2, false, true, false),
        (2, true, true, true),
    ];
    for ships in lists(&kinds, 2) {
        for options in lists(&[0, 1], 3) {
            let readings = json!({
                "unarmed-ships": (["join", "stay"][options[0]]),
                "interception-attacker": (["required", "optional"][options[1]]),
                "spent-interceptor": (["stays", "blocks"][options[2]]),
            });
            let mut units =
                json!({"target": unit("spanish", "oared", "1012", json!({"sighting": "spotted"}))});
            for (at, &(range, deep, armed, spent)) in ships.iter().enumerate() {
                let more =
                    json!({"munitions": u8::from(armed), "intercepting": spent.then_some("2020")});
                units[at.to_string()] = unit(
                    "english",
                    if deep { "deep-draft" } else { "oared" },
                    &format!("10{:02}", 12 - range),
                    more,
                );
            }
            let mut game = game(json!({"readings": readings, "position": {"units": units}}));
            let (at, readings) = ("1011".parse().unwrap(), game.readings());
            let effects: Vec<_> = game
                .apply(&Action::intercept("target", at))
                .map_or(Vec::new(), |it| it.effects().collect());
            let owing = effects.iter().flat_map(|effect| match effect {
                Effect::AttackOwed { units, .. } => units.to_vec(),
                _ => Vec::new(),
            });
            let place = |ship: armada_rules::Name| ship.as_str().parse::<usize>().unwrap();
            let figures = |&(range, deep, armed, spent)| {
                let ship = Interceptor::new(range, deep, Some(armed));
                if spent { ship.spent() } else { ship }
            };
            let ships: Vec<_> = ships.iter().map(figures).collect();
            let answer = questions::who_intercepts(
                &ships,
                readings.unarmed_ships,
                readings.interception_attacker,
                readings.spent_interceptor,
            )
            .unwrap();
            assert!(
                game.units_in(at).map(place).eq(answer.value.go),
                "{ships:?} {readings:?}"
            );
            assert!(
                owing.map(place).eq(answer.value.attack),
                "{ships:?} {readings:?}"
            );
        }
    }
}

#[test]
fn ship_losses_are_the_only_legal_ones() {
    let stack = json!({"d": unit("spanish", "deep-draft", "1012", Value::Null), "s": unit("spanish", "oared", "1012", Value::Null)});
    let game = attacked(stack, Nation::English);
    for steps in lists(&[0, 1, 2], 2) {
        let due = questions::ship_losses(steps[0] + steps[1], 2, 2).value;
        let losses = [vec!["d"; steps[0] as usize], vec!["s"; steps[1] as usize]].concat();
        assert_eq!(
            game.check(&Action::resolve(losses)).is_ok(),
            steps == [due.deep_draft, due.shallow_draft]
        );
    }
}

#[test]
fn the_roll_to_disengage_is_the_one_needed() {
    for (nation, allied) in [
        (Nation::English, false),
        (Nation::Dutch, true),
        (Nation::Walloon, false),
        (Nation::IrishRebel, true),
    ] {
        for kind in [Kind::DeepDraft, Kind::Oared] {
            let enemy = if nation.side() == Nation::English.side() {
                Nation::Spanish
            } else {
                Nation::English
            };
            let game = attacked(json!({"s": unit(nation, kind, "1012", Value::Null)}), enemy);
            let needed =
                game.check(&Action::disengage(1))
                    .ok()
                    .and_then(|it| match it.effects().next() {
                        Some(Effect::NotDisengaged { needed, .. }) => Some(needed),
                        _ => None,
                    });
            let answer =
                questions::disengage(nation.side(), Some(kind == Kind::DeepDraft), allied, None);
            assert_eq!(
                answer.ok().map(|it| it.value.least_roll),
                needed,
                "{nation} {kind}"
            );
        }
    }
}

#[test]
fn troops_go_and_are_paid_for_as_their_nation_says() {
    for (&nation, &region) in Nation::ALL
        .iter()
        .flat_map(|nation| Region::ALL.iter().map(move |region| (nation, region)))
    {
        let game = game(json!({
            "given": {"hexes": {"1011": {"region": region}}, "upkeep": {"land": 0}},
            "position": {"units": {"t": unit(nation, "land", "1010", Value::Null)}},
        }));
        let only = questions::where_troops_may_go(nation).value.only;
        let goes = game
            .check(&Action::march(["t"], "1011".parse().unwrap()))
            .is_ok();
        assert_eq!(goes, only.is_none_or(|regions| regions.contains(&region)));
        let pays = game
            .check(&step(
                json!({"maintain": {"side": nation.side(), "units": ["t"]}}),
            ))
            .is_ok();
        assert_eq!(pays, questions::who_pays(nation).value.paid_by.is_some());
    }
}

#[test]
fn a_port_falls_in_the_turn_that_is_answered() {
    for (turns, &start) in lists(&[1, 2, 3], 2)
        .iter()
        .flat_map(|turns| SiegeClockStart::ALL.iter().map(move |start| (turns, start)))
    {
        let mut game = game(json!({
            "readings": {"siege-clock-start": start},
            "given": {"cities": {"sluys": {"hex": "2012", "side": "english", "port": true, "fortress": false}}},
            "position": {
                "turn": 3,
                "sieges": {"2012": {"besieger": "spanish", "from": "2011", "troops-entered": turns[0], "ships-entered": turns[1]}},
                "units": {
                    "t": unit("spanish", "land", "2012", Value::Null),
                    "s": unit("spanish", "oared", "2012", Value::Null),
                    "g": unit("english", "land", "2012", Value::Null),
                },
            },
        }));
        let fell = (3..9).find(|turn| {
            game.apply(&step(
                json!({"next-phase": {"phase": "maintenance", "turn": turn}}),
            ))
            .unwrap();
            game.sieges().next().is_none()
        });
        let answer = questions::port_falls(
            Some(false),
            Some(turns[0]),
            Some(turns[1]),
            None,
            start,
            SiegeClockPhase::Besieged,
        );
        assert_eq!(answer.unwrap().value.turn, fell, "{turns:?} {start:?}");
    }
}

#[test]
fn each_plan_for_laying_up_is_legal() {
    for (strengths, values) in lists(&[2, 3, 7], 3).iter().flat_map(|ships| {
        lists(&[0, 5, 9], 2)
            .into_iter()
            .map(move |ports| (ships, ports))
    }) {
        let ships: Vec<_> = strengths
            .iter()
            .map(|&it| Ship::new(Kind::Oared, it))
            .collect();
        let ports: Vec<_> = values.iter().copied().map(Port::new).collect();
        for (&spread, &aim) in EvenSpread::ALL.iter().zip(ForcedDeactivation::ALL) {
            let port = |at: usize| json!({"hex": format!("201{at}"), "side": "spanish", "port": true, "activation-value": values[at]});
            let counter = |(at, it): (usize, _)| {
                (
                    at.to_string(),
                    unit("spanish", "oared", "1010", json!({"strength": it})),
                )
            };
            let game = game(json!({
                "readings": {"even-spread": spread, "forced-deactivation": aim},
                "given": {"cities": {"0": port(0), "1": port(1)}},
                "position": {"units": Map::from_iter(strengths.iter().enumerate().map(counter))},
            }));
            let judge = |plan: Vec<Option<usize>>, forced: bool| -> Result<(), Refusal> {
                let at = |port| {
                    Vec::from_iter(
                        (0..plan.len())
                            .filter(|&ship| plan[ship] == Some(port))
                            .map(|ship| ship.to_string()),
                    )
                };
                game.check(&step(json!({"deactivate": {"ports": {"0": at(0), "1": at(1)}, "forced": forced, "side": "spanish"}}))).map(drop)
            };
            let all = questions::lay_up(&ships, &ports, spread)
                .unwrap()
                .value
                .ports;
            assert_eq!(judge(all.into_iter().map(Some).collect(), false), Ok(()));
            assert_eq!(
                judge(
                    questions::ships_saved(&ships, &ports, aim)
                        .unwrap()
                        .value
                        .ports,
                    true
                ),
                Ok(())
            );
        }
    }
}

#[test]
fn combined_stores_are_those_of_the_fleet_or_are_asked_for() {
    for levels in lists(&[None, Some(0), Some(2), Some(3)], 4) {
        for reading in ["lesser-of-each", "poorer-fleet"] {
            let fleets =
                [0, 2].map(|at| json!({"victuals": levels[at], "munitions": levels[at + 1]}));
            let ship = |fleet| unit("spanish", "oared", "1010", json!({"fleet": fleet}));
            let mut game = game(json!({
                "readings": {"combined-stores": reading},
                "position": {"fleets": {"a": fleets[0], "b": fleets[1]}, "units": {"x": ship("a"), "y": ship("b")}},
            }));
            let combined = game.apply(&step(
                json!({"combine-fleets": {"fleet": "a", "into": "b"}}),
            ));
            let [first, second] = fleets.map(|fleet| from_value(fleet).unwrap());
            let answer = questions::combined_stores(first, second, game.readings().combined_stores);
            assert_eq!(
                answer
                    .ok()
                    .map(|it| Stores::new(it.value.victuals, it.value.munitions)),
                combined.ok().and(game.stores(&"x".into()))
            );
        }
    }
}

#[test]
fn the_largest_figures_do_not_overflow() {
    let (most, start, phase) = (
        Some(u32::MAX),
        SiegeClockStart::BothArms,
        SiegeClockPhase::Besieger,
    );
    assert_eq!(
        questions::port_falls(Some(false), most, most, None, start, phase)
            .unwrap()
            .value
            .turn,
        most
    );
    assert_eq!(
        questions::troops_to_lose(0, &[u16::MAX; 70_000])
            .value
            .points,
        u32::MAX
    );
    assert_eq!(
        questions::third_to_remove(u32::MAX, "nearest".parse().unwrap())
            .value
            .units,
        u32::MAX / 3
    );
    let fleet = [Ship::new(Kind::Oared, u16::MAX); 70_000];
    assert_eq!(
        questions::lay_up(&fleet, &[Port::new(1)], EvenSpread::Points)
            .unwrap_err()
            .key,
        "ships"
    );
}

#[test]
fn munitions_are_asked_for_only_of_a_deep_draft_ship_that_might_go() {
    let asks = |ship| {
        let answer = questions::who_intercepts(
            &[ship],
            Default::default(),
            Default::default(),
            Default::default(),
        );
        answer.is_err()
    };
    assert!(asks(Interceptor::new(1, true, None)));
    assert!(!asks(Interceptor::new(1, false, None)));
    assert!(!asks(Interceptor::new(9, true, None)));
    assert!(!asks(Interceptor::new(1, true, None).spent()));
}
