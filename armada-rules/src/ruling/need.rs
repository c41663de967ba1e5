//! The facts that a ruling can ask for.

use alloc::format;
use alloc::string::String;

use crate::ruling::told::told;
use crate::sheet::figures;
use crate::{Clause, Hex, Kind, Name, Side, Site, Store};

told! {
    /// A fact that a clause needs and that was not given.
    pub enum Need {
        /// A hex's terrain.
        Terrain { hex: Hex, clause: Clause } => "whether {hex} is sea, coastal or land";
        /// A hex's country.
        Region { hex: Hex, clause: Clause } => "which region {hex} is in";
        /// A hex's wind area.
        WindArea { hex: Hex } => "which wind area {hex} is in";
        /// Whether troops may enter siege in a hex with no city.
        AllowsSiege { hex: Hex } => "whether the base rules let troops stand a siege in {hex}, where no city is given";
        /// Whether a port is a fortress.
        Fortress { port: Site, clause: Clause } => "whether {port} is a fortress";
        /// A port's Activation Value.
        ActivationValue { port: Site } => "the Activation Value of {port}";
        /// An area's list of hexes.
        AreaHexes { area: Site, clause: Clause } => "the hexes that the base rules list for {area}";
        /// The hex where units appear.
        ActivationHex { area: Site } => "in which hex of {area} the units appear";
        /// The column of the west edge.
        WestEdge {} => "which column is the map's west edge";
        /// A turn's month.
        Month { turn: u32, clause: Clause } => "the month of turn {turn}";
        /// A turn's year.
        Year { turn: u32, clause: Clause } => "the year of turn {turn}";
        /// The present phase.
        Phase { clause: Clause } => "which phase it is";
        /// The phasing side.
        Phasing { clause: Clause } => "whose phase it is";
        /// When besieging ships came.
        ShipsEntered { hex: Hex } => "the turn in which the besieging ships entered {hex}";
        /// A ship's Transport Capacity.
        Capacity { ship: Name } => "the Transport Capacity of {ship}";
        /// A fleet's stores.
        FleetStores { fleet: Name, store: Store, clause: Clause } => "the {store} of {fleet}";
        /// The stores of a ship in no fleet.
        ShipStores { ship: Name, store: Store, clause: Clause } => "the {store} of {ship}, which is in no fleet";
        /// The roll for a Spanish stack with no deep-draft ship.
        ShallowDisengage {} => "the least roll on which a Spanish stack with no deep-draft ship disengages";
        /// The roll for a stack of allies.
        AlliedDisengage { clause: Clause } => "the least roll on which a stack of allied ships disengages";
        /// A side's ducats.
        Treasury { side: Side } => "the ducats in {side}'s treasury";
        /// A side's second-year revenue.
        Revenue { side: Side } => "{side}'s second-year revenue";
        /// A rate of maintenance.
        Upkeep { kind: Kind } => "what one {kind} unit costs to maintain";
        /// When a Treasure Fleet may enter in 1588.
        TreasureMonths {} => "the months of {} in which the base game lets a Treasure Fleet enter", figures::SECOND_YEAR;
        /// The price of victuals.
        VictualPrice {} => "what one Victual Point costs for a fleet";
        /// What a fleet on the coast spends.
        CoastalVictuals {} => "the victuals that a fleet spends with its deep-draft ships in a coastal hex";
        /// What a fleet of shallow draft spends.
        ShallowVictuals {} => "the victuals that a fleet with no deep-draft ship spends";
        /// The search for a better plan reached its bound.
        BestPlan { limit: u32, clause: Clause }
            => "whether no better plan exists: the search stopped at its bound of {limit} without an answer";
    }
}

impl Need {
    /// The clause that needs the fact.
    pub fn clause(&self) -> Clause {
        match self {
            Self::Terrain { clause, .. }
            | Self::Region { clause, .. }
            | Self::Fortress { clause, .. }
            | Self::AreaHexes { clause, .. }
            | Self::Month { clause, .. }
            | Self::Year { clause, .. }
            | Self::Phase { clause }
            | Self::Phasing { clause }
            | Self::FleetStores { clause, .. }
            | Self::ShipStores { clause, .. }
            | Self::AlliedDisengage { clause }
            | Self::BestPlan { clause, .. } => *clause,
            Self::WindArea { .. } => Clause::WindAreas,
            Self::AllowsSiege { .. } => Clause::EnteringSiege,
            Self::ActivationValue { .. } => Clause::ActivationCap,
            Self::ActivationHex { .. } => Clause::ActivationHexes,
            Self::WestEdge {} => Clause::TreasurePlacement,
            Self::ShipsEntered { .. } => Clause::SiegeClock,
            Self::Capacity { .. } => Clause::TransportCapacity,
            Self::ShallowDisengage {} => Clause::SpanishDisengage,
            Self::Treasury { .. } => Clause::Treasuries,
            Self::Revenue { .. } => Clause::Revenue,
            Self::Upkeep { .. } => Clause::Upkeep,
            Self::TreasureMonths {} => Clause::TreasureMonths,
            Self::VictualPrice {} => Clause::FleetVictualsRow,
            Self::CoastalVictuals {} => Clause::VictualsOnCoast,
            Self::ShallowVictuals {} => Clause::VictualsAtSea,
        }
    }

    /// The dotted key that supplies it: from the root of the case file, or `step.` and a field.
    pub fn key(&self) -> String {
        match self {
            Self::Terrain { hex, .. } => format!("given.hexes.{hex}.terrain"),
            Self::Region { hex, .. } => format!("given.hexes.{hex}.region"),
            Self::WindArea { hex } => format!("given.hexes.{hex}.wind-area"),
            Self::AllowsSiege { hex } => format!("given.hexes.{hex}.allows-siege"),
            Self::Fortress { port, .. } => format!("given.cities.{}.fortress", port.as_key()),
            Self::ActivationValue { port } => {
                format!("given.cities.{}.activation-value", port.as_key())
            }
            Self::AreaHexes { area, .. } => format!("given.areas.{}.hexes", area.as_key()),
            Self::ActivationHex { .. } => "step.hex".into(),
            Self::WestEdge {} => "given.west-edge".into(),
            Self::Month { turn, .. } => format!("given.calendar.{turn}.month"),
            Self::Year { turn, .. } => format!("given.calendar.{turn}.year"),
            Self::Phase { .. } => "position.phase".into(),
            Self::Phasing { .. } => "position.phasing".into(),
            Self::ShipsEntered { hex } => format!("position.sieges.{hex}.ships-entered"),
            Self::Capacity { ship } => format!("position.units.{}.capacity", ship.as_key()),
            Self::FleetStores { fleet, store, .. } => {
                format!("position.fleets.{}.{store}", fleet.as_key())
            }
            Self::ShipStores { ship, store, .. } => {
                format!("position.units.{}.{store}", ship.as_key())
            }
            Self::ShallowDisengage {} => "given.disengage.spanish-shallow".into(),
            Self::AlliedDisengage { .. } => "given.disengage.allies".into(),
            Self::Treasury { side } => format!("position.treasury.{}", side.key()),
            Self::Revenue { side } => format!("given.revenue.{}", side.key()),
            Self::Upkeep { kind } => format!("given.upkeep.{kind}"),
            Self::TreasureMonths {} => "given.treasure-months-1588".into(),
            Self::VictualPrice {} => "given.victuals.price".into(),
            Self::CoastalVictuals {} => "given.victuals.coastal".into(),
            Self::ShallowVictuals {} => "given.victuals.shallow".into(),
            Self::BestPlan { .. } => "step.best-plan".into(),
        }
    }

    /// A sample value, as on an order line. It shows the form, and is no fact of the base game.
    pub fn example(&self) -> &str {
        match self {
            Self::Terrain { .. } => "coastal",
            Self::Region { .. } => "england",
            Self::WindArea { .. } => "channel",
            Self::AllowsSiege { .. } | Self::Fortress { .. } | Self::BestPlan { .. } => "true",
            Self::ActivationValue { .. } | Self::Capacity { .. } => "10",
            Self::AreaHexes { .. } => "2512,2513",
            Self::ActivationHex { .. } => "2512",
            Self::Month { .. } => "june",
            Self::Year { .. } => "1587",
            Self::Phase { .. } => "joint-activation",
            Self::Phasing { .. } => "spanish",
            Self::ShallowDisengage {} | Self::AlliedDisengage { .. } => "4",
            Self::Treasury { .. } | Self::Revenue { .. } => "200",
            Self::TreasureMonths {} => "june,july",
            Self::FleetStores { .. }
            | Self::ShipStores { .. }
            | Self::Upkeep { .. }
            | Self::VictualPrice {} => "2",
            Self::WestEdge {}
            | Self::ShipsEntered { .. }
            | Self::CoastalVictuals {}
            | Self::ShallowVictuals {} => "1",
        }
    }
}
