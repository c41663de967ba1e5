//! The readings and assumptions that a ruling can rest on.

use super::told::bases;
use crate::{Arm, Clause, Hex, List, Name, Need, Side, Site, Store, Terrain, WindColumn};

bases! {
    /// A reading of ours, or an assumption about what the case leaves out, that decided a step.
    pub enum Basis {
        /// A wind area that is given for one of the 27 hexes.
        MergedByName { hex: Hex as Hex } [Clause::SeaAreaMerge, Reading]
            => "we take the merged sea area to reach {hex}, which shares a wind area with one of its printed hexes";
        /// The row for troops being carried is gone.
        TroopsEatFree {} [Clause::CarriedTroopsRow, Reading]
            => "we take troops aboard to add nothing to the price of victuals";
        /// A city has no `port`.
        NoPortGiven { city: Site as Site } [Clause::Cities, Assumption]
            key("given.cities.{}.port", city.as_key()) example("false")
            => "{city} is taken to have no port, as none is given for it";
        /// No city is given in a hex.
        NoCityGiven { hex: Hex as Hex } [Clause::Cities, Assumption]
            key("given.all-cities") example("true")
            => "{hex} is taken to hold no fortress port, as no city is given there";
        /// The cities given are all that there are.
        NoOtherPorts { side: Side } [Clause::Cities, Assumption]
            key("given.all-cities") example("true")
            => "{side} is taken to have no other port with room, as no other is given";
        /// Play skips the moment of the revenue.
        RevenueOnSkip {} [Clause::Revenue, Reading]
            => "we take the revenue to arrive now, since play has passed the phase that brings it";
        /// The Joint Activation Phase is opened again within its turn.
        JointPhaseGoesOn {} [Clause::Revenue, Reading]
            => "we take both sides to share one Joint Activation Phase, which has not ended yet";
        /// 5.25 speaks only of Spain.
        EnglandRaisesAllies { unit: Name as Unit } [Clause::Reactivation, Reading]
            => "we take the ban on raising allies again to bind Spain alone, so {unit} may return";
        /// A hex is on another area's list.
        OwnList { track: Site as Site } [Clause::ActivationHexes, Reading]
            => "we take units of {track} to use its own list alone, and not another area's";
        /// Damaged ships fit only at their present strength.
        PresentStrengthOnTrack { port: Site as Site } [Clause::ActivationCap, Reading]
            => "we count damaged ships at their present strength; at full strength they would overfill {port}";
        /// A side has taken a port, or has units there.
        OnlyTroopsOccupy { port: Site as Site } [Clause::DeactivationPorts, Reading]
            => "we take {port} to be occupied only while troops stand ashore there unopposed";
        /// There is room enough in all, but in scraps.
        NoArrangementFits {} [Clause::TooFewPorts, Reading]
            => "we take ports to be too few when no arrangement fits the ships, though their room adds up to enough";
        /// Ships that de-activated earlier in the phase could have left room.
        JudgedTogether {} [Clause::TooFewPorts, Reading]
            => "we judge the de-activations of one phase together";
        /// Another port has room for a ship in excess.
        RoomBeforeExcess {} [Clause::TooFewPorts, Reading]
            => "we take it that room is used before any port is overfilled";
        /// A port was over its value before the step.
        EarlierExcessCounts {} [Clause::TooFewPorts, Reading]
            => "we count the excess that earlier steps left";
        /// Evenness by points needs a measure.
        LeastSquares {} [Clause::TooFewPorts, Reading]
            => "we take the most even plan to be the one with the least sum of squared excesses";
        /// A move turns more often than in the printed examples.
        OneRollEachColumn {} [Clause::WindRolls, Reading]
            => "we take a ship to owe one roll at most on each column in a phase";
        /// The sheet does not say when the dice fall.
        RollsComeFirst {} [Clause::WindRolls, Reading]
            => "we take wind rolls to be made before the phase ends or the ship leaves the map";
        /// The move starts off the coast.
        StartsOnCoast {} [Clause::CoastalMovement, Reading]
            => "we take coastal movement to start in a coastal hex too";
        /// A move mixes two kinds.
        OneCourse {} [Clause::CoastalMovement, Reading]
            => "we take a ship's whole move in a phase to be coastal, or none of it";
        /// Reduced troops fit only at their present strength.
        PresentStrengthAboard {} [Clause::TransportCost, Reading]
            => "we count reduced troops at their present strength; at full strength they would not fit";
        /// Troops lose more than they must.
        LossesStop {} [Clause::TransportCapacity, Reading]
            => "we take the losses to stop once the troops fit";
        /// A stack was overloaded before the step.
        OldExcess { hex: Hex as Hex } [Clause::TransportCapacity, Reading]
            => "the stack in {hex} was overloaded already, and we refuse only what makes that worse";
        /// Only land lies between the lookouts and the mover.
        SightAcrossLand { hex: Hex as Hex } [Clause::Spotting, Reading]
            => "we count the range to {hex} in plain hexes, though land lies between";
        /// It is the lookouts that come into range.
        LookoutsEarnNoRoll {} [Clause::Spotting, Reading]
            => "we take it that only the mover's coming into range earns a roll";
        /// Several ships have moved into a hex.
        OneMover { hex: Hex as Hex } [Clause::OneAttempt, Reading]
            => "we take the ships that moved into {hex} as one mover, with one attempt for them all";
        /// The target was spotted in its hex, in an earlier phase.
        SpottingEndsWithPhase { units: List<Name> as Unit } [Clause::SpottingLapses, Reading]
            => "we take the spotting of {units} to end with the phase";
        /// Units in range are ashore, besieged, halted or cut off.
        OnlyFreeShips { units: List<Name> as Unit } [Clause::Interception, Reading]
            => "we take the summons to reach only ships that are free to sail, and so not {units}";
        /// No hex will do for all the ships in range.
        HeldBack { units: List<Name> as Unit } [Clause::Interception, Reading]
            => "no hex beside the target is open to every ship in range, so we excuse {units}, which another clause holds back";
        /// The hex is land, or holds enemy ships.
        OpenWater {} [Clause::Interception, Reading]
            => "we take the interceptors to need navigable water that is free of enemy ships";
        /// Ships must go, and their troops cannot go as they lie.
        TroopsChangeShip { clause: Clause } [*clause, Reading]
            => "we let the troops aboard change ship within their stack, so that the ships can go";
        /// Ships only came along on an earlier interception.
        PassengersAreSpent {} [Clause::OneInterception, Reading]
            => "we take ships that only came along to have had their interception too";
        /// The target disengages or enters siege.
        TargetKeepsItsChoices {} [Clause::OwedAttack, Reading]
            => "we take an intercepted stack to keep the defender's choices, which end the duty to attack it";
        /// Interceptors do something else while they owe an attack.
        OwedAttackComesFirst {} [Clause::OwedAttack, Reading]
            => "we take interceptors to stay where they are, armed and unengaged, until they have attacked";
        /// The interceptor's own Combat Phase would come first.
        MoversCombatComesFirst {} [Clause::OwedAttack, Reading]
            => "we take the mover's Combat Phase to come before the interceptor's own";
        /// The sheet does not order the attacks of the phase.
        MoverMayStrikeFirst { units: List<Name> as Unit } [Clause::OwedAttack, Reading]
            => "we let the mover attack {units} before they make the attack that they owe";
        /// An attack that was owed can no longer be made.
        DutyLapsed { units: List<Name> as Unit } [Clause::OwedAttack, Reading]
            => "we take the duty of {units} to have lapsed, as the target is gone, out of reach or attacked from elsewhere";
        /// Several ships were spotted together.
        HaltedTogether { units: List<Name> as Unit } [Clause::Halt, Reading]
            => "we take {units} to be halted together, having been spotted together";
        /// The stack rolls again.
        OneRollEachAttack {} [Clause::DisengageRoll, Reading]
            => "we give the defender one roll for each attack";
        /// The other attack was made earlier in the phase.
        LimitLastsThePhase { clause: Clause } [*clause, Reading]
            => "we take the limit of one attacking stack to last for the whole Combat Phase";
        /// A hex attacks the same stack again.
        SameHexAgain { clause: Clause } [*clause, Reading]
            => "we take the limit to count hexes and not attacks, so the same stack may attack again, even after a disengagement";
        /// The hex's other arm was attacked from elsewhere.
        ArmsDefendApart { clause: Clause } [*clause, Reading]
            => "we take the ships and the troops in a hex to be two stacks, each with its own attacker";
        /// Units that were attacked join another stack.
        JoinsTheStack { clause: Clause } [*clause, Reading]
            => "we count units that fall back on another stack as part of it, whatever attacked them";
        /// Sail and oars fight together.
        SailKeepsItsBonus {} [Clause::WindBonus, Reading]
            => "we take sailing ships to keep the Wind Bonus beside oared ones";
        /// Shallow-draft ships are screened.
        ScreenedAddNothing {} [Clause::Screening, Reading]
            => "we take screened ships to add nothing to the defence";
        /// Both drafts attack within a siege.
        DraftsCombineInSiege {} [Clause::SeparateDrafts, Reading]
            => "we take the exception for 10.4 to let both drafts attack together within a siege";
        /// The other draft takes a loss.
        LossesFallOnAttackers {} [Clause::SeparateDrafts, Reading]
            => "we take an attacker's losses to fall only on the draft that attacked";
        /// Enemy ships are on the port's track.
        TrackDoesNotDefend { port: Site as Site } [Clause::EnteringPorts, Reading]
            => "we take the ships on the track of {port} not to occupy it";
        /// Troops are in the hex, but aboard or opposed.
        AshoreAndUnopposed {} [Clause::EnteringPorts, Reading]
            => "we take troops to capture nothing while aboard, or while enemy troops or a siege remain";
        /// The troops go by ship.
        BoundAtSea { clause: Clause } [*clause, Reading]
            => "we take the limit to bind troops that are carried by sea too";
        /// The troops would activate beyond their limits.
        BoundOnTracks { clause: Clause } [*clause, Reading]
            => "we take the limit to bar activating beyond it too";
        /// The troops start beyond their limits.
        BoundAbroad { clause: Clause } [*clause, Reading]
            => "we let troops that stand beyond their limits move back within them, and do nothing else";
        /// The sheet says only when a track is not lost.
        LostAtOnce { track: Site as Site } [Clause::TracksOverrun, Reading]
            => "we take the units on the track of {track} to be lost as soon as the enemy holds its last hex";
        /// Troops enter siege outside a city.
        SiegeNeedsAPlace {} [Clause::EnteringSiege, Reading]
            => "we take troops to need a city, or another place that the rulebook lets stand a siege";
        /// Units that were not attacked share the hex.
        AllAreBesieged { units: List<Name> as Unit } [Clause::EnteringSiege, Reading]
            => "we take the siege to shut in {units} too";
        /// The errata do not say whether the besieged may move out.
        BesiegedMayLeave { units: List<Name> as Unit } [Clause::EnteringSiege, Reading]
            => "we leave it to the rulebook whether {units} may move out of a siege, and do not object";
        /// The attacking ships cannot move in.
        HeldHarbourBarsSiege {} [Clause::EnteringSiege, Reading]
            => "we take it that there is no siege where the defender's own ships keep the attacking ships out";
        /// Play skips the moment of the fall.
        FallOnSkip { hex: Hex as Hex } [Clause::SiegeClock, Reading]
            => "we take {hex} to fall now, since play has passed the phase in which it was due";
        /// A siege has no `troops-entered`.
        TroopsCameFirst { hex: Hex as Hex } [Clause::SiegeClock, Assumption]
            key("position.sieges.{hex}.troops-entered") example("1")
            => "the besieging troops are taken to have reached {hex} no later than the ships, as their turn is not given";
        /// Both arms besiege a fortress port.
        FortressHoldsOut { hex: Hex as Hex } [Clause::FortressHarbour, Reading]
            => "we take the two turns not to run against the fortress port in {hex}";
        /// Ships alone enter a siege.
        ShipsRelieve {} [Clause::Relief, Reading]
            => "we take ships to be a relief force as troops are";
        /// Besieged units come back in the turn when they left.
        SallyIsNoRelief { units: List<Name> as Unit } [Clause::Relief, Reading]
            => "we take {units} to rejoin the besieged, having left them in this turn";
        /// The retreat is not to the hex where the siege began.
        RetreatAnywhere {} [Clause::SiegeRelieved, Reading]
            => "we let a relieved besieger retreat to any neighbouring hex that he can enter";
        /// The besieged board ships in their own hex.
        NoBoardingAtAll {} [Clause::NoEscape, Reading]
            => "we take any boarding by the besieged for an escape";
        /// The troops were aboard already.
        NoSailingOut {} [Clause::NoEscape, Reading]
            => "we take the ban to hold troops that were aboard before the siege began";
        /// An arm cannot enter the hex where the siege began.
        BackTheWayItCame {} [Clause::BreakingOff, Reading]
            => "we send an arm that cannot enter the siege's first hex back the way it came";
        /// Some besiegers leave the way they came, and the siege's first hex has no `terrain`.
        FirstHexClosed { hex: Hex as Hex, arm: Arm } [Clause::BreakingOff, Assumption]
            key("given.hexes.{hex}.terrain") example("coastal")
            => "{hex} is taken to be closed to {arm}, as its terrain is not given, so they may go back the way they came";
        /// Some besiegers leave and others stay.
        EachDepartureIsBound {} [Clause::BreakingOff, Reading]
            => "we take the way back to bind besiegers who leave while others stay";
        /// Besiegers attack a neighbour, which enters siege.
        DrawnIntoAnotherSiege {} [Clause::BreakingOff, Reading]
            => "we take besiegers whom 10.0 moves into another siege not to be breaking off";
        /// The last besiegers de-activate.
        NoBreakingOffByTrack {} [Clause::BreakingOff, Reading]
            => "we take de-activating the last besiegers for breaking off the siege";
        /// The Treasure Fleet was damaged before.
        LastStepDecides {} [Clause::TreasureLostToWind, Reading]
            => "we take the loss of the Treasure Fleet's last step to decide the award, whatever took the others";
        /// The Treasure Fleet is lost neither in combat nor to the wind.
        DestroyedByEngland {} [Clause::TreasureAward, Reading]
            => "we take England to destroy the Treasure Fleet only in combat or by taking its port";
        /// It enters again in its first year.
        EntersOnce {} [Clause::TreasureMonths, Reading]
            => "we take the Treasure Fleet to enter only once in the year";
        /// The award covers a year for which no entry is printed.
        SecondSailing {} [Clause::TreasureMonths, Reading]
            => "we leave a sailing in the second year to the rulebook";
        /// A turn with no date ends, and the Treasure Fleet has yet to enter.
        NotTheLastMonth { turn: u32 } [Clause::TreasureMonths, Assumption]
            key("given.calendar.{turn}.month") example("june")
            => "turn {turn} is taken not to be the Treasure Fleet's last chance to enter, as its date is not given";
        /// Allies or troops aboard change the third.
        AllTroopsCount {} [Clause::ThirdRemoved, Reading]
            => "we count allies and troops aboard among the land units";
        /// The sheet does not define a home port.
        OwnPortsAreHome {} [Clause::ForcedDeactivation, Reading]
            => "we take a player's home ports to be all those of his own country that he still holds";
        /// 5.54 would keep the ships.
        NoExcessWhenForced {} [Clause::ForcedDeactivation, Reading]
            => "we take 5.54 to give no help in a forced de-activation";
        /// Ships de-activate or are lost with troops aboard.
        CargoGoesDown {} [Clause::ForcedDeactivation, Reading]
            => "we take troops that are still aboard to be lost";
        /// A fleet's deep-draft ships lie in several kinds of hex.
        OneShipAtSea { fleet: Name as Fleet } [Clause::VictualsAtSea, Reading]
            => "we take {fleet} to be at sea, as one of its deep-draft ships is";
        /// The sentence on coastal hexes has no number.
        CoastHasItsOwnRate {} [Clause::VictualsOnCoast, Reading]
            => "we take the sentence on coastal hexes to amend 13.21, and not to extend the one point of 13.22";
        /// Some of a fleet's ships de-activate.
        FleetKeepsItsLevel { fleet: Name as Fleet, clause: Clause } [*clause, Reading]
            => "we take {fleet} to keep its stores until its last ship de-activates";
        /// 15.31 prints only an exception.
        WinterBan {} [Clause::WinterShipyards, Reading]
            => "we take the 15.31 exception to imply a ban on starting ships elsewhere in Winter";
        /// 15.33 lets land units activate, and is silent on ships.
        ShipsWaitForSpring {} [Clause::WinterTurns, Reading]
            => "we take the list of what Winter allows to be complete, so ships do not activate then";

        /// A fact is left out, and some value of it would change the ruling.
        Unstated { fact: Need } [fact.clause(), Assumption]
            key("{}", fact.key()) example(fact.example()) about(fact.subjects())
            => "the case does not give {fact}, so {}", taken(fact);
        /// A city has no `side`.
        TakenAsNeutral { city: Site as Site } [Clause::Cities, Assumption]
            key("given.cities.{}.side", city.as_key()) example("neutral")
            => "{city} is taken to be neutral, as no side is given for it";
        /// A hex of column 00 or row 00 has no `terrain`.
        OffTheMap { hex: Hex as Hex } [Clause::Cities, Assumption]
            key("given.hexes.{hex}.terrain") example("off-map")
            => "{hex} is taken to be off the map, as its terrain is not given and maps begin at 0101";
        /// A hex is closed to a unit by `other-terrain`.
        OtherTerrain { hex: Hex as Hex, terrain: Terrain } [Clause::Cities, Assumption]
            key("given.hexes.{hex}.terrain") example("coastal")
            => "{hex} is taken to be {terrain}, like every hex that has no terrain of its own";
        /// Several hexes have no `terrain`, and decide the step together.
        NoOtherTerrain {} [Clause::Cities, Assumption]
            key("given.other-terrain") example("coastal")
            => "the hexes whose terrain is not given are taken to be open to both ships and troops";
        /// Lorraine has no list of hexes.
        LorraineHasOneHex {} [Clause::ActivationHexes, Assumption]
            key("given.areas.lorraine.hexes") example("2918")
            => "the units of Lorraine are taken to appear in the hex that 9.12 names, as no other is given";
        /// A city's hex has no `allows-siege`.
        CityStandsSiege { hex: Hex as Hex } [Clause::EnteringSiege, Assumption]
            key("given.hexes.{hex}.allows-siege") example("true")
            => "the rulebook is taken to let troops stand a siege in the city in {hex}";
        /// A ship has sailed with no `wind`.
        NoHeadingGiven { ship: Name as Unit, column: WindColumn } [Clause::WindRolls, Assumption]
            key("position.units.{}.{}-roll", ship.as_key(), column.text().to_lowercase()) example("owed")
            => "{ship} is taken to owe no roll, as its move was given no heading to the wind";
        /// A hex of the merged sea area has no `wind-area`.
        AreaNotMerged { hex: Hex as Hex, area: Name } [Clause::SeaAreaMerge, Assumption]
            key("given.hexes.{hex}.wind-area") example(area.as_str())
            => "the merged sea area is taken not to be part of {area}, as no wind area is given for {hex}";
        /// A ship that was in the hex before its siege has no `entered`.
        ShipsCameNow { ship: Name as Unit } [Clause::SiegeClock, Assumption]
            key("position.units.{}.entered", ship.as_key()) example("1")
            => "{ship} is taken to have entered the hex in this turn, as its turn is not given";
        /// Units activate in a city that the enemy holds.
        ActivatesInLostCity { city: Site as Site } [Clause::ActivationHexes, Reading]
            => "we leave it to the rulebook whether units may appear in {city} while the enemy holds it, and do not object";
        /// Ships de-activate in a port where they are not.
        ReachUnchecked { units: List<Name> as Unit } [Clause::DeactivationPorts, Reading]
            => "we leave it to the rulebook whether {units} must be in a port to de-activate there, and do not object";
        /// An enemy or neutral port has room.
        OccupiedPortsCount { port: Site as Site } [Clause::TooFewPorts, Reading]
            => "we count {port} among the ports that a player owns, as he may use it under 5.53";
        /// More ships could make the ports too few.
        NoMoreShips {} [Clause::TooFewPorts, Reading]
            => "we judge only the ships named so far; if more are to de-activate in this phase, name them all in one step";
        /// Troops leave ships that owe a roll.
        LandsBeforeTheRoll {} [Clause::WindRolls, Reading]
            => "we let troops leave their ships before the wind roll that those owe";
        /// Some of the interceptors attack without the others.
        AttackInParts { units: List<Name> as Unit } [Clause::OwedAttack, Reading]
            => "we let interceptors attack in parts, so {units} may attack later";
        /// Interceptors attack again, once the deep-draft ships are sunk.
        ScreenIsGone {} [Clause::OwedAttack, Reading]
            => "we let interceptors go on to the ships that were screened, as 7.31 lets any attacker";
        /// A stack is attacked both from its own hex and from another.
        AssaultIsApart { clause: Clause } [*clause, Reading]
            => "we take the limit to count only neighbouring hexes, and not an attack from within the hex";
        /// Germans go where 8.15 may forbid, by a way of which the errata say nothing.
        GermanRuleUnchecked { units: List<Name> as Unit } [Clause::Germans, Reading]
            => "the errata open the Protestant Netherlands to Germans only from the Catholic; we leave {units} to the rulebook's 8.15, and do not object";
        /// The enemy's troops are in a listed hex, but as besiegers or aboard.
        BesiegersDoNotOccupy { hex: Hex as Hex } [Clause::TracksOverrun, Reading]
            => "we take troops not to occupy {hex} while they are aboard or opposed";
        /// The stack has failed to disengage.
        SiegeAfterTheRoll {} [Clause::EnteringSiege, Reading]
            => "we let a stack enter siege after it has failed to disengage";
        /// The attackers are in the defender's hex.
        SiegeFromWithin {} [Clause::EnteringSiege, Reading]
            => "we let a siege begin though the attackers are in the hex already";
        /// The besieger's only troops are aboard.
        OnlyTroopsAshoreBesiege { hex: Hex as Hex } [Clause::EndlessSiege, Reading]
            => "we take troops that are still aboard not to besiege {hex}";
        /// Besiegers came by no hex, and cannot go to one where the siege began.
        NoWayBack { arm: Arm } [Clause::BreakingOff, Reading]
            => "we let {arm} that were in the hex already, and have no hex to go back to, leave by any";
        /// The enemy holds the hex where the siege began.
        WayBackIsCut { hex: Hex as Hex } [Clause::BreakingOff, Reading]
            => "we allow no other way out, though the enemy holds {hex}";
        /// A side's allies have ships on the map.
        AlliedShipsCount { units: List<Name> as Unit } [Clause::ForcedDeactivation, Reading]
            => "we count {units} among the player's ships, though he pays nothing for allies";
        /// The rulebook moves ships that are halted, or that owe an attack.
        MovedOnlyInCombat { units: List<Name> as Unit, clause: Clause } [*clause, Reading]
            => "we let the rulebook move {units} out of an interception only in a Combat Phase";
        /// Ships are displaced into sight, and no `phase` is given.
        NotInMovement { hex: Hex as Hex } [Clause::Spotting, Assumption]
            key("position.phase") example("naval-combat")
            => "the move into {hex} is taken to earn no roll to spot, as no phase is given";
        /// Ships are displaced into sight in a Naval Movement Phase, and no `phasing` is given.
        InOwnMovement { side: Side } [Clause::Spotting, Assumption]
            key("position.phasing") example("spanish")
            => "the phase is taken to be {side}'s, as no side is given, so the ships may be spotted";
        /// A phase is opened again at once, which lifts a limit that lasts for the phase.
        PhaseBeginsAnew { clause: Clause } [*clause, Reading]
            => "we take this for a second phase of the same name, in which the limits of the first no longer hold";
        /// Fleets that share no hex combine.
        CombinedFromAfar {} [Clause::CombiningFleets, Reading]
            => "we leave it to the rulebook whether fleets that share no hex may combine, and do not object";
        /// Ships go on the track of an area.
        AreaHasNoValue { track: Site as Site } [Clause::ActivationCap, Reading]
            => "we leave it to the rulebook whether the track of {track} takes ships, and set no limit, as it is no city";
        /// Units are started in a besieged city.
        StartedUnderSiege { track: Site as Site } [Clause::SiegeActivation, Reading]
            => "we let units be started at {track} under siege, as the errata speak only of activating and advancing";
    }
}

/// What the rules make of a fact that is left out.
fn taken(fact: &Need) -> &'static str {
    match fact {
        Need::FleetStores { store, clause, .. } | Need::ShipStores { store, clause, .. } => {
            match (store, clause) {
                (Store::Munitions, Clause::UnarmedInterceptors) => "there are taken to be some",
                (_, Clause::VictualsForfeit | Clause::MunitionsForfeit) => {
                    "none are said to be forfeited"
                }
                _ => "no count of them is kept",
            }
        }
        Need::Treasury { .. } | Need::Revenue { .. } => "no count of that is kept",
        Need::Terrain { .. } => "it is taken to be no obstacle",
        Need::Month {
            clause: Clause::TreasureMonths,
            ..
        }
        | Need::Year {
            clause: Clause::TreasureMonths,
            ..
        } => "the Treasure Fleet is taken to be in time",
        Need::Phase {
            clause: Clause::FinancialPhase,
        } => "it is taken to belong to the phasing side alone",
        Need::Region { .. } => "no limit is taken to apply there",
        Need::Fortress { .. } | Need::ShipsEntered { .. } => "no date is set for a fall",
        Need::WayIn { .. } => "they are held to the hex where the siege began",
        _ => "this ruling may change once that is given",
    }
}
