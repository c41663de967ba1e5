//! Seeded walks under the eyes of a game's monitors.
//!
//! `MONITORS_SECONDS` walks on for that long, `MONITORS_SEED` takes other walks, and `MONITORS_CASE`
//! replays one case file instead.

use std::collections::{BTreeMap, HashMap};
use std::mem::{Discriminant, discriminant};
use std::path::Path;
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::cases::Script;
use super::report::Finding;
use super::{Api, History, Monitor, verb};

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
    let number = |name| std::env::var(name).map_or(0, |text| text.parse::<u64>().expect(name));
    let until = Instant::now() + Duration::from_secs(number("MONITORS_SECONDS"));
    let first_seed = number("MONITORS_SEED") << 32;
    let corpus = Script::<G>::corpus();
    let mut run = Run::<G>::new();
    while run.walks < G::WALKS || Instant::now() < until {
        run.walk(&corpus, &mut Rng::with_seed(first_seed + run.walks));
    }
    run.conclude();
}

fn replay<G: Watched>(path: &Path) {
    let Some(script) = Script::<G>::file(path) else {
        return;
    };
    assert!(G::open(script.setup.clone()).is_some(), "it does not load");
    let broken = |monitor| Some(Finding::first(monitor, &script)?.case_file(monitor));
    let monitors = G::monitors();
    let cases: Vec<_> = monitors.iter().filter_map(broken).collect();
    assert!(cases.is_empty(), "\n{}", cases.join("\n# ----\n"));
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
            walks: 0,
            tried: 0,
        }
    }

    /// One walk. A step that breaks a monitor is taken back, so that one fault hides no other.
    fn walk(&mut self, corpus: &[Script<G>], rng: &mut Rng) {
        self.walks += 1;
        let (setup, opening) = match G::start(rng) {
            Some(setup) => (setup, &[][..]),
            None => {
                let Script { setup, steps } = rng.choice(corpus).unwrap();
                (setup.clone(), &steps[..rng.usize(..=steps.len())])
            }
        };
        let mut varied = setup.clone();
        G::vary_readings(&mut varied, rng);
        let history = History::open(varied).or_else(|| History::open(setup));
        let mut history = history.expect("a walk's start loads");
        if !self.look(&history, None) {
            return;
        }
        for index in 0..opening.len() + G::TRIES {
            let scripted = opening.get(index).cloned();
            let Some(step) = scripted.or_else(|| G::propose(&history, rng)) else {
                continue;
            };
            self.tried += 1;
            let refusal = history.take(&step).err();
            if refusal.is_none() {
                let count = self.verbs.entry(discriminant(&step));
                count.or_insert_with(|| (verb(&step), 0)).1 += 1;
            }
            let held = self.look(&history, refusal.as_ref().map(|refusal| (&step, refusal)));
            if !held && refusal.is_none() {
                history.retract();
            }
        }
    }

    /// Shows every monitor the latest step, and says whether all held.
    fn look(&mut self, history: &History<G>, refused: Option<(&G::Action, &G::Refusal)>) -> bool {
        let mut held = true;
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
                let script = Script {
                    setup: G::save(&history.start().game),
                    steps: taken
                        .chain(refused.map(|(step, _)| step))
                        .cloned()
                        .collect(),
                };
                let finding = Finding::first(&tally.monitor, &script);
                let finding = finding.expect("a saved start plays as the original did");
                let case = finding.shortened(&tally.monitor).case_file(&tally.monitor);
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
