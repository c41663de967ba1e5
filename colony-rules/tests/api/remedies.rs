//! The nearest legal steps to an illegal one.

use colony_rules::Nation::{Britain, France, Spain};
use colony_rules::SurrenderKind::{Conditional, Unconditional};
use colony_rules::{
    Action, Claim, Game, Item, LandUnit, Mode, Money, Name, Sea, Setup, SurrenderKind, Term,
};
use rstest::rstest;

/// Spain has £240, has yet to collect, and is at war with France, whose first battleship is crippled.
fn game() -> Game {
    let mut setup = Game::new(Setup::default()).unwrap().setup();
    let position = &mut setup.position;
    (position.year, position.wars) = (Some(1896), vec![[France, Spain]]);
    position.nations.get_mut(&Spain).unwrap().treasury = Some(Money::whole(240));
    let ships = position.ships.as_mut().unwrap();
    ships.get_mut(&"france-battleship-1".into()).unwrap().damage = 2;
    Game::new(setup).unwrap()
}

fn names(list: &str) -> Vec<Name> {
    list.split_whitespace().map(Name::new).collect()
}

fn surrender(kind: SurrenderKind, term: Term, list: &str) -> Action {
    let mut claim = Claim::new(France, Some(term));
    match term {
        Term::A => claim.territories = names(list),
        Term::E => claim.units = vec![LandUnit::Guard],
        _ => claim.ships = names(list),
    }
    Action::Surrender {
        by: Spain,
        kind,
        to: vec![claim],
    }
}

#[rstest]
#[case::price(Action::build(Spain, Item::SupplyPoint, 40), &["order only 16 supply points"])]
#[case::cap(Action::build(Spain, Item::Guard, 9), &["order only 7 guards"])]
#[case::dear_ship(Action::build(Spain, Item::Dreadnaught, 1),
    &["collect Spain's income first, and then order it", "order 1 battleship instead"])]
#[case::full_fleet(
    Action::JoinFleet { nation: Britain, fleet: "third".into(), ships: (1..=5).map(|n| format!("britain-battleship-{n}").into()).collect() },
    &["leave out britain-battleship-5", "make them a new fleet, third-2"])]
#[case::cripple(Action::move_fleet(France, "first", 3),
    &["move 1 sea zone", "take france-battleship-1 out of the fleet first"])]
#[case::cargo(Action::MoveFleet { nation: Spain, fleet: "first".into(), zones: 2, troops: 6 },
    &["move 2 sea zones with 4 land units"])]
#[case::too_much_land(surrender(Conditional, Term::A, "cuba guam"), &["have France take cuba"])]
#[case::both_classes(surrender(Unconditional, Term::C, "spain-battleship-4 spain-merchant-3"),
    &["have France take spain-battleship-4", "have France take spain-merchant-3 and spain-merchant-1"])]
#[case::wrong_class(surrender(Conditional, Term::C, "spain-battleship-4"), &["have France take spain-merchant-1"])]
#[case::too_few_ships(surrender(Unconditional, Term::D, "spain-battleship-4"),
    &["have Spain scuttle spain-battleship-4 and spain-battleship-1 for France"])]
#[case::too_few_units(surrender(Unconditional, Term::E, ""), &["have Spain disband 1 guard and 2 regulars for France"])]
#[case::term_in_a_peace(Action::NegotiatePeace { between: [France, Spain], term: Some(Term::B) },
    &["make the peace without term B"])]
#[case::blockade_at_sea(Action::Intercept { sea: Sea::Open, modes: [Mode::Blockade, Mode::Evasive], roll: 7 },
    &["patrol instead of blockading"])]
#[case::legal(Action::build(Spain, Item::Guard, 1), &[])]
#[case::no_way_out(Action::fire("spain-merchant-1", "france-merchant-1", 1, None), &[])]
fn a_breach_has_its_remedies(#[case] step: Action, #[case] advice: &[&str]) {
    let remedies = game().remedies(&step);
    assert_eq!(
        Vec::from_iter(remedies.iter().map(ToString::to_string)),
        advice
    );
    for remedy in remedies {
        game().apply(&remedy.action).unwrap();
    }
}

#[test]
fn a_victor_is_not_advised_from_the_losers_secrets() {
    let mut game = game();
    game.apply(&Action::surrender(Spain, Unconditional, France, None))
        .unwrap();
    let claim = surrender(Unconditional, Term::D, "spain-battleship-4");
    assert_eq!(game.remedies(&claim).len(), 1);
    assert_eq!(game.remedies_for(France, &claim), []);

    let order = Action::build(Spain, Item::Guard, 9);
    assert_eq!(game.remedies_for(Spain, &order), game.remedies(&order));
    assert_eq!(game.remedies_for(France, &order), []);
}
