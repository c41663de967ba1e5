//! The facts that a ruling lacks.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::charts::{self, Demand};
use crate::ruling::text::List;
use crate::{Clause, Name, Nation, Sea, SurrenderKind, Term};

/// A fact that a clause needs and was not given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(
    missing_docs,
    reason = "each variant's comment and text cover its fields"
)]
pub enum Need {
    /// The year, for this clause.
    #[error("the ruling turns on the year, and the charts have no calendar")]
    #[non_exhaustive]
    Year { clause: Clause },
    /// What the term of the claim at place `claim`, from 1, takes. `sample` is one valid answer.
    #[error("{victor} must name what it takes under {term}: {}", charts::demand(*term, *kind))]
    #[non_exhaustive]
    Assets {
        claim: usize,
        victor: Nation,
        term: Term,
        kind: SurrenderKind,
        sample: String,
    },
    /// Whether a territory can become a colony.
    #[error("the base game says whether the territory is an eligible protectorate")]
    #[non_exhaustive]
    Eligibility,
    /// The CH of a port.
    #[error("the charts do not say how many CH a port has")]
    #[non_exhaustive]
    PortCh,
    /// The second roll of a shot that hit; in a volley, of the one at place `shot`, from 1.
    #[error("{by} hits {at}, so it needs a second roll, against SH")]
    #[non_exhaustive]
    SolidRoll {
        shot: Option<usize>,
        by: Name,
        at: Name,
    },
    /// Which of the nations that finished a piece earns the chips of this clause.
    #[error(
        "{} each hit {piece}, and the charts do not say which earns the chips",
        List(between)
    )]
    #[non_exhaustive]
    Credit {
        piece: Name,
        between: Vec<Nation>,
        clause: Clause,
    },
    /// The chance that two blockading fleets meet.
    #[error(
        "the chart has no column for two blockading fleets, so their chance in 100 {sea} must be given"
    )]
    #[non_exhaustive]
    TwoBlockades { sea: Sea },
}

impl Need {
    /// The clause that needs the fact.
    pub fn clause(&self) -> Clause {
        match self {
            Self::Year { clause } | Self::Credit { clause, .. } => *clause,
            Self::Assets { term, .. } => term.clause(),
            Self::Eligibility => Clause::Colony,
            Self::PortCh => Clause::PortRepair,
            Self::SolidRoll { .. } => Clause::SolidHit,
            Self::TwoBlockades { .. } => Clause::Interception,
        }
    }

    /// The dotted key that supplies it.
    pub fn key(&self) -> String {
        match self {
            Self::Year { .. } => "position.year".into(),
            Self::Assets {
                claim, term, kind, ..
            } => match charts::demand(*term, *kind) {
                Demand::Cede { .. } => format!("step.to.{claim}.territories"),
                Demand::Disband { .. } => format!("step.to.{claim}.units"),
                _ => format!("step.to.{claim}.ships"),
            },
            Self::Eligibility => "step.eligible".into(),
            Self::PortCh => "given.port-ch".into(),
            Self::SolidRoll {
                shot: Some(shot), ..
            } => format!("step.shots.{shot}.solid-roll"),
            Self::SolidRoll { shot: None, .. } => "step.solid-roll".into(),
            Self::Credit { piece, .. } => format!("step.credit.{}", piece.as_key()),
            Self::TwoBlockades { sea } => format!("given.two-blockades.{}", sea.id()),
        }
    }

    /// A sample value, as an order line writes it.
    pub fn example(&self) -> &str {
        match self {
            Self::Year { .. } => "1896",
            Self::Assets { sample, .. } => sample,
            Self::Eligibility => "true",
            Self::PortCh => "4",
            Self::SolidRoll { .. } => "5",
            Self::Credit { between, .. } => between.first().map_or("", |nation| nation.id()),
            Self::TwoBlockades { .. } => "50",
        }
    }
}
