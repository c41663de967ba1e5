//! Positions far larger than real play, where the shortcuts for crowds and the limits come in.

use armada_rules::{
    Action, Choice, City, EvenSpread, Game, Hex, Kind, Name, Nation, Phase, Setup, Side, Sighting,
    Stores, Terrain, Unit,
};
use rstest::rstest;

fn hex(text: &str) -> Hex {
    text.parse().unwrap()
}

fn names(prefix: &str, count: usize) -> Vec<Name> {
    (0..count)
        .map(|n| format!("{prefix}{n:04}").into())
        .collect()
}

fn ship(nation: Nation, at: &str, strength: u16) -> Unit {
    Unit::new(nation, Kind::DeepDraft, [strength]).at(hex(at))
}

fn crowd(ships: &[Name], unit: &Unit) -> Setup {
    let mut setup = Setup::default();
    setup.position.phase = Some(Phase::NavalMovement);
    setup
        .position
        .units
        .extend(ships.iter().map(|name| (name.clone(), unit.clone())));
    setup
}

#[test]
fn a_crowd_stays_in_order_as_ships_come_and_go() {
    let ships = names("s", 90);
    let mut game = Game::new(crowd(&ships, &ship(Nation::Spanish, "1010", 1))).unwrap();
    let start = game.clone();
    let third = |skip| Vec::from_iter(ships.iter().skip(skip).step_by(3).cloned());
    for (skip, to) in [(1, "1011"), (0, "1011"), (1, "1010"), (0, "1010")] {
        game.apply(&Action::Sail {
            units: third(skip),
            to: hex(to),
            wind: None,
            coastal: false,
        })
        .unwrap();
        assert_eq!(game, Game::new(game.setup()).unwrap());
    }
    assert!(game.units_in(hex("1010")).eq(start.units_in(hex("1010"))));
}

/// Each ship carries one point, and the Dutch may not put to sea.
#[rstest]
fn interceptors_leave_just_enough_ships_for_their_troops(#[values(3, 99, 100, 180)] points: u16) {
    let ships = names("e", 250);
    let mut lookout = ship(Nation::English, "1010", 1);
    (lookout.munitions, lookout.capacity) = (Some(1), Some([1].into()));
    let (mut dutch, mut target) = (
        Unit::new(Nation::Dutch, Kind::Land, [points]),
        ship(Nation::Spanish, "1012", 1),
    );
    (dutch.aboard, target.sighting) = (ships.first().cloned(), Some(Sighting::Spotted));
    let mut setup = crowd(&ships, &lookout);
    setup.given.other_terrain = Some(Terrain::Sea);
    setup
        .position
        .units
        .extend([("dutch".into(), dutch), ("x".into(), target)]);
    let mut game = Game::new(setup).unwrap();
    game.apply(&Action::Intercept {
        target: "x".into(),
        units: None,
        at: hex("1011"),
        cut_off: Vec::new(),
    })
    .unwrap();
    assert_eq!(
        game.units_in(hex("1011")).count(),
        250 - usize::from(points)
    );
}

#[rstest]
#[case(100, 100 * 99)]
#[case(300, 50_000 - 301 * 6)]
fn fleets_pair_off_until_the_list_is_full(#[case] fleets: usize, #[case] pairs: usize) {
    let mut setup = crowd(&names("s", fleets), &ship(Nation::Spanish, "1010", 1));
    for (name, unit) in &mut setup.position.units {
        unit.fleet = Some(name.clone());
        setup
            .position
            .fleets
            .insert(name.clone(), Stores::default());
    }
    let game = Game::new(setup).unwrap();
    let combines = |choice: &Choice| {
        choice
            .actions()
            .any(|step| matches!(step, Action::CombineFleets { .. }))
    };
    let choices = game.candidates(Side::Spanish).map(|each| each.choice);
    assert_eq!(choices.filter(combines).count(), pairs);
}

#[rstest]
fn a_search_that_reached_its_bound_is_made_again_only_if_that_is_raised(
    #[values(true, false)] forced: bool,
) {
    let mut setup = crowd(&names("s", 3), &ship(Nation::Spanish, "1010", 4));
    setup
        .position
        .units
        .insert("t".into(), ship(Nation::Spanish, "1010", 2));
    setup.readings.even_spread = EvenSpread::Points;
    for (name, at) in [("lisbon", "0238"), ("cadiz", "0544")] {
        let mut port = City::new(hex(at));
        (port.port, port.side, port.activation_value) = (true, Some(Side::Spanish), Some(7));
        setup.given.cities.insert(name.into(), port);
    }
    let plan = || {
        let lisbon = names("s", if forced { 1 } else { 2 });
        let ports = [
            ("lisbon".into(), lisbon),
            ("cadiz".into(), ["s0002".into(), "t".into()].into()),
        ];
        Action::Deactivate {
            ports: ports.into(),
            forced,
            side: None,
            best_plan: None,
        }
    };
    let is_bound = |setup: &Setup| {
        Game::new(setup.clone())
            .unwrap()
            .check(&plan())
            .is_err_and(|refusal| !refusal.needs().is_empty())
    };
    setup.given.search_limit = Some(0);
    let mut game = Game::new(setup).unwrap();
    game.apply(&plan()).unwrap_err();
    let mut setup = game.setup();
    assert!(setup.given.searched.values().eq([&0]));

    setup.given.search_limit = Some(1_000_000);
    assert!(!is_bound(&setup));
    setup
        .given
        .searched
        .values_mut()
        .for_each(|spent| *spent = 1_000_000);
    assert!(is_bound(&setup));
    setup
        .position
        .units
        .insert("t".into(), ship(Nation::Spanish, "1010", 1));
    assert!(!is_bound(&setup), "other ships make another search");
}
