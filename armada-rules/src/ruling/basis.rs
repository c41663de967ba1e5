//! The readings and assumptions that a ruling can rest on.

use super::told::bases;
use crate::Clause;

bases! {
    /// A reading of ours, or an assumption about what the case leaves out, that decided a step.
    pub enum Basis {
        /// 15.31 prints only an exception.
        WinterBan {} [Clause::WinterShipyards, Reading] => "we take the 15.31 exception to imply a ban on starting ships elsewhere in Winter";
    }
}
