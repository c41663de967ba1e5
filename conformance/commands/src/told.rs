//! Rulings and faults with all their words, for a face that is to write none of its own.

use referee_case::GameId;
use referee_case::games::parts;
use referee_case::games::ruling::{Basis, Effect, LoadFault, Need, Remedy, Ruling, Verdict};
use referee_case::games::vocabulary::Shape;
use referee_case::input::{Problem, key};
use referee_case::text::wording;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value as Json;

/// A ruling in words.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Told {
    /// The verdict.
    pub verdict: Verdict,
    /// The clauses cited.
    pub cites: Vec<String>,
    /// The ruling to read aloud, the verdict first.
    pub sentences: Vec<String>,
    /// Each reason for a refusal, or each effect of a legal step.
    pub points: Vec<Point>,
    /// The effects, with their figures.
    #[schemars(with = "Vec<parts::Effect>")]
    pub effects: Vec<Effect>,
    /// The pieces and places concerned.
    #[schemars(with = "Vec<parts::Subject>")]
    pub subjects: Json,
    /// The facts asked for.
    pub needs: Vec<Question>,
    /// The readings and assumptions that decided it.
    pub rests_on: Vec<Footing>,
    /// For an illegal step, the nearest legal ones.
    pub remedies: Vec<Remedy>,
}

/// One reason, or one effect.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Point {
    /// The clause broken, if it is a breach.
    pub clause: Option<String>,
    /// It in words.
    pub message: String,
}

/// A fact that is asked for, and how to give it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Question {
    /// The question.
    #[serde(flatten)]
    pub need: Need,
    /// The parts of its key, from the root of the file.
    pub path: Vec<String>,
    /// A value of the right form, as an order writes it.
    pub example: String,
    /// The kind of value.
    #[serde(flatten)]
    pub shape: Shape,
}

/// A reading or an assumption that decided a step.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Footing {
    /// It as data.
    #[serde(flatten)]
    pub basis: Basis,
    /// It as a sentence.
    pub sentence: String,
    /// For an assumption, the fact that settles it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<Question>,
}

impl Told {
    /// The ruling on a step that has this verb, and has or would have this number.
    pub(crate) fn new(
        game: GameId,
        (number, verb): (usize, &str),
        ruling: Ruling,
        subjects: Json,
    ) -> Self {
        let reasons = ruling.reasons.iter().map(|reason| Point {
            clause: reason.clause.clone(),
            message: reason.message.clone(),
        });
        let effects = ruling.effects.iter().map(|effect| Point {
            clause: None,
            message: effect.text.clone(),
        });
        let question = |need: Need| {
            let mut path = key::split(&need.key).unwrap_or_default();
            let shape = game.catalogue().shape(verb, &path);
            if path.first().is_some_and(|first| first == "step") {
                path.insert(1, number.to_string());
            }
            Question {
                example: need.example.clone(),
                need,
                path,
                shape,
            }
        };
        let footing = |basis: Basis| Footing {
            question: basis.need().map(question),
            sentence: wording::basis(&basis),
            basis,
        };
        Self {
            verdict: ruling.verdict,
            sentences: ruling.sentences(),
            points: reasons.chain(effects).collect(),
            subjects,
            remedies: ruling.remedies,
            cites: ruling.cites,
            effects: ruling.effects,
            needs: ruling.needs.into_iter().map(question).collect(),
            rests_on: ruling.rests_on.into_iter().flatten().map(footing).collect(),
        }
    }
}

/// What is wrong with a position or a step, or what it still lacks.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Flaw {
    /// The clause that forbids it, if one does.
    pub clause: Option<String>,
    /// The dotted key of the value.
    pub key: String,
    /// The parts of that key.
    pub path: Vec<String>,
    /// It in words.
    pub message: String,
    /// What to do about it.
    pub help: Option<String>,
    /// Whether the value is left out, and not wrong.
    pub missing: bool,
}

impl From<LoadFault> for Flaw {
    fn from(fault: LoadFault) -> Self {
        Self {
            clause: fault.clause,
            path: key::split(&fault.key).unwrap_or_default(),
            key: fault.key,
            message: fault.message,
            help: None,
            missing: false,
        }
    }
}

impl From<Problem> for Flaw {
    fn from(problem: Problem) -> Self {
        let path = problem.path();
        Self {
            clause: None,
            key: key::join(&path),
            path,
            missing: problem.is_missing(),
            message: problem.message,
            help: problem.help,
        }
    }
}
