//! The JSON ruling.

use serde::Serialize;

use crate::case::FORMAT;
use crate::case::report::{Report, StepReport};
use crate::games::GameId;
use crate::games::ruling::{Effect, Ruling, Verdict};

#[derive(Serialize)]
struct File<'a> {
    format: u32,
    game: GameId,
    steps: Vec<Step<'a>>,
    position: &'a serde_json::Value,
    #[serde(rename = "does-not-load", skip_serializing_if = "Vec::is_empty")]
    unloadable: Vec<serde_json::Value>,
}

#[derive(Serialize)]
struct Step<'a> {
    #[serde(flatten)]
    ruling: &'a Ruling,
    #[serde(rename = "turns-on")]
    turns_on: Vec<TurnsOn<'a>>,
}

#[derive(Serialize)]
struct TurnsOn<'a> {
    reading: &'a str,
    option: &'a str,
    verdict: Verdict,
    effects: &'a [Effect],
}

fn step(step: &StepReport) -> Step<'_> {
    let turns_on = step.turns_on.iter().map(|other| TurnsOn {
        reading: other.rival.reading,
        option: other.rival.option,
        verdict: other.ruling.verdict,
        effects: &other.ruling.effects,
    });
    Step {
        ruling: &step.ruling,
        turns_on: turns_on.collect(),
    }
}

/// A report as one line of JSON.
pub fn report(report: &Report) -> String {
    let unloadable = report.unloadable.iter().map(|(rival, faults)| {
        serde_json::json!({ "reading": rival.reading, "option": rival.option, "faults": faults })
    });
    line(&File {
        format: FORMAT,
        game: report.game,
        steps: report.steps.iter().map(step).collect(),
        position: &report.position,
        unloadable: unloadable.collect(),
    })
}

/// Any value as one line of JSON, with no raw character that could steer a terminal.
pub fn line(value: &impl Serialize) -> String {
    let text = serde_json::to_string(value).unwrap_or_default();
    if !text.contains(super::steers) {
        return text + "\n";
    }
    let escaped = |c: char| {
        if super::steers(c) {
            format!("\\u{:04x}", u32::from(c))
        } else {
            c.to_string()
        }
    };
    text.chars().map(escaped).collect::<String>() + "\n"
}
