//! Four-digit hexes, and the range between them.

use core::fmt;
use core::str::FromStr;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A hex of the map: two digits of column, then two of row.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Hex(u16);

/// The text or number is not a hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a hex is four digits, column then row, such as \"0330\"")]
#[non_exhaustive]
pub struct ParseHexError;

impl Hex {
    /// How many hexes four digits can name.
    pub(crate) const COUNT: usize = 10_000;

    /// A hex that the sheet names.
    pub(crate) const fn printed(column: u8, row: u8) -> Self {
        Self(u16::from_be_bytes([column, row]))
    }

    /// The hex in this column and row, each at most 99.
    pub fn new(column: u8, row: u8) -> Option<Self> {
        (column < 100 && row < 100).then_some(Self::printed(column, row))
    }

    /// Its first two digits.
    pub fn column(self) -> u8 {
        (self.0 >> 8) as u8
    }

    /// Its last two digits.
    pub fn row(self) -> u8 {
        self.0 as u8
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.column()) * 100 + usize::from(self.row())
    }

    /// A number that is quicker to come by than the index.
    pub(crate) fn code(self) -> usize {
        self.0.into()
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
