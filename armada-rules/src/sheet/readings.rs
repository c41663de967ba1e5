//! The points on which honest players would disagree.

use crate::sheet::switch::switches;

switches! {
    hex_columns: HexColumns = "hex-columns", "Which columns of the map sit half a hex lower?", [Spotting, Interception] {
        EvenLow = "even-low": "The even columns sit lower, so 1010 touches 1111.",
        OddLow = "odd-low": "The odd columns sit lower, so 1010 touches 1109.",
    }
    unarmed_ships: UnarmedShips = "unarmed-ships", "Do deep-draft ships with no munitions go along on an interception?", [UnarmedInterceptors, Interception] {
        Join = "join": "They go along, as shallow-draft ships do. This reads against the printed words.",
        Stay = "stay": "They stay behind, as printed.",
    }
    interception_attacker: InterceptionAttacker = "interception-attacker", "Must an interception include a ship that can attack?", [UnarmedInterceptors, ShallowInterceptors] {
        Required = "required": "Yes: ships that cannot attack may only go along with one that can.",
        Optional = "optional": "No: the target is halted without a fight.",
    }
    spent_interceptor: SpentInterceptor = "spent-interceptor", "What if a ship that has intercepted is in range of a second target?", [OneInterception, Interception] {
        Stays = "stays": "It stays where it is, and the fresh ships go.",
        Blocks = "blocks": "Nobody may intercept, since every ship in range must go and that one cannot.",
    }
    siege_activation: SiegeActivation = "siege-activation", "May units activate or de-activate under siege?", [SiegeActivation] {
        Forbidden = "forbidden": "No: a \"not\" has dropped out. This reads against the printed words.",
        Allowed = "allowed": "Yes, as printed.",
    }
    siege_clock_start: SiegeClockStart = "siege-clock-start", "If ships besiege a port before troops do, when do the two turns start?", [SiegeClock, EndlessSiege] {
        BothArms = "both-arms": "When both troops and ships are there.",
        ShipsEntry = "ships-entry": "When the ships entered, though the port falls only once troops are there too.",
    }
    siege_clock_phase: SiegeClockPhase = "siege-clock-phase", "At the end of whose Land Combat Phase does a port fall?", [SiegeClock] {
        Besieged = "besieged": "That of the besieged side.",
        Besieger = "besieger": "That of the besieger.",
    }
    even_spread: EvenSpread = "even-spread", "What is spread evenly when ports are overfilled?", [TooFewPorts] {
        Units = "units": "The number of excess ships.",
        Points = "points": "The excess strength points.",
    }
    forced_deactivation: ForcedDeactivation = "forced-deactivation", "Must a forced de-activation save the most ships, or the most strength?", [ForcedDeactivation] {
        MostShips = "most-ships": "The most ships.",
        MostStrength = "most-strength": "The most strength points, with a barge counted as 4.",
    }
    third_rounding: ThirdRounding = "third-rounding", "How is a third of the land units rounded?", [ThirdRemoved] {
        Up = "up": "Up: 4 units lose 2.",
        Down = "down": "Down: 5 units lose 1.",
        Nearest = "nearest": "To the nearest: 4 units lose 1, and 5 lose 2.",
    }
    third_fate: ThirdFate = "third-fate", "Are the land units that 11.3 removes eliminated?", [ThirdRemoved, Reactivation] {
        Eliminated = "eliminated": "Yes, so an ally of Spain among them is lost for good.",
        SetAside = "set-aside": "No: they only leave play, and any of them may be raised again.",
    }
    combined_stores: CombinedStores = "combined-stores", "Which stores does a combined fleet have?", [CombiningFleets] {
        LesserOfEach = "lesser-of-each": "The lesser victuals and the lesser munitions, even from different fleets. If one has 5 victuals and 1 munition, and the other 2 and 4, the result is 2 and 1.",
        PoorerFleet = "poorer-fleet": "Those of the fleet whose stores add up to less, or on a tie of the one with fewer victuals. If one has 5 victuals and 1 munition, and the other 3 and 4, the result is 5 and 1.",
    }
    siege_clock_gap: SiegeClockGap = "siege-clock-gap", "What becomes of the two turns if the besieger loses his troops or his ships for a time?", [SiegeClock, EndlessSiege] {
        Restarts = "restarts": "They start again once he has both troops and ships there.",
        RunsOn = "runs-on": "They run on, but the port falls only once he has both troops and ships there again.",
    }
}
