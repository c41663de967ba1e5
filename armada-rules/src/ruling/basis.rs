//! The readings and assumptions that a ruling can rest on.

use super::told::bases;
use crate::{Arm, Clause, Hex, List, Name, Side, Site};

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
            => "{city} is taken to have no port, as none is given for it";
        /// No city is given in a hex.
        NoCityGiven { hex: Hex as Hex } [Clause::Cities, Assumption]
            => "{hex} is taken to hold no fortress port, as no city is given there";
        /// The cities given are all that there are.
        NoOtherPorts { side: Side } [Clause::Cities, Assumption]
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
        /// A phase ends with ships spotted.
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
            => "we take troops to need a city, or another place that the base rules let stand a siege";
        /// Units that were not attacked share the hex.
        AllAreBesieged { units: List<Name> as Unit } [Clause::EnteringSiege, Reading]
            => "we take the siege to shut in {units} too";
        /// The errata do not say whether the besieged may move out.
        BesiegedMayLeave { units: List<Name> as Unit } [Clause::EnteringSiege, Reading]
            => "we leave it to the base rules whether {units} may move out of a siege, and do not object";
        /// The attacking ships cannot move in.
        HeldHarbourBarsSiege {} [Clause::EnteringSiege, Reading]
            => "we take it that there is no siege where the defender's own ships keep the attacking ships out";
        /// Play skips the moment of the fall.
        FallOnSkip { hex: Hex as Hex } [Clause::SiegeClock, Reading]
            => "we take {hex} to fall now, since play has passed the phase in which it was due";
        /// A siege has no `troops-entered`.
        TroopsCameFirst { hex: Hex as Hex } [Clause::SiegeClock, Assumption]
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
            => "we leave a sailing in the second year to the base game";
        /// A turn with no date ends, and the Treasure Fleet has yet to enter.
        NotTheLastMonth { turn: u32 } [Clause::TreasureMonths, Assumption]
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
    }
}
