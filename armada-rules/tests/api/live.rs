//! Reading and changing a game in progress, and what it waits for.

use armada_rules::{
    Action, Awaited, Choice, Effect, Game, Hex, Kind, Nation, Phase, Setup, Side, Unit,
};
use serde_json::{from_value, json};

fn hex(number: &str) -> Hex {
    number.parse().unwrap()
}

fn galleon(nation: Nation, at: &str) -> Unit {
    Unit::new(nation, Kind::DeepDraft, [6, 3])
        .with_stores(2, 2)
        .at(hex(at))
}

fn spain_to_sail() -> Game {
    let mut setup = Setup::default();
    (setup.position.phase, setup.position.phasing) =
        (Some(Phase::NavalMovement), Some(Side::Spanish));
    let mut game = Game::new(setup).unwrap();
    game.add_unit("rata", galleon(Nation::Spanish, "1014"))
        .unwrap();
    game.add_unit("ark", galleon(Nation::English, "1010"))
        .unwrap();
    game
}

fn awaited(game: &Game) -> Vec<String> {
    game.awaited().iter().map(Awaited::to_string).collect()
}

#[test]
fn the_other_side_is_told_that_it_may_spot_and_intercept() {
    let (mut game, play) = (
        spain_to_sail(),
        "Spain may act, or end the Naval Movement Phase",
    );
    game.apply(&Action::sail(["rata"], hex("1013"))).unwrap();
    assert_eq!(awaited(&game), [play]);
    game.apply(&Action::sail(["rata"], hex("1012"))).unwrap();
    assert_eq!(
        awaited(&game),
        ["England may try to spot rata in 1012", play]
    );
    game.apply(&Action::spot("rata", 6)).unwrap();
    assert_eq!(awaited(&game), ["England may intercept rata in 1012", play]);
    game.apply(&Action::intercept("rata", hex("1011"))).unwrap();
    assert_eq!(awaited(&game), [play]);
}

#[test]
fn only_the_phasing_side_is_offered_the_next_phase() {
    let (game, hand_over) = (
        spain_to_sail(),
        Action::next_phase(Phase::NavalMovement, Side::English),
    );
    assert_eq!(game.actions(Side::English), []);
    assert!(
        game.actions(Side::Spanish)
            .contains(&Choice::Certain(hand_over))
    );
}

#[test]
fn a_counter_is_added_whole_or_not_at_all() {
    let mut game = spain_to_sail();
    let before = game.clone();
    let taken = game
        .add_unit("ark", galleon(Nation::English, "1009"))
        .unwrap_err();
    assert_eq!(taken.faults()[0].key(), "position.units.ark");
    game.add_unit("bear", galleon(Nation::English, "1014"))
        .unwrap_err();
    assert_eq!(game, before);
    assert_eq!(
        game.unit(&"ark".into()),
        Some(galleon(Nation::English, "1010"))
    );
    assert_eq!(game.unit(&"bear".into()), None);
}

#[test]
fn a_late_fact_answers_what_was_asked() {
    let mut game = spain_to_sail();
    let pay = Action::ducats("a bribe", Side::Spanish, -5);
    assert_eq!(
        game.check(&pay).unwrap_err().needs()[0].key(),
        "position.treasury.spanish"
    );
    game.amend(|setup| setup.position.treasury.spanish = Some(8))
        .unwrap();
    game.apply(&pay).unwrap();
    assert_eq!(game.treasury(Side::Spanish), Some(3));
}

#[test]
fn one_siege_is_read() {
    let troops = |nation| json!({"nation": nation, "kind": "land", "hex": "2012", "strength": 4});
    let setup = json!({"position": {
        "units": {"tercio": troops("spanish"), "garrison": troops("english")},
        "sieges": {"2012": {"besieger": "spanish", "from": "2011"}},
    }});
    let game = Game::new(from_value(setup).unwrap()).unwrap();
    let siege = game.siege(hex("2012")).unwrap();
    assert_eq!((siege.besieger, siege.from), (Side::Spanish, hex("2011")));
    assert_eq!(game.siege(hex("2011")), None);
    assert!(game.sieges().eq([(hex("2012"), siege)]));
}

#[test]
fn a_reduced_unit_is_told_its_steps() {
    let mut game = spain_to_sail();
    game.add_unit(
        "barge",
        Unit::new(Nation::Walloon, Kind::Barge, [0, 0, 0]).at(hex("1014")),
    )
    .unwrap();
    let damage = from_value(json!({"adjust": {"reason": "a gale", "damage": ["barge"]}})).unwrap();
    for left in [2, 1] {
        let told = game.apply(&damage).unwrap().effects().last();
        assert!(matches!(told, Some(Effect::Reduced { steps_left, .. }) if steps_left == left));
    }
}
