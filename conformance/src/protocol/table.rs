//! The game that a conversation has open, and what can be asked of it.

use std::collections::VecDeque;

use serde_json::{Map, Value as Json, json};

use super::fields::Fields;
use crate::Ruleset;
use crate::api::Roller;
use crate::case::Step;
use crate::case::play::{self, step_table};
use crate::games::rules::{Choice, Judgement};
use crate::games::ruling::{self, Ruling, Verdict, worded};
use crate::input::{Node, Problem, Value};

/// How many steps `undo` reaches back. A conversation may run for ever, and must not grow.
const MOST_UNDONE: usize = 1_000;

/// An open game of any kind.
pub(super) trait Table {
    /// The key and the value of the reply to an operation.
    fn answer(
        &mut self,
        op: &str,
        fields: Fields,
        roller: Roller<'_>,
    ) -> Result<(&'static str, Json), Problem>;
}

pub(super) struct Open<R: Ruleset> {
    game: R::Game,
    /// Each legal step with the position before it, the latest last.
    past: VecDeque<(R::Game, R::Action)>,
}

impl<R: Ruleset> Table for Open<R> {
    fn answer(
        &mut self,
        op: &str,
        mut fields: Fields,
        roller: Roller<'_>,
    ) -> Result<(&'static str, Json), Problem> {
        let game = &self.game;
        let mut side = || {
            let side = play::side::<R>(game, &fields.require("side")?.read::<String>()?)?;
            if op != "view" {
                play::listable::<R>(game, &side)?;
            }
            Ok::<_, Problem>(side)
        };
        Ok(match op {
            "check" | "apply" => ("ruling", self.rule(fields, op == "apply")?),
            "undo" => ("undone", self.undo()?),
            "actions" => (
                "actions",
                R::actions(game, &side()?).iter().map(choice).collect(),
            ),
            "sample" => (
                "sample",
                R::sample(game, &side()?, roller)
                    .as_ref()
                    .map(choice)
                    .into(),
            ),
            "view" => ("view", ruling::json(&R::view(game, &side()?))),
            "candidates" => {
                let (side, subject) = (side()?, fields.read::<R::Subject>("subject")?);
                let candidate = |(each, judgement): &(Choice<R::Action>, Judgement<R>)| {
                    let mut candidate = choice(each);
                    candidate.insert(
                        "ruling".to_owned(),
                        told::<R>(&R::ruling(judgement), judgement),
                    );
                    candidate
                };
                (
                    "candidates",
                    R::candidates(game, &side, subject.as_ref())
                        .iter()
                        .map(candidate)
                        .collect(),
                )
            }
            "duties" => ("duties", R::duties(game).iter().map(worded).collect()),
            "awaited" => ("awaited", R::awaited(game).iter().map(worded).collect()),
            "warnings" => ("warnings", ruling::json(&R::warnings(game))),
            "setup" => ("setup", ruling::json(&R::save(game))),
            _ => ("position", ruling::json(&R::position(game))),
        })
    }
}

impl<R: Ruleset> Open<R> {
    pub fn new(game: R::Game) -> Self {
        Self {
            game,
            past: VecDeque::new(),
        }
    }

    fn rule(&mut self, mut fields: Fields, commit: bool) -> Result<Json, Problem> {
        let action = step(fields.require("step")?)?
            .action()
            .map_err(|problem| problem.under("step"))?;
        if fields.read("unseen")? == Some(true)
            && let Some(unseen) = R::check_unseen(&self.game, &action)
        {
            return Ok(match unseen {
                Ok(()) => ruling::json(&Ruling::bare(Verdict::Legal)),
                Err(refusal) => {
                    let judgement = Err(refusal);
                    told::<R>(&R::ruling(&judgement), &judgement)
                }
            });
        }
        let clause = fields
            .read::<String>("clause")?
            .map(|id| one_clause::<R>(&id))
            .transpose()?;
        let ruled = R::rule(&self.game, R::readings(&self.game), &action, clause);
        if commit && ruled.judgement.is_ok() {
            let before = self.game.clone();
            let _ = R::apply(&mut self.game, &action);
            if self.past.len() == MOST_UNDONE {
                self.past.pop_front();
            }
            self.past.push_back((before, action));
        }
        Ok(told::<R>(&ruled.ruling(), &ruled.judgement))
    }

    fn undo(&mut self) -> Result<Json, Problem> {
        let help = format!("`undo` reaches back to `open`, and at most {MOST_UNDONE} legal steps");
        let (game, action) = self
            .past
            .pop_back()
            .ok_or_else(|| Problem::new("there is no step to take back").help(help))?;
        self.game = game;
        Ok(step_table(&action).into())
    }
}

/// A step as a case file has it, or as a rules crate serializes it: a verb alone, or as the one key.
fn step(node: Node) -> Result<Step, Problem> {
    let is_fields = |node: &Node| matches!(node.value, Value::Table(_));
    match (&node.value, node.entries()) {
        (Value::Text(_), _) => Ok(Step::bare(node)),
        (_, [verb]) if is_fields(&verb.node) && node.child("do").is_none() => Ok(Step::bare(node)),
        _ => Step::read(node),
    }
}

fn one_clause<R: Ruleset>(id: &str) -> Result<&'static str, Problem> {
    match R::ID.catalogue().cited(id)?[..] {
        [clause] => Ok(clause),
        ref parts => Err(Problem::new(format!("`{id}` has parts"))
            .help(format!("name one of: {}", parts.join(", ")))),
    }
}

/// A ruling, with the pieces and places that it concerns.
fn told<R: Ruleset>(ruling: &Ruling, judgement: &Judgement<R>) -> Json {
    let mut told = ruling::object(ruling);
    told.insert("subjects".to_owned(), ruling::json(&R::subjects(judgement)));
    told.into()
}

fn choice<A: serde::Serialize>(choice: &Choice<A>) -> Map<String, Json> {
    let outcome =
        |(action, chance): &(A, [u32; 2])| json!({ "step": step_table(action), "chance": chance });
    let (key, value) = match choice {
        Choice::Certain(action) => ("step", step_table(action).into()),
        Choice::Roll(branches) => ("outcomes", branches.iter().map(outcome).collect()),
    };
    Map::from_iter([(key.to_owned(), value)])
}
