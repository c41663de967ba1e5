//! One self-contained web page. The template escapes every value.

use std::collections::BTreeSet;

use referee_case::case::report::{Report, StepReport};
use referee_case::case::saved::Changed;
use referee_case::games::catalogue::{Catalogue, ClauseInfo, SwitchInfo};
use referee_case::games::ruling::Verdict;
use referee_case::games::sentences::{self, BULLET};
use referee_case::games::view::Table;
use referee_case::input::Problem;
use referee_case::text::html::fill;
use referee_case::text::wording;
use serde::Serialize;

use super::map;
use crate::Notices;

/// The part of a page that one case fills.
#[derive(Debug, Serialize)]
pub struct Section {
    heading: String,
    sheet: &'static str,
    tally: String,
    changed: Vec<Changed>,
    warnings: Vec<String>,
    steps: Vec<Step>,
    taken_back: Vec<(String, Vec<String>)>,
    footnotes: Vec<String>,
    tables: Vec<Table>,
    duties: Vec<String>,
    clauses: Vec<ClauseInfo>,
    readings: Vec<(SwitchInfo, &'static str)>,
}

#[derive(Debug, Serialize)]
struct Step {
    number: usize,
    turn: u32,
    order: Option<String>,
    note: Option<String>,
    was: Vec<String>,
    dice: Option<String>,
    verdict: Verdict,
    sentences: Vec<String>,
    effects: Vec<String>,
    remedies: Vec<String>,
    clauses: Vec<ClauseInfo>,
    /// What it rests on, and what it turns on.
    readings: Vec<String>,
    map: Option<map::Drawing>,
}

fn step(step: &StepReport, catalogue: &Catalogue) -> Step {
    let ruling = &step.ruling;
    let (effects, sentences): (Vec<_>, _) = ruling
        .sentences()
        .into_iter()
        .partition(|line| line.starts_with(BULLET));
    let rivals = step.turns_on.iter().filter(|other| !other.follows);
    let rivals = rivals.map(|other| sentences::paragraph(&wording::difference(other, ruling)));
    Step {
        number: step.number,
        turn: step.turn,
        order: step.order.clone(),
        note: step.note.clone(),
        was: step.was.clone(),
        dice: wording::dice(&step.dice),
        verdict: ruling.verdict,
        sentences,
        remedies: Vec::from_iter(ruling.remedies.iter().map(wording::remedy)),
        effects: effects
            .iter()
            .filter_map(|line| line.strip_prefix(BULLET))
            .map(str::to_owned)
            .collect(),
        clauses: ruling
            .cites
            .iter()
            .filter_map(|id| catalogue.clause(id))
            .copied()
            .collect(),
        readings: ruling
            .rests_on
            .iter()
            .flatten()
            .map(wording::basis)
            .chain(rivals)
            .collect(),
        map: step.map.clone().map(map::draw),
    }
}

/// The section for a report.
pub fn section(report: &Report, notices: &Notices) -> Section {
    let catalogue = report.game.catalogue();
    let steps = || report.steps.iter();
    let cited: BTreeSet<_> = steps()
        .flat_map(|step| &step.ruling.cites)
        .map(String::as_str)
        .collect();
    let reading = |switch: &SwitchInfo| {
        let mut rivals = steps()
            .flat_map(|step| &step.turns_on)
            .map(|other| other.rival);
        rivals
            .find(|rival| rival.reading == switch.id)
            .map(|rival| (switch.clone(), rival.chosen))
    };
    let read = |clause: &&ClauseInfo| clause.reading.is_some() && cited.contains(clause.id);
    Section {
        heading: wording::heading(report),
        sheet: catalogue.sheet,
        tally: wording::tally(report),
        changed: notices
            .changed
            .iter()
            .filter(|_| !notices.withheld)
            .cloned()
            .collect(),
        warnings: notices
            .warnings
            .iter()
            .filter(|_| !notices.withheld)
            .map(wording::warning)
            .collect(),
        steps: steps().map(|each| step(each, catalogue)).collect(),
        taken_back: report.taken_back.iter().map(wording::taken_back).collect(),
        footnotes: wording::footnotes(report),
        tables: report
            .tables
            .iter()
            .filter(|table| !table.rows.is_empty())
            .cloned()
            .collect(),
        duties: report.duties.clone(),
        clauses: catalogue.clauses.iter().filter(read).copied().collect(),
        readings: catalogue.switches.iter().filter_map(reading).collect(),
    }
}

/// The page of these sections.
pub fn page(sections: &[Section]) -> Result<String, Problem> {
    fill(
        "page.html",
        include_str!("page.html"),
        minijinja::context! { sections },
    )
}
