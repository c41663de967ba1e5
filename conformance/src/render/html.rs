//! One self-contained web page. The template escapes every value.

use std::collections::BTreeSet;

use minijinja::{Environment, Output, State, Value};
use serde::Serialize;

use super::{map, wording};
use crate::api::Notices;
use crate::case::report::{Report, StepReport};
use crate::case::saved::Changed;
use crate::games::catalogue::{Catalogue, ClauseInfo, SwitchInfo};
use crate::games::ruling::Verdict;
use crate::games::sentences::{self, BULLET};
use crate::games::view::Table;
use crate::input::Problem;
use crate::text::safe;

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

/// Text that cannot reorder what stands around it. A mark of direction is shown as an escape, and a
/// word in a right-to-left script is isolated, or it would draw in the figures beside it.
fn isolated(text: &str) -> String {
    let leftward = |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}');
    let is_leftward = |word: &&str| word.contains(leftward);
    let text = safe(text);
    let words: Vec<_> = text.split(' ').collect();
    let runs = words.chunk_by(|word, next| is_leftward(word) == is_leftward(next));
    let run = |run: &[&str]| match run.iter().any(is_leftward) {
        true => format!("\u{2066}{}\u{2069}", run.join(" ")),
        false => run.join(" "),
    };
    runs.map(run).collect::<Vec<_>>().join(" ")
}

/// The page of these sections.
pub fn page(sections: &[Section]) -> Result<String, Problem> {
    fill(
        "page.html",
        include_str!("page.html"),
        minijinja::context! { sections },
    )
}

/// Fills a template, with every value escaped.
pub(super) fn fill(name: &str, template: &str, values: Value) -> Result<String, Problem> {
    let mut templates = Environment::new();
    templates.set_trim_blocks(true);
    templates.set_lstrip_blocks(true);
    templates.set_formatter(
        |out: &mut Output<'_>, state: &State<'_, '_>, value: &Value| {
            let text = value.as_str().map(|text| Value::from(isolated(text)));
            minijinja::escape_formatter(out, state, text.as_ref().unwrap_or(value))
        },
    );
    // The name's ending is what turns escaping on.
    let page = templates.render_named_str(name, template, values);
    page.map_err(|error| Problem::new(format!("the page cannot be made: {error}")))
}
