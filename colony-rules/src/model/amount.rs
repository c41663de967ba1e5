//! Money and points, exact to two decimal places.

use core::fmt;
use core::ops::{Add, Neg, Sub};

use serde::de::{self, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A thousand million, in hundredths: far inside what a JSON number holds exactly.
const LIMIT: u64 = 100_000_000_000;

macro_rules! amount {
    ($(#[$meta:meta])* $name:ident) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(i64);

        impl $name {
            /// Nothing.
            pub const ZERO: Self = Self(0);

            /// The most that a position may hold.
            pub(crate) const MOST: Self = Self(LIMIT as i64);

            /// A whole amount.
            pub const fn whole(amount: i32) -> Self {
                Self(amount as i64 * 100)
            }

            /// An amount counted in hundredths.
            pub const fn from_hundredths(hundredths: i64) -> Self {
                Self(hundredths)
            }

            /// The amount in hundredths.
            pub const fn hundredths(self) -> i64 {
                self.0
            }

            /// Whether a position may hold it.
            pub(crate) const fn in_range(self) -> bool {
                self.0.unsigned_abs() <= Self::MOST.0 as u64
            }
        }

        impl Add for $name {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self(self.0.saturating_add(other.0))
            }
        }

        impl Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0.saturating_sub(other.0))
            }
        }

        impl Neg for $name {
            type Output = Self;
            fn neg(self) -> Self {
                Self(self.0.saturating_neg())
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                match self.0 % 100 {
                    0 => serializer.serialize_i64(self.0 / 100),
                    _ => serializer.serialize_f64(self.0 as f64 / 100.0),
                }
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_newtype_struct(stringify!($name), Hundredths).map(Self)
            }
        }

        #[cfg(feature = "schemars")]
        impl schemars::JsonSchema for $name {
            fn schema_name() -> alloc::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({ "type": "number", "description": "At most two decimal places." })
            }
        }
    };
}

amount! {
    /// Pounds, exact to the penny. A position holds at most a thousand million either way.
    Money
}

amount! {
    /// Colonial points for each turn, exact to the hundredth.
    Points
}

impl Money {
    pub(crate) fn times(self, count: u32) -> Self {
        Self(self.0.saturating_mul(count.into()))
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, pounds, pence) = parts(self.0);
        match pence {
            0 => write!(f, "{sign}£{pounds}"),
            _ => write!(f, "{sign}£{pounds}.{pence:02}"),
        }
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, whole, part) = parts(self.0);
        match part {
            0 => write!(f, "{sign}{whole}"),
            _ if part % 10 == 0 => write!(f, "{sign}{whole}.{}", part / 10),
            _ => write!(f, "{sign}{whole}.{part:02}"),
        }
    }
}

fn parts(hundredths: i64) -> (&'static str, u64, u64) {
    let sign = if hundredths < 0 { "-" } else { "" };
    let size = hundredths.unsigned_abs();
    (sign, size / 100, size % 100)
}

/// Reads a number as hundredths, refusing whatever it would have to round.
struct Hundredths;

impl<'de> Visitor<'de> for Hundredths {
    type Value = i64;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an amount of at most a thousand million, with at most two decimal places")
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, inner: D) -> Result<i64, D::Error> {
        inner.deserialize_any(self)
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<i64, E> {
        exact(value as f64).ok_or_else(|| E::invalid_value(Unexpected::Signed(value), &self))
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<i64, E> {
        exact(value as f64).ok_or_else(|| E::invalid_value(Unexpected::Unsigned(value), &self))
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<i64, E> {
        exact(value).ok_or_else(|| E::invalid_value(Unexpected::Float(value), &self))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<i64, E> {
        let decimals = text.split_once('.').map_or("", |(_, decimals)| decimals);
        let short = decimals.trim_end_matches('0').len() <= 2;
        let value = text.parse().ok().filter(|_| short).and_then(exact);
        value.ok_or_else(|| E::invalid_value(Unexpected::Str(text), &self))
    }
}

/// The hundredths that this float is the nearest float to, if there are any in range.
fn exact(value: f64) -> Option<i64> {
    let nearest = (value * 100.0 + 0.5_f64.copysign(value)) as i64;
    (nearest.unsigned_abs() <= LIMIT && nearest as f64 / 100.0 == value).then_some(nearest)
}
