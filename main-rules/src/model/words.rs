//! The facts that a step reports from the table.

use serde::{Deserialize, Serialize};

use super::{Fort, is_default};

/// What a tile shows when it is turned face up, besides anything that the position says of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Face {
    /// It shows a treasure chest.
    #[serde(skip_serializing_if = "is_default")]
    pub treasure: bool,
    /// The number of the fort on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fort: Option<Fort>,
    /// It will not fit, and leaves a blank space.
    #[serde(skip_serializing_if = "is_default")]
    pub blank: bool,
}

impl Face {
    /// Plain sea.
    pub const SEA: Self = Self {
        treasure: false,
        fort: None,
        blank: false,
    };
    /// A treasure chest.
    pub const TREASURE: Self = Self {
        treasure: true,
        ..Self::SEA
    };
    /// A tile that will not fit.
    pub const BLANK: Self = Self {
        blank: true,
        ..Self::SEA
    };

    /// The same with a fort.
    #[must_use]
    pub fn with_fort(self, fort: Fort) -> Self {
        Self {
            fort: Some(fort),
            ..self
        }
    }
}

/// A kind of sailing card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Card {
    /// A Functional Card.
    Functional,
    /// A Modifier.
    Modifier,
}

/// Who declined action at Ship Ahoy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Decliner {
    /// The challenger, whatever the other ship did.
    Challenger,
    /// The challenged ship alone.
    Challenged,
    /// Neither ship.
    Neither,
}

/// What a battle did to a fort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FortFate {
    /// It leaves the tile.
    Destroyed,
    /// It passes to the arriving ship's nation.
    Captured,
}
