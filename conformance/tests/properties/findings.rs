//! What a property found wrong, each kind with a case file.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

use referee_case::games::ruling::json;
use referee_case::{Play, Ruleset};

use crate::walker::{case_file, verb};

/// One step, from the game as it stands.
pub fn one_step<R: Ruleset>(game: &R::Game, action: &R::Action) -> Play<R> {
    Play {
        setup: R::save(game),
        actions: vec![action.clone()],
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
        let verb = verb(play.actions.last().unwrap());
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
