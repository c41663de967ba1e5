//! A ruling never guesses: one optional fact is given or taken away, and the rulings are compared.
//!
//! Every fact that a scenario states is taken away in turn. Those that it leaves out are too many,
//! so each kind of key is given a few times for each verb. `FACTS_TRIES` sets how many.

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;
use referee_case::case::play::step_table;
use referee_case::games::rules::Ruled;
use referee_case::games::ruling::{Basis, BasisKind, Ruling, Verdict, json};
use referee_case::input::{Node, Source, key, order};
use referee_case::{Play, Ruleset};
use serde::Deserialize;
use serde_json::{Value, json};

use super::findings::{Findings, one_step};
use super::keys::{Key, Schemas, put};
use super::mutate;
use super::walk::walk;
use crate::walker::{scenarios, verb};

/// A fact that decides a step is asked for or named as an assumption, and one that does not is not
/// mentioned. Every assumption has a key, and giving that key settles it.
pub fn no_ruling_guesses<R: Ruleset>() {
    let mut plays = scenarios::<R>().to_vec();
    let mut last = None;
    walk::<R>(20, |stride| {
        match plays.last_mut() {
            Some((_, play)) if last.as_ref() == Some(stride.before) && play.actions.len() < 5 => {
                play.actions.push(stride.action.clone());
            }
            _ => plays.push(("a walk", one_step(stride.before, stride.action))),
        }
        last = Some(stride.after.clone());
    });
    let schemas = Schemas::of::<R>();
    let mut search = Search {
        schemas: &schemas,
        tries: std::env::var("FACTS_TRIES").map_or(2, |tries| tries.parse().unwrap()),
        tried: HashMap::new(),
        seen: HashMap::new(),
        rng: Rng::with_seed(1588),
        origin: "",
        decided: 0,
        findings: Findings::new(),
    };
    plays.retain(|(_, play)| !play.actions.is_empty());
    search.rng.shuffle(&mut plays);
    let keys: Vec<_> = plays.iter().map(|(_, play)| search.keys(play)).collect();
    for ((origin, play), keys) in plays.iter().zip(keys) {
        search.origin = origin;
        search.vary(play, keys);
    }
    let decided = search.decided;
    search.findings.conclude("facts");
    assert!(decided >= 20, "facts decided only {decided} steps");
}

/// A game that has been played.
struct Run<R: Ruleset> {
    play: Play<R>,
    /// The game before each step, and after the last.
    games: Vec<R::Game>,
    ruled: Vec<Ruled<R>>,
}

impl<R: Ruleset> Run<R> {
    fn of(play: Play<R>) -> Option<Self> {
        let mut game = R::open(play.setup.clone()).ok()?;
        let (mut games, mut ruled) = (Vec::new(), Vec::new());
        for action in &play.actions {
            ruled.push(R::rule(&game, play.setup.readings, action, None));
            games.push(game.clone());
            let _ = R::apply(&mut game, action);
        }
        games.push(game);
        Some(Self { play, games, ruled })
    }

    fn up_to(&self, step: usize) -> Play<R> {
        Play {
            setup: self.play.setup.clone(),
            actions: self.play.actions[..=step].to_vec(),
        }
    }

    fn is_over_from_the_start(&self) -> bool {
        R::has_ended(&self.games[0], self.play.setup.readings)
    }

    fn warnings(&self) -> usize {
        R::warnings(&self.games[0]).len()
    }
}

/// `given`, `position`, or the fields of a step.
fn table<R: Ruleset>(play: &Play<R>, root: &str, step: usize) -> Value {
    match root {
        "given" => json(&play.setup.given),
        "position" => json(&play.setup.position),
        _ => {
            let mut fields = step_table(&play.actions[step]);
            fields.remove("do");
            fields.into()
        }
    }
}

/// The game with one key set or removed, if its type admits that. A `step` key is of this step.
fn changed<R: Ruleset>(
    play: &Play<R>,
    step: usize,
    parts: &[String],
    value: Option<&Value>,
) -> Option<Play<R>> {
    let mut table = table(play, &parts[0], step);
    put(&mut table, &parts[1..], value)?;
    let mut play = play.clone();
    match &*parts[0] {
        "given" => play.setup.given = Deserialize::deserialize(table).ok()?,
        "position" => play.setup.position = Deserialize::deserialize(table).ok()?,
        _ => {
            let action = Value::from_iter([(verb(&play.actions[step]), table)]);
            play.actions[step] = Deserialize::deserialize(action).ok()?;
        }
    }
    Some(play)
}

/// A game of one step, with a key set as a user would type it.
fn with_example<R: Ruleset>(play: &Play<R>, key: &str, example: &str) -> Option<Play<R>> {
    let fact = Source::new("fact", &format!("{key}={example}"));
    let fact = order::assignments(&fact, &mut Vec::new()).ok()?.pop()?;
    let (root, rest) = fact.key.split_first()?;
    let (mut table, mut path) = (table(play, root, 0), rest.to_vec());
    if root == "step" {
        path.insert(0, verb(&play.actions[0]));
        table = Value::from_iter([(&path[0], table)]);
    }
    let mut node = Node::of(&table).ok()?;
    key::assign(&mut node, &path, fact.value).ok()?;
    let mut play = play.clone();
    match &**root {
        "given" => play.setup.given = node.read().ok()?,
        "position" => play.setup.position = node.read().ok()?,
        _ => play.actions[0] = node.read().ok()?,
    }
    Some(play)
}

/// The keys that a ruling asks for or assumes.
fn mentioned(ruling: &Ruling) -> Vec<Vec<String>> {
    let keys = ruling.keys().into_iter().chain(ruling.assumed());
    keys.filter_map(|key| key::split(key).ok()).collect()
}

/// The verdict, and which clauses take effect.
fn gist(ruling: &Ruling) -> (Verdict, BTreeSet<&str>) {
    (ruling.verdict, ruling.effect_names().into_iter().collect())
}

fn names(value: &Value) -> Vec<String> {
    let mut words = Vec::new();
    mutate::words(value, &mut words);
    BTreeSet::from_iter(words).into_iter().collect()
}

struct Search<'a, R: Ruleset> {
    schemas: &'a Schemas,
    tries: usize,
    /// How often each trial has been made, by what it is and its verb.
    tried: HashMap<(String, String), usize>,
    /// The values that the games state, by the pattern of their key.
    seen: HashMap<String, Vec<Value>>,
    rng: Rng,
    origin: &'a str,
    /// The steps that a fact was found to decide.
    decided: usize,
    findings: Findings<R>,
}

impl<'a, R: Ruleset> Search<'a, R> {
    /// Every optional key of a game, with its step if it has one. Their values are remembered.
    fn keys(&mut self, play: &Play<R>) -> Vec<(usize, Key<'a>)> {
        let last = play.actions.len() - 1;
        let steps = (0..=last).map(|step| ("step", step));
        let mut all = Vec::new();
        for (root, step) in steps.chain([("given", last), ("position", last)]) {
            let (verb, table) = (verb(&play.actions[step]), table(play, root, step));
            for key in self.schemas.optional(root, &verb, &table) {
                let seen = self.seen.entry(key.pattern.clone()).or_default();
                let new = key
                    .stated
                    .iter()
                    .find(|it| seen.len() < 12 && !seen.contains(it));
                seen.extend(new.cloned());
                all.push((step, key));
            }
        }
        all
    }

    fn has_turn(&mut self, trial: String, verb: String, most: usize) -> bool {
        let count = self.tried.entry((trial, verb)).or_default();
        *count += 1;
        *count <= most
    }

    fn values(&self, key: &Key, words: &[String]) -> Vec<Value> {
        let seen = self.seen.get(&key.pattern).into_iter().flatten();
        seen.cloned()
            .chain(self.schemas.values(key, words))
            .collect()
    }

    fn vary(&mut self, play: &Play<R>, mut keys: Vec<(usize, Key<'a>)>) {
        let run = Run::of(play.clone()).expect("a saved game loads");
        self.check_notes(&run, None);
        let verbs: Vec<_> = play.actions.iter().map(verb).collect();
        let named = names(&json!(play.actions));
        // What the steps name is the likeliest to matter.
        self.rng.shuffle(&mut keys);
        keys.sort_by_cached_key(|(_, key)| !key.parts.iter().any(|part| named.contains(part)));
        let mut given = HashMap::new();
        for (step, key) in keys {
            let empty = [json!(false), json!(0), json!([])];
            let says_much = key.stated.as_ref().is_some_and(|it| !empty.contains(it));
            let removes = says_much && self.origin != "a walk";
            let count = given.entry(key.pattern.clone()).or_insert(0);
            *count += 1;
            let gives = *count <= self.tries.div_ceil(4)
                && self.has_turn(key.pattern.clone(), verbs[step].clone(), self.tries);
            if !(removes || gives) {
                continue;
            }
            let Some(bare) = changed(play, step, &key.parts, None) else {
                continue;
            };
            let removed = if bare.setup == play.setup && bare.actions == play.actions {
                None
            } else if let Some(without) = Run::of(bare) {
                self.check_notes(&without, Some(&run));
                self.compare(
                    &without,
                    &run,
                    &key,
                    key.stated.as_ref().unwrap_or(&Value::Null),
                );
                Some(without)
            } else {
                continue;
            };
            if gives {
                let without = removed.as_ref().unwrap_or(&run);
                let values = self.values(&key, &named);
                for value in self.rng.choose_multiple(values, self.tries.max(2)) {
                    if let Some(with) =
                        changed(play, step, &key.parts, Some(&value)).and_then(Run::of)
                    {
                        self.compare(without, &with, &key, &value);
                    }
                }
            }
        }
    }

    /// Holds the first step that the fact decides to having said so.
    fn compare(&mut self, without: &Run<R>, with: &Run<R>, key: &Key, value: &Value) {
        let pairs = without.ruled.iter().zip(&with.ruled).enumerate();
        let mut differing = pairs
            .filter(|(_, (a, b))| a.judgement != b.judgement)
            .map(|(step, (a, b))| (step, a.ruling(), b.ruling()));
        let Some((step, bare, told)) = differing.find(|(_, a, b)| gist(a) != gist(b)) else {
            return;
        };
        // A value that makes nonsense of the step or the position is no fact that might have held,
        // and a step that lacks a field may be past understanding. One that makes no sense is refused
        // whether or not it also breaks a clause.
        let nonsense = told.verdict == Verdict::Invalid
            || (bare.verdict == Verdict::Invalid
                && (key.parts[0] == "step" || told.verdict == Verdict::Illegal))
            || with.warnings() != without.warnings()
            || with.is_over_from_the_start() && !without.is_over_from_the_start();
        if nonsense {
            return;
        }
        self.decided += 1;
        // One fact may have two keys, as a hex's terrain has: then giving either settles the other.
        let says = |at: usize| {
            let left = mentioned(&with.ruled[at].ruling());
            mentioned(&without.ruled[at].ruling()).iter().any(|said| {
                said.starts_with(&key.parts) || key.parts.starts_with(said) || !left.contains(said)
            })
        };
        if bare.verdict == Verdict::Undecided || says(step) {
            return;
        }
        // An earlier step may have worked the fact into the position, and then the note is there.
        let now = |run: &Run<R>| one_step::<R>(&run.games[step], &run.play.actions[step]);
        let rest = changed(&now(with), 0, &key.parts, None);
        let consumed = step > 0 && rest.is_none_or(|rest| rest.setup != now(without).setup);
        if (consumed && (0..step).any(says)) || self.is_stated_elsewhere(now(without), key) {
            return;
        }
        let (fact, (bare, told)) = (key::join(&key.parts), (gist(&bare), gist(&told)));
        let change = if bare.0 == told.0 {
            format!(
                "changes {:?}",
                Vec::from_iter(bare.1.symmetric_difference(&told.1))
            )
        } else {
            format!("makes it {}, not {}", told.0, bare.0)
        };
        let how = if consumed {
            ", through an earlier step"
        } else {
            ""
        };
        self.findings.add(
            format!("decides in silence: {}", key.pattern),
            without.up_to(step),
            format!("{fact}={value} {change}{how} (from {})", self.origin),
        );
    }

    /// Whether a stated fact stands in for this key, as `other-terrain` does for a hex's terrain: without
    /// that fact the ruling lacks something, which this key can supply to the same result.
    fn is_stated_elsewhere(&mut self, play: Play<R>, key: &Key) -> bool {
        let ruling = |play: Option<Play<R>>| Some(Run::of(play?)?.ruled[0].ruling());
        let Some(whole) = ruling(Some(play.clone())) else {
            return false;
        };
        let values = self.values(key, &names(&json!(play.actions)));
        let stated = self
            .keys(&play)
            .into_iter()
            .filter(|(_, other)| other.stated.is_some());
        let mut bare = stated.filter_map(|(_, other)| changed(&play, 0, &other.parts, None));
        bare.any(|bare| {
            let mut lacks = ruling(Some(bare.clone())).map_or(Vec::new(), |it| mentioned(&it));
            lacks.retain(|lack| !mentioned(&whole).contains(lack));
            let supplies = |value| {
                ruling(changed(&bare, 0, &key.parts, Some(value))).is_some_and(|told| {
                    gist(&told) == gist(&whole)
                        && lacks.iter().any(|lack| !mentioned(&told).contains(lack))
                })
            };
            lacks.contains(&key.parts) || (!lacks.is_empty() && values.iter().any(supplies))
        })
    }

    /// Tries each assumption that a run makes and `known` does not.
    fn check_notes(&mut self, run: &Run<R>, known: Option<&Run<R>>) {
        let bases = |ruled: &Ruled<R>| Vec::from_iter(ruled.rests_on.iter().map(R::basis));
        for (step, ruled) in run.ruled.iter().enumerate() {
            let mut notes = bases(ruled);
            notes.retain(|basis| basis.kind == BasisKind::Assumption);
            if let Some(known) = known.filter(|_| !notes.is_empty()) {
                let known = bases(&known.ruled[step]);
                notes.retain(|basis| known.iter().all(|it| it.message != basis.message));
            }
            for basis in notes {
                let action = &run.play.actions[step];
                let parts = basis.key.as_ref().and_then(|key| key::split(key).ok());
                let key = parts.and_then(|parts| self.schemas.find(&parts, &verb(action)));
                let name = match &key {
                    Some(key) => key.pattern.clone(),
                    None => {
                        let basis = ruled
                            .rests_on
                            .iter()
                            .find(|it| R::basis(it).message == basis.message);
                        let variant = format!("{:?}", basis.unwrap());
                        variant.split([' ', '(']).next().unwrap().to_owned()
                    }
                };
                if !self.has_turn(format!("{name} assumed"), verb(action), self.tries * 5) {
                    continue;
                }
                let play = one_step::<R>(&run.games[step], action);
                let fault = key.map_or(Err("has no key that the schemas know"), |key| {
                    self.check_note(&play, &basis, &key)
                });
                if let Err(fault) = fault {
                    let story = format!("{} (from {})", basis.message, self.origin);
                    self.findings
                        .add(format!("an assumption {fault}: {name}"), play, story);
                }
            }
        }
    }

    fn check_note(&self, play: &Play<R>, basis: &Basis, key: &Key) -> Result<(), &'static str> {
        let dotted = basis.key.as_deref().unwrap();
        let assumes = |run: &Run<R>| run.ruled[0].ruling().assumed().contains(&dotted);
        let bare = Run::of(play.clone())
            .filter(assumes)
            .ok_or("is lost by saving")?;
        let example =
            with_example(play, dotted, &basis.example).ok_or("has an unreadable example")?;
        let after = |run: &Run<R>| one_step::<R>(&run.games[1], &run.play.actions[0]);
        let elsewhere = |run: &Run<R>| changed(&after(run), 0, &key.parts, None).map(|it| it.setup);
        let said = |run: &Run<R>| json(&R::ruling(&run.ruled[0].judgement));
        let (ruling, rest) = (said(&bare), elsewhere(&bare));
        // A step that writes a value where none was stated has used the assumption up.
        let stated =
            |play: &Play<R>| key::lookup(&table(play, &key.parts[0], 0), &key.parts[1..]).cloned();
        let writes = stated(play) != stated(&after(&bare));

        let words = names(&json!([play.setup, play.actions]));
        let values = self.values(key, &words);
        let others = values
            .iter()
            .filter_map(|value| changed(play, 0, &key.parts, Some(value)));
        let others = others.filter(|it| it.setup != play.setup || it.actions != play.actions);
        let mut loaded = false;
        for with in std::iter::once(example).chain(others).filter_map(Run::of) {
            if !std::mem::replace(&mut loaded, true) && assumes(&with) {
                return Err("is not settled by its key");
            }
            let verdicts = [&with, &bare].map(|run| R::verdict(&run.ruled[0].judgement));
            // The map can decide that a step makes no sense, as by parting two tiles. So can a
            // yes or no, which is never out of range.
            let nonsense = verdicts[0] == Verdict::Invalid
                && verdicts[1] != Verdict::Invalid
                && key.parts[0] == "step"
                && !values.iter().all(Value::is_boolean);
            let uses = writes && stated(&after(&with)) != stated(&after(&bare));
            if !nonsense && (said(&with) != ruling || elsewhere(&with) != rest || uses) {
                return Ok(());
            }
        }
        Err(if loaded {
            "decides nothing"
        } else {
            "has no value that loads"
        })
    }
}
