//! The errata's small tables: hexes, nationalities, stripes, seasons and case numbers.

use armada_rules::{Clause, Hex, HexColumns, Kind, Month, Nation, Season, Side, Site};
use rstest::rstest;

#[rstest]
#[case("1010", "1112", 2, 3)]
#[case("0623", "0724", 1, 2)]
#[case("0716", "0815", 1, 2)]
#[case("1010", "1109", 2, 1)]
#[case("1010", "1014", 4, 4)]
#[case("1010", "1410", 4, 4)]
fn range_under_each_layout(
    #[case] from: Hex,
    #[case] to: Hex,
    #[case] even_low: u32,
    #[case] odd_low: u32,
) {
    assert_eq!(from.range(to, HexColumns::EvenLow), even_low);
    assert_eq!(from.range(to, HexColumns::OddLow), odd_low);
}

#[rstest]
#[case("0330", Some((3, 30)))]
#[case("330", Some((3, 30)))]
#[case("9999", Some((99, 99)))]
#[case("33", None)]
#[case("10100", None)]
#[case("+330", None)]
#[case("", None)]
fn a_hex_is_four_digits(#[case] text: &str, #[case] due: Option<(u8, u8)>) {
    assert_eq!(
        text.parse::<Hex>()
            .ok()
            .map(|hex| (hex.column(), hex.row())),
        due
    );
}

#[test]
fn the_merged_sea_area_is_the_four_printed_runs() {
    let all = (0..100).flat_map(|column| (0..100).filter_map(move |row| Hex::new(column, row)));
    let merged: Vec<_> = all
        .filter(|hex| hex.is_in_merged_sea_area())
        .map(|hex| hex.to_string())
        .collect();
    let runs = [523..=526, 623..=626, 716..=724, 815..=824];
    let printed: Vec<_> = runs
        .into_iter()
        .flatten()
        .map(|number| format!("{number:04}"))
        .collect();
    assert_eq!(merged, printed);
}

#[rstest]
#[case(Nation::English, Side::English, Some(Side::English), false)]
#[case(Nation::Dutch, Side::English, None, false)]
#[case(Nation::ScottishProtestant, Side::English, None, false)]
#[case(Nation::EnglishAlly, Side::English, None, false)]
#[case(Nation::Spanish, Side::Spanish, Some(Side::Spanish), false)]
#[case(Nation::Italian, Side::Spanish, Some(Side::Spanish), false)]
#[case(Nation::Walloon, Side::Spanish, Some(Side::Spanish), false)]
#[case(Nation::Burgundian, Side::Spanish, Some(Side::Spanish), false)]
#[case(Nation::German, Side::Spanish, Some(Side::Spanish), false)]
#[case(Nation::ScottishCatholic, Side::Spanish, None, true)]
#[case(Nation::IrishRebel, Side::Spanish, None, true)]
#[case(Nation::SpanishAlly, Side::Spanish, None, true)]
fn who_plays_pays_and_raises_again(
    #[case] nation: Nation,
    #[case] side: Side,
    #[case] payer: Option<Side>,
    #[case] lost_for_good: bool,
) {
    assert_eq!(
        (
            nation.side(),
            nation.maintained_by(),
            nation.is_lost_for_good()
        ),
        (side, payer, lost_for_good)
    );
}

#[rstest]
#[case(0, Some(Kind::DeepDraft))]
#[case(1, Some(Kind::ShallowSail))]
#[case(2, Some(Kind::Oared))]
#[case(3, None)]
fn stripes_mark_the_draft(#[case] stripes: u8, #[case] kind: Option<Kind>) {
    assert_eq!(Kind::from_stripes(stripes), kind);
}

#[rstest]
#[case(Month::April, Season::AprilToSeptember)]
#[case(Month::September, Season::AprilToSeptember)]
#[case(Month::October, Season::OctoberAndWinter)]
#[case(Month::Winter, Season::OctoberAndWinter)]
fn the_sections_of_the_wind_table(#[case] month: Month, #[case] season: Season) {
    assert_eq!(month.season(), season);
}

#[rstest]
#[case("Cartegena", "cartagena")]
#[case("MÁLAGA", "malaga")]
#[case("Catholic Netherlands", "catholic-netherlands")]
#[case("Lisbon", "Lisbon")]
fn only_places_that_the_errata_name_are_respelled(#[case] typed: &str, #[case] read: &str) {
    assert_eq!(Site::new(typed).as_str(), read);
}

#[rstest]
#[case("6.2", &["6.21"])]
#[case("7.0", &["7.0/disengage", "7.0/one-hex"])]
#[case("12.13", &["12.11"])]
#[case("12.14", &["12.12"])]
#[case("12.22", &["12.22", "12.22"])]
#[case("12.23", &["12.22"])]
#[case("13.21", &["13.2", "13.21/coastal"])]
#[case("13.22", &["13.2", "13.22"])]
#[case("13.23", &["13.2"])]
#[case("13.24", &["13.21/coastal"])]
#[case("13.25", &["13.2"])]
#[case("13.27", &[])]
fn moved_numbers_are_followed_once(#[case] id: &str, #[case] due: &[&str]) {
    let found: Vec<_> = Clause::resolve(id)
        .iter()
        .map(|citation| citation.clause.id())
        .collect();
    assert_eq!(found, due);
}

#[test]
fn words_parse_as_in_a_case_file() {
    assert_eq!("irish-rebel".parse(), Ok(Nation::IrishRebel));
    assert_eq!("spain".parse(), Ok(Side::Spanish));
    assert_eq!("6.53".parse(), Ok(Clause::Interception));
    assert!("March".parse::<Month>().is_err());
    assert_eq!(Kind::ALL.len(), 5);
}
