//! The colonial chip chart.

use crate::Clause;

/// How many turns two nations may not ally after a break over refused aid.
pub const ALLIANCE_BAR_TURNS: u32 = 3;

macro_rules! rows {
    ($($row:ident: $chips:expr, $gp:expr, $deed:literal;)+) => {
        /// A row of the chip chart.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
        #[serde(rename_all = "kebab-case")]
        pub enum ChipRow {
            $(#[doc = concat!("For ", $deed, ".")] $row,)+
        }

        impl ChipRow {
            /// Every row, in the chart's order.
            pub const ALL: &'static [Self] = &[$(Self::$row),+];

            /// The change in chips; `None` where the chart prints a dash.
            pub const fn chips(self) -> Option<i32> {
                match self { $(Self::$row => $chips,)+ }
            }

            /// The GP gained; `None` where the chart prints a dash.
            pub const fn gp(self) -> Option<u32> {
                match self { $(Self::$row => $gp,)+ }
            }

            /// The clause that a ruling cites for it.
            pub const fn clause(self) -> Clause {
                match self { $(Self::$row => Clause::$row,)+ }
            }

            pub(crate) const fn deed(self) -> &'static str {
                match self { $(Self::$row => $deed,)+ }
            }
        }
    };
}

rows! {
    DeclareWar: Some(-5), None, "declaring war";
    FormAlliance: Some(2), None, "forming an alliance";
    BreakAlliance: Some(-3), None, "breaking an alliance";
    BreakAllianceRefusedAid: Some(0), None, "an alliance broken over refused aid";
    SignPact: Some(0), None, "signing a pact";
    BreakPact: Some(-4), None, "breaking a pact";
    NegotiatedPeace: Some(0), None, "negotiating a peace";
    SurrenderConditional: Some(-5), None, "surrendering conditionally";
    AcceptConditional: Some(7), None, "accepting a conditional surrender";
    SurrenderUnconditional: Some(-7), None, "surrendering unconditionally";
    AcceptUnconditional: Some(10), None, "accepting an unconditional surrender";
    CaptureTerritory: Some(1), None, "capturing an uncivilized territory";
    WinLandBattle: Some(1), None, "winning a land battle";
    WinNavalBattle: Some(1), None, "winning a naval battle";
    SinkCapitalShip: Some(1), None, "sinking a capital ship";
    LoseLandBattle: Some(-1), None, "losing a land battle";
    LoseNavalBattle: Some(-1), None, "losing a naval battle";
    LoseCapitalShip: Some(-1), None, "losing a capital ship";
    DestroyFort: Some(2), None, "destroying a fort";
    DefendFort: Some(1), None, "defending a fort";
    ViolateClaim: None, Some(2), "a violated claim";
    DefendAgainstNonBelligerent: None, Some(3), "a defence against a non-belligerent";
    HostAllyAttack: None, Some(3), "an ally's attack allowed from its land";
    Interned: None, Some(1), "forces interned";
}
