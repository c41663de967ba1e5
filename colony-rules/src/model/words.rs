//! The words of the game.

use core::fmt;

use serde::{Deserialize, Serialize};

use super::word::from_word;

/// Declares an enum of words: each has an id, any other spellings, and its name in a sentence.
macro_rules! words {
    ($($(#[$meta:meta])* $name:ident {
        $($variant:ident = $id:literal $(| $alias:literal)*: $label:literal,)+
    })+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum $name {
            $(#[doc = $label] #[serde(rename = $id $(, alias = $alias)*)] $variant,)+
        }

        impl $name {
            /// Every one, in the order of the charts.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The word as a case file writes it.
            pub const fn id(self) -> &'static str {
                match self { $(Self::$variant => $id,)+ }
            }

            pub(crate) const fn label(self) -> &'static str {
                match self { $(Self::$variant => $label,)+ }
            }
        }

        from_word!($name);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.label())
            }
        }

        #[cfg(feature = "schemars")]
        impl schemars::JsonSchema for $name {
            fn schema_name() -> alloc::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                // Of the other spellings, only the capitals that the sheet prints are offered.
                let others: &[&str] = &[$($($alias,)*)+];
                let capitals = others.iter().filter(|word| word.chars().all(char::is_uppercase));
                let words: alloc::vec::Vec<_> = [$($id),+].iter().chain(capitals).copied().collect();
                schemars::json_schema!({ "type": "string", "enum": words })
            }
        }
    )+};
}

words! {
    /// One of the six powers.
    Nation {
        Britain = "britain": "Britain",
        France = "france": "France",
        Germany = "germany": "Germany",
        Spain = "spain": "Spain",
        Italy = "italy": "Italy",
        Portugal = "portugal": "Portugal",
    }

    /// A kind of troops.
    LandUnit {
        Guard = "guard" | "guards": "guard",
        Regular = "regular" | "regulars": "regular",
        Artillery = "artillery": "artillery brigade",
        MountedInfantry = "mounted-infantry" | "mounted": "mounted infantry brigade",
        Colonial = "colonial" | "colonials": "colonial",
    }

    /// A kind of ship.
    ShipType {
        Merchant = "merchant" | "merchant-ship": "merchant",
        Destroyer = "destroyer": "destroyer",
        Cruiser = "cruiser": "cruiser",
        Battleship = "battleship": "battleship",
        Battlecruiser = "battlecruiser": "battlecruiser",
        Dreadnaught = "dreadnaught" | "dreadnought": "dreadnaught",
    }

    /// A row of the naval chart: a kind of ship or of fort.
    NavalUnit {
        Merchant = "merchant" | "merchant-ship": "merchant",
        Destroyer = "destroyer": "destroyer",
        Cruiser = "cruiser": "cruiser",
        Battleship = "battleship": "battleship",
        Battlecruiser = "battlecruiser": "battlecruiser",
        Dreadnaught = "dreadnaught" | "dreadnought": "dreadnaught",
        OldFort = "old-fort": "old fort",
        ModernFort = "modern-fort": "modern fort",
    }

    /// A class of the naval chart.
    Class {
        Capital = "capital": "capital ship",
        Support = "support": "support ship",
        Fort = "fort": "fort",
    }

    /// Which side of 1895 a fort, a ship or a year is on.
    Era {
        Old = "old": "old",
        Modern = "modern": "modern",
    }

    /// A row of the expense chart.
    Item {
        Guard = "guard" | "guards": "guard",
        Regular = "regular" | "regulars": "regular",
        Artillery = "artillery" | "artilleries": "artillery brigade",
        MountedInfantry = "mounted-infantry" | "mounted" | "mounted-infantries": "mounted infantry brigade",
        Colonial = "colonial" | "colonials": "colonial",
        SupplyPoint = "supply-point" | "supply-points" | "battle-supply-point" | "battle-supply-points": "supply point",
        Colony = "colony" | "colonies" | "upgrade-to-colony": "colony upgrade",
        Dreadnaught = "dreadnaught" | "dreadnaughts" | "dreadnought" | "dreadnoughts": "dreadnaught",
        Battlecruiser = "battlecruiser" | "battlecruisers": "battlecruiser",
        Battleship = "battleship" | "battleships": "battleship",
        Cruiser = "cruiser" | "cruisers": "cruiser",
        Destroyer = "destroyer" | "destroyers": "destroyer",
        Merchant = "merchant" | "merchants" | "merchant-ship" | "merchant-ships": "merchant",
        Fort = "fort" | "forts" | "naval-fort" | "naval-forts": "fort",
        FortCh = "fort-ch": "fort CH point",
        FortModernize = "fort-modernize" | "fort-modernise": "fort modernisation",
        Port = "port" | "ports" | "port-facility" | "port-facilities": "port",
        PortRepair = "port-repair" | "port-repairs": "port repair",
    }

    /// A column of the peace terms chart that has terms.
    SurrenderKind {
        Conditional = "conditional": "conditional",
        Unconditional = "unconditional": "unconditional",
    }

    /// A row of the peace terms chart.
    Term {
        A = "a" | "A": "term A",
        B = "b" | "B": "term B",
        C = "c" | "C": "term C",
        D = "d" | "D": "term D",
        E = "e" | "E": "term E",
        F = "f" | "F": "term F",
        G = "g" | "G": "term G",
        H = "h" | "H": "term H",
    }

    /// What term F, G or H forbids.
    BanKind {
        LandUnits = "land-units": "build land units",
        Ships = "ships": "build ships",
        Sailing = "sailing": "move its fleets out of port",
    }

    /// How a nation left an alliance.
    Exit {
        Choice = "choice": "by choice",
        RefusedAid = "refused-aid": "over refused aid",
        War = "war": "by declaring war",
    }

    /// A row of the interception chart.
    Sea {
        Open = "open" | "open-sea": "on the open sea",
        Coastal = "coastal": "in coastal water",
        Port = "port" | "harbor" | "harbour": "at a port",
    }

    /// How a fleet moves.
    Mode {
        Patrol = "patrol" | "pt": "patrol",
        Blockade = "blockade" | "bk": "blockade",
        Evasive = "evasive" | "ev": "evasive",
    }

    /// A part of a land battle that has modifiers.
    Stage {
        CombatRound = "combat-round": "combat round",
        BattleDie = "battle-die": "battle die round",
    }

    /// A kind of thing that has a name.
    PieceKind {
        Ship = "ship": "ship",
        Fort = "fort": "fort",
        Port = "port": "port",
        Territory = "territory": "territory",
    }

    /// A treaty that no war survives.
    Tie {
        Alliance = "alliance": "an alliance",
        Pact = "pact": "a pact",
    }

    /// A figure of the position that has a largest value.
    #[non_exhaustive]
    Figure {
        Chips = "chips": "a balance of chips",
        ChangeOfChips = "change-of-chips": "a change of chips",
        Gp = "gp": "a tally of GP",
        Treasury = "treasury": "a treasury",
        Income = "income": "an income",
        Points = "points": "a rate of points",
        Amount = "amount": "an amount",
        ZonesMoved = "zones-moved": "the sea zones moved",
    }
}

/// Every nation, by value.
pub(crate) fn nations() -> impl Iterator<Item = Nation> + Clone {
    Nation::ALL.iter().copied()
}
