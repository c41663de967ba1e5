//! Plays a short war through the public API, and prints each ruling.

use colony_rules::Nation::{France, Spain};
use colony_rules::{
    Action, Claim, Game, Item, Money, Nation, Setup, SetupError, SurrenderKind, Term,
};

fn main() -> Result<(), SetupError> {
    let mut setup = Setup::default();
    setup.position.year = Some(1884);
    let mut game = Game::new(setup)?;

    let collect = |nation: Nation| Action::CollectIncome {
        nation,
        spaces: None,
        other: Money::ZERO,
    };
    let build = |item, count| Action::Build {
        nation: France,
        item,
        count,
        name: None,
        eligible: None,
    };
    let fire = |roll, solid_roll| Action::Fire {
        by: "france-battleship-1".into(),
        at: "spain-battleship-1".into(),
        roll,
        solid_roll,
    };
    let steps = [
        collect(France),
        build(Item::Dreadnaught, 1),
        build(Item::Regular, 3),
        Action::DeclareWar {
            by: France,
            on: Spain,
        },
        fire(4, None),
        fire(4, Some(5)),
        fire(1, Some(2)),
        Action::Surrender {
            by: Spain,
            kind: SurrenderKind::Conditional,
            to: vec![Claim::new(France, Some(Term::B))],
        },
        Action::EndTurn { year: Some(1885) },
        collect(Spain),
        Action::DeclareWar {
            by: Spain,
            on: France,
        },
    ];
    for step in &steps {
        match game.apply(step) {
            Ok(outcome) => outcome
                .effects()
                .for_each(|effect| println!("legal: {effect}")),
            Err(refusal) => println!("{refusal}"),
        }
    }

    for duty in game.duties().iter().filter(|duty| duty.is_known_to(Spain)) {
        println!("open: {duty}");
    }
    for (item, most) in game.affordable(Spain) {
        println!("Spain can afford: {item} x{most}");
    }
    println!("Spain has {} listed actions", game.actions(Spain).len());
    Ok(())
}
