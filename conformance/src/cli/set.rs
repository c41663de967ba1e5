//! `referee set`.

use std::path::PathBuf;

use serde_json::Value as Json;

use super::print;
use crate::case::play::step_table;
use crate::games::ruling;
use crate::input::order::{self, Assignment};
use crate::input::{Error, Node, Problem, key, words};
use crate::record::changes::History;
use crate::record::{Document, GameFile};
use crate::render::page::Page;
use crate::{Case, Play, Ruleset, with_ruleset};

const SETTABLE: [&str; 5] = ["given", "position", "readings", "step", "title"];

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The case or game file
    file: PathBuf,
    /// Dotted keys under `given`, `position`, `readings` or `step.N`, or `title`
    #[arg(required_unless_present = "unset", value_name = "KEY=VALUE")]
    facts: Vec<String>,
    /// Take a key out of the file, before any is set
    #[arg(long, value_name = "KEY")]
    unset: Vec<String>,
    /// List what would change, and save nothing
    #[arg(long)]
    dry_run: bool,
}

/// Reads `KEY=VALUE` arguments.
pub(super) fn assignments(arguments: &[String]) -> Result<Vec<Assignment>, Error> {
    let line = order::from_assignments(arguments);
    order::assignments(&line).map_err(|problem| line.error(problem))
}

/// Makes a key whole: its first part spelt plainly, and `step.FIELD` numbered as the step `last`.
pub(super) fn rooted(parts: &[String], last: usize) -> Result<Vec<String>, Problem> {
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

pub fn run(args: &Args) -> Result<u8, Error> {
    let mut facts = assignments(&args.facts)?;
    let file = GameFile::open(&args.file, args.dry_run)?;
    let before = Case::read(file.source())?;
    let mut root = file.source().tree()?;
    let (mut document, mut page) = (Document::parse(file.source())?, Page::new(None));
    for typed in &args.unset {
        let parts = rooted(&key::split(typed)?, before.steps.len())?;
        let absent = || {
            Problem::new(format!(
                "the file has no `{}` to take out",
                key::join(&parts)
            ))
        };
        key::remove(&mut root, &parts).ok_or_else(absent)?;
        document.remove(&parts);
        page.line(0, &format!("{} is taken out", key::join(&parts)));
    }
    for fact in &mut facts {
        fact.key = rooted(&fact.key, before.steps.len())?;
        key::assign(&mut root, &fact.key, fact.value.clone())?;
    }
    let case = Case::from_tree(file.source(), root).map_err(Error::unplaced)?;
    with_ruleset!(case.game, R => set::<R>(&facts, &before, &case, &mut document, &mut page))?;
    file.save(&document)?;
    page.gap();
    page.line(
        0,
        &if args.dry_run {
            "Dry run: nothing was saved.".to_owned()
        } else {
            format!("Saved in {}.", args.file.display())
        },
    );
    print(&page.finish())?;
    Ok(0)
}

/// Writes the facts into the document, and lists the rulings that they change.
fn set<R: Ruleset>(
    facts: &[Assignment],
    before: &Case,
    case: &Case,
    document: &mut Document,
    page: &mut Page,
) -> Result<(), Error> {
    let play = Play::<R>::read(case).map_err(Error::unplaced)?;
    let new = History::of(case, &play).map_err(Error::unplaced)?;
    let mut plain = ruling::object(&play.setup);
    plain.insert("title".to_owned(), case.title.clone().into());
    plain.insert(
        "step".to_owned(),
        play.actions.iter().map(step_table).collect(),
    );
    let plain = Json::Object(plain);

    for fact in facts {
        let (parts, value) = plainly(&plain, &fact.key, &fact.value);
        document.set(&parts, &value)?;
        page.line(0, &format!("{} = {value}", key::join(&parts)));
    }
    // A file that did not load before has no rulings to compare.
    if let Ok(old) = Play::<R>::read(before).and_then(|play| History::of(before, &play)) {
        new.revise(&old, 0, case, document, page)?;
    }
    Ok(())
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
