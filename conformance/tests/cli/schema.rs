//! `referee schema`, against a real validator.

use std::sync::OnceLock;

use conformance::CORPUS;
use referee_case::GameId;
use referee_case::case::expect::{self, Observed};
use referee_commands::command::schema::kinds;
use referee_commands::protocol::server::Server;
use rstest::rstest;
use schemars::{Schema, schema_for};
use serde_json::{Map, Value, json};

use crate::cli::desk::{ARMADA, COLONY, Desk, MAIN, loan};

fn schema(game: GameId, kind: &str) -> Value {
    Desk::new()
        .run(&format!("schema {game} {kind} --json"))
        .exits(0)
        .json()
}

/// Judges one kind of value. Compiling a schema is slow, so all the kinds of a game share one.
pub struct Validator {
    all: &'static jsonschema::Validator,
    kind: String,
}

pub fn validator(game: GameId, kind: &str) -> Validator {
    static ALL: [OnceLock<jsonschema::Validator>; 3] = [const { OnceLock::new() }; 3];
    let all = ALL[game as usize].get_or_init(|| {
        let (whole, to) = (schema(game, ""), |kind| json!({ "$ref": format!("#/$defs/{kind}") }));
        let kinds = Map::from_iter(kinds().into_iter().map(|kind| (kind.to_owned(), to(kind))));
        let either = json!({ "$schema": whole["$schema"], "$defs": whole["$defs"], "properties": kinds, "additionalProperties": false });
        jsonschema::validator_for(&either).unwrap()
    });
    Validator {
        all,
        kind: kind.to_owned(),
    }
}

impl Validator {
    fn labelled(&self, value: &Value) -> Value {
        Map::from_iter([(self.kind.clone(), value.clone())]).into()
    }

    pub fn is_valid(&self, value: &Value) -> bool {
        self.all.is_valid(&self.labelled(value))
    }
}

/// A kind's schema is its own definition, with all the others under `$defs`.
#[rstest]
#[case(GameId::Armada, "", "case")]
#[case(GameId::Colony, "submit", "submit")]
#[case(GameId::Main, "reply", "reply")]
fn a_schema_is_well_formed(#[case] game: GameId, #[case] asked: &str, #[case] kind: &str) {
    let schema = schema(game, asked);
    jsonschema::meta::validate(&schema).unwrap();
    let own = schema["$defs"][kind].as_object().unwrap();
    assert!(own.iter().all(|(key, value)| schema[key] == *value));
}

#[track_caller]
pub fn admits(validator: &Validator, value: &Value, name: &str) {
    if !validator.is_valid(value) {
        let labelled = validator.labelled(value);
        let errors = validator.all.iter_errors(&labelled);
        let errors =
            Vec::from_iter(errors.map(|error| format!("{}: {error}", error.instance_path)));
        panic!("{name}: {}", errors.join("\n"));
    }
}

#[rstest]
fn every_scenario_and_its_ruling_are_valid(
    #[values(GameId::Armada, GameId::Colony, GameId::Main)] game: GameId,
) {
    let (cases, reports) = (validator(game, "case"), validator(game, "report"));
    for case in CORPUS.cases(game).unwrap() {
        let name = case.source.name();
        admits(&cases, &toml::from_str(case.source.text()).unwrap(), name);
        if let Observed::Played { report, .. } = expect::observe(&case).unwrap() {
            let ruling: Value = serde_json::to_value(&report).unwrap();
            admits(&reports, &ruling, name);
            admits(
                &cases,
                &json!({ "game": game, "position": ruling["position"] }),
                name,
            );
        }
    }
}

#[rstest]
#[case("silver = 3", "silvr = 3")]
#[case("silver = 3", "silver = -3")]
#[case("silver = 3", "silver = 3\nexpect = \"fine\"")]
#[case("\"lend\"", "\"lease\"")]
#[case("\"explored\"", "\"wet\"")]
#[case("\"main\"", "\"colony\"")]
fn a_faulty_case_is_not(#[case] good: &str, #[case] bad: &str) {
    let (validator, case) = (validator(GameId::Main, "case"), MAIN.to_owned() + &loan());
    admits(&validator, &toml::from_str(&case).unwrap(), "the good case");
    assert!(!validator.is_valid(&toml::from_str(&case.replace(good, bad)).unwrap()));
}

/// For a game program that derives a schema of its own, with a crate's `schemars` feature.
#[rstest]
#[case::armada(schema_for!(armada_rules::Clause), "6.53")]
#[case::colony(schema_for!(colony_rules::Clause), "expense/colony")]
#[case::main(schema_for!(main_rules::Clause), "5.91")]
fn a_clause_is_one_of_the_games_own(#[case] schema: Schema, #[case] clause: &str) {
    let clauses = jsonschema::validator_for(schema.as_value()).unwrap();
    assert!(clauses.is_valid(&json!(clause)));
    assert!(!clauses.is_valid(&json!("99.99")));
}

#[rstest]
#[case(GameId::Armada, ARMADA, "spanish")]
#[case(GameId::Colony, COLONY, "france")]
#[case(GameId::Main, MAIN, "red")]
fn a_conversation_is_valid(#[case] game: GameId, #[case] case: &str, #[case] side: &str) {
    let (requests, replies) = (validator(game, "request"), validator(game, "reply"));
    let mut server = Server::new(&conformance::CORPUS, |_| 0);
    let mut ask = |request: Value| {
        admits(&requests, &request, "request");
        let reply: Value =
            serde_json::from_str(&server.answer(request.to_string().as_bytes())).unwrap();
        admits(&replies, &reply, "reply");
        reply
    };
    ask(json!({ "op": "position" }));
    ask(serde_json::from_str(&crate::cli::serve::open(case)).unwrap());
    let listed = ask(json!({ "op": "actions", "side": side }));
    let step = listed["actions"]
        .as_array()
        .unwrap()
        .iter()
        .find_map(|choice| choice.get("step"))
        .unwrap();
    assert_eq!(
        ask(json!({ "op": "apply", "id": "a", "step": step }))["ruling"]["verdict"],
        "legal"
    );
    for op in ["undo", "duties", "awaited", "warnings", "setup"] {
        assert_eq!(ask(json!({ "op": op }))["ok"], true, "{op}");
    }
    for op in ["candidates", "sample", "view"] {
        assert_eq!(ask(json!({ "op": op, "side": side }))["ok"], true, "{op}");
    }
    let clause = game
        .catalogue()
        .clauses
        .iter()
        .find(|clause| clause.kind == "rule")
        .unwrap()
        .id;
    for command in [
        json!({ "op": "check", "source": case, "for": side, "illustrated": true }),
        json!({ "op": "show", "source": case, "for": side }),
        json!({ "op": "ask", "game": game, "clause": clause }),
        json!({ "op": "new", "game": game }),
        json!({ "op": "set", "source": case, "values": ["title=A game"] }),
        json!({ "op": "explain", "game": game, "query": clause }),
    ] {
        assert_eq!(ask(command)["ok"], true);
    }
    ask(json!({ "op": "position" }));
    assert!(
        !requests.is_valid(&json!({ "op": "apply" }))
            && !replies.is_valid(&json!({ "ok": true, "ruling": {} }))
    );
}

#[test]
fn every_command_prints_json_that_its_schema_admits() {
    let desk = Desk::with(COLONY);
    let shot = "fire by=pelayo at=hoche roll=dice";
    for (kind, arguments) in [
        ("new", "new colony".to_owned()),
        ("do", format!("do game.toml {shot}")),
        (
            "amend",
            "amend game.toml 1 fire by=hoche at=pelayo roll=1".to_owned(),
        ),
        ("set", "set game.toml position.year=1897".to_owned()),
        ("check", "check game.toml".to_owned()),
        ("show", "show game.toml".to_owned()),
        ("show", "show game.toml --for spain".to_owned()),
        ("test", "test game.toml".to_owned()),
        (
            "battle",
            "battle game.toml france:hoche spain:pelayo".to_owned(),
        ),
        ("reports", "reports game.toml --cases".to_owned()),
        ("amend", "amend game.toml 2 --remove".to_owned()),
        ("accept", "accept game.toml".to_owned()),
        ("undo", "undo game.toml".to_owned()),
        ("error", "undo game.toml".to_owned()),
        ("report", "ask colony naval/first-year".to_owned()),
        ("explain", "explain colony build".to_owned()),
        ("coverage", "coverage --game main".to_owned()),
    ] {
        let validator = validator(GameId::Colony, kind);
        admits(
            &validator,
            &desk.run(&format!("{arguments} --json")).json(),
            &arguments,
        );
        assert!(!validator.is_valid(&json!({})), "{kind} admits anything");
        if kind == "amend" {
            admits(
                &self::validator(GameId::Colony, "case"),
                &toml::from_str(&desk.game()).unwrap(),
                "the saved game",
            );
        }
    }
}
