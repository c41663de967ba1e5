//! One self-contained web page. The template escapes every value.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{map, text};
use crate::case::report::{Report, StepReport};
use crate::games::catalogue::{ClauseInfo, SwitchInfo};
use crate::games::ruling::Verdict;
use crate::games::view::Table;
use crate::input::{Error, Problem};
use crate::{Case, Play, Ruleset};

/// Maps are drawn for the last disputed steps only, so that a long game's page can still be mailed.
const MOST_MAPS: usize = 20;

/// The part of a page that one case fills.
#[derive(Debug, Serialize)]
pub struct Section {
    heading: String,
    sheet: &'static str,
    tally: String,
    steps: Vec<Step>,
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
    verdict: Verdict,
    sentences: Vec<String>,
    effects: Vec<String>,
    clauses: Vec<ClauseInfo>,
    turns_on: Vec<String>,
    map: Option<map::Drawing>,
}

fn is_disputed(step: &StepReport) -> bool {
    step.ruling.verdict != Verdict::Legal || step.turns_on.iter().any(|other| !other.follows)
}

/// The section for a report on `play`. A `viewer`'s also has that player's view of the position.
pub fn section<R: Ruleset>(
    case: &Case,
    play: &Play<R>,
    report: &Report,
    viewer: Option<&R::Side>,
) -> Result<Section, Error> {
    let catalogue = R::ID.catalogue();
    let disputed = report
        .steps
        .iter()
        .rev()
        .filter(|step| is_disputed(step))
        .take(MOST_MAPS);
    let mapped: Vec<_> = disputed.map(|step| step.number).collect();
    let (mut game, mut played) = (play.open(case)?, 0);
    let (mut steps, mut last_map) = (Vec::new(), None);
    for step in &report.steps {
        for action in play.actions.iter().take(step.number - 1).skip(played) {
            let _ = R::apply(&mut game, action);
        }
        played = step.number - 1;
        let wanted = step.order.is_some() && (mapped.is_empty() || mapped.contains(&step.number));
        let mut map = play
            .actions
            .get(played)
            .filter(|_| wanted)
            .and_then(|action| R::map(&game, action));
        if mapped.is_empty() {
            // With nothing disputed, only the last step that has a map keeps it.
            last_map = map.take().map(|map| (steps.len(), map)).or(last_map);
        }
        let rivals = step.turns_on.iter().filter(|other| !other.follows);
        let (effects, sentences): (Vec<_>, _) = text::sentences(&step.ruling)
            .into_iter()
            .partition(|line| line.starts_with(text::BULLET));
        steps.push(Step {
            number: step.number,
            turn: step.turn,
            order: step.order.clone(),
            note: step.note.clone(),
            was: step.was.clone(),
            verdict: step.ruling.verdict,
            sentences,
            effects: effects
                .iter()
                .filter_map(|line| line.strip_prefix(text::BULLET))
                .map(str::to_owned)
                .collect(),
            clauses: step
                .ruling
                .cites
                .iter()
                .filter_map(|id| catalogue.clause(id))
                .copied()
                .collect(),
            turns_on: rivals
                .map(|other| text::paragraph(&text::difference(other, &step.ruling)))
                .collect(),
            map: map.map(map::draw),
        });
    }
    if let Some((index, map)) = last_map
        && let Some(step) = steps.get_mut(index)
    {
        step.map = Some(map::draw(map));
    }
    let _ = play
        .actions
        .get(played)
        .filter(|_| !steps.is_empty())
        .map(|action| R::apply(&mut game, action));

    let cited: BTreeSet<_> = report
        .steps
        .iter()
        .flat_map(|step| &step.ruling.cites)
        .map(String::as_str)
        .collect();
    let rivals: Vec<_> = report
        .steps
        .iter()
        .flat_map(|step| &step.turns_on)
        .map(|other| other.rival)
        .collect();
    let reading = |switch: &SwitchInfo| {
        rivals
            .iter()
            .find(|rival| rival.reading == switch.id)
            .map(|rival| (switch.clone(), rival.chosen))
    };
    let tables = viewer
        .map(|side| R::tables(&game, Some(side)))
        .unwrap_or_default();
    let duties = viewer
        .map(|side| R::duties_for(&game, Some(side)))
        .unwrap_or_default();
    Ok(Section {
        heading: text::heading(report),
        sheet: R::SHEET,
        tally: text::tally(report),
        steps,
        footnotes: text::footnotes(report),
        tables: tables
            .into_iter()
            .filter(|table| !table.rows.is_empty())
            .collect(),
        duties,
        clauses: catalogue
            .clauses
            .iter()
            .filter(|clause| clause.reading.is_some() && cited.contains(clause.id))
            .copied()
            .collect(),
        readings: catalogue.switches.iter().filter_map(reading).collect(),
    })
}

/// The page of these sections.
pub fn page(sections: &[Section]) -> Result<String, Problem> {
    let mut templates = minijinja::Environment::new();
    templates.set_trim_blocks(true);
    templates.set_lstrip_blocks(true);
    // The name's ending is what turns escaping on.
    let page = templates.render_named_str(
        "page.html",
        include_str!("page.html"),
        minijinja::context! { sections },
    );
    page.map_err(|error| Problem::new(format!("the page cannot be made: {error}")))
}
