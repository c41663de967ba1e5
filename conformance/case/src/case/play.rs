//! A case read as one game's types.

use serde_json::{Map, Value};

use crate::case::{Case, in_step};
use crate::games::rules::Setup;
use crate::games::ruleset::Ruleset;
use crate::games::ruling::{self, LoadFault, Remedy, Ruling, Verdict};
use crate::input::names::Names;
use crate::input::{Error, MOST_SHOWN, Node, Problem, key, limits, order, words};

/// A setup and the actions that follow it.
#[derive(Clone, Debug)]
pub struct Play<R: Ruleset> {
    /// Readings, given facts and position.
    pub setup: Setup<R>,
    /// One action for each step.
    pub actions: Vec<R::Action>,
}

impl<R: Ruleset> Play<R> {
    /// Reads the setup and every step, reporting each that cannot be read.
    pub fn read(case: &Case) -> Result<Self, Error> {
        let setup = case.setup.read();
        let mut problems: Vec<_> = setup.as_ref().err().cloned().into_iter().collect();
        let mut actions = Vec::with_capacity(case.steps.len());
        for (step, number) in case.steps.iter().zip(1..) {
            match step.action() {
                Ok(action) => actions.push(action),
                Err(_) if problems.len() > MOST_SHOWN => break,
                Err(problem) => problems.push(in_step(problem, number)),
            }
        }
        match setup {
            Ok(setup) if problems.is_empty() => Ok(Self { setup, actions }),
            _ => Err(Error::new(&case.source, problems)),
        }
    }

    /// Sets a switch, given as `NAME=OPTION`.
    pub fn choose(&mut self, reading: &str) -> Result<(), Problem> {
        let (switch, option) = reading.split_once('=').unwrap_or((reading, ""));
        let switch = R::ID.catalogue().switch(switch)?;
        let options: Vec<_> = switch.options.iter().map(|(id, _)| *id).collect();
        let option = words::choose("option", option, &options)
            .map_err(|problem| problem.under(switch.id))?;
        self.setup.readings =
            R::with(self.setup.readings, switch.id, option).unwrap_or(self.setup.readings);
        Ok(())
    }

    /// The game before the first step, or an error at each bad value of `case`.
    pub fn open(&self, case: &Case) -> Result<R::Game, Error> {
        let problems = |faults: Vec<LoadFault>| {
            let shown = faults.iter().take(MOST_SHOWN + 1);
            Error::new(
                &case.source,
                shown.map(|fault| load_problem(fault, &case.setup)),
            )
        };
        R::open(self.setup.clone()).map_err(problems)
    }

    /// The setup, told which searches of these steps reach their bound under any of these readings.
    /// A game that starts from it makes none of them again.
    pub fn with_searches(&self, readings: impl IntoIterator<Item = R::Readings>) -> Setup<R> {
        let mut setup = self.setup.clone();
        let Some(last) = self.actions.iter().rposition(R::may_search) else {
            return setup;
        };
        for readings in readings {
            if let Ok(game) = R::open(Setup {
                readings,
                ..setup.clone()
            }) {
                setup.given = R::save(&self.after(game, last + 1)).given;
            }
        }
        setup
    }

    /// The game after the first `steps` steps.
    pub fn after(&self, mut game: R::Game, steps: usize) -> R::Game {
        for action in self.actions.iter().take(steps) {
            // A refused step is passed over.
            let _ = R::apply(&mut game, action);
        }
        game
    }
}

fn load_problem(fault: &LoadFault, setup: &Node) -> Problem {
    let parts = key::split(&fault.key).unwrap_or_default();
    let problem =
        Problem::new(format!("the position does not load: {fault}")).at(&setup.locate(&parts));
    parts
        .iter()
        .rev()
        .fold(problem, |problem, part| problem.under(part))
}

/// An action as a step's table: the verb under `do`, beside its fields.
pub fn step_table(action: &impl serde::Serialize) -> Map<String, Value> {
    let (verb, fields) = match ruling::json(action) {
        Value::Object(variant) => variant.into_iter().next().unwrap_or_default(),
        verb => (order::scalar(&verb).unwrap_or_default(), Value::Null),
    };
    let mut step = Map::from_iter([("do".to_owned(), verb.into())]);
    if let Value::Object(fields) = fields {
        step.extend(fields.into_iter().filter(|(_, value)| !value.is_null()));
    }
    step
}

/// The ruling on an action in `game`, with its remedies if it is illegal. A `player` gets only their own.
pub fn remedied<R: Ruleset>(
    ruling: Ruling,
    game: &R::Game,
    player: Option<&R::Side>,
    action: &R::Action,
) -> Ruling {
    if ruling.verdict != Verdict::Illegal {
        return ruling;
    }
    let remedy = |(message, action)| Remedy {
        message,
        step: step_table(&action),
    };
    let remedies = R::remedies(game, player, action).into_iter().map(remedy);
    Ruling {
        remedies: remedies.collect(),
        ..ruling
    }
}

/// An action as an order line.
pub fn order_line(action: &impl serde::Serialize) -> String {
    order::write(&step_table(action))
}

/// A side as a case file spells it.
pub fn side_word(side: &impl serde::Serialize) -> String {
    order::scalar(&ruling::json(side)).unwrap_or_default()
}

/// The side that a user named.
pub fn side<R: Ruleset>(game: &R::Game, typed: &str) -> Result<R::Side, Problem> {
    let sides = R::sides(game);
    let names: Vec<_> = sides.iter().map(side_word).collect();
    let mut spelt = typed.to_owned();
    Names::from_iter(names.clone()).spell(&mut spelt)?;
    let known: Vec<_> = names.iter().map(String::as_str).collect();
    let name = words::find(&spelt, &known);
    // A side has the spellings that a case file allows it.
    let read =
        Node::from_json(&Value::from(typed).to_string()).and_then(|node| node.read::<R::Side>());
    let found = sides
        .into_iter()
        .zip(&known)
        .find(|(side, each)| Some(**each) == name || read.as_ref().is_ok_and(|read| read == side));
    found
        .map(|(side, _)| side)
        .ok_or_else(|| words::unknown("player", typed, &known))
}

/// Refuses to list or sample a side's steps in a position that is past a limit for that.
pub fn listable<R: Ruleset>(game: &R::Game, side: &R::Side) -> Result<(), Problem> {
    let most = R::most_candidates(game, side);
    let problem = if most >= limits::LISTED {
        Some(Problem::new(format!(
            "steps are not listed: the candidates of {side} reach the limit of {}",
            limits::LISTED
        )))
    } else {
        // A short list is quick however the pieces lie.
        (most > limits::LISTED_IN_HEX)
            .then(|| R::crowding(game))
            .flatten()
    };
    problem.map_or(Ok(()), |problem| {
        Err(problem.help("any one step can still be checked or played"))
    })
}
