//! The optional keys of a case, and values to try for them, found from the JSON Schemas.

use referee_case::Ruleset;
use referee_case::input::key;
use serde_json::{Map, Value, json};

/// An optional key.
pub struct Key<'a> {
    pub parts: Vec<String>,
    /// The dotted key, with `*` for each name and place in a list.
    pub pattern: String,
    /// Its value, if it is written.
    pub stated: Option<Value>,
    schema: &'a Value,
}

/// The schemas of `given`, `position` and the steps.
pub struct Schemas(Value);

impl Schemas {
    pub fn of<R: Ruleset>() -> Self {
        let mut generator = schemars::SchemaGenerator::default();
        let mut root = json!({
            "given": generator.subschema_for::<R::Given>(),
            "position": generator.subschema_for::<R::Position>(),
            "step": generator.subschema_for::<R::Action>(),
        });
        root["$defs"] = generator.take_definitions(true).into();
        Self(root)
    }

    /// The optional keys in `value`, which is `given`, `position` or the fields of a step with this
    /// verb. What is marked `x-event` is left out, and so is the existence of a piece or a place.
    pub fn optional(&self, root: &str, verb: &str, value: &Value) -> Vec<Key<'_>> {
        let mut found = Vec::new();
        if let Some(top) = self.top(root, verb) {
            self.gather(&top, value, &mut found);
        }
        found
    }

    /// The key with these parts, whether or not the tables that lead to it are written.
    pub fn find(&self, parts: &[String], verb: &str) -> Option<Key<'_>> {
        let (root, rest) = parts.split_first()?;
        rest.iter().try_fold(self.top(root, verb)?, |key, part| {
            let mut forms = self.forms(key.schema).into_iter();
            forms.find_map(|form| key.child(form, part))
        })
    }

    fn top(&self, root: &str, verb: &str) -> Option<Key<'_>> {
        let mut schema = self.0.get(root)?;
        if root == "step" {
            let mut variants = self.forms(schema).into_iter();
            let variant = variants.find(|form| form["properties"].get(verb).is_some())?;
            schema = Some(&variant["properties"][verb]).filter(|_| !is_event(variant))?;
        }
        Some(Key {
            parts: vec![root.to_owned()],
            pattern: root.to_owned(),
            stated: None,
            schema,
        })
    }

    /// A schema, and all that it refers to or offers as alternatives.
    fn forms<'a>(&'a self, schema: &'a Value) -> Vec<&'a Value> {
        let target = schema["$ref"].as_str();
        let target = target.and_then(|path| self.0.pointer(path.trim_start_matches('#')));
        let lists = ["anyOf", "oneOf", "allOf"].map(|word| schema[word].as_array());
        let inner = target
            .into_iter()
            .chain(lists.into_iter().flatten().flatten());
        let inner = inner.flat_map(|inner| self.forms(inner));
        std::iter::once(schema).chain(inner).collect()
    }

    fn gather<'a>(&'a self, key: &Key<'a>, value: &Value, found: &mut Vec<Key<'a>>) {
        let forms = self.forms(key.schema).into_iter();
        for form in forms.filter(|form| !is_event(form) && fits(form, value)) {
            let written: Vec<String> = match value {
                Value::Array(items) => (1..=items.len()).map(|at| at.to_string()).collect(),
                Value::Object(map) => map.keys().cloned().collect(),
                _ => Vec::new(),
            };
            let fields = form["properties"].as_object();
            for part in fields.map_or(written, |fields| fields.keys().cloned().collect()) {
                let Some(child) = key.child(form, &part) else {
                    continue;
                };
                let inner = match value {
                    Value::Array(items) => &items[key::index(&part).unwrap()],
                    _ => &value[&part],
                };
                let forms = self.forms(child.schema);
                if forms.iter().any(|form| is_event(form)) {
                    continue;
                }
                let is_table = forms.iter().any(|form| form["type"] == "object");
                let only_groups = is_table && forms.iter().all(|form| form["required"].is_null());
                let is_piece = is_table && child.pattern.ends_with('*');
                if inner.is_object() || inner.is_array() || (only_groups && !is_piece) {
                    self.gather(&child, inner, found);
                }
                if !(value.is_array() || is_required(form, &part) || only_groups || is_piece) {
                    let stated = Some(inner.clone()).filter(|inner| !inner.is_null());
                    found.push(Key { stated, ..child });
                }
            }
        }
    }

    /// Values of the key's type, with `words` wherever a name belongs.
    pub fn values(&self, key: &Key, words: &[String]) -> Vec<Value> {
        self.values_of(key.schema, words)
    }

    fn values_of(&self, schema: &Value, words: &[String]) -> Vec<Value> {
        let mut values = Vec::new();
        for form in self.forms(schema) {
            let is = |word: &str| form["type"] == word || form["type"][0] == word;
            if let Some(listed) = form["enum"].as_array() {
                values.extend(listed.iter().filter(|it| !it.is_null()).cloned());
            } else if let Some(only) = form.get("const") {
                values.push(only.clone());
            } else if is("boolean") {
                values.extend([json!(true), json!(false)]);
            } else if is("integer") || is("number") {
                let numbers = [0, 1, 2, 3, 4, 5, 6, 10, 30, 99, 250, 9999, 1_000_000];
                let fits = |number: &i64| {
                    form["minimum"]
                        .as_i64()
                        .is_none_or(|least| *number >= least)
                        && form["maximum"].as_i64().is_none_or(|most| *number <= most)
                };
                values.extend(numbers.into_iter().filter(fits).map(Value::from));
            } else if is("string") {
                values.extend(words.iter().map(|word| json!(word)));
            } else if is("array") {
                let items = self.values_of(&form["items"], words);
                values.extend(items.iter().map(|item| json!([item])));
                values.extend([json!([]), items.into()]);
            }
        }
        values
    }
}

impl<'a> Key<'a> {
    /// The key under this one, if this form of its schema has such a part.
    fn child(&self, form: &'a Value, part: &str) -> Option<Self> {
        let (schema, shown) = if let Some(fields) = form["properties"].as_object() {
            (fields.get(part)?, if is_map(fields) { "*" } else { part })
        } else {
            let patterns = form["patternProperties"].as_object();
            let entry = patterns.and_then(|patterns| patterns.values().next());
            let others = [&form["additionalProperties"], &form["items"]];
            (
                entry.into_iter().chain(others).find(|it| it.is_object())?,
                "*",
            )
        };
        Some(Self {
            parts: [&self.parts[..], &[part.to_owned()]].concat(),
            pattern: format!("{}.{shown}", self.pattern),
            stated: None,
            schema,
        })
    }
}

/// A map whose keys are an enum is written as fields, which are all alike and have no description.
fn is_map(fields: &Map<String, Value>) -> bool {
    let mut schemas = fields.values();
    let first = schemas.next().filter(|it| it["description"].is_null());
    first.is_some() && schemas.next() == first
}

fn is_event(schema: &Value) -> bool {
    schema["x-event"] == true
}

fn is_required(form: &Value, part: &str) -> bool {
    let required = form["required"].as_array();
    required.is_some_and(|required| required.iter().any(|it| it == part))
}

/// Whether a value is this alternative of an enum.
fn fits(form: &Value, value: &Value) -> bool {
    let mut required = form["required"].as_array().into_iter().flatten();
    required.all(|part| {
        let part = part.as_str().unwrap();
        let tag = form["properties"][part].get("const");
        value
            .get(part)
            .is_some_and(|it| tag.is_none_or(|tag| tag == it))
    })
}

/// Sets or removes the value at a key, making the tables that lead to it.
pub fn put(root: &mut Value, parts: &[String], new: Option<&Value>) -> Option<()> {
    let (last, path) = parts.split_last()?;
    let parent = path.iter().try_fold(root, |value, part| match value {
        Value::Array(items) => items.get_mut(key::index(part)?),
        Value::Object(_) | Value::Null => Some(&mut value[part]),
        _ => None,
    })?;
    if parent.is_null() {
        *parent = json!({});
    }
    match new {
        Some(new) => parent.as_object_mut()?.insert(last.clone(), new.clone()),
        None => parent.as_object_mut()?.remove(last),
    };
    Some(())
}
