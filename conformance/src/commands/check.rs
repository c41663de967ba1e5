//! `referee check`.

use std::path::PathBuf;

use super::{complain, print};
use crate::input::{Error, Source};
use crate::render::text::Supply;
use crate::render::{json, text};
use crate::replay::{self, Scope};
use crate::report::Report;
use crate::ruling::Verdict;
use crate::{Case, Play, Ruleset, play, with_ruleset};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Case files, in TOML or JSON; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one line of JSON for each file
    #[arg(long)]
    json: bool,
    /// Rule under another option of a switch
    #[arg(long, value_name = "NAME=OPTION")]
    reading: Vec<String>,
    /// Give one player's account, with nothing that is another's secret
    #[arg(long = "for", value_name = "NATION")]
    viewer: Option<String>,
    /// Only the steps of this turn
    #[arg(long, value_name = "N")]
    turn: Option<u32>,
}

pub fn run(args: &Args) -> Result<u8, Error> {
    let (mut worst, mut printed) = (Verdict::Legal, false);
    for path in &args.files {
        let case = Source::open(path).and_then(|source| Case::read(&source));
        match case.and_then(|case| with_ruleset!(case.game, R => rule::<R>(&case, args))) {
            Ok(report) if args.json => {
                worst = worst.max(report.worst());
                print(&json::report(&report))?;
            }
            Ok(report) => {
                worst = worst.max(report.worst());
                let name = path.to_string_lossy();
                if args.files.len() > 1 {
                    print(&format!(
                        "{}{}\n",
                        if printed { "\n" } else { "" },
                        crate::render::safe(&name)
                    ))?;
                }
                print(&text::report(&report, Supply::File(&name)))?;
                printed = true;
            }
            Err(error) => {
                complain(&error);
                worst = Verdict::Invalid;
            }
        }
    }
    Ok(worst.exit_code())
}

fn rule<R: Ruleset>(case: &Case, args: &Args) -> Result<Report, Error> {
    let mut play = Play::<R>::read(case)?;
    args.reading
        .iter()
        .try_for_each(|reading| play.choose(reading))?;
    let viewer = match &args.viewer {
        Some(typed) => Some(play::side::<R>(&play.open(case)?, typed)?),
        None => None,
    };
    let scope = Scope {
        viewer,
        turn: args.turn,
        unfolded: args.json,
        ..Scope::default()
    };
    replay::run(case, &play, &scope, &mut |_, _| {})
}
