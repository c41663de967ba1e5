//! Walks under the eyes of a game's monitors. `MONITORS_CASE` replays one case file instead.

use std::collections::{BTreeMap, HashMap};
use std::mem::{Discriminant, discriminant};
use std::path::Path;

use fastrand::Rng;
use referee_case::games::rules::Setup;
use referee_case::games::ruling::json;
use referee_case::input::Source;
use referee_case::{Case, Play, Rules, Ruleset};

use super::{Api, Breach, History, Monitor};
use crate::walker::{Guide, case_file, scenarios, simplest, verb, wander};

/// Different complaints that are printed for one monitor.
const MOST_SHOWN: usize = 8;

/// A game with monitors, and a way to wander through it.
pub trait Watched: Api {
    /// The walks of the quick run.
    const WALKS: u64;
    /// The steps that a walk tries, legal or not.
    const TRIES: usize;
    /// Every verb, and how often it must be legal in the quick run.
    const VERBS: &'static [(&'static str, u32)];

    fn monitors() -> Vec<Monitor<Self>>;

    /// A made-up start, or `None` to start part of the way through a scenario.
    fn start(rng: &mut Rng) -> Option<Self::Setup>;

    /// A step to try, which need not be legal.
    fn propose(history: &History<Self>, rng: &mut Rng) -> Option<Self::Action>;
}

/// Walks, and panics if a monitor is broken or if the walks fell short of a floor.
pub fn watch<G: Watched>() {
    if let Some(path) = std::env::var_os("MONITORS_CASE") {
        return replay::<G>(Path::new(&path));
    }
    // The monitors keep to the sheet, so they leave out the scenarios under house rules.
    let starts = scenarios::<G::Rules>().iter().map(|(_, play)| play);
    let as_printed = starts.filter(|play| json(&play.setup.given)["house-rules"].is_null());
    let mut run = Run::<G>::new();
    wander(
        &mut run,
        &Vec::from_iter(as_printed),
        G::WALKS.try_into().unwrap(),
        G::TRIES,
    );
    run.conclude();
}

fn replay<G: Watched>(path: &Path) {
    let text = std::fs::read_to_string(path).unwrap();
    let case = Case::read(&Source::new(&path.display().to_string(), &text)).unwrap();
    if case.game != G::Rules::ID {
        return;
    }
    let play = Play::read(&case).unwrap();
    assert!(
        G::Rules::open(play.setup.clone()).is_ok(),
        "it does not load"
    );
    let monitors = G::monitors();
    let broken = |monitor| {
        Some(report(
            monitor,
            &first_breach(monitor, &play)?.why,
            play.clone(),
        ))
    };
    let cases: Vec<_> = monitors.iter().filter_map(broken).collect();
    assert!(cases.is_empty(), "\n{}", cases.join("\n# ----\n"));
}

fn first_breach<G: Api>(monitor: &Monitor<G>, play: &Play<G::Rules>) -> Option<Breach<G>> {
    let mut history = History::open(G::Rules::open(play.setup.clone()).ok()?);
    let at_the_start = monitor.look(&history, None).and_then(Result::err);
    at_the_start.or_else(|| {
        play.actions.iter().find_map(|step| {
            let refusal = history.take(step).err();
            let seen = monitor.look(&history, refusal.as_ref().map(|refusal| (step, refusal)));
            seen?.err()
        })
    })
}

/// The simplest case file on which a monitor makes this complaint.
fn report<G: Api>(monitor: &Monitor<G>, why: &str, play: Play<G::Rules>) -> String {
    let mut play = simplest(play, |play| {
        assert!(first_breach(monitor, play).is_none_or(|breach| breach.why != why));
    });
    // A right that is denied needs the step that shows it.
    let denied = first_breach(monitor, &play).and_then(|breach| breach.refused);
    let denied = denied.filter(|step| play.actions.last() != Some(step));
    play.actions.extend(denied);
    case_file(&format!("{}: {why}", monitor.name), &play)
}

/// A monitor, and what it has seen.
struct Tally<G: Api> {
    monitor: Monitor<G>,
    met: u32,
    broken: u32,
    /// A case file for each different complaint.
    cases: BTreeMap<String, String>,
}

struct Run<G: Api> {
    tallies: Vec<Tally<G>>,
    /// Each verb's name, and how often it was legal.
    verbs: HashMap<Discriminant<G::Action>, (String, u32)>,
    history: Option<History<G>>,
    walks: u64,
    tried: u64,
}

impl<G: Watched> Run<G> {
    fn new() -> Self {
        let tally = |monitor| Tally {
            monitor,
            met: 0,
            broken: 0,
            cases: BTreeMap::new(),
        };
        Self {
            tallies: G::monitors().into_iter().map(tally).collect(),
            verbs: HashMap::new(),
            history: None,
            walks: 0,
            tried: 0,
        }
    }

    /// Shows every monitor the latest step, and says whether all held.
    fn look(&mut self, refused: Option<(&G::Action, &G::Refusal)>) -> bool {
        let (history, mut held) = (self.history.as_ref().unwrap(), true);
        for tally in &mut self.tallies {
            let Some(seen) = tally.monitor.look(history, refused) else {
                continue;
            };
            tally.met += 1;
            let Err(breach) = seen else { continue };
            held = false;
            tally.broken += 1;
            if tally.cases.len() < MOST_SHOWN && !tally.cases.contains_key(&breach.why) {
                let taken = history.steps().map(|step| step.action);
                let play = Play {
                    setup: G::Rules::save(&history.start().game),
                    actions: taken
                        .chain(refused.map(|(step, _)| step))
                        .cloned()
                        .collect(),
                };
                let case = report(&tally.monitor, &breach.why, play);
                tally.cases.insert(breach.why, case);
            }
        }
        held
    }

    fn conclude(self) {
        let verbs: BTreeMap<_, _> = self.verbs.into_values().collect();
        let legal: u32 = verbs.values().sum();
        let (walks, tried) = (self.walks, self.tried);
        println!("{walks} walks, {tried} steps tried, {legal} legal: {verbs:?}");
        let mut failures = Vec::new();
        for tally in self.tallies {
            let (Monitor { name, floor, .. }, met, broken) =
                (tally.monitor, tally.met, tally.broken);
            println!("{met:>9} met {broken:>6} broken  {name}");
            failures.extend(tally.cases.into_values());
            if met < floor.max(1) {
                failures.push(format!("# {name}: met {met} times, below {floor}"));
            }
        }
        for &(verb, floor) in G::VERBS {
            let legal = verbs.get(verb).copied().unwrap_or(0);
            if legal < floor {
                failures.push(format!("# {verb}: legal {legal} times, below {floor}"));
            }
        }
        assert!(failures.is_empty(), "\n{}", failures.join("\n# ----\n"));
    }
}

impl<G: Watched> Guide<G::Rules> for Run<G> {
    fn made_up(rng: &mut Rng) -> Option<Setup<G::Rules>> {
        G::start(rng).map(G::setup)
    }

    fn begin(&mut self, game: G::Game, _: &[G::Action], _: usize) {
        self.walks += 1;
        self.history = Some(History::open(game));
        if !self.look(None) {
            self.history = None;
        }
    }

    fn propose(&mut self, rng: &mut Rng) -> Option<G::Action> {
        G::propose(self.history.as_ref()?, rng)
    }

    /// A step that breaks a monitor is taken back, so that one fault hides no other.
    fn take(&mut self, step: &G::Action) {
        let Some(history) = &mut self.history else {
            return;
        };
        self.tried += 1;
        if let Err(refusal) = history.take(step) {
            self.look(Some((step, &refusal)));
            return;
        }
        let count = self.verbs.entry(discriminant(step));
        count.or_insert_with(|| (verb(step), 0)).1 += 1;
        if !self.look(None) {
            self.history.iter_mut().for_each(History::retract);
        }
    }
}
