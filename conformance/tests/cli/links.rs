//! Links, and files opened from their bytes.

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use conformance::CORPUS;
use miniz_oxide::deflate::compress_to_vec_zlib;
use referee_case::input::limits::LINK_BYTES;
use rstest::rstest;
use serde_json::{Value, json};

use crate::cli::desk::{MAIN, answer, reply};

/// Packed by another zlib. Links like it are out in the world, so neither file may change.
const LINK: &str = include_str!("../links/version-1.txt");
const HELD: &str = include_str!("../links/version-1.toml");

fn unlink(fragment: &str) -> Value {
    reply(&json!({ "op": "unlink", "fragment": fragment }))
}

#[track_caller]
fn refused(reply: &Value, why: &str) {
    assert!(reply["error"].as_str().unwrap().contains(why), "{reply}");
}

fn packed(bytes: &[u8]) -> String {
    let data = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(bytes, 1));
    format!("v1..{data}")
}

#[test]
fn a_link_of_version_1_opens_even_as_mail_leaves_it() {
    let (head, tail) = LINK.trim().split_at(40);
    for link in [LINK, &format!("<index.html#{head}\r\n {tail}>.")] {
        assert_eq!(unlink(link)["answer"], json!({ "text": HELD, "step": 1 }));
    }
    let drawn = answer(&json!({ "op": "draw", "source": HELD }));
    assert_eq!(drawn["steps"][0]["ruling"]["cites"], json!(["3.3"]));
}

#[test]
fn every_scenario_comes_back_whole() {
    for scenario in CORPUS.scenarios {
        let source = scenario.source().unwrap();
        let link = answer(&json!({ "op": "link", "source": source.text() }));
        assert_eq!(
            unlink(link["fragment"].as_str().unwrap())["answer"],
            json!({ "text": source.text(), "step": null })
        );
    }
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_is_damaged() {
    let link = LINK.trim();
    for at in 0..link.len() {
        refused(&unlink(&link[..at]), "damaged");
    }
    for at in "v1.1.".len()..link.len() {
        let other = if &link[at..=at] == "A" { "z" } else { "A" };
        let reply = unlink(&[&link[..at], other, &link[at + 1..]].concat());
        // Deflate has spare bits, and a change to one of those changes nothing.
        if reply["answer"]["text"] != HELD {
            refused(&reply, "damaged");
        }
    }
}

#[rstest]
#[case("v2.anything".to_owned(), "newer version")]
#[case("v0..AAAA".to_owned(), "damaged")]
#[case(LINK.replace("v1.1.", "v1.x."), "damaged")]
#[case(packed(&[0xff, 0xfe]), "damaged")]
#[case(packed(b"hello = 1"), "`game` is missing")]
#[case(packed(b"format = 2\ngame = 'main'"), "format 2")]
#[case(packed(&vec![b' '; LINK_BYTES + 1]), "too large")]
fn a_link_that_cannot_be_opened_says_why(#[case] link: String, #[case] why: &str) {
    refused(&unlink(&link), why);
}

#[test]
fn the_largest_link_that_is_made_opens() {
    let padded = |length: usize| MAIN.to_owned() + &"#".repeat(length - MAIN.len());
    let link = |text| reply(&json!({ "op": "link", "source": text }));
    let largest = link(padded(LINK_BYTES));
    let opened = unlink(largest["answer"]["fragment"].as_str().unwrap());
    assert_eq!(opened["answer"]["text"], padded(LINK_BYTES));
    refused(&link(padded(LINK_BYTES + 1)), "too large");
}

#[test]
fn a_file_opens_in_any_encoding_that_the_command_reads() {
    let text = "game = \"main\" # £\n";
    let decode = |bytes: &[u8]| reply(&json!({ "op": "decode", "bytes": STANDARD.encode(bytes) }));
    let marked = format!("\u{feff}{text}");
    let wide: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &wide, b"game = \"main\" # \xa3\r\n"] {
        assert_eq!(decode(bytes)["answer"]["text"], text);
    }
    refused(&decode(b"\x89PNG\r\n\0\0"), "this is not");
}
