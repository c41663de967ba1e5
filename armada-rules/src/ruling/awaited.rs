//! What play waits for.

use alloc::string::String;

use crate::ruling::told::told;
use crate::{Clause, Hex, List, Name, Need, Phase, Side, WindColumn};

told! {
    /// Who must act now, or a result or fact of the rulebook that the caller must enter.
    pub enum Awaited: "awaited" {
        /// Play is open. `side` is the phasing side, where the phase has one that is known.
        Play { side: Option<Side>, phase: Option<Phase> }
            => "{} may act, or end the {}", side.map_or("either side", Side::text), phase.map_or("phase", Phase::text);
        /// The result of the combat table, entered by `resolve`. `defender` may first have a choice.
        CombatResult { units: List<Name> as Unit, hex: Hex as Hex, defender: Side } => "the result of the attack on {hex} by {units}";
        /// The result of the Wind Effects Table, entered by `roll-wind` (6.11).
        WindResult { side: Side, units: List<Name> as Unit, column: WindColumn } => "the roll on the {column} column for {units}";
        /// The attack that interceptors owe in this phase (6.55).
        Attack { side: Side, units: List<Name> as Unit, hex: Hex as Hex } => "{side} must attack {hex} with {units}";
        /// The retreat from a relieved siege, which comes before any other step (10.42).
        Retreat { side: Side, hex: Hex as Hex } => "{side} must retreat from {hex}";
        /// The Treasure Fleet, which must be placed before this turn ends (11.14).
        TreasureFleet { unit: Name as Unit } => "Spain must place the Treasure Fleet, {unit}, in this turn";
        /// A side may roll to spot ships that have just moved (6.5). It need not, and loses the
        /// chance when they move on.
        Spot { side: Side, target: Name as Unit, hex: Hex as Hex } => "{side} may try to spot {target} in {hex}";
        /// A side may intercept ships that it has spotted (6.53). It need not.
        Intercept { side: Side, target: Name as Unit, hex: Hex as Hex } => "{side} may intercept {target} in {hex}";
        /// A fact without which an owed step cannot be ruled on, or the turn cannot end.
        Fact { key: String, clause: Clause, need: Need } about(need.subjects()) => "a fact is wanted: {need}";
    }
}
