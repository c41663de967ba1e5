//! The note on each step of a battle at sea, by which the game file keeps the battle.

use std::fmt;

use colony_rules::Name;

const AGAINST: &str = " against ";
const AT: &str = "; at ";

/// Who fights, and where: `france:first against spain:home; at Cadiz`.
#[derive(Clone, Debug)]
pub struct Billing {
    /// The two sides, as `battle` takes them.
    pub sides: [String; 2],
    /// The place, if the moderator has named one.
    pub place: Option<Name>,
}

impl Billing {
    pub(super) fn read(note: &str) -> Option<Self> {
        let (sides, place) = note
            .split_once(AT)
            .map_or((note, None), |(sides, place)| (sides, Some(place.into())));
        let (one, other) = sides.split_once(AGAINST)?;
        Some(Self {
            sides: [one, other].map(str::to_owned),
            place,
        })
    }
}

impl fmt::Display for Billing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sides.join(AGAINST))?;
        self.place
            .iter()
            .try_for_each(|place| write!(f, "{AT}{place}"))
    }
}
