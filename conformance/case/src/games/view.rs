//! What a game shows of its position, before it is text, CSV or HTML.

use std::fmt::Display;

use schemars::JsonSchema;
use serde::Serialize;

/// A titled table.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Table {
    /// Its heading.
    pub title: &'static str,
    /// The heading of each column.
    pub columns: Vec<&'static str>,
    /// One cell for each column, in each row.
    pub rows: Vec<Vec<Cell>>,
}

impl Table {
    /// A table of these rows.
    pub fn new<const N: usize>(
        title: &'static str,
        columns: [&'static str; N],
        rows: impl IntoIterator<Item = [Cell; N]>,
    ) -> Self {
        Self {
            title,
            columns: columns.into(),
            rows: rows.into_iter().map(Vec::from).collect(),
        }
    }
}

/// One cell of a table.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Cell {
    /// What it says.
    pub text: String,
    /// Whether it is a figure of ours, which is set right and may start with a minus in CSV.
    pub figure: bool,
}

impl Cell {
    /// Words, which may be a user's.
    pub fn text(text: impl Display) -> Self {
        Self {
            text: text.to_string(),
            figure: false,
        }
    }

    /// A number, with no currency sign, so that a spreadsheet reads it.
    pub fn figure(figure: impl Display) -> Self {
        Self {
            text: figure.to_string(),
            figure: true,
        }
    }

    /// Words, or an empty cell.
    pub fn maybe(text: Option<impl Display>) -> Self {
        text.map_or_else(|| Self::text(""), Self::text)
    }
}

/// The hexes around a step.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct HexMap {
    /// What the ranges are measured from: "Ranges from 1012, the target's hex".
    pub caption: String,
    /// The hexes to draw: a few dozen at most.
    pub hexes: Vec<MapHex>,
}

/// One hex of a map.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct MapHex {
    /// The first two digits of its number.
    pub column: u32,
    /// The last two.
    pub row: u32,
    /// Whether its column sits half a hex lower.
    pub low: bool,
    /// Its range from the hex in dispute.
    pub range: u32,
    /// Whether the step names it.
    pub named: bool,
    /// The city in it.
    pub city: Option<String>,
    /// The units in it.
    pub pieces: Vec<MapPiece>,
}

/// A unit on a map.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct MapPiece {
    /// Its name.
    pub name: String,
    /// `english` or `spanish`.
    pub side: &'static str,
}
