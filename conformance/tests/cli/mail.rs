//! Orders as a mail program and a word processor leave them.

use rstest::rstest;

use crate::cli::desk::{ARMADA, COLONY, Desk};

const ORDER: &str = "build nation=france item=regular";

fn spent(desk: &Desk) -> i64 {
    1111 - desk.report()["position"]["nations"]["france"]["treasury"]
        .as_i64()
        .unwrap()
}

#[rstest]
#[case("-----Original Message-----\nFrom: Moderator")]
#[case("-----Ursprüngliche Nachricht-----")]
#[case("---------- Forwarded message ---------")]
#[case("Begin forwarded message:\n\nFrom: gm@example.org\nSubject: Orders")]
#[case("Op 3 jan schreef Jan:")]
#[case("________________________________\nFrom: Moderator")]
#[case("From: Moderator <gm@example.org>\nSent: Monday")]
#[case("On Mon, 5 Jan 2026, Moderator wrote:")]
#[case("On Mon, 5 Jan 2026 at 09:12, Moderator\n<gm@example.org> wrote:")]
#[case("Le 5 janv. 2026, Moderator a écrit :")]
#[case("-- \nThe Quai d'Orsay")]
#[case("Regards,\nFrance")]
#[case("Sent from my telephone")]
fn quoted_text_and_signatures_end_the_orders(#[case] end: &str) {
    let desk = Desk::with(COLONY);
    desk.pipe(
        "do game.toml --orders - --keep-going",
        format!("{ORDER}\n\n{end}\n\n{ORDER} count=5\n"),
    )
    .exits(0)
    .complains("the orders end here");
    assert_eq!(spent(&desk), 10);
}

#[rstest]
#[case::under_a_quotation(format!("On Monday, Moderator wrote:\n> {ORDER}\n\n{ORDER} count=6"))]
#[case::before_a_key(format!("{ORDER}\ncount=6"))]
#[case::double_spaced(format!("{ORDER}\r\n\r\n  count = 6"))]
#[case::after_the_verb("build\nnation=france item=regular\ncount=6".to_owned())]
#[case::after_a_comma("build nation=france,\nitem=regular, count=6,".to_owned())]
#[case::after_a_comment(format!("{ORDER} # for Dakar\ncount=6"))]
fn a_wrapped_order_is_one_order(#[case] mail: String) {
    let desk = Desk::after(COLONY, &mail);
    assert_eq!((desk.steps(), spent(&desk)), (1, 60));
}

#[test]
fn a_list_goes_on_after_a_trailing_comma() {
    let desk = Desk::after(COLONY, "form-alliance between=germany,\nitaly");
    assert_eq!(desk.report()["position"]["alliances"][0][1], "italy");
}

#[rstest]
#[case::the_end_of_a_quoted_order(format!("{ORDER}\n> {ORDER}\ncount=6"))]
#[case::a_greeting(format!("Dear moderator,\n{ORDER}"))]
fn a_stray_line_is_reported_and_joins_no_order(#[case] mail: String) {
    let desk = Desk::with(COLONY);
    desk.pipe("do game.toml --orders - --keep-going", mail)
        .exits(2);
    assert_eq!(spent(&desk), 10);
}

#[rstest]
#[case("do game.toml adjust nation=france reason=Ref '#12' money=-50")]
#[case("do game.toml 'adjust nation=france money=-50 reason=Ref #12'")]
#[case("set game.toml title=Game '#12' position.year=1900")]
fn a_comment_that_swallows_a_value_gets_a_warning(#[case] command: &str) {
    Desk::with(COLONY)
        .run(command)
        .exits(0)
        .complains("is taken as a comment");
}

#[rstest]
#[case("‘France’s’", "France’s")]
#[case("'France's fleet'", "France's fleet")]
#[case("“the 12” gun”", "")]
#[case(r#""C:\new""#, r"C:\new")]
#[case(r#""C:\reports\new\""#, r"C:\reports\new\")]
#[case(r#""\\server\games""#, r"\\server\games")]
#[case(r"C:\new", r"C:\new")]
#[case(r#""say \"aye\", \\ too""#, r#"say "aye", \ too"#)]
#[case(r#""one\u{a}two""#, "one\ntwo")]
#[case("\"Ref #12\"", "Ref #12")]
fn quoted_text_is_kept_as_it_was_meant_or_refused(#[case] typed: &str, #[case] note: &str) {
    let desk = Desk::with(COLONY);
    let order = format!("collect-income nation=france note={typed}");
    let run = desk.pipe("do game.toml --orders -", order);
    if note.is_empty() {
        run.exits(2);
        return;
    }
    assert_eq!(run.exits(0).err, "");
    let saved: toml::Table = desk.game().parse().unwrap();
    assert_eq!(saved["step"][0]["note"].as_str(), Some(note));
}

#[rstest]
fn a_figure_with_two_meanings_is_refused(
    #[values("0,500", "-£0,500", "00,500", "12,50", "1.500")] money: &str,
) {
    let desk = Desk::with(COLONY);
    desk.run(&format!(
        "do game.toml adjust nation=france reason=sale money={money}"
    ))
    .exits(2)
    .complains("more than one number");
    desk.run(&format!(
        "set game.toml position.nations.france.treasury={money}"
    ))
    .exits(2);
    desk.run("do game.toml adjust nation=france reason=sale money=£1,500.50")
        .exits(0)
        .says("£1500.5");
}

#[rstest]
#[case("\"7\"", "7")]
#[case("\"7, 4\"", "[7, 4]")]
#[case("[\"7\", \"4\"]", "[7, 4]")]
fn a_strength_may_be_in_quotes(#[case] typed: &str, #[case] plain: &str) {
    let [typed, plain] = [typed, plain].map(|strength| {
        let desk = Desk::with(ARMADA.replace("strength = 8", &format!("strength = {strength}")));
        desk.run("check --json game.toml").exits(0).out
    });
    assert_eq!(typed, plain);
}
