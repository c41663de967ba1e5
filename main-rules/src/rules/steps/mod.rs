//! The verbs.

pub(super) mod arriving;
pub(super) mod challenge;
pub(super) mod collecting;
mod freedom;
pub(super) mod laying;
pub(super) mod leaving;
pub(super) mod paying;
pub(super) mod sailing;
pub(super) mod turns;
