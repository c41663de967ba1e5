//! The peace terms chart.

use super::chips::ChipRow;
use crate::{BanKind, Clause, ClockKey, SurrenderKind, Term};

/// A cell of the peace terms chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Demand {
    /// Cede at most this many territories.
    Cede { territories: u32 },
    /// Pay this share of income for this many turns.
    Pay { percent: u32, turns: u32 },
    /// Hand over this many capital ships, or else this many support ships.
    HandOver { capital: u32, support: u32 },
    /// Scuttle this many capital ships.
    Scuttle { capital: u32 },
    /// Disband this many land units.
    Disband { units: u32 },
    /// Do without something for this many turns.
    Forgo { ban: BanKind, turns: u32 },
}

/// What a term demands after a kind of surrender.
pub const fn demand(term: Term, kind: SurrenderKind) -> Demand {
    use Demand::{Cede, Disband, Forgo, HandOver, Pay, Scuttle};
    let ((percent, paid), banned) = (tribute(kind), ban_turns(kind));
    let [conditional, unconditional] = match term {
        Term::A => [Cede { territories: 1 }, Cede { territories: 3 }],
        Term::B => {
            return Pay {
                percent,
                turns: paid,
            };
        }
        Term::C => [
            HandOver {
                capital: 0,
                support: 1,
            },
            HandOver {
                capital: 1,
                support: 2,
            },
        ],
        Term::D => [Scuttle { capital: 1 }, Scuttle { capital: 2 }],
        Term::E => [Disband { units: 1 }, Disband { units: 3 }],
        Term::F => {
            return Forgo {
                ban: BanKind::LandUnits,
                turns: banned,
            };
        }
        Term::G => {
            return Forgo {
                ban: BanKind::Ships,
                turns: banned,
            };
        }
        Term::H => {
            return Forgo {
                ban: BanKind::Sailing,
                turns: banned,
            };
        }
    };
    match kind {
        SurrenderKind::Conditional => conditional,
        SurrenderKind::Unconditional => unconditional,
    }
}

/// Term B's percentage, and the turns for which it is paid.
pub(crate) const fn tribute(kind: SurrenderKind) -> (u32, u32) {
    match kind {
        SurrenderKind::Conditional => (25, 2),
        SurrenderKind::Unconditional => (50, 3),
    }
}

/// The turns of term F, G or H.
pub(crate) const fn ban_turns(kind: SurrenderKind) -> u32 {
    match kind {
        SurrenderKind::Conditional => 1,
        SurrenderKind::Unconditional => 3,
    }
}

/// The turns of peace that a kind of surrender enforces.
pub const fn enforced_peace(kind: SurrenderKind) -> u32 {
    match kind {
        SurrenderKind::Conditional => 3,
        SurrenderKind::Unconditional => 4,
    }
}

impl Term {
    /// The clause that a ruling cites for it.
    pub const fn clause(self) -> Clause {
        match self {
            Self::A => Clause::TermA,
            Self::B => Clause::TermB,
            Self::C => Clause::TermC,
            Self::D => Clause::TermD,
            Self::E => Clause::TermE,
            Self::F => Clause::TermF,
            Self::G => Clause::TermG,
            Self::H => Clause::TermH,
        }
    }
}

impl BanKind {
    pub(crate) const fn term(self) -> Term {
        match self {
            Self::LandUnits => Term::F,
            Self::Ships => Term::G,
            Self::Sailing => Term::H,
        }
    }

    pub(crate) const fn clause(self) -> Clause {
        self.term().clause()
    }
}

impl ClockKey {
    /// The clause that sets such a clock.
    pub(crate) const fn clause(self) -> Clause {
        match self {
            Self::Pact(_) => Clause::SignPact,
            Self::EnforcedPeace(_) => Clause::EnforcedPeace,
            Self::AllianceBar(_) => Clause::BreakAllianceRefusedAid,
            Self::Tribute(..) => Clause::TermB,
            Self::Ban(_, on) => on.clause(),
        }
    }
}

impl Demand {
    /// What the loser must do with it.
    pub(crate) const fn verb(self) -> &'static str {
        match self {
            Self::Cede { .. } => "cede",
            Self::Pay { .. } => "pay",
            Self::HandOver { .. } => "hand over",
            Self::Scuttle { .. } => "scuttle",
            Self::Disband { .. } => "disband",
            Self::Forgo { .. } => "bear",
        }
    }

    pub(crate) const fn ban(self) -> Option<BanKind> {
        match self {
            Self::Forgo { ban, .. } => Some(ban),
            _ => None,
        }
    }

    /// The key of a claim under which its things are named; empty if it takes none.
    pub(crate) const fn list(self) -> &'static str {
        match self {
            Self::Cede { .. } => "territories",
            Self::HandOver { .. } | Self::Scuttle { .. } => "ships",
            Self::Disband { .. } => "units",
            Self::Pay { .. } | Self::Forgo { .. } => "",
        }
    }
}

impl SurrenderKind {
    /// The loser's row of the chip chart, and the victor's.
    pub(crate) const fn rows(self) -> (ChipRow, ChipRow) {
        match self {
            Self::Conditional => (ChipRow::SurrenderConditional, ChipRow::AcceptConditional),
            Self::Unconditional => (
                ChipRow::SurrenderUnconditional,
                ChipRow::AcceptUnconditional,
            ),
        }
    }
}
