//! `referee show`.

use std::path::PathBuf;

use super::amend::no_such_step;
use super::print;
use crate::case::FORMAT;
use crate::case::play;
use crate::case::replay::{self, Scope};
use crate::games::ruling;
use crate::input::{Error, Problem, Source};
use crate::record::Document;
use crate::render::page::{MAIL_WIDTH, Page};
use crate::render::table;
use crate::render::text::Supply;
use crate::{Case, Play, Ruleset, with_ruleset};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The case or game file; `-` is standard input
    file: PathBuf,
    /// The position after this step; 0 is the start
    #[arg(long, value_name = "N", conflicts_with = "turn")]
    step: Option<usize>,
    /// The last position in this turn
    #[arg(long, value_name = "N")]
    turn: Option<u32>,
    /// Print the standings as CSV
    #[arg(long, conflicts_with = "toml")]
    csv: bool,
    /// Print the position as a new case
    #[arg(long, conflicts_with = "viewer")]
    toml: bool,
    /// Give one player's account of the turn, ready to mail
    #[arg(long = "for", value_name = "NATION")]
    viewer: Option<String>,
}

pub fn run(args: &Args) -> Result<u8, Error> {
    let case = Case::read(&Source::open(&args.file)?)?;
    print(&with_ruleset!(case.game, R => show::<R>(args, &case))?)?;
    Ok(0)
}

/// The turn of the position before each step, and after the last.
fn turns<R: Ruleset>(play: &Play<R>, mut game: R::Game) -> Vec<u32> {
    let mut turns = vec![R::turn(&game)];
    for action in &play.actions {
        let _ = R::apply(&mut game, action);
        turns.push(R::turn(&game));
    }
    turns
}

fn show<R: Ruleset>(args: &Args, case: &Case) -> Result<String, Error> {
    let mut play = Play::<R>::read(case)?;
    let start = play.open(case)?;
    let turns = turns(&play, start.clone());
    let steps = match (args.step, args.turn) {
        (Some(step), _) if step > play.actions.len() => return Err(no_such_step(case, step)),
        (Some(step), _) => step,
        (_, Some(turn)) => turns
            .iter()
            .rposition(|each| *each == turn)
            .ok_or_else(|| {
                let [first, last] =
                    [turns.first(), turns.last()].map(|turn| turn.copied().unwrap_or_default());
                case.source.error(Problem::new(format!(
                    "the game is never in turn {turn}: it runs from turn {first} to turn {last}"
                )))
            })?,
        _ => play.actions.len(),
    };
    let game = play.after(start, steps);
    let viewer = args
        .viewer
        .as_ref()
        .map(|typed| play::side::<R>(&game, typed))
        .transpose()?;
    if args.toml {
        let mut keys = serde_json::Map::from_iter([
            ("format".to_owned(), FORMAT.into()),
            ("game".to_owned(), R::ID.word().into()),
        ]);
        keys.extend(ruling::object(&R::save(&game)));
        return Ok(Document::new(&keys).to_string());
    }
    let tables = R::tables(&game, viewer.as_ref());
    if args.csv {
        return Ok(tables.first().map(table::csv).unwrap_or_default());
    }

    let mut page = Page::new(viewer.as_ref().map(|_| MAIL_WIDTH));
    match &viewer {
        None => page.heading(&format!("{}: {}", R::NAME, R::moment(&game))),
        Some(side) => {
            // Without `--turn`, the account is of the turn in which the last step was taken.
            let turn = args.turn.or(turns.get(steps.saturating_sub(1)).copied());
            play.actions.truncate(args.step.unwrap_or(usize::MAX));
            let scope = Scope {
                turn,
                viewer: viewer.clone(),
                ..Scope::default()
            };
            page.heading(&format!(
                "{}: turn {}, for {side}",
                R::NAME,
                turn.unwrap_or_default()
            ));
            page.steps(
                &replay::run(case, &play, &scope, &mut |_, _| {})?,
                Supply::File(case.source.name()),
            );
            page.heading(&format!("The position: {}", R::moment(&game)));
        }
    }
    tables
        .iter()
        .filter(|table| !table.rows.is_empty())
        .for_each(|each| table::write(&mut page, each));
    let duties = R::duties_for(&game, viewer.as_ref());
    if !duties.is_empty() {
        page.heading("Open duties and running clocks");
    }
    duties
        .iter()
        .for_each(|duty| page.line(2, &format!("- {duty}")));
    Ok(page.finish())
}
