//! A broken monitor's history, shortened and written as a case file.

use serde_json::{Map, Value, json};

use super::api::parts;
use super::cases::Script;
use super::monitor::Breach;
use super::{Api, History, Monitor};

/// A history that ends with a breach.
pub struct Finding<G: Api> {
    history: History<G>,
    breach: Breach<G>,
}

impl<G: Api> Finding<G> {
    /// Plays a script up to the first breach of `monitor`.
    pub fn first(monitor: &Monitor<G>, script: &Script<G>) -> Option<Self> {
        let mut history = History::open(script.setup.clone())?;
        let mut seen = monitor.look(&history, None);
        let mut steps = script.steps.iter();
        loop {
            if let Some(Err(breach)) = seen {
                return Some(Self { history, breach });
            }
            let step = steps.next()?;
            let refusal = history.take(step).err();
            seen = monitor.look(&history, refusal.as_ref().map(|refusal| (step, refusal)));
        }
    }

    fn script(&self) -> Script<G> {
        let taken = self.history.steps().map(|step| step.action.clone());
        Script {
            setup: G::save(&self.history.start().game),
            steps: taken.chain(self.breach.refused.clone()).collect(),
        }
    }

    /// Drops steps, and entries of the setup, for as long as the same complaint remains.
    pub fn shortened(self, monitor: &Monitor<G>) -> Self {
        let pass = |finding: Self, _| finding.with_fewer_steps(monitor).pruned(monitor, "", 3);
        (0..3).fold(self, pass)
    }

    fn with_fewer_steps(mut self, monitor: &Monitor<G>) -> Self {
        for run in [16, 8, 4, 3, 2, 1, 2, 1] {
            let mut at = 0;
            while at + run <= self.history.steps().len() {
                let mut script = self.script();
                script.steps.drain(at..at + run);
                let length = self.history.steps().len();
                match Self::first(monitor, &script).filter(|new| new.history.steps().len() < length)
                {
                    Some(shorter) if shorter.breach.why == self.breach.why => self = shorter,
                    _ => at += 1,
                }
            }
        }
        self
    }

    /// Drops each entry that it can, from this JSON pointer down.
    fn pruned(mut self, monitor: &Monitor<G>, pointer: &str, depth: u8) -> Self {
        let table = json!(self.script().setup).pointer(pointer).cloned();
        for key in fields(table.unwrap_or_default()).keys().rev() {
            let Script { setup, steps } = self.script();
            let mut alone = json!(setup);
            let with_dependants = without(alone.clone(), key);
            if let Some(Value::Object(table)) = alone.pointer_mut(pointer) {
                table.shift_remove(key);
            }
            let attempt = |setup| {
                let (setup, steps) = (serde_json::from_value(setup).ok()?, steps.clone());
                let smaller = Self::first(monitor, &Script { setup, steps })?;
                (smaller.breach.why == self.breach.why).then_some(smaller)
            };
            match attempt(with_dependants).or_else(|| attempt(alone)) {
                Some(smaller) => self = smaller,
                None if depth > 1 => {
                    self = self.pruned(monitor, &format!("{pointer}/{key}"), depth - 1)
                }
                None => {}
            }
        }
        self
    }

    /// The TOML that `referee check` opens.
    pub fn case_file(&self, monitor: &Monitor<G>) -> String {
        let script = self.script();
        let title = format!("{}: {}", monitor.name, self.breach.why);
        let mut case = fields(json!({ "game": G::ID, "title": title }));
        case.extend(fields(json!(script.setup)));
        let mut steps: Vec<_> = script.steps.iter().map(step_table).collect();
        if let (Some(refused), Some(last)) = (&self.breach.refused, steps.last_mut())
            && let Some(refusal) = G::refusal(&self.history.now().game, refused)
        {
            last.insert("note".to_owned(), refusal.to_string().into());
        }
        case.insert("step".to_owned(), json!(steps));
        toml::to_string(&without_nulls(case.into())).unwrap()
    }
}

fn step_table(step: &impl serde::Serialize) -> Map<String, Value> {
    let (verb, rest) = parts(step);
    let mut table = fields(json!({ "do": verb }));
    table.extend(fields(rest));
    table
}

fn fields(value: Value) -> Map<String, Value> {
    match value {
        Value::Object(map) => map,
        _ => Map::new(),
    }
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

/// A value less every entry of this name, and every table that refers to one.
fn without(value: Value, name: &str) -> Value {
    let Value::Object(map) = value else {
        return value;
    };
    let refers = |inner: &Value| {
        inner
            .as_object()
            .is_some_and(|it| it.values().any(|it| it == name))
    };
    let kept = map
        .into_iter()
        .filter(|(key, inner)| key != name && !refers(inner));
    kept.map(|(key, inner)| (key, without(inner, name)))
        .collect()
}
