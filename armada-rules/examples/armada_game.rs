//! Plays an interception through to its combat. The counters and hexes are made up.

use std::error::Error;

use armada_rules::{Action, Choice, Game, Kind, Name, Nation, Phase, Setup, Side, Unit};

fn main() -> Result<(), Box<dyn Error>> {
    let mut setup = Setup::default();
    let position = &mut setup.position;
    (position.phase, position.phasing) = (Some(Phase::NavalMovement), Some(Side::Spanish));
    let mut revenge = Unit::new(Nation::English, Kind::DeepDraft, [6, 3]).at("1010".parse()?);
    revenge.munitions = Some(2);
    position.units.extend([
        (
            "san-martin".into(),
            Unit::new(Nation::Spanish, Kind::DeepDraft, [8, 4]).at("1013".parse()?),
        ),
        (
            "girona".into(),
            Unit::new(Nation::Italian, Kind::Oared, 3).at("1013".parse()?),
        ),
        ("revenge".into(), revenge),
    ]);
    let mut game = Game::new(setup)?;

    let target = Name::new("san-martin");
    let armada = vec![target.clone(), "girona".into()];
    play(
        &mut game,
        &Action::Sail {
            units: armada.clone(),
            to: "1012".parse()?,
            wind: None,
            coastal: false,
        },
    );

    // A search is offered each roll with its outcomes and their chances.
    for choice in game.actions(Side::English) {
        if let Choice::Roll(branches) = choice {
            branches
                .iter()
                .for_each(|branch| println!("  {}: {:?}", branch.chance, branch.action));
        }
    }
    play(
        &mut game,
        &Action::Spot {
            target: target.clone(),
            roll: 4,
            by: None,
        },
    );
    println!(
        "  {:?} must gather in one of {:?}",
        game.interceptors(&target),
        game.interception_hexes(&target)
    );
    play(
        &mut game,
        &Action::Intercept {
            target: target.clone(),
            units: None,
            at: "1011".parse()?,
            cut_off: vec![],
        },
    );
    play(
        &mut game,
        &Action::Sail {
            units: armada,
            to: "1013".parse()?,
            wind: None,
            coastal: false,
        },
    );

    play(
        &mut game,
        &Action::NextPhase {
            phase: Phase::NavalCombat,
            turn: None,
            phasing: None,
        },
    );
    game.duties()
        .iter()
        .for_each(|duty| println!("  open: {duty}"));
    let (units, hex) = (vec!["revenge".into()], "1012".parse()?);
    play(
        &mut game,
        &Action::Attack {
            units,
            hex,
            target: None,
            wind_bonus: vec![],
            split_wind: false,
        },
    );
    play(
        &mut game,
        &Action::Disengage {
            roll: 4,
            units: None,
            to: None,
        },
    );
    for loss in ["girona".into(), target] {
        play(
            &mut game,
            &Action::Resolve {
                losses: vec![loss],
                cargo_losses: vec![],
            },
        );
    }
    Ok(())
}

fn play(game: &mut Game, action: &Action) {
    match game.apply(action) {
        Ok(outcome) => outcome.effects().for_each(|effect| println!("{effect}")),
        Err(refusal) => println!(
            "{refusal} {:?}",
            refusal
                .cites()
                .map(|clause| clause.id())
                .collect::<Vec<_>>()
        ),
    }
}
