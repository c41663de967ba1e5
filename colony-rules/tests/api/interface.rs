//! The calls that a bot and a user interface use.

use std::collections::HashMap;

use colony_rules::Nation::{Britain, France, Germany, Italy, Spain};
use colony_rules::{
    Action, Awaited, Ban, BanKind, Basis, BasisKind, Choice, Clause, ClockKey, Era, Fault, Figure,
    Fort, Game, Item, Money, Name, Nation, Need, Order, Overrides, Points, Position, Refusal,
    Setup, Ship, ShipChange, ShipType, SolidHitColumn, Subject, SurrenderKind, Term, Treaty,
    Violation,
};
use fastrand::Rng;
use rstest::rstest;

fn game(edit: impl FnOnce(&mut Position)) -> Game {
    let mut setup = Setup::default();
    edit(&mut setup.position);
    Game::new(setup).unwrap()
}

/// Britain's battleship and merchant, at war with Spain's battleship and fort.
fn skirmish(position: &mut Position) {
    position.wars = vec![[Britain, Spain]];
    let ships = [
        ("nile", Britain, ShipType::Battleship),
        ("clyde", Britain, ShipType::Merchant),
        ("pelayo", Spain, ShipType::Battleship),
    ];
    position.ships = Some(
        ships
            .map(|(name, nation, kind)| (name.into(), Ship::new(nation, kind)))
            .into(),
    );
    position
        .forts
        .insert("cadiz".into(), Fort::new(Spain, Era::Old));
}

fn combatant(name: &str) -> Subject {
    Subject::Combatant(name.into())
}

#[test]
fn a_refused_candidate_has_its_reason() {
    let game = game(skirmish);
    let rulings = |name| -> Vec<_> {
        let subject = combatant(name);
        game.shots(Britain)
            .filter(|shot| {
                shot.choice
                    .actions()
                    .any(|it| it.subjects().contains(&subject))
            })
            .map(|candidate| candidate.ruling)
            .collect()
    };
    assert_eq!(
        rulings("nile")
            .iter()
            .filter(|ruling| ruling.is_ok())
            .count(),
        2
    );
    let refusals: Vec<_> = rulings("clyde")
        .into_iter()
        .map(Result::unwrap_err)
        .collect();
    assert_eq!(refusals.len(), 2);
    let breach = &refusals[0].violations()[0];
    assert!(matches!(breach, Violation::Unarmed { .. }));
    assert_eq!(breach.subjects(), [combatant("clyde")]);
}

#[test]
fn a_shot_that_lacks_the_year_is_a_candidate_that_asks_for_it() {
    let mut setup = game(skirmish).setup();
    setup.readings.solid_hit_column = SolidHitColumn::Year;
    let game = Game::new(setup).unwrap();
    let refusal = game.shots(Britain).last().unwrap().ruling.unwrap_err();
    assert!(matches!(refusal.needs(), [Need::Year { .. }]), "{refusal}");
    assert!(
        game.awaited()
            .iter()
            .any(|awaited| matches!(awaited, Awaited::Year { .. }))
    );
}

#[test]
fn what_is_already_entered_is_not_listed_again() {
    let mut game = game(|position| position.pacts = vec![Treaty::new([France, Italy], 5)]);
    let steps = [
        Action::FormAlliance {
            between: [France, Spain],
        },
        Action::SignPact {
            between: [France, Germany],
            turns: 1,
        },
        Action::CancelPact {
            between: [France, Italy],
        },
    ];
    for step in steps {
        let choice = Choice::Certain(step.clone());
        assert!(game.actions(France).contains(&choice));
        game.apply(&step).unwrap();
        assert!(game.check(&step).is_ok());
        assert!(
            game.candidates(France)
                .all(|candidate| candidate.choice != choice)
        );
    }
}

/// Pearson's statistic has a mean of its degrees of freedom, and a variance of twice that.
#[rstest]
#[case::at_peace(game(|_| {}), Italy)]
#[case::at_war(game(skirmish), Britain)]
#[case::with_work_to_order(game(|position| {
    skirmish(position);
    position.nations.entry(Spain).or_default().treasury = Some(Money::whole(100));
}), Spain)]
fn every_listed_action_is_sampled_as_often(#[case] game: Game, #[case] nation: Nation) {
    const EACH: usize = 300;
    let mut counts: HashMap<_, _> = game
        .actions(nation)
        .into_iter()
        .map(|choice| (choice, 0.0))
        .collect();
    let mut rng = Rng::with_seed(1895);
    for _ in 0..EACH * counts.len() {
        let choice = game.sample(nation, |below| rng.u32(..below)).unwrap();
        *counts.get_mut(&choice).unwrap() += 1.0;
    }
    let (mean, freedom) = (EACH as f64, (counts.len() - 1) as f64);
    let statistic: f64 = counts
        .values()
        .map(|count| (count - mean).powi(2) / mean)
        .sum();
    assert!(
        freedom >= 15.0 && statistic < freedom + 4.0 * (2.0 * freedom).sqrt(),
        "{statistic} on {freedom}"
    );
}

#[test]
fn a_turn_awaits_incomes_terms_orders_and_rates_until_the_game_ends() {
    let mut game = game(|position| {
        position.year = Some(1880);
        position.wars = vec![[France, Spain]];
    });
    for &nation in &Nation::ALL[1..] {
        game.apply(&Action::collect_income(nation)).unwrap();
    }
    let surrender = |term| Action::surrender(Spain, SurrenderKind::Conditional, France, term);
    game.apply(&surrender(None)).unwrap();
    let awaited = game.awaited();
    assert!(
        matches!(
            awaited[..],
            [
                Awaited::Income {
                    nation: Britain,
                    ..
                },
                Awaited::Term {
                    victor: France,
                    loser: Spain,
                    ..
                },
                Awaited::Orders { turn: 1, .. },
                Awaited::Rates { .. },
            ]
        ),
        "{awaited:?}"
    );
    assert!(awaited[0].is_known_to(Britain) && !awaited[0].is_known_to(Spain));
    game.apply(&surrender(Some(Term::B))).unwrap();
    assert_eq!(game.awaited().len(), 3);
    game.apply(&Action::Score {
        points: [(Spain, Points::whole(22))].into(),
    })
    .unwrap();
    assert_eq!((game.awaited(), game.sample(Spain, |_| 0)), (vec![], None));
}

#[test]
fn one_clause_answers_though_another_refuses() {
    let game = game(|position| position.bans = vec![Ban::new(Italy, BanKind::Ships, 2)]);
    let ruling = game.rule(&Action::build(Italy, Item::Cruiser, 1));
    let verdict = |clause| ruling.on(clause).into_result().err();
    assert_eq!(ruling.result().unwrap_err().violations().len(), 2);
    assert!(
        matches!(verdict(Clause::TermG), Some(Refusal::Illegal(breaches)) if breaches.len() == 1)
    );
    assert!(matches!(
        verdict(Clause::FirstYear),
        Some(Refusal::Undecided(_))
    ));
    assert_eq!(verdict(Clause::FleetLimit), None);
}

#[test]
fn what_arrives_under_a_ban_is_told_to_its_owner_alone() {
    let game = game(|position| {
        position.bans = vec![Ban::new(Italy, BanKind::Ships, 2)];
        position.nations.entry(Italy).or_default().pending =
            Some(vec![Order::new(Item::Merchant, 1)]);
    });
    let ruling = game.rule(&Action::EndTurn { year: None });
    let basis = &ruling.rests_on()[0];
    assert!(matches!(basis, Basis::PaidForArrives { nation: Italy, .. }));
    assert_eq!(basis.kind(), BasisKind::Reading);
    assert!(basis.is_known_to(Italy) && !basis.is_known_to(France));
}

#[test]
fn a_view_has_its_own_secrets_and_no_others() {
    let view = game(skirmish).view(Spain);
    let (own, other) = (&view.nations[&Spain], &view.nations[&Britain]);
    assert_eq!(
        (own.treasury, own.income),
        (Some(Money::ZERO), Some(Money::whole(150)))
    );
    assert_eq!(
        own.ships
            .iter()
            .flatten()
            .map(|(name, _)| name.as_str())
            .collect::<Vec<_>>(),
        ["pelayo"]
    );
    assert_eq!(
        (other.treasury, &other.ships, &other.land),
        (None, &None, &None)
    );
    assert_eq!(
        (other.standing.points, view.wars),
        (Points::whole(17), vec![[Britain, Spain]])
    );
}

#[test]
fn a_fault_has_its_data() {
    let rich = game(|position| {
        position.nations.entry(Italy).or_default().treasury = Some(Money::whole(1_000_000_000))
    });
    let refusal = rich
        .check(&Action::adjust_money("A windfall", Italy, Money::whole(1)))
        .unwrap_err();
    assert!(matches!(
        refusal.faults(),
        [Fault::TooLarge {
            figure: Figure::Treasury,
            ..
        }]
    ));

    let mut values = Overrides::default();
    values.pacts = vec![Treaty::new([Spain, Italy], 3); 2];
    let refusal = rich.check(&Action::adjust("Twice", values)).unwrap_err();
    assert!(matches!(
        refusal.faults(),
        [Fault::ListedTwice {
            clock: ClockKey::Pact([Spain, Italy]),
            ..
        }]
    ));
}

#[test]
fn steps_and_effects_tell_what_they_concern() {
    let game = game(skirmish);
    let shot = Action::fire("nile", "cadiz", 1, Some(10));
    assert_eq!(shot.subjects(), [combatant("cadiz"), combatant("nile")]);
    let damage = game.check(&shot).unwrap().effects().last().unwrap();
    assert_eq!(damage.subjects(), [combatant("cadiz")]);
    assert_eq!(
        Action::build_named(Spain, Item::PortRepair, "vigo").subjects(),
        [Subject::Nation(Spain), Subject::Port(Name::new("vigo"))]
    );
    let mut values = Overrides::default();
    values.ships.insert("nile".into(), ShipChange::default());
    assert_eq!(
        Action::adjust("Refit", values).subjects(),
        [combatant("nile")]
    );
}

#[test]
fn words_parse_as_a_case_file_reads_them() {
    assert_eq!("dreadnought".parse(), Ok(ShipType::Dreadnaught));
    assert_eq!("peace/b".parse(), Ok(Clause::TermB));
    assert!("prussia".parse::<Nation>().is_err());
}

#[rstest]
#[case(5, "Spain gains 1 supply point, and has 5")]
#[case(4, "Spain gains 0 supply points, and has 4")]
#[case(2, "Spain loses 2 supply points, and has 2")]
fn an_adjustment_is_told_as_a_loss_only_if_it_takes_something(
    #[case] total: u32,
    #[case] told: &str,
) {
    let game = game(|position| position.nations.entry(Spain).or_default().supply_points = Some(4));
    let mut values = Overrides::default();
    values.nations.entry(Spain).or_default().supply_points = Some(total);
    let outcome = game.check(&Action::adjust("A recount", values)).unwrap();
    assert_eq!(outcome.effects().last().unwrap().to_string(), told);
}
