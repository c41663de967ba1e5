//! The chips and GP for an act.

use super::Answer;
use super::figures::figures;
use crate::charts::ChipRow;
use crate::ruling::phrases::Change;
use crate::ruling::text::{either, when};
use crate::{Basis, Clause, PactBreach, SeveralVictors, SurrenderKind};

figures! {
    /// A row of the chip chart.
    pub struct Earned {
        /// The act.
        act: ChipRow,
        /// The change in the nation's chips, unless the chart prints a dash.
        chips: Option<i32>,
        /// The GP that the wronged nation gains, unless the chart prints a dash.
        gp: Option<u32>,
    } => "For {}, {}{}.{}", act.deed(),
        either(
            chips.unwrap_or(0) == 0,
            "no chips move",
            format_args!("a nation {}", Change(chips.unwrap_or(0).into(), "chip")),
        ),
        when(gp.is_some(), format_args!(
            ", and the {} nation gains {} GP against the other",
            either(*act == ChipRow::Interned, "interning", "wronged"), gp.unwrap_or(0),
        )),
        when(*act == ChipRow::BreakPact, " A pact is broken by declaring war, which has a price of its own.");

    /// All that one declaration of war costs.
    pub struct WarCost {
        /// The change in the declarer's chips.
        chips: i32,
    } => "The declarer {}.", Change((*chips).into(), "chip");

    /// The chips of a surrender.
    pub struct SurrenderChips {
        /// The change in the loser's chips.
        loser: i64,
        /// The change in each victor's.
        victor: i32,
    } => "The loser {}, and each victor {}.", Change(*loser, "chip"), Change((*victor).into(), "chip");
}

/// Any `chips/…` row: what one act earns or costs.
pub fn chips_for(act: ChipRow) -> Answer<Earned> {
    let (chips, gp) = (act.chips(), act.gp());
    Answer::new(Earned { act, chips, gp }, act.clause())
        .resting_if(act == ChipRow::FormAlliance, &Basis::BothAlliesEarn)
}

/// `chips/declare-war`, with `chips/break-alliance` and `chips/break-pact`: what it costs to
/// declare war on a nation that may be an ally or a pact partner.
pub fn war_cost(allied: bool, pact: bool, breach: PactBreach) -> Answer<WarCost> {
    let price = |is_paid: bool, row: ChipRow| row.chips().filter(|_| is_paid).unwrap_or(0);
    let chips = price(pays_to_declare(pact, breach), ChipRow::DeclareWar)
        + price(allied, ChipRow::BreakAlliance)
        + price(pact, ChipRow::BreakPact);
    Answer::new(WarCost { chips }, Clause::DeclareWar)
        .citing_if(allied, Clause::BreakAlliance)
        .citing_if(pact, Clause::BreakPact)
        .resting_if(allied, &Basis::WarBreaksAlliance)
}

/// Whether a declaration is paid for, beside any pact that it breaks.
pub(crate) fn pays_to_declare(breaks_pact: bool, breach: PactBreach) -> bool {
    !breaks_pact || breach == PactBreach::BothCosts
}

/// `chips/surrender-…` and `chips/accept-…`: the chips of a surrender to this many victors.
pub fn surrender_chips(
    kind: SurrenderKind,
    victors: u32,
    several: SeveralVictors,
) -> Answer<SurrenderChips> {
    let (losing, winning) = kind.rows();
    let chips = SurrenderChips {
        loser: i64::from(losing.chips().unwrap_or(0)) * i64::from(loser_pays(victors, several)),
        victor: winning.chips().unwrap_or(0),
    };
    let each_earns = match kind {
        SurrenderKind::Conditional => &Basis::EachVictorEarns {
            kind: SurrenderKind::Conditional,
        },
        SurrenderKind::Unconditional => &Basis::EachVictorEarns {
            kind: SurrenderKind::Unconditional,
        },
    };
    Answer::new(chips, losing.clause())
        .citing_if(true, winning.clause())
        .resting_if(victors > 1, each_earns)
}

/// How many times a nation pays for surrendering to this many victors.
pub(crate) fn loser_pays(victors: u32, several: SeveralVictors) -> u32 {
    match several {
        SeveralVictors::PayOnce => victors.min(1),
        SeveralVictors::PayEach => victors,
    }
}
