//! Range and neighbours, which turn on how the map's columns lie.

use crate::sheet::figures;
use crate::{Hex, HexColumns};

/// Columns across and rows down, from a hex in a high column.
const NEXT_TO: [(i8, i8); 6] = [(-1, -1), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 0)];

#[rustfmt::skip]
const WITHIN_TWO: [(i8, i8); 19] = [
    (-2, -1), (-2, 0), (-2, 1),
    (-1, -2), (-1, -1), (-1, 0), (-1, 1),
    (0, -2), (0, -1), (0, 0), (0, 1), (0, 2),
    (1, -2), (1, -1), (1, 0), (1, 1),
    (2, -1), (2, 0), (2, 1),
];

const _: () = assert!(figures::SIGHT == 2, "WITHIN_TWO lists the hexes in sight");

impl Hex {
    /// How many hexes away another is.
    pub fn range(self, other: Self, columns: HexColumns) -> u32 {
        let ((q, r), (other_q, other_r)) = (self.axial(columns), other.axial(columns));
        let (across, down) = (q - other_q, r - other_r);
        (across.unsigned_abs() + down.unsigned_abs() + (across + down).unsigned_abs()) / 2
    }

    /// The hexes that touch it, in order of their numbers.
    pub fn neighbours(self, columns: HexColumns) -> impl Iterator<Item = Self> {
        self.offset_by(&NEXT_TO, columns)
    }

    /// The hexes at range two or less, itself included.
    pub(crate) fn within_two(self, columns: HexColumns) -> impl Iterator<Item = Self> {
        self.offset_by(&WITHIN_TWO, columns)
    }

    fn offset_by(
        self,
        offsets: &'static [(i8, i8)],
        columns: HexColumns,
    ) -> impl Iterator<Item = Self> {
        let low = self.column().is_multiple_of(2) == (columns == HexColumns::EvenLow);
        offsets.iter().filter_map(move |&(across, down)| {
            let down = down + i8::from(low && across % 2 != 0);
            Self::new(
                self.column().wrapping_add_signed(across),
                self.row().wrapping_add_signed(down),
            )
        })
    }

    fn axial(self, columns: HexColumns) -> (i32, i32) {
        let q = i32::from(self.column());
        (q, i32::from(self.row()) - slant(q, columns))
    }
}

/// How many rows a straight line of hexes has dropped by this column.
fn slant(column: i32, columns: HexColumns) -> i32 {
    match columns {
        HexColumns::EvenLow => (column + 1) >> 1,
        HexColumns::OddLow => column >> 1,
    }
}
