//! `referee test`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{UNREADABLE, complain, print};
use crate::case::expect;
use crate::input::{Error, Problem, Source};
use crate::protocol::engine::Engine;
use crate::render::page::Page;
use crate::render::{counted, safe};
use crate::{Case, GameId, corpus};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Scenario files, or folders of them; with none, the built-in corpus
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Only this game's scenarios
    #[arg(long)]
    game: Option<GameId>,
    /// Only the scenarios that cite this clause
    #[arg(long, value_name = "ID")]
    cites: Option<String>,
    /// Test this program, which speaks the protocol of `referee serve`, and report by clause
    #[arg(long, value_name = "COMMAND")]
    engine: Option<String>,
    /// How long the engine has for each reply
    #[arg(long, value_name = "SECONDS", default_value_t = 5, requires = "engine", value_parser = clap::value_parser!(u64).range(1..=3600))]
    timeout: u64,
}

#[derive(Clone, Copy, Debug, Default)]
struct Score {
    passed: usize,
    failed: usize,
}

impl Score {
    fn add(&mut self, passed: bool) {
        *(if passed {
            &mut self.passed
        } else {
            &mut self.failed
        }) += 1;
    }
}

pub fn run(args: &Args) -> Result<u8, Error> {
    let engine = args
        .engine
        .as_ref()
        .map(|command| Engine::new(command, Duration::from_secs(args.timeout)));
    let mut engine = engine.transpose()?;
    let (mut total, mut by_clause) = (Score::default(), HashMap::new());
    let (mut unreadable, mut skipped) = (0, 0);
    for case in select(args)? {
        let tested = case.and_then(|case| match &mut engine {
            Some(engine) if engine.is_hopeless() => Ok((None, case)),
            Some(engine) => Ok((Some(engine.test(&case)?.failures), case)),
            None => Ok((Some(expect::test(&case)?.failures), case)),
        });
        let Ok((failures, case)) = tested.map_err(|error| complain(&error)) else {
            unreadable += 1;
            continue;
        };
        let passed = failures.as_ref().is_some_and(Vec::is_empty);
        total.add(passed);
        for clause in expect::cited(&case) {
            by_clause
                .entry((case.game, clause))
                .or_insert_with(Score::default)
                .add(passed);
        }
        match failures {
            None => skipped += 1,
            Some(failures) if !passed => {
                let report = Error::new(&case.source, failures).styled();
                print(&format!(
                    "FAILED {}\n{report}\n\n",
                    safe(case.source.name())
                ))?;
            }
            Some(_) => {}
        }
    }
    let Score { passed, failed } = total;
    if passed + failed + unreadable == 0 {
        return Err(Problem::new("no scenario matches, so nothing was tested").into());
    }
    if engine.is_some() {
        print(&clause_report(&by_clause))?;
    }
    if skipped > 0 {
        print(&format!(
            "The engine kept breaking down, so {} failed without being run.\n",
            counted(skipped, "scenario")
        ))?;
    }
    let lost = if unreadable > 0 {
        format!(", {unreadable} unreadable")
    } else {
        String::new()
    };
    print(&format!("{passed} passed, {failed} failed{lost}\n"))?;
    Ok(if unreadable > 0 {
        UNREADABLE
    } else {
        u8::from(failed > 0)
    })
}

fn clause_report(scores: &HashMap<(GameId, &str), Score>) -> String {
    let mut page = Page::new(None);
    for game in GameId::ALL {
        for clause in &game.catalogue().clauses {
            if let Some(Score { passed, failed }) = scores.get(&(game, clause.id)) {
                let mark = if *failed == 0 { "pass" } else { "FAIL" };
                page.line(
                    0,
                    &format!(
                        "{mark}  {game} {}: {passed} of {}",
                        clause.id,
                        passed + failed
                    ),
                );
            }
        }
    }
    page.gap();
    page.finish()
}

/// The scenarios that the arguments choose, read one at a time.
fn select(args: &Args) -> Result<impl Iterator<Item = Result<Case, Error>>, Error> {
    let games = args.game.map_or(GameId::ALL.to_vec(), |game| vec![game]);
    if let Some(id) = &args.cites {
        let known = games.iter().map(|game| game.catalogue().cited(id));
        known.reduce(Result::or).transpose()?;
    }
    let mut files = Vec::new();
    args.paths
        .iter()
        .try_for_each(|path| gather(path, &mut files))?;
    let built_in = if args.paths.is_empty() {
        games.clone()
    } else {
        Vec::new()
    };
    let built_in = built_in
        .into_iter()
        .flat_map(corpus::of)
        .map(corpus::Scenario::case);
    let files = files
        .into_iter()
        .map(|path| Case::read(&Source::open(&path)?));
    let cites = move |case: &Case, id: &String| {
        let wanted = case.game.catalogue().cited(id).unwrap_or_default();
        expect::cited(case)
            .iter()
            .any(|clause| wanted.contains(clause))
    };
    Ok(built_in.chain(files).filter(move |case| {
        let chosen =
            |case: &Case| games.contains(&case.game) && args.cites.iter().all(|id| cites(case, id));
        case.as_ref().map_or(true, chosen)
    }))
}

fn gather(path: &Path, files: &mut Vec<PathBuf>) -> Result<(), Error> {
    if !path.is_dir() {
        files.push(path.to_owned());
        return Ok(());
    }
    let entries = std::fs::read_dir(path).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut entries = entries.map_err(|error| Error::io("read", path, &error))?;
    entries.sort_by_key(std::fs::DirEntry::path);
    for entry in entries
        .iter()
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
    {
        let path = entry.path();
        let is_case = path
            .extension()
            .is_some_and(|e| e.eq_ignore_ascii_case("toml") || e.eq_ignore_ascii_case("json"));
        // A linked folder is not entered: it could lead back here.
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) || (is_case && !path.is_dir()) {
            gather(&path, files)?;
        }
    }
    Ok(())
}
