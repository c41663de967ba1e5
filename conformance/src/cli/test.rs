//! The commands that run scenarios: `test` and `coverage`.

use std::path::PathBuf;
use std::time::Duration;

use referee_case::input::Error;
use referee_case::{Case, GameId};
use referee_commands::command::{coverage, test};

use super::engine::Engine;
use super::output::{Output, complain};
use super::{Arguments, UNREADABLE, answer, files};

#[derive(Debug, clap::Args)]
pub struct Test {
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
    #[command(flatten)]
    output: Output,
}

impl Arguments for Test {
    fn run(&self) -> Result<u8, Error> {
        let mut paths = Vec::new();
        self.paths
            .iter()
            .try_for_each(|path| files::gather(path, &mut paths))?;
        let sink = self
            .output
            .open(&paths.iter().map(PathBuf::as_path).collect::<Vec<_>>())?;
        let engine = self
            .engine
            .as_ref()
            .map(|command| Engine::new(command, Duration::from_secs(self.timeout)));
        let mut examiner = engine
            .transpose()?
            .map(|mut engine| move |case: &Case| engine.test(case));
        let scored = test::test_with(
            &crate::CORPUS,
            &test::Test {
                sources: Vec::new(),
                game: self.game,
                cites: self.cites.clone(),
            },
            (!self.paths.is_empty()).then(|| paths.iter().map(|path| files::read(path))),
            examiner
                .as_mut()
                .map(|examiner| examiner as test::Examiner<'_>),
        )?;
        scored
            .unreadable
            .iter()
            .for_each(|error| _ = complain(error));
        sink.give(&scored, |ink| {
            test::text(&scored, self.engine.is_some(), ink)
        })?;
        Ok(if scored.unreadable.is_empty() {
            u8::from(scored.failed > 0)
        } else {
            UNREADABLE
        })
    }

    fn fails_in_json(&self) -> bool {
        self.output.json
    }
}

#[derive(Debug, clap::Args)]
pub struct Coverage {
    /// Only this game
    #[arg(long)]
    game: Option<GameId>,
    #[command(flatten)]
    output: Output,
}

impl Arguments for Coverage {
    fn run(&self) -> Result<u8, Error> {
        let sink = self.output.open(&[])?;
        let rows = answer(&coverage::Cover { game: self.game })?;
        sink.give(&rows, |ink| coverage::text(&crate::CORPUS, &rows, ink))?;
        Ok(0)
    }
}
