//! The facts that a ruling can ask for.

use super::told::needs;
use crate::sheet::figures;
use crate::{Arm, Clause, Hex, Kind, List, Name, Side, Site, Store};

needs! {
    /// A fact that a clause needs and that was not given.
    pub enum Need {
        /// A hex's terrain.
        Terrain { hex: Hex as Hex, clause: Clause } [*clause]
            key("given.hexes.{hex}.terrain") example("coastal")
            => "whether {hex} is sea, coastal or land";
        /// A hex's country.
        Region { hex: Hex as Hex, clause: Clause } [*clause]
            key("given.hexes.{hex}.region") example("england")
            => "which region {hex} is in";
        /// A hex's wind area.
        WindArea { hex: Hex as Hex } [Clause::WindAreas]
            key("given.hexes.{hex}.wind-area") example("channel")
            => "which wind area {hex} is in";
        /// Whether troops may enter siege in a hex with no city.
        AllowsSiege { hex: Hex as Hex } [Clause::EnteringSiege]
            key("given.hexes.{hex}.allows-siege") example("true")
            => "whether the rulebook lets troops stand a siege in {hex}, where no city is given";
        /// Whether a port is a fortress.
        Fortress { port: Site as Site, clause: Clause } [*clause]
            key("given.cities.{}.fortress", port.as_key()) example("true")
            => "whether {port} is a fortress";
        /// A port's Activation Value.
        ActivationValue { port: Site as Site } [Clause::ActivationCap]
            key("given.cities.{}.activation-value", port.as_key()) example("10")
            => "the Activation Value of {port}";
        /// An area's list of hexes.
        AreaHexes { area: Site as Site, clause: Clause } [*clause]
            key("given.areas.{}.hexes", area.as_key()) example("2512,2513")
            => "the hexes that the rulebook lists for {area}";
        /// The hex where units appear.
        ActivationHex { area: Site as Site } [Clause::ActivationHexes]
            key("step.hex") example("2512")
            => "in which hex of {area} the units appear";
        /// The column of the west edge.
        WestEdge {} [Clause::TreasurePlacement]
            key("given.west-edge") example("1")
            => "which column is the map's west edge";
        /// A turn's month.
        Month { turn: u32, clause: Clause } [*clause]
            key("given.calendar.{turn}.month") example("june")
            => "the month of turn {turn}";
        /// A turn's year.
        Year { turn: u32, clause: Clause } [*clause]
            key("given.calendar.{turn}.year") example("1587")
            => "the year of turn {turn}";
        /// The present phase.
        Phase { clause: Clause } [*clause]
            key("position.phase") example("joint-activation")
            => "which phase it is";
        /// The phasing side.
        Phasing { clause: Clause } [*clause]
            key("position.phasing") example("spanish")
            => "whose phase it is";
        /// When besieging ships came.
        ShipsEntered { hex: Hex as Hex } [Clause::SiegeClock]
            key("position.sieges.{hex}.ships-entered") example("1")
            => "the turn in which the besieging ships entered {hex}";
        /// A ship's Transport Capacity.
        Capacity { ship: Name as Unit } [Clause::TransportCapacity]
            key("position.units.{}.capacity", ship.as_key()) example("10")
            => "the Transport Capacity of {ship}";
        /// A fleet's stores.
        FleetStores { fleet: Name as Fleet, store: Store, clause: Clause } [*clause]
            key("position.fleets.{}.{store}", fleet.as_key()) example("2")
            => "the {store} of {fleet}";
        /// The stores of a ship in no fleet.
        ShipStores { ship: Name as Unit, store: Store, clause: Clause } [*clause]
            key("position.units.{}.{store}", ship.as_key()) example("2")
            => "the {store} of {ship}, which is in no fleet";
        /// The roll for a Spanish stack with no deep-draft ship.
        ShallowDisengage {} [Clause::SpanishDisengage]
            key("given.disengage.spanish-shallow") example("4")
            => "the least roll on which a Spanish stack with no deep-draft ship disengages";
        /// The roll for a stack of allies.
        AlliedDisengage { clause: Clause } [*clause]
            key("given.disengage.allies") example("4")
            => "the least roll on which a stack of allied ships disengages";
        /// A side's ducats.
        Treasury { side: Side } [Clause::Treasuries]
            key("position.treasury.{}", side.key()) example("200")
            => "the ducats in {side}'s treasury";
        /// A side's second-year revenue.
        Revenue { side: Side } [Clause::Revenue]
            key("given.revenue.{}", side.key()) example("200")
            => "{side}'s second-year revenue";
        /// A rate of maintenance.
        Upkeep { kind: Kind } [Clause::Upkeep]
            key("given.upkeep.{kind}") example("2")
            => "what one {kind} unit costs to maintain";
        /// When a Treasure Fleet may enter in 1588.
        TreasureMonths {} [Clause::TreasureMonths]
            key("given.treasure-months-1588") example("june,july")
            => "the months of {} in which the rulebook lets a Treasure Fleet enter", figures::SECOND_YEAR;
        /// The price of victuals.
        VictualPrice {} [Clause::FleetVictualsRow]
            key("given.victuals.price") example("2")
            => "what one Victual Point costs for a fleet";
        /// What a fleet on the coast spends.
        CoastalVictuals {} [Clause::VictualsOnCoast]
            key("given.victuals.coastal") example("1")
            => "the victuals that a fleet spends with its deep-draft ships in a coastal hex";
        /// What a fleet of shallow draft spends.
        ShallowVictuals {} [Clause::VictualsAtSea]
            key("given.victuals.shallow") example("1")
            => "the victuals that a fleet with no deep-draft ship spends";
        /// The search for a better plan reached its bound.
        BestPlan { limit: u32, clause: Clause } [*clause]
            key("step.best-plan") example("true")
            => "whether no better plan exists: the search stopped at its bound of {limit} without an answer";
        /// The way by which an arm of the besiegers came.
        WayIn { hex: Hex as Hex, arm: Arm } [Clause::BreakingOff]
            key("position.sieges.{hex}.{arm}-from") example("2011")
            => "the hex by which the besieging {arm} came into {hex}";
        /// The cities that are given are said not to be all.
        AllCities {} [Clause::Cities]
            key("given.all-cities") example("true")
            => "whether every city that matters here is now given";
        /// The fate of besiegers who cannot retreat.
        TrappedBesiegers { hex: Hex as Hex } [Clause::SiegeRelieved]
            key("given.trapped-besiegers") example("eliminated")
            => "whether besiegers who can enter no hex beside {hex} are eliminated or stay";
        /// The fate of troops who can neither go into a siege nor stay behind.
        StrandedTroops { units: List<Name> as Unit } [Clause::EnteringSiege]
            key("given.stranded-troops") example("carried")
            => "whether {units}, who can neither go in with the attacking ships nor stay with others, are eliminated or carried";
    }
}
