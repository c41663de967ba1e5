//! Four-digit hexes, and the range between them.

use core::fmt;
use core::str::FromStr;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::HexColumns;

/// A hex of the map: two digits of column, then two of row.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Hex(u16);

/// The text or number is not a hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a hex is four digits, column then row, such as \"0330\"")]
#[non_exhaustive]
pub struct ParseHexError;

/// Columns across and rows down, from a hex in a high column.
const NEXT_TO: [(i8, i8); 6] = [(-1, -1), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 0)];
#[rustfmt::skip]
const WITHIN_TWO: [(i8, i8); 19] = [
    (-2, -1), (-2, 0), (-2, 1),
    (-1, -2), (-1, -1), (-1, 0), (-1, 1),
    (0, -2), (0, -1), (0, 0), (0, 1), (0, 2),
    (1, -2), (1, -1), (1, 0), (1, 1),
    (2, -1), (2, 0), (2, 1),
];

impl Hex {
    /// How many hexes four digits can name.
    pub(crate) const COUNT: usize = 10_000;
    /// The hex on which the Lorraine track depends (9.12).
    pub(crate) const LORRAINE: Self = Self(u16::from_be_bytes([29, 18]));

    /// The hex in this column and row, each at most 99.
    pub fn new(column: u8, row: u8) -> Option<Self> {
        (column < 100 && row < 100).then_some(Self(u16::from_be_bytes([column, row])))
    }

    /// Its first two digits.
    pub fn column(self) -> u8 {
        (self.0 >> 8) as u8
    }

    /// Its last two digits.
    pub fn row(self) -> u8 {
        self.0 as u8
    }

    /// How many hexes away another is.
    pub fn range(self, other: Self, columns: HexColumns) -> u32 {
        let ((q, r), (other_q, other_r)) = (self.axial(columns), other.axial(columns));
        let (across, down) = (q - other_q, r - other_r);
        (across.unsigned_abs() + down.unsigned_abs() + (across + down).unsigned_abs()) / 2
    }

    /// The hexes that touch it, in order of their numbers.
    pub fn neighbours(self, columns: HexColumns) -> impl Iterator<Item = Self> {
        self.offset_by(&NEXT_TO, columns)
    }

    /// The hexes at range two or less, itself included.
    pub(crate) fn within_two(self, columns: HexColumns) -> impl Iterator<Item = Self> {
        self.offset_by(&WITHIN_TWO, columns)
    }

    fn offset_by(
        self,
        offsets: &'static [(i8, i8)],
        columns: HexColumns,
    ) -> impl Iterator<Item = Self> {
        let low = self.column().is_multiple_of(2) == (columns == HexColumns::EvenLow);
        offsets.iter().filter_map(move |&(across, down)| {
            let down = down + i8::from(low && across % 2 != 0);
            Self::new(
                self.column().wrapping_add_signed(across),
                self.row().wrapping_add_signed(down),
            )
        })
    }

    /// Whether it is one of the 27 hexes that the errata put in one sea area, with a Southerly wind.
    pub fn is_in_merged_sea_area(self) -> bool {
        matches!(
            (self.column(), self.row()),
            (5 | 6, 23..=26) | (7, 16..=24) | (8, 15..=24)
        )
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.column()) * 100 + usize::from(self.row())
    }

    /// A number that is quicker to come by than the index.
    pub(crate) fn code(self) -> usize {
        self.0.into()
    }

    fn axial(self, columns: HexColumns) -> (i32, i32) {
        let q = i32::from(self.column());
        (q, i32::from(self.row()) - slant(q, columns))
    }

    fn from_number(number: u64) -> Result<Self, ParseHexError> {
        let digits = u8::try_from(number / 100)
            .ok()
            .zip(u8::try_from(number % 100).ok());
        digits
            .and_then(|(column, row)| Self::new(column, row))
            .ok_or(ParseHexError)
    }
}

/// How many rows a straight line of hexes has dropped by this column.
fn slant(column: i32, columns: HexColumns) -> i32 {
    match columns {
        HexColumns::EvenLow => (column + 1) >> 1,
        HexColumns::OddLow => column >> 1,
    }
}

impl FromStr for Hex {
    type Err = ParseHexError;

    /// Reads four digits, or three where the leading zero was dropped.
    fn from_str(text: &str) -> Result<Self, ParseHexError> {
        if !matches!(text.len(), 3 | 4) || !text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(ParseHexError);
        }
        Self::from_number(text.parse().map_err(|_| ParseHexError)?)
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}{:02}", self.column(), self.row())
    }
}

impl fmt::Debug for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Hex {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Hex {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_newtype_struct("Hex", HexVisitor)
    }
}

struct HexVisitor;

impl<'de> Visitor<'de> for HexVisitor {
    type Value = Hex;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a hex such as \"0330\"")
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, inner: D) -> Result<Hex, D::Error> {
        inner.deserialize_any(self)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Hex, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Hex, E> {
        Hex::from_number(number).map_err(E::custom)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Hex, E> {
        self.visit_u64(number.try_into().map_err(|_| E::custom(ParseHexError))?)
    }
}

#[cfg(feature = "schemars")]
impl schemars::JsonSchema for Hex {
    fn schema_name() -> alloc::borrow::Cow<'static, str> {
        "Hex".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({
            "type": "string",
            "pattern": "^[0-9]{4}$",
            "description": "A hex: two digits of column, then two of row.",
        })
    }
}
