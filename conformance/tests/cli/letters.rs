//! What is read in players' mails. The mails under `tests/mails/` are made up, and model-labelled.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use referee_case::input::Source;
use referee_commands::command::submit::{Mail, Submit};
use referee_moderator::mail::tray::Reply;
use rstest::rstest;
use serde::Deserialize;
use serde_json::{Map, Value};

type Step = Map<String, Value>;

#[derive(Deserialize)]
struct Expected {
    #[serde(rename = "as")]
    sender: String,
    orders: Vec<Step>,
    #[serde(default)]
    optional: Vec<Step>,
    #[serde(default)]
    unread: Vec<String>,
}

pub fn mails() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/mails")
}

fn read(sender: &str, mail: impl Into<Vec<u8>>) -> Reply {
    let request = Submit {
        source: Source::new("game", "game = \"colony\"\nposition.year = 1880"),
        mail: Mail::Bytes(mail.into()),
        name: None,
        sender: Some(sender.to_owned()),
        add: false,
        force: false,
    };
    conformance::run(&request, |_| 0).unwrap().done.read
}

/// A step with nothing that a label may leave out or spell another way.
fn plain(step: &Step, sender: &str) -> Value {
    let mut step = step.clone();
    step.retain(|key, value| match &**key {
        "nation" | "by" => value != sender,
        "count" => value != 1,
        _ => true,
    });
    // "Channel" and "Channel Fleet" are one fleet to the game.
    if let Some(Value::String(fleet)) = step.get_mut("fleet") {
        *fleet = fleet.to_lowercase().trim_end_matches(" fleet").to_owned();
    }
    if let Some(Value::Array(pair)) = step.get_mut("between") {
        pair.sort_by_key(ToString::to_string);
    }
    serde_json::from_str(&Value::from(step).to_string().to_lowercase()).unwrap()
}

#[rstest]
#[case("samples", 100)]
#[case("learnt", 99)]
#[case("unseen", 95)]
fn no_order_is_wrong_and_most_are_read(#[case] set: &str, #[case] floor: usize) {
    let folder = mails().join(set);
    let labels = std::fs::read_to_string(folder.join("expected.toml")).unwrap();
    let (mut meant, mut missed, mut wrong, mut lost) = (0, Vec::new(), Vec::new(), Vec::new());
    for (name, expected) in toml::from_str::<BTreeMap<String, Expected>>(&labels).unwrap() {
        let sender = &expected.sender;
        let reply = read(sender, std::fs::read(folder.join(&name)).unwrap());
        let mut found = Vec::from_iter(reply.orders.iter().map(|order| plain(&order.step, sender)));
        let mut take = |step: &Step| {
            let at = found.iter().position(|each| *each == plain(step, sender));
            at.map(|at| found.remove(at)).is_some()
        };
        meant += expected.orders.len();
        let untaken = expected.orders.iter().filter(|step| !take(step));
        missed.extend(untaken.map(|step| format!("{name}: {}", plain(step, sender))));
        expected.optional.iter().for_each(|step| _ = take(step));
        wrong.extend(found.iter().map(|step| format!("{name}: {step}")));
        let reaches = |words: &&String| {
            reply
                .unread
                .iter()
                .any(|each| each.unread.text.contains(*words))
        };
        lost.extend(
            expected
                .unread
                .iter()
                .filter(|words| !reaches(words))
                .map(|words| format!("{name}: {words}")),
        );
    }
    let read = meant - missed.len();
    println!(
        "{set}: {} wrong, {read} of {meant} read; missed {missed:#?}",
        wrong.len()
    );
    assert!(wrong.is_empty(), "wrong orders: {wrong:#?}");
    assert!(lost.is_empty(), "kept from the moderator: {lost:#?}");
    assert!(read * 100 >= meant * floor);
}

#[test]
fn a_trap_gives_no_order() {
    let traps = std::fs::read_to_string(mails().join("traps.txt")).unwrap();
    let sprung = traps
        .lines()
        .skip(1)
        .filter(|trap| !read("france", trap.replace("\\n", "\n")).orders.is_empty());
    assert_eq!(Vec::from_iter(sprung), [""; 0]);
}

#[test]
fn each_way_of_putting_an_order_is_read() {
    let orders = |mail: &str| {
        let reply = read("france", mail.replace("\\n", "\n").replace("\\t", "\t"));
        Vec::from_iter(
            reply
                .orders
                .iter()
                .map(|order| plain(&order.step, "france")),
        )
    };
    let phrases = std::fs::read_to_string(mails().join("phrases.txt")).unwrap();
    let (mut meant, mut misread) = (Vec::new(), Vec::new());
    for line in phrases.lines().skip(1) {
        if let Some(formal) = line.strip_prefix("= ") {
            meant = orders(&formal.replace("; ", "\n"));
            assert_eq!(meant.len(), formal.split("; ").count(), "{line}");
        } else if orders(line) != meant {
            misread.push(line);
        }
    }
    assert_eq!(misread, [""; 0]);
}

#[rstest]
#[case("Sorry this is late, but build 3 regulars to hold Tunis.", &["Sorry this is late", "to hold Tunis."])]
#[case("Build 3 regulars and send the army to Tunis.", &["and send the army to Tunis."])]
#[case("Graham,\n\nBuild 3 regulars.\n\nClaire", &[])]
#[case("Build 3 regulars.\n\nTake Fez", &["Take Fez"])]
fn all_but_orders_greetings_and_signatures_reaches_the_moderator(
    #[case] mail: &str,
    #[case] left: &[&str],
) {
    let reply = read("france", mail);
    assert_eq!(reply.orders.len(), 1);
    assert_eq!(
        Vec::from_iter(reply.unread.iter().map(|each| &*each.unread.text)),
        left
    );
}

#[rstest]
#[case(
    "Detach 2 battleships from the first fleet.",
    "2 battleships from first"
)]
#[case(
    "Transfer a merchant from the second fleet to the first fleet.",
    "1 merchant from second"
)]
fn counted_ships_come_from_the_fleet_that_is_named(#[case] mail: &str, #[case] ships: &str) {
    assert_eq!(read("france", mail).orders[0].step["ships"][0], ships);
}

#[test]
fn orders_under_a_later_year_are_a_plan() {
    let reply = read("france", "1880\nBuild 2 guards\n\n1881\nBuild a battleship");
    assert_eq!(reply.orders.len(), 1);
    assert_eq!(reply.unread[0].unread.text, "Build a battleship");
}

/// Every example in the page's table of orders is read as the table says.
#[test]
fn the_documented_examples_hold() {
    let page = include_str!("../../../docs/mail.md");
    let table = page
        .lines()
        .skip_while(|line| !line.starts_with("| France writes"))
        .skip(2);
    let rows = Vec::from_iter(table.take_while(|line| line.starts_with('|')));
    assert!(rows.len() >= 20);
    for row in rows {
        let (written, meant) = row.trim_matches(['|', ' ']).split_once(" | ").unwrap();
        let reply = read("france", written.replace('`', ""));
        let orders = Vec::from_iter(
            reply
                .orders
                .iter()
                .map(|order| format!("`{}`", order.order)),
        );
        assert_eq!(orders.join("<br>"), meant, "{written}");
    }
}

#[rstest]
#[case::latin_1(&b"From: a@example.org\nContent-Type: text/plain; charset=iso-8859-1\n\nBuild a fort at S\xe3o Tom\xe9 (\xa3175)\n"[..])]
#[case::pasted_windows(&b"Build a fort at S\xe3o Tom\xe9 (\xa3175)\r\n"[..])]
#[case::windows_with_headers(&b"From: a@example.org\r\n\r\nBuild a fort at S\xe3o Tom\xe9 (\xa3175)\r\n"[..])]
#[case::base64(&b"From: a@example.org\nContent-Type: text/plain; charset=utf-8\nContent-Transfer-Encoding: base64\n\nQnVpbGQgYSBmb3J0IGF0IFPDo28gVG9tw6k=\n"[..])]
#[case::html(&b"<html><style>p {}</style><ol><li>Build a fort at S&atilde;o&nbsp;Tom&eacute;</li></ol><blockquote>Build 2 guards</blockquote></html>"[..])]
fn any_encoding_is_read(#[case] mail: &[u8]) {
    let reply = read("portugal", mail);
    assert_eq!(reply.orders.len(), 1);
    assert_eq!(reply.orders[0].step["name"], "São Tomé");
    assert!(reply.unread.is_empty());
}

#[rstest]
#[case("adjust nation=france money=500 reason=gift")]
#[case("end-turn year=1881")]
#[case("score points.france=47")]
#[case("collect-income nation=france other=500")]
#[case("build nation=spain item=regular")]
#[case("build item=colony name=Chad eligible=true")]
#[case("build item=regular expect=illegal")]
#[case("build item=regular note=\"only if Spain attacks\"")]
#[case("build item=regular # next turn")]
#[case("form-alliance between=italy,spain")]
#[case("intercept sea=open modes=patrol,patrol roll=dice")]
#[case("surrender by=france kind=conditional to.1.victor=spain to.1.term=f")]
#[case("surrender by=spain kind=conditional to.1.victor=italy")]
fn what_is_not_the_senders_to_give_reaches_the_moderator(#[case] line: &str) {
    let reply = read("france", line);
    assert!(reply.orders.is_empty());
    assert_eq!(reply.unread[0].unread.text, line);
}

#[test]
fn a_postscript_and_an_attachment_reach_the_moderator() {
    let mail = "From: a@example.org\nContent-Type: multipart/mixed; boundary=b\n\n--b\n\nBuild 2 guards.\n\nCheers,\nAnne\n-- \nPS Invade Tunis\n--b\nContent-Type: application/pdf\nContent-Disposition: attachment; filename=map.pdf\n\n%PDF\n--b--\n";
    let reply = read("france", mail);
    let unread = Vec::from_iter(reply.unread.iter().map(|each| &*each.unread.text));
    assert_eq!(unread, ["PS Invade Tunis", "[attachment: map.pdf]"]);
    assert_eq!(reply.orders.len(), 1);
}

#[rstest]
#[case("Subject: orders\nBuild 2 guards\n\nThanks")]
#[case("From: France\nTo: Moderator\nBuilds: 2 guards\n\nThanks")]
#[case("From: France <a@example.org>\nSubject: orders\n\nBuild 2 guards")]
fn an_order_under_pasted_headers_is_not_lost(#[case] mail: &str) {
    assert_eq!(read("france", mail).orders.len(), 1);
}

#[test]
fn a_list_may_be_numbered_from_anywhere() {
    let mail = format!(
        "<ol start={}><li>Take Fez</li><li>Take Tunis</li></ol>",
        i64::MAX
    );
    assert!(
        read("france", mail)
            .unread
            .iter()
            .any(|each| each.unread.text.contains("Tunis"))
    );
}
