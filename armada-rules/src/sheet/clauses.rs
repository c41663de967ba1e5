//! The errata, item by item, in our own words.

use crate::sheet::clause::clauses;

clauses! {
    BargeStripes = "barge-stripes", Data, "counters and map" {
        summary: "Walloon barges are shallow-draft oared ships, even where the counter was printed without its two stripes.",
    }
    CorunnaSantander = "corunna-santander", Data, "counters and map" {
        summary: "Corunna and Santander each have Activation Value 10, whatever the map shows.",
    }
    ActivationHexLabels = "activation-hex-labels", Editorial, "counters and map" {
        summary: "Suggests marking each activation hex with its nationality's initial, such as G in 3016.",
    }
    TrackHexNumbers = "track-hex-numbers", Editorial, "counters and map" {
        summary: "Suggests writing each city's hex number beside its name on the tracks.",
    }
    SeaAreaMerge = "sea-area-merge", Data, "counters and map" {
        summary: "Hexes 0523-0526 and 0623-0626 join the sea area of 0716-0724 and 0815-0824. Its wind stays Southerly.",
        reading: "The merged area may hold more than these 27 hexes. If you name a wind area for one of them, every other hex that you put in that wind area belongs to it too.",
    }
    TerrainKey = "terrain-key", Editorial, "counters and map" {
        summary: "The map's key should explain the two figures in a city: its victory points before the slash, and its Activation Value after it.",
    }
    CarriedTroopsRow = "11.6/land-row", Data, "stores" {
        summary: "The cost table no longer has a row for the victuals of troops being carried.",
        reading: "Troops aboard add nothing to the price of victuals.",
    }
    FleetVictualsRow = "11.6/naval-row", Data, "stores" {
        summary: "The cost table prices victuals by the Fleet or Armada, no longer by the ship.",
        given: "The price on that row: `given.victuals.price`.",
    }
    SpanishForces = "2.1", Data, "counters and map" {
        summary: "Spain's own forces include the Italians, Walloons, Burgundians and Germans.",
        reading: "Spain also plays its allies, such as the Scottish Catholics and the Irish rebels. England plays the Dutch and the Scottish Protestants.",
        decides: false,
    }
    Cities = "3.1", Data, "counters and map" {
        summary: "A city shows a name, its victory points and its Activation Value. A coastal city with an anchor is a port. A city with the fortress symbol is a fortress, and a port with that symbol is a fortress port.",
        given: "The cities: `given.cities`. We take those that you list to be the only ones, unless `given.all-cities` says otherwise.",
    }
    Stripes = "3.2", Data, "counters and map" {
        summary: "A ship with no stripe is deep-draft, one stripe marks shallow-draft sail, and two mark shallow-draft oars.",
    }
    Revenue = "4.2", Rule, "money" {
        summary: "Second-year revenue arrives as turn 9's Joint Activation Inter-Phase ends, and not in the Acquisition Phase.",
        reading: "The revenue cannot be spent during that phase. Both sides share the one phase, so it does not end when play passes from one side to the other. If you skip the phase, the revenue arrives when you open turn 9's Maintenance Phase or any later turn.",
        given: "The amount, for each side whose treasury you have entered: `given.revenue`.",
    }
    Tracks = "5.1", Data, "activation" {
        summary: "Each city, activation hex or area has a slot on the tracks. A port's slot has four boxes, and any other has one.",
        reading: "The rulebook says which box a unit starts in and when it is ready. We check neither.",
        decides: false,
    }
    Reactivation = "5.25", Rule, "activation" {
        summary: "Spain may raise again its own eliminated units of any nationality, but not those of its allies.",
        reading: "The ban applies to Spain alone, so England may raise its allies again.",
    }
    ActivationHexes = "5.29", Rule, "activation" {
        summary: "Units normally appear in their city. Units of Germany, or of either Netherlands, appear in any hex that the rulebook lists for that area. Units can also appear in a few other hexes that have no city.",
        reading: "A unit may use only the hexes listed for its own area, and not those of another. The rulebook says whether units may appear in a city that the enemy holds, and we do not check that.",
        given: "The hexes that 5.21, 5.22 and 5.27 list: `given.areas`.",
    }
    ActivationCap = "5.32", Rule, "activation" {
        summary: "The naval strength on a city's track is capped at its Activation Value, unless 5.54 applies. For this purpose alone a barge counts as 4.",
        reading: "A damaged ship counts at its present strength. Ships that are still being built count too. Troops do not count. An area has no Activation Value, so we set no limit on its track.",
        given: "Each port's `activation-value`.",
    }
    DeactivationPorts = "5.53", Rule, "activation" {
        summary: "Ships de-activate in a friendly port, or in an enemy port that their side occupies at the time.",
        reading: "A side occupies a port only while it has troops ashore there, so a captured enemy port can be used only while they stay. The rulebook says where a ship must be to de-activate, and we do not check that.",
    }
    TooFewPorts = "5.54", Rule, "activation" {
        summary: "A player with too few ports may overfill them, but must spread the excess ships as evenly as he can.",
        reading: "A player has too few ports only if there is no way at all to fit his ships within the Activation Values. All the ships that he de-activates in one phase are judged together, even if they are entered in several steps. Ships that he may name later are not counted. The ports that he occupies count as his own. Even with too few ports, a ship must go to a port that has room for it, if that lessens the excess. Excess ships that are already on the tracks count towards the spread. If it is points that are spread, square each port's excess and add them up: the plan with the lowest total is the most even.",
    }
    MovementPointer = "6.0", Editorial, "movement" {
        summary: "Adds a cross-reference to 6.5.",
    }
    WindRolls = "6.11", Rule, "movement" {
        summary: "A ship that starts its move with the wind and then turns against it rolls on both columns of the wind table. A ship that starts against the wind rolls once, on the Against column, even if it then turns.",
        reading: "However often it turns, a ship rolls at most once on each column in a phase. It must make its rolls before the phase ends. The troops aboard may land before it rolls.",
        given: "Whether each hex is sailed with the wind or against it (`wind` on `sail`), and the table's result.",
    }
    WindSeasons = "6.16", Rule, "movement" {
        summary: "The wind table has two sections: one for April to September, and the other for October and Winter.",
        given: "The turn's month: `given.calendar`.",
    }
    CoastalMovement = "6.21", Rule, "movement" {
        summary: "Coastal movement runs from one coastal hex to the next, and the whole move must keep to them.",
        reading: "The move must also start in a coastal hex. A ship may not use both coastal and ordinary movement in one phase.",
        given: "The `terrain` of each hex.",
    }
    TransportCost = "6.3", Rule, "movement" {
        summary: "A land unit takes up one Transport Point for each point of its strength.",
        reading: "A unit that has lost steps counts at its present strength.",
    }
    TransportCapacity = "6.33", Rule, "movement" {
        summary: "The strength of the troops aboard a stack may never be more than the capacity of all its ships together. When combat or wind cuts that capacity, the troops lose steps or units until they fit.",
        reading: "The owner picks the losses, a step or a whole unit at a time, and must stop once the troops fit. If a stack is already overloaded in the position that you give, it may not move, and we refuse whatever would make it worse.",
        given: "Each ship's `capacity`.",
    }
    Spotting = "6.5", Rule, "interception" {
        summary: "When a ship moves to two hexes or less from an enemy ship, the other player may roll to spot it. On 3 to 6 he spots it, and may then intercept.",
        reading: "Any ship may spot. The range is counted in hexes, even across land. It is the moving ship that must come into range: the other player gets no roll by bringing his own ship near, whether by intercepting or in any other way.",
    }
    OneAttempt = "6.51", Rule, "interception" {
        summary: "The player has one attempt to spot for each hex that the moving ship enters.",
        reading: "There is one attempt for all the ships that have moved into the same hex. Having more ships in range gives the player no extra attempts.",
    }
    SpottingLapses = "6.52", Rule, "interception" {
        summary: "A ship is no longer spotted once it leaves the hex where it was seen.",
        reading: "A ship also stops being spotted when the phase ends.",
    }
    Interception = "6.53", Rule, "interception" {
        summary: "A spotted ship may be intercepted at any time in the Movement Phase. Every friendly unit two hexes or less from it must then gather in one hex beside it.",
        reading: "Only ships must go, and they bring the troops that they carry. A ship stays behind if it is besieged, has no sea route, or has itself been intercepted. The hex where they gather must be one that ships can enter. It must hold no enemy ships, unless the interceptors' side is besieging it. Troops who cannot go there change to ships that stay behind. Another clause (6.33, 8.14, 8.16, 10.14 or 10.53) may bar a ship from the hex. The player must then pick a hex that every ship can enter, and only if there is none may the barred ship stay behind.",
    }
    OneInterception = "6.54", Rule, "interception" {
        summary: "A unit or stack intercepts only once in each enemy Movement Phase.",
        reading: "A ship that went along but could not attack has used its interception too.",
    }
    OwedAttack = "6.55", Rule, "interception" {
        summary: "Interceptors must attack their target, unless 6.57 or 6.58 bars them. They do so in the moving player's Combat Phase, and they count as the attacker.",
        reading: "The moving player's Combat Phase must come before the interceptor's own, and the moving player may make his own attacks first. The target may still disengage or enter siege, and then no more attack is owed. Nor is one owed once the target has been attacked from another hex, or once the interceptors are no longer beside it. While they owe the attack, the interceptors may not move, attack anything else, or get rid of their munitions by combining fleets. A move that the rulebook orders may take them away only in a Combat Phase. They may make the attack in parts. If they sink the last deep-draft ship, they may go on to attack the ships that it screened.",
    }
    Halt = "6.56", Rule, "interception" {
        summary: "An intercepted ship stops at once, in the hex where it was caught.",
        reading: "Every ship that was spotted together with it stops too. A move that the rulebook orders may take it away only in a Combat Phase.",
    }
    UnarmedInterceptors = "6.57", Rule, "interception" {
        summary: "Deep-draft ships with no munitions cannot attack in an interception. As printed, they may go along with units that are not intercepting.",
        reading: "We take that \"not\" for a misprint. So by default these ships go along with the interceptors, as shallow-draft ships do under 6.58. This goes against the printed words.",
        decides: false,
        given: "The `munitions` of each ship's fleet.",
    }
    ShallowInterceptors = "6.58", Rule, "interception" {
        summary: "Shallow-draft ships cannot attack in an interception, but may go along with ships that are intercepting.",
    }
    DisengageRoll = "7.0/disengage", Rule, "naval combat" {
        summary: "A die is rolled to disengage, and success ends the combat.",
        reading: "It is the defender who rolls. He need not try, and he has one roll for each attack.",
    }
    OneNavalHex = "7.0/one-hex", Rule, "naval combat" {
        summary: "A stack may be attacked from one neighbouring hex only, however many enemy stacks touch it.",
        reading: "The limit lasts for the whole Combat Phase. It limits how many stacks may attack, and not how often. So the deep-draft and shallow-draft ships of one stack may attack one after the other, and that stack may attack again after a disengagement. An attack from within the stack's own hex does not count. The ships and the troops in a hex defend as two stacks, so each may be attacked from a different hex. Units that fall back and join another stack count as part of it from then on.",
    }
    WindBonus = "7.11", Rule, "naval combat" {
        summary: "Oared ships and barges never get a Wind Bonus.",
        reading: "Sailing ships keep their bonus when they fight beside oared ships or barges.",
        given: "Which side has the bonus under the rulebook: `wind-bonus` on `attack`.",
    }
    WindAreas = "7.12", Rule, "naval combat" {
        summary: "The situation that the rulebook describes in 7.12 arises only between stacks in different wind areas.",
        given: "The `wind-area` of both hexes.",
    }
    CombatLimitsHeading = "7.3", Editorial, "naval combat" {
        summary: "A heading. The limits on naval combat that follow it replace the rulebook's 7.3.",
    }
    Screening = "7.31", Rule, "naval combat" {
        summary: "In a mixed stack only the deep-draft ships can be attacked while any is afloat. Losses left over when the last one sinks fall on the shallow-draft ships.",
        reading: "The shallow-draft ships that are screened in this way add nothing to the defence.",
    }
    SeparateDrafts = "7.32", Rule, "naval combat" {
        summary: "The deep-draft and the shallow-draft ships in a hex attack a neighbouring hex separately. The sheet points to 10.4 for an exception.",
        reading: "The exception is that both drafts may attack together inside a siege hex. The attacker's losses fall only on the ships that attacked.",
    }
    UnchangedCases = "7.33-7.35", Editorial, "naval combat" {
        summary: "These three rules are unchanged.",
    }
    DisengageTogether = "7.4", Rule, "naval combat" {
        summary: "A stack disengages as a whole, including the ships that were not attacked.",
        reading: "The rulebook says whether the stack then moves.",
        decides: false,
    }
    SpanishDisengage = "7.43", Rule, "naval combat" {
        summary: "A Spanish stack with a deep-draft ship needs 5 or 6 to disengage.",
        given: "The roll for a Spanish stack with no deep-draft ship: `given.disengage.spanish-shallow`.",
    }
    EnglishDisengage = "7.44", Rule, "naval combat" {
        summary: "Every English stack disengages on 4, 5 or 6.",
        given: "The roll for a stack that has only allied ships: `given.disengage.allies`.",
    }
    EnteringPorts = "7.51", Rule, "ports" {
        summary: "Ships may enter an enemy port that holds no enemy ships, but it takes land units to capture the port.",
        reading: "Enemy ships on the port's Activation Track do not keep ships out. Troops capture nothing while they are aboard, while enemy troops are in the hex, or while a siege goes on there.",
    }
    CapturingCities = "7.55", Rule, "ports" {
        summary: "Cities fall to land units, never to ships.",
    }
    Dutch = "8.14", Rule, "land" {
        summary: "Dutch troops move freely in both Netherlands, but may neither move nor attack beyond them.",
        reading: "They may not be carried by ship, or activated, outside the Netherlands either. Dutch troops that are already outside may move back in, and may do nothing else.",
        given: "The `region` of each hex.",
    }
    Germans = "8.15", Rule, "land" {
        summary: "Germans in the Catholic Netherlands may enter or attack the Protestant Netherlands.",
        reading: "The rulebook governs their other moves, and we do not check those. A ruling says so when they may be entering the Protestant Netherlands from anywhere else.",
    }
    Scots = "8.16", Rule, "land" {
        summary: "Scots of either faith move and attack in Scotland and England alone.",
        reading: "The limit applies to land units. They may not be carried by ship, or activated, outside those two countries either. Scots who are already outside may move back in, and may do nothing else.",
        given: "The `region` of each hex.",
    }
    AfterLanding = "8.19", Rule, "land" {
        summary: "Troops may march and fight in the turn when they come ashore.",
    }
    OneLandHex = "9.0/one-hex", Rule, "land" {
        summary: "On land too, a stack may be attacked from one neighbouring hex only.",
        reading: "The limit lasts for the whole Combat Phase. It limits how many stacks may attack, and not how often. An attack from within the stack's own hex does not count. Units that fall back and join another stack count as part of it from then on.",
    }
    StepLossPointer = "9.0/step-losses", Editorial, "land" {
        summary: "Adds a reminder that combat can cost steps.",
    }
    TracksOverrun = "9.12", Rule, "activation" {
        summary: "Troops on a Netherlands track are lost only when enemy troops hold every hex listed for that area. Units on the Lorraine track are lost only when the enemy holds 2918.",
        reading: "They are lost at the moment when the enemy enters the last of those hexes. Troops do not hold a hex while they are aboard, or while they only besiege it.",
        given: "The hexes that 5.22 and 5.27 list: `given.areas`.",
    }
    EnteringSiege = "10.0", Rule, "sieges" {
        summary: "Troops under attack, or ships attacked in a fortress port, may enter siege instead of fighting. The attackers move in and nobody takes losses. Either side may attack in later Combat Phases.",
        reading: "Troops can enter siege only in a city, or in another hex that you say allows it. All their side's units in the hex are then besieged, even those that were not attacked. A stack may still enter siege after it has failed to disengage, or when its attackers are in its own hex. If the attackers are ships, and the defender's ships keep them out of the hex, there can be no siege. If the attacking ships cannot move in with the troops that they carry, those troops first change ships within their stack. The rulebook says whether besieged units may march or sail out, and we do not check that.",
        given: "What happens to troops aboard the attackers who can neither go in nor stay on another ship: `given.stranded-troops`.",
    }
    EndlessSiege = "10.13", Rule, "sieges" {
        summary: "A port, fortified or not, holds out for ever against troops alone or ships alone.",
        reading: "Troops do not besiege a port while they are aboard.",
    }
    SiegeClock = "10.14", Rule, "sieges" {
        summary: "Besieging ships enter an unfortified port only if no active enemy ship is there. Two turns after they enter, the besieged are eliminated as the Friendly Land Combat Phase ends. So a port that both troops and ships besiege does not hold out for ever.",
        reading: "If you skip that phase, the port falls when you open that turn's Maintenance Phase or any later turn. If the siege ends and another begins, the two turns start again, unless they are counted from the entry of ships that never left.",
    }
    FortressHarbour = "10.15", Rule, "sieges" {
        summary: "Besieging ships may enter a fortress port even if enemy ships are in it. That is true of no other port.",
        reading: "The errata do not say when a fortress port falls, so we never make one fall. If your rulebook does, enter the fall with `adjust`.",
    }
    BesiegingStrength = "10.23", Rule, "sieges" {
        summary: "The strength of besieging ships is neither doubled in a fortress port nor halved in another port. This overrides 7.52.",
    }
    Assault = "10.33", Rule, "sieges" {
        summary: "The besieger may attack the besieged, who cannot avoid it by entering siege again.",
    }
    SiegeCombatHeading = "10.4", Editorial, "sieges" {
        summary: "A heading for the special rules of siege combat.",
    }
    Relief = "10.41", Rule, "sieges" {
        summary: "A relief force shares a hex with the besieged units, but counts as a separate stack.",
        reading: "Ships can be a relief force, just as troops can. Besieged units that move out and come back in the same turn are besieged again. They count as a relief force only if other units come in with them.",
    }
    SiegeRelieved = "10.42", Rule, "sieges" {
        summary: "If the relief force, the besieger and the besieged are all still in the hex at the Maintenance Phase, the besieger retreats at once and the siege is broken. He may besiege or attack afresh later.",
        reading: "He may retreat to any neighbouring hex that his units can enter.",
        given: "What happens to besiegers who have no hex to retreat to: `given.trapped-besiegers`.",
    }
    SiegeEffectsHeading = "10.5", Editorial, "sieges" {
        summary: "A heading for the effects of sieges.",
    }
    SiegeActivation = "10.51", Rule, "sieges" {
        summary: "As printed, besieged units may activate and de-activate. The sheet goes on, with a \"however\", to say that units being built there still advance on the track.",
        reading: "We take it that a \"not\" has dropped out. So by default besieged units may not activate or de-activate, which goes against the printed words. A besieged port then does not count as room for ships under 5.54 or 11.3. Units may still be started on its track.",
    }
    NoEscape = "10.52", Rule, "sieges" {
        summary: "Besieged troops cannot board ships to get away.",
        reading: "Besieged troops may not board ships for any reason. Troops who were aboard when the siege began may not sail out.",
    }
    BreakingOff = "10.53", Rule, "sieges" {
        summary: "A besieger who leaves goes back to the hex from which he began the siege. The one exception is the retreat under 10.42.",
        reading: "If his ships or his troops cannot enter that hex, they go back to the hex that they came from. For troops who landed, that is the hex that their ships came from. If they were in the hex all along, they may then leave by any hex. There is no other way out when the enemy holds the way back. The rule also applies when some besiegers leave and others stay, when ships leave to intercept, and when besieging troops go aboard and sail. The last besiegers may not get round it by de-activating. It does not apply to besiegers who attack a neighbouring hex and are moved into a new siege there under 10.0.",
        given: "Where they matter, the `terrain` of the hex from which the siege began, and the siege's `ships-from` and `troops-from`.",
    }
    FinancialPhase = "11.0/phase", Data, "money" {
        summary: "No Financial Phase exists: the name means the Joint Activation Phase.",
        reading: "The Joint Activation Phase and the Joint Activation Inter-Phase are the same phase.",
        decides: false,
    }
    Treasuries = "11.0/treasury", Editorial, "money" {
        summary: "Each side keeps count of its ducats on a track on the map.",
    }
    StruckSentence = "11.1", Editorial, "money" {
        summary: "Deletes the second sentence of the rulebook's 11.1.",
    }
    TreasureLostToWind = "11.11/wind", Rule, "money" {
        summary: "England gets none of the 500 ducats when wind destroys the Treasure Fleet.",
        reading: "If both combat and wind have damaged the Treasure Fleet, what counts is which of them took its last step.",
    }
    TreasureAward = "11.11/years", Rule, "money" {
        summary: "England's award for destroying the Treasure Fleet holds in both 1587 and 1588.",
        reading: "England earns the award only if the Treasure Fleet is sunk in combat, or is lost when the besieged port that it is in falls.",
        given: "The turn's year: `given.calendar`.",
    }
    TreasurePlacement = "11.13", Rule, "money" {
        summary: "The Treasure Fleet is set down on the west edge in the Joint Activation Inter-Phase. Unless England sinks it first, it moves as usual in Spain's next Naval Movement Phase.",
        given: "The column of the west edge: `given.west-edge`.",
    }
    TreasureMonths = "11.14", Rule, "money" {
        summary: "The Treasure Fleet arrives in June, July or August 1587.",
        reading: "It enters only once in 1587, whatever becomes of it. The rulebook says whether it sails in 1588.",
        given: "The turn's date. For a sailing in 1588, the months in which it may enter: `given.treasure-months-1588`.",
    }
    Upkeep = "11.24", Rule, "money" {
        summary: "England maintains English units alone. Spain maintains only its Spaniards, Germans, Walloons, Burgundians and Italians.",
        reading: "Nobody pays maintenance for allied units.",
        decides: false,
        given: "The rates: `given.upkeep`, or a unit's own `upkeep`.",
    }
    ThirdRemoved = "11.3/land", Rule, "money" {
        summary: "Where the rulebook has a player de-activate a third of his land units, they now leave the map instead.",
        reading: "It is a third of the counters, and not of their strength. Allies and troops aboard ships are counted too. The owner picks which units go.",
    }
    ForcedDeactivation = "11.3/naval", Rule, "activation" {
        summary: "Where a home port is too small for all of a player's ships, as many as possible de-activate and the rest are eliminated.",
        reading: "This applies only to the de-activation that 11.3 forces, and 5.54 does not let a player overfill a port then. His home ports are all the ports of his own country that he still holds. Troops who are still aboard the ships are lost. The ships of his allies count as his own.",
    }
    FleetNumbering = "12.0", Data, "stores" {
        summary: "Where the rulebook cites 12.13 and 12.14, it means 12.11 and 12.12.",
    }
    StruckClause = "12.11", Editorial, "stores" {
        summary: "Deletes the part of the rulebook's 12.11 that follows the comma.",
    }
    CombiningFleets = "12.12", Rule, "stores" {
        summary: "Fleets need not have equal stores to combine. The combined fleet has the lesser number of victuals and munitions.",
        reading: "Fleets combine only when their player says so. Sharing a hex does not combine them. The rulebook says whether they must share one, and we do not check that.",
    }
    FleetRenumbering = "12.22", Data, "stores" {
        summary: "Old 12.22 is deleted, and old 12.23 takes its number.",
    }
    VictualRenumbering = "13.2", Data, "stores" {
        summary: "Old 13.21, 13.22, 13.23 and 13.25 are deleted, and old 13.24 becomes 13.21.",
    }
    VictualsAtSea = "13.22", Rule, "stores" {
        summary: "A Fleet or Armada with deep-draft ships in an all-sea hex spends one Victual Point when it must be victualled.",
        reading: "The fleet counts as at sea if any one of its deep-draft ships is. The rulebook says when a fleet must be victualled, and what happens if it cannot pay. The sheet says nothing of a fleet with no deep-draft ship.",
        given: "The `terrain` of its hexes. For a fleet with no deep-draft ship, what it spends: `given.victuals.shallow`.",
    }
    VictualsOnCoast = "13.21/coastal", Rule, "stores" {
        summary: "One of the rules on victuals is reworded so that it covers a deep-draft ship in any coastal hex.",
        reading: "The sheet does not say which rule it rewords. We take it to be the new 13.21.",
        given: "What such a fleet spends: `given.victuals.coastal`.",
    }
    VictualsForfeit = "13.26", Rule, "stores" {
        summary: "A unit that de-activates forfeits its victuals.",
        reading: "A fleet keeps its victuals when only some of its ships de-activate. It loses them when its last ship on the map does.",
    }
    MunitionsForfeit = "13.34", Rule, "stores" {
        summary: "A unit that de-activates forfeits its munitions.",
        reading: "A fleet keeps its munitions when only some of its ships de-activate. It loses them when its last ship on the map does.",
    }
    WinterShipyards = "15.31", Rule, "winter" {
        summary: "As an exception, Spain may build ships at Malaga, Cartagena, Valencia and Barcelona.",
        reading: "The sheet gives only the exception. We take the rule to be that no ship may be started in Winter.",
        given: "The turn's month: `given.calendar`.",
    }
    WinterTurns = "15.33", Rule, "winter" {
        summary: "Winter turns allow repairs, the activation of troops, advances on the tracks, and the purchase of stores.",
        reading: "Ships may advance on the tracks in Winter, but may not activate.",
        given: "The turn's month: `given.calendar`.",
    }
}

/// The numbers that the sheet deletes, moves or uses again.
#[rustfmt::skip]
pub(crate) const RENUMBERED: &[(&str, Clause, &str)] = &[
    ("6.2", Clause::CoastalMovement, "the sheet prints \"[6.21\", which may be a misread \"[6.2]\""),
    ("12.13", Clause::StruckClause, "12.0 corrects 12.13 to 12.11"),
    ("12.14", Clause::CombiningFleets, "12.0 corrects 12.14 to 12.12"),
    ("12.22", Clause::FleetRenumbering, "old 12.22 is deleted"),
    ("12.22", Clause::FleetRenumbering, "new 12.22 is old 12.23, whose text is in the rulebook"),
    ("12.23", Clause::FleetRenumbering, "old 12.23 is now 12.22"),
    ("13.21", Clause::VictualRenumbering, "old 13.21 is deleted"),
    ("13.21", Clause::VictualsOnCoast, "new 13.21 is old 13.24"),
    ("13.22", Clause::VictualRenumbering, "old 13.22 is deleted"),
    ("13.22", Clause::VictualsAtSea, "new 13.22 is added by the errata"),
    ("13.23", Clause::VictualRenumbering, "old 13.23 is deleted, and no new case takes the number"),
    ("13.24", Clause::VictualsOnCoast, "old 13.24 is now 13.21"),
    ("13.25", Clause::VictualRenumbering, "old 13.25 is deleted, and no new case takes the number"),
];
