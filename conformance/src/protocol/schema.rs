//! JSON Schemas of the case file, the requests and the rulings.
//!
//! A game's own parts are derived from its types. They describe the plain spelling, which is what
//! `referee` writes; it reads more.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};

use super::parts;
use crate::case::FORMAT;
use crate::case::saved::{Dice, TakenBack};
use crate::corpus::Coverage;
use crate::games::ruling::{self, Basis, LoadFault, Need, Verdict};
use crate::games::view::{HexMap, Table};
use crate::games::vocabulary;
use crate::input::Error;
use crate::mail::held::{Addresses, Held};
use crate::{GameId, Ruleset, api, with_ruleset};

/// A request for a JSON Schema.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Schema {
    /// The game.
    pub game: GameId,
    /// What it is to describe.
    #[serde(default)]
    pub kind: Kind,
}

/// What a schema describes. The other kinds are under its `$defs`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// A case file
    #[default]
    Case,
    /// A request to `referee serve`
    Request,
    /// A reply from `referee serve`
    Reply,
    /// The rulings on a case, as `referee ask --json` prints them
    Report,
    /// A line of `referee check --json`
    Check,
    /// What `referee new --json` prints
    New,
    /// What `referee set --json` prints
    Set,
    /// What `referee do --json` prints
    Do,
    /// What `referee amend --json` prints
    Amend,
    /// What `referee undo --json` prints
    Undo,
    /// What `referee accept --json` prints
    Accept,
    /// What `referee battle --json` prints
    Battle,
    /// What `referee reports --json` prints
    Reports,
    /// What `referee show --json` prints
    Show,
    /// What `referee test --json` prints
    Test,
    /// What `referee explain --json` prints
    Explain,
    /// What `referee coverage --json` prints
    Coverage,
    /// A line of `referee submit --json`
    Submit,
    /// What `referee inbox --json` prints
    Inbox,
    /// What `referee mend --json` prints
    Mend,
    /// What `referee run --json` prints
    Run,
    /// What a command prints in place of its answer, for input that it cannot use
    Error,
    /// The answer to `draw` in `referee serve`
    Draw,
    /// The answer to `edit` in `referee serve`
    Edit,
    /// The answer to `choices` in `referee serve`
    Choices,
    /// The answer to `catalogue` in `referee serve`
    Catalogue,
    /// The answer to `scenario` in `referee serve`
    Scenario,
    /// The answer to `find` in `referee serve`
    Find,
    /// The answer to `decode` in `referee serve`
    Decode,
    /// The answer to `link` in `referee serve`
    Link,
    /// The answer to `unlink` in `referee serve`
    Unlink,
}

/// The schemas of one command's request and answer.
type Command = (
    &'static str,
    fn(&mut SchemaGenerator) -> schemars::Schema,
    fn(&mut SchemaGenerator) -> schemars::Schema,
);

const COMMANDS: &[Command] = &[
    ("check", api::Check::json_schema, api::Checked::json_schema),
    ("ask", api::Ask::json_schema, api::Asked::json_schema),
    ("new", api::New::json_schema, api::Started::json_schema),
    (
        "set",
        api::Set::json_schema,
        api::Edit::<api::Settled>::json_schema,
    ),
    (
        "do",
        api::Do::json_schema,
        api::Edit::<api::Done>::json_schema,
    ),
    (
        "amend",
        api::Amend::json_schema,
        api::Edit::<api::Amended>::json_schema,
    ),
    (
        "undo",
        api::Undo::json_schema,
        api::Edit::<api::Undone>::json_schema,
    ),
    (
        "accept",
        api::Accept::json_schema,
        api::Edit::<api::Accepted>::json_schema,
    ),
    (
        "submit",
        api::Submit::json_schema,
        api::Edit::<api::Submitted>::json_schema,
    ),
    ("inbox", api::Inbox::json_schema, api::Tray::json_schema),
    (
        "mend",
        api::Mend::json_schema,
        api::Edit::<api::Tray>::json_schema,
    ),
    (
        "run",
        api::Run::json_schema,
        api::Edit::<api::Ran>::json_schema,
    ),
    (
        "battle",
        api::Battle::json_schema,
        api::Edit::<api::Fought>::json_schema,
    ),
    (
        "reports",
        api::Reports::json_schema,
        api::Reported::json_schema,
    ),
    ("show", api::Show::json_schema, api::Shown::json_schema),
    ("test", api::Test::json_schema, api::Scores::json_schema),
    (
        "explain",
        api::Explain::json_schema,
        api::Explained::json_schema,
    ),
    (
        "coverage",
        api::Cover::json_schema,
        Vec::<Coverage>::json_schema,
    ),
    ("draw", api::Draw::json_schema, api::Drawn::json_schema),
    ("edit", api::Revise::json_schema, api::Text::json_schema),
    (
        "choices",
        api::Choices::json_schema,
        api::Offered::json_schema,
    ),
    (
        "catalogue",
        api::Browse::json_schema,
        api::Contents::json_schema,
    ),
    (
        "scenario",
        api::Example::json_schema,
        api::Text::json_schema,
    ),
    ("find", api::Find::json_schema, api::Found::json_schema),
    ("decode", api::Decode::json_schema, api::Text::json_schema),
    ("link", api::Link::json_schema, api::Fragment::json_schema),
    (
        "unlink",
        api::Fragment::json_schema,
        api::Unlinked::json_schema,
    ),
    (
        "schema",
        Schema::json_schema,
        Map::<String, Json>::json_schema,
    ),
];

/// The name of every command.
pub(super) fn commands() -> impl Iterator<Item = &'static str> {
    COMMANDS.iter().map(|(name, ..)| *name)
}

/// What is written has every value, and what is read need not, so their definitions are kept apart.
const OUTPUT: &str = "Output";

/// The schema of one kind, for one game.
pub fn schema(request: &Schema) -> Json {
    with_ruleset!(request.game, R => schema_of::<R>(request.kind))
}

fn schema_of<R: Ruleset>(kind: Kind) -> Json {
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
        ("step", step::<R>(&mut input)),
        ("request", request::<R>(&setup, &mut input)),
        ("ruling", ruling::<R>(&mut output)),
        ("reply", reply::<R>(&mut output)),
        ("report", report::<R>(&mut output)),
        (
            "error",
            open(
                &json!({ "problems": output.subschema_for::<Error>() }),
                &["problems"],
            ),
        ),
    ];
    kinds.extend(parts::definitions::<R>(&mut input, &mut output));
    kinds.extend(
        COMMANDS
            .iter()
            .map(|(name, _, answer)| (*name, answer(&mut output).into())),
    );
    kinds.push((OUTPUT, json!({ "$defs": output.take_definitions(true) })));
    let mut definitions = input.take_definitions(true);
    definitions.extend(
        kinds
            .into_iter()
            .map(|(name, schema)| (name.to_owned(), schema)),
    );
    let name = ruling::json(&kind);
    let name = name.as_str().unwrap_or_default();
    let what = match kind {
        Kind::Case => "case file".to_owned(),
        Kind::Request | Kind::Reply | Kind::Error => name.to_owned(),
        Kind::Report => "ruling on a case".to_owned(),
        _ => format!("answer to `{name}`"),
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

fn case(game: GameId, setup: &Json, generator: &mut SchemaGenerator) -> Json {
    let own = json!({
        "$schema": { "type": "string" },
        "title": { "type": "string" },
        "step": list(to("step")),
        "expect": { "enum": ["invalid", "illegal"], "description": "The position must fail to load." },
        "cites": texts("Clauses that the failure to load must cite."),
        "faults": texts("Exactly the faults, by name, for which it must fail to load."),
        "warns": texts("Exactly the warnings, by name, with which it must load."),
        "taken-back": list(generator.subschema_for::<TakenBack>()),
        "worked": texts("In the corpus, the clauses whose worked dispute this is."),
    });
    let mail = (game == GameId::Colony).then(|| {
        json!({ "addresses": generator.subschema_for::<Addresses>(), "mail": list(generator.subschema_for::<Held>()) })
    });
    closed(
        &merged(&merged(setup, &own), &mail.unwrap_or_default()),
        &["game"],
    )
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
        "figures": { "type": "array", "items": { "type": "object" }, "description": "The effects, as they were saved." },
        "was-ruled": texts("The rulings that it recorded before a corrected one was accepted."),
        "dice": generator.subschema_for::<Dice>(),
        "faults": texts("Exactly the faults, by name."),
        "rests-on": texts("Exactly the clauses under which a reading or an assumption decides it."),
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

fn request<R: Ruleset>(setup: &Json, generator: &mut SchemaGenerator) -> Json {
    let op = |ops: &[&str], fields: &Json, required: &[&str]| {
        closed(
            &merged(&json!({ "op": { "enum": ops }, "id": true }), fields),
            &[&["op"], required].concat(),
        )
    };
    let side = json!({ "side": generator.subschema_for::<R::Side>() });
    let subject = json!({ "subject": generator.subschema_for::<R::Subject>() });
    let step = json!({ "step": { "anyOf": [to("step"), generator.subschema_for::<R::Action>()] } });
    let narrowed = json!({ "clause": { "type": "string" }, "unseen": { "type": "boolean" } });
    let on_the_game = [
        op(&["open"], setup, &["game"]),
        op(&["check"], &merged(&step, &narrowed), &["step"]),
        op(&["apply"], &step, &["step"]),
        op(&["actions", "sample", "view"], &side, &["side"]),
        op(&["candidates"], &merged(&side, &subject), &["side"]),
        op(
            &["undo", "duties", "awaited", "warnings", "position", "setup"],
            &Json::Null,
            &[],
        ),
    ];
    let commands = COMMANDS.iter().map(|(name, request, _)| {
        let request = request(generator);
        op(
            &[name],
            request.get("properties").unwrap_or(&Json::Null),
            &required(request.as_value()),
        )
    });
    json!({ "oneOf": on_the_game.into_iter().chain(commands).collect::<Vec<_>>() })
}

fn required(schema: &Json) -> Vec<&str> {
    let keys = schema
        .get("required")
        .and_then(Json::as_array)
        .into_iter()
        .flatten();
    keys.filter_map(Json::as_str).collect()
}

fn ruling<R: Ruleset>(generator: &mut SchemaGenerator) -> Json {
    let stated = |clause: &str| {
        open(
            &json!({ "clause": { "type": clause }, "message": { "type": "string" } }),
            &["clause", "message"],
        )
    };
    let broken = json!({ "allOf": [stated("string"), generator.subschema_for::<R::Violation>()] });
    let senseless = json!({ "allOf": [stated("null"), generator.subschema_for::<R::Fault>()] });
    let ids: Vec<_> = R::ID
        .catalogue()
        .clauses
        .iter()
        .map(|clause| clause.id)
        .collect();
    let properties = json!({
        "verdict": generator.subschema_for::<Verdict>(),
        "cites": list(json!({ "enum": ids })),
        "reasons": list(json!({ "oneOf": [broken, senseless] })),
        "effects": list(generator.subschema_for::<R::Effect>()),
        "needs": list(generator.subschema_for::<Need>()),
        "rests-on": list(generator.subschema_for::<Basis>()),
        "subjects": list(generator.subschema_for::<R::Subject>()),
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
    let choice = json!({ "oneOf": choice });
    let worded = |tag: &str| {
        open(
            &json!({ tag: { "type": "string" }, "message": { "type": "string" } }),
            &[tag, "message"],
        )
    };
    let candidate =
        json!({ "allOf": [choice, open(&json!({ "ruling": to("ruling") }), &["ruling"])] });
    let setup = json!({
        "readings": generator.subschema_for::<R::Readings>(),
        "given": generator.subschema_for::<R::Given>(),
        "position": generator.subschema_for::<R::Position>(),
    });
    let properties = json!({
        "id": true,
        "ok": { "type": "boolean" },
        "error": { "type": "string" },
        "faults": list(generator.subschema_for::<LoadFault>()),
        "game": { "const": R::ID },
        "ruling": to("ruling"),
        "undone": to("step"),
        "actions": list(&choice),
        "candidates": list(candidate),
        "sample": { "anyOf": [choice, { "type": "null" }] },
        "view": generator.subschema_for::<R::View>(),
        "duties": list(worded("duty")),
        "awaited": list(worded("awaited")),
        "warnings": list(generator.subschema_for::<LoadFault>()),
        "setup": open(&setup, &["readings", "given", "position"]),
        "problems": generator.subschema_for::<Error>(),
        "answer": { "anyOf": commands().map(to).collect::<Vec<_>>() },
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
    let step = json!({ "turns-on": turns_on, "dice": generator.subschema_for::<Dice>(), "map": generator.subschema_for::<HexMap>() });
    let properties = json!({
        "format": { "const": FORMAT },
        "game": { "const": R::ID },
        "steps": list(json!({ "allOf": [to("ruling"), open(&step, &["turns-on"])] })),
        "taken-back": list(generator.subschema_for::<TakenBack>()),
        "tables": list(generator.subschema_for::<Table>()),
        "duties": texts("The open duties and running clocks."),
        "position": generator.subschema_for::<Option<R::Position>>(),
        "does-not-load": list(open(&merged(&rival, &faults), &["reading", "option", "faults"])),
    });
    open(&properties, &["format", "game", "steps", "position"])
}
