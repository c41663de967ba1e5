//! The keys by which the values of a worked dispute are changed.

use referee_case::case::play::step_table;
use referee_case::games::ruling;
use referee_case::games::vocabulary::{Field, Term};
use referee_case::input::{Error, Problem, key, words};
use referee_case::{GameId, Play, Ruleset};
use serde_json::Value as Json;

use super::Changeable;
use crate::command::set::rooted;
use crate::corpus::Worked;

/// The keys of a dispute, which may be named by their last parts alone.
pub(super) struct Keys {
    game: GameId,
    disputed: usize,
    verb: Option<&'static Term>,
    /// Whole keys, in the order in which a short one is looked for: those that the dispute states,
    /// then the other values of its position and the fields of its earlier steps.
    tiers: [Vec<Vec<String>>; 2],
}

impl Keys {
    pub fn of<R: Ruleset>(worked: &Worked) -> Result<Self, Error> {
        let play = Play::<R>::read(&worked.case)?;
        let steps: Vec<_> = play
            .actions
            .iter()
            .take(worked.steps)
            .map(step_table)
            .collect();
        let verb = steps.last().and_then(|step| step.get("do"));
        let verb = R::ID
            .catalogue()
            .verbs()
            .iter()
            .find(|term| verb.is_some_and(|verb| *verb == term.name));
        let mut whole = ruling::object(&R::save(&play.open(&worked.case)?));
        whole.insert(
            "step".to_owned(),
            steps
                .into_iter()
                .zip(1_usize..)
                .map(|(step, n)| (n.to_string(), step))
                .collect(),
        );
        let keys = |json: Json| {
            key::leaves(&json)
                .into_iter()
                .map(|(parts, _)| parts)
                .collect()
        };
        Ok(Self {
            game: R::ID,
            disputed: worked.steps,
            verb,
            tiers: [keys(worked.case.setup.to_json()), keys(whole.into())],
        })
    }

    fn fields(&self) -> impl Iterator<Item = &Field> {
        self.verb
            .iter()
            .flat_map(|verb| &verb.fields)
            .filter(|field| !field.key.contains('.'))
    }

    pub fn resolve(&self, typed: &[String]) -> Result<Vec<String>, Problem> {
        let first = typed.first().map_or("", String::as_str);
        let under = |head: &[&str]| {
            head.iter()
                .map(|part| (*part).to_owned())
                .chain(typed.iter().cloned())
                .collect()
        };
        let mut known: Vec<_> = self.fields().map(|field| &*field.key).collect();
        if words::find(first, &known).is_some() {
            return Ok(under(&["step", &self.disputed.to_string()]));
        }
        if self.game.catalogue().switch(first).is_ok() {
            return Ok(under(&["readings"]));
        }
        if words::find(first, &["given", "position", "readings", "step"]).is_some() {
            return rooted(typed, self.disputed);
        }
        for tier in &self.tiers {
            let ends_so = |parts: &&Vec<String>| {
                parts.len() >= typed.len()
                    && parts
                        .iter()
                        .rev()
                        .zip(typed.iter().rev())
                        .all(|(a, b)| words::fold(a) == words::fold(b))
            };
            match tier.iter().filter(ends_so).collect::<Vec<_>>()[..] {
                [] => known.extend(
                    tier.iter()
                        .filter_map(|parts| parts.last())
                        .map(String::as_str),
                ),
                [only] => return Ok(only.clone()),
                ref several => {
                    let keys: Vec<_> = several
                        .iter()
                        .take(12)
                        .map(|parts| key::join(*parts))
                        .collect();
                    let problem = Problem::new(format!(
                        "`{}` could be more than one value",
                        key::join(typed)
                    ));
                    return Err(problem.help(format!("say which: {}", keys.join(", "))));
                }
            }
        }
        let problem = Problem::new(format!(
            "this dispute has no value `{}`",
            words::clip(&key::join(typed))
        ));
        Err(problem.help(
            match words::nearest(typed.last().map_or("", String::as_str), &known) {
                Some(near) => format!("did you mean `{near}`?"),
                None => "ask with no values, to see what can be changed".to_owned(),
            },
        ))
    }

    pub fn changeable(&self, clause: &str) -> Changeable {
        let [stated, all] = &self.tiers;
        let placed = stated
            .iter()
            .chain(all)
            .rfind(|parts| parts.first().is_some_and(|first| first == "position"));
        let fact = stated.last().filter(|parts| !parts.is_empty()).or(placed);
        Changeable {
            fields: self.fields().cloned().collect(),
            switches: self.game.catalogue().switches_on(clause).cloned().collect(),
            fact: fact.map(key::join).unwrap_or_default(),
        }
    }
}
