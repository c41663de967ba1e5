//! The game that a conversation has open, and the one table of what can be asked of it.

use std::collections::VecDeque;

use referee_case::Ruleset;
use referee_case::case::Step;
use referee_case::case::play::{self, step_table};
use referee_case::games::parts;
use referee_case::games::rules::{Choice, Judgement};
use referee_case::games::ruling::{LoadFault, Ruling, Verdict, raw, worded};
use referee_case::input::{Node, Problem, Value, Verbatim};
use referee_case::record::dice::Roller;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value as Json};

/// How many steps `undo` reaches back. A conversation may run for ever, and must not grow.
const MOST_UNDONE: usize = 1_000;

/// Each operation, and the key that its reply is under.
pub(super) fn operations<R: Ruleset>() -> Vec<Row<R>> {
    vec![
        row("check", "ruling", check),
        row("apply", "ruling", apply),
        row("undo", "undone", undo),
        row("actions", "actions", actions),
        row("candidates", "candidates", candidates),
        row("sample", "sample", sample),
        row("view", "view", view),
        row("duties", "duties", duties),
        row("awaited", "awaited", awaited),
        row("warnings", "warnings", warnings),
        row("position", "position", position),
        row("setup", "setup", setup),
    ]
}

type Answer<A> = Result<A, Problem>;
type Run<R> = dyn Fn(&mut Open<R>, &Node, Roller<'_>) -> Answer<Box<RawValue>>;

/// An operation, whatever its types.
pub(super) struct Row<R: Ruleset> {
    pub name: &'static str,
    pub key: &'static str,
    pub request: fn(&mut SchemaGenerator) -> Schema,
    pub answer: fn(&mut SchemaGenerator) -> Schema,
    run: Box<Run<R>>,
}

fn row<R, Q, A>(
    name: &'static str,
    key: &'static str,
    run: fn(&mut Open<R>, Q, Roller<'_>) -> Answer<A>,
) -> Row<R>
where
    R: Ruleset,
    Q: DeserializeOwned + JsonSchema + 'static,
    A: Serialize + JsonSchema + 'static,
{
    Row {
        name,
        key,
        request: Q::json_schema,
        answer: SchemaGenerator::subschema_for::<A>,
        run: Box::new(move |open, request, roller| Ok(raw(&run(open, request.read()?, roller)?))),
    }
}

/// An open game of any kind.
pub(super) trait OpenGame {
    /// The key and the value of the reply to an operation.
    fn answer(
        &mut self,
        op: &str,
        request: &Node,
        roller: Roller<'_>,
    ) -> Answer<(&'static str, Box<RawValue>)>;
}

struct Open<R: Ruleset> {
    game: R::Game,
    /// Each legal step with the position before it, the latest last.
    past: VecDeque<(R::Game, R::Action)>,
}

/// Opens a game to the operations.
pub(super) fn open<R: Ruleset>(game: R::Game) -> Box<dyn OpenGame> {
    let past = VecDeque::new();
    Box::new((Open::<R> { game, past }, operations::<R>()))
}

impl<R: Ruleset> OpenGame for (Open<R>, Vec<Row<R>>) {
    fn answer(
        &mut self,
        op: &str,
        request: &Node,
        roller: Roller<'_>,
    ) -> Answer<(&'static str, Box<RawValue>)> {
        let (open, rows) = self;
        let unknown = || Problem::new(format!("{} has no `{op}`", R::NAME));
        let row = rows.iter().find(|row| row.name == op).ok_or_else(unknown)?;
        Ok((row.key, (row.run)(open, request, roller)?))
    }
}

/// A value of a game's own, whose schema is that of `P`.
#[derive(Serialize, JsonSchema)]
#[serde(transparent, bound = "")]
#[schemars(inline, bound = "P: JsonSchema")]
struct Part<P> {
    #[schemars(with = "P")]
    json: Box<RawValue>,
    #[serde(skip)]
    part: std::marker::PhantomData<P>,
}

fn part<P>(value: &impl Serialize) -> Part<P> {
    Part {
        json: raw(value),
        part: std::marker::PhantomData,
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Nothing {}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Check {
    #[schemars(with = "parts::Sent")]
    step: Verbatim,
    /// Give only what this clause says.
    clause: Option<String>,
    /// Tell nothing of what lies face down.
    #[serde(default)]
    unseen: bool,
}

fn check<R: Ruleset>(open: &mut Open<R>, request: Check, _: Roller<'_>) -> Answer<Ruling> {
    let (game, action) = (&open.game, action::<R>(&request.step)?);
    if request.unseen
        && let Some(unseen) = R::check_unseen(game, &action)
    {
        return Ok(match unseen {
            Ok(()) => Ruling::bare(Verdict::Legal),
            Err(refusal) => {
                let judgement = Err(refusal);
                concerning::<R>(R::ruling(&judgement), &judgement)
            }
        });
    }
    let clause = request.clause.map(|id| one_clause::<R>(&id)).transpose()?;
    let ruled = R::rule(game, R::readings(game), &action, clause);
    let ruling = play::remedied::<R>(ruled.ruling(), game, &action);
    Ok(concerning::<R>(ruling, &ruled.judgement))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Apply {
    #[schemars(with = "parts::Sent")]
    step: Verbatim,
}

fn apply<R: Ruleset>(open: &mut Open<R>, request: Apply, _: Roller<'_>) -> Answer<Ruling> {
    let action = action::<R>(&request.step)?;
    let ruled = R::rule(&open.game, R::readings(&open.game), &action, None);
    let ruling = play::remedied::<R>(ruled.ruling(), &open.game, &action);
    if ruled.judgement.is_ok() {
        let before = open.game.clone();
        let _ = R::apply(&mut open.game, &action);
        if open.past.len() == MOST_UNDONE {
            open.past.pop_front();
        }
        open.past.push_back((before, action));
    }
    Ok(concerning::<R>(ruling, &ruled.judgement))
}

fn undo<R: Ruleset>(open: &mut Open<R>, _: Nothing, _: Roller<'_>) -> Answer<Part<parts::Step>> {
    let help = format!("`undo` reaches back to `open`, and at most {MOST_UNDONE} legal steps");
    let none = || Problem::new("there is no step to take back").help(help);
    let (game, action) = open.past.pop_back().ok_or_else(none)?;
    open.game = game;
    Ok(part(&step_table(&action)))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct OfSide {
    #[schemars(with = "parts::Side")]
    side: String,
}

/// A step that a side may take, or a roll that it may make.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum Listed {
    Step(#[schemars(with = "parts::Step")] Map<String, Json>),
    Outcomes(Vec<Rolled>),
}

/// One outcome of a roll.
#[derive(Serialize, JsonSchema)]
struct Rolled {
    #[schemars(with = "parts::Step")]
    step: Map<String, Json>,
    /// The numerator and denominator of its chance.
    chance: [u32; 2],
}

fn listed<A: Serialize>(choice: &Choice<A>) -> Listed {
    let rolled = |(action, chance): &(A, [u32; 2])| Rolled {
        step: step_table(action),
        chance: *chance,
    };
    match choice {
        Choice::Certain(action) => Listed::Step(step_table(action)),
        Choice::Roll(branches) => Listed::Outcomes(branches.iter().map(rolled).collect()),
    }
}

/// The side whose steps are to be listed, if they are not too many.
fn listing<R: Ruleset>(game: &R::Game, typed: &str) -> Answer<R::Side> {
    let side = play::side::<R>(game, typed)?;
    play::listable::<R>(game, &side).map(|()| side)
}

fn actions<R: Ruleset>(open: &mut Open<R>, request: OfSide, _: Roller<'_>) -> Answer<Vec<Listed>> {
    let side = listing::<R>(&open.game, &request.side)?;
    Ok(R::actions(&open.game, &side).iter().map(listed).collect())
}

fn sample<R: Ruleset>(
    open: &mut Open<R>,
    request: OfSide,
    roller: Roller<'_>,
) -> Answer<Option<Listed>> {
    let side = listing::<R>(&open.game, &request.side)?;
    Ok(R::sample(&open.game, &side, roller).as_ref().map(listed))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Candidates {
    #[schemars(with = "parts::Side")]
    side: String,
    /// Only those of this piece or place.
    #[schemars(with = "Option<parts::SentSubject>")]
    subject: Option<Verbatim>,
}

/// A step that a side might try, with the ruling on it.
#[derive(Serialize, JsonSchema)]
struct Candidate {
    #[serde(flatten)]
    choice: Listed,
    ruling: Ruling,
}

fn candidates<R: Ruleset>(
    open: &mut Open<R>,
    request: Candidates,
    _: Roller<'_>,
) -> Answer<Vec<Candidate>> {
    let side = listing::<R>(&open.game, &request.side)?;
    let subject = request.subject.map(|subject| Node::of(&subject.0)?.read());
    let subject = subject
        .transpose()
        .map_err(|problem| problem.under("subject"))?;
    let candidate = |(choice, judgement): &(Choice<R::Action>, Judgement<R>)| Candidate {
        choice: listed(choice),
        ruling: concerning::<R>(R::ruling(judgement), judgement),
    };
    let all = R::candidates(&open.game, &side, subject.as_ref());
    Ok(all.iter().map(candidate).collect())
}

fn view<R: Ruleset>(open: &mut Open<R>, request: OfSide, _: Roller<'_>) -> Answer<R::View> {
    Ok(R::view(
        &open.game,
        &play::side::<R>(&open.game, &request.side)?,
    ))
}

fn duties<R: Ruleset>(
    open: &mut Open<R>,
    _: Nothing,
    _: Roller<'_>,
) -> Answer<Vec<Part<parts::Duty>>> {
    Ok(R::duties(&open.game)
        .iter()
        .map(|duty| part(&worded(duty)))
        .collect())
}

fn awaited<R: Ruleset>(
    open: &mut Open<R>,
    _: Nothing,
    _: Roller<'_>,
) -> Answer<Vec<Part<parts::Awaited>>> {
    Ok(R::awaited(&open.game)
        .iter()
        .map(|each| part(&worded(each)))
        .collect())
}

fn warnings<R: Ruleset>(open: &mut Open<R>, _: Nothing, _: Roller<'_>) -> Answer<Vec<LoadFault>> {
    Ok(R::warnings(&open.game))
}

fn position<R: Ruleset>(open: &mut Open<R>, _: Nothing, _: Roller<'_>) -> Answer<R::Position> {
    Ok(R::position(&open.game))
}

fn setup<R: Ruleset>(open: &mut Open<R>, _: Nothing, _: Roller<'_>) -> Answer<Part<parts::Setup>> {
    Ok(part(&R::save(&open.game)))
}

fn action<R: Ruleset>(Verbatim(sent): &Verbatim) -> Answer<R::Action> {
    step(Node::of(sent)?)?
        .action()
        .map_err(|problem| problem.under("step"))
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
fn concerning<R: Ruleset>(ruling: Ruling, judgement: &Judgement<R>) -> Ruling {
    Ruling {
        subjects: Some(raw(&R::subjects(judgement))),
        ..ruling
    }
}
