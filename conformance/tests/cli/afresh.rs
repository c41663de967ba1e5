//! Each `run` works the turn out again from its opening position, its mails and the moderator's answers.

use rstest::rstest;

use crate::cli::desk::{Desk, Run};
use crate::cli::submit::{held, send};

/// Turn 7 from this position, once these mails have been sent and run.
fn played(position: &str, mails: &[(&str, &str)]) -> (Desk, Run) {
    let desk = Desk::with(format!(
        "game = \"colony\"\n[position]\nturn = 7\nyear = 1896\n{position}"
    ));
    for (nation, mail) in mails {
        send(&desk, nation, mail).exits(0);
    }
    let ran = run(&desk);
    (desk, ran)
}

fn run(desk: &Desk) -> Run {
    desk.run("run game.toml").exits(0)
}

/// The verb of each step after the incomes.
fn verbs(desk: &Desk) -> Vec<String> {
    let saved: toml::Table = desk.game().parse().unwrap();
    let steps = saved["step"].as_array().unwrap().iter().skip(6);
    steps
        .map(|step| step["do"].as_str().unwrap().to_owned())
        .collect()
}

const AT_WAR: &str = r#"wars = [["spain", "france"], ["spain", "italy"]]"#;

#[test]
fn a_late_mail_is_run_in_its_place_and_later_steps_keep_their_dice() {
    let (desk, _) = played(
        AT_WAR,
        &[(
            "france",
            "Make peace with Spain.\nAlly with Spain.\nBuild 1 guard.",
        )],
    );
    desk.run("do game.toml intercept sea=open modes=patrol,evasive roll=97 note=Biscay")
        .exits(0);
    send(&desk, "spain", "Make peace with France.\nAlly with France.").exits(0);
    run(&desk).says("become allies");
    assert_eq!(
        verbs(&desk),
        ["negotiate-peace", "form-alliance", "build", "intercept"]
    );
    assert!(desk.game().contains("roll = 97") && desk.game().contains("Biscay"));
    desk.run("test game.toml").exits(0);
}

#[test]
fn a_later_step_that_a_run_changes_is_listed() {
    let (desk, _) = played("", &[]);
    desk.run("do game.toml build nation=france item=battleship")
        .exits(0);
    send(&desk, "france", "Build 1 guard.").exits(0);
    run(&desk)
        .says("Step 8 changes")
        .says("step 8 is no longer legal");
}

#[test]
fn a_mended_line_keeps_its_place() {
    let (desk, _) = played("", &[("france", "The usual big ship.\n\nBuild 1 guard.")]);
    desk.run("mend game.toml france 1 build a battleship")
        .exits(0);
    run(&desk);
    assert_eq!(held(&desk, "fate"), ["done", "refused"]);
}

#[rstest]
#[case("mend game.toml britain 1 --yes", ["done", "refused"])]
#[case("mend game.toml britain 1 --no", ["refused", "done"])]
#[case("do game.toml build nation=britain item=colony name=egypt eligible=true", ["done", "refused"])]
fn an_upgrade_keeps_its_money_while_it_is_asked_about(
    #[case] answer: &str,
    #[case] fates: [&str; 2],
) {
    let position = "nations.britain.treasury = 175\nterritories.egypt.nation = \"britain\"";
    let (desk, ran) = played(
        position,
        &[("britain", "Upgrade Egypt to a colony.\nBuild a battleship.")],
    );
    ran.says("Held back");
    desk.run(answer).exits(0);
    run(&desk);
    assert_eq!(held(&desk, "fate"), fates);
    assert_eq!(verbs(&desk), ["build"]);
}

#[rstest]
#[case(
    "break-alliance with=italy refused-aid=true",
    "--yes",
    Some("refused-aid=true")
)]
#[case(
    "break-alliance with=italy refused-aid=true",
    "--no",
    Some("loses 3 chips")
)]
#[case("intern owner=spain", "--yes", Some("intern by=france"))]
#[case("intern owner=spain", "--no", None)]
fn a_fact_that_a_player_claims_is_put_to_the_moderator(
    #[case] order: &str,
    #[case] answer: &str,
    #[case] step: Option<&str>,
) {
    let (desk, ran) = played(r#"alliances = [["france", "italy"]]"#, &[("france", order)]);
    ran.says("For you to decide").says("france 1 --yes");
    assert_eq!(desk.steps(), 6);
    desk.run(&format!("mend game.toml france 1 {answer}"))
        .exits(0);
    run(&desk)
        .omits("For you to decide")
        .says(step.unwrap_or("nothing new to run"));
    assert_eq!(verbs(&desk).len(), usize::from(step.is_some()));
}

#[rstest]
#[case(&["amend game.toml 7 build nation=france item=regular count=2"], 220)]
#[case(&["amend game.toml 7 build nation=france item=regular count=2", "undo game.toml"], 220)]
#[case(&["amend game.toml 7 --remove"], 240)]
#[case(&["undo game.toml"], 210)]
#[case(&["do game.toml build nation=france item=regular count=3", "undo game.toml"], 210)]
#[case(&["do game.toml build nation=france item=regular count=3"], 180)]
fn a_correction_neither_buys_twice_nor_strands_an_order(
    #[case] commands: &[&str],
    #[case] left: i64,
) {
    let (desk, _) = played("", &[("france", "Build 3 regulars.")]);
    commands
        .iter()
        .for_each(|command| drop(desk.run(command).exits(0)));
    run(&desk).omits("Still to do");
    assert_eq!(
        desk.report()["position"]["nations"]["france"]["treasury"],
        left
    );
}

#[test]
fn mail_goes_with_its_steps_when_an_earlier_turn_is_put_in() {
    let (desk, _) = played("", &[("france", "Build 3 regulars.")]);
    desk.run("amend game.toml 1 --insert end-turn").exits(0);
    assert_eq!(held(&desk, "fate"), ["done"]);
    desk.run("amend game.toml 1 --remove").exits(0);
    run(&desk).says("nothing new to run");
    assert_eq!(held(&desk, "fate"), ["done"]);
}

#[test]
fn two_transfers_take_different_ships() {
    let mail =
        "Transfer 2 battleships to the Channel fleet.\nTransfer 2 battleships to the Levant fleet.";
    let (desk, _) = played("", &[("france", mail)]);
    let position = desk.report()["position"].clone();
    let ships = position["ships"].as_object().unwrap().values();
    assert_eq!(
        ["Channel", "Levant"]
            .map(|fleet| ships.clone().filter(|ship| ship["fleet"] == fleet).count()),
        [2, 2]
    );
}

#[rstest]
fn two_victors_that_want_the_last_ship_are_left_to_the_moderator(
    #[values("Furor", "1 merchant")] named: &str,
) {
    let claim = |ship| format!("Accept Spain's conditional surrender, term C: {ship}.");
    let (_, ran) = played(
        &format!("{AT_WAR}\nships.Furor = {{ nation = \"spain\", type = \"merchant\" }}"),
        &[
            ("spain", "We surrender conditionally to France and Italy."),
            ("france", &claim("1 merchant")),
            ("italy", &claim(named)),
        ],
    );
    ran.says("France and Italy claim").omits("hands Furor over");
}

#[test]
fn two_lengths_of_one_pact_are_left_to_the_moderator() {
    let pacts = |with| {
        format!("Sign a pact with {with} for 9 turns.\nSign a pact with {with} for 2 turns.")
    };
    let (desk, ran) = played(
        "",
        &[("britain", &pacts("Italy")), ("italy", &pacts("Britain"))],
    );
    ran.says("for different lengths");
    desk.run("do game.toml sign-pact between=italy,britain turns=2")
        .exits(0);
    run(&desk).omits("For you to decide");
    assert_eq!(verbs(&desk), ["sign-pact"]);
}

#[test]
fn a_term_takes_the_losers_territory_whatever_its_capitals() {
    let (desk, _) = played(
        &format!("{AT_WAR}\nterritories.cuba.nation = \"spain\""),
        &[
            ("spain", "We surrender conditionally to France."),
            (
                "france",
                "Accept Spain's conditional surrender, term A: Cuba.",
            ),
        ],
    );
    let territories = desk.report()["position"]["territories"].clone();
    assert_eq!(
        (
            territories.as_object().unwrap().len(),
            &territories["cuba"]["nation"]
        ),
        (1, &"france".into())
    );
}

#[test]
fn a_run_and_a_reply_name_the_switch_that_a_ruling_turns_on() {
    let (desk, _) = played(
        r#"pacts = [{ between = ["france", "spain"], until = 9 }]"#,
        &[],
    );
    send(&desk, "france", "We declare war on Spain.")
        .exits(0)
        .says("turns on the switch pact-breach");
    run(&desk).says("turns on the switch pact-breach");
}

#[test]
fn a_battle_names_the_reading_that_a_round_rests_on() {
    let ship = |name, nation, kind, damage| {
        format!(
            "ships.{name} = {{ nation = \"{nation}\", type = \"{kind}\", damage = {damage}, fleet = \"first\" }}\n"
        )
    };
    let ships = [
        ship("jean", "france", "dreadnaught", 0),
        ship("roma", "italy", "dreadnaught", 0),
        ship("pelayo", "spain", "battleship", 3),
    ];
    let (desk, _) = played(&format!("{AT_WAR}\n{}", ships.concat()), &[]);
    let fought = desk.run("battle game.toml france+italy spain").exits(0);
    let checked = desk.run("check game.toml").out;
    let last = checked.split("Step 7").nth(1).unwrap();
    for note in last
        .lines()
        .filter(|line| line.contains("rests on our reading"))
    {
        assert!(fought.out.contains(note.trim()), "{}", fought.out);
    }
    assert!(last.contains("rests on our reading"));
}

#[test]
fn a_name_that_another_nation_uses_in_secret_changes_nothing_that_a_player_sees() {
    let seen = |britains| {
        let order = "Build a port at Tangier.";
        let (desk, _) = played(
            "nations.spain.treasury = 100",
            &[("britain", britains), ("italy", order)],
        );
        desk.run("do game.toml build nation=spain item=port name=Tangier")
            .exits(0);
        desk.run("do game.toml build nation=spain item=port name=Tangier --dry-run")
            .says("is taken");
        desk.run("do game.toml end-turn").exits(0);
        let commands = [
            "check game.toml --turn 7 --for",
            "check game.toml --json --for",
            "show game.toml --for",
        ];
        ["italy", "spain"].map(|nation| {
            commands.map(|command| desk.run(&format!("{command} {nation}")).exits(0).out)
        })
    };
    assert_eq!(
        seen("Build a port at Tangier."),
        seen("Build a port at Malta.")
    );
}

#[test]
fn the_gazette_does_not_tell_what_ships_a_loser_lacks() {
    let (desk, _) = played(
        &format!("{AT_WAR}\nships.Furor = {{ nation = \"spain\", type = \"merchant\" }}"),
        &[
            ("spain", "We surrender conditionally to France."),
            ("france", "Accept Spain's conditional surrender, term D."),
        ],
    );
    desk.run("reports game.toml --json")
        .exits(0)
        .says("give up ships.")
        .omits("has none");
}

#[test]
fn a_mail_that_replaces_one_that_was_run_has_its_money_back() {
    let desk = Desk::with("game = \"colony\"\nposition.year = 1880");
    desk.pipe("submit game.toml - --as britain", "Build a battleship.")
        .exits(0);
    desk.run("run game.toml").exits(0);
    let reply = desk
        .pipe(
            "submit game.toml - --as britain --force --json",
            "Build 2 merchants.",
        )
        .json();
    // Britain's income is £275.
    assert_eq!((&reply["cost"], &reply["left"]), (&200.into(), &75.into()));
}

#[rstest]
#[case("Also build 1 guard.")]
#[case("Build another 2 colonials.")]
#[case("From: a@example.org\nSubject: Additional orders\n\nBuild 1 guard.")]
#[case(
    "Build 1 guard.\n\nOn 5 Jan 2026, gm@example.org wrote:\nSend your orders.\n\nSorry, no guard."
)]
fn a_mail_that_may_mean_more_than_its_orders_replaces_nothing_unseen(#[case] mail: &str) {
    let desk = Desk::with("game = \"colony\"");
    desk.pipe("submit game.toml - --as britain", "Build 2 regulars.")
        .exits(0);
    desk.pipe("submit game.toml - --as britain", mail)
        .complains("--replace");
    desk.run("run game.toml").says("2 regulars");
    assert!(desk.game().contains(mail.lines().last().unwrap()));
}
