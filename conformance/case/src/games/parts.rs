//! Stand-ins for a game's own types, in the schemas of requests and answers that all games share.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value as Json, json};

use crate::Ruleset;
use crate::games::vocabulary;

macro_rules! parts {
    ($($part:ident $name:literal,)+) => {$(
        #[doc = concat!("Stands for `#/$defs/", $name, "`.")]
        #[derive(Debug)]
        pub enum $part {}

        impl JsonSchema for $part {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                $name.into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({ "$ref": concat!("#/$defs/", $name) })
            }
        }
    )+};
}

parts! {
    Action "entry",
    Awaited "awaited",
    ClauseId "clause-id",
    Duty "duty",
    Effect "effect",
    Position "position",
    Reason "reason",
    Sent "sent-step",
    SentSubject "sent-subject",
    Setup "setup",
    Side "side",
    Step "step",
    Subject "subject",
    ThisGame "this-game",
}

/// What each stands for in one game.
pub fn definitions<R: Ruleset>(
    input: &mut SchemaGenerator,
    output: &mut SchemaGenerator,
) -> [(&'static str, Json); 13] {
    let worded = |schema: Schema| {
        let message = json!({
            "type": "object",
            "properties": { "message": { "type": "string" } },
            "required": ["message"],
        });
        json!({ "allOf": [schema, message] })
    };
    let setup = json!({
        "type": "object",
        "properties": {
            "readings": output.subschema_for::<R::Readings>(),
            "given": output.subschema_for::<R::Given>(),
            "position": output.subschema_for::<R::Position>(),
        },
        "required": ["readings", "given", "position"],
    });
    let action = R::Action::json_schema(input);
    let verbs = vocabulary::variants(action.as_value()).filter_map(vocabulary::verb);
    let entry = json!({
        "description": "A step that is being entered. It may still lack a field, or have `dice` for a die.",
        "type": "object",
        "properties": { "do": { "enum": Vec::from_iter(verbs.map(|(verb, _)| verb)) } },
        "required": ["do"],
    });
    let stated = |clause: &str, figures: Schema| {
        let stated = json!({
            "type": "object",
            "properties": { "clause": { "type": clause }, "message": { "type": "string" } },
            "required": ["clause", "message"],
        });
        json!({ "allOf": [stated, figures] })
    };
    let broken = stated("string", output.subschema_for::<R::Violation>());
    let senseless = stated("null", output.subschema_for::<R::Fault>());
    let ids = Vec::from_iter(R::ID.catalogue().clauses.iter().map(|clause| clause.id));
    let sent = [
        json_schema!({ "$ref": "#/$defs/step" }),
        json_schema!({ "$ref": "#/$defs/case-step" }),
        input.subschema_for::<R::Action>(),
    ];
    [
        ("clause-id", json!({ "enum": ids })),
        ("reason", json!({ "oneOf": [broken, senseless] })),
        ("sent-step", json!({ "anyOf": sent })),
        ("sent-subject", input.subschema_for::<R::Subject>().into()),
        ("this-game", json!({ "const": R::ID })),
        ("entry", entry),
        ("awaited", worded(output.subschema_for::<R::Awaited>())),
        ("duty", worded(output.subschema_for::<R::Duty>())),
        ("effect", output.subschema_for::<R::Effect>().into()),
        ("position", output.subschema_for::<R::Position>().into()),
        ("setup", setup),
        ("side", output.subschema_for::<R::Side>().into()),
        ("subject", output.subschema_for::<R::Subject>().into()),
    ]
}
