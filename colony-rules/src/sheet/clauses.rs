//! The clauses of the Colony Quest charts, in our own words.

use crate::sheet::clause::clauses;

/// The charts delete and move no numbers.
pub(crate) const RENUMBERED: &[(&str, Clause, &str)] = &[];

clauses! {
    DeclareWar = "chips/declare-war", Rule, "chips" {
        summary: "A declaration of war costs the declarer 5 chips.",
        reading: "It is paid for each nation declared on, and once for each in a turn. Two nations that declare on each other in one turn both pay, and both pay for any alliance or pact between them.",
    }
    FormAlliance = "chips/form-alliance", Rule, "chips" {
        summary: "Making an alliance earns 2 chips.",
        reading: "Both allies earn them. The same alliance entered again in its turn does nothing.",
    }
    BreakAlliance = "chips/break-alliance", Rule, "chips" {
        summary: "Ending an alliance costs 3 chips.",
        reading: "Only the nation that ends it pays, and both do if both end it in one turn. Declaring war on an ally ends the alliance at this price too.",
    }
    BreakAllianceRefusedAid = "chips/break-alliance-refused-aid", Rule, "chips" {
        summary: "Ending an alliance because aid was refused is free, but the two cannot ally again for 3 turns.",
        reading: "The free exit belongs to the ally that was refused, even if it declares war in the same turn. The bar binds that pair alone, and from the moment of the break.",
        given: "Whether aid was refused.",
    }
    SignPact = "chips/sign-pact", Rule, "chips" {
        summary: "A non-aggression pact is free, and its signers choose how long it runs.",
        reading: "It runs for at least one turn and binds from signing. A later pact replaces an earlier one. Both signers together may cancel it for nothing, from the end of that turn.",
    }
    BreakPact = "chips/break-pact", Rule, "chips" {
        summary: "Declaring war on a pact partner breaks the pact, which costs 4 chips.",
        reading: "The declaration is legal, and no other hostile act breaks a pact.",
    }
    NegotiatedPeace = "chips/negotiated-peace", Rule, "chips" {
        summary: "A peace reached by negotiation moves no chips and carries no terms.",
        reading: "It is the mutual peace of the peace terms chart.",
        decides: false,
    }
    SurrenderConditional = "chips/surrender-conditional", Rule, "chips" {
        summary: "A conditional surrender costs the loser 5 chips and enforces 3 turns of peace.",
        reading: "Conditional surrenders by one nation in one turn are one surrender, however they are entered.",
    }
    AcceptConditional = "chips/accept-conditional", Rule, "chips" {
        summary: "The victor of a conditional surrender earns 7 chips and may pick a term.",
        reading: "Each of several victors earns all 7.",
    }
    SurrenderUnconditional = "chips/surrender-unconditional", Rule, "chips" {
        summary: "An unconditional surrender costs the loser 7 chips and enforces 4 turns of peace.",
        reading: "Unconditional surrenders by one nation in one turn are one surrender, however they are entered.",
    }
    AcceptUnconditional = "chips/accept-unconditional", Rule, "chips" {
        summary: "The victor of an unconditional surrender earns 10 chips and may pick a term.",
        reading: "Each of several victors earns all 10.",
    }
    CaptureTerritory = "chips/capture-territory", Rule, "chips" {
        summary: "Taking a territory that the game classes as uncivilized earns 1 chip.",
        reading: "A capture is entered apart from any battle won there, and each earns its own chip.",
        decides: false,
        given: "Which territories are so classed, and how many spaces each is worth. One is taken to be uncivilized unless the step says otherwise.",
    }
    WinLandBattle = "chips/win-land-battle", Rule, "chips" {
        summary: "A land battle won earns 1 chip.",
        reading: "Every nation on the winning side earns it, against natives too. A draw moves nothing.",
        given: "Who won.",
    }
    WinNavalBattle = "chips/win-naval-battle", Rule, "chips" {
        summary: "A naval battle won earns 1 chip.",
        reading: "Every nation on the winning side earns it, beside any chips for ships and forts.",
        given: "Who won.",
    }
    SinkCapitalShip = "chips/sink-capital-ship", Rule, "chips" {
        summary: "Each enemy capital ship sunk in naval combat earns 1 chip.",
        reading: "One nation earns it. A ship scuttled or handed over under a peace term is not sunk in combat.",
        given: "Who is credited, where several nations hit the ship in one volley.",
    }
    LoseLandBattle = "chips/lose-land-battle", Rule, "chips" {
        summary: "A land battle lost costs 1 chip.",
        reading: "Every nation on the losing side pays, against natives too.",
    }
    LoseNavalBattle = "chips/lose-naval-battle", Rule, "chips" {
        summary: "A naval battle lost costs 1 chip.",
        reading: "Every nation on the losing side pays.",
    }
    LoseCapitalShip = "chips/lose-capital-ship", Rule, "chips" {
        summary: "Each capital ship lost in naval combat costs its owner 1 chip.",
    }
    DestroyFort = "chips/destroy-fort", Rule, "chips" {
        summary: "Destroying a naval fort earns 2 chips.",
        reading: "One nation earns them, and the fort's owner pays nothing.",
        given: "Who is credited, where several nations hit the fort in one volley.",
    }
    DefendFort = "chips/defend-fort", Rule, "chips" {
        summary: "Beating off an attack on a naval fort earns 1 chip.",
        reading: "The fort's owner earns it, and the attacker pays nothing under this row.",
        decides: false,
        given: "Whether the attack was beaten off.",
    }
    ViolateClaim = "chips/violate-claim", Rule, "chips" {
        summary: "A power whose claim is violated gains 2 GP against the violator.",
        reading: "GP are held by one nation against another, and are never netted, spent or lost with time.",
        given: "What a claim is, and what violates it.",
    }
    DefendAgainstNonBelligerent = "chips/defend-against-non-belligerent", Rule, "chips" {
        summary: "A power that meets a defence from a nation it is not fighting gains 3 GP against that defender.",
        reading: "A non-belligerent is a nation that is not at war with the defender, and a war ended in the turn still counts. GP are never netted.",
    }
    HostAllyAttack = "chips/host-ally-attack", Rule, "chips" {
        summary: "When a nation lets its ally attack a non-belligerent out of its land, the victim gains 3 GP.",
        reading: "They are held against the host alone, once for each incident. A non-belligerent is a nation that is not at war with the host, and a war or alliance ended in the turn still counts. GP are never netted.",
    }
    Interned = "chips/interned", Rule, "chips" {
        summary: "A power that interns another's forces gains 1 GP against their owner.",
        reading: "It is 1 for each incident, and GP are never netted. Interned units still count towards their owner's caps.",
    }
    TermA = "peace/a", Rule, "peace" {
        summary: "Term A cedes 1 territory after a conditional surrender, and at most 3 after an unconditional one.",
        reading: "The victor names them. A territory that the position does not list is taken to be the loser's.",
        given: "The territories, and the spaces that go with them.",
    }
    TermB = "peace/b", Rule, "peace" {
        summary: "Term B pays the victor 25% of income over 2 turns, or 50% over 3 if the surrender is unconditional.",
        reading: "It is paid as the loser collects its income, and tribute received is not income. Several shares come from the same sum, scaled down together if they pass 100%. A new tribute replaces one between the same two.",
    }
    TermC = "peace/c", Rule, "peace" {
        summary: "Term C hands over 1 support ship; if the surrender is unconditional, either 2 of those or 1 capital ship.",
        reading: "The victor names them. It takes the full number, or all that the loser has if that is fewer. A ship keeps its damage and leaves its fleet.",
        given: "The ships.",
    }
    TermD = "peace/d", Rule, "peace" {
        summary: "Term D scuttles 1 capital ship, or 2 if the surrender is unconditional.",
        reading: "The victor names them. It takes the full number, or all that the loser has if that is fewer.",
        given: "The ships.",
    }
    TermE = "peace/e", Rule, "peace" {
        summary: "Term E disbands 1 land unit, or 3 if the surrender is unconditional.",
        reading: "The victor names them. It takes the full number, or all that the loser has if that is fewer.",
        given: "The units.",
    }
    TermF = "peace/f", Rule, "peace" {
        summary: "Term F stops the loser building land units for 1 turn, or 3 if the surrender is unconditional.",
        reading: "It covers the five kinds of troops, not supply points or colonies. Units already paid for arrive. Overlapping bans run together.",
    }
    TermG = "peace/g", Rule, "peace" {
        summary: "Term G stops the loser building ships for 1 turn, or 3 if the surrender is unconditional.",
        reading: "It covers the six kinds of ships, not forts or ports. Ships already paid for arrive. Overlapping bans run together.",
    }
    TermH = "peace/h", Rule, "peace" {
        summary: "Term H keeps the loser's fleets in port for 1 turn, or 3 if the surrender is unconditional.",
        reading: "The moderator puts them in port, and none moves while the term binds.",
    }
    OneTerm = "peace/one-term", Rule, "peace" {
        summary: "Every victor of a surrender may pick one term.",
        reading: "A victor may pick none, or pick later in the turn, and two victors may pick the same.",
    }
    EnforcedPeace = "peace/enforced", Rule, "peace" {
        summary: "Peace is enforced for 3 turns after a conditional surrender and 4 after an unconditional one.",
        reading: "It binds the loser and each victor both ways, and no price breaks it. It bars a declaration from the surrender on, but not the fighting of that turn. A defence for which GP are claimed is a fight. Other nations are free.",
    }
    MutualPeace = "peace/mutual", Rule, "peace" {
        summary: "A mutual peace has no terms.",
        reading: "No peace is enforced after it: the chart's 3 and 4 turns belong to the two surrenders.",
    }
    Guard = "expense/guard", Rule, "expenses" {
        summary: "A guard unit costs £15, and a nation may have 8 at once.",
        reading: "Units on order count towards the cap.",
    }
    Regular = "expense/regular", Rule, "expenses" {
        summary: "A regular unit costs £10, and a nation may have 25 at once.",
        reading: "Units on order count towards the cap.",
    }
    Artillery = "expense/artillery", Rule, "expenses" {
        summary: "An artillery unit costs £20, and a nation may have 6 at once.",
        reading: "Units on order count towards the cap.",
    }
    MountedInfantry = "expense/mounted-infantry", Rule, "expenses" {
        summary: "A mounted infantry unit costs £25, and a nation may have 4 at once.",
        reading: "Units on order count towards the cap.",
    }
    Colonial = "expense/colonial", Rule, "expenses" {
        summary: "A colonial unit costs £5, and a nation may have 30 at once.",
        reading: "Units on order count towards the cap.",
    }
    SupplyPoint = "expense/supply-point", Rule, "expenses" {
        summary: "A battle supply point costs £15, and there is no cap.",
    }
    Colony = "expense/colony", Rule, "expenses" {
        summary: "Turning an eligible protectorate into a colony costs £400.",
        reading: "The upgrade stays with the territory if that changes hands. One that the position does not list is taken to be the buyer's.",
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
        reading: "The year of the order decides, and a fort that starts with 6 CH is the modern fort of the naval chart.",
        given: "The year.",
    }
    FortCh = "expense/fort-ch", Rule, "expenses" {
        summary: "One CH for a naval fort costs £10, as a repair or an enlargement.",
        reading: "Damage is repaired before the fort grows, and nothing caps its size.",
    }
    FortModernize = "expense/fort-modernize", Rule, "expenses" {
        summary: "Modernising a fort from before 1895 costs £30.",
        reading: "It is done once, from 1895 on. The fort gains the modern guns and 2 CH, and keeps its damage.",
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
        reading: "It is paid for when ordered, from money in hand, and arrives as the next turn begins. Work on a fort or port that is gone by then is lost.",
    }
    BonusFunds = "bonus/funds", Rule, "bonus" {
        summary: "In each turn that a nation holds its lower number of spaces it gains £25, and £50 at its higher number. Those are 15 and 20 for Britain, 12 and 17 for France, 8 and 13 for Germany, 5 and 8 for Spain and Portugal, and 4 and 7 for Italy.",
        given: "How many spaces each nation holds. They do not follow its territories.",
    }
    BonusBuilds = "bonus/builds", Rule, "bonus" {
        summary: "The lower number of spaces allows 1 more national troop build, and the higher number 2 more.",
        reading: "National troops are all but colonials. The extra builds are paid for, and lift no cap.",
        given: "The base allowance of troop builds. Where it is not given, none binds.",
    }
    VictoryLevel = "victory/level", Rule, "victory" {
        summary: "A nation is a victor at its own level of points: Britain 45, France 32, Germany 11, Portugal 11, Italy 8, Spain 7.",
        reading: "Points are a rate for each turn and never pile up. Several nations can be victors, and one that falls back is a victor no longer.",
        given: "Each nation's rate of points.",
    }
    GameEnd = "victory/game-end", Rule, "victory" {
        summary: "The game ends at once when a nation reaches its higher level: Britain 60, France 47, Germany 27, Portugal 26, Italy 23, Spain 22.",
        reading: "Germany's 27 stands as printed, although every other nation's is 15 above its victory level. After the end only the moderator's adjustments are taken.",
        decides: false,
    }
    Schedule = "victory/schedule", Rule, "victory" {
        summary: "The schedule is a nation's present rate of points less its victory level.",
    }
    Gunnery = "naval/gunnery", Rule, "navy" {
        summary: "NG is the chance in ten that a ship or fort hits. A merchant ship has none.",
        reading: "A roll of 1 to 10 hits at or under NG, so 10 and 11 never miss. Every shot of a volley is judged on the position at its start.",
    }
    SolidHit = "naval/solid-hit", Rule, "navy" {
        summary: "SH is the chance in ten that a hit takes 2 CH. It has one column for before 1895 and one for after.",
        reading: "It is a second roll, made after a hit unless the target is lost either way. A piece's era goes by its type: those first built in 1895 are modern.",
    }
    CriticalHits = "naval/critical-hits", Rule, "navy" {
        summary: "CH is how many hits a ship can take before it sinks.",
        reading: "A ship sinks, and a fort is destroyed, as its last CH goes.",
    }
    Crippled = "naval/crippled", Rule, "navy" {
        summary: "A ship down to half its CH or less is crippled: its NG is halved, and it moves one sea zone a turn at most.",
        reading: "A fleet is held to the pace of a cripple in it, and every zone that the ship has moved in the turn counts.",
    }
    Transport = "naval/transport", Rule, "navy" {
        summary: "A merchant ship carries 1 land unit, and no warship carries any.",
    }
    FirstYear = "naval/first-year", Rule, "navy" {
        summary: "Merchants, battleships and forts can be built from 1880, destroyers from 1890, and the other ships and modern forts from 1895.",
        reading: "The year of the order decides. Where no year is given it is taken to be 1880 or later.",
        given: "The year.",
    }
    FleetLimit = "naval/fleet-limit", Rule, "navy" {
        summary: "One fleet holds at most 10 capital ships and 20 support ships. Merchants and destroyers are support ships, and all others capital.",
        reading: "A nation may have any number of fleets, as no chart limits them.",
        decides: false,
    }
    StartIncome = "start/income", Data, "start" {
        summary: "National incomes are Britain £275, France £240, Germany £175, Portugal £175, Italy £160 and Spain £150.",
        reading: "Income is collected once a turn.",
        given: "Any other income, and the opening treasuries.",
    }
    StartPoints = "start/points", Data, "start" {
        summary: "Britain opens on 17 points a turn, France on 14, Portugal on 10.5 and the others on none.",
    }
    StartForces = "start/forces", Data, "start" {
        summary: "Each nation opens with a listed army, and a navy of battleships and merchants.",
        reading: "The ships' names and fleets are ours: Britain's 26 battleships need three fleets.",
        decides: false,
    }
    StartQuality = "start/quality", Data, "start" {
        summary: "Each nation has a quality die for each kind of land unit.",
    }
    ArtilleryPresent = "modifiers/artillery-present", Rule, "land" {
        summary: "In the combat round an artillery brigade adds 1, up to 2.",
        reading: "Each brigade adds 1, and the ceiling belongs to this row alone.",
    }
    ArtilleryMajority = "modifiers/artillery-majority", Rule, "land" {
        summary: "In the battle die round the side with more artillery adds 1.",
    }
    Mounted = "modifiers/mounted", Rule, "land" {
        summary: "In the battle die round mounted infantry adds 1.",
        reading: "It is 1 however many brigades there are.",
    }
    Casualties = "modifiers/casualties", Rule, "land" {
        summary: "In the battle die round every second casualty inflicted adds 1.",
        reading: "Casualties are counted over the whole battle, and an odd one adds nothing.",
        decides: false,
    }
    Natives = "modifiers/natives", Rule, "land" {
        summary: "In the battle die round a side that faces natives alone adds 2.",
    }
    Interception = "interception", Rule, "navy" {
        summary: "The chance that two fleets meet depends on the water and on whether each is patrolling, blockading or evading.",
        reading: "A roll of 1 to 100 intercepts at or under the figure, whichever fleet is named first. A dash means that there is no blockade away from a port.",
        given: "The chance for two blockading fleets at a port, which has no column.",
    }
}
