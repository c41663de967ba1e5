//! What a page is given to draw: `draw`, `choices`, `catalogue` and `scenario`.

use conformance::CORPUS;
use referee_case::GameId;
use rstest::rstest;
use serde_json::{Value, json};

use crate::cli::desk::{ARMADA, COLONY, Desk, MAIN, answer, loan, reply, step};
use crate::cli::schema::{admits, validator};

fn draw(text: &str) -> Value {
    answer(&json!({ "op": "draw", "source": text }))
}

fn each(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

#[rstest]
fn every_worked_dispute_is_drawn_with_the_rulings_that_it_is_checked_with(
    #[values(GameId::Armada, GameId::Colony, GameId::Main)] game: GameId,
) {
    let schema = validator(game, "draw");
    for scenario in CORPUS
        .of(game)
        .filter(|scenario| !scenario.worked.is_empty())
    {
        let (name, text) = (scenario.path, scenario.source().unwrap());
        let editable = answer(&json!({ "op": "scenario", "path": name }));
        let drawn = draw(editable["text"].as_str().unwrap());
        admits(&schema, &drawn, name);
        let checked = reply(&json!({ "op": "check", "source": text.text() }));
        assert_eq!(checked["ok"], each(&drawn["faults"]).is_empty(), "{name}");
        let checked = &checked["answer"];
        assert_eq!(drawn["after"]["position"], checked["position"], "{name}");
        let rulings = checked["steps"].as_array().into_iter().flatten();
        for (step, ruling) in each(&drawn["steps"]).iter().zip(rulings) {
            for key in ["verdict", "cites", "effects"] {
                assert_eq!(step["ruling"][key], ruling[key], "{name}");
            }
            assert_eq!(
                each(&step["turns-on"]).len(),
                each(&ruling["turns-on"]).len()
            );
        }
    }
}

#[test]
fn the_positions_stand_around_the_step_asked_for() {
    let interest = step("earn-interest", "player = 'red'\nsilver = 1");
    let text = [MAIN, &interest, &loan()].concat();
    let silver = |step: Value| {
        let drawn = answer(&json!({ "op": "draw", "source": text, "step": step }));
        ["start", "before", "after"]
            .map(|at| drawn[at]["position"]["players"]["red"]["silver"].clone())
    };
    assert_eq!(silver(0.into()), [10, 10, 10]);
    assert_eq!(silver(1.into()), [10, 10, 11]);
    assert_eq!(silver(Value::Null), [10, 11, 11]);
    assert_eq!(silver(99.into()), [10, 11, 11]);
}

#[test]
fn a_position_half_built_says_what_it_lacks() {
    let drawn = draw(&format!("{ARMADA}ark = {{ nation = 'english' }}"));
    let lacks = &drawn["faults"][0];
    assert_eq!(lacks["path"], json!(["position", "units", "ark", "kind"]));
    assert_eq!(lacks["missing"], true);
    assert_eq!(
        drawn["stated"]["position"]["units"]["ark"]["nation"],
        "english"
    );
    assert!(drawn["after"].is_null());

    let drawn = draw(&(MAIN.replace("player = \"red\"", "player = \"green\"") + &loan()));
    assert_eq!(drawn["faults"][0]["key"], "position.ships.A.player");
    assert_eq!(drawn["steps"][0]["action"]["do"], "lend");
    assert!(drawn["steps"][0]["ruling"].is_null());
}

#[test]
fn a_step_half_built_is_passed_over() {
    let drawn = draw(
        &[
            ARMADA,
            &step("spot", "roll = 'dice'"),
            &step("next-phase", "phase = 'naval-combat'"),
        ]
        .concat(),
    );
    let [half, whole] = each(&drawn["steps"]) else {
        panic!("{drawn}");
    };
    assert_eq!(half["faults"][0]["missing"], true, "{half}");
    assert_eq!(half["faults"][0]["path"][1], "1");
    assert_eq!(whole["number"], 2);
    assert_eq!(whole["ruling"]["verdict"], "legal");
    assert_eq!(drawn["before"]["position"]["phase"], "naval-movement");
    assert_eq!(drawn["after"]["position"]["phase"], "naval-combat");
}

#[test]
fn a_need_says_where_its_answer_goes_and_what_it_may_be() {
    let text =
        COLONY.to_owned() + &step("build", "nation = 'france'\nitem = 'colony'\nname = 'chad'");
    let text = text.replace(
        "[position.ships]",
        "[position.territories]\nchad = { nation = 'france' }\n[position.ships]",
    );
    let drawn = draw(&text);
    let need = &drawn["steps"][0]["ruling"]["needs"][0];
    assert_eq!(need["path"], json!(["step", "1", "eligible"]), "{drawn}");
    assert_eq!(need["kind"], "flag");

    let shape = |path: &[&str]| {
        let path: Vec<_> = path.iter().map(|part| (*part).to_owned()).collect();
        json!(GameId::Armada.catalogue().shape("sail", &path))
    };
    assert_eq!(
        shape(&["given", "hexes", "1012", "terrain"])["words"],
        json!(["sea", "coastal", "land", "off-map"])
    );
    assert_eq!(
        shape(&["given", "areas", "germany", "hexes"]),
        json!({ "kind": "list", "type": "Hex", "words": [] })
    );
}

#[test]
fn a_piece_is_told_what_it_may_do_and_why_not_the_rest() {
    let request = json!({ "op": "choices", "source": ARMADA, "subject": { "unit": "martin" } });
    let offered = answer(&request);
    admits(&validator(GameId::Armada, "choices"), &offered, "choices");
    let choices = each(&offered["choices"]);
    let is_legal = |choice: &Value| choice["ruling"]["verdict"] == "legal";
    assert!(is_legal(&choices[0]) && choices.is_sorted_by_key(|choice| !is_legal(choice)));

    let mut few = request.clone();
    few["most"] = 1.into();
    assert_eq!(answer(&few)["more"], choices.len() - 1);

    let loan = json!({ "do": "lend", "from": "red", "to": "blue", "silver": 1 });
    let tried = answer(&json!({ "op": "choices", "source": MAIN, "steps": [loan] }));
    assert_eq!(tried["choices"][0]["ruling"]["points"][0]["clause"], "3.3");
}

#[test]
fn a_roll_is_offered_once_with_its_dice_unrolled() {
    let text = ARMADA.to_owned() + &step("sail", "units = ['martin']\nto = '0312'\nwind = 'with'");
    let offered = answer(&json!({ "op": "choices", "source": text, "verb": "spot" }));
    let spot = &offered["choices"][0];
    assert_eq!(spot["step"]["roll"], "dice", "{offered}");
    let chance = |outcome: &Value| {
        outcome["chance"][0].as_f64().unwrap() / outcome["chance"][1].as_f64().unwrap()
    };
    assert!((each(&spot["outcomes"]).iter().map(chance).sum::<f64>() - 1.0).abs() < 1e-9);
}

#[rstest]
fn the_catalogue_has_every_clause_once(
    #[values(GameId::Armada, GameId::Colony, GameId::Main)] game: GameId,
) {
    let contents = answer(&json!({ "op": "catalogue", "game": game }));
    admits(&validator(game, "catalogue"), &contents, "catalogue");
    let listed = each(&contents["topics"])
        .iter()
        .flat_map(|topic| each(&topic["clauses"]));
    assert_eq!(listed.count(), game.catalogue().clauses.len());
    for clause in &game.catalogue().clauses {
        let opens = reply(&json!({ "op": "new", "game": game, "clause": clause.id }));
        let is_listed = each(&contents["disputes"]).contains(&clause.id.into());
        assert_eq!(
            is_listed,
            opens["answer"]["clause"] == clause.id,
            "{}",
            clause.id
        );
    }
}

#[rstest]
#[case("Chips", "Declare war|-5|—")]
#[case("Chips", "Sign pact|0|—")]
#[case("Expenses", "Guard|£15|8")]
#[case("Peace terms", "Enforced peace|3 turns|4 turns")]
#[case("Naval forces", "Merchant|N/A|N/A|N/A|1|1|Support ship|1880")]
#[case("Interception", "Patrol and evasive|10%|25%|50%")]
#[case(
    "Interception",
    "Blockade and blockade|not printed|not printed|not printed"
)]
#[case("Victory", "Britain|45|60")]
fn colony_quests_charts_are_tables(#[case] title: &str, #[case] row: &str) {
    let contents = answer(&json!({ "op": "catalogue", "game": "colony" }));
    let chart = each(&contents["charts"])
        .iter()
        .find(|chart| chart["title"] == title);
    let text =
        |row| Vec::from_iter(each(row).iter().map(|cell| cell["text"].as_str().unwrap())).join("|");
    let rows: Vec<_> = each(&chart.unwrap()["rows"]).iter().map(text).collect();
    assert!(rows.iter().any(|each| each == row), "{rows:?}");
}

#[test]
fn given_facts_and_readings_are_carried_to_the_next_dispute() {
    let desk = Desk::new();
    let club = "game = 'armada'\nreadings.Interception_Attacker = 'Optional'\ngiven.hexes.919.terrain = 'land'\nposition.turn = 2";
    desk.write("club.toml", club);
    let drawn = draw(&desk.run("new armada 6.58 --given club.toml").exits(0).out);
    assert_eq!(
        drawn["setup"]["readings"]["interception-attacker"],
        "optional"
    );
    assert_eq!(drawn["setup"]["given"]["hexes"]["0919"]["terrain"], "land");
    assert_eq!(drawn["setup"]["position"]["turn"], 5);

    desk.run("ask armada 6.58 revenge.kind=shallow-sail --given club.toml")
        .says("taken as optional");
    desk.run("ask armada 6.58 revenge.kind=shallow-sail interception-attacker=required --given club.toml")
        .exits(1)
        .says("taken as required");
    desk.run("new main --given club.toml")
        .exits(2)
        .complains("facts of Armada, not of Spanish Main");
    desk.run("new armada --given club.toml --out club.toml")
        .exits(2);
    assert_eq!(desk.read("club.toml"), club);
}

#[test]
fn the_catalogue_names_sides_and_dice_as_a_case_file_does() {
    let contents = answer(&json!({ "op": "catalogue", "game": "armada" }));
    assert_eq!(contents["sides"]["walloon"], "spanish");
    let spot = json!({ "verb": "spot", "field": "roll", "faces": 6 });
    assert!(each(&contents["dice"]).contains(&spot));
}

#[rstest]
fn a_dispute_alone_keeps_its_ruling_and_has_no_attempt_behind_it(
    #[values(GameId::Armada, GameId::Colony, GameId::Main)] game: GameId,
) {
    let contents = answer(&json!({ "op": "catalogue", "game": game }));
    // A stride keeps this quick. The page's own tests open every dispute.
    for clause in each(&contents["disputes"]).iter().step_by(4) {
        let [whole, alone] = [false, true].map(|alone| {
            let new = json!({ "op": "new", "game": game, "clause": clause, "alone": alone });
            draw(answer(&new)["text"].as_str().unwrap())
        });
        let Some((last, earlier)) = each(&alone["steps"]).split_last() else {
            continue;
        };
        let disputed = each(&whole["steps"]).last().unwrap();
        assert_eq!(last["action"], disputed["action"], "{clause}");
        assert_eq!(last["ruling"]["points"], disputed["ruling"]["points"]);
        for step in earlier {
            assert_eq!(step["ruling"]["verdict"], "legal", "{clause}");
        }
        assert_eq!(
            earlier.is_empty(),
            each(&alone["decided-by"]).is_empty(),
            "{clause}"
        );
    }
}

#[test]
fn a_kept_map_spoils_no_dispute_and_kept_readings_are_used() {
    let kept = "game = 'armada'\nreadings.interception-attacker = 'optional'\n\
        given.hexes.1011.terrain = 'land'\ngiven.upkeep.oared = 3";
    let new =
        json!({ "op": "new", "game": "armada", "clause": "6.53", "alone": true, "kept": kept });
    let drawn = draw(answer(&new)["text"].as_str().unwrap());
    assert_eq!(drawn["steps"][0]["ruling"]["verdict"], "legal");
    assert_eq!(drawn["stated"]["given"]["hexes"], Value::Null);
    assert_eq!(drawn["stated"]["given"]["upkeep"]["oared"], 3);
    assert_eq!(
        drawn["setup"]["readings"]["interception-attacker"],
        "optional"
    );
}

#[test]
fn an_edit_lists_the_later_steps_that_it_changes() {
    // 5.91 lets a player earn two silver of interest in a turn.
    let interest = step("earn-interest", "player = 'red'\nsilver = 2");
    let was = [MAIN, &loan(), &interest].concat();
    let source = [MAIN, &interest, &loan(), &interest].concat();
    let compared = answer(&json!({ "op": "compare", "was": was, "source": source }));
    let steps = each(&compared["rulings"]).iter().map(|each| &each["step"]);
    assert_eq!(Vec::from_iter(steps), [3]);
    assert_eq!(draw(&source)["decided-by"], json!([1]));
}
