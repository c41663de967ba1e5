//! Positions far larger than real play, where the limits come in.

use colony_rules::Nation::{Britain, France};
use colony_rules::{Game, Setup, Ship, ShipType};
use rstest::rstest;

#[rstest]
#[case(200, 40_000)]
#[case(1_000, 50_000)]
fn shots_are_proposed_until_the_list_is_full(#[case] each: usize, #[case] shots: usize) {
    let navy = |nation| {
        (0..each).map(move |n| {
            (
                format!("{nation}{n}").into(),
                Ship::new(nation, ShipType::Cruiser),
            )
        })
    };
    let mut setup = Setup::default();
    setup.position.ships = Some(navy(Britain).chain(navy(France)).collect());
    setup.position.wars.push([Britain, France]);
    let game = Game::new(setup).unwrap();
    let proposed = game.candidates(Britain).size_hint().1.unwrap();
    assert!((shots..shots + 100).contains(&proposed), "{proposed}");
}
