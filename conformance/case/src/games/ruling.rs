//! A ruling in the form that all three games share.

use super::parts;
use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// What a step is. Later variants outrank earlier ones in the exit code.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// No encoded clause objects.
    Legal,
    /// Nothing is known to be broken, but a clause needs a missing fact.
    Undecided,
    /// A clause is broken.
    Illegal,
    /// The step makes no sense here.
    Invalid,
}

impl Verdict {
    /// The word for it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Legal => "legal",
            Self::Undecided => "undecided",
            Self::Illegal => "illegal",
            Self::Invalid => "invalid",
        }
    }

    /// What `referee check` exits with when this is the worst verdict.
    pub fn exit_code(self) -> u8 {
        match self {
            Self::Legal => 0,
            Self::Illegal => 1,
            Self::Invalid => 2,
            Self::Undecided => 3,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

/// The ruling on one step under one set of readings.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Ruling {
    /// The verdict.
    pub verdict: Verdict,
    /// The ids of the clauses that it rests on.
    #[serde(default)]
    #[schemars(with = "Vec<parts::ClauseId>")]
    pub cites: Vec<String>,
    /// Why it is illegal or invalid.
    #[serde(default)]
    #[schemars(with = "Vec<parts::Reason>")]
    pub reasons: Vec<Reason>,
    /// What a legal step does.
    #[serde(default)]
    #[schemars(with = "Vec<parts::Effect>")]
    pub effects: Vec<Effect>,
    /// What an undecided step asks for.
    #[serde(default)]
    pub needs: Vec<Need>,
    /// The readings and assumptions that decided it; none where that was not worked out.
    #[serde(default, rename = "rests-on", serialize_with = "or_empty")]
    #[schemars(with = "Vec<Basis>")]
    pub rests_on: Option<Vec<Basis>>,
    /// For an illegal step, at most three legal ones that come near it, nearest first.
    #[serde(skip_deserializing)]
    pub remedies: Vec<Remedy>,
    /// For an operation on an open game, the pieces and places that it concerns.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Vec<parts::Subject>")]
    pub subjects: Option<Box<RawValue>>,
}

fn or_empty<S: serde::Serializer>(
    bases: &Option<Vec<Basis>>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    bases.as_deref().unwrap_or_default().serialize(serializer)
}

/// A legal step to take in place of an illegal one.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Remedy {
    /// What to do differently.
    pub message: String,
    /// The step, which is legal in the same position.
    #[schemars(with = "parts::Step")]
    pub step: serde_json::Map<String, serde_json::Value>,
}

/// A reading of ours, or an assumption, that decided a step.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Basis {
    /// The clause that it concerns.
    pub clause: String,
    /// Which of the two it is.
    pub kind: BasisKind,
    /// What was taken to be so.
    #[serde(default)]
    pub message: String,
    /// For an assumption, the dotted key that settles it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// A value of the right kind for that key.
    #[serde(skip)]
    pub example: String,
}

impl Basis {
    /// The fact that would settle an assumption.
    pub fn need(&self) -> Option<Need> {
        Some(Need {
            clause: self.clause.clone(),
            key: self.key.clone()?,
            message: self.message.clone(),
            example: self.example.clone(),
        })
    }
}

/// What kind of thing a ruling rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum BasisKind {
    /// The sheet can be read another way.
    Reading,
    /// Something left out of the case was taken one way.
    Assumption,
}

impl Ruling {
    /// A ruling with nothing in it but its verdict.
    pub fn bare(verdict: Verdict) -> Self {
        Self {
            verdict,
            cites: Vec::new(),
            reasons: Vec::new(),
            effects: Vec::new(),
            needs: Vec::new(),
            rests_on: None,
            remedies: Vec::new(),
            subjects: None,
        }
    }

    /// The clauses broken, each once.
    pub fn breaks(&self) -> Vec<&str> {
        distinct(
            self.reasons
                .iter()
                .filter_map(|reason| reason.clause.as_deref()),
        )
    }

    /// The names of the faults, each once.
    pub fn faults(&self) -> Vec<&str> {
        distinct(
            self.reasons
                .iter()
                .filter_map(|reason| reason.figures.get("fault")?.as_str()),
        )
    }

    /// The keys asked for, each once.
    pub fn keys(&self) -> Vec<&str> {
        distinct(self.needs.iter().map(|need| &*need.key))
    }

    /// The keys of the facts that were assumed, each once.
    pub fn assumed(&self) -> Vec<&str> {
        let bases = self.rests_on.iter().flatten();
        distinct(bases.filter_map(|basis| basis.key.as_deref()))
    }

    /// The names of the effects, each once.
    pub fn effect_names(&self) -> Vec<&str> {
        distinct(self.effects.iter().map(|effect| &*effect.name))
    }

    /// The same with the names in its effects and reasons as `told` gives them.
    pub(crate) fn retold(mut self, told: fn(&str) -> String) -> Self {
        for effect in &mut self.effects {
            effect.text = told(&effect.text);
            if let Ok(json) = RawValue::from_string(told(effect.json.get())) {
                effect.json = json;
            }
        }
        self.reasons
            .iter_mut()
            .for_each(|reason| reason.message = told(&reason.message));
        self
    }

    /// Whether the other has the same verdict and the same effects.
    pub fn agrees_with(&self, other: &Self) -> bool {
        self.verdict == other.verdict && self.effects == other.effects
    }
}

fn distinct<'a>(words: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut seen = std::collections::HashSet::new();
    words.filter(|word| seen.insert(*word)).collect()
}

/// A clause broken, or what makes a step invalid.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reason {
    /// The clause; none for an invalid step.
    pub clause: Option<String>,
    /// The reason in words.
    #[serde(default)]
    pub message: String,
    /// Its figures.
    #[serde(flatten)]
    pub figures: serde_json::Map<String, serde_json::Value>,
}

impl Reason {
    /// The reason for a violation of a clause.
    pub fn broken(clause: &str, violation: &(impl fmt::Display + Serialize)) -> Self {
        Self {
            clause: Some(clause.to_owned()),
            message: violation.to_string(),
            figures: object(violation),
        }
    }

    /// The reason for an invalid step.
    pub fn invalid(fault: &(impl fmt::Display + Serialize)) -> Self {
        Self {
            clause: None,
            message: fault.to_string(),
            figures: object(fault),
        }
    }
}

/// A value of a rules crate as JSON. Their types have string keys only, so this cannot fail.
pub fn json(value: &impl Serialize) -> serde_json::Value {
    serde_json::to_value(value).unwrap_or_default()
}

/// A value as JSON text, for one too large to build a tree of.
pub fn raw(value: &impl Serialize) -> Box<serde_json::value::RawValue> {
    serde_json::value::to_raw_value(value).unwrap_or_default()
}

/// The fields of a struct or a tagged variant as JSON.
pub fn object(value: &impl Serialize) -> serde_json::Map<String, serde_json::Value> {
    match json(value) {
        serde_json::Value::Object(fields) => fields,
        _ => serde_json::Map::new(),
    }
}

/// The same, with the value in words under `message`.
pub fn worded(value: &(impl Serialize + ToString)) -> serde_json::Map<String, serde_json::Value> {
    let mut fields = object(value);
    fields.insert("message".to_owned(), value.to_string().into());
    fields
}

/// A fact that a clause asks for.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Need {
    /// The clause that needs it.
    pub clause: String,
    /// The dotted key that supplies it; `step.FIELD` is a field of the step itself.
    pub key: String,
    /// The question in words.
    #[serde(default)]
    pub message: String,
    /// A value of the right kind.
    #[serde(skip)]
    pub example: String,
}

/// One thing that a legal step does. It is kept as JSON text, which long games can afford.
#[derive(Clone, Debug)]
pub struct Effect {
    /// Its name, as `effects` lists it.
    pub name: String,
    /// The effect in words.
    pub text: String,
    json: Box<RawValue>,
}

impl Effect {
    /// The shared form of a game's effect.
    pub fn new(effect: &(impl fmt::Display + Serialize)) -> Self {
        let json = serde_json::value::to_raw_value(effect).unwrap_or_default();
        // serde writes the tag first: `{"effect":"name",…`.
        let name = json.get().split('"').nth(3).unwrap_or_default().to_owned();
        Self {
            name,
            text: effect.to_string(),
            json,
        }
    }
}

impl Eq for Effect {}

impl std::hash::Hash for Effect {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.json.get().hash(state);
    }
}

impl PartialEq for Effect {
    fn eq(&self, other: &Self) -> bool {
        self.json.get() == other.json.get()
    }
}

impl Serialize for Effect {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Effect {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        use serde::de::Error;
        let mut fields = serde_json::Value::deserialize(deserializer)?;
        // Another engine may write the keys in any order.
        fields.sort_all_objects();
        let name = fields.get("effect").and_then(|name| name.as_str());
        let name = name
            .ok_or_else(|| D::Error::missing_field("effect"))?
            .to_owned();
        let json = serde_json::value::to_raw_value(&fields).map_err(D::Error::custom)?;
        Ok(Self {
            text: name.clone(),
            name,
            json,
        })
    }
}

/// Why a position does not load, or what is impossible in one that does.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct LoadFault {
    /// The clause that forbids it, if one does.
    pub clause: Option<String>,
    /// The dotted key of the bad value.
    #[serde(default)]
    pub key: String,
    /// The fault in words.
    #[serde(default)]
    pub message: String,
    /// Its name, under `fault` or else `violation`, and its figures.
    #[serde(flatten)]
    pub figures: serde_json::Map<String, serde_json::Value>,
}

/// The names of what is wrong with a position, each once.
pub fn names(faults: &[LoadFault]) -> Vec<&str> {
    let names = faults.iter().filter_map(|fault| {
        fault
            .figures
            .get("fault")
            .or(fault.figures.get("violation"))
    });
    distinct(names.filter_map(serde_json::Value::as_str))
}

impl fmt::Display for LoadFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.clause {
            Some(clause) => write!(f, "under {clause}, {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}
