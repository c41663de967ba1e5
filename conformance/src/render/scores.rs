//! The results of scenarios as text.

use super::page::Page;
use crate::api::{ClauseScore, Scores};
use crate::corpus::{self, Coverage};
use crate::text::{Ink, counted, safe};

/// Each failure, then the score of each clause if that is wanted, then the totals.
pub fn scores(scores: &Scores, by_clause: bool, ink: Ink) -> String {
    let failures = scores.failures.iter();
    let failures = failures.map(|failure| {
        format!(
            "FAILED {}\n{}\n\n",
            safe(&failure.file),
            failure.problems.render(ink)
        )
    });
    let mut page = Page::new(None, ink);
    for ClauseScore {
        game,
        clause,
        passed,
        failed,
    } in scores.clauses.iter().filter(|_| by_clause)
    {
        let mark = if *failed == 0 { "pass" } else { "FAIL" };
        page.line(
            0,
            &format!("{mark}  {game} {clause}: {passed} of {}", passed + failed),
        );
    }
    page.gap();
    if scores.skipped > 0 {
        let skipped = counted(scores.skipped, "scenario");
        page.line(
            0,
            &format!("The engine kept breaking down, so {skipped} failed without being run."),
        );
    }
    let lost = (!scores.unreadable.is_empty())
        .then(|| format!(", {} unreadable", scores.unreadable.len()));
    page.line(
        0,
        &format!(
            "{} passed, {} failed{}",
            scores.passed,
            scores.failed,
            lost.unwrap_or_default()
        ),
    );
    failures.collect::<String>() + &page.finish()
}

/// The count of scenarios for each clause, game by game.
pub fn coverage(rows: &[Coverage], ink: Ink) -> String {
    let mut page = Page::new(None, ink);
    for rows in rows.chunk_by(|row, next| row.game == next.game) {
        let Some(game) = rows.first().map(|row| row.game) else {
            continue;
        };
        let (clauses, scenarios) = (
            counted(rows.len(), "clause"),
            counted(corpus::of(game).count(), "scenario"),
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
