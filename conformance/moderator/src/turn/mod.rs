//! A turn of Colony Quest once its orders are run: its battles, and what there is to report of it.

pub mod battle;
pub mod chronicle;
pub mod fight;
pub mod forces;
pub mod targets;
pub mod toll_words;
