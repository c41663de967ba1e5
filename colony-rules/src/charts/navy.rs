//! The naval forces chart and the interception chart.

use crate::{Chance, Class, Era, Fort, Mode, NavalUnit, Sea, ShipType, Year};

/// The most capital ships in one fleet.
pub const FLEET_CAPITAL_SHIPS: u32 = 10;
/// The most support ships in one fleet.
pub const FLEET_SUPPORT_SHIPS: u32 = 20;
/// The sea zones that a crippled ship may move in a turn.
pub const CRIPPLED_ZONES: u32 = 1;
/// The year that divides the two eras.
pub const MODERN_YEAR: Year = 1895;

pub(crate) const EARLIEST_YEAR: Year = 1880;
pub(crate) const HIT_CH: u32 = 1;
pub(crate) const SOLID_HIT_CH: u32 = 2;
pub(crate) const GUNNERY_DIE: u32 = 10;
pub(crate) const INTERCEPTION_DIE: u32 = 100;

/// A row of the naval forces chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Ratings {
    /// NG and SH; `None` where the chart prints N/A.
    pub guns: Option<Guns>,
    /// The hits that it can take.
    pub ch: u32,
    /// The land units that it carries; `None` where the chart prints N/A.
    pub transport: Option<u32>,
    /// Its class.
    pub class: Class,
    /// The first year in which it can be built.
    pub first_year: Year,
}

impl Ratings {
    /// Its era, as we read it: the types first built in 1895 are modern.
    pub const fn era(self) -> Era {
        if self.first_year < MODERN_YEAR {
            Era::Old
        } else {
            Era::Modern
        }
    }
}

/// The ratings of whatever can fire, each a chance in ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Guns {
    /// The chance to hit.
    pub ng: u32,
    /// The chance that a hit is solid, in the column for before 1895.
    pub sh_old: u32,
    /// The chance that a hit is solid, in the column for after 1895.
    pub sh_modern: u32,
}

/// The exact chances of one shot. They sum to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ShotChances {
    /// It misses.
    pub miss: Chance,
    /// It takes 1 CH.
    pub hit: Chance,
    /// It takes 2 CH.
    pub solid_hit: Chance,
}

impl Guns {
    /// SH in one column.
    pub const fn sh(self, column: Era) -> u32 {
        match column {
            Era::Old => self.sh_old,
            Era::Modern => self.sh_modern,
        }
    }

    /// The chances of a shot that uses this SH column.
    pub fn chances(self, column: Era) -> ShotChances {
        let [miss, hit, solid_hit] = self
            .percentages(column)
            .map(|percent| Chance::new(percent, 100));
        ShotChances {
            miss,
            hit,
            solid_hit,
        }
    }

    /// The same in 100, which is every fall of the two dice.
    pub(crate) fn percentages(self, column: Era) -> [u32; 3] {
        let (hits, solid) = (self.ng.min(GUNNERY_DIE), self.sh(column).min(GUNNERY_DIE));
        [
            (GUNNERY_DIE - hits) * GUNNERY_DIE,
            hits * (GUNNERY_DIE - solid),
            hits * solid,
        ]
    }
}

const fn guns(ng: u32, sh_old: u32, sh_modern: u32) -> Option<Guns> {
    Some(Guns {
        ng,
        sh_old,
        sh_modern,
    })
}

/// The row for a kind of ship.
pub const fn ship(kind: ShipType) -> Ratings {
    let (guns, ch, transport, class, first_year) = match kind {
        ShipType::Merchant => (None, 1, 1, Class::Support, EARLIEST_YEAR),
        ShipType::Destroyer => (guns(2, 2, 1), 2, 0, Class::Support, 1890),
        ShipType::Cruiser => (guns(5, 6, 3), 4, 0, Class::Capital, MODERN_YEAR),
        ShipType::Battleship => (guns(4, 5, 1), 4, 0, Class::Capital, EARLIEST_YEAR),
        ShipType::Battlecruiser => (guns(8, 8, 4), 6, 0, Class::Capital, MODERN_YEAR),
        ShipType::Dreadnaught => (guns(10, 9, 5), 12, 0, Class::Capital, MODERN_YEAR),
    };
    Ratings {
        guns,
        ch,
        transport: Some(transport),
        class,
        first_year,
    }
}

/// The row for a kind of fort.
pub const fn fort(kind: Era) -> Ratings {
    let (guns, ch, first_year) = match kind {
        Era::Old => (guns(5, 6, 4), 4, EARLIEST_YEAR),
        Era::Modern => (guns(11, 9, 5), 6, MODERN_YEAR),
    };
    Ratings {
        guns,
        ch,
        transport: None,
        class: Class::Fort,
        first_year,
    }
}

impl NavalUnit {
    /// Its row of the chart.
    pub const fn ratings(self) -> Ratings {
        match self {
            Self::Merchant => ship(ShipType::Merchant),
            Self::Destroyer => ship(ShipType::Destroyer),
            Self::Cruiser => ship(ShipType::Cruiser),
            Self::Battleship => ship(ShipType::Battleship),
            Self::Battlecruiser => ship(ShipType::Battlecruiser),
            Self::Dreadnaught => ship(ShipType::Dreadnaught),
            Self::OldFort => fort(Era::Old),
            Self::ModernFort => fort(Era::Modern),
        }
    }
}

impl Fort {
    /// Its CH when sound.
    pub fn full_ch(self) -> u32 {
        self.ch.unwrap_or(fort(self.kind).ch)
    }
}

/// A cell of the interception chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// A chance in 100, which may be 0.
    Percent(u32),
    /// A printed dash.
    Dash,
    /// The chart has no such column.
    NotPrinted,
}

impl Cell {
    /// The exact chance of an interception, where the chart prints one.
    pub fn chance(self) -> Option<Chance> {
        match self {
            Self::Percent(percent) => {
                Some(Chance::new(percent.min(INTERCEPTION_DIE), INTERCEPTION_DIE))
            }
            Self::Dash | Self::NotPrinted => None,
        }
    }
}

/// The cell for two fleets' modes, in either order.
pub const fn interception(sea: Sea, modes: [Mode; 2]) -> Cell {
    use Cell::{Dash, NotPrinted, Percent};
    use Mode::{Blockade, Evasive, Patrol};
    let [open, coastal, port] = match modes {
        [Patrol, Patrol] => [Percent(80), Percent(100), Percent(100)],
        [Patrol, Blockade] | [Blockade, Patrol] => [Dash, Dash, Percent(100)],
        [Patrol, Evasive] | [Evasive, Patrol] => [Percent(10), Percent(25), Percent(50)],
        [Evasive, Blockade] | [Blockade, Evasive] => [Dash, Dash, Percent(80)],
        [Evasive, Evasive] => [Percent(0); 3],
        [Blockade, Blockade] => [NotPrinted; 3],
    };
    match sea {
        Sea::Open => open,
        Sea::Coastal => coastal,
        Sea::Port => port,
    }
}
