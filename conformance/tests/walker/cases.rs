//! Case files, read as a game's own types and written from them.

use std::any::Any;
use std::sync::LazyLock;

use conformance::CORPUS;
use referee_case::case::play::step_table;
use referee_case::games::ruling::json;
use referee_case::games::{Armada, Colony, SpanishMain};
use referee_case::{GameId, Play, Ruleset};
use serde_json::{Value, json};

type Scenarios<R> = Vec<(&'static str, Play<R>)>;

/// Every corpus dispute that loads, with its path. They are read once for all the tests.
pub fn scenarios<R: Ruleset>() -> &'static [(&'static str, Play<R>)] {
    static ARMADA: LazyLock<Scenarios<Armada>> = LazyLock::new(read);
    static COLONY: LazyLock<Scenarios<Colony>> = LazyLock::new(read);
    static MAIN: LazyLock<Scenarios<SpanishMain>> = LazyLock::new(read);
    let all: &dyn Any = match R::ID {
        GameId::Armada => &*ARMADA,
        GameId::Colony => &*COLONY,
        GameId::Main => &*MAIN,
    };
    all.downcast_ref::<Scenarios<R>>().unwrap()
}

fn read<R: Ruleset>() -> Scenarios<R> {
    let cases = CORPUS
        .of(R::ID)
        .filter(|scenario| scenario.is_dispute())
        .map(|scenario| (scenario.path, scenario.case().unwrap()));
    let loading = cases.filter(|(_, case)| case.load.is_empty());
    loading
        .map(|(path, case)| (path, Play::read(&case).unwrap()))
        .collect()
}

/// A step's verb, as a case file spells it.
pub fn verb(action: &impl serde::Serialize) -> String {
    step_table(action)["do"].as_str().unwrap().to_owned()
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
