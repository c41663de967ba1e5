//! The parts of orders, and what a turn remembers of them.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{is_default, one, pair};
use crate::{Era, Exit, Item, LandUnit, Name, Nation, Pair, SurrenderKind, Term};

/// Something paid for, which arrives as the next turn begins.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct Order {
    /// What was bought.
    pub item: Item,
    /// The name of the new piece, or of the fort, port or territory that the work is for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    /// For a new fort, which of the two kinds it is.
    #[serde(rename = "type", default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<Era>,
    /// How many.
    #[serde(default = "one")]
    pub count: u32,
}

impl Order {
    /// An order that names nothing.
    pub fn new(item: Item, count: u32) -> Self {
        Self {
            item,
            name: None,
            kind: None,
            count,
        }
    }
}

/// One victor of a surrender, and what it takes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct Claim {
    /// The victor.
    pub victor: Nation,
    /// The term that it picks, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub term: Option<Term>,
    /// For term A, the territories ceded.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub territories: Vec<Name>,
    /// For term C or D, the ships handed over or scuttled.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub ships: Vec<Name>,
    /// For term E, the land units disbanded, one entry for each.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub units: Vec<LandUnit>,
}

impl Claim {
    /// A claim that names nothing.
    pub fn new(victor: Nation, term: Option<Term>) -> Self {
        Self {
            victor,
            term,
            territories: Vec::new(),
            ships: Vec::new(),
            units: Vec::new(),
        }
    }

    /// The one spelling of this claim.
    pub(crate) fn sorted(mut self) -> Self {
        self.territories.sort();
        self.ships.sort();
        self.units.sort();
        self
    }
}

/// One shot of a volley.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct Shot {
    /// The ship or fort that fires.
    pub by: Name,
    /// The ship or fort that it fires at.
    pub at: Name,
    /// The roll to hit, from 1 to 10.
    pub roll: u32,
    /// The roll for a solid hit, from 1 to 10. Only a hit that might leave its target standing needs it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub solid_roll: Option<u32>,
}

impl Shot {
    /// A shot with its dice.
    pub fn new(by: Name, at: Name, roll: u32, solid_roll: Option<u32>) -> Self {
        Self {
            by,
            at,
            roll,
            solid_roll,
        }
    }
}

/// A diplomatic act of the present turn. Orders are simultaneous, so a turn remembers these in
/// order to rule the same whichever is entered first.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Act {
    /// One nation declared war on another.
    DeclaredWar { by: Nation, on: Nation },
    /// Two nations allied.
    Allied { between: Pair },
    /// One nation left its alliance with another, and how.
    LeftAlliance { by: Nation, with: Nation, how: Exit },
    /// Two nations signed a pact of this many turns.
    SignedPact { between: Pair, turns: u32 },
    /// One nation broke its pact with another.
    BrokePact { by: Nation, with: Nation },
    /// Two nations negotiated a peace.
    MadePeace { between: Pair },
    /// One nation surrendered to the victor of the claim.
    Surrendered {
        by: Nation,
        kind: SurrenderKind,
        claim: Claim,
    },
}

impl Act {
    /// The two nations, the one that acted first.
    pub(crate) fn nations(&self) -> Pair {
        match *self {
            Self::Allied { between }
            | Self::SignedPact { between, .. }
            | Self::MadePeace { between } => between,
            Self::DeclaredWar { by, on: with }
            | Self::LeftAlliance { by, with, .. }
            | Self::BrokePact { by, with } => [by, with],
            Self::Surrendered { by, ref claim, .. } => [by, claim.victor],
        }
    }

    pub(crate) fn concerns(&self, between: Pair) -> bool {
        let [one, other] = self.nations();
        pair(one, other) == between
    }

    /// The one spelling of this act.
    pub(crate) fn sorted(mut self) -> Self {
        match &mut self {
            Self::Allied { between }
            | Self::SignedPact { between, .. }
            | Self::MadePeace { between } => between.sort(),
            Self::Surrendered { claim, .. } => *claim = claim.clone().sorted(),
            _ => {}
        }
        self
    }
}
