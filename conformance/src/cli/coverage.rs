//! `referee coverage`.

use super::print;
use crate::input::Error;
use crate::render::page::Page;
use crate::render::{counted, json};
use crate::{GameId, corpus};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Only this game
    #[arg(long)]
    game: Option<GameId>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<u8, Error> {
    let (mut page, mut all) = (Page::new(None), Vec::new());
    for game in GameId::ALL
        .into_iter()
        .filter(|game| args.game.is_none_or(|only| only == *game))
    {
        let rows = corpus::coverage(game)?;
        let scenarios = counted(corpus::of(game).count(), "scenario");
        page.heading(&format!(
            "{} ({game}): {}, {scenarios}",
            game.catalogue().name,
            counted(rows.len(), "clause")
        ));
        let width = rows.iter().map(|row| row.clause.len()).max().unwrap_or(0);
        for row in &rows {
            let exempt = row
                .exempt
                .map(|why| format!("  exempt: {why}"))
                .unwrap_or_default();
            page.line(
                2,
                &format!("{:width$}  {:3}{exempt}", row.clause, row.scenarios),
            );
        }
        all.extend(rows);
    }
    print(&if args.json {
        json::line(&all)
    } else {
        page.finish()
    })?;
    Ok(0)
}
