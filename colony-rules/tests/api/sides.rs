//! A nation is told only what it may know.

use colony_rules::Nation::{Britain, France, Italy, Spain};
use colony_rules::{
    Action, Battle, Claim, Fault, Game, Holdings, Item, LandUnit, Money, Nation, Overrides, Setup,
    Ship, ShipType, SurrenderKind, Term,
};

/// Britain has given in to Italy and is at war with France. It may have a secret ship and order.
fn game(has_secrets: bool) -> Game {
    let mut setup = Game::new(Setup::default()).unwrap().setup();
    let position = &mut setup.position;
    (position.year, position.wars) = (Some(1896), vec![[Britain, Italy], [Britain, France]]);
    for holdings in position.nations.values_mut() {
        holdings.treasury = Some(Money::whole(500));
    }
    let ships = position.ships.as_mut().unwrap();
    ships.extend(has_secrets.then(|| ("ghost".into(), Ship::new(Britain, ShipType::Cruiser))));
    let mut game = Game::new(setup).unwrap();
    game.apply(&Action::surrender(
        Britain,
        SurrenderKind::Conditional,
        Italy,
        None,
    ))
    .unwrap();
    if has_secrets {
        game.apply(&Action::build(Britain, Item::Port, 1)).unwrap();
    }
    game
}

fn scuttle(ship: &str) -> Action {
    let mut claim = Claim::new(Italy, Some(Term::D));
    claim.ships.push(ship.into());
    Action::Surrender {
        by: Britain,
        kind: SurrenderKind::Conditional,
        to: vec![claim],
    }
}

#[test]
fn a_nations_candidates_are_the_same_whatever_another_hides() {
    for nation in [France, Italy] {
        let [one, other] =
            [false, true].map(|secrets| Vec::from_iter(game(secrets).candidates(nation)));
        assert_eq!(one, other);
        assert!(!format!("{one:?}").contains("britain-"));
    }
    assert!(format!("{:?}", game(true).shots(France).last()).contains("ghost"));
}

#[test]
fn a_nations_rulings_are_the_same_whatever_another_hides() {
    let orders = [
        Action::build_named(Italy, Item::Cruiser, "ghost"),
        Action::LeaveFleet {
            nation: Italy,
            ships: vec!["ghost".into()],
        },
        Action::fire("italy-battleship-1", "ghost", 1, None),
        Action::fire("ghost", "italy-battleship-1", 9, None),
        Action::surrender(Britain, SurrenderKind::Conditional, Italy, Some(Term::D)),
        Action::collect_income(Italy),
        Action::build(Britain, Item::Port, 7),
        Action::EndTurn { year: None },
    ];
    for order in &orders {
        assert_eq!(
            game(false).rule_for(Italy, order),
            game(true).rule_for(Italy, order),
            "{order:?}"
        );
        assert_eq!(
            game(false).apply_for(Italy, order),
            game(true).apply_for(Italy, order),
            "{order:?}"
        );
    }
    let claim = scuttle("ghost");
    assert_eq!(
        game(false).rule_for(Italy, &claim),
        game(true).rule_for(Italy, &claim)
    );
}

#[test]
fn a_nation_takes_its_own_steps_and_no_others() {
    let mut game = game(true);
    let refusal = game.apply_for(France, &scuttle("ghost")).unwrap_err();
    assert!(matches!(refusal.faults(), [Fault::NotTheirOrder { .. }]));
    game.apply_for(Italy, &scuttle("ghost")).unwrap();
    assert_eq!(game.ship(&"ghost".into()), None);
    game.apply_for(Italy, &Action::build(Italy, Item::Port, 2))
        .unwrap();
    assert_eq!(game.treasury(Italy), Money::whole(370));
}

/// The nations that are told these words in the outcome of a step.
fn told(step: &Action, words: &str) -> Vec<Nation> {
    let outcome = game(false).check(step).unwrap();
    let hears = |&nation: &Nation| {
        outcome
            .known_to(nation, step)
            .effects()
            .any(|it| it.to_string().contains(words))
    };
    Nation::ALL.iter().copied().filter(hears).collect()
}

#[test]
fn a_reason_reaches_its_parties_and_news_reaches_all() {
    let mut holdings = Holdings::default();
    holdings.chips = Some(3);
    let mut values = Overrides::default();
    values.nations = [(France, holdings.clone()), (Spain, holdings)].into();
    assert_eq!(
        told(&Action::adjust("a bribe", values), "bribe"),
        [France, Spain]
    );
    assert_eq!(
        told(&Action::adjust("a bribe", Overrides::default()), "bribe"),
        []
    );
    assert_eq!(
        told(
            &Action::News {
                text: "a bribe".into()
            },
            "bribe"
        ),
        Nation::ALL
    );
}

#[test]
fn a_battle_is_public_and_its_losses_are_not() {
    let mut battle = Battle::new("sudan", &[Britain], &[France]);
    battle
        .losses
        .insert(France, [(LandUnit::Regular, 2)].into());
    let step = Action::BattleFor(battle.into());
    assert_eq!(
        told(&step, "sudan is won by Britain against France"),
        Nation::ALL
    );
    assert_eq!(told(&step, "regular"), [France]);
    assert!(step.is_known_to(France) && !step.is_known_to(Britain));
}

#[test]
fn a_victor_is_not_told_why_a_claim_to_named_pieces_fails() {
    let bare = Action::surrender(Britain, SurrenderKind::Conditional, Italy, Some(Term::B));
    assert!(bare.is_refusal_known_to(Italy));
    assert!(!scuttle("ghost").is_refusal_known_to(Italy));
    assert!(scuttle("ghost").is_refusal_known_to(Britain));
}

#[test]
fn a_payee_knows_that_its_tribute_has_come_but_not_from_what_income() {
    let mut game = Game::new(Setup::default()).unwrap();
    for step in [
        Action::DeclareWar {
            by: Italy,
            on: Spain,
        },
        Action::surrender(Spain, SurrenderKind::Conditional, Italy, Some(Term::B)),
        Action::EndTurn { year: None },
        Action::collect_income(Spain),
    ] {
        game.apply(&step).unwrap();
    }
    let told = |viewer| game.setup_for(viewer).position.nations[&Spain].collected;
    assert_eq!([Italy, France].map(told), [Some(Money::ZERO), None]);
}
