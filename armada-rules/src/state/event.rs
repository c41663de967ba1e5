//! What a judgement decides.

use alloc::boxed::Box;

use smallvec::SmallVec;

use crate::state::{Fight, Holder, Id, Origin, Place};
use crate::{
    Cause, Effect, Hex, Manner, Phase, Purpose, Season, Side, Siege, Sighting, Store, Stores,
    WindColumn,
};

#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(u8)] // A plain tag is cheaper to read than one packed into a field.
pub(crate) enum Event {
    /// Something befalls units. A run of the same makes one effect.
    Units(SmallVec<[Id; 8]>, Change),
    /// An effect that is ready to print, and changes nothing itself.
    Say(Box<Effect>),
    Phase {
        turn: u32,
        phase: Phase,
        phasing: Option<Side>,
    },
    InterceptionsOver(Side),
    RevenueDue,
    Control(Id, Side),
    Contested(Hex, bool),
    Stores {
        holder: Holder,
        store: Store,
        from: Option<u16>,
        to: u16,
        purpose: Purpose,
    },
    CombatEnded(Fight),
    // The rest print nothing: an effect beside them tells the change.
    Fight(Fight),
    Siege(Hex, Option<Box<Siege>>),
    /// Units forget the sieges that the step has ended, which are in order.
    SiegesOver(Box<[Hex]>),
    Treasury(Side, Option<u32>),
    Emptied(Holder),
    TreasureFleetGone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Change {
    Moved {
        from: Hex,
        to: Hex,
        manner: Manner,
    },
    Placed(Hex),
    Activated(Hex),
    Disembarked(Hex),
    Embarked {
        ship: Id,
        hex: Hex,
        relief: bool,
    },
    Relieving(Hex),
    Removed,
    Eliminated(Cause),
    Built {
        slot: Id,
        r#box: Option<u8>,
    },
    Advanced {
        slot: Id,
        r#box: u8,
    },
    Deactivated {
        slot: Id,
        excess: bool,
    },
    Reduced {
        lost: u8,
        left: u8,
        strength: u16,
        cause: Cause,
    },
    Repaired {
        lost: u8,
        strength: u16,
    },
    WindRollOwed(WindColumn, Option<Season>),
    WindRolled(WindColumn, Season),
    Sought {
        hex: Hex,
        roll: u8,
        spotted: bool,
    },
    Unsighted,
    Intercepted(Hex),
    Intercepting {
        hex: Hex,
        attacks: bool,
    },
    AttackMade,
    Attacks {
        hex: Hex,
        strength: u32,
    },
    Defends {
        from: Option<Origin>,
        strength: u32,
    },
    Screened {
        from: Option<Origin>,
    },
    RolledToDisengage {
        roll: u8,
        needed: u8,
    },
    JoinedFleet(Id),
    LeftFleet(Stores),
    // The rest print nothing.
    Sighting(Option<Sighting>),
    AttackedFrom(Option<Origin>),
    Sallied(Hex),
    Entered {
        turn: u32,
        from: Option<Hex>,
    },
    Reembarked,
}

impl Change {
    /// Where it puts the unit, if it changes its place.
    #[inline]
    pub fn place(self) -> Option<Place> {
        Some(match self {
            Self::Moved { to: hex, .. }
            | Self::Placed(hex)
            | Self::Activated(hex)
            | Self::Disembarked(hex)
            | Self::Embarked { hex, .. } => Place::Map(hex),
            Self::Removed => Place::OutOfPlay,
            Self::Eliminated(_) => Place::Eliminated,
            Self::Built { slot, r#box } => Place::Track {
                slot,
                r#box,
                excess: false,
            },
            Self::Deactivated { slot, excess } => Place::Track {
                slot,
                r#box: None,
                excess,
            },
            _ => return None,
        })
    }
}

impl Event {
    /// The units that it puts in another place, and that place.
    #[inline]
    pub fn placement(&self) -> Option<(&[Id], Place)> {
        match self {
            Self::Units(ids, change) => Some((ids, change.place()?)),
            _ => None,
        }
    }

    pub fn units(&self) -> &[Id] {
        match self {
            Self::Units(ids, _) => ids,
            _ => &[],
        }
    }
}

/// The phase that a step opens.
#[derive(Clone, Copy)]
pub(crate) struct Opening {
    pub turn: u32,
    pub phase: Phase,
    pub phasing: Option<Side>,
}

impl Opening {
    /// Whether every moment of this turn before its maintenance is now past, played or skipped.
    pub fn is_past(self, turn: u32) -> bool {
        self.turn > turn || (self.turn == turn && self.phase == Phase::Maintenance)
    }
}
