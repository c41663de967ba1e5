//! The names of cities and activation areas.

use alloc::string::String;
use core::fmt;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::Name;

/// The name of a city, activation hex or area, and so of its slot on the tracks.
///
/// The places that the errata name are words of the game, read in any letter case: `corunna`,
/// `santander`, `malaga`, `cartagena`, `valencia`, `barcelona`, `germany`, `lorraine`,
/// `catholic-netherlands` and `protestant-netherlands`. Any other name stays as typed.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct Site(Name);

impl Site {
    pub(crate) const CORRECTED_PORTS: [&str; 2] = ["corunna", "santander"];
    pub(crate) const WINTER_YARDS: [&str; 4] = ["malaga", "cartagena", "valencia", "barcelona"];
    pub(crate) const NETHERLANDS: [&str; 2] = ["catholic-netherlands", "protestant-netherlands"];
    pub(crate) const LORRAINE: &str = "lorraine";
    pub(crate) const AREAS: [&str; 4] = [
        Self::NETHERLANDS[0],
        Self::NETHERLANDS[1],
        Self::LORRAINE,
        "germany",
    ];

    /// Makes a name from any text.
    pub fn new(text: &str) -> Self {
        let folded = text.trim().to_lowercase().replace([' ', '_'], "-");
        let folded = match folded.as_str() {
            "cartegena" => "cartagena",
            "málaga" => "malaga",
            other => other,
        };
        let words = Self::CORRECTED_PORTS
            .iter()
            .chain(&Self::WINTER_YARDS)
            .chain(&Self::AREAS);
        let word = words.copied().find(|&word| word == folded);
        Self(Name::new(word.unwrap_or(text)))
    }

    /// The name, as rulings print it.
    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }

    pub(crate) fn has_corrected_value(&self) -> bool {
        Self::CORRECTED_PORTS.contains(&self.as_str())
    }

    pub(crate) fn name(&self) -> &Name {
        &self.0
    }

    pub(crate) fn as_key(&self) -> String {
        self.0.as_key()
    }
}

impl From<&str> for Site {
    fn from(text: &str) -> Self {
        Self::new(text)
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<'de> Deserialize<'de> for Site {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_newtype_struct("City", SiteVisitor)
    }
}

struct SiteVisitor;

impl<'de> Visitor<'de> for SiteVisitor {
    type Value = Site;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the name of a city or area")
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, inner: D) -> Result<Site, D::Error> {
        inner.deserialize_str(self)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Site, E> {
        Ok(Site::new(text))
    }
}

impl From<String> for Site {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl AsRef<str> for Site {
    fn as_ref(&self) -> &str {
        self.as_str()
    }
}
