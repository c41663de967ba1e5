//! A game's clauses, switches and vocabulary, as plain data.

use std::sync::OnceLock;

use schemars::{JsonSchema, Schema, schema_for};
use serde::Serialize;

use crate::games::GameId;
use crate::games::questions::{self, Question};
use crate::games::ruleset::Ruleset;
use crate::games::vocabulary::{self, Shape, Term};
use crate::input::{Problem, words};

/// One clause.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct ClauseInfo {
    /// Its id.
    pub id: &'static str,
    /// `rule`, `data` or `editorial`.
    pub kind: &'static str,
    /// Its topic.
    pub topic: &'static str,
    /// What is printed, in our words.
    pub summary: &'static str,
    /// How we settle what is not printed.
    pub reading: Option<&'static str>,
    /// Whether that reading can decide a step.
    #[serde(rename = "reading-decides")]
    pub reading_decides: bool,
    /// What the caller must give.
    pub given: Option<&'static str>,
}

/// One switch.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SwitchInfo {
    /// Its id.
    pub id: &'static str,
    /// What the sheet leaves open.
    pub question: &'static str,
    /// The clauses that it bears on.
    pub clauses: Vec<&'static str>,
    /// Each option and its meaning, the default first.
    pub options: Vec<(&'static str, &'static str)>,
}

/// A clause that an id may mean, and how a moved number leads there.
pub type Resolved = (&'static str, Option<&'static str>);

/// Everything about a game that does not depend on a position.
#[derive(Debug)]
pub struct Catalogue {
    /// The game.
    pub game: GameId,
    /// Its published name.
    pub name: &'static str,
    /// Its sheet's published name.
    pub sheet: &'static str,
    /// Every clause.
    pub clauses: Vec<ClauseInfo>,
    /// Every switch.
    pub switches: Vec<SwitchInfo>,
    /// Every question.
    pub questions: Vec<Question>,
    exempt: &'static [(&'static str, &'static str)],
    resolve: fn(&str) -> Vec<Resolved>,
    schemas: [fn() -> Schema; 4],
    parts: [OnceLock<Schema>; 3],
    verbs: OnceLock<Vec<Term>>,
    effects: OnceLock<Vec<Term>>,
}

impl Catalogue {
    pub(crate) fn of<R: Ruleset>() -> Self {
        Self {
            game: R::ID,
            name: R::NAME,
            sheet: R::SHEET,
            clauses: R::clauses(),
            switches: R::switches(),
            questions: questions::of(R::ID),
            exempt: R::EXEMPT,
            resolve: R::resolve,
            schemas: [
                || schema_for!(R::Action),
                || schema_for!(R::Given),
                || schema_for!(R::Position),
                || schema_for!(R::Effect),
            ],
            parts: Default::default(),
            verbs: OnceLock::new(),
            effects: OnceLock::new(),
        }
    }

    /// The clause with exactly this id.
    pub fn clause(&self, id: &str) -> Option<&ClauseInfo> {
        self.clauses.iter().find(|clause| clause.id == id)
    }

    /// The switch with this id, however it is spelt.
    pub fn switch(&self, id: &str) -> Result<&SwitchInfo, Problem> {
        let ids: Vec<_> = self.switches.iter().map(|switch| switch.id).collect();
        let found = words::find(id, &ids);
        let switch = self.switches.iter().find(|switch| Some(switch.id) == found);
        switch.ok_or_else(|| words::unknown("switch", id, &ids))
    }

    /// The question with this name, however it is spelt.
    pub fn question(&self, name: &str) -> Result<&Question, Problem> {
        let names = Vec::from_iter(self.questions.iter().map(|question| question.name));
        let found = words::find(name, &names);
        let question = self.questions.iter().find(|each| Some(each.name) == found);
        question.ok_or_else(|| words::unknown("question", name, &names))
    }

    /// The switches that bear on a clause.
    pub fn switches_on(&self, clause: &str) -> impl Iterator<Item = &SwitchInfo> {
        self.switches
            .iter()
            .filter(move |switch| switch.clauses.contains(&clause))
    }

    /// Why a clause has no scenario, if it is exempt.
    pub fn exemption(&self, id: &str) -> Option<&'static str> {
        self.exempt
            .iter()
            .find(|(clause, _)| *clause == id)
            .map(|(_, why)| *why)
    }

    /// Every clause that an id may mean, old numbers included.
    pub fn resolve(&self, id: &str) -> Vec<Resolved> {
        (self.resolve)(&words::fold(id))
    }

    /// The clauses that citing an id matches: itself or its parts, or else where it moved.
    pub fn cited(&self, id: &str) -> Result<Vec<&'static str>, Problem> {
        let folded = words::fold(id);
        let all: Vec<_> = self
            .resolve(id)
            .into_iter()
            .map(|(clause, _)| clause)
            .collect();
        let named = |clause: &&str| *clause == folded || clause.split('/').next() == Some(&folded);
        let current: Vec<_> = all.iter().copied().filter(named).collect();
        if all.is_empty() {
            return Err(self.unknown(id));
        }
        Ok(if current.is_empty() { all } else { current })
    }

    /// The error for an id that is no clause. Of ids spelt equally like it, the closest number is offered.
    fn unknown(&self, id: &str) -> Problem {
        let number = |id: &str| id.split('/').next()?.parse::<f64>().ok();
        let gap = |other: &str| Some((number(id)? - number(other)?).abs());
        let distance = |other| gap(other).unwrap_or(f64::INFINITY);
        let mut ids: Vec<_> = self.clauses.iter().map(|clause| clause.id).collect();
        ids.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        let closest = ids.first().copied().filter(|it| distance(it).is_finite());
        let problem = words::unknown("clause", id, &ids);
        problem.help(match words::nearest(id, &ids).or(closest) {
            Some(nearest) => format!("did you mean `{nearest}`?"),
            None => format!("`referee explain {}` lists the clauses", self.game),
        })
    }

    /// Every verb, with its fields.
    pub fn verbs(&self) -> &[Term] {
        let [schema, ..] = self.schemas;
        self.verbs.get_or_init(|| vocabulary::verbs(&schema()))
    }

    /// The kind of value at a key under `given`, `position` or `step`, where the step has this verb.
    pub fn shape(&self, verb: &str, path: &[String]) -> Shape {
        let roots = ["step", "given", "position"].into_iter().zip(&self.parts);
        let mut roots = roots.zip(self.schemas);
        let found = path.split_first().and_then(|(first, rest)| {
            let ((_, schema), make) = roots.find(|((root, _), _)| root == first)?;
            let verb = (first == "step").then_some(verb);
            vocabulary::shape(schema.get_or_init(make), verb, rest)
        });
        found.unwrap_or_default()
    }

    /// Every effect, with its fields.
    pub fn effects(&self) -> &[Term] {
        let [.., schema] = self.schemas;
        self.effects.get_or_init(|| vocabulary::effects(&schema()))
    }
}
