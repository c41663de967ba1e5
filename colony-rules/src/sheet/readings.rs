//! The points on which honest players would read the charts differently.

use crate::sheet::switch::switches;

switches! {
    chips_and_points: ChipsAndPoints = "chips-and-points",
    "Are the chip chart's CP the same CP that the victory chart counts?",
    [VictoryLevel, GameEnd, Schedule] {
        Separate = "separate": "No: chips are counted apart, and only the points earned in each turn decide victory.",
        ChipsCount = "chips-count": "Yes: a nation's chips are added to the points that it earns in each turn.",
    }
    pact_breach: PactBreach = "pact-breach",
    "Does breaking a pact cost its 4 chips on top of the 5 for declaring war?",
    [DeclareWar, BreakPact] {
        BothCosts = "both-costs": "Both rows are paid: 9 chips.",
        BreachOnly = "breach-only": "The breach replaces the declaration: 4 chips.",
    }
    chip_floor: ChipFloor = "chip-floor",
    "Can a nation's chips fall below zero?",
    [DeclareWar, BreakAlliance, BreakPact, SurrenderConditional, SurrenderUnconditional,
     LoseLandBattle, LoseNavalBattle, LoseCapitalShip] {
        None = "none": "Yes, without limit.",
        Zero = "zero": "No: they stop at zero. A turn's gains and losses are set against each other first.",
    }
    turn_count: TurnCount = "turn-count",
    "Does the turn in which a pact, bar, peace or term begins count as one of its turns?",
    [BreakAllianceRefusedAid, SignPact, TermB, TermF, TermG, TermH, EnforcedPeace] {
        FromNext = "from-next": "The count starts with the next turn.",
        FromThis = "from-this": "The present turn is the first.",
    }
    several_victors: SeveralVictors = "several-victors",
    "Does a nation that surrenders to several victors lose its chips once, or to each?",
    [SurrenderConditional, SurrenderUnconditional] {
        PayOnce = "pay-once": "It pays once.",
        PayEach = "pay-each": "It pays for each victor.",
    }
    tribute_rounding: TributeRounding = "tribute-rounding",
    "How is a share of income rounded?",
    [TermB] {
        Exact = "exact": "It is paid to the penny.",
        Down = "down": "It is rounded down to whole pounds.",
        Up = "up": "It is rounded up to whole pounds, unless the shares would then add up to more than the whole income.",
    }
    tribute_base: TributeBase = "tribute-base",
    "Which income does term B take its share of?",
    [TermB] {
        WithBonus = "with-bonus": "All that the loser collects in the turn, the territory bonus included.",
        National = "national": "The national income alone.",
    }
    solid_hit_column: SolidHitColumn = "solid-hit-column",
    "What decides whether a shot uses the SH for before 1895 or for after?",
    [SolidHit] {
        Target = "target": "Whether the target is old or modern.",
        Year = "year": "The year of the game.",
        Firer = "firer": "Whether the ship or fort that fires is old or modern.",
    }
    year_1895: Year1895 = "year-1895",
    "Is 1895 itself in the modern era?",
    [Fort, SolidHit] {
        Modern = "modern": "It is: a fort ordered in 1895 is modern.",
        Old = "old": "It is not: the modern era starts in 1896.",
    }
    forts_cripple: FortsCripple = "forts-cripple",
    "Can a fort be crippled?",
    [Crippled] {
        Never = "never": "Only ships are crippled.",
        AtHalf = "at-half": "A fort down to half the CH printed for its type has its NG halved.",
    }
    halved_gunnery: HalvedGunnery = "halved-gunnery",
    "How is half of an odd NG rounded?",
    [Crippled] {
        Down = "down": "Down: a crippled cruiser hits on 2.",
        Up = "up": "Up: a crippled cruiser hits on 3.",
    }
    bonus_tiers: BonusTiers = "bonus-tiers",
    "Does a nation at its higher number of spaces get the lower bonus as well?",
    [BonusFunds, BonusBuilds] {
        Higher = "higher": "The higher replaces the lower: £50 and 2 builds.",
        Both = "both": "It gets both: £75 and 3 builds.",
    }
    belligerence: Belligerence = "belligerence",
    "For the GP that a non-belligerent earns, when do two nations start to count as at war?",
    [DefendAgainstNonBelligerent, HostAllyAttack] {
        NextTurn = "next-turn": "In the turn after the declaration: what counts is whether they were at war as the turn began.",
        AtOnce = "at-once": "As soon as the declaration is entered, and for the rest of that turn.",
    }
    plain_break: PlainBreak = "plain-break",
    "Does the bar on allying again also follow a break that is paid for?",
    [BreakAlliance, BreakAllianceRefusedAid] {
        NoBar = "no-bar": "It follows only a break over refused aid.",
        Bars = "bars": "It follows every break, by declaration of war too.",
    }
}
