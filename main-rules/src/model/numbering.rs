//! Ship letters (3.7) and fort numbers (3.10).

use core::fmt;
use core::ops::RangeInclusive;
use core::str::FromStr;

use serde::de::{self, Deserializer, Visitor};
use serde::{Deserialize, Serialize, Serializer};

use crate::UnknownWord;

pub(crate) const SPANISH_SHIPS: RangeInclusive<char> = Marker::A.0..=Marker::E.0;
pub(crate) const ENGLISH_SHIPS: RangeInclusive<char> = Marker::H.0..=Marker::L.0;
pub(crate) const ENGLISH_FORTS: RangeInclusive<u32> = 1..=5;
pub(crate) const SPANISH_FORTS: RangeInclusive<u32> = 6..=9;

/// One of the two nations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Nation {
    /// Ships A to E and forts 6 to 9.
    #[serde(alias = "spain")]
    Spanish,
    /// Ships H to L and forts 1 to 5.
    #[serde(alias = "england")]
    English,
}

impl fmt::Display for Nation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Spanish => "Spanish",
            Self::English => "English",
        })
    }
}

/// What is written on a ship's marker, as a capital.
///
/// It holds any one letter or digit, so that a wrong one can be ruled on under 3.7.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Marker(char);

impl Marker {
    /// Spanish ship A.
    pub const A: Self = Self('A');
    /// Spanish ship B.
    pub const B: Self = Self('B');
    /// Spanish ship C.
    pub const C: Self = Self('C');
    /// Spanish ship D.
    pub const D: Self = Self('D');
    /// Spanish ship E.
    pub const E: Self = Self('E');
    /// English ship H.
    pub const H: Self = Self('H');
    /// English ship I.
    pub const I: Self = Self('I');
    /// English ship J.
    pub const J: Self = Self('J');
    /// English ship K.
    pub const K: Self = Self('K');
    /// English ship L.
    pub const L: Self = Self('L');

    /// The ten markers of the game, in order.
    pub const ALL: [Self; 10] = [
        Self::A,
        Self::B,
        Self::C,
        Self::D,
        Self::E,
        Self::H,
        Self::I,
        Self::J,
        Self::K,
        Self::L,
    ];

    /// The marker that bears this letter or digit, in either case.
    pub fn new(letter: char) -> Option<Self> {
        letter
            .is_alphanumeric()
            .then(|| Self(letter.to_ascii_uppercase()))
    }

    /// The letter or digit.
    pub fn letter(self) -> char {
        self.0
    }

    /// 3.7: the nation that has this letter, if either does.
    pub fn nation(self) -> Option<Nation> {
        match self.0 {
            letter if SPANISH_SHIPS.contains(&letter) => Some(Nation::Spanish),
            letter if ENGLISH_SHIPS.contains(&letter) => Some(Nation::English),
            _ => None,
        }
    }

    /// Its place in [`Marker::ALL`].
    pub(crate) fn slot(self) -> Option<usize> {
        let after = |first: Self| self.0 as usize - first.0 as usize;
        match self.nation()? {
            Nation::Spanish => Some(after(Self::A)),
            Nation::English => Some(after(Self::H) + Self::ALL.len() / 2),
        }
    }
}

impl fmt::Display for Marker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Marker {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        let marker = text.parse().ok().and_then(Self::new);
        marker.ok_or_else(|| UnknownWord::new(text, "Marker"))
    }
}

impl Serialize for Marker {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.encode_utf8(&mut [0; 4]))
    }
}

impl<'de> Deserialize<'de> for Marker {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_newtype_struct("Marker", MarkerVisitor)
    }
}

struct MarkerVisitor;

impl<'de> Visitor<'de> for MarkerVisitor {
    type Value = Marker;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("one letter, A to E or H to L (3.7)")
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, inner: D) -> Result<Marker, D::Error> {
        inner.deserialize_any(self)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Marker, E> {
        text.parse().map_err(|_| {
            E::custom(format_args!(
                "`{text}` is no ship marker: under 3.7 a ship has one letter, A to E or H to L"
            ))
        })
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Marker, E> {
        self.visit_str(&alloc::format!("{number}"))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Marker, E> {
        self.visit_str(&alloc::format!("{number}"))
    }
}

#[cfg(feature = "schemars")]
impl schemars::JsonSchema for Marker {
    fn schema_name() -> alloc::borrow::Cow<'static, str> {
        "Marker".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({
            "type": "string",
            "pattern": "^[A-Za-z0-9]$",
            "description": "A ship's letter: A to E are Spanish, H to L English (3.7)."
        })
    }
}

/// A fort's number. It holds any number, so that a wrong one can be ruled on under 3.10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct Fort(pub u32);

impl Fort {
    /// The nine forts of the game, in order.
    pub const ALL: [Self; 9] = [
        Self(1),
        Self(2),
        Self(3),
        Self(4),
        Self(5),
        Self(6),
        Self(7),
        Self(8),
        Self(9),
    ];

    /// 3.10: the nation that has this number, if either does.
    pub fn nation(self) -> Option<Nation> {
        match self.0 {
            number if ENGLISH_FORTS.contains(&number) => Some(Nation::English),
            number if SPANISH_FORTS.contains(&number) => Some(Nation::Spanish),
            _ => None,
        }
    }
}

impl fmt::Display for Fort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
