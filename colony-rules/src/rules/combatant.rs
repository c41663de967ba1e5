//! A ship or a fort as gunnery sees it, and what crippling does to it.

use crate::charts::{self, Guns, Ratings};
use crate::state::State;
use crate::{Class, Name, Nation, PieceKind, Readings, questions};

#[derive(Clone, Copy)]
pub(crate) struct Combatant<'a> {
    pub name: &'a Name,
    pub nation: Nation,
    pub ratings: Ratings,
    pub ch: u32,
    pub damage: u32,
}

impl<'a> Combatant<'a> {
    #[inline]
    pub fn find(state: &State, name: &'a Name) -> Option<Self> {
        if let Some(hull) = state.navy.hulls().get(name) {
            let ratings = charts::ship(hull.kind);
            return Some(Self {
                name,
                nation: hull.nation,
                ratings,
                ch: ratings.ch,
                damage: hull.damage,
            });
        }
        let fort = state.forts.get(name)?;
        Some(Self {
            name,
            nation: fort.nation,
            ratings: charts::fort(fort.kind),
            ch: fort.full_ch(),
            damage: fort.damage,
        })
    }

    pub fn kind(&self) -> PieceKind {
        match self.ratings.class {
            Class::Fort => PieceKind::Fort,
            Class::Capital | Class::Support => PieceKind::Ship,
        }
    }

    /// The piece with more CH lost, unless it has none left.
    pub fn hurt(&self, lost: u32) -> Option<Self> {
        let damage = self.damage.saturating_add(lost);
        (damage < self.ch).then_some(Self { damage, ..*self })
    }

    pub fn is_crippled(&self, readings: Readings) -> bool {
        questions::is_crippled(self.ratings, self.ch - self.damage, readings.forts_cripple)
    }

    /// Its guns as they now stand.
    #[inline]
    pub fn guns(&self, readings: Readings) -> Option<Guns> {
        questions::guns(
            self.ratings,
            self.is_crippled(readings),
            readings.halved_gunnery,
        )
    }
}
