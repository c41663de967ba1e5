//! Spotting and interception: 6.5 and 6.53 to 6.58.

use alloc::vec::Vec;
use core::fmt;

use super::{Answer, Lacking};
use crate::ruling::text::numbered;
use crate::sheet::figures;
use crate::{Chance, Clause, InterceptionAttacker, SpentInterceptor, UnarmedShips};

value! {
    /// The roll to spot a ship.
    #[derive(Copy)]
    pub struct Spotting {
        /// The least roll that spots it, if it is in range.
        pub least_roll: Option<u8>,
        /// How likely it is to be spotted.
        pub chance: Chance,
    }
}

/// 6.5 and 6.51: the roll to spot a ship that has moved to so many hexes from the nearest lookout.
pub fn spotting(range: u32) -> Answer<Spotting> {
    let least_roll = is_in_range(range).then_some(figures::TO_SPOT);
    let chance = super::combat::chance_of(least_roll.unwrap_or(u8::MAX));
    Answer::new(Spotting { least_roll, chance }, Clause::Spotting)
        .citing_if(least_roll.is_some(), Clause::OneAttempt)
}

/// 6.5 and 6.53.
#[inline]
pub(crate) fn is_in_range(range: u32) -> bool {
    range <= figures::SIGHT
}

impl fmt::Display for Spotting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.least_roll {
            Some(roll) => write!(
                f,
                "The ship is spotted on {roll} or more, a chance of {}. There is one roll for each hex that it enters.",
                self.chance
            ),
            None => write!(
                f,
                "The ship is more than {} hexes away, so there is no roll.",
                figures::SIGHT
            ),
        }
    }
}

/// A ship of the side that would intercept. Leave out any that is not free to sail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Interceptor {
    /// How many hexes it is from the target.
    pub range: u32,
    /// Whether it is of deep draft.
    pub deep_draft: bool,
    /// Whether it has any munitions, if that is known.
    pub armed: Option<bool>,
    /// Whether it has intercepted already in this phase.
    pub spent: bool,
}

impl Interceptor {
    /// A ship that has yet to intercept in this phase.
    pub fn new(range: u32, deep_draft: bool, armed: Option<bool>) -> Self {
        Self {
            range,
            deep_draft,
            armed,
            spent: false,
        }
    }

    /// The same ship, once it has intercepted.
    #[must_use]
    pub fn spent(self) -> Self {
        Self {
            spent: true,
            ..self
        }
    }

    /// 6.57: a deep-draft ship that is known to have no munitions.
    pub(crate) fn is_unarmed(self) -> bool {
        self.deep_draft && self.armed == Some(false)
    }

    /// 6.57 and 6.58, as far as is known.
    pub(crate) fn may_attack(self) -> bool {
        self.deep_draft && !self.is_unarmed()
    }

    /// 6.53, 6.54 and 6.57.
    pub(crate) fn must_go(self, unarmed: UnarmedShips) -> bool {
        is_in_range(self.range)
            && !self.spent
            && !(unarmed == UnarmedShips::Stay && self.is_unarmed())
    }
}

value! {
    /// Who takes part in an interception. Both lists are empty if none may be made.
    pub struct Interception {
        /// The ships that must all gather beside the target.
        pub go: Vec<usize>,
        /// Those of them that must then attack. The others may not.
        pub attack: Vec<usize>,
    }
}

/// 6.53 to 6.58: which of these ships must go if their side intercepts, and which then attack.
///
/// # Errors
/// If it is not known whether a deep-draft ship that might go has munitions.
pub fn who_intercepts(
    ships: &[Interceptor],
    unarmed: UnarmedShips,
    attacker: InterceptionAttacker,
    spent: SpentInterceptor,
) -> Result<Answer<Interception>, Lacking> {
    let near = |test: fn(Interceptor) -> bool| {
        ships
            .iter()
            .any(|&ship| is_in_range(ship.range) && test(ship))
    };
    let blocked = spent == SpentInterceptor::Blocks && near(|ship| ship.spent);
    if !blocked && near(|ship| ship.deep_draft && !ship.spent && ship.armed.is_none()) {
        return Err(Lacking {
            clause: Clause::UnarmedInterceptors,
            key: "armed",
            what: "whether each deep-draft ship in range has munitions",
        });
    }
    let going = ships
        .iter()
        .enumerate()
        .filter(|(_, ship)| !blocked && ship.must_go(unarmed));
    let attack: Vec<_> = going
        .clone()
        .filter(|(_, ship)| ship.may_attack())
        .map(|(at, _)| at)
        .collect();
    let allowed = attacker == InterceptionAttacker::Optional || !attack.is_empty();
    let go = going.filter(|_| allowed).map(|(at, _)| at).collect();
    let attacks = !attack.is_empty();
    Ok(
        Answer::new(Interception { go, attack }, Clause::Interception)
            .citing_if(near(|ship| ship.spent), Clause::OneInterception)
            .citing_if(attacks, Clause::OwedAttack)
            .citing_if(near(Interceptor::is_unarmed), Clause::UnarmedInterceptors)
            .citing_if(near(|ship| !ship.deep_draft), Clause::ShallowInterceptors),
    )
}

impl fmt::Display for Interception {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.go.is_empty() {
            return f.write_str("These ships cannot intercept.");
        }
        let [go, attack] =
            [&self.go, &self.attack].map(|ships| numbered("ship", ships.iter().copied()));
        write!(
            f,
            "To intercept, {go} must gather in one hex beside the target. Then {attack} must attack"
        )?;
        f.write_str(if self.attack.is_empty() || self.attack == self.go {
            "."
        } else {
            ", and the others may not."
        })
    }
}
