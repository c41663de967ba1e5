//! Rulings and notices as text.

use referee_case::case::report::Report;
use referee_case::text::page::{Hint, MAIL_WIDTH, Page};
use referee_case::text::{Ink, wording};

use crate::Notices;

/// A whole report. A player's account is wrapped for mail.
pub fn report(report: &Report, hint: Hint<'_>, ink: Ink) -> String {
    let mut page = Page::new(report.viewer.as_ref().map(|_| MAIL_WIDTH), ink);
    page.heading(&wording::heading(report));
    // A player cannot set the referee's file.
    page.steps(report, report.viewer.is_none().then_some(hint));
    page.gap();
    page.line(0, &wording::tally(report));
    page.finish()
}

/// What the referee should know of a game; empty if there is nothing.
pub fn notices(notices: &Notices, ink: Ink) -> String {
    let mut page = Page::new(None, ink);
    for changed in &notices.changed {
        page.change(
            &format!(
                "Warning: the ruling on saved step {} has changed",
                changed.step
            ),
            changed,
        );
    }
    if !notices.changed.is_empty() {
        page.line(
            0,
            "The position follows the present rulings. `referee accept FILE` records them.",
        );
    }
    notices
        .warnings
        .iter()
        .for_each(|fault| page.line(0, &wording::warning(fault)));
    for each in &notices.unfinished {
        page.line(0, &format!("Warning: as the turn ends, {each}."));
    }
    let left_out = (!notices.left_out.is_empty()).then(|| notices.left_out.render(ink) + "\n");
    page.finish() + &left_out.unwrap_or_default()
}
