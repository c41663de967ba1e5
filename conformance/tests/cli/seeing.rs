//! `referee show`, players' accounts, and the page.

use rstest::rstest;

use crate::cli::desk::{ARMADA, COLONY, Desk, MAIN, step};

/// Turn 7: Spain surrenders. Turn 8: it pays, and Germany builds in secret.
fn played() -> Desk {
    let orders = "surrender by=spain kind=conditional to.1.victor=france to.1.term=b\nend-turn\n\
        collect-income nation=spain\nbuild nation=germany item=artillery count=3 note=hush\n\
        build nation=france item=guard\ndeclare-war by=germany on=italy\n";
    let desk = Desk::after(COLONY, orders);
    desk.run("do game.toml build nation=germany item=dreadnaught count=20 --record")
        .exits(1);
    desk
}

#[test]
fn the_position_shows_every_clock() {
    let desk = played();
    desk.run("show game.toml --turn 7")
        .exits(0)
        .says("Spain pays France in turns 8 and 9; war allowed from 11")
        .says("2222");
    desk.run("show game.toml --step 0").exits(0).omits("pays");
    desk.run("show game.toml").exits(0).says("2334.5");
    desk.run("show game.toml --step 8")
        .exits(2)
        .complains("no step 8");
    desk.run("show game.toml --turn 9")
        .exits(2)
        .complains("from turn 7 to turn 8");
}

#[rstest]
#[case("show game.toml --for France")]
#[case("check game.toml --for France --html page.html")]
#[case("check game.toml --for France --json")]
#[case("show game.toml --for France --csv")]
fn an_account_has_nothing_of_the_others_treasuries_and_builds(#[case] command: &str) {
    let desk = played();
    desk.write("page.html", "");
    let account = desk.run(command).out + &desk.read("page.html");
    assert!(account.to_lowercase().contains("france"));
    for secret in [
        "2222",
        "2334",
        "3333",
        "3273",
        "item=artillery",
        "3 artillery",
        "expense/artillery",
        "hush",
        "expense/dreadnaught",
        "112.5",
    ] {
        assert!(!account.contains(secret), "`{secret}` in:\n{account}");
    }
}

#[test]
fn an_account_is_one_turn_ready_to_mail() {
    let desk = played();
    let account = desk
        .run("show game.toml --for france")
        .exits(0)
        .says("turn 8, for France");
    let account = account
        .says("item=guard")
        .says("37.5")
        .says("declare-war by=germany")
        .omits("surrender by");
    assert!(
        account.out.lines().all(|line| line.chars().count() <= 72),
        "{}",
        account.out
    );
    desk.run("show game.toml --for france --turn 7")
        .says("surrender by")
        .omits("item=guard");
}

#[rstest]
#[case(played())]
#[case(Desk::after(MAIN, "earn-interest player=red silver=1"))]
#[case(Desk::after(ARMADA, "sail units=martin to=0312\nspot target=martin roll=5"))]
fn a_position_can_be_cut_out(#[case] desk: Desk) {
    let cut = Desk::with(desk.run("show game.toml --toml").exits(0).out);
    assert_eq!(cut.report()["position"], desk.report()["position"]);
}

#[test]
fn the_standings_are_csv_that_runs_no_formula() {
    let csv = played().run("show game.toml --csv").exits(0).out;
    assert_eq!(csv.lines().count(), 7);
    assert!(
        csv.lines()
            .any(|line| line.starts_with("Britain,") && line.contains(",-28")),
        "{csv}"
    );
    let csv = Desk::with(MAIN.replace("blue", "=SUM(1,2)"))
        .run("show game.toml --csv")
        .out;
    assert!(csv.contains("\n\"'=SUM(1,2)\","), "{csv}");
}

#[test]
fn the_page_stands_alone_maps_the_dispute_and_escapes_names() {
    let game = ARMADA
        .replace("revenge =", "\"<b>&\\\"\" =")
        .replace("game =", "title = \"</title><script>\"\ngame =");
    let steps = step("sail", r#"units = ["martin"]; to = "0312""#)
        + &step("spot", r#"target = "martin"; roll = 1"#).repeat(2);
    let desk = Desk::with(game + &steps);
    desk.run("check game.toml --html page.html").exits(1);
    let page = desk.read("page.html");
    let summary = referee_case::GameId::Armada
        .catalogue()
        .clause("6.51")
        .unwrap()
        .summary;
    for wanted in [
        "<svg",
        "0310, range 2: &lt;b&gt;&amp;&quot;",
        "class=\"illegal\"",
        &summary[..20],
    ] {
        assert!(page.contains(wanted), "no `{wanted}` in {page}");
    }
    for unwanted in ["<script", "<b>", "src=", "href=", "url("] {
        assert!(!page.contains(unwanted), "`{unwanted}` in {page}");
    }
}

#[test]
fn the_page_never_replaces_the_game() {
    let desk = Desk::with(MAIN);
    desk.run("check game.toml --html ./game.toml").exits(2);
    desk.run("do game.toml end-turn --html game.toml").exits(2);
    assert_eq!(desk.game(), MAIN);
}

#[rstest]
fn a_side_is_named_as_a_case_file_may_name_it(#[values("spanish", "Spain")] side: &str) {
    Desk::with(ARMADA)
        .run(&format!("show game.toml --for {side}"))
        .exits(0)
        .says("for Spain");
}

#[rstest]
fn a_face_down_tile_keeps_its_face(
    #[values("show game.toml", "check game.toml", "check game.toml --json")] command: &str,
) {
    let order =
        "adjust reason=noted tiles.cay.state=unexplored tiles.cay.treasure=true tiles.cay.fort=8";
    let desk = Desk::after(MAIN, order);
    desk.run(command).says("8");
    desk.run(&format!("{command} --for blue"))
        .exits(0)
        .omits("8")
        .omits("chest");
}

#[test]
fn a_gift_that_cannot_be_paid_tells_nothing_of_the_receiver() {
    Desk::after(MAIN, "adjust reason=wages players.blue.silver=37")
        .run("do game.toml --as red give from=red to=blue silver=4294967295")
        .exits(2)
        .says("cannot pay")
        .omits("too large");
}

#[test]
fn a_duty_keeps_a_name_as_it_was_typed() {
    Desk::after(ARMADA, "sail units=martin to=0314 wind=with")
        .run("show game.toml")
        .says("- martin must roll");
}

#[rstest]
#[case::removed("remove.ships=hoche", &["france"], &["france"])]
#[case::handed_over("set.ships.hoche.nation=spain", &["france", "spain"], &["france", "spain"])]
#[case::repaired("set.ships.hoche.damage=0", &["france"], &["france"])]
fn an_adjusted_piece_is_told_to_its_owners_alone(
    #[case] change: &str,
    #[case] see_piece: &[&str],
    #[case] see_reason: &[&str],
) {
    let desk = Desk::after(COLONY, &format!("adjust reason=hush {change}"));
    for nation in ["france", "spain", "italy"] {
        let account = desk.run(&format!("check game.toml --for {nation}")).out;
        assert_eq!(
            account.contains("hoche"),
            see_piece.contains(&nation),
            "{account}"
        );
        assert_eq!(
            account.contains("hush"),
            see_reason.contains(&nation),
            "{account}"
        );
    }
}

#[test]
fn a_secret_build_leaves_no_gap_and_changes_no_citation() {
    let orders =
        |secret: &str| format!("{secret}\ndeclare-war by=germany on=italy\nend-turn\n{secret}");
    let [quiet, busy] = ["", "build nation=germany item=artillery"]
        .map(|secret| Desk::after(COLONY, &orders(secret)));
    for command in [
        "show game.toml",
        "check game.toml",
        "check game.toml --json",
    ] {
        let [quiet, busy] = [&quiet, &busy].map(|desk| {
            desk.run(&format!("{command} --for france"))
                .says("expense/delivery")
                .out
        });
        assert_eq!(quiet, busy);
    }
}

#[rstest]
#[case("players.blue.silver=37")]
#[case("tiles.cay.state=unexplored tiles.cay.treasure=true")]
fn the_reason_for_a_hidden_adjustment_is_hidden_too(#[case] change: &str) {
    let desk = Desk::after(
        MAIN,
        &format!("adjust reason=hush {change}\nadjust reason=storm ships.A.damage=1"),
    );
    desk.run("check game.toml --for red")
        .omits("hush")
        .says("storm");
}

#[test]
fn a_name_cannot_reverse_a_ruling_on_the_page() {
    let game = MAIN
        .replace("blue", r"b\u202Eeulb")
        .replace("red", "אדום")
        .replace("אדום =", "\"אדום\" =")
        .replace("exploאדום", "explored");
    let desk = Desk::after(
        &game,
        "earn-interest player=אדום silver=1 note=\"\u{202e}lagelli\"\nend-turn",
    );
    desk.run("check game.toml --html page.html").exits(0);
    let page = desk.read("page.html");
    assert!(
        !page.contains('\u{202e}') && page.contains(r"b\u{202e}eulb"),
        "{page}"
    );
    assert!(page.contains("\u{2066}אדום\u{2069} earns 1"), "{page}");
}
