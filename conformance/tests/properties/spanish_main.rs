//! What the Spanish Main amendments promise of any play, checked without the rules' own counters.

use std::collections::{BTreeMap, BTreeSet};

use main_rules::{
    Action, Awaited, Card, Choice, Effect, Face, FullRound, Game, Marker, Name, Redo,
    RefillModifiers, Refusal, TileState,
};
use referee_case::games::SpanishMain;

use crate::properties::walk::{Stride, walk};

type Step<'a> = Stride<'a, SpanishMain>;

fn effects(step: &Step<'_>) -> Vec<Effect> {
    step.judgement
        .iter()
        .flat_map(|outcome| outcome.effects())
        .collect()
}

/// Shows `visit` each legal step other than an override, with a memory that lasts while play is unbroken.
fn plays<M: Default>(walks: u32, mut visit: impl FnMut(&Step<'_>, &mut M)) {
    let (mut memory, mut last) = (M::default(), None);
    walk::<SpanishMain>(walks, |step| {
        let overridden = matches!(step.action, Action::Adjust { .. });
        if overridden || step.index == 0 || last.as_ref() != Some(step.before) {
            memory = M::default();
        }
        if step.judgement.is_ok() && !overridden {
            visit(step, &mut memory);
        }
        last = Some(step.after.clone());
    });
}

#[test]
fn no_ruling_guesses() {
    super::facts::no_ruling_guesses::<SpanishMain>();
}

#[test]
fn no_step_makes_a_position_impossible() {
    super::impossible::no_step_makes_a_position_impossible::<SpanishMain>();
}

#[test]
fn money_comes_only_from_interest_and_never_over_two_a_turn() {
    let mut capped = 0;
    plays(600, |step, earned: &mut BTreeMap<Name, u32>| {
        let total = |game: &Game| -> u64 {
            let players = game.seats().iter().filter_map(|name| game.player(name));
            players.map(|player| u64::from(player.silver)).sum()
        };
        let gain = u32::try_from(total(step.after) - total(step.before)).unwrap();
        match step.action {
            Action::Lend { .. } => panic!("a loan was allowed"),
            Action::EarnInterest { player, silver } => {
                let earned = earned.entry(player.clone()).or_default();
                *earned += gain;
                assert!(gain <= *silver && *earned <= 2, "{:?}", step.action);
                capped += u32::from(gain < *silver);
            }
            Action::EndTurn => drop(earned.remove(step.after.to_play().unwrap())),
            _ => assert_eq!(gain, 0, "{:?}", step.action),
        }
    });
    assert!(capped >= 10, "the cap bit {capped} times");
}

#[test]
fn ships_use_only_legal_explored_tiles() {
    let mut moves = 0;
    plays(300, |step, (): &mut ()| {
        let used = match step.action {
            Action::Move { ship, path } => {
                moves += 1;
                step.before
                    .ship(*ship)
                    .unwrap()
                    .tile
                    .iter()
                    .chain(path)
                    .cloned()
                    .collect()
            }
            _ => Vec::new(),
        };
        let reached = effects(step).into_iter().filter_map(|effect| match effect {
            Effect::TreasureLoaded { tile, .. } => Some(tile),
            Effect::Arrived { tile, .. } | Effect::SailedHome { tile, .. } => {
                assert_eq!(step.after.tile(&tile).unwrap().original_edge, Some(true));
                Some(tile)
            }
            _ => None,
        });
        for name in used.into_iter().chain(reached) {
            assert_eq!(
                step.after.tile(&name).unwrap().state,
                TileState::Explored,
                "{:?}",
                step.action
            );
        }
    });
    assert!(moves >= 200, "only {moves} moves");
}

#[test]
fn collecting_and_undoing_account_for_every_chest() {
    let chests = |game: &Game| {
        let aboard: u64 = game.ships().map(|(_, ship)| u64::from(ship.treasure)).sum();
        aboard + game.tiles().filter(|(_, tile)| tile.treasure).count() as u64
    };
    let mut shifted = 0;
    plays(600, |step, (): &mut ()| {
        if let Action::LoadTreasure { ship, .. }
        | Action::ReturnParty { ship, .. }
        | Action::UndoMove { ship, .. } = step.action
        {
            // A blank space, or a tile that has gained another chest, has no room for one given up.
            let mut full = BTreeSet::new();
            let no_room = |effect: &Effect| match effect {
                Effect::TreasureReturned { tile: name, .. } => {
                    let tile = step.before.tile(name).unwrap();
                    tile.treasure || tile.state == TileState::Blank || !full.insert(name.clone())
                }
                _ => false,
            };
            let lost = effects(step).into_iter().filter(no_room).count() as u64;
            assert_eq!(
                chests(step.before),
                chests(step.after) + lost,
                "{:?}",
                step.action
            );
            let aboard = |game: &Game| game.ship(*ship).unwrap().treasure;
            shifted += u32::from(aboard(step.before) != aboard(step.after));
        }
    });
    assert!(shifted >= 50, "only {shifted} chests changed place");
}

#[test]
fn every_seat_plays_while_a_party_is_away() {
    let mut returns = 0;
    plays(
        600,
        |step, turns_away: &mut BTreeMap<Marker, usize>| match step.action {
            Action::SendParty { ship, .. } => drop(turns_away.insert(*ship, 0)),
            Action::EndTurn => turns_away.values_mut().for_each(|turns| *turns += 1),
            Action::ReturnParty { ship, .. } => {
                let Some(turns) = turns_away.remove(ship) else {
                    return;
                };
                // Under the longer reading, the rest of one round and all of the next go by.
                let longer = step.before.readings().full_round == FullRound::WholeRound;
                assert!(
                    turns >= step.before.seats().len() + usize::from(longer),
                    "back after {turns} turns"
                );
                returns += 1;
            }
            _ => {}
        },
    );
    assert!(returns >= 10, "only {returns} parties went and came back");
}

#[test]
fn a_refill_never_overfills_and_drawing_on_fills() {
    let mut refills = 0;
    plays(300, |step, (): &mut ()| {
        let Action::Refill { ship, .. } = step.action else {
            return;
        };
        let name = &step.before.ship(*ship).unwrap().player;
        let held = |game: &Game| game.player(name).unwrap().cards.functional;
        let full = held(step.before).max(3);
        match step.before.readings().refill_modifiers {
            RefillModifiers::DrawOn => assert_eq!(held(step.after), full),
            _ => assert!(held(step.after) <= full),
        }
        let (mut game, ship) = (step.after.clone(), *ship);
        // Refused where there is no party to wait for.
        let _ = game.apply(&Action::ReturnParty {
            ship,
            empty_handed: true,
        });
        assert!(game.check(&Action::SailHome { ship }).is_ok());
        refills += 1;
    });
    assert!(refills >= 20, "only {refills} refills");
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

/// Takes listed steps that settle what holds up the turn, until it can pass or a fact is awaited.
#[test]
fn there_is_always_a_way_on() {
    let (mut settled, mut asked) = (0, 0);
    walk::<SpanishMain>(300, |step| {
        let mut game = step.after.clone();
        assert!(!game.awaited().is_empty());
        for _ in 0..50 {
            let Err(refusal @ Refusal::Illegal(_)) = game.check(&Action::EndTurn) else {
                return;
            };
            let listed: Vec<_> = game
                .seats()
                .iter()
                .flat_map(|player| game.actions(player))
                .collect();
            let settles = |action: &&Action| match action {
                Action::BattleResult { .. } => true,
                Action::UndoMove { replay, .. } => *replay != Some(true),
                Action::SailHome { ship } | Action::ReturnParty { ship, .. } => {
                    game.ship(*ship).unwrap().this_turn.leaving
                }
                _ => false,
            };
            let Some(action) = listed.iter().flat_map(Choice::actions).find(settles) else {
                // Only a departure can wait on a fact.
                let mut candidates = game
                    .seats()
                    .iter()
                    .flat_map(|player| game.candidates(player));
                assert!(
                    candidates
                        .any(|candidate| matches!(candidate.ruling, Err(Refusal::Undecided(_)))),
                    "{refusal} in {:?}",
                    game.position()
                );
                assert!(
                    !listed.is_empty()
                        || game
                            .awaited()
                            .iter()
                            .any(|awaited| matches!(awaited, Awaited::Fact { .. }))
                );
                asked += 1;
                return;
            };
            game.apply(action).unwrap();
            settled += 1;
        }
        panic!("the turn never passes from {:?}", step.after.position());
    });
    assert!(
        settled >= 200,
        "only {settled} steps settled anything, and {asked} positions asked"
    );
}

#[test]
fn play_by_the_rules_earns_no_warning() {
    let mut clean = 0;
    plays(300, |step, (): &mut ()| {
        if step.before.warnings().is_empty() {
            assert_eq!(
                step.after.warnings(),
                [],
                "{:?} from {:?}",
                step.action,
                step.before.position()
            );
            clean += 1;
        }
    });
    assert!(clean >= 1_000, "only {clean} steps");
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
