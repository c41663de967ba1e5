//! Files as people save them.

use rstest::rstest;

use crate::cli::desk::{ARMADA, COLONY, Desk, MAIN, loan, step};

fn colony() -> String {
    let title = "title = \"£ for Málaga\"\n";
    [
        title,
        COLONY,
        &step(
            "build",
            r#"nation = "france"; item = "dreadnaught"; count = 2"#,
        ),
        &step("end-turn", ""),
    ]
    .concat()
}

fn same_ruling(clean: &str, saved: impl AsRef<[u8]>) {
    assert_ne!(clean.as_bytes(), saved.as_ref());
    for command in ["check --json -", "check -"] {
        let expected = Desk::new().pipe(command, clean).exits(0);
        assert_eq!(Desk::new().pipe(command, &saved).exits(0).out, expected.out);
    }
}

#[rstest]
#[case::marked(|text: &str| format!("\u{feff}{text}").into_bytes())]
#[case::crlf(|text: &str| text.replace('\n', "\r\n").into_bytes())]
#[case::cr(|text: &str| text.replace('\n', "\r").into_bytes())]
#[case::utf16le(|text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect())]
#[case::utf16be(|text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect())]
#[case::windows_1252(|text: &str| text.chars().map(|c| c as u8).collect())]
#[case::code_fence(|text: &str| format!("```toml\r\n{text}```\r\n").into_bytes())]
#[case::no_break_spaces(|text: &str| text.replace(" = ", "\u{a0}=\u{a0}").into_bytes())]
fn any_encoding_gives_the_same_ruling(#[case] save: fn(&str) -> Vec<u8>) {
    same_ruling(&colony(), save(&colony()));
}

#[rstest]
#[case(b"\xa3", "£")]
#[case(b"pay \xa3500", "pay £500")]
#[case(b"don\x92t pay 5\xa3", "don’t pay 5£")]
#[case(b"S\xe3o Tom\xe9", "São Tomé")]
#[case(b"\xa0\xa0\x93Coru\xf1a\x94", "\u{a0}\u{a0}“Coruña”")]
fn a_short_text_in_windows_1252_is_read_as_that(#[case] bytes: &[u8], #[case] text: &str) {
    assert_eq!(referee_case::input::to_text(bytes).0, text);
}

#[rstest]
#[case("dreadnaught", "Dreadnought")]
#[case("france", "FRANCE")]
#[case("\"france\"", "\"Ｆｒａｎｃｅ\"")]
#[case("end-turn", "End Turn")]
#[case("end-turn", "end_turn")]
#[case("[[step]]", "[[Step]]")]
#[case("do =", "DO =")]
#[case("\"colony\"", "\"Colony Quest\"")]
#[case("1111", "\"£1111\"")]
#[case("1111", "\"£1,111.00\"")]
#[case("1111", "1_111.0")]
#[case("count = 2", "Count = \"2\"")]
fn any_spelling_gives_the_same_ruling(#[case] plain: &str, #[case] other: &str) {
    same_ruling(&colony(), colony().replace(plain, other));
}

#[rstest]
#[case("\"0312\"", "312")]
#[case("\"0313\"", "\"313\"")]
#[case("[\"martin\"]", "\"martin\"")]
#[case("cartagena", "Cartegena")]
fn hexes_lists_and_cities_are_forgiven(#[case] plain: &str, #[case] other: &str) {
    let city = "[given.cities]\ncartagena = { hex = \"0540\", side = \"spanish\", port = true }\n";
    let hulk = "hulk = { nation = \"spanish\", kind = \"deep-draft\", track = \"cartagena\", strength = 2 }\n";
    let clean = [
        ARMADA,
        hulk,
        city,
        &step("sail", r#"units = ["martin"]; to = "0312""#),
    ]
    .concat();
    same_ruling(&clean, clean.replacen(plain, other, 1));
}

#[test]
fn json_is_the_same_as_toml() {
    let json: serde_json::Value = toml::from_str(&colony()).unwrap();
    same_ruling(&colony(), format!("{json:#}"));
}

#[rstest]
#[case::misspelt_key("silver = 3", "silvr = 3", 19, "did you mean `silver`?")]
#[case::misspelt_expectation(
    "silver = 3",
    "silver = 3\nexpct = \"legal\"",
    20,
    "did you mean `expect`?"
)]
#[case::misspelt_verb("\"lend\"", "\"lemd\"", 16, "did you mean `lend`?")]
#[case::misspelt_word("\"explored\"", "\"explord\"", 13, "did you mean `explored`?")]
#[case::misspelt_game_key("game =", "gmae =", 1, "did you mean `game`?")]
#[case::missing_field("silver = 3", "", 15, "`silver` is missing")]
#[case::no_verb("do = \"lend\"", "", 15, "no `do`")]
#[case::negative("silver = 3", "silver = -3", 19, "a number from 0")]
#[case::fraction("silver = 3", "silver = 3.5", 19, "a whole number")]
#[case::curly_quotes("\"blue\"\n", "“blue”\n", 18, "curly quotes")]
#[case::leading_zero("silver = 3", "silver = 0330", 19, "\"0330\"")]
#[case::marker_f("A = {", "F = {", 10, "3.7")]
#[case::fort_ten("state = \"explored\"", "fort = 10", 13, "3.10")]
#[case::later_format("game =", "format = 2\nnovelty = 1\ngame =", 1, "format 2")]
#[case::one_key_twice("silver = 3", "silver = 3\nSilver = 4", 20, "given twice")]
#[case::one_ship_twice("A = {", "a = { player = \"red\" }\nA = {", 11, "given twice")]
#[case::single_step_table("[[step]]", "[step]", 15, "[[step]]")]
fn what_cannot_be_read_gets_its_line_and_cause(
    #[case] good: &str,
    #[case] bad: &str,
    #[case] line: u32,
    #[case] cause: &str,
) {
    let desk = Desk::with((MAIN.to_owned() + &loan()).replace(good, bad));
    desk.run("check game.toml")
        .exits(2)
        .complains(&format!("game.toml:{line}:"))
        .complains(cause);
}

#[rstest]
#[case::deep_in_a_step(
    step(
        "surrender",
        "by = \"spain\"; kind = \"conditional\"; to = [\n{ victor = \"frence\" },\n]"
    ),
    "game.toml:22:",
    "`france`"
)]
#[case::two_spellings_of_a_nation("[position.nations.Spain]".to_owned(), "game.toml:16:", "given twice")]
#[case::a_decimal_comma("[position.nations.italy]\ntreasury = \"12,50\"".to_owned(), "game.toml:17:", "treasury")]
#[case::too_fine_a_sum("[position.nations.italy]\ntreasury = 1.00000000000000000001".to_owned(), "game.toml:17:", "treasury")]
fn nothing_is_guessed(#[case] addition: String, #[case] place: &str, #[case] cause: &str) {
    Desk::with(COLONY.to_owned() + &addition)
        .run("check game.toml")
        .exits(2)
        .complains(place)
        .complains(cause);
}

#[rstest]
#[case::empty(b"", "the file is empty")]
#[case::only_comments(b"# to do\n", "the file is empty")]
#[case::binary(b"PK\x03\x04\x00\x00", "not UTF-8 text")]
#[case::damaged("game = \"main\" # é".bytes().chain([0xff]).collect::<Vec<_>>(), "not UTF-8 text")]
#[case::utf16_unmarked(b"g\0a\0m\0e\0", "UTF-16 with no byte-order mark")]
#[case::utf16_cut(b"\xff\xfeg\0a", "not UTF-16LE text")]
#[case::marked_and_damaged(b"\xef\xbb\xbfgame = \"main\"\n# \xa3", "game.toml:2:")]
#[case::bad_json(b"{\"game\": \"main\",\n\"step\": [}", "game.toml:2:")]
#[case::json_key(b"{\"game\": \"main\",\n\n\"titel\": 1}", "game.toml:3:")]
#[case::json_comma(b"{\"game\": \"main\",}", "no comma after the last item")]
#[case::json_comment(b"// mine\n{}", "no comments")]
fn a_file_that_is_no_case_says_why(#[case] bytes: impl AsRef<[u8]>, #[case] cause: &str) {
    Desk::with(bytes)
        .run("check game.toml")
        .exits(2)
        .complains(cause);
}

#[test]
fn every_unreadable_step_is_reported() {
    let desk = Desk::with([MAIN, &step("lemd", ""), &loan(), &step("end-trun", "")].concat());
    desk.run("check game.toml")
        .exits(2)
        .complains("`step.1`")
        .complains("`step.3`");
}

#[test]
fn a_bare_3_10_is_not_3_1() {
    let fort = MAIN.replace(r#"state = "explored""#, "original-edge = true, fort = 1");
    let case = |id: &str| {
        fort.clone()
            + &step(
                "landfall",
                &format!("ship = \"A\"; tile = \"bay\"; cites = [{id}]"),
            )
    };
    Desk::new().pipe("test -", case("3.10")).exits(0);
    Desk::new().pipe("test -", case("3.1")).exits(1);
}
