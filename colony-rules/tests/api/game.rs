//! The queries that a game program uses.

use std::hash::{BuildHasher, RandomState};

use colony_rules::Nation::{Britain, France, Germany, Italy, Spain};
use colony_rules::{
    Action, Ban, BanKind, Claim, Effect, Era, Fort, Game, Item, LandUnit, MAX_PIECES, Money, Name,
    Nation, Order, PieceKind, Points, Port, Position, Setup, Ship, ShipType, SurrenderKind, Term,
};
use rstest::rstest;

fn game(edit: impl FnOnce(&mut Position)) -> Game {
    let mut setup = Setup::default();
    edit(&mut setup.position);
    Game::new(setup).unwrap()
}

fn play(game: &mut Game, actions: impl IntoIterator<Item = Action>) {
    for action in actions {
        game.apply(&action).unwrap();
    }
}

fn collect(nation: Nation) -> Action {
    Action::CollectIncome {
        nation,
        spaces: None,
        other: Money::ZERO,
    }
}

fn build(nation: Nation, item: Item, count: u32) -> Action {
    Action::Build {
        nation,
        item,
        count,
        name: None,
        eligible: None,
    }
}

const END_TURN: Action = Action::EndTurn { year: None };

#[rstest]
#[case(Britain, 33, 3)]
#[case(France, 15, 1)]
#[case(Italy, 9, 1)]
fn the_opening_navies_are_in_legal_fleets(
    #[case] nation: Nation,
    #[case] total: usize,
    #[case] fleets: usize,
) {
    let ships = game(|_| {}).position().ships.unwrap();
    let own: Vec<_> = ships
        .values()
        .filter(|ship| ship.nation == nation)
        .collect();
    let mut battleships = std::collections::BTreeMap::new();
    for ship in own.iter().filter(|ship| ship.kind == ShipType::Battleship) {
        *battleships.entry(ship.fleet.clone().unwrap()).or_insert(0) += 1;
    }
    assert_eq!((own.len(), battleships.len()), (total, fleets));
    assert!(battleships.values().all(|&count| count <= 10));
}

#[test]
fn duties_give_the_turns_that_are_left_and_keep_secrets() {
    let mut game = game(|position| {
        position.turn = 7;
        position.wars = vec![[France, Spain]];
        position.bans = vec![Ban::new(Italy, BanKind::Ships, 11)];
    });
    let to = vec![Claim::new(France, Some(Term::B))];
    play(
        &mut game,
        [Action::Surrender {
            by: Spain,
            kind: SurrenderKind::Conditional,
            to,
        }],
    );
    let texts = |game: &Game, viewer| -> Vec<_> {
        let known = game
            .duties()
            .into_iter()
            .filter(|duty| duty.is_known_to(viewer));
        known.map(|duty| duty.to_string()).collect()
    };
    assert!(
        texts(&game, Italy).contains(
            &"25% tribute: Spain pays France in turns 8 and 9; war allowed from 11".into()
        )
    );

    play(
        &mut game,
        [
            END_TURN,
            END_TURN,
            collect(Spain),
            build(Spain, Item::Guard, 2),
        ],
    );
    let clocks = [
        "France and Spain must keep the peace to the end of turn 10; war allowed from 11",
        "25% tribute: Spain pays France in turn 9; war allowed from 11",
        "Italy may not build ships in turns 9 to 11",
    ];
    assert_eq!(
        texts(&game, Spain),
        [&clocks[..], &["Spain receives 2 guards in turn 10"]].concat()
    );
    assert_eq!(
        texts(&game, France),
        [
            &clocks[..],
            &["France has yet to collect its income for turn 9"]
        ]
        .concat()
    );
}

#[test]
fn affordable_is_bounded_by_money_caps_and_the_year() {
    let mut game = game(|position| position.year = Some(1889));
    assert_eq!(game.affordable(Germany), []);
    play(&mut game, [collect(Germany)]);
    let most = [
        (Item::Guard, 7),
        (Item::Regular, 17),
        (Item::Artillery, 5),
        (Item::MountedInfantry, 4),
        (Item::Colonial, 30),
        (Item::SupplyPoint, 11),
        (Item::Merchant, 1),
        (Item::Fort, 1),
        (Item::Port, 2),
    ];
    assert_eq!(game.affordable(Germany), most);
}

#[test]
fn a_shot_has_the_chances_of_the_pieces_as_they_stand() {
    let mut game = game(|position| {
        _ = position
            .forts
            .insert("kiel".into(), Fort::new(Germany, Era::Modern))
    });
    let [ship, fort, merchant] = ["italy-battleship-1", "kiel", "italy-merchant-1"].map(Name::new);
    let solid = |game: &Game| {
        game.shot_chances(&ship, &fort)
            .unwrap()
            .solid_hit
            .to_string()
    };
    assert_eq!(
        (solid(&game), game.is_crippled(&ship)),
        ("1/25".into(), false)
    );
    play(
        &mut game,
        [Action::Fire {
            by: fort.clone(),
            at: ship.clone(),
            roll: 10,
            solid_roll: Some(9),
        }],
    );
    assert_eq!(
        (solid(&game), game.is_crippled(&ship)),
        ("1/50".into(), true)
    );
    assert_eq!(game.ship(&ship).map(|ship| ship.damage), Some(2));
    assert_eq!(game.fort(&fort).map(Fort::full_ch), Some(6));
    assert_eq!(game.owner(PieceKind::Fort, &fort), Some(Germany));
    assert_eq!(game.shot_chances(&merchant, &fort), None);
}

#[test]
fn the_getters_follow_play() {
    let mut game = game(|position| position.nations.entry(Italy).or_default().spaces = Some(7));
    play(
        &mut game,
        [
            collect(Italy),
            build(Italy, Item::Regular, 2),
            Action::FormAlliance {
                between: [Italy, Spain],
            },
            Action::DeclareWar {
                by: Italy,
                on: France,
            },
            Action::SignPact {
                between: [Italy, Britain],
                turns: 1,
            },
            Action::ViolateClaim {
                by: France,
                against: Italy,
            },
        ],
    );
    assert_eq!(
        (game.treasury(Italy), game.bonus(Italy).builds),
        (Money::whole(190), 2)
    );
    assert_eq!(
        (
            game.chips(Italy),
            game.gp(Italy, France),
            game.gp(France, Italy)
        ),
        (-3, 2, 0)
    );
    assert!(game.allied([Spain, Italy]) && !game.allied([Italy, France]));
    assert!(game.at_war([France, Italy]) && !game.at_war([Italy, Spain]));
    assert_eq!(
        game.pending(Italy).collect::<Vec<_>>(),
        [&Order::new(Item::Regular, 2)]
    );
    play(&mut game, [Action::EndTurn { year: Some(1881) }]);
    assert_eq!(
        (game.turn(), game.year(), game.clocks().len()),
        (2, Some(1881), 1)
    );
    assert_eq!(
        (game.land(Italy, LandUnit::Regular), game.is_over()),
        (5, false)
    );
    play(
        &mut game,
        [Action::Score {
            points: [(Italy, Points::whole(23))].into(),
        }],
    );
    assert_eq!(
        (game.standing(Italy).schedule(), game.is_over()),
        (Points::whole(15), true)
    );
}

#[test]
fn the_battle_die_modifiers_add_up() {
    let army = [(LandUnit::Artillery, 3), (LandUnit::MountedInfantry, 2)];
    let game = game(|position| position.nations.entry(Britain).or_default().land = army.into());
    let action = Action::LandModifiers {
        nation: Britain,
        units: army.into(),
        enemy_artillery: Some(0),
        casualties: 5,
        natives_only: Some(true),
    };
    let totals = game.check(&action).unwrap().effects().last();
    assert!(
        matches!(
            totals,
            Some(Effect::ModifierTotals {
                nation: Britain,
                combat_round: 2,
                battle_die: 6,
                ..
            })
        ),
        "{totals:?}"
    );
}

#[test]
fn games_are_equal_and_hash_alike_when_their_positions_are() {
    let mut played = game(|_| {});
    let sink = Action::Sink {
        by: Spain,
        ships: vec!["britain-battleship-1".into()],
    };
    play(
        &mut played,
        [
            sink,
            collect(Italy),
            build(Italy, Item::Merchant, 1),
            END_TURN,
        ],
    );
    let mut loaded = game(|position| *position = played.position());
    let hasher = RandomState::new();
    assert_eq!(played, loaded);
    assert_eq!(hasher.hash_one(&played), hasher.hash_one(&loaded));

    play(
        &mut loaded,
        [Action::LeaveFleet {
            nation: Spain,
            ships: vec!["spain-merchant-1".into()],
        }],
    );
    assert_ne!(played, loaded);
    let mut sailed = played.clone();
    play(
        &mut sailed,
        [Action::MoveFleet {
            nation: Spain,
            fleet: "first".into(),
            zones: 1,
            troops: 0,
        }],
    );
    assert_ne!(played, sailed);
    assert_ne!(hasher.hash_one(&played), hasher.hash_one(&sailed));
}

#[rstest]
#[case(MAX_PIECES, 0, true)]
#[case(MAX_PIECES - 1, 1, true)]
#[case(MAX_PIECES, 1, false)]
fn a_position_holds_five_thousand_pieces(
    #[case] ships: usize,
    #[case] ports: usize,
    #[case] loads: bool,
) {
    let names = |count| (0..count).map(|number: usize| Name::new(&number.to_string()));
    let mut setup = Setup::default();
    setup.position.ships = Some(
        names(ships)
            .map(|name| (name, Ship::new(Spain, ShipType::Merchant)))
            .collect(),
    );
    setup.position.ports = names(ports).map(|name| (name, Port::new(Spain))).collect();
    match Game::new(setup) {
        Ok(game) => assert!(loads && names(ships).all(|name| game.ship(&name).is_some())),
        Err(error) => assert!(!loads && error.to_string().contains("at most 5000 ships")),
    }
}

#[rstest]
#[case(3750, "£37.50", "37.5")]
#[case(-5, "-£0.05", "-0.05")]
#[case(22_000, "£220", "220")]
fn amounts_print_exactly(#[case] hundredths: i64, #[case] money: &str, #[case] points: &str) {
    assert_eq!(Money::from_hundredths(hundredths).to_string(), money);
    assert_eq!(Points::from_hundredths(hundredths).to_string(), points);
}
