//! What territories add to their holders' totals.

use core::ops::AddAssign;

use super::{ByNation, State};
use crate::{Points, Territory};

/// The spaces and points that some territories list.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Worth {
    pub spaces: u32,
    pub points: Points,
}

impl Worth {
    /// The most of one territory, so that all of a game's together are in range.
    pub const MOST: Self = Self {
        spaces: 100_000,
        points: Points::whole(100_000),
    };
}

impl AddAssign<Territory> for Worth {
    fn add_assign(&mut self, territory: Territory) {
        self.spaces = self.spaces.saturating_add(territory.spaces.unwrap_or(0));
        self.points = self.points + territory.points.unwrap_or_default();
    }
}

impl State {
    /// The part of each nation's totals that its territories list.
    pub fn listed(&self) -> ByNation<Worth> {
        let mut listed = ByNation::<Worth>::default();
        for (_, territory) in self.territories.iter() {
            if let Some(nation) = territory.nation {
                listed[nation] += territory;
            }
        }
        listed
    }
}
