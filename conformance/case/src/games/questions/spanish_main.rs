//! The questions of Spanish Main.

use main_rules::questions::{self, Found};
use main_rules::{Arrival, Fort, Marker};

use super::table::questions;

questions! { crate::games::SpanishMain, main_rules, |readings|;
    /// How many cards do I draw on leaving the Main?
    "cards-to-draw" ["5.86/cards"] example "functional=1 modifier=2" {
        /// Functional Cards in hand
        functional: u32,
        /// Modifiers in hand
        #[serde(default)] modifier: u32,
    } => questions::cards_to_draw(functional, modifier, readings.refill_modifiers);

    /// How much interest am I paid?
    "interest-paid" ["5.91"] example "due=3 earned=0" {
        /// Silver that the rulebook would pay
        due: u32,
        /// Interest already earned in this turn
        earned: u32,
    } => questions::interest_paid(due, earned);

    /// When is my shore party back?
    "party-back" ["5.84/load"] example "sent=4" {
        /// The round in which it set off
        sent: u32,
        /// It set off in a replay, after my own turn of that round
        #[serde(default)] after_own_turn: bool,
    } => questions::party_back(sent, after_own_turn, readings.full_round);

    /// What may my ship do on arriving on the Main?
    "on-arrival" ["5.61"] example "by=land-ho chest=true hostile-ship=false hostile-fort=true" {
        /// How it arrives
        by: Arrival,
        /// There is a chest on the tile
        chest: bool,
        /// There is a hostile ship on the tile
        hostile_ship: bool,
        /// There is a hostile fort on the tile
        hostile_fort: bool,
        /// The rulebook lets a ship load a chest at Landfall
        #[serde(default, skip_serializing_if = "Option::is_none")] chest_at_landfall: Option<bool>,
    } => {
        let found = Found { chest, hostile_ship, hostile_fort };
        questions::on_arrival(by, found, chest_at_landfall, readings.fort_battle, readings.chest_or_battle)
    };

    /// What damage does a challenger take if it declines at Ship Ahoy?
    "challenger-damage" ["5.62"] example "damage=3 can-take=1" {
        /// Damage dealt to the challenger
        damage: u32,
        /// Damage that it is able to take
        can_take: u32,
    } => questions::challenger_damage(damage, can_take);

    /// Whose ship marker is this?
    "whose-marker" ["3.7"] example "letter=H" {
        /// The letter on the marker
        letter: Marker,
    } => questions::whose_marker(letter);

    /// Whose fort is this?
    "whose-fort" ["3.10"] example "number=5" {
        /// The number on the fort
        number: u32,
    } => questions::whose_fort(Fort(number));
}
