//! What to do in place of an illegal step.

use crate::ruling::text::{count, maybe};
use crate::ruling::told::told;
use crate::ruling::violation::by_port;
use crate::{Berth, Course, Hex, List, Name, Side};

told! {
    /// What a [`Remedy`](crate::Remedy) does differently.
    pub enum Advice: "advice" {
        /// More units take part (6.33, 6.53, 7.4).
        BringToo { units: List<Name> as Unit } => "bring {units} too";
        /// Some units take no part.
        LeaveOut { units: List<Name> as Unit } => "leave out {units}";
        /// Just these ships intercept (6.53).
        SendJust { units: List<Name> as Unit } => "send just {units}";
        /// The interceptors gather in another hex (6.53).
        GatherIn { hex: Hex as Hex, units: List<Name> as Unit } => "gather {units} in {hex}";
        /// One stack or one draft attacks by itself (7.0, 7.32, 9.0).
        AttackSeparately { units: List<Name> as Unit } => "attack with {units} alone";
        /// The attack is on the deep-draft ships (7.31).
        AttackTheScreen { units: List<Name> as Unit } => "attack the deep-draft {units}";
        /// The attack makes no claim that the errata deny (7.11, 7.12).
        DropWindClaim {} => "drop the claim about the wind";
        /// The attack that is owed comes first (6.55).
        AttackFirst { units: List<Name> as Unit, hex: Hex as Hex } => "first attack {hex} with {units}";
        /// The phase of the attack that is owed comes first (6.55).
        OpenCombatFirst { mover: Side } => "first open {mover}'s Naval Combat Phase";
        /// The losses fall otherwise (6.33, 7.31, 7.32).
        TakeLosses { losses: List<Loss> } => "take {}{losses}", if losses.is_empty() { "no losses" } else { "" };
        /// Troops go ashore before their ships move or de-activate (6.33, 10.53).
        LandFirst { units: List<Name> as Unit } => "first put {units} ashore";
        /// Besiegers leave by another hex (10.42, 10.53). `ships_to` is the ships', if it differs.
        LeaveBy { hex: Hex as Hex, ships_to: Option<Hex> as Hex } => "leave the siege by {hex}{}", maybe(", and the ships by ", ships_to, "");
        /// The move is of the other kind (6.21).
        SailBy { course: Course } => "sail by {course}";
        /// The ships de-activate by another plan (5.54, 11.3).
        LayUp { plan: List<Berth> } => "lay up {}{}", if plan.is_empty() { "no ship" } else { "" }, by_port(plan);
        /// These land units leave the map (11.3).
        Remove { units: List<Name> as Unit } => "remove {}{units}", if units.is_empty() { "no unit" } else { "" };
        /// The units appear in another hex (5.29, 11.13).
        EnterAt { hex: Hex as Hex } => "enter at {hex}";
        /// The units go to a box that the slot has (5.1).
        UseBox { r#box: u8 } => "use box {}", r#box;
        /// The fleet spends what is due (13.22).
        Spend { points: u16 } => "spend {} of victuals", count(points, "point");
    }
}

/// The steps that one unit loses, in a remedy.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Loss {
    /// The unit.
    pub unit: Name,
    /// How many steps.
    pub steps: u32,
}

impl core::fmt::Display for Loss {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "{} from {}", count(&self.steps, "step"), self.unit)
    }
}
