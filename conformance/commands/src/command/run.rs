//! Resolves all the held orders of a turn together.

use referee_case::case::report::StepReport;
use referee_case::input::{Error, Source};
use referee_case::text::page::Page;
use referee_moderator::Post;
use referee_moderator::mail::held::Fate;
use referee_moderator::mail::reply::order;
use referee_moderator::mail::run::{Ran, run};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{Command, Context, Edited};

/// A request to run the held orders.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Run {
    /// The game file.
    pub source: Source,
}

impl Command for Run {
    type Answer = Edited<Ran>;

    fn run(&self, _: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let mut post = Post::open(&self.source)?;
        let (ran, document) = run(&mut post)?;
        Edited::new(&post.case, &post.played, ran, document)
    }
}

/// A turn's orders, run.
pub fn text(page: &mut Page, ran: &Ran) {
    for step in &ran.changes.removed {
        page.heading(&format!("Taken out: {step}"));
    }
    for step in &ran.changes.steps {
        let report = StepReport {
            order: Some(step.order.clone()),
            turns_on: step.turns_on.clone(),
            ..StepReport::new(0, step.ruling.clone())
        };
        page.step(&format!("Step {}", step.number), &report, None);
    }
    page.changes(&ran.changes.rulings);
    for number in &ran.changes.broken {
        page.heading(&format!(
            "WARNING: step {number} is no longer legal, and now does nothing."
        ));
    }
    for (nation, orders) in &ran.orders {
        let failed = Vec::from_iter(orders.iter().filter(|order| order.fate != Some(Fate::Done)));
        if !failed.is_empty() {
            page.heading(&format!("Not carried out for {nation}"));
        }
        failed.into_iter().for_each(|each| order(page, each));
    }
    if !ran.questions.is_empty() {
        page.heading("For you to decide");
    }
    ran.questions
        .iter()
        .for_each(|question| page.line(2, &format!("- {question}")));
    page.heading(&format!(
        "Turn {} stays open for battles and `end-turn`.",
        ran.turn
    ));
    for nation in &ran.waiting {
        page.line(0, &format!("A mail of {nation}'s was not run: it waits for your look. `inbox` shows it, and `mend` deals with it."));
    }
    if !ran.senders.yet_to_send.is_empty() {
        page.line(0, &ran.senders.to_string());
    }
    for each in &ran.unfinished {
        page.line(0, &format!("Still to do: {each}."));
    }
}
