//! A campaign's map, its battles and its news.

use rstest::rstest;
use serde_json::{Value, json};

use crate::cli::desk::{Desk, answer};

const GAME: &str = r#"game = "colony"
addresses.italy = ["rome@example.org"]
moderator = { address = "gm@example.org", unplayed = ["portugal"] }

[position]
year = 1890
wars = [["france", "spain"]]
nations.spain = { spaces = 7, treasury = 400 }
forts.cadiz = { nation = "spain", type = "old", ch = 40 }
"#;

const MAP: &str = "Territory\tHeld by\tSpaces\tPoints\tCivilised?\tEligible\tClaimed by\tRiver\n\
    Cuba\tSpain\t4\t2,5\tyes\tx\t\t\n\
    Rio de Oro\tSpain\t3\t1\tno\t\t\t\n\
    \t\t\t\t\t\t\t\n\
    Tripoli\t\t2\t0.5\tyes\t\tFrance\tnone\n";

fn mapped() -> Desk {
    let desk = Desk::with(GAME);
    desk.pipe("territories game.toml -", MAP)
        .exits(0)
        .says("Spain has 7 spaces and 3.5 points a turn")
        .says("The column \"River\" is not read");
    desk
}

fn spread(desk: &Desk) -> Value {
    answer(&json!({ "op": "desk", "source": desk.game() }))
}

/// The gazette or a statement, on one line.
fn told(desk: &Desk, name: &str) -> String {
    desk.run("reports game.toml --out out").exits(0);
    Vec::from_iter(desk.read(&format!("out/{name}.txt")).split_whitespace()).join(" ")
}

fn mail(desk: &Desk, nation: &str, text: &str) {
    desk.pipe(&format!("submit game.toml - --as {nation}"), text)
        .exits(0);
}

#[test]
fn spaces_are_news_only_when_they_change() {
    let desk = mapped();
    desk.pipe("territories game.toml -", "Territory,Nation\nTripoli,Italy");
    let gazette = told(&desk, "gazette");
    assert!(gazette.contains("Italy holds 2 spaces"), "{gazette}");
    assert!(!gazette.contains("holds 0 spaces"), "{gazette}");
}

#[test]
fn a_table_says_whose_claim_it_ends() {
    mapped()
        .pipe(
            "territories game.toml -",
            "Territory,Claimed by\nTripoli,Italy",
        )
        .exits(0)
        .says("France no longer claims Tripoli");
}

#[rstest]
#[case::as_built("spain-merchant-t3-1")]
#[case::many_parts("spain-old-iron-merchant-t12-10")]
#[case::numbered("U9")]
fn a_ship_is_ordered_by_the_name_that_its_statement_shows(#[case] name: &str) {
    let ship = format!("ships.{name} = {{ nation = 'spain', type = 'merchant' }}");
    let order = format!("Add {name} to fleet first");
    Desk::with(format!("{GAME}{ship}\n"))
        .pipe("submit game.toml - --as spain", &order)
        .exits(0)
        .says(&format!("Understood and held: 1. {order}"));
}

/// With a floor, the chip that Spain could not lose in the first battle comes off its gain in the second.
#[test]
fn a_reading_that_moved_an_earlier_battle_does_not_cancel_a_later_one() {
    let battle = |winner, loser| {
        format!(
            "[[step]]\ndo = 'battle-for'\nterritory = 'cuba'\nwinners = ['{winner}']\nlosers = ['{loser}']\n"
        )
    };
    let [first, second] = [battle("france", "spain"), battle("spain", "france")];
    let source = format!("{GAME}{first}{second}");
    let drawn = answer(&json!({ "op": "draw", "source": source }));
    let others = drawn["steps"][1]["turns-on"].as_array().unwrap();
    let floor = others.iter().find(|other| other["reading"] == "chip-floor");
    assert_eq!(
        floor.unwrap()["sentences"],
        json!([
            "It is still legal, but an earlier step would have gone otherwise, and so would this."
        ])
    );
}

#[test]
fn a_later_table_adds_to_the_map() {
    let desk = mapped();
    desk.pipe(
        "territories game.toml -",
        "name,owner,spaces\r\n\"Fez, Old\",Spain,2\r\ncuba,France,\r\n",
    )
    .exits(0)
    .says("Spain has 5 spaces and 1 point a turn")
    .says("Cuba passes from Spain to France");
}

#[rstest]
#[case("Cuba,Spain,4", "no heading `Territory`")]
#[case(
    "Territory,Spaces\nCuba,four",
    "row 2: `four` under `spaces` is not a whole number"
)]
#[case("Territory,Nation\nCuba,Spain\nPeru,Inca", "row 3")]
#[case("Territory,Points\nCuba,2,5", "more cells than there are headings")]
#[case("Territory\nCuba\ncuba", "listed twice")]
fn a_bad_table_changes_nothing(#[case] table: &str, #[case] why: &str) {
    let desk = Desk::with(GAME);
    desk.pipe("territories game.toml -", table)
        .exits(2)
        .complains(why);
    assert_eq!(desk.game(), GAME);
}

#[test]
fn a_sea_battle_is_in_the_file_and_a_fort_that_holds_gains_its_chip() {
    let desk = Desk::with(GAME);
    let chips = || spread(&desk)["powers"][3]["chips"].as_i64().unwrap();
    let end = "battle game.toml Spain:Cadiz france --won";
    desk.run(&format!("{end} spain"))
        .exits(2)
        .complains("waiting for its result");
    desk.run("battle game.toml france:first spain:cadiz")
        .exits(0);
    let (before, battles) = (chips(), spread(&desk)["battles"].take());
    assert_eq!(battles[0]["sides"], json!(["france:first", "spain:cadiz"]));
    assert_eq!(battles[0]["result"], Value::Null);

    desk.run(&format!("{end} nobody")).exits(0);
    assert_eq!(chips(), before + 1);
    assert_eq!(spread(&desk)["battles"][0]["result"], "Nobody won");
    assert!(told(&desk, "gazette").contains("Spain's fort cadiz beat off an attack"));
    desk.run(&format!("{end} spain")).exits(2);

    desk.run("undo game.toml").exits(0);
    desk.run("undo game.toml").exits(0);
    assert_eq!(spread(&desk)["battles"], battles);
    desk.run(&format!("{end} france"))
        .exits(0)
        .omits("defending a fort");
    assert_eq!(spread(&desk)["battles"][0]["result"], "France won");
}

#[test]
fn the_reports_tell_of_places_answers_offers_and_deadlines() {
    let desk = mapped();
    mail(
        &desk,
        "italy",
        "Lovely weather in Rome.\n\nAlly with Germany.\n\nOrders for the map:\n- Invade Tripoli\n- Scout the Nile",
    );
    mail(
        &desk,
        "spain",
        "Upgrade Cuba to a colony.\nBuild 2 regulars.",
    );
    desk.run("mend game.toml --take")
        .exits(0)
        .says("Italy 2. Invade Tripoli")
        .omits("Spain");
    desk.run("mend game.toml spain 2 --drop")
        .exits(0)
        .omits("Italy");
    desk.run("run game.toml").exits(0);
    desk.run("mend game.toml italy 2 --battle tripoli")
        .exits(2)
        .complains("no battle");
    desk.run("do game.toml battle-for territory=tripoli winners=italy taken-by=italy")
        .exits(0);
    desk.run("do game.toml build nation=spain item=regular count=2")
        .exits(0);
    desk.run("mend game.toml italy 2 --battle tripoli").exits(0);
    desk.run("mend game.toml italy 3 --answer Crocodiles.")
        .exits(0);
    desk.run("set game.toml moderator.deadlines.turn-2=Friday")
        .exits(0);
    desk.run("set game.toml moderator.deadlines.soon=Friday")
        .exits(2);
    desk.run("do game.toml end-turn").exits(0);

    let due = "Orders for turn 2 are due: Friday. Send them to gm@example.org.";
    let battle = "Italy beat native forces in the battle for Tripoli.";
    for (name, words) in [
        ("gazette", battle),
        ("gazette", "That violated a claim"),
        ("gazette", "Cuba became a colony of Spain's."),
        ("gazette", "France laid claim to Tripoli."),
        (
            "gazette",
            "No orders came from Britain, France and Germany.",
        ),
        ("gazette", due),
        ("italy", due),
        (
            "italy",
            &format!("\"Invade Tripoli\": {battle} Italy took it."),
        ),
        ("italy", "\"Scout the Nile\": Crocodiles."),
        (
            "germany",
            "Italy has made an offer. To accept, write: \"Ally with Italy\"",
        ),
        ("spain", "Done: \"Build 2 regulars\""),
    ] {
        let report = told(&desk, name);
        assert!(report.contains(words), "{words}\n{report}");
    }
    for (name, words) in [
        ("italy", "weather"),
        ("spain", "Taken out"),
        ("gazette", "Nile"),
        ("france", "From Italy"),
    ] {
        assert!(!told(&desk, name).contains(words), "{words}");
    }
    let reports = desk
        .run("reports game.toml --json --page https://example.org/r/")
        .json();
    let italy = &reports["reports"][5];
    assert!(
        italy["mailto"]
            .as_str()
            .unwrap()
            .starts_with("mailto:rome@example.org?subject=Colony%20Quest")
    );
    assert!(
        italy["text"]
            .as_str()
            .unwrap()
            .contains("<https://example.org/r/#/pad/v1..")
    );
}

#[test]
fn a_position_cut_out_keeps_its_mail_and_runs_no_order_twice() {
    let desk = Desk::with(GAME);
    mail(&desk, "italy", "Build 2 regulars.");
    desk.run("run game.toml").exits(0);
    mail(&desk, "spain", "Build 1 guard.");
    desk.run("show game.toml --toml --out cut.toml").exits(0);
    assert!(desk.read("cut.toml").contains("rome@example.org"));
    desk.run("run cut.toml")
        .exits(0)
        .says("nation=spain item=guard")
        .omits("item=regular");
}

/// Never edit this file: every later release must open it.
#[test]
fn a_kept_campaign_still_opens() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/kept/campaign-1.toml");
    let desk = Desk::with(std::fs::read(path).unwrap());
    desk.run("test game.toml").exits(0);
    let now = spread(&desk);
    assert_eq!(now["territories"]["Tripoli"]["nation"], "italy");
    assert_eq!(now["battles"][0]["rounds"].as_array().unwrap().len(), 1);
    assert_eq!(now["moderator"]["deadlines"]["turn-2"], "Friday");
    assert_eq!(now["mails"][0]["waits"], true);
    desk.run("reports game.toml --turn 1 --json")
        .says("Scout the Nile")
        .says("Crocodiles");
}
