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
        reading: "The area may hold more than these 27 hexes: an area that is given for any of them is part of it.",
    }
    TerrainKey = "terrain-key", Editorial, "counters and map" {
        summary: "The key should explain a city's figures: victory points, a slash, then Activation Value.",
    }
    CarriedTroopsRow = "11.6/land-row", Data, "stores" {
        summary: "The cost table loses its row of victuals for troops being carried.",
        reading: "Troops aboard add nothing to the price of victuals.",
    }
    FleetVictualsRow = "11.6/naval-row", Data, "stores" {
        summary: "The cost table prices victuals by the Fleet or Armada, no longer by the ship.",
        given: "The price on that row: `given.victuals.price`.",
    }
    SpanishForces = "2.1", Data, "counters and map" {
        summary: "Spain's own forces include the Italians, Walloons, Burgundians and Germans.",
        reading: "Spain also plays its allies, the Scottish Catholics and Irish rebels among them. England plays the Dutch and the Scottish Protestants.",
        decides: false,
    }
    Cities = "3.1", Data, "counters and map" {
        summary: "A city shows a name, its victory points and its Activation Value. A coastal city with an anchor is a port, a city with the fortress symbol a fortress, and one with both a fortress port.",
        given: "The cities: `given.cities`. Those given are all the ports there are.",
    }
    Stripes = "3.2", Data, "counters and map" {
        summary: "A ship with no stripe is deep-draft, one stripe marks shallow-draft sail, and two mark shallow-draft oars.",
    }
    Revenue = "4.2", Rule, "money" {
        summary: "Second-year revenue arrives as turn 9's Joint Activation Inter-Phase ends, and not in the Acquisition Phase.",
        reading: "It cannot be spent within that phase, which goes on when it passes from one side to the other. If play skips the phase, it arrives when turn 9's maintenance or a later turn opens.",
        given: "The amount, for each side whose treasury is stated: `given.revenue`.",
    }
    Tracks = "5.1", Data, "activation" {
        summary: "Each city, activation hex or area has a slot on the tracks. A port's slot has four boxes, and any other has one.",
        reading: "Which box a unit starts in, and when it is ready, are base rules and are not checked.",
        decides: false,
    }
    Reactivation = "5.25", Rule, "activation" {
        summary: "Spain may raise again its own eliminated units of any nationality, but not those of its allies.",
        reading: "The clause does not bind England.",
    }
    ActivationHexes = "5.29", Rule, "activation" {
        summary: "Units normally appear in their city. Those of Germany and of either Netherlands appear in any hex on that area's list, and some other hexes without a city serve too.",
        reading: "Each area uses its own list alone.",
        given: "The lists of 5.21, 5.22 and 5.27: `given.areas`.",
    }
    ActivationCap = "5.32", Rule, "activation" {
        summary: "The naval strength on a city's track is capped at its Activation Value, unless 5.54 applies. For this purpose alone a barge counts as 4.",
        reading: "Ships count at their present strength, those being built included. Troops do not count.",
        given: "Each port's `activation-value`.",
    }
    DeactivationPorts = "5.53", Rule, "activation" {
        summary: "Ships de-activate in a friendly port, or in an enemy port that their side occupies at the time.",
        reading: "Only troops ashore occupy a port, and a captured enemy port serves only while they stay. Where the ships lie is a base rule.",
    }
    TooFewPorts = "5.54", Rule, "activation" {
        summary: "A player with too few ports may overfill them, but must spread the excess ships as evenly as he can.",
        reading: "Ports are too few when no arrangement fits the ships that de-activate in the phase, in one step or several. Even then a ship is not excess while another port has room that would spare it. Excess left by earlier steps counts. By points, the most even plan is the one with the least sum of squared excesses.",
    }
    MovementPointer = "6.0", Editorial, "movement" {
        summary: "Adds a pointer to 6.5.",
    }
    WindRolls = "6.11", Rule, "movement" {
        summary: "A move that starts with the wind and turns against it rolls on both columns. One that starts against it rolls once, on the Against column, however it goes on.",
        reading: "A ship owes at most one roll on each column in a phase, and makes them before the phase ends.",
        given: "How each hex sailed lies to the wind (`wind` on `sail`), and the table's result.",
    }
    WindSeasons = "6.16", Rule, "movement" {
        summary: "One section of the wind table serves April to September, the other October and Winter.",
        given: "The turn's month: `given.calendar`.",
    }
    CoastalMovement = "6.21", Rule, "movement" {
        summary: "Coastal movement runs from one coastal hex to the next, and the whole move must keep to them.",
        reading: "The hex where the move starts must be coastal too, and a ship does not mix coastal and other movement in a phase.",
        given: "The `terrain` of each hex.",
    }
    TransportCost = "6.3", Rule, "movement" {
        summary: "A land unit takes up one Transport Point for each point of its strength.",
        reading: "Its present strength counts.",
    }
    TransportCapacity = "6.33", Rule, "movement" {
        summary: "Troops aboard may never outweigh their stack's pooled capacity. When combat or wind cuts it, they lose steps or units until they fit.",
        reading: "The owner picks the losses, a step or a whole unit at a time, and stops once the load fits. A stack that starts a case overloaded is only kept from getting worse.",
        given: "Each ship's `capacity`.",
    }
    Spotting = "6.5", Rule, "interception" {
        summary: "When a ship moves to two hexes or less from an enemy ship, the other player may roll to spot it. 3 to 6 succeeds and lets him intercept.",
        reading: "Any ship may spot, and range is counted in plain hexes, across land too. A lookout that itself comes into range, by intercepting or otherwise, earns no roll.",
    }
    OneAttempt = "6.51", Rule, "interception" {
        summary: "The player has one attempt to spot for each hex that the mover enters.",
        reading: "Ships that have moved into one hex are one mover, however many lookouts are in range.",
    }
    SpottingLapses = "6.52", Rule, "interception" {
        summary: "A ship is no longer spotted once it leaves the hex where it was seen.",
        reading: "Spotting also ends with the phase.",
    }
    Interception = "6.53", Rule, "interception" {
        summary: "A spotted ship may be intercepted at any time in the Movement Phase. Every friendly unit two hexes or less from it must then gather in one hex beside it.",
        reading: "That means ships, with their cargo. Besieged ships stay, as do those with no sea route and those that are themselves halted. The hex must be navigable and, unless besieged by the interceptors, free of enemy ships. Troops who cannot go change to ships that stay. If 6.33, 8.14, 8.16, 10.14 or 10.53 keeps some ship from the hex, the player must pick a hex that suits all; where there is none, that ship is excused.",
    }
    OneInterception = "6.54", Rule, "interception" {
        summary: "A unit or stack intercepts only once in each enemy Movement Phase.",
        reading: "Ships that only came along have had their interception too.",
    }
    OwedAttack = "6.55", Rule, "interception" {
        summary: "Interceptors must attack their target in the mover's Combat Phase, as the attacker, unless 6.57 or 6.58 bars them.",
        reading: "That phase comes before the interceptor's own, and the mover may attack first in it. The target may still disengage or enter siege, which ends the duty. So does an attack on it from another hex, or being driven from its side. Until then the interceptors stay where they are, attack nothing else, and do not give up their munitions by combining fleets.",
    }
    Halt = "6.56", Rule, "interception" {
        summary: "An intercepted ship stops at once, in the hex where it was caught.",
        reading: "So do all the ships that were spotted with it.",
    }
    UnarmedInterceptors = "6.57", Rule, "interception" {
        summary: "Deep-draft ships with no munitions cannot attack in an interception. As printed, they may go along with units that are not intercepting.",
        reading: "By default we read against the printed words: the \"not\" is a slip, and they go along with the interceptors, as in 6.58.",
        decides: false,
        given: "The `munitions` of each ship's fleet.",
    }
    ShallowInterceptors = "6.58", Rule, "interception" {
        summary: "Shallow-draft ships cannot attack in an interception, but may go along with ships that are intercepting.",
    }
    DisengageRoll = "7.0/disengage", Rule, "naval combat" {
        summary: "A die is rolled to disengage, and success ends the combat.",
        reading: "The defender rolls, if he wishes, once for each attack.",
    }
    OneNavalHex = "7.0/one-hex", Rule, "naval combat" {
        summary: "A stack may be attacked from one neighbouring hex only, however many enemy stacks touch it.",
        reading: "The limit lasts for the Combat Phase. It counts stacks and not attacks, so both drafts of one stack may attack in turn, and may attack again after a disengagement. The ships and the troops of a hex defend apart. Units that fall back on another stack count as part of it.",
    }
    WindBonus = "7.11", Rule, "naval combat" {
        summary: "Oared ships and barges never get a Wind Bonus.",
        reading: "Sailing ships that fight beside them keep theirs.",
        given: "Who would have the bonus under the base rule: `wind-bonus` on `attack`.",
    }
    WindAreas = "7.12", Rule, "naval combat" {
        summary: "The situation of base case 7.12 arises only between stacks in different wind areas.",
        given: "The `wind-area` of both hexes.",
    }
    CombatLimitsHeading = "7.3", Editorial, "naval combat" {
        summary: "Heads the limits on naval combat, which replace the old case.",
    }
    Screening = "7.31", Rule, "naval combat" {
        summary: "In a mixed stack only the deep-draft ships can be attacked while any is afloat. Losses left over when the last one sinks fall on the shallow-draft ships.",
        reading: "Screened ships add nothing to the defence.",
    }
    SeparateDrafts = "7.32", Rule, "naval combat" {
        summary: "The two drafts in a hex attack a neighbouring hex separately, with an exception under 10.4.",
        reading: "The exception lets them combine within a siege hex. An attacker's losses fall only on the ships that attacked.",
    }
    UnchangedCases = "7.33-7.35", Editorial, "naval combat" {
        summary: "These three cases stand as they were.",
    }
    DisengageTogether = "7.4", Rule, "naval combat" {
        summary: "A stack disengages whole, the ships that were not attacked included.",
        reading: "Whether it then moves is a base rule.",
        decides: false,
    }
    SpanishDisengage = "7.43", Rule, "naval combat" {
        summary: "A Spanish stack with a deep-draft ship needs 5 or 6 to disengage.",
        given: "The roll for a Spanish stack without one: `given.disengage.spanish-shallow`.",
    }
    EnglishDisengage = "7.44", Rule, "naval combat" {
        summary: "Every English stack disengages on 4, 5 or 6.",
        given: "The roll for a stack of allied ships alone: `given.disengage.allies`.",
    }
    EnteringPorts = "7.51", Rule, "ports" {
        summary: "Ships may enter an enemy port that holds no enemy ships, but only land units in it capture it.",
        reading: "Ships on its track do not bar the way. Troops capture nothing while aboard, or while enemy troops or a siege remain in the hex.",
    }
    CapturingCities = "7.55", Rule, "ports" {
        summary: "Cities fall to land units, never to ships.",
    }
    Dutch = "8.14", Rule, "land" {
        summary: "Dutch troops have the run of both Netherlands, and neither move nor attack beyond them.",
        reading: "Nor may they be carried or activated beyond them. Those already outside may move back in, and do nothing else.",
        given: "The `region` of each hex.",
    }
    Germans = "8.15", Rule, "land" {
        summary: "Germans in the Catholic Netherlands may enter or attack the Protestant Netherlands.",
        reading: "Their other moves are left to the base case, and are not checked.",
        decides: false,
    }
    Scots = "8.16", Rule, "land" {
        summary: "Scots of either faith move and attack in Scotland and England alone.",
        reading: "It binds land units, which may not be carried or activated beyond those countries either. Those already outside may move back in, and do nothing else.",
        given: "The `region` of each hex.",
    }
    AfterLanding = "8.19", Rule, "land" {
        summary: "Troops may march and fight in the turn when they come ashore.",
    }
    OneLandHex = "9.0/one-hex", Rule, "land" {
        summary: "On land too, a stack may be attacked from one neighbouring hex only.",
        reading: "The limit lasts for the Combat Phase, and counts stacks and not attacks. Units that fall back on another stack count as part of it.",
    }
    StepLossPointer = "9.0/step-losses", Editorial, "land" {
        summary: "Adds a reminder that combat can cost steps.",
    }
    TracksOverrun = "9.12", Rule, "activation" {
        summary: "Troops on a Netherlands track are lost only when enemy troops hold every hex on its list. Units on the Lorraine track are lost only when the enemy holds 2918.",
        reading: "They are lost as soon as the enemy enters the last such hex.",
        given: "The lists of 5.22 and 5.27: `given.areas`.",
    }
    EnteringSiege = "10.0", Rule, "sieges" {
        summary: "Troops under attack, or ships attacked in a fortress port, may enter siege instead of fighting. The attackers move in and nobody takes losses. Either side may attack in later Combat Phases.",
        reading: "Troops need a city, or a hex that is given as allowing a siege. All their side's units in the hex are then besieged. There is no siege if the defender's ships keep the attacking ships out. Troops aboard the attackers change ship within their stack if they cannot go in as they lie. Whether the besieged may march or sail out is a base rule, and is not checked.",
        given: "What becomes of troops aboard who can neither go in nor stay: `given.stranded-troops`.",
    }
    EndlessSiege = "10.13", Rule, "sieges" {
        summary: "A port, fortified or not, holds out for ever against troops alone or ships alone.",
    }
    SiegeClock = "10.14", Rule, "sieges" {
        summary: "Besieging ships enter an unfortified port only if no active enemy ship is there. Two turns after they enter, the besieged are eliminated as the Friendly Land Combat Phase ends. So a port that both troops and ships besiege does not hold out for ever.",
        reading: "If play skips that phase, the port falls when that turn's maintenance or a later turn opens. A new siege has a new count.",
    }
    FortressHarbour = "10.15", Rule, "sieges" {
        summary: "Enemy ships do not keep besieging ships out of a fortress port. That holds for no other port.",
        reading: "The errata set no date for the fall of a fortress port, so it never falls here unless `adjust` enters it.",
    }
    BesiegingStrength = "10.23", Rule, "sieges" {
        summary: "Despite 7.52, besieging ships are neither doubled in a fortress port nor halved in another port.",
    }
    Assault = "10.33", Rule, "sieges" {
        summary: "The besieger may attack the besieged, who cannot avoid it by entering siege again.",
    }
    SiegeCombatHeading = "10.4", Editorial, "sieges" {
        summary: "Heads the special rules of siege combat.",
    }
    Relief = "10.41", Rule, "sieges" {
        summary: "A relief force shares the hex of the besieged, but is a stack of its own.",
        reading: "Ships may relieve as well as troops. Besieged units that move out and come back within a turn, bringing nobody, are no relief.",
    }
    SiegeRelieved = "10.42", Rule, "sieges" {
        summary: "If relief, besieger and besieged all remain in the hex at the Maintenance Phase, the besieger retreats at once and the siege is broken. He may besiege or attack afresh later.",
        reading: "He may go to any neighbouring hex that he could enter.",
        given: "What becomes of besiegers who can enter none: `given.trapped-besiegers`.",
    }
    SiegeEffectsHeading = "10.5", Editorial, "sieges" {
        summary: "Heads the effects of sieges.",
    }
    SiegeActivation = "10.51", Rule, "sieges" {
        summary: "As printed, besieged units may activate and de-activate; \"however\", units being built there still advance on the track.",
        reading: "By default we read against the printed words: a \"not\" has dropped out. A besieged port then gives no room under 5.54 or 11.3.",
        decides: false,
    }
    NoEscape = "10.52", Rule, "sieges" {
        summary: "Besieged troops cannot board ships to get away.",
        reading: "They may not board at all, and those already aboard may not sail out.",
    }
    BreakingOff = "10.53", Rule, "sieges" {
        summary: "A besieger who leaves for any reason but 10.42 goes back to the hex from which he began the siege.",
        reading: "An arm that cannot enter that hex goes back the way it came, which for troops that landed is their ships' way. The same holds for units that move out while others stay, and for ships that leave to intercept. The last besiegers may not leave by de-activating. It does not hold for attackers whom 10.0 moves into another siege.",
        given: "The first hex's `terrain`, and the siege's `ships-from` and `troops-from`, where they matter.",
    }
    FinancialPhase = "11.0/phase", Data, "money" {
        summary: "No Financial Phase exists: the name means the Joint Activation Phase.",
        reading: "That phase and the Joint Activation Inter-Phase are one.",
        decides: false,
    }
    Treasuries = "11.0/treasury", Editorial, "money" {
        summary: "Each side keeps count of its ducats on a track on the map.",
    }
    StruckSentence = "11.1", Editorial, "money" {
        summary: "Strikes out the case's second sentence.",
    }
    TreasureLostToWind = "11.11/wind", Rule, "money" {
        summary: "England gets none of the 500 ducats when wind destroys the Treasure Fleet.",
        reading: "The loss of its last step decides.",
    }
    TreasureAward = "11.11/years", Rule, "money" {
        summary: "England's award for destroying the Treasure Fleet holds in both 1587 and 1588.",
        reading: "England destroys it by combat or by the fall of its port, and in no other way.",
        given: "The turn's year: `given.calendar`.",
    }
    TreasurePlacement = "11.13", Rule, "money" {
        summary: "The Treasure Fleet is set down on the west edge in the Joint Activation Inter-Phase. Unless England sinks it first, it moves as usual in Spain's next Naval Movement Phase.",
        given: "The column of the west edge: `given.west-edge`.",
    }
    TreasureMonths = "11.14", Rule, "money" {
        summary: "The Treasure Fleet arrives in June, July or August 1587.",
        reading: "It enters once in that year, whatever becomes of it. A sailing in 1588 is left to the base game.",
        given: "The turn's date, and for 1588 `given.treasure-months-1588`.",
    }
    Upkeep = "11.24", Rule, "money" {
        summary: "England maintains English units alone. Spain maintains only its Spaniards, Germans, Walloons, Burgundians and Italians.",
        reading: "Nobody pays for allies.",
        decides: false,
        given: "The rates: `given.upkeep`, or a unit's own `upkeep`.",
    }
    ThirdRemoved = "11.3/land", Rule, "money" {
        summary: "A third of the player's land units leave the map, where the old text had them de-activate.",
        reading: "Counters are counted, allies and troops aboard included, and the owner picks them.",
    }
    ForcedDeactivation = "11.3/naval", Rule, "activation" {
        summary: "Where a home port is too small for all of a player's ships, as many as possible de-activate and the rest are eliminated.",
        reading: "It governs only its own forced de-activation, where 5.54 gives no help. Every port of the player's own country that he still holds is a home port. Troops still aboard are lost.",
    }
    FleetNumbering = "12.0", Data, "stores" {
        summary: "Citations of 12.13 and 12.14 mean 12.11 and 12.12.",
    }
    StruckClause = "12.11", Editorial, "stores" {
        summary: "Strikes out what follows the comma.",
    }
    CombiningFleets = "12.12", Rule, "stores" {
        summary: "Fleets need not have equal stores to combine. The result has the lesser number of victuals and munitions.",
        reading: "Fleets combine by a step of their own, and not by sharing a hex.",
        decides: false,
    }
    FleetRenumbering = "12.22", Data, "stores" {
        summary: "Old 12.22 is deleted, and old 12.23 takes its number.",
    }
    VictualRenumbering = "13.2", Data, "stores" {
        summary: "Old 13.21, 13.22, 13.23 and 13.25 are deleted, and old 13.24 becomes 13.21.",
    }
    VictualsAtSea = "13.22", Rule, "stores" {
        summary: "A Fleet or Armada with deep-draft ships in an all-sea hex spends one Victual Point when it must be victualled.",
        reading: "One deep-draft ship at sea puts the fleet there. When it must be victualled, and what befalls a fleet that cannot pay, are base rules. The case is silent on a fleet with no deep-draft ship.",
        given: "The `terrain`, and for a fleet with no deep-draft ship `given.victuals.shallow`.",
    }
    VictualsOnCoast = "13.21/coastal", Rule, "stores" {
        summary: "A case's opening is reworded to cover a deep-draft ship in any coastal hex.",
        reading: "The sheet gives no number; we take it for new 13.21.",
        given: "What such a fleet spends: `given.victuals.coastal`.",
    }
    VictualsForfeit = "13.26", Rule, "stores" {
        summary: "A unit that de-activates forfeits its victuals.",
        reading: "A fleet keeps its level until its last ship on the map de-activates.",
    }
    MunitionsForfeit = "13.34", Rule, "stores" {
        summary: "A unit that de-activates forfeits its munitions.",
        reading: "A fleet keeps its level until its last ship on the map de-activates.",
    }
    WinterShipyards = "15.31", Rule, "winter" {
        summary: "As an exception, Spain may build ships at Malaga, Cartagena, Valencia and Barcelona.",
        reading: "The rule excepted is a ban on starting ships in Winter.",
        given: "The turn's month: `given.calendar`.",
    }
    WinterTurns = "15.33", Rule, "winter" {
        summary: "Winter turns allow repairs, the activation of troops, advances on the tracks, and the purchase of stores.",
        reading: "Ships advance in Winter, but do not activate.",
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
    ("12.22", Clause::FleetRenumbering, "new 12.22 is old 12.23, whose text is in the base rules"),
    ("12.23", Clause::FleetRenumbering, "old 12.23 is now 12.22"),
    ("13.21", Clause::VictualRenumbering, "old 13.21 is deleted"),
    ("13.21", Clause::VictualsOnCoast, "new 13.21 is old 13.24"),
    ("13.22", Clause::VictualRenumbering, "old 13.22 is deleted"),
    ("13.22", Clause::VictualsAtSea, "new 13.22 is added by the errata"),
    ("13.23", Clause::VictualRenumbering, "old 13.23 is deleted, and no new case takes the number"),
    ("13.24", Clause::VictualsOnCoast, "old 13.24 is now 13.21"),
    ("13.25", Clause::VictualRenumbering, "old 13.25 is deleted, and no new case takes the number"),
];
