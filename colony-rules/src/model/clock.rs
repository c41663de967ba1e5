//! Whatever binds for a number of turns.

use serde::{Deserialize, Serialize};

use crate::{BanKind, Nation, Pair, Turn};

/// A pact, an enforced peace or a bar on allying, as a position lists it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct Treaty {
    /// The two nations that it binds.
    pub between: Pair,
    /// The last turn in which it binds.
    pub until: Turn,
}

impl Treaty {
    /// A treaty that binds to the end of turn `until`.
    pub fn new(between: Pair, until: Turn) -> Self {
        Self { between, until }
    }
}

/// A share of income owed under term B, as a position lists it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct Tribute {
    /// The nation that pays.
    pub payer: Nation,
    /// The nation that is paid.
    pub payee: Nation,
    /// The share, from 1 to 100.
    pub percent: u32,
    /// The first turn in which it is paid. Left out, it is paid already.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<Turn>,
    /// The last turn in which it is paid.
    pub until: Turn,
}

impl Tribute {
    /// A tribute that is paid from now to turn `until`.
    pub fn new(payer: Nation, payee: Nation, percent: u32, until: Turn) -> Self {
        Self {
            payer,
            payee,
            percent,
            from: None,
            until,
        }
    }
}

/// A ban under term F, G or H, as a position lists it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct Ban {
    /// The nation that it binds.
    pub nation: Nation,
    /// What it forbids.
    pub on: BanKind,
    /// The first turn in which it binds. Left out, it binds already.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<Turn>,
    /// The last turn in which it binds.
    pub until: Turn,
}

impl Ban {
    /// A ban that binds from now to the end of turn `until`.
    pub fn new(nation: Nation, on: BanKind, until: Turn) -> Self {
        Self {
            nation,
            on,
            from: None,
            until,
        }
    }
}

/// A running clock. It binds from turn `from`, or from now, to the end of turn `until`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Clock {
    /// A non-aggression pact.
    Pact { between: Pair, until: Turn },
    /// The peace that follows a surrender.
    EnforcedPeace { between: Pair, until: Turn },
    /// The bar on allying again after aid was refused.
    AllianceBar { between: Pair, until: Turn },
    /// Term B: `payer` owes `payee` that share of each turn's income.
    Tribute {
        payer: Nation,
        payee: Nation,
        percent: u32,
        from: Turn,
        until: Turn,
    },
    /// Term F, G or H: what `nation` may not do.
    Ban {
        nation: Nation,
        on: BanKind,
        from: Turn,
        until: Turn,
    },
}

/// What a clock is about. A game has at most one clock on each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ClockKey {
    /// The pact of two nations.
    Pact(Pair),
    /// The peace enforced between two nations.
    EnforcedPeace(Pair),
    /// The bar on two nations allying.
    AllianceBar(Pair),
    /// The tribute that the first nation pays the second.
    Tribute(Nation, Nation),
    /// One ban on a nation.
    Ban(Nation, BanKind),
}

impl Clock {
    /// The last turn in which it binds.
    pub fn until(self) -> Turn {
        match self {
            Self::Pact { until, .. }
            | Self::EnforcedPeace { until, .. }
            | Self::AllianceBar { until, .. }
            | Self::Tribute { until, .. }
            | Self::Ban { until, .. } => until,
        }
    }

    pub(crate) fn key(self) -> ClockKey {
        match self {
            Self::Pact { between, .. } => ClockKey::Pact(between),
            Self::EnforcedPeace { between, .. } => ClockKey::EnforcedPeace(between),
            Self::AllianceBar { between, .. } => ClockKey::AllianceBar(between),
            Self::Tribute { payer, payee, .. } => ClockKey::Tribute(payer, payee),
            Self::Ban { nation, on, .. } => ClockKey::Ban(nation, on),
        }
    }
}
