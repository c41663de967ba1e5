//! A fleet fights a fleet in one command.

use rstest::rstest;
use serde_json::Value;

use crate::cli::desk::Desk;

const WAR: &str = r#"game = "colony"

[position]
year = 1896
wars = [["france", "spain"], ["britain", "spain"]]

[position.ships]
hoche = { nation = "france", type = "battleship", fleet = "levant" }
gloire = { nation = "france", type = "dreadnaught", fleet = "levant" }
dague = { nation = "france", type = "destroyer", fleet = "levant" }
hood = { nation = "britain", type = "dreadnaught" }
pelayo = { nation = "spain", type = "cruiser", fleet = "home" }
numancia = { nation = "spain", type = "battleship", fleet = "home", damage = 2 }
cadiz = { nation = "spain", type = "merchant", fleet = "home" }
"#;

/// What France's ships fire at, strongest first.
fn french_targets(flags: &str) -> Vec<String> {
    let desk = Desk::with(WAR);
    let plan = desk
        .run(&format!(
            "battle game.toml France spain:Home --dry-run --json {flags}"
        ))
        .exits(0)
        .json();
    assert_eq!(desk.game(), WAR);
    let shots = plan["next"].as_array().unwrap();
    assert_eq!(
        Vec::from_iter(shots.iter().map(|shot| &shot[0])),
        ["gloire", "hoche", "dague", "pelayo", "numancia"]
    );
    shots[..3]
        .iter()
        .map(|shot| shot[1].as_str().unwrap().to_owned())
        .collect()
}

#[rstest]
#[case("", ["pelayo", "numancia", "pelayo"])]
#[case("--targets all", ["pelayo", "numancia", "cadiz"])]
#[case("--targets focus", ["numancia", "numancia", "pelayo"])]
#[case("--aim Gloire=cadiz", ["cadiz", "pelayo", "numancia"])]
#[case("--aim dague=pelayo --aim france=cadiz", ["cadiz", "cadiz", "pelayo"])]
fn the_moderator_chooses_the_targets(#[case] flags: &str, #[case] targets: [&str; 3]) {
    assert_eq!(french_targets(flags), targets);
}

#[test]
fn rounds_are_ordinary_volleys_with_the_tools_dice_until_a_side_is_gone() {
    let desk = Desk::with(WAR);
    let fought = desk
        .run("battle game.toml france+britain:hood spain --rounds 50 --json")
        .exits(0)
        .json();
    // Two dreadnaughts never miss, and Spain has 7 CH in all.
    let rounds = fought["rounds"].as_array().unwrap();
    assert!((2..=5).contains(&rounds.len()), "{fought}");
    assert_eq!(fought["sides"][1]["left"], serde_json::json!({}));
    let saved: Value = toml::from_str(&desk.game()).unwrap();
    assert_eq!(saved["step"].as_array().unwrap().len(), rounds.len());
    assert_eq!(saved["step"][0]["do"], "volley");
    assert_eq!(
        saved["step"][0]["dice"]["rolled"].as_array().unwrap().len(),
        12
    );
    desk.run("test game.toml").exits(0);
}

#[test]
fn allies_that_sink_a_ship_together_credit_the_first_named() {
    let desk = Desk::with(WAR);
    let fought = desk
        .run("battle game.toml britain:hood+france:gloire spain:numancia --json")
        .exits(0)
        .json();
    let tolls = &fought["rounds"][0]["tolls"];
    assert_eq!(
        [
            &tolls["britain"]["chips"],
            &tolls["france"]["chips"],
            &tolls["spain"]["chips"]
        ],
        [1, 0, -1]
    );
}

#[rstest]
#[case("france france:hoche", "France is on both sides")]
#[case("france spain:armada", "it has `spain:home`")]
#[case("france britain", "Britain has no fleet")]
#[case("france spain --aim hoche=gloire", "is no shot of this battle")]
#[case("france spain --rounds 51", "at most 50")]
fn a_battle_that_cannot_be_changes_nothing(#[case] arguments: &str, #[case] why: &str) {
    let desk = Desk::with(WAR);
    desk.run(&format!("battle game.toml {arguments}"))
        .exits(2)
        .complains(why);
    assert_eq!(desk.game(), WAR);
}

#[test]
fn no_die_is_rolled_inside_an_enforced_peace() {
    let desk = Desk::after(
        WAR,
        "surrender by=spain kind=conditional to.1.victor=france\nend-turn",
    );
    desk.run("battle game.toml france spain")
        .exits(1)
        .says("must keep the peace")
        .says("no die was rolled");
    assert_eq!(desk.steps(), 2);
}

#[test]
fn an_order_names_ships_by_count_and_type() {
    let desk = Desk::with(WAR);
    desk.run(r#"do game.toml join-fleet nation=france fleet=north ships="1 battleship,dague""#)
        .exits(0)
        .says("ships=hoche,dague");
    desk.run(r#"do game.toml leave-fleet nation=france ships="2 dreadnoughts""#)
        .exits(2)
        .complains("France has 1 dreadnaught that this order can use, not 2");
}

#[test]
fn a_battle_has_its_place_in_the_gazette_and_answers_an_order_for_the_map() {
    let desk = Desk::with(WAR);
    desk.pipe(
        "submit game.toml - --as france",
        "Orders for the map:\n- Sweep the Bay",
    )
    .exits(0);
    desk.run("battle game.toml france spain --at 'Bay of Biscay'")
        .exits(0);
    desk.run("battle game.toml france spain --won france")
        .exits(0);
    desk.run("mend game.toml france 1 --battle 'bay of biscay'")
        .exits(0);
    let told = "France beat Spain at sea (Bay of Biscay), in 1 round of fire.";
    let reports = desk.run("reports game.toml --json").exits(0).json();
    let [gazette, statement] = [0, 2].map(|at| {
        let text = reports["reports"][at]["text"].as_str().unwrap();
        Vec::from_iter(text.split_whitespace()).join(" ")
    });
    assert!(gazette.contains(told), "{gazette}");
    assert!(
        statement.contains(&format!("\"Sweep the Bay\": {told}")),
        "{statement}"
    );
}
