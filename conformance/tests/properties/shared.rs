//! What holds for every game, written once.

use std::collections::BTreeSet;

use fastrand::Rng;
use proptest::prelude::*;
use referee_case::case::Step;
use referee_case::case::play::{order_line, remedied, side_word, step_table};
use referee_case::case::replay::rivals;
use referee_case::games::rules::{Choice, Setup};
use referee_case::games::ruling::{Verdict, json};
use referee_case::input::{Node, Source, key, order};
use referee_case::{Play, Ruleset};
use serde_json::Value;

use crate::properties::mutate;
use crate::properties::walk::{Stride, runner, starts, verb, walk};

fn a_refused_step_changes_nothing_and_check_agrees_with_apply<R: Ruleset>() {
    walk::<R>(60, |stride| {
        let Stride {
            before,
            action,
            judgement,
            after,
            ..
        } = *stride;
        assert_eq!(&R::check(before, action), judgement);
        assert_eq!(
            &R::check_under(before, R::readings(before), action),
            judgement
        );
        if judgement.is_err() {
            assert_eq!(R::position(before), R::position(after), "{action:?}");
            assert!(before == after, "{action:?}");
        }
    });
}

fn a_game_under_other_readings_is_as_if_it_began_so<R: Ruleset>() {
    for Play { setup, .. } in starts::<R>().into_iter().step_by(3) {
        let game = R::open(setup.clone()).unwrap();
        for (rival, readings) in rivals::<R>(setup.readings) {
            let begun = R::open(Setup {
                readings,
                ..setup.clone()
            });
            let [begun, under] = [begun, R::under(&game, readings)]
                .map(|game| game.ok().map(|game| (R::readings(&game), game)));
            assert!(begun == under, "{rival:?} in {setup:?}");
        }
    }
}

fn reloaded<R: Ruleset>(game: &R::Game) -> R::Game {
    let text = serde_json::to_string(&R::save(game)).unwrap();
    let setup: Setup<R> = serde_json::from_str(&text).unwrap();
    R::open(setup).unwrap_or_else(|faults| panic!("{faults:?} in {text}"))
}

/// One twin is loaded afresh after every step, and another only now and then.
fn a_saved_position_gives_the_same_later_rulings<R: Ruleset>() {
    let mut twins: Vec<R::Game> = Vec::new();
    let mut last: Option<R::Game> = None;
    walk::<R>(60, |stride| {
        if last.as_ref() != Some(stride.before) || stride.index == 0 {
            twins.clear();
        }
        twins.truncate(usize::from(stride.index % 16 != 0));
        twins.push(reloaded::<R>(stride.before));
        for twin in &mut twins {
            let (ours, theirs) = (
                R::ruling(stride.judgement),
                R::ruling(&R::apply(twin, stride.action)),
            );
            assert_eq!(json(&ours), json(&theirs), "{:?}", stride.action);
            assert_eq!(
                R::position(twin),
                R::position(stride.after),
                "{:?}",
                stride.action
            );
        }
        last = Some(stride.after.clone());
    });
}

/// Also that every ruling can be put in words, with reasons that fit its verdict.
fn no_action_panics_and_play_goes_deep<R: Ruleset>() {
    let reach = walk::<R>(300, |stride| {
        let ruling = R::ruling(stride.judgement);
        let cited = ruling
            .reasons
            .iter()
            .filter(|reason| reason.clause.is_some())
            .count();
        let counts = (
            cited > 0,
            ruling.reasons.len() > cited,
            !ruling.needs.is_empty(),
        );
        let due = (
            ruling.verdict == Verdict::Illegal,
            ruling.verdict == Verdict::Invalid,
            ruling.verdict == Verdict::Undecided,
        );
        assert_eq!(counts, due, "{ruling:?}");
        assert!(
            ruling
                .breaks()
                .iter()
                .all(|clause| ruling.cites.iter().any(|cited| cited == clause))
        );
        assert!(
            stride.before == stride.after || !ruling.effects.is_empty(),
            "a change with no effect: {:?}",
            stride.action
        );
    });
    let mean = reach.legal.iter().sum::<usize>() / reach.legal.len();
    assert!(mean >= 12, "a walk has {mean} legal steps");
    assert!(
        reach.turns.iter().filter(|turns| **turns >= 2).count() >= 10,
        "few walks see two turns pass"
    );
    assert_eq!(reach.verdicts.len(), 4, "{:?}", reach.verdicts);
    let mut possible = BTreeSet::new();
    for play in starts::<R>() {
        let mut game = R::open(play.setup).unwrap();
        possible.extend(
            play.actions
                .iter()
                .filter(|action| R::apply(&mut game, action).is_ok())
                .map(verb),
        );
    }
    let missed: Vec<_> = possible.difference(&reach.verbs).collect();
    assert!(
        missed.len() * 10 <= possible.len(),
        "verbs never legal in a walk: {missed:?}"
    );
}

/// A position with extreme or crossed values is refused, or else plays and saves like any other.
fn no_position_panics<R: Ruleset>() {
    let starts = starts::<R>();
    let result = runner(300).run(&(0..starts.len(), any::<u64>()), |(start, seed)| {
        let (play, rng) = (&starts[start], &mut Rng::with_seed(seed));
        let played = rng.usize(..=play.actions.len());
        let mut setup = R::save(&play.after(R::open(play.setup.clone()).unwrap(), played));
        let mut words = Vec::new();
        mutate::words(&json(&setup), &mut words);
        for _ in 0..rng.usize(1..4) {
            setup.position = mutate::mutated(&setup.position, &words, rng);
        }
        if rng.u8(..3) == 0 {
            setup.given = mutate::mutated(&setup.given, &words, rng);
        }
        let Ok(mut game) = R::open(setup) else {
            return Ok(());
        };
        let listed = R::sides(&game)
            .into_iter()
            .flat_map(|side| R::actions(&game, &side));
        let listed = rng.choose_multiple(listed.flat_map(Choice::into_actions), 8);
        for action in play.actions.iter().skip(played).take(12).chain(&listed) {
            R::ruling(&R::apply(&mut game, action));
        }
        R::tables(&game, None);
        R::duties(&game)
            .iter()
            .for_each(|duty| drop(duty.to_string()));
        prop_assert_eq!(R::position(&reloaded::<R>(&game)), R::position(&game));
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
}

fn whatever_is_listed_is_accepted<R: Ruleset>() {
    let mut listed = 0;
    walk::<R>(30, |stride| {
        let game = stride.after;
        for choice in R::sides(game)
            .iter()
            .flat_map(|side| R::actions(game, side))
        {
            if let Choice::Roll(branches) = &choice {
                let add = |[n, d]: [u128; 2], (_, [a, b]): &(_, [u32; 2])| {
                    [n * u128::from(*b) + u128::from(*a) * d, d * u128::from(*b)]
                };
                let [numerator, denominator] = branches.iter().fold([0, 1], add);
                assert!(
                    denominator > 0 && numerator == denominator,
                    "the chances do not sum to 1: {branches:?}"
                );
            }
            for action in choice.into_actions() {
                listed += 1;
                let judgement = R::check(game, &action);
                assert!(judgement.is_ok(), "{action:?} is listed, and {judgement:?}");
            }
        }
    });
    assert!(listed > 1000, "only {listed} actions were listed");
}

fn from_order_line<R: Ruleset>(line: &str) -> R::Action {
    let source = Source::new("order", line);
    let step = order::parse(&source, 0..source.text().len(), &mut Vec::new()).and_then(Step::read);
    step.and_then(|step| step.action())
        .unwrap_or_else(|problem| panic!("{line}: {problem}"))
}

fn every_corpus_step_survives_an_order_line<R: Ruleset>() {
    let actions: Vec<_> = starts::<R>()
        .into_iter()
        .flat_map(|play| play.actions)
        .collect();
    assert!(actions.len() >= starts::<R>().len());
    for action in actions {
        assert_eq!(from_order_line::<R>(&order_line(&action)), action);
    }
}

/// The page marks these in its picture, and lists a piece's moves by them.
fn the_subjects_of_a_step_are_the_pieces_that_it_names<R: Ruleset>() {
    let words = |value: Value| {
        let mut found = Vec::new();
        mutate::words(&value, &mut found);
        BTreeSet::from_iter(found)
    };
    let mut named = 0;
    for play in starts::<R>() {
        let game = R::open(play.setup).unwrap();
        let known = R::names(&game, None)
            .into_iter()
            .chain(R::sides(&game).iter().map(side_word).collect::<Vec<_>>());
        let known = BTreeSet::from_iter(known);
        for action in &play.actions {
            let mut step = step_table(action);
            step.retain(|key, _| !["side", "phasing", "wind-bonus"].contains(&&**key));
            let written = &words(step.into()) & &known;
            let subjects = &words(json(&R::named(action))) & &known;
            // What an adjustment sets a piece to may name others.
            match verb(action) == "adjust" {
                true => assert!(subjects.is_subset(&written), "{action:?}"),
                false => assert_eq!(subjects, written, "{action:?}"),
            }
            named += subjects.len();
        }
    }
    assert!(named > 200, "only {named} names");
}

/// Each need's key, set to its example, must stop that need being asked.
fn every_need_can_be_supplied<R: Ruleset>() {
    let mut supplied = 0;
    for play in starts::<R>() {
        let mut game = R::open(play.setup.clone()).unwrap();
        for action in &play.actions {
            let judgement = R::apply(&mut game, action);
            for need in R::ruling(&judgement).needs {
                let mut root = json(&R::save(&game));
                root["step"] = step_table(action).into();
                let mut root = Node::from_json(&root.to_string()).unwrap();
                let fact = Source::new("fact", &format!("{}={}", need.key, need.example));
                for fact in order::assignments(&fact, &mut Vec::new()).unwrap() {
                    key::assign(&mut root, &fact.key, fact.value).unwrap();
                }
                let fail = |why: String| -> ! {
                    panic!("{}={} for {action:?}: {why}", need.key, need.example)
                };
                let mut entries = root.into_entries().unwrap();
                let step = Step::read(entries.pop().unwrap().node).and_then(|step| step.action());
                let setup = Node {
                    value: referee_case::input::Value::Table(entries),
                    span: 0..0,
                }
                .read();
                let game = R::open(setup.unwrap_or_else(|problem| fail(problem.to_string())));
                let game = game.unwrap_or_else(|faults| fail(format!("{faults:?}")));
                let again = R::ruling(&R::check(
                    &game,
                    &step.unwrap_or_else(|problem| fail(problem.to_string())),
                ));
                assert!(
                    !again.keys().contains(&&*need.key),
                    "{} is still asked for",
                    need.key
                );
                supplied += 1;
            }
        }
    }
    assert!(supplied > 0);
}

/// Each is taken as a ruling writes it. A player is given only steps of their own.
fn taking_a_remedy_is_legal<R: Ruleset>() {
    let mut taken = 0;
    let mut take = |game: &R::Game, action: &R::Action| {
        let ruling = R::ruling(&R::check(game, action));
        if ruling.verdict != Verdict::Illegal {
            return assert!(R::remedies(game, None, action).is_empty(), "{action:?}");
        }
        let sides = R::sides(game);
        for player in sides.iter().map(Some).chain([None]) {
            let is_theirs = |step| player.is_none_or(|player| R::may_order(game, player, step));
            if !is_theirs(action) {
                continue;
            }
            let remedies = remedied::<R>(ruling.clone(), game, player, action).remedies;
            assert!(remedies.len() <= 3);
            for remedy in remedies {
                let step = Step::read(Node::of(&remedy.step.into()).unwrap()).unwrap();
                let step: R::Action = step.action().unwrap();
                let judgement = match player {
                    Some(player) => R::apply_for(&mut game.clone(), player, &step),
                    None => R::check(game, &step),
                };
                // A player cannot know how near the others have brought the game to its limit of pieces.
                let is_full = || R::ruling(&R::check(game, &step)).faults() == ["too-many-pieces"];
                assert!(
                    judgement.is_ok() || player.is_some() && is_full(),
                    "{step:?}, for {action:?}: {judgement:?}"
                );
                taken += 1;
            }
        }
    };
    for play in starts::<R>().iter() {
        let mut game = R::open(play.setup.clone()).unwrap();
        for action in &play.actions {
            take(&game, action);
            let _ = R::apply(&mut game, action);
        }
    }
    walk::<R>(30, |stride| take(stride.before, stride.action));
    assert!(taken > 50, "only {taken} remedies were taken");
}

fn no_figure_makes_a_question_panic<R: Ruleset>() {
    fn extreme(value: &Value, rng: &mut Rng) -> Value {
        let figures = [0, 1, 2, 7, 255, 1895, 65_535, 1_000_000, u32::MAX];
        match value {
            Value::Number(_) if rng.bool() => (*rng.choice(&figures).unwrap()).into(),
            Value::Bool(_) => rng.bool().into(),
            Value::Array(items) if rng.u8(..8) > 0 => {
                items.iter().map(|item| extreme(item, rng)).collect()
            }
            Value::Array(_) => Value::Array(Vec::new()),
            Value::Object(map) => map
                .iter()
                .map(|(key, each)| (key.clone(), extreme(each, rng)))
                .collect(),
            _ => value.clone(),
        }
    }
    let mut rng = Rng::with_seed(1588);
    for question in &R::ID.catalogue().questions {
        let blank = question.answer(&Node::empty(0..0), &Node::empty(0..0));
        assert!(
            blank.unwrap().answer.is_null(),
            "{question:?} answers from nothing"
        );
        let example = question.plainly(&question.example_values().unwrap());
        let answers = (0..60).filter_map(|_| {
            let values = Node::of(&extreme(&example, &mut rng)).unwrap();
            question.answer(&values, &Node::empty(0..0)).ok()
        });
        let answers = Vec::from_iter(answers);
        assert!(!answers.is_empty(), "{question:?}");
        for answered in answers {
            assert_eq!(
                answered.answer.is_null(),
                !answered.needs.is_empty(),
                "{answered:?}"
            );
            assert!(!answered.cites.is_empty(), "{answered:?}");
        }
    }
}

macro_rules! for_each_game {
    ($($module:ident: $ruleset:ident),+) => {$(
        mod $module {
            for_each_game!(@tests $ruleset:
                a_refused_step_changes_nothing_and_check_agrees_with_apply
                a_game_under_other_readings_is_as_if_it_began_so
                a_saved_position_gives_the_same_later_rulings
                no_action_panics_and_play_goes_deep
                no_position_panics
                whatever_is_listed_is_accepted
                every_corpus_step_survives_an_order_line
                the_subjects_of_a_step_are_the_pieces_that_it_names
                every_need_can_be_supplied
                taking_a_remedy_is_legal
                no_figure_makes_a_question_panic
            );
        }
    )+};
    (@tests $ruleset:ident: $($property:ident)+) => {$(
        #[test]
        fn $property() {
            super::$property::<referee_case::games::$ruleset>();
        }
    )+};
}

for_each_game!(armada: Armada, colony: Colony, spanish_main: SpanishMain);
