//! What the Spanish Main amendments promise of any play, checked without the rules' own counters.

use main_rules::{Action, Card, Choice, Face, Game, Marker, Name, Redo, Refusal, TileState};
use referee_case::games::SpanishMain;

use crate::properties::walk::walk;

#[test]
fn no_ruling_guesses() {
    super::facts::no_ruling_guesses::<SpanishMain>();
}

#[test]
fn no_step_makes_a_position_impossible() {
    super::impossible::no_step_makes_a_position_impossible::<SpanishMain>();
}

/// Every step of the documented set, with no thought for whether it could be legal.
fn documented_set(game: &Game, player: &Name) -> Vec<Action> {
    let mut actions = Vec::from_iter((game.to_play() == Some(player)).then_some(Action::EndTurn));
    for (ship, state) in game.ships().filter(|(_, ship)| ship.player == *player) {
        for (tile, _) in game.tiles() {
            let reveals = Face::default();
            actions.extend([
                Action::LandHo {
                    ship,
                    tile: tile.clone(),
                    reveals,
                },
                Action::Landfall {
                    ship,
                    tile: tile.clone(),
                },
                Action::Explore {
                    ship,
                    tile: tile.clone(),
                    reveals,
                },
                Action::SendParty {
                    ship,
                    tile: tile.clone(),
                },
                Action::Move {
                    ship,
                    path: vec![tile.clone()],
                },
            ]);
        }
        actions.extend((0..=4).map(|cards| Action::Refill {
            ship,
            draws: Some(vec![Card::Functional; cards]),
        }));
        actions.extend([
            Action::LoadTreasure { ship, owner: None },
            Action::ReturnParty {
                ship,
                empty_handed: false,
            },
            Action::SailHome { ship },
            Action::BattleResult {
                ship,
                sunk: Vec::new(),
                fort: None,
            },
        ]);
        // Where there is no move to replay, `replay` changes nothing, so only the plain step is listed.
        let undo = |replay| Action::UndoMove { ship, replay };
        if game.check(&undo(None)).is_ok() {
            actions.push(undo(None));
            actions.extend((state.this_turn.redo == Some(Redo::Owed)).then(|| undo(Some(false))));
        } else {
            actions.extend([undo(Some(true)), undo(Some(false))]);
        }
    }
    actions
}

#[test]
fn whatever_is_accepted_within_the_listed_set_is_listed() {
    let mut accepted = 0;
    walk::<SpanishMain>(200, |step| {
        let game = step.after;
        for player in game.seats() {
            let listed = game.actions(player);
            let mut legal = documented_set(game, player);
            legal.retain(|action| game.check(action).is_ok());
            assert_eq!(listed.len(), legal.len(), "{listed:?} against {legal:?}");
            for action in legal {
                assert!(
                    listed.contains(&Choice::Certain(action.clone())),
                    "{action:?} is not listed"
                );
                accepted += 1;
            }
        }
    });
    assert!(accepted > 5_000, "only {accepted} steps were accepted");
}

/// Three players, three ships, and tiles to make up this many pieces.
fn crowded(pieces: usize) -> Result<Game, main_rules::SetupError> {
    let mut setup = main_rules::Setup::default();
    setup.position.seats = ["red", "blue", "gold"].map(Name::new).into();
    let ship = |marker| (marker, main_rules::Ship::new("red".into()));
    setup.position.ships = [Marker::A, Marker::B, Marker::C].map(ship).into();
    setup.position.tiles = (6..pieces)
        .map(|n| (Name::new(&format!("t{n}")), Default::default()))
        .collect();
    Game::new(setup)
}

#[rstest::rstest]
#[case::a_known_tile(r#""tiles": {"t6": {}}"#, 0)]
#[case::new_tiles(r#""tiles": {"a": {}, "b": {}}"#, 2)]
#[case::a_new_ship(r#""ships": {"D": {"player": "red"}}"#, 1)]
#[case::one_ship_for_another(r#""ships": {"A": {"remove": true}, "D": {"player": "red"}}"#, 0)]
#[case::a_new_player(r#""seats": ["red", "blue", "gold", "green"]"#, 1)]
fn the_piece_limit_binds_on_loading_and_in_play(#[case] change: &str, #[case] added: usize) {
    let action =
        serde_json::from_str(&format!(r#"{{"adjust": {{"reason": "x", {change}}}}}"#)).unwrap();
    crowded(5000 - added).unwrap().check(&action).unwrap();
    match crowded(5001 - added) {
        Ok(game) => assert!(matches!(
            game.check(&action).unwrap_err().faults(),
            [main_rules::Fault::TooManyPieces { pieces: 5001, .. }]
        )),
        Err(error) => assert!(added == 0 && error.to_string().contains("5001")),
    }
    assert!(crowded(5002).is_err());
}

#[test]
fn the_turn_passes_just_when_no_duty_holds_it_up() {
    use main_rules::Duty;
    let mut held = 0;
    walk::<SpanishMain>(200, |step| {
        let holds = |duty: &Duty| {
            matches!(
                duty,
                Duty::Battle { .. }
                    | Duty::BadMove { .. }
                    | Duty::Replay { .. }
                    | Duty::Leave { .. }
            )
        };
        let open = step.after.duties().iter().any(holds);
        held += usize::from(open);
        if let Ok(_) | Err(Refusal::Illegal(_) | Refusal::Undecided(_)) =
            step.after.check(&Action::EndTurn)
        {
            assert_eq!(
                step.after.check(&Action::EndTurn).is_err(),
                open,
                "{:?}",
                step.after.duties()
            );
        }
    });
    assert!(held > 0);
}

#[test]
fn secrets_change_neither_a_view_nor_an_unseen_check() {
    let mut hidden_faces = 0;
    walk::<SpanishMain>(150, |step| {
        let (game, mut setup) = (step.before, step.before.setup());
        let Some(viewer) = game.seats().first() else {
            return;
        };
        for tile in setup
            .position
            .tiles
            .values_mut()
            .filter(|tile| tile.state == TileState::Unexplored)
        {
            (tile.treasure, tile.fort, tile.fort_allegiance) = (!tile.treasure, None, None);
            hidden_faces += 1;
        }
        let other_faces = Game::new(setup.clone()).unwrap();
        assert_eq!(
            other_faces.check_unseen(step.action),
            game.check_unseen(step.action)
        );
        for (_, rival) in setup
            .position
            .players
            .iter_mut()
            .filter(|(name, _)| *name != viewer)
        {
            rival.silver ^= 1;
            rival.cards.functional ^= 1;
            rival.cards.modifier ^= 1;
            rival.interest = u32::from(rival.interest == 0);
            rival.refilled ^= true;
        }
        for ship in setup
            .position
            .ships
            .values_mut()
            .filter(|ship| ship.player != *viewer)
        {
            ship.this_turn.leaving = false;
        }
        assert_eq!(Game::new(setup).unwrap().view(viewer), game.view(viewer));
    });
    assert!(hidden_faces >= 100, "only {hidden_faces} faces were hidden");
}
