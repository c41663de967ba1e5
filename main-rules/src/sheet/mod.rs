//! What is printed, and how we read it.

pub(crate) mod clause;
pub(crate) mod clauses;
pub(crate) mod figures;
pub(crate) mod readings;
pub(crate) mod switch;
