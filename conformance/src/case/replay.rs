//! The runner: plays a case, and replays it under each other option, one switch at a time.

use std::ops::RangeFrom;

use crate::case::Case;
use crate::case::play::{Play, order_line};
use crate::case::report::{Difference, Report, Rival, StepReport};
use crate::games::rules::{Judgement, Setup};
use crate::games::ruleset::Ruleset;
use crate::games::ruling::{self, Ruling, Verdict};
use crate::input::Error;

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
}

impl<R: Ruleset> Default for Scope<R> {
    fn default() -> Self {
        Self {
            steps: 0..,
            turn: None,
            viewer: None,
            unfolded: false,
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
struct Line<R: Ruleset> {
    rival: Rival,
    readings: R::Readings,
    game: R::Game,
    /// Whether any step has differed yet.
    parted: bool,
    /// Whether any verdict has. The first such step is what a referee wants, so it is never folded.
    overturned: bool,
}

fn agree<R: Ruleset>(a: &Judgement<R>, b: &Judgement<R>) -> bool {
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

impl<R: Ruleset> Line<R> {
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
        let here = self
            .parted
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
    let mut game = play.open(case)?;
    let (mut lines, mut unloadable) = (Vec::new(), Vec::new());
    for (rival, readings) in rivals::<R>(play.setup.readings) {
        match R::open(Setup {
            readings,
            ..play.setup.clone()
        }) {
            Ok(game) => lines.push(Line::<R> {
                rival,
                readings,
                game,
                parted: false,
                overturned: false,
            }),
            Err(faults) if scope.viewer.is_none() => unloadable.push((rival, faults)),
            Err(_) => {}
        }
    }
    let mut steps = Vec::new();
    for (index, action) in play.actions.iter().enumerate() {
        let turn = R::turn(&game);
        if scope.steps.contains(&index) && scope.turn.is_none_or(|wanted| wanted == turn) {
            if let Some(mut step) = judge(&game, action, &mut lines, scope) {
                (step.number, step.turn) = (index + 1, turn);
                // A note is the referee's, and may say anything.
                if let Some(written) = case.steps.get(index).filter(|_| scope.viewer.is_none()) {
                    (step.note, step.was) = (written.note.clone(), written.was.clone());
                }
                steps.push(step);
            }
        } else {
            lines
                .iter_mut()
                .for_each(|line| drop(R::apply(&mut line.game, action)));
        }
        let _ = R::apply(&mut game, action);
        watch(index, &game);
    }
    let position = scope.viewer.is_none().then(|| R::position(&game));
    Ok(Report {
        game: R::ID,
        title: case.title.clone(),
        viewer: scope.viewer.as_ref().map(ToString::to_string),
        steps,
        unloadable,
        position: ruling::json(&position),
    })
}

/// One step on every line. Nothing, if the viewer may see none of it.
fn judge<R: Ruleset>(
    game: &R::Game,
    action: &R::Action,
    lines: &mut [Line<R>],
    scope: &Scope<R>,
) -> Option<StepReport> {
    let ours = R::check(game, action);
    let viewer = scope.viewer.as_ref();
    let own = viewer.is_none_or(|side| R::actors(game, action).contains(side));
    let open = own || viewer.is_some_and(|side| ours.is_ok() && R::sees_order(side, action));
    let seen = |judgement: &Judgement<R>| {
        let mut ruling = R::ruling(judgement);
        match (viewer, judgement) {
            (Some(side), Ok(outcome)) => {
                let mut visible =
                    R::effects(outcome).map(|effect| R::sees_effect(game, side, &effect));
                ruling.effects.retain(|_| visible.next() == Some(true));
                // The referee's steps act for everyone: citing a hidden delivery's row would tell what was built.
                let partial = ruling.effects.len() < R::effects(outcome).count();
                if !open || (partial && R::acts_for_everyone(game, action)) {
                    ruling.cites.clear();
                }
            }
            (Some(_), Err(_)) if !own => ruling = Ruling::bare(ruling.verdict),
            _ => {}
        }
        ruling
    };
    let ruling = seen(&ours);
    let mut turns_on = Vec::new();
    for line in lines {
        let Some(Parting {
            replayed,
            here,
            follows,
        }) = line.play(game, action, &ours)
        else {
            continue;
        };
        // Read aloud, a step's own dispute is clearer than what is left of an earlier one.
        let theirs = here.filter(|_| !scope.unfolded).unwrap_or(replayed);
        let folded = follows && !scope.unfolded && viewer.is_none();
        let other = if folded {
            Ruling::bare(R::verdict(&theirs))
        } else {
            seen(&theirs)
        };
        if viewer.is_none() || !other.agrees_with(&ruling) {
            turns_on.push(Difference {
                rival: line.rival,
                follows,
                ruling: other,
            });
        }
    }
    let shown = open || (ruling.verdict == Verdict::Legal && !ruling.effects.is_empty());
    let order = open.then(|| order_line(action));
    shown.then_some(StepReport {
        number: 0,
        turn: 0,
        order,
        note: None,
        was: Vec::new(),
        ruling,
        turns_on,
    })
}
