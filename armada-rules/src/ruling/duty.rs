//! What is still open in a position.

use crate::ruling::text::maybe;
use crate::ruling::told::told;
use crate::{Hex, List, Name, Side, WindColumn};

told! {
    /// Something that a player must still do, or a clock that is running.
    pub enum Duty: "duty" {
        /// An attack awaits `disengage`, `enter-siege` or `resolve`.
        Resolve { units: List<Name> as Unit, hex: Hex as Hex } => "the attack on {hex} by {units} awaits its result";
        /// Ships owe a roll on the Wind Effects Table (6.11).
        RollWind { units: List<Name> as Unit, column: WindColumn } => "{units} must roll on the {column} column";
        /// Interceptors owe an attack (6.55). One whose munitions are unknown is among them.
        Attack { units: List<Name> as Unit, hex: Hex as Hex } => "{units} must attack the ships intercepted in {hex}";
        /// A relieved besieger must leave in the Maintenance Phase (10.42).
        Retreat { hex: Hex as Hex, side: Side } => "{side} must retreat from {hex} in the Maintenance Phase, if the relief is still there";
        /// A port that is not known to be a fortress is besieged by both arms (10.14).
        PortFalls { hex: Hex as Hex, turn: Option<u32>, phasing: Side }
            => "{hex}, unless a fortress, falls as {phasing}'s Land Combat Phase ends{}", maybe(" in turn ", turn, "");
        /// The second-year revenue is still to come (4.2).
        Revenue { turn: u32 } => "the second-year revenue arrives as the Joint Activation Phase of turn {turn} ends";
    }
}
