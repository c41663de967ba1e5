//! Which of the facts that a step lacked decided it. Each is tried at every value that it might have.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::mem::{Discriminant, discriminant};

use crate::rules::findings::{Depth, Report, Verdict};
use crate::rules::judge::Judge;
use crate::state::{Change, Doubts, Event, Gap};
use crate::{Action, Basis, Effect, Game, Outcome, Readings, Refusal, Subject, Violation, rules};

/// Each trial weighs the whole step. Past so many gaps times pieces, a gap is named untried.
const MOST_WORK: usize = 40_000;

/// A ruling without the figures that a step only passes on, such as a treasury.
struct Gist {
    verdict: Verdict,
    /// What takes effect, and on whom.
    effects: Vec<(Discriminant<Effect>, Vec<Subject>)>,
    breaches: Vec<Discriminant<Violation>>,
    /// How many changes there are to who may be spotted, which no effect tells.
    sightings: usize,
}

impl Gist {
    fn of(game: &Game, readings: Readings, action: &Action, tried: Option<(&str, usize)>) -> Self {
        let doubts = Doubts::Trying(tried);
        let mut judge = Judge::new(game.lookup().doubting(&doubts), readings, Depth::Reasons);
        rules::judge(&mut judge, action);
        let verdict = judge.verdict();
        let is_sighting = |event: &&Event| matches!(event, Event::Units(_, Change::Sighting(_)));
        let sightings = judge.events.iter().filter(is_sighting).count();
        let outcome = Outcome {
            facts: Arc::clone(&game.facts),
            cites: judge.findings.cites(),
            events: judge.events,
        };
        let effects = outcome.effects().filter(|_| verdict == Verdict::Legal);
        let refusal = judge.findings.refusal();
        Self {
            verdict,
            sightings,
            effects: effects
                .map(|effect| (discriminant(&effect), effect.subjects()))
                .collect(),
            breaches: refusal
                .iter()
                .flat_map(Refusal::violations)
                .map(discriminant)
                .collect(),
        }
    }

    fn is_overturned_by(&self, other: &Self) -> bool {
        match (self.verdict, other.verdict) {
            // A step shows that it makes sense, as a ship's move shows water.
            (_, Verdict::Invalid) | (Verdict::Invalid, Verdict::Illegal) => false,
            (Verdict::Illegal, Verdict::Illegal) => self
                .breaches
                .iter()
                .any(|breach| !other.breaches.contains(breach)),
            (Verdict::Legal, Verdict::Legal) => {
                self.effects != other.effects || self.sightings != other.sightings
            }
            (ours, theirs) => ours != theirs,
        }
    }
}

pub(super) fn deciding(
    game: &Game,
    readings: Readings,
    action: &Action,
    gaps: BTreeMap<String, Gap>,
) -> Vec<Basis> {
    if gaps.is_empty() {
        return Vec::new();
    }
    let gist = |tried: Option<(&str, usize)>| Gist::of(game, readings, action, tried);
    let ours = gist(None);
    let most = MOST_WORK / (game.state.pieces().len() + game.given().cities.len()).max(1);
    let decides = |(at, (key, gap)): &(usize, (&String, &Gap))| {
        *at > most
            || gap.values.iter().any(|&value| {
                let theirs = gist(Some((key.as_str(), value)));
                // No step shows that a hex is off the map, so there any other verdict counts.
                let at_the_edge = matches!(gap.assumption, Basis::OffTheMap { .. });
                ours.is_overturned_by(&theirs) || (at_the_edge && ours.verdict != theirs.verdict)
            })
    };
    let mut gaps: Vec<_> = gaps.iter().collect();
    // The gaps of pieces are the many, and come last.
    gaps.sort_by_key(|(key, _)| {
        key.starts_with("position.units") || key.starts_with("given.cities")
    });
    let mut deciding: Vec<_> = gaps
        .into_iter()
        .enumerate()
        .filter(decides)
        .map(|(_, gap)| gap)
        .collect();
    // A note on one hex's terrain says all that a note on every hex's would.
    if deciding.iter().any(|(key, _)| key.ends_with(".terrain")) {
        deciding.retain(|(_, gap)| !matches!(gap.assumption, Basis::NoOtherTerrain {}));
    }
    deciding
        .into_iter()
        .map(|(_, gap)| gap.assumption.clone())
        .collect()
}
