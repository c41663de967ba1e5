//! Whatever binds for a number of turns.

use core::fmt;

use serde::{Deserialize, Serialize};

use crate::ruling::text::{List, Turns, after};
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

/// What a clock is about. A game has at most one clock on each subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Subject {
    Pact(Pair),
    EnforcedPeace(Pair),
    AllianceBar(Pair),
    Tribute(Nation, Nation),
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

    pub(crate) fn subject(self) -> Subject {
        match self {
            Self::Pact { between, .. } => Subject::Pact(between),
            Self::EnforcedPeace { between, .. } => Subject::EnforcedPeace(between),
            Self::AllianceBar { between, .. } => Subject::AllianceBar(between),
            Self::Tribute { payer, payee, .. } => Subject::Tribute(payer, payee),
            Self::Ban { nation, on, .. } => Subject::Ban(nation, on),
        }
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pact { between, until } => {
                write!(
                    f,
                    "{} have a pact to the end of turn {until}",
                    List(between)
                )
            }
            Self::EnforcedPeace { between, until } => write!(
                f,
                "{} must keep the peace to the end of turn {until}; war allowed from {}",
                List(between),
                after(until)
            ),
            Self::AllianceBar { between, until } => write!(
                f,
                "{} may not ally to the end of turn {until}; alliance allowed from {}",
                List(between),
                after(until)
            ),
            Self::Tribute {
                payer,
                payee,
                percent,
                from,
                until,
            } => {
                write!(
                    f,
                    "{percent}% tribute: {payer} pays {payee} in {}",
                    Turns(*from, *until)
                )
            }
            Self::Ban {
                nation,
                on,
                from,
                until,
            } => {
                write!(f, "{nation} may not {on} in {}", Turns(*from, *until))
            }
        }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pact(between) => write!(f, "the pact between {}", List(between)),
            Self::EnforcedPeace(between) => {
                write!(f, "the enforced peace between {}", List(between))
            }
            Self::AllianceBar(between) => {
                write!(f, "the bar on an alliance between {}", List(between))
            }
            Self::Tribute(payer, payee) => write!(f, "{payer}'s tribute to {payee}"),
            Self::Ban(nation, BanKind::LandUnits) => {
                write!(f, "the ban on {nation} building land units")
            }
            Self::Ban(nation, BanKind::Ships) => write!(f, "the ban on {nation} building ships"),
            Self::Ban(nation, BanKind::Sailing) => {
                write!(f, "the confinement of {nation}'s fleets")
            }
        }
    }
}
