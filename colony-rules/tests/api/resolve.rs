//! A turn's orders, resolved together.

use std::collections::BTreeMap;

use colony_rules::Nation::{Britain, France, Germany, Italy, Portugal, Spain};
use colony_rules::SurrenderKind::{Conditional, Unconditional};
use colony_rules::{
    Action, Claim, Fate, Game, Item, LandUnit, Money, Name, Nation, PieceKind, Points, Setup, Term,
};

fn at_war(wars: &[[Nation; 2]]) -> Game {
    let mut setup = Setup::default();
    setup.position.wars = wars.to_vec();
    setup.position.year = Some(1880);
    Game::new(setup).unwrap()
}

/// Plays the orders, and gives each nation's fates and the questions in words.
fn play<const N: usize>(
    game: &mut Game,
    orders: [(Nation, Vec<Action>); N],
) -> (BTreeMap<Nation, String>, Vec<String>) {
    let turn = game.resolve(&orders.into());
    for step in &turn.steps {
        game.apply(step).unwrap();
    }
    let words = |fates: &Vec<Fate>| Vec::from_iter(fates.iter().map(Fate::to_string)).join(" | ");
    (
        turn.fates
            .iter()
            .map(|(&nation, fates)| (nation, words(fates)))
            .collect(),
        turn.questions.iter().map(ToString::to_string).collect(),
    )
}

fn gives_up(victors: &[Nation]) -> Action {
    let to = victors.iter().map(|&victor| Claim::new(victor, None));
    Action::Surrender {
        by: Spain,
        kind: Conditional,
        to: to.collect(),
    }
}

fn takes(victor: Nation, term: Term, ships: &[&str]) -> Action {
    let mut claim = Claim::new(victor, Some(term));
    claim.ships = ships.iter().copied().map(Name::new).collect();
    if term == Term::E {
        claim.units = vec![LandUnit::Guard];
    }
    Action::Surrender {
        by: Spain,
        kind: Conditional,
        to: vec![claim],
    }
}

fn joins(nation: Nation, ships: &[&str]) -> Action {
    let ships = ships.iter().copied().map(Name::new).collect();
    Action::JoinFleet {
        nation,
        fleet: "home".into(),
        ships,
    }
}

#[test]
fn a_joint_act_needs_both_parties() {
    let mut game = at_war(&[[France, Spain]]);
    let ally = |between| Action::FormAlliance { between };
    let peace = Action::NegotiatePeace {
        between: [France, Spain],
        term: None,
    };
    let pact = |turns| Action::SignPact {
        between: [Germany, Italy],
        turns,
    };
    let (fates, questions) = play(
        &mut game,
        [
            (
                Britain,
                vec![ally([Britain, Portugal]), ally([Britain, Italy])],
            ),
            (Portugal, vec![ally([Portugal, Britain])]),
            (Spain, vec![peace, ally([Britain, Italy])]),
            (Germany, vec![pact(3)]),
            (Italy, vec![pact(4)]),
        ],
    );
    assert_eq!(
        fates[&Britain],
        "carried out | Italy sent no matching order"
    );
    assert_eq!(
        fates[&Spain],
        "France sent no matching order | left to the moderator"
    );
    assert_eq!(
        [game.chips(Britain), game.chips(Portugal), game.chips(Italy)],
        [2, 2, 0]
    );
    assert!(game.at_war([France, Spain]) && game.clocks().is_empty());
    assert_eq!(questions.len(), 2);
    assert_eq!(
        questions[0],
        "Germany and Italy both order a pact, for different lengths: which stands?"
    );
}

#[test]
fn a_surrender_and_its_terms_make_one_step_and_tribute_cannot_be_dodged() {
    let mut game = at_war(&[[France, Spain], [Britain, Spain]]);
    let orders = [
        (Spain, vec![gives_up(&[France, Britain])]),
        (France, vec![takes(France, Term::B, &[])]),
        (Britain, vec![takes(Britain, Term::C, &["1 merchant"])]),
    ];
    assert_eq!(game.resolve(&orders.clone().into()).steps.len(), 7);
    play(&mut game, orders);
    assert_eq!(
        [Spain, France, Britain].map(|nation| game.chips(nation)),
        [-5, 7, 7]
    );
    assert_eq!(
        game.owner(PieceKind::Ship, &"spain-merchant-1".into()),
        Some(Britain)
    );
    game.apply(&Action::EndTurn { year: None }).unwrap();
    play(&mut game, []);
    assert_eq!(game.treasury(Spain), Money::from_hundredths(30_000 - 3_750));
}

#[test]
fn a_surrender_stands_with_the_victors_that_accept_it() {
    let mut game = at_war(&[[France, Spain], [Britain, Spain]]);
    let offer = (Spain, vec![gives_up(&[France, Britain])]);
    let (fates, _) = play(
        &mut game,
        [offer.clone(), (France, vec![takes(France, Term::F, &[])])],
    );
    assert_eq!(
        fates[&Spain],
        "carried out with France, but Britain sent no matching order"
    );
    assert!(game.at_war([Britain, Spain]));
    let (fates, _) = play(
        &mut game,
        [offer, (Britain, vec![takes(Britain, Term::G, &[])])],
    );
    assert_eq!(fates[&Spain], "carried out");
    assert_eq!(
        [Spain, France, Britain].map(|nation| game.chips(nation)),
        [-5, 7, 7]
    );
}

#[test]
fn a_victor_cannot_harden_a_surrender_or_impose_one() {
    let demand = (
        France,
        vec![Action::surrender(
            Spain,
            Unconditional,
            France,
            Some(Term::B),
        )],
    );
    let mut game = at_war(&[[France, Spain]]);
    let (fates, _) = play(&mut game, [demand.clone()]);
    assert_eq!(fates[&France], "Spain sent no matching order");
    let (_, questions) = play(&mut game, [demand, (Spain, vec![gives_up(&[France])])]);
    assert_eq!(
        questions,
        ["France and Spain do not order the same surrender: which stands?"]
    );
    assert!(game.at_war([France, Spain]));
}

#[test]
fn victors_that_want_the_same_thing_are_left_to_the_moderator() {
    let ship = "spain-battleship-1";
    for (term, ships, wanted) in [
        (Term::D, &[ship][..], ship),
        (Term::E, &[], "more than the loser has"),
    ] {
        let mut game = at_war(&[[France, Spain], [Britain, Spain]]);
        let (fates, questions) = play(
            &mut game,
            [
                (Spain, vec![gives_up(&[France, Britain])]),
                (France, vec![takes(France, term, ships)]),
                (Britain, vec![takes(Britain, term, ships)]),
            ],
        );
        assert_eq!(
            questions,
            [format!("Britain and France claim {wanted}: who has what?")]
        );
        assert_eq!(
            fates[&France],
            "the surrender stands, and the term is left to the moderator"
        );
        assert!(game.ship(&ship.into()).is_some() && game.land(Spain, LandUnit::Guard) == 1);
        let (fates, _) = play(&mut game, [(France, vec![takes(France, term, ships)])]);
        assert_eq!(fates[&France], "carried out");
    }
}

#[test]
fn a_secret_name_neither_refuses_nor_informs() {
    let seen = |british: &str| {
        let mut game = at_war(&[]);
        let build = |nation, name| Action::build_named(nation, Item::Merchant, name);
        let (first, _) = play(
            &mut game,
            [
                (Britain, vec![build(Britain, british)]),
                (Italy, vec![build(Italy, "Victory")]),
            ],
        );
        game.apply(&Action::EndTurn { year: None }).unwrap();
        let orders = vec![
            joins(Italy, &["Victory"]),
            joins(Italy, &["Nile"]),
            build(Italy, "Victory"),
            Action::move_fleet(Italy, "home", 1),
        ];
        let forecast = game.forecast(Italy, &orders);
        let (second, _) = play(&mut game, [(Italy, orders)]);
        (
            first[&Italy].clone(),
            second[&Italy].clone(),
            forecast,
            game.setup_for(Italy),
        )
    };
    let clash = seen("Victory");
    assert_eq!(clash, seen("Nile"));
    assert_eq!(clash.0, "carried out");
    assert_eq!(
        clash.1,
        "carried out | refused: there is no ship named Nile | refused: the name Victory is taken | carried out"
    );
}

#[test]
fn a_forecast_does_not_look_at_the_losers_forces() {
    let game = at_war(&[[France, Spain]]);
    let forecast = |ship| game.forecast(France, &[takes(France, Term::D, &[ship])]);
    assert_eq!(forecast("spain-battleship-1"), forecast("no-such-ship"));
}

#[test]
fn ships_are_named_by_count_and_type() {
    let game = at_war(&[]);
    let named = game.name_ships(&joins(
        Italy,
        &[
            "italy-battleship-1",
            "2 battleships",
            "1 merchant ship from first",
        ],
    ));
    let ships = [
        "italy-battleship-1",
        "italy-battleship-2",
        "italy-battleship-3",
        "italy-merchant-1",
    ];
    assert_eq!(named.unwrap(), joins(Italy, &ships));
    let fault = game
        .name_ships(&joins(Italy, &["3 merchants"]))
        .unwrap_err();
    assert_eq!(
        fault.to_string(),
        "Italy has 2 merchants that this order can use, not 3"
    );
}

/// An order that a nation might send, sensible or not.
fn any_order(rng: &mut fastrand::Rng, nation: Nation) -> Action {
    let other = Nation::ALL[rng.usize(..3)];
    let between = if rng.bool() {
        [nation, other]
    } else {
        [other, nation]
    };
    let term = rng.choice([Term::B, Term::D, Term::F, Term::H]).unwrap();
    let mut claim = Claim::new(nation, Some(term));
    if term == Term::D {
        claim.ships = vec![format!("{}-battleship-1", other.id()).into()];
    }
    match rng.u8(..11) {
        0 => Action::DeclareWar {
            by: nation,
            on: other,
        },
        1 => Action::FormAlliance { between },
        2 => Action::BreakAlliance {
            by: nation,
            with: other,
            refused_aid: rng.bool(),
        },
        3 => Action::SignPact {
            between,
            turns: rng.u32(1..3),
        },
        4 => Action::CancelPact { between },
        5 => Action::NegotiatePeace {
            between,
            term: None,
        },
        6 => Action::surrender(nation, Conditional, other, None),
        7 => Action::Surrender {
            by: other,
            kind: Conditional,
            to: vec![claim],
        },
        8 => Action::build_named(nation, Item::Merchant, format!("ship-{}", rng.u8(..4))),
        9 => joins(nation, &["2 merchants"]),
        _ => Action::move_fleet(nation, "home", 1),
    }
}

#[test]
fn the_kinds_of_order_can_be_listed_in_any_order() {
    let (mut rng, mut joint) = (fastrand::Rng::with_seed(16), 0);
    for _ in 0..30 {
        let mut game = at_war(&[[Britain, France], [France, Germany]]);
        for _ in 0..4 {
            let mut orders = BTreeMap::new();
            for nation in [Britain, France, Germany] {
                orders.insert(
                    nation,
                    Vec::from_iter((0..10).map(|_| any_order(&mut rng, nation))),
                );
            }
            let turn = game.resolve(&orders);
            for list in orders.values_mut() {
                let mut kinds = Vec::from_iter(list.iter().map(std::mem::discriminant));
                rng.shuffle(&mut kinds);
                list.sort_by_key(|order| {
                    kinds
                        .iter()
                        .position(|kind| *kind == std::mem::discriminant(order))
                });
            }
            assert_eq!(game.resolve(&orders).steps, turn.steps);
            for step in &turn.steps {
                game.apply(step).unwrap();
                joint += usize::from(matches!(
                    step,
                    Action::Surrender { .. } | Action::FormAlliance { .. }
                ));
            }
            game.apply(&Action::EndTurn { year: None }).unwrap();
        }
    }
    assert!(joint > 20, "only {joint} joint acts were made");
}

#[test]
fn a_nation_may_order_its_own_income_and_no_other() {
    let collect = || vec![Action::collect_income(Spain)];
    let (fates, questions) = play(&mut at_war(&[]), [(Spain, collect()), (Italy, collect())]);
    assert_eq!(fates[&Spain], "carried out");
    assert_eq!(
        questions,
        ["order 1 of Italy is not one that it can give alone: is it to be entered?"]
    );
}

#[test]
fn two_nations_that_upgrade_one_unlisted_territory_are_left_to_the_moderator() {
    let upgrade = |nation, name: &str| {
        let order = Action::Build {
            nation,
            item: Item::Colony,
            count: 1,
            name: Some(name.into()),
            eligible: Some(true),
        };
        (nation, vec![order])
    };
    let orders = [
        upgrade(Britain, "egypt"),
        upgrade(France, "egypt"),
        upgrade(Spain, "cuba"),
    ];
    let mut game = at_war(&[]);
    for nation in [Britain, France, Spain] {
        let price = Action::adjust_money("The price of a colony", nation, Money::whole(400));
        game.apply(&price).unwrap();
    }
    let (fates, questions) = play(&mut game, orders);
    assert_eq!(questions, ["Britain and France claim egypt: who has what?"]);
    assert_eq!(fates[&Britain], "left to the moderator");
    assert_eq!(fates[&France], "left to the moderator");
    assert_eq!(fates[&Spain], "carried out");
}

#[test]
fn a_nations_own_game_keeps_the_others_public_standing() {
    let mut setup = Setup::default();
    let spain = setup.position.nations.entry(Spain).or_default();
    (spain.chips, spain.spaces, spain.points) = (Some(3), Some(9), Some(Points::whole(8)));
    (spain.victory_level, spain.ending_level) = (Some(Points::whole(31)), Some(Points::whole(41)));
    let game = Game::new(setup).unwrap();
    let spain = &game.setup_for(Italy).position.nations[&Spain];
    assert_eq!((spain.chips, spain.spaces), (Some(3), Some(9)));
    assert_eq!(
        [spain.points, spain.victory_level, spain.ending_level],
        [8, 31, 41].map(|rate| Some(Points::whole(rate)))
    );
}

#[test]
fn a_view_tells_of_no_namesake() {
    use colony_rules::{Action, Game, Item, Nation, Setup};

    let mut game = Game::new(Setup::default()).unwrap();
    let order = |nation| {
        (
            nation,
            vec![Action::build_named(nation, Item::Merchant, "Victory")],
        )
    };
    for step in game
        .resolve(&[Nation::Britain, Nation::Italy].map(order).into())
        .steps
    {
        game.apply(&step).unwrap();
    }
    for nation in [Nation::Britain, Nation::Italy] {
        let view = game.view(nation);
        let pending = view.nations[&nation].pending.as_ref().unwrap();
        assert_eq!(pending[0].name, Some("Victory".into()));
    }
}

#[test]
fn a_pact_of_one_length_from_both_parties_is_signed() {
    let mut game = at_war(&[]);
    let pact = || {
        vec![Action::SignPact {
            between: [Germany, Italy],
            turns: 3,
        }]
    };
    let (fates, questions) = play(&mut game, [(Germany, pact()), (Italy, pact())]);
    assert_eq!([&fates[&Germany], &fates[&Italy]], ["carried out"; 2]);
    assert!(questions.is_empty() && !game.clocks().is_empty());
}
