//! A counter's figure at each of its steps.

use alloc::vec::Vec;
use core::fmt;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// A figure at each step that a counter has left, the present step first: `[8, 4]`, or just `6`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(transparent)]
pub struct Steps(pub Vec<u16>);

impl From<u16> for Steps {
    fn from(figure: u16) -> Self {
        Self([figure].into())
    }
}

impl<const N: usize> From<[u16; N]> for Steps {
    fn from(figures: [u16; N]) -> Self {
        Self(figures.into())
    }
}

impl<'de> Deserialize<'de> for Steps {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_newtype_struct("Strength", StepsVisitor)
    }
}

struct StepsVisitor;

impl<'de> Visitor<'de> for StepsVisitor {
    type Value = Steps;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number from 0 to 65535, or a list with one for each step")
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, inner: D) -> Result<Steps, D::Error> {
        inner.deserialize_any(self)
    }

    fn visit_u64<E: de::Error>(self, figure: u64) -> Result<Steps, E> {
        let wrong = |_| E::invalid_value(de::Unexpected::Unsigned(figure), &self);
        u16::try_from(figure).map(Steps::from).map_err(wrong)
    }

    fn visit_i64<E: de::Error>(self, figure: i64) -> Result<Steps, E> {
        let wrong = |_| E::invalid_value(de::Unexpected::Signed(figure), &self);
        u16::try_from(figure).map(Steps::from).map_err(wrong)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, figures: A) -> Result<Steps, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(figures)).map(Steps)
    }
}

#[cfg(feature = "schemars")]
impl schemars::JsonSchema for Steps {
    fn schema_name() -> alloc::borrow::Cow<'static, str> {
        "Steps".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({
            "description": "A figure at each step left, the present step first; or one figure.",
            "type": ["integer", "array"],
            "minimum": 0,
            "maximum": 65535,
            "items": { "type": "integer", "minimum": 0, "maximum": 65535 },
        })
    }
}
