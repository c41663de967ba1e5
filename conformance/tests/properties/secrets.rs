//! Two games that differ only in what another player keeps secret give the same account.
//!
//! What is secret is stated again here, from the games' pages, so that the crates do not judge themselves.

use std::cell::Cell;

use fastrand::Rng;
use proptest::prelude::*;
use referee_case::case::play::{side_word, step_table};
use referee_case::games::rules::{Judgement, Setup};
use referee_case::games::ruling::{json, object};
use referee_case::games::{Colony, SpanishMain};
use referee_case::input::Source;
use referee_case::text::table;
use referee_case::text::{self, Ink};
use referee_case::{Play, Ruleset};
use referee_commands::command::{check::Check, show};
use referee_commands::render::{html, rulings};
use serde_json::{Value, json};

use crate::properties::walk::{Script, runner, starts};

trait Secretive: Ruleset {
    /// Changes what the others keep from the viewer in a position.
    fn vary(position: &mut Value, viewer: &str, rng: &mut Rng);
    /// A step of the referee's that touches only another's secrets.
    fn private_entry(position: &Value, other: &str, rng: &mut Rng) -> Value;
    /// Whether nothing of an effect is for the viewer.
    fn is_secret(effect: &Value, viewer: &str) -> bool;
}

fn is(value: &Value, key: &str, words: &str) -> bool {
    words.split(' ').any(|word| value[key] == word)
}

impl Secretive for Colony {
    fn vary(position: &mut Value, viewer: &str, rng: &mut Rng) {
        for (_, holdings) in position["nations"]
            .as_object_mut()
            .unwrap()
            .iter_mut()
            .filter(|(nation, _)| *nation != viewer)
        {
            holdings["treasury"] = rng.u32(..2000).into();
            holdings["income"] = rng.u32(100..300).into();
            holdings["land"]["regular"] = rng.u32(..12).into();
        }
    }

    fn private_entry(_: &Value, other: &str, rng: &mut Rng) -> Value {
        match rng.bool() {
            true => {
                json!({"adjust": {"reason": "hush", "nation": other, "money": rng.u32(1..500)}})
            }
            false => {
                json!({"adjust": {"reason": "hush", "set": {"ships": {format!("spy-{}", rng.u32(..)): {"nation": other, "type": "cruiser"}}}}})
            }
        }
    }

    fn is_secret(effect: &Value, viewer: &str) -> bool {
        let owners = "income treasury ordered delivered order-lost land-units supply-points joined-fleet left-fleet moved";
        is(effect, "effect", owners) && effect["nation"] != viewer
            || is(effect, "effect", "tribute tribute-missed")
                && effect["payer"] != viewer
                && effect["payee"] != viewer
    }
}

impl Secretive for SpanishMain {
    fn vary(position: &mut Value, viewer: &str, rng: &mut Rng) {
        for (_, player) in position["players"]
            .as_object_mut()
            .unwrap()
            .iter_mut()
            .filter(|(name, _)| *name != viewer)
        {
            player["silver"] = rng.u32(..40).into();
            player["cards"] = json!({"functional": rng.u32(..4), "modifier": rng.u32(..3)});
        }
        for tile in position["tiles"]
            .as_object_mut()
            .unwrap()
            .values_mut()
            .filter(|tile| tile["state"] == "unexplored")
        {
            tile["treasure"] = rng.bool().into();
        }
    }

    fn private_entry(position: &Value, other: &str, rng: &mut Rng) -> Value {
        let mut tiles = position["tiles"].as_object().unwrap().iter();
        match tiles
            .find(|(_, tile)| tile["state"] == "unexplored")
            .filter(|_| rng.bool())
        {
            Some((tile, _)) => {
                json!({"adjust": {"reason": "hush", "tiles": {tile: {"treasure": rng.bool()}}}})
            }
            None => {
                json!({"adjust": {"reason": "hush", "players": {other: {"receives": rng.u32(1..9)}}}})
            }
        }
    }

    fn is_secret(effect: &Value, viewer: &str) -> bool {
        is(effect, "effect", "interest refilled player-set") && effect["player"] != viewer
            || effect["effect"] == "gift" && effect["from"] != viewer && effect["to"] != viewer
    }
}

/// One of the two games, and how it came about.
struct Twin<R: Ruleset> {
    setup: Setup<R>,
    game: R::Game,
    steps: Vec<Value>,
}

impl<R: Ruleset> Twin<R> {
    fn new(setup: Setup<R>) -> Option<Self> {
        Some(Self {
            game: R::open(setup.clone()).ok()?,
            setup,
            steps: Vec::new(),
        })
    }

    fn take(&mut self, action: &R::Action) {
        let _ = R::apply(&mut self.game, action);
        self.steps.push(step_table(action).into());
    }

    /// The account by every route.
    fn accounts(&self, viewer: &str) -> Vec<String> {
        let mut case = object(&self.setup);
        case.extend(object(&json!({"game": R::ID, "step": self.steps})));
        let source = Source::new("game", &Value::from(case).to_string());
        let mut accounts = Vec::new();
        for turn in [None, Some(R::turn(&self.game))] {
            let viewer = Some(viewer.to_owned());
            let check = Check {
                source: source.clone(),
                readings: Vec::new(),
                viewer: viewer.clone(),
                turn,
                illustrated: true,
                folded: turn.is_none(),
            };
            let checked = conformance::run(&check, |_| 0).unwrap();
            let show = show::Show {
                source: source.clone(),
                step: None,
                turn,
                viewer,
                as_case: true,
            };
            let shown = conformance::run(&show, |_| 0).unwrap();
            accounts.extend([
                rulings::report(&checked.report, &|need, _| need.example.clone(), Ink::Plain),
                show::text(&shown, Ink::Plain),
                html::page(&[html::section(&checked.report, &checked.notices)]).unwrap(),
                text::json(&checked),
                text::json(&shown),
                table::csv(&shown.tables[0]),
                checked.report.worst().to_string(),
            ]);
        }
        accounts
    }
}

/// The effects that are no secret from the viewer; none for a refusal.
fn open_effects<R: Secretive>(judgement: &Judgement<R>, viewer: &str) -> Option<Vec<Value>> {
    let effects = R::effects(judgement.as_ref().ok()?).map(|effect| json(&effect));
    Some(
        effects
            .filter(|effect| !R::is_secret(effect, viewer))
            .collect(),
    )
}

/// Plays both games, and gives the count of steps that only one of them took, and that both did.
fn play<R: Secretive>(
    start: &Play<R>,
    twins: &mut [Twin<R>; 2],
    viewer: &R::Side,
    rng: &mut Rng,
) -> [usize; 2] {
    let (word, mut counts) = (side_word(viewer), [0; 2]);
    let mut script = Script::<R>::new(&twins[0].game, &start.actions, 0);
    for _ in 0..24 {
        let twin = &mut twins[rng.usize(..2)];
        let other = rng
            .choice(R::sides(&twin.game))
            .filter(|other| other != viewer);
        if let Some(other) = other.filter(|_| rng.u8(..6) == 0) {
            let entry = R::private_entry(&json(&R::position(&twin.game)), &side_word(&other), rng);
            twin.take(&serde_json::from_value(entry).unwrap());
            counts[0] += 1;
        }
        let Some(action) = script.pick(&twin.game, rng) else {
            continue;
        };
        let judgement = R::check(&twin.game, &action);
        let is_private = is(
            &step_table(&action).into(),
            "do",
            "build collect-income join-fleet leave-fleet move-fleet lose-units earn-interest give refill",
        );
        let is_own =
            R::is_own(&twin.game, viewer, &action) || json(&step_table(&action))["nation"] == word;
        if !is_own
            && open_effects::<R>(&judgement, &word)
                .is_none_or(|effects| is_private && effects.is_empty())
        {
            twin.take(&action);
            counts[0] += 1;
            continue;
        }
        // A step whose open result differs would bring a secret out, so neither game takes it.
        let [one, other] = twins.each_ref().map(|twin| R::check(&twin.game, &action));
        if R::verdict(&one) == R::verdict(&other)
            && open_effects::<R>(&one, &word) == open_effects::<R>(&other, &word)
        {
            twins.iter_mut().for_each(|twin| twin.take(&action));
            counts[1] += 1;
        }
    }
    counts
}

fn accounts_agree<R: Secretive>() {
    let (starts, counts) = (starts::<R>(), Cell::new([0; 2]));
    let result = runner(60).run(&(0..starts.len(), any::<u64>()), |(start, seed)| {
        let (start, rng) = (&starts[start], &mut Rng::with_seed(seed));
        let game = R::open(start.setup.clone()).unwrap();
        let Some(viewer) = rng.choice(R::sides(&game)) else {
            return Ok(());
        };
        let mut varied = json(&R::save(&game));
        R::vary(&mut varied["position"], &side_word(&viewer), rng);
        let (Some(one), Some(other)) = (
            Twin::<R>::new(R::save(&game)),
            Twin::new(serde_json::from_value(varied).unwrap()),
        ) else {
            return Ok(());
        };
        let mut twins = [one, other];
        let ([secret, open], [secrets, opens]) =
            (play(start, &mut twins, &viewer, rng), counts.get());
        counts.set([secrets + secret, opens + open]);
        let [one, other] = twins.map(|twin| twin.accounts(&side_word(&viewer)));
        for (one, other) in one.iter().zip(&other) {
            let parting = one
                .lines()
                .zip(other.lines())
                .position(|(a, b)| a != b)
                .unwrap_or(0);
            let around = |text: &str| {
                text.lines()
                    .skip(parting.saturating_sub(6))
                    .take(12)
                    .collect::<Vec<_>>()
                    .join("\n")
            };
            prop_assert!(
                one == other,
                "for {viewer}:\n{}\n--- and ---\n{}",
                around(one),
                around(other)
            );
        }
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
    assert!(counts.get().iter().all(|&count| count > 250), "{counts:?}");
}

#[test]
fn a_nations_account_tells_nothing_of_anothers_secrets() {
    accounts_agree::<Colony>();
}

#[test]
fn a_players_account_tells_nothing_of_anothers_secrets() {
    accounts_agree::<SpanishMain>();
}
