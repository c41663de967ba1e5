//! `referee do`.

use std::collections::BTreeSet;

use rstest::rstest;

use crate::cli::desk::{ARMADA, COLONY, Desk, MAIN};

#[test]
fn a_legal_order_is_saved_with_its_ruling() {
    let desk = Desk::with(COLONY);
    desk.run("do game.toml declare-war by=Germany on=ITALY")
        .exits(0)
        .says("Saved as step 1");
    let saved: toml::Table = desk.game().parse().unwrap();
    let step = &saved["step"][0];
    assert_eq!(
        [&step["do"], &step["by"], &step["expect"]].map(|value| value.as_str().unwrap()),
        ["declare-war", "germany", "legal"]
    );
    assert!(
        step["effects"]
            .as_array()
            .unwrap()
            .contains(&"chips".into())
    );
    assert_eq!(desk.report()["position"]["nations"]["germany"]["chips"], -5);
    desk.run("test game.toml").exits(0);
}

#[rstest]
#[case::illegal("lend from=red to=blue silver=1", 1)]
#[case::undecided("landfall ship=a tile=bay", 3)]
#[case::invalid("sail-home ship=b", 2)]
fn a_refused_order_is_saved_only_on_request(#[case] order: &str, #[case] code: i32) {
    let desk = Desk::with(MAIN);
    desk.run(&format!("do game.toml {order}")).exits(code);
    desk.run(&format!("do game.toml {order} --record --dry-run"))
        .exits(code);
    assert_eq!(desk.game(), MAIN);
    desk.run(&format!("do game.toml {order} --record"))
        .exits(code);
    desk.run("check game.toml").exits(code);
    desk.run("test game.toml").exits(0);
}

#[rstest]
#[case("Surrender by=Spain kind=conditional to.1.victor=france to.1.term=B")]
#[case("surrender to.1.term=b by = spain  kind=\"conditional\" to.1.victor='france' # at last")]
#[case("surrender by=“spain” kind=conditional\u{a0}to.victor=france to.term=b")]
fn one_intent_is_one_saved_step(#[case] order: &str) {
    let plain = Desk::after(
        COLONY,
        "surrender by=spain kind=conditional to.1.victor=france to.1.term=b",
    );
    assert_eq!(Desk::after(COLONY, order).game(), plain.game());
    let whole = Desk::with(COLONY);
    whole.command("do game.toml").arg(order).output().unwrap();
    assert_eq!(whole.game(), plain.game());
}

#[test]
fn quotes_commas_and_empty_values_mean_what_the_field_needs() {
    let desk = Desk::with(MAIN);
    desk.run(r#"do game.toml adjust "reason=it's \"due\", x=1 # now" "seats=red, blue,Sir Francis" tiles="#).exits(0);
    let saved: toml::Table = desk.game().parse().unwrap();
    assert_eq!(
        saved["step"][0]["reason"].as_str(),
        Some("it's \"due\", x=1 # now")
    );
    assert_eq!(desk.report()["position"]["seats"][2], "Sir Francis");
}

#[rstest]
#[case("by=france", "starts with a verb")]
#[case("declare-war by=france spain", "expected `key=value`")]
#[case("declare-war by=france by=italy on=spain", "given twice")]
#[case("declare-war by=\"france on=spain", "never closed")]
#[case("declare-war by=france on=italy expect=legal", "no ruling")]
#[case("surrender by=spain kind=conditional to.2.victor=france", "item 1")]
#[case("form-alliance between=france,italy,germany", "2 items")]
#[case("> all quoted", "no order")]
fn an_unreadable_order_names_its_cause(#[case] order: &str, #[case] cause: &str) {
    Desk::with(COLONY)
        .pipe("do game.toml --orders -", order)
        .exits(2)
        .complains(cause);
}

const EMAIL: &str = "> On Monday you wrote:\r\n\r\n# my orders\r\nbuild nation=france item=guard\r\n\
    biuld nation=france item=guard\r\nbuild nation=france item=dreadnaught count=9\r\n  build nation=france item=regular\r\n";

#[test]
fn an_email_is_saved_whole_or_not_at_all() {
    let desk = Desk::with(COLONY);
    desk.write("mail.txt", EMAIL);
    desk.run("do game.toml --orders mail.txt")
        .exits(2)
        .complains("mail.txt:5:")
        .says("Line 6: build")
        .says("Illegal under");
    assert_eq!(desk.game(), COLONY);
    desk.run("do game.toml --orders mail.txt --keep-going")
        .exits(2)
        .says("Line 7, step 2");
    assert_eq!(
        desk.report()["position"]["nations"]["france"]["treasury"],
        1111 - 15 - 10
    );
}

#[test]
fn orders_that_are_affordable_apart_may_not_be_together() {
    let desk = Desk::with(COLONY);
    desk.pipe(
        "do game.toml --orders -",
        "build nation=france item=dreadnaught count=2\n".repeat(2),
    )
    .exits(1);
    assert_eq!(desk.game(), COLONY);
}

#[rstest]
#[case::own(COLONY, "France", "build nation=france item=guard", 0)]
#[case::joint(COLONY, "italy", "form-alliance between=germany,italy", 0)]
#[case::anothers(COLONY, "spain", "build nation=france item=guard", 2)]
#[case::anothers_ship(COLONY, "spain", "fire by=hoche at=pelayo roll=9", 2)]
#[case::adjust(COLONY, "france", "adjust reason=gift", 2)]
#[case::no_such_nation(COLONY, "prussia", "end-turn", 2)]
#[case::own_unit(ARMADA, "spanish", "sail units=martin to=312", 0)]
#[case::enemy_unit(ARMADA, "english", "sail units=martin to=312", 2)]
#[case::cut_off(ARMADA, "english", "intercept target=martin at=312 cut-off=revenge", 2)]
#[case::another_seat(MAIN, "blue", "end-turn", 2)]
fn a_sender_gives_only_their_own_orders(
    #[case] game: &str,
    #[case] sender: &str,
    #[case] order: &str,
    #[case] code: i32,
) {
    let desk = Desk::with(game);
    desk.run(&format!("do game.toml --as {sender} {order}"))
        .exits(code);
    assert_eq!(desk.game() == game, code != 0);
}

#[test]
fn a_term_is_the_victors_alone_to_pick() {
    let desk = Desk::with(COLONY);
    let send = |sender: &str, term: &str, code| {
        let order = "surrender by=spain kind=conditional to.1.victor=france";
        desk.run(&format!("do game.toml --as {sender} {order} {term}"))
            .exits(code);
    };
    send("spain", "to.1.term=f", 2);
    send("france", "to.1.term=b", 2);
    send("spain", "", 0);
    send("spain", "to.1.term=f", 2);
    send("france", "to.1.term=b", 0);
}

#[test]
fn a_surrender_keeps_its_clauses_where_an_effect_is_private() {
    let order =
        "surrender by=spain kind=conditional to.1.victor=france to.1.term=e to.1.units=regular";
    Desk::after(COLONY, order)
        .run("check game.toml --for france")
        .says("peace/one-term");
}

#[test]
fn dice_are_rolled_once_and_saved_as_numbers() {
    let desk = Desk::after(
        COLONY,
        &"intercept sea=open modes=patrol,evasive roll=dice\n".repeat(200),
    );
    let saved: toml::Table = desk.game().parse().unwrap();
    let rolls: BTreeSet<_> = saved["step"]
        .as_array()
        .unwrap()
        .iter()
        .map(|step| step["roll"].as_integer().unwrap())
        .collect();
    assert!(
        rolls.len() > 20 && rolls.iter().all(|roll| (1..=100).contains(roll)),
        "{rolls:?}"
    );
    desk.run("test game.toml").exits(0);
}

#[test]
fn json_and_the_page_cover_the_new_orders() {
    let desk = Desk::after(MAIN, "end-turn");
    let report = desk
        .run("do game.toml end-turn --json --html page.html")
        .exits(0)
        .complains("Saved as step 2")
        .json();
    assert_eq!(report["steps"].as_array().unwrap().len(), 1);
    assert_eq!(report["position"]["round"], 2);
    assert!(desk.read("page.html").contains("Step 2"));
}

#[rstest]
#[case("fire by=pelayo at=hoche roll=dice")]
#[case("volley shots.1.by=pelayo shots.1.at=hoche shots.1.roll=dice")]
fn a_shot_that_the_tool_rolls_is_never_left_waiting_for_its_second_die(#[case] order: &str) {
    // A dreadnaught always hits.
    let desk = Desk::with(COLONY);
    desk.run(&format!("do game.toml {order}"))
        .exits(0)
        .omits("Dice were rolled");
    assert!(desk.game().contains("solid-roll = "));
}

#[test]
fn a_die_rolled_for_an_unsaved_order_is_to_be_kept() {
    let desk = Desk::with(COLONY);
    let order = "do game.toml intercept sea=port modes=blockade,blockade";
    desk.run(&format!("{order} roll=dice"))
        .exits(3)
        .says("give it again with the numbers shown");
    desk.run(&format!("{order} roll=40"))
        .exits(3)
        .omits("Dice were rolled");
}
