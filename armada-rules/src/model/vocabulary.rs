//! The words for time, terrain and a ship's progress through a phase.

words! {
    /// A phase that the errata name. Their order is for the rulebook, so any may follow any.
    #[non_exhaustive]
    Phase {
        /// The Joint Activation Phase, or Inter-Phase.
        #[serde(alias = "joint-activation-inter-phase")]
        JointActivation = "Joint Activation Phase",
        /// Another name for `joint-activation` (11.0).
        Financial = "Financial Phase",
        /// The Acquisition Phase.
        Acquisition = "Acquisition Phase",
        /// Ships sail, and are spotted and intercepted.
        NavalMovement = "Naval Movement Phase",
        /// Ships attack.
        NavalCombat = "Naval Combat Phase",
        /// Troops march.
        LandMovement = "Land Movement Phase",
        /// Troops attack.
        LandCombat = "Land Combat Phase",
        /// The end of the turn.
        Maintenance = "Maintenance Phase",
    }
}

impl Phase {
    /// Whether it belongs to one side.
    pub(crate) fn is_one_sided(self) -> bool {
        matches!(
            self,
            Self::NavalMovement | Self::NavalCombat | Self::LandMovement | Self::LandCombat
        )
    }
}

words! {
    /// The time of year of a turn.
    Month {
        /// April.
        April = "April",
        /// May.
        May = "May",
        /// June.
        June = "June",
        /// July.
        July = "July",
        /// August.
        August = "August",
        /// September.
        September = "September",
        /// October.
        October = "October",
        /// A Winter turn.
        Winter = "Winter",
    }
}

words! {
    /// A section of the Wind Effects Table.
    Season {
        /// April to September.
        AprilToSeptember = "April to September",
        /// October and Winter.
        OctoberAndWinter = "October and Winter",
    }
}

words! {
    /// What a hex is made of.
    #[non_exhaustive]
    Terrain {
        /// All sea: no troops ashore.
        #[serde(alias = "all-sea")]
        Sea = "all-sea",
        /// Both land and sea. Every port is coastal.
        Coastal = "coastal",
        /// All land: no ships.
        Land = "inland",
        /// Beyond the edge of the map: no unit enters.
        OffMap = "off-map",
    }
}

impl Terrain {
    pub(crate) fn admits(self, arm: super::Arm) -> bool {
        match self {
            Self::Sea => arm == super::Arm::Ships,
            Self::Coastal => true,
            Self::Land => arm == super::Arm::Troops,
            Self::OffMap => false,
        }
    }
}

words! {
    /// The country that a hex is in, as far as the errata care.
    #[non_exhaustive]
    Region {
        /// England.
        England = "England",
        /// Scotland.
        Scotland = "Scotland",
        /// The Protestant Netherlands.
        ProtestantNetherlands = "the Protestant Netherlands",
        /// The Catholic Netherlands.
        CatholicNetherlands = "the Catholic Netherlands",
        /// Germany.
        Germany = "Germany",
        /// Any other country, or the open sea.
        Elsewhere = "another region",
    }
}

words! {
    /// How one hex of a move lies to the wind.
    Heading {
        /// With the wind.
        With = "with the wind",
        /// Against the wind.
        Against = "against the wind",
    }
}

words! {
    /// A column of the Wind Effects Table.
    WindColumn {
        /// The With column.
        With = "With",
        /// The Against column.
        Against = "Against",
    }
}

words! {
    /// Where a ship stands with one column of the Wind Effects Table in this phase.
    WindRoll {
        /// The roll is still to be made.
        Owed = "owed",
        /// The roll has been made.
        Made = "made",
    }
}

words! {
    /// The kind of move that a ship has begun in this phase.
    Course {
        /// Coastal movement (6.21).
        Coastal = "coastal movement",
        /// Any other.
        Ordinary = "ordinary movement",
    }
}

words! {
    /// What the enemy knows of a ship that has moved in this phase.
    #[non_exhaustive]
    Sighting {
        /// It has entered this hex, and nobody has tried to spot it here.
        Untried = "untried",
        /// As `untried`, but it was spotted in an earlier hex.
        Slipped = "slipped",
        /// The one attempt in this hex failed.
        Missed = "missed",
        /// It is spotted in this hex.
        Spotted = "spotted",
        /// It has been intercepted here, and may not move.
        Intercepted = "intercepted",
    }
}

words! {
    /// One of the two kinds of stores.
    Store {
        /// Victual Points.
        Victuals = "victuals",
        /// Munition Points.
        Munitions = "munitions",
    }
}

impl super::Arm {
    pub(crate) fn movement_phase(self) -> Phase {
        match self {
            Self::Troops => Phase::LandMovement,
            Self::Ships => Phase::NavalMovement,
        }
    }

    pub(crate) fn combat_phase(self) -> Phase {
        match self {
            Self::Troops => Phase::LandCombat,
            Self::Ships => Phase::NavalCombat,
        }
    }
}
