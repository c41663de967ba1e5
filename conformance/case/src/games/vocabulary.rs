//! Verbs and effects as their types document them, read out of the derived schemas.

use schemars::{JsonSchema, Schema};
use serde::Serialize;
use serde_json::Value;

/// A verb or an effect.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Term {
    /// The word for it.
    pub name: String,
    /// What it means.
    pub about: String,
    /// Its fields.
    pub fields: Vec<Field>,
}

/// One field of a term.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Field {
    /// Its key. A field of a nested table is dotted, with `N` for an item's number and `NAME` for a key of the writer's choice.
    pub key: String,
    /// What it means.
    pub about: String,
    /// Whether it must be given.
    pub required: bool,
    /// The words that it takes, if it is one of a few.
    pub words: Vec<String>,
}

impl std::fmt::Display for Field {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let optional = if self.required { "" } else { " (optional)" };
        write!(f, "{}{optional}: {}", self.key, self.about)?;
        if !self.words.is_empty() {
            write!(f, " One of: {}.", self.words.join(", "))?;
        }
        Ok(())
    }
}

/// The alternatives of an enum's schema.
pub fn variants(schema: &Value) -> impl Iterator<Item = &Value> {
    let lists = ["oneOf", "anyOf"]
        .into_iter()
        .filter_map(|key| schema.get(key)?.as_array());
    lists.flatten()
}

/// The verb of an externally tagged variant, and the schema of its fields if it has any.
pub fn verb(variant: &Value) -> Option<(&str, Option<&Value>)> {
    match variant.get("const") {
        Some(word) => Some((word.as_str()?, None)),
        None => properties(variant)
            .next()
            .map(|(verb, fields)| (&**verb, Some(fields))),
    }
}

pub(crate) fn verbs(root: &Schema) -> Vec<Term> {
    let root = root.as_value();
    let term = |variant| {
        let (name, content) = verb(variant)?;
        let fields = content
            .map(|content| fields(root, content, ""))
            .unwrap_or_default();
        Some(Term {
            name: name.to_owned(),
            about: about(variant),
            fields,
        })
    };
    variants(root).filter_map(term).collect()
}

pub(crate) fn effects(root: &Schema) -> Vec<Term> {
    let root = root.as_value();
    let term = |variant: &Value| {
        let name = variant
            .pointer("/properties/effect/const")?
            .as_str()?
            .to_owned();
        let mut fields = fields(root, variant, "");
        fields.retain(|field| field.key != "effect" && !field.key.contains('.'));
        Some(Term {
            name,
            about: about(variant),
            fields,
        })
    };
    variants(root).filter_map(term).collect()
}

fn properties(schema: &Value) -> impl Iterator<Item = (&String, &Value)> {
    schema
        .get("properties")
        .and_then(Value::as_object)
        .into_iter()
        .flatten()
}

fn about(schema: &Value) -> String {
    let text = schema
        .get("description")
        .and_then(Value::as_str)
        .unwrap_or_default();
    text.split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .replace("[`", "`")
        .replace("`]", "`")
}

/// The schema behind references and options.
fn plain<'a>(root: &'a Value, schema: &'a Value) -> &'a Value {
    let target = schema
        .get("$ref")
        .and_then(|to| root.pointer(to.as_str()?.strip_prefix('#')?));
    let optional = schema
        .pointer("/anyOf/1/type")
        .is_some_and(|kind| kind == "null");
    let inner = target.or_else(|| schema.pointer("/anyOf/0").filter(|_| optional));
    inner.map_or(schema, |inner| plain(root, inner))
}

pub(crate) fn fields(root: &Value, schema: &Value, prefix: &str) -> Vec<Field> {
    let schema = plain(root, schema);
    let required = schema.get("required").and_then(Value::as_array);
    let mut all = Vec::new();
    for (name, field) in properties(schema) {
        let key = format!("{prefix}{name}");
        let value = plain(root, field);
        let patterned = value.get("patternProperties").and_then(Value::as_object);
        // A table keyed by words of the game has one undescribed property for each word.
        let by_word = properties(value).all(|(_, each)| each.get("description").is_none());
        let worded = properties(value).next().filter(|_| by_word);
        let entry = patterned.and_then(|patterns| patterns.values().next());
        let entry = entry.or(worded.map(|(_, each)| each));
        let (inner, part) = match (
            value.get("items"),
            entry.or(value.get("additionalProperties")),
        ) {
            (Some(item), _) => (plain(root, item), ".N."),
            (_, Some(entry)) if entry.is_object() => (plain(root, entry), ".NAME."),
            _ => (value, "."),
        };
        all.push(Field {
            about: about(field),
            required: required.is_some_and(|keys| keys.iter().any(|each| each == name)),
            words: words(inner),
            key: key.clone(),
        });
        if properties(inner).any(|(_, each)| each.get("description").is_some()) {
            all.extend(fields(root, inner, &format!("{key}{part}")));
        }
    }
    all
}

/// The words that a value takes, if it is one of a few.
fn words(schema: &Value) -> Vec<String> {
    let listed = schema.get("enum").and_then(Value::as_array);
    let constants = variants(schema).filter_map(|variant| variant.get("const"));
    let words = listed.into_iter().flatten().chain(constants);
    plain_spellings(words.filter_map(Value::as_str).collect())
}

/// What a value must be.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Shape {
    /// Its kind.
    pub kind: ValueKind,
    /// The name in the schema of its type, or of its items' type, such as `Hex`.
    #[serde(rename = "type")]
    pub name: Option<String>,
    /// The words that it or its items take, if they are few.
    pub words: Vec<String>,
}

/// A kind of value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ValueKind {
    /// Yes or no.
    Flag,
    /// A number.
    Number,
    /// One of a few words.
    Word,
    /// Any other text, such as a name.
    #[default]
    Text,
    /// A list.
    List,
    /// Keys and values.
    Table,
}

/// The value at a key within a schema, or within the fields of one of its verbs.
pub(crate) fn shape(root: &Schema, of_verb: Option<&str>, path: &[String]) -> Option<Shape> {
    let root = root.as_value();
    let top = match of_verb {
        Some(wanted) => {
            let mut verbs = variants(root).filter_map(verb);
            verbs.find(|(verb, _)| *verb == wanted)?.1?
        }
        None => root,
    };
    let field = path.iter().try_fold(top, |outer, part| {
        let outer = plain(root, outer);
        let patterned = outer.get("patternProperties").and_then(Value::as_object);
        (outer.get("properties").and_then(|known| known.get(part)))
            .or(patterned.and_then(|patterns| patterns.values().next()))
            .or(outer.get("items"))
            .or(outer
                .get("additionalProperties")
                .filter(|any| any.is_object()))
    })?;
    let value = plain(root, field);
    let item = value.get("items").unwrap_or(field);
    let words = words(plain(root, item));
    let kind = value.pointer("/type/0").or(value.get("type"));
    let name = item.get("$ref").or(item.pointer("/anyOf/0/$ref"));
    Some(Shape {
        kind: match kind.and_then(Value::as_str) {
            Some("array") => ValueKind::List,
            _ if !words.is_empty() => ValueKind::Word,
            Some("boolean") => ValueKind::Flag,
            Some("integer" | "number") => ValueKind::Number,
            Some("object") => ValueKind::Table,
            _ => ValueKind::Text,
        },
        name: name.and_then(|to| Some(to.as_str()?.rsplit('/').next()?.to_owned())),
        words,
    })
}

/// The words without those that are only another's capital or plural.
fn plain_spellings(words: Vec<&str>) -> Vec<String> {
    let has_plainer = |word: &str| {
        let lower = word.to_lowercase();
        (lower != word && words.contains(&&*lower))
            || word
                .strip_suffix('s')
                .is_some_and(|one| words.contains(&one))
    };
    words
        .iter()
        .filter(|word| !has_plainer(word))
        .map(|word| (*word).to_owned())
        .collect()
}
