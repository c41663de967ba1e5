//! Ship letters (3.7) and fort numbers (3.10).

use main_rules::{Fort, Marker, Nation};
use rstest::rstest;
use serde::Deserialize;
use serde::de::IntoDeserializer;
use serde::de::value::Error;

#[rstest]
#[case('A', Some(Nation::Spanish))]
#[case('e', Some(Nation::Spanish))]
#[case('F', None)]
#[case('G', None)]
#[case('H', Some(Nation::English))]
#[case('I', Some(Nation::English))]
#[case('l', Some(Nation::English))]
#[case('M', None)]
#[case('3', None)]
fn a_letter_tells_the_nation(#[case] letter: char, #[case] nation: Option<Nation>) {
    let marker = Marker::new(letter).unwrap();
    assert_eq!(marker.nation(), nation);
    assert_eq!(marker.letter(), letter.to_ascii_uppercase());
}

#[rstest]
#[case(0, None)]
#[case(1, Some(Nation::English))]
#[case(5, Some(Nation::English))]
#[case(6, Some(Nation::Spanish))]
#[case(9, Some(Nation::Spanish))]
#[case(10, None)]
fn a_number_tells_the_nation(#[case] number: u32, #[case] nation: Option<Nation>) {
    assert_eq!(Fort(number).nation(), nation);
}

fn read(value: impl IntoDeserializer<'static, Error>) -> Result<Marker, Error> {
    Marker::deserialize(value.into_deserializer())
}

#[test]
fn one_letter_or_digit_is_read() {
    assert_eq!(read("h"), Ok(Marker::H));
    assert_eq!(read(3_u64).unwrap().to_string(), "3");
    assert_eq!(read(3_i64).unwrap().to_string(), "3");
}

#[rstest]
#[case(read(""))]
#[case(read("Revenge"))]
#[case(read("?"))]
#[case(read(12_u64))]
#[case(read(-1_i64))]
#[case(read(true))]
fn anything_else_is_refused_under_its_clause(#[case] result: Result<Marker, Error>) {
    assert!(result.unwrap_err().to_string().contains("3.7"));
}
