//! The questions of Armada.

use armada_rules::questions::{self, Interceptor, Port, Ship};
use armada_rules::{Arm, Heading, Kind, Month, Nation, Side, Steps, Stores};

use super::table::questions;

questions! { crate::games::Armada, armada_rules, |readings|;
    /// Which wind rolls does a ship owe for its move?
    "wind-rolls" ["6.11", "6.16"] example "course=with,against month=october" {
        /// Its headings to the wind, in order
        course: Vec<Heading>,
        /// The month
        month: Option<Month>,
    } => questions::wind_rolls(&course, month);

    /// How many troops are lost when their ships can no longer carry them?
    "troops-to-lose" ["6.33", "6.3"] example "capacity=8 troops=9,4" {
        /// Transport Capacity of all the ships left in the stack
        capacity: u32,
        /// Strength of each land unit aboard
        troops: Vec<u16>,
    } => questions::troops_to_lose(capacity, &troops);

    /// What is the least loss that makes the troops aboard fit?
    "least-losses" ["6.33", "6.3"] example "capacity=8 troops=6,4,3" {
        /// Transport Capacity of all the ships left in the stack
        capacity: u32,
        /// Strength of each land unit aboard, or its strength at each step left
        troops: Vec<Steps>,
    } => questions::least_losses(capacity, &Vec::from_iter(troops.into_iter().map(|unit| unit.0)));

    /// What roll spots a moving ship?
    "spotting" ["6.5", "6.51"] example "range=2" {
        /// Hexes from the nearest lookout
        range: u32,
    } => questions::spotting(range);

    /// Which ships must intercept, and which may then attack?
    "who-intercepts" ["6.53", "6.54", "6.55", "6.57", "6.58"] example "armed=1,3 unarmed=2 shallow=2" {
        /// Hexes from the target of each deep-draft ship with munitions that has not intercepted yet
        #[serde(default)] armed: Vec<u32>,
        /// Hexes from the target of each such ship with no munitions
        #[serde(default)] unarmed: Vec<u32>,
        /// Hexes from the target of each shallow-draft ship that has not intercepted yet
        #[serde(default)] shallow: Vec<u32>,
        /// Hexes from the target of each ship that has already intercepted in this phase
        #[serde(default)] spent: Vec<u32>,
    } => questions::who_intercepts(
        &interceptors(&armed, &unarmed, &shallow, &spent),
        readings.unarmed_ships,
        readings.interception_attacker,
        readings.spent_interceptor,
    );

    /// Can this ship have a Wind Bonus?
    "wind-bonus" ["7.11"] example "kind=barge" {
        /// The kind of ship
        kind: Kind,
    } => questions::wind_bonus(kind);

    /// Which ships of a mixed stack take the losses?
    "ship-losses" ["7.31"] example "losses=3 deep-draft-steps=2 shallow-draft-steps=4" {
        /// Steps that the defender must lose
        losses: u32,
        /// Steps that his deep-draft ships have left
        deep_draft_steps: u32,
        /// Steps that his shallow-draft ships have left
        shallow_draft_steps: u32,
    } => questions::ship_losses(losses, deep_draft_steps, shallow_draft_steps);

    /// What roll does a stack need to disengage?
    "disengage" ["7.43", "7.44"] example "side=spanish deep-draft=true" {
        /// Whose stack it is
        side: Side,
        /// It has a deep-draft ship
        deep_draft: Option<bool>,
        /// All its ships are allies'
        #[serde(default)] only_allies: bool,
        /// The rulebook's least roll, for a stack that the errata do not cover
        rulebook_roll: Option<u8>,
    } => questions::disengage(side, deep_draft, only_allies, rulebook_roll);

    /// Where may Dutch, German and Scottish troops move and attack?
    "where-troops-may-go" ["8.14", "8.15", "8.16"] example "nation=dutch" {
        /// Their nation
        nation: Nation,
    } => questions::where_troops_may_go(nation);

    /// When does a besieged port fall?
    "port-falls" ["10.14", "10.13"] example "fortress=false troops-entered=3 ships-entered=4" {
        /// The port is a fortress
        fortress: Option<bool>,
        /// Turn in which the besieging troops came
        troops_entered: Option<u32>,
        /// Turn in which the besieging ships entered
        ships_entered: Option<u32>,
        /// The besieger's only arm there, if he lacks the other
        alone: Option<Arm>,
    } => questions::port_falls(
        fortress,
        troops_entered,
        ships_entered,
        alone,
        readings.siege_clock_start,
        readings.siege_clock_phase,
    );

    /// May the besieger's ships enter the port?
    "harbour" ["10.14", "10.15"] example "fortress=false enemy-ships=true" {
        /// The port is a fortress
        fortress: Option<bool>,
        /// Active enemy ships are in it
        enemy_ships: bool,
    } => questions::harbour(fortress, enemy_ships);

    /// How strong are besieging ships in a port?
    "siege-strength" ["10.23"] example "ships=6,3" {
        /// Strength of each besieging ship
        ships: Vec<u16>,
    } => questions::siege_strength(&ships);

    /// How can these ships be laid up in these ports?
    "lay-up" ["5.54", "5.32"] example "ships=8,6,4 barges=1 ports=10,12" {
        /// Strength of each ship but the barges
        #[serde(default)] ships: Vec<u16>,
        /// Number of barges, which are numbered last
        #[serde(default)] barges: u8,
        /// Activation Value of each port, less the naval points on its track
        ports: Vec<u16>,
    } => questions::lay_up(&fleet(&ships, barges), &harbours(&ports), readings.even_spread);

    /// Which ships does a player save when he is forced to de-activate?
    "ships-saved" ["11.3/naval", "5.32"] example "ships=10,3,3 ports=10" {
        /// Strength of each ship but the barges
        #[serde(default)] ships: Vec<u16>,
        /// Number of barges, which are numbered last
        #[serde(default)] barges: u8,
        /// Activation Value of each home port, less the naval points on its track
        ports: Vec<u16>,
    } => questions::ships_saved(&fleet(&ships, barges), &harbours(&ports), readings.forced_deactivation);

    /// How many land units make the third that a player must remove?
    "third-to-remove" ["11.3/land"] example "land-units=7" {
        /// His land counters on the map
        land_units: u32,
    } => questions::third_to_remove(land_units, readings.third_rounding);

    /// Who pays maintenance for this nation's units?
    "who-pays" ["11.24", "2.1", "5.25"] example "nation=irish-rebel" {
        /// The nation
        nation: Nation,
    } => questions::who_pays(nation);

    /// What does England get when the Treasure Fleet is lost?
    "treasure-award" ["11.11/years", "11.11/wind"] example "by-wind=false year=1588" {
        /// The wind destroyed it
        by_wind: bool,
        /// The year
        year: Option<u16>,
    } => questions::treasure_award(by_wind, year);

    /// What stores do two fleets have once they combine?
    "combined-stores" ["12.12"] example "victuals=5 munitions=1 other-victuals=2 other-munitions=4" {
        /// Victuals of the first fleet
        victuals: Option<u16>,
        /// Munitions of the first fleet
        munitions: Option<u16>,
        /// Victuals of the other fleet
        other_victuals: Option<u16>,
        /// Munitions of the other fleet
        other_munitions: Option<u16>,
    } => questions::combined_stores(
        stores(victuals, munitions),
        stores(other_victuals, other_munitions),
        readings.combined_stores,
    );

    /// How many victuals does a fleet spend?
    "victuals-due" ["13.22", "13.21/coastal"] example "deep-draft=true at-sea=true" {
        /// It has a deep-draft ship
        deep_draft: bool,
        /// Such a ship is in an all-sea hex
        at_sea: Option<bool>,
        /// The rulebook's points, for a fleet that the errata do not cover
        rulebook_points: Option<u16>,
    } => questions::victuals_due(deep_draft, at_sea, rulebook_points);

    /// What may a player do in a Winter turn?
    "winter" ["15.33", "15.31"] example "side=spanish at-yard=true" {
        /// His side
        side: Side,
        /// The port is Malaga, Cartagena, Valencia or Barcelona
        at_yard: bool,
    } => questions::winter(side, at_yard);
}

fn interceptors(
    armed: &[u32],
    unarmed: &[u32],
    shallow: &[u32],
    spent: &[u32],
) -> Vec<Interceptor> {
    let armed = armed
        .iter()
        .map(|&range| Interceptor::new(range, true, Some(true)));
    let unarmed = unarmed
        .iter()
        .map(|&range| Interceptor::new(range, true, Some(false)));
    let shallow = shallow
        .iter()
        .map(|&range| Interceptor::new(range, false, None));
    let spent = spent
        .iter()
        .map(|&range| Interceptor::new(range, true, None).spent());
    armed.chain(unarmed).chain(shallow).chain(spent).collect()
}

fn fleet(ships: &[u16], barges: u8) -> Vec<Ship> {
    let ships = ships
        .iter()
        .map(|&strength| Ship::new(Kind::DeepDraft, strength));
    ships
        .chain((0..barges).map(|_| Ship::new(Kind::Barge, 0)))
        .collect()
}

fn harbours(rooms: &[u16]) -> Vec<Port> {
    rooms.iter().copied().map(Port::new).collect()
}

fn stores(victuals: Option<u16>, munitions: Option<u16>) -> Stores {
    let mut stores = Stores::default();
    (stores.victuals, stores.munitions) = (victuals, munitions);
    stores
}
