//! `referee ask`.

use serde_json::Value as Json;

use super::print;
use super::set::{assignments, rooted};
use crate::case::play::step_table;
use crate::case::replay::{self, Scope};
use crate::corpus::{self, Worked};
use crate::games::ruling::{self, Verdict};
use crate::games::vocabulary::Term;
use crate::input::{Error, Problem, key, order, words};
use crate::render::json;
use crate::render::page::Page;
use crate::render::text::Supply;
use crate::{Case, GameId, Play, Ruleset, with_ruleset};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// `armada`, `colony` or `main`
    game: GameId,
    /// The clause in dispute
    id: String,
    /// Values to change; with none, the dispute and what can be changed
    #[arg(value_name = "KEY=VALUE")]
    values: Vec<String>,
    /// Print the ruling as JSON, as `check` does
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<u8, Error> {
    let worked = corpus::worked(args.game, &args.id)?;
    with_ruleset!(args.game, R => ask::<R>(args, &worked))
}

fn ask<R: Ruleset>(args: &Args, worked: &Worked) -> Result<u8, Error> {
    let keys = Keys::of::<R>(worked)?;
    let mut root = worked.case.source.tree()?;
    let mut changed = Vec::new();
    for value in assignments(&args.values)? {
        let parts = keys.resolve(&value.key)?;
        changed.push(format!(
            "{}={}",
            key::join(&parts),
            value.value.text().unwrap_or_default()
        ));
        key::assign(&mut root, &parts, value.value)?;
    }
    let mut case = Case::from_tree(&worked.case.source, root).map_err(Error::unplaced)?;
    case.steps.truncate(worked.steps);
    if !changed.is_empty() {
        // They speak of the values that were there.
        case.steps.iter_mut().for_each(|step| step.note = None);
    }
    let play = Play::<R>::read(&case).map_err(Error::unplaced)?;
    let scope = Scope {
        unfolded: args.json,
        ..Scope::default()
    };
    let report = replay::run(&case, &play, &scope, &mut |_, _| {}).map_err(Error::unplaced)?;
    let verdict = report
        .steps
        .last()
        .filter(|_| !changed.is_empty())
        .map_or(Verdict::Legal, |step| step.ruling.verdict);
    if args.json {
        print(&json::report(&report))?;
        return Ok(verdict.exit_code());
    }

    let mut page = Page::new(None);
    let summary = R::ID
        .catalogue()
        .clause(worked.clause)
        .map(|clause| clause.summary);
    page.heading(&format!(
        "{} {}: {}",
        R::NAME,
        worked.clause,
        summary.unwrap_or_default()
    ));
    worked.see_also().iter().for_each(|line| page.line(2, line));
    page.heading("The facts");
    facts(&case.setup.to_json())
        .iter()
        .for_each(|line| page.line(2, line));
    let command = ["referee", "ask", R::ID.word(), worked.clause]
        .into_iter()
        .chain(args.values.iter().map(String::as_str));
    let command = command
        .map(crate::render::shell_word)
        .collect::<Vec<_>>()
        .join(" ");
    for step in &report.steps {
        let label = if step.number == worked.steps {
            "The disputed step".to_owned()
        } else {
            format!("Step {}", step.number)
        };
        page.step(&label, step, Some(Supply::Ask(&command)));
    }
    page.footnotes(&report);
    if changed.is_empty() {
        keys.describe(&mut page, &command, worked.clause);
    }
    print(&page.finish())?;
    Ok(verdict.exit_code())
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

    fn fields(&self) -> impl Iterator<Item = &crate::games::vocabulary::Field> {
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

    fn describe(&self, page: &mut Page, command: &str, clause: &str) {
        page.heading(&format!("What can be changed, as in: {command} KEY=VALUE"));
        self.fields()
            .for_each(|field| page.line(2, &field.to_string()));
        for switch in self
            .game
            .catalogue()
            .switches
            .iter()
            .filter(|switch| switch.clauses.contains(&clause))
        {
            let options: Vec<_> = switch.options.iter().map(|(option, _)| *option).collect();
            page.line(
                2,
                &format!(
                    "{}: {} One of: {}.",
                    switch.id,
                    switch.question,
                    options.join(", ")
                ),
            );
        }
        let example = self
            .tiers
            .iter()
            .flatten()
            .rfind(|parts| parts.first().is_some_and(|first| first == "position"));
        let example = self.tiers[0]
            .last()
            .filter(|parts| !parts.is_empty())
            .or(example)
            .map(key::join);
        page.line(
            2,
            &format!(
                "Any fact, by its whole key or its last parts, such as {}",
                example.unwrap_or_default()
            ),
        );
    }
}
