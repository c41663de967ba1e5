//! JSON Schemas of the case file, the requests and the rulings.
//!
//! A game's own parts are derived from its types. They describe the plain spelling, which is what
//! `referee` writes; it reads more.

use schemars::SchemaGenerator;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value as Json, json};

use crate::Ruleset;
use crate::case::FORMAT;
use crate::games::ruling::{LoadFault, Need, Verdict};
use crate::games::vocabulary;

/// What a schema describes. The other kinds are under its `$defs`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Kind {
    /// A case file
    #[default]
    Case,
    /// A request to `referee serve`
    Request,
    /// A reply from `referee serve`
    Reply,
    /// A line of `referee check --json`
    Report,
}

/// What is written has every value, and what is read need not, so their definitions are kept apart.
const OUTPUT: &str = "Output";

/// The schema of one kind, for one game.
pub fn schema<R: Ruleset>(kind: Kind) -> Json {
    let mut input = SchemaSettings::draft2020_12().into_generator();
    let nested = SchemaSettings::draft2020_12().for_serialize();
    let mut output = nested
        .with(|settings| settings.definitions_path = format!("/$defs/{OUTPUT}/$defs").into())
        .into_generator();
    let setup = json!({
        "format": { "const": FORMAT },
        "game": { "const": R::ID },
        "readings": input.subschema_for::<R::Readings>(),
        "given": input.subschema_for::<R::Given>(),
        "position": input.subschema_for::<R::Position>(),
    });
    let mut kinds = vec![
        ("Case", case(&setup)),
        ("Step", step::<R>(&mut input)),
        (
            "Request",
            request(&setup, &json!(input.subschema_for::<R::Side>())),
        ),
        ("Ruling", ruling::<R>(&mut output)),
        ("Reply", reply::<R>(&mut output)),
        ("Report", report::<R>(&mut output)),
    ];
    kinds.push((OUTPUT, json!({ "$defs": output.take_definitions(true) })));
    let mut definitions = input.take_definitions(true);
    // A game's own type may have one of these names, so theirs are in lower case.
    definitions.extend(kinds.into_iter().map(|(name, schema)| {
        (
            if name == OUTPUT {
                name.to_owned()
            } else {
                name.to_lowercase()
            },
            schema,
        )
    }));
    let (name, what) = match kind {
        Kind::Case => ("case", "case file"),
        Kind::Request => ("request", "request"),
        Kind::Reply => ("reply", "reply"),
        Kind::Report => ("report", "ruling on a case"),
    };
    let head = json!({ "$schema": "https://json-schema.org/draft/2020-12/schema", "title": format!("{} {what}", R::NAME) });
    merged(
        &merged(&head, definitions.get(name).unwrap_or(&Json::Null)),
        &json!({ "$defs": definitions }),
    )
}

fn merged(a: &Json, b: &Json) -> Json {
    let fields = [a, b].into_iter().filter_map(Json::as_object).flatten();
    fields
        .map(|(key, value)| (key.clone(), value.clone()))
        .collect::<Map<_, _>>()
        .into()
}

fn to(name: &str) -> Json {
    json!({ "$ref": format!("#/$defs/{name}") })
}

fn list(item: impl serde::Serialize) -> Json {
    json!({ "type": "array", "items": item })
}

fn texts(about: &str) -> Json {
    json!({ "type": "array", "items": { "type": "string" }, "description": about })
}

/// A table of just these keys.
fn closed(properties: &Json, required: &[&str]) -> Json {
    json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false })
}

/// A table that a later release may add keys to.
fn open(properties: &Json, required: &[&str]) -> Json {
    json!({ "type": "object", "properties": properties, "required": required })
}

fn case(setup: &Json) -> Json {
    let own = json!({
        "$schema": { "type": "string" },
        "title": { "type": "string" },
        "step": list(to("step")),
        "expect": { "enum": ["invalid", "illegal"], "description": "The position must fail to load." },
        "cites": texts("Clauses that the failure to load must cite."),
        "worked": texts("In the corpus, the clauses whose worked dispute this is."),
    });
    closed(&merged(setup, &own), &["game"])
}

/// `Action`'s variants, each with its verb under `do` and a step's own keys beside its fields.
fn step<R: Ruleset>(generator: &mut SchemaGenerator) -> Json {
    let catalogue = R::ID.catalogue();
    let effects = list(
        json!({ "enum": catalogue.effects().iter().map(|effect| &effect.name).collect::<Vec<_>>() }),
    );
    let switches: Vec<_> = catalogue.switches.iter().map(|switch| switch.id).collect();
    let own = json!({
        "note": { "type": "string", "description": "A remark." },
        "was": texts("The orders that this one replaced."),
        "ruled": { "type": "string", "description": "The ruling in words, as it was saved." },
        "expect": generator.subschema_for::<Verdict>(),
        "cites": texts("Clauses that must be among those cited."),
        "breaks": texts("Exactly the clauses broken."),
        "needs": texts("Exactly the keys asked for."),
        "effects": effects,
        "not-effects": effects,
        "turns-on": list(json!({ "enum": switches })),
        "after": { "type": "object", "description": "Values that the position must then have." },
        "absent": texts("Dotted keys that the position must then lack."),
    });
    let allowed: Json = own
        .as_object()
        .into_iter()
        .flatten()
        .map(|(key, _)| (key.clone(), true))
        .collect();
    let action = <R::Action as schemars::JsonSchema>::json_schema(generator);
    let variant = |variant: &Json| {
        let (verb, fields) = vocabulary::verb(variant)?;
        let part = |key: &str| {
            fields
                .and_then(|fields| fields.get(key))
                .unwrap_or(&Json::Null)
        };
        let named = json!({ "do": { "const": verb, "description": variant.get("description").unwrap_or(&json!(verb)) } });
        let required = part("required")
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(Json::as_str);
        let required: Vec<_> = std::iter::once("do").chain(required).collect();
        Some(closed(
            &merged(&merged(&named, part("properties")), &allowed),
            &required,
        ))
    };
    let variants: Vec<_> = vocabulary::variants(action.as_value())
        .filter_map(variant)
        .collect();
    json!({ "type": "object", "properties": own, "oneOf": variants })
}

fn request(setup: &Json, side: &Json) -> Json {
    let op = |ops: &[&str], fields: &Json, required: &[&str]| {
        closed(
            &merged(&json!({ "op": { "enum": ops }, "id": true }), fields),
            &[&["op"], required].concat(),
        )
    };
    json!({ "oneOf": [
        op(&["open"], setup, &["game"]),
        op(&["check", "apply"], &json!({ "step": to("step") }), &["step"]),
        op(&["actions"], &json!({ "side": side }), &["side"]),
        op(&["duties", "position"], &Json::Null, &[]),
    ] })
}

fn ruling<R: Ruleset>(generator: &mut SchemaGenerator) -> Json {
    let stated = |clause: &str| {
        open(
            &json!({ "clause": { "type": clause }, "message": { "type": "string" } }),
            &["clause", "message"],
        )
    };
    let broken = json!({ "allOf": [stated("string"), generator.subschema_for::<R::Violation>()] });
    let ids: Vec<_> = R::ID
        .catalogue()
        .clauses
        .iter()
        .map(|clause| clause.id)
        .collect();
    let properties = json!({
        "verdict": generator.subschema_for::<Verdict>(),
        "cites": list(json!({ "enum": ids })),
        "reasons": list(json!({ "oneOf": [broken, stated("null")] })),
        "effects": list(generator.subschema_for::<R::Effect>()),
        "needs": list(generator.subschema_for::<Need>()),
    });
    open(
        &properties,
        &["verdict", "cites", "reasons", "effects", "needs"],
    )
}

fn reply<R: Ruleset>(generator: &mut SchemaGenerator) -> Json {
    let chance =
        json!({ "type": "array", "items": { "type": "integer" }, "minItems": 2, "maxItems": 2 });
    let outcome = open(
        &json!({ "step": to("step"), "chance": chance }),
        &["step", "chance"],
    );
    let choice = [
        open(&json!({ "step": to("step") }), &["step"]),
        open(&json!({ "outcomes": list(outcome) }), &["outcomes"]),
    ];
    let duty = open(
        &json!({ "duty": { "type": "string" }, "message": { "type": "string" } }),
        &["duty", "message"],
    );
    let properties = json!({
        "id": true,
        "ok": { "type": "boolean" },
        "error": { "type": "string" },
        "faults": list(generator.subschema_for::<LoadFault>()),
        "game": { "const": R::ID },
        "ruling": to("ruling"),
        "actions": list(json!({ "oneOf": choice })),
        "duties": list(duty),
        "position": generator.subschema_for::<R::Position>(),
    });
    open(&properties, &["ok"])
}

fn report<R: Ruleset>(generator: &mut SchemaGenerator) -> Json {
    let rival = json!({ "reading": { "type": "string" }, "option": { "type": "string" } });
    let other = json!({ "verdict": generator.subschema_for::<Verdict>(), "effects": list(generator.subschema_for::<R::Effect>()) });
    let turns_on = list(open(
        &merged(&rival, &other),
        &["reading", "option", "verdict", "effects"],
    ));
    let faults = json!({ "faults": list(generator.subschema_for::<LoadFault>()) });
    let properties = json!({
        "format": { "const": FORMAT },
        "game": { "const": R::ID },
        "steps": list(json!({ "allOf": [to("ruling"), open(&json!({ "turns-on": turns_on }), &["turns-on"])] })),
        "position": generator.subschema_for::<Option<R::Position>>(),
        "does-not-load": list(open(&merged(&rival, &faults), &["reading", "option", "faults"])),
    });
    open(&properties, &["format", "game", "steps", "position"])
}
