//! Sides, nationalities and kinds of counter.

words! {
    @unlisted
    /// One of the two players.
    Side {
        /// England, with its allies.
        #[serde(alias = "england")]
        English = "England",
        /// Spain, with its allies.
        #[serde(alias = "spain")]
        Spanish = "Spain",
    }
}

impl Side {
    /// Both sides.
    pub const ALL: [Self; 2] = [Self::English, Self::Spanish];

    /// The other side.
    pub fn enemy(self) -> Self {
        match self {
            Self::English => Self::Spanish,
            Self::Spanish => Self::English,
        }
    }

    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::English => "english",
            Self::Spanish => "spanish",
        }
    }
}

words! {
    /// The nationality of a counter.
    #[non_exhaustive]
    Nation {
        /// England's own.
        English = "English",
        /// An ally of England. Its troops keep to the Netherlands (8.14).
        Dutch = "Dutch",
        /// An ally of England. Its troops keep to Scotland and England (8.16).
        ScottishProtestant = "Scottish Protestant",
        /// Any other ally of England.
        EnglishAlly = "allied to England",
        /// Spain's own.
        Spanish = "Spanish",
        /// Spain's own (2.1).
        Italian = "Italian",
        /// Spain's own (2.1).
        Walloon = "Walloon",
        /// Spain's own (2.1).
        Burgundian = "Burgundian",
        /// Spain's own (2.1).
        German = "German",
        /// An ally of Spain. Its troops keep to Scotland and England (8.16).
        ScottishCatholic = "Scottish Catholic",
        /// An ally of Spain.
        IrishRebel = "Irish Rebel",
        /// Any other ally of Spain.
        SpanishAlly = "allied to Spain",
    }
}

impl Nation {
    /// The side that plays it (2.1).
    pub fn side(self) -> Side {
        match self {
            Self::English | Self::Dutch | Self::ScottishProtestant | Self::EnglishAlly => {
                Side::English
            }
            _ => Side::Spanish,
        }
    }

    pub(crate) fn is_ally(self) -> bool {
        self != Self::English && self != Self::Spanish && !self.is_spanish_subject()
    }

    /// Whether it is Spanish only by 2.1.
    pub(crate) fn is_spanish_subject(self) -> bool {
        matches!(
            self,
            Self::Italian | Self::Walloon | Self::Burgundian | Self::German
        )
    }
}

words! {
    /// What a counter is.
    #[non_exhaustive]
    Kind {
        /// Troops.
        Land = "land",
        /// A deep-draft sailing ship: no stripe.
        DeepDraft = "deep-draft",
        /// A shallow-draft sailing ship: one stripe.
        ShallowSail = "shallow-sail",
        /// A shallow-draft oared ship: two stripes.
        Oared = "oared",
        /// A Walloon invasion barge: shallow-draft and oared, with or without its stripes.
        Barge = "barge",
    }
}

impl Kind {
    /// Whether it is troops or a ship.
    pub fn arm(self) -> Arm {
        if self == Self::Land {
            Arm::Troops
        } else {
            Arm::Ships
        }
    }
}

words! {
    /// Land or naval units.
    Arm {
        /// Land units.
        Troops = "troops",
        /// Naval units.
        Ships = "ships",
    }
}
