//! A city, and what a case file says of it.

use serde::{Deserialize, Serialize};

use super::{Hex, Side};

/// A city, as the map prints it (3.1).
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Written", into = "Written")]
#[non_exhaustive]
pub struct City {
    /// Its hex.
    pub hex: Hex,
    /// The side whose country it is in.
    pub side: Option<Side>,
    /// Whether it is known to be in neither's. With no `side` and without this, that is assumed.
    pub neutral: bool,
    /// Whether it has the anchor. The four cities of 15.31 are ports whatever is given.
    pub port: bool,
    /// Whether it is known to have none. With no `port` and without this, that is assumed.
    pub portless: bool,
    /// Whether it has the fortress symbol.
    pub fortress: Option<bool>,
    /// The figure left of the slash. No clause of the errata uses it.
    pub victory_points: Option<u16>,
    /// The figure right of the slash. Corunna and Santander have 10 whatever is given.
    pub activation_value: Option<u16>,
}

impl City {
    /// A city of which only the hex is known. It is taken to be neutral, and to have no port.
    pub fn new(hex: Hex) -> Self {
        Self {
            hex,
            side: None,
            neutral: false,
            portless: false,
            port: false,
            fortress: None,
            victory_points: None,
            activation_value: None,
        }
    }

    /// A side's port with no fortress.
    pub fn port(hex: Hex, side: Side, activation_value: u16) -> Self {
        Self {
            side: Some(side),
            port: true,
            fortress: Some(false),
            activation_value: Some(activation_value),
            ..Self::new(hex)
        }
    }

    /// The same city, with a fortress.
    #[must_use]
    pub fn fortified(mut self) -> Self {
        self.fortress = Some(true);
        self
    }
}

table! {
    /// A city, as the map prints it (3.1).
    #[serde(rename = "City")]
    pub struct Written {
        /// Its hex.
        hex: Hex,
        /// The side whose country it is in, or `neutral`. If left out, it is taken to be neutral.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        side: Option<Country>,
        /// Whether it has the anchor; taken to be false if left out. The four cities of 15.31 are
        /// ports whatever is given.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        port: Option<bool>,
        /// Whether it has the fortress symbol.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        fortress: Option<bool>,
        /// The figure left of the slash. No clause of the errata uses it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        victory_points: Option<u16>,
        /// The figure right of the slash. Corunna and Santander have 10 whatever is given.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        activation_value: Option<u16>,
    }
}

/// Whose country a city is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
enum Country {
    /// England's, or an ally's.
    #[serde(alias = "england")]
    English,
    /// Spain's, or an ally's.
    #[serde(alias = "spain")]
    Spanish,
    /// Neither side's.
    Neutral,
}

impl From<Written> for City {
    fn from(written: Written) -> Self {
        Self {
            hex: written.hex,
            side: match written.side {
                Some(Country::English) => Some(Side::English),
                Some(Country::Spanish) => Some(Side::Spanish),
                Some(Country::Neutral) | None => None,
            },
            neutral: written.side == Some(Country::Neutral),
            port: written.port == Some(true),
            portless: written.port == Some(false),
            fortress: written.fortress,
            victory_points: written.victory_points,
            activation_value: written.activation_value,
        }
    }
}

impl From<City> for Written {
    fn from(city: City) -> Self {
        Self {
            hex: city.hex,
            side: match city.side {
                Some(Side::English) => Some(Country::English),
                Some(Side::Spanish) => Some(Country::Spanish),
                None => city.neutral.then_some(Country::Neutral),
            },
            port: (city.port || city.portless).then_some(city.port),
            fortress: city.fortress,
            victory_points: city.victory_points,
            activation_value: city.activation_value,
        }
    }
}

#[cfg(feature = "schemars")]
impl schemars::JsonSchema for City {
    fn schema_name() -> alloc::borrow::Cow<'static, str> {
        "City".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        Written::json_schema(generator)
    }
}
