//! A turn of Colony Quest once its orders are run: its battles, and what there is to report of it.

pub mod chronicle;
pub mod fight;
pub mod forces;
pub mod targets;
