//! Everything that a page draws of a case, finished or not.

use referee_case::case::draft::Draft;
use referee_case::case::play::step_table;
use referee_case::case::replay::{self, Scope};
use referee_case::case::report::{Difference, Rival};
use referee_case::case::saved::{Changed, Dice};
use referee_case::case::{Step, in_step};
use referee_case::games::parts;
use referee_case::games::ruling::{self, Ruling, Verdict};
use referee_case::games::view::Table;
use referee_case::input::{Error, Source, order};
use referee_case::record::dice;
use referee_case::text::wording;
use referee_case::{Case, GameId, Play, Played, Ruleset, with_ruleset};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value as Json};

use crate::told::{Flaw, Told};
use crate::{Command, Context, dispute};

/// How many steps back to look for those that decide a ruling.
const REACH: usize = 10;

/// A request for all that there is to show of a case.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Draw {
    /// The case file.
    pub source: Source,
    /// The step to show the positions around. 0 is the start; the default and the most is the last.
    pub step: Option<usize>,
    /// Whether to leave each scene's `tables` empty, which is quicker.
    #[serde(default)]
    pub brief: bool,
}

/// A case as a page shows it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Drawn {
    /// The game.
    pub game: GameId,
    /// The case's title.
    pub title: Option<String>,
    /// The step that `before` and `after` stand around.
    pub step: usize,
    /// Those of the ten steps before it without which it would be ruled otherwise.
    pub decided_by: Vec<usize>,
    /// Whether the file records its rulings, as a saved game does and a dispute does not.
    pub recorded: bool,
    /// The readings, given facts and position, as the file writes them.
    #[schemars(with = "Map<String, Json>")]
    pub stated: Json,
    /// The same in the plain spelling, with every reading; null while a value cannot be read.
    #[schemars(with = "Option<parts::Setup>")]
    pub setup: Json,
    /// Why the position does not load. While there are any, there is no scene and no ruling.
    pub faults: Vec<Flaw>,
    /// What is impossible in it, though it loads.
    pub warnings: Vec<Flaw>,
    /// The game before its first step.
    pub start: Option<Scene>,
    /// The game before the step.
    pub before: Option<Scene>,
    /// The game after it.
    pub after: Option<Scene>,
    /// Every step.
    pub steps: Vec<DrawnStep>,
    /// The saved steps whose ruling today is not the one that they record.
    pub changed: Vec<Changed>,
    /// The dice that were taken back.
    pub taken_back: Vec<Trace>,
    /// What other readings would change in the case as a whole.
    pub footnotes: Vec<String>,
}

/// A game at one moment.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Scene {
    /// The whole position.
    #[schemars(with = "parts::Position")]
    pub position: Box<RawValue>,
    /// When it is, in words.
    pub moment: String,
    /// The turn or round.
    pub turn: u32,
    /// Everyone who plays.
    #[schemars(with = "Vec<parts::Side>")]
    pub sides: Json,
    /// The position as tables.
    pub tables: Vec<Table>,
    /// The open duties and running clocks.
    #[schemars(with = "Vec<parts::Duty>")]
    pub duties: Vec<Map<String, Json>>,
    /// Who must act, and what play waits for.
    #[schemars(with = "Vec<parts::Awaited>")]
    pub awaited: Vec<Map<String, Json>>,
}

/// A step and its ruling.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct DrawnStep {
    /// Its number, from 1.
    pub number: usize,
    /// Its verb and fields: in the plain spelling, or as written if it has `faults`.
    #[schemars(with = "parts::Action")]
    pub action: Map<String, Json>,
    /// The same as an order line.
    pub order: String,
    /// The writer's remark.
    pub note: Option<String>,
    /// The orders that it replaced.
    pub was: Vec<String>,
    /// Where its dice came from.
    pub dice: Dice,
    /// The same in words.
    pub dice_note: Option<String>,
    /// The turn that it was taken in.
    pub turn: Option<u32>,
    /// The pieces and places that it names.
    #[schemars(with = "Vec<parts::Subject>")]
    pub subjects: Json,
    /// Why it cannot be read. Such a step is passed over.
    pub faults: Vec<Flaw>,
    /// The ruling on it.
    pub ruling: Option<Told>,
    /// Each other option under which it gets another verdict or other effects.
    pub turns_on: Vec<Alternative>,
}

/// What a step would get under another option of a switch.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Alternative {
    /// The switch.
    pub reading: &'static str,
    /// What the sheet leaves open.
    pub question: &'static str,
    /// The option that the ruling used.
    pub chosen: &'static str,
    /// What that means.
    pub chosen_meaning: &'static str,
    /// The other option.
    pub option: &'static str,
    /// What that means.
    pub meaning: &'static str,
    /// Whether the step differs only because an earlier one did.
    pub follows: bool,
    /// The other verdict.
    pub verdict: Verdict,
    /// The other ruling in words, naming no switch: "It would be legal…".
    pub sentences: Vec<String>,
}

/// A step with dice that was undone or amended, in words.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Trace {
    /// What became of which step.
    pub heading: String,
    /// Its dice, its ruling, and what took its place.
    pub lines: Vec<String>,
}

/// Gives all that there is to show of a case. Only a text that is no case at all is an error.
impl Command for Draw {
    type Answer = Drawn;

    fn run(&self, _: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let case = Case::read(&self.source)?;
        let last = case.steps.len();
        let step = self.step.map_or(last, |step| step.min(last));
        with_ruleset!(case.game, R => draw_in(&Draft::<R>::read(case), step, self.brief))
    }
}

fn draw_in<R: Ruleset>(draft: &Draft<R>, step: usize, brief: bool) -> Result<Drawn, Error> {
    let case = &draft.case;
    let read = case.steps.iter().zip(&draft.actions).zip(&draft.numbers);
    let read = read.map(|((written, action), number)| DrawnStep {
        subjects: ruling::json(&R::named(action)),
        ..DrawnStep::new(*number, written, step_table(action))
    });
    let traces = case.taken_back.iter().map(wording::taken_back);
    let mut drawn = Drawn {
        game: R::ID,
        title: case.title.clone(),
        step,
        decided_by: Vec::new(),
        recorded: case.steps.iter().any(Step::is_saved),
        stated: case.setup.to_json(),
        setup: ruling::json(&draft.setup.as_ref().ok()),
        faults: Vec::from_iter(draft.setup.as_ref().err().cloned().map(Flaw::from)),
        warnings: Vec::new(),
        start: None,
        before: None,
        after: None,
        steps: read.collect(),
        changed: Vec::new(),
        taken_back: Vec::from_iter(traces.map(|(heading, lines)| Trace { heading, lines })),
        footnotes: Vec::new(),
    };
    if let Ok(play) = draft.play() {
        match R::open(play.setup.clone()) {
            Ok(start) => add_rulings(&mut drawn, draft, &play, start, brief)?,
            Err(faults) => drawn.faults = faults.into_iter().map(Flaw::from).collect(),
        }
    }
    for (number, written, problem) in &draft.unread {
        // A die that waits to be rolled is not what the step lacks.
        let lacks = dice::roll::<R>(&mut written.clone(), None, &mut |_| 0).err();
        let lacks = lacks.map_or_else(|| problem.clone(), |lacks| in_step(lacks, *number));
        drawn.steps.push(DrawnStep {
            faults: vec![lacks.into()],
            ..DrawnStep::new(*number, written, step_table(&written.action.to_json()))
        });
    }
    drawn.steps.sort_by_key(|step| step.number);
    Ok(drawn)
}

fn add_rulings<R: Ruleset>(
    drawn: &mut Drawn,
    draft: &Draft<R>,
    play: &Play<R>,
    start: R::Game,
    brief: bool,
) -> Result<(), Error> {
    let scope = Scope {
        position: false,
        start: Some(start.clone()),
        ..Scope::default()
    };
    let mut report = replay::run(&draft.case, play, &scope, &mut |_, _| {})?;
    let played = Played::starting(&draft.case, play.clone(), start.clone());
    let first = Scene::of::<R>(&start, brief);
    let around = [drawn.step.saturating_sub(1), drawn.step].map(|steps| draft.read_within(steps));
    let [before, after] = around.map(|steps| match steps {
        0 => first.clone(),
        _ => Scene::of::<R>(&played.after(steps), brief),
    });
    (drawn.start, drawn.before, drawn.after) = (Some(first), Some(before), Some(after));
    let [earlier, within] = around;
    let from = earlier.saturating_sub(REACH);
    if let Some([earlier @ .., action]) = play
        .actions
        .get(from..within)
        .filter(|_| 0 < earlier && earlier < within)
    {
        let deciding = dispute::deciding::<R>(&played.after(from), earlier, action);
        let numbers = deciding
            .iter()
            .filter_map(|at| draft.numbers.get(from + at));
        drawn.decided_by = numbers.copied().collect();
    }
    drawn.warnings = R::warnings(&start).into_iter().map(Flaw::from).collect();
    for mut changed in played.changes() {
        changed.step = draft.numbers.get(changed.step - 1).map_or(0, |n| *n);
        drawn.changed.push(changed);
    }

    let mut game = start;
    let steps = drawn.steps.iter_mut().zip(&mut report.steps);
    for ((step, ruled), action) in steps.zip(&play.actions) {
        let subjects = ruling::json(&R::subjects(&R::apply(&mut game, action)));
        let verb = step.action.get("do").and_then(Json::as_str);
        let place = (step.number, verb.unwrap_or_default());
        let alternative = |other| Alternative::new(R::ID, other, &ruled.ruling);
        step.turns_on = ruled.turns_on.iter().filter_map(alternative).collect();
        step.ruling = Some(Told::new(R::ID, place, ruled.ruling.clone(), subjects));
        step.turn = Some(ruled.turn);
        ruled.number = step.number;
    }
    drawn.footnotes = wording::footnotes(&report);
    Ok(())
}

impl Scene {
    fn of<R: Ruleset>(game: &R::Game, brief: bool) -> Self {
        Self {
            position: ruling::raw(&R::position(game)),
            moment: R::moment(game),
            turn: R::turn(game),
            sides: ruling::json(&R::sides(game)),
            tables: if brief {
                Vec::new()
            } else {
                R::tables(game, None)
            },
            duties: R::duties(game).iter().map(ruling::worded).collect(),
            awaited: R::awaited(game).iter().map(ruling::worded).collect(),
        }
    }
}

impl DrawnStep {
    fn new(number: usize, written: &Step, action: Map<String, Json>) -> Self {
        Self {
            number,
            order: order::write(&action),
            action,
            note: written.note.clone(),
            was: written.was.clone(),
            dice: written.dice.clone(),
            dice_note: wording::dice(&written.dice),
            turn: None,
            subjects: Json::Array(Vec::new()),
            faults: Vec::new(),
            ruling: None,
            turns_on: Vec::new(),
        }
    }
}

const EARLIER: &str = "an earlier step would have gone otherwise";

impl Alternative {
    fn new(game: GameId, other: &Difference, ours: &Ruling) -> Option<Self> {
        let Rival {
            reading,
            chosen,
            option,
        } = other.rival;
        let switch = game.catalogue().switch(reading).ok()?;
        let meaning = |wanted| switch.options.iter().find(|(id, _)| *id == wanted);
        // A difference that only follows from an earlier one has a verdict, and no effects to compare.
        let sentences = match other.ruling.verdict {
            _ if !other.follows => wording::otherwise("It", &other.ruling, ours),
            same if same == ours.verdict => {
                vec![format!(
                    "It is still {same}, but {EARLIER}, and so would this."
                )]
            }
            verdict => vec![format!("It would be {verdict}, as {EARLIER}.")],
        };
        Some(Self {
            reading,
            question: switch.question,
            chosen,
            chosen_meaning: meaning(chosen)?.1,
            option,
            meaning: meaning(option)?.1,
            follows: other.follows,
            verdict: other.ruling.verdict,
            sentences,
        })
    }
}
