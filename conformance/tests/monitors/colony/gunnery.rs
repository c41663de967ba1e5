//! NG, SH and CH.

use std::collections::BTreeMap;

use colony_rules::{
    Action, FortsCripple, HalvedGunnery, Name, Nation, ShipType, Shot, SolidHitColumn, Year,
};

use super::navy::{MODERN_YEAR, Row, fort_row, is_crippled, ship_row, size};
use super::{History, Moment, Monitor, Seen};
use crate::monitors::harness::holds;

pub const MONITORS: &[Monitor] = &[
    Monitor::ban(
        "naval/gunnery a merchant does not fire",
        30,
        fires_a_merchant,
    ),
    Monitor::new(
        "naval/critical-hits each shot takes the CH that its dice give",
        100,
        damages,
    ),
];

pub fn shots(step: &Action) -> Vec<Shot> {
    match step {
        Action::Fire {
            by,
            at,
            roll,
            solid_roll,
        } => vec![Shot::new(by.clone(), at.clone(), *roll, *solid_roll)],
        Action::Volley { shots, .. } => shots.clone(),
        _ => Vec::new(),
    }
}

/// A ship or a fort.
struct Piece {
    row: Row,
    left: u32,
    crippled: bool,
}

impl Moment {
    fn piece(&self, name: &Name) -> Option<Piece> {
        if let Some(ship) = self.ships().get(name) {
            let row = ship_row(ship.kind);
            return Some(Piece {
                row,
                left: row.ch - ship.damage,
                crippled: is_crippled(ship),
            });
        }
        let fort = self.position.forts.get(name)?;
        let (row, left) = (fort_row(fort.kind), size(fort) - fort.damage);
        let crippled =
            self.game.readings().forts_cripple == FortsCripple::AtHalf && left <= row.ch / 2;
        Some(Piece {
            row,
            left,
            crippled,
        })
    }

    /// The years that it may be, as far as the SH columns can tell them apart.
    fn possible_years(&self) -> [Year; 2] {
        self.position
            .year
            .map_or([MODERN_YEAR - 1, MODERN_YEAR + 1], |year| [year; 2])
    }

    /// The CH that a shot takes. A solid roll that was not made counts as `unrolled`.
    fn ch_taken(&self, shot: &Shot, year: Year, unrolled: u32) -> u32 {
        let (by, at) = (self.piece(&shot.by).unwrap(), self.piece(&shot.at).unwrap());
        let readings = self.game.readings();
        let ng = match (by.crippled, readings.halved_gunnery) {
            (false, _) => by.row.ng,
            (true, HalvedGunnery::Up) => by.row.ng.div_ceil(2),
            (true, _) => by.row.ng / 2,
        };
        let modern = match readings.solid_hit_column {
            SolidHitColumn::Year => self.is_modern(year),
            SolidHitColumn::Firer => by.row.first_year == MODERN_YEAR,
            _ => at.row.first_year == MODERN_YEAR,
        };
        let solid = shot.solid_roll.unwrap_or(unrolled) <= by.row.sh[usize::from(modern)];
        u32::from(shot.roll <= ng) * (1 + u32::from(solid))
    }

    /// The CH that each target has left after these shots.
    fn left_after(&self, shots: &[Shot], year: Year, unrolled: u32) -> BTreeMap<Name, u32> {
        let mut left = BTreeMap::new();
        for shot in shots {
            let ch = left
                .entry(shot.at.clone())
                .or_insert(self.piece(&shot.at).unwrap().left);
            *ch = ch.saturating_sub(self.ch_taken(shot, year, unrolled));
        }
        left
    }
}

/// The pieces that a legal step's shots finish, each with the nation credited.
pub fn losses(before: &Moment, step: &Action) -> Vec<(Name, Nation)> {
    let (shots, [year, _]) = (shots(step), before.possible_years());
    let credited = |piece: &Name| {
        let hits = shots
            .iter()
            .filter(|shot| shot.at == *piece && before.ch_taken(shot, year, 10) > 0);
        let hitters: Vec<_> = hits.filter_map(|shot| before.owner(&shot.by)).collect();
        let named = match step {
            Action::Volley { credit, .. } => {
                credit.get(piece).filter(|named| hitters.contains(named))
            }
            _ => None,
        };
        *named.unwrap_or(&hitters[0])
    };
    let lost = before
        .left_after(&shots, year, 10)
        .into_iter()
        .filter(|(_, left)| *left == 0);
    lost.map(|(piece, _)| (piece.clone(), credited(&piece)))
        .collect()
}

fn fires_a_merchant(now: &Moment, step: &Action) -> bool {
    let merchant = |shot: &Shot| {
        now.ships()
            .get(&shot.by)
            .is_some_and(|ship| ship.kind == ShipType::Merchant)
    };
    shots(step).iter().any(merchant)
}

/// A fact that was not given must have made no difference, so every value of it is tried.
fn damages(history: &History) -> Seen {
    let step = history.last()?;
    let shots = Some(shots(step.action)).filter(|shots| !shots.is_empty())?;
    let agrees = |year, unrolled| {
        let mut due = step.before.left_after(&shots, year, unrolled).into_iter();
        due.all(|(name, left)| {
            step.after.piece(&name).map(|piece| piece.left) == Some(left).filter(|left| *left > 0)
        })
    };
    let years = step.before.possible_years();
    holds(
        years
            .into_iter()
            .all(|year| agrees(year, 1) && agrees(year, 10)),
        "the damage is wrong",
    )
}
