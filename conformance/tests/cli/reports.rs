//! The gazette and the statements, as players get them.

use mail_parser::{MessageParser, MimeHeaders};

use crate::cli::desk::Desk;

const GAME: &str = r#"game = "colony"

[addresses]
france = ["paris@example.org"]
spain = ["madrid@example.org"]

[given.house-rules]
prices.guard = 18

[position]
turn = 7
year = 1886
wars = [["france", "spain"]]
tributes = [{ payer = "italy", payee = "france", percent = 25, until = 7 }]
nations.france = { treasury = 11, spaces = 12 }
"#;

const NATIONS: [&str; 6] = ["britain", "france", "germany", "spain", "italy", "portugal"];

fn played() -> Desk {
    let desk = Desk::with(GAME);
    for (nation, mail) in [
        (
            "france",
            "Build 2 guards and a dreadnought.\nBuild a merchant named Mouette.\nAlly with Italy.\n\nWe accept Spain's conditional surrender. We take term B.",
        ),
        (
            "spain",
            "We surrender conditionally to France.\n\nHold <b>Cuba</b> at all costs",
        ),
    ] {
        desk.pipe(&format!("submit game.toml - --as {nation}"), mail)
            .exits(0);
    }
    desk.run("mend game.toml --take").exits(0);
    desk.run("run game.toml").exits(0);
    let shot = |n| {
        format!(
            "shots.{n}.by=france-battleship-{n} shots.{n}.at=spain-battleship-1 shots.{n}.roll=1 shots.{n}.solid-roll=1"
        )
    };
    let results = format!(
        "volley {} {}\nnaval-battle winners=france losers=spain\nadjust nation=france money=-7 reason=Bribes note=Suspicious\nend-turn year=1887",
        shot(1),
        shot(2)
    );
    desk.pipe("do game.toml --orders -", results).exits(0);
    desk.run("reports game.toml --out out --cases").exits(0);
    desk
}

#[test]
fn the_reports_read_as_they_should() {
    let desk = played();
    // 11 + 240 + 25 + 40 - 36 - 100 - 7.
    assert!(
        desk.read("out/france.txt")
            .lines()
            .any(|line| line.contains("Closing cash") && line.ends_with("£173"))
    );
    for name in ["gazette", "france", "spain"] {
        insta::with_settings!({ snapshot_path => "../snapshots/reports", prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, desk.read(&format!("out/{name}.txt")));
        });
    }
    assert!(desk.read("out/portugal.txt").lines().count() < 45);
    let page = desk.read("out/spain.html");
    assert!(page.contains("Closing cash") && !page.contains("<b>"));
}

#[test]
fn a_draft_opens_with_its_address_and_the_same_text() {
    let desk = played();
    let draft = desk.read("out/france.eml");
    let mail = MessageParser::default().parse(&draft).unwrap();
    assert_eq!(
        mail.to().unwrap().first().unwrap().address(),
        Some("paris@example.org")
    );
    assert!(mail.subject().unwrap().ends_with("orders for turn 8"));
    assert_eq!(
        mail.body_text(0).unwrap().replace("\r\n", "\n"),
        desk.read("out/france.txt")
    );
    assert_eq!(
        mail.attachment(0).unwrap().attachment_name(),
        Some("france.toml")
    );
    let gazette = desk.read("out/gazette.eml");
    let mail = MessageParser::default().parse(&gazette).unwrap();
    assert!(mail.to().is_none() && mail.bcc().unwrap().iter().count() == 2);
}

#[test]
fn the_form_reads_back_as_the_next_turns_orders() {
    let desk = played();
    let reports = desk.run("reports game.toml --json").json();
    for (nation, report) in NATIONS
        .iter()
        .zip(&reports["reports"].as_array().unwrap()[1..])
    {
        let submit = |mail: &str| {
            let command = format!("submit game.toml - --as {nation} --dry-run --json");
            let read = desk.pipe(&command, mail).exits(0).json();
            ["orders", "unread"].map(|list| read[list].as_array().unwrap().len())
        };
        let form = report["template"].as_str().unwrap();
        assert_eq!(submit(form)[0], 0, "{form}");
        let other = if *nation == "italy" {
            "Germany"
        } else {
            "Italy"
        };
        let lines = Vec::from_iter(form.lines());
        let filled = lines[3..]
            .iter()
            .map(|line| line.trim_start_matches("> ").replace("NATION", other));
        let filled = format!(
            "{}\n{}\n",
            lines[..3].join("\n"),
            Vec::from_iter(filled).join("\n")
        );
        assert_eq!(submit(&filled), [lines.len() - 3, 0], "{filled}");
        // Reply quotes it all, with marks or under headers, and the player takes one mark off.
        let statement = report["text"]
            .as_str()
            .unwrap()
            .replace("> Build 2 regulars", "Build 2 regulars");
        let quoted = Vec::from_iter(statement.lines().map(|line| format!("> {line}"))).join("\n");
        assert_eq!(
            submit(&format!("On 4 Jan 2027 at 09:10, Gil wrote:\n{quoted}")),
            [1, 0]
        );
        assert_eq!(
            submit(&format!(
                "Hi,\n\nVan: gil@example.org\nOnderwerp: Beurt\n\n{statement}"
            )),
            [1, 0]
        );
        // A player may send back the whole statement, with nothing marked as quoted.
        assert_eq!(submit(report["text"].as_str().unwrap())[0], 0);
    }
}

#[test]
fn a_player_tries_orders_on_a_case_that_no_report_replaces() {
    let desk = played();
    desk.run("reports game.toml --out out --cases").exits(0);
    desk.run("do out/france.toml join-fleet nation=france fleet=first ships=Mouette")
        .exits(0);
    let tried = desk.read("out/france.toml");
    assert!(!tried.contains("spain-battleship"));
    desk.run("reports game.toml --out out --cases")
        .exits(2)
        .complains("would replace");
    assert_eq!(desk.read("out/france.toml"), tried);
}

#[test]
fn a_surrender_whose_term_the_moderator_settles_is_told_once() {
    let desk = Desk::with(
        "game = \"colony\"\nposition.wars = [[\"britain\", \"spain\"], [\"france\", \"spain\"]]",
    );
    let claim = "Accept Spain's conditional surrender, term D: spain-battleship-1";
    for (nation, mail) in [
        ("britain", claim),
        ("france", claim),
        ("spain", "We surrender conditionally to Britain and France."),
    ] {
        desk.pipe(&format!("submit game.toml - --as {nation}"), mail)
            .exits(0);
    }
    desk.run("run game.toml").exits(0);
    desk.run("do game.toml surrender by=spain kind=conditional to.1.victor=france to.1.term=d to.1.ships=spain-battleship-1").exits(0);
    desk.run("run game.toml")
        .exits(0)
        .omits("For you to decide")
        .omits("Taken out");
    desk.run("reports game.toml --out out").exits(0);
    let gazette = desk.read("out/gazette.txt").replace("\n    ", " ");
    assert_eq!(
        gazette.matches("conditionally to France").count(),
        1,
        "{gazette}"
    );
    assert!(gazette.contains("France then chose term D"), "{gazette}");
    for (nation, done) in [("britain", 1), ("france", 2), ("spain", 1)] {
        let statement = desk.read(&format!("out/{nation}.txt"));
        assert_eq!(statement.matches("- Done:").count(), done, "{statement}");
    }
}

#[test]
fn a_statement_follows_a_correction() {
    let desk = played();
    let number = |verb: &str| {
        let saved: serde_json::Value = toml::from_str(&desk.game()).unwrap();
        let mut steps = saved["step"].as_array().unwrap().iter();
        1 + steps.position(|step| step["do"] == verb).unwrap()
    };
    desk.run(&format!("amend game.toml {} --remove", number("surrender")))
        .exits(0);
    desk.run(&format!("amend game.toml {} --remove", number("volley")))
        .exits(0);
    desk.run("amend game.toml 7 --insert adjust nation=france money=-200 reason=Debts")
        .exits(0);
    desk.run("reports game.toml --out out").exits(0);
    let told = |name| Vec::from_iter(desk.read(name).split_whitespace()).join(" ");
    assert!(told("out/spain.txt").contains("Set aside: \"Surrender conditionally to France\""));
    assert!(told("out/france.txt").contains("Refused: \"Build 1 merchant named Mouette\""));
    assert!(
        told("out/gazette.txt")
            .contains("took back a round of fire of turn 7 after the dice were rolled")
    );
    desk.run("reports game.toml --out out --turn 3")
        .exits(2)
        .complains("never in turn 3");
}
