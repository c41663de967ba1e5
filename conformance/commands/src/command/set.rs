//! Gives a file a fact, a reading or a starting value.

use referee_case::case::play::{order_line, step_table};
use referee_case::case::saved::{Changed, TakenBack};
use referee_case::games::ruling;
use referee_case::input::names::Names;
use referee_case::input::order::{self, Assignment};
use referee_case::input::{Error, Node, Problem, Source, Warnings, key, words};
use referee_case::record::changes::History;
use referee_case::record::saving::to_save;
use referee_case::record::{Document, dice, taken_back};
use referee_case::text::page::Page;
use referee_case::text::wording::TRACED;
use referee_case::{Case, Play, Ruleset, with_ruleset};
use referee_moderator::Mailbox;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::{Command, Context, Edited, Notices};

const SETTABLE: [&str; 7] = [
    "addresses",
    "given",
    "moderator",
    "position",
    "readings",
    "step",
    "title",
];

/// A request to change values of a file.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Set {
    /// The case or game file.
    pub source: Source,
    /// Each as `KEY=VALUE`, with a dotted key under `given`, `position`, `readings`, `moderator` or `step.N`, `title` or `addresses.NATION`.
    #[serde(default)]
    pub values: Vec<String>,
    /// Keys to take out, before any is set.
    #[serde(default)]
    pub unset: Vec<String>,
}

/// The values that were changed, and what follows from them.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Settled {
    /// The keys taken out.
    pub unset: Vec<String>,
    /// The values put in.
    pub values: Vec<Fact>,
    /// The steps whose rulings change.
    pub rulings: Vec<Changed>,
    /// The trace of each step with dice that was changed.
    pub taken_back: Vec<TakenBack>,
}

/// A value as the file now holds it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Fact {
    /// Its dotted key.
    pub key: String,
    /// The value.
    pub value: Json,
}

/// Reads `KEY=VALUE` arguments, with each name spelt as `case` has it in play.
pub(crate) fn assignments<R: Ruleset>(
    arguments: &[String],
    case: &Case,
) -> Result<(Vec<Assignment>, Warnings), Error> {
    let (line, mut warnings) = (order::from_assignments(arguments), Vec::new());
    let mut values =
        order::assignments(&line, &mut warnings).map_err(|problem| line.error(problem))?;
    let names = Play::<R>::read(case).and_then(|play| {
        let start = play.open(case)?;
        let end = play.after(start.clone(), usize::MAX);
        Ok([start, end].map(|game| R::names(&game, None)).concat())
    });
    let names = Names::from_iter(names.unwrap_or_default());
    for Assignment { key, span, value } in &mut values {
        let spelt = key
            .iter_mut()
            .try_for_each(|part| names.spell(part).map_err(|problem| problem.at(span)));
        let field = key.last().map_or("", String::as_str);
        spelt
            .and_then(|()| names.respell(field, value))
            .map_err(|problem| line.error(problem))?;
    }
    Ok((values, Warnings::new(&line, warnings)))
}

/// Makes a key whole: its first part spelt plainly, and `step.FIELD` numbered as the step `last`.
pub(crate) fn rooted(parts: &[String], last: usize) -> Result<Vec<String>, Problem> {
    let mut parts = parts.to_vec();
    if let Some(first) = parts.first_mut() {
        *first = words::choose("key", first, &SETTABLE)?.to_owned();
    }
    if let [first, second, ..] = &parts[..]
        && first == "step"
        && second.parse::<usize>().is_err()
    {
        parts.insert(1, last.to_string());
    }
    match &parts[..] {
        [first, _, field, ..] if first == "step" && words::fold(field) == "dice" => Err(
            Problem::new("where a die came from is recorded, and cannot be set"),
        ),
        [first, number, _, ..]
            if first == "step" && key::index(number).is_some_and(|at| at < last) =>
        {
            Ok(parts)
        }
        [first, ..] if first == "step" => Err(Problem::new(format!(
            "`{}` is no field of a step that is there",
            key::join(&parts)
        ))),
        _ => Ok(parts),
    }
}

/// Changes values of a file, and lists the rulings that they change.
impl Command for Set {
    type Answer = Edited<Settled>;

    fn run(&self, _: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let root = self.source.tree()?;
        let before = Case::from_tree(&self.source, root.clone())?;
        let (done, notices, document) =
            with_ruleset!(before.game, R => set_in::<R>(self, &before, root))?;
        drop(before);
        Ok(Edited {
            done,
            notices,
            text: Some(to_save(&self.source, document)?),
        })
    }
}

fn set_in<R: Ruleset>(
    request: &Set,
    before: &Case,
    mut root: Node,
) -> Result<(Settled, Notices, Document), Error> {
    let source = &before.source;
    let (mut values, left_out) = assignments::<R>(&request.values, before)?;
    let (mut document, mut done) = (Document::parse(source)?, Settled::default());
    for typed in &request.unset {
        let parts = rooted(&key::split(typed)?, before.steps.len())?;
        let absent = || {
            Problem::new(format!(
                "the file has no `{}` to take out",
                key::join(&parts)
            ))
        };
        key::remove(&mut root, &parts).ok_or_else(absent)?;
        document.remove(&parts);
        done.unset.push(key::join(&parts));
    }
    for value in &mut values {
        value.key = rooted(&value.key, before.steps.len())?;
        key::assign(&mut root, &value.key, value.value.clone())?;
    }
    let case = Case::from_tree(source, root).map_err(Error::unplaced)?;
    let mailbox = Mailbox::read(&case).map_err(Error::unplaced)?;
    let play = Play::<R>::read(&case).map_err(Error::unplaced)?;
    let new = History::of(&case, &play).map_err(Error::unplaced)?;

    let mut plain = ruling::object(&play.setup);
    plain.insert("addresses".to_owned(), ruling::json(&mailbox.addresses));
    plain.insert("moderator".to_owned(), ruling::json(&mailbox.office));
    plain.insert("title".to_owned(), case.title.clone().into());
    if values
        .iter()
        .any(|value| value.key.starts_with(&["step".to_owned()]))
    {
        plain.insert(
            "step".to_owned(),
            play.actions.iter().map(step_table).collect(),
        );
    }
    let plain = Json::Object(plain);
    for value in &values {
        let (parts, value) = plainly(&plain, &value.key, &value.value);
        document.set(&parts, &value)?;
        done.values.push(Fact {
            key: key::join(&parts),
            value,
        });
    }

    let notices = if let Ok(earlier) = Play::<R>::read(before)
        && let Ok(old) = History::of(before, &earlier)
    {
        done.rulings = new.revise(&old, 0, &case, &mut document)?;
        done.taken_back = trace_dice(before, &earlier, &play, &mut document)?;
        Notices {
            warnings: R::warnings(&play.open(&case)?),
            ..Notices::if_it_loads(before, &earlier)
        }
    } else {
        // A file that did not load before has no rulings to compare, but for those that it records.
        Notices::if_it_loads(&case, &play)
    };
    Ok((
        done,
        Notices {
            left_out,
            ..notices
        },
        document,
    ))
}

/// Setting a field of a step with dice amends it, and leaves the same record as `amend`.
fn trace_dice<R: Ruleset>(
    case: &Case,
    old: &Play<R>,
    new: &Play<R>,
    document: &mut Document,
) -> Result<Vec<TakenBack>, Error> {
    let mut traces = Vec::new();
    let steps = old
        .actions
        .iter()
        .zip(&new.actions)
        .zip(&case.steps)
        .enumerate();
    for (index, ((was, now), step)) in steps.filter(|(_, ((was, now), _))| was != now) {
        let sources = dice::sources::<R>(now, Some((was, &step.dice)), |_, _| false);
        let mut fields = serde_json::Map::new();
        if step.is_saved() && !sources.is_empty() {
            fields.insert("dice".to_owned(), ruling::json(&sources));
        }
        if step.is_saved()
            && let Some(trace) =
                taken_back::note(case, old, index, Some(now), traces.len(), document)?
        {
            fields.insert(
                "was".to_owned(),
                step.was.iter().cloned().chain([order_line(was)]).collect(),
            );
            traces.push(trace);
        }
        document.edit_step(index + 1, &["dice"], &fields)?;
    }
    Ok(traces)
}

/// A key and its value as the game's own types write them. A list is written whole.
fn plainly(plain: &Json, parts: &[String], typed: &Node) -> (Vec<String>, Json) {
    let (mut spelt, mut value) = (Vec::new(), plain);
    for part in parts {
        let inner = match value {
            Json::Object(map) => key::position(map.keys().map(String::as_str), part)
                .and_then(|at| map.iter().nth(at)),
            Json::Array(steps) if spelt == ["step"] => key::index(part)
                .and_then(|at| steps.get(at))
                .map(|step| (part, step)),
            _ => break,
        };
        // A default that the type leaves out, or a step's own key such as `note`.
        let Some((key, inner)) = inner else {
            return (parts.to_vec(), typed.to_json());
        };
        spelt.push(key.clone());
        value = inner;
    }
    (spelt, value.clone())
}

/// Values that were set.
pub fn text(page: &mut Page, settled: &Settled) {
    settled
        .unset
        .iter()
        .for_each(|key| page.line(0, &format!("{key} is taken out")));
    settled
        .values
        .iter()
        .for_each(|fact| page.line(0, &format!("{} = {}", fact.key, fact.value)));
    for number in settled.taken_back.iter().filter_map(|entry| entry.step) {
        page.line(0, &format!("This amends step {number}. {TRACED}"));
    }
    page.changes(&settled.rulings);
}
