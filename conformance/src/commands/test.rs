//! `referee test`.

use std::path::{Path, PathBuf};

use super::{UNREADABLE, complain, print};
use crate::input::{Error, Problem, Source};
use crate::render::safe;
use crate::{Case, GameId, corpus, expect};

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
}

pub fn run(args: &Args) -> Result<u8, Error> {
    let (mut passed, mut failed, mut unreadable) = (0, 0, 0);
    for case in select(args)? {
        match case.and_then(|case| Ok((expect::test(&case)?, case))) {
            Ok((outcome, _)) if outcome.failures.is_empty() => passed += 1,
            Ok((outcome, case)) => {
                failed += 1;
                let report = Error::new(&case.source, outcome.failures).styled();
                print(&format!(
                    "FAILED {}\n{report}\n\n",
                    safe(case.source.name())
                ))?;
            }
            Err(error) => {
                unreadable += 1;
                complain(&error);
            }
        }
    }
    if passed + failed + unreadable == 0 {
        return Err(Problem::new("no scenario matches, so nothing was tested").into());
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
