//! Rules on a clause's worked dispute, with the asker's values.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::Notices;
use super::set::{assignments, rooted};
use crate::case::play::step_table;
use crate::case::replay::{self, Scope};
use crate::case::report::Report;
use crate::corpus::{self, Worked};
use crate::games::catalogue::SwitchInfo;
use crate::games::ruling::{self, Verdict};
use crate::games::vocabulary::{Field, Term};
use crate::input::{Error, Problem, key, order, words};
use crate::{Case, GameId, Play, Ruleset, with_ruleset};

/// A question on one clause.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ask {
    /// The game.
    pub game: GameId,
    /// The clause in dispute.
    pub clause: String,
    /// Values to change, each as `KEY=VALUE`. A key may be cut to its last parts.
    #[serde(default)]
    pub values: Vec<String>,
    /// As for [`Check`](super::Check).
    #[serde(skip)]
    pub folded: bool,
}

/// A worked dispute and its rulings. The disputed step is the last.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Asked {
    /// The clause.
    pub clause: &'static str,
    /// The other parts of the clause that was asked for.
    pub other_parts: Vec<&'static str>,
    /// The setup as `key=value` lines, a line to a piece.
    pub facts: Vec<String>,
    /// The rulings.
    pub report: Report,
    /// What can be changed; given when nothing was.
    pub changeable: Option<Changeable>,
    /// What was noticed in the question.
    #[serde(flatten)]
    pub notices: Notices,
}

/// What can be changed in a dispute.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Changeable {
    /// The fields of the disputed step.
    pub fields: Vec<Field>,
    /// The switches that bear on the clause.
    pub switches: Vec<SwitchInfo>,
    /// The key of one of its facts, as an example.
    pub fact: String,
}

impl Asked {
    /// The verdict on the asker's values. With none, nothing is in dispute.
    pub fn verdict(&self) -> Verdict {
        let disputed = self
            .report
            .steps
            .last()
            .filter(|_| self.changeable.is_none());
        disputed.map_or(Verdict::Legal, |step| step.ruling.verdict)
    }
}

/// Rules on a clause's worked dispute, with these values in place of its own.
pub fn ask(request: &Ask) -> Result<Asked, Error> {
    let worked = corpus::worked(request.game, &request.clause)?;
    with_ruleset!(request.game, R => ask_of::<R>(request, worked))
}

fn ask_of<R: Ruleset>(request: &Ask, worked: Worked) -> Result<Asked, Error> {
    let keys = Keys::of::<R>(&worked)?;
    let mut root = worked.case.source.tree()?;
    let (values, left_out) = assignments::<R>(&request.values, &worked.case)?;
    let changeable = values.is_empty().then(|| keys.changeable(worked.clause));
    for value in values {
        key::assign(&mut root, &keys.resolve(&value.key)?, value.value)?;
    }
    let mut case = Case::from_tree(&worked.case.source, root).map_err(Error::unplaced)?;
    case.steps.truncate(worked.steps);
    if changeable.is_none() {
        // They speak of the values that were there.
        case.steps.iter_mut().for_each(|step| step.note = None);
    }
    let play = Play::<R>::read(&case).map_err(Error::unplaced)?;
    let scope = Scope {
        unfolded: !request.folded,
        ..Scope::default()
    };
    Ok(Asked {
        clause: worked.clause,
        other_parts: worked.other_parts,
        facts: facts(&case.setup.to_json()),
        report: replay::run(&case, &play, &scope, &mut |_, _| {}).map_err(Error::unplaced)?,
        changeable,
        notices: Notices {
            left_out,
            ..Notices::of(&case, &play)
        },
    })
}

/// The setup as `key=value` lines, a line to a piece.
fn facts(setup: &Json) -> Vec<String> {
    let mut lines: Vec<(Vec<String>, Vec<String>)> = Vec::new();
    for (parts, value) in key::leaves(setup)
        .into_iter()
        .filter(|(parts, _)| !parts.is_empty())
    {
        let (table, field) = parts.split_at((parts.len() - 1).min(3));
        if lines.last().is_none_or(|(last, _)| last != table) {
            lines.push((table.to_vec(), Vec::new()));
        }
        lines
            .last_mut()
            .into_iter()
            .for_each(|(_, words)| order::flatten(&key::join(field), value, words));
    }
    if lines.is_empty() {
        return vec!["The opening position.".to_owned()];
    }
    lines
        .iter()
        .map(|(table, words)| format!("{}: {}", key::join(table), words.join(" ")))
        .collect()
}

/// The keys of a dispute, which may be named by their last parts alone.
struct Keys {
    game: GameId,
    disputed: usize,
    verb: Option<&'static Term>,
    /// Whole keys, in the order in which a short one is looked for: those that the dispute states,
    /// then the other values of its position and the fields of its earlier steps.
    tiers: [Vec<Vec<String>>; 2],
}

impl Keys {
    fn of<R: Ruleset>(worked: &Worked) -> Result<Self, Error> {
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

    fn resolve(&self, typed: &[String]) -> Result<Vec<String>, Problem> {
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

    fn changeable(&self, clause: &str) -> Changeable {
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
