//! Rules on a clause's worked dispute, with the asker's values.

mod keys;
mod text;

pub use text::{see_also, text};

use referee_case::case::replay::{self, Scope};
use referee_case::case::report::Report;
use referee_case::games::catalogue::SwitchInfo;
use referee_case::games::ruling::{Ruling, Verdict};
use referee_case::games::vocabulary::Field;
use referee_case::input::{Error, Node, Source, key, order};
use referee_case::record::changes::History;
use referee_case::{Case, GameId, Play, Ruleset, with_ruleset};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::explain::{is_misspelt_name, nothing_found};
use super::set::assignments;
use crate::corpus::Worked;
use crate::{Command, Context, Notices, given, search};
use keys::Keys;

/// The clauses to name besides the one that some words most likely mean.
const RUNNERS_UP: usize = 2;

/// A question on one clause.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ask {
    /// The game.
    pub game: GameId,
    /// The clause in dispute, or a question in any words.
    pub clause: String,
    /// A case of the same game, whose `given` facts and readings are carried over.
    pub given: Option<Source>,
    /// Values to change, each as `KEY=VALUE`. A key may be cut to its last parts.
    #[serde(default)]
    pub values: Vec<String>,
    /// As for [`Check`](super::check::Check).
    #[serde(skip)]
    pub folded: bool,
}

/// A worked dispute and its rulings.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Asked {
    /// The clause.
    pub clause: &'static str,
    /// The other parts of the clause that was asked for.
    pub other_parts: Vec<&'static str>,
    /// The clauses that come next, if a question was asked.
    pub runners_up: Vec<&'static str>,
    /// Whether the sheet seems to answer those words. If not, this is only the nearest clause.
    pub covered: bool,
    /// The names of the questions that give the figure for them.
    pub questions: Vec<&'static str>,
    /// The number of the step in dispute: the last, unless the values settle it sooner.
    pub disputed: usize,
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
            .get(self.disputed.wrapping_sub(1))
            .filter(|_| self.changeable.is_none());
        disputed.map_or(Verdict::Legal, |step| step.ruling.verdict)
    }
}

/// Rules on a clause's worked dispute, with these values in place of its own.
impl Command for Ask {
    type Answer = Asked;

    fn run(&self, context: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let (corpus, game, typed) = (context.corpus, self.game, self.clause.trim());
        let found = (!is_an_id(game, typed)).then(|| search::search(corpus, &[game], typed));
        let mut ids = Vec::from_iter(
            found
                .iter()
                .flat_map(|found| &found.clauses)
                .map(|answer| answer.clause.id),
        );
        ids.truncate(1 + RUNNERS_UP);
        let id = match ids.iter().position(|id| corpus.has_dispute(game, id)) {
            _ if found.is_none() => typed,
            _ if ids.is_empty() => return Err(nothing_found(game.catalogue(), typed).into()),
            disputed => ids.remove(disputed.unwrap_or(0)),
        };
        let asked = with_ruleset!(game, R => ask_of::<R>(self, corpus.worked(game, id)?))?;
        let Some(found) = found else {
            return Ok(asked);
        };
        Ok(Asked {
            runners_up: ids,
            covered: found.covered,
            questions: Vec::from_iter(found.questions.iter().map(|(_, question)| question.name)),
            ..asked
        })
    }
}

/// Whether a text is meant as a clause's id, and is no question in words.
fn is_an_id(game: GameId, typed: &str) -> bool {
    let catalogue = game.catalogue();
    let is_numbered = typed.starts_with(|c: char| c.is_ascii_digit()) || typed.contains('/');
    is_numbered && !typed.contains(' ')
        || !catalogue.resolve(typed).is_empty()
        || is_misspelt_name(catalogue, typed)
}

fn ask_of<R: Ruleset>(request: &Ask, worked: Worked) -> Result<Asked, Error> {
    let keys = Keys::of::<R>(&worked)?;
    let mut root = worked.case.source.tree()?;
    let (values, left_out) = assignments::<R>(&request.values, &worked.case)?;
    let is_plain = values.is_empty() && request.given.is_none();
    let changeable = is_plain.then(|| keys.changeable(worked.clause));
    if let Some(given) = &request.given {
        for (path, value) in given::facts(request.game, given)? {
            key::assign(&mut root, &path, Node::of(&value)?)?;
        }
    }
    let (last, mut is_on_last) = (["step".to_owned(), worked.steps.to_string()], false);
    for value in values {
        let path = keys.resolve(&value.key)?;
        is_on_last |= path.starts_with(&last);
        key::assign(&mut root, &path, value.value)?;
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
    let report = replay::run(&case, &play, &scope, &mut |_, _| {}).map_err(Error::unplaced)?;
    let original = History::of(&worked.case, &Play::<R>::read(&worked.case)?)?;
    Ok(Asked {
        clause: worked.clause,
        runners_up: Vec::new(),
        covered: true,
        questions: Vec::new(),
        disputed: disputed(worked.clause, &original.rulings, &report, is_on_last),
        other_parts: worked.other_parts,
        facts: facts(&case.setup.to_json()),
        report,
        changeable,
        notices: Notices {
            left_out,
            ..Notices::if_it_loads(&case, &play)
        },
    })
}

/// The number of the step that answers the asker. Once their values overturn a step, those after it
/// were written for a game that no longer happens. `is_on_last` tells whether they changed the last.
fn disputed(clause: &str, original: &[Ruling], report: &Report, is_on_last: bool) -> usize {
    let cites = |ruling: &Ruling| ruling.cites.iter().any(|id| id == clause);
    let steps = report.steps.iter().zip(original);
    let steps = || (steps.clone()).map(|(step, was)| (step.number, was, &step.ruling));
    let Some((last, _, ending)) = steps().next_back() else {
        return 0;
    };
    if is_on_last && cites(ending) {
        return last;
    }
    let overturned = steps().find(|(_, was, now)| {
        was.verdict != now.verdict && (was.verdict == Verdict::Legal || cites(now))
    });
    let (number, _, ruling) = overturned.unwrap_or((last, ending, ending));
    if cites(ruling) || is_on_last && number == last {
        return number;
    }
    // It has nothing to say of the clause, so an earlier step whose ruling changed says more.
    let mut earlier = steps().take(number - 1);
    let changed = earlier.rfind(|(_, was, now)| cites(now) && !now.agrees_with(was));
    changed.map_or(number, |(number, ..)| number)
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
