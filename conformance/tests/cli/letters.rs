//! What is read in players' mails. The mails under `tests/mails/` are made up, and model-labelled.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use referee_case::input::Source;
use referee_commands::command::submit::{Mail, Submit};
use referee_moderator::mail::reading::Why;
use referee_moderator::mail::tray::Reply;
use rstest::rstest;
use serde::Deserialize;
use serde_json::{Map, Value};

type Step = Map<String, Value>;

#[derive(Deserialize)]
struct Expected {
    #[serde(rename = "as")]
    sender: String,
    turn: Option<u32>,
    year: Option<u32>,
    orders: Vec<Step>,
    /// Some words of each order for the map.
    #[serde(default)]
    map: Vec<String>,
    #[serde(default)]
    optional: Vec<Step>,
    #[serde(default)]
    unread: Vec<String>,
}

pub fn mails() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/mails")
}

fn read(sender: &str, mail: impl Into<Vec<u8>>) -> Reply {
    read_in("position.year = 1880", sender, mail, false)
}

fn read_in(position: &str, sender: &str, mail: impl Into<Vec<u8>>, force: bool) -> Reply {
    let request = Submit {
        source: Source::new("game", &format!("game = \"colony\"\n{position}")),
        mail: Mail::Bytes(mail.into()),
        name: None,
        sender: Some(sender.to_owned()),
        add: false,
        force,
    };
    conformance::run(&request, |_| 0).unwrap().done.read
}

fn held(reply: &Reply) -> Vec<Value> {
    Vec::from_iter(
        reply
            .orders
            .iter()
            .map(|order| plain(&order.step, reply.nation.id())),
    )
}

fn suggested(reply: &Reply) -> Vec<Value> {
    let steps = reply.unread.iter().flat_map(|line| &line.suggested);
    Vec::from_iter(steps.map(|step| plain(step, reply.nation.id())))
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
    if let Some(Value::String(name)) = step.get_mut("name") {
        *name = name
            .trim_start_matches("HMS ")
            .trim_start_matches("SMS ")
            .to_owned();
    }
    if let Some(Value::Array(pair)) = step.get_mut("between") {
        pair.sort_by_key(ToString::to_string);
    }
    serde_json::from_str(&Value::from(step).to_string().to_lowercase()).unwrap()
}

/// How a set of mails is read. Each list names the mails and the steps.
#[derive(Default)]
struct Figures {
    meant: usize,
    held: usize,
    missed: Vec<String>,
    wrong: Vec<String>,
    wrong_unseen: usize,
    idle: Vec<String>,
    lost: Vec<String>,
    for_map: usize,
    unmarked: Vec<String>,
    mails: usize,
    waiting: usize,
}

fn measure(set: &str) -> Figures {
    let folder = mails().join(set);
    let labels = std::fs::read_to_string(folder.join("expected.toml")).unwrap();
    let labels = toml::from_str::<BTreeMap<String, Expected>>(&labels).unwrap();
    // The moderator keeps each player's name and address, as their mails give them.
    let mut addresses = BTreeMap::<_, BTreeSet<_>>::new();
    for (name, expected) in &labels {
        let mail = std::fs::read(folder.join(name)).unwrap();
        let mail = mail_parser::MessageParser::default().parse_headers(&mail);
        let from = mail.as_ref().and_then(|mail| mail.from()?.first());
        let typed = from.and_then(|from| Some(format!("{} <{}>", from.name()?, from.address()?)));
        addresses
            .entry(expected.sender.clone())
            .or_default()
            .extend(typed);
    }
    let addresses = toml::to_string(&addresses).unwrap();
    let mut all = Figures::default();
    for (name, expected) in labels {
        let (sender, turn) = (&expected.sender, expected.turn.unwrap_or(1));
        let position = format!(
            "position = {{ turn = {turn}, year = {} }}\n[addresses]\n{addresses}",
            expected.year.unwrap_or(1879 + turn)
        );
        let reply = read_in(
            &position,
            sender,
            std::fs::read(folder.join(&name)).unwrap(),
            true,
        );
        let mut found = [held(&reply), suggested(&reply)];
        let mut take = |step: &Step| {
            let is_it = |each: &Value| *each == plain(step, sender);
            (0..2).find(|list| {
                found[*list]
                    .iter()
                    .position(is_it)
                    .map(|at| found[*list].remove(at))
                    .is_some()
            })
        };
        for step in &expected.orders {
            match take(step) {
                Some(list) => all.held += usize::from(list == 0),
                None => all.missed.push(format!("{name}: {}", plain(step, sender))),
            }
        }
        expected.optional.iter().for_each(|step| _ = take(step));
        let [wrong, idle] =
            found.map(|steps| Vec::from_iter(steps.iter().map(|step| format!("{name}: {step}"))));
        all.wrong_unseen += if reply.waits { 0 } else { wrong.len() };
        all.wrong.extend(wrong);
        all.idle.extend(idle);
        let is_lost = |words: &&String| !reply.unread.iter().any(|line| line.text.contains(*words));
        all.lost.extend(
            expected
                .unread
                .iter()
                .filter(is_lost)
                .map(|words| format!("{name}: {words}")),
        );
        // A label may quote a part of a sentence, or several.
        let letters = |text: &str| text.replace(|c: char| !c.is_alphanumeric(), "");
        let marked = reply.unread.iter().filter(|line| line.why == Why::Map);
        let marked = Vec::from_iter(marked.map(|line| letters(&line.text)));
        let is_unmarked = |words: &&String| {
            let words = letters(words);
            !marked
                .iter()
                .any(|line| line.contains(&words) || words.contains(line))
        };
        all.unmarked.extend(
            expected
                .map
                .iter()
                .filter(is_unmarked)
                .map(|words| format!("{name}: {words}")),
        );
        all.meant += expected.orders.len();
        all.for_map += expected.map.len();
        all.mails += 1;
        all.waiting += usize::from(reply.waits);
    }
    println!(
        "missed {:#?}\nidle {:#?}\nwrong {:#?}\nunmarked {:#?}",
        all.missed, all.idle, all.wrong, all.unmarked
    );
    println!(
        "{set}: {} mails, of which {} wait; {} wrong orders held, and {} run without a look",
        all.mails,
        all.waiting,
        all.wrong.len(),
        all.wrong_unseen
    );
    println!(
        "{} of {} meant orders found, {} of them held; {} idle suggestions",
        all.meant - all.missed.len(),
        all.meant,
        all.held,
        all.idle.len()
    );
    println!(
        "{} of {} orders for the map marked",
        all.for_map - all.unmarked.len(),
        all.for_map
    );
    all
}

#[rstest]
#[case("samples", 100)]
#[case("clients", 100)]
#[case("campaign", 90)]
fn no_wrong_order_is_held_and_most_are_held_or_suggested(#[case] set: &str, #[case] floor: usize) {
    let all = measure(set);
    assert_eq!(all.wrong, [""; 0]);
    assert_eq!(all.lost, [""; 0], "kept from the moderator");
    assert!((all.meant - all.missed.len()) * 100 >= all.meant * floor);
    assert!(all.idle.len() * 4 <= all.meant);
}

/// The published figures. With `--nocapture` it prints them.
#[test]
fn no_wrong_order_of_an_unseen_campaign_runs_without_a_look() {
    let all = measure("unseen");
    assert_eq!((all.mails, all.wrong_unseen), (38, 0));
}

#[test]
fn no_wrong_order_is_held_from_the_most_mannered_mails() {
    assert_eq!(measure("mannered").wrong, [""; 0]);
}

#[test]
fn no_trap_runs_without_a_look() {
    let traps = std::fs::read_to_string(mails().join("traps.txt")).unwrap();
    let sprung = traps.lines().skip(1).filter(|trap| {
        let reply = read("france", trap.replace("\\n", "\n"));
        !reply.orders.is_empty() && !reply.waits
    });
    assert_eq!(Vec::from_iter(sprung), [""; 0]);
}

#[test]
fn most_ways_of_putting_an_order_are_held_or_suggested() {
    let phrases = std::fs::read_to_string(mails().join("phrases.txt")).unwrap();
    let (mut meant, mut missed, mut wrong, mut count) = (Vec::new(), Vec::new(), Vec::new(), 0);
    for line in phrases.lines().skip(1) {
        if let Some(formal) = line.strip_prefix("= ") {
            meant = held(&read("france", formal.replace("; ", "\n")));
            assert_eq!(meant.len(), formal.split("; ").count(), "{line}");
            continue;
        }
        let reply = read("france", line.replace("\\n", "\n").replace("\\t", "\t"));
        let found = [held(&reply), suggested(&reply)].concat();
        missed.extend((!meant.iter().all(|step| found.contains(step))).then_some(line));
        wrong.extend((!reply.waits && held(&reply) != meant).then_some(line));
        count += 1;
    }
    assert_eq!(wrong, [""; 0]);
    println!("{missed:#?}");
    assert!(missed.len() * 5 <= count, "{} of {count}", missed.len());
}

#[rstest]
#[case("Dear Graham,\n\nBuild 3 regulars.\n\nCheers,\nClaire")]
#[case("FRANCE - TURN 1\n\nBuilds:\n- 3 regulars\nTotal: £30\n\nFrance")]
#[case("--- Builds ---\n3 regulars")]
#[case("Item,Qty,Cost\nRegular,3,30\nTotal,,30")]
#[case("| Item | Qty | Each |\n|---|---|---|\n| Regular | 3 | 10 |")]
#[case(
    "<table><tr><th>Item</th><th>Qty</th><th>Cost</th></tr><tr><td>Regular</td><td>3</td><td>30</td></tr></table>"
)]
#[case("From: Claire Roy <c@example.org>\n\nBuild 3 regulars.\n\nClaire")]
#[case(
    "Build 3 regulars.\n\nOrders for the map:\n- From: Tunis, 2027\n- To: Tripoli, if we can; build no fort"
)]
fn a_plain_mail_runs_unseen(#[case] mail: &str) {
    let reply = read("france", mail);
    assert_eq!(
        Vec::from_iter(reply.orders.iter().map(|order| &*order.words)),
        ["Build 3 regulars"]
    );
    assert!(!reply.waits, "{:?}", reply.unread);
}

#[rstest]
#[case("Sorry this is late, but build 3 regulars to hold Tunis.", Why::NotUnderstood, &["Build 3 regulars"])]
#[case("3 regulars", Why::NoVerb, &["Build 3 regulars"])]
#[case("Build 3 regulars. Only if Spain attacks.", Why::Qualified, &["Build 3 regulars"])]
#[case("Build 3 regulars and send the army to Tunis.", Why::Map, &["Build 3 regulars"])]
#[case("2 Col | Kamerun | Gabon | Attack", Why::Map, &[])]
#[case("The Channel Fleet stays on patrol.", Why::Map, &[])]
#[case("Lovely weather here.", Why::NotUnderstood, &[])]
#[case("Build 1.5 regulars.", Why::NotUnderstood, &[])]
fn any_other_line_waits_with_what_it_may_mean(
    #[case] mail: &str,
    #[case] why: Why,
    #[case] meanings: &[&str],
) {
    let reply = read("france", mail);
    assert!(reply.waits && reply.orders.is_empty());
    assert_eq!(reply.unread[0].why, why);
    assert_eq!(reply.unread[0].meanings, meanings);
}

/// One case for each kind of loose writing.
#[rstest]
#[case::count_after("Regulars, three: £30 or so", "build item=regular count=3")]
#[case::gloss("Give me 4 askaris (colonials).", "build item=colonial count=4")]
#[case::full_width("・Colonial…３", "build item=colonial count=3")]
#[case::plan("Item\tT1\tT2\nRegular\t-\t2\nGuard\t3\t1", "build item=guard count=3")]
#[case::name("Also 1 BB (hostname: Hoche).", "build item=battleship name=Hoche")]
#[case::passive("We are now allied with Italy.", "form-alliance between=france,italy")]
#[case::transfer(
    "The Hoche, her paint still wet, joins the Toulon Squadron.",
    "join-fleet fleet=Toulon ships=Hoche"
)]
#[case::recount("Build 3 regulars. Sorry, make that 2.", "build item=regular count=2")]
#[case::retraction(
    "Say 2 guards and 3 regulars. Oh, forget the guards.",
    "build item=regular count=3"
)]
#[case::answer(
    "> Italy offers you an alliance. Accept?\n\nYes.",
    "form-alliance between=france,italy"
)]
#[case::condition("Should Spain attack, we declare war on Spain.", "")]
#[case::another_time("When 1890 comes, I want to build two destroyers.", "")]
#[case::wish("I was going to break the alliance with Britain.", "")]
#[case::anothers_act("Rumour has it Britain will declare war on Germany.", "")]
#[case::count_with_a_unit("Regulars - 4 nos. or so", "build item=regular count=4")]
#[case::count_from_a_price("Then colonials (the cheap ones) £20", "build item=colonial count=4")]
#[case::place_in_a_row("port   1   65   tunis", "build item=port name=tunis")]
#[case::two_victors(
    "Alas, we surrender to Italy and to Germany.",
    "surrender kind=conditional to.1.victor=italy to.2.victor=germany"
)]
#[case::term_in_a_later_sentence(
    "I accept Italy's conditional surrender. B, the quarter of her income.",
    "surrender by=italy kind=conditional to.1.victor=france to.1.term=b"
)]
#[case::supply_in_an_attack("The army attacks Tunis, spending two supply points.", "")]
#[case::news("I gazed for an hour at a battleship.", "")]
#[case::commented_out("# 1 merchant, too dear", "")]
#[case::anothers_choice("I told Italy that she ought to surrender.", "")]
#[case::speech("Walt wrote to me, \"declare war on Britain at once\".", "")]
fn loose_writing_suggests_what_it_means_and_no_more(#[case] mail: &str, #[case] meant: &str) {
    let reply = read("france", mail);
    assert!(reply.waits && reply.orders.is_empty());
    assert_eq!(
        suggested(&reply),
        held(&read("france", meant.to_owned() + "\nThanks"))
    );
}

#[test]
fn a_players_name_stands_for_the_nation_in_a_suggestion_alone() {
    let game = "addresses.spain = ['Morag Reid <m@example.org>']";
    let reply = read_in(game, "france", "Ally with Morag.", false);
    assert!(reply.waits && reply.orders.is_empty());
    assert_eq!(reply.unread[0].meanings, ["Ally with Spain"]);
}

#[test]
fn the_numbers_of_an_outline_are_no_fractions() {
    let reply = read(
        "france",
        "Builds:\n1.1 A merchant\n1.2 Two guards\n1.3 Three regulars",
    );
    assert_eq!((reply.orders.len(), reply.waits), (3, false));
}

#[rstest]
#[case("Build a fort at Cape Colony.", "Cape Colony")]
#[case("Upgrade Cape Colony to a colony", "Cape Colony")]
#[case("Build a cruiser named Jeanne d'Arc.", "Jeanne d'Arc")]
#[case("Build a fort at Orle\u{301}ans.", "Orléans")]
#[case("Build a fort at Tou\u{ad}lon.", "Toulon")]
fn a_name_is_read_whole(#[case] mail: &str, #[case] name: &str) {
    assert_eq!(read("france", mail).orders[0].step["name"], name);
}

#[rstest]
#[case("<strike>Declare war on Spain.</strike>")]
#[case("<span style='text-decoration: LINE-THROUGH'>Declare <b>war</b> on Spain.</span>")]
fn struck_words_are_no_order_even_if_only_the_html_shows_it(#[case] struck: &str) {
    let mail = format!(
        "From: a@example.org\nContent-Type: multipart/alternative; boundary=b\n\n--b\n\nBuild 2 regulars.\nDeclare war on Spain.\n\
         --b\nContent-Type: text/html\n\n<p>Build 2 regulars.</p><p>{struck}</p>\n--b--\n"
    );
    assert_eq!(
        Vec::from_iter(
            read("france", mail)
                .orders
                .iter()
                .map(|order| &*order.words)
        ),
        ["Build 2 regulars"]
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
    assert_eq!(reply.unread[1].meanings, ["Build 1 battleship"]);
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
    assert_eq!(reply.unread[0].text, line);
}

#[test]
fn a_postscript_and_an_attachment_reach_the_moderator() {
    let mail = "From: a@example.org\nContent-Type: multipart/mixed; boundary=b\n\n--b\n\nBuild 2 guards.\n\nCheers,\nAnne\n-- \nPS Invade Tunis\n--b\nContent-Type: application/pdf\nContent-Disposition: attachment; filename=map.pdf\n\n%PDF\n--b--\n";
    let reply = read("france", mail);
    let unread = Vec::from_iter(reply.unread.iter().map(|each| &*each.text));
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
            .any(|each| each.text.contains("Tunis"))
    );
}

#[test]
fn a_line_that_a_list_of_changes_takes_away_is_not_held() {
    let reply = read("france", "Builds:\n- 6 colonials\n+ 4 regulars\n");
    assert_eq!(
        Vec::from_iter(reply.orders.iter().map(|order| &order.step["item"])),
        ["regular"]
    );
    assert!(reply.waits);
}
