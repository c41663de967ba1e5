//! `referee check`.

use std::path::PathBuf;

use super::{complain, print, write_page};
use crate::case::play;
use crate::case::replay::{self, Scope};
use crate::case::report::Report;
use crate::games::ruling::Verdict;
use crate::input::{Error, Source};
use crate::render::text::Supply;
use crate::render::{html, json, safe, text};
use crate::{Case, Play, Ruleset, with_ruleset};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Case files, in TOML or JSON; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one line of JSON for each file
    #[arg(long)]
    json: bool,
    /// Also write the rulings as one self-contained web page
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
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
    let (mut worst, mut sections) = (Verdict::Legal, Vec::new());
    for (index, path) in args.files.iter().enumerate() {
        let case = Source::open(path).and_then(|source| Case::read(&source));
        let ruled = case.and_then(|case| with_ruleset!(case.game, R => rule::<R>(&case, args)));
        let Ok((report, section)) = ruled.map_err(|error| complain(&error)) else {
            worst = Verdict::Invalid;
            continue;
        };
        worst = worst.max(report.worst());
        sections.extend(section);
        let name = path.to_string_lossy();
        if args.json {
            print(&json::report(&report))?;
            continue;
        }
        if args.files.len() > 1 {
            print(&format!(
                "{}{}\n",
                if index > 0 { "\n" } else { "" },
                safe(&name)
            ))?;
        }
        print(&text::report(&report, Supply::File(&name)))?;
    }
    if let Some(path) = args.html.as_ref().filter(|_| !sections.is_empty()) {
        let inputs: Vec<_> = args.files.iter().map(PathBuf::as_path).collect();
        write_page(path, &sections, &inputs)?;
    }
    Ok(worst.exit_code())
}

fn rule<R: Ruleset>(case: &Case, args: &Args) -> Result<(Report, Option<html::Section>), Error> {
    let mut play = Play::<R>::read(case)?;
    args.reading
        .iter()
        .try_for_each(|reading| play.choose(reading))?;
    let viewer = match &args.viewer {
        Some(typed) => Some(play::side::<R>(
            &play.after(play.open(case)?, usize::MAX),
            typed,
        )?),
        None => None,
    };
    let scope = Scope {
        viewer,
        turn: args.turn,
        unfolded: args.json,
        ..Scope::default()
    };
    let report = replay::run(case, &play, &scope, &mut |_, _| {})?;
    let section = args
        .html
        .as_ref()
        .map(|_| html::section(case, &play, &report, scope.viewer.as_ref()));
    Ok((report, section.transpose()?))
}
