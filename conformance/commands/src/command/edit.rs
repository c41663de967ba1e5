//! Changes to a case given as data, as a page makes them. The case need not load, before or after.

use referee_case::case::draft::Draft;
use referee_case::case::play::{order_line, step_table};
use referee_case::case::{EXPECTATION_KEYS, Step, own_keys};
use referee_case::games::parts;
use referee_case::games::ruling::{self, Ruling};
use referee_case::input::{Error, Node, Problem, Source, Verbatim, key};
use referee_case::record::changes::Shift;
use referee_case::record::dice::Roller;
use referee_case::record::saving::{with_searches, within_limits};
use referee_case::record::{self, Document, RECORD_KEYS, dice, taken_back};
use referee_case::{Case, Play, Ruleset, with_ruleset};
use referee_moderator::mail::links::{self, Correction};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use super::set::rooted;
use crate::{Command, Context};

/// A request to change a case.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Edit {
    /// The case file.
    pub source: Source,
    /// The changes, which are made in order, all or none.
    pub changes: Vec<Change>,
    /// Leave the rulings that saved steps record as they are, and so spare the time to rule.
    #[serde(default)]
    pub unruled: bool,
}

/// One change: `set` with `value`, `unset`, `add`, `replace` with `step`, or `remove`.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Change {
    /// The parts of a key under `given`, `position`, `readings` or `step`, or `title`.
    pub set: Option<Vec<String>>,
    /// The value to set.
    pub value: Option<Verbatim>,
    /// The parts of a key to take out, if it is there.
    pub unset: Option<Vec<String>>,
    /// A step to add. A die given as `dice` is rolled.
    #[schemars(with = "Option<parts::Action>")]
    pub add: Option<Verbatim>,
    /// The number that the added step is to have; by default it goes last.
    pub at: Option<usize>,
    /// The number of a step to replace. It keeps its note, unless the new one has one.
    pub replace: Option<usize>,
    /// What replaces it. A die given as `dice` is rolled afresh.
    #[schemars(with = "Option<parts::Action>")]
    pub step: Option<Verbatim>,
    /// The number of a step to take out.
    pub remove: Option<usize>,
}

/// The text of a case file.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Text {
    /// The text.
    pub text: String,
}

/// Changes a case, keeping its comments, and the record of its dice and rulings.
impl Command for Edit {
    type Answer = Text;

    fn run(&self, context: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let case = Case::read(&self.source)?;
        with_ruleset!(case.game, R => edit_in::<R>(self, case, context.roller))
    }
}

fn edit_in<R: Ruleset>(request: &Edit, case: Case, roller: Roller<'_>) -> Result<Text, Error> {
    let mut records: Vec<_> = (case.steps.iter())
        .map(|step| match step.is_saved() && !request.unruled {
            true => Record::Due,
            false => Record::None,
        })
        .collect();
    let mut document = Document::parse(&case.source)?;
    let is_game = records.iter().any(|record| matches!(record, Record::Due));
    if is_game {
        for (number, ruling) in rulings::<R>(case) {
            if let Some(record @ Record::Due) = records.get_mut(number - 1) {
                *record = Record::Of(ruling);
            }
        }
    }
    let mut revision = Revision {
        document: &mut document,
        records,
        is_game,
        roller,
    };
    for change in &request.changes {
        revision.make::<R>(change).map_err(Error::unplaced)?;
    }
    revision.record::<R>()?;
    let text = within_limits(&request.source, &document)?;
    let case = Case::read(&Source::new("source", &text)).ok();
    let noted = case.and_then(|case| with_searches(&case, &Play::<R>::read(&case).ok()?).ok()?);
    Ok(Text {
        text: noted.unwrap_or(text),
    })
}

/// The number and the ruling of each step that has one.
fn rulings<R: Ruleset>(case: Case) -> Vec<(usize, Ruling)> {
    let draft = Draft::<R>::read(case);
    let Some(mut game) = draft.setup.ok().and_then(|setup| R::open(setup).ok()) else {
        return Vec::new();
    };
    let rule = |action| R::ruling(&R::apply(&mut game, action));
    let rulings = draft.actions.iter().map(rule);
    draft.numbers.into_iter().zip(rulings).collect()
}

/// What a step is to record of its ruling.
enum Record {
    /// Nothing: it was written by hand.
    None,
    /// Whatever the ruling now is.
    Due,
    /// What it does record, unless the changes make the ruling another than this.
    Of(Ruling),
}

struct Revision<'a> {
    document: &'a mut Document,
    /// One for each step.
    records: Vec<Record>,
    /// Whether the file records rulings, as a saved game does and a dispute does not.
    is_game: bool,
    roller: Roller<'a>,
}

impl Revision<'_> {
    fn case(&self) -> Result<Case, Error> {
        Case::read(&Source::new("source", &self.document.to_string())).map_err(Error::unplaced)
    }

    fn make<R: Ruleset>(&mut self, change: &Change) -> Result<(), Error> {
        let Change {
            set,
            value,
            unset,
            add,
            at,
            replace,
            step,
            remove,
        } = change;
        match (set, value, unset, add, at, replace, step, remove) {
            (Some(path), _, None, None, None, None, None, None)
            | (None, None, Some(path), None, None, None, None, None) => {
                self.set::<R>(path, value.as_ref().map(|value| &value.0))
            }
            (None, None, None, Some(step), _, None, None, None) => self.add::<R>(*at, &step.0),
            (None, None, None, None, None, Some(number), Some(step), None) => {
                self.replace::<R>(*number, &step.0)
            }
            (None, None, None, None, None, None, None, Some(number)) => self.remove::<R>(*number),
            _ => Err(Problem::new("this is not one change")
                .help("give `set` with `value`, `unset`, `add`, `replace` with `step`, or `remove`")
                .into()),
        }
    }

    fn set<R: Ruleset>(&mut self, path: &[String], value: Option<&Json>) -> Result<(), Error> {
        let path = rooted(path, self.records.len())?;
        match &path[..] {
            [] => Err(Problem::new("the key is empty").into()),
            [first, _, field] if first == "step" && field == "note" => {
                Ok(self.document.put(&path, value)?)
            }
            // A field of a step may be a die, so the step is replaced whole.
            [first, number, field @ ..] if first == "step" => {
                let (case, number) = (self.case()?, number.parse().unwrap_or_default());
                let written = step(&case, number)?;
                let table = match written.action::<R::Action>() {
                    Ok(action) => step_table(&action),
                    Err(_) => step_table(&written.action.to_json()),
                };
                let mut table = Node::of(&table.into())?;
                match value {
                    Some(value) => key::assign(&mut table, field, Node::of(value)?)?,
                    None => drop(key::remove(&mut table, field)),
                }
                self.replace::<R>(number, &table.to_json())
            }
            _ => Ok(self.document.put(&path, value)?),
        }
    }

    fn add<R: Ruleset>(&mut self, at: Option<usize>, sent: &Json) -> Result<(), Error> {
        let count = self.records.len();
        let number = at.unwrap_or(count + 1);
        if !(1..=count + 1).contains(&number) {
            return Err(self.case()?.no_such_step(number));
        }
        let (step, action) = self.read::<R>(sent)?;
        let table = table(&step, action.as_ref());
        let case = self.case()?;
        if let Some(action) = action.as_ref().filter(|_| number <= count) {
            links::correct(&case, number, Correction::Inserted(action), self.document)?;
        }
        taken_back::renumber(&case, number, Shift::Insert, self.document)?;
        self.document.insert_step(number, count, table)?;
        let record = if self.is_game {
            Record::Due
        } else {
            Record::None
        };
        self.records.insert(number - 1, record);
        Ok(())
    }

    fn replace<R: Ruleset>(&mut self, number: usize, sent: &Json) -> Result<(), Error> {
        let case = self.case()?;
        let old = step(&case, number)?.clone();
        let was = old.action::<R::Action>().ok();
        let (mut new, action) = self.read::<R>(sent)?;
        if let Some(action) = &action {
            let (rolled, earlier) = (new.dice.rolled, was.as_ref().map(|was| (was, &old.dice)));
            let is_fresh = |die: &str, _: &Json| rolled.iter().any(|each| each == die);
            new.dice = dice::sources::<R>(action, earlier, is_fresh);
        }
        new.note = new.note.or_else(|| old.note.clone());
        (new.was, new.was_ruled) = (old.was.clone(), old.was_ruled.clone());
        let changed = was.is_none() || was != action;
        if changed && old.is_saved() {
            new.was.extend(was.as_ref().map(order_line));
        }
        let correction = action
            .as_ref()
            .map_or(Correction::Removed, |action| Correction::Replaced(action));
        links::correct(&case, number, correction, self.document)?;
        self.trace::<R>(case, number, action.as_ref())?;

        let table = table(&new, action.as_ref());
        let fields = (old.action.entries().iter()).flat_map(|verb| verb.node.entries());
        let own = own_keys().filter(|key| changed || !is_expectation(key));
        let mut stale: Vec<_> = fields.map(|field| &*field.key).chain(own).collect();
        stale.retain(|key| !table.contains_key(*key));
        self.document.edit_step(number, &stale, &table)?;
        if let Some(record @ Record::Of(_)) = self.records.get_mut(number - 1).filter(|_| changed) {
            *record = Record::Due;
        }
        Ok(())
    }

    fn remove<R: Ruleset>(&mut self, number: usize) -> Result<(), Error> {
        let case = self.case()?;
        self.trace::<R>(case.clone(), number, None)?;
        taken_back::renumber(&case, number, Shift::Remove, self.document)?;
        links::correct(&case, number, Correction::Removed, self.document)?;
        self.document.remove_step(number);
        self.records.remove(number - 1);
        Ok(())
    }

    /// A step as it was sent, with its dice rolled and its action if it is whole.
    fn read<R: Ruleset>(&mut self, sent: &Json) -> Result<(Step, Option<R::Action>), Problem> {
        let step = Step::read(Node::of(sent)?)?;
        if !step.is_order() {
            return Err(Problem::new(
                "a step to enter holds its verb's fields and a `note`, and no ruling",
            ));
        }
        let mut rolled = step.clone();
        Ok(match dice::roll::<R>(&mut rolled, None, self.roller) {
            Ok(action) => (rolled, Some(action)),
            Err(_) => (step, None),
        })
    }

    /// Leaves a trace of a step's dice, if they are on record. Those of a worked example are not.
    fn trace<R: Ruleset>(
        &mut self,
        case: Case,
        number: usize,
        instead: Option<&R::Action>,
    ) -> Result<(), Error> {
        let old = step(&case, number)?;
        let on_record = old.is_saved() || !old.dice.rolled.is_empty();
        let action = old.action::<R::Action>().ok();
        if !on_record || action.is_none_or(|action| dice::of::<R>(&action).is_empty()) {
            return Ok(());
        }
        let draft = Draft::<R>::read(case);
        let index = draft.read_within(number) - 1;
        let traced = draft.play().and_then(|play| {
            taken_back::note(&draft.case, &play, index, instead, 0, self.document)
        });
        let unloadable =
            |_| Problem::new("a step with dice cannot be changed until the position is mended");
        if traced.map_err(unloadable)?.is_some() && index + 1 != number {
            let entry = (draft.case.taken_back.len() + 1).to_string();
            let path = ["taken-back", &entry, "step"].map(str::to_owned);
            self.document.set(&path, &number.into())?;
        }
        Ok(())
    }

    /// Brings the recorded rulings up to date, and checks that the text is still a case.
    fn record<R: Ruleset>(&mut self) -> Result<(), Error> {
        let case = self.case()?;
        if !self.is_game {
            return Ok(());
        }
        for (number, now) in rulings::<R>(case) {
            let is_due = match self.records.get(number - 1) {
                Some(Record::Due) => true,
                Some(Record::Of(was)) => {
                    !was.agrees_with(&now) || was.paragraph() != now.paragraph()
                }
                _ => false,
            };
            if is_due {
                self.document
                    .edit_step(number, &RECORD_KEYS, &record::record(&now))?;
            }
        }
        Ok(())
    }
}

fn is_expectation(key: &str) -> bool {
    EXPECTATION_KEYS.contains(&key) || RECORD_KEYS.contains(&key)
}

fn step(case: &Case, number: usize) -> Result<&Step, Error> {
    let found = number.checked_sub(1).and_then(|at| case.steps.get(at));
    found.ok_or_else(|| case.no_such_step(number))
}

/// A step as it is written, but for its ruling. One that is not whole is kept as it was sent.
fn table(step: &Step, action: Option<&impl Serialize>) -> Map<String, Json> {
    let action = action.map_or_else(|| step.action.to_json(), ruling::json);
    record::entered_step(&action, step)
}
