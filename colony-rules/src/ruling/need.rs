//! The facts that a ruling lacks.

use alloc::string::String;
use alloc::vec::Vec;

use super::text::{List, maybe};
use super::told::needs;
use crate::{Clause, Name, Nation, Sea, SurrenderKind, Term, charts};

needs! {
    /// A fact that a clause needs and was not given.
    pub enum Need {
        /// The year, for this clause.
        Year { clause: Clause }
            [*clause] key("position.year") example("1896")
            => "the ruling turns on the year, and the charts have no calendar";
        /// What the term of the claim at place `claim`, from 1, takes. `sample` is one valid answer.
        Assets {
            claim: usize,
            victor: Nation as Nation,
            term: Term,
            kind: SurrenderKind,
            sample: String,
        }
            [term.clause()] key("step.to.{claim}.{}", charts::demand(*term, *kind).list()) example(sample)
            => "{victor} must name what it takes under {term}: {}", charts::demand(*term, *kind);
        /// Whether a territory can become a colony.
        Eligibility
            [Clause::Colony] key("step.eligible") example("true")
            => "the rulebook says whether the territory is an eligible protectorate";
        /// The CH of a port.
        PortCh
            [Clause::PortRepair] key("given.port-ch") example("4")
            => "the charts do not say how many CH a port has";
        /// The second roll of a shot that hit; in a volley, of the one at place `shot`, from 1.
        SolidRoll { shot: Option<usize>, by: Name as Combatant, at: Name as Combatant }
            [Clause::SolidHit] key("step.{}solid-roll", maybe("shots.", shot, ".")) example("5")
            => "{by} hits {at}, so it needs a second roll, against SH";
        /// Which of the nations that finished a piece earns the chips of this clause.
        Credit { piece: Name as Combatant, between: Vec<Nation> as Nation, clause: Clause }
            [*clause] key("step.credit.{}", piece.as_key()) example(between.first().map_or("", |nation| nation.id()))
            => "{} each hit {piece}, and the charts do not say which earns the chips", List(between);
        /// The chance that two blockading fleets meet.
        TwoBlockades { sea: Sea }
            [Clause::Interception] key("given.two-blockades.{}", sea.id()) example("50")
            => "the chart has no column for two blockading fleets, so their chance in 100 {sea} must be given";
    }
}
