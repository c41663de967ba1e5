//! Games to try a property on, and what it found wrong, each kind with a case file.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

use conformance::case::play::step_table;
use conformance::games::ruling::json;
use conformance::{Play, Ruleset, corpus};
use serde_json::{Value, json};

/// Every corpus scenario that loads, with its path.
pub fn scenarios<R: Ruleset>() -> Vec<(&'static str, Play<R>)> {
    let cases = corpus::of(R::ID).map(|scenario| (scenario.path, scenario.case().unwrap()));
    let loading = cases.filter(|(_, case)| case.load.is_empty());
    loading
        .map(|(path, case)| (path, Play::read(&case).unwrap()))
        .collect()
}

/// One step, from the game as it stands.
pub fn one_step<R: Ruleset>(game: &R::Game, action: &R::Action) -> Play<R> {
    Play {
        setup: R::save(game),
        actions: vec![action.clone()],
    }
}

/// The TOML that `referee check` opens.
pub fn case_file<R: Ruleset>(title: &str, play: &Play<R>) -> String {
    let mut case = json!({ "game": R::ID, "title": title });
    for (key, table) in json(&play.setup).as_object().unwrap() {
        case[key] = table.clone();
    }
    case["step"] = play.actions.iter().map(step_table).collect();
    toml::to_string(&without_nulls(case)).unwrap_or_else(|error| format!("# {error}: {play:?}"))
}

/// TOML has no null.
fn without_nulls(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(without_nulls).collect(),
        Value::Object(map) => {
            let kept = map.into_iter().filter(|(_, inner)| !inner.is_null());
            kept.map(|(key, inner)| (key, without_nulls(inner)))
                .collect()
        }
        other => other,
    }
}

/// Failures, grouped by what is wrong.
pub struct Findings<R: Ruleset>(BTreeMap<String, Kind<R>>);

struct Kind<R: Ruleset> {
    verbs: BTreeMap<String, usize>,
    /// The shortest example, and its story.
    example: (Play<R>, String),
}

impl<R: Ruleset> Findings<R> {
    pub fn new() -> Self {
        Self(BTreeMap::new())
    }

    /// Notes a failure at the last step of `play`.
    pub fn add(&mut self, kind: String, play: Play<R>, story: String) {
        let verb = super::walk::verb(play.actions.last().unwrap());
        let size = |play: &Play<R>| (play.actions.len(), json(&play.setup).to_string().len());
        let kind = self.0.entry(kind).or_insert_with(|| Kind {
            verbs: BTreeMap::new(),
            example: (play.clone(), story.clone()),
        });
        *kind.verbs.entry(verb).or_default() += 1;
        if size(&play) < size(&kind.example.0) {
            kind.example = (play, story);
        }
    }

    /// Panics if there are any, and writes each example under the target folder.
    pub fn conclude(self, property: &str) {
        let folder = format!("{property}-{}", R::ID.word());
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(folder);
        let mut list = String::new();
        for ((name, Kind { verbs, example }), number) in self.0.into_iter().zip(1..) {
            let (play, story) = example;
            std::fs::create_dir_all(&folder).unwrap();
            let file = folder.join(format!("{number}.toml"));
            std::fs::write(file, case_file(&story, &play)).unwrap();
            writeln!(list, "{number}. {name} {verbs:?}\n     {story}").unwrap();
        }
        let folder = folder.display();
        assert!(list.is_empty(), "\n{list}Examples: {folder}/NUMBER.toml");
    }
}
