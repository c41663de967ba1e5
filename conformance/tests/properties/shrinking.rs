//! The walker itself, tried on a planted fault.

use std::panic::{AssertUnwindSafe, catch_unwind};

use referee_case::games::Colony;
use referee_case::input::Source;
use referee_case::{Case, Play, Rules};

use super::findings::one_step;
use super::walk::walk_from;
use crate::walker::{case_file, verb};

fn read(file: &str) -> Play<Colony> {
    Play::read(&Case::read(&Source::new("game.toml", file)).unwrap()).unwrap()
}

/// Eight fleets of one ship, and a step that sails each.
fn crowded() -> Play<Colony> {
    let fleet = |n| {
        format!(
            "[position.ships.ship-{n}]\nnation = 'france'\ntype = 'cruiser'\nfleet = 'f{n}'\n\
             [[step]]\ndo = 'move-fleet'\nnation = 'france'\nfleet = 'f{n}'\nzones = 1\n"
        )
    };
    read(&format!(
        "game = 'colony'\n{}",
        String::from_iter((1..=8).map(fleet))
    ))
}

/// The fault is that a fleet sails late in a crowded game. One step and one ship are enough to sail.
#[test]
fn a_failure_shrinks_to_a_simple_case_file() {
    let ships = |play: &Play<Colony>| play.setup.position.ships.iter().flatten().count();
    let (mut played, mut failures) = (None, Vec::new());
    let walked = catch_unwind(AssertUnwindSafe(|| {
        walk_from(&[crowded()], 200, |stride| {
            match &mut played {
                Some(Play { actions, .. }) if stride.index > 0 => {
                    actions.push(stride.action.clone())
                }
                _ => played = Some(one_step::<Colony>(stride.before, stride.action)),
            }
            let is_late = stride.index > 9 || !failures.is_empty();
            if is_late && stride.judgement.is_ok() && verb(stride.action) == "move-fleet" {
                failures.extend(played.clone());
                panic!("a fleet sails");
            }
        })
    }));
    assert!(walked.is_err());
    assert!(failures[0].actions.len() > 10 && ships(&failures[0]) > 5);

    let file = case_file("shrunk", failures.last().unwrap());
    let shrunk = read(&file);
    assert!(shrunk.actions.len() <= 2 && ships(&shrunk) == 1, "{file}");
    let mut game = Colony::open(shrunk.setup).unwrap();
    let legal = |action| Colony::apply(&mut game, action).is_ok();
    assert!(shrunk.actions.iter().all(legal), "{file}");
}
