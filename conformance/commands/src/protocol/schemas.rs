//! JSON Schemas of the case file, the requests and the rulings.
//!
//! A game's own parts are derived from its types. They describe the plain spelling, which is what
//! `referee` writes; it reads more.

use referee_case::case::FORMAT;
use referee_case::case::report::Report;
use referee_case::case::saved::{Dice, TakenBack};
use referee_case::games::ruling::{self, Ruling, Verdict};
use referee_case::games::{parts, vocabulary};
use referee_case::input::Error;
use referee_case::{GameId, Ruleset};
use referee_moderator::mail::held::{Addresses, Held};
use referee_moderator::office::Office;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Map, Value as Json, json};

use super::operations::{Served, operations};
use super::server::Failure;
use crate::command::COMMANDS;

/// What is written has every value, and what is read need not, so their definitions are kept apart.
const OUTPUT: &str = "Output";

/// The schema of one kind, for one game.
pub fn of<R: Served>(name: &str) -> Map<String, Json> {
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
    // A game's own type may have one of these names, so theirs are in lower case.
    let mut kinds = vec![
        ("case", case(R::ID, &setup, &mut input)),
        (
            "step",
            step::<R>(&json!({ "note": { "type": "string" } }), &mut input),
        ),
        (
            "case-step",
            step::<R>(&case_keys(R::ID, &mut input), &mut input),
        ),
        ("request", request::<R>(&setup, &mut input)),
        ("ruling", output.subschema_for::<Ruling>().into()),
        ("reply", reply::<R>(&mut output)),
        ("report", Report::json_schema(&mut output).into()),
        (
            "error",
            open(
                &json!({ "problems": output.subschema_for::<Error>() }),
                &["problems"],
            ),
        ),
    ];
    kinds.push(("forms", forms(R::ID, &mut input, &mut output)));
    kinds.extend(parts::definitions::<R>(&mut input, &mut output));
    kinds.extend(
        COMMANDS
            .iter()
            .map(|row| (row.name, (row.answer)(&mut output).into())),
    );
    kinds.push((OUTPUT, json!({ "$defs": output.take_definitions(true) })));
    let mut definitions = input.take_definitions(true);
    definitions.extend(
        kinds
            .into_iter()
            .map(|(name, schema)| (name.to_owned(), schema)),
    );
    let what = match name {
        "case" => "case file".to_owned(),
        "request" | "reply" | "error" => name.to_owned(),
        "report" => "ruling on a case".to_owned(),
        _ => format!("answer to `{name}`"),
    };
    let head = json!({ "$schema": "https://json-schema.org/draft/2020-12/schema", "title": format!("{} {what}", R::NAME) });
    let own = merged(&head, definitions.get(name).unwrap_or(&Json::Null));
    ruling::object(&merged(&own, &json!({ "$defs": definitions })))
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

fn case(game: GameId, setup: &Json, generator: &mut SchemaGenerator) -> Json {
    let own = json!({
        "$schema": { "type": "string" },
        "title": { "type": "string" },
        "step": list(to("case-step")),
        "ask": list(json!({ "type": "object", "required": ["question"], "description": "A question with its inputs, and the `answer` that it expects." })),
        "expect": { "enum": ["invalid", "illegal"], "description": "The position must fail to load." },
        "cites": texts("Clauses that the failure to load must cite."),
        "faults": texts("Exactly the faults, by name, for which it must fail to load."),
        "warns": texts("Exactly the warnings, by name, with which it must load."),
        "taken-back": list(generator.subschema_for::<TakenBack>()),
        "worked": texts("In the corpus, the clauses whose worked dispute this is."),
    });
    let mail = (game == GameId::Colony).then(|| {
        json!({ "addresses": generator.subschema_for::<Addresses>(), "mail": list(generator.subschema_for::<Held>()), "moderator": generator.subschema_for::<Office>() })
    });
    closed(
        &merged(&merged(setup, &own), &mail.unwrap_or_default()),
        &["game"],
    )
}

/// The keys that a step of a case file has beside its verb's: its record, and what it expects.
fn case_keys(game: GameId, generator: &mut SchemaGenerator) -> Json {
    let catalogue = game.catalogue();
    let effects = list(
        json!({ "enum": catalogue.effects().iter().map(|effect| &effect.name).collect::<Vec<_>>() }),
    );
    let switches: Vec<_> = catalogue.switches.iter().map(|switch| switch.id).collect();
    json!({
        "note": { "type": "string", "description": "A remark." },
        "was": texts("The orders that this one replaced."),
        "ruled": { "type": "string", "description": "The ruling in words, as it was saved." },
        "figures": { "type": "array", "items": { "type": "object" }, "description": "The effects, as they were saved." },
        "was-ruled": texts("The rulings that it recorded before a corrected one was accepted."),
        "dice": generator.subschema_for::<Dice>(),
        "faults": texts("Exactly the faults, by name."),
        "rests-on": texts("Exactly the clauses under which a reading or an assumption decides it."),
        "assumes": texts("Exactly the keys that are assumed."),
        "expect": generator.subschema_for::<Verdict>(),
        "cites": texts("Clauses that must be among those cited."),
        "breaks": texts("Exactly the clauses broken."),
        "needs": texts("Exactly the keys asked for."),
        "effects": effects,
        "not-effects": effects,
        "turns-on": list(json!({ "enum": switches })),
        "after": { "type": "object", "description": "Values that the position must then have." },
        "absent": texts("Dotted keys that the position must then lack."),
    })
}

/// `Action`'s variants, each with its verb under `do` and these keys beside its fields.
fn step<R: Ruleset>(own: &Json, generator: &mut SchemaGenerator) -> Json {
    let allowed: Json = own
        .as_object()
        .into_iter()
        .flatten()
        .map(|(key, _)| (key.clone(), true))
        .collect();
    let action = R::Action::json_schema(generator);
    let variant = |variant: &Json| {
        let (verb, fields) = vocabulary::verb(variant)?;
        let fields = fields.unwrap_or(&Json::Null);
        let named = json!({ "do": { "const": verb, "description": variant.get("description").unwrap_or(&json!(verb)) } });
        let required = [vec!["do"], required(fields)].concat();
        Some(closed(
            &merged(
                &merged(&named, fields.get("properties").unwrap_or(&Json::Null)),
                &allowed,
            ),
            &required,
        ))
    };
    let variants: Vec<_> = vocabulary::variants(action.as_value())
        .filter_map(variant)
        .collect();
    json!({ "type": "object", "properties": own, "oneOf": variants })
}

/// For each question, the `values` that it takes and the `answer` that it gives.
fn forms(game: GameId, input: &mut SchemaGenerator, output: &mut SchemaGenerator) -> Json {
    let mut forms = Map::new();
    for question in &game.catalogue().questions {
        let form = json!({ "values": (question.takes)(input), "answer": (question.gives)(output) });
        forms.insert(
            question.name.to_owned(),
            closed(&form, &["values", "answer"]),
        );
    }
    let names = Vec::from_iter(
        game.catalogue()
            .questions
            .iter()
            .map(|question| question.name),
    );
    closed(&forms.into(), &names)
}

fn request<R: Served>(setup: &Json, generator: &mut SchemaGenerator) -> Json {
    let op = |name: &str, fields: &Json, required: Vec<&str>| {
        let named = json!({ "op": { "enum": [name] }, "id": true });
        closed(&merged(&named, fields), &[vec!["op"], required].concat())
    };
    let on = json!({ "on": { "type": "integer", "description": "The number of a copy; by default the open game." } });
    let asked = merged(&on, &json!({ "as": to("side") }));
    let mut all = vec![
        op("open", setup, vec!["game"]),
        op("copy", &on, Vec::new()),
        op("close", &on, Vec::new()),
    ];
    let on_the_game = operations::<R>()
        .into_iter()
        .map(|row| (row.name, row.request, &asked));
    let commands = COMMANDS
        .iter()
        .map(|row| (row.name, row.request, &Json::Null));
    for (name, request, common) in on_the_game.chain(commands) {
        let request = request(generator);
        let fields = merged(request.get("properties").unwrap_or(&Json::Null), common);
        all.push(op(name, &fields, required(request.as_value())));
    }
    json!({ "oneOf": all })
}

fn reply<R: Served>(generator: &mut SchemaGenerator) -> Json {
    let failure = Failure::json_schema(generator);
    let mut properties = ruling::object(&json!({
        "id": true,
        "ok": { "type": "boolean" },
        "game": { "const": R::ID },
        "copy": { "type": "integer" },
        "closed": { "type": "integer" },
        "answer": { "anyOf": Vec::from_iter(COMMANDS.iter().map(|row| to(row.name))) },
    }));
    properties.extend(ruling::object(&failure.get("properties")));
    for row in operations::<R>() {
        properties.insert(row.key.to_owned(), (row.answer)(generator).into());
    }
    // The key that holds the result of each operation, from which the npm package's types follow.
    let mut keys = ruling::object(&json!({ "open": "game", "copy": "copy", "close": "closed" }));
    keys.extend(
        operations::<R>()
            .iter()
            .map(|row| (row.name.to_owned(), row.key.into())),
    );
    merged(
        &open(&properties.into(), &["ok"]),
        &json!({ "x-keys": keys }),
    )
}

fn required(schema: &Json) -> Vec<&str> {
    let keys = schema
        .get("required")
        .and_then(Json::as_array)
        .into_iter()
        .flatten();
    keys.filter_map(Json::as_str).collect()
}
