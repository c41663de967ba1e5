//! Text and HTML that several commands share. Users' text stays text in each.

pub mod html;
mod map;
pub mod rulings;
pub mod supply;
