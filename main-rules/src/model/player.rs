//! What a player holds, and which of it was left out.

use serde::{Deserialize, Serialize};

use super::{CardsChange, Nation, is_default};

/// What a player holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(from = "Written", into = "Written")]
#[non_exhaustive]
pub struct Player {
    /// The player's nation. Where it is stated, the letters of the player's ships must match it.
    pub nation: Option<Nation>,
    /// Money, in silver pieces.
    pub silver: u32,
    /// The sailing cards in hand.
    pub cards: Cards,
    /// Interest earned since this player's latest turn began.
    pub interest: u32,
    /// Whether the hand has been made up under 5.86 since this player's latest turn began.
    pub refilled: bool,
    /// Whether Part One of that turn is over, through a ship that has since left the Main or left play.
    pub part_one_over: bool,
    left_out: LeftOut,
}

/// A count that is taken to be 0 if it is left out.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Holding {
    Silver,
    Functional,
    Modifiers,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct LeftOut {
    silver: bool,
    functional: bool,
    modifiers: bool,
}

impl Player {
    /// A player of this nation, with no silver and no cards.
    pub fn new(nation: Nation) -> Self {
        Self {
            nation: Some(nation),
            ..Self::default()
        }
    }

    /// A player who is seated, and of whom nothing else is said.
    pub(crate) fn unknown() -> Self {
        Written::default().into()
    }

    /// A count, unless it was left out and nothing has set it since.
    pub(crate) fn stated(&self, holding: Holding) -> Option<u32> {
        let (count, left_out) = match holding {
            Holding::Silver => (self.silver, self.left_out.silver),
            Holding::Functional => (self.cards.functional, self.left_out.functional),
            Holding::Modifiers => (self.cards.modifier, self.left_out.modifiers),
        };
        (count > 0 || !left_out).then_some(count)
    }

    pub(crate) fn set(&mut self, holding: Holding, count: u32) {
        match holding {
            Holding::Silver => (self.silver, self.left_out.silver) = (count, false),
            Holding::Functional => {
                (self.cards.functional, self.left_out.functional) = (count, false)
            }
            Holding::Modifiers => (self.cards.modifier, self.left_out.modifiers) = (count, false),
        }
    }

    /// The same as it would be read back, so that equal positions are equal games.
    pub(crate) fn as_saved(self) -> Self {
        Written::from(self).into()
    }
}

/// What a player holds.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema), schemars(inline))]
#[serde(
    rename = "Player",
    default,
    deny_unknown_fields,
    rename_all = "kebab-case"
)]
struct Written {
    /// The player's nation. Where it is stated, the letters of the player's ships must match it.
    #[serde(skip_serializing_if = "Option::is_none")]
    nation: Option<Nation>,
    /// Money, in silver pieces; taken to be 0 if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    silver: Option<u32>,
    /// The sailing cards in hand; a kind that is left out is taken to be 0.
    #[serde(skip_serializing_if = "is_default")]
    cards: CardsChange,
    /// Interest earned since this player's latest turn began.
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    interest: u32,
    /// Whether the hand has been made up under 5.86 since this player's latest turn began.
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    refilled: bool,
    /// Whether Part One of that turn is over, through a ship that has since left the Main or left play.
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    part_one_over: bool,
}

impl From<Written> for Player {
    fn from(written: Written) -> Self {
        let CardsChange {
            functional,
            modifier,
        } = written.cards;
        Self {
            nation: written.nation,
            silver: written.silver.unwrap_or(0),
            cards: Cards::new(functional.unwrap_or(0), modifier.unwrap_or(0)),
            interest: written.interest,
            refilled: written.refilled,
            part_one_over: written.part_one_over,
            left_out: LeftOut {
                silver: written.silver.is_none(),
                functional: functional.is_none(),
                modifiers: modifier.is_none(),
            },
        }
    }
}

impl From<Player> for Written {
    fn from(player: Player) -> Self {
        Self {
            nation: player.nation,
            silver: player.stated(Holding::Silver),
            cards: CardsChange {
                functional: player.stated(Holding::Functional),
                modifier: player.stated(Holding::Modifiers),
            },
            interest: player.interest,
            refilled: player.refilled,
            part_one_over: player.part_one_over,
        }
    }
}

/// Sailing cards, counted by kind. Their faces are never recorded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Cards {
    /// Functional Cards.
    pub functional: u32,
    /// Modifiers.
    pub modifier: u32,
}

impl Cards {
    /// A hand of so many Functional Cards and Modifiers.
    pub fn new(functional: u32, modifier: u32) -> Self {
        Self {
            functional,
            modifier,
        }
    }
}
