//! For each clause, the count of scenarios that exercise it.

use referee_case::GameId;
use referee_case::input::Error;
use referee_case::text::page::Page;
use referee_case::text::{Ink, counted};
use schemars::JsonSchema;
use serde::Deserialize;

use super::test::games;
use crate::corpus::{Corpus, Coverage};
use crate::{Command, Context};

/// A request for the count of scenarios for each clause.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Cover {
    /// Only this game's.
    pub game: Option<GameId>,
}

/// Runs the corpus, and counts its scenarios for each clause.
impl Command for Cover {
    type Answer = Vec<Coverage>;

    fn run(&self, context: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let rows = games(self.game)
            .into_iter()
            .map(|game| context.corpus.coverage(game));
        Ok(rows.collect::<Result<Vec<_>, _>>()?.concat())
    }
}

/// The count of scenarios for each clause, game by game.
pub fn text(corpus: &Corpus, rows: &[Coverage], ink: Ink) -> String {
    let mut page = Page::new(None, ink);
    for rows in rows.chunk_by(|row, next| row.game == next.game) {
        let Some(game) = rows.first().map(|row| row.game) else {
            continue;
        };
        let (clauses, scenarios) = (
            counted(rows.len(), "clause"),
            counted(corpus.of(game).count(), "scenario"),
        );
        page.heading(&format!(
            "{} ({game}): {clauses}, {scenarios}",
            game.catalogue().name
        ));
        let width = rows.iter().map(|row| row.clause.len()).max().unwrap_or(0);
        for row in rows {
            let exempt = row
                .exempt
                .map(|why| format!("  exempt: {why}"))
                .unwrap_or_default();
            page.line(
                2,
                &format!("{:width$}  {:3}{exempt}", row.clause, row.scenarios),
            );
        }
    }
    page.finish()
}
