//! The clauses of the Colony Quest charts, in our own words.

use crate::sheet::clause::clauses;

/// The charts delete and move no numbers.
pub(crate) const RENUMBERED: &[(&str, Clause, &str)] = &[];

clauses! {
    DeclareWar = "chips/declare-war", Rule, "chips" {
        summary: "A declaration of war costs the declarer 5 chips.",
        reading: "A nation pays for each nation that it declares on, but only once for each in a turn. If two nations declare on each other in one turn, both pay. Both also pay for breaking any alliance or pact between them.",
    }
    FormAlliance = "chips/form-alliance", Rule, "chips" {
        summary: "Making an alliance earns 2 chips.",
        reading: "Each of the two allies earns 2 chips. Entering the same alliance again in that turn earns nothing more. Two nations at war must make peace first.",
    }
    BreakAlliance = "chips/break-alliance", Rule, "chips" {
        summary: "Ending an alliance costs 3 chips.",
        reading: "Only the nation that ends the alliance pays. If both end it in the same turn, both pay. Declaring war on an ally also ends the alliance, and costs these 3 chips as well. Allies that fight with no declaration stay allies, and pay nothing.",
    }
    BreakAllianceRefusedAid = "chips/break-alliance-refused-aid", Rule, "chips" {
        summary: "Ending an alliance because aid was refused is free, but the two cannot ally again for 3 turns.",
        reading: "Only the ally that was refused aid leaves for free, and it does so even if it declares war in the same turn. The bar on allying again applies only between those two nations, and starts at the moment of the break.",
        given: "Whether aid was refused.",
    }
    SignPact = "chips/sign-pact", Rule, "chips" {
        summary: "A non-aggression pact is free, and its signers choose how long it runs.",
        reading: "A pact lasts at least one turn, and is in force as soon as it is signed. A new pact between the same two nations replaces the old one. If both agree, they may cancel a pact for free, and it then ends with that turn. Two nations at war must make peace before they sign one.",
    }
    BreakPact = "chips/break-pact", Rule, "chips" {
        summary: "Declaring war on a pact partner breaks the pact, which costs 4 chips.",
        reading: "A pact does not forbid a declaration of war, but only puts a price on it. No other hostile act breaks a pact.",
    }
    NegotiatedPeace = "chips/negotiated-peace", Rule, "chips" {
        summary: "A peace reached by negotiation moves no chips and carries no terms.",
        reading: "This is the same thing as the mutual peace on the peace terms chart.",
        decides: false,
    }
    SurrenderConditional = "chips/surrender-conditional", Rule, "chips" {
        summary: "A conditional surrender costs the loser 5 chips and enforces 3 turns of peace.",
        reading: "If a nation surrenders conditionally to several victors in one turn, that is one surrender, even if it is entered in several steps.",
    }
    AcceptConditional = "chips/accept-conditional", Rule, "chips" {
        summary: "The victor of a conditional surrender earns 7 chips and may pick a term.",
        reading: "If there are several victors, each earns the whole 7 chips.",
    }
    SurrenderUnconditional = "chips/surrender-unconditional", Rule, "chips" {
        summary: "An unconditional surrender costs the loser 7 chips and enforces 4 turns of peace.",
        reading: "If a nation surrenders unconditionally to several victors in one turn, that is one surrender, even if it is entered in several steps.",
    }
    AcceptUnconditional = "chips/accept-unconditional", Rule, "chips" {
        summary: "The victor of an unconditional surrender earns 10 chips and may pick a term.",
        reading: "If there are several victors, each earns the whole 10 chips.",
    }
    CaptureTerritory = "chips/capture-territory", Rule, "chips" {
        summary: "Taking a territory that the game classes as uncivilized earns 1 chip.",
        reading: "The capture and any battle won there each earn their own chip.",
        decides: false,
        given: "Which territories are uncivilized. We take a territory to be uncivilized unless you say otherwise.",
    }
    WinLandBattle = "chips/win-land-battle", Rule, "chips" {
        summary: "A land battle won earns 1 chip.",
        reading: "Every nation on the winning side earns the chip, even for beating natives. Nobody gains or loses a chip in a draw.",
        given: "Who won.",
    }
    WinNavalBattle = "chips/win-naval-battle", Rule, "chips" {
        summary: "A naval battle won earns 1 chip.",
        reading: "Every nation on the winning side earns the chip, on top of any chips for sinking ships or destroying forts.",
        given: "Who won.",
    }
    SinkCapitalShip = "chips/sink-capital-ship", Rule, "chips" {
        summary: "Each enemy capital ship sunk in naval combat earns 1 chip.",
        reading: "Only one nation earns the chip, even if several hit the ship. A ship that is scuttled or handed over under a peace term does not count as sunk in combat.",
        given: "Which nation gets the chip, if several hit the ship in one volley.",
    }
    LoseLandBattle = "chips/lose-land-battle", Rule, "chips" {
        summary: "A land battle lost costs 1 chip.",
        reading: "Every nation on the losing side pays the chip, even for losing to natives.",
    }
    LoseNavalBattle = "chips/lose-naval-battle", Rule, "chips" {
        summary: "A naval battle lost costs 1 chip.",
        reading: "Every nation on the losing side pays the chip.",
    }
    LoseCapitalShip = "chips/lose-capital-ship", Rule, "chips" {
        summary: "Each capital ship lost in naval combat costs its owner 1 chip.",
    }
    DestroyFort = "chips/destroy-fort", Rule, "chips" {
        summary: "Destroying a naval fort earns 2 chips.",
        reading: "Only one nation earns the chips, even if several hit the fort. The fort's owner pays nothing.",
        given: "Which nation gets the chips, if several hit the fort in one volley.",
    }
    DefendFort = "chips/defend-fort", Rule, "chips" {
        summary: "Beating off an attack on a naval fort earns 1 chip.",
        reading: "The fort's owner earns the chip. The attacker pays nothing under this row.",
        decides: false,
        given: "Whether the attack was beaten off.",
    }
    ViolateClaim = "chips/violate-claim", Rule, "chips" {
        summary: "A power whose claim is violated gains 2 GP against the violator.",
        reading: "Capturing a territory that another nation claims violates that claim, and the claim stays. Each nation keeps a count of GP against each other nation. GP are never spent, and do not fade with time. If two nations hold GP against each other, they do not cancel out.",
        given: "Who claims each territory, and whatever else violates a claim.",
    }
    DefendAgainstNonBelligerent = "chips/defend-against-non-belligerent", Rule, "chips" {
        summary: "When a nation defends against a non-belligerent, that non-belligerent gains 3 GP against the defender.",
        reading: "A non-belligerent is a nation that is not at war with the defender. If their war ended during this turn, they still count as at war. If two nations hold GP against each other, they do not cancel out.",
    }
    HostAllyAttack = "chips/host-ally-attack", Rule, "chips" {
        summary: "When a nation lets its ally attack a non-belligerent out of its land, the victim gains 3 GP.",
        reading: "The victim gains the GP against the host and not against the ally, once for each incident. A non-belligerent is a nation that is not at war with the host. A war or an alliance that ended during this turn still counts. If two nations hold GP against each other, they do not cancel out.",
    }
    Interned = "chips/interned", Rule, "chips" {
        summary: "A power that interns another's forces gains 1 GP against their owner.",
        reading: "It gains 1 GP for each incident. Interned units still count towards their owner's limits on troops. If two nations hold GP against each other, they do not cancel out.",
    }
    TermA = "peace/a", Rule, "peace" {
        summary: "Term A cedes 1 territory after a conditional surrender, and at most 3 after an unconditional one.",
        reading: "The victor picks the territories. If you have not listed a territory in the position, we take it to be the loser's.",
        given: "The territories, and the spaces that go with them.",
    }
    TermB = "peace/b", Rule, "peace" {
        summary: "Term B pays the victor 25% of income over 2 turns, or 50% over 3 if the surrender is unconditional.",
        reading: "The tribute is paid when the loser collects its income. Tribute that the loser itself receives does not count as income. If it owes several victors, each share is worked out from the whole income, and all are cut in proportion if they add up to more than 100%. A new tribute from the same loser to the same victor replaces the old one.",
    }
    TermC = "peace/c", Rule, "peace" {
        summary: "Term C hands over 1 support ship. If the surrender is unconditional, it hands over either 2 support ships or 1 capital ship.",
        reading: "The victor picks the ships. The victor must take the full number, or all that the loser has if that is fewer. A ship that is handed over keeps its damage and leaves its fleet.",
        given: "The ships.",
    }
    TermD = "peace/d", Rule, "peace" {
        summary: "Term D scuttles 1 capital ship, or 2 if the surrender is unconditional.",
        reading: "The victor picks the ships. The victor must take the full number, or all that the loser has if that is fewer.",
        given: "The ships.",
    }
    TermE = "peace/e", Rule, "peace" {
        summary: "Term E disbands 1 land unit, or 3 if the surrender is unconditional.",
        reading: "The victor picks the units. The victor must take the full number, or all that the loser has if that is fewer.",
        given: "The units.",
    }
    TermF = "peace/f", Rule, "peace" {
        summary: "Term F stops the loser building land units for 1 turn, or 3 if the surrender is unconditional.",
        reading: "The ban covers the five kinds of troops, but not supply points or colonies. Units that were already paid for still arrive. Two such bans run at the same time, and not one after the other.",
    }
    TermG = "peace/g", Rule, "peace" {
        summary: "Term G stops the loser building ships for 1 turn, or 3 if the surrender is unconditional.",
        reading: "The ban covers the six kinds of ships, but not forts or ports. Ships that were already paid for still arrive. Two such bans run at the same time, and not one after the other.",
    }
    TermH = "peace/h", Rule, "peace" {
        summary: "Term H keeps the loser's fleets in port for 1 turn, or 3 if the surrender is unconditional.",
        reading: "The moderator puts the fleets in port. None of them may move while the term lasts, not even to reach a port. They may still fight, since only the moderator knows what is within their reach.",
    }
    OneTerm = "peace/one-term", Rule, "peace" {
        summary: "Every victor of a surrender may pick one term.",
        reading: "A victor may pick no term, or wait until later in the turn to pick one. Two victors may pick the same term.",
    }
    EnforcedPeace = "peace/enforced", Rule, "peace" {
        summary: "Peace is enforced for 3 turns after a conditional surrender and 4 after an unconditional one.",
        reading: "Neither the loser nor a victor may go to war with the other, at any price in chips. Neither may declare war from the moment of the surrender, but the battles of that turn are still fought. After that they may not fight each other, and a defence for which GP are claimed counts as fighting. Violating a claim, interning forces and hosting an ally's attack do not. Wars with other nations are not affected. The peace outlasts any tribute, so no war is declared while one runs.",
    }
    MutualPeace = "peace/mutual", Rule, "peace" {
        summary: "A mutual peace has no terms.",
        reading: "No peace is enforced after it. The chart's 3 and 4 turns of enforced peace apply only to the two kinds of surrender.",
    }
    Guard = "expense/guard", Rule, "expenses" {
        summary: "A guard unit costs £15, and a nation may have 8 at once.",
        reading: "Units that are ordered and have yet to arrive count towards that limit.",
    }
    Regular = "expense/regular", Rule, "expenses" {
        summary: "A regular unit costs £10, and a nation may have 25 at once.",
        reading: "Units that are ordered and have yet to arrive count towards that limit.",
    }
    Artillery = "expense/artillery", Rule, "expenses" {
        summary: "An artillery unit costs £20, and a nation may have 6 at once.",
        reading: "Units that are ordered and have yet to arrive count towards that limit.",
    }
    MountedInfantry = "expense/mounted-infantry", Rule, "expenses" {
        summary: "A mounted infantry unit costs £25, and a nation may have 4 at once.",
        reading: "Units that are ordered and have yet to arrive count towards that limit.",
    }
    Colonial = "expense/colonial", Rule, "expenses" {
        summary: "A colonial unit costs £5, and a nation may have 30 at once.",
        reading: "Units that are ordered and have yet to arrive count towards that limit.",
    }
    SupplyPoint = "expense/supply-point", Rule, "expenses" {
        summary: "A battle supply point costs £15, and there is no cap.",
    }
    Colony = "expense/colony", Rule, "expenses" {
        summary: "Turning an eligible protectorate into a colony costs £400.",
        reading: "If the territory changes hands, the upgrade goes with it. If you have not listed the territory in the position, we take it to be the buyer's.",
        given: "Whether the territory is an eligible protectorate.",
    }
    Dreadnaught = "expense/dreadnaught", Rule, "expenses" {
        summary: "A dreadnaught costs £330.",
    }
    Battlecruiser = "expense/battlecruiser", Rule, "expenses" {
        summary: "A battlecruiser costs £270.",
    }
    Battleship = "expense/battleship", Rule, "expenses" {
        summary: "A battleship costs £240.",
    }
    Cruiser = "expense/cruiser", Rule, "expenses" {
        summary: "A cruiser costs £220.",
    }
    Destroyer = "expense/destroyer", Rule, "expenses" {
        summary: "A destroyer costs £125.",
    }
    Merchant = "expense/merchant", Rule, "expenses" {
        summary: "A merchant ship costs £100.",
    }
    Fort = "expense/fort", Rule, "expenses" {
        summary: "A naval fort costs £175, and starts with 4 CH, or with 6 once 1895 is past.",
        reading: "What counts is the year in which the fort is ordered, and not the year in which it arrives. A fort that starts with 6 CH is the modern fort of the naval chart.",
        given: "The year.",
    }
    FortCh = "expense/fort-ch", Rule, "expenses" {
        summary: "One CH for a naval fort costs £10, as a repair or an enlargement.",
        reading: "The CH that are bought repair any damage first, and the rest enlarge the fort. There is no limit to its size.",
    }
    FortModernize = "expense/fort-modernize", Rule, "expenses" {
        summary: "Modernising a fort from before 1895 costs £30.",
        reading: "A fort can be modernised only once, and not before 1895. It gains the modern fort's guns and 2 more CH, and keeps its damage.",
        given: "The year.",
    }
    Port = "expense/port", Rule, "expenses" {
        summary: "A port facility costs £65.",
    }
    PortRepair = "expense/port-repair", Rule, "expenses" {
        summary: "Repairing one CH of a port costs £5.",
        reading: "A port can be repaired but not enlarged, and is destroyed when it has no CH left.",
        given: "How many CH a port has.",
    }
    Delivery = "expense/delivery", Rule, "expenses" {
        summary: "Everything on the expense chart takes 1 turn.",
        reading: "A nation pays when it orders, from money that it already has. What it ordered arrives as the next turn begins. If work was ordered on a fort or port that is gone by then, the work is lost and there is no refund.",
    }
    BonusFunds = "bonus/funds", Rule, "bonus" {
        summary: "Each nation has a lower and a higher number of spaces. It gains £25 in each turn that it holds the lower number, and £50 if it holds the higher. The numbers are 15 and 20 for Britain, 12 and 17 for France, 8 and 13 for Germany, 5 and 8 for Spain and Portugal, and 4 and 7 for Italy.",
        given: "How many spaces each nation holds, or each territory has.",
    }
    BonusBuilds = "bonus/builds", Rule, "bonus" {
        summary: "Holding its lower number of spaces allows a nation 1 more national troop build, and holding its higher number allows 2 more.",
        reading: "All troops but colonials are national troops. The extra builds must still be paid for, and do not raise the limit on any kind of unit.",
        given: "How many troop builds the rulebook allows in a turn. If you do not give that, we set no limit on them.",
    }
    VictoryLevel = "victory/level", Rule, "victory" {
        summary: "A nation is a victor at its own level of points: Britain 45, France 32, Germany 11, Portugal 11, Italy 8, Spain 7.",
        reading: "The points are what a nation earns in each turn, and they are not added up from turn to turn. Several nations can be victors at once. A nation that falls below its level stops being a victor.",
        given: "The points that each nation earns in a turn, or that each territory is worth.",
    }
    GameEnd = "victory/game-end", Rule, "victory" {
        summary: "The game ends at once when a nation reaches its higher level: Britain 60, France 47, Germany 27, Portugal 26, Italy 23, Spain 22.",
        reading: "We keep Germany's 27 as printed, although every other nation's figure is 15 above its victory level. Once the game has ended, the only steps allowed are the moderator's adjustments and news.",
        decides: false,
    }
    Schedule = "victory/schedule", Rule, "victory" {
        summary: "The schedule shows how far a nation is ahead or behind: its present points for each turn, less its victory level.",
    }
    Gunnery = "naval/gunnery", Rule, "navy" {
        summary: "NG is the chance in ten that a ship or fort hits. A merchant ship has none.",
        reading: "Roll a die of 1 to 10: the shot hits if the roll is NG or less, so an NG of 10 or 11 never misses. The shots of a volley are fired at the same moment, so a ship still fires in the volley that sinks or cripples it.",
    }
    SolidHit = "naval/solid-hit", Rule, "navy" {
        summary: "SH is the chance in ten that a hit takes 2 CH. It has one column for before 1895 and one for after.",
        reading: "After a hit, a second roll decides whether it is solid. That roll is left out if the target is lost either way. A ship or fort is old or modern by its type, whenever it was built: the types that can first be built in 1895 are modern.",
    }
    CriticalHits = "naval/critical-hits", Rule, "navy" {
        summary: "CH is how many hits a ship can take before it sinks.",
        reading: "A ship sinks on the hit that takes its last CH, and not on the hit after. A fort is destroyed in the same way.",
    }
    Crippled = "naval/crippled", Rule, "navy" {
        summary: "A ship down to half its CH or less is crippled: its NG is halved, and it moves one sea zone a turn at most.",
        reading: "A fleet with a crippled ship in it moves no faster than that ship. Any zones that the ship has already moved in the turn count, even those from before it was crippled.",
    }
    Transport = "naval/transport", Rule, "navy" {
        summary: "A merchant ship carries 1 land unit, and no warship carries any.",
    }
    FirstYear = "naval/first-year", Rule, "navy" {
        summary: "Merchants, battleships and forts can be built from 1880, destroyers from 1890, and the other ships and modern forts from 1895.",
        reading: "What counts is the year in which it is ordered, and not the year in which it arrives. If you give no year, we take it to be 1880 or later.",
        given: "The year.",
    }
    FleetLimit = "naval/fleet-limit", Rule, "navy" {
        summary: "One fleet holds at most 10 capital ships and 20 support ships. Merchants and destroyers are support ships, and all others capital.",
        reading: "A nation may have any number of fleets, as no chart limits them. A fleet that is over a limit may not move until enough ships have left it.",
    }
    StartIncome = "start/income", Data, "start" {
        summary: "National incomes are Britain £275, France £240, Germany £175, Portugal £175, Italy £160 and Spain £150.",
        reading: "Income is collected once a turn.",
        given: "Any other income, and the money that each nation starts with.",
    }
    StartPoints = "start/points", Data, "start" {
        summary: "Britain opens on 17 points a turn, France on 14, Portugal on 10.5 and the others on none.",
    }
    StartForces = "start/forces", Data, "start" {
        summary: "Each nation opens with a listed army, and a navy of battleships and merchants.",
        reading: "We made up the names of the ships and of their fleets. Britain has three fleets, because its 26 battleships will not fit in two.",
        decides: false,
    }
    StartQuality = "start/quality", Data, "start" {
        summary: "Each nation has a quality die for each kind of land unit.",
    }
    ArtilleryPresent = "modifiers/artillery-present", Rule, "land" {
        summary: "In the combat round an artillery brigade adds 1, up to 2.",
        reading: "Each brigade adds 1. The limit of 2 applies only to this row, and not to the other modifiers.",
    }
    ArtilleryMajority = "modifiers/artillery-majority", Rule, "land" {
        summary: "In the battle die round the side with more artillery adds 1.",
    }
    Mounted = "modifiers/mounted", Rule, "land" {
        summary: "In the battle die round mounted infantry adds 1.",
        reading: "It adds only 1, however many brigades there are.",
    }
    Casualties = "modifiers/casualties", Rule, "land" {
        summary: "In the battle die round every second casualty inflicted adds 1.",
        reading: "Casualties are counted over the whole battle. One that is left over adds nothing.",
        decides: false,
    }
    Natives = "modifiers/natives", Rule, "land" {
        summary: "In the battle die round a side that faces natives alone adds 2.",
    }
    Interception = "interception", Rule, "navy" {
        summary: "The chance that two fleets meet depends on the water and on whether each is patrolling, blockading or evading.",
        reading: "Roll 1 to 100: the fleets meet if the roll is the chart's figure or less. It does not matter which fleet is named first. A dash on the chart means that a fleet cannot blockade away from a port.",
        given: "The chance that two blockading fleets meet at a port, for which the chart has no column.",
    }
}
