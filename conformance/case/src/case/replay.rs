//! The runner: plays a case, and replays it under each other option, one switch at a time.

use std::ops::RangeFrom;

use super::Case;
use super::account::Onlooker;
use super::play::{Play, order_line, remedied};
use super::report::{Difference, Report, Rival, StepReport, Unloadable};
use super::saved::TakenBack;
use crate::Ruleset;
use crate::games::rules::Judgement;
use crate::games::ruling::{self, Ruling};
use crate::input::{Error, Node};

/// What a report is to hold.
#[derive(Clone, Debug)]
pub struct Scope<R: Ruleset> {
    /// The indices of the steps to report.
    pub steps: RangeFrom<usize>,
    /// Only the steps of this turn.
    pub turn: Option<u32>,
    /// Only what this player may see.
    pub viewer: Option<R::Side>,
    /// Whether every difference is the whole ruling of the replay, as JSON needs.
    pub unfolded: bool,
    /// Whether the referee's report has the last position.
    pub position: bool,
    /// The game before the first step, if the caller has loaded it already.
    pub start: Option<R::Game>,
}

impl<R: Ruleset> Default for Scope<R> {
    fn default() -> Self {
        Self {
            steps: 0..,
            turn: None,
            viewer: None,
            unfolded: false,
            position: true,
            start: None,
        }
    }
}

/// Every set of readings that differs from `readings` in one switch.
pub fn rivals<R: Ruleset>(readings: R::Readings) -> Vec<(Rival, R::Readings)> {
    let mut rivals = Vec::new();
    for switch in &R::ID.catalogue().switches {
        let chosen = R::option(readings, switch.id).unwrap_or_default();
        for &(option, _) in switch
            .options
            .iter()
            .filter(|(option, _)| *option != chosen)
        {
            let rival = Rival {
                reading: switch.id,
                chosen,
                option,
            };
            rivals.extend(R::with(readings, switch.id, option).map(|readings| (rival, readings)));
        }
    }
    rivals
}

/// The same case, played under a rival reading.
struct Replay<R: Ruleset> {
    rival: Rival,
    readings: R::Readings,
    game: R::Game,
    /// Whether any step has differed yet.
    parted: bool,
    /// Whether any verdict has. The first such step is what a referee wants, so it is never folded.
    overturned: bool,
    /// Whether its game was over before the last step, and ours was not. That is said once.
    outlived: bool,
}

/// Whether two judgements have the same verdict and the same effects.
pub fn agree<R: Ruleset>(a: &Judgement<R>, b: &Judgement<R>) -> bool {
    match (a, b) {
        (Ok(a), Ok(b)) => R::effects(a).eq(R::effects(b)),
        _ => R::verdict(a) == R::verdict(b),
    }
}

/// How a step differs on a rival line.
struct Parting<R: Ruleset> {
    /// What the line itself gives.
    replayed: Judgement<R>,
    /// What the rival option gives on our own position, if the line has left that and it differs too.
    here: Option<Judgement<R>>,
    follows: bool,
}

impl<R: Ruleset> Replay<R> {
    /// Plays the step on this line, and compares it with `ours`, which was judged on `game`.
    fn play(
        &mut self,
        game: &R::Game,
        action: &R::Action,
        ours: &Judgement<R>,
    ) -> Option<Parting<R>> {
        let replayed = R::apply(&mut self.game, action);
        if agree::<R>(ours, &replayed) {
            return None;
        }
        let here = (self.parted && !R::has_ended(game, self.readings))
            .then(|| R::check_under(game, self.readings, action));
        let here = here.filter(|here| !agree::<R>(ours, here));
        let overturns = R::verdict(ours) != R::verdict(&replayed);
        let first = !self.parted || (overturns && !self.overturned);
        self.parted = true;
        self.overturned |= overturns;
        Some(Parting {
            follows: !first && here.is_none(),
            here: here.filter(|_| !first),
            replayed,
        })
    }
}

/// Rules on a case. `watch` sees the index of each step and the game after it.
pub fn run<R: Ruleset>(
    case: &Case,
    play: &Play<R>,
    scope: &Scope<R>,
    watch: &mut dyn FnMut(usize, &R::Game),
) -> Result<Report, Error> {
    let readings = play.setup.readings;
    let mut game = match &scope.start {
        Some(start) if !play.actions.iter().any(R::may_search) => start.clone(),
        _ => R::open(play.with_searches([readings])).or_else(|_| play.open(case))?,
    };
    let mut rivals = rivals::<R>(readings);
    let mut report = Report::new(R::ID, Vec::new());
    let mut lines = Vec::new();
    // A line that has left ours carries every player's secrets, so an account has none.
    for &(rival, readings) in rivals.iter().filter(|_| scope.viewer.is_none()) {
        match R::under(&game, readings) {
            Ok(game) => lines.push(Replay::<R> {
                rival,
                readings,
                game,
                parted: false,
                overturned: false,
                outlived: false,
            }),
            Err(faults) => report.unloadable.push(Unloadable { rival, faults }),
        }
    }
    for (index, (action, written)) in play.actions.iter().zip(&case.steps).enumerate() {
        let turn = R::turn(&game);
        lines.retain(|line| !line.outlived);
        for line in &mut lines {
            line.outlived =
                R::has_ended(&line.game, line.readings) && !R::has_ended(&game, readings);
        }
        rivals.retain(|&(_, readings)| !R::rules_out(&game, action, readings));
        lines.retain(|line| {
            rivals
                .iter()
                .any(|&(_, readings)| readings == line.readings)
        });
        let step = match &scope.viewer {
            _ if !scope.steps.contains(&index)
                || scope.turn.is_some_and(|wanted| wanted != turn) =>
            {
                lines
                    .iter_mut()
                    .for_each(|line| drop(R::apply(&mut line.game, action)));
                None
            }
            Some(side) => {
                for_player::<R>(&game, readings, action, side, &rivals).map(|step| StepReport {
                    number: report.steps.len() + 1,
                    ..step
                })
            }
            None => Some(StepReport {
                number: index + 1,
                // A note is the referee's, and may say anything.
                note: written.note.clone(),
                was: written.was.clone(),
                ..for_referee(&game, readings, action, &mut lines, scope.unfolded)
            }),
        };
        report.steps.extend(step.map(|step| {
            StepReport {
                index,
                turn,
                dice: step
                    .order
                    .as_ref()
                    .map(|_| written.dice.clone())
                    .unwrap_or_default(),
                ..step
            }
        }));
        let _ = R::apply(&mut game, action);
        watch(index, &game);
    }
    // The questions are the referee's, and belong to no turn.
    if !case.asks.is_empty()
        && scope.viewer.is_none()
        && scope.turn.is_none()
        && scope.steps.start == 0
    {
        report.answers = super::ask::answers(case, &Node::of(&ruling::json(&readings))?)?;
    }
    report.title.clone_from(&case.title);
    report.viewer = scope.viewer.as_ref().map(ToString::to_string);
    let shown = scope.position && scope.viewer.is_none();
    report.position = ruling::json(&shown.then(|| R::position(&game)));
    report.taken_back = taken_back::<R>(case, scope.viewer.as_ref());
    report
        .taken_back
        .retain(|entry| scope.turn.is_none_or(|turn| entry.bears_on(turn)));
    Ok(report)
}

/// The dice that were taken back, as far as `viewer` may know of them.
pub fn taken_back<R: Ruleset>(case: &Case, viewer: Option<&R::Side>) -> Vec<TakenBack> {
    let Some(viewer) = viewer.map(super::play::side_word) else {
        return case.taken_back.clone();
    };
    let known = case
        .taken_back
        .iter()
        .filter(|entry| entry.known_to.contains(&viewer));
    known
        .map(|entry| TakenBack {
            step: None,
            ..entry.clone()
        })
        .collect()
}

/// One step on every line.
fn for_referee<R: Ruleset>(
    game: &R::Game,
    readings: R::Readings,
    action: &R::Action,
    lines: &mut [Replay<R>],
    unfolded: bool,
) -> StepReport {
    let ours = R::rule(game, readings, action, None);
    let difference = |line: &mut Replay<R>| {
        let Parting {
            replayed,
            here,
            follows,
        } = line.play(game, action, &ours.judgement)?;
        // Read aloud, a step's own dispute is clearer than what is left of an earlier one.
        let theirs = here.filter(|_| !unfolded).unwrap_or(replayed);
        let ruling = match follows && !unfolded {
            true => Ruling::bare(R::verdict(&theirs)),
            false => R::ruling(&theirs),
        };
        Some(Difference {
            rival: line.rival,
            follows,
            ruling,
        })
    };
    StepReport {
        order: Some(order_line(action)),
        turns_on: lines.iter_mut().filter_map(difference).collect(),
        ..StepReport::new(0, remedied::<R>(ours.ruling(), game, None, action))
    }
}

/// One step as a player sees it, with what other options would give in this same position.
fn for_player<R: Ruleset>(
    game: &R::Game,
    readings: R::Readings,
    action: &R::Action,
    side: &R::Side,
    rivals: &[(Rival, R::Readings)],
) -> Option<StepReport> {
    let onlooker = Onlooker::<R>::new(game, side, action);
    let ours = R::rule(game, readings, action, None);
    if !onlooker.sees_step(&ours.judgement) {
        return None;
    }
    let (ruling, open) = (onlooker.ruling(&ours), onlooker.sees_order(&ours.judgement));
    let explained = onlooker.sees_why(&ours.judgement);
    let ruling = match explained {
        true => remedied::<R>(ruling, game, Some(side), action),
        false => ruling,
    };
    let difference = |&(rival, readings): &(Rival, R::Readings)| {
        let theirs = R::check_under(game, readings, action);
        let differs = !agree::<R>(&ours.judgement, &theirs);
        let ruling = differs.then(|| onlooker.rival(game, &theirs, &ruling))??;
        Some(Difference {
            rival,
            follows: false,
            ruling,
        })
    };
    Some(StepReport {
        order: open.then(|| {
            let named = R::for_player(&ruling::json(action).to_string());
            order_line(&serde_json::from_str::<serde_json::Value>(&named).unwrap_or_default())
        }),
        turns_on: rivals
            .iter()
            .filter(|&&(_, readings)| explained && !R::has_ended(game, readings))
            .filter_map(difference)
            .collect(),
        ..StepReport::new(0, ruling)
    })
}
